import { KeywordMatcher } from '../keywords.js';
import { driverLoginDetector, pairLoginDetector, urlLoginDetector } from './detectors/connection-strings.js';
import { assignmentDetector, authorizationDetector, curlLoginDetector } from './detectors/named-values.js';
import { privateKeyDetector } from './detectors/private-keys.js';
import { jwtDetector, TOKEN_DETECTORS } from './detectors/tokens.js';
import { type Decoding, ESCAPE_KEYWORDS, escapedWordAt, nextBase64Text, unescapeWord } from './encodings.js';
import { type Claim, type Credential, type Detector, Subject } from './model.js';

const MAX_LAYERS = 2;

const escapeDetector: Detector = {
  keywords: ESCAPE_KEYWORDS,
  examine(subject, at) {
    const word = escapedWordAt(subject, at);
    const decoding = subject.layer < MAX_LAYERS && unescapeWord(subject, word);
    if (decoding) claimDecoded(subject, decoding);
    return word.end;
  },
};

const DETECTORS = [
  ...TOKEN_DETECTORS,
  privateKeyDetector,
  urlLoginDetector,
  pairLoginDetector,
  driverLoginDetector,
  jwtDetector,
  assignmentDetector,
  authorizationDetector,
  curlLoginDetector,
  escapeDetector,
];
const TRIGGERS = DETECTORS.flatMap((detector, index) => detector.keywords.map((word) => ({ detector, index, word })));
const MATCHER = new KeywordMatcher(
  TRIGGERS.map(({ word }) => word),
  { ignoreCase: true },
);

function claimDecoded(subject: Subject, decoding: Decoding): void {
  for (const claim of claimsOn(new Subject(decoding.bytes, subject.path, subject.layer + 1))) {
    const credential = claim.credential && { ...claim.credential, encoding: decoding.encoding };
    subject.claims.push({ ...decoding.origin(claim), rank: claim.rank, credential });
  }
}

/** Of two claims on the same bytes: the lower rank, then the longer, then the one that needed no decoding. */
function outranks(claim: Claim, other: Claim): boolean {
  const order = other.rank - claim.rank || claim.end - claim.start - (other.end - other.start);
  return order === 0 ? other.credential?.encoding !== undefined : order > 0;
}

/** A token that its format gave away may stand under a credential's name too. */
function withNameOf(winner: Claim, { start, credential }: Claim): Claim {
  if (!winner.credential?.marked || !credential?.name || start !== winner.start) return winner;
  return { ...winner, credential: { ...winner.credential, name: credential.name } };
}

function withoutOverlaps(claims: Claim[]): Claim[] {
  const kept: Claim[] = [];
  for (const claim of claims.sort((a, b) => a.start - b.start)) {
    const last = kept.at(-1);
    if (!last || last.end <= claim.start) kept.push(claim);
    else kept[kept.length - 1] = outranks(claim, last) ? withNameOf(claim, last) : withNameOf(last, claim);
  }
  return kept;
}

function claimsOn(subject: Subject): Claim[] {
  let resumeAt: number[] | undefined;
  MATCHER.scan(subject.bytes, (keyword, at) => {
    const trigger = TRIGGERS[keyword];
    if (!trigger) return;
    resumeAt ??= new Array<number>(DETECTORS.length).fill(0);
    if (at >= (resumeAt[trigger.index] ?? 0)) {
      resumeAt[trigger.index] = trigger.detector.examine(subject, at, trigger.word);
    }
  });
  if (subject.layer < MAX_LAYERS) {
    for (let text = nextBase64Text(subject, 0); text; text = nextBase64Text(subject, text.end))
      claimDecoded(subject, text);
  }
  return subject.claims.length > 1 ? withoutOverlaps(subject.claims) : subject.claims;
}

/** Every credential in some UTF-8, in order and without overlaps. The path tells code from configuration. */
export function findCredentials(bytes: Buffer, path: string): Credential[] {
  return claimsOn(new Subject(bytes, path)).flatMap(({ start, end, credential }) =>
    credential ? [{ ...credential, start, end }] : [],
  );
}
