import { isSealed } from './ciphertext.js';
import type { NameKind } from './names.js';
import { isProse } from './places.js';
import { FORMATS } from './providers/index.js';
import { isPublicByName } from './public-keys.js';
import { DOUBT, looksRandom } from './randomness.js';
import { type Extent, RANK, type Subject } from './subject.js';
import { describeToken } from './tokens.js';
import { isSecretValue, MIN_SECRET } from './values.js';

/** API manuals show sample ids under names such as `token`, and the usual id generators give 21 or 22 characters. */
const MIN_SECRET_IN_PROSE = 24;
/** In a lock file it is the checksum of whatever the name stands for. */
const HEX = /^[\da-f]+$/;

const NAMED_FORMATS = FORMATS.flatMap(({ provider, format }) => ('name' in format ? [{ provider, format }] : []));

/** Claims the value that stands under a credential's name, if it is a secret. */
export function claimValue(subject: Subject, extent: Extent, kind: NameKind, name: string): void {
  const value = subject.text.slice(extent.start, extent.end).replaceAll('\\/', '/');
  const known = NAMED_FORMATS.find(({ format }) => format.name.test(name) && format.value.test(value));
  if (!isSecretValue(value, kind) || isPublicByName(subject, extent, name) || isSealed(subject, extent)) return;
  const { start, end } = extent;
  if (known) {
    const credential = { ...describeToken(known.provider, known.format), value };
    subject.claims.push({ start, end, rank: RANK.looseProvider, credential });
    return;
  }
  if (subject.path.endsWith('.lock') && HEX.test(value)) return;
  const isPassword = kind === 'password' || kind === 'login';
  if (!isPassword && value.length < MIN_SECRET_IN_PROSE && isProse(subject)) return;
  const credential = {
    kind: 'high-entropy',
    what: isPassword ? 'password' : 'random-looking value',
    value,
    // What stands before the operator can be a secret too.
    name: name.length >= MIN_SECRET && looksRandom(name, DOUBT.some) ? undefined : name,
    guessable: isPassword || value.length < MIN_SECRET,
  };
  subject.claims.push({ start, end, rank: RANK.assignment, credential });
}
