// Lockfiles, manifests and workspaces, and the JSON, YAML, TOML and XML in which they are written.
import { fill, MIB, object, repeat, times } from './text.js';

const FOUND = /"lockfile\//;
const HOST = 'https://registry.example.com';
const manifest = (keys) => ({ 'package.json': JSON.stringify({ name: 'a', ...keys }, undefined, 1) });
const needs = (count, range = '^1.0.0') => ({ dependencies: object(count, (index) => [`p${index}`, range]) });
const npmLock = (count, root = {}) => ({
  'package-lock.json': JSON.stringify({
    lockfileVersion: 3,
    packages: {
      '': root,
      ...object(count, (index) => [
        `node_modules/p${index}`,
        { version: '1.0.0', resolved: `${HOST}/q${index}/-/q-1.0.0.tgz`, dependencies: { [`p${index + 1}`]: '1' } },
      ]),
    },
  }),
});
const cargo = (text) => ({ 'Cargo.toml': '[package]\nname = "a"\nversion = "1.0.0"\n', 'Cargo.lock': text });
const crate = (index) => `[[package]]\nname = "p${index}"\nversion = "1.0.0"\nsource = "sparse+${HOST}/"\n`;
const pnpm = (text) => ({ ...manifest(needs(1)), 'pnpm-lock.yaml': `lockfileVersion: '9.0'\n${text}` });
const project = (text) => ({
  'a.csproj': `<Project><ItemGroup>${text}</ItemGroup></Project>`,
  'packages.lock.json': '{"version":1,"dependencies":{"net8.0":{}}}',
});
/** A manifest in a folder for output has the members listed, to tell whether it is one. */
const members = (count, name) => ({
  'build/package.json': '{}',
  ...object(count, (index) => [`${name}${index}/package.json`, '{}']),
});
const bun = (packages, root = needs(1)) => ({
  ...manifest(root),
  'bun.lock': JSON.stringify({ lockfileVersion: 1, workspaces: { '': root }, packages }),
});
const composer = (require, packages) => ({
  'composer.json': JSON.stringify({ require }),
  'composer.lock': JSON.stringify({ packages }),
});
const pyproject = (count, range = '>=2') => ({
  'pyproject.toml': `[project]\nname = "a"\ndependencies = [${repeat(count, (index) => `"p${index}${range}"`, ',')}]\n`,
});
const poetry = (text) => ({ 'poetry.lock': `${text}[metadata]\nlock-version = "2.1"\n` });
const release = (name, version = 0) => `[[package]]\nname = "${name}"\nversion = "1.${version}"\n`;
const uvRelease = (name, version) => `${release(name, version)}source = { registry = "${HOST}/simple" }\n`;
const uv = (text) => ({ 'uv.lock': `version = 1\n${text}` });
/** An OSV record of a package's every version, which has the chain to it sought. */
const advisory = (ecosystem, name, events = [{ introduced: '0' }], id = 'OSV-1') => ({
  [`../osv/${id}.json`]: JSON.stringify({
    id,
    modified: '2026-01-01T00:00:00Z',
    affected: [{ package: { ecosystem, name }, ranges: [{ type: 'ECOSYSTEM', events }] }],
  }),
});
const timeline = (count) =>
  times(count, (index) => ({ [index % 2 ? 'fixed' : 'introduced']: `${2 + ((index * 7919) % count)}.0.0` }));
const ADVISORIES = ['--advisories', '../osv'];
const VULNERABLE = /"lockfile\/vulnerable-package/;
const MANY = /10,000/;

