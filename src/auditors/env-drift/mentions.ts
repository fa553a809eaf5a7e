import { createHash } from 'node:crypto';
import type { Repository } from '../../core/auditor.js';
import { getOrCreate, groupBy } from '../../core/collections.js';
import { baseName, foldersUpFrom, parentFolder } from '../../core/paths.js';
import { KeywordMatcher } from '../../knowledge/keywords.js';
import type { DotenvEntry } from './dotenv.js';
import { dotenvKindOf, isAmongTests } from './files.js';
import type { ScopeOf } from './scopes.js';

function isWordByte(byte = 0): boolean {
  const letter = byte | 0x20;
  return (letter >= 0x61 && letter <= 0x7a) || (byte >= 0x30 && byte <= 0x39) || byte === 0x5f;
}

/** Whether no letter, digit or underscore touches these bytes. */
function standsAlone(bytes: Buffer, start: number, length: number): boolean {
  return !isWordByte(bytes[start - 1]) && !isWordByte(bytes[start + length]);
}

export function holdsWord(bytes: Buffer, word: string): boolean {
  for (let at = bytes.indexOf(word); at >= 0; at = bytes.indexOf(word, at + word.length)) {
    if (standsAlone(bytes, at, word.length)) return true;
  }
  return false;
}

/** Gives those of its words that a file holds, whole and in any case. */
export type WordFinder = (bytes: Buffer) => string[];

/** The matcher tries every word that starts alike at each place, which is quicker only while they are few. */
const MAX_MATCHED_WORDS = 300;
const PIECE = /\w+|\W/y;

function byMatching(words: readonly string[]): WordFinder {
  const matcher = new KeywordMatcher(words, { ignoreCase: true });
  return (bytes) => {
    const found = new Set<string>();
    matcher.scan(bytes, (index, start) => {
      const word = words[index];
      if (word && standsAlone(bytes, start, word.length)) found.add(word);
    });
    return [...found];
  };
}

/** The text from `start` to the end of each run of word characters, and to each other character. */
function* stretchesFrom(text: string, start: number): Generator<string> {
  for (let end = start; end < text.length;) {
    PIECE.lastIndex = end;
    PIECE.test(text);
    end = PIECE.lastIndex;
    yield text.slice(start, end);
  }
}

function byLookingUp(words: readonly string[]): WordFinder {
  const wholes = new Map(words.map((word) => [word, word]));
  const beginnings = new Set(words.flatMap((word) => [...stretchesFrom(word, 0)]));
  return (bytes) => {
    const found = new Set<string>();
    const text = bytes.toString('latin1').toLowerCase();
    for (const { 0: run, index } of text.matchAll(/\w+/g)) {
      if (!beginnings.has(run)) continue;
      for (const stretch of stretchesFrom(text, index)) {
        if (!beginnings.has(stretch)) break;
        const word = wholes.get(stretch);
        if (word && standsAlone(bytes, index, word.length)) found.add(word);
      }
    }
    return [...found];
  };
}

/** The words are lower-case ASCII, and start with a letter, a digit or an underscore. */
export function wordFinder(words: readonly string[]): WordFinder {
  return words.length <= MAX_MATCHED_WORDS ? byMatching(words) : byLookingUp(words);
}

export function wordOf({ name }: DotenvEntry): string {
  return name.toLowerCase();
}

type ByWord = Map<string, DotenvEntry[]>;

/** Template keys that wait for a mention. Indexed by folder, so that a file costs nothing for its siblings' keys. */
export class PendingKeys {
  readonly keys: Set<DotenvEntry>;
  readonly #at = new Map<string, ByWord>();
  readonly #below = new Map<string, ByWord>();

