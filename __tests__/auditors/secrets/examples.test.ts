import { expect, test } from '@jest/globals';
import { auditor } from '../../../src/auditors/secrets/index.js';
import { redact } from '../../../src/knowledge/redact.js';
import { testExamples } from '../../support/rule-tester.js';
import { fillStandIns } from '../../support/tokens.js';

testExamples(auditor.rules, { fill: fillStandIns, identifiers: ['heron-nas'] });

test('every rule keeps its line out of code frames', () => {
  expect(auditor.rules.filter((rule) => !rule.confidential)).toEqual([]);
});

test('every secret rule says to revoke first', () => {
  const remedies = auditor.rules.filter(({ id }) => id.startsWith('secret/')).map(({ remedy }) => remedy);
  expect(remedies.filter((remedy) => !/^Revoke (?:it|the password) first, \S/.test(remedy))).toEqual([]);
});

test("redaction leaves the rules' own words alone", () => {
  for (const { summary, why, remedy, details, examples } of auditor.rules) {
    const text = [summary, why, remedy, details, ...Object.values(examples.bad), ...Object.values(examples.good)].join(
      '\n',
    );
    expect(redact(text, { privacy: true, identifiers: [] })).toBe(text);
  }
});
