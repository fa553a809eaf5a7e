import { expect, test } from '@jest/globals';
import { quoteRequest } from '../../../src/auditors/lockfile/define-rule.js';
import {
  allFindings,
  berryBlock,
  berryLock,
  bunLock,
  HASHED,
  manifest,
  npmLock,
  npmTree,
  pnpmLock,
  tomlPackage,
  yarnBlock,
  yarnLock,
  tarball,
} from './support.js';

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

const PLAIN = `tarball: '${tarball('ms', '1.0.0', 'http://registry.example.com')}'`;
const SECURE = `tarball: '${tarball('ms')}'`;
const INSECURE = ['warn lockfile/insecure-http'];

test.each([
  ['a merge key', `${HASHED}, <<: {${PLAIN}}`, INSECURE],
  ['a merge key with an alias', `${HASHED}, unused: &a {${PLAIN}}, <<: *a`, INSECURE],
  ['an own key before a merged one', `${HASHED}, <<: {${PLAIN}}, ${SECURE}`, []],
  ['the first of two merged maps', `${HASHED}, <<: [{${PLAIN}}, {${SECURE}}]`, INSECURE],
  ['a quoted << as an ordinary key', `'<<': {${HASHED}}`, ['warn lockfile/missing-integrity']],
])("pnpm's lockfile is read with %s", async (_, resolution, expected) => {
  expect(await levels(pnpm(resolution))).toEqual(expected);
});

test("in Yarn's lockfile an alias counts, and a merge key does not", async () => {
  const yarn = (fields) => ({ 'yarn.lock': berryLock(berryBlock('"ms@npm:1"', 'ms@npm:1.0.0', fields)) });
  expect(await levels(yarn('  unused: &a 10c0/00\n  checksum: *a\n'))).toEqual([]);
  expect(await levels(yarn('  <<: {checksum: 10c0/00}\n'))).toEqual(['warn lockfile/missing-integrity']);
});

test.each([
  ['a tag', `!!merge '<<': {${PLAIN}}`],
  ['a list as a key', PLAIN.replace('tarball', '[tarball]')],
  ['an alias as a key', `&a <<: {}, *a : {${PLAIN}}`],
])('%s, which pnpm reads differently, stops the change that adds it', async (_, field) => {
  expect(await levels(pnpm(`${HASHED}, ${field}`), pnpm(HASHED))).toEqual(['error scan/skipped-file']);
});

test('a comment in a YAML lockfile runs past U+2028, as it does for pnpm', async () => {
  expect(await levels(pnpm(` # \u2028${HASHED}\n      `))).toEqual(['warn lockfile/missing-integrity']);
});

test("Bun's binary lockfile is reported as skipped, unless its text file is there", async () => {
  const binary = { 'bun.lockb': Buffer.from([0, 1, 2]) };
  expect(await levels(binary)).toEqual(['warn scan/skipped-file']);
  expect(await levels({ ...binary, 'bun.lock': bunLock({}) })).toEqual([]);
});

test.each([
  ['https://user:one?two@example.com/a.tgz?key=three', '"https://example.com/a.tgz"'],
  ['https://example.com/a.tgz?key=one@two', '"…"'],
  ['npm:@scope/a@1', '"npm:@scope/a@1"'],
])('%s is quoted as %s', (text, shown) => {
  expect(quoteRequest(text)).toBe(shown);
});

const workspace = (fields) => ({
  'package.json': manifest({}, { workspaces: ['a'] }),
  'a/package.json': manifest({ ms: '^1.0.0' }),
  ...fields,
});
const RUNTIME = "variants: [{resolution: {url: 'http://example.com/node.zip'}}]";

test.each([
  ['a comment in Gemfile.lock', { 'Gemfile.lock': '# note\nGEM\n' }, []],
  ["a workspace member beside npm's first format", workspace({ 'package-lock.json': npmTree({}) }), []],
  ['a local package in poetry.lock', { 'poetry.lock': tomlPackage('a', '[package.source]', 'type = "directory"') }, []],
  [
    "a runtime's downloads in pnpm-lock.yaml",
    { 'pnpm-lock.yaml': pnpmLock({}, { 'node@runtime:22': RUNTIME }) },
    ['error lockfile/insecure-http'],
  ],
  [
    'an escape in the lockfile of Yarn 1',
    { 'yarn.lock': yarnLock(yarnBlock('ms@1', tarball('ms', '1.0.0', '\\u0068ttp://example.com'))) },
    INSECURE,
  ],
  ['an unknown escape there', { 'yarn.lock': yarnLock(yarnBlock('"ms@\\q"', tarball('ms'))) }, []],
  [
    'a tarball with no version, in a URL that does not decode',
    { 'package-lock.json': npmLock({ ms: { resolved: 'https://registry.example.com/%zz/other/-/other.tgz' } }) },
    ['error lockfile/tarball-mismatch'],
  ],
  [
    "Lerna's packages, where a workspace installs them",
    workspace({
      'lerna.json': '{}',
      'ms/package.json': manifest({}, { name: 'ms' }),
      'package-lock.json': npmLock({}),
    }),
    ['error lockfile/out-of-sync'],
  ],
])('reads %s', async (_, files, expected) => {
  expect(await levels(files)).toEqual(expected);
});
