// The standard streams, threads and V8 flags of a process that ci-guard owns: the CLI's or the Action's.

import { writeSync } from 'node:fs';
import { setFlagsFromString } from 'node:v8';
import { describeError, errorCode, UsageError } from '../core/errors.js';

export const STDERR = 2;

/** By V8's major version, since an unknown flag is reported on stderr. Node 20 has 11, and Node 24 has 13. */
const LATER_OPTIMISATION: Readonly<Record<string, readonly string[]>> = {
  11: ['--interrupt-budget=600000', '--max-inlined-bytecode-size-cumulative=200'],
  13: ['--invocation-count-for-turbofan=30000', '--invocation-count-for-maglev=2000'],
};

export function printToStderr(text: string): void {
  try {
    writeSync(STDERR, text);
  } catch {
    // A failed write to stderr cannot be reported. The exit code still shows the result.
  }
}

/** The error for a failed write to standard output. A closed pipe, as after `| head`, is not one. */
export function toOutputError(error: unknown): UsageError | undefined {
  if (!error || ['EPIPE', 'ERR_STREAM_DESTROYED'].includes(errorCode(error) ?? '')) return undefined;
  return new UsageError(`Cannot write to standard output: ${describeError(error)}.`);
}

/** Exits 2 if a write to standard output failed. For libraries, such as @actions/core, that do not check their writes. */
export function failOnLostOutput(): void {
  let failure: UsageError | undefined;
  process.stdout.on('error', (error) => (failure ??= toOutputError(error)));
  // Set on exit, so that the audit's own exit code cannot overwrite it.
  process.once('exit', () => {
    if (!failure) return;
    printToStderr(`ci-guard: ${failure.message}\n`);
    process.exitCode = 2;
  });
}

const MAX_THREADS = 16;

/** The number of threads that the user asks for. */
export function readThreads(): number | 'auto' {
  const value = process.env.CI_GUARD_THREADS || 'auto';
  if (value === 'auto') return value;
  if (/^[1-9]\d?$/.test(value) && Number(value) <= MAX_THREADS) return Number(value);
  throw new UsageError(`CI_GUARD_THREADS must be "auto" or a number from 1 to ${MAX_THREADS}.`);
}

/**
 * A scan ends within seconds, and by default V8 spends up to half of its CPU time optimising code that will hardly run
 * again. The SDK must not call it, since the flag is global. Call it after Node's own modules are loaded: a changed
 * flag voids their cached bytecode.
 */
export function tuneForShortRun(): void {
  // Most files then share a block of memory with others, where each would be allocated and collected by itself.
  Buffer.poolSize = 64 * 1024;
  const flags = LATER_OPTIMISATION[process.versions.v8.split('.')[0] ?? ''];
  if (!flags) return;
  for (const flag of flags) setFlagsFromString(flag);
  // Optimising the parsers' WebAssembly costs more than it saves, unless a server has megabytes of source.
  setFlagsFromString('--wasm-tiering-budget=2000000000');
  // By default V8 lets the heap grow to four times what is in use before it frees a large file that has been checked.
  setFlagsFromString('--heap-growing-percent=50');
  // What loading allocates stays in use, and the young generation would copy it at each of its doublings from 1 MB.
  setFlagsFromString('--semi-space-growth-factor=16');
  // By default a regular expression is compiled twice: to bytecode for its first match, then to machine code.
  // `--no-regexp-tier-up` is no way to avoid that: V8 crashes on a pattern that had run before the flag was set.
  setFlagsFromString('--regexp-tier-up-ticks=0');
}
