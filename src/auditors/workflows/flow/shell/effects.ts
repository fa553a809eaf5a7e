import { EVALUATOR, findInlineCode } from '../../../../knowledge/commands.js';
import { listOperands, optionValues } from '../../../../syntax/shell/arguments.js';
import { AGENT_PROGRAMS, type AgentProgram } from '../../data/agents.js';
import { PROJECT_TOOLS, READERS } from '../../data/programs.js';
import type { CommandRun } from '../facts.js';
import { isOutsider, mergeOrigins } from '../origin.js';
import { carrying, HOLE, type Value } from '../value.js';
import type { FileUse } from '../workspace.js';
import { applyFetches } from './fetches.js';
import type { Process, ResolvedWord } from './process.js';

type Command = CommandRun<ResolvedWord>;

const PACKAGE_RUNNERS = new Set(['npx', 'bunx', 'pnpx']);
const MANAGES_AGENT = /^(?:--version|-v|--help|-h|auth|config|doctor|extensions|install|login|mcp|plugin|update)$/;
const FOLDER_OPTIONS = ['-C', '--prefix', '--cwd', '--dir', '--directory'];

/** The agent that the command sets to work, if it does. */
export function agentProgramOf({ program, args }: CommandRun): AgentProgram | undefined {
  if (!PACKAGE_RUNNERS.has(program))
    return MANAGES_AGENT.test(args[0]?.text ?? '') ? undefined : AGENT_PROGRAMS.get(program);
  const name = listOperands(args)[0]?.text.replace(/(?!^)@[^@]{0,99}$/, '');
  return [...AGENT_PROGRAMS.values()].find((agent) => agent.package === name);
}

/** An expression in the word is reported where it is pasted, so only its variables and commands count here. */
function expansionsOf(words: readonly ResolvedWord[]): Value {
  const pieces = words.flatMap(({ word, pieces: values }) =>
    values.filter((_, index) => word.parts[index]?.kind !== 'hole'),
  );
  return carrying(mergeOrigins(pieces.map(({ origins }) => origins)));
}

function runText({ program, name, args, input, site }: Command, { step }: Process): void {
  if (name.text === HOLE)
    step.runAsCode(carrying(expansionsOf([name]).origins.filter(isOutsider)), site, 'the shell, as a command');
  if (EVALUATOR.test(program)) {
    step.runAsCode(
      args.length === 0 && input ? input : expansionsOf(args),
      site,
      program === 'eval' ? 'eval' : 'Invoke-Expression',
    );
    return;
  }
  const code = findInlineCode({ program, args });
  if (code?.from === 'text') step.runAsCode(expansionsOf([code.word]), site, `${program} ${code.option}`);
  else if (code?.from === 'input' && input) {
    const isPastedHere = ({ trail }: Value['origins'][number]) => trail?.count === 1 && 'expression' in trail.site;
    step.runAsCode(carrying(input.origins.filter((origin) => !isPastedHere(origin))), site, program);
  }
}

/** The files that a command is known to run: itself, its script, or the project that it builds. */
function filesRun({ program, name, args }: Command, process: Process): string[] {
  if (name.text.includes('/')) return [process.pathOf(name)];
  const code = PROJECT_TOOLS.has(program) ? undefined : findInlineCode({ program, args });
  if (code?.from === 'module') return [process.folder];
  if (code) return code.from === 'file' ? [process.pathOf(code.word)] : [];
  if (/^pip3?$/.test(program)) {
    const local = args.filter(({ text }, index) => /^\.|\/|\.whl$/.test(text) || args[index - 1]?.text === '-r');
    return args[0]?.text === 'install'
      ? local.filter(({ text }) => !text.includes('://')).map((path) => process.pathOf(path))
      : [];
  }
  if (program === 'docker' && args.some(({ text }) => text === 'build'))
    return args.slice(-1).map((path) => process.pathOf(path));
  if (
    !PROJECT_TOOLS.has(program) ||
    args.some(({ text }) => text === '-g' || text === '--global' || text === '--version')
  )
    return [];
  return [process.pathOf(optionValues(args, ...FOLDER_OPTIONS)[0] ?? { text: '.' })];
}

function fileUseOf(command: Command, process: Process): FileUse {
  const { program, name, args } = command;
  const runs = filesRun(command, process);
  const isReader = READERS.has(program) && !name.text.includes('/') && !args.some(({ text }) => text === '-exec');
  if (isReader) return { runs: [], mayRun: [] };
  // A script in Python or JavaScript loads what lies beside it, not what lies in the working folder.
  if (runs.length > 0 && /^(?:python|node)/.test(program)) return { runs, mayRun: [] };
  const paths = args
    .map(({ text }) => text.replace(/^--[\w-]+=/, ''))
    .filter((text) => !text.startsWith('-') && !text.startsWith(HOLE));
  return { runs, mayRun: [process.folder, ...paths.map((text) => process.pathOf({ text }))] };
}

/** All that a command does besides printing. */
export function applyEffects(command: Command, process: Process): void {
  const { step } = process;
  runText(command, process);
  if (agentProgramOf(command)) step.agentCommands.push(command);
  if (step.workspace.holdsUnsafeFiles) step.useFiles(fileUseOf(command, process), command.site, command.name.word.text);
  if (step.scene.privileged) applyFetches(command, process);
}
