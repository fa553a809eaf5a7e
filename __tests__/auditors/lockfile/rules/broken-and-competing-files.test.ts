import { expect, test } from '@jest/globals';
import { auditor } from '../../../../src/auditors/lockfile/index.js';
import { testExamples, testRule } from '../../../support/rule-tester.js';
import {
  allFindings,
  berryBlock,
  berryLock,
  bunLock,
  HASHED,
  json,
  manifest,
  npmLock,
  pnpmLock,
  rule,
  tarball,
  yarnBlock,
  yarnLock,
} from '../support.js';

testExamples(auditor.rules.filter(({ id }) => id !== 'lockfile/vulnerable-package'));

const NPM = npmLock({});
const PNPM = pnpmLock({ '.': [] });
const BUN_YARN = '# yarn lockfile v1\n# bun ./bun.lockb --hash: 0\n';
const BINARY = '#!/usr/bin/env bun\nbun-lockfile-format-v0\n\0\0\x02';
const WITH_MS = pnpmLock({ '.': [['ms', '^1.0.0', '1.0.0']] }, { 'ms@1.0.0': HASHED });
const summary = async (files) =>
  (await allFindings(files)).map(({ ruleId, file, line }) => `${ruleId} ${file}:${line}`);

testRule(rule('conflict'), [
  [
    'reports once, at the first by name',
    { 'yarn.lock': yarnLock(), 'pnpm-lock.yaml': PNPM, 'package-lock.json': `⟦⟧${NPM}` },
    { message: 'package-lock.json, pnpm-lock.yaml and yarn.lock' },
  ],
  ["counts npm's two files", { 'npm-shrinkwrap.json': `⟦⟧${NPM}`, 'package-lock.json': NPM }],
  ['counts a binary file', { 'bun.lockb': `⟦⟧${BINARY}`, 'package-lock.json': NPM }],
  ["counts Python's files", { 'Pipfile.lock': '⟦⟧{}', 'uv.lock': 'version = 1' }],
  ["counts a yarn.lock that Yarn wrote beside Bun's", { 'bun.lock': `⟦⟧${bunLock({})}`, 'yarn.lock': yarnLock() }],
  ["counts Bun's yarn.lock beside another tool's file", { 'package-lock.json': `⟦⟧${NPM}`, 'yarn.lock': BUN_YARN }],
  ["accepts all of Bun's own files", { 'bun.lock': bunLock({}), 'bun.lockb': BINARY, 'yarn.lock': BUN_YARN }],
  ['accepts other ecosystems and folders', { 'yarn.lock': '', 'uv.lock': '', 'a/package-lock.json': NPM }],
  ["accepts Go's two files", { 'go.sum': '', 'go.work.sum': '' }],
]);

const naming = (packageManager) => json({ packageManager });

testRule(rule('manager-mismatch'), [
  [
    "reports another tool's file",
    { 'package.json': naming('⟦pnpm@9.1.0⟧'), 'package-lock.json': NPM },
    { message: 'names pnpm@9.1.0' },
  ],
  ['reports Yarn 1 with a later file', { 'package.json': naming('⟦yarn@1.22.22⟧'), 'yarn.lock': berryLock() }],
  ['reports Yarn 4 with a classic file', { 'package.json': naming('⟦yarn@4.1.0⟧'), 'yarn.lock': yarnLock() }],
  ['reports npm 12 with a shrinkwrap file', { 'package.json': naming('⟦npm@12.0.0⟧'), 'npm-shrinkwrap.json': NPM }],
  ['accepts npm 11 with a shrinkwrap file', { 'package.json': naming('npm@11.0.0'), 'npm-shrinkwrap.json': NPM }],
  ['accepts a hash suffix', { 'package.json': naming('yarn@4.1.0+sha512.00'), 'yarn.lock': berryLock() }],
  ['accepts an empty yarn.lock', { 'package.json': naming('yarn@4.1.0'), 'yarn.lock': '' }],
  ['accepts a folder with no lockfile', { 'a/package.json': naming('pnpm@9.1.0'), 'package-lock.json': NPM }],
  [
    'leaves two files to the conflict rule',
    { 'package.json': naming('pnpm@9.1.0'), 'package-lock.json': NPM, 'pnpm-lock.yaml': PNPM },
  ],
  ['accepts a binary file of the named tool', { 'package.json': naming('bun@1.1.0'), 'bun.lockb': BINARY }],
]);

