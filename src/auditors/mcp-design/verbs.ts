import { singular, wordSet, wordsOf } from './words.js';

type Effect = 'list' | 'read' | 'write' | 'destructive';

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
/** Tells that one of `ALSO_NOUNS` is a noun in `deploy_status`. */
const OPENS_AS_READ = /^(?:get|list|show|fetch|retrieve|download)(?:e?s)? /i;
const CONJUNCTIONS = wordSet('or and then');
const ENTITY_ENDS = wordSet('by with');

export interface Verb {
  readonly word: string;
  readonly effect: Effect;
}

export function verbOf(word: string | undefined, { isFirst = false } = {}): Verb | undefined {
  if (word === undefined) return undefined;
  const effect = isFirst && word === 'query' ? 'list' : VERBS.find(([, words]) => words.has(word))?.[0];
  return effect && { word, effect };
}

export const changes = (verb: Verb | undefined): boolean => verb?.effect === 'write' || verb?.effect === 'destructive';
export const reads = (verb: Verb | undefined): boolean => verb !== undefined && !changes(verb);

/** The verb that a description opens with, as in "Deletes a…" or "Use this to permanently delete a…". */
export function openingVerb(description: string): Verb | undefined {
  const opening = wordsOf(description.slice(0, 100))
    .join(' ')
    .replace(
      /^(?:(?:use|call) (?:this|it) (?:tool )?to |this tool (?:will )?)?(?:[a-z]{3,20}(?<!app|supp|rep)ly )?/,
      '',
    );
  return verbOf(singular(opening.split(' ', 1)[0] ?? ''), { isFirst: true });
}

/** The verb of an enum value such as `get_logs`. In `download_run_logs`, "run" is no verb. */
export function verbOfChoice(choice: string): Verb | undefined {
  return wordsOf(choice).flatMap((word, at) => (at > 0 && ALSO_NOUNS.has(word) ? [] : (verbOf(word) ?? [])))[0];
}

/** The index of a name's verb, or -1. */
function verbIndex(words: readonly string[]): number {
  const first = words.findIndex((word, index) => verbOf(word, { isFirst: index === 0 }));
  const onlyChanges = words.findIndex((word) => changes(verbOf(word)) && !ALSO_NOUNS.has(word));
  if (FINAL_VERBS.has(words.at(-1) ?? '') && (onlyChanges < 0 || reads(verbOf(words[first])))) {
    return reads(verbOf(words[first])) && words.at(-1) !== 'list' ? first : words.length - 1;
  }
  // In `merge_request_update` and `list_item_delete`, the first word is part of the entity.
  const mayBeNoun = ALSO_NOUNS.has(words[first] ?? '') || READS_ALSO_NOUNS.has(words[first] ?? '');
  const isJoined = CONJUNCTIONS.has(words.at(-2) ?? '');
  return mayBeNoun && !isJoined && onlyChanges === words.length - 1 ? onlyChanges : first;
}

export interface NameReading {
  readonly verb: Verb | undefined;
  /** The verb, and those that the name joins to it with "or" or "and". */
  readonly verbs: readonly Verb[];
  /** What it acts on, as singular words. */
  readonly entity: readonly string[];
}

export function readName(words: readonly string[], description: string): NameReading {
  const found = verbIndex(words);
  const isNoun = ALSO_NOUNS.has(words[found] ?? '') && OPENS_AS_READ.test(description);
  const index = isNoun ? -1 : found;
  const verb = index < 0 ? openingVerb(description) : verbOf(words[index], { isFirst: index === 0 });
  const joined = words.flatMap((word, at) => (CONJUNCTIONS.has(words[at - 1] ?? '') && verbOf(word)) || []);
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
  return Math.max(
    0,
    first.findIndex((word, at) => verbOf(word, { isFirst: true }) !== undefined || !isShared(word, at)),
  );
}
