import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { parse as parseToml, stringify as toToml } from 'smol-toml';
import { parse as parseYaml, stringify as toYaml } from 'yaml';
import { ECOSYSTEMS } from '../../src/auditors/lockfile/index.js';
import { createFormatTable } from '../../src/auditors/lockfile/model/build.js';
import { InvalidFile } from '../../src/auditors/lockfile/readers.js';
import { LimitError } from '../../src/core/errors.js';
import { SourceFile } from '../../src/core/source-file.js';
import { openOsvExport } from '../../src/sources/osv.js';
import * as make from '../auditors/lockfile/support.js';
import { fixedIn, osvFolder, osvRecord } from '../support/advisories.js';
import { expectSpansInside, holds, jumbleFragments, mutateText, mutateData } from '../support/mutations.js';
import { fuzzAuditor } from './auditor-fuzzer.js';

const { COMMIT, json, REGISTRY, SHA256, tarball, tomlPackage } = make;
const FORMATS = createFormatTable(ECOSYSTEMS);
const PLAIN = 'http://mirror.example.com';
const GIT = `git+https://git.example.com/a/b.git#${COMMIT}`;

const VALUES = [
  ...['*', '^2.0.0', '1.0.0', 'npm:', 'npm:b@1', 'npm:@s/', 'workspace:*', 'catalog:', 'link:..', 'file:', 'patch:%'],
  ...[
    'a/b#c',
    'sha1-A',
    '../..',
    '@',
    '/a/1.0.0_b',
    'http://',
    'http://[',
    `${PLAIN}/../%zz/-/a.tgz`,
    GIT,
    tarball('z'),
  ],
];
const FRAGMENTS = [
  ...VALUES,
  ...'{}[](),:"\'#=&*!|>?%',
  '- ',
  ': ',
  '? ',
  '---\n',
  '  ',
  '"""',
  '[[',
  '//',
  '/*',
  '<<<<<<< ',
];

const REQUESTS = { a: '^1.0.0', b: 'npm:c@1', '@s/d': 'latest', e: 'github:a/b' };
const PROJECT = { name: 'p', dependencies: REQUESTS, optionalDependencies: { f: '1' } };
const CATALOGS = 'catalog:\n  a: ^1.0.0\ncatalogs:\n  old: { b: "1" }\n';
const GO_SUM = 'example.com/a v1.0.0 h1:AA=\nexample.com/a v1.0.0/go.mod h1:AA=\n';
const BUN_PACKAGES = {
  a: make.bunPackage('a@1.0.0', PLAIN),
  'a/@s/d': make.bunPackage('@s/d@1.0.0'),
  e: [`e@${GIT}`, {}],
};

const REQUIREMENTS = `-i ${PLAIN}\n--trusted-host=a.example.com\na[x]==1.0 ; os_name == "nt" \\\n  --hash=sha256:${SHA256}\n  # via b\nb @ ${GIT}\n-e ${GIT}\n`;
const PYLOCK = `[[packages]]\nname = "a"\nversion = "1"\nindex = "${REGISTRY}"\ndependencies = [{ name = "b" }]\nwheels = [{ url = "${PLAIN}/b-1-any.whl", hashes = { md5 = "0" } }]\n[[packages]]\nname = "b"\nvcs.url = "${GIT}"\n`;

