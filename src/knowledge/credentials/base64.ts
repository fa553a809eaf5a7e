const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';

/** By byte, one more than its value as a base64 digit, or zero. */
export const BASE64_DIGITS = new Uint8Array(256);
for (let digit = 0; digit < ALPHABET.length; digit++) BASE64_DIGITS[ALPHABET.charCodeAt(digit)] = digit + 1;

/** Room for a byte-order mark or an accented letter. */
const MAX_OTHER_BYTES = 3;

function isPrintable(byte: number): boolean {
  return (byte >= 0x20 && byte < 0x7f) || byte === 0x0a || byte === 0x0d || byte === 0x09;
}

/** Whether the 16 digits at an offset decode to text that is mostly ASCII. It allocates nothing. */
export function opensAsText(bytes: Uint8Array, start: number): boolean {
  let others = 0;
  for (let at = start; at < start + 16 && others <= MAX_OTHER_BYTES; at += 4) {
    let bits = 0;
    for (let digit = 0; digit < 4; digit++) bits = (bits << 6) | ((BASE64_DIGITS[bytes[at + digit] ?? 0] ?? 0) - 1);
    for (let shift = 0; shift <= 16; shift += 8) if (!isPrintable((bits >> shift) & 0xff)) others++;
  }
  return others <= MAX_OTHER_BYTES;
}

/** The ASCII text that a value encodes, less a final line end, if it encodes any. */
export function decodeBase64Text(value: string): string | undefined {
  if (value.length % 4 === 1 || !/^[a-z\d+/]{8,}={0,2}$/i.test(value)) return undefined;
  const bytes = Buffer.from(value, 'base64');
  return bytes.every(isPrintable) ? bytes.toString('latin1').trimEnd() : undefined;
}
