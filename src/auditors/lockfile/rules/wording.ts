import { truncate } from '../../../core/wording.js';

const MAX_LENGTH = 100;

/** A name or a request from the repository. It may be a URL, whose user info and query can hold a credential. */
export function quoted(text: string): string {
  const [beforeQuery = ''] = text.split('?', 1);
  const slashes = beforeQuery.indexOf('//');
  const at = beforeQuery.lastIndexOf('@');
  const safe =
    slashes >= 0 && at > slashes ? beforeQuery.slice(0, slashes + 2) + beforeQuery.slice(at + 1) : beforeQuery;
  return `"${truncate(safe, MAX_LENGTH)}"`;
}
