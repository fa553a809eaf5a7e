import { isatty } from 'node:tty';
import { plural } from '../core/wording.js';
import type { OnProgress } from '../engine/request.js';
import { printToStderr, STDERR, toOutputError } from '../io/process.js';

const STDOUT = 1;
const PROGRESS_AFTER_MS = 500;
const PROGRESS_EVERY_MS = 100;

/** The callback of the write gets the error too. With no listener it would end the process. */
const ignoreError = (): undefined => undefined;

/** Resolves once the text is written. */
export function print(text: string): Promise<void> {
  return new Promise((resolve, reject) => {
    if (!process.stdout.listeners('error').includes(ignoreError)) process.stdout.on('error', ignoreError);
    process.stdout.write(text, (error) => {
      const failure = toOutputError(error);
      if (failure) reject(failure);
      else resolve();
    });
  });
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
