/** What a command does besides printing: it may run text or files, or fetch a fork's code or an artifact. */
import { baseName } from '../../../../core/paths.js';
import { DOWNLOADER, findInlineCode, hasOption, listOperands, optionValues } from '../../../../knowledge/commands.js';
import { parsePackageLaunch } from '../../../../knowledge/launchers.js';
import type { ShellWord } from '../../../../syntax/shell/tree.js';
import { AGENT_PROGRAMS, type AgentProgram } from '../../data/agents.js';
import { PROJECT_TOOLS, READERS, TEXT_LANGUAGES } from '../../data/programs.js';
import type { Site } from '../../model/scripts.js';
import type { CommandRun, ResolvedArgument } from '../facts.js';
import type { StepRun } from '../step-run.js';
import type { Origin } from '../taint.js';
import { derivedFrom, findForkCode, HOLE, isConstant, type Value } from '../value.js';
import { type FileUse, resolvePath, RUNNER_PATHS } from '../workspace.js';
import { runText } from './sinks.js';

export interface ResolvedWord extends ResolvedArgument {
  readonly word: ShellWord;
  /** The value of each of the word's parts. */
  readonly pieces: readonly Value[];
  /** It is `<(…)`: its value is the content of the file that it names. */
  readonly isContent: boolean;
}

/** The running script, as the model of a program sees it. */
export interface Process {
  readonly step: StepRun;
  readonly folder: string;
  /** The path that an argument names. With none, the working folder. */
  toPath(argument?: { readonly text: string }): string;
  read(file: ResolvedWord, site: Site): Value;
}

export type ResolvedCommand = CommandRun<ResolvedWord>;

const ABOUT_A_PULL_REQUEST = new Set(['pull_request_target', 'issue_comment', 'workflow_run']);
const CHANGES_WORK_TREE = new Set(['checkout', 'switch', 'merge', 'reset', 'rebase', 'cherry-pick', 'pull', 'restore']);
/** Their values name a new branch or give a message; they do not say which code to take. */
const NAMING_OPTIONS = ['-b', '-B', '-c', '-C', '-m', '--depth', '--orphan'];

const MANAGES_AGENT =
  /^(?:--version|-v|--help|-h|auth|config|doctor|extensions|install|login|mcp|plugin|update|version)$/;
const GH_VALUED_OPTIONS = ['-R', '--repo', '-n', '--name', '-D', '--dir', '-p', '--pattern', '-b'];
const REQUEST_VALUED_OPTIONS = ['-H', '--header', '-o', '--output', '-u', '-d', '--data', '-f', '-F', '-q', '--jq'];
const COPIERS = new Set(['cp', 'mv', 'rsync']);
const KNOWN_FOLDERS = new Set<string>([RUNNER_PATHS.workspace, RUNNER_PATHS.temp, RUNNER_PATHS.home, '/tmp']);
const FOLDER_OPTIONS = ['-C', '--prefix', '--cwd', '--dir', '--directory'];

/** What makes any of these words name a pull request's code: their own value, or a ref or remote made earlier. */
function forkCodeAmong(words: readonly ResolvedWord[], { step }: Process): Origin | undefined {
  const { forkRefs } = step.workspace;
  const known = words.map(({ text }) => forkRefs.get(text) ?? forkRefs.get(text.split('/', 1)[0] ?? '')).find(Boolean);
  const origin = known ?? findForkCode(words.map(({ value }) => value));
  // A script passes git all sorts of text, so here an outsider's text alone is not taken for a commit.
  return origin?.kind === 'outsider' && origin.author !== 'head' ? undefined : origin;
}

/** What names a fork's commit among git's revisions, which may be ranges (`a..b`) or files (`a:path`). */
export function findForkRevision(words: readonly ResolvedWord[], process: Process): Origin | undefined {
  const ends = words.flatMap((word) => word.text.split(/\.{2,3}|[:^~]/, 4).map((text) => ({ ...word, text })));
  const origin = forkCodeAmong(ends, process);
  // Unless the fork is a remote, the head branch's name can only mean a branch of this repository.
  return origin?.kind === 'branch' || origin?.kind === 'outsider' ? undefined : origin;
}

