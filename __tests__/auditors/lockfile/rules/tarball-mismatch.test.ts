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
  tarball,
  yarnBlock,
  yarnLock,
} from '../support.js';

const EVIL = tarball('evil');
const GIT = `git+ssh://git@git.example.com/acme/ms.git#${COMMIT}`;
const WANTS_MS = { 'package.json': manifest({ ms: '^1.0.0' }) };
const npm = (fields, name = 'ms') => ({ 'package-lock.json': npmLock({ [name]: fields }) });
const at = (path, name) => npm({ resolved: `${REGISTRY}/${path}` }, name);
const wrongAt = (path, name) => npm({ resolved: marked(`${REGISTRY}/${path}`) }, name);

testRule(rule('tarball-mismatch'), [
  ['reports another name', npm({ resolved: marked(EVIL) }), { message: '"ms@1.0.0" downloads "evil@1.0.0"' }],
  ['reports another version', npm({ resolved: marked(tarball('ms', '0.7.0')) })],
  ['reports another scope', wrongAt('@other/ms/-/ms-1.0.0.tgz')],
  ['reports an encoded scope', wrongAt('%40other%2fms/-/ms-1.0.0.tgz')],
  ['reports a dropped scope', wrongAt('ms/-/ms-1.0.0.tgz', '@acme/ms')],
  ['reports another case', wrongAt('MS/-/MS-1.0.0.tgz')],
  ['reports another file in the right folder', wrongAt('ms/-/ms-extras-1.0.0.tgz')],
  ['resolves dot segments', wrongAt('ms/-/ms-1.0.0.tgz/../../../../../evil/-/evil-1.0.0.tgz')],
  ['drops the query', wrongAt('evil/-/evil-1.0.0.tgz?/ms/-/ms-1.0.0.tgz')],
  ['drops the fragment', wrongAt('evil/-/evil-1.0.0.tgz#/ms/-/ms-1.0.0.tgz')],
  ['reads the download layout', wrongAt(`download/@acme/evil/1.0.0/${COMMIT}`, '@acme/ms')],
  ['accepts a prefix and a repeated scope', at('api/npm/@acme/ms/-/@acme/ms-1.0.0.tgz', '@acme/ms')],
  ['accepts an encoded name', at('@acme%2Fms/-/ms-1.0.0.tgz?cache=0', '@acme/ms')],
  ['accepts the download layout', at(`download/@Acme/ms/1.0.0/${COMMIT}`, '@acme/ms')],
  ['accepts an unknown layout', at('blobs/42/file.tgz')],
  ['accepts a name that ends like a version', at('es-1.2.3/-/es-1.2.3-1.0.0.tgz?x', 'es-1.2.3')],
  [
    'accepts a version that the registry tidied',
    npm({ version: '1.0.0-rc', resolved: tarball('ms', '1.0.000rc%2B7') }),
  ],
  ['is not swayed by a name field', npm({ name: 'evil', resolved: marked(EVIL) })],
  ['reports a name field where there is no URL', npm({ name: marked('evil'), resolved: undefined })],
  [
    "is not swayed by the lockfile's copy of the manifest",
    {
      ...WANTS_MS,
      'package-lock.json': npmLock({ ms: { resolved: marked(EVIL) } }, { '': { dependencies: { ms: 'npm:evil@1' } } }),
    },
  ],
  [
    'accepts an alias in the manifest',
    { 'package.json': manifest({ ms: 'npm:evil@1' }), ...npm({ name: 'evil', resolved: EVIL }) },
  ],
  [
    'reports an alias to something else',
    { 'package.json': manifest({ ms: 'npm:good@1' }), ...npm({ resolved: marked(EVIL) }) },
  ],
  [
    'accepts an alias to a name that starts with a digit',
    { 'package.json': manifest({ ms: 'npm:7zip@1' }), ...npm({ resolved: tarball('7zip') }) },
  ],
  [
    'accepts an alias in another entry',
    { 'package-lock.json': npmLock({ a: { dependencies: { ms: 'npm:evil@1' } }, ms: { resolved: EVIL } }) },
  ],
  [
    'accepts a nested override',
    { 'package.json': json({ overrides: { a: { 'ms@1': { '.': 'npm:evil@1' } } } }), ...npm({ resolved: EVIL }) },
  ],
  ['accepts a request for the URL', { 'package.json': manifest({ ms: EVIL }), ...npm({ resolved: EVIL }) }],
  [
    'reports a range that is locked to git',
    { ...WANTS_MS, ...npm({ resolved: marked(GIT) }) },
    { message: 'git repository' },
  ],
  ['accepts a request for git', { 'package.json': manifest({ ms: 'acme/ms' }), ...npm({ resolved: GIT }) }],
  [
    "reports npm 1's alias that nothing requests",
    { ...WANTS_MS, 'package-lock.json': npmTree({ ms: { version: marked('npm:evil@1.0.0') } }) },
  ],
  [
    "accepts npm 1's requested alias",
    {
      'package-lock.json': npmTree({
        a: { requires: { ms: 'npm:evil@1' } },
        ms: { version: 'npm:evil@1.0.0', resolved: EVIL },
      }),
    },
  ],

  ['reports an alias in the version field', npm({ version: marked('npm:evil@1.0.0'), resolved: undefined })],
  [
    "reports git behind pnpm's registry key",
    { 'pnpm-lock.yaml': pnpmLock({}, { 'ms@1.0.0': 'repo: ⟦https://example.com/ms⟧' }) },
  ],
  ['reads Yarn 1', { 'yarn.lock': yarnLock(yarnBlock('ms@^1.0.0', marked(`${EVIL}#${COMMIT}`))) }],
  [
    "reports a key that joined another package's block",
    { 'yarn.lock': yarnLock(yarnBlock('evil@1, ms@^1.0.0', marked(EVIL))) },
  ],
  [
    'accepts an alias that shares a block',
    { 'yarn.lock': yarnLock(yarnBlock('"old@npm:ms@1", ms@^1.0.0', tarball('ms'))) },
  ],
  [
    'accepts a resolution',
    {
      'package.json': json({ resolutions: { '**/@a/b/ms': 'npm:evil@1' } }),
      'yarn.lock': yarnLock(yarnBlock('ms@1, "ms@npm:evil@1"', EVIL)),
    },
  ],
  [
    "reports Yarn 1's range that is locked to git",
    {
      ...WANTS_MS,
      'yarn.lock': yarnLock(yarnBlock('ms@^1.0.0', marked(`https://git.example.com/a/ms/tar.gz/${COMMIT}`))),
    },
  ],

  [
    "reports Yarn's resolution to another name",
    { 'yarn.lock': berryLock(berryBlock('"ms@npm:^1.0.0"', marked('evil@npm:1.0.0'))) },
  ],
  [
    "reports Yarn's resolution to another version",
    { 'yarn.lock': berryLock(berryBlock('"ms@npm:^1.0.0"', marked('ms@npm:0.7.0'))) },
  ],
  [
    "reports Yarn's archive URL",
    {
      'yarn.lock': berryLock(
        berryBlock('"ms@npm:1"', marked(`ms@npm:1.0.0::__archiveUrl=${encodeURIComponent(EVIL)}`)),
      ),
    },
  ],
  [
    'looks inside a patch',
    { 'yarn.lock': berryLock(berryBlock('"ms@npm:1"', marked('ms@patch:evil@npm%3A1.0.0#a.patch'))) },
  ],
  [
    "reports Yarn's range that is locked to git",
    {
      'yarn.lock': berryLock(
        berryBlock('"ms@npm:1"', marked(`ms@https://example.com/ms.git#commit=${COMMIT}`)),
        berryProject('.', ['ms: "npm:1"']),
      ),
    },
  ],
  [
    "accepts Yarn's aliases, tags and patches",
    {
      'yarn.lock': berryLock(
        berryBlock('"a@npm:ms@^1.0.0, ms@npm:latest"', 'ms@npm:1.0.0'),
        berryBlock('"ms@patch:ms@npm%3A1#a.patch"', 'ms@patch:ms@npm%3A1.0.0#a.patch::version=1.0.0'),
      ),
    },
  ],

  ["reads pnpm's tarball", { 'pnpm-lock.yaml': pnpmLock({}, { 'ms@1.0.0': `${HASHED}, tarball: ⟦${EVIL}⟧` }) }],
  [
    "reports pnpm's project that points elsewhere",
    { 'pnpm-lock.yaml': pnpmLock({ '.': [['ms', '^1.0.0', marked('evil@1.0.0')]] }, { 'evil@1.0.0': HASHED }) },
  ],
  [
    "reports pnpm's range that is locked to git",
    {
      ...WANTS_MS,
      'pnpm-lock.yaml': pnpmLock({ '.': [['ms', '^1.0.0', GIT]] }, { [`ms@${GIT}`]: 'repo: ⟦https://example.com/ms⟧' }),
    },
  ],
  [
    "accepts pnpm's alias",
    {
      'pnpm-lock.yaml': pnpmLock({ '.': [['ms', 'npm:@a/b@1', "'@a/b@1.0.0(c@2.0.0)'"]] }, { "'@a/b@1.0.0'": HASHED }),
    },
  ],
  [
    'reads the keys of pnpm 5',
    {
      'pnpm-lock.yaml': `lockfileVersion: 5.4\npackages:\n  /@a/b_c/1.0.0_d@2.0.0:\n    resolution: {tarball: ${tarball('@a/b_c')}}\n  /ms/1.0.0:\n    resolution: {tarball: ⟦${EVIL}⟧}\n`,
    },
  ],
  [
    'reads the keys of pnpm 6',
    {
      'pnpm-lock.yaml': `lockfileVersion: '6.0'\npackages:\n  mirror.example.com/@a/b@1.0.0(@c/d@2.0.0):\n    resolution: {tarball: ${tarball('@a/b')}}\n  /ms@1.0.0:\n    resolution: {${HASHED}}\n    name: ⟦evil⟧\n`,
    },
  ],

  ["reports Bun's other name", { 'bun.lock': bunLock({ '@a/b/ms': bunPackage(marked('evil@1.0.0')) }) }],
  ["reports Bun's other URL", { 'bun.lock': bunLock({ ms: bunPackage('ms@1.0.0', marked(EVIL)) }) }],
  [
    "accepts Bun's nested keys",
    { 'bun.lock': bunLock({ 'a/@b/c': bunPackage('@b/c@1.0.0'), '@b/c/ms': bunPackage('ms@1.0.0') }) },
  ],
  [
    'accepts an alias in a catalog',
    {
      'package.json': json({ workspaces: { catalog: { ms: 'npm:evil@1' } } }),
      'bun.lock': bunLock({ ms: bunPackage('evil@1.0.0') }),
    },
  ],
]);
