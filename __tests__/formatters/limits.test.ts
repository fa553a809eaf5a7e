import { expect, test } from '@jest/globals';
import { formatConsole } from '../../src/formatters/text.js';
import { repeated } from '../support/limits.js';
import { reportWith } from '../support/reports.js';
import { scanInMemory } from '../support/rule-tester.js';
import { CI, INJECTION, workflow } from '../support/samples.js';

test('the log shows 200 findings, and counts the rest', async () => {
  const errors = Array.from({ length: 203 }, (_, index) => ({
    severity: 'error',
    message: `Fault ${index}.`,
    line: index + 1,
  }));
  const text = formatConsole(await reportWith(errors));
  expect(text.match(/Fault \d+\./g)).toHaveLength(200);
  expect(text).toContain('… and 3 more');
});

test("an expired waiver's reason, like a message, is cut to 1,000 characters", async () => {
  const files = { [CI]: workflow([INJECTION]) };
  const [{ fingerprint }] = (await scanInMemory(files)).findings;
  const accept = [{ fingerprint, reason: repeated(600, () => 'a '), expires: '2020-01-01' }];
  const [{ expiredWaiver }] = (await scanInMemory(files, { config: { accept } })).findings;
  expect(expiredWaiver.reason).toMatch(/^[a ]{990,999}…$/);
});

test.each([
  ['100 fixes', 101, 0, 100],
  ['8 MiB of files', 18, 490_000, 17],
])('previews stop at %s', async (_, count, padding, shown) => {
  const text = `${workflow(Array.from({ length: count }, (_, index) => `${INJECTION} ${index}`))}#${' '.repeat(padding)}\n`;
  const { fixes } = await scanInMemory({ [CI]: text }, { auditors: ['workflows'], fixes: true });
  expect(fixes).toHaveLength(shown);
});
