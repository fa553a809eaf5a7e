import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import Ajv from 'ajv';
import { DEFAULT_CONFIG, loadConfig, scan } from '../../src/index.js';
import { rebasePatterns } from '../../src/syntax/gitignore.js';
import { brief, PROJECT } from '../support/cli.js';
import { scanInMemory } from '../support/rule-tester.js';
import { CI, INJECTION, UNPINNED, workflow } from '../support/samples.js';
import { scratchFolder, scratchRepository } from '../support/scratch.js';
import { genericSecret, githubToken } from '../support/tokens.js';

const RC = '.ciguardrc.json';
const LEAK = `token = "${githubToken()}"\n`;
const configFrom = (files) => loadConfig(scratchFolder(files));

describe('where the config is found', () => {
  test('nowhere: the defaults', async () => {
    expect(await configFrom({})).toEqual(DEFAULT_CONFIG);
  });

  test('the file wins over package.json, and a list replaces its default', async () => {
    const manifest = { 'package.json': '{ "ciguard": { "ignoreEnv": ["A"], "privacy": true } }' };
    expect(await configFrom(manifest)).toMatchObject({ ignoreEnv: ['A'], privacy: true });
    expect(await configFrom({ ...manifest, [RC]: '{ "ignoreEnv": ["B"] }' })).toMatchObject({
      ignoreEnv: ['B'],
      privacy: false,
    });
  });

  test.each(['', '// Nothing yet.\n', '\ufeff{\r\n  "$schema": "x", // editors\r\n}\r\n'])(
    '%j sets nothing',
    async (text) => {
      expect(await configFrom({ [RC]: text })).toEqual(DEFAULT_CONFIG);
    },
  );

  test('above the scan root, with its patterns still meaning the same files', async () => {
    const files = { [RC]: '{ "ignore": ["apps/*/generated/", "/a.py", "*.old"] }', 'apps/web/generated/a.py': LEAK };
    const { root } = scratchRepository({ ...files, 'apps/web/a.py': LEAK, 'apps/web/a.old': LEAK });
    expect(brief((await scan({ root: join(root, 'apps/web') })).findings)).toEqual(['secret/github a.py:1']);
  });

  test('never above the repository', async () => {
    const outer = scratchFolder({ [RC]: '{ "privacy": true }', 'inner/a.txt': 'a' });
    expect(await loadConfig(join(outer, 'inner'))).toEqual(DEFAULT_CONFIG);
  });

  test.each([
    ['a/b/c', ['/c']],
    ['!/a/*/c/', ['!/c/']],
    ['**/c/d', ['/**/c/d']],
    ['a/**/d', ['/**/d']],
    ['x/b/c', []],
    ['a/b/', []],
    ['c/', ['c/']],
  ])('from a/b, the pattern %s is %j', (pattern, expected) => {
    expect(rebasePatterns([pattern], 'a/b')).toEqual(expected);
  });
});

describe('a fault names its place and the nearest valid name', () => {
  test.each([
    ['{\n  "allowAction": []\n}', ':2:3: unknown key "allowAction". Did you mean "allowActions"?'],
    ['{ "locked": [] }', 'unknown key "locked"'],
    ['{ "__proto__": {} }', 'unknown key "__proto__"'],
    ['{ "ignore": "dist/" }', ':1:3: ignore must be a list.'],
    ['{ "ignore": ["a", 1] }', ':1:19: ignore[1] must be a string.'],
    ['{ "ignore": [], "ignore": [] }', ':1:17: "ignore" is set twice.'],
    ['{ "privacy": "true" }', 'privacy must be true or false.'],
    ['{ "maxFileBytes": 10 }', 'maxFileBytes must be at least 1024.'],
    ['{ "maxFileBytes": 16777217 }', 'maxFileBytes must be at most 16777216.'],
    [
      '{ "disabledRules": ["env/undocumentd"] }',
      ':1:21: unknown rule "env/undocumentd" in disabledRules. Did you mean "env/undocumented"?',
    ],
    ['{ "disabledRules": ["secrets/*"] }', 'Did you mean "secret/*"?'],
    ['{ "rules": { "secret/aws": "warning" } }', 'rules.secret/aws must be "off", "info", "warn" or "error".'],
    ['{ "rules": { "secret/aws": ["warn", { "depth": "1" }] } }', 'secret/aws has no option "depth".'],
    ...['many', '0'].map((value) => [
      `{ "rules": { "mcp-design/large-catalog": ["warn", { "maxTokens": "${value}" }] } }`,
      '.ciguardrc.json:1:53: "maxTokens" must be a number above zero, in quotes.',
    ]),
    ['{ "overrides": [{ "path": [], "rules": {} }] }', 'unknown key "path". Did you mean "paths"?'],
    ['{ "accept": [{ "fingerprint": "a", "reason": " " }] }', 'accept[0].reason must not be empty.'],
    ['[]', 'the top level must be an object.'],
    ['{ "ignore": [ }', ':1:15: this is not valid JSON'],
  ])('%s', async (text, message) => {
    await expect(configFrom({ [RC]: text })).rejects.toThrow(message);
  });

  test('in package.json and in the SDK too', async () => {
    await expect(configFrom({ 'package.json': '{\n"ciguard": { "x": 1 } }' })).rejects.toThrow(
      'package.json:2:14: unknown key "x"',
    );
    await expect(scan({ root: scratchFolder(), config: { ignor: [] } })).rejects.toThrow('config: unknown key "ignor"');
  });
});

