/** The places in a command where text runs as code. */
import { EVALUATOR, findInlineCode, hasOption, listOperands, optionValues } from '../../../../knowledge/commands.js';
import { HEAD_BRANCH } from '../../data/events.js';
import { CODE_OPTIONS, TEXT_LANGUAGES } from '../../data/programs.js';
import type { StepRun } from '../step-run.js';
import { isOutsider, type Origin } from '../taint.js';
import { derivedFrom, HOLE, tainted, type Value } from '../value.js';
import type { ResolvedCommand, ResolvedWord } from './effects.js';
import { listScriptWords } from './filters.js';

/** An expression in the word is reported where it is pasted, so only its variables and commands count here. */
function joinExpansions(words: readonly ResolvedWord[]): Value {
  return derivedFrom(words.flatMap(({ word, pieces }) => pieces.filter((_, at) => word.parts[at]?.kind !== 'hole')));
}

const listOutsiders = (words: readonly ResolvedWord[]) => joinExpansions(words).origins.filter(isOutsider);

/** GNU sed runs a shell with its `e` command, and awk with `system()`. */
function runTextProgram(command: ResolvedCommand, step: StepRun): void {
  const { program, args, site } = command;
  if (hasOption(args, '--sandbox')) return;
  const origins = listOutsiders(listScriptWords(command));
  const raw = origins.filter(({ replaced }) => !replaced);
  const mitigation = 'Some characters are replaced first, which helps only if none is left that can end the text.';
  step.runAsCode(tainted(raw.length > 0 ? raw : origins), site, program, raw.length > 0 ? undefined : mitigation);
}

/** Whether the word's text can be, or be split into, an argument that starts with a dash. */
function canBeOption({ word, text }: ResolvedWord): boolean {
  return text.startsWith(HOLE) || word.parts.some((part) => 'quoted' in part && !part.quoted);
}

function runOptions({ program, args: all, site }: ResolvedCommand, step: StepRun): void {
  const verb = program === 'git' ? listOperands(all, ['-C', '-c'])[0] : undefined;
  const name = verb ? `git ${verb.text}` : program;
  const row = CODE_OPTIONS.get(name);
  if (!row) return;
  const end = all.findIndex(({ text }) => text === '--');
  const args = all.slice(verb ? all.indexOf(verb) + 1 : 0, end < 0 ? undefined : end);
  for (const option of row.options)
    step.runAsCode(tainted(listOutsiders(optionValues(args, option))), site, `${name} ${option}`);
  // A quoted word after an option is most likely that option's value.
  const isValue = ({ word }: ResolvedWord, at: number) =>
    /^-[^=]+$/.test(args[at - 1]?.text ?? '') && word.parts.every((part) => !('quoted' in part) || part.quoted);
  const open = (row.needsRemote ? listOperands(args).slice(0, 1) : args).filter(
    (word) => canBeOption(word) && !isValue(word, args.indexOf(word)),
  );
  // Git makes no branch whose name starts with a dash or holds a blank.
  const origins = listOutsiders(open).filter((origin) => !HEAD_BRANCH.test(origin.name));
  const mitigation = `It must pass for an option such as ${row.options[0]}, which the other arguments may prevent.`;
  step.runAsCode(tainted(origins), site, `an option of ${name}`, mitigation);
}

export function runText(command: ResolvedCommand, step: StepRun): void {
  const { program, name, args, input, site } = command;
  if (name.text === HOLE) step.runAsCode(tainted(listOutsiders([name])), site, 'the shell, as a command');
  if (EVALUATOR.test(program)) {
    const text = args.length === 0 && input ? input : joinExpansions(args);
    step.runAsCode(text, site, program === 'eval' ? 'eval' : 'Invoke-Expression');
    return;
  }
  if (TEXT_LANGUAGES.has(program)) runTextProgram(command, step);
  runOptions(command, step);
  const code = findInlineCode({ program, args });
  if (code?.from === 'text') step.runAsCode(joinExpansions([code.word]), site, `${program} ${code.option}`);
  else if (code?.from === 'input' && input) {
    const isPastedHere = ({ trail }: Origin) => trail?.count === 1 && 'expression' in trail.site;
    step.runAsCode(tainted(input.origins.filter((origin) => !isPastedHere(origin))), site, program);
  }
}
