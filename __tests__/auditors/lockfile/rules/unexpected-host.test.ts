import { expect, test } from '@jest/globals';
import { scanInMemory, testRule } from '../../../support/rule-tester.js';
import {
  berryBlock,
  berryLock,
  bunLock,
  bunPackage,
  COMMIT,
  HASHED,
  json,
  manifest,
  marked,
  npmLock,
  pnpmLock,
  rule,
  SHA1,
  SHA256,
  SHA512,
  tarball,
  tomlPackage,
  yarnBlock,
  yarnLock,
} from '../support.js';

const MIRROR = 'https://mirror.example.org';
const on = (name, origin = MIRROR) => ({ resolved: tarball(name, '1.0.0', origin) });
const stray = (name, origin) => ({ resolved: marked(on(name, origin).resolved) });
const lock = (packages) => ({ 'package-lock.json': npmLock({ a: {}, b: {}, c: {}, ...packages }) });
const crate = (name, index) => tomlPackage(name, `source = ${index}`);
const CRATES = ['a', 'b'].map((name) => crate(name, '"sparse+https://index.example.com/"')).join('');
const INDEX = '"https://index.example.com/simple"';
const wheel = (name, index, file = '"https://files.example.net/a.whl"') =>
  tomlPackage(name, `source = { registry = ${index} }`, `wheels = [{ url = ${file} }]`);
const SHARED = ['a', 'b'].map((name) => crate(name, '"registry+https://code.example.com/rust/index"')).join('');
const forged = (name, dist = `https://api.example.com/${name}.zip`, source = `https://example.com/${name}.git`) => ({
  name,
  version: '1.0.0',
  dist: { type: 'zip', url: dist },
  source: { type: 'git', url: source },
});
const composerLock = (...packages) => ({ 'composer.lock': json({ packages }) });
const pipfileLock = (url) => json({ _meta: { sources: [{ name: 'main', url }] }, default: { a: { version: '==1' } } });
const poetrySource = (url) => tomlPackage('d', '[package.source]', 'type = "legacy"', `url = ${url}`);
const HASHED_IN_POETRY = ['a', 'b']
  .map((name) => tomlPackage(name, `files = [{ hash = "sha256:${SHA256}" }]`))
  .join('');
const fromUrl = (url) => tomlPackage('d', `source = { url = ${url} }`);
const NEEDS_D = '[project]\ndependencies = ["d"]\n';
const WHEELS = ['a', 'b'].map((name) => wheel(name, INDEX)).join('');

