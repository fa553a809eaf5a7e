import { writeSync } from 'node:fs';
import { describeError, errorCode, UsageError } from '../core/errors.js';

export const STDERR = 2;

export function printToStderr(text: string): void {
  try {
    writeSync(STDERR, text);
  } catch {
    // There is nowhere left to say so, and the exit code still tells.
  }
}

/** What a failed write to standard output means. A reader that has gone, as after `| head`, is no failure. */
export function outputFailure(error: unknown): UsageError | undefined {
  if (!error || ['EPIPE', 'ERR_STREAM_DESTROYED'].includes(errorCode(error) ?? '')) return undefined;
  return new UsageError(`Cannot write to standard output: ${describeError(error)}.`);
}

/** For a process in which a library writes to standard output, and does not wait to see whether that worked. */
export function failOnLostOutput(): void {
  let failure: UsageError | undefined;
  process.stdout.on('error', (error) => (failure ??= outputFailure(error)));
  // Only at the end can no verdict replace this exit code.
  process.once('exit', () => {
    if (!failure) return;
    printToStderr(`ci-guard: ${failure.message}\n`);
    process.exitCode = 2;
  });
}