const LOCKFILES = [
  ...['requirements/*.txt', '*requirements*.txt', '*constraints*.txt'].map((name) => [name, REQUIREMENTS]),
  ...['pylock.toml', 'pylock.*.toml'].map((name) => [name, `lock-version = "1.0"\n${PYLOCK}`]),
  [
    'package-lock.json',
    make.npmLock({ a: { dependencies: REQUESTS }, b: { name: 'c' }, e: { resolved: GIT } }, { '': PROJECT }),
  ],
  [
    'npm-shrinkwrap.json',
    make.npmTree({ a: { version: 'npm:c@1', requires: REQUESTS, dependencies: { e: { version: GIT } } } }),
  ],
  [
    'yarn.lock',
    make.yarnLock(
      make.yarnBlock('a@^1.0.0, "b@npm:c@1"', tarball('a'), '  dependencies:\n    e "1"\n'),
      make.yarnBlock('e@1', GIT),
    ),
  ],
  [
    'yarn.lock',
    make.berryLock(
      make.berryProject('.', ['a: "npm:^1.0.0"']),
      make.berryBlock('"a@npm:1, b@npm:c@1"', 'a@npm:1.0.0::__archiveUrl=http%3A%2F%2Fx.example.com'),
      make.berryBlock('"e@npm:1"', 'e@patch:e@npm%3A1#x'),
    ),
  ],
  [
    'pnpm-lock.yaml',
    make.pnpmLock(
      {
        '.': [
          ['a', '^1.0.0', '1.0.0'],
          ['b', 'npm:c@1', 'c@1.0.0(a@1.0.0)'],
        ],
      },
      { 'a@1.0.0': make.HASHED, 'c@1.0.0': `tarball: ${tarball('z')}` },
      'catalogs:\n  default:\n    a: {specifier: "2", version: 2.0.0}\n',
    ),
  ],
  [
    'pnpm-lock.yaml',
    `lockfileVersion: 5.4\nspecifiers:\n  a: ^1.0.0\ndependencies:\n  a: 1.0.0_b\npackages:\n  /a/1.0.0_b:\n    resolution: {repo: ${PLAIN}/a}\n    deprecated: |-\n      old\n    os:\n      - linux\n`,
  ],
  ['bun.lock', make.bunLock(BUN_PACKAGES, { '': PROJECT })],
  [
    'Cargo.lock',
    tomlPackage('p') + tomlPackage('a', `source = "registry+${PLAIN}"`) + tomlPackage('e', `source = "${GIT}"`),
  ],
  [
    'poetry.lock',
    `${tomlPackage('a', 'files = [{hash = "md5:0"}]', '[package.source]', `url = "${PLAIN}"`)}${tomlPackage('b')}[metadata.files]\nb = [{hash = "sha256:${SHA256}"}]\n`,
  ],
  [
    'uv.lock',
    tomlPackage(
      'a',
      `source = { registry = "${REGISTRY}" }`,
      `wheels = [{ url = "${PLAIN}/a.whl" }]`,
      '[package.metadata]',
      'requires-dist = [{ name = "b" }]',
    ),
  ],
  [
    'Pipfile.lock',
    json({ _meta: { sources: [{ url: PLAIN }] }, default: { a: { hashes: ['md5:0'] }, e: { git: GIT } } }),
  ],
  ['Gemfile.lock', `GEM\n  remote: ${PLAIN}/\n  specs:\n    a (1.0.0)\n      b (~> 1)\n\nPATH\n  remote: .\n`],
  [
    'composer.lock',
    json({ packages: [{ name: 'v/a', dist: { url: PLAIN, mirrors: [{ url: PLAIN }] }, provide: { 'v/b': '*' } }] }),
  ],
  [
    'gems.locked',
    `GEM\n  specs:\n    a (1.0.0-java)\n\nDEPENDENCIES\n  a (~> 1)!\n\nCHECKSUMS\n  a (1.0.0-java) sha256=${SHA256}\n`,
  ],
  ['go.sum', GO_SUM],
  ['go.work.sum', GO_SUM],
  [
    'packages.lock.json',
    json({
      dependencies: {
        net8: {
          A: {
            type: 'Direct',
            requested: '[1.0.0, )',
            resolved: '1.0.0',
            contentHash: 'AA==',
            dependencies: { B: '1' },
          },
          p: { type: 'Project', dependencies: { A: '1' } },
        },
        'net8/linux': { B: { type: 'CentralTransitive', requested: '[2.*, 3)', resolved: '2.0.0' } },
      },
    }),
  ],
  ['gradle.lockfile', '# note\na.b:c:1.0=testRuntimeClasspath,compileClasspath\nempty=\n'],
  [
    'gradle/verification-metadata.xml',
    '<verification-metadata><components><component group="a" name="b" version="1"><artifact name="b.jar"><sha1 value="0"/></artifact></component></components></verification-metadata>',
  ],
  [
    'gradle-wrapper.properties',
    `! note\ndistributionUrl : ${PLAIN}/\\\n  gradle-8.5-bin.zip\ndistributionSha256Sum=0\n`,
  ],
  ['pubspec.lock', 'packages: {}\n'],
];

