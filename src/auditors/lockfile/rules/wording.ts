import { quotable } from '../../../core/wording.js';

/** A name or a request from the repository. It may be a URL, whose user info and query can hold a credential. */
export function quoted(text: string): string {
  const slashes = text.indexOf('//');
  const at = text.lastIndexOf('@');
  const withoutUser = slashes >= 0 && at > slashes ? text.slice(0, slashes + 2) + text.slice(at + 1) : text;
  // The last `@` may lie in the query, and what follows it is then part of that.
  const isInQuery = slashes >= 0 && at > slashes && /^[^/?]*\/[^?]*\?/.test(text.slice(slashes + 2, at));
  const [safe = ''] = withoutUser.split('?', 1);
  return `"${isInQuery ? '…' : quotable(safe)}"`;
}
