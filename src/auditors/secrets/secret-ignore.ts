import { getOrCreate } from '../../core/collections.js';
import { DEFAULT_CONFIG, type Settings } from '../../core/config.js';
import type { PlaceKind } from '../../knowledge/roles/index.js';
import { pathMatcher, type PathMatcher } from '../../syntax/gitignore.js';

/** The places that a list of one's own speaks for. Whoever writes one has said which of them do not matter. */
const LISTABLE: ReadonlySet<PlaceKind> = new Set(['copied', 'fixture', 'test', 'test-support', 'env-template']);

const matchers = new WeakMap<readonly string[], PathMatcher>();

function hasOwnList({ secretIgnore }: Settings): boolean {
  const defaults = DEFAULT_CONFIG.secretIgnore;
  return secretIgnore.length !== defaults.length || secretIgnore.some((pattern, index) => pattern !== defaults[index]);
}

export function isSilenced(path: string, settings: Settings): boolean {
  const { secretIgnore } = settings;
  return hasOwnList(settings) && getOrCreate(matchers, secretIgnore, () => pathMatcher(secretIgnore))(path);
}

/** The kinds of place that lower no finding under these settings. */
export function kindsNotLowered(settings: Settings): ReadonlySet<PlaceKind> | undefined {
  return hasOwnList(settings) ? LISTABLE : undefined;
}
