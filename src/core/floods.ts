import { groupBy } from './collections.js';
import type { Hit } from './rule.js';

/** A few findings are easier to read apart, each with its own message. */
const MAX_APART = 3;

/** Makes one finding of the hits that share a cause, where there are many. A cause is compared across rules. */
export function joinFloods(hits: Iterable<Hit>, causeOf: (hit: Hit) => string | undefined, label: string): Hit[] {
  return [...groupBy(hits, causeOf)].flatMap(([key, group]) =>
    key === undefined || group.length <= MAX_APART ? group : group.map((hit) => ({ ...hit, subject: { key, label } })),
  );
}
