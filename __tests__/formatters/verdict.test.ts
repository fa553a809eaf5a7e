import { describe, expect, test } from '@jest/globals';
import { formatSummary } from '../../src/formatters/summary.js';
import { formatConsole } from '../../src/formatters/text.js';
import { render } from '../support/markdown.js';
import { reportWith, sampleReport } from '../support/reports.js';
import { scanInMemory } from '../support/rule-tester.js';
import { CI, workflow } from '../support/samples.js';

/** What a reader sees before opening any fold. */
function unfolded(markdown) {
  const innermost = /<details>\s*<summary>((?:(?!<\/summary>).)*)<\/summary>(?:(?!<details).)*?<\/details>/s;
  let html = render(markdown);
  while (innermost.test(html)) html = html.replace(innermost, '▸ $1');
  return html.replace(/<[^>]+>/g, '');
}

const inSight = [
  ['the summary', (report, options) => unfolded(formatSummary(report, options))],
  ['the terminal', formatConsole],
];

describe.each(inSight)('%s', (_name, show) => {
  test('gives what blocks, then what was not checked, then the rest', async () => {
    const report = await sampleReport();
    const landmarks = [
      '1 error to fix',
      `${CI}:9`,
      'Put the expression',
      'Not checked',
      'Not blocking',
      'Unpinned action',
      'Notes',
    ];
    const positions = landmarks.map((text) => show(report).indexOf(text));
    expect(positions).not.toContain(-1);
    expect(positions).toEqual(positions.toSorted((a, b) => a - b));
    expect(show(report)).not.toContain('Use the full commit id');
  });

  test('leads with warnings too when they block', async () => {
    expect(show(await sampleReport(), { failOn: 'warn' })).toMatch(
      /1 error and 1 warning to fix.*Use the full commit id.*Not checked/s,
    );
  });

  test('shows errors in full, and passes, when nothing can block', async () => {
    const output = show(await sampleReport(), { failOn: 'never' });
    expect(output).toMatch(/passed/i);
    expect(output).toContain('Put the expression');
    expect(output).not.toMatch(/failed|baseline/i);
  });

  test("tells a value's path once, and shows each of its lines once, from the source down", async () => {
    const steps = ['env:', '  TITLE: ${{ github.event.issue.title }}', '  run: echo "${{ env.TITLE }}"'].map(
      (line, index) => (index === 1 ? `  ${line}` : line),
    );
    const output = show(await scanInMemory({ [CI]: workflow(steps) }, { excerpts: true }));
    expect(output.match(/\d+ \| .*/g).map((line) => parseInt(line))).toEqual([9, 10]);
    expect(output.split('\n').filter((line) => !/\d+ \| /.test(line) && line.includes('issue.title'))).toHaveLength(1);
  });

  test('puts what is an error by nature before what a config raised', async () => {
    const files = {
      [CI]: workflow(['run: echo "${{ github.event.issue.title }}"']),
      '.env.example': '',
      'a.js': 'process.env.SHOP_URL',
    };
    const report = await scanInMemory(files, { config: { rules: { 'env/undocumented': 'error' } } });
    expect(show(report)).toMatch(/2 errors to fix.*workflow\/script-injection.*env\/undocumented/s);
  });

  test('never folds a server that was not analysed, or a tool that a change adds', async () => {
    const notAnalysed = 'The Java server in api was not analysed.';
    const report = await reportWith([{ ruleId: 'scan/not-checked', severity: 'info', message: notAnalysed }]);
    const dimensions = [{ name: 'Descriptions', grade: 'C', findings: 2 }];
    const changes = [{ tool: 'drop_table', change: 'added' }];
    const mcpServers = [
      { project: '.', language: 'Python', tools: 5, followed: 4, design: { grade: 'C', dimensions }, changes },
      { project: 'api', language: 'Java', tools: 0, notAnalysed },
    ];
    const tables = [{ title: 'For programs', columns: [], rows: [], field: 'mcpServers' }];
    const output = show({ ...report, mcpServers, tables });
    expect(output).toContain(notAnalysed);
    expect(output).toContain('2 MCP servers, graded C at best');
    expect(output).toContain('drop_table added in (root)');
    expect(output).toMatch(
      /\(root\)\s+Python\s+5\s+4 of 5\s+C at best \(weakest: descriptions\)\s+api\s+Java\s+unknown\s+no/,
    );
    expect(output).not.toContain('For programs');
  });

  test('names the auditors that did not run', async () => {
    const report = await scanInMemory({ 'a.txt': 'a' }, { auditors: ['secrets', 'workflows'] });
    expect(show(report)).toMatch(/Not checked\s+Auditors that did not run: env-drift, lockfile/);
  });
});

test.each([
  [[], '✅ ci-guard passed: no errors or warnings'],
  [[{ severity: 'warn' }], '✅ ci-guard passed, with 1 warning'],
  [[{ severity: 'warn', ruleId: 'scan/skipped-file' }], '⚠️ ci-guard passed, but not everything was checked'],
  [[{ severity: 'info', ruleId: 'scan/not-checked' }], '⚠️ ci-guard passed, but not everything was checked'],
])('the headline for %j is "%s"', async (changes, headline) => {
  expect(formatSummary(await reportWith(changes)).split('\n')[0]).toBe(`## ${headline}`);
});

test('the summary lists many blockers in a table, and folds all but the first few of a rule', async () => {
  const many = Array.from({ length: 5 }, (_, index) => ({
    ruleId: 'a/b',
    severity: 'error',
    message: `Case ${index}.`,
  }));
  const output = unfolded(formatSummary(await reportWith([...many, { severity: 'error' }])));
  expect(output).toMatch(/What\s+Where.* and 4 more.*Case 2\..*▸ 2 more of this kind/s);
  expect(output).not.toContain('Case 3.');
});