const CARGO_CONFIG = `[registries.a]\nindex = "${PLAIN}"\n[source.b]\nregistry = "${REGISTRY}"\n`;
const DECLARATIONS = [
  [
    'package.json',
    json({
      ...PROJECT,
      workspaces: ['p/*'],
      packageManager: 'yarn@4',
      overrides: { f: { '.': PLAIN, 'g>h': '1' } },
      pnpm: { packageExtensions: { a: { dependencies: { z: '1' } } } },
    }),
  ],
  ['pnpm-workspace.yaml', `packages: ['p/*', '!p/x']\nregistries:\n  '@s': ${PLAIN}\n${CATALOGS}`],
  [
    '.yarnrc.yml',
    `npmRegistryServer: '\${R:-${PLAIN}}'\nnpmScopes:\n  s:\n    npmRegistryServer: ${PLAIN}\n${CATALOGS}`,
  ],
  ['.npmrc', `registry=${PLAIN}\n@s:registry = "${REGISTRY}" ; note\n`],
  ['.yarnrc', `"@s:registry" "${PLAIN}"\n--install.registry ${REGISTRY}\n`],
  ['bunfig.toml', `[install]\nregistry = { url = "${PLAIN}" }\n[install.scopes]\ns = "${REGISTRY}"\n`],
  [
    'Cargo.toml',
    '[workspace]\nmembers = ["p/*"]\ndependencies.z = { package = "y" }\n[dependencies]\na = "1"\nz.workspace = true\n[target.x.dependencies]\nb = "1"\n',
  ],
  ['.cargo/config.toml', CARGO_CONFIG],
  ['.cargo/config', CARGO_CONFIG],
  [
    'pyproject.toml',
    `[project]\nname = "p"\ndependencies = ["a[x]>=1", "z"]\n[tool.poetry.group.dev.dependencies]\ny = "1"\n[[tool.uv.index]]\nurl = "${PLAIN}"\n`,
  ],
  ['uv.toml', `index-url = "${PLAIN}"\nextra-index-url = ["${REGISTRY}"]\n`],
  ['Pipfile', `[[source]]\nurl = "${PLAIN}"\n[packages]\n"a[x]" = "*"\nz = { version = "1" }\n`],
  ['composer.json', json({ require: { php: '8', 'v/z': '1' }, repositories: [{ url: PLAIN }] })],
  [
    'go.mod',
    'module example.com/p\nrequire (\n\texample.com/a v1.0.0 // indirect\n\texample.com/z v2\n)\nreplace a => ../a\n',
  ],
  ...['Gemfile', 'gems.rb'].map((name) => [
    name,
    `source '${PLAIN}'\ngroup :test do\n  gem 'a', '~> 2',\n    git: '${PLAIN}'\nend\n`,
  ]),
  [
    'p.csproj',
    '<Project><Import Project="x"/><PropertyGroup><V>2</V></PropertyGroup><ItemGroup><PackageReference Include="A;Z" Version="$(V)"/><PackageVersion Include="B"><Version>*</Version></PackageVersion></ItemGroup></Project>',
  ],
  [
    'nuget.config',
    `<configuration><packageSources><add key='a' value="${PLAIN}/&#97;"/></packageSources></configuration>`,
  ],
  ['build.gradle', `repositories { /* note */ maven { url = uri("${PLAIN}") } }\npublishing { }\n`],
  ['go.work', 'go 1.22\nuse (\n\t.\n)\nreplace example.com/z => ./z\n'],
];

/** Broken text seldom gets past the parser, so values are also changed within the syntax. */
function reshaped(name, sample) {
  const through = (data, write) => [mutateData(data, VALUES).map((changed) => write(changed))];
  if (sample.startsWith('{')) return through(JSON.parse(sample.replace(/,(?=\s*[\]}])/g, '')), json);
  if (/\.ya?ml$/.test(name) || sample.startsWith('__metadata')) return through(parseYaml(sample), toYaml);
  const withoutNulls = (data) => JSON.parse(JSON.stringify(data, (_, value) => value ?? false));
  return /^\[|^index-url|^lock-version/.test(sample)
    ? through(parseToml(sample), (data) => toToml(withoutNulls(data)))
    : [];
}

