// Detects the providers' token formats (../providers/), and JSON Web Tokens.

import {
  type ByteRange,
  type CandidateMatch,
  type Detector,
  type FormatBase,
  type NeighbourFormat,
  type PrefixedFormat,
  type Provider,
  RANK,
  type Subject,
  type UnprefixedFormat,
} from '../model.js';
import { PROVIDER_FORMATS } from '../providers/index.js';
import { looksRandom, STRICTNESS } from '../randomness.js';
import { isPublicValue } from '../values.js';

/** Not after a letter or digit, unless that ends an escape: `\n`, `\u0022`, `%3D`, a terminal's colour code. */
const TOKEN_START = /(?<![a-z\d])|(?<=\\[nrtbf]|\\u[\da-f]{4}|(?:\\x|%|%25)[\da-f]{2}|\[[\d;]{1,12}m)/iy;

/** For each alphabet of base64: what lies outside it, and a bounded stretch of it on either side of an offset. */
const ALPHABETS = [
  { foreign: /[^a-z\d+/]/i, left: /(?<=([a-z\d+/]{0,88}))/iy, right: /[a-z\d+/]{0,88}/iy },
  { foreign: /[^\w-]/, left: /(?<=([\w-]{0,88}))/y, right: /[\w-]{0,88}/y },
];
/** More than an AWS secret key and a slash, which may well follow its key id. */
const BLOB_CONTEXT = 44;
const INTEGRITY_PREFIX = /(?:sha\d{1,3}[-=]|h1:|base64,)$/;

/** A full line of wrapped base64 has a neighbour of its own length. So has a list of tokens, but those start alike. */
function isWrappedLine(subject: Subject, { start, end }: ByteRange): boolean {
  const length = end - start;
  if (length < 60 || length > 76) return false;
  const above = /\n([a-z\d+/]+)\r?\n$/i.exec(subject.before(start, length + 3))?.[1];
  const below = /^\r?\n([a-z\d+/]+)\r?\n/i.exec(subject.after(end, length + 4))?.[1];
  return [above, below].some((line) => line?.length === length && !line.startsWith(subject.after(start, 3)));
}

/** Whether a token is only a stretch of a longer run of base64, where any prefix turns up by chance. */
function isInsideBlob(subject: Subject, { start, end }: ByteRange): boolean {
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
    return rest.length >= BLOB_CONTEXT && /[A-Z]/.test(rest) && looksRandom(rest, STRICTNESS.high);
  });
}

/** How far "nearby" reaches: a few lines. */
const NEARBY = 250;
/** A run this long is data, and a counted repeat over megabytes would overflow the pattern engine's stack. */
const MAX_BODY = 8192;
const ALPHANUMERIC = /[a-z\d]/iy;
/** Telegram's API takes the token in its path, straight after this word. */
const AFTER_BOT = /(?<=\/bot)/y;

export function describeToken(provider: Provider, { what, grade }: FormatBase) {
  const isShared = grade === 'shared-prefix' || grade === 'test-mode';
  const title = isShared ? `${what} in ${provider.name}'s style` : `${provider.name} ${what}`;
  return { kind: provider.id, what: title, grade };
}

/** Where to look for a token that has no prefix, and how to rank it. */
interface Search {
  readonly from: number;
  readonly to: number;
  readonly rank: number;
  readonly accepts: (body: string) => boolean;
}

function addUnprefixedTokens(subject: Subject, provider: Provider, format: UnprefixedFormat, search: Search): void {
  const from = Math.max(0, search.from);
  for (const match of subject.text.slice(from, search.to).matchAll(format.token)) {
    const [value, body = value] = match;
    const token = { start: from + match.index, end: from + match.index + value.length };
    const startsWell = subject.matches(TOKEN_START, token.start) || subject.matches(AFTER_BOT, token.start);
    if (!startsWell || subject.matches(ALPHANUMERIC, token.end)) continue;
    if (!search.accepts(body) || isInsideBlob(subject, token)) continue;
    const credential = { ...describeToken(provider, format), value, hasProviderFormat: true };
    subject.candidates.push({ ...token, rank: search.rank, credential });
  }
}

/** A commit id or a path is as long as a secret key, but has no capitals or reads as words. */
function isCompanion(body: string): boolean {
  return /[A-Z]/.test(body) && /[a-z]/.test(body) && looksRandom(body, STRICTNESS.medium);
}

