import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { isatty } from 'node:tty';
import { UsageError } from '../core/errors.js';
import { truncate } from '../core/wording.js';
import { logSafe } from '../formatters/safe-text.js';
import { printToStderr, STDERR } from '../io/process.js';
import type { Permissions } from '../mcp/review/gates.js';
import type { Mask } from '../mcp/review/mask.js';
import { callText } from '../mcp/review/output/wording.js';
import { Stop } from '../mcp/review/stop.js';
import { print } from './terminal.js';

const STDIN = 0;
const TYPE_AHEAD_MS = 100;
const ASIDE_LINES = 15;
const ASIDE_WIDTH = 300;

export const printLines = (lines: readonly string[]): Promise<void> => print(`${lines.map(logSafe).join('\n')}\n`);

/** Asks for a yes to one exact call. Undefined unless a person can both see the question and answer it. */
export function terminalConfirmation(mask: Mask): Permissions['confirm'] {
  if (!isatty(STDIN) || !isatty(STDERR)) return undefined;
  return async (call, signal) => {
    if (process.stdin.readableEnded) return false;
    const lines = createInterface({ input: process.stdin, terminal: false, signal });
    const closed = once(lines, 'close').then(() => ['']);
    try {
      // What was typed before the call was shown is no answer to it, and is read here with nobody listening.
      await sleep(TYPE_AHEAD_MS);
      const shown = logSafe(callText(mask.credentials(call)));
      printToStderr(
        `\n${call.phase} would make a call that may change data:\n  ${shown}\nType yes to make this call: `,
      );
      const [answer] = (await Promise.race([once(lines, 'line'), closed])) as string[];
      return answer?.trim().toLowerCase() === 'yes';
    } finally {
      lines.close();
    }
  };
}

/** Shows what the server last said, and gives the error with which the command ends. */
export function failureOf(error: unknown, mask: Mask): unknown {
  if (!(error instanceof Stop)) return error;
  const lines = mask
    .text(error.aside ?? '')
    .split(/\r?\n/)
    .filter((line) => line.trim() !== '');
  for (const line of lines.slice(-ASIDE_LINES)) printToStderr(`server: ${logSafe(truncate(line, ASIDE_WIDTH))}\n`);
  return new UsageError(mask.text(error.message));
}
