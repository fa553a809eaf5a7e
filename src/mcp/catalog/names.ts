// Reads the names and descriptions of tools as English: their words, their verb, and the entity that they act on.
import { wordSet } from '../../core/collections.js';

type Effect = 'list' | 'read' | 'write' | 'destructive';

interface Verb {
  readonly word: string;
  readonly effect: Effect;
}

export interface ParsedName {
  readonly verb: Verb | undefined;
  /** The verb, and those that the name joins to it with "or" or "and". */
  readonly verbs: readonly Verb[];
  /** What it acts on, as singular words. */
  readonly entity: readonly string[];
}

/** The protocol's limit on the name of a tool. */
export const LONGEST_NAME = 128;

/** The lower-case words of a name or a sentence, split at punctuation and at changes of case. */
export function splitWords(text: string): string[] {
  return text
    .replace(/(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})/g, ' ')
    .toLowerCase()
    .split(/[^\p{L}\p{N}]+/u)
    .filter((word) => word !== '');
}

/** Joins a name's words with `_`, so that `pageSize` and `page-size` compare equal. */
export const toKey = (name: string): string => splitWords(name).join('_');

/** Also turns "lists" and "fetches" into the bare verb. */
export function singular(word: string): string {
  if (word.length > 4 && word.endsWith('ies')) return `${word.slice(0, -3)}y`;
  if (/(?:ss|sh|x|[^a]ch|[ae]ach|status|alias)es$/.test(word)) return word.slice(0, -2);
  return /[^su]s$/.test(word) && word !== 'alias' ? word.slice(0, -1) : word;
}

export function splitSentences(text: string): string[] {
  return text.split(/(?<=[.!?])\s|\n/);
}

const ENGLISH = wordSet('the this that of for to is and or with by from it when use all returns get list');
const NOT_ENGLISH = wordSet(
  'der die das und für eine einen mit les des une pour dans el los las una para del por che della een het van och för',
);

/** False only for text in another script, or with more stop words of another language than of English. */
export function isEnglish(text: string): boolean {
  const latin = text.replace(/[^a-z]/gi, '').length;
  const others = text.replace(/[a-z]|\P{L}/giu, '').length;
  if (others * 3 > latin) return false;
  const words = splitWords(text);
  const countWords = (list: ReadonlySet<string>) => words.filter((word) => list.has(word)).length;
  const english = countWords(ENGLISH);
  return english === 0 ? others < 3 && countWords(NOT_ENGLISH) === 0 : countWords(NOT_ENGLISH) <= english;
}

/** The words of a text that could be the name of a tool. */
export function findNames(text: string): Set<string> {
  return new Set(text.match(/\w+(?:[.-]\w+)*/g));
}

const ID_WORDS = wordSet('id uuid');
const LABEL_WORDS = wordSet('name title label number');

export const isIdField = (name: string): boolean => ID_WORDS.has(splitWords(name).at(-1) ?? '');

/** Whether a person could tell records apart by this field. */
export const isLabelField = (name: string): boolean =>
  !isIdField(name) && (/name$/i.test(name) || splitWords(name).some((word) => LABEL_WORDS.has(word)));

const VERBS: readonly (readonly [Effect, ReadonlySet<string>])[] = [
  ['list', wordSet('list search find')],
  ['read', wordSet('get read fetch show describe check view count preview')],
  ['write', wordSet('create add insert update set edit write save upsert move rename adjust place submit upload')],
  [
    'destructive',
    wordSet(
      'delete remove drop purge destroy cancel revoke reset send publish pay charge refund transfer deploy merge execute run',
    ),
  ],
];

const FINAL_VERBS = wordSet('list get search');
/** Changing verbs that also name things: `deploy_list` lists deploys, but `delete_list` deletes a list. */
const ALSO_NOUNS = wordSet('place upload charge refund transfer deploy merge run');
const READS_ALSO_NOUNS = wordSet('list search view check');
/** A description that opens like this shows that "deploy" is a noun in `deploy_status`. */
const OPENS_AS_READ = /^(?:get|list|show|fetch|retrieve|download)(?:e?s)? /i;
const BEFORE_OPENING_VERB =
  /^(?:(?:use|call) (?:this|it) (?:tool )?to |this tool (?:will )?)?(?:[a-z]{3,20}(?<!app|supp|rep)ly )?/;
