// Whether a value is a secret, or only looks like one: a reference, a placeholder, ciphertext or a public key.

import { wordSet } from '../../core/collections.js';
import { decodeBase64Text } from './encodings.js';
import type { NameKind } from './names.js';
import { isFiller, looksLikeSyllables, looksRandom, shannonEntropy, STRICTNESS } from './randomness.js';

export const MIN_PASSWORD = 12;
/** For one that is known by the login that it belongs to. */
export const MIN_CHOSEN_PASSWORD = 6;
const MIN_SHORT_RANDOM = 10;
/** Below this length a value may be weaker than it looks, so its hash is never published. */
export const MIN_SECRET = 20;
const MIN_HEX = 32;
/** Longer than any token: a document, an image or a certificate chain. */
const MAX_VALUE = 4096;

/** Any but the separators that names have too. */
const SYMBOL = /[^\w./:-]/;
export const UUID = /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i;
/** How GnuPG and Xcode write the SHA-1 that names a key or a repository. */
const FINGERPRINT = /^[\dA-F]{40}$/;

const CIPHERTEXT_FORMATS = [
  /^[A-Z]{2,8}[[(](?:[^]{16,}[\])]$|(?<=ENC[[(]))/, // an envelope with the tool's mark: ENC[…], ENC(…), EJ[…]
  /^\{?(?:enc(?:rypted)?|cipher(?:text)?|sealed|locked|kms|vault:v\d{1,3}|aes[\w-]{0,12})[:}]/i, // a label
  /^\$ANSIBLE_VAULT|^\{AQAAAB[\w+/=]{20}/, // Ansible; Jenkins
  /^[\w+/=]{16,4096}--[\w+/=]{16}--[\w+/=]{24}$/, // Rails: data, nonce and tag
  /^eyJ[\w-]{16,512}\.[\w-]{0,1024}\.[\w-]{16,24}\.[\w-]{1,4096}\.[\w-]{16,}$/, // a JWE's five parts
  // A fixed first few bytes, in base64:
  /^(?:U2FsdGVkX1|YWdlLWVuY3J5cHRpb24|eyJpdiI6)/, // OpenSSL's `Salted__`; age; Laravel's `{"iv":`
  /^(?:gAAAAA|CfDJ8|AQAAANCMnd8|AQIAA\w{3}AAAApAAA)/, // Fernet; ASP.NET and Windows data protection; a wrapped Windows key
  /^(?:AQIC|Ci[QU]A[\w+/]{76}|Ag[\w+/]{680})/, // AWS KMS; Google Cloud KMS; a SealedSecret
];

/** Whether a value has the structure of something that a tool encrypted. */
export function isCiphertext(value: string): boolean {
  return CIPHERTEXT_FORMATS.some((structure) => structure.test(value));
}

const PUBLIC_VALUES = [
  /^(?:pk_(?:live|test|prod)_|pk\.|pub(?:lic)?[_-]|[a-z]{2,8}_(?:publishable|public)_|phc_)/, // a prefix that says so
  /^pub[\da-f]{32}$|^(?:appl|goog|amzn)_[a-zA-Z]{27}$/, // Datadog's and RevenueCat's keys for clients
  /^RW[Q-T][\w+/]{53}$|^dW50cnVzdGVkIGNvbW1lbnQ6IG1pbmlzaWduIHB1Ymxp/, // minisign and signify public keys
  /^(?:0x)?(?:0[23][\da-f]{64}|04[\da-f]{128})$/i, // a point on an elliptic curve
  /^A(?:ROA|IDA|GPA|IPA|NPA|NVA)[A-Z\d]{16,17}$/, // AWS ids of roles, users and the like
  /\.apps\.googleusercontent\.com$/, // an OAuth client id
  /^(?:AAAA[BC]3NzaC1|AAAAE2VjZHNh|age1|ssh-)/, // SSH and age public keys
  /^(?:MI[IG][\w+/]{1,3}(?:ANBgkqhkiG9w0BAQEFAAO|MA0GCSqGSIb3DQEBAQUAA4)|MFkwEwYHKoZI|MFwwDQYJKoZI|MCowBQYDK2V)/, // DER public keys
  /^MII[\w+/]{3}CCA/, // a DER certificate
  /^(?:Eby8vdM02xNO|C2y6yDjf5\/R\+)/, // the fixed keys of Azure's emulators
  /^sk_test_(?:BQokikJO|4eC39HqL)/, // the test keys in Stripe's own manual
  /^AIzaSy(?:DdI0hCZt|DaGmWKa4|B41DRUbK|AO_FJ2Sl)/, // the keys in Google's own manuals, and in every page of YouTube
  /^6LeIxAcTAAAAA|^(?:0x)?(?:ac0974bec39a|59c6995e998f)/, // reCAPTCHA's test keys, and the first accounts of a local Ethereum node
  /^(?:0x)?(?:5de4111afa1a|7c852118294e|47e179ec1974|8b3a350cf5c3|92db14e403b8|4f3edf983ac6|c87509a1c067)/, // and further ones
  /^(?:Q3AM3UQ867|zuf\+tfteSl)/, // the keys of MinIO's public playground
  /^JBSWY3DPEHPK3PXP/, // the secret in every manual of one-time passwords
  /^0x[\da-f]{40}$/i, // a blockchain address
];

/** Whether a value is published by design, or is a well-known sample. */
export function isPublicValue(value: string): boolean {
  return PUBLIC_VALUES.some((pattern) => pattern.test(value));
}

const REFERENCES = [
  /^(?:\$\{.*\}|\$\(.*\)|\{\{.*\}\}|<%.*%>|%\(\w+\)s)$/,
  /^(?:<[\w .:|-]+>|\[[\w .:-]+\]|\{[\w .:[\]'"()-]*\}|%{1,2}[\w.]+%{1,2}|__\w+__|@[\w.]+@|\$[A-Z_][A-Z\d_]*|%[sdv])$/,
  /[$#]\{[a-z_][\w.]{2,64}[}([:]|\{\{[.$]?[a-z_][\w.]{2,64}(?:[}(|]|$)|\$\([a-z_]{3,64}(?:\)|$)|\$env:/i,
  /^[\w.:/-]{0,64}\{[a-z_][a-z\d_.]{2,64}\(.{0,128}\)[\w.:[\]]{0,32}\}[\w.:/-]{0,64}$/, // a call in a Python f-string
  /^\$[a-z_]{3,32}(?:\[\w{1,32}\]|->\w{1,32})?[:@/]\$[a-z_]{3}|^\$[a-z_]{3,32}(?:\[\w{1,32}\]|->\w{1,32})$/i, // PHP's and Perl's variables
];

/** A variable, a template's slot or a command, in place of a value. */
export function isReference(value: string): boolean {
  return REFERENCES.some((pattern) => pattern.test(value));
}

/** The passwords that software and tutorials come with. */
export const STOCK_PASSWORDS = wordSet(`
  password passwd pass secret token admin root user test example sample default changeme postgres mysql redis
`);
/** The other words from which people make up a placeholder, as in `my-db-password`. */
const PLACEHOLDER_WORDS = wordSet(`
  my your the some a an new old super very top strong d1fficult secure real actual db database name guest dev demo dummy
  fake proxy app api access auth personal oauth basic encoded word phrase p pw pwd key credential credentials change me it
  this goes here placeholder redacted hidden masked filtered foo bar baz mongo
`);
const PLACEHOLDER = new RegExp(`^(?:${[...STOCK_PASSWORDS, ...PLACEHOLDER_WORDS].join('|')}|x{1,16}|y{1,16}){1,5}$`);

/** Whether a password is what documentation writes in place of one, also when it is spelt like `P@ssw0rd1!`. */
export function isPlaceholderPassword(password: string): boolean {
  const plain = password.toLowerCase().replace(/[\d!?.#]{1,12}$/, '');
  const letters = plain.replace(/[@4]/g, 'a').replace(/[$5]/g, 's').replaceAll('0', 'o').replaceAll('3', 'e');
  return plain === '' ? isFiller(password) : PLACEHOLDER.test(letters.replace(/[_-]/g, ''));
}

const NOT_SECRETS = [
  /^(?:[a-z][a-z\d+.-]{1,24}:\/\/|(?:arn|urn|data|file|classpath|vault|mailto):|projects\/)/i, // URLs and resource names
  /^(?:\.{1,2}\/|~\/|[A-Z]:\\\\?[A-Za-z]{3}|\/(?:Users|[a-z][a-z_.-]{2,24})\/[a-z.][a-z_.-]{2})/, // paths
  /\.(?:pem|key|crt|cer|der|pub|p8|p12|pfx|jks|json|ya?ml|txt|html?|png|jpe?g|svg|css|js|com|net|org)$/, // files and hosts
  /^(?:\${1,2}(?:2[abxy]?|[156y7]|apr1|argon2\w{1,2}|scrypt|pbkdf2[\w-]{0,8}|sha1|[PHS])\$|(?:pbkdf2|bcrypt|argon2|scrypt)\w{0,8}[$:])/, // password hashes
  /^(?:\{\w{3,12}\}|(?:sha|md|blake)\d{1,3}[:$=-]|SCRAM-SHA|\*[\dA-F]{40}$)/i, // labelled digests
  /^(?:\\"){2}/, // a string literal within a string
  /^ ?\+.*\+ ?$|^\.[a-z]{4,16}\(|^[,)][\w.]{1,32}[(:=].*[,(:=] ?$/, // code between two strings
  /^ ?[+,] ?[\w$.]{1,32}\)[;,}]|[,;][a-z]{1,2}=[\w$].{0,40}[,;][a-z]{1,2}=[\w$]/i, // minified code
  /^[\d.:]+\/(?:tcp|udp)$/, // a container's ports
  /\\(?:e|033|x1b)\[\d|\\u(?!00[0-7])[\da-f]{4}/i, // a terminal's colour, or a letter of a translated message
  /^\d{0,2}\*\d{0,3}[A-Z][A-Z\d-]{2,40}$/, // a repeat in a grammar
  /^![01][,}]/, // true or false, minified
  /^(?:sample|example|fake|dummy|mock)[_-]/i, // values that say what they are
  /^(?:[\da-f]{2}:){7,}[\da-f]{2}$/i, // fingerprints
  /\[\^?(?:a-z|A-Z|0-9)|\(\?[:=!<]|\\[dsw][+*{]|(?:\\[xu][\da-fA-F]{2,4}){2}/, // patterns and escapes
  /\\\([\w\\|]{2,80}\\\)/, // a group in a pattern for sed, Vim or Emacs
];

export function countCharacterClasses(value: string): number {
  return [/[a-z]/, /[A-Z]/, /\d/, /[^a-z\d]/i].filter((kind) => kind.test(value)).length;
}

/** A value this long and varied is held to a lower strictness. */
function isDense(value: string): boolean {
  const bits = shannonEntropy(value.slice(0, 256));
  return (value.length >= 24 && bits >= 4.3) || (value.length >= 40 && bits >= 3.5);
}

function isRandomSecret(value: string): boolean {
  const digits = value.replace(/^0x|-/g, '');
  if (/^[\da-f]+$/i.test(digits)) return digits.length >= MIN_HEX && looksRandom(digits.toLowerCase(), STRICTNESS.high);
  return value.length >= MIN_SECRET && looksRandom(value, isDense(value) ? STRICTNESS.medium : STRICTNESS.high);
}

/** An unknown vendor's token is often a few words and then the random part. */
function endsInRandomPart(value: string): boolean {
  const tail = /^(?:[a-z]{1,16}\d?[_:-]){1,6}([a-z\d]{20,})$/i.exec(value)?.[1];
  return tail !== undefined && isRandomSecret(tail);
}

function isRandomPassword(value: string): boolean {
  if (value.length < MIN_PASSWORD) return false;
  // A short draw of letters and digits often holds no digit.
  if (countCharacterClasses(value) < 3)
    return /^(?=.*[a-z])(?=.*[A-Z])/.test(value) && looksRandom(value, STRICTNESS.highest);
  return looksRandom(value, /\d/.test(value) && SYMBOL.test(value) ? STRICTNESS.low : STRICTNESS.medium);
}

/** WordPress draws its keys from every printable character. */
function isRandomWithSpaces(value: string): boolean {
  return value.length >= 40 && value.split(' ').length <= value.length / 12 && looksRandom(value, STRICTNESS.highest);
}

function isSomethingElse(value: string): boolean {
  if (/[^ -~]/.test(value) || isReference(value) || isCiphertext(value) || isPublicValue(value)) return true;
  return NOT_SECRETS.some((pattern) => pattern.test(value));
}

function isPlainSecret(value: string, kind: NameKind): boolean {
  if (isSomethingElse(value)) return false;
  if (value.includes(' ')) return isRandomWithSpaces(value);
  if (kind === 'key' && (UUID.test(value) || FINGERPRINT.test(value))) return false;
  if ((kind === 'password' || kind === 'login') && value.length < MIN_SECRET) return isRandomPassword(value);
  if (kind === 'password' && SYMBOL.test(value)) return isRandomPassword(value);
  return isRandomSecret(value) || endsInRandomPart(value);
}

function holdsSecret(decoded: string): boolean {
  if (decoded.startsWith('-----BEGIN')) return false;
  // Kubernetes encodes a value once more, whatever it was.
  const inner = decodeBase64Text(decoded);
  if (inner !== undefined) return holdsSecret(inner);
  if (isPlainSecret(decoded, 'password')) return true;
  return (decoded.match(/[\w+/-]{20,}/g) ?? []).some((part) => !isFiller(decoded) && isPlainSecret(part, 'secret'));
}

/** Whether a value is a secret, given that it is assigned to a credential's name. Base64 of text is decoded first. */
export function isSecretValue(value: string, kind: NameKind): boolean {
  if (value.length > MAX_VALUE || isCiphertext(value) || isPublicValue(value)) return false;
  const decoded = decodeBase64Text(value);
  if (kind === 'login') return decoded?.includes(':') === true && holdsSecret(decoded.replace(/^[^:]*:/, ''));
  return decoded === undefined ? isPlainSecret(value, kind) : holdsSecret(decoded);
}

/** A slot for a value: a constant's or member's name, a variable, anything in brackets, a format, or only symbols. */
const SLOT =
  /^[a-z]+(?:\.[a-z][A-Za-z_]*)+$|^[A-Z]+(?:_[A-Z\d]+)+$|^[$:%][a-zA-Z_][\w.]*$|^[{<[(].*[}>\])]$|^[^a-zA-Z\d]+$|%[sdv]\b|\{\w{0,64}\}/;

/** Whether a value in a password's place only stands in for one. */
export function isStandIn(password: string): boolean {
  return password.length <= 3 || SLOT.test(password) || isPlaceholderPassword(password) || isFiller(password);
}

/** Whether a value is random enough for a place where nothing but a password stands. */
export function isShortRandom(password: string): boolean {
  return (
    password.length >= MIN_SHORT_RANDOM && !isPlaceholderPassword(password) && looksRandom(password, STRICTNESS.high)
  );
}

/** What settings and code put under a password's name, besides passwords. */
const NOT_PASSWORDS = [
  /^[a-z_]\w*(?:(?:\.|::|->)[a-z_*]\w*)+$|[(){}[\]<>|\\`"' ]/i, // an expression, a template or a sentence
  /^[$%*!&~/-]|\$[A-Z_]{4}|^#+\w+#+$|^[a-z_-]+=./, // a variable, an alias or a tag of YAML, a path, a flag
  /change|replace|your|example|sample|placeholder|todo|dummy|fake|here$|xxx|base64|redacted|notused|unused|wrong|invalid/i,
  /^[\w.-]+:\d{2,5}(?:\/\w*)?$|@[\w-]+\.[a-z]{2}|^[\w.-]+(?:\/[\w.:-]+)+$/i, // an address, or the path of a stored secret
  /^(?:true|false|null|none|undefined|required|optional|string|hidden|prompt|enabled|disabled|scram-sha-\d+|0x[\da-f]+)$/i,
];

/** Whether a value could be a password that a person chose. It takes more than that to report one. */
export function isChosenPassword(value: string): boolean {
  if (value.length < MIN_CHOSEN_PASSWORD || value.length > 4 * MIN_SECRET) return false;
  return !NOT_PASSWORDS.some((pattern) => pattern.test(value)) && !isStandIn(value) && !isSomethingElse(value);
}

/** As Google and others issue them for mail programs: sixteen small letters, which may be in fours. */
const APP_PASSWORD = /^(?:[a-z]{16}|[a-z]{4}(?: [a-z]{4}){3})$/;

/** Small letters mixed with digits. A word with a number after it is none, and hex of this length is an id. */
const ONE_CASE_DRAW = /^(?=.*[g-z])(?=.*[a-z]\d+[a-z])[a-z\d]{14,19}$/;

/** Whether a program made a password: at random, however short, or of syllables. */
export function isGeneratedPassword(value: string): boolean {
  if (value.length >= MIN_PASSWORD && isSecretValue(value, 'password')) return true;
  if (APP_PASSWORD.test(value) && looksRandom(value.replaceAll(' ', ''), STRICTNESS.high)) return true;
  const isShort = value.length < MIN_PASSWORD ? countCharacterClasses(value) >= 3 : ONE_CASE_DRAW.test(value);
  return isChosenPassword(value) && ((isShort && isShortRandom(value)) || looksLikeSyllables(value));
}
