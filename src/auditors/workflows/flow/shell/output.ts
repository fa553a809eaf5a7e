import { findInlineCode } from '../../../../knowledge/commands.js';
import { hasOption, listOperands } from '../../../../syntax/shell/arguments.js';
import { CLIENTS, FILE_READERS, FIXED_OUTPUT } from '../../data/programs.js';
import type { CommandRun } from '../facts.js';
import { isText, mergeOrigins, type Origin } from '../origin.js';
import { isTamePattern, isTameSet, matchesAllButTame } from '../patterns.js';
import {
  carrying,
  cleaned,
  concat,
  constant,
  HOLE,
  isConstant,
  onOneLine,
  SAFE,
  textOf,
  union,
  type Value,
} from '../value.js';
import { RUNNER_PATHS } from '../workspace.js';
import { agentProgramOf } from './effects.js';
import { githubReply } from './github-cli.js';
import { applyJq } from './jq.js';
import type { Process, ResolvedWord } from './process.js';

type Command = CommandRun<ResolvedWord>;

const LINE_END = constant('\n');
const SPACE = constant(' ');
/** Built-ins and programs that print nothing, or nothing that a script would keep. */
const SILENT =
  /^(?:\[\[?|:|cd|chmod|cp|declare|exit|export|false|local|mkdir|mv|read|return|rm|set|shift|test|touch|true|unset)$/;

/** Options with which git prints file names, commit messages or their authors. */
const PRINTS_AUTHORS_TEXT = /^--(?:name-only|name-status|oneline)$|%(?:[sbB]|[ac][ne])/;

const originsOf = (values: readonly (Value | undefined)[]) => mergeOrigins(values.map((value) => value?.origins ?? []));
const withLineEnds = (value: Value) => (isConstant(value) ? constant(textOf(value).replaceAll('\\n', '\n')) : value);

function echo({ args }: Command): Value[] {
  const start = args.findIndex(({ text }) => !/^-[neE]+$/.test(text));
  const options = start < 0 ? args : args.slice(0, start);
  const pieces = args
    .slice(options.length)
    .flatMap((word, index) => (index === 0 ? word.pieces : [SPACE, ...word.pieces]));
  const printed = hasOption(options, '-e') ? pieces.map(withLineEnds) : pieces;
  return hasOption(options, '-n') ? printed : [...printed, LINE_END];
}

function printf({ args }: Command): Value[] {
  const [format, ...operands] = args[0]?.text === '--' ? args.slice(1) : args;
  if (!format) return [];
  let printed: Value[] = [];
  let next = 0;
  const print = (piece: Value): Value[] =>
    isConstant(piece)
      ? textOf(piece)
          .split(/(%[-\d.]{0,9}[a-z])/)
          .flatMap((text, position) => {
            if (position % 2 === 0) return withLineEnds(constant(text));
            const operand = operands[next++];
            return /[sb]$/.test(text) ? (operand?.pieces ?? []) : cleaned(operand?.value ?? SAFE);
          })
      : [piece];
  // The format is used again while there are operands left.
  do printed = printed.concat(format.pieces.flatMap(print));
  while (next > 0 && next < operands.length && printed.length < 1000);
  return next === 0 || next >= operands.length
    ? printed
    : [...printed, carrying(originsOf(operands.map(({ value }) => value)))];
}

function jq({ args, input, site }: Command, process: Process): Value {
  const isBound = (index: number) =>
    [1, 2].some((back) => /^--(?:arg|argjson|slurpfile|rawfile)$/.test(args[index - back]?.text ?? ''));
  const [filter, ...files] = listOperands(args.filter((_, index) => !isBound(index)));
  const bound = args.filter((_, index) => isBound(index)).map(({ value }) => value);
  const given = hasOption(args, '-n')
    ? SAFE
    : files.length > 0
      ? union(files.map((file) => process.read(file, site)))
      : (input ?? SAFE);
  const raw = hasOption(args, '-r', '-j', '--raw-output');
  const result = applyJq(given, filter?.text ?? '.', raw);
  // A variable that only picks among the input is not printed.
  if (!filter?.text.replace(/select\([^|]{0,200}/g, '').includes('$')) return result;
  return union([result, applyJq(carrying(originsOf(bound)), '.', raw)]);
}

/** Whether the filter lets through only harmless characters. */
function cleans(program: string, args: readonly ResolvedWord[], script: string): boolean {
  switch (program) {
    case 'tr':
      return hasOption(args, '-c', '-C') && isTameSet(script.replace(/^\[(?!:)(.*)\]$/, '$1'));
    case 'base64':
      return !hasOption(args, '-d', '-D', '--decode');
    case 'grep':
    case 'egrep': {
      if (hasOption(args, '-c', '-q')) return true;
      const isWhole = hasOption(args, '-o', '-x') || (script.startsWith('^') && script.endsWith('$'));
      return isWhole && !hasOption(args, '-v') && isTamePattern(script.split('\\K').at(-1) ?? '');
    }
    case 'sed':
      return args.some(({ text }) =>
        text.split(';').some((edit) => {
          const [verb, pattern = '', , flags] = edit.trim().split(edit.trim().charAt(1));
          return verb === 's' && flags?.includes('g') === true && matchesAllButTame(pattern);
        }),
      );
    default:
      return false;
  }
}

function leavesOneLine(program: string, args: readonly ResolvedWord[]): boolean {
  const options = args.map(({ text }) => text).join(' ');
  if (program === 'head' || program === 'tail') return /(?:^| )(?:-n ?|-|--lines=)1(?: |$)/.test(options);
  if (program === 'grep') return /-m ?1(?: |$)/.test(options);
  if (program === 'tr')
    return /\\n|\n|\[:(?:space|cntrl):\]/.test(listOperands(args)[0]?.text ?? '') && !hasOption(args, '-c');
  return program === 'xargs' || program === 'paste';
}

/** The variables that a line of Python or JavaScript reads from its environment. */
function variablesReadBy({ program, args, site }: Command, { step }: Process): Value[] {
  const code = findInlineCode({ program, args }) ? args.map(({ text }) => text).join(' ') : '';
  const names = [...code.matchAll(/(?:environ(?:\.get)?|getenv|process\.env)[[(.]["']?(\w+)/g)];
  return names.map(([, name = '']) => step.processVariable(name, site));
}

function filtered(command: Command, process: Process): Value {
  const { program, args, input, site } = command;
  const reader = FILE_READERS.get(program);
  const operands = listOperands(args, reader?.valued);
  const files = reader ? operands.slice(reader.hasScript ? 1 : 0) : [];
  const read = files.length > 0 ? union(files.map((file) => process.read(file, site))) : input;
  if (program === 'cat' || program === 'get-content') return read ?? SAFE;
  const fileWords = new Set(files);
  const spoken = program === 'grep' ? [] : args.filter((word) => !fileWords.has(word)).map(({ value }) => value);
  const value = carrying(originsOf([read, ...spoken, ...variablesReadBy(command, process)]));
  if (cleans(program, args, operands[0]?.text ?? '')) return cleaned(value);
  return leavesOneLine(program, args) ? onOneLine(value) : value;
}

function printed(command: Command, process: Process): Value {
  const { program, args, input, site } = command;
  if (FIXED_OUTPUT.has(program)) return SAFE;
  if (program === 'pwd') return constant(process.folder);
  if (program === 'mktemp')
    return constant(`${RUNNER_PATHS.temp}/made-at-${String('start' in site ? site.start : HOLE)}`);
  if (program === 'printenv' && args[0]) return process.step.processVariable(args[0].text, site);
  if (program === 'jq') return jq(command, process);
  const given = originsOf([input, ...args.map(({ value }) => value)]);
  if (agentProgramOf(command)) return carrying(given.map((origin) => ({ ...origin, multiline: true })));
  if (!CLIENTS.has(program)) return filtered(command, process);
  if (program === 'git' && args.some(({ text }) => PRINTS_AUTHORS_TEXT.test(text))) {
    return process.step.workspace.forkText(process.folder, `git ${args[0]?.text ?? ''}`);
  }
  const doubted = (origin: Origin): Origin =>
    isText(origin) && origin.kind !== 'dormant' ? { ...origin, kind: 'unknown' } : origin;
  // Only `git rev-parse` and the like turn one name for a commit into another.
  const kept =
    program === 'git' && args[0]?.text === 'rev-parse'
      ? given.filter((origin) => !isText(origin))
      : given.filter(isText).map(doubted);
  return githubReply(command) ?? carrying(kept);
}

/** What a command prints. A program that is not known may print anything that it was given. */
export function outputOf(command: Command, process: Process): Value[] {
  const { program, site } = command;
  if (program === 'echo' || program === 'write-output' || program === 'write-host') return echo(command);
  if (program === 'printf') return printf(command);
  return SILENT.test(program) ? [] : [concat([printed(command, process)], site), LINE_END];
}
