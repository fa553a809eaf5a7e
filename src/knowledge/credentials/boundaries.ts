import { DOUBT, looksRandom } from './randomness.js';
import type { Extent, Subject } from './subject.js';

/** Not after a letter or digit, unless that ends an escape: `\n`, `\u0022`, `%3D`, a terminal's colour code. */
const TOKEN_START = /(?<![a-z\d])|(?<=\\[nrtbf]|\\u[\da-f]{4}|(?:\\x|%|%25)[\da-f]{2}|\[[\d;]{1,12}m)/iy;

export function startsToken(subject: Subject, at: number): boolean {
  return subject.matches(TOKEN_START, at);
}

/** For each alphabet of base64: what lies outside it, and a bounded stretch of it on either side of an offset. */
const ALPHABETS = [
  { foreign: /[^a-z\d+/]/i, left: /(?<=([a-z\d+/]{0,88}))/iy, right: /[a-z\d+/]{0,88}/iy },
  { foreign: /[^\w-]/, left: /(?<=([\w-]{0,88}))/y, right: /[\w-]{0,88}/y },
];
/** More than an AWS secret key and a slash, which may well follow its key id. */
const BLOB_CONTEXT = 44;
const INTEGRITY_PREFIX = /(?:sha\d{1,3}-|h1:|base64,)$/;

/** A full line of wrapped base64 has a neighbour of its own length. So has a list of tokens, but those start alike. */
function isWrappedLine(subject: Subject, { start, end }: Extent): boolean {
  const length = end - start;
  if (length < 60 || length > 76) return false;
  const above = /\n([a-z\d+/]+)\r?\n$/i.exec(subject.before(start, length + 3))?.[1];
  const below = /^\r?\n([a-z\d+/]+)\r?\n/i.exec(subject.after(end, length + 4))?.[1];
  return [above, below].some((line) => line?.length === length && !line.startsWith(subject.after(start, 3)));
}

/** Whether a token is only a stretch of a longer run of base64, where any prefix turns up by chance. */
export function isInsideBlob(subject: Subject, { start, end }: Extent): boolean {
  const token = subject.text.slice(start, end);
  return ALPHABETS.some((alphabet) => {
    if (alphabet.foreign.test(token)) return false;
    const left = subject.match(alphabet.left, start)?.[1] ?? '';
    const right = subject.match(alphabet.right, end)?.[0] ?? '';
    const run = { start: start - left.length, end: end + right.length };
    if (isWrappedLine(subject, run)) return true;
    if (left !== '' && INTEGRITY_PREFIX.test(subject.before(run.start, 8))) return true;
    // A path or a name holds ids too, but those are seldom in mixed case.
    const rest = left + right;
    return rest.length >= BLOB_CONTEXT && /[A-Z]/.test(rest) && looksRandom(rest, DOUBT.much);
  });
}
