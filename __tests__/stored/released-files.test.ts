import { readFileSync } from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import { AUDITORS } from '../../src/core/config.js';
import { brief } from '../support/cli.js';
import { scanInMemory } from '../support/rule-tester.js';
import { notAdvice } from '../support/samples.js';
import { FILES, SHARED } from './repository.js';

const stored = (name) => readFileSync(new URL(name, import.meta.url), 'utf8');

/** The release reported nothing at these places, so it stored nothing for them. */
const FOUND_SINCE = ['secret/password .env:2', 'mcp-design/unconfirmed-write mcp-tools.json:4'];
const uncovered = (findings) => brief(notAdvice(findings)).filter((place) => !FOUND_SINCE.includes(place));

test('the repository fails under every auditor', async () => {
  const { findings, rules } = await scanInMemory(FILES);
  const failing = new Set(notAdvice(findings).map(({ ruleId }) => rules[ruleId].auditor));
  expect([...failing].sort()).toEqual([...AUDITORS].sort());
});

describe.each([
  ['the baseline that release 0.1.0 wrote', { '.ciguard-baseline.json': stored('baseline-version-1.json') }],
  [
    'a config that accepts each fingerprint that release 0.1.0 showed',
    { '.ciguardrc.json': stored('accept-all.json') },
  ],
])('%s', (_name, waivers) => {
  test('leaves no error or warning that the release reported', async () => {
    const { findings } = await scanInMemory({ ...FILES, ...waivers });
    expect(uncovered(findings)).toEqual([]);
  });

  test.each([
    ['token', 'secret/github', `GITHUB_TOKEN = "${SHARED.token}"`],
    ['key', 'secret/high-entropy', `API_SECRET = "${SHARED.key}"`],
    ['password', 'secret/connection-string', FILES['src/settings.py'].split('\n')[2]],
  ])('does not cover a new copy of a %s in another file', async (_kind, ruleId, line) => {
    const { findings } = await scanInMemory({ ...FILES, ...waivers, 'src/copy.py': line });
    expect(uncovered(findings)).toEqual([`${ruleId} src/copy.py:1`]);
  });
});
