import type { Severity } from '../../core/severity.js';
import type { Classification, ValueClass } from '../../knowledge/credentials/classify.js';
import type { Credential } from '../../knowledge/credentials/model.js';
import type { PlaceKind, PlaceRole, Role } from '../../knowledge/path-roles.js';
import type { PersonalDatum } from '../../knowledge/personal-data.js';
import type { Use } from './use.js';

/** All that can be seen for or against one credential. */
export interface Evidence {
  readonly value: Classification;
  /** It has a provider's format. */
  readonly isMarked: boolean;
  readonly isPrivateKey: boolean;
  readonly place: PlaceRole;
  readonly use?: Use | undefined;
}

/** `used` is an error if the code uses the value, and a warning if not. `marked` warns of a provider's format only. */
type Cell = Severity | 'used' | 'marked';

// prettier-ignore
const TABLE: Readonly<Record<ValueClass, Readonly<Record<Role, Cell>>>> = {
  issued:    { deployment: 'error', server: 'error', client: 'error', data: 'error',  sample: 'error', test: 'error',  copied: 'error' },
  reaching:  { deployment: 'error', server: 'error', client: 'error', data: 'error',  sample: 'warn',  test: 'warn',   copied: 'warn' },
  secret:    { deployment: 'error', server: 'error', client: 'error', data: 'warn',   sample: 'info',  test: 'marked', copied: 'marked' },
  ambiguous: { deployment: 'error', server: 'used',  client: 'used',  data: 'marked', sample: 'info',  test: 'marked', copied: 'marked' },
  harmless:  { deployment: 'info',  server: 'info',  client: 'info',  data: 'info',   sample: 'info',  test: 'info',   copied: 'info' },
};

const cellOf = ({ value, place }: Evidence): Cell => TABLE[value.class][place.role];

/** Whether finding a use of the value would make it an error. */
export const awaitsUse = (evidence: Evidence): boolean =>
  cellOf(evidence) === 'used' && !evidence.use && !evidence.value.doubt;

export function severityOf(evidence: Evidence): Severity {
  const { value, place, use, isMarked, isPrivateKey } = evidence;
  const cell = cellOf(evidence);
  // Nobody needs a whole key to show the form of a setting.
  if (isPrivateKey && value.class === 'secret' && place.kind === 'env-template') return 'warn';
  // Settings for development may well call a real service, with a real key.
  const mayBeReal = isMarked || (place.kind === 'development' && !value.isSelfMade);
  if (cell === 'marked') return mayBeReal && !value.doubt ? 'warn' : 'info';
  if (cell === 'used') return use && !value.doubt ? 'error' : 'warn';
  return cell === 'error' && value.doubt ? 'warn' : cell;
}

/** Made-up addresses and paths are the rule in these places. */
const HOLDS_SAMPLE_DATA: ReadonlySet<PlaceKind> = new Set(['copied', 'fixture', 'test', 'env-template']);

export function severityOfPersonalData({ kind }: PlaceRole): Severity {
  return HOLDS_SAMPLE_DATA.has(kind) ? 'info' : 'error';
}

export const PERSONAL_DATA_MESSAGES: Readonly<Record<PersonalDatum['kind'], string>> = {
  'owner-identifier': 'One of the listed owner identifiers is written here.',
  email: 'An email address is written here.',
  'private-ip': 'The address of a host on a private network is written here.',
  'home-path': "A path here names someone's home folder.",
  'mac-address': "A device's MAC address is written here.",
};

/** By sound: "an npm token", "an xAI key", "a 1Password token". */
export function withArticle(noun: string): string {
  return `${/^(?:[aeiou]|npm|xAI|NVIDIA|HCP)/i.test(noun) ? 'an' : 'a'} ${noun}`;
}

const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** What the value is, as a clause. */
export function describeCredential({ what, name, encoding, defect, marked }: Credential): string {
  const hidden = encoding ? `, in ${encoding}` : '';
  if (defect) return `This has the form of ${withArticle(what)}${hidden}`;
  if (name && !marked) return `"${name}" is given ${withArticle(what)}${hidden}`;
  return `${capitalised(withArticle(what))} is written here${hidden}`;
}

/** The whole message: what the value is, then each thing that decided its severity. */
export function describeEvidence(description: string, evidence: Evidence): string {
  const { value, place, use } = evidence;
  if (value.class === 'harmless') return `${description}, but ${value.evidence}.`;
  const usage = use
    ? `, and is ${use.how} at ${use.at.file}:${use.at.line}`
    : awaitsUse(evidence)
      ? ', but nothing was found that sends it or signs with it'
      : '';
  const doubt = value.doubt ? ` It may do no harm: ${value.doubt}.` : '';
  return `${description}. ${capitalised(value.evidence)}. It is ${place.where}${usage}.${doubt}`;
}

/** Undefined for an error, which takes its rule's remedy. */
export function suggestionFor(severity: Severity, { value }: Evidence): string | undefined {
  if (severity === 'error') return undefined;
  if (value.class === 'harmless') return 'It cannot be used, so nothing needs doing.';
  return severity === 'warn'
    ? 'Check whether it is real. If so, replace it and keep the new one in a secret store. If it is made up or meant to be public, say so in a `ci-guard:ignore` comment.'
    : 'It is probably a sample, and then nothing needs doing. If a real service accepts it, replace it.';
}

const MIN_MASKED_LENGTH = 16;
const STARS = '*'.repeat(8);

/** The stars do not tell the length. */
export function mask(value: string): string {
  return value.length < MIN_MASKED_LENGTH ? STARS : `${value.slice(0, 4)}${STARS}${value.slice(-2)}`;
}
