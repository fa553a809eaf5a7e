import { wordSet } from '../../core/collections.js';

/**
 * A `password` may be shorter than other secrets. A `login` is `user:password` in base64. A `key` is one whose name
 * does not say that it opens anything, so a UUID or a fingerprint under it is taken for an id.
 */
export type NameKind = 'password' | 'secret' | 'login' | 'key';

/** Keys that look something up, or that are published. */
const NOT_SECRET_KEY = wordSet(`
  object s3 cache partition sort primary idempotency idempotence public pub publishable site website foreign unique row range
  shard routing lookup index map dedup dedupe deduplication group grouping bucket blob file path item entry
  record resource asset image message translation i18n locale label query host gpg pgp fingerprint verify
  verification vapid websocket instrumentation project issue flag feature config property field column node parent
  content document doc meta state event lock restore start end next last first this self data captcha recaptcha hcaptcha turnstile
`);

/** Tokens that mark a position or a request, or that stand for something other than access. */
const NOT_SECRET_TOKEN = wordSet(`
  page paging pagination next previous prev continuation cursor resume sync delta request change
  idempotency cancellation lock key public search
`);

const ANTI_FORGERY = /[cx]srf|forgery|synchronizer|authenticity|request.?verification/i;

/** Keys that open something. Their names are also written as one word. */
const OPENING_KEY = /(?:api|app|access|secret|private|auth|master|licen[cs]e|subscription|signing|encryption)key$/;
const PASSWORD = /(?:password|passwd|pwd|passphrase)$/;
/** `DB_PASS` and `mqttPass` are passwords; `firstPass` and `bypass` are not. */
const SHORT_FOR_PASSWORD = /(?:^|\w[_.-]|db|smtp|admin|user|require|store|key)pass$/i;
const CAMEL_CASE_PASS = /[a-z](?<!first|second|last|next|render|single)Pass$/;
/** A product's name, which only looks like a password's. */
const PASSWORD_MANAGER = /(?:^|[_.-])(?:one|1)_?password$/i;
/** These can only send events, and are in the page of every site that uses them. */
const ANALYTICS_KEY = /(?:segment_?(?:write|api)_?key|mixpanel_?(?:project_?)?token)$/i;
/** It only names the app, and is in the manifest of every copy. */
const ANDROID_BACKUP_KEY = 'com.google.android.backup.api_key';
const HASHED = wordSet('hashed encrypted crypted sealed md5 sha1 sha256 sha512');
/** What may follow the credential's word without changing what the name means. */
const STAGE = /^(?:\d+|v|prod|production|live|staging|dev)$/;

function splitName(name: string): string[] {
  const words = name.match(/[A-Z]?[a-z]+\d{0,4}|[A-Z]{1,80}(?![a-z])\d{0,4}|\d+/g) ?? [];
  return words.map((word) => word.toLowerCase());
}

/** Undefined unless the name is a credential's. */
export function classifyName(name: string): NameKind | undefined {
  const words = splitName(name.replace(/\d{1,4}$/, ''));
  while (STAGE.test(words.at(-1) ?? '')) words.pop();
  const [last = '', previous = '', third = ''] = words.toReversed();
  if (words.some((word) => HASHED.has(word)) || (third === 'public' && last === 'key')) return undefined;
  if (PASSWORD_MANAGER.test(name) || ANALYTICS_KEY.test(name) || name === ANDROID_BACKUP_KEY) return undefined;
  if (PASSWORD.test(last) || SHORT_FOR_PASSWORD.test(name) || CAMEL_CASE_PASS.test(name)) return 'password';
  if (last === 'auth') return 'login';
  if (last.endsWith('token')) {
    const qualifier = last.slice(0, -'token'.length) || previous;
    return NOT_SECRET_TOKEN.has(qualifier) || ANTI_FORGERY.test(name) ? undefined : 'secret';
  }
  if (last === 'key' && !OPENING_KEY.test(previous + last)) {
    if (previous.length < 2 || NOT_SECRET_KEY.has(previous)) return undefined;
    return name === name.toUpperCase() ? 'secret' : 'key';
  }
  const isSecret = /(?:secret|credentials?)$/.test(last) || OPENING_KEY.test(previous + last);
  return isSecret || `${third} ${previous} ${last}` === 'secret key base' ? 'secret' : undefined;
}

export function isPasswordName(name: string): boolean {
  return classifyName(name) === 'password' || name === 'curl';
}

/** Whether a credential's name says more than "key" or "token". `Basic` and `auth` stand before a login. */
export function isSecretName(name: string): boolean {
  return (
    isPasswordName(name) ||
    /secret|private|signing|encryption|master|credential|hmac|jwt.?key|^basic$|auth$/i.test(name)
  );
}
