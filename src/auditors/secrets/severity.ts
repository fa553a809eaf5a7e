// Turns the evidence about a credential into its severity, and into the message that explains that severity.

import type { Severity } from '../../core/severity.js';
import type { Classification, ValueClass } from '../../knowledge/credentials/classify.js';
import type { Credential } from '../../knowledge/credentials/model.js';
import type { PlaceKind, PlaceRole, Role } from '../../knowledge/path-roles.js';
import type { PersonalDataMatch } from '../../knowledge/personal-data.js';
import type { CredentialUse } from './use.js';

/** What a credential is, where it is, and whether the code uses it. */
export interface LeakEvidence {
  readonly value: Classification;
  readonly hasProviderFormat: boolean;
  readonly isPrivateKey: boolean;
  /** It is a binary file, which code uses by loading it. */
  readonly isBinary?: boolean;
  readonly place: PlaceRole;
  readonly use?: CredentialUse | undefined;
}

/** `used`: error if the code uses the value, else warning. `format`: warning for a provider's format, else note. */
type Cell = Severity | 'used' | 'format';

// prettier-ignore
const TABLE: Readonly<Record<ValueClass, Readonly<Record<Role, Cell>>>> = {
  issued:    { deployment: 'error', server: 'error', client: 'error', data: 'error',  sample: 'error', test: 'error',  copied: 'error' },
  reaching:  { deployment: 'error', server: 'error', client: 'error', data: 'error',  sample: 'warn',  test: 'warn',   copied: 'warn' },
  secret:    { deployment: 'error', server: 'error', client: 'error', data: 'warn',   sample: 'info',  test: 'format', copied: 'format' },
  ambiguous: { deployment: 'error', server: 'used',  client: 'used',  data: 'format', sample: 'info',  test: 'format', copied: 'format' },
  harmless:  { deployment: 'info',  server: 'info',  client: 'info',  data: 'info',   sample: 'info',  test: 'info',   copied: 'info' },
};

/** The table in one sentence, for the rules' documentation. */
export const SEVERITY_BY_PLACE =
  'It is an error in a deployment and in the code that the product runs, and a note in tests, samples and copied code.';

const lookUpCell = ({ value, place }: LeakEvidence): Cell => TABLE[value.class][place.role];

/** Whether finding a use of the value would make it an error. */
export const dependsOnUse = (evidence: LeakEvidence): boolean =>
  lookUpCell(evidence) === 'used' && !evidence.use && !evidence.value.caveat;

export function decideSeverity(evidence: LeakEvidence): Severity {
  const { value, place, use, hasProviderFormat, isPrivateKey } = evidence;
  const cell = lookUpCell(evidence);
  // Nobody needs a whole key to show the form of a setting.
  if (isPrivateKey && value.class === 'secret' && place.kind === 'env-template') return 'warn';
  // Settings for development may well call a real service, with a real key.
  const mayBeReal = hasProviderFormat || (place.kind === 'development' && !value.isSelfMade);
  if (cell === 'format') return mayBeReal && !value.caveat ? 'warn' : 'info';
  if (cell === 'used') return use && !value.caveat ? 'error' : 'warn';
  return cell === 'error' && value.caveat ? 'warn' : cell;
}

/** Addresses and paths in these places are usually made up. */
const HOLDS_SAMPLE_DATA: ReadonlySet<PlaceKind> = new Set(['copied', 'fixture', 'test', 'env-template']);

export function decidePersonalDataSeverity({ kind }: PlaceRole): Severity {
  return HOLDS_SAMPLE_DATA.has(kind) ? 'info' : 'error';
}

export const PERSONAL_DATA_MESSAGES: Readonly<Record<PersonalDataMatch['kind'], string>> = {
  'owner-identifier': 'One of the listed owner identifiers is written here.',
  email: 'An email address is written here.',
  'private-ip': 'The address of a host on a private network is written here.',
  'home-path': "A path here names someone's home folder.",
  'mac-address': "A device's MAC address is written here.",
};

/** By sound: "an npm token", "an xAI key", "a 1Password token". */
export function withArticle(noun: string): string {
  return `${/^(?:(?!One)[aeiou]|npm|xAI|X |NVIDIA|HCP|hCaptcha|RSA|SSL)/i.test(noun) ? 'an' : 'a'} ${noun}`;
}

const capitalise = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** What the value is, as a clause. */
export function describeCredential({ what, name, encoding, defect, hasProviderFormat }: Credential): string {
  const hidden = encoding ? `, in ${encoding}` : '';
  if (defect) return `This has the form of ${withArticle(what)}${hidden}`;
  if (name && !hasProviderFormat) return `"${name}" is given ${withArticle(what)}${hidden}`;
  return `${capitalise(withArticle(what))} is written here${hidden}`;
}

/** The whole message: what the value is, then each thing that decided its severity. */
export function describeEvidence(description: string, evidence: LeakEvidence): string {
  const { value, place, use } = evidence;
  if (value.class === 'harmless') return `${description}, but ${value.evidence}.`;
  const usage = use
    ? `, and is ${use.how} at ${use.at.file}:${use.at.line}`
    : dependsOnUse(evidence)
      ? `, but nothing was found that ${evidence.isBinary ? 'loads it' : 'sends it or signs with it'}`
      : '';
  const caveat = value.caveat ? ` It may do no harm: ${value.caveat}.` : '';
  return `${description}. ${capitalise(value.evidence)}. It is ${place.where}${usage}.${caveat}`;
}

/** Undefined for an error, which takes its rule's remedy. */
export function chooseSuggestion(severity: Severity, { value, isBinary }: LeakEvidence): string | undefined {
  if (severity === 'error') return undefined;
  if (value.class === 'harmless') return 'It cannot be used, so nothing needs doing.';
  const waiver = isBinary ? 'an `accept` entry' : 'a `ci-guard:ignore` comment';
  return severity === 'warn'
    ? `Check whether it is real. If so, replace it and keep the new one in a secret store. If it is made up or meant to be public, say so in ${waiver}.`
    : 'It is probably a sample, and then nothing needs doing. If a real service accepts it, replace it.';
}

const MIN_MASKED_LENGTH = 16;
const STARS = '*'.repeat(8);

/** The number of stars is fixed, so that it does not reveal the length. */
export function mask(value: string): string {
  return value.length < MIN_MASKED_LENGTH ? STARS : `${value.slice(0, 4)}${STARS}${value.slice(-2)}`;
}
