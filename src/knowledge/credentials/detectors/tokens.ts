// Detects the providers' token formats (../providers/), and JSON Web Tokens.

import {
  type ByteRange,
  type CandidateMatch,
  type Detector,
  type FormatBase,
  judgeLifetime,
  type NeighbourFormat,
  type PrefixedFormat,
  type Provider,
  RANK,
  type Subject,
  type UnprefixedFormat,
  WORK,
} from '../model.js';
import { splitName } from '../names.js';
import { PROVIDER_FORMATS, type ProviderFormat } from '../providers/index.js';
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

export function describeToken(provider: Provider, { what, grade, weakness }: FormatBase) {
  const isShared = grade === 'shared-prefix' || grade === 'test-mode';
  const title = isShared ? `${what} in ${provider.name}'s style` : `${provider.name} ${what}`;
  return { kind: provider.id, what: title, grade, weakness };
}

/** Where to look for a token that has no prefix, and how to rank it. */
interface Search {
  readonly from: number;
  readonly to: number;
  readonly rank: number;
  readonly accepts: (body: string) => boolean;
}

function addUnprefixedTokens(subject: Subject, row: ProviderFormat<UnprefixedFormat>, search: Search): void {
  const { provider, format, isAdded } = row;
  const from = Math.max(0, search.from);
  for (const match of subject.text.slice(from, search.to).matchAll(format.token)) {
    const [value, body = value] = match;
    const token = { start: from + match.index, end: from + match.index + value.length };
    const startsWell = subject.matches(TOKEN_START, token.start) || subject.matches(AFTER_BOT, token.start);
    if (!startsWell || subject.matches(ALPHANUMERIC, token.end)) continue;
    if (!search.accepts(body) || isInsideBlob(subject, token)) continue;
    const credential = { ...describeToken(provider, format), value, hasProviderFormat: true };
    subject.candidates.push({ ...token, rank: search.rank, credential, isAdded });
  }
}

/** A commit id or a path is as long as a secret key, but has no capitals or reads as words. */
function isCompanion(body: string): boolean {
  return /[A-Z]/.test(body) && /[a-z]/.test(body) && looksRandom(body, STRICTNESS.medium);
}

const isSmallLetter = (byte = 0): boolean => byte >= 0x61 && byte <= 0x7a;

/** A quick no for `re_` in `before_save`. No escape of a quote or a space ends in three small letters. */
function isInsideWord({ bytes }: Subject, at: number): boolean {
  return at >= 3 && isSmallLetter(bytes[at - 1]) && isSmallLetter(bytes[at - 2]) && isSmallLetter(bytes[at - 3]);
}

function createPrefixDetector({ provider, format, isAdded }: ProviderFormat<PrefixedFormat>): Detector {
  const rank = format.loose ? RANK.looseProvider : RANK.provider;
  return {
    keywords: format.prefixes,
    detect(subject, at, prefix) {
      const bodyAt = at + prefix.length;
      if (!subject.has(prefix, at) || (isAdded && !format.lead && isInsideWord(subject, at))) return at;
      format.body.lastIndex = 0;
      const match = format.body.exec(subject.after(bodyAt, MAX_BODY));
      const opening = match && format.lead && subject.match(format.lead, at);
      if (!match || opening === null) return at;
      const [, lead = '', randomLead = lead] = opening ?? [];
      const [body, randomPart = lead.length > body.length ? randomLead : body] = match;
      const token = { start: format.labelled ? bodyAt : at - lead.length, end: bodyAt + body.length };
      if (body.length === MAX_BODY) return token.end;
      // A real token may follow a false start, as in `task-sk-…`. Only the end of a long run is tried again.
      if (!subject.matches(TOKEN_START, at - lead.length)) return body.length > NEARBY ? token.end - NEARBY : at;
      if (format.applies?.(subject, token) === false) return token.end;
      subject.spend(WORK.value);
      const isRandom = looksRandom(randomPart, format.loose ? STRICTNESS.medium : STRICTNESS.low);
      if ((format.loose && !isRandom) || isInsideBlob(subject, token)) return token.end;
      const value = subject.text.slice(token.start, token.end);
      if (!isRandom || isPublicValue(value) || format.isPublic?.(subject, token)) {
        // An added format silences no other rule: the fingerprints of a file's passwords rest on their order.
        if (!isAdded) subject.candidates.push({ ...token, rank });
        return token.end;
      }
      const holds = format.checksum?.(body);
      const credential = {
        ...describeToken(provider, format),
        value,
        hasProviderFormat: true,
        hasValidChecksum: holds === true,
        defect: holds === false ? 'its checksum is wrong' : undefined,
        weakness: format.partial?.test(body) ? 'it is shorter than those that are issued' : format.weakness,
        mayBePublic: format.mayBePublic === true,
        ...format.inspect?.(subject, token),
      };
      subject.candidates.push({ ...token, rank, credential, isAdded });
      if (format.companion) {
        const search = { from: at - NEARBY, to: token.end + NEARBY, rank: RANK.looseProvider, accepts: isCompanion };
        addUnprefixedTokens(subject, { provider, format: format.companion, isAdded }, search);
      }
      return token.end;
    },
  };
}

/** "bot" in "bottom" is no mention of a bot. */
const SHORT_WORD_GOES_ON = /[a-z]{4}/y;

