import { decline } from '../../../core/rule.js';
import { parseGitHubScript } from '../model/scripts.js';
import { type Hole, isJson, JSON_AS_SYNTAX, replaceRange, type Rewrite, RUN_AS_CODE } from './edits.js';

/** What is passed to these cannot be followed here, so a script that has one is left alone. */
const RUNS_TEXT = /child_process|\b(?:eval|Function)\s*\(|sh['", []{1,6}-[a-z]{0,10}c\b/;

export function rewriteJavaScript(hole: Hole): Rewrite {
  const { interpolation, index, variable } = hole;
  const { scalar, start, end, expression } = interpolation;
  const script = parseGitHubScript(scalar);
  if ('problem' in script) return decline(`The script ${script.problem}.`);
  const token = script.holes.get(index);
  const value = `process.env.${variable}`;
  if (!token || scalar.text[start - 1] === '\\')
    return decline('The expression stands in a comment, a pattern or an escape.');
  if (RUNS_TEXT.test(scalar.text)) return decline(RUN_AS_CODE);
  if (token.kind === 'code') {
    const isLiteral = expression.kind === 'call' && expression.name === 'tojson';
    return isLiteral
      ? { edits: [replaceRange(interpolation, `JSON.parse(${value})`)] }
      : decline('The value is used as code, not as a string.');
  }
  if (isJson(hole)) return decline(JSON_AS_SYNTAX);
  if (token.kind === 'template') return { edits: [replaceRange(interpolation, `\${${value}}`)] };
  if (token.next === ':' && (token.previous === '{' || token.previous === ','))
    return decline('The string may be the name of a property.');
  if (token.start === start - 1 && token.end === end + 1)
    return {
      edits: [replaceRange(token, /[\w$]/.test(scalar.text.charAt(token.start - 1)) ? ` ${value}` : value)],
    };
  // The parentheses keep an operator or a method beside the string from binding to one of its parts.
  const quote = scalar.text.charAt(token.start);
  const [open, close] = [
    { start: token.start, end: token.start + 1 },
    { start: token.end - 1, end: token.end },
  ];
  if (token.followsExpression) return decline('A parenthesis here would continue the line above.');
  return {
    edits: [
      replaceRange(open, `(${quote}`),
      replaceRange(interpolation, `${quote} + ${value} + ${quote}`),
      replaceRange(close, `${quote})`),
    ],
  };
}
