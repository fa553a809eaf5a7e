import { expect, test } from '@jest/globals';
import { brief, CLI, runProgram } from '../../support/cli.js';
import { scanInMemory } from '../../support/rule-tester.js';
import { scratchRepository } from '../../support/scratch.js';
import { allFindings, changedPackages, listAskedReleases, manifest, npmLock, SHA1, tarball } from './support.js';

const padded = (text, mebibytes) => text + ' '.repeat(mebibytes * 2 ** 20);
/** With this file, a repository's lockfiles are too large to stay parsed. */
const BALLAST = { 'ballast/package-lock.json': padded(npmLock({}), 9) };
const OTHER_HASH = `sha512-${'B'.repeat(86)}==`;
const mirrored = (name) => ({ [name]: { resolved: tarball(name, '1.0.0', 'https://mirror.example.org') } });

test('lockfiles that are parsed again give the same report as those that stay parsed', async () => {
  const unchanged = {
    'kept/package-lock.json': npmLock(mirrored('kept')),
    'linked/lerna.json': '{}',
    'linked/package-lock.json': npmLock({ hoisted: {} }),
    'linked/a/package.json': manifest({ hoisted: '1', absent: '1' }),
    'linked/a/package-lock.json': npmLock({}),
  };
  const base = { ...unchanged, 'a/package-lock.json': npmLock({ ms: {} }), 'gone/yarn.lock': 'a@1:\n  version "1"\n' };
  const head = {
    ...unchanged,
    'a/package-lock.json': npmLock({ ms: { integrity: OTHER_HASH }, ...mirrored('added') }),
    'deep/pnpm-lock.yaml': `a: ${'['.repeat(5000)}`,
  };
  async function scan(extra) {
    const options = { auditors: ['lockfile'], base: { ...base, ...extra } };
    const { findings, existing, fixed, tables } = await scanInMemory({ ...head, ...extra }, options);
    return { findings, existing, fixed, tables };
  }
  const report = await scan({});
  expect([...report.findings, ...report.existing].map(({ ruleId, file }) => `${ruleId} ${file}`).sort()).toEqual([
    'lockfile/changed-hash a/package-lock.json',
    'lockfile/out-of-sync linked/a/package.json',
    'scan/skipped-file deep/pnpm-lock.yaml',
  ]);
  expect(await scan(BALLAST)).toEqual(report);
});

test('a moved lockfile is compared with the removed one whose folder has the same name', async () => {
  const base = { 'api/package-lock.json': npmLock({ a: {} }), 'web/package-lock.json': npmLock({ b: {} }) };
  const head = { 'apps/web/package-lock.json': npmLock({ b: { integrity: OTHER_HASH } }) };
  expect(await allFindings(head, { base })).toMatchObject([{ ruleId: 'lockfile/changed-hash' }]);
  expect(await changedPackages(head, base)).toEqual(['a 1.0.0>']);
});

test('a release that several install roots lock is asked about once', async () => {
  const files = { 'a/package-lock.json': npmLock({ ms: {} }), 'b/package-lock.json': npmLock({ ms: {}, mitt: {} }) };
  expect(await listAskedReleases(files)).toEqual(['npm ms 1.0.0', 'npm mitt 1.0.0']);
});

test('findings and table rows do not keep their lockfiles in memory', async () => {
  const name = 'a-package-with-a-long-name';
  const block = `${name}@1:\n  version "1.0.0"\n  resolved "${tarball(name)}"\n  integrity ${SHA1}\n`;
  const repository = scratchRepository({ 'README.md': '' });
  // Together they are larger than the heap.
  const lockfile = padded(`# yarn lockfile v1\n${block}#`, 2);
  repository.commit(Object.fromEntries(Array.from({ length: 30 }, (_, index) => [`${index}/yarn.lock`, lockfile])));
  const args = ['--max-old-space-size=48', CLI, 'scan', '--auditor', 'lockfile', '--base', 'HEAD~', '--format', 'json'];
  const { findings, tables } = JSON.parse((await runProgram(process.execPath, args, { cwd: repository.root })).stdout);
  expect(brief(findings).filter((finding) => finding.includes('weak-integrity'))).toHaveLength(30);
  expect(tables[0].rows).toHaveLength(30);
});
