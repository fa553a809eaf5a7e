import { describe, expect, test } from '@jest/globals';
import { ECOSYSTEMS } from '../../../src/auditors/lockfile/index.js';
import { createFormatTable } from '../../../src/auditors/lockfile/model/build.js';
import { listChain, traceDependencies } from '../../../src/auditors/lockfile/model/graph.js';
import { testRule } from '../../support/rule-tester.js';
import { allFindings, scanForModels, json, markedPackage, rule, SHA256, tomlPackage } from './support.js';

const OTHER = '1'.repeat(64);
const PLAIN = 'http://index.example.com/simple';
const FROM_INDEX = 'source = { registry = "https://index.example.com/simple" }';
const wheels = (...files) =>
  `wheels = [${files.map(([file, hash = `"sha256:${SHA256}"`]) => `{ url = "https://files.example.com/${file}", hash = ${hash} }`).join(', ')}]`;
const uvLock = (...files) => ({ 'uv.lock': tomlPackage('a', FROM_INDEX, wheels(...files)) });
const needs = (...names) => `dependencies = [${names.map((name) => `{ name = "${name}" }`).join(', ')}]`;
const uvProject = (...lines) => tomlPackage('app', 'source = { editable = "." }', ...lines);
const poetryLock = (hash) => ({ 'poetry.lock': tomlPackage('a', `files = [{ file = "a.whl", hash = ${hash} }]`) });
const pipfileLock = (...hashes) => ({ 'Pipfile.lock': json({ default: { a: { version: '==1.0', hashes } } }) });
const pylock = (hashes, file = '"https://files.example.com/a-1.0-py3-none-any.whl"', name = 'name') =>
  `lock-version = "1.0"\n[[packages]]\n${name} = "a"\nversion = "1.0"\nwheels = [{ url = ${file}, hashes = { ${hashes} } }]\n`;
const requirements = (...lines) => ({ 'requirements.txt': `${lines.join('\n')}\n` });

describe('ranges', () => {
  const isInRange = async (version, range) => {
    const findings = await allFindings({
      'pyproject.toml': `[tool.poetry.dependencies]\na = "${range}"\n`,
      'poetry.lock': `[[package]]\nname = "a"\nversion = "${version}"\n`,
    });
    return !findings.some(({ ruleId }) => ruleId === 'lockfile/out-of-sync');
  };

  test.each([
    ['^1.2.3', '1.9', '2.0.0rc1'],
    ['^0.2.3', '0.2.9', '0.3.0'],
    ['^0.0.3', '0.0.3', '0.0.4'],
    ['^0.0', '0.0.9', '0.1'],
    ['^0', '0.9', '1.0'],
    ['~1.2.3', '1.2.9', '1.3.0'],
    ['~1', '1.9', '2'],
    ['~=1.2', '1.9', '2.0'],
    ['~=1.2.0', '1.2.5', '1.3'],
    ['1.2', '1.2.0', '1.2.1'],
    ['==1.0.*', '1', '1.1'],
    ['!=1.5.*', '1.6', '1.5.2'],
    ['>= 1.0, < 2', '1.5.post1', '0.9'],
    ['>=1 <2', '1.5', '2'],
    ['<1 || >=3', '3.1', '2'],
    ['>1.0a1', '1.0', '1.0a1'],
    ['<=2.1.0', '2.1.0+cpu', '2.1.1'],
    ['==2.1.0+cpu', '2.1.0+cpu', '2.1.0+gpu'],
    ['>=1!1.0', '1!1.2', '2024.1'],
  ])('%s holds %s and not %s', async (range, inside, outside) => {
    expect([await isInRange(inside, range), await isInRange(outside, range)]).toEqual([true, false]);
  });

  test.each(['*', 'newest', '1.x'])('%s holds any version', async (range) => {
    expect(await isInRange('5.0', range)).toBe(true);
  });
});

testRule(rule('out-of-sync'), [
  [
    'uv: compares every request for a package',
    {
      ...uvLock(),
      'pyproject.toml': '[project]\ndependencies = ["a>=1"]\n[dependency-groups]\ndev = [⟦"a[x] (>=2)"⟧]\n',
    },
  ],
  [
    'uv: accepts an overridden version',
    {
      'uv.lock': `[manifest]\noverrides = [{ name = "a" }]\n${tomlPackage('a', FROM_INDEX)}`,
      'pyproject.toml': '[project]\ndependencies = ["a>=2"]\n',
    },
  ],
  [
    'uv: accepts a range that one of several versions meets',
    {
      'uv.lock': tomlPackage('a', FROM_INDEX) + tomlPackage('a', FROM_INDEX).replace('1.0.0', '2.0.0'),
      'pyproject.toml': '[project]\ndependencies = ["a>=2"]\n',
    },
  ],
  ['Pipenv: compares versions', { ...pipfileLock(), Pipfile: '[packages]\n⟦a⟧ = { version = "~=1.1" }\n' }],
  [
    'a requirements file and pylock.toml do not hide a difference',
    {
      ...uvLock(),
      ...requirements('b==1.0'),
      'pylock.toml': pylock(''),
      'pyproject.toml': '[project]\ndependencies = [⟦"b"⟧]\n',
    },
  ],
]);