function createNeighbourDetector(row: ProviderFormat<NeighbourFormat>): Detector {
  const { near, pairedWith } = row.format;
  // The second half of a pair has no mark of its own, so it must be plainly random.
  const accepts = (body: string) => looksRandom(body, pairedWith ? STRICTNESS.high : STRICTNESS.low);
  return {
    keywords: near,
    detect(subject, at, word) {
      if (word.length === 3 && subject.matches(SHORT_WORD_GOES_ON, at) && !subject.has('token', at + 3)) {
        return at;
      }
      // The range is wide enough to cover the occurrences that the returned offset skips.
      const search = { from: at - NEARBY, to: at + 2 * NEARBY, rank: RANK.provider, accepts };
      if (pairedWith?.test(subject.before(search.to, 3 * NEARBY)) !== false) addUnprefixedTokens(subject, row, search);
      return at + NEARBY / 2;
    },
  };
}

export const TOKEN_DETECTORS: readonly Detector[] = PROVIDER_FORMATS.flatMap(({ provider, format, isAdded }) => {
  if ('prefixes' in format) return createPrefixDetector({ provider, format, isAdded });
  return 'near' in format ? createNeighbourDetector({ provider, format, isAdded }) : [];
});

/** A name that does not say whose credential it is. */
const PLAIN_NAME = /^(?:(?:api|app|access|auth|client|secret|license)[_-]?){0,2}(?:key|token|secret)$/i;
/** The call or the parent key that a name comes straight after, as in `Mistral(api_key=` and `datadog:\n  token:`. */
const OWNER = /([\w.-]{1,64})["']?(?:\(|:\s|\]\s| ?=>? ?[[{])[\s{["']{0,40}[\w-]{1,24}\W{1,8}$/;

/** The words of a name, each also joined to the next one or two, since `DataDog` is `DATADOG`. */
function listWords(name: string): Set<string> {
  const words = splitName(name);
  return new Set(words.flatMap((_, at) => [1, 2, 3].map((count) => words.slice(at, at + count).join(''))));
}

const SHAPED_FORMATS = PROVIDER_FORMATS.flatMap(({ provider, format }) =>
  'shape' in format ? { provider, format, phrases: format.phrases.map((phrase) => phrase.split(' ')) } : [],
);

/** Gives a provider the values that were found by their names, where the name and the shape are that provider's. */
export function addVendorNamedTokens(subject: Subject): void {
  for (const { start, end, credential } of subject.candidates.filter(({ rank }) => rank === RANK.assignment)) {
    // A password may have been chosen by a person, whatever its shape.
    if (!credential?.name || credential.isGuessable) continue;
    const { name, value } = credential;
    const owner = PLAIN_NAME.test(name) ? OWNER.exec(subject.before(start, 120))?.[1] : undefined;
    const words = listWords(`${owner ?? ''} ${name}`);
    const isWord = (word: string) => words.has(word);
    const isInName = (phrase: readonly string[]) => phrase.every(isWord);
    const known = SHAPED_FORMATS.find(
      ({ format, phrases }) => (phrases.length === 0 || phrases.some(isInName)) && format.shape.test(value),
    );
    if (!known) continue;
    const token = { ...credential, ...describeToken(known.provider, known.format) };
    subject.candidates.push({ start, end, rank: RANK.looseProvider, credential: token, isAdded: true });
  }
}

/** The later parts are optional so that a run which is no JWT is still read only once. */
const JWT_PARTS = /([\w-]{1,65536})={0,2}(?:\.(e[yw][\w+/-]{1,65536})={0,2}\.([\w-]{1,65536}))?/y;
const MIN_SIGNATURE = 20;

type JwtPayload = Readonly<Record<string, unknown>>;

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

const hasClaims = (payload: JwtPayload, claims: Readonly<Record<string, RegExp>>): boolean =>
  Object.entries(claims).every(
    ([claim, pattern]) => typeof payload[claim] === 'string' && pattern.test(payload[claim]),
  );

function classifyJwt(value: string, payload: JwtPayload): Omit<CandidateMatch, keyof ByteRange>[] {
  const { sub, some, role, iat, exp, iss } = payload;
  // The textbook token, the one in PyJWT's documentation, and the keys of everyone's local Supabase stack.
  const isExample = sub === '1234567890' || some === 'payload' || iss === 'supabase-demo';
  if (isExample || role === 'anon') return [{ rank: RANK.jwt }];
  const { defect, weakness } = judgeLifetime(iat, exp);
  const plain = { rank: RANK.jwt, credential: { kind: 'jwt', what: 'signed JSON Web Token', value, defect, weakness } };
  const known = PROVIDER_FORMATS.find(({ format }) => 'claims' in format && hasClaims(payload, format.claims));
  if (!known) return [plain];
  const credential = { ...describeToken(known.provider, known.format), value, hasProviderFormat: true, defect };
  return [plain, { rank: RANK.provider, credential, isAdded: known.isAdded }];
}

export const jwtDetector: Detector = {
  // In base64: `{"`, `{ "`, and `{` with a line end and an indent.
  keywords: ['eyJ', 'eyAi', 'ewog', 'ewoJ', 'ew0K'],
  detect(subject, at, keyword) {
    const match = subject.has(keyword, at) && subject.matches(TOKEN_START, at) && subject.match(JWT_PARTS, at);
    if (!match) return at;
    const [value, header = '', body, signature = ''] = match;
    const end = at + value.length;
    if (body !== undefined) subject.spend(WORK.value);
    const payload = body !== undefined && parseJwtPart(header) && parseJwtPart(body);
    if (!payload) return end;
    const isSigned = signature.length >= MIN_SIGNATURE && looksRandom(signature, STRICTNESS.low);
    for (const candidate of isSigned ? classifyJwt(value, payload) : [{ rank: RANK.jwt }]) {
      subject.candidates.push({ start: at, end, ...candidate });
    }
    return end;
  },
};
