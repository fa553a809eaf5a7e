// Lockfiles, manifests and workspaces, and the JSON, YAML, TOML and XML in which they are written.
import { fill, MIB, repeat, times } from './text.js';

const FOUND = /"lockfile\//;
const HOST = 'https://registry.example.com';
const object = (count, make) => Object.fromEntries(times(count, make));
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
