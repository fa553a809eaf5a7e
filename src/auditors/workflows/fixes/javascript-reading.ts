import { decline } from '../../../core/rule.js';
import { inside, readableTokensOf, spelling, type Token } from '../flow/javascript/tokens.js';
import { type Hole, isJson, JSON_AS_SYNTAX, replaceRange, type Rewrite, RUN_AS_CODE } from './edits.js';

/** What is passed to these cannot be followed here, so a script that has one is left alone. */
const RUNS_TEXT = /child_process|\b(?:eval|Function)\s*\(|sh['", []{1,6}-[a-z]{0,10}c\b/;

interface Holder {
  /** The hole itself, or the string that it is a piece of. */
  readonly token: Token;
  readonly before: Token | undefined;
  readonly after: Token | undefined;
}

const piecesOf = (token: Token): Token[] =>
  token.kind === 'string' ? token.pieces.filter((piece) => typeof piece !== 'string') : [];

function holderOf(tokens: readonly Token[], index: number): Holder | undefined {
  const isTheHole = (token: Token) => token.kind === 'hole' && token.index === index;
  for (const [position, token] of tokens.entries()) {
    const pieces = piecesOf(token);
    if (isTheHole(token) || pieces.some(isTheHole))
      return { token, before: tokens[position - 1], after: tokens[position + 1] };
    const deeper = holderOf([...inside(token), ...pieces], index);
    if (deeper) return deeper;
  }
  return undefined;
}

export function javaScriptReading(hole: Hole): Rewrite {
  const { interpolation, index, variable } = hole;
  const { scalar, start, end, expression } = interpolation;
  const holder = holderOf(readableTokensOf(scalar), index);
  const value = `process.env.${variable}`;
  if (!holder || scalar.text[start - 1] === '\\')
    return decline('The expression stands in a comment, a pattern or an escape.');
  if (RUNS_TEXT.test(scalar.text)) return decline(RUN_AS_CODE);
  const { token, before, after } = holder;
  if (token.kind === 'hole') {
    const isLiteral = expression.kind === 'call' && expression.name === 'tojson';
    return isLiteral
      ? { edits: [replaceRange(interpolation, `JSON.parse(${value})`)] }
      : decline('The value is used as code, not as a string.');
  }
  if (isJson(hole)) return decline(JSON_AS_SYNTAX);
  const quote = scalar.text.charAt(token.start);
  if (quote === '`') return { edits: [replaceRange(interpolation, `\${${value}}`)] };
  if (spelling(after) === ':' && (!before || spelling(before) === ','))
    return decline('The string may be the name of a property.');
  if (token.start === start - 1 && token.end === end + 1)
    return {
      edits: [replaceRange(token, before?.kind === 'word' && before.end === token.start ? ` ${value}` : value)],
    };
  // The parentheses keep an operator or a method beside the string from binding to one of its parts.
  const [open, close] = [
    { start: token.start, end: token.start + 1 },
    { start: token.end - 1, end: token.end },
  ];
  if (token.startsLine && before && before.kind !== 'mark')
    return decline('A parenthesis here would continue the line above.');
  return {
    edits: [
      replaceRange(open, `(${quote}`),
      replaceRange(interpolation, `${quote} + ${value} + ${quote}`),
      replaceRange(close, `${quote})`),
    ],
  };
}
