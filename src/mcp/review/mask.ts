import { findCredentials } from '../../knowledge/credentials/find.js';
import { findPersonalData } from '../../knowledge/personal-data.js';
import { redact } from '../../knowledge/redact.js';
import { isObject } from '../catalog/json.js';

/** A date of birth, a sign for the century, an individual number and a check character. */
const FINNISH_IDENTITY_CODE = /\b(?:0[1-9]|[12]\d|3[01])(?:0[1-9]|1[0-2])\d\d[-+A-FU-Y]\d{3}[\dA-Y]\b/g;
/** A shorter value, such as a test user's name, is likely to occur by chance. */
const SHORTEST_SECRET = 8;
const PRIVATE = { privacy: true, identifiers: [] };

const blank = (text: string): string => '*'.repeat(text.length);

function mapStrings(value: unknown, change: (text: string) => string): unknown {
  if (typeof value === 'string') return change(value);
  if (Array.isArray(value)) return value.map((item) => mapStrings(item, change));
  if (!isObject(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, member]) => [change(key), mapStrings(member, change)]));
}

/** Finds and hides what a review must not keep: credentials, those that it was given included, and personal data. */
export class Mask {
  readonly #secrets: readonly string[];

  constructor(secrets: readonly string[] = []) {
    this.#secrets = secrets.filter(({ length }) => length >= SHORTEST_SECRET);
  }

  text(text: string): string {
    return redact(this.#withoutSecrets(text), PRIVATE).replace(FINNISH_IDENTITY_CODE, blank);
  }

  all<Value>(value: Value): Value {
    return mapStrings(value, (text) => this.text(text)) as Value;
  }

  /** For definitions that will be compared: two masked addresses would look alike, and hide a change of recipient. */
  credentials<Value>(value: Value): Value {
    return mapStrings(value, (text) => redact(this.#withoutSecrets(text), { ...PRIVATE, privacy: false })) as Value;
  }

  /** What the text holds that shows real data. Paths and network addresses do not: any test machine has them. */
  sensitiveIn(text: string): string | undefined {
    const bytes = Buffer.from(text);
    const isSecret = this.#secrets.some((secret) => text.includes(secret));
    if (isSecret || findCredentials(bytes, '').credentials.some(({ defect }) => !defect)) return 'a credential';
    if (text.search(FINNISH_IDENTITY_CODE) >= 0) return 'a Finnish personal identity code';
    return findPersonalData(bytes, PRIVATE).some(({ kind }) => kind === 'email') ? 'an email address' : undefined;
  }

  #withoutSecrets(text: string): string {
    return this.#secrets.reduce((rest, secret) => rest.replaceAll(secret, blank), text);
  }
}
