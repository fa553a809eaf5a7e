import { writeSync } from 'node:fs';
import { isatty } from 'node:tty';
import { describeError, errorCode, UsageError } from '../core/errors.js';
import { plural } from '../core/wording.js';
import type { OnProgress } from '../engine/survey.js';

const STDOUT = 1;
const STDERR = 2;
const PROGRESS_AFTER_MS = 500;
const PROGRESS_EVERY_MS = 100;

/** Resolves once the text is written. A reader that has gone, as after `| head`, is no failure. */
export function print(text: string): Promise<void> {
  return new Promise((resolve, reject) => {
    process.stdout.once('error', () => undefined);
    process.stdout.write(text, (error) => {
      if (!error || ['EPIPE', 'ERR_STREAM_DESTROYED'].includes(errorCode(error) ?? '')) resolve();
      else reject(new UsageError(`Cannot write to standard output: ${describeError(error)}.`));
    });
  });
}

export function printToStderr(text: string): void {
  try {
    writeSync(STDERR, text);
  } catch {
    // There is nowhere left to say so, and the exit code still tells.
  }
}

export function wantsColor(noColorFlag: boolean | undefined): boolean {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  if (noColorFlag || NO_COLOR) return false;
  return FORCE_COLOR ? FORCE_COLOR !== '0' : isatty(STDOUT) && TERM !== 'dumb';
}

/** Runs `work` with a progress line on stderr, if that is a terminal and the work turns out to be long. */
export async function withProgress<Result>(work: (onProgress?: OnProgress) => Promise<Result>): Promise<Result> {
  if (!isatty(STDERR) || process.env.TERM === 'dumb') return work();
  const firstDue = Date.now() + PROGRESS_AFTER_MS;
  let due = firstDue;
  try {
    return await work(({ done, total, unit }) => {
      if (Date.now() < due) return;
      due = Date.now() + PROGRESS_EVERY_MS;
      printToStderr(`\r\x1b[KAuditing: ${Math.floor((100 * done) / total)}% of ${plural(total, unit)}`);
    });
  } finally {
    if (due !== firstDue) printToStderr('\r\x1b[K');
  }
}
