/** Maps offsets in a YAML scalar's text back to the file, through quotes, escapes, indentation and folding. */
import { memoize } from '../../core/collections.js';
import type { Span } from '../../core/source-file.js';
import type { ScalarNode } from '../document.js';

const BLANKS = ' \t\n\r\u0085\u2028\u2029';
const HEADER = /[^\n\u0085\u2028\u2029]*[^]/y;
const HEX_DIGITS: Readonly<Record<string, number>> = { x: 2, u: 4, U: 8 };

/** The character or escape at `at`: its length in the file, and how many units other than blanks it produces. */
function spellingAt({ source: { text }, style }: ScalarNode, at: number): { width: number; units: number } {
  const first = text.charAt(at);
  if (style === 'single' && first === "'") return { width: 2, units: 1 };
  if (style !== 'double' || first !== '\\') return { width: 1, units: BLANKS.includes(first) ? 0 : 1 };
  const letter = text.charAt(at + 1);
  const digits = HEX_DIGITS[letter];
  if (!digits) return { width: 2, units: `${BLANKS}ntrNLP`.includes(letter) ? 0 : 1 };
  const code = Number.parseInt(text.slice(at + 2, at + 2 + digits), 16);
  return { width: 2 + digits, units: code > 0xffff ? 2 : BLANKS.includes(String.fromCharCode(code)) ? 0 : 1 };
}

function contentStart({ source, style, start, end }: ScalarNode): number {
  if (style === 'plain') return start;
  if (style === 'single' || style === 'double') return start + 1;
  HEADER.lastIndex = start;
  return HEADER.test(source.text) ? Math.min(HEADER.lastIndex, end) : end;
}

/**
 * For each UTF-16 unit of a scalar's text, where the characters that produce it start and end in the file. Folding and
 * indentation only ever add or drop blanks, so all other characters pair up in order.
 */
const align = memoize((scalar: ScalarNode) => {
  const { text } = scalar;
  const starts = new Int32Array(text.length);
  const ends = new Int32Array(text.length);
  let at = contentStart(scalar);
  for (let index = 0; index < text.length;) {
    const isBlank = BLANKS.includes(text.charAt(index));
    let spelling = spellingAt(scalar, at);
    while (!isBlank && spelling.units === 0 && at < scalar.end) spelling = spellingAt(scalar, (at += spelling.width));
    const next = isBlank && spelling.units > 0 ? at : Math.min(at + spelling.width, scalar.end);
    const units = isBlank ? 1 : Math.max(1, spelling.units);
    starts.fill(at, index, index + units);
    ends.fill(next, index, index + units);
    index += units;
    at = next;
  }
  return { starts, ends };
});

/**
 * Where `scalar.text.slice(start, end)` is written in the file, whatever the style. It is exact at every character
 * but a blank, which maps to some place in the same run of blanks.
 */
export function scalarSpan(scalar: ScalarNode, start: number, end: number = start): Span {
  const { source, text } = scalar;
  const first = contentStart(scalar);
  const isEscaped = scalar.style === 'double' ? text.includes('\\') : scalar.style === 'single' && text.includes("'");
  if (!isEscaped && source.text.startsWith(text, first)) return source.span(first + start, first + end);
  const { starts, ends } = align(scalar);
  const from = starts[start] ?? ends.at(-1) ?? first;
  return source.span(from, end > start ? (ends[Math.min(end, text.length) - 1] ?? from) : from);
}
