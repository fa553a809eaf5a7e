/** A password may be shorter than other secrets. `login` is a name for `user:password` in base64. */
export type NameKind = 'password' | 'secret' | 'login';

const wordSet = (words: string) => new Set(words.trim().split(/\s+/));

/** Keys that look something up, or that are published. */
const NOT_SECRET_KEY = wordSet(`
  object s3 cache partition sort primary idempotency idempotence public pub publishable site foreign unique row range
  shard routing lookup index map dedup dedupe deduplication group grouping bucket blob file path item entry
  record resource asset image message translation i18n locale label query host gpg pgp fingerprint verify
  verification websocket instrumentation project issue flag feature config property field column node parent
  content document doc meta state event lock restore start end next last first
`);

/** Tokens that mark a position or a request, or that stand for something other than access. */
const NOT_SECRET_TOKEN = wordSet(`
  page paging pagination next previous prev continuation cursor resume sync delta request change csrf xsrf
  authenticity forgery antiforgery idempotency cancellation lock key
`);

/** Names that are written as one word. */
const JOINED_KEY = /(?:api|app|access|secret|private|auth|master|license|signing|encryption)key$/;
const PASSWORD = /(?:password|passwd|pwd|passphrase)$/;
const HASHED = wordSet('hashed encrypted enc crypted sealed');
/** What may follow the credential's word without changing what the name means. */
const STAGE = /^(?:\d+|v|prod|production|live|staging|dev)$/;

function wordsOf(name: string): string[] {
  const words = name.match(/[A-Z]?[a-z]+\d{0,4}|[A-Z]+(?![a-z])\d{0,4}|\d+/g) ?? [];
  return words.map((word) => word.toLowerCase());
}

/** Undefined unless the name is a credential's. */
export function kindOfName(name: string): NameKind | undefined {
  const words = wordsOf(name.replace(/\d{1,4}$/, ''));
  while (STAGE.test(words.at(-1) ?? '')) words.pop();
  const [last = '', previous = '', third = ''] = words.toReversed();
  if (words.some((word) => HASHED.has(word))) return undefined;
  if (PASSWORD.test(last) || (last === 'pass' && previous !== '')) return 'password';
  if (last === 'auth') return 'login';
  if (last.endsWith('token')) return isSecretToken(last.slice(0, -'token'.length) || previous) ? 'secret' : undefined;
  if (last === 'key') return isSecretKey(previous, third) ? 'secret' : undefined;
  const isSecret = /(?:secret|credentials?)$/.test(last) || JOINED_KEY.test(last);
  return isSecret || `${third} ${previous} ${last}` === 'secret key base' ? 'secret' : undefined;
}

function isSecretToken(qualifier: string): boolean {
  return !NOT_SECRET_TOKEN.has(qualifier) && !qualifier.includes('csrf');
}

function isSecretKey(qualifier: string, outerQualifier: string): boolean {
  return qualifier !== '' && !NOT_SECRET_KEY.has(qualifier) && outerQualifier !== 'public';
}
