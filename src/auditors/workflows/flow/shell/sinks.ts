/** The places in a command where text runs as code. */
import { EVALUATOR, findInlineCode, hasOption, listOperands, optionValues } from '../../../../knowledge/commands.js';
import { HEAD_BRANCH } from '../../data/events.js';
import { CODE_OPTIONS, TEXT_LANGUAGES } from '../../data/programs.js';
import type { StepRun } from '../step-run.js';
import { isOutsider, type Origin } from '../taint.js';
import { derivedFrom, HOLE, possibleTexts, tainted, type Value } from '../value.js';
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

const isSplit = ({ word }: ResolvedWord) => word.parts.some((part) => 'quoted' in part && !part.quoted);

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
  const isOption = ({ text }: ResolvedWord, before: ResolvedWord | undefined) =>
    !row.needsWords && text.startsWith(HOLE) && !/^-[^=]+$/.test(before?.text ?? '');
  const [remote] = listOperands(args);
  const open = args.filter(
    (word, at) => (!row.needsRemote || word === remote) && (isSplit(word) || isOption(word, args[at - 1])),
  );
  // Git makes no branch whose name starts with a dash or holds a blank.
  const origins = listOutsiders(open).filter((origin) => !HEAD_BRANCH.test(origin.name));
  const mitigation = `It must pass for an option such as ${row.options[0]}, which the other arguments may prevent.`;
  step.runAsCode(tainted(origins), site, `an option of ${name}`, mitigation);
}

/** Whether unknown text picks the program. It does not in `cmd=(ls "$x"); "${cmd[@]}"`, nor in `cmd="ls $x"; $cmd`. */
function isUnknownProgram({ word, text, value }: ResolvedWord): boolean {
  const isList = word.parts.some((part) => part.kind === 'variable' && part.isList);
  const candidates = possibleTexts(value).slice(0, isList ? 1 : undefined);
  return text === HOLE && candidates.some((candidate) => candidate.startsWith(HOLE));
}

export function runText(command: ResolvedCommand, step: StepRun): void {
  const { program, name, args, input, site } = command;
  if (isUnknownProgram(name)) step.runAsCode(tainted(listOutsiders([name])), site, 'the shell, as a command');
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
