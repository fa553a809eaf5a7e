// Reads JSON that is too long for one string. It only finds where the items of one list start and end, and leaves the
// rest to `JSON.parse`: a streaming parser written in JavaScript takes five times as long.

import { LimitError } from '../core/errors.js';
import { mebibytes, plural } from '../core/wording.js';

/** Half of the longest string that V8 can hold. */
const MAX_PIECE = 256 * 1024 * 1024;
/** Whatever writes the value out again recurses on it. */
const MAX_DEPTH = 64;
const ITEM_DEPTH = 3;
const MAX_ITEMS = 500_000;
/** How far before its list a key is sought. */
const KEY_REACH = 100;

const [QUOTE, BACKSLASH, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = Buffer.from('"\\[]{}');

/**
 * Parses a document, and hands each object in its top-level list `key` to `visit`. In the result, each of those is
 * replaced by `null`. Throws `SyntaxError` or `LimitError`.
 */
export function parseJsonStream(chunks: Iterable<string>, key: string, visit: (item: unknown) => void): unknown {
  const opensList = new RegExp(`"${key}"\\s*:\\s*$`);
  let [outline, item, tail, items] = ['', '', '', 0];
  let [depth, inString, isEscaped, inList] = [0, false, false, false];
  const textBefore = (chunk: string, at: number) =>
    at < KEY_REACH ? (tail + chunk.slice(0, at)).slice(-KEY_REACH) : chunk.slice(at - KEY_REACH, at);
  for (const chunk of chunks) {
    let start = 0;
    for (let at = 0; at < chunk.length; at++) {
      const code = chunk.charCodeAt(at);
      if (inString) {
        inString = isEscaped || code !== QUOTE;
        isEscaped = !isEscaped && code === BACKSLASH;
      } else if (code === QUOTE) inString = true;
      else if (code === OPEN_LIST || code === OPEN_OBJECT) {
        if (++depth > MAX_DEPTH) throw new LimitError(`it is nested past the limit of ${MAX_DEPTH} levels`);
        if (depth === ITEM_DEPTH - 1) inList = code === OPEN_LIST && opensList.test(textBefore(chunk, at));
        if (depth !== ITEM_DEPTH || !inList) continue;
        outline += `${chunk.slice(start, at)}null`;
        start = at;
      } else if ((code === CLOSE_LIST || code === CLOSE_OBJECT) && depth-- === ITEM_DEPTH && inList) {
        if (++items > MAX_ITEMS) throw new LimitError(`it has more than the limit of ${plural(MAX_ITEMS, key, key)}`);
        visit(JSON.parse(item + chunk.slice(start, at + 1)));
        [item, start] = ['', at + 1];
      }
    }
    tail = textBefore(chunk, chunk.length);
    if (inList && depth >= ITEM_DEPTH) item += chunk.slice(start);
    else outline += chunk.slice(start);
    if (Math.max(item.length, outline.length) > MAX_PIECE) {
      throw new LimitError(`one part of it is over the limit of ${mebibytes(MAX_PIECE)}`);
    }
  }
  return JSON.parse(outline);
}
