import { testRule } from '../../../support/rule-tester.js';
import {
  berryLock,
  berryProject,
  bunLock,
  bunPackage,
  HASHED,
  json,
  manifest,
  npmLock,
  npmTree,
  pnpmLock,
  rule,
  tarball,
  yarnBlock,
  yarnLock,
} from '../support.js';

const MS = { ms: '^1.0.0' };
const NPM = { 'package-lock.json': npmLock({ ms: {} }, { '': { dependencies: MS } }) };
const YARN = { 'yarn.lock': yarnLock(yarnBlock('ms@1.x, ms@^1.0.0', tarball('ms'))) };
const BERRY = { 'yarn.lock': berryLock(berryProject('.', ['ms: "npm:^1.0.0"'])) };
const pnpm = (settings) => ({
  'pnpm-lock.yaml': pnpmLock({ '.': [['ms', '^1.0.0', '1.0.0']] }, { 'ms@1.0.0': HASHED }, settings),
});
const PNPM = pnpm();
const PNPM_5 = {
  'pnpm-lock.yaml': `lockfileVersion: 5.4\nspecifiers:\n  ms: ^1.0.0\ndependencies:\n  ms: 1.0.0\npackages:\n  /ms/1.0.0:\n    resolution: {${HASHED}}\n`,
};
const INLINE = `dependencies:\n  ms:\n    specifier: ^1.0.0\n    version: 1.0.0\npackages:\n  /ms@1.0.0:\n    resolution: {${HASHED}}\n`;
const PNPM_5_INLINE = { 'pnpm-lock.yaml': `lockfileVersion: 5.4-inlineSpecifiers\n${INLINE.replace('@', '/')}` };
const PNPM_6 = { 'pnpm-lock.yaml': `lockfileVersion: '6.0'\n${INLINE}` };
const BUN = { 'bun.lock': bunLock({ ms: bunPackage('ms@1.0.0') }, { '': { dependencies: MS } }) };
const NPM_1 = { 'package-lock.json': npmTree({ ms: { version: '1.0.0' } }) };

const wants = (...parts) => ({ 'package.json': manifest(...parts) });
const BY_VERSION = Object.entries({ 'npm 1': NPM_1, 'npm 3': NPM, Bun: BUN });
const BY_TEXT = Object.entries({
  'Yarn 1': YARN,
  'Yarn 4': BERRY,
  'pnpm 5': PNPM_5,
  'inline pnpm 5': PNPM_5_INLINE,
  'pnpm 6': PNPM_6,
  'pnpm 9': PNPM,
});
const WORKSPACE = { 'package.json': json({ workspaces: ['pkg/*'] }) };