function applyGit({ args, site }: ResolvedCommand, process: Process): void {
  const { step } = process;
  const { forkRefs } = step.workspace;
  const verbAt = args.findIndex(
    ({ text }, index) => !text.startsWith('-') && !/^-[cC]$/.test(args[index - 1]?.text ?? ''),
  );
  const verb = args[verbAt]?.text ?? '';
  const folder = process.toPath(optionValues(args.slice(0, verbAt), '-C')[0]);
  const rest = args.slice(verbAt + 1);
  const dashes = rest.findIndex(({ text }) => text === '--');
  const operands = listOperands(dashes < 0 ? rest : rest.slice(0, dashes), NAMING_OPTIONS);
  const origin = forkCodeAmong(operands, process);
  if (verb === 'fetch' && !origin) forkRefs.delete('FETCH_HEAD');
  if (!origin) return;
  const arrive = (path: string) => {
    const obstacle = origin.kind === 'branch' && forkRefs.size === 0 ? 'branch-only' : undefined;
    step.checkOutFork(resolvePath(folder, path), site, { by: `git ${verb}`, origin, obstacle });
  };
  if (verb === 'fetch' && origin.kind !== 'branch') {
    const names = operands.flatMap(({ text }) => /:(?:refs\/(?:heads|remotes)\/)?([^:]+)$/.exec(text)?.[1] ?? []);
    for (const name of ['FETCH_HEAD', ...names]) forkRefs.set(name, origin);
  } else if (verb === 'remote' && operands[1]) forkRefs.set(operands[1].text, origin);
  else if (verb === 'clone') arrive(operands[1]?.text ?? baseName(operands[0]?.text ?? '').replace(/\.git$/, ''));
  else if (verb === 'worktree' && operands[1]) arrive(operands[1].text);
  else if (CHANGES_WORK_TREE.has(verb) && (verb !== 'reset' || hasOption(rest, '--hard', '--merge', '--keep'))) {
    const paths = dashes < 0 ? [] : rest.slice(dashes + 1);
    arrive(paths.length === 1 && paths[0] ? paths[0].text : '.');
  }
}

function applyGh({ program, args, site }: ResolvedCommand, process: Process): void {
  const { step, folder } = process;
  const [noun, verb, subject] = listOperands(args, GH_VALUED_OPTIONS);
  const by = `${program} ${noun?.text ?? ''} ${verb?.text ?? ''}`;
  const isFixedNumber = subject !== undefined && isConstant(subject.value);
  if (by.endsWith(' pr checkout') && ABOUT_A_PULL_REQUEST.has(step.activation.event) && !isFixedNumber) {
    step.checkOutFork(folder, site, { by, origin: undefined, obstacle: undefined });
  } else if (by === 'gh run download' && subject?.value.field !== 'github.run_id') {
    step.downloadArtifact(process.toPath(optionValues(args, '-D', '--dir')[0]), site, by);
  }
}

function applyUnpack({ program, args }: ResolvedCommand, process: Process): void {
  const { workspace } = process.step;
  const operands = listOperands(args, ['-d', '-C']);
  const isExtracting =
    program === 'unzip' ? !hasOption(args, '-p', '-l') : /^(?:-?[a-z]{0,9}x|--extract)/.test(args[0]?.text ?? '');
  const archives = program === 'unzip' ? operands : operands.filter(({ text }) => /\.t(?:ar|gz)|\0/.test(text));
  const [archive, ...members] = archives;
  if (!isExtracting || !archive) return;
  const arrival =
    workspace.artifactAt(process.toPath(archive)) ?? (program === 'unzip' ? workspace.archive : undefined);
  const target = process.toPath(optionValues(args, '-d', '-C', '--directory')[0]);
  if (!arrival || target === `/${HOLE}`) return;
  const folders = members.length > 0 ? members.map(({ text }) => resolvePath(target, text)) : [target];
  for (const folder of folders) workspace.add({ holds: 'artifact', folder, arrival });
}

function applyCopy({ program, args }: ResolvedCommand, process: Process): void {
  const [folder] = program === 'rsync' ? [] : optionValues(args, '-t', '--target-directory');
  const sources = listOperands(args, program === 'rsync' ? ['--exclude', '--include', '-e'] : ['-t']);
  const target = folder ?? sources.pop();
  if (!target || target.text.startsWith(HOLE)) return;
  const path = process.toPath(target);
  const isFolder =
    folder !== undefined || sources.length > 1 || /(?:^|\/)\.{0,2}$/.test(target.text) || KNOWN_FOLDERS.has(path);
  for (const source of sources) {
    const name = baseName(source.text);
    const isContents = name === '.' || name === '*' || (name === '' && program === 'rsync');
    const from = process.toPath(source);
    // Whether the target exists is not known. A file with an extension is rarely renamed to one without.
    const goesInside = isFolder || name.includes('*') || (name.includes('.') && !baseName(path).includes('.'));
    process.step.workspace.copy(from, !isContents && goesInside ? resolvePath(path, baseName(from)) : path);
  }
}

/** An artifact's address is spelled out, or comes from the list of the run's artifacts and is then wholly unknown. */
function applyRequest({ program, args, site }: ResolvedCommand, { step }: Process): void {
  const isRequest = DOWNLOADER.test(program) || (program === 'gh' && args[0]?.text === 'api');
  const addresses = isRequest ? listOperands(args, REQUEST_VALUED_OPTIONS) : [];
  const isListing = ({ text, value }: ResolvedWord) =>
    value.field?.endsWith('workflow_run.artifacts_url') === true || /\/actions\/runs\/\0+\/artifacts\b/.test(text);
  const isFromList = ({ text, value }: ResolvedWord) =>
    step.workspace.hasListedArtifacts && text === HOLE && !value.field;
  if (addresses.some(isListing)) step.workspace.hasListedArtifacts = true;
  else if (addresses.some(isFromList) || args.some(({ text }) => /\/actions\/artifacts\/[^/]{1,99}\/zip$/.test(text)))
    step.downloadArtifact(undefined, site, program);
}

