import { expect, test } from '@jest/globals';
import { auditor } from '../../../src/auditors/secrets/index.js';
import { redact } from '../../../src/knowledge/redact.js';
import { testExamples } from '../../support/rule-tester.js';
import { genericSecret, jwt, privateKey, providerToken, randomText } from '../../support/tokens.js';

const STAND_INS = {
  'private key': privateKey(),
  password: randomText('alnum', 24),
  JWT: jwt(),
  secret: genericSecret(),
  'email address': 'r.lindqvist@heron-post.net',
  'private address': '192.168.14.27',
  'user name': 'rlindqvist',
  'MAC address': '3c:7a:91:5e:b2:08',
  'host name': 'heron-nas',
};

const fill = (text) =>
  text
    .replace(/<a real (\w+) credential>/g, (_, provider) => providerToken(provider))
    .replace(/<a (?:real|listed) ([\w ]+)>/g, (_, name) => STAND_INS[name]);

testExamples(auditor.rules, { fill, identifiers: ['heron-nas'] });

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
