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
  /\.(?:mdx?|markdown|png|jpe?g|gif|webp|avif|ico|svg|woff2?|[ot]tf|eot|mp[34]|webm|pdf|zip|gz|jar)$/i;
const CONFIGURATION = /env|config|setting|docker|compose|schema|constant|application|makefile|\.sh$/i;
const BULK_DATA = /\.(?:json|lock|csv|txt|snap|map|po|s?css)$|-lock\./i;

/** The lower, the likelier that the file names a key. */
function rankOf(path: string): number {
  if (CONFIGURATION.test(nameOf(path))) return 0;
  if (BULK_DATA.test(path)) return 4;
  if (isInTestFolder(path)) return 3;
  return CONFIGURATION.test(path) ? 1 : 2;
}

function searchOrder({ files }: Repository): string[] {
  const paths = files
    .map(({ path }) => path)
    .filter((path) => !NOT_SEARCHED.test(path) && (dotenvKindOf(nameOf(path)) ?? 'named') === 'named');
  return [...groupBy(paths, rankOf)].sort(([a], [b]) => a - b).flatMap(([, ranked]) => ranked);
}

function wordFinder(words: readonly string[]): (file: SourceFile) => string[] {
  const matcher = new KeywordMatcher(words, { ignoreCase: true });
  return ({ bytes }) => {
    const found = new Set<string>();
    matcher.scan(bytes, (index, start) => {
      const word = words[index];
      if (word && standsAlone(bytes, start, word.length)) found.add(word);
    });
    return [...found];
  };
}

/** Those of the templates' keys that no file mentions, leaving out the files of sibling scopes. */
export async function unmentioned(
  keys: readonly DotenvEntry[],
  scopeOf: ScopeOf,
  repository: Repository,
): Promise<DotenvEntry[]> {
  if (keys.length === 0) return [];
  const sought = new Map<string, DotenvEntry[]>(groupBy(keys, ({ name }) => name.toLowerCase()));
  const words = [...sought.keys()];
  const findWords = wordFinder(words);
  const question = `mentions ${words.join(' ')}`;
  const searchable = new Map<string, boolean>();

  for (const path of searchOrder(repository)) {
    const scope = scopeOf(path) ?? '';
    const isInLine = ({ at }: DotenvEntry) => isWithin(scope, at.file) || isWithin(folderOf(at.file), scope);
    if (!getOrCreate(searchable, scope, () => [...sought.values()].flat().some(isInLine))) continue;
    for (const word of (await repository.derive(path, question, findWords)) ?? []) {
      const before = sought.get(word) ?? [];
      const left = before.filter((key) => !isInLine(key));
      if (left.length === before.length) continue;
      if (left.length > 0) sought.set(word, left);
      else sought.delete(word);
      searchable.clear();
    }
    if (sought.size === 0) break;
  }
  return [...sought.values()].flat();
}
