import { isInsideBlob, startsToken } from './boundaries.js';
import type { NeighbourFormat, PrefixedFormat, Provider, Shape, UnmarkedShape } from './format.js';
import { FORMATS } from './providers/index.js';
import { isPublicValue } from './public-keys.js';
import { DOUBT, looksRandom } from './randomness.js';
import { type Credential, type Detector, RANK, type Subject } from './subject.js';

/** How far "nearby" reaches: a few lines. */
const NEARBY = 250;
/** A run this long is data, and a counted repeat over megabytes would overflow the pattern engine's stack. */
const MAX_BODY = 8192;
const ALPHANUMERIC = /[a-z\d]/iy;
/** Telegram's API takes the token in its path, straight after this word. */
const AFTER_BOT = /(?<=\/bot)/y;

export function describeToken(provider: Provider, { what, grade }: Shape): Pick<Credential, 'kind' | 'what' | 'grade'> {
  const isShared = grade === 'shared-prefix' || grade === 'test-mode';
  return {
    kind: provider.id,
    what: isShared ? `${what} in ${provider.name}'s style` : `${provider.name} ${what}`,
    grade,
  };
}

interface Search {
  readonly from: number;
  readonly to: number;
  readonly rank: number;
  readonly accepts: (body: string) => boolean;
}

function claimUnmarked(subject: Subject, provider: Provider, shape: UnmarkedShape, search: Search): void {
  const from = Math.max(0, search.from);
  for (const match of subject.text.slice(from, search.to).matchAll(shape.token)) {
    const [value, body = value] = match;
    const token = { start: from + match.index, end: from + match.index + value.length };
    const startsWell = startsToken(subject, token.start) || subject.matches(AFTER_BOT, token.start);
    if (!startsWell || subject.matches(ALPHANUMERIC, token.end)) continue;
    if (!search.accepts(body) || isInsideBlob(subject, token)) continue;
    subject.claims.push({
      ...token,
      rank: search.rank,
      credential: { ...describeToken(provider, shape), value, marked: true },
    });
  }
}

/** A commit id or a path is as long as a secret key, but has no capitals or reads as words. */
function isCompanion(body: string): boolean {
  return /[A-Z]/.test(body) && /[a-z]/.test(body) && looksRandom(body, DOUBT.some);
}

function prefixedDetector(provider: Provider, format: PrefixedFormat): Detector {
  const rank = format.loose ? RANK.looseProvider : RANK.provider;
  return {
    keywords: format.prefixes,
    examine(subject, at, prefix) {
      const bodyAt = at + prefix.length;
      if (!subject.has(prefix, at)) return at;
      format.body.lastIndex = 0;
      const match = format.body.exec(subject.after(bodyAt, MAX_BODY));
      if (!match) return at;
      const [body, randomPart = body] = match;
      const token = { start: format.labelled ? bodyAt : at, end: bodyAt + body.length };
      if (body.length === MAX_BODY) return token.end;
      // A true token may follow a false start, as in `task-sk-…`; but not in a run this long.
      if (!startsToken(subject, at)) return body.length > NEARBY ? token.end - NEARBY : at;
      const isRandom = looksRandom(randomPart, format.loose ? DOUBT.some : DOUBT.slight);
      if ((format.loose && !isRandom) || isInsideBlob(subject, token)) return token.end;
      const value = subject.text.slice(token.start, token.end);
      if (!isRandom || isPublicValue(value) || format.isPublic?.(subject, token)) {
        subject.claims.push({ ...token, rank });
        return token.end;
      }
      const holds = format.checksum?.(body);
      const credential = {
        ...describeToken(provider, format),
        value,
        marked: true,
        isChecked: holds === true,
        defect: holds === false ? 'its checksum is wrong' : undefined,
        weakness: format.partial?.test(body) ? 'it is shorter than those that are issued' : undefined,
        mayBePublic: format.mayBePublic === true,
      };
      subject.claims.push({ ...token, rank, credential });
      if (format.companion) {
        const search = { from: at - NEARBY, to: token.end + NEARBY, rank: RANK.looseProvider, accepts: isCompanion };
        claimUnmarked(subject, provider, format.companion, search);
      }
      return token.end;
    },
  };
}

/** "bot" in "bottom" is no mention of a bot. */
const SHORT_WORD_GOES_ON = /[a-z]{4}/y;

function neighbourDetector(provider: Provider, format: NeighbourFormat): Detector {
  const accepts = (body: string) => looksRandom(body, DOUBT.slight);
  return {
    keywords: format.near,
    examine(subject, at, word) {
      if (word.length === 3 && subject.matches(SHORT_WORD_GOES_ON, at) && !subject.has('token', at + 3)) {
        return at;
      }
      // The search reaches far enough to serve the occurrences that it tells the scan to skip.
      claimUnmarked(subject, provider, format, {
        from: at - NEARBY,
        to: at + 2 * NEARBY,
        rank: RANK.provider,
        accepts,
      });
      return at + NEARBY / 2;
    },
  };
}

export const TOKEN_DETECTORS: readonly Detector[] = FORMATS.flatMap(({ provider, format }) => {
  if ('prefixes' in format) return [prefixedDetector(provider, format)];
  return 'near' in format ? [neighbourDetector(provider, format)] : [];
});
