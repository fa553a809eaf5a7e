const BASE62 = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';
const RANDOM_LENGTH = 30;
const CHECKSUM_LENGTH = 6;

/** `node:zlib` has one too, but every scan would pay to load that module, and few find a token to check. */
function crc32(text: string): number {
  let crc = ~0;
  for (let at = 0; at < text.length; at++) {
    crc ^= text.charCodeAt(at);
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return ~crc >>> 0;
}

/**
 * GitHub's scheme, which npm shares: 30 random characters, then their CRC32 in base 62. Undefined for a longer body,
 * which is a newer format.
 */
export function checksumHolds(body: string): boolean | undefined {
  if (body.length !== RANDOM_LENGTH + CHECKSUM_LENGTH) return undefined;
  const stated = Array.from(body.slice(RANDOM_LENGTH)).reduce((sum, digit) => sum * 62 + BASE62.indexOf(digit), 0);
  return stated === crc32(body.slice(0, RANDOM_LENGTH));
}
