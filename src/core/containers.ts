// Tells, from a file's first bytes, the binary formats that can hold a secret.

export type ArchiveFormat = 'zip' | 'gzip' | 'tar';

/** `key` is only a likeness: the start of a Java key store, or of a DER sequence as a key or a PKCS #12 store has it. */
export type Container = ArchiveFormat | 'key';

/** For an archive, and for all that it unpacks to. */
export const MAX_ARCHIVE_BYTES = 128 * 2 ** 20;

const TAR_MAGIC_AT = 257;

const startsWith = (head: Buffer, text: string, at = 0): boolean =>
  head[at] === text.charCodeAt(0) && head.toString('latin1', at, at + text.length) === text;

/** A key opens with a one-byte version, or else, if it is encrypted, with the id of one of RSA's PKCS schemes. */
const DER_KEY =
  // eslint-disable-next-line no-control-regex -- DER's tags are control codes
  /^0(?:[\0-\x80]|\x81.|\x82..|\x83...)(?:\x02\x01[\0\x01\x03]|0\x81?.\x06.\*\x86H\x86\xf7\r\x01[\x05\f])/s;

export const isArchive = (kind: Container | undefined): kind is ArchiveFormat => kind !== undefined && kind !== 'key';

export function detectContainer(head: Buffer): Container | undefined {
  if (startsWith(head, 'ustar\0', TAR_MAGIC_AT) || startsWith(head, 'ustar  \0', TAR_MAGIC_AT)) return 'tar';
  if (startsWith(head, 'PK\x03\x04')) return 'zip';
  if (startsWith(head, '\x1f\x8b\x08')) return 'gzip';
  if (startsWith(head, '\xfe\xed\xfe\xed') || startsWith(head, '\xce\xce\xce\xce')) return 'key';
  return head[0] === 0x30 && DER_KEY.test(head.toString('latin1', 0, 24)) ? 'key' : undefined;
}
