import type { Severity } from '../../core/severity.js';
import type { Credential } from '../../knowledge/credentials/subject.js';
import type { PersonalDatum } from '../../knowledge/personal-data/index.js';
import { awaitsUse, type Evidence } from './severity.js';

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