testRule(rule('unexpected-host'), [
  ['reports a host once, at its first URL', lock({ d: stray('d'), e: on('e') }), { message: '2 packages' }],
  ['compares whole names', lock({ d: stray('d', 'https://registry.example.com.example.net') })],
  ['compares ports', lock({ d: stray('d', 'https://registry.example.com:8443') })],
  [
    'looks past user info',
    lock({ d: stray('d', 'https://registry.example.com@example.net') }),
    { message: 'from example.net,' },
  ],
  ['ignores case and the default port', lock({ d: on('d', 'https://Registry.Example.com:443') })],
  ['accepts a tie', lock({ d: on('d'), e: on('e'), f: on('f') })],
  ['accepts an allowed host', lock({ d: on('d') }), { config: { allowedHosts: ['Mirror.example.org'] } }],
  [
    'accepts subdomains, and only those',
    lock({ d: on('d'), e: stray('e', 'https://badexample.org') }),
    { config: { allowedHosts: ['*.example.org'] } },
  ],
  [
    'accepts a registry set above',
    { '.npmrc': `registry=${MIRROR}`, 'app/package-lock.json': lock({ d: on('d') })['package-lock.json'] },
  ],
  ['ignores a registry set elsewhere', { 'other/.npmrc': `registry=${MIRROR}`, ...lock({ d: stray('d') }) }],
  [
    "holds a scope's host to that scope",
    { '.npmrc': `@acme:registry=${MIRROR}`, ...lock({ '@acme/d': on('@acme/d'), e: stray('e') }) },
  ],
  [
    "does not let a scope's entries vote",
    {
      '.npmrc': `@s:registry=${MIRROR}`,
      'package-lock.json': npmLock({ '@s/a': on('@s/a'), '@s/b': on('@s/b'), c: {} }),
    },
  ],
  ['reads .yarnrc', { '.yarnrc': `registry "${MIRROR}"`, ...lock({ d: on('d') }) }],
  [
    'reads .yarnrc.yml',
    { '.yarnrc.yml': `npmScopes:\n  s:\n    npmRegistryServer: ${MIRROR}`, ...lock({ '@s/d': on('@s/d') }) },
  ],
  ['reads bunfig.toml', { 'bunfig.toml': `[install]\nregistry = "${MIRROR}"`, ...lock({ d: on('d') }) }],
  [
    'accepts a URL that the manifest requests',
    { 'package.json': manifest({ d: `${MIRROR}/d.tgz` }), ...lock({ d: { resolved: `${MIRROR}/d.tgz` } }) },
  ],
  [
    'reports another URL than the one requested',
    {
      'package.json': manifest({ d: `${MIRROR}/d.tgz` }),
      ...lock({ d: { resolved: marked('https://example.net/d.tgz') } }),
    },
  ],
  [
    'accepts git that another entry requests',
    lock({ a: { dependencies: { d: 'github:acme/d' } }, d: { resolved: `git+ssh://git@example.net/d.git#${COMMIT}` } }),
  ],
  [
    'lets entries with no URL vote',
    {
      'pnpm-lock.yaml': pnpmLock(
        {},
        { 'a@1.0.0': HASHED, 'b@1.0.0': HASHED, 'd@1.0.0': `tarball: ${stray('d').resolved}` },
      ),
    },
  ],
  [
    'does not let entries with neither URL nor hash vote',
    {
      'package-lock.json': npmLock({
        a: { resolved: undefined, integrity: undefined },
        b: { resolved: undefined, integrity: undefined },
        c: {},
      }),
    },
  ],
  [
    'reads Yarn 1',
    {
      'yarn.lock': yarnLock(
        yarnBlock('a@1', tarball('a')),
        yarnBlock('b@1', tarball('b')),
        yarnBlock('d@1', stray('d').resolved),
      ),
    },
  ],
  [
    'reads later Yarn',
    {
      'yarn.lock': berryLock(
        berryBlock('"a@npm:1"', 'a@npm:1.0.0'),
        berryBlock('"b@npm:1"', 'b@npm:1.0.0'),
        berryBlock('"d@npm:1"', marked(`d@${MIRROR}/d.tgz`)),
      ),
    },
  ],
  [
    'reads Bun',
    {
      'bun.lock': bunLock({
        a: bunPackage('a@1.0.0'),
        b: bunPackage('b@1.0.0'),
        d: bunPackage('d@1.0.0', stray('d').resolved),
      }),
    },
  ],
  [
    'reads Cargo, but not its git sources',
    { 'Cargo.lock': CRATES + crate('d', `⟦"registry+${MIRROR}/index"⟧`) + crate('e', '"git+https://example.net/e"') },
  ],
  [
    "accepts Cargo's configured registry",
    {
      '.cargo/config.toml': `[registries.m]\nindex = "sparse+${MIRROR}/"`,
      'Cargo.lock': CRATES + crate('d', `"sparse+${MIRROR}/"`),
    },
  ],
  [
    "compares the path of Cargo's index",
    { 'Cargo.lock': SHARED + crate('d', '⟦"registry+https://code.example.com/other/index"⟧') },
    { message: 'add "code.example.com/other/index" to' },
  ],
  [
    'accepts an allowed path, and only whole segments of it',
    {
      'Cargo.lock':
        SHARED +
        crate('d', '"registry+https://code.example.com/acme/index.git"') +
        crate('e', '⟦"registry+https://code.example.com/acme/../acme2/index"⟧'),
    },
    { config: { allowedHosts: ['code.example.com/acme'] } },
  ],
  [
    "compares Bundler's remote with the Gemfile's sources",
    {
      Gemfile: 'source "https://gems.example.com/acme"\ngem "a"\n',
      'Gemfile.lock': 'GEM\n  remote: ⟦https://gems.example.com/other/⟧\n  specs:\n    a (1.0.0)\n',
    },
  ],
  [
    'reports a Composer archive that is not with its repository',
    composerLock(forged('v/a'), forged('v/b'), forged('v/d', `⟦${MIRROR}/d.zip⟧`)),
  ],
  [
    "notes a Composer package on its author's host",
    composerLock(forged('v/a'), forged('v/b'), forged('v/d', `⟦${MIRROR}/d.zip⟧`, `${MIRROR}/d.git`)),
    { severity: 'info' },
  ],
  ["reads Poetry's source", { 'poetry.lock': HASHED_IN_POETRY + poetrySource(`⟦"${MIRROR}"⟧`) }],
  [
    "accepts Poetry's configured source",
    {
      'pyproject.toml': `[[tool.poetry.source]]\nurl = "${MIRROR}"`,
      'poetry.lock': HASHED_IN_POETRY + poetrySource(`"${MIRROR}"`),
    },
  ],
  [
    "compares Pipenv's sources with the Pipfile's",
    { Pipfile: `[[source]]\nurl = ${INDEX}`, 'Pipfile.lock': pipfileLock(marked(MIRROR)) },
  ],
  ["reads uv's wheels", { 'uv.lock': WHEELS + wheel('d', INDEX, `⟦"${MIRROR}/d.whl"⟧`) }],
  [
    'reads the wheels of an index that is a folder',
    { 'uv.lock': WHEELS + wheel('d', '"./wheels"', `⟦"${MIRROR}/d.whl"⟧`) },
  ],
  [
    'lets each index have a host for its files',
    {
      'pyproject.toml': `[[tool.uv.index]]\nurl = "${MIRROR}"`,
      'uv.lock': WHEELS + wheel('d', `"${MIRROR}"`, '"https://cdn.example.org/d.whl"'),
    },
  ],
  [
    'reports a Python URL that nothing requests',
    { 'pyproject.toml': NEEDS_D, 'uv.lock': WHEELS + fromUrl(`⟦"${MIRROR}/d.zip"⟧`) },
  ],
  [
    'reports a Python URL on another host than the one requested',
    {
      'pyproject.toml': '[project]\ndependencies = ["d @ https://example.net/d.zip"]',
      'uv.lock': WHEELS + fromUrl(`⟦"${MIRROR}/d.zip"⟧`),
    },
  ],
  [
    "accepts a URL in uv's sources, and what that package requests",
    {
      'pyproject.toml': `${NEEDS_D}[tool.uv.sources]\nd = [{ url = "${MIRROR}/d.zip" }]`,
      'uv.lock': `${WHEELS}${fromUrl(`"${MIRROR}/d.zip"`)}dependencies = [{ name = "e" }]\n${tomlPackage('e', 'source = { git = "https://example.org/e" }')}`,
    },
  ],
  ["reads uv's index", { 'uv.lock': WHEELS + wheel('d', `⟦"${MIRROR}/simple"⟧`) }],
  [
    "accepts uv's configured index",
    { 'pyproject.toml': `[[tool.uv.index]]\nurl = "${MIRROR}"`, 'uv.lock': WHEELS + wheel('d', `"${MIRROR}"`) },
  ],
]);

