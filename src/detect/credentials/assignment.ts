import { kindOfName, type NameKind } from './names.js';
import { valueAfterName } from './places.js';
import { FORMATS } from './providers/index.js';
import { isSearchWidgetKey } from './public-keys.js';
import { DOUBT, looksRandom } from './randomness.js';
import { RANK, type Detector, type Extent, type Subject } from './subject.js';
import { describeToken } from './tokens.js';
import { isSecretValue, MIN_PASSWORD, MIN_SECRET } from './values.js';

/**
 * The rest of a name after its keyword, if a value could follow. Nearly every occurrence of "key" or "token" ends
 * here: the lookahead wants a sign of assignment or a quote soon after.
 */
const NAME_END =
  /(?:word|wd|phrase|(?<=credential)s|[_-]?base)?(?:[_-]?(?:v?\d{1,4}|prod|production|live|staging|dev))?(?![\w-])(?=[ \t]{0,48}[=:?|!>"'`\\[\]<\r\n]| [\w+/{]|\(["'])/iy;
const NAME_START = /(?<=([\w.-]{1,80}))/y;
/** A manifest maps paths to their hashes, and a path may end in any word. */
const AFTER_FOLDER = /(?<=\w\/)/y;

function nameEndingAt(subject: Subject, end: number): string {
  const name = subject.match(NAME_START, end)?.[1] ?? '';
  const followsEscape = subject.text[end - name.length - 1] === '\\' && /^[nrt]/.test(name);
  return (followsEscape ? name.slice(1) : name).replace(/^[.-]+/, '');
}

const MIN_SEALED = 100;
const SEALED_REACH = 16 * 1024;

/** Whether the value is ciphertext under a SealedSecret's `encryptedData`. */
function isSealed(subject: Subject, { start, end }: Extent): boolean {
  if (end - start < MIN_SEALED) return false;
  const before = subject.before(start, SEALED_REACH);
  const section = before.lastIndexOf('encryptedData');
  return section >= 0 && !/\n---|\btemplate:/.test(before.slice(section));
}

function claimValue(subject: Subject, extent: Extent, kind: NameKind, name: string): void {
  const value = subject.text.slice(extent.start, extent.end).replaceAll('\\/', '/');
  if (!isSecretValue(value, kind) || isSearchWidgetKey(subject, extent, name) || isSealed(subject, extent)) return;
  const { start, end } = extent;
  const known = FORMATS.find(({ format }) => 'name' in format && format.name.test(name) && format.value.test(value));
  if (known) {
    const credential = { ...describeToken(known.provider, known.format), value };
    subject.claims.push({ start, end, rank: RANK.looseProvider, credential });
    return;
  }
  const isPassword = kind === 'password' || kind === 'login';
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

export const assignmentDetector: Detector = {
  keywords: ['key', 'token', 'secret', 'pass', 'pwd', 'credential', 'auth'],
  examine(subject, at, keyword) {
    if (!subject.matches(NAME_END, at + keyword.length)) return at;
    const nameEnd = NAME_END.lastIndex;
    const place = valueAfterName(subject, nameEnd);
    if (!place) return at;
    if (place.end - place.start >= MIN_PASSWORD) {
      const name = nameEndingAt(subject, nameEnd);
      const kind = kindOfName(name);
      if (kind && !subject.matches(AFTER_FOLDER, nameEnd - name.length)) claimValue(subject, place, kind, name);
    }
    return place.resume ?? at;
  },
};

const SCHEME_VALUE = /(?<![a-z]{2})(?:Bearer|Basic|(?<=authorization\W{1,8})Token) {1,4}([\w.~+/-]{12,4096}={0,2})/iy;

/** The value of an `Authorization` header. */
export const authorizationDetector: Detector = {
  keywords: ['bearer ', 'basic ', 'token '],
  examine(subject, at, keyword) {
    const match = subject.match(SCHEME_VALUE, at);
    if (!match) return at;
    const [whole, value = ''] = match;
    const end = at + whole.length;
    const extent = { start: end - value.length, end: value.endsWith('.') && !value.endsWith('..') ? end - 1 : end };
    claimValue(subject, extent, keyword === 'basic ' ? 'login' : 'secret', subject.after(at, keyword.length - 1));
    return end;
  },
};

const CURL_LOGIN = /(?<=\s)(?:-u|--user) ["']?[\w.@-]{0,64}:([^\s"'`]{12,256})/y;

/** `curl -u name:password`. Other commands use the same flag for a user and a group. */
export const curlLoginDetector: Detector = {
  keywords: ['-u ', '--user '],
  examine(subject, at) {
    const [whole, password] = subject.match(CURL_LOGIN, at) ?? [];
    if (whole === undefined || password === undefined) return at;
    const end = at + whole.length;
    if (subject.before(at, 300).includes('curl '))
      claimValue(subject, { start: end - password.length, end }, 'password', 'curl');
    return end;
  },
};
