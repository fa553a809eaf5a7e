import type { SourceFile } from '../../core/source-file.js';
import type { Outline } from './plain-node.js';

const SPACE_OR_SEPARATOR = /[\s,:]*/y;
const SCALAR = /"[^"\\]*(?:\\.[^"\\]*)*"|[^\s,\]}]+/y;
const UP_TO_BRACKET = /[^"{}[\]]*(?:"[^"\\]*(?:\\.[^"\\]*)*"[^"{}[\]]*){0,1000}/y;

function skip(pattern: RegExp, text: string, at: number): number {
  pattern.lastIndex = at;
  return pattern.test(text) ? pattern.lastIndex : text.length;
}

function endOfValue(text: string, start: number): number {
  if (text[start] !== '{' && text[start] !== '[') return skip(SCALAR, text, start);
  let depth = 0;
  for (let at = start; at < text.length; at = skip(UP_TO_BRACKET, text, at)) {
    if (text[at] === '"') continue;
    depth += text[at] === '{' || text[at] === '[' ? 1 : -1;
    at++;
    if (depth === 0) return at;
  }
  return text.length;
}

type Offsets = readonly [keyStart: number, keyEnd: number, start: number, end: number];

function childrenAt(text: string, open: number): Map<string, Offsets> {
  const children = new Map<string, Offsets>();
  const isList = text[open] === '[';
  if (!isList && text[open] !== '{') return children;
  let at = skip(SPACE_OR_SEPARATOR, text, open + 1);
  while (at < text.length && text[at] !== '}' && text[at] !== ']') {
    const keyEnd = endOfValue(text, at);
    const start = isList ? at : skip(SPACE_OR_SEPARATOR, text, keyEnd);
    const end = isList ? keyEnd : endOfValue(text, start);
    children.set(isList ? String(children.size) : (JSON.parse(text.slice(at, keyEnd)) as string), [
      at,
      keyEnd,
      start,
      end,
    ]);
    at = skip(SPACE_OR_SEPARATOR, text, end);
  }
  return children;
}

/**
 * The places in JSON that is known to be valid. Only the levels on the way to a value are indexed, where a full syntax
 * tree of a large lockfile takes longer than the rest of its audit. `text` is the file's, with comments blanked.
 */
export function jsonOutline(file: SourceFile, text: string): Outline {
  function outlineAt([keyStart, keyEnd, start, end]: Offsets): Outline {
    let children: Map<string, Offsets> | undefined;
    return {
      key: file.span(keyStart, keyEnd),
      value: file.span(start, end),
      child(name) {
        const child = (children ??= childrenAt(text, start)).get(name);
        return child && outlineAt(child);
      },
    };
  }
  const start = skip(SPACE_OR_SEPARATOR, text, 0);
  return outlineAt([start, start, start, text.trimEnd().length]);
}