function createPrefixDetector(provider: Provider, format: PrefixedFormat): Detector {
  const rank = format.loose ? RANK.looseProvider : RANK.provider;
  return {
    keywords: format.prefixes,
    detect(subject, at, prefix) {
      const bodyAt = at + prefix.length;
      if (!subject.has(prefix, at)) return at;
      format.body.lastIndex = 0;
      const match = format.body.exec(subject.after(bodyAt, MAX_BODY));
      if (!match) return at;
      const [body, randomPart = body] = match;
      const token = { start: format.labelled ? bodyAt : at, end: bodyAt + body.length };
      if (body.length === MAX_BODY) return token.end;
      // A real token may follow a false start, as in `task-sk-…`. Only the end of a long run is tried again.
      if (!subject.matches(TOKEN_START, at)) return body.length > NEARBY ? token.end - NEARBY : at;
      const isRandom = looksRandom(randomPart, format.loose ? STRICTNESS.medium : STRICTNESS.low);
      if ((format.loose && !isRandom) || isInsideBlob(subject, token)) return token.end;
      const value = subject.text.slice(token.start, token.end);
      if (!isRandom || isPublicValue(value) || format.isPublic?.(subject, token)) {
        subject.candidates.push({ ...token, rank });
        return token.end;
      }
      const holds = format.checksum?.(body);
      const credential = {
        ...describeToken(provider, format),
        value,
        hasProviderFormat: true,
        hasValidChecksum: holds === true,
        defect: holds === false ? 'its checksum is wrong' : undefined,
        weakness: format.partial?.test(body) ? 'it is shorter than those that are issued' : undefined,
        mayBePublic: format.mayBePublic === true,
      };
      subject.candidates.push({ ...token, rank, credential });
      if (format.companion) {
        const search = { from: at - NEARBY, to: token.end + NEARBY, rank: RANK.looseProvider, accepts: isCompanion };
        addUnprefixedTokens(subject, provider, format.companion, search);
      }
      return token.end;
    },
  };
}

/** "bot" in "bottom" is no mention of a bot. */
const SHORT_WORD_GOES_ON = /[a-z]{4}/y;

function createNeighbourDetector(provider: Provider, format: NeighbourFormat): Detector {
  const accepts = (body: string) => looksRandom(body, STRICTNESS.low);
  return {
    keywords: format.near,
    detect(subject, at, word) {
      if (word.length === 3 && subject.matches(SHORT_WORD_GOES_ON, at) && !subject.has('token', at + 3)) {
        return at;
      }
      // The range is wide enough to cover the occurrences that the returned offset skips.
      const search = { from: at - NEARBY, to: at + 2 * NEARBY, rank: RANK.provider, accepts };
      addUnprefixedTokens(subject, provider, format, search);
      return at + NEARBY / 2;
    },
  };
}

export const TOKEN_DETECTORS: readonly Detector[] = PROVIDER_FORMATS.flatMap(({ provider, format }) => {
  if ('prefixes' in format) return [createPrefixDetector(provider, format)];
  return 'near' in format ? [createNeighbourDetector(provider, format)] : [];
});

/** The later parts are optional so that a run which is no JWT is still read only once. */
const JWT_PARTS = /([\w-]{1,65536})={0,2}(?:\.(e[yw][\w+/-]{1,65536})={0,2}\.([\w-]{1,65536}))?/y;
const MIN_SIGNATURE = 20;
/** A fixed date, the start of 2025, keeps scans repeatable. */
const EXPIRY_CUTOFF = Date.UTC(2025, 0) / 1000;
const BRIEF_SECONDS = 7 * 24 * 3600;

type JwtPayload = Partial<Record<'sub' | 'some' | 'role' | 'iat' | 'exp' | 'iss', unknown>>;

function parseJwtPart(part: string): JwtPayload | undefined {
  const text = Buffer.from(part, 'base64url').toString();
  // Most candidates are not JSON, and this check is far cheaper than a thrown error.
  if (!text.trimEnd().endsWith('}')) return undefined;
  try {
    return JSON.parse(text) as JwtPayload;
  } catch {
    return undefined;
  }
}

function classifyJwt(
  value: string,
  { sub, some, role, iat, exp, iss }: JwtPayload,
): Pick<CandidateMatch, 'rank' | 'credential'> {
  // The textbook token, the one in PyJWT's documentation, and the keys of everyone's local Supabase stack.
  const isExample = sub === '1234567890' || some === 'payload' || iss === 'supabase-demo';
  if (isExample || role === 'anon') return { rank: RANK.jwt };
  const defect = typeof exp === 'number' && exp < EXPIRY_CUTOFF ? 'it expired before 2025' : undefined;
  const isBrief = typeof exp === 'number' && typeof iat === 'number' && exp - iat <= BRIEF_SECONDS;
  const weakness = isBrief ? 'it was made to last a week or less' : undefined;
  const known = PROVIDER_FORMATS.find(({ format }) => 'role' in format && format.role === role);
  if (known) {
    const credential = { ...describeToken(known.provider, known.format), value, hasProviderFormat: true, defect };
    return { rank: RANK.provider, credential };
  }
  return { rank: RANK.jwt, credential: { kind: 'jwt', what: 'signed JSON Web Token', value, defect, weakness } };
}

export const jwtDetector: Detector = {
  // In base64: `{"`, `{ "`, and `{` with a line end and an indent.
  keywords: ['eyJ', 'eyAi', 'ewog', 'ewoJ', 'ew0K'],
  detect(subject, at, keyword) {
    const match = subject.has(keyword, at) && subject.matches(TOKEN_START, at) && subject.match(JWT_PARTS, at);
    if (!match) return at;
    const [value, header = '', body, signature = ''] = match;
    const end = at + value.length;
    const payload = body !== undefined && parseJwtPart(header) && parseJwtPart(body);
    if (!payload) return end;
    const isSigned = signature.length >= MIN_SIGNATURE && looksRandom(signature, STRICTNESS.low);
    subject.candidates.push({ start: at, end, ...(isSigned ? classifyJwt(value, payload) : { rank: RANK.jwt }) });
    return end;
  },
};