const OPEN = `${'<'.repeat(7)} HEAD`;

testRule(rule('merge-conflict'), [
  ['reports the first marker', { 'Cargo.lock': `version = 4\n⟦${OPEN}⟧\n=======\n${OPEN}\n` }],
  ['reports one on the first line', { 'go.sum': `⟦${OPEN}⟧\n` }],
  ['accepts the characters in a value', { 'package-lock.json': npmLock({ ms: { deprecated: OPEN } }) }],
]);

test('a merge conflict is the only finding in its file and manifest', async () => {
  const lock = yarnLock(yarnBlock('a@1', tarball('b', '1.0.0', 'http://example.com')), `${OPEN}\n`);
  const files = { 'package.json': manifest({ ms: '^1.0.0', git: 'acme/git' }), 'yarn.lock': lock };
  expect(await summary(files)).toEqual(['lockfile/merge-conflict yarn.lock:9']);
});

testRule(rule('invalid-package'), [
  ['reports a trailing comma at the root', { 'package.json': '{ "name": "a", ⟦}⟧' }],
  ['reports a list', { 'a/package.json': '⟦[⟧]' }, { message: 'not an object' }],
  ['reports an empty file', { 'package.json': '⟦⟧' }],
  ['accepts scaffolding', { 'a/package.json': '{ {{#if x}} }', 'b/package.json': '{ <%= x %> }' }],
  [
    'accepts sections of the wrong type',
    { 'package.json': json({ dependencies: [], workspaces: 1, overrides: null }) },
  ],
]);

test.each([
  ['package-lock.json', '{\n  "packages": {\n    "node_modules/ms": {', 3, 'expected'],
  ['package-lock.json', '', 1, 'expected a value'],
  ['package-lock.json', '\nnull', 2, 'not an object'],
  ['package-lock.json', '{\n"packages": []}', 2, '"packages" is not a mapping'],
  ['bun.lock', '{\n  "packages": {\n    "ms": [],\n  },\n}', 3, 'does not name its package'],
  ['yarn.lock', yarnLock('ms@1:\n  version "1.0.0"\n  resolved "https://regis'), 6, 'unexpected text'],
  ['yarn.lock', yarnLock('ms@1:\n'), 4, 'no "version"'],
  ['yarn.lock', yarnLock('ms@1:\n     version "1"\n'), 5, 'indentation'],
  ['yarn.lock', berryLock('"ms@npm:1":\n  version: 1.0.0\n'), 4, 'no "resolution"'],
  ['yarn.lock', berryLock('"ms@npm:1":\n  resolution: "ms@np'), 5, 'not closed'],
  ['pnpm-lock.yaml', '', 1, 'empty'],
  ['pnpm-lock.yaml', 'Not Found\n', 1, 'no "lockfileVersion"'],
  ['pnpm-lock.yaml', WITH_MS.slice(0, WITH_MS.indexOf('AAAA')), 14, 'not closed'],
  ['pnpm-lock.yaml', WITH_MS.slice(0, WITH_MS.indexOf('snapshots')), 7, '"ms" refers to is missing'],
  [
    'pnpm-lock.yaml',
    pnpmLock({}, { 'a@1.0.0': HASHED, 'b@1.0.0': HASHED }).replace('  b@1.0.0: {}\n', ''),
    10,
    'no snapshot',
  ],
  ['pnpm-lock.yaml', `${WITH_MS}\n  ms@1.0.0: {}\n`, 20, 'repeated'],
  ['Cargo.lock', '[[package]]\nname = "it', 2, 'unfinished string'],
  ['poetry.lock', '\n[[package]]\nversion = "1"', 2, 'no "name"'],
  ['uv.lock', 'version = 1\npackage = 3', 2, 'not a list'],
  ['Pipfile.lock', '{\n"default": {},\n}', 3, 'expected'],
  ['composer.lock', '{"packages": [\n{"name": "a/b"', 2, 'expected'],
  ['Gemfile.lock', 'GEM\n  specs:\n    rack (3.', 3, 'not closed'],
  ['Gemfile.lock', 'GEM\n=======\n', 2, 'unexpected text'],
  ['go.sum', 'example.com/a v1.0.0 h1:AA=\nexample.com/b v1.0', 2, 'expected a module'],
])('a broken %s is reported at its line (%#)', async (path, text, line, problem) => {
  expect(await allFindings({ [path]: text })).toMatchObject([
    { ruleId: 'lockfile/invalid-lockfile', line, message: expect.stringContaining(problem) },
  ]);
});

