// Sorts a credential into a class by its form and the text around it. The class is one input to its severity.

import { classifyHost, isRemoteHost, isThisMachine } from '../hosts.js';
import type { Credential } from './model.js';
import { isPasswordName, isSecretName } from './names.js';
import { looksHandmade } from './randomness.js';

/**
 * - `issued`: a provider's long-lived token, at its full shape.
 * - `reaching`: it comes with the remote host or account that it gives access to.
 * - `secret`: its name or form says that it must be kept secret.
 * - `ambiguous`: values like it are often public, short-lived or made up.
 * - `harmless`: it has the form of a credential, and cannot work.
 */
export type ValueClass = 'issued' | 'reaching' | 'secret' | 'ambiguous' | 'harmless';

export interface Classification {
  readonly class: ValueClass;
  /** Why it has that class, as a clause: "its checksum holds". */
  readonly evidence: string;
  /** Why it may not be real, as a clause. A value with a caveat is never an error. */
  readonly caveat: string | undefined;
  /** The caveat that it has if it is in a test or a sample. In the product's own code the same signs mean nothing. */
  readonly specimenCaveat: string | undefined;
  /** An application makes such a value for itself, as it does a session key. Nobody issues it. */
  readonly isSelfMade: boolean;
  /** Its provider means some such keys to be put in pages and apps. */
  readonly mayBePublic: boolean;
}

/** The text round a credential, in whole lines as far as they are short. */
interface Surroundings {
  /** Up to the value, on its line. */
  readonly before: string;
  readonly above: string;
  /** Its line and the one above, less the value. */
  readonly lines: string;
  /** `NEARBY` characters before the value, padded if need be, and up to as many after it. */
  readonly nearby: string;
  /** The other credentials that are close enough to be the second half of a key pair. */
  readonly neighbours: readonly Credential[];
}

type Caveat = readonly [words: string, applies: (credential: Credential, around: Surroundings) => boolean];
type ClassWithReason = readonly [ValueClass, evidence: string];

const NEARBY = 400;
const REMARK_LINES = 6;
/** The most that the halves of a key pair can be apart: in the list of a file's credentials, and in bytes. */
const PAIR_REACH = { credentials: 2, bytes: 1000 };

const SERVICE_ACCOUNT = /service_account|\.iam\.gserviceaccount\.com/;
const ADDRESS_SETTING = /(?:ur[il]|host|addr\w{0,3})\W{1,4}(?:https?:\/\/)?([\w.-]{1,255})/gi;
/** As long as an MD5, SHA-1 or SHA-256 in hex. */
const DIGEST = /^(?:[\da-f]{32}|[\da-f]{40}|[\da-f]{64})$/i;
const NAMES_KEY_ID = /(?<!secret[_-]?)access[_-]?key$/i;
/** A migration that fills a table of users. */
const IN_COLUMN = /<column [^<>]{1,80}$/;
const ISSUED_BY_OTHERS = /api|client|access|consumer|oauth|smtp|mail|token|webhook|bearer|basic/i;
export const MADE_FOR_CLIENTS = 'such keys are made for pages and apps, restricted to their owner';
const BROWSER_API = /maps|youtube|identitytoolkit|safebrowsing|fonts/i;
const MODEL_API = /gemini|gen_?ai|generativelanguage/i;

const STAND_IN_LOGIN =
  /pass|secret|pwd|[[\]{}<>*]|[@.](?:my|your|some)[\w-]{0,16}\.|[@.-](?:host(?:name)?|domain|example|company|x{3,9}|xyz(?=\.))\b|@1\.2\.3\.4$/i;
const ASSIGNED = String.raw`\w{0,40}["']?[\w :&]{0,24}[=:] ?\w?["'\x60]?$`;
const NAMED_AS_MADE_UP = new RegExp(`(?:mock|fake|dummy|invalid|bogus|expired|example|sample)${ASSIGNED}`, 'i');
const NAMED_FOR_TESTS = new RegExp(String.raw`(?:(?<![a-zA-Z])(?:test|TEST|demo|DEMO)|Test)(?![a-z])${ASSIGNED}`);
const DISOWNED =
  /\b(?:not[ -]?(?:a |really |actually |(?:treated as|considered) (?:a )?)?(?:secret|real)\b|(?:fake|dummy|made[ -]up|revoked|expired) (?:\w{1,16} )?(?:key|token|secret|password|credential)|(?:only for|for) (?:local )?(?:test(?:s|ing)|dev(?:elopment)?) (?:only|purposes)|(?:test|dev|development)[ -]only|(?:safe|ok(?:ay)?|fine|meant|intended) to (?:be )?(?:expos|commit|publish|share|public|embed|check(?:ed)? in|hard-?cod)|not (?:sensitive|confidential)|(?:key|token) is public|(?:push|write|ingest|upload)[ -]only|publicly (?:known|available)|(?:deliberately|intentionally) (?:committed|public|published))/i;
