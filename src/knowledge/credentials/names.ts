// Whether a name is a credential's. `classifyName` is the common answer; each function after it widens or narrows that
// answer for one kind of name: a setting, an env file's key, a variable in code.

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
const CAMEL_CASE_PASS = /[a-z](?<![fF]irst|[sS]econd|[lL]ast|[fF]inal|[nN]ext|[rR]ender|[sS]ingle|[mM]ulti)Pass$/;
/** A product's name, which only looks like a password's. */
const PASSWORD_MANAGER = /(?:^|[_.-])(?:one|1)_?password$/i;
/** These can only send events, and are in the page of every site that uses them. */
const ANALYTICS_KEY = /(?:segment_?(?:write|api)_?key|mixpanel_?(?:project_?)?token)$/i;
/** It only names the app, and is in the manifest of every copy. */
const ANDROID_BACKUP_KEY = 'com.google.android.backup.api_key';
const HASHED = wordSet('hashed encrypted crypted sealed md5 sha1 sha256 sha512');
/** What may follow the credential's word without changing what the name means. */
const STAGE = /^(?:\d+|v|prod|production|live|staging|dev)$/;

/** A last word that makes the name a fact about a credential, as in `TOKEN_HEADER`. */
const DESCRIBES_CREDENTIAL = /^(?:name|prefix|header|type|algorithm|issuer|audience|path|file|arn)s?$/;
/** A first word that makes the name a switch, as in `USE_API_KEY` and `hasPassword`. */
const SWITCH_WORDS = wordSet('no use skip allow require enable disable has is');
const PUBLISHED_KEY = /(?:(?<!c)anon|publishable|public)[_-]?(?:api[_-]?)?key|site[_-]?key/i;

export function splitName(name: string): string[] {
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

/** The detector of `curl -u` gives its values the name `curl`. */
export function isPasswordName(name: string): boolean {
  return classifyName(name) === 'password' || name === 'curl';
}

/** Whether a credential's name says more than "key" or "token". `Basic` and `auth` stand before a login. */
export function isSecretName(name: string): boolean {
  return (
    isPasswordName(name) ||
    /secret|private|signing|encryption|master|credential|hmac|jwt\w{0,16}.?key|^basic$|auth$/i.test(name)
  );
}

/** Whether a name is a switch's, a published key's or a fact's about a credential, whatever other words it has. */
function onlyRefersToCredential(name: string): boolean {
  const words = splitName(name);
  // `NO_REPLY_PASSWORD` is a mailbox's.
  const isSwitch = SWITCH_WORDS.has(words[0] ?? '') && words[1] !== 'reply';
  return isSwitch || DESCRIBES_CREDENTIAL.test(words.at(-1) ?? '') || PUBLISHED_KEY.test(name);
}

const PUBLIC_PART =
  /^(?:ids?|uu?id|user(?:name)?|login|name|host|ur[il]|namespace|account|tenant|project|bucket|crt|cert(?:ificate)?|ca|pub|fingerprint|thumbprint|hosts|sha\d*|hash|checksum|digest|version|salt)$/;

/** Whether a name is that of something which is kept with secrets and is none: a user, an id, a certificate. */
export function namesPublicPart(name: string): boolean {
  const words = splitName(name);
  return PUBLIC_PART.test(words.at(-1) ?? '') || words.includes('public') || onlyRefersToCredential(name);
}

/** For a variable, header, flag or URL parameter in a tool's settings, where even a bare `key` is a credential. */
export function isCredentialSetting(name: string): boolean {
  const kind = classifyName(name);
  const isCredential = (kind !== undefined && kind !== 'login') || /^key$|(?:^|[_-])(?:authorization|pat)$/i.test(name);
  // A Confluence space's key is its short name.
  return isCredential && !onlyRefersToCredential(name) && !/space[_-]?key$/i.test(name);
}

/** For a key of an env file. Such files are made for secrets, so the word may be anywhere, as in `TOKEN_GITHUB`. */
export function isCredentialEnvKey(name: string): boolean {
  const hasWord = /(?:^|_)(?:secret|password|token|key)(?:_|$)/i.test(name);
  return hasWord ? !onlyRefersToCredential(name) : isCredentialSetting(name);
}

/** For a variable or a field in code, where `key` is a map's, `pwd` is a folder and `secretId` names a stored secret. */
export function isCredentialIdentifier(name: string): boolean {
  const hasWord = /(?:passw(?:or)?d|passphrase|secret)(?!s?_?ids?$)|^authorization$/i.test(name);
  const isSecret = hasWord || (classifyName(name) === 'secret' && !/(?:max|progress)_?token$/i.test(name));
  return isSecret && !onlyRefersToCredential(name);
}

/** For deciding what to mask, where a wrong yes does no harm. */
export function mayBeCredentialName(name: string): boolean {
  return /key|token|secret|passw|credential|auth/i.test(name) || isCredentialSetting(name);
}
