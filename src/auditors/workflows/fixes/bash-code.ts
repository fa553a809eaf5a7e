import { parseInvocation } from '../../../syntax/shell/arguments.js';
import type { ShellCommand, ShellScript, ShellWord } from '../../../syntax/shell/tree.js';

/** A word that holds an expression, and what it is to its command. */
export interface Surroundings {
  readonly command: ShellCommand;
  readonly word: ShellWord;
  readonly role: 'argument' | 'value' | 'input' | 'file';
}

/** Programs that run all their arguments, those that run what follows a flag, and those that run their first. */
const RUNS_ARGUMENTS =
  /^(?:eval|source|\.|trap|let|ssh|su|watch|psql|mysql|sqlite3|expect|osascript|declare|typeset|unset)$/;
const INTERPRETER =
  /(?:^|\/)(?:(?:ba|z|da)?sh|python[\d.]*|node|npx|deno|perl|ruby|php|pwsh|powershell|cmd|nix-shell)$/;
const CODE_FLAG = /^(?:-[a-z]{0,10}[cepr]$|-[cepr][^a-z]|--(?:eval|print|run|command)|-command$|eval$|\/c$)/i;
const ATTACHED_CODE = /^(?:-[cepr]|--(?:eval|print|run|command)=)/;
const RUNS_FIRST_OPERAND = /^(?:sed|[gm]?awk|jq|yq)$/;
const COMPARES_NUMBERS = /^-(?:eq|ne|lt|le|gt|ge|v)$/;
/** Bash runs a command substitution that it finds in a number's subscript, even one that came from a variable. */
const EVALUATES_VARIABLES = /\(\(|\s-(?:eq|ne|lt|le|gt|ge)\s.{0,200}\]\]|\b(?:eval|let)\s|sh -[a-z]{0,10}c\s/;

const isScriptName = ({ text }: ShellWord): boolean => /^[^\s-]+\.\w{1,4}$|^\.?\/[^c]/.test(text);

/** The words after an interpreter, up to the script that it is told to run; undefined if there is no interpreter. */
function interpreterOptions({
  words,
}: ShellCommand): { options: readonly ShellWord[]; hasScript: boolean } | undefined {
  const start = words.findLastIndex(({ text }) => INTERPRETER.test(text) && !/\s/.test(text));
  if (start < 0) return undefined;
  const rest = words.slice(start + 1);
  const script = rest.findIndex(isScriptName);
  return { options: script < 0 ? rest : rest.slice(0, script), hasScript: script >= 0 };
}

function runsItsInput(command: ShellCommand): boolean {
  const { options = [], hasScript = true } = interpreterOptions(command) ?? {};
  const isToldWhatToRun = hasScript || options.some(({ text }) => CODE_FLAG.test(text) && text !== '-e');
  return !isToldWhatToRun || RUNS_ARGUMENTS.test(parseInvocation(command.words)?.program ?? '');
}

function isFirstOperand(args: readonly ShellWord[], position: number): boolean {
  const isOptionValue = (at: number) =>
    [1, 2].some((back) => args[at - back]?.text.startsWith('--arg')) || args[at - 1]?.text === '-v';
  const isOperand = ({ text }: ShellWord, at: number) => !/^(?:-|e$|eval$|$)/.test(text) && !isOptionValue(at);
  return args[position - 1]?.text === '-e' || args.findIndex(isOperand) === position;
}

function isCodeArgument({ command, word }: Surroundings): boolean {
  const { program = '', args = [] } = parseInvocation(command.words) ?? {};
  const position = args.indexOf(word);
  if (position < 0 || RUNS_ARGUMENTS.test(program) || args.some(({ text }) => text === 'foreach')) return true;
  if (program === '[[') return args.some(({ text }) => COMPARES_NUMBERS.test(text));
  if (RUNS_FIRST_OPERAND.test(program)) return isFirstOperand(args, position);
  const options = interpreterOptions(command)?.options.filter(({ text }) => text !== '--') ?? [];
  const at = options.indexOf(word);
  return at >= 0 && (ATTACHED_CODE.test(word.text) || CODE_FLAG.test(options[at - 1]?.text ?? ''));
}

/** Whether what the command writes, down a pipe or to a file, is then run. */
function isOutputRun(command: ShellCommand, { commands, pipelines }: ShellScript): boolean {
  const later = pipelines.flatMap((stages) =>
    stages.includes(command) ? stages.slice(stages.indexOf(command) + 1) : [],
  );
  const nameOf = ({ text }: ShellWord) => text.replace(/^\.\//, '');
  const files = [command, ...later]
    .flatMap(({ redirects }) => redirects.filter(({ kind }) => kind === 'write' || kind === 'append'))
    .map(({ word }) => nameOf(word));
  const runsFile = ({ words }: ShellCommand) =>
    words.some(
      (word, at) =>
        files.includes(nameOf(word)) &&
        (at === 0 || words.slice(0, at).some(({ text }) => INTERPRETER.test(text) || RUNS_ARGUMENTS.test(text))),
    );
  return later.some(runsItsInput) || commands.some(runsFile);
}

function isVariableRun({ command, word }: Surroundings, text: string): boolean {
  const name = command.assignments.find(({ values }) => values.includes(word))?.name ?? '';
  const mention = new RegExp(`\\b${name.replace(/\W/g, '')}\\b`);
  return text
    .slice(word.end)
    .split('\n')
    .some((line) => mention.test(line) && EVALUATES_VARIABLES.test(line));
}

/** Whether the script goes on to run the word as code, in which case a variable is no safer than the expression. */
export function becomesCode(place: Surroundings, script: ShellScript, text: string): boolean {
  const { command, role } = place;
  if (role === 'file') return false;
  if (role === 'value') return isVariableRun(place, text);
  return (role === 'input' ? runsItsInput(command) : isCodeArgument(place)) || isOutputRun(command, script);
}
