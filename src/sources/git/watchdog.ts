import type { ChildProcessWithoutNullStreams } from 'node:child_process';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { UsageError } from '../../core/errors.js';
import { plural } from '../../core/wording.js';

export class GitStalled extends UsageError {}

const DEFAULT_PATIENCE_SECONDS = 120;

/** Git opens these with no look at what they are, and opening a FIFO waits for a writer for ever. */
const OPENED_BY_GIT = ['.gitignore', '.gitattributes', '.git/HEAD', '.git/config', '.git/index', '.git/info/exclude'];

function isFifo(path: string): boolean {
  try {
    return statSync(path).isFIFO();
  } catch {
    return false;
  }
}

function causeOfStall(top: string, seconds: number): string | undefined {
  const fifo = OPENED_BY_GIT.find((path) => isFifo(join(top, path)));
  if (fifo) return `${fifo} is a FIFO, on which git would wait for ever.`;
  if (seconds < (Number(process.env.CI_GUARD_GIT_SECONDS) || DEFAULT_PATIENCE_SECONDS)) return undefined;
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
    const cause = isSilent ? causeOfStall(top, silentTicks) : undefined;
    if (cause === undefined) return;
    child.emit('error', new GitStalled(cause));
    child.kill();
  }, 1000).unref();
  child.on('close', () => {
    clearInterval(timer);
  });
}
