import { testRule } from '../../../support/rule-tester.js';
import {
  berryBlock,
  berryLock,
  berryProject,
  bunLock,
  bunPackage,
  COMMIT,
  HASHED,
  json,
  manifest,
  marked,
  markedPackage,
  npmLock,
  npmTree,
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

const BARE = { integrity: undefined };
const GIT = `git+https://example.com/a.git#${COMMIT}`;
const INDEX = 'source = "sparse+https://index.example.com/"';
const UV_INDEX = 'source = { registry = "https://index.example.com" }';
const FILE = `{ file = "a.whl", url = "https://example.com/a.whl", hash = "sha256:${SHA256}" }`;
const npm = (packages) => ({ 'package-lock.json': npmLock(packages) });

testRule(rule('missing-integrity'), [
  ['reports once, with the count', npm({ a: {}, '⟦b⟧': BARE, c: { integrity: '' } }), { message: '2 packages' }],
  ['reports an algorithm with no digest', npm({ '⟦a⟧': { integrity: 'sha512-' } })],
  [
    'counts a package once in both trees of npm 2',
    {
      'package-lock.json': json({
        packages: { '⟦node_modules/a⟧': { version: '1.0.0' } },
        dependencies: { a: { version: '1.0.0' } },
      }),
    },
    { message: /^"a" has no hash\.$/ },
  ],
  [
    'accepts links, files, bundles and git',
    npm({
      a: { ...BARE, link: true },
      b: { ...BARE, resolved: 'file:b.tgz' },
      c: { ...BARE, inBundle: true },
      d: { ...BARE, resolved: GIT },
    }),
  ],
  [
    'reads npm 1',
    {
      'package-lock.json': npmTree({
        a: { version: 'file:a' },
        b: { bundled: true },
        c: { version: GIT },
        '⟦d⟧': { version: '1.0.0' },
      }),
    },
  ],
  [
    'reads Yarn 1',
    {
      'yarn.lock': yarnLock(
        yarnBlock('a@1', `${tarball('a')}#${COMMIT}`, ''),
        '"b@file:b":\n  version "1.0.0"\n',
        yarnBlock(`"c@${GIT}"`, GIT, ''),
        yarnBlock('⟦d@1⟧', tarball('d'), ''),
      ),
    },
  ],
  [
    "accepts the members in Bun's yarn.lock",
    { 'yarn.lock': yarnLock(yarnBlock('"a@*", "a@packages/a"', 'workspace:packages/a', '')) },
  ],
  [
    'reads later Yarn',
    {
      'yarn.lock': berryLock(
        berryProject('.', ['a: "npm:1"']),
        berryBlock('"a@npm:1"', 'a@npm:1.0.0', '  conditions: os=linux\n'),
        berryBlock('"b@portal:b"', 'b@portal:b', ''),
        berryBlock('⟦"d@npm:1"⟧', 'd@npm:1.0.0', ''),
      ),
    },
  ],
  [
    'reads pnpm',
    {
      'pnpm-lock.yaml': pnpmLock(
        {},
        {
          'a@file:a': 'directory: a',
          [`b@${GIT}`]: 'repo: https://example.com/b',
          'c@1.0.0': HASHED,
          '⟦d@1.0.0⟧': `tarball: ${tarball('d')}`,
        },
      ),
    },
  ],
  [
    'reads Bun',
    {
      'bun.lock': bunLock({
        a: ['a@workspace:a'],
        b: ['b@github:acme/b#abcdef0', {}, 'acme-b'],
        '⟦d⟧': bunPackage('d@1.0.0', '', ''),
      }),
    },
  ],
  [
    'reads Cargo',
    {
      'Cargo.lock':
        tomlPackage('a') +
        tomlPackage('b', `source = "${GIT}"`) +
        tomlPackage('c', INDEX, `checksum = "${SHA256}"`) +
        markedPackage('d', INDEX),
    },
  ],
  [
    "reads Cargo's oldest layout",
    {
      'Cargo.lock': `${tomlPackage('a', INDEX)}[metadata]\n"checksum a 1.0.0 (sparse+https://index.example.com/)" = "${SHA256}"`,
    },
  ],
  [
    'reads Poetry',
    {
      'poetry.lock':
        tomlPackage('a', `files = [${FILE}]`) +
        tomlPackage('b', 'files = []', '[package.source]', 'type = "git"') +
        markedPackage('d', 'files = []'),
    },
  ],
  ["reads Poetry's older layout", { 'poetry.lock': `${tomlPackage('A_b')}[metadata.files]\n"a.b" = [${FILE}]` }],
  [
    'reads uv, where one bare file is enough',
    {
      'uv.lock':
        tomlPackage('a', 'source = { editable = "." }') +
        tomlPackage('b', UV_INDEX, `sdist = ${FILE}`) +
        markedPackage('d', UV_INDEX, `wheels = [${FILE}, { url = "https://example.com/d.whl" }]`),
    },
  ],
  [
    'reads Pipenv',
    {
      'Pipfile.lock': json({
        default: { a: { path: '.' }, b: { git: GIT }, c: { hashes: [`sha256:${SHA256}`] } },
        develop: { '⟦d⟧': { hashes: [] } },
      }),
    },
  ],
  [
    'accepts Composer and Bundler',
    {
      'composer.lock': json({ packages: [{ name: 'a/b', dist: { shasum: '' } }] }),
      'Gemfile.lock': 'GEM\n  specs:\n    rack (3.1.8)\n',
    },
  ],
  [
    'makes a removed hash an error',
    npm({ '⟦a⟧': BARE }),
    { base: npm({ a: {} }), severity: 'error', message: 'removes the hash' },
  ],
  [
    'sees a removal behind an update',
    npm({ '⟦a⟧': { ...BARE, version: '2.0.0' } }),
    { base: npm({ a: {} }), severity: 'error' },
  ],
  [
    'sees a removal behind an old gap',
    npm({ a: BARE, '⟦b⟧': BARE }),
    { base: npm({ a: BARE, b: {} }), severity: 'error' },
  ],
  ['only warns of a new package with no hash', npm({ a: {}, '⟦b⟧': BARE }), { base: npm({ a: {} }) }],
  [
    'accepts a package that moved to git',
    { 'package.json': manifest({ a: GIT }), ...npm({ a: { ...BARE, resolved: GIT } }) },
    { base: npm({ a: {} }) },
  ],
]);

testRule(rule('weak-integrity'), [
  ['reports once', npm({ a: {}, '⟦b⟧': { integrity: SHA1 }, c: { integrity: SHA1 } }), { message: '2 packages' }],
  ['accepts SHA-1 beside a stronger hash', npm({ a: { integrity: `${SHA1} ${SHA512}` } })],
  [
    "reports Yarn's fragment alone",
    {
      'yarn.lock': yarnLock(
        yarnBlock('a@1', `${tarball('a')}#${COMMIT}`),
        yarnBlock(marked('b@1'), `${tarball('b')}#${COMMIT}`, ''),
      ),
    },
  ],
  ['accepts a git commit', { 'yarn.lock': yarnLock(yarnBlock(`"a@${GIT}"`, GIT, '')) }],
  ['reports MD5', { 'poetry.lock': markedPackage('a', 'files = [{ hash = "md5:00" }]') }],
]);
