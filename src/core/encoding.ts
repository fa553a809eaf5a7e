import { detectContainer } from './containers.js';

/** How much of a file decides whether it is text; git looks at the same amount. */
export const SNIFF_BYTES = 8000;

type Utf16 = 'little-endian' | 'big-endian';

const SOURCE_OR_CONFIG =
  /(?:\.(?:[cm]?[jt]sx?|vue|svelte|astro|py|go|rs|rb|erb|java|kts?|cs|php|sh|bash|ps1|ya?ml|jsonc?|toml|ini|properties|xml|md|mdc|lock|env|tf|npmrc)|(?:^|\/)(?:\.env\.[^/]+|Dockerfile|\.cursorrules|\.windsurfrules|\.clinerules))$/i;

export const ARCHIVE_NAME = /\.(?:zip|tar|t?gz)$/i;

/** MPEG transport streams share TypeScript's extension. Their 188-byte packets each start with "G". */
function isTransportStream(path: string, head: Buffer): boolean {
  const packets = Math.floor(Math.min(head.length, SNIFF_BYTES) / 188);
  const isPacket = (_: unknown, index: number) => head[188 * index] === 0x47;
  return /\.m?ts$/i.test(path) && packets > 20 && Array.from({ length: packets }).every(isPacket);
}

export function detectUtf16(bytes: Buffer): Utf16 | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'little-endian';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'big-endian';
  if (bytes.length < 16 || (bytes[0] === 0) === (bytes[1] === 0)) return undefined;
  // With no mark, UTF-16 shows as printable ASCII with a zero beside every character.
  const textAt = bytes[0] === 0 ? 1 : 0;
  for (let pair = 0; pair + 1 < Math.min(bytes.length, 32); pair += 2) {
    const character = bytes[pair + textAt] ?? 0;
    const printable = (character >= 0x20 && character < 0x7f) || [0x09, 0x0a, 0x0d].includes(character);
    if (!printable || bytes[pair + 1 - textAt] !== 0) return undefined;
  }
  return textAt === 0 ? 'little-endian' : 'big-endian';
}

/** Compressed data is a tenth control codes, and other binary data has more of those, or is mostly NULs. */
function isTextBesideNuls(head: Buffer): boolean {
  let [nuls, controls] = [0, 0];
  for (const byte of head) {
    if (byte === 0) nuls++;
    else if ((byte < 0x09 || (byte > 0x0d && byte < 0x20)) && ++controls > head.length / 100) return false;
  }
  return nuls <= head.length * 0.6;
}

/** What a program would run or load is text whatever it starts with. `.env.gz` is named like an env file, and is none. */
function isRunAsText(path: string, head: Buffer): boolean {
  return (SOURCE_OR_CONFIG.test(path) && !ARCHIVE_NAME.test(path)) || head.toString('latin1', 0, 2) === '#!';
}

/** A NUL does not make text binary: one planted byte would hide a file from every rule. */
export function isBinary(path: string, bytes: Buffer): boolean {
  const head = bytes.length > SNIFF_BYTES ? bytes.subarray(0, SNIFF_BYTES) : bytes;
  // An archive of text, or a short key, may pass for text.
  if (detectContainer(head) && !isRunAsText(path, head)) return true;
  if (!head.includes(0) || detectUtf16(head)) return false;
  if (SOURCE_OR_CONFIG.test(path)) return isTransportStream(path, head);
  return head.toString('latin1', 0, 2) !== '#!' && !isTextBesideNuls(head);
}

/** The ASCII of any mixture of UTF-8 and UTF-16, in one piece. */
export function withoutNuls(raw: Buffer): Buffer {
  return Buffer.from(raw.toString('latin1').replace(/\xff\xfe|\xfe\xff|\0/g, ''), 'latin1');
}

/** Older Mac programs end lines with CR alone. */
function withLineFeeds(bytes: Buffer): Buffer {
  if (bytes.includes(0x0a) || !bytes.includes(0x0d)) return bytes;
  return Buffer.from(bytes.toString('latin1').replaceAll('\r', '\n'), 'latin1');
}

/** The same text as UTF-8 with no byte-order mark, and with a line feed at the end of each line. */
export function toUtf8(raw: Buffer): Buffer {
  const utf16 = detectUtf16(raw);
  let bytes = raw;
  if (utf16) {
    const pairs = raw.subarray(0, raw.length & ~1);
    bytes = Buffer.from((utf16 === 'big-endian' ? Buffer.from(pairs).swap16() : pairs).toString('utf16le'));
  }
  return withLineFeeds(bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf ? bytes.subarray(3) : bytes);
}