const generateVariants = (name, sample) => fc.oneof(mutateText(sample, FRAGMENTS), ...reshaped(name, sample));
const textsLike = (name, sample) =>
  fc.oneof({ arbitrary: generateVariants(name, sample), weight: 5 }, jumbleFragments(FRAGMENTS));

/** A reader may refuse a file in two ways, and in no other. */
function expectSoundReading(read, file, locatedIn) {
  try {
    const located = locatedIn(read(file)).filter(Boolean);
    expectSpansInside(located);
  } catch (error) {
    if (error instanceof InvalidFile) expectSpansInside([error.at]);
    else if (!(error instanceof LimitError)) throw error;
  }
}

const ofDependency = ({ key, value }) => [key, value];

function locatedInLockfile({ entries, sources = [], projects = [], catalog = [], error, requests, find, buildGraph }) {
  const recorded = [...[...projects].flatMap(([, dependencies]) => dependencies), ...catalog];
  for (const request of [...recorded, ...(requests?.(() => true) ?? [])])
    find?.({ section: 'dependencies', ...request }, '');
  return [
    ...entries.flatMap(({ key, source, files = [], fetches }) => [key, source, fetches?.at, ...files]),
    ...entries.flatMap(({ listHashes }) => listHashes?.().map(({ at }) => at) ?? []),
    ...(buildGraph?.([]).roots.map(({ entry }) => entry.key) ?? []),
    ...sources,
    ...recorded.flatMap(ofDependency),
    error?.at,
  ];
}

function locatedInManifest({ dependencies = [], overrides = [], catalog = [], registries = [], packageManager }) {
  return [
    ...[...dependencies, ...overrides, ...catalog].flatMap(ofDependency),
    ...registries.map(({ url }) => url),
    packageManager,
  ];
}

test('every reader has a sample', () => {
  const readable = ECOSYSTEMS.flatMap(({ lockfiles, manifests }) => [...lockfiles, ...manifests]).filter(
    ({ load }) => load,
  );
  const sampled = [
    ...LOCKFILES.map(([name]) => FORMATS.findLockfile(name)),
    ...DECLARATIONS.map(([name]) => FORMATS.findManifest(name)),
  ].map(({ format }) => format.load);
  expect(readable.filter(({ load }) => !sampled.includes(load))).toEqual([]);
});

test.each(LOCKFILES)('%s is read or refused, at places inside it (%#)', async (name, sample) => {
  const read = await FORMATS.findLockfile(name).format.load();
  expect(read(new SourceFile(name, sample)).error).toBeUndefined();
  holds(
    fc.property(textsLike(name, sample), (text) =>
      expectSoundReading(read, new SourceFile(name, text), locatedInLockfile),
    ),
    80,
  );
});

test.each(DECLARATIONS)('%s is read or refused, at places inside it', async (name, sample) => {
  const read = await FORMATS.findManifest(name).format.load();
  expect(read(new SourceFile(name, sample))).not.toEqual({});
  holds(
    fc.property(textsLike(name, sample), (text) =>
      expectSoundReading(read, new SourceFile(name, text), locatedInManifest),
    ),
    50,
  );
});

/** A lockfile with the manifests of its ecosystem and a workspace member, with and without a base. */
const projects = fc.constantFrom(...LOCKFILES).chain(([name, sample]) => {
  const { language } = FORMATS.findLockfile(name);
  const samples = [
    [name, sample],
    ...DECLARATIONS.filter(([other]) => FORMATS.findManifest(other).language === language),
  ];
  const versions = samples.map(([path, text]) => [path, fc.oneof(fc.constant(text), generateVariants(path, text))]);
  const base = fc.constantFrom(undefined, Object.fromEntries(samples));
  return fc
    .tuple(fc.record(Object.fromEntries(versions)), fc.constantFrom(...samples), base)
    .map(([files, [member, text], base]) => ({ files: { ...files, [`p/member/${member}`]: text }, base }));
});

const advisories = await openOsvExport(
  osvFolder(...['a', 'minimist'].map((name) => osvRecord(`GHSA-${name}`, name, fixedIn('1.2.6')))),
);

fuzzAuditor('lockfile', [[projects, 80]], { percent: 60, advisories });