testRule(rule('out-of-sync'), [
  [
    'does not count a shrinkwrap file under npm 12',
    {
      'package.json': manifest({ '⟦ms⟧': '1' }, { packageManager: 'npm@12.0.0' }),
      'package-lock.json': npmLock({}),
      'npm-shrinkwrap.json': npmLock({ ms: {} }),
    },
  ],
  ...[...BY_VERSION, ...BY_TEXT].flatMap(([tool, lock]) => [
    [
      `${tool}: accepts a match, a peer and a new version`,
      { ...lock, ...wants(MS, { version: '9.0.0', peerDependencies: { zod: '1' } }) },
    ],
    [
      `${tool}: reports an added package`,
      { ...lock, ...wants(MS, { devDependencies: { '⟦zod⟧': '1' } }) },
      { message: 'no entry' },
    ],
    [`${tool}: reports an outgrown range`, { ...lock, ...wants({ '⟦ms⟧': '^2.0.0' }) }],
  ]),
  ...BY_VERSION.flatMap(([tool, lock]) => [
    [`${tool}: accepts a reworded range`, { ...lock, ...wants({ ms: '>=0.5 <2' }) }],
    [`${tool}: accepts a tag that is present`, { ...lock, ...wants({ ms: 'next' }) }],
    [`${tool}: checks an alias's range`, { ...lock, ...wants({ '⟦ms⟧': 'npm:ms@^2.0.0' }) }],
  ]),
  ...BY_TEXT.map(([tool, lock]) => [
    `${tool}: reports a reworded range`,
    { ...lock, ...wants({ '⟦ms⟧': '~1.0.0' }) },
    { message: '"^1.0.0".' },
  ]),

  [
    'accepts a prerelease for *',
    { ...wants({ ms: '*' }), 'package-lock.json': npmLock({ ms: { version: '1.0.0-rc.1' } }) },
  ],
  ['accepts a URL that is present', { ...PNPM, ...wants({ ms: 'https://example.com/ms.tgz' }) }],
  ['accepts a name in two sections if one agrees', { ...BERRY, ...wants({ ms: '1' }, { devDependencies: MS }) }],
  ['does not let a peer excuse npm', { ...NPM, ...wants({ '⟦ms⟧': '2' }, { peerDependencies: { ms: '*' } }) }],
  [
    "accepts the peer that pnpm installed in a package's place",
    { ...PNPM, ...wants({}, { devDependencies: { ms: '1' }, peerDependencies: MS }) },
  ],
  [
    'reports a move between sections under pnpm',
    { ...PNPM, ...wants({}, { devDependencies: { '⟦ms⟧': '^1.0.0' } }) },
    { message: 'under dependencies' },
  ],
  [
    'reports a catalog entry that changed, and no unused one',
    {
      ...pnpm('catalogs:\n  default:\n    ms:\n      specifier: ^1.0.0\n'),
      'pnpm-workspace.yaml': 'catalog:\n  ⟦ms⟧: ^2.0.0\n  zod: ^1.0.0\ncatalogs:\n  next:\n    ms: ^3.0.0\n',
    },
  ],
  ['accepts a comment key', { ...NPM, ...wants({ ...MS, '//': 'note' }) }],
  ["skips npm's overrides", { ...NPM, ...wants({ ms: '2' }, { overrides: { ms: '1' } }) }],
  ['skips resolutions', { ...YARN, ...wants({ ms: '2' }, { resolutions: { '**/ms': '1' } }) }],
  ['skips pnpm.overrides', { ...PNPM, ...wants({ ms: '2' }, { pnpm: { overrides: { 'a@>1>ms@<3': '^1.0.0' } } }) }],
  [
    'skips overrides in pnpm-workspace.yaml',
    { ...PNPM, ...wants({ ms: '2' }), 'pnpm-workspace.yaml': 'overrides:\n  ms: ^1.0.0\n' },
  ],
  [
    'compares catalog: as written',
    {
      ...wants({ a: 'catalog:', '⟦b⟧': 'catalog:next' }),
      'pnpm-lock.yaml': pnpmLock({ '.': ['a', 'b'].map((name) => [name, "'catalog:'", 'link:x']) }),
    },
  ],
  [
    'accepts a link that pnpm was told to omit',
    { ...pnpm('settings:\n  excludeLinksFromLockfile: true\n'), ...wants({ ...MS, a: 'link:a' }) },
  ],
  [
    'only warns of an optional package under pnpm',
    { ...PNPM, ...wants(MS, { optionalDependencies: { '⟦a⟧': '1' } }) },
    { severity: 'warn' },
  ],
  [
    'only warns of an absence behind a pnpmfile',
    { ...pnpm('pnpmfileChecksum: x\n'), ...wants({ ms: '2', '⟦a⟧': '1' }) },
    { severity: 'warn' },
  ],
  [
    'accepts an optional package that npm could not resolve',
    {
      ...wants({}, { optionalDependencies: MS }),
      'package-lock.json': npmLock({}, { '': { optionalDependencies: MS } }),
    },
  ],
  [
    "syncs with the last of pnpm's documents",
    { ...wants(MS), 'pnpm-lock.yaml': `---\n${pnpmLock({ '.': [] })}\n---\n${PNPM['pnpm-lock.yaml']}` },
  ],
  [
    'accepts no lockfile and an empty yarn.lock',
    {
      'a/package.json': manifest(MS),
      'b/package.json': manifest(MS),
      'b/yarn.lock': '',
    },
  ],
  ['reports what every rival lacks', { ...wants({ ...MS, '⟦zod⟧': '1' }), ...NPM, ...YARN }],
  ['accepts a leftover beside a lockfile that records nothing', { ...wants({ zod: '1' }), ...NPM, 'yarn.lock': '' }],
  ['reports many in one manifest once', { ...wants({ '⟦a⟧': '1', b: '1', c: '1', d: '1' }), ...NPM }],
  ['accepts what only a leftover lacks', { ...wants({ ms: '1.0.x' }), ...NPM, ...YARN }],
  [
    'holds the manifest to the rival that packageManager names',
    { 'package.json': manifest({ '⟦ms⟧': '1.0.x' }, { packageManager: 'yarn@1.22.0' }), ...NPM, ...YARN },
  ],

  [
    'ignores a manifest that no workspace lists',
    { ...WORKSPACE, ...NPM, 'examples/a/package.json': manifest({ zod: '1' }) },
  ],
  [
    "compares a member with the root's lockfile, not a leftover",
    {
      ...WORKSPACE,
      ...NPM,
      'pkg/a/package.json': manifest({ ...MS, '⟦zod⟧': '1' }),
      'pkg/a/package-lock.json': npmLock({ zod: {} }),
    },
  ],
  [
    'compares a member in a folder named like tests or output',
    {
      ...WORKSPACE,
      ...NPM,
      'pkg/test/package.json': manifest({ '⟦a⟧': '1' }),
      'pkg/build/package.json': manifest({ '⟦a⟧': '1' }),
    },
  ],
  [
    "looks in a member's node_modules first",
    {
      ...WORKSPACE,
      'pkg/a/package.json': manifest({ ms: '2' }),
      'package-lock.json': npmLock({ ms: {}, 'pkg/a/node_modules/ms': { version: '2.0.0' } }),
    },
  ],
  [
    'only warns where npm ci would not look',
    {
      ...WORKSPACE,
      'pkg/a/package.json': manifest({ '⟦ms⟧': '2' }),
      'package-lock.json': npmLock({ ms: {} }, { 'pkg/a': { dependencies: { ms: '2' } } }),
    },
    { severity: 'warn' },
  ],
  [
    "looks under a member's name in Bun",
    {
      ...WORKSPACE,
      'pkg/a/package.json': manifest({ ms: '2' }),
      'bun.lock': bunLock(
        { ms: bunPackage('ms@1.0.0'), '@s/a/ms': bunPackage('ms@2.0.0') },
        { 'pkg/a': { name: '@s/a' } },
      ),
    },
  ],
  [
    'skips members under Yarn 1',
    {
      ...WORKSPACE,
      ...YARN,
      'pkg/a/package.json': manifest({ b: '1.0.0' }),
      'pkg/b/package.json': json({ name: 'b' }),
    },
  ],
  [
    "ignores package.json's workspaces under pnpm",
    { ...WORKSPACE, ...PNPM, 'pkg/a/package.json': manifest({ zod: '1' }) },
  ],
  [
    "follows pnpm's workspace",
    { ...PNPM, 'pnpm-workspace.yaml': 'packages: [pkg/*]', 'pkg/a/package.json': manifest({ '⟦ms⟧': '^1.0.0' }) },
  ],
  [
    'lets members keep their own pnpm lockfiles',
    {
      ...PNPM,
      '.npmrc': 'shared-workspace-lockfile=false',
      'pnpm-workspace.yaml': 'packages: [a]',
      'a/package.json': manifest(MS),
      'a/pnpm-lock.yaml': PNPM['pnpm-lock.yaml'],
    },
  ],
  [
    'accepts what Lerna links or hoists',
    {
      ...NPM,
      'lerna.json': '{}',
      'a/package.json': manifest({ ...MS, b: '1', '⟦zod⟧': '1' }),
      'a/package-lock.json': npmLock({}),
      'b/package.json': json({ name: 'b' }),
    },
  ],
]);

