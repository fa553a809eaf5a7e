import type { Credential } from '../../detect/credentials/subject.js';
import type { PersonalDatum } from '../../detect/personal-data/index.js';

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

export function credentialMessage({ what, name, encoding, defect }: Credential): string {
  const hidden = encoding ? `, in ${encoding}` : '';
  if (defect) return `This has the form of ${withArticle(what)}${hidden}, but ${defect}.`;
  if (name) return `"${name}" is given ${withArticle(what)}${hidden}.`;
  return `${withArticle(what).replace('a', 'A')} is written here${hidden}.`;
}

const MIN_MASKED_LENGTH = 16;
const STARS = '*'.repeat(8);

/** The stars do not tell the length. */
export function mask(value: string): string {
  return value.length < MIN_MASKED_LENGTH ? STARS : `${value.slice(0, 4)}${STARS}${value.slice(-2)}`;
}
