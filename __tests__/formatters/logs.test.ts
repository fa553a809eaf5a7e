import { describe, expect, test } from '@jest/globals';
import { formatGitHub } from '../../src/formatters/annotations.js';
import { formatHtml } from '../../src/formatters/html.js';
import { formatJson } from '../../src/formatters/safe-text.js';
import { formatSarif } from '../../src/formatters/sarif.js';
import { formatSummary } from '../../src/formatters/summary.js';
import { formatConsole } from '../../src/formatters/text.js';
import { commandsIn } from '../support/action.js';
import { HOSTILE } from '../support/markdown.js';
import { hostileReport, reportWith } from '../support/reports.js';

const ACTS_ON_A_TERMINAL = /[^\P{Cc}\n]|\u202e/u;

describe.each([HOSTILE, '::stop-commands::x', ' \u009b2J ##[error]x'])('with the text %j', (text) => {
  test.each([formatConsole, formatJson, formatSarif, formatSummary, formatHtml])(
    '%p prints no command or escape',
    async (format) => {
      const output = format(await hostileReport(text), { detail: 'verbose' });
      expect(commandsIn(output)).toEqual([]);
      expect(output).not.toMatch(ACTS_ON_A_TERMINAL);
    },
  );

  test('formatGitHub prints one command for each note and finding', async () => {
    const output = formatGitHub(await hostileReport(text));
    expect(commandsIn(output).map(({ name }) => name)).toEqual(['notice', 'error', 'warning', 'notice']);
    expect(output).not.toMatch(ACTS_ON_A_TERMINAL);
  });

  test('JSON still holds the exact text', async () => {
    expect(JSON.parse(formatJson(await hostileReport(text))).findings[0].file).toBe(text);
  });
});

test('an annotation has columns only on one line, and no line for another commit', async () => {
  const report = await reportWith([{ severity: 'error' }, { endLine: 12 }, { commit: 'c'.repeat(40) }]);
  expect(commandsIn(formatGitHub(report)).map(({ line, col }) => [line, col])).toEqual([
    ['8', '15'],
    ['9', undefined],
    [undefined, undefined],
  ]);
});