export const PROBES = [
  { name: 'npm, 24,900 packages', files: () => ({ ...manifest(needs(1)), ...npmLock(24_900, needs(1)) }), limit: MANY },
  { name: 'npm past 25,000 packages', files: () => ({ ...manifest(needs(1)), ...npmLock(99_000) }), limit: /25,000/ },
  {
    name: 'npm past 200 levels',
    files: () => ({
      ...manifest(needs(1)),
      'package-lock.json': `${'{"dependencies":{"a":'.repeat(201)}{}${'}}'.repeat(201)}`,
    }),
    limit: /200|1,?000/,
  },
  {
    name: 'yarn, 24,900 packages',
    files: () => ({
      ...manifest(needs(1)),
      'yarn.lock': `# yarn lockfile v1\n${repeat(24_900, (index) => `p${index}@^1.0.0:\n  version "1.0.0"\n  resolved "${HOST}/q${index}/-/q-1.0.0.tgz"\n  dependencies:\n    p${index + 1} "^1.0.0"\n`)}`,
    }),
    limit: MANY,
  },
  {
    name: 'pnpm, 24,900 packages',
    files: () =>
      pnpm(
        `importers:\n  .: {}\npackages:\n${repeat(24_900, (index) => `  p${index}@1.0.0:\n    resolution: {tarball: ${HOST}/q${index}.tgz}\n`)}`,
      ),
    reports: FOUND,
  },
  {
    name: 'YAML lockfile of uncommon tokens',
    files: () => pnpm(`? a\n: [${'!!str a,'.repeat(59_000)}]\n`),
    limit: /YAML tag/,
  },
  {
    name: 'YAML lockfile past 1,200,000 nodes',
    files: () => pnpm(repeat(700_000, (index) => `k${index}: a\n`)),
    limit: /1,?200,?000/,
  },
  {
    name: 'go.sum of 16 MiB',
    files: () => ({
      'go.mod': 'module a\nrequire b.c/d v1.0.0\n',
      'go.sum': fill(16 * MIB, (index) => `a.b/${index} v1.0.0 h1:a\n`),
    }),
    limit: /200,000/,
  },
  {
    name: 'Gemfile.lock, 24,900 gems',
    files: () => ({
      Gemfile: repeat(19_000, (index) => `gem "p${index}", "~> 2.0"\n`),
      'Gemfile.lock': `GEM\n  remote: ${HOST}/\n  specs:\n${repeat(24_900, (index) => `    p${index} (1.0.0)\n      p${index + 1} (>= 1)\n`)}\nDEPENDENCIES\n${repeat(19_000, (index) => `  p${index} (~> 1.0)\n`)}`,
    }),
    limit: MANY,
  },
  {
    name: 'requirements of 16 MiB',
    files: () => ({ 'requirements.txt': fill(16 * MIB, (index) => `p${index}==1 --hash=md5:a\n`) }),
    limit: /0,000/,
  },
  {
    name: 'Bun, 24,900 packages',
    files: () =>
      bun(
        object(24_900, (index) => [
          `p${index}`,
          [`p${index}@1.0.0`, `${HOST}/q${index}/-/q-1.0.0.tgz`, { dependencies: { [`p${index + 1}`]: '1' } }, ''],
        ]),
      ),
    limit: MANY,
  },
  {
    name: 'Bun, packages nested 2,500 deep',
    files: () =>
      bun(
        object(2500, (index) => [
          `${'p0/'.repeat(index)}p0`,
          ['p0@1.0.0', '', { dependencies: { p0: '1', q: '1' } }, ''],
        ]),
      ),
    reports: FOUND,
  },
  {
    name: 'Bun past 25,000 packages',
    files: () => bun(object(99_000, (index) => [`p${index}`, [`p${index}@1.0.0`, '', {}, '']])),
    limit: /25,000/,
  },
  {
    name: 'Composer, 24,900 packages',
    files: () =>
      composer(
        object(19_000, (index) => [`a/p${index}`, '^2.0 || ^3']),
        times(24_900, (index) => ({
          name: `a/p${index}`,
          version: '1.0.0',
          dist: { url: `${HOST}/a/p${index}.zip` },
          require: object(12, (step) => [`a/p${index + step}`, '*']),
        })),
      ),
    limit: MANY,
  },
  {
    name: 'Composer, long addresses and ranges',
    files: () =>
      composer(
        object(500, (index) => [`a/p${index}`, repeat(160, (at) => `^${at + 2}`, '||')]),
        times(500, (index) => ({
          name: `a/p${index}`,
          version: '1.0.0',
          dist: { url: `${HOST}/${'a.'.repeat(15_000)}` },
        })),
      ),
    reports: FOUND,
  },
  {
    name: 'Composer past 25,000 packages',
    files: () =>
      composer(
        {},
        times(99_000, (index) => ({ name: `a/p${index}` })),
      ),
    limit: /25,000/,
  },
  {
    name: 'Gradle, 24,900 modules',
    files: () => ({
      'gradle.lockfile': repeat(24_900, (index) => `a:p${index}:1.0=${'testRuntime,'.repeat(35)}a\n`),
      ...advisory('Maven', 'a:p24000'),
    }),
    flags: ADVISORIES,
    reports: VULNERABLE,
  },
  {
    name: 'Gradle, a lockfile of one word',
    files: () => ({ 'gradle.lockfile': `a:b:${'c:'.repeat(8 * MIB - 9)}` }),
    reports: FOUND,
  },
  {
    name: 'Gradle, 24,900 checksums',
    files: () => ({
      'gradle/verification-metadata.xml': `<verification-metadata><components>${repeat(24_900, (index) => `<component group="a" name="p${index}" version="1">${`<artifact name="a"><sha256 value="${'a'.repeat(64)}"/></artifact>`.repeat(3)}</component>`)}</components></verification-metadata>`,
    }),
  },
  {
    name: 'Gradle, a build script of 16 MiB',
    files: () => ({ 'gradle.lockfile': 'a:b:1=c\n', 'build.gradle': fill(16 * MIB, () => `a{${'"b/ '.repeat(9)}`) }),
  },
  {
    name: 'Gradle, wrapper properties of 16 MiB',
    files: () => ({
      'gradle/wrapper/gradle-wrapper.properties': `distributionUrl=http://registry.example.com/a.zip\n${fill(15 * MIB, (index) => `key.of.the.wrapper.${index}=a\n`)}`,
    }),
    reports: FOUND,
  },
  {
    name: 'Gradle, one wrapper property of 16 MiB',
    files: () => ({
      'gradle/wrapper/gradle-wrapper.properties': `distributionUrl=http://registry.example.com/${'a\\:'.repeat(5 * MIB)}`,
    }),
    limit: /too long/,
  },
  {
    name: 'Poetry, 24,900 packages',
    files: () => ({
      ...pyproject(19_000),
      ...poetry(repeat(24_900, (index) => `${release(`p${index}`)}[package.dependencies]\np${index + 1} = "*"\n`)),
    }),
    limit: MANY,
  },
  {
    name: 'Poetry, 50 versions against long ranges',
    files: () => ({
      ...pyproject(490, `${repeat(140, (at) => `!=3.${at % 99}`, ',')},>=2`),
      ...poetry(repeat(24_500, (index) => release(`p${index % 490}`, index))),
    }),
    limit: /50,000 comparisons/,
  },
  {
    name: 'Poetry, versions that share their files',
    files: () => ({
      ...pyproject(1),
      ...poetry(
        `${repeat(20_000, (index) => release('p0', index))}[metadata.files]\np0 = [${repeat(50_000, () => `"${'a'.repeat(64)}"`, ',')}]\n`,
      ),
    }),
  },
  {
    name: 'uv, 12,000 packages with wheels',
    files: () => ({
      ...pyproject(1),
      ...uv(
        repeat(
          12_000,
          (index) =>
            `${uvRelease(`p${index}`)}wheels = [${repeat(4, (at) => `{ url = "${HOST}/q${at}-1.0-py3-none-any.whl" }`, ',')}]\n`,
        ),
      ),
    }),
    limit: MANY,
  },
  {
    name: 'uv, 50 versions that need each other',
    files: () => ({
      ...pyproject(1),
      ...uv(
        `${release('a')}source = { virtual = "." }\ndependencies = [{ name = "p0" }]\n` +
          repeat(
            2000,
            (index) =>
              `${uvRelease(`p${index % 40}`, index)}dependencies = [${repeat(40, (at) => `{ name = "p${at}" }`, ',')}]\n`,
          ),
      ),
      ...advisory('PyPI', 'p39'),
    }),
    flags: ADVISORIES,
    reports: VULNERABLE,
  },
  {
    name: 'uv past 25,000 packages',
    files: () => ({ ...pyproject(1), ...uv(repeat(26_000, (index) => uvRelease(`p${index}`))) }),
    limit: /25,000/,
  },
  {
    name: 'OSV record of 32 MiB',
    files: () => ({
      ...bun({ p0: ['p0@1.0.0', '', {}, ''] }),
      ...advisory('npm', 'p0'),
      ...advisory('npm', 'p0', timeline(1_100_000), 'OSV-2'),
    }),
    flags: ADVISORIES,
    reports: /50,000 versions/,
  },
  {
    name: 'OSV record of 50,000 versions',
    files: () => ({
      ...bun({ p0: ['p0@1.0.0', '', {}, ''] }),
      ...advisory('npm', 'p0', [{ introduced: '0' }, ...timeline(49_000).slice(1)]),
    }),
    flags: ADVISORIES,
    reports: VULNERABLE,
  },
  {
    name: 'OSV record of 9,000 packages',
    files: () => ({
      ...bun(object(9000, (index) => [`p${index}`, [`p${index}@1.0.0`, '', {}, '']])),
      '../osv/a.json': JSON.stringify({
        id: 'OSV-1',
        affected: times(9000, (index) => ({ package: { ecosystem: 'npm', name: `p${index}` }, versions: ['1.0.0'] })),
      }),
    }),
    flags: ADVISORIES,
    reports: VULNERABLE,
  },
  { name: 'TOML, 24,900 crates', files: () => cargo(repeat(24_900, crate)), reports: FOUND },
  { name: 'TOML past 200,000 lines', files: () => cargo(repeat(51_000, crate)), limit: /200,000/ },
  {
    name: 'TOML, 100,000 dots',
    files: () => cargo(`${crate(0)}${repeat(1100, (index) => `k${index}${'.a'.repeat(90)} = 1\n`)}`),
    reports: FOUND,
  },
  {
    name: 'TOML of one long string',
    files: () => cargo(`${crate(0)}a = "${'a\\n'.repeat(5 * MIB)}"\n`),
    reports: FOUND,
  },
  { name: 'TOML past 100 levels', files: () => cargo(`a = ${'['.repeat(190_000)}`), limit: /100 levels/ },
  {
    name: 'JSON, 1,000,000 values',
    files: () => ({ ...manifest({ ...needs(2), a: times(490_000, () => ({})) }), ...npmLock(1) }),
    reports: FOUND,
  },
  {
    name: 'JSON past 1,000 levels',
    files: () => ({ 'package.json': '['.repeat(16 * MIB), ...npmLock(1) }),
    limit: /1,?000/,
  },
  { name: 'XML, 300,000 tags', files: () => project('<a b="" c=""/>'.repeat(299_000)) },
  { name: 'XML of one tag', files: () => project(`<a${repeat(599_000, (index) => ` a${index}=""`)}/>`) },
  { name: 'XML past 300,000 tags', files: () => project('<a/>'.repeat(300_001)), limit: /300,000/ },
  {
    name: 'manifest of long ranges',
    files: () => ({
      ...manifest({
        dependencies: object(500, (index) => [`p${index}`, repeat(120, (at) => `^${index}.${at}`, '||').slice(0, 990)]),
      }),
      ...npmLock(500),
    }),
    reports: FOUND,
  },
  {
    name: 'manifest past 20,000 dependencies',
    files: () => ({ ...manifest(needs(20_001)), ...npmLock(1) }),
    limit: /20,000/,
  },
  {
    name: 'range past 1,000 characters',
    files: () => ({ ...manifest(needs(1, '1 '.repeat(501))), ...npmLock(1) }),
    limit: /1,?000/,
  },
  {
    name: 'overrides past 32 levels',
    files: () => ({
      ...manifest({ ...needs(1), overrides: JSON.parse(`${'{"a":'.repeat(40)}"1"${'}'.repeat(40)}`) }),
      ...npmLock(1),
    }),
    limit: /32/,
  },
  {
    name: 'workspace, 500 globs of 256 expansions',
    files: () => ({
      ...manifest({ workspaces: times(500, (index) => `*{1..256}*x${index}`) }),
      ...npmLock(1),
      ...members(200, 'm'),
    }),
  },
  {
    name: 'workspace glob of 5 wildcards',
    files: () => ({ ...manifest({ workspaces: ['*a*a*a*a*b'] }), ...npmLock(1), ...members(3, 'a'.repeat(240)) }),
  },
  {
    name: 'workspace past 500 globs',
    files: () => ({ ...manifest({ workspaces: times(501, (index) => `m${index}/*`) }), ...npmLock(1) }),
    limit: /500/,
  },
];
