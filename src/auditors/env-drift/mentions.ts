// Searches the repository for mentions of template keys, as whole words and in any case. It may have to open every file,
// so it starts with the likeliest ones and stops once every key has been found.

import { createHash } from 'node:crypto';
import type { Repository } from '../../core/auditor.js';
import { getOrCreate, groupBy } from '../../core/collections.js';
import { baseName, foldersUpFrom, parentFolder } from '../../core/paths.js';
import { KeywordMatcher } from '../../knowledge/keywords.js';
import { isTestPath } from '../../knowledge/path-roles.js';
import type { DotenvEntry } from './dotenv.js';
import { classifyDotenv } from './files.js';
import type { ScopeFinder } from './scopes.js';

/** Gives those of its words that a file holds, whole and in any case. */
type WordFinder = (bytes: Buffer) => string[];

type ByWord = Map<string, DotenvEntry[]>;

interface SearchHints {
  readonly findScope: ScopeFinder;
  /** Whether the file was seen to use the environment, as in `process.env`. */
  readonly holdsKeyword: (path: string) => boolean;
}

/** `KeywordMatcher` tries every word with the same start at each offset. Past this many words, a hash table is faster. */
const MAX_MATCHED_WORDS = 300;
const PIECE = /\w+|\W/y;

/** A mention in prose is not a use of the key, and media files hold no text. */
const NOT_SEARCHED =
  /\.(?:md[xc]?|markdown|png|jpe?g|gif|webp|avif|ico|svg|woff2?|[ot]tf|eot|mp[34]|webm|pdf|zip|gz|jar)$/i;
const CONFIGURATION = /env|config|setting|docker|compose|schema|constant|application|makefile|turbo|\.sh$|^\.github\//i;
const BULK_DATA = /\.(?:json|lock|csv|txt|snap|map|po|s?css)$|-lock\./i;

/** A longer key is a line of encoded data that happens to end in `=`. */
const MAX_KEY_LENGTH = 200;

function isWordByte(byte = 0): boolean {
  const letter = byte | 0x20;
  return (letter >= 0x61 && letter <= 0x7a) || (byte >= 0x30 && byte <= 0x39) || byte === 0x5f;
}

/** Whether no letter, digit or underscore touches these bytes. */
function isWholeWord(bytes: Buffer, start: number, length: number): boolean {
  return !isWordByte(bytes[start - 1]) && !isWordByte(bytes[start + length]);
}

export function holdsWord(bytes: Buffer, word: string): boolean {
  for (let at = bytes.indexOf(word); at >= 0; at = bytes.indexOf(word, at + word.length)) {
    if (isWholeWord(bytes, at, word.length)) return true;
  }
  return false;
}

function createMatchingFinder(words: readonly string[]): WordFinder {
  const matcher = new KeywordMatcher(words, { ignoreCase: true });
  return (bytes) => {
    const found = new Set<string>();
    matcher.scan(bytes, (index, start) => {
      const word = words[index];
      if (word && isWholeWord(bytes, start, word.length)) found.add(word);
    });
    return [...found];
  };
}

/** Ever longer slices from `start`, cut at word boundaries: `app.url` gives `app`, `app.` and `app.url`. */
function* listPrefixes(text: string, start: number): Generator<string> {
  for (let end = start; end < text.length;) {
    PIECE.lastIndex = end;
    PIECE.test(text);
    end = PIECE.lastIndex;
    yield text.slice(start, end);
  }
}

function createHashingFinder(words: readonly string[]): WordFinder {
  // Looking the word up gives a string that is no slice of the file, which would keep all its text in memory.
  const wholes = new Map(words.map((word) => [word, word]));
  const prefixes = new Set(words.flatMap((word) => [...listPrefixes(word, 0)]));
  return (bytes) => {
    const found = new Set<string>();
    const text = bytes.toString('latin1').toLowerCase();
    for (const { 0: run, index } of text.matchAll(/\w+/g)) {
      if (!prefixes.has(run)) continue;
      for (const prefix of listPrefixes(text, index)) {
        if (!prefixes.has(prefix)) break;
        const word = wholes.get(prefix);
        if (word && isWholeWord(bytes, index, word.length)) found.add(word);
      }
    }
    return [...found];
  };
}