const stale = (lock, key) =>
  Object.fromEntries(Object.entries(lock).map(([path, text]) => [path, text.replace(key, '⟦$&⟧')]));

testRule(rule('stale-entry'), [
  ['reads npm', { ...wants(), ...stale(NPM, '"ms"') }],
  ['reads Bun', { ...wants(), ...stale(BUN, '"ms"') }],
  ['reads pnpm', { ...wants(), ...stale(PNPM, 'ms') }],
  ['reads Yarn 4', { ...wants(), ...stale(BERRY, 'ms') }],
  [
    "reads a member's record",
    {
      ...WORKSPACE,
      'pkg/a/package.json': '{}',
      'package-lock.json': npmLock({}, { 'pkg/a': { devDependencies: { '⟦ms⟧': '1' } } }),
    },
    { message: 'pkg/a/package.json' },
  ],
  ['accepts a move to another section', { ...NPM, ...wants({}, { devDependencies: MS }) }],
  ['accepts a peer that pnpm installed', { ...PNPM, ...wants({}, { peerDependencies: MS }) }],
  [
    'accepts what a package extension adds',
    { ...PNPM, ...wants({}, { pnpm: { packageExtensions: { shop: { dependencies: MS } } } }) },
  ],
  ['accepts what a pnpmfile may add', { ...PNPM, ...wants(), '.pnpmfile.cjs': '' }],
  ['has no record to read in Yarn 1', { ...YARN, ...wants() }],
]);
