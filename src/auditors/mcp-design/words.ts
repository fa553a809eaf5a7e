import { joinWords } from '../../core/wording.js';

/** The protocol's limit on the name of a tool. */
export const LONGEST_NAME = 128;

export const wordSet = (words: string): ReadonlySet<string> => new Set(words.split(' '));

/** The lower-case words of a name or a sentence, split at punctuation and at changes of case. */
export function wordsOf(text: string): string[] {
  return text
    .replace(/(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})/g, ' ')
    .toLowerCase()
    .split(/[^\p{L}\p{N}]+/u)
    .filter((word) => word !== '');
}

/** Also turns "lists" and "fetches" into the bare verb. */
export function singular(word: string): string {
  if (word.length > 4 && word.endsWith('ies')) return `${word.slice(0, -3)}y`;
  if (/(?:ss|sh|x|[^a]ch|[ae]ach|status|alias)es$/.test(word)) return word.slice(0, -2);
  return /[^su]s$/.test(word) && word !== 'alias' ? word.slice(0, -1) : word;
}

/** Words that say nothing by themselves. */
export const FILLER = wordSet('a an the this that of for to in on is its and or with by from be as');

export function sentencesOf(text: string): string[] {
  return text.split(/(?<=[.!?])\s|\n/);
}

const ENGLISH = wordSet('the this that of for to is and or with by from it when use all returns get list');
const NOT_ENGLISH = wordSet(
  'der die das und für eine einen mit les des une pour dans el los las una para del por che della een het van och för',
);

/** False only on evidence: another script, or more of another language's small words than of English ones. */
export function isEnglish(text: string): boolean {
  const latin = text.replace(/[^a-z]/gi, '').length;
  const others = text.replace(/[a-z]|\P{L}/giu, '').length;
  if (others * 3 > latin) return false;
  const words = wordsOf(text);
  const countIn = (list: ReadonlySet<string>) => words.filter((word) => list.has(word)).length;
  const english = countIn(ENGLISH);
  return english === 0 ? others < 3 && countIn(NOT_ENGLISH) === 0 : countIn(NOT_ENGLISH) <= english;
}

/** The words of a text that could be the name of a tool. */
export function namesIn(text: string): Set<string> {
  return new Set(text.match(/\w+(?:[.-]\w+)*/g));
}

const ID_WORDS = wordSet('id uuid');
const LABEL_WORDS = wordSet('name title label number');

export const isIdField = (name: string): boolean => ID_WORDS.has(wordsOf(name).at(-1) ?? '');

/** Whether a person could tell records apart by this field. */
export const isLabelField = (name: string): boolean =>
  !isIdField(name) && (/name$/i.test(name) || wordsOf(name).some((word) => LABEL_WORDS.has(word)));

const NAMES_SHOWN = 8;

/** "a, b and c", with a count in place of the rest of a long list. */
export function someOf(names: readonly string[]): string {
  const more = names.length - NAMES_SHOWN;
  return joinWords(more > 0 ? [...names.slice(0, NAMES_SHOWN), `${more} more`] : names, 'and');
}
