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
  npmLock,
  npmTree,
  pnpmLock,
  REGISTRY,
  rule,
  SHA1,
  SHA512,
  tarball,
  yarnBlock,
  yarnLock,
} from '../support.js';

const OTHER = `sha512-${'B'.repeat(85)}A==`;
const GIT = `git+ssh://git@git.example.com/acme/ms.git#${COMMIT}`;
const ARCHIVE = 'https://files.example.com/ms.tgz';

/** A row in which a change turns `before` into `after` in one file. `others` are on both sides. */
const change = (behaviour, path, before, after, { others, ...options } = {}) => [
  behaviour,
  { ...others, [path]: after },
  { base: { ...others, [path]: before }, ...options },
];
const npmChange = (behaviour, before, after, options) =>
  change(behaviour, 'package-lock.json', npmLock(before), npmLock(after), options);

const classic = (rest, fragment = '') => yarnLock(yarnBlock('ms@^1.0.0', tarball('ms') + fragment, rest));
const berry = (checksum, resolution = 'ms@npm:1.0.0') =>
  berryLock(berryBlock('"ms@npm:^1.0.0"', resolution, `  checksum: ${checksum}\n`));
const withCacheKey = (key, checksum) => berry(checksum).replace('version: 8', `version: 6\n  cacheKey: ${key}`);
const pnpmHash = (hash, key = 'ms@1.0.0') => pnpmLock({ '.': [] }, { [key]: `integrity: ${hash}` });
const bothTrees = (integrity) =>
  npmLock({ ms: {} }).replace(
    /\n}$/,
    `,\n"dependencies": ${json({ ms: { version: '1.0.0', resolved: tarball('ms'), integrity } })}}`,
  );
const CHANGED = { ms: { integrity: marked(OTHER) } };

