import { expect, test } from '@jest/globals';
import { testRule } from '../../../support/rule-tester.js';
import { changedPackages, COMMIT, json, marked, rule } from '../support.js';

const OTHER_COMMIT = 'cd'.repeat(20);

const archive = (repository, commit = COMMIT) => `https://api.example.com/repos/${repository}/zipball/${commit}`;
const locked = (name, { dist, ...fields } = {}) => ({
  name,
  version: 'v1.0.0',
  dist: { url: archive(name), reference: COMMIT, shasum: '', ...dist },
  source: { url: `https://example.com/${name}.git`, reference: COMMIT },
  'notification-url': 'https://registry.example.com/downloads/',
  ...fields,
});
const project = (packages, manifest = { require: { 'acme/a': '*' } }, lock = {}) => ({
  'composer.json': json(manifest),
  'composer.lock': json({ packages, ...lock }),
});
const withPackage = (fields, manifest, lock) => project([locked('acme/a', fields)], manifest, lock);
const markName = (files, name) => ({
  ...files,
  'composer.lock': files['composer.lock'].replace(`"name": "${name}"`, `⟦"name"⟧: "${name}"`),
});
const requiring = (constraint, version, key) => withPackage({ version }, { require: { [key]: constraint } });

const INSIDE = [
  ['~1.2', '1.9.0'],
  ['^1.2', '1.2.0-beta1'],
  ['^0.3|^2.0@beta', '2.0.5'],
  ['>= 1.2, < 2.0', '1.2.3.4'],
  ['1.0 - 2.0', '2.0.5'],
  ['1.2', 'v1.2.0'],
  ['^3.0', 'dev-main'],
  ['what?', '1.0.0'],
];
const OUTSIDE = [
  ['~1.2.3', '1.3.0'],
  ['^0.3', '0.4.0'],
  ['1.2.*', '1.3.0'],
  ['<2.0', '2.0.0-RC1'],
  ['1.0.0 - 2.0.0', '2.0.5'],
  ['!=1.2.3', '1.2.3'],
  ['dev-main', '1.0.0'],
];

testRule(rule('out-of-sync'), [
  ...INSIDE.map(([range, version]) => [`accepts ${version} for ${range}`, requiring(range, version, 'acme/a')]),
  ...OUTSIDE.map(([range, version]) => [`reports ${version} for ${range}`, requiring(range, version, '⟦acme/a⟧')]),
  [
    'reports a requirement that is locked for development only',
    project([], { require: { '⟦acme/a⟧': '*' } }, { 'packages-dev': [locked('acme/a')] }),
  ],
  ['accepts an alias', withPackage({}, { require: { 'acme/a': '^2' } }, { aliases: [{ package: 'acme/a' }] })],
  [
    'accepts what the settings let pass',
    project([], { require: { 'acme/a': '*' }, config: { 'allow-missing-requirements': true } }),
  ],
]);

const base = withPackage();
const SHASUM = { dist: { shasum: 'a'.repeat(40) } };
const FORK = {
  dist: { url: archive('fork/a', OTHER_COMMIT), reference: OTHER_COMMIT },
  'notification-url': undefined,
};

testRule(rule('changed-hash'), [
  ['reports another reference', withPackage({ dist: { reference: marked(OTHER_COMMIT) } }), { base }],
  [
    'reports another commit in the address',
    withPackage({ dist: { url: marked(archive('acme/a', OTHER_COMMIT)) } }),
    { base },
  ],
  [
    'reports a file that only has the commit in its name',
    withPackage({ dist: { url: marked(`https://example.com/acme/a/files/1/${COMMIT}.zip`) } }),
    { base },
  ],
  ['reports another shasum', withPackage({ dist: { shasum: marked('b'.repeat(40)) } }), { base: withPackage(SHASUM) }],
  [
    'reports a repository behind a folder',
    withPackage({ dist: { type: 'path' }, source: { reference: marked(OTHER_COMMIT) } }),
    { base },
  ],
  ['accepts a renamed repository', withPackage({ dist: { url: archive('acme/renamed') } }), { base }],
  [
    'accepts a new commit of a branch',
    withPackage({ version: 'dev-main', dist: { reference: OTHER_COMMIT } }),
    { base: withPackage({ version: 'dev-main' }) },
  ],
  [
    'accepts a fork that the manifest lists',
    withPackage(FORK, { repositories: [{ type: 'vcs', url: 'git@example.com:Fork/a.git' }] }),
    { base },
  ],
  [
    'reports a fork that it does not list',
    withPackage({ ...FORK, dist: { ...FORK.dist, reference: marked(OTHER_COMMIT) } }),
    { base },
  ],
]);

testRule(rule('unexpected-host'), [
  ['reports another owner', withPackage({ dist: { url: marked(archive('other/a')) } }), { base }],
  ['sees through ".."', withPackage({ dist: { url: marked(archive('acme/a/../../other/a')) } }), { base }],
  ["accepts a move among one owner's repositories", withPackage({ dist: { url: archive('Acme/b') } }), { base }],
  [
    'accepts an allowed owner',
    withPackage({ dist: { url: archive('other/a') } }),
    { base, config: { allowedHosts: ['example.com/other'] } },
  ],
  [
    'reports another host',
    withPackage({ dist: { url: marked('https://files.example.net/a.zip') } }),
    { base, severity: 'error' },
  ],
]);

testRule(rule('missing-integrity'), [
  ['reports a removed shasum', markName(base, 'acme/a'), { base: withPackage(SHASUM), severity: 'error' }],
  ['accepts an update that has none', withPackage({ version: '1.0.1' }), { base: withPackage(SHASUM) }],
]);

testRule(rule('weak-integrity'), [['accepts a shasum', withPackage(SHASUM)]]);

testRule(rule('install-script'), [
  [
    'reports a library that becomes a plugin',
    markName(withPackage({ version: '1.0.1', type: 'composer-plugin' }), 'acme/a'),
    { base },
  ],
]);

const TWO = [locked('acme/a'), locked('acme/b')];

testRule(rule('unrequested-entry'), [
  ['reports a package that nothing requires', markName(project(TWO), 'acme/b'), { base }],
  [
    'accepts one that provides what is required',
    project([
      locked('acme/a', { require: { 'psr/log-impl': '1' } }),
      locked('acme/b', { provide: { 'psr/log-impl': '1' } }),
    ]),
    { base },
  ],
  ['accepts one that a merged file may require', project(TWO, { extra: { 'merge-plugin': {} } }), { base }],
]);

testRule(rule('insecure-http'), [
  [
    'reads a package that the manifest describes',
    { 'composer.json': json({ repositories: [{ package: { dist: { url: marked('http://example.com/a.zip') } } }] }) },
  ],
]);

test('the graph tells direct and development packages', async () => {
  const files = project(
    [locked('acme/a', { require: { 'Acme/B': '1' } }), locked('acme/b')],
    { require: { 'acme/a': '*' }, 'require-dev': { 'acme/c': '*' } },
    { 'packages-dev': [locked('acme/c')] },
  );
  expect(await changedPackages(files, {})).toEqual([
    'acme/a >1.0.0 direct',
    'acme/c >1.0.0 direct, development',
    'acme/b >1.0.0 indirect',
  ]);
});
