// Recognises the binary files that are a credential: DER private keys, PKCS #12 stores and Java key stores. It reads
// their structure only, and tries no passphrase.

import type { ByteRange, Credential } from './model.js';

export interface KeyFile {
  readonly credential: Omit<Credential, keyof ByteRange>;
  /** The certificates of its keys, in DER, where they are stored in the clear. */
  readonly certificates: readonly Buffer[];
  /** The name of each of its keys, or none if some key has no name. */
  readonly aliases: readonly string[];
}

const PROTECTED = 'it is protected by a passphrase';
/** Android's tools give this alias, and a password that everyone knows, to the key that signs debug builds. */
const DEBUG_ALIAS = 'androiddebugkey';

function toKeyFile(what: string, material: Buffer, weakness?: string): KeyFile {
  // Base64 makes the value of a DER key that of its PEM form, so that the two are one finding.
  return {
    credential: { kind: 'private-key', what, value: material.toString('base64'), weakness },
    certificates: [],
    aliases: [],
  };
}

const TAG = { integer: 0x02, octets: 0x04, sequence: 0x30 };
const MAX_FIELDS = 10;

interface Field {
  readonly tag: number;
  readonly body: Buffer;
  readonly end: number;
}

function readField(bytes: Buffer, at: number): Field | undefined {
  const [tag, first] = [bytes[at], bytes[at + 1]];
  if (tag === undefined || first === undefined || first === 0x80 || first > 0x83) return undefined;
  const start = at + 2 + Math.max(0, first - 0x80);
  if (start > bytes.length) return undefined;
  const end = start + (first < 0x80 ? first : bytes.readUIntBE(at + 2, first - 0x80));
  return end > bytes.length ? undefined : { tag, body: bytes.subarray(start, end), end };
}

function listFields(body: Buffer): Field[] {
  const fields: Field[] = [];
  for (let field = readField(body, 0); field && fields.length < MAX_FIELDS; field = readField(body, field.end)) {
    fields.push(field);
  }
  return fields;
}

/** The tags of each format's fields, in hex. A public key and a certificate have other ones. */
const DER_KEYS: readonly (readonly [what: string, tags: RegExp])[] = [
  ['RSA private key in DER', /^(?:02){9}(?:30)?$/], // RFC 8017, A.1.2
  ['DSA private key in DER', /^(?:02){6}$/], // OpenSSL's own form
  ['private key in DER', /^023004(?:a0)?(?:81|a1)?$/], // RFC 5958
  ['EC private key in DER', /^0204a0(?:a1)?$/], // RFC 5915
];
/** An Ed25519 key, the shortest, has 48 bytes. */
const MIN_DER_KEY = 46;

const pkcs = (arcs: string): Buffer => Buffer.from(`2a864886f70d01${arcs}`, 'hex');
const PASSWORD_SCHEMES = [pkcs('05'), pkcs('0c01')];

function readDerKey(bytes: Buffer): KeyFile | undefined {
  const whole = readField(bytes, 0);
  if (whole?.tag !== TAG.sequence || whole.end < MIN_DER_KEY) return undefined;
  const fields = listFields(whole.body);
  const [first, second] = fields;
  if (!first || !second || fields.at(-1)?.end !== whole.body.length) return undefined;
  const key = bytes.subarray(0, whole.end);
  if (first.tag === TAG.sequence && second.tag === TAG.octets && fields.length === 2) {
    const scheme = readField(first.body, 0)?.body;
    const isKey = PASSWORD_SCHEMES.some((id) => scheme?.indexOf(id) === 0);
    return isKey ? toKeyFile('private key in DER', key, 'it is encrypted with a passphrase') : undefined;
  }
  if (first.tag !== TAG.integer || first.body.length !== 1 || first.body.readUInt8() > 1) return undefined;
  const tags = Buffer.from(fields.map(({ tag }) => tag)).toString('hex');
  const what = DER_KEYS.find(([, pattern]) => pattern.test(tags))?.[0];
  return what === undefined ? undefined : toKeyFile(what, key);
}

/** Version 3, then content of the type "data" (RFC 7292, 4). Some writers use BER, and state no lengths. */
const PKCS12_START =
  /^30(?:[0-7].|80|81..|82.{4}|83.{6})02010330(?:[0-7].|80|81..|82.{4}|83.{6})06092a864886f70d010701/;