testRule(rule('changed-hash'), [
  npmChange('reports once for a file, with the count', { ms: {}, zod: {} }, { ...CHANGED, zod: { integrity: OTHER } }),
  npmChange(
    'reports a second digest that would pass too',
    { ms: {} },
    { ms: { integrity: marked(`${SHA512} ${OTHER}`) } },
  ),
  npmChange(
    'reports a new copy that differs from the old one',
    { ms: {} },
    { ms: {}, 'node_modules/a/node_modules/ms': CHANGED.ms },
  ),
  npmChange('sees through a dropped URL', { ms: {} }, { ms: { ...CHANGED.ms, resolved: undefined } }),
  npmChange(
    'sees through another path on the same host',
    { ms: {} },
    { ms: { ...CHANGED.ms, resolved: `${REGISTRY}/files/1` } },
  ),
  change("reads npm 6's tree", 'package-lock.json', bothTrees(SHA512), bothTrees(marked(OTHER))),
  change('reads pnpm', 'pnpm-lock.yaml', pnpmHash(SHA512), pnpmHash(marked(OTHER))),
  change('reads Yarn 1', 'yarn.lock', classic(), classic(`  integrity ⟦${OTHER}⟧\n`)),
  change(
    "reads the hash in Yarn 1's URL",
    'yarn.lock',
    classic(`  integrity ${SHA1}\n`),
    yarnLock(yarnBlock('ms@^1.0.0', marked(`${tarball('ms')}#${COMMIT}`), '')),
  ),
  change(
    'reads a download for a protocol that Yarn 1 does not know',
    'yarn.lock',
    yarnLock(yarnBlock('"ms@workspace:^"', tarball('ms'))),
    yarnLock(yarnBlock('"ms@workspace:^"', tarball('ms'), `  integrity ⟦${OTHER}⟧\n`)),
  ),
  change('reads Yarn 4', 'yarn.lock', berry('10c0/aa'), berry('⟦10c0/bb⟧')),
  change('reads Yarn 3', 'yarn.lock', withCacheKey(8, 'aa'), withCacheKey(8, '⟦bb⟧')),
  change(
    'reads Bun',
    'bun.lock',
    bunLock({ ms: bunPackage('ms@1.0.0') }),
    bunLock({ ms: bunPackage('ms@1.0.0', '', marked(OTHER)) }),
  ),
  [
    'follows a lockfile to another folder',
    { 'new/package-lock.json': npmLock(CHANGED) },
    { base: { 'old/package-lock.json': npmLock({ ms: {} }) } },
  ],
  [
    'compares a new shrinkwrap file with the lockfile that it outranks',
    { 'npm-shrinkwrap.json': npmLock(CHANGED), 'package-lock.json': npmLock({ ms: {} }) },
    { base: { 'package-lock.json': npmLock({ ms: {} }) } },
  ],
  npmChange(
    'warns of an archive that was requested by its address',
    { ms: { resolved: ARCHIVE } },
    { ms: { ...CHANGED.ms, resolved: ARCHIVE } },
    { others: { 'package.json': manifest({ ms: ARCHIVE }) }, severity: 'warn' },
  ),
  npmChange('accepts an update', { ms: {} }, { ms: { version: '1.0.1', integrity: OTHER } }),
  npmChange('accepts a stronger algorithm', { ms: { integrity: SHA1 } }, { ms: { integrity: `${SHA1} ${OTHER}` } }),
  npmChange(
    'accepts a git dependency that was packed again',
    { ms: { resolved: GIT } },
    { ms: { resolved: GIT, integrity: OTHER } },
  ),
  npmChange(
    "accepts another registry's package",
    { ms: {} },
    { ms: { resolved: tarball('ms', '1.0.0', 'https://npm.example.org'), integrity: OTHER } },
  ),
  change("accepts a named registry's package", 'pnpm-lock.yaml', pnpmHash(SHA512), pnpmHash(OTHER, 'ms@work:1.0.0')),
  change(
    'accepts one SHA-1 in two notations',
    'yarn.lock',
    classic('', `#${'0'.repeat(40)}`),
    classic(`  integrity ${SHA1}\n`),
  ),
  change('accepts a new cache key', 'yarn.lock', berry('10/aa'), berry('10c0/bb')),
  change('accepts a new cache key in the header', 'yarn.lock', withCacheKey(7, 'aa'), withCacheKey(8, 'bb')),
  change('accepts a patch', 'yarn.lock', berry('10/aa'), berry('10/bb', 'ms@patch:ms@npm%3A1.0.0#./ms.patch')),
  [
    'accepts a change of package manager',
    { 'pnpm-lock.yaml': pnpmHash(OTHER) },
    { base: { 'package-lock.json': npmLock({ ms: {} }) } },
  ],
]);

const SCRIPTED = { version: '1.0.1', hasInstallScript: true };
const NESTED = 'node_modules/a/node_modules/ms';
const oldPnpm = (key, fields = '') =>
  `lockfileVersion: '6.0'\npackages:\n  ${key}:\n    resolution: {${HASHED}}\n${fields}`;
const BUILT = '    requiresBuild: true\n';

testRule(rule('install-script'), [
  npmChange('reports an update that gains one', { ms: {} }, { '⟦ms⟧': SCRIPTED }),
  npmChange('reports a version once', { ms: {} }, { '⟦ms⟧': SCRIPTED, [NESTED]: SCRIPTED }),
  npmChange(
    'compares with the version that is replaced',
    { ms: {}, [NESTED]: { ...SCRIPTED, version: '0.1.0' } },
    { '⟦ms⟧': SCRIPTED, [NESTED]: { ...SCRIPTED, version: '0.1.0' } },
  ),
  npmChange('reports a mark that appears at the same version', { ms: {} }, { '⟦ms⟧': { hasInstallScript: true } }),
  npmChange('notes a new package', {}, { '⟦ms⟧': SCRIPTED }, { severity: 'info' }),
  change('reads pnpm 8', 'pnpm-lock.yaml', oldPnpm('/ms@1.0.0'), oldPnpm('⟦/ms@1.0.1⟧', BUILT)),
  change(
    "ignores pnpm's mark on an optional package",
    'pnpm-lock.yaml',
    oldPnpm('/ms@1.0.0'),
    oldPnpm('/ms@1.0.1', `${BUILT}    optional: true\n`),
  ),
  npmChange('accepts a package that had one', { ms: { hasInstallScript: true } }, { ms: SCRIPTED }),
  change(
    'accepts a base that does not record scripts',
    'package-lock.json',
    npmTree({ ms: { version: '1.0.0' } }),
    npmLock({ ms: SCRIPTED }),
  ),
  [
    'accepts a change of package manager',
    { 'package-lock.json': npmLock({ ms: SCRIPTED }) },
    { base: { 'pnpm-lock.yaml': oldPnpm('/ms@1.0.0') } },
  ],
  ['needs a base', { 'package-lock.json': npmLock({ ms: SCRIPTED }) }],
]);

