import type { ScalarStyle } from './tree.js';

/** The scalars that the quick reader takes. Each function gives undefined for what it leaves to the library. */
export interface ScannedScalar {
  readonly style: ScalarStyle;
  readonly text: string;
  readonly end: number;
}

const SINGLE_QUOTED = /'((?:[^'\n]|'')*)'/y;
/** With only the escapes that JSON has too. */
const DOUBLE_QUOTED = /"(?:[^"\\\n]|\\["\\/bfnrt])*"/y;
const PLAIN_START = /[^\s!"#%&'*,>?@[\]`{|}:-]|[-?:][^\s,[\]{}]/y;
const PLAIN_LINE = /(?:[^\n :]|:(?![ \n]|$)| +(?![ \n#]|:[ \n]|:$|$))*/y;
const PLAIN_IN_FLOW = /(?:[^\n :,[\]{}]|:(?![\s,[\]{}])| +(?![\s#:,[\]{}]))*/y;
const BLOCK_HEADER = /([|>])(-?)(?: +(?:#.*)?)?\n/y;

function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

function endOf(pattern: RegExp, text: string, at: number): number {
  pattern.lastIndex = at;
  return pattern.test(text) ? pattern.lastIndex : at;
}

export function skipSpaces(text: string, from: number): number {
  let at = from;
  while (text.charCodeAt(at) === 0x20) at++;
  return at;
}

/** A quoted scalar, or as much of a plain one as stands on this line. */
export function scanInline(text: string, at: number, inFlow: boolean): ScannedScalar | undefined {
  if (text[at] === "'") {
    const match = matchAt(SINGLE_QUOTED, text, at);
    return match
      ? { style: 'single', text: (match[1] ?? '').replaceAll("''", "'"), end: at + match[0].length }
      : undefined;
  }
  if (text[at] === '"') {
    const [quoted] = matchAt(DOUBLE_QUOTED, text, at) ?? [];
    return quoted ? { style: 'double', text: JSON.parse(quoted) as string, end: at + quoted.length } : undefined;
  }
  if (endOf(PLAIN_START, text, at) === at) return undefined;
  const end = endOf(inFlow ? PLAIN_IN_FLOW : PLAIN_LINE, text, at);
  return { style: 'plain', text: text.slice(at, end), end };
}

/** Adds the lines that continue a plain scalar: those that follow it at once, indented past `parentIndent`. */
export function continuePlain(text: string, first: ScannedScalar, parentIndent: number): ScannedScalar {
  let { text: value, end } = first;
  for (let lineEnd = skipSpaces(text, end); text[lineEnd] === '\n'; lineEnd = skipSpaces(text, end)) {
    const start = skipSpaces(text, lineEnd + 1);
    const stop = start - lineEnd - 1 > parentIndent && text[start] !== '#' ? endOf(PLAIN_LINE, text, start) : start;
    if (stop === start) break;
    value += ` ${text.slice(start, stop)}`;
    end = stop;
  }
  return { style: 'plain', text: value, end };
}

/** Lines are joined by a space, unless one of the two is indented further or empty lines stand between them. */
function fold(lines: readonly string[]): string {
  let folded = '';
  let previous = '';
  let gap = '';
  for (const line of lines) {
    if (line === '') gap += '\n';
    else {
      const keepsBreak = previous.startsWith(' ') || line.startsWith(' ');
      folded += (previous === '' ? '' : keepsBreak ? `${gap}\n` : gap || ' ') + line;
      previous = line;
      gap = '';
    }
  }
  return folded;
}

export function scanBlock(text: string, at: number, parentIndent: number): ScannedScalar | undefined {
  const [header, marker, strips] = matchAt(BLOCK_HEADER, text, at) ?? [];
  if (!header) return undefined;
  let start = at + header.length;
  const indent = skipSpaces(text, start) - start;
  if (indent <= parentIndent || !text.charAt(start + indent).trim()) return undefined;
  const lines: string[] = [];
  let filled = 0;
  let end = start;
  while (start < text.length) {
    const content = skipSpaces(text, start);
    const found = text.indexOf('\n', content);
    const lineEnd = found < 0 ? text.length : found;
    if (content < lineEnd && content - start < indent) break;
    lines.push(text.slice(Math.min(start + indent, lineEnd), lineEnd));
    if (content < lineEnd) [filled, end] = [lines.length, lineEnd];
    start = lineEnd + 1;
  }
  // Whether blanks at the very end belong to the text is a fine point.
  if (lines.splice(filled).some((line) => line !== '')) return undefined;
  const body = marker === '|' ? lines.join('\n') : fold(lines);
  return { style: marker === '|' ? 'literal' : 'folded', text: strips ? body : `${body}\n`, end };
}