testRule(rule('changed-hash'), [
  ['uv: reports a wheel', uvLock(['a.whl', `⟦"sha256:${OTHER}"⟧`]), { base: uvLock(['a.whl']) }],
  ['uv: accepts a wheel in place of another', uvLock(['b.whl', `"sha256:${OTHER}"`]), { base: uvLock(['a.whl']) }],
  ['Poetry: reports a file', poetryLock(`⟦"sha256:${OTHER}"⟧`), { base: poetryLock(`"sha256:${SHA256}"`) }],
  ['Pipenv: reports a hash', pipfileLock(`⟦sha256:${OTHER}⟧`), { base: pipfileLock(`sha256:${SHA256}`) }],
  [
    'pip: reports a hash',
    requirements('a==1.0 \\', `  --hash=⟦sha256:${OTHER}⟧`),
    { base: requirements(`a==1.0 --hash sha256:${SHA256}`) },
  ],
  [
    'pylock: reports a wheel',
    { 'pylock.dev.toml': pylock(`sha256 = ⟦"${OTHER}"⟧`) },
    { base: { 'pylock.dev.toml': pylock(`sha256 = "${SHA256}"`) } },
  ],
]);

testRule(rule('missing-integrity'), [
  [
    'pip: reports a change that removes every hash',
    requirements('⟦a==1.0⟧'),
    { base: requirements(`a==1.0 --hash=sha256:${SHA256}`), severity: 'error' },
  ],
  [
    'pip: accepts a new file with no hashes beside a hashed one',
    { ...requirements(`a==1.0 --hash=sha256:${SHA256}`), 'requirements-dev.txt': 'a==1.0\n' },
    { base: requirements(`a==1.0 --hash=sha256:${SHA256}`) },
  ],
  ['pip: asks for every hash once there is one', requirements(`a==1.0 --hash=sha256:${SHA256}`, '⟦b==1.0⟧')],
  ['pylock: reports a file with none', { 'pylock.toml': pylock('', undefined, '⟦name⟧') }],
]);

testRule(rule('tarball-mismatch'), [
  [
    "uv: reports another package's wheel",
    {
      'uv.lock': tomlPackage('a', FROM_INDEX, 'wheels = [{ url = ⟦"https://example.com/ab-1.0.0-py3-none-any.whl"⟧ }]'),
    },
  ],
  [
    'pylock: reports an older version',
    { 'pylock.toml': pylock('', '⟦"https://example.com/a-0.9-py3-none-any.whl#/a-1.0-py3-none-any.whl"⟧') },
  ],
  [
    'accepts other spellings of a name and a version',
    uvLock(['A-1.0-py3-none-any.whl'], ['a-1.0.0%2Bcpu-py3-none-any.whl'], ['a-src-1.0.0.tar.gz']),
  ],
  [
    'Poetry: reports git in place of an index',
    {
      'pyproject.toml': '[tool.poetry.dependencies]\na = "1"\n',
      'poetry.lock': tomlPackage('a', '[package.source]', 'type = "git"', 'url = ⟦"https://example.com/a.git"⟧'),
    },
  ],
]);

testRule(rule('unrequested-entry'), [
  [
    'uv: follows dependencies and groups',
    {
      'uv.lock':
        uvProject(needs('a'), 'dev-dependencies.dev = [{ name = "c" }]') +
        tomlPackage('a', FROM_INDEX, 'optional-dependencies.x = [{ name = "b" }]') +
        tomlPackage('b', FROM_INDEX) +
        tomlPackage('c', FROM_INDEX) +
        markedPackage('d', FROM_INDEX),
    },
    { base: { 'uv.lock': uvProject() } },
  ],
  [
    'Poetry: follows conditions and paths',
    {
      'pyproject.toml': '[tool.poetry.dependencies]\na = { version = "1", python = "<3.9" }\nlib = { path = "lib" }\n',
      'poetry.lock':
        tomlPackage('a') +
        tomlPackage('lib', 'dependencies.B = "*"', 'source.type = "directory"') +
        tomlPackage('b') +
        markedPackage('d'),
    },
    { base: { 'poetry.lock': '' } },
  ],
]);

