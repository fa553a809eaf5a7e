import { expect, test } from '@jest/globals';
import { scanInMemory, testRule } from '../../../support/rule-tester.js';
import {
  berryBlock,
  berryLock,
  bunLock,
  bunPackage,
  COMMIT,
  HASHED,
  manifest,
  marked,
  npmLock,
  pnpmLock,
  rule,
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
const wheel = (name, index) =>
  tomlPackage(name, `source = { registry = ${index} }`, 'wheels = [{ url = "https://files.example.net/a.whl" }]');
const WHEELS = ['a', 'b'].map((name) => wheel(name, '"https://index.example.com/simple"')).join('');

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
  ["reads uv's index, but not its files", { 'uv.lock': WHEELS + wheel('d', `⟦"${MIRROR}/simple"⟧`) }],
  [
    "accepts uv's configured index",
    { 'pyproject.toml': `[[tool.uv.index]]\nurl = "${MIRROR}"`, 'uv.lock': WHEELS + wheel('d', `"${MIRROR}"`) },
  ],
]);

const MOVED = { 'package-lock.json': npmLock({ a: stray('a'), b: on('b'), c: on('c') }) };
const asError = { base: lock({}), severity: 'error' };

testRule(rule('unexpected-host'), [
  ['makes a host that the base lacks an error', lock({ d: stray('d') }), asError],
  ['sees every URL rewritten at once', MOVED, asError],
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
  const options = { auditors: ['lockfile'], base: lock({ d: on('d') }) };
  const report = await scanInMemory(lock({ d: on('d'), e: on('e') }), options);
  expect([report.findings, report.fixed]).toEqual([[], []]);
  expect(report.existing).toMatchObject([{ ruleId: 'lockfile/unexpected-host', severity: 'warn' }]);
});
