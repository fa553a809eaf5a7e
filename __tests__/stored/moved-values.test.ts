import { readFileSync } from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import { OWN_MARKER } from '../../src/syntax/ignore-comments.js';
import { brief } from '../support/cli.js';
import { scanInMemory } from '../support/rule-tester.js';
import { githubToken, randomText } from '../support/tokens.js';
import { MOVED, neonLogin, resendKey } from './moved-values.js';

const stored = (name) => readFileSync(new URL(name, import.meta.url), 'utf8');

async function counted(files, options = {}) {
  const { findings } = await scanInMemory(files, options);
  return brief(findings.filter(({ ruleId }) => /^(?:secret|scan)\//.test(ruleId)));
}

test("the values have their providers' rules", async () => {
  expect((await counted(MOVED)).sort()).toEqual([
    'secret/connection-string .env:2',
    'secret/hackclub src/chat.py:1',
    'secret/high-entropy deploy/values.yaml:4',
    'secret/mistral src/mail.py:2',
    'secret/neon .env:1',
    'secret/resend deploy/settings.yaml:1',
    'secret/resend deploy/values.yaml:2',
    'secret/resend src/copy.py:1',
    'secret/snowflake src/warehouse.py:1',
    'secret/workos src/users.py:1',
  ]);
});

describe.each([
  ['the baseline that release 0.1.0 wrote', { '.ciguard-baseline.json': stored('moved-baseline-1.json') }],
  ['a baseline of format 2 from before the move', { '.ciguard-baseline.json': stored('moved-baseline-2.json') }],
  ['accepting each fingerprint that release 0.1.0 showed', { '.ciguardrc.json': stored('moved-accept-each.json') }],
  ['accepting the fingerprints of joined findings', { '.ciguardrc.json': stored('moved-accept-joined.json') }],
])('%s', (_name, waivers) => {
  test('covers them all, and no entry is unused', async () => {
    expect(await counted({ ...MOVED, ...waivers })).toEqual([]);
  });

  test('does not cover another token under the same name', async () => {
    const files = { ...MOVED, ...waivers, 'src/mail.py': MOVED['src/mail.py'].replace(/re_\w+/, resendKey('new')) };
    expect(await counted(files)).toContain('secret/resend src/mail.py:1');
  });

  test("does not cover a password that a change puts in a moved one's place", async () => {
    const base = { ...MOVED, ...waivers };
    const files = { ...base, '.env': MOVED['.env'].replace(neonLogin('neon'), neonLogin('new')) };
    expect(await counted(files, { base })).toEqual(['secret/neon .env:1']);
  });
});

test.each([
  ['waives a value that the rule reported', `KEY_SECRET = "${resendKey(1)}"`, []],
  ['not one that it did not report', `send("${resendKey(1)}")`, ['scan/unused-ignore a.py:1', 'secret/resend a.py:1']],
  [
    'nor a token that always had a rule',
    `TOKEN = "${githubToken()}"`,
    ['scan/unused-ignore a.py:1', 'secret/github a.py:1'],
  ],
])('a comment that names secret/high-entropy %s', async (_, line, expected) => {
  expect(await counted({ 'a.py': `${line} # ${OWN_MARKER} secret/high-entropy -- revoked\n` })).toEqual(expected);
});

test('a value is not new when a change names its provider', async () => {
  const setting = (name) => ({ '.env': `${name}=${randomText('alnum', 32)}\n` });
  expect(await counted(setting('MISTRAL_API_KEY'))).toEqual(['secret/mistral .env:1']);
  expect(await counted(setting('MISTRAL_API_KEY'), { base: setting('MODEL_API_KEY') })).toEqual([]);
});
