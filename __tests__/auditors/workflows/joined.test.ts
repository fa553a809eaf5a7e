import { expect, test } from '@jest/globals';
import { scanInMemory } from '../../support/rule-tester.js';
import { PATH, steps, uses } from './support.js';

const inTwoFiles = (step) => {
  const text = steps('push', step)[PATH];
  return { [PATH]: text, '.github/workflows/other.yml': text };
};
const scan = (files, options) => scanInMemory(files, { auditors: ['workflows'], ...options });
const only = (name, { findings }) => findings.filter(({ ruleId }) => ruleId === `workflow/${name}`);

test('an action is one finding that lists its other uses, and a use that a change adds counts', async () => {
  const files = inTwoFiles(uses('a/b@v1'));
  expect(only('unpinned-action', await scan(files))).toMatchObject([
    { file: PATH, instances: 2, related: [{ file: '.github/workflows/other.yml' }] },
  ]);
  expect(only('unpinned-action', await scan(files, { base: { [PATH]: files[PATH] } }))).toMatchObject([
    { file: '.github/workflows/other.yml', related: [] },
  ]);
});

test('each place of a joined finding has its own fix', async () => {
  const report = await scan(inTwoFiles(uses('actions/cache@v5')), { fixes: true });
  const [{ fingerprint }] = only('missing-permissions', report);
  const fixed = report.fixes.filter(({ fingerprints }) => fingerprints.includes(fingerprint));
  expect(fixed.map(({ file }) => file)).toEqual([PATH, '.github/workflows/other.yml']);
});
