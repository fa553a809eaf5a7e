// Reads the nesting round an offset from brackets and indentation alone. A parser would not do: settings also come as
// templates, as objects in code and inside other files. Every read is bounded.

import { type ByteRange, type Subject, WORK } from './model.js';

/** A mapping or a list. */
export interface Block {
  /** The key or section that it stands under, or nothing at the top and in a list. */
  readonly name: string;
  /** Its opening bracket, or its first entry. */
  readonly start: number;
}

/** The range is its value's, with all that is nested in it. A list's item has no name. */
export interface Entry extends ByteRange {
  readonly name: string;
}

const REACH = 2048;
const PART = /"(?:[^"\\\n]|\\.){0,8192}"|'(?:[^'\\\n]|\\.){0,8192}'|`[^`]{0,8192}`|[()[\]{},\n]/g;

/** The parts between the bracket at `open` and its partner, which commas divide, and line ends if `byLine`. */
export function splitBrackets(subject: Subject, open: number, reach: number, byLine = false): ByteRange[] {
  const text = subject.after(open, reach);
  const parts: ByteRange[] = [];
  let depth = 0;
  let from = 1;
  for (const { 0: mark, index } of text.matchAll(PART)) {
    subject.spend(WORK.keyword);
    if ('([{'.includes(mark)) depth++;
    else if (')]}'.includes(mark)) depth--;
    if (depth > 1 || (depth === 1 && mark !== ',' && !(byLine && mark === '\n'))) continue;
    const part = text.slice(from, index);
    const start = open + index - part.trimStart().length;
    if (start < open + index) parts.push({ start, end: start + part.trim().length });
    from = index + 1;
    if (depth <= 0) break;
  }
  return parts;
}

/** The item marks of YAML count as indentation. */
const INDENT = /^(?:[ \t]|- ){0,200}/;
const NAME_BEFORE = /([\w.-]{1,80})["']?(?: {0,24}[:=])?\s{0,80}$/;
const SECTION = /^\[{1,2}([\w.-]{1,80})\]/;
const SKIPPED_LINE = /^\s{0,200}(?:$|#|\{\{)/;

const measureIndent = (line: string): number => INDENT.exec(line)?.[0].length ?? 0;
const readName = (text: string): string => NAME_BEFORE.exec(text.slice(-200))?.[1] ?? '';

function findOpenBrace(text: string): number {
  for (let at = text.length - 1, depth = 0; at >= 0; at--) {
    if (text[at] === '}') depth++;
    else if (text[at] === '{' && depth-- === 0) return at;
  }
  return -1;
}

/** The block of which the key at `at` is an entry. */
export function findBlock(subject: Subject, at: number, reach = REACH): Block {
  const text = subject.before(at, reach);
  const offset = at - text.length;
  const atBrace = (brace: number): Block => ({ name: readName(text.slice(0, brace)), start: offset + brace });
  let lineStart = text.lastIndexOf('\n') + 1;
  const brace = findOpenBrace(text.slice(lineStart));
  if (brace >= 0) return atBrace(lineStart + brace);

  let line = text.slice(lineStart);
  const indent = measureIndent(line);
  let start = offset + lineStart + indent;
  // An item's first key is on the line of its mark.
  while (lineStart > 0 && !(measureIndent(line) === indent && line.slice(0, indent).includes('-'))) {
    const lineEnd = lineStart - 1;
    lineStart = lineEnd === 0 ? 0 : text.lastIndexOf('\n', lineEnd - 1) + 1;
    line = text.slice(lineStart, lineEnd).trimEnd();
    const section = SECTION.exec(line)?.[1];
    if (section !== undefined || line.startsWith('---')) return { name: section ?? '', start };
    if (SKIPPED_LINE.test(line)) line = '';
    else if (measureIndent(line) === indent) start = offset + lineStart + indent;
    else if (measureIndent(line) < indent) {
      const opening = findOpenBrace(line);
      return opening >= 0 ? atBrace(lineStart + opening) : { name: readName(line), start };
    }
  }
  return { name: '', start };
}

const KEY = /^["']?([\w./-]{1,253})["']?[ \t]{0,48}(?:=>|=|:(?=[\s"'[{]|$))\s{0,200}/;

function toEntry(subject: Subject, { start, end }: ByteRange): Entry {
  const [lead = '', name = ''] = KEY.exec(subject.text.slice(start, Math.min(end, start + 512))) ?? [];
  return { name, start: start + lead.length, end };
}

function splitIndented(subject: Subject, start: number, reach: number): ByteRange[] {
  const column = subject.lineBefore(start, 200).length;
  const isList = subject.has('- ', start);
  const parts: { start: number; end: number }[] = [];
  let at = start - column;
  subject.spend(reach * WORK.character);
  for (const line of subject.after(at, reach).split('\n')) {
    const indent = at < start ? column : line.length - line.trimStart().length;
    const end = at + line.trimEnd().length;
    const last = parts.at(-1);
    if (!SKIPPED_LINE.test(line)) {
      const isItem = line.startsWith('- ', indent);
      if (indent < column || line.startsWith('---') || (indent === column && isList && !isItem)) break;
      if (last && (indent > column || isItem !== isList)) last.end = end;
      else parts.push({ start: at + indent + (isItem ? 2 : 0), end });
    }
    at += line.length + 1;
  }
  return parts;
}

/** The entries of the block that starts at an offset, but not those nested in them. */
export function listEntries(subject: Subject, start: number, reach = REACH): Entry[] {
  const isBracketed = subject.has('{', start) || subject.has('[', start);
  const parts = isBracketed ? splitBrackets(subject, start, reach, true) : splitIndented(subject, start, reach);
  return parts.map((part) => toEntry(subject, part));
}

const SCALAR =
  /^(?:[>|]-?\s{1,200})?(?:"([^"\s]{1,4096})"|'([^'\s]{1,4096})'|([^\s"'{[]\S{0,4095}))(?:[ \t]{1,80}(?:#|\/\/)[^\n]{0,400})?$/d;

/** The text of an entry whose value is one word, less its quotes. */
export function readScalar(subject: Subject, { start, end }: ByteRange): (ByteRange & { isBare: boolean }) | undefined {
  const groups = SCALAR.exec(subject.text.slice(start, end))?.indices;
  const [from, to] = groups?.[1] ?? groups?.[2] ?? groups?.[3] ?? [];
  return from === undefined || to === undefined
    ? undefined
    : { start: start + from, end: start + to, isBare: groups?.[3] !== undefined };
}
