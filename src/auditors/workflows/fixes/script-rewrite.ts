import { decline, type Declined } from '../../../core/rule.js';
import type { Range } from '../../../core/source-file.js';
import { parseInvocation } from '../../../knowledge/commands.js';
import { findInterpolations, type Interpolation } from '../../../syntax/expression.js';
import type { ShellCommand, ShellScript, ShellWord } from '../../../syntax/shell/tree.js';
import { parseGitHubScript } from '../model/scripts.js';
import type { ScalarEdit } from './edits.js';

// Rewrites a `${{ }}` in a bash, PowerShell or JavaScript script to read an environment variable. The new text depends on
// the quotes around the expression. There is no rewrite when the script would run the variable's value as code anyway.

/** A `${{ }}` in a script, and the variable that is to take its place. */
export interface Hole {
  readonly interpolation: Interpolation;
  /** Its position among the expressions of the script. */
  readonly index: number;
  readonly variable: string;
}

/** The edits that make a script read the variable instead. Where two holes need the same edit, both list it. */
export type Rewrite = { readonly edits: readonly ScalarEdit[]; readonly unsafe?: boolean } | Declined;

/** A word that holds an expression, and its role in a command. */
interface WordUse {
  readonly command: ShellCommand;
  readonly word: ShellWord;
  readonly role: 'argument' | 'value' | 'input' | 'file';
}

/** Programs that can run any of their arguments as code. */
const RUNS_ARGUMENTS =
  /^(?:eval|source|\.|trap|let|ssh|su|watch|psql|mysql|sqlite3|expect|osascript|declare|typeset|unset)$/;
/** Programs that run what follows a CODE_FLAG. */
const INTERPRETER =
  /(?:^|\/)(?:(?:ba|z|da)?sh|python[\d.]*|node|npx|deno|perl|ruby|php|pwsh|powershell|cmd|nix-shell)$/;
const CODE_FLAG = /^(?:-[a-z]{0,10}[cepr]$|-[cepr][^a-z]|--(?:eval|print|run|command)|-command$|eval$|\/c$)/i;
const ATTACHED_CODE = /^(?:-[cepr]|--(?:eval|print|run|command)=)/;
const RUNS_FIRST_OPERAND = /^(?:sed|[gm]?awk|jq|yq)$/;
const COMPARES_NUMBERS = /^-(?:eq|ne|lt|le|gt|ge|v)$/;
/** Bash runs a command substitution that it finds in a number's subscript, even one that came from a variable. */
const EVALUATES_VARIABLES = /\(\(|\s-(?:eq|ne|lt|le|gt|ge)\s.{0,200}\]\]|\b(?:eval|let)\s|sh -[a-z]{0,10}c\s/;

const JSON_AS_SYNTAX =
  'The script reads the quotes and escapes of this JSON as its own syntax, which a variable would change.';
const UNKNOWN_CONTEXT = 'The expression stands in a comment, in arithmetic or in a place that could not be classed.';
const RUN_AS_CODE = 'The script goes on to run this text as code, so a variable would be no safer.';
const MAY_BE_WORDS =
  'The value may be meant as several words. Quotes would join them, and without quotes its author could add arguments.';

const POWERSHELL_RUNS_ARGUMENTS =
  /(?<![$\w-])(?:iex|invoke-expression|invoke-command|cmd|pwsh|powershell|bash|ssh|scriptblock|(?:python3?|node|sh) -[ce])\b/i;
const POWERSHELL_STRING = /"[^"]*"|'[^']*'/g;

const replaceRange = ({ start, end }: Range, text: string): ScalarEdit => ({ start, end, text });
const replaceCharacter = (at: number, text: string): ScalarEdit => ({ start: at, end: at + 1, text });

