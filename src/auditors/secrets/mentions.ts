// Finds where a file mentions a name, at a cost that does not grow with the number of names that are sought.

import { memoize } from '../../core/collections.js';
import type { SourceFile } from '../../core/source-file.js';

/** An index costs about as much as searching a file this many times, so it is built only when that has been spent. */
const SEARCHES_BEFORE_INDEX = 16;
/** Its tables alone cost more than any search of a shorter text. */
const MIN_INDEXED = 256 * 1024;
const BUCKETS = 2 ** 18;

const IS_IN_WORD = Uint8Array.from({ length: 128 }, (_, code) => Number(/\w/.test(String.fromCharCode(code))));
const isInWord = (code: number): boolean => code < IS_IN_WORD.length && IS_IN_WORD[code] === 1;

/** Visits each word from the last to the first. */
function visitWords(text: string, visit: (bucket: number, start: number) => void): void {
  for (let at = text.length - 1; at >= 0; at--) {
    const end = at;
    let hash = 0;
    for (; at >= 0 && isInWord(text.charCodeAt(at)); at--) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
    if (at < end) visit((hash ^ (hash >>> 15)) & (BUCKETS - 1), at + 1);
  }
}

/** The words of each bucket, as a chain of offsets in order. Words start two apart at least, so `next` is by half offsets. */
const indexWords = memoize(({ text }: SourceFile) => {
  const [first, sizes] = [new Int32Array(BUCKETS).fill(-1), new Int32Array(BUCKETS)];
  const next = new Int32Array((text.length >> 1) + 1);
  visitWords(text, (bucket, start) => {
    next[start >> 1] = first[bucket] as number;
    first[bucket] = start;
    (sizes[bucket] as number)++;
  });
  return { first, sizes, next };
});

const spentOn = memoize<SourceFile, { characters: number }>(() => ({ characters: 0 }));

/** Offsets at which the name may stand. A name such as `api-key` is sought by its rarest word. */
function* listCandidates(file: SourceFile, name: string): Generator<number> {
  const { text } = file;
  const spent = spentOn(file);
  if (text.length < MIN_INDEXED || spent.characters < SEARCHES_BEFORE_INDEX * text.length) {
    for (let from = 0; ;) {
      const at = text.indexOf(name, from);
      spent.characters += (at < 0 ? text.length : at) - from;
      if (at < 0) return;
      yield at;
      from = at + 1;
    }
  }
  const { first, sizes, next } = indexWords(file);
  let rarest = { size: Infinity, start: -1, offset: 0 };
  visitWords(name, (bucket, offset) => {
    const size = sizes[bucket] as number;
    if (size < rarest.size) rarest = { size, start: first[bucket] as number, offset };
  });
  for (let at = rarest.start; at >= 0; at = next[at >> 1] as number) yield at - rarest.offset;
}

/** A text may be made of words that are nearly the name, or that share its bucket. */
const MAX_CANDIDATES = 50_000;

/** The first offsets at which a name stands whole, up to `limit` of them. */
export function* findMentions(file: SourceFile, name: string, limit: number): Generator<number> {
  const { text } = file;
  let [found, tried] = [0, 0];
  for (const at of listCandidates(file, name)) {
    const isWhole = !isInWord(text.charCodeAt(at - 1)) && !isInWord(text.charCodeAt(at + name.length));
    if (at >= 0 && isWhole && text.startsWith(name, at)) {
      yield at;
      if (++found === limit) return;
    }
    if (++tried === MAX_CANDIDATES) return;
  }
}