testRule(rule('insecure-http'), [
  ...['-i ', '--index-url=', '--extra-index ', '-f', '--find-links ', '-r ', '-c '].map((option) => [
    `pip: reads "${option}"`,
    requirements(`${option}⟦${PLAIN}⟧`),
  ]),
  ['pip: joins a word that is continued', requirements('-i ⟦ht\\', 'tp://index.example.com⟧ # note')],
  ['pip: sees through quotes', requirements(`-i ⟦"${PLAIN}"⟧`)],
  ['pip: reads a named URL', requirements('a[x] @ ⟦http://example.com/a.zip⟧ ; os_name == "nt"')],
  ['pip: reads an editable repository', requirements('-e ⟦git+http://example.com/x.git#egg=a⟧')],
  ['pip: reads a bare URL', { 'requirements/base.txt': '⟦http://example.com/a-1.0.tar.gz⟧' }],
  [
    'pip: reports a trusted host once with its index',
    requirements(`-i ⟦${PLAIN}⟧`, '--trusted-host index.example.com'),
  ],
  [
    'pip: warns of a trusted host',
    { 'constraints.txt': '--trusted-host ⟦index.example.com⟧\n--trusted-host localhost:8080\n' },
    { severity: 'warn' },
  ],
  ['pip: skips comments', requirements(`# -i ${PLAIN}`, `a==1.0 # ${PLAIN}`)],
  ['pip: skips prose', requirements('You will need Python, from', 'http://example.com/downloads')],
  ["reads uv's sources", { 'pyproject.toml': '[tool.uv.sources]\na = { url = ⟦"http://example.com/a.zip"⟧ }' }],
  ['reads a requirement', { 'pyproject.toml': '[project]\ndependencies = [⟦"a @ http://example.com/a.zip"⟧]' }],
]);

testRule(rule('malicious-package'), [
  ['pip: matches a pin', requirements('⟦UltraLytics[export]⟧ == 8.3.41 ; python_version > "3.8"')],
  ['pip: ends a line where Python does', requirements('# note\f⟦ultralytics==8.3.41⟧')],
  ['pip: accepts a range', requirements('ultralytics>=8.3.41', 'ultralytics==8.3.*')],
]);

testRule(rule('invalid-lockfile'), [['pylock: needs its version', { 'pylock.toml': '⟦⟧[[packages]]\nname = "a"\n' }]]);

test('ordinary requirements files give no finding, beside a lockfile too', async () => {
  const files = {
    ...uvLock(['a.whl']),
    ...requirements('-r base.txt', '-e .', './wheels/b.whl', 'a', 'b>=1', 'c==1.0', 'numpy=1.26=py312_0'),
    'pylock.toml': pylock(`sha256 = "${SHA256}"`),
  };
  expect(await allFindings(files, { base: uvLock(['a.whl']) })).toEqual([]);
});

test.each([
  ['dev-requirements.txt', ''],
  ['app/requirements/requirements.txt', 'app'],
  ['app/constraints-3.12.txt', 'app'],
  ['app/pylock.dev.toml', 'app'],
  ['requirements.md', undefined],
])('%s locks the folder %j', (path, folder) => {
  expect(createFormatTable(ECOSYSTEMS).findLockfile(path)?.folder).toBe(folder);
});

test.each([
  [
    "pip-compile's comments",
    requirements(
      'a==1  # via -r in',
      'b==1',
      '  # via',
      '  #   -c limits.txt',
      '  #   A',
      'c==1  # via b, x (setup.py)',
    ),
    ['a', 'c', 'a > b'],
  ],
  ['the name of a requirements file', { 'requirements-dev.txt': 'a==1\n' }, ['a (dev)']],
  [
    "uv's groups",
    {
      'uv.lock':
        uvProject('dev-dependencies.dev = [{ name = "a" }]') +
        tomlPackage('a', FROM_INDEX, needs('b')) +
        tomlPackage('b', FROM_INDEX),
    },
    ['a (dev)', 'a > b (dev)'],
  ],
  [
    "Pipenv's categories",
    { Pipfile: '[dev-packages]\na = "*"\nb = "*"\n', 'Pipfile.lock': json({ default: { a: {} }, develop: { b: {} } }) },
    ['a', 'b (dev)'],
  ],
  [
    "pylock's dependencies",
    {
      'pylock.toml': `${pylock('')}${needs('b')}\n[[packages]]\nname = "b"\narchive.url = "https://example.com/b.zip"\n`,
    },
    ['a', 'a > b'],
  ],
])('chains follow %s', async (_, files, expected) => {
  const paths = traceDependencies((await scanForModels(files))[0].installations[0]);
  const chains = [...paths].map(
    ([entry, { isDev }]) => [...listChain(entry, paths), entry.name].join(' > ') + (isDev ? ' (dev)' : ''),
  );
  expect(chains).toEqual(expected);
});
