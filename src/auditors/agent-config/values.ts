// Interprets the strings in agent settings: references to variables, URLs, credentials and names.

import { isCredentialSetting } from '../../knowledge/credentials/names.js';
import { isCiphertext, isPlaceholderPassword, isPublicValue } from '../../knowledge/credentials/values.js';
import { isThisMachine } from '../../knowledge/hosts.js';
import type { LocatedText } from '../../syntax/document.js';
import type { Setting } from './command-line.js';

interface Address {
  /** In lower case, as is `host`. */
  readonly scheme: string;
  readonly host: string;
  readonly password: string | undefined;
  readonly query: URLSearchParams;
}

/** A variable, header, flag or part of a URL that is meant for a credential, whatever it holds. */
interface CredentialSlot extends Pick<Setting, 'name' | 'value'> {
  readonly kind: Setting['kind'] | 'URL parameter' | 'URL password';
  readonly content: string;
}

const FALLBACK = /\$\{\w{1,100}:-(?<fallback>[^{}]{1,2000})\}/g;
const REFERENCE = /\$[{(]|(?:^|[\s:=])\$(?:[A-Z_][A-Z\d_]*|[a-z_]+|env:\w+|…)(?:$|[\s/])|\{\{|%[A-Z_]\w{1,60}%|^\{env:/;

const SCHEME = /^(?<scheme>[a-z][a-z\d+.:-]{0,30}):\/\//i;
const HOST = /^(?:\[[^\]]*\]|[^:]*)/;

const MIN_CREDENTIAL_LENGTH = 8;
const AUTH_SCHEME = /^(?:bearer|basic|token|bot|api-?key)(?: +|$)/i;

const NOT_A_VALUE = [
  /^[\d.,_-]+$/,
  /^(?:\.{1,2}|~|[a-z]:)[/\\]|^\/[\w.-]{1,40}\/[\w./ -]*$|\.(?:pem|key|crt|pub|p8|p12|pfx|jks|json|txt|env)$/i, // paths
  /^[a-z][a-z\d+.-]{0,30}:\/\/|^(?:env|file|arn|keychain|vault):/, // pointers into a store
  /^[<[{]|[>…]$|\.{3}|\*{3}|x{4}|\s|[^ -~]/i, // hints, masks and prose
  /^[A-Z]+(?:\d{1,2}[A-Z]*)?(?:_+[A-Z]+\d{0,2})+_*$|^__\w+__$/, // the name of a variable
  /example|placeholder|change[_-]?me|replace|redacted|^your|your[_-]?(?:api|key|token|secret|pass)/i,
];
/** One of these anywhere in a value says that it is yet to be filled in. */
const TO_FILL_IN = /^(?:your|here|dummy|fake|mock|sample|todo|insert|paste|enter|removed|unused|none|not)$/;
/** Words that tools' settings add to those of which a placeholder password is made. */
const SETTING_WORD = /^(?:bearer|testing|development|local|ollama|sk|ghp|pat|github|value|optional|required|disabled)$/;

const PLAIN_NAME = /^[\w@][\w@./+-]{0,79}$/;

/** What a value is when no variable is set: `${NAME:-fallback}` becomes its fallback. */
function applyFallbacks(text: string): string {
  return text.replace(FALLBACK, '$<fallback>');
}

/** Whether the client or the shell fills in some of the text. */
export function holdsReference(text: string): boolean {
  return REFERENCE.test(text);
}

/** `URL` is not used, since it refuses a port or host that is a reference. */
export function parseAddress(written: string): Address | undefined {
  const text = applyFallbacks(written).trim();
  const scheme = SCHEME.exec(text)?.groups?.scheme;
  if (!scheme) return undefined;
  const [authority = ''] = text.slice(scheme.length + '://'.length).split(/[/\\?#]/, 1);
  const at = authority.lastIndexOf('@');
  const colon = authority.indexOf(':');
  const [beforeFragment = ''] = text.split('#', 1);
  return {
    scheme: scheme.toLowerCase(),
    host: (HOST.exec(authority.slice(at + 1))?.[0] ?? '').toLowerCase(),
    password: colon >= 0 && colon < at ? authority.slice(colon + 1, at) : undefined,
    query: new URLSearchParams(beforeFragment.includes('?') ? beforeFragment.slice(text.indexOf('?')) : ''),
  };
}

/** Whether the host is written out, and is another machine. */
export function isRemote({ host }: Address): boolean {
  return /^[^$%{<]+$/.test(host) && !isThisMachine(host);
}

/** Whether every URL among these values leads to this machine. Undefined if there is none. */
export function areAllLocal(values: readonly { readonly text: string }[]): boolean | undefined {
  const addresses = values.flatMap(({ text }) => parseAddress(text) ?? []);
  return addresses.length > 0 ? addresses.every(({ host }) => isThisMachine(host)) : undefined;
}

export function findUrlSlots(value: LocatedText): CredentialSlot[] {
  const address = parseAddress(value.text);
  if (!address) return [];
  const parameters = [...address.query].filter(([name]) => isCredentialSetting(name));
  return [
    ...(address.password ? [{ kind: 'URL password', name: '', value, content: address.password } as const] : []),
    ...parameters.map(([name, content]) => ({ kind: 'URL parameter', name, value, content }) as const),
  ];
}

export function findSettingSlots(settings: readonly Setting[]): CredentialSlot[] {
  return settings
    .filter(({ name }) => isCredentialSetting(name))
    .map((setting) => ({ ...setting, content: setting.value.text }));
}

/** The hard-coded credential in a slot. Undefined for a reference, a placeholder or a public value. */
export function findLiteral({ content }: CredentialSlot): string | undefined {
  const value = applyFallbacks(content).trim().replace(AUTH_SCHEME, '');
  if (value.length < MIN_CREDENTIAL_LENGTH || holdsReference(value) || isPublicValue(value) || isCiphertext(value)) {
    return undefined;
  }
  const words = value.toLowerCase().split(/[_.-]/);
  const isPlaceholder =
    NOT_A_VALUE.some((pattern) => pattern.test(value)) ||
    words.some((word) => TO_FILL_IN.test(word)) ||
    isPlaceholderPassword(words.map((word) => (SETTING_WORD.test(word) ? 'my' : word)).join(''));
  return isPlaceholder ? undefined : value;
}

/** Gives `server "docs"`. A name that is not plain is left out, since it could carry injected text into the report. */
export function describeNamed(noun: string, name: string): string {
  return PLAIN_NAME.test(name) ? `${noun} "${name}"` : noun;
}