/** The words are lower-case ASCII, and start with a letter, a digit or an underscore. */
export function createWordFinder(words: readonly string[]): WordFinder {
  return words.length <= MAX_MATCHED_WORDS ? createMatchingFinder(words) : createHashingFinder(words);
}

function toWord({ name }: DotenvEntry): string {
  return name.toLowerCase();
}

/** Template keys that no file has mentioned yet. Indexed by folder, so that a file is never checked for a sibling's keys. */
class PendingKeys {
  readonly keys: Set<DotenvEntry>;
  readonly #at = new Map<string, ByWord>();
  readonly #below = new Map<string, ByWord>();

  constructor(keys: readonly DotenvEntry[]) {
    this.keys = new Set(keys);
    for (const key of keys) {
      const home = parentFolder(key.at.file);
      for (const folder of foldersUpFrom(home)) {
        const byWord = getOrCreate(folder === home ? this.#at : this.#below, folder, (): ByWord => new Map());
        getOrCreate(byWord, toWord(key), () => []).push(key);
      }
    }
  }

  /** Whether a file in this scope could mention a key that is still pending. */
  hasAnyFor(scope: string): boolean {
    for (const byWord of this.#tablesFor(scope)) {
      for (const [word, keys] of byWord) {
        if (keys.some((key) => this.keys.has(key))) return true;
        byWord.delete(word);
      }
    }
    return false;
  }

  /** Records that a file in this scope mentions a word. */
  markMentioned(word: string, scope: string): void {
    for (const byWord of this.#tablesFor(scope)) {
      for (const key of byWord.get(word) ?? []) this.keys.delete(key);
      byWord.delete(word);
    }
  }

  #tablesFor(scope: string): ByWord[] {
    const atOrAbove = Array.from(foldersUpFrom(scope), (folder) => this.#at.get(folder));
    return [...atOrAbove, this.#below.get(scope)].filter((byWord) => byWord !== undefined);
  }
}

/** Files with a lower rank are likelier to mention a key, and are searched first. */
function rankFile(path: string, { holdsKeyword }: SearchHints): number {
  if (holdsKeyword(path)) return 0;
  if (CONFIGURATION.test(baseName(path))) return 1;
  if (BULK_DATA.test(path)) return 5;
  if (isTestPath(path)) return 4;
  return CONFIGURATION.test(path) ? 2 : 3;
}

function isSearched(path: string): boolean {
  const kind = classifyDotenv(baseName(path));
  return kind !== 'template' && kind !== 'env-file' && !NOT_SEARCHED.test(path);
}

function listInSearchOrder({ files }: Repository, hints: SearchHints): string[] {
  const ranks = groupBy(files.map(({ path }) => path).filter(isSearched), (path) => rankFile(path, hints));
  return [...ranks].sort(([a], [b]) => a - b).flatMap(([, paths]) => paths);
}

/** Finds which of the keys' words a file holds, in one pass over its bytes. */
function createSearch(keys: ReadonlySet<DotenvEntry>, repository: Repository) {
  const words = [...new Set(Array.from(keys, toWord))];
  const find = createWordFinder(words);
  const key = `mentions ${createHash('sha256').update(words.join(' ')).digest('hex')}`;
  return { size: keys.size, findWords: (path: string) => repository.derive(path, key, ({ bytes }) => find(bytes)) };
}

/** The template keys that no file mentions. A mention in a sibling's scope does not count. */
export async function findUnmentionedKeys(
  keys: readonly DotenvEntry[],
  hints: SearchHints,
  repository: Repository,
): Promise<DotenvEntry[]> {
  const pending = new PendingKeys(keys.filter(({ name }) => name.length <= MAX_KEY_LENGTH));
  if (pending.keys.size === 0) return [];
  let search = createSearch(pending.keys, repository);
  for (const path of listInSearchOrder(repository, hints)) {
    const scope = hints.findScope(path) ?? '';
    if (!pending.hasAnyFor(scope)) continue;
    for (const word of (await search.findWords(path)) ?? []) pending.markMentioned(word, scope);
    if (pending.keys.size === 0) break;
    // Most keys turn up in the first few files, and a search for the rest is much quicker.
    if (pending.keys.size <= search.size / 2) search = createSearch(pending.keys, repository);
  }
  return [...pending.keys];
}