  constructor(keys: readonly DotenvEntry[]) {
    this.keys = new Set(keys);
    for (const key of keys) {
      const home = parentFolder(key.at.file);
      for (const folder of foldersUpFrom(home)) {
        const byWord = getOrCreate(folder === home ? this.#at : this.#below, folder, (): ByWord => new Map());
        getOrCreate(byWord, wordOf(key), () => []).push(key);
      }
    }
  }

  /** Whether a file in this scope could still keep a key alive. */
  hasAnyFor(scope: string): boolean {
    for (const byWord of this.#inLineWith(scope)) {
      for (const [word, keys] of byWord) {
        if (keys.some((key) => this.keys.has(key))) return true;
        byWord.delete(word);
      }
    }
    return false;
  }

  /** Records that a file in this scope mentions a word. */
  settle(word: string, scope: string): void {
    for (const byWord of this.#inLineWith(scope)) {
      for (const key of byWord.get(word) ?? []) this.keys.delete(key);
      byWord.delete(word);
    }
  }

  #inLineWith(scope: string): ByWord[] {
    const atOrAbove = Array.from(foldersUpFrom(scope), (folder) => this.#at.get(folder));
    return [...atOrAbove, this.#below.get(scope)].filter((byWord) => byWord !== undefined);
  }
}

/** Prose keeps no key alive, and media need not be opened to learn that they are not text. */
const NOT_SEARCHED =
  /\.(?:md[xc]?|markdown|png|jpe?g|gif|webp|avif|ico|svg|woff2?|[ot]tf|eot|mp[34]|webm|pdf|zip|gz|jar)$/i;
const CONFIGURATION = /env|config|setting|docker|compose|schema|constant|application|makefile|turbo|\.sh$|^\.github\//i;
const BULK_DATA = /\.(?:json|lock|csv|txt|snap|map|po|s?css)$|-lock\./i;

/** A longer one is a line of encoded data that happens to end in `=`. */
const LONGEST_KEY = 200;

interface Hints {
  readonly scopeOf: ScopeOf;
  readonly holdsKeyword: (path: string) => boolean;
}

/** The lower, the likelier that the file names a key. */
function rankOf(path: string, { holdsKeyword }: Hints): number {
  if (holdsKeyword(path)) return 0;
  if (CONFIGURATION.test(baseName(path))) return 1;
  if (BULK_DATA.test(path)) return 5;
  if (isAmongTests(path)) return 4;
  return CONFIGURATION.test(path) ? 2 : 3;
}

function isSearched(path: string): boolean {
  const kind = dotenvKindOf(baseName(path));
  return kind !== 'template' && kind !== 'env-file' && !NOT_SEARCHED.test(path);
}

function searchOrder({ files }: Repository, hints: Hints): string[] {
  const ranks = groupBy(files.map(({ path }) => path).filter(isSearched), (path) => rankOf(path, hints));
  return [...ranks].sort(([a], [b]) => a - b).flatMap(([, paths]) => paths);
}

/** Finds which of the keys' words a file holds, in one pass over its bytes. */
function wordSearch(keys: ReadonlySet<DotenvEntry>, repository: Repository) {
  const words = [...new Set(Array.from(keys, wordOf))];
  const find = wordFinder(words);
  const key = `mentions ${createHash('sha256').update(words.join(' ')).digest('hex')}`;
  return { size: keys.size, wordsIn: (path: string) => repository.derive(path, key, ({ bytes }) => find(bytes)) };
}

/** Those of the templates' keys that no file mentions, leaving out the files of sibling scopes. */
export async function unmentioned(
  keys: readonly DotenvEntry[],
  hints: Hints,
  repository: Repository,
): Promise<DotenvEntry[]> {
  const pending = new PendingKeys(keys.filter(({ name }) => name.length <= LONGEST_KEY));
  if (pending.keys.size === 0) return [];
  let search = wordSearch(pending.keys, repository);
  for (const path of searchOrder(repository, hints)) {
    const scope = hints.scopeOf(path) ?? '';
    if (!pending.hasAnyFor(scope)) continue;
    for (const word of (await search.wordsIn(path)) ?? []) pending.settle(word, scope);
    if (pending.keys.size === 0) break;
    // Most keys turn up in the first few files, and a search for the rest is much quicker.
    if (pending.keys.size <= search.size / 2) search = wordSearch(pending.keys, repository);
  }
  return [...pending.keys];
}