const CONJUNCTIONS = wordSet('or and then');
const ENTITY_ENDS = wordSet('by with');

export function toVerb(word: string | undefined, { isFirst = false } = {}): Verb | undefined {
  if (word === undefined) return undefined;
  const effect = isFirst && word === 'query' ? 'list' : VERBS.find(([, words]) => words.has(word))?.[0];
  return effect && { word, effect };
}

export const isChangeVerb = (verb: Verb | undefined): boolean =>
  verb?.effect === 'write' || verb?.effect === 'destructive';
export const isReadVerb = (verb: Verb | undefined): boolean => verb !== undefined && !isChangeVerb(verb);

/** The verb that a description opens with, as in "Deletes a…" or "Use this to permanently delete a…". */
export function openingVerb(description: string): Verb | undefined {
  const opening = splitWords(description.slice(0, 100)).join(' ').replace(BEFORE_OPENING_VERB, '');
  return toVerb(singular(opening.split(' ', 1)[0] ?? ''), { isFirst: true });
}

/** The verb of an enum value such as `get_logs`. In `download_run_logs`, "run" is no verb. */
export function findChoiceVerb(choice: string): Verb | undefined {
  return splitWords(choice).flatMap((word, at) => (at > 0 && ALSO_NOUNS.has(word) ? [] : (toVerb(word) ?? [])))[0];
}

/** The index of a name's verb, or -1. */
function verbIndex(words: readonly string[]): number {
  const first = words.findIndex((word, index) => toVerb(word, { isFirst: index === 0 }));
  const onlyChanges = words.findIndex((word) => isChangeVerb(toVerb(word)) && !ALSO_NOUNS.has(word));
  if (FINAL_VERBS.has(words.at(-1) ?? '') && (onlyChanges < 0 || isReadVerb(toVerb(words[first])))) {
    return isReadVerb(toVerb(words[first])) && words.at(-1) !== 'list' ? first : words.length - 1;
  }
  // In `merge_request_update` and `list_item_delete`, the first word is part of the entity.
  const mayBeNoun = ALSO_NOUNS.has(words[first] ?? '') || READS_ALSO_NOUNS.has(words[first] ?? '');
  const isJoined = CONJUNCTIONS.has(words.at(-2) ?? '');
  return mayBeNoun && !isJoined && onlyChanges === words.length - 1 ? onlyChanges : first;
}

export function parseName(words: readonly string[], description: string): ParsedName {
  const found = verbIndex(words);
  const isNoun = ALSO_NOUNS.has(words[found] ?? '') && OPENS_AS_READ.test(description);
  const index = isNoun ? -1 : found;
  const verb = index < 0 ? openingVerb(description) : toVerb(words[index], { isFirst: index === 0 });
  const joined = words.flatMap((word, at) => (CONJUNCTIONS.has(words[at - 1] ?? '') && toVerb(word)) || []);
  const rest = words.filter((_, at) => at !== index);
  const end = rest.findIndex((word) => ENTITY_ENDS.has(word));
  return {
    verb,
    verbs: verb ? [verb, ...joined] : joined,
    entity: (end < 0 ? rest : rest.slice(0, end)).map(singular),
  };
}

/** How many words every name opens with. A verb is never part of that prefix, nor is a whole name. */
export function sharedPrefixLength(names: readonly (readonly string[])[]): number {
  const [first = []] = names;
  if (names.length < 2) return 0;
  const isShared = (word: string, at: number) => names.every((words) => words[at] === word && at < words.length - 1);
  const end = first.findIndex((word, at) => toVerb(word, { isFirst: true }) !== undefined || !isShared(word, at));
  return Math.max(0, end);
}
