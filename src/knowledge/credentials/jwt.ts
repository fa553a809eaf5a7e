import { startsToken } from './boundaries.js';
import { FORMATS } from './providers/index.js';
import { DOUBT, looksRandom } from './randomness.js';
import { type Claim, type Detector, RANK } from './subject.js';
import { describeToken } from './tokens.js';

/** The later parts are optional so that a run which is no JWT is still read only once. */
const PARTS = /([\w-]{1,65536})={0,2}(?:\.(e[yw][\w+/-]{1,65536})={0,2}\.([\w-]{1,65536}))?/y;
const MIN_SIGNATURE = 20;
/** A fixed date, the start of 2025, keeps scans repeatable. */
const EXPIRY_CUTOFF = Date.UTC(2025, 0) / 1000;
const BRIEF_SECONDS = 7 * 24 * 3600;

type Payload = Partial<Record<'sub' | 'some' | 'role' | 'iat' | 'exp' | 'iss', unknown>>;

function objectIn(part: string): Payload | undefined {
  const text = Buffer.from(part, 'base64url').toString();
  // A thrown error costs far more than this look.
  if (!text.trimEnd().endsWith('}')) return undefined;
  try {
    return JSON.parse(text) as Payload;
  } catch {
    return undefined;
  }
}

function verdictOn(value: string, { sub, some, role, iat, exp, iss }: Payload): Pick<Claim, 'rank' | 'credential'> {
  // The textbook token, the one in PyJWT's documentation, and the keys of everyone's local Supabase stack.
  const isExample = sub === '1234567890' || some === 'payload' || iss === 'supabase-demo';
  if (isExample || role === 'anon') return { rank: RANK.jwt };
  const defect = typeof exp === 'number' && exp < EXPIRY_CUTOFF ? 'it expired before 2025' : undefined;
  const isBrief = typeof exp === 'number' && typeof iat === 'number' && exp - iat <= BRIEF_SECONDS;
  const weakness = isBrief ? 'it was made to last a week or less' : undefined;
  const known = FORMATS.find(({ format }) => 'role' in format && format.role === role);
  return known
    ? {
        rank: RANK.provider,
        credential: { ...describeToken(known.provider, known.format), value, marked: true, defect },
      }
    : { rank: RANK.jwt, credential: { kind: 'jwt', what: 'signed JSON Web Token', value, defect, weakness } };
}

export const jwtDetector: Detector = {
  // In base64: `{"`, `{ "`, and `{` with a line end and an indent.
  keywords: ['eyJ', 'eyAi', 'ewog', 'ewoJ', 'ew0K'],
  examine(subject, at, keyword) {
    const match = subject.has(keyword, at) && startsToken(subject, at) && subject.match(PARTS, at);
    if (!match) return at;
    const [value, header = '', body, signature = ''] = match;
    const end = at + value.length;
    const payload = body !== undefined && objectIn(header) && objectIn(body);
    if (!payload) return end;
    const isSigned = signature.length >= MIN_SIGNATURE && looksRandom(signature, DOUBT.slight);
    subject.claims.push({ start: at, end, ...(isSigned ? verdictOn(value, payload) : { rank: RANK.jwt }) });
    return end;
  },
};