describe('levels', () => {
  const files = { [CI]: workflow([UNPINNED, INJECTION]), '.github/workflows/push.yml': workflow([INJECTION], 'push') };
  const severities = async (config) => (await scanInMemory(files, { config })).findings.map(({ severity }) => severity);

  test.each([
    [{}, ['warn', 'error', 'info']],
    [{ disabledRules: ['workflow/script-injection'] }, ['warn']],
    [{ rules: { 'workflow/*': 'off', 'workflow/unpinned-action': 'error' } }, ['error']],
    [{ rules: { 'workflow/script-injection': 'warn' } }, ['warn', 'warn', 'info']],
    [{ overrides: [{ paths: ['ci.yml'], rules: { 'workflow/*': 'off' } }] }, ['info']],
    [
      {
        disabledRules: ['workflow/*'],
        overrides: [{ paths: ['ci.yml'], rules: { 'workflow/unpinned-action': 'info' } }],
      },
      ['info'],
    ],
    [{ ignore: ['.github/workflows/ci.yml'] }, ['info']],
  ])('%j gives %j', async (config, expected) => {
    expect(await severities(config)).toEqual(expected);
  });

  test('scan/skipped-file can be raised, and neither turned off nor lowered', async () => {
    const run = (keys) => scanInMemory({ 'a.txt': 'x'.repeat(2000) }, { config: { maxFileBytes: 1024, ...keys } });
    expect((await run({ rules: { 'scan/skipped-file': 'error' } })).summary.error).toBe(1);
    expect((await run({ rules: { 'scan/skipped-file': 'info' } })).summary.warn).toBe(1);
    expect(await run({ disabledRules: ['scan/skipped-file'] })).toMatchObject({
      summary: { warn: 1 },
      scope: { notes: [expect.stringContaining('cannot be turned off')] },
    });
  });

  test("the SDK's config is laid over the repository's, and the defaults change nothing", async () => {
    const tree = {
      [RC]: '{ "disabledRules": ["secret/github"] }',
      'a.py': LEAK,
      'test/a.py': `${LEAK}secret = "${genericSecret()}"\n`,
    };
    const severities = async (options) => (await scanInMemory(tree, options)).findings.map(({ severity }) => severity);
    expect(await severities()).toEqual(['info']);
    expect(await severities({ config: DEFAULT_CONFIG })).toEqual(['error', 'info']);
  });
});

test('the JSON Schema takes every key, and refuses a wrong one or a wrong rule', () => {
  const isValid = new Ajv({ strict: false }).compile(
    JSON.parse(readFileSync(join(PROJECT, 'docs/ciguardrc.schema.json'), 'utf8')),
  );
  expect(isValid({ ...DEFAULT_CONFIG, rules: { 'secret/*': 'warn', 'secret/aws': ['error', {}] } })).toBe(true);
  expect([isValid({ ignor: [] }), isValid({ rules: { 'secret/awz': 'warn' } })]).toEqual([false, false]);
});

test('of two patterns that fit a rule, the longer sets its level', async () => {
  const rules = { 'workflow/unpinned-*': 'error', 'workflow/*': 'off' };
  const { findings } = await scanInMemory({ [CI]: workflow([INJECTION, UNPINNED]) }, { config: { rules } });
  expect(findings.map(({ ruleId, severity }) => [ruleId, severity])).toEqual([['workflow/unpinned-action', 'error']]);
});

test.each([
  [
    'an option of the wrong type',
    { [RC]: '{ "rules": { "mcp-source/side-effect": ["warn", { "allow": "x" }] } }' },
    '"allow" must be a list of strings.',
  ],
  ['a binary waiver file', { '.gitleaksignore': Buffer.alloc(64, '\0\x01\x02') }, 'it is not text.'],
  [
    'a comment in a large baseline',
    { '.ciguard-baseline.json': `// Old\n${' '.repeat(2 ** 20)}{}` },
    'it is not valid JSON. A file over 1 MiB may hold no comments.',
  ],
])('refuses %s', async (_what, files, message) => {
  await expect(configFrom(files)).rejects.toThrow(message);
});
