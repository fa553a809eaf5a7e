import { expect, test } from '@jest/globals';
import { createFormatTable } from '../../../src/auditors/lockfile/model/build.js';
import { allFindings, manifest, npmLock, tarball, yarnBlock, yarnLock } from './support.js';

const TAMPERED = npmLock({ ms: { resolved: tarball('other') } });
const levels = async (files, options) =>
  (await allFindings(files, options)).map(({ ruleId, severity }) => `${severity} ${ruleId.replace('lockfile/', '')}`);

test.each([
  ['e2e', ['error tarball-mismatch']],
  ['tests/e2e', ['error tarball-mismatch']],
  ['packages/test-utils', ['error tarball-mismatch']],
  ['third_party', ['error tarball-mismatch']],
  ['tests/cases/a', ['warn tarball-mismatch']],
  ['src/__fixtures__', ['info tarball-mismatch']],
  ['testdata/a', ['info tarball-mismatch']],
  ['public/bower_components/a', []],
])('a tampered lockfile in %s gives %j', async (folder, expected) => {
  expect(await levels({ [`${folder}/package-lock.json`]: TAMPERED })).toEqual(expected);
});

test('a manifest counts in full wherever it lies, once a workspace lists it', async () => {
  const members = { 'third_party/a/package.json': manifest({ a: '*' }), 'test/b/package.json': manifest({ a: '*' }) };
  expect(await levels(members)).toEqual(['info unbounded-version']);
  const root = { 'package.json': manifest({}, { workspaces: ['third_party/*', 'test/*'] }) };
  expect(await levels({ ...members, ...root })).toEqual(['warn unbounded-version', 'warn unbounded-version']);
});

test('a broken fixture is not reported as skipped', async () => {
  expect(await levels({ 'Cargo.lock': 'version = 3\n', 'fixtures/a/Cargo.toml': '[' })).toEqual([]);
});

test('a host that only a fixture of the base used is still new', async () => {
  const foreign = npmLock({ ms: { resolved: tarball('ms', '1.0.0', 'https://mirror.example.org') } });
  const base = { 'package-lock.json': npmLock({ ms: { version: '0.9.0' } }), 'fixtures/package-lock.json': foreign };
  expect(await levels({ ...base, 'package-lock.json': foreign }, { base })).toEqual(['error unexpected-host']);
});

test('each competing lockfile is checked for tampering', async () => {
  const files = { 'package-lock.json': TAMPERED, 'yarn.lock': yarnLock(yarnBlock('ms@^1.0.0', tarball('other'))) };
  expect(await levels(files)).toEqual(['warn conflict', 'error tarball-mismatch', 'error tarball-mismatch']);
});

test("a competing lockfile does not let a lockfile's copy of a member's manifest vouch for an alias", async () => {
  const files = {
    'package.json': manifest({}, { workspaces: ['a'] }),
    'a/package.json': manifest({ ms: '^1.0.0' }),
    'package-lock.json': npmLock(
      { ms: { resolved: tarball('other') } },
      { a: { dependencies: { ms: 'npm:other@1' } } },
    ),
    'yarn.lock': yarnLock(yarnBlock('ms@^1.0.0', tarball('ms'))),
  };
  expect(await levels(files)).toContain('error tarball-mismatch');
});

test.each([
  ['a/deps-dev.txt', 'a'],
  ['deps.txt', ''],
  ['a/.tool/lock', 'a'],
  ['.tool/lock', ''],
  ['a/my-deps.txt', undefined],
  ['a/deps/b.txt', undefined],
  ['a/deps-txt', undefined],
  ['a/lock', undefined],
])('a format named with a wildcard or a folder places %s in %j', (path, folder) => {
  const lockfiles = [{ fileName: 'deps*.txt' }, { fileName: '.tool/lock' }];
  expect(createFormatTable([{ lockfiles, manifests: [] }]).findLockfile(path)?.folder).toBe(folder);
});
