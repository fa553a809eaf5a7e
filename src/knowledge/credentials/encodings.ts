// Finds and decodes base64, percent-encoding and JSON escapes, and maps decoded offsets back to the file.

import type { ByteRange, Subject } from './model.js';

/** Text that was decoded from part of a subject. */
export interface Decoding {
  readonly encoding: string;
  readonly bytes: Buffer;
  /** Where a range of the decoded bytes is in the subject. */
  origin(decoded: ByteRange): ByteRange;
}

const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';

/** By byte, one more than its value as a base64 digit, or zero. */
const BASE64_DIGITS = new Uint8Array(256);
for (let digit = 0; digit < ALPHABET.length; digit++) BASE64_DIGITS[ALPHABET.charCodeAt(digit)] = digit + 1;

/** Room for a byte-order mark or an accented letter. */
const MAX_OTHER_BYTES = 3;

function isPrintable(byte: number): boolean {
  return (byte >= 0x20 && byte < 0x7f) || byte === 0x0a || byte === 0x0d || byte === 0x09;
}

/** Whether the 16 digits at an offset decode to text that is mostly ASCII. It allocates nothing. */
function startsAsText(bytes: Uint8Array, start: number): boolean {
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
  if (value.length % 4 === 1 || !/^[a-z\d+/]{6,}={0,2}$/i.test(value)) return undefined;
  const bytes = Buffer.from(value, 'base64');
  return bytes.every(isPrintable) ? bytes.toString('latin1').trimEnd() : undefined;
}

/** The shortest token, of 20 characters, takes this many digits. */
const MIN_BASE64 = 27;
const MIN_WRAP_WIDTH = 60;
const MAX_WRAP_WIDTH = 80;
const WRAP = /(?:\r?\n|(?:\\r)?\\n)[ \t]{0,40}/y;

function endOfDigits(bytes: Buffer, from: number): number {
  let end = from;
  while (end < bytes.length && BASE64_DIGITS[bytes[end] as number] !== 0) end++;
  return end;
}

/** Where the next long run of digits starts, or -1. Probing backwards leaves most bytes unread. */
function nextLongRun(bytes: Buffer, digits: Uint8Array, from: number): number {
  const last = bytes.length - MIN_BASE64;
  for (let start = from; start <= last;) {
    let probe = start + MIN_BASE64 - 1;
    while (probe >= start && digits[bytes[probe] as number] !== 0) probe--;
    if (probe < start) return start;
    start = probe + 1;
  }
  return -1;
}

/** Where the next such run starts that decodes to text, or -1. */
function nextRun(bytes: Buffer, from: number): number {
  for (let start = from; (start = nextLongRun(bytes, BASE64_DIGITS, start)) >= 0;) {
    // The letter of an escape such as `\n` is a digit too.
    if (start > 0 && bytes[start - 1] === 0x5c) start++;
    if (startsAsText(bytes, start)) return start;
    start = endOfDigits(bytes, start + MIN_BASE64 - 1);
  }
  return -1;
}

/** A run with the lines that continue it, when it is wrapped as `base64` and mail do. */
function findWrappedLines(subject: Subject, first: ByteRange): ByteRange[] {
  const width = first.end - first.start;
  const lines = [first];
  if (width < MIN_WRAP_WIDTH || width > MAX_WRAP_WIDTH || width % 4 !== 0) return lines;
  for (let last = first; last.end - last.start === width;) {
    const wrap = subject.match(WRAP, last.end)?.[0];
    if (!wrap) break;
    const start = last.end + wrap.length;
    last = { start, end: endOfDigits(subject.bytes, start) };
    // A word followed by a colon or a space, such as the next YAML key, is not part of the run.
    if (last.end === start || last.end - start > width || subject.matches(/[:_. -]/y, last.end)) break;
    lines.push(last);
  }
  return lines;
}

function decodeLines(subject: Subject, lines: readonly ByteRange[], width: number): Decoding {
  const toEncodedOffset = (digit: number) => (lines[Math.floor(digit / width)]?.start ?? 0) + (digit % width);
  return {
    encoding: 'base64',
    bytes: Buffer.from(lines.map(({ start, end }) => subject.text.slice(start, end)).join(''), 'base64'),
    origin: ({ start, end }) => ({
      start: toEncodedOffset(Math.floor((start * 4) / 3)),
      end: toEncodedOffset(Math.ceil((end * 4) / 3) - 1) + 1,
    }),
  };
}

/** The next base64 of text from an offset, and where it ends. */
export function nextBase64Text(subject: Subject, from: number): (Decoding & { end: number }) | undefined {
  const start = nextRun(subject.bytes, from);
  return start < 0 ? undefined : decodeBase64At(subject, start);
}

/** The base64 that starts at an offset, with the lines that continue it. */
export function decodeBase64At(subject: Subject, start: number): Decoding & { end: number } {
  const end = endOfDigits(subject.bytes, start);
  const lines = findWrappedLines(subject, { start, end });
  return { ...decodeLines(subject, lines, end - start), end: lines.at(-1)?.end ?? end };
}

/** The escapes that can split a credential or part it from its name. */
export const ESCAPE_KEYWORDS = ['%3A', '%3D', '%2F', '%2B', '%20', '%25', '%5F', '\\/', '\\u00'];

const ESCAPE = /%([\da-f]{2})|\\u00([\da-f]{2})|\\\//gi;
const WORD_START = /(?<=([^\s"'`<>]{0,512}))/y;
const WORD_END = /[^\s"'`<>]*/y;
const MIN_ESCAPED = 24;

/** For each decoded offset, the encoded one. */
function encodedOffsets(encoded: string, decodedLength: number): Uint32Array {
  const offsets = new Uint32Array(decodedLength + 1);
  let decoded = 0;
  let at = 0;
  for (const escape of encoded.matchAll(ESCAPE)) {
    while (at <= escape.index) offsets[decoded++] = at++;
    at += escape[0].length - 1;
  }
  while (decoded <= decodedLength) offsets[decoded++] = at++;
  return offsets;
}

/** The unbroken text around an escape. */
export function findEscapedWord(subject: Subject, at: number): ByteRange {
  const head = subject.match(WORD_START, at)?.[1] ?? '';
  return { start: at - head.length, end: at + (subject.match(WORD_END, at)?.[0].length ?? 0) };
}

export function unescapeWord(subject: Subject, word: ByteRange): Decoding | undefined {
  if (word.end - word.start < MIN_ESCAPED) return undefined;
  const encoded = subject.text.slice(word.start, word.end);
  const decoded = encoded.replace(ESCAPE, (_, percent?: string, unicode?: string) =>
    String.fromCharCode(parseInt(percent ?? unicode ?? '2f', 16)),
  );
  if (decoded.length === encoded.length) return undefined;
  let offsets: Uint32Array | undefined;
  const toEncodedOffset = (at: number) => word.start + ((offsets ??= encodedOffsets(encoded, decoded.length))[at] ?? 0);
  return {
    encoding: encoded.includes('%') ? 'percent-encoding' : 'JSON escapes',
    bytes: Buffer.from(decoded, 'latin1'),
    origin: ({ start, end }) => ({ start: toEncodedOffset(start), end: toEncodedOffset(end) }),
  };
}
