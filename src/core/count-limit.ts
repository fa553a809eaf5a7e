import { LimitError } from './errors.js';
import { plural } from './wording.js';

/** Throws a `LimitError` that names the limit, when a file has more of something than that. */
export function checkCount(count: number, limit: number, one: string, many?: string): void {
  if (count > limit) throw new LimitError(`It has more than ${plural(limit, one, many)}, so it was not audited.`);
}
