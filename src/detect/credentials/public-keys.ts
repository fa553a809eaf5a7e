import { nameOf } from '../../core/paths.js';
import type { Extent, Subject } from './subject.js';

/** How far apart two fields of a client's configuration can be. */
const CONFIG_SIZE = 400;

const FIREBASE_FILES = new Set(['google-services.json', 'GoogleService-Info.plist']);
const FIREBASE_FIELD = /auth_?domain|messaging_?sender_?id|mobilesdk_app_id|gcm_sender_id|\.firebaseapp\.com/i;
const OTHER_GOOGLE_SERVICE = /gemini|gen_?ai|maps|places|geocod|youtube|translat|vision|server/i;

export function isFirebaseClientKey(subject: Subject, { start, end }: Extent): boolean {
  if (FIREBASE_FILES.has(nameOf(subject.path))) return true;
  if (OTHER_GOOGLE_SERVICE.test(subject.lineBefore(start, 32))) return false;
  return FIREBASE_FIELD.test(subject.before(start, CONFIG_SIZE) + subject.after(end, CONFIG_SIZE));
}

const SEARCH_WIDGET = /algolia|docsearch|index_?name/i;

/** Algolia's search-only key is in the page of every site that uses it. Its other keys say what they are for. */
export function isSearchWidgetKey(subject: Subject, { start, end }: Extent, name: string): boolean {
  if (end - start !== 32 || !/^(?:[\w-]{0,24}(?:algolia|search)[_-]?)?(?:api[_-]?)?key$/i.test(name)) return false;
  return SEARCH_WIDGET.test(subject.before(start, CONFIG_SIZE) + subject.after(end, CONFIG_SIZE));
}

const PRESIGNED_FIELD =
  /(?:x-amz-credential["']?(?:[=:] ?["']?|%3D)|(?:[?&;]|u0026)(?:AWSAccessKey|Subscription)Id=)$/i;
const CREDENTIAL_SCOPE = /(?:\/|%2F)\d{8}(?:\/|%2F)/iy;

/** A signed request names the key that signed it, as does a link from Amazon's product API, and gives nothing away. */
export function isInSignedRequest(subject: Subject, { start, end }: Extent): boolean {
  return PRESIGNED_FIELD.test(subject.before(start, 24)) || subject.matches(CREDENTIAL_SCOPE, end);
}

const PUBLIC_VALUES = [
  /^(?:pk_(?:live|test)_|sb_publishable_|phc_|pk\.)/, // Stripe, Supabase, PostHog and Mapbox, for browsers
  /^A(?:ROA|IDA|GPA|IPA|NPA|NVA)[A-Z\d]{16,17}$/, // AWS ids of roles, users and the like
  /\.apps\.googleusercontent\.com$/, // an OAuth client id
  /^(?:AAAA[BC]3NzaC1|AAAAE2VjZHNh|age1|ssh-)/, // SSH and age public keys
  /^(?:MI[IG][\w+/]{1,3}(?:ANBgkqhkiG9w0BAQEFAAO|MA0GCSqGSIb3DQEBAQUAA4)|MFkwEwYHKoZI|MFwwDQYJKoZI|MCowBQYDK2V)/, // DER public keys
  /^MII[\w+/]{3}CCA/, // a DER certificate
  /^(?:Eby8vdM02xNO|C2y6yDjf5\/R\+)/, // the fixed keys of Azure's emulators
  /^sk_test_(?:BQokikJO|4eC39HqL)/, // the test keys in Stripe's own manual
  /^0x[\da-f]{40}$/i, // a blockchain address
];

export function isPublicValue(value: string): boolean {
  return PUBLIC_VALUES.some((pattern) => pattern.test(value));
}
