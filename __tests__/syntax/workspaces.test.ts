import { expect, test } from '@jest/globals';
import { auditLockfiles } from '../../src/index.js';
import { SourceFile } from '../../src/core/source-file.js';
import { workspaceMembers } from '../../src/syntax/workspaces.js';

const empty = (manifest, ...folders) => Object.fromEntries(folders.map((folder) => [`${folder}/${manifest}`, '']));
const npm = (workspaces, ...folders) => ({
  'package.json': JSON.stringify({ workspaces }),
  ...empty('package.json', ...folders),
});
const many = (name) => Array.from({ length: 500 }, (_, index) => `a${index}/${name}`);

test.each([
  ['follows a wildcard one level down', npm(['pkg/*'], 'pkg/build', 'pkg/a/b', 'other'), ['pkg/build']],
  ["reads Yarn's object form", npm({ packages: ['./dist/'] }, 'dist'), ['dist']],
  ['lets a double star list its own folder', npm(['pkg/**'], 'pkg', 'pkg/a/b'), ['pkg', 'pkg/a/b']],
  ['expands braces', npm(['{apps,libs}/*'], 'apps/a', 'libs/b', 'docs/c'), ['apps/a', 'libs/b']],
  ['never lists an installed package', npm(['**'], 'a', 'a/node_modules/ms'), ['a']],
  [
    'lists nothing from a file past a limit',
    { ...npm([], 'a'), 'package.json': `{"workspaces": ${'['.repeat(1001)}` },
    [],
  ],
  ['ignores a pattern that leaves the root', npm(['../*'], 'a'), []],
  ['ignores a pattern that could run for ever', npm([`${'*a'.repeat(30)}b`], 'a'.repeat(80)), []],
  ['follows 500 globs', npm(many('*'), 'a499/x', 'pkg/a'), ['a499/x']],
  ['follows any number of plain paths', npm([...many('x'), 'pkg/a'], 'pkg/a'), ['pkg/a']],
  ['ignores a file that does not parse', { ...npm([], 'a'), 'package.json': '{"workspaces": ["a"' }, []],
  [
    "applies pnpm's exclusions, in a workspace below the root",
    {
      'web/pnpm-workspace.yaml': "packages:\n  - 'pkg/**'\n  - '!**/test/**'\n",
      ...empty('package.json', 'web/pkg/a', 'web/pkg/a/test', 'pkg/b'),
    },
    ['web/pkg/a'],
  ],
  [
    "applies Cargo's exclusions",
    {
      'Cargo.toml': '[workspace]\nmembers = ["crates/*"]\nexclude = ["crates/old"]\n',
      ...empty('Cargo.toml', 'crates/target', 'crates/old'),
      ...empty('package.json', 'crates/web'),
    },
    ['crates/target'],
  ],
  [
    "reads uv's members",
    { 'pyproject.toml': '[tool.uv.workspace]\nmembers = ["vendor/*"]\n', ...empty('pyproject.toml', 'vendor/a') },
    ['vendor/a'],
  ],
])('%s', async (_, files, expected) => {
  const members = await workspaceMembers(Object.keys(files), async (path) => new SourceFile(path, files[path]));
  expect([...members]).toEqual(expected);
});

test.each([
  ['500 workspace globs', [...many('*'), 'pkg/*']],
  ['5 wildcards', ['*a'.repeat(6)]],
  ['512 characters', [`${'a'.repeat(512)}*`]],
  ['256 expansions', ['{a,b}'.repeat(9)]],
  ['256 expansions', ['a{1..257}']],
])('a workspace with more than %s is reported', async (limit, globs) => {
  const files = Object.entries(npm(globs)).map(([path, content]) => ({ path, content }));
  expect(await auditLockfiles({ files })).toMatchObject([
    { ruleId: 'scan/skipped-file', message: expect.stringContaining(limit) },
  ]);
});
