import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import Ajv from 'ajv-draft-04';
import addFormats from 'ajv-formats';
import { AUDITORS } from '../../src/core/config.js';
import { formatSarif } from '../../src/formatters/sarif.js';
import { PROJECT } from '../support/cli.js';
import { HOSTILE } from '../support/markdown.js';
import { hostileReport, reportWith, sampleReport } from '../support/reports.js';

const schemaFile = join(PROJECT, 'node_modules/@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json');
const validate = addFormats(new Ajv({ strict: false, unicodeRegExp: false })).compile(
  JSON.parse(readFileSync(schemaFile, 'utf8')),
);
const runOf = (report, options) => JSON.parse(formatSarif(report, options)).runs[0];

test.each([
  ['an ordinary report', sampleReport],
  ['an empty one', () => reportWith([])],
  ['hostile text', () => hostileReport(`${HOSTILE}\udce9`)],
])('%s validates against the 2.1.0 schema', async (_kind, make) => {
  validate(JSON.parse(formatSarif(await make())));
  expect(validate.errors).toBeNull();
});

test('each result has what code scanning needs', async () => {
  const { results, tool } = runOf(await sampleReport(), { pathPrefix: 'api' });
  expect(results.map(({ level }) => level)).toEqual(['warning', 'error', 'note']);
  for (const { ruleId, ruleIndex, locations } of results) {
    const text = { text: expect.stringMatching(/\S/) };
    expect(tool.driver.rules[ruleIndex]).toMatchObject({
      id: ruleId,
      shortDescription: text,
      fullDescription: text,
      help: text,
    });
    expect(tool.driver.rules[ruleIndex].properties['security-severity']).toMatch(/^\d\.\d$/);
    expect(locations[0].physicalLocation.artifactLocation.uri).toMatch(/^api\//);
  }
});

test.each([
  [['error', 'error'], '8.0'],
  [['warn'], '5.0'],
  [['info'], '2.0'],
  [['error', 'info'], undefined],
])('a rule whose results are %j has the security severity %s', async (severities, score) => {
  const report = await reportWith(severities.map((severity) => ({ ruleId: 'workflow/script-injection', severity })));
  expect(runOf(report).tool.driver.rules.map(({ properties }) => properties['security-severity'])).toEqual([score]);
});

test('braces in a message are no placeholders', async () => {
  const { results } = runOf(await reportWith([{ message: '${{ x }} and {0}' }]));
  expect(results[0].message.text).toBe('${{{{ x }}}} and {{0}}');
});

test.each([
  [AUDITORS, '', 'ci-guard/'],
  [AUDITORS.toReversed(), 'api', 'ci-guard/api/'],
  [['lockfile', 'secrets'], '', 'ci-guard:secrets+lockfile/'],
  [['secrets'], 'api', 'ci-guard:secrets/api/'],
])('the auditors %j in "%s" have the category %s', async (auditors, pathPrefix, id) => {
  expect(runOf({ ...(await sampleReport()), auditors }, { pathPrefix }).automationDetails.id).toBe(id);
});

test('a path is a code flow from its source to its sink', async () => {
  const { locations } = runOf(await sampleReport()).results[1].codeFlows[0].threadFlows[0];
  const lines = locations.map(({ location }) => location.physicalLocation.region.startLine);
  expect([lines[0], lines.at(-1)]).toEqual([11, 9]);
});

test('two copies of one fault are two alerts', async () => {
  const { results } = runOf(await reportWith([{ fingerprint: 'f' }, { fingerprint: 'f' }]));
  expect(results.map(({ partialFingerprints }) => partialFingerprints.primaryLocationLineHash)).toEqual(['f:1', 'f:2']);
});

test('keeps the worst 25,000 results, and says so', async () => {
  const { results, invocations } = runOf(await reportWith(Array(25_500).fill({ related: [] })));
  expect(results).toHaveLength(25_000);
  expect(results.filter(({ level }) => level === 'error')).toHaveLength(8500);
  expect(invocations[0].toolExecutionNotifications[0].message.text).toContain('25500');
});