const TO_BE_REPLACED =
  /(?:#|\/\/)[^\n]{0,120}\b(?:(?:change|replace|adjust|regenerate|override) (?:this|me|it|with|in prod|the (?:token|key|secret|password|value) (?:to|with))|(?:must|should) be (?:changed|replaced|overridden)|(?:generate|use|set) your own|(?:do not|don't|never) use (?:this |it )?in prod)/i;

/** As in `check this password "…"`. A macro or a statement of SQL has no article before the name. */
const IN_SENTENCE = /\w (?:the|this|that|an?|your|my) (?:\w{1,16} )?(?:password|key|token|secret) \\?["']$/;

/** The first that applies is named in the message. */
const CAVEATS: readonly Caveat[] = [
  [
    'it looks typed by hand, not drawn at random',
    ({ value, kind, hasValidChecksum }) =>
      !hasValidChecksum && kind !== 'private-key' && kind !== 'jwt' && looksHandmade(value),
  ],
  ['the value calls itself insecure', ({ value }) => /insecure|unsafe|change[_-]?me/i.test(value)],
  [
    'the value says that it is for tests or development',
    ({ value, hasProviderFormat }) =>
      !hasProviderFormat && /(?:^|[_.-])(?:test|dev|local|demo|sandbox)[_.-]/i.test(value),
  ],
  ['the service that it opens is set to a local host', opensLocalService],
  [
    MADE_FOR_CLIENTS,
    (credential, around) =>
      mayBePublic(credential, around) && (BROWSER_API.test(around.before) || /firebase/i.test(around.nearby)),
  ],
  ['part of it is blanked out', ({ value }) => /<[A-Z_]{4,64}>|REDACTED|xxxx$|XXXX$/.test(value)],
  ['it is cut short with dots', (_, { nearby }) => /^(?:\.{3}|\xe2\x80\xa6)/.test(nearby.slice(NEARBY))],
  [
    'its password or host reads like a placeholder',
    ({ isWeak, value, host }) => isWeak === true && STAND_IN_LOGIN.test(`${value}@${host ?? ''}`),
  ],
  [
    'nothing shows that it is more than a default or a local setting',
    ({ isWeak, host = '', mark }) => isWeak === true && !isRemoteHost(host) && mark === undefined,
  ],
  [
    'the text beside it speaks of a hash',
    ({ name = '', value, host = '' }, around) =>
      isPasswordName(name) && DIGEST.test(value) && !isRemoteHost(host) && isCalledHash(around),
  ],
  [
    'it may be only the id of the secret key beside it',
    ({ name = '', hasProviderFormat }, { neighbours }) =>
      !hasProviderFormat && NAMES_KEY_ID.test(name) && neighbours.some((other) => /secret/i.test(other.name ?? '')),
  ],
  ['it is only a hash', ({ kind, weakness }) => kind === 'password' && weakness !== undefined],
  [
    'its name says that it is made up',
    ({ hasValidChecksum }, { before }) => !hasValidChecksum && NAMED_AS_MADE_UP.test(before.slice(-120)),
  ],
  [
    'its name says that it is for tests',
    ({ hasProviderFormat, grade }, { before }) =>
      (!hasProviderFormat || grade !== undefined) && NAMED_FOR_TESTS.test(before.slice(-120)),
  ],
  ["it is a form field's placeholder", (_, { before }) => /placeholder["']? ?[=:] ?\{?["'`]$/i.test(before)],
  // Code that finds or redacts tokens keeps a specimen beside each of its patterns.
  [
    'it stands beside a pattern for such values',
    ({ hasProviderFormat }, { nearby }) => hasProviderFormat === true && /\[[\w-]{3,24}\]\{\d\d/.test(nearby),
  ],
  ['a sentence quotes it', ({ hasProviderFormat }, { before }) => !hasProviderFormat && IN_SENTENCE.test(before)],
  ['the text beside it says that it is no secret', (_, { lines }) => DISOWNED.test(lines)],
  [
    'the text beside it says to replace it',
    ({ hasProviderFormat }, { lines }) => !hasProviderFormat && TO_BE_REPLACED.test(lines),
  ],
];

/** An assertion, or an attribute that gives a test its arguments, whose brackets are still open. */
const IN_TEST_CASE =
  /(?:\b(?:[aA]ssert[\w.]{0,24}|toBe|toEqual)|[[@](?:DataRow|InlineData|TestCase|ValueSource))\((?:[^()]|\([^()]{0,80}\)){0,200}$/;
const OPENS_EXAMPLES = /^\s{0,80}["']?examples["']?: ?\[?\s{0,8}$/;

/** A checksum that holds outweighs each of these, since nobody makes one up. */
const SPECIMEN_CAVEATS: readonly Caveat[] = [
  ['a test only compares it', (_, { before }) => IN_TEST_CASE.test(before)],
  ["it is a schema's example", (_, { above }) => OPENS_EXAMPLES.test(above)],
  [
    'it is one of several of its format, as test cases are',
    ({ what, value, hasProviderFormat }, { neighbours }) =>
      hasProviderFormat === true &&
      new Set([value, ...neighbours.filter((other) => other.what === what).map((other) => other.value)]).size > 2,
  ],
];

const isCalledHash = ({ nearby }: Surroundings): boolean =>
  /md5|sha-?\d|hash|digest/i.test(nearby.slice(NEARBY - 160, NEARBY + 80));

/** A key to a model's API has the same format as a map's, and costs its owner far more. */
function mayBePublic(credential: Credential, { nearby }: Surroundings): boolean {
  return credential.mayBePublic === true && !MODEL_API.test(nearby);
}

/** `vault.token` beside `vault.uri=https://localhost`. Passwords are left out: a server's database is often local. */
function opensLocalService({ name = '', hasProviderFormat }: Credential, { nearby }: Surroundings): boolean {
  const service = /^[a-z]{3,24}(?=[._-])/i.exec(name)?.[0];
  if (!service || hasProviderFormat || isSecretName(name)) return false;
  const settings = nearby.split('\n').filter((line) => line.trimStart().startsWith(service));
  return settings.some((line) =>
    Array.from(line.matchAll(ADDRESS_SETTING), ([, host = '']) => host).some(isThisMachine),
  );
}

function classifyToken(credential: Credential, { neighbours }: Surroundings): ClassWithReason {
  const { grade, hasValidChecksum, kind, name } = credential;
  const pair = neighbours.filter((other) => other.kind === kind);
  switch (grade) {
    case 'key-id':
      return pair.some((other) => other.grade === 'key-secret')
        ? ['issued', 'its secret key stands beside it']
        : ['secret', 'it is half of a key pair, and the secret half is not beside it'];
    case 'key-secret':
      if (pair.some((other) => other.grade === 'key-id')) return ['issued', 'its key id stands beside it'];
      return pair.some((other) => other.grade === 'temporary')
        ? ['ambiguous', 'it belongs to a temporary key']
        : ['secret', 'it is the secret half of a key pair'];
    case 'temporary':
      return hasValidChecksum
        ? ['secret', 'its checksum holds, but such tokens expire within hours']
        : ['ambiguous', 'such tokens expire within hours'];
    case 'dated':
      return ['secret', 'it works until the date that it names'];
    case 'by-name':
      return ['secret', "it has the provider's shape, and the provider's name is beside it"];
    case 'test-mode':
      return ['ambiguous', 'it reaches only test data'];
    case 'webhook':
      return ['ambiguous', 'it can only post messages'];
    case 'self-made':
      return ['secret', 'it is a private key'];
    case 'shared-prefix':
      return name
        ? ['secret', "it has such a prefix and a credential's name"]
        : ['ambiguous', 'several vendors use that prefix'];
    case undefined:
      return ['issued', hasValidChecksum ? 'its checksum holds' : "it has the provider's full format"];
  }
}

function classifyNamedValue({ name = '', value, host = '', mark }: Credential, around: Surroundings): ClassWithReason {
  if (mark) return ['secret', mark];
  if (isPasswordName(name)) {
    const isColumn = IN_COLUMN.test(around.before);
    if (isRemoteHost(host) && !isColumn) return ['reaching', 'a remote host stands beside it'];
    // A table of users holds each one's password as a hash.
    if (DIGEST.test(value) && (isColumn || isCalledHash(around) || /["']: ?["']$/.test(around.before)))
      return ['ambiguous', 'it is as long as a hash, and may be one'];
  }
  return isSecretName(name)
    ? ['secret', 'its name says that it is a secret']
    : ['ambiguous', 'its name says only that it is a key or token'];
}

/** Text that only has a credential's place. Detectors leave it in, since fingerprints count a file's passwords in order. */
const LOOKALIKES: readonly Caveat[] = [
  // The nonce and the tag in an envelope are random, and may spell a name such as `PWD4=`.
  ['it is part of a ciphertext', (_, { before }) => /\bENC\[[^\s\]]{1,400}$/.test(before)],
  [
    'it is a public key or a certificate',
    ({ value }) => /^-----BEGIN [A-Z ]{0,16}(?:PUBLIC KEY|CERTIFICATE)/.test(value),
  ],
  [
    'it is part of a regular expression',
    ({ kind, value }) =>
      kind === 'connection-string' && /\[\^[^\]]{1,8}\][+*]|\(\.[+*]\??\)|^[a-z]{5}:\].{0,16}\]/.test(value),
  ],
  [
    'it is code',
    ({ value }, { before }) =>
      /^\+\w{1,32}\([\w.]{1,32}\)[)+;]/.test(value) || (value.startsWith('==') && before.endsWith('=')),
  ],
];

function chooseClass(credential: Credential, around: Surroundings): ClassWithReason {
  const { kind, defect, host, isWeak, weakness } = credential;
  if (defect) return ['harmless', defect];
  const lookalike = LOOKALIKES.find(([, applies]) => applies(credential, around));
  if (lookalike) return ['harmless', lookalike[0]];
  if (weakness) return ['ambiguous', weakness];
  if (credential.isCustom) {
    return credential.isGuessable
      ? ['secret', 'it fits a pattern in secretPatterns']
      : ['issued', 'it is random, and fits a pattern in secretPatterns'];
  }
  switch (kind) {
    case 'private-key':
      return SERVICE_ACCOUNT.test(around.nearby)
        ? ['reaching', "it is a cloud service account's"]
        : ['secret', 'it is whole and not encrypted'];
    case 'connection-string':
      if (!isRemoteHost(host ?? '')) return ['secret', 'it is random, though its host is not a remote one'];
      return isWeak ? ['secret', 'it is for a remote host'] : ['reaching', 'it is random, and for a remote host'];
    case 'password':
      if (isRemoteHost(host ?? ''))
        return isWeak
          ? ['secret', 'a remote host stands beside it']
          : ['reaching', 'it is random, and for a remote host'];
      return ['secret', isWeak ? (credential.mark ?? 'it reads like one that a person chose') : 'it is random'];
    case 'jwt':
      return ['ambiguous', 'such tokens are often public or short-lived'];
    case 'high-entropy':
      return classifyNamedValue(credential, around);
    default:
      return classifyToken(credential, around);
  }
}

/** A formatter moves a long value to the line after its name or its call. */
const GOES_ON = /^(?!\s{0,80}(?:#|\/[/*]|\*)).*(?:\(| =)\r?$/;

function readSurroundings(bytes: Buffer, credentials: readonly Credential[], index: number): Surroundings {
  const { start, end } = credentials[index] as Credential;
  const lead = bytes.toString('latin1', Math.max(0, start - NEARBY), start);
  const trail = bytes.toString('latin1', end, end + NEARBY);
  const [before = '', ...above] = lead.split('\n').reverse();
  const neighbours = credentials
    .slice(Math.max(0, index - PAIR_REACH.credentials), index + PAIR_REACH.credentials + 1)
    .filter((other) => other.start !== start && Math.abs(other.start - start) <= PAIR_REACH.bytes);
  // The lines above count only as far as they are a comment.
  const preceding = above.slice(GOES_ON.test(above[0] ?? '') ? 1 : 0);
  const code = preceding.findIndex((line) => !/^\s{0,80}(?:#|\/[/*]|\*)/.test(line));
  const remark = preceding.slice(0, Math.min(REMARK_LINES, code < 0 ? REMARK_LINES : code)).join('\n');
  const lines = `${remark}\n${before.slice(-160)} ${trail.split('\n', 1).join().slice(0, 160)}`;
  return { before, above: above[0] ?? '', lines, nearby: lead.padStart(NEARBY) + trail, neighbours };
}

/** What one of a file's credentials is, from its own form and the text around it. */
export function classifyCredential(bytes: Buffer, credentials: readonly Credential[], index: number): Classification {
  const credential = credentials[index] as Credential;
  const around = readSurroundings(bytes, credentials, index);
  const [valueClass, evidence] = chooseClass(credential, around);
  const { kind, name = '', host = '', hasProviderFormat, hasValidChecksum, grade } = credential;
  const findCaveat = (caveats: readonly Caveat[]) => caveats.find(([, applies]) => applies(credential, around))?.[0];
  return {
    class: valueClass,
    evidence,
    caveat: valueClass === 'harmless' ? undefined : findCaveat(CAVEATS),
    specimenCaveat: valueClass === 'issued' && !hasValidChecksum ? findCaveat(SPECIMEN_CAVEATS) : undefined,
    isSelfMade:
      valueClass !== 'reaching' &&
      (!hasProviderFormat || grade === 'self-made') &&
      kind !== 'jwt' &&
      !(kind === 'password' && classifyHost(host) === 'public') &&
      !ISSUED_BY_OTHERS.test(name),
    mayBePublic: mayBePublic(credential, around),
  };
}
