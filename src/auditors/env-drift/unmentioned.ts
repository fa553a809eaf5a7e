import { createHash } from 'node:crypto';
import type { Repository } from '../../core/auditor.js';
import { groupBy } from '../../core/collections.js';
import { baseName } from '../../core/paths.js';
import type { DotenvEntry } from './dotenv.js';
import { dotenvKindOf, isAmongTests } from './file-kinds.js';
import { PendingKeys, wordOf } from './pending-keys.js';
import type { ScopeOf } from './scopes.js';
import { wordFinder } from './words.js';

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
