import { isUtf8 } from 'node:buffer';

/**
 * A file name need not be UTF-8. In such a name each high byte is held as a lone surrogate, U+DC80 to U+DCFF, so that
 * the file can still be opened.
 */
const ESCAPE_BASE = 0xdc00;
const ESCAPED_BYTE = /[\udc80-\udcff]/u;

export function nameOfBytes(bytes: Buffer): string {
  if (isUtf8(bytes)) return bytes.toString();
  return Array.from(bytes, (byte) => String.fromCharCode(byte < 0x80 ? byte : ESCAPE_BASE + byte)).join('');
}

export function bytesOfName(name: string): string | Buffer {
  if (!ESCAPED_BYTE.test(name)) return name;
  return Buffer.concat(
    Array.from(name, (character) =>
      ESCAPED_BYTE.test(character) ? Buffer.of(character.charCodeAt(0) - ESCAPE_BASE) : Buffer.from(character),
    ),
  );
}
