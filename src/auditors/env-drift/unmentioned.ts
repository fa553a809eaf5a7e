import { createHash } from 'node:crypto';
import type { Repository } from '../../core/auditor.js';
import { getOrCreate, groupBy } from '../../core/collections.js';
import { folderOf, isWithin, nameOf } from '../../core/paths.js';
import type { SourceFile } from '../../core/source-file.js';
import { KeywordMatcher } from '../../detect/keywords.js';
import type { DotenvEntry } from './dotenv.js';
import { dotenvKindOf, isInTestFolder } from './file-kinds.js';
import type { ScopeOf } from './scopes.js';
import { standsAlone } from './words.js';

/** Prose keeps no key alive, and media need not be opened to learn that they are not text. */
const NOT_SEARCHED =
  /\.(?:md[xc]?|markdown|png|jpe?g|gif|webp|avif|ico|svg|woff2?|[ot]tf|eot|mp[34]|webm|pdf|zip|gz|jar)$/i;
const CONFIGURATION = /env|config|setting|docker|compose|schema|constant|application|makefile|turbo|\.sh$|^\.github\//i;
const BULK_DATA = /\.(?:json|lock|csv|txt|snap|map|po|s?css)$|-lock\./i;

interface Hints {
  readonly scopeOf: ScopeOf;
  readonly holdsKeyword: (path: string) => boolean;
}

/** The lower, the likelier that the file names a key. */
function rankOf(path: string, { holdsKeyword }: Hints): number {
  if (holdsKeyword(path)) return 0;
  if (CONFIGURATION.test(nameOf(path))) return 1;
  if (BULK_DATA.test(path)) return 5;
  if (isInTestFolder(path)) return 4;
  return CONFIGURATION.test(path) ? 2 : 3;
}

function isSearched(path: string): boolean {
  const kind = dotenvKindOf(nameOf(path));
  return kind !== 'template' && kind !== 'env-file' && !NOT_SEARCHED.test(path);
}

function searchOrder({ files }: Repository, hints: Hints): string[] {
  const ranks = groupBy(files.map(({ path }) => path).filter(isSearched), (path) => rankOf(path, hints));
  return [...ranks].sort(([a], [b]) => a - b).flatMap(([, paths]) => paths);
}

/** Finds which of some lower-case words a file holds, in one pass over its bytes. */
function wordSearch(words: readonly string[], repository: Repository) {
  const matcher = new KeywordMatcher(words, { ignoreCase: true });
  const key = `mentions ${createHash('sha256').update(words.join(' ')).digest('hex')}`;
  const wordsOf = ({ bytes }: SourceFile): string[] => {
    const found = new Set<string>();
    matcher.scan(bytes, (index, start) => {
      const word = words[index];
      if (word && standsAlone(bytes, start, word.length)) found.add(word);
    });
    return [...found];
  };
  return { size: words.length, wordsIn: (path: string) => repository.derive(path, key, wordsOf) };
}

/** Those of the templates' keys that no file mentions, leaving out the files of sibling scopes. */
export async function unmentioned(
  keys: readonly DotenvEntry[],
  hints: Hints,
  repository: Repository,
): Promise<DotenvEntry[]> {
  if (keys.length === 0) return [];
  const sought = new Map<string, DotenvEntry[]>(groupBy(keys, ({ name }) => name.toLowerCase()));
  let search = wordSearch([...sought.keys()], repository);
  const searchable = new Map<string, boolean>();

  for (const path of searchOrder(repository, hints)) {
    const scope = hints.scopeOf(path) ?? '';
    const isInLine = ({ at }: DotenvEntry) => isWithin(scope, at.file) || isWithin(folderOf(at.file), scope);
    if (!getOrCreate(searchable, scope, () => [...sought.values()].flat().some(isInLine))) continue;
    for (const word of (await search.wordsIn(path)) ?? []) {
      const before = sought.get(word) ?? [];
      const left = before.filter((key) => !isInLine(key));
      if (left.length === before.length) continue;
      if (left.length > 0) sought.set(word, left);
      else sought.delete(word);
      searchable.clear();
    }
    if (sought.size === 0) break;
    // Most keys turn up in the first few files, and a search for the rest is much quicker.
    if (sought.size <= search.size / 2) search = wordSearch([...sought.keys()], repository);
  }
  return [...sought.values()].flat();
}