/** Notes the commands that bring a pull request's code or artifacts into the job, or move them about. */
function applyFetches(command: ResolvedCommand, process: Process): void {
  const { program } = command;
  if (program === 'git') applyGit(command, process);
  else if (program === 'unzip' || program === 'tar') applyUnpack(command, process);
  else if (program === 'gh' || program === 'hub') applyGh(command, process);
  else if (COPIERS.has(program)) applyCopy(command, process);
  applyRequest(command, process);
}

/** The agent that the command sets to work, if it does. */
export function findAgentProgram({ program, args }: CommandRun): AgentProgram | undefined {
  const launch = parsePackageLaunch({ program, args });
  const names = launch?.packages.map(({ spec }) => spec.replace(/(?!^)(?:@|==)[^@]{0,99}$/, ''));
  const agent = AGENT_PROGRAMS.find(({ commands, packages }) =>
    names ? names.some((name) => packages.includes(name)) : commands.includes(program),
  );
  if (!agent) return undefined;
  const own = (launch?.command.slice(1) ?? args).map(({ text }) => text);
  return !MANAGES_AGENT.test(own[0] ?? '') && (agent.takesTask?.test(own.join(' ')) ?? true) ? agent : undefined;
}

/** Notes a command that starts an agent. A prompt in a file counts as its input. */
function noteAgent(command: ResolvedCommand, process: Process): void {
  const agent = findAgentProgram(command);
  if (!agent) return;
  const files = optionValues(command.args, ...(agent.promptFiles ?? []));
  const prompts = files.map((file) => process.read(file, command.site));
  const input = files.length > 0 ? derivedFrom([command.input, ...prompts]) : command.input;
  process.step.agentCommands.push({ ...command, input });
}

/** The files that a command is known to run: itself, its script, or the project that it builds. */
function listExecutedFiles({ program, name, args }: ResolvedCommand, process: Process): string[] {
  if (name.text.includes('/')) return [process.toPath(name)];
  const code = PROJECT_TOOLS.has(program) ? undefined : findInlineCode({ program, args });
  if (code?.from === 'module') return [process.folder];
  if (code) return code.from === 'file' ? [process.toPath(code.word)] : [];
  if (/^pip3?$/.test(program)) {
    const local = args.filter(({ text }, index) => /^\.|\/|\.whl$/.test(text) || args[index - 1]?.text === '-r');
    return args[0]?.text === 'install'
      ? local.filter(({ text }) => !text.includes('://')).map((path) => process.toPath(path))
      : [];
  }
  if (program === 'docker' && args.some(({ text }) => text === 'build'))
    return args.slice(-1).map((path) => process.toPath(path));
  const ignoresProject = args.some(({ text }) => text === '-g' || text === '--global' || text === '--version');
  if (!PROJECT_TOOLS.has(program) || ignoresProject) return [];
  return [process.toPath(optionValues(args, ...FOLDER_OPTIONS)[0])];
}

function findFileUse(command: ResolvedCommand, process: Process): FileUse {
  const { program, name, args } = command;
  const runs = listExecutedFiles(command, process);
  const isReader = READERS.has(program) && !name.text.includes('/') && !args.some(({ text }) => text === '-exec');
  const programFiles =
    TEXT_LANGUAGES.has(program) && !hasOption(args, '--sandbox') ? optionValues(args, '-f', '--file') : [];
  if (isReader) return { runs: programFiles.map((file) => process.toPath(file)), mayRun: [] };
  // A script in Python or JavaScript loads what lies beside it, not what lies in the working folder.
  if (runs.length > 0 && /^(?:python|node)/.test(program)) return { runs, mayRun: [] };
  const paths = args
    .map(({ text }) => text.replace(/^--[\w-]+=/, ''))
    .filter((text) => !text.startsWith('-') && !text.startsWith(HOLE));
  return { runs, mayRun: [process.folder, ...paths.map((text) => process.toPath({ text }))] };
}

const isTainted = ({ value }: ResolvedWord) => value.origins.length > 0;

/** All that a command does besides printing. */
export function applyEffects(command: ResolvedCommand, process: Process): void {
  const { step } = process;
  const { name, args, input } = command;
  if (isTainted(name) || args.some(isTainted) || input?.origins.length) runText(command, step);
  // Only an agent that an outsider can start is reported.
  if (step.activation.privileged) noteAgent(command, process);
  if (step.workspace.holdsUnsafeFiles)
    step.useFiles(findFileUse(command, process), command.site, command.name.word.text);
  if (step.activation.privileged) applyFetches(command, process);
}
