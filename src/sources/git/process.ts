import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { type Stats, statSync } from 'node:fs';
import { delimiter, isAbsolute, join } from 'node:path';
import type { Readable } from 'node:stream';
import { describeError, UsageError } from '../../core/errors.js';
import { plural } from '../../core/wording.js';

export type Environment = Readonly<Record<string, string | undefined>>;

export interface GitCall {
  readonly cwd: string;
  readonly env: Environment;
}

/** A repository's own config can name a program for each of these, and git would run it. */
const DISABLE_PROGRAMS = ['-c', 'core.fsmonitor=false', '-c', 'core.hooksPath=/dev/null', '--no-pager'];

const QUIET_AND_LITERAL = {
  GIT_LITERAL_PATHSPECS: '1',
  GIT_NO_LAZY_FETCH: '1',
  GIT_NO_REPLACE_OBJECTS: '1',
  GIT_OPTIONAL_LOCKS: '0',
  GIT_TERMINAL_PROMPT: '0',
  LC_ALL: 'C',
};

/** Git sets these for a hook; they describe that repository, which may not be the one under audit. */
const INHERITED_LOCATION = /^GIT_(?:DIR|WORK_TREE|COMMON_DIR|INDEX_FILE|OBJECT_DIRECTORY|PREFIX|SHALLOW_FILE)$/;

function tryStat(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}

/** Searches only absolute entries: left to itself, Windows would first run a `git.exe` that the repository ships. */
export function findGitProgram(): string | undefined {
  const name = process.platform === 'win32' ? 'git.exe' : 'git';
  const candidates = (process.env.PATH ?? '').split(delimiter).filter(isAbsolute);
  return candidates.map((folder) => join(folder, name)).find((path) => tryStat(path)?.isFile());
}

export function startGit(args: readonly string[], { cwd, env }: GitCall): ChildProcessWithoutNullStreams {
  const program = findGitProgram();
  if (!program) throw new UsageError('This needs git, which is not on PATH.');
  const inherited = Object.entries(process.env).filter(([name]) => !INHERITED_LOCATION.test(name));
  const child = spawn(program, [...DISABLE_PROGRAMS, ...args], {
    cwd,
    env: { ...Object.fromEntries(inherited), ...QUIET_AND_LITERAL, ...env },
    windowsHide: true,
  });
  // If git ends early, its exit code says why; the broken pipe adds nothing.
  child.stdin.on('error', () => undefined);
  return child;
}

/** Settles when git has ended; rejects with its own explanation if it failed. */
export function waitForExit(child: ChildProcessWithoutNullStreams, command: string): Promise<void> {
  let errors = '';
  child.stderr.on('data', (chunk: Buffer) => (errors = (errors + chunk.toString()).slice(-4000)));
  return new Promise((resolve, reject) => {
    child.on('error', (error) => {
      reject(error instanceof UsageError ? error : new UsageError(`Cannot run git: ${describeError(error)}.`));
    });
    child.on('close', (code, signal) => {
      const lines = errors.trim().split('\n');
      const reason = (lines.find((line) => line.startsWith('fatal: ')) ?? lines[0])?.replace(/^(?:fatal|error): /, '');
      if (code === 0) resolve();
      else reject(new UsageError(`git ${command} failed: ${reason || `it ended with ${signal ?? String(code)}`}`));
    });
  });
}

/** Closes git's input, and gives all of its output. */
export async function collectOutput(child: ChildProcessWithoutNullStreams, command = ''): Promise<Buffer> {
  const chunks: Buffer[] = [];
  child.stdout.on('data', (chunk: Buffer) => chunks.push(chunk));
  child.stdin.end();
  await waitForExit(child, command);
  return Buffer.concat(chunks);
}

export async function runGit(args: readonly string[], call: GitCall): Promise<Buffer> {
  return collectOutput(startGit(args, call), args[0]);
}

export class GitStalled extends UsageError {}

const DEFAULT_TIMEOUT_SECONDS = 120;

/** Git opens these with no look at what they are, and opening a FIFO waits for a writer for ever. */
const OPENED_BY_GIT = ['.gitignore', '.gitattributes', '.git/HEAD', '.git/config', '.git/index', '.git/info/exclude'];

function explainStall(top: string, seconds: number): string | undefined {
  const fifo = OPENED_BY_GIT.find((path) => tryStat(join(top, path))?.isFIFO());
  if (fifo) return `${fifo} is a FIFO, on which git would wait for ever.`;
  if (seconds < (Number(process.env.CI_GUARD_GIT_SECONDS) || DEFAULT_TIMEOUT_SECONDS)) return undefined;
  return (
    `git gave no answer for ${plural(seconds, 'second')}. ` +
    'Look for a FIFO among the files that it reads, or raise CI_GUARD_GIT_SECONDS.'
  );
}

/** Ends a git that stays silent while `isAwaited`, and gives the reason as the child's `error`. */
export function endIfStalled(child: ChildProcessWithoutNullStreams, top: string, isAwaited = () => true): void {
  // A child's pipe is a socket, which counts its bytes. A listener for them would take them from a slow reader.
  const output: Readable & { readonly bytesRead?: number } = child.stdout;
  let received = output.bytesRead;
  // Ticks are counted and no clock is read, so that the time which this process spends busy is not held against git.
  let silentTicks = 0;
  const timer = setInterval(() => {
    const isSilent = isAwaited() && output.bytesRead === received && output.readableLength === 0;
    received = output.bytesRead;
    silentTicks = isSilent ? silentTicks + 1 : 0;
    const cause = isSilent ? explainStall(top, silentTicks) : undefined;
    if (cause === undefined) return;
    child.emit('error', new GitStalled(cause));
    child.kill();
  }, 1000).unref();
  child.on('close', () => {
    clearInterval(timer);
  });
}
