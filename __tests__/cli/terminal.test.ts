import { expect, test } from '@jest/globals';
import { hasTerminal, serverFile } from '../mcp/review/harness.js';
import { CLI, runProgram } from '../support/cli.js';
import { scratchFolder } from '../support/scratch.js';

const CLEAR_LINE = '\r\x1b[K';

/** Scans on a real terminal. The clock stands at 0 when the work starts, and at `elapsed` from then on. */
async function scanOnTerminal(elapsed) {
  const clock = `data:text/javascript,let reads = 0; Date.now = () => reads++ && ${elapsed};`;
  const command = [process.execPath, '--import', clock, CLI, 'scan', '--quiet', '--no-color'];
  const cwd = scratchFolder({ 'a.txt': 'a', 'b.txt': 'b', 'c.txt': 'c', 'd.txt': 'd' });
  const env = { TERM: 'xterm' };
  const { stdout } = await runProgram('python3', [serverFile('terminal.py'), '', '', ...command], { cwd, env });
  return stdout.split(CLEAR_LINE);
}

const totals = expect.stringMatching(/^No findings in 4 files/);

(hasTerminal ? test : test.skip).each([
  ['nothing for short work', 499, [totals]],
  [
    'one line until time passes, and clears it',
    500,
    ['', expect.stringMatching(/^Auditing: \d+% of 4 files$/), totals],
  ],
])('progress on a terminal shows %s', async (_, elapsed, expected) => {
  expect(await scanOnTerminal(elapsed)).toEqual(expected);
});
