import { expect, jest, test } from '@jest/globals';

const written = [];
jest.unstable_mockModule('node:tty', () => ({ isatty: () => true }));
jest.unstable_mockModule('../../src/io/process.js', () => ({
  STDERR: 2,
  printToStderr: (text) => written.push(text),
  toOutputError: () => undefined,
}));
const { withProgress } = await import('../../src/cli/terminal.js');

test.each([
  ['nothing for short work', [499], []],
  ['at most one line in 100 ms, and clears it', [500, 550], ['\r\x1b[KAuditing: 25% of 4 files', '\r\x1b[K']],
])('progress on a terminal shows %s', async (_, times, expected) => {
  const clock = jest.spyOn(Date, 'now').mockReturnValue(0);
  process.env.TERM = 'xterm';
  await withProgress(async (onProgress) => {
    for (const [index, time] of times.entries()) {
      clock.mockReturnValue(time);
      onProgress({ done: index + 1, total: 4, unit: 'file' });
    }
  });
  clock.mockRestore();
  expect(written.splice(0)).toEqual(expected);
});
