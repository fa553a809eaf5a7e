import { expect, test } from '@jest/globals';
import { formatGitHub, suggestionsFor } from '../../src/formatters/annotations.js';
import { formatHtml } from '../../src/formatters/html.js';
import { formatSarif } from '../../src/formatters/sarif.js';
import { formatSummary } from '../../src/formatters/summary.js';
import { formatConsole } from '../../src/formatters/text.js';
import { reportWith } from '../support/reports.js';

const EARLIER = 'e'.repeat(40);
const links = { repositoryUrl: 'https://github.example.com/acme/shop', commit: 'a'.repeat(40) };

/** One finding in 151 places, the second of them in an earlier commit. */
function inManyPlaces() {
  const related = Array.from({ length: 150 }, (_, index) => {
    const at = { file: `f${index}.py`, line: 1, column: 1, endLine: 1, endColumn: 2 };
    return { ...at, label: 'the same value', instance: true, ...(index === 0 && { commit: EARLIER }) };
  });
  return reportWith([{ related, instances: 151, severity: 'error' }]);
}

test.each([
  [formatConsole, 144],
  [formatGitHub, 144],
  [formatSummary, 144],
  [formatSarif, 140],
  [formatHtml, 150],
])('%p says how many places it does not show, and which is in another commit', async (format, more) => {
  const output = format(await inManyPlaces(), links);
  expect(output).toContain(`and ${more} more places`);
  expect(output).toContain('in commit eeeeeee');
});

test.each([formatSummary, formatHtml])('%p links each place in its own commit', async (format) => {
  const output = format(await inManyPlaces(), links);
  expect(output).toContain(`/blob/${EARLIER}/f0.py`);
  expect(output).toContain(`/blob/${links.commit}/f1.py`);
});

test('an existing finding is listed with the number of its other places', async () => {
  const { findings, ...report } = await inManyPlaces();
  expect(formatSummary({ ...report, findings: [], existing: findings })).toContain('and 150 more places');
});

test('a SARIF message links to the related locations, which code scanning would not show otherwise', async () => {
  const [{ message, relatedLocations }] = JSON.parse(formatSarif(await inManyPlaces())).runs[0].results;
  const [, file, id] = /\[(\S+):1\]\((\d+)\)/.exec(message.text);
  expect(relatedLocations.find((at) => at.id === Number(id)).physicalLocation.artifactLocation.uri).toBe(file);
});

test('a suggestion keeps its key when its finding loses a place, and identical lines have their own', async () => {
  const keysFor = async (fingerprint, lines) => {
    const fixes = lines.map((line) => {
      return {
        title: 'Pin',
        fingerprints: [fingerprint],
        file: 'a.yml',
        replacement: { line, before: ['a'], after: ['b'] },
      };
    });
    return suggestionsFor({ ...(await reportWith([{ fingerprint }])), fixes }, {}).map(({ key }) => key);
  };
  const both = await keysFor('of-two', [3, 9]);
  expect(new Set(both).size).toBe(2);
  expect(both).toContain((await keysFor('of-one', [9]))[0]);
});

const labelled = (column, label) => ({ file: 'a.py', line: 2, column, endLine: 2, endColumn: column + 1, label });

test('SARIF links to the other instances of a finding, and not to its other related places', async () => {
  const related = [labelled(1, 'read here'), { ...labelled(3, 'the same value'), instance: true }];
  const [{ message }] = JSON.parse(formatSarif(await reportWith([{ related }]))).runs[0].results;
  expect(message.text).toMatch(/ Also at \[a\.py:2\]\(2\)\.$/);
});

test('the text report shows a line once for two places on it', async () => {
  const report = await reportWith([{ severity: 'error', related: [labelled(1, 'first'), labelled(5, 'second')] }]);
  const excerpt = { text: 'x = y', column: 1 };
  const output = formatConsole({ ...report, excerpts: { 'a.py:2:1': excerpt, 'a.py:2:5': excerpt } });
  expect(output).toMatch(/2 \| x = y\n +\| - first\n +\| {5}- second\n/);
});
