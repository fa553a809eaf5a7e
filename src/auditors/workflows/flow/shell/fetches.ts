import { baseName } from '../../../../core/paths.js';
import { hasOption, listOperands, optionValues } from '../../../../syntax/shell/arguments.js';
import type { CommandRun } from '../facts.js';
import { forkCodeIn } from '../fork-code.js';
import type { Origin } from '../origin.js';
import { HOLE, isConstant } from '../value.js';
import { resolvePath } from '../workspace.js';
import type { Process, ResolvedWord } from './process.js';

type Command = CommandRun<ResolvedWord>;

const ABOUT_A_PULL_REQUEST = new Set(['pull_request_target', 'issue_comment', 'workflow_run']);
const CHANGES_WORK_TREE = new Set(['checkout', 'switch', 'merge', 'reset', 'rebase', 'cherry-pick', 'pull', 'restore']);
/** Their values name a new branch or give a message; they do not say which code to take. */
const NAMING_OPTIONS = ['-b', '-B', '-c', '-C', '-m', '--depth', '--orphan'];

/** What makes any of these words name a pull request's code: their own value, or a ref or remote made earlier. */
function forkCodeAmong(words: readonly ResolvedWord[], { step }: Process): Origin | undefined {
  const { forkRefs } = step.workspace;
  const known = words.map(({ text }) => forkRefs.get(text) ?? forkRefs.get(text.split('/', 1)[0] ?? '')).find(Boolean);
  const origin = known ?? forkCodeIn(words.map(({ value }) => value));
  // A script passes git all sorts of text, so here an outsider's text alone is not taken for a commit.
  return origin?.kind === 'outsider' && origin.author !== 'head' ? undefined : origin;
}

function git({ args, site }: Command, process: Process): void {
  const { step } = process;
  const { forkRefs } = step.workspace;
  const verbAt = args.findIndex(
    ({ text }, index) => !text.startsWith('-') && !/^-[cC]$/.test(args[index - 1]?.text ?? ''),
  );
  const verb = args[verbAt]?.text ?? '';
  const folder = process.pathOf(optionValues(args.slice(0, verbAt), '-C')[0] ?? { text: '.' });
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

function gh({ program, args, site }: Command, process: Process): void {
  const { step, folder } = process;
  const [noun, verb, subject] = listOperands(args, [
    '-R',
    '--repo',
    '-n',
    '--name',
    '-D',
    '--dir',
    '-p',
    '--pattern',
    '-b',
  ]);
  const by = `${program} ${noun?.text ?? ''} ${verb?.text ?? ''}`;
  if (
    by.endsWith(' pr checkout') &&
    ABOUT_A_PULL_REQUEST.has(step.scene.event) &&
    !(subject && isConstant(subject.value))
  ) {
    step.checkOutFork(folder, site, { by, origin: undefined, obstacle: undefined });
  } else if (by === 'gh run download' && subject?.value.field !== 'github.run_id') {
    step.downloadArtifact(process.pathOf(optionValues(args, '-D', '--dir')[0] ?? { text: '.' }), site, by);
  }
}

function unpack({ program, args }: Command, process: Process): void {
  const { workspace } = process.step;
  const operands = listOperands(args, ['-d', '-C']);
  const isExtracting =
    program === 'unzip' ? !hasOption(args, '-p', '-l') : /^(?:-?[a-z]{0,9}x|--extract)/.test(args[0]?.text ?? '');
  const archives = program === 'unzip' ? operands : operands.filter(({ text }) => /\.t(?:ar|gz)|\0/.test(text));
  const [archive, ...members] = archives;
  if (!isExtracting || !archive) return;
  const arrival =
    workspace.artifactAt(process.pathOf(archive)) ?? (program === 'unzip' ? workspace.archive : undefined);
  const target = process.pathOf(optionValues(args, '-d', '-C', '--directory')[0] ?? { text: '.' });
  if (!arrival || target === `/${HOLE}`) return;
  const folders = members.length > 0 ? members.map(({ text }) => resolvePath(target, text)) : [target];
  for (const folder of folders) workspace.add({ holds: 'artifact', folder, arrival });
}

/** Notes the commands that bring a pull request's code or artifacts into the job. */
export function applyFetches(command: Command, process: Process): void {
  const { program, args, site } = command;
  if (program === 'git') git(command, process);
  else if (program === 'unzip' || program === 'tar') unpack(command, process);
  else if (program === 'gh' || program === 'hub') gh(command, process);
  if (args.some(({ text }) => /\/actions\/artifacts\/[^/]{1,99}\/zip$/.test(text)))
    process.step.downloadArtifact(undefined, site, program);
}
