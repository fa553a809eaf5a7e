import { detectEncoding } from '../../core/encoding.js';
import type { Edit } from '../../core/rule.js';
import { SourceFile } from '../../core/source-file.js';

function detectCodec(bytes: Buffer): { decode: () => string; encode: (text: string) => Buffer } {
  const encoding = detectEncoding(bytes);
  if (encoding === 'utf-8') return { decode: () => bytes.toString(), encode: (text) => Buffer.from(text) };
  const ordered = (pairs: Buffer) => (encoding === 'big-endian' && pairs.length % 2 === 0 ? pairs.swap16() : pairs);
  return {
    decode: () => ordered(Buffer.from(bytes)).toString('utf16le'),
    encode: (text) => ordered(Buffer.from(text, 'utf16le')),
  };
}

/**
 * A file's bytes after edits whose offsets are in its `SourceFile.text`. The encoding, the byte-order mark and every
 * byte outside the edits stay as they were. Undefined if the bytes are not valid text, and could not be written back.
 */
export function applyEdits(path: string, bytes: Buffer, edits: readonly Edit[]): Buffer | undefined {
  const { decode, encode } = detectCodec(bytes);
  const saved = decode();
  if (!encode(saved).equals(bytes)) return undefined;
  const { text } = new SourceFile(path, bytes);
  const lineEnd = /\r\n?|\n/.exec(saved)?.[0] ?? '\n';

  let [inText, inSaved] = [0, saved.startsWith('\ufeff') ? 1 : 0];
  const advanceTo = (offset: number) => {
    if (saved.length === text.length) return offset;
    for (; inText < offset; inText++) inSaved += text[inText] === '\n' && saved.startsWith('\r\n', inSaved) ? 2 : 1;
    return inSaved;
  };
  let [result, copied] = ['', 0];
  for (const { at, text: replacement } of edits.toSorted((a, b) => a.at.start - b.at.start || a.at.end - b.at.end)) {
    result += saved.slice(copied, advanceTo(at.start)) + replacement.replaceAll('\n', lineEnd);
    copied = advanceTo(at.end);
  }
  return encode(result + saved.slice(copied));
}