const bag = (type: string): Buffer => Buffer.concat([Buffer.from([0x06, 11]), pkcs(`0c0a01${type}`)]);
const BAGS = { plainKey: bag('01'), shroudedKey: bag('02'), secret: bag('05') };

/** A store with more keys is still reported, but its names do not excuse it. */
const MAX_BAGS = 1000;

function listOffsets(bytes: Buffer, part: Buffer): number[] {
  const offsets = [];
  for (let at = bytes.indexOf(part); at >= 0 && offsets.length < MAX_BAGS; at = bytes.indexOf(part, at + 1))
    offsets.push(at);
  return offsets;
}

/** The attribute "friendlyName", up to its text, which is UTF-16. */
const FRIENDLY_NAME = pkcs('091431');

function listFriendlyNames(bytes: Buffer): string[] {
  return listOffsets(bytes, FRIENDLY_NAME).map((at) => {
    const text = readField(bytes, at + FRIENDLY_NAME.length + 1)?.body;
    return text?.toString('latin1', 0, 126).replaceAll('\0', '') ?? '';
  });
}

/** A store encrypts its keys one by one, and leaves the type and the name of each bag readable. */
function readPkcs12(bytes: Buffer): KeyFile | undefined {
  const what = 'PKCS #12 store with a key';
  if (bytes.includes(BAGS.plainKey)) return toKeyFile(what, bytes);
  const keys = listOffsets(bytes, BAGS.shroudedKey).length + listOffsets(bytes, BAGS.secret).length;
  const names = listFriendlyNames(bytes);
  if (keys <= Number(names.includes(DEBUG_ALIAS))) return undefined;
  return {
    ...toKeyFile(what, bytes, PROTECTED),
    aliases: names.length >= keys && names.length < MAX_BAGS ? names : [],
  };
}

const JAVA_MAGIC = /^(?:feedfeed|cececece)0000000[12]/;
const JAVA_ENTRY = { privateKey: 1, certificate: 2, secretKey: 3 };
const TIMESTAMP_BYTES = 8;

/** The keys of a JKS or JCEKS store, in the layout that OpenJDK's `JavaKeyStore` and `JceKeyStore` write. */
function* listJavaKeys(bytes: Buffer): Generator<{ alias: string; key: Buffer; certificate?: Buffer | undefined }> {
  let at = 4;
  const take = (length: number) => bytes.subarray(at, (at += length));
  const number = (width: number) => (at + width > bytes.length ? 0 : take(width).readUIntBE(0, width));
  const version = number(4);
  const takeCertificate = () => {
    if (version === 2) take(number(2));
    return take(number(4));
  };
  for (let left = number(4); left > 0 && at < bytes.length; left--) {
    const type = number(4);
    const alias = take(number(2)).toString();
    take(TIMESTAMP_BYTES);
    if (type === JAVA_ENTRY.certificate) takeCertificate();
    else if (type === JAVA_ENTRY.privateKey) {
      const key = take(number(4));
      const chain = number(4);
      yield { alias, key, certificate: chain > 0 ? takeCertificate() : undefined };
      for (let index = 1; index < chain && at + 6 <= bytes.length; index++) takeCertificate();
    } else {
      // A secret key is a serialised object with no stated length, so no entry after it can be found.
      if (type === JAVA_ENTRY.secretKey) yield { alias, key: bytes.subarray(at) };
      return;
    }
  }
}

function readJavaStore(bytes: Buffer): KeyFile | undefined {
  const keys = [...listJavaKeys(bytes)].filter(({ alias, key }) => key.length > 0 && alias !== DEBUG_ALIAS);
  if (keys.length === 0) return undefined;
  const certificates = keys.flatMap(({ certificate }) => certificate ?? []);
  // The keys alone are the value, so that trusting one more certificate makes no new finding.
  const material = Buffer.concat(keys.map(({ key }) => key));
  return {
    ...toKeyFile('Java key store with a key', material, PROTECTED),
    certificates: certificates.length === keys.length ? certificates : [],
    aliases: keys.map(({ alias }) => alias),
  };
}

/** Undefined for a public key, a certificate, a trust store, Android's debug key store, and anything else. */
export function readKeyFile(bytes: Buffer): KeyFile | undefined {
  const head = bytes.toString('hex', 0, 32);
  if (JAVA_MAGIC.test(head)) return readJavaStore(bytes);
  return PKCS12_START.test(head) ? readPkcs12(bytes) : readDerKey(bytes);
}
