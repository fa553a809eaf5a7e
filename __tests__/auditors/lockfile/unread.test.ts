import { expect, test } from '@jest/globals';
import { quoted } from '../../../src/auditors/lockfile/rules/wording.js';
import { allFindings, bunLock, HASHED, manifest, npmLock, pnpmLock } from './support.js';

const levels = async (files, base) =>
  (await allFindings(files, { base })).map(({ ruleId, severity }) => `${severity} ${ruleId}`);
const pnpm = (resolution) => ({ 'pnpm-lock.yaml': pnpmLock({ '.': [] }, { 'ms@1.0.0': resolution }) });

test.each([
  ['package-lock.json', '<<<<<<< HEAD\n{}\n', 'merge-conflict'],
  ['package-lock.json', '{ "packages":\n', 'invalid-lockfile'],
  ['package.json', '{ "name":\n', 'invalid-package'],
])('an edit to a broken %s counts, and an edit beside it does not', async (path, text, rule) => {
  expect(await levels({ [path]: `${text}"a"` }, { [path]: text })).toEqual([`error lockfile/${rule}`]);
  expect(await levels({ [path]: text, 'a.txt': '' }, { [path]: text })).toEqual([]);
});

test('a git address that takes the place of another counts', async () => {
  const locked = (owner) => ({
    'package.json': manifest({ ms: '^1.0.0' }),
    'package-lock.json': npmLock({ ms: { resolved: `git+https://git.example.com/${owner}/ms.git` } }),
  });
  expect(await levels(locked('b'), locked('a'))).toEqual(['error lockfile/tarball-mismatch']);
});

test('a merge key stops the change that adds it', async () => {
  const merged = pnpm(`${HASHED}, <<: {tarball: 'http://registry.example.com/a.tgz'}`);
  expect(await levels(merged, pnpm(HASHED))).toEqual(['error scan/skipped-file']);
});

test('a comment in a YAML lockfile runs past U+2028, as it does for pnpm', async () => {
  expect(await levels(pnpm(` # \u2028${HASHED}\n      `))).toEqual(['warn lockfile/missing-integrity']);
});

test("Bun's binary lockfile is a gap, unless its text file is there", async () => {
  const binary = { 'bun.lockb': Buffer.from([0, 1, 2]) };
  expect(await levels(binary)).toEqual(['warn scan/skipped-file']);
  expect(await levels({ ...binary, 'bun.lock': bunLock({}) })).toEqual([]);
});

test.each([
  ['https://user:one?two@example.com/a.tgz?key=three', '"https://example.com/a.tgz"'],
  ['https://example.com/a.tgz?key=one@two', '"…"'],
  ['npm:@scope/a@1', '"npm:@scope/a@1"'],
])('%s is quoted as %s', (text, shown) => {
  expect(quoted(text)).toBe(shown);
});