const MOVED = { 'package-lock.json': npmLock({ a: stray('a'), b: on('b'), c: on('c') }) };
const OLDER = { version: '0.9.0' };
const asError = { base: lock({ a: OLDER, b: OLDER, c: OLDER }), severity: 'error' };
const OTHER_HASH = `sha512-${'B'.repeat(86)}==`;

testRule(rule('unexpected-host'), [
  ['makes a host that the base lacks an error', lock({ d: stray('d') }), asError],
  ['sees every URL rewritten at once', MOVED, asError],
  ["makes a move that keeps the base's hash info", MOVED, { base: lock({}), severity: 'info' }],
  [
    'makes a move with another hash an error',
    lock({ a: { ...stray('a'), integrity: OTHER_HASH } }),
    { base: lock({}), severity: 'error' },
  ],
  [
    'makes a move that accepts a second hash an error',
    lock({ a: { ...stray('a'), integrity: `${SHA512} ${OTHER_HASH}` } }),
    { base: lock({}), severity: 'error' },
  ],
  [
    'does not trust a weak hash',
    lock({ a: { ...stray('a'), integrity: SHA1 } }),
    { base: lock({ a: { integrity: SHA1 } }), severity: 'error' },
  ],
  [
    "does not take another language's host for known",
    lock({ d: stray('d') }),
    { base: { ...lock({}), 'Cargo.lock': crate('a', `"sparse+${MIRROR}/"`) }, severity: 'error' },
  ],
  [
    'warns of a wheel host that a base with no addresses could not name',
    { 'uv.lock': wheel('a', '⟦"https://index.example.com/simple"⟧', '⟦"https://files.example.net/a.whl"⟧') },
    { base: { 'poetry.lock': tomlPackage('a', `files = [{ hash = "sha256:${SHA256}" }]`) } },
  ],
  [
    "makes a wheel's new host an error",
    { 'uv.lock': wheel('a', INDEX, `⟦"${MIRROR}/a.whl"⟧`) },
    { base: { 'uv.lock': WHEELS }, severity: 'error' },
  ],
  [
    'warns of an index that a requirements file adds',
    { 'requirements.txt': `--extra-index-url ⟦${MIRROR}/simple⟧\n-f ./wheels\na==1.0\n` },
    { base: { 'requirements.txt': 'a==1.0\n' } },
  ],
  [
    'accepts an index that another requirements file had',
    { 'requirements-dev.txt': `-i ${MIRROR}/simple\n` },
    { base: { 'requirements.txt': `-i ${MIRROR}/simple\n` } },
  ],
  [
    "warns of a new Composer package on its author's host",
    composerLock(
      forged('v/a'),
      forged('v/b', '⟦https://code.example.org/v/b.zip⟧', 'https://code.example.org/v/b.git'),
    ),
    { base: composerLock(forged('v/a')) },
  ],
  [
    'makes the move of a Composer release an error',
    composerLock(forged('v/a', '⟦https://code.example.org/v/a.zip⟧', 'https://code.example.org/v/a.git')),
    { base: composerLock(forged('v/a')), severity: 'error' },
  ],
  ['reads settings from the base', { ...MOVED, '.npmrc': `registry=${MIRROR}` }, asError],
  [
    'sees through a change of package manager',
    { 'yarn.lock': yarnLock(yarnBlock('a@1', stray('a').resolved)) },
    asError,
  ],
  [
    "accepts the base's configured host",
    lock({ d: on('d') }),
    { base: { ...lock({}), '.npmrc': `registry=${MIRROR}` } },
  ],
  [
    "accepts a host in any of the base's lockfiles",
    lock({ d: on('d') }),
    { base: { ...lock({}), 'a/package-lock.json': npmLock({ a: on('a') }) } },
  ],
  ['judges a first lockfile by its commonest host', lock({ d: stray('d') }), { base: { 'README.md': '' } }],
  ["judges an ecosystem's first lockfile the same way", { ...lock({}), 'Cargo.lock': CRATES }, { base: lock({}) }],
]);

test("a stray host that the base has is existing, and isn't called fixed", async () => {
  const options = { auditors: ['lockfile'], base: lock({ d: on('d'), e: {} }) };
  const report = await scanInMemory(lock({ d: on('d'), e: on('e') }), options);
  expect([report.findings, report.fixed]).toEqual([[], []]);
  expect(report.existing).toMatchObject([{ ruleId: 'lockfile/unexpected-host', severity: 'warn' }]);
});
