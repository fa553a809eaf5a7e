import { decline } from '../../../core/rule.js';
import { parseInvocation } from '../../../syntax/shell/arguments.js';
import type { ShellScript } from '../../../syntax/shell/tree.js';
import { becomesCode, type Surroundings } from './bash-code.js';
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

const MAY_BE_WORDS =
  'The value may be meant as several words. Quotes would join them, and without quotes its author could add arguments.';

/** Every command that holds the expression, innermost first. */
function surroundingsOf({ commands }: ShellScript, { interpolation: { start, end } }: Hole): Surroundings[] {
  return commands.flatMap((command) => {
    const places = [
      ...command.words.map((word) => ({ word, role: 'argument' as const })),
      ...command.assignments.flatMap(({ values }) => values.map((word) => ({ word, role: 'value' as const }))),
      ...command.redirects.map(({ kind, word }) => ({
        word,
        role: kind === 'text' ? ('input' as const) : ('file' as const),
      })),
    ];
    const place = places.findLast(({ word }) => word.start <= start && end <= word.end);
    return place ? { command, ...place } : [];
  });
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
  const { program } = parseInvocation(command.words) ?? {};
  const as = (text: string, unsafe = false) => ({ edits: [replacing(interpolation, text)], unsafe });
  if (role === 'argument' && program === '[[') return as(`\${${variable}}`);
  const before = interpolation.scalar.text.slice(command.start, word.start);
  const isListItem = role === 'value' && /(?:\sin\s|=\()/.test(before);
  if ((role !== 'argument' && !isListItem) || program === 'echo') return as(`"\${${variable}}"`);
  const isOneValue = isOneWord(hole) || (!isListItem && /^github\.[\w.]+$/i.test(interpolation.text));
  if (word.parts.length > 1) return as(`"\${${variable}}"`, !isOneValue);
  // Like the expression, this form leaves no argument behind when the value is empty.
  return isOneValue ? as(`\${${variable}:+"$${variable}"}`) : decline(MAY_BE_WORDS);
}

export function bashReading(hole: Hole, script: ShellScript): Reading {
  const { interpolation, index, variable } = hole;
  const quoting = script.quoting.get(index);
  const places = surroundingsOf(script, hole);
  const [place] = places;
  if (quoting === 'quoted-heredoc')
    return decline('A quoted heredoc expands no variable, and unquoting it would expand all else in it.');
  if (!quoting || (!place && quoting === 'none')) return decline(NO_SURE_PLACE);
  if (places.some((one) => becomesCode(one, script, interpolation.scalar.text))) return decline(RUN_AS_CODE);
  if (quoting === 'single') return inSingleQuotes(hole, "'");
  if (isJson(hole) && quoting !== 'heredoc') return decline(JSON_AS_SYNTAX);
  if (/[\\$]/.test(interpolation.scalar.text.charAt(interpolation.start - 1))) return decline(NO_SURE_PLACE);
  if (quoting === 'ansi-c') return inSingleQuotes(hole, "$'");
  if (quoting === 'none' && place) return unquoted(hole, place);
  return { edits: [replacing(interpolation, `\${${variable}}`)] };
}
