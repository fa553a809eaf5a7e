import { decline } from '../../../core/fix.js';
import { invocationOf, type ShellCommand, type ShellScript, type ShellWord } from '../../../syntax/shell.js';
import { type Hole, isJson, isOneWord, JSON_AS_SYNTAX, NO_SURE_PLACE, type Reading, replacing } from './reading.js';

/** Programs that run all their arguments, those that run what follows a flag, and those that run their first. */
const RUNS_ARGUMENTS = /^(?:eval|trap|let|ssh|su|watch|psql|mysql|sqlite3|expect|osascript|declare|typeset|unset)$/;
const INTERPRETER = /(?:^|\/)(?:(?:ba|z|da)?sh|python[\d.]*|node|deno|perl|ruby|php|pwsh|powershell)$/;
const CODE_FLAG = /^(?:-[a-z]{0,3}[cepr]|--eval|--print|-command|eval)$/i;
const RUNS_FIRST_OPERAND = /^(?:sed|[gm]?awk|jq|yq)$/;
const COMPARES_NUMBERS = /^-(?:eq|ne|lt|le|gt|ge|v)$/;

interface Surroundings {
  readonly command: ShellCommand;
  readonly word: ShellWord;
  readonly role: 'argument' | 'value' | 'input' | 'file';
}

function surroundingsOf({ commands }: ShellScript, { interpolation: { start, end } }: Hole): Surroundings | undefined {
  // A command inside `$(…)` is listed before the one that holds it.
  for (const command of commands) {
    const places = [
      ...command.words.map((word) => ({ word, role: 'argument' as const })),
      ...command.assignments.flatMap(({ values }) => values.map((word) => ({ word, role: 'value' as const }))),
      ...command.redirects.map(({ kind, word }) => ({
        word,
        role: kind === 'text' ? ('input' as const) : ('file' as const),
      })),
    ];
    const place = places.findLast(({ word }) => word.start <= start && end <= word.end);
    if (place) return { command, ...place };
  }
  return undefined;
}

/** Whether the program takes the word as code, in which case a variable would be no safer than the expression. */
function isCodeFor({ command: { words }, word, role }: Surroundings): boolean {
  const { program = '', args = [] } = invocationOf(words) ?? {};
  const interprets = words.some(({ text }) => INTERPRETER.test(text));
  if (role === 'input') return interprets || RUNS_ARGUMENTS.test(program);
  if (role !== 'argument') return false;
  const position = args.indexOf(word);
  if (position < 0 || RUNS_ARGUMENTS.test(program)) return true;
  if (program === '[[') return args.some(({ text }) => COMPARES_NUMBERS.test(text));
  const isData = args[position - 2]?.text.startsWith('--arg') === true || args[position - 1]?.text === '-v';
  if (RUNS_FIRST_OPERAND.test(program)) return !isData;
  return interprets && CODE_FLAG.test(args[position - 1]?.text ?? '');
}

function inSingleQuotes({ interpolation, variable }: Hole, opener: string): Reading {
  const { start, end, scalar } = interpolation;
  const isFirst = scalar.text.endsWith(opener, start);
  const isLast = scalar.text[end] === "'" && !scalar.text.startsWith('${{', end + 1);
  const range = { start: isFirst ? start - opener.length : start, end: isLast ? end + 1 : end };
  return { edits: [replacing(range, `${isFirst ? '' : "'"}"\${${variable}}"${isLast ? '' : opener}`)] };
}

function unquoted(hole: Hole, { command, word, role }: Surroundings): Reading {
  const { interpolation, variable } = hole;
  const { program } = invocationOf(command.words) ?? {};
  const as = (text: string, unsafe = false) => ({ edits: [replacing(interpolation, text)], unsafe });
  if (role === 'argument' && program === '[[') return as(`\${${variable}}`);
  const before = interpolation.scalar.text.slice(command.start, word.start);
  const isListItem = role === 'value' && /(?:\sin\s|=\()/.test(before);
  if ((role !== 'argument' && !isListItem) || program === 'echo') return as(`"\${${variable}}"`);
  // Like the expression, both of these forms leave no argument behind when the value is empty.
  if (isOneWord(hole)) return as(word.parts.length === 1 ? `\${${variable}:+"$${variable}"}` : `"\${${variable}}"`);
  // The text was split into words, and still is. A value that was put together elsewhere may rely on its own quotes.
  return as(`\${${variable}:+$${variable}}`, !/^github\.[\w.]+$/i.test(interpolation.text));
}

export function bashReading(hole: Hole, script: ShellScript): Reading {
  const { interpolation, index, variable } = hole;
  const quoting = script.quoting.get(index);
  const place = surroundingsOf(script, hole);
  if (quoting === 'quoted-heredoc')
    return decline('A quoted heredoc expands no variable, and unquoting it would expand all else in it.');
  if (!quoting || (!place && quoting === 'none')) return decline(NO_SURE_PLACE);
  if (place && isCodeFor(place))
    return decline('The command takes this text as code, so a variable would be no safer.');
  if (quoting === 'single') return inSingleQuotes(hole, "'");
  if (isJson(hole) && quoting !== 'heredoc') return decline(JSON_AS_SYNTAX);
  if (/[\\$]/.test(interpolation.scalar.text.charAt(interpolation.start - 1))) return decline(NO_SURE_PLACE);
  if (quoting === 'ansi-c') return inSingleQuotes(hole, "$'");
  if (quoting === 'none' && place) return unquoted(hole, place);
  return { edits: [replacing(interpolation, `\${${variable}}`)] };
}