const EMPTY = {
  'package-lock.json': npmLock({}),
  'yarn.lock': yarnLock(),
  'pnpm-lock.yaml': pnpmLock({}),
  'bun.lock': bunLock({}),
};
/** A row in which a change adds every entry of a lockfile. */
const adding = (behaviour, path, text, others = { 'package.json': manifest({ a: '1' }) }) =>
  change(behaviour, path, EMPTY[path], text, { others });
const needs = (...lines) => `  dependencies:\n${lines.map((line) => `    ${line}\n`).join('')}`;
const block = (keys, ...lines) => yarnBlock(keys, tarball('a'), needs(...lines));
const npmBlock = (name, range, ...lines) => berryBlock(`"${name}@npm:${range}"`, `${name}@npm:1.0.0`, needs(...lines));
const WORKSPACE = {
  'package.json': manifest({}, { workspaces: ['p/*'] }),
  'p/one/package.json': manifest({ a: '1' }, { name: 'one' }),
};

testRule(rule('unrequested-entry'), [
  adding(
    'reports once, also entries that ask for each other',
    'package-lock.json',
    npmLock({ a: {}, '⟦x⟧': { dependencies: { y: '1' } }, y: { dependencies: { x: '1' } } }),
  ),
  adding(
    'reports a copy that no request reaches',
    'package-lock.json',
    npmLock({ a: {}, '⟦node_modules/b/node_modules/a⟧': { version: '2.0.0' } }),
  ),
  adding(
    "follows npm's nested, optional, peer, aliased, bundled and local packages",
    'package-lock.json',
    npmLock({
      a: {
        dependencies: { b: 'npm:real@1', inner: '1', local: 'file:l.tgz' },
        optionalDependencies: { c: '1' },
        peerDependencies: { d: '1' },
      },
      'node_modules/a/node_modules/b': { name: 'real' },
      'node_modules/a/node_modules/inner': { inBundle: true, resolved: undefined, dependencies: { e: '1' } },
      local: { resolved: 'file:l.tgz', dependencies: { f: '1' } },
      ...{ c: {}, d: {}, e: {}, f: {} },
    }),
  ),
  adding(
    'follows a member, and a linked folder',
    'package-lock.json',
    npmLock({ 'p/one/node_modules/a': {}, b: {} }, { lib: { dependencies: { b: '1' } } }),
    WORKSPACE,
  ),
  adding(
    "accepts what a package's own shrinkwrap file brings, and nothing else that is extraneous",
    'package-lock.json',
    npmLock({
      a: { hasShrinkwrap: true },
      'node_modules/a/node_modules/b': { extraneous: true },
      '⟦x⟧': { extraneous: true },
    }),
  ),
  adding(
    "reads npm 6's tree",
    'package-lock.json',
    npmTree({
      a: { version: '1.0.0', requires: { b: '1' }, dependencies: { b: { version: '1.0.0' } } },
      '⟦x⟧': { version: '1.0.0' },
    }),
  ),
  adding(
    "cannot tell who asks for a peer in npm 6's tree",
    'package-lock.json',
    npmTree({ x: { version: '1.0.0', peer: true } }),
  ),
  adding(
    'says so if there are too many links to follow',
    'yarn.lock',
    `⟦⟧${yarnLock(...Array.from({ length: 1500 }, (_, range) => block(`a@${range}`, 'a "any"')))}`,
    { 'package.json': manifest({ a: 'any' }) },
  ),
  adding('cannot tell with no manifest', 'package-lock.json', npmLock({ x: {} }), {}),
  adding('cannot tell with no manifest for Yarn 1', 'yarn.lock', yarnLock(block('x@1')), {}),
  npmChange(
    "accepts the base's own leftovers",
    { x: {} },
    { x: {}, a: {} },
    { others: { 'package.json': manifest({ a: '1' }) } },
  ),
  change('accepts a base that cannot be read', 'package-lock.json', '{', npmLock({ x: {} }), {
    others: { 'package.json': manifest() },
  }),
  adding(
    "follows pnpm's peers, patches, aliases and named registries",
    'pnpm-lock.yaml',
    pnpmLock(
      { 'p/one': [['a', '1', '1.0.0(patch_hash=00)(c@work:1.0.0)']] },
      { 'a@1.0.0': HASHED, 'b@1.0.0': HASHED, 'c@work:1.0.0': HASHED, '⟦x@1.0.0⟧': HASHED },
    ).replace(
      'a@1.0.0: {}',
      'a@1.0.0(patch_hash=00)(c@work:1.0.0):\n    dependencies: {alias: b@1.0.0}\n    optionalDependencies: {c: "work:1.0.0"}',
    ),
  ),
  adding(
    'reads pnpm 7',
    'pnpm-lock.yaml',
    `lockfileVersion: 5.4\ndependencies:\n  a: 1.0.0_b@1.0.0\npackages:\n  /a/1.0.0_b@1.0.0:\n    resolution: {${HASHED}}\n    dependencies: {alias: /b/1.0.0}\n  /b/1.0.0:\n    resolution: {${HASHED}}\n  ⟦/x/1.0.0⟧:\n    resolution: {${HASHED}}\n`,
  ),
  adding(
    "accepts pnpm's own packages",
    'pnpm-lock.yaml',
    `${pnpmLock({ '.': [['pnpm', '1.0.0', '1.0.0']] }, { 'pnpm@1.0.0': HASHED }).replace('dependencies', 'packageManagerDependencies')}---\n${pnpmLock({})}`,
  ),
  adding(
    "follows Yarn 1's ranges from a member",
    'yarn.lock',
    yarnLock(block('a@1', 'b "1"'), block('b@1'), block('⟦b@2⟧')),
    WORKSPACE,
  ),
  adding(
    "accepts Yarn 1's overrides, used or not",
    'yarn.lock',
    yarnLock(block('a@1', 'b "1"'), block('b@1'), block('b@2'), block('c@2')),
    {
      'package.json': manifest({ a: '1' }, { resolutions: { '**/b': '2', c: '2' } }),
    },
  ),
  adding(
    "follows Yarn 4's catalogs, overrides, patches and extensions",
    'yarn.lock',
    berryLock(
      berryProject('.', ['a: "catalog:"']),
      npmBlock('a', '1', 'b: "npm:1"'),
      npmBlock('b', '2'),
      npmBlock('c', '1'),
      berryBlock('⟦"a@npm:2"⟧', 'a@npm:2.0.0'),
    ),
    {
      'package.json': manifest({ a: 'catalog:' }, { resolutions: { b: 'patch:b@npm%3A2#./b.patch' } }),
      '.yarnrc.yml': 'catalog: {a: "1"}\npackageExtensions:\n  "b@*":\n    dependencies: {c: "1"}\n',
    },
  ),
  adding(
    'accepts any block of its name for a request that a plugin rewrote',
    'yarn.lock',
    berryLock(npmBlock('a', '1')),
    { 'package.json': manifest({ a: 'custom:x' }) },
  ),
  adding(
    "follows Bun's nested keys from a member",
    'bun.lock',
    bunLock(
      {
        'one/a': ['a@1.0.0', '', { dependencies: { '@s/b': '1' } }, SHA512],
        'one/a/@s/b': [`@s/b@${GIT}`, { peerDependencies: { c: '1' } }, 'tag'],
        c: bunPackage('c@1.0.0'),
        '⟦a⟧': bunPackage('a@2.0.0'),
      },
      { '': {}, 'p/one': { name: 'one' } },
    ),
    WORKSPACE,
  ),
]);