testRule(rule('invalid-lockfile'), [
  [
    'accepts a newer version and unknown fields',
    {
      'package-lock.json': json({ lockfileVersion: 9, packages: {}, more: [1] }),
      'a/pnpm-lock.yaml': `${WITH_MS.replace('9.0', '12.0')}more: [1]\n`,
    },
  ],
  ["accepts comments in Bun's file", { 'bun.lock': `// note\n${bunLock({})}` }],
  [
    "accepts a repeated key in Yarn's files",
    { 'yarn.lock': berryLock(...Array(2).fill(berryBlock('"a@npm:1"', 'a@npm:1.0.0'))) },
  ],
  ['accepts a null section', { 'composer.lock': json({ packages: [], 'packages-dev': null }) }],
]);

test('a file that is cut off among its projects puts no manifest out of sync', async () => {
  const files = {
    'package.json': manifest({ ms: '^1.0.0', zod: '^1.0.0' }),
    'pnpm-lock.yaml': WITH_MS.split('packages:')[0],
  };
  expect(await summary(files)).toEqual(['lockfile/invalid-lockfile pnpm-lock.yaml:7']);
});

test.each([
  ['a YAML tag', { 'pnpm-lock.yaml': "lockfileVersion: '9.0'\npackages: !!map {}\n" }, 'pnpm-lock.yaml:1'],
  ['an unknown npm layout', { 'package-lock.json': json({ lockfileVersion: 4, graph: [] }) }, 'package-lock.json:1'],
  ['a broken Cargo.toml', { 'Cargo.lock': '', 'Cargo.toml': '[package]\nname = ' }, 'Cargo.toml:2'],
  [
    'a broken workspace file',
    { 'package.json': manifest({ ms: '^2.0.0' }), 'pnpm-lock.yaml': WITH_MS, 'pnpm-workspace.yaml': 'overrides: "' },
    'pnpm-workspace.yaml:1',
  ],
])('%s is reported as skipped, not passed', async (_, files, place) => {
  expect(await summary(files)).toEqual([`scan/skipped-file ${place}`]);
});

const CONFLICTED = 'a\n⟦<<<<<<< HEAD⟧\nb\n=======\nc\n>>>>>>> topic\n';
testRule(rule('merge-conflict'), [
  [
    'covers lockfiles whose packages are not read',
    {
      'pubspec.lock': CONFLICTED,
      'App.xcodeproj/swiftpm/Package.resolved': CONFLICTED,
      '.terraform.lock.hcl': CONFLICTED,
    },
  ],
  ['only notes one of those among test data', { 'testdata/merge/mix.lock': CONFLICTED }, { severity: 'info' }],
  ['leaves other files alone', { 'notes.lock': '<<<<<<< HEAD\n', 'Pods/a/Podfile.lock': '<<<<<<< HEAD\n' }],
]);
