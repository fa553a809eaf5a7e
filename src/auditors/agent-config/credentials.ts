import { classifyName } from '../../knowledge/credentials/names.js';
import { isCiphertext, isPublicValue } from '../../knowledge/credentials/values.js';
import type { LocatedText } from '../../syntax/data/node.js';
import { holdsReference, withFallbacks } from './references.js';
import type { Setting } from './settings/types.js';
import { addressOf } from './urls.js';

/** A place that is meant for a credential, whether it holds one or a reference to one. */
export interface Slot extends Pick<Setting, 'name' | 'value'> {
  readonly kind: Setting['kind'] | 'URL parameter' | 'URL password';
  readonly content: string;
}

const MIN_LENGTH = 8;
const BARE_NAME = /^key$|(?:^|[_-])(?:authorization|pat)$/i;
/** Keys that are published by design, and names that choose or locate a credential. */
const NOT_A_CREDENTIAL = /(?:anon|publishable|public|space)[_-]?(?:api[_-]?)?key$|^(?:no|use|skip|allow|require)[_-]/i;
const SCHEME = /^(?:bearer|basic|token|bot|api-?key)(?: +|$)/i;

const NOT_A_VALUE = [
  /^[\d.,_-]+$/,
  /^(?:\.{1,2}|~|[a-z]:)[/\\]|^\/[\w.-]{1,40}\/[\w./ -]*$|\.(?:pem|key|crt|pub|p8|p12|pfx|jks|json|txt|env)$/i, // paths
  /^[a-z][a-z\d+.-]{0,30}:\/\/|^(?:env|file|arn|keychain|vault):/, // pointers into a store
  /^[<[{]|[>…]$|\.{3}|\*{3}|x{4}|\s|[^ -~]/i, // hints, masks and prose
  /^[A-Z]+(?:\d{1,2}[A-Z]*)?(?:_+[A-Z]+\d{0,2})+_*$|^__\w+__$/, // the name of a variable
  /example|placeholder|change[_-]?me|replace|redacted|^your|your[_-]?(?:api|key|token|secret|pass)/i,
];
const STAND_IN_WORD = /^(?:your|here|dummy|fake|mock|sample|todo|insert|paste|enter|removed|unused|none|not)$/;
/** A value made of nothing else is a default or a stand-in. */
const COMMON_WORDS =
  /^(?:my|api|access|auth|bearer|key|token|secret|pass(?:word|wd)?|user|admin|root|test(?:ing)?|dev(?:elopment)?|demo|local|default|db|postgres|mysql|ollama|sk|ghp|pat|github|personal|value|optional|required|disabled|[_.-]|1234?(?:56?)?$)+$/i;

export function namesCredential(name: string): boolean {
  const kind = classifyName(name);
  return (BARE_NAME.test(name) || (kind !== undefined && kind !== 'login')) && !NOT_A_CREDENTIAL.test(name);
}

export function slotsInUrl(value: LocatedText): Slot[] {
  const address = addressOf(value.text);
  if (!address) return [];
  const parameters = [...address.query].filter(([name]) => namesCredential(name));
  return [
    ...(address.password ? [{ kind: 'URL password', name: '', value, content: address.password } as const] : []),
    ...parameters.map(([name, content]) => ({ kind: 'URL parameter', name, value, content }) as const),
  ];
}

export function slotsInSettings(settings: readonly Setting[]): Slot[] {
  return settings
    .filter(({ name }) => namesCredential(name))
    .map((setting) => ({ ...setting, content: setting.value.text }));
}

/** The credential that a slot spells out, if it does. */
export function literalIn({ content }: Slot): string | undefined {
  const value = withFallbacks(content).trim().replace(SCHEME, '');
  if (value.length < MIN_LENGTH || holdsReference(value) || isPublicValue(value) || isCiphertext(value))
    return undefined;
  const isStandIn =
    NOT_A_VALUE.some((pattern) => pattern.test(value)) ||
    (value.length < 64 && COMMON_WORDS.test(value)) ||
    value
      .toLowerCase()
      .split(/[_.-]/)
      .some((word) => STAND_IN_WORD.test(word));
  return isStandIn ? undefined : value;
}