const isJson = ({ interpolation }: Hole): boolean => /\btojson\s*\(/i.test(interpolation.text);

/** Whether the value is a branch name or an email address, which holds no blank for a shell to split at. */
const isOneWord = ({ interpolation: { text } }: Hole): boolean =>
  /^github\.(?:[\w.]+\.)?(?:head_ref|base_ref|ref|ref_name|label|head_branch|default_branch|email)$/i.test(text);

const isScriptName = ({ text }: ShellWord): boolean => /^[^\s-]+\.\w{1,4}$|^\.?\/[^c]/.test(text);

/** The words after an interpreter, up to the script that it is told to run; undefined if there is no interpreter. */
function findInterpreterOptions({ words }: ShellCommand) {
  const start = words.findLastIndex(({ text }) => INTERPRETER.test(text) && !/\s/.test(text));
  if (start < 0) return undefined;
  const rest = words.slice(start + 1);
  const script = rest.findIndex(isScriptName);
  return { options: script < 0 ? rest : rest.slice(0, script), hasScript: script >= 0 };
}

function runsItsInput(command: ShellCommand): boolean {
  const { options = [], hasScript = true } = findInterpreterOptions(command) ?? {};
  const isToldWhatToRun = hasScript || options.some(({ text }) => CODE_FLAG.test(text) && text !== '-e');
  return !isToldWhatToRun || RUNS_ARGUMENTS.test(parseInvocation(command.words)?.program ?? '');
}

function isFirstOperand(args: readonly ShellWord[], position: number): boolean {
  const isOptionValue = (at: number) =>
    [1, 2].some((back) => args[at - back]?.text.startsWith('--arg')) || args[at - 1]?.text === '-v';
  const isOperand = ({ text }: ShellWord, at: number) => !/^(?:-|e$|eval$|$)/.test(text) && !isOptionValue(at);
  return args[position - 1]?.text === '-e' || args.findIndex(isOperand) === position;
}

function isCodeArgument({ command, word }: WordUse): boolean {
  const { program = '', args = [] } = parseInvocation(command.words) ?? {};
  const position = args.indexOf(word);
  if (position < 0 || RUNS_ARGUMENTS.test(program) || args.some(({ text }) => text === 'foreach')) return true;
  if (program === '[[') return args.some(({ text }) => COMPARES_NUMBERS.test(text));
  if (RUNS_FIRST_OPERAND.test(program)) return isFirstOperand(args, position);
  const options = findInterpreterOptions(command)?.options.filter(({ text }) => text !== '--') ?? [];
  const at = options.indexOf(word);
  return at >= 0 && (ATTACHED_CODE.test(word.text) || CODE_FLAG.test(options[at - 1]?.text ?? ''));
}

/** Whether what the command writes, down a pipe or to a file, is then run. */
function isOutputRun(command: ShellCommand, { commands, pipelines }: ShellScript): boolean {
  const later = pipelines.flatMap((stages) =>
    stages.includes(command) ? stages.slice(stages.indexOf(command) + 1) : [],
  );
  const fileName = ({ text }: ShellWord) => text.replace(/^\.\//, '');
  const files = [command, ...later]
    .flatMap(({ redirects }) => redirects.filter(({ kind }) => kind === 'write' || kind === 'append'))
    .map(({ word }) => fileName(word));
  const runsFile = ({ words }: ShellCommand) =>
    words.some(
      (word, at) =>
        files.includes(fileName(word)) &&
        (at === 0 || words.slice(0, at).some(({ text }) => INTERPRETER.test(text) || RUNS_ARGUMENTS.test(text))),
    );
  return later.some(runsItsInput) || commands.some(runsFile);
}

function isVariableEvaluated({ command, word }: WordUse, text: string): boolean {
  const name = command.assignments.find(({ values }) => values.includes(word))?.name ?? '';
  const mention = new RegExp(`\\b${name.replace(/\W/g, '')}\\b`);
  return text
    .slice(word.end)
    .split('\n')
    .some((line) => mention.test(line) && EVALUATES_VARIABLES.test(line));
}

/** Whether the script goes on to run the word as code, in which case a variable is no safer than the expression. */
function becomesCode(use: WordUse, script: ShellScript, text: string): boolean {
  const { command, role } = use;
  if (role === 'file') return false;
  if (role === 'value') return isVariableEvaluated(use, text);
  return (role === 'input' ? runsItsInput(command) : isCodeArgument(use)) || isOutputRun(command, script);
}

/** Every command that holds the expression, innermost first. */
function findWordUses({ commands }: ShellScript, { interpolation: { start, end } }: Hole): WordUse[] {
  return commands.flatMap((command) => {
    const { words, assignments, redirects } = command;
    const candidates = [
      ...words.map((word): WordUse => ({ command, word, role: 'argument' })),
      ...assignments.flatMap(({ values }) => values).map((word): WordUse => ({ command, word, role: 'value' })),
      ...redirects.map(({ kind, word }): WordUse => ({ command, word, role: kind === 'text' ? 'input' : 'file' })),
    ];
    return candidates.findLast(({ word }) => word.start <= start && end <= word.end) ?? [];
  });
}

function rewriteSingleQuotedBash({ interpolation, variable }: Hole, opener: string): Rewrite {
  const { start, end, scalar } = interpolation;
  const isFirst = scalar.text.endsWith(opener, start);
  const isLast = scalar.text[end] === "'" && !scalar.text.startsWith('${{', end + 1);
  const range = { start: isFirst ? start - opener.length : start, end: isLast ? end + 1 : end };
  return { edits: [replaceRange(range, `${isFirst ? '' : "'"}"\${${variable}}"${isLast ? '' : opener}`)] };
}

function rewriteUnquotedBash(hole: Hole, { command, word, role }: WordUse): Rewrite {
  const { interpolation, variable } = hole;
  const { program } = parseInvocation(command.words) ?? {};
  const replaceWith = (text: string, unsafe = false) => ({ edits: [replaceRange(interpolation, text)], unsafe });
  if (role === 'argument' && program === '[[') return replaceWith(`\${${variable}}`);
  const before = interpolation.scalar.text.slice(command.start, word.start);
  const isListItem = role === 'value' && /(?:\sin\s|=\()/.test(before);
  if ((role !== 'argument' && !isListItem) || program === 'echo') return replaceWith(`"\${${variable}}"`);
  const isOneValue = isOneWord(hole) || (!isListItem && /^github\.[\w.]+$/i.test(interpolation.text));
  if (word.parts.length > 1) return replaceWith(`"\${${variable}}"`, !isOneValue);
  // Like the expression, this form leaves no argument behind when the value is empty.
  return isOneValue ? replaceWith(`\${${variable}:+"$${variable}"}`) : decline(MAY_BE_WORDS);
}

export function rewriteBash(hole: Hole, script: ShellScript): Rewrite {
  const { interpolation, index, variable } = hole;
  const quoting = script.quoting.get(index);
  const uses = findWordUses(script, hole);
  const [use] = uses;
  if (quoting === 'quoted-heredoc')
    return decline('A quoted heredoc expands no variable, and unquoting it would expand all else in it.');
  if (!quoting || (!use && quoting === 'none')) return decline(UNKNOWN_CONTEXT);
  if (uses.some((one) => becomesCode(one, script, interpolation.scalar.text))) return decline(RUN_AS_CODE);
  if (quoting === 'single') return rewriteSingleQuotedBash(hole, "'");
  if (isJson(hole) && quoting !== 'heredoc') return decline(JSON_AS_SYNTAX);
  if (/[\\$]/.test(interpolation.scalar.text.charAt(interpolation.start - 1))) return decline(UNKNOWN_CONTEXT);
  if (quoting === 'ansi-c') return rewriteSingleQuotedBash(hole, "$'");
  if (quoting === 'none' && use) return rewriteUnquotedBash(hole, use);
  return { edits: [replaceRange(interpolation, `\${${variable}}`)] };
}

/** PowerShell cannot join strings by setting them side by side, so the whole string must take double quotes. */
function rewriteSingleQuotedPowerShell({ interpolation }: Hole, reference: string): Rewrite {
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
  return { edits: [replaceCharacter(open, '"'), replaceRange(interpolation, reference), replaceCharacter(close, '"')] };
}

export function rewritePowerShell(hole: Hole, script: ShellScript): Rewrite {
  const { interpolation, index, variable } = hole;
  const { start, end, scalar } = interpolation;
  const { text } = scalar;
  const quoting = script.quoting.get(index);
  const line = text.slice(text.lastIndexOf('\n', start) + 1).split('\n', 1)[0] ?? '';
  const reference = `\${env:${variable}}`;
  if (quoting === 'quoted-heredoc') return decline('A single-quoted here-string expands no variable.');
  if (!quoting || /[`$]/.test(text.charAt(start - 1))) return decline(UNKNOWN_CONTEXT);
  if (
    POWERSHELL_RUNS_ARGUMENTS.test(line.replace(POWERSHELL_STRING, '')) ||
    /\b(?:iex|invoke-expression)\b/i.test(text)
  )
    return decline(RUN_AS_CODE);
  if (quoting === 'single') return rewriteSingleQuotedPowerShell(hole, reference);
  if (isJson(hole) && quoting !== 'heredoc') return decline(JSON_AS_SYNTAX);
  if (quoting !== 'none') return { edits: [replaceRange(interpolation, reference)] };
  const isWholeArgument =
    /[\w"'] $/.test(text.slice(Math.max(0, start - 2), start)) && /^(?:\s|$)/.test(text.charAt(end));
  if (!isWholeArgument) return decline(UNKNOWN_CONTEXT);
  // Text with blanks was several arguments, and a variable is always one.
  return { edits: [replaceRange(interpolation, `$env:${variable}`)], unsafe: !isOneWord(hole) };
}

/** What is passed to these cannot be followed here, so a script that has one is left alone. */
const JAVASCRIPT_RUNS_TEXT = /child_process|\b(?:eval|Function)\s*\(|sh['", []{1,6}-[a-z]{0,10}c\b/;

export function rewriteJavaScript(hole: Hole): Rewrite {
  const { interpolation, index, variable } = hole;
  const { scalar, start, end, expression } = interpolation;
  const script = parseGitHubScript(scalar);
  if ('problem' in script) return decline(`The script ${script.problem}.`);
  const token = script.holes.get(index);
  const value = `process.env.${variable}`;
  if (!token || scalar.text[start - 1] === '\\')
    return decline('The expression stands in a comment, a pattern or an escape.');
  if (JAVASCRIPT_RUNS_TEXT.test(scalar.text)) return decline(RUN_AS_CODE);
  if (token.kind === 'code') {
    const isLiteral = expression.kind === 'call' && expression.name === 'tojson';
    return isLiteral
      ? { edits: [replaceRange(interpolation, `JSON.parse(${value})`)] }
      : decline('The value is used as code, not as a string.');
  }
  if (isJson(hole)) return decline(JSON_AS_SYNTAX);
  if (token.kind === 'template') return { edits: [replaceRange(interpolation, `\${${value}}`)] };
  if (token.mayBeKey) return decline('The string may be the name of a property.');
  if (token.start === start - 1 && token.end === end + 1)
    return { edits: [replaceRange(token, /[\w$]/.test(scalar.text.charAt(token.start - 1)) ? ` ${value}` : value)] };
  // The parentheses keep an operator or a method beside the string from binding to one of its parts.
  const quote = scalar.text.charAt(token.start);
  if (token.followsExpression) return decline('A parenthesis here would continue the line above.');
  return {
    edits: [
      replaceCharacter(token.start, `(${quote}`),
      replaceRange(interpolation, `${quote} + ${value} + ${quote}`),
      replaceCharacter(token.end - 1, `${quote})`),
    ],
  };
}
