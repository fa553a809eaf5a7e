// Finds credentials in one pass: a keyword search calls each detector where one of its keywords occurs. Encoded text is
// decoded and scanned again, and of the candidates that overlap only the best is kept.

import { LimitError } from '../../core/errors.js';
import { KeywordMatcher } from '../keywords.js';
import { CALL_DETECTORS } from './detectors/calls.js';
import { COMMAND_DETECTORS } from './detectors/commands.js';
import {
  detectBareLogins,
  driverLoginDetector,
  pairLoginDetector,
  urlLoginDetector,
} from './detectors/connection-strings.js';
import { detectCredentialFile } from './detectors/files.js';
import { keyStoreDetector } from './detectors/key-stores.js';
import { assignmentDetector, authorizationDetector, pluralNameDetector } from './detectors/named-values.js';
import { PRIVATE_KEY_DETECTORS } from './detectors/private-keys.js';
import { STRUCTURE_DETECTORS } from './detectors/structures.js';
import { addVendorNamedTokens, jwtDetector, TOKEN_DETECTORS } from './detectors/tokens.js';
import { WALLET_DETECTORS } from './detectors/wallets.js';
import { type Decoding, ESCAPE_KEYWORDS, findEscapedWord, nextBase64Text, unescapeWord } from './encodings.js';
import { type CandidateMatch, type Credential, type Detector, Subject, WORK } from './model.js';

const MAX_LAYERS = 2;

const escapeDetector: Detector = {
  keywords: ESCAPE_KEYWORDS,
  detect(subject, at) {
    const word = findEscapedWord(subject, at);
    const decoding = subject.layer < MAX_LAYERS && unescapeWord(subject, word);
    if (decoding) scanDecoded(subject, decoding);
    return word.end;
  },
};

const DETECTORS = [
  ...TOKEN_DETECTORS,
  ...PRIVATE_KEY_DETECTORS,
  keyStoreDetector,
  ...WALLET_DETECTORS,
  urlLoginDetector,
  pairLoginDetector,
  driverLoginDetector,
  jwtDetector,
  assignmentDetector,
  authorizationDetector,
  pluralNameDetector,
  ...COMMAND_DETECTORS,
  ...CALL_DETECTORS,
  ...STRUCTURE_DETECTORS,
  escapeDetector,
];
const TRIGGERS = DETECTORS.flatMap((detector) => detector.keywords.map((word) => ({ detector, word })));
const MATCHER = new KeywordMatcher(
  TRIGGERS.map(({ word }) => word),
  { ignoreCase: true },
);

function scanDecoded(subject: Subject, decoding: Decoding): void {
  const toEncoded = (candidate: CandidateMatch): CandidateMatch => ({
    ...candidate,
    ...decoding.origin(candidate),
    credential: candidate.credential && { ...candidate.credential, encoding: decoding.encoding },
    displaced: candidate.displaced && toEncoded(candidate.displaced),
  });
  const decoded = new Subject(decoding.bytes, subject.path, subject);
  decoded.spend(WORK.match);
  runDetectors(decoded);
  for (const candidate of chooseCandidates(decoded.candidates)) {
    subject.candidates.push(toEncoded(candidate));
  }
}

/** Of two overlapping candidates the lower rank wins, then the longer, then the one that needed no decoding. */
function outranks(candidate: CandidateMatch, other: CandidateMatch): boolean {
  const order = other.rank - candidate.rank || candidate.end - candidate.start - (other.end - other.start);
  return order === 0 ? other.credential?.encoding !== undefined : order > 0;
}

/** A provider's token keeps the name of the assignment that it outranks, since the name affects its class. */
function inheritName(winner: CandidateMatch, { start, credential }: CandidateMatch): CandidateMatch {
  if (!winner.credential?.hasProviderFormat || !credential?.name || start !== winner.start) return winner;
  return { ...winner, credential: { ...winner.credential, name: credential.name } };
}

function removeOverlaps(candidates: CandidateMatch[]): CandidateMatch[] {
  const kept: CandidateMatch[] = [];
  for (const candidate of candidates.sort((a, b) => a.start - b.start)) {
    const last = kept.at(-1);
    if (!last || last.end <= candidate.start) kept.push(candidate);
    else
      kept[kept.length - 1] = outranks(candidate, last) ? inheritName(candidate, last) : inheritName(last, candidate);
  }
  return kept;
}

/** Removes the overlaps, and gives each added candidate that is kept the one that it displaced. */
function chooseCandidates(candidates: CandidateMatch[]): CandidateMatch[] {
  if (candidates.length <= 1) return candidates;
  const kept = removeOverlaps(candidates);
  if (!kept.some(({ isAdded }) => isAdded)) return kept;
  const former = removeOverlaps(candidates.flatMap((one) => (one.isAdded ? (one.displaced ?? []) : one)));
  let next = 0;
  return kept.map((candidate) => {
    if (!candidate.isAdded) return candidate;
    while ((former[next]?.end ?? Infinity) <= candidate.start) next++;
    return { ...candidate, displaced: (former[next]?.start ?? Infinity) < candidate.end ? former[next] : undefined };
  });
}

function runDetectors(subject: Subject): void {
  const resumeAt = new Map<Detector, number>();
  MATCHER.scan(subject.bytes, (keyword, at) => {
    const { detector, word } = TRIGGERS[keyword] as (typeof TRIGGERS)[number];
    subject.spend(WORK.keyword);
    if (at < (resumeAt.get(detector) ?? 0)) return;
    const { length } = subject.candidates;
    resumeAt.set(detector, detector.detect(subject, at, word));
    subject.spend((subject.candidates.length - length) * WORK.candidate);
  });
  detectBareLogins(subject);
  if (subject.layer === 0) detectCredentialFile(subject);
  if (subject.layer < MAX_LAYERS) {
    for (let text = nextBase64Text(subject, 0); text; text = nextBase64Text(subject, text.end))
      scanDecoded(subject, text);
  }
  addVendorNamedTokens(subject);
}

interface CredentialSearch {
  /** In order, and without overlaps. */
  readonly credentials: Credential[];
  /** The search stopped at its limit of work, so there may be more, anywhere in the text. */
  readonly isCut: boolean;
}

/** Searches some UTF-8. The path tells code from configuration. */
export function findCredentials(bytes: Buffer, path: string, spent?: { work: number }): CredentialSearch {
  const subject = new Subject(bytes, path, undefined, spent);
  let isCut = false;
  try {
    runDetectors(subject);
  } catch (error) {
    if (!(error instanceof LimitError)) throw error;
    isCut = true;
  }
  const credentials = chooseCandidates(subject.candidates).flatMap(({ start, end, credential, displaced }) =>
    credential ? [{ ...credential, start, end, formerly: displaced?.credential }] : [],
  );
  return { credentials, isCut };
}
