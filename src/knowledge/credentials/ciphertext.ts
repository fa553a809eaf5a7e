import type { Extent, Subject } from './subject.js';

/** Shorter than any tool's output, which holds a nonce and a tag besides the value. */
const MIN_SEALED = 100;
const SEALED_REACH = 16 * 1024;

const STRUCTURES = [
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
  return STRUCTURES.some((structure) => structure.test(value));
}

/** Whether the value lies under a SealedSecret's `encryptedData`. */
export function isSealed(subject: Subject, { start, end }: Extent): boolean {
  if (end - start < MIN_SEALED) return false;
  const before = subject.before(start, SEALED_REACH);
  const section = before.lastIndexOf('encryptedData');
  return section >= 0 && !/\n---|\btemplate:/.test(before.slice(section));
}
