import type { YamlScalar } from '../yaml/tree.js';
import { parseExpression } from './parse.js';
import type { Expression } from './tree.js';

/** One `${{ }}`. `start` and `end` take in the braces and index the scalar's text; `scalarSpan` finds them in the file. */
export interface Interpolation {
  readonly scalar: YamlScalar;
  readonly start: number;
  readonly end: number;
  /** What stands between the braces, trimmed. */
  readonly text: string;
  readonly expression: Expression;
}

const NONE: readonly Interpolation[] = [];
const templates = new WeakMap<YamlScalar, readonly Interpolation[]>();
const conditions = new WeakMap<YamlScalar, Interpolation>();

function interpolation(scalar: YamlScalar, start: number, end: number, inside: string): Interpolation {
  const text = inside.trim();
  return { scalar, start, end, text, expression: parseExpression(text) };
}

/** Where the `}}` is that closes an expression, or -1. One inside a string does not count. */
function closingBraces(text: string, from: number): number {
  let inString = false;
  for (let at = from; at < text.length; at++) {
    if (text[at] === "'") inString = !inString;
    else if (!inString && text[at] === '}' && text[at + 1] === '}') return at;
  }
  return -1;
}

export function interpolationsOf(scalar: YamlScalar): readonly Interpolation[] {
  const { text } = scalar;
  let start = text.indexOf('${{');
  if (start < 0) return NONE;
  const known = templates.get(scalar);
  if (known) return known;
  const found: Interpolation[] = [];
  let minding = true;
  while (start >= 0) {
    let close: number = minding ? closingBraces(text, start + 3) : -1;
    // A string that is never closed must not hide the expressions after it.
    minding &&= close >= 0;
    if (!minding) close = text.indexOf('}}', start + 3);
    if (close < 0) break;
    found.push(interpolation(scalar, start, close + 2, text.slice(start + 3, close)));
    start = text.indexOf('${{', close + 2);
  }
  templates.set(scalar, found);
  return found;
}

/**
 * The expression of an `if:`, with or without braces. Undefined when other text stands beside the braces: GitHub then
 * tests a string that is never empty.
 */
export function conditionOf(scalar: YamlScalar): Interpolation | undefined {
  const { text } = scalar;
  const [first] = interpolationsOf(scalar);
  if (first) return first.end - first.start === text.trim().length ? first : undefined;
  let bare = conditions.get(scalar);
  if (!bare) conditions.set(scalar, (bare = interpolation(scalar, 0, text.trimEnd().length, text)));
  return bare;
}
