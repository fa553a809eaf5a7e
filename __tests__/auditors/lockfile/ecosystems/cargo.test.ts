import { expect, test } from '@jest/globals';
import { testRule } from '../../../support/rule-tester.js';
import { changedPackages, COMMIT, rule, SHA256 } from '../support.js';

const INDEX = 'sparse+https://index.example.com/';
const GIT = 'git+https://git.example.com/acme/a?branch=main';

const local = (name, needs = [], version = '1.0.0') =>
  `[[package]]\nname = "${name}"\nversion = "${version}"\ndependencies = [${needs.map((one) => one.replace(/[^⟦⟧]+/, '"$&"')).join(', ')}]\n`;
const crate = (name, version = '1.0.0', { needs = [], source = INDEX, checksum = `"${SHA256}"` } = {}) =>
  `${local(name, needs, version)}source = "${source}"\nchecksum = ${checksum}\n`;
const project = (requests, ...packages) => ({
  'Cargo.toml': `[package]\nname = "app"\n[dependencies]\n${requests}\n`,
  'Cargo.lock': packages.join('\n'),
});
const requiring = (requirement, version, key) =>
  project(`${key} = "${requirement}"`, local('app', ['a']), crate('a', version));

const INSIDE = [
  ['1.2', '1.9.0'],
  ['0', '0.4.0'],
  ['1.2.*', '1.2.9+build'],
  ['>= 1.2, < 2', '1.3.0'],
  ['2.0.0-rc.1', '2.0.0'],
  ['not a range', '1.0.0'],
];
const OUTSIDE = [
  ['0.3', '0.4.0'],
  ['0.0.3', '0.0.4'],
  ['1.2.*', '1.3.0'],
  ['=1.2', '1.3.0'],
  ['1.2, <1.3', '1.3.0'],
  ['*', '2.0.0-rc.1'],
];

testRule(rule('out-of-sync'), [
  ...INSIDE.map(([range, version]) => [`accepts ${version} for ${range}`, requiring(range, version, 'a')]),
  ...OUTSIDE.map(([range, version]) => [`reports ${version} for ${range}`, requiring(range, version, '⟦a⟧')]),
  ['accepts a pre-release by path', project('a = { path = "a" }', local('app', ['a']), local('a', [], '0.1.0-dev'))],
  [
    'compares the version that the project itself is locked to',
    project('⟦a⟧ = "2"', local('app', ['a 1.0.0']), crate('a'), crate('a', '2.0.0')),
  ],
  [
    'reports a crate that only another one needs',
    project('⟦a⟧ = "1"\nb = "1"', local('app', ['b']), crate('a'), crate('b', '1.0.0', { needs: ['a'] })),
  ],
  [
    'needs every renamed version of a crate',
    project(
      'a = "1"\na2 = { package = "a", version = "2" }\n⟦a3⟧ = { package = "a", version = "3" }',
      local('app', ['a 1.0.0', 'a 2.0.0']),
      crate('a'),
      crate('a', '2.0.0'),
    ),
  ],
  [
    'takes the range from the workspace',
    {
      'Cargo.toml': '[workspace]\nmembers = ["core"]\n[workspace.dependencies]\na = "2"\n',
      'core/Cargo.toml': '[package]\nname = "core"\n[dependencies]\n⟦a⟧.workspace = true\n',
      'Cargo.lock': local('core', ['a']) + crate('a'),
    },
  ],
  [
    "ignores the leftover lockfile of a member that the root's path implies",
    {
      ...project('core.path = "core"\n[workspace]', local('app', ['core']), local('core', ['a']), crate('a', '2.0.0')),
      'core/Cargo.toml': '[package]\nname = "core"\n[dependencies]\na = "2"\n',
      'core/Cargo.lock': local('core', ['a']) + crate('a'),
    },
  ],
  [
    'accepts a patch from git',
    project(
      'a = "1"\n[patch.crates-io]\na.git = "https://git.example.com/acme/a"',
      local('app', [`a 1.0.0 (${GIT})`]),
      crate('a'),
      crate('a', '1.0.0', { source: `${GIT}#${COMMIT}` }),
    ),
  ],
]);

testRule(rule('stale-entry'), [['reports a removed dependency', project('', local('app', ['⟦a⟧']), crate('a'))]]);

testRule(rule('insecure-http'), [
  [
    'reads the repositories of dependencies and patches',
    {
      'Cargo.toml':
        '[dependencies]\na.git = ⟦"git://a.example.com/a"⟧\n[patch.crates-io]\nb.git = ⟦"http://b.example.com/b"⟧\n',
    },
  ],
]);

const withCrate = (...parts) => project('a = "1"', local('app', ['a']), crate('a', ...parts));
const base = withCrate();
const OTHER = `"${'1'.repeat(64)}"`;

testRule(rule('changed-hash'), [
  ['reports another checksum', withCrate('1.0.0', { checksum: `⟦${OTHER}⟧` }), { base }],
  ['accepts an update', withCrate('1.0.1', { checksum: OTHER }), { base }],
]);

testRule(rule('unrequested-entry'), [
  [
    'reports a version that no reference names',
    project('a = "1"', local('app', ['a 1.0.0']), crate('a'), crate('a', '2.0.0').replace('name', '⟦name⟧')),
    { base },
  ],
]);

test('the graph passes through local crates, and tells development dependencies', async () => {
  const files = project(
    'core.path = "core"\n[dev-dependencies]\nmock = "1"',
    local('app', ['core', 'mock']),
    local('core', ['a']),
    crate('a'),
    crate('b'),
    crate('mock', '1.0.0', { needs: ['a', 'b'] }),
  );
  expect(await changedPackages(files, {})).toEqual([
    'a >1.0.0 direct',
    'mock >1.0.0 direct, development',
    'b >1.0.0 indirect, development',
  ]);
});
