import { writeSync } from 'node:fs';
import { setFlagsFromString } from 'node:v8';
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

/** By V8's major version, since an unknown flag is reported on stderr. Node 20 has 11, and Node 24 has 13. */
const LATER_OPTIMISATION: Readonly<Record<string, string>> = {
  11: '--interrupt-budget=1500000',
  13: '--invocation-count-for-turbofan=30000',
};

/**
 * A scan ends within seconds, and by default V8 spends up to half of its CPU time optimising code that will hardly run
 * again. For a process that is ours alone, never the SDK's host. Call it after Node's own modules are loaded: a changed
 * flag voids their cached bytecode.
 */
export function tuneForShortRun(): void {
  const flag = LATER_OPTIMISATION[process.versions.v8.split('.')[0] ?? ''];
  if (flag) setFlagsFromString(flag);
}
