import { decline } from '../../../core/rule.js';
import { findInterpolations } from '../../../syntax/expression.js';
import type { ShellScript } from '../../../syntax/shell/tree.js';
import {
  type Hole,
  isJson,
  isOneWord,
  JSON_AS_SYNTAX,
  NO_SURE_PLACE,
  type Reading,
  replacing,
  RUN_AS_CODE,
} from './reading.js';

const RUNS_ARGUMENTS =
  /(?<![$\w-])(?:iex|invoke-expression|invoke-command|cmd|pwsh|powershell|bash|ssh|scriptblock|(?:python3?|node|sh) -[ce])\b/i;
const STRING = /"[^"]*"|'[^']*'/g;

/** PowerShell cannot join strings by setting them side by side, so the whole string must take double quotes. */
function inSingleQuotes({ interpolation }: Hole, reference: string): Reading {
  const { start, end, scalar } = interpolation;
  const { text } = scalar;
  const [open, close] = [text.lastIndexOf("'", start), text.indexOf("'", end)];
  const others = findInterpolations(scalar).filter(
    (one) => one !== interpolation && one.start < close && one.end > open,
  );
  const literal = text.slice(open + 1, start) + text.slice(end, close);
  const hasDoubledQuote = text[open - 1] === "'" || text[close + 1] === "'";
  if (open < 0 || close < 0 || others.length > 0 || hasDoubledQuote || /[$`"\u2018-\u201e]/.test(literal)) {
    return decline('The single-quoted string holds more that double quotes would change.');
  }
  const quoteAt = (at: number) => replacing({ start: at, end: at + 1 }, '"');
  return { edits: [quoteAt(open), replacing(interpolation, reference), quoteAt(close)] };
}

export function powerShellReading(hole: Hole, script: ShellScript): Reading {
  const { interpolation, index, variable } = hole;
  const { start, end, scalar } = interpolation;
  const { text } = scalar;
  const quoting = script.quoting.get(index);
  const line = text.slice(text.lastIndexOf('\n', start) + 1).split('\n', 1)[0] ?? '';
  const reference = `\${env:${variable}}`;
  if (quoting === 'quoted-heredoc') return decline('A single-quoted here-string expands no variable.');
  if (!quoting || /[`$]/.test(text.charAt(start - 1))) return decline(NO_SURE_PLACE);
  if (RUNS_ARGUMENTS.test(line.replace(STRING, '')) || /\b(?:iex|invoke-expression)\b/i.test(text))
    return decline(RUN_AS_CODE);
  if (quoting === 'single') return inSingleQuotes(hole, reference);
  if (isJson(hole) && quoting !== 'heredoc') return decline(JSON_AS_SYNTAX);
  if (quoting !== 'none') return { edits: [replacing(interpolation, reference)] };
  const isWholeArgument =
    /[\w"'] $/.test(text.slice(Math.max(0, start - 2), start)) && /^(?:\s|$)/.test(text.charAt(end));
  if (!isWholeArgument) return decline(NO_SURE_PLACE);
  // Text with blanks was several arguments, and a variable is always one.
  return { edits: [replacing(interpolation, `$env:${variable}`)], unsafe: !isOneWord(hole) };
}
