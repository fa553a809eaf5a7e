import { baseName } from '../../core/paths.js';
import type { Extent, Subject } from './subject.js';

/** How far apart two fields of a client's configuration can be. */
const CONFIG_SIZE = 400;

const FIREBASE_FILES = new Set(['google-services.json', 'GoogleService-Info.plist']);
const FIREBASE_FIELD =
  /auth_?domain|google_app_id|messaging_?sender_?id|mobilesdk_app_id|gcm_sender_id|\.firebaseapp\.com/i;
const OTHER_GOOGLE_SERVICE = /gemini|gen_?ai|maps|places|geocod|youtube|translat|vision|server/i;

export function isFirebaseClientKey(subject: Subject, { start, end }: Extent): boolean {
  if (FIREBASE_FILES.has(baseName(subject.path))) return true;
  if (OTHER_GOOGLE_SERVICE.test(subject.lineBefore(start, 32))) return false;
  return FIREBASE_FIELD.test(subject.before(start, CONFIG_SIZE) + subject.after(end, CONFIG_SIZE));
}

const SEARCH_WIDGET = /algolia|docsearch|index_?name/i;
const SEARCH_KEY = /^(?:[\w-]{0,24}(?:algolia|search)[_-]?)?(?:api[_-]?)?key$/i;
/** What an app sends its events or crashes under. It can read nothing, and is in every copy of the app. */
const TELEMETRY = /posthog|amplitude|mixpanel|bugsnag|telemetry|app_?insights|\baikey|facebook\W{0,3}_?client/i;
const PRIVILEGED = /secret|private|password|personal|admin|server|service/i;

/** Whether the name, and the settings round it, show a value to be one that is published. */
export function isPublicByName(subject: Subject, { start, end }: Extent, name: string): boolean {
  // Git's setting names the key that signs, by the fingerprint of its public half.
  if (name.endsWith('signingkey') && /^[\dA-F]{40}!?$/.test(subject.text.slice(start, end))) return true;
  if (PRIVILEGED.test(name)) return false;
  if (TELEMETRY.test(subject.lineBefore(start, 80))) return true;
  // Algolia's search-only key is in the page of every site that uses it. Its other keys say what they are for.
  const isSearchKey = end - start === 32 && SEARCH_KEY.test(name);
  return isSearchKey && SEARCH_WIDGET.test(subject.before(start, CONFIG_SIZE) + subject.after(end, CONFIG_SIZE));
}

const PRESIGNED_FIELD =
  /(?:x-amz-credential["']?(?:[=:] ?["']?|%3D)|(?:[?&;]|u0026)(?:AWSAccessKey|Subscription)Id=)$/i;
const CREDENTIAL_SCOPE = /(?:\/|%2F)\d{8}(?:\/|%2F)/iy;

/** A signed request names the key that signed it, as does a link from Amazon's product API, and gives nothing away. */
export function isInSignedRequest(subject: Subject, { start, end }: Extent): boolean {
  return PRESIGNED_FIELD.test(subject.before(start, 24)) || subject.matches(CREDENTIAL_SCOPE, end);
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
  /^0x[\da-f]{40}$/i, // a blockchain address
];

export function isPublicValue(value: string): boolean {
  return PUBLIC_VALUES.some((pattern) => pattern.test(value));
}
