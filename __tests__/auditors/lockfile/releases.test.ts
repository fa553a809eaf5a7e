import { expect, test } from '@jest/globals';
import { listPublicReleases } from '../../../src/auditors/lockfile/model/releases.js';
import { scanForModels, COMMIT, json, manifest, npmLock, REGISTRY, tarball, tomlPackage } from './support.js';

const PRIVATE = 'https://private.example.org';
const on = (name, origin = PRIVATE) => ({ [name]: { resolved: tarball(name, '1.0.0', origin) } });
const npm = (...packages) => ({ 'package-lock.json': npmLock(Object.assign({ a: {} }, ...packages)) });
const fromIndex = (name, index, ...lines) => tomlPackage(name, `source = { registry = "${index}" }`, ...lines);
const fromSource = (name) => tomlPackage(name, `source = { type = "legacy", url = "${PRIVATE}/simple" }`);
const crate = (name, index) => tomlPackage(name, `source = "sparse+${index}/"`);
const UV_INDEX = { 'pyproject.toml': `[[tool.uv.index]]\nurl = "${PRIVATE}/simple/"\n` };
const PUBLIC_WHEEL = `wheels = [{ url = "${REGISTRY}/packages/aa/bb/${'c'.repeat(60)}/b.whl" }]`;
const TEN = [...'abcdefghij'];
const composed = (name, url) => ({
  name,
  version: '1.0.0',
  dist: { url: `${REGISTRY}/a.zip` },
  'notification-url': url,
});
const MODULES = ['code.example.com/acme/lib', 'code.example.com/other/lib', 'code.example.com/other/old'];

test.each([
  ['a lone package, with no settings', npm(), 'a'],
  ['a public scope', npm({ '@s/b': {} }), 'a @s/b'],
  ["a scope's registry", { ...npm({ '@s/b': {} }), '.npmrc': `@s:registry=${PRIVATE}` }, 'a (@s/b)'],
  ['a scope on a host that no setting names', npm(on('@s/b'), on('@s/c')), 'a (@s/b) (@s/c)'],
  ["a scope on another path of the mirror's host", npm(on('@s/b', `${REGISTRY}/private`)), 'a (@s/b)'],
  ['one entry that bypasses the mirror', npm(on('b'), on('c'), on('@s/d')), 'a b c @s/d'],
  ["the repository's own scope", { ...npm({ '@s/b': {} }), 'x/package.json': json({ name: '@s/x' }) }, 'a (@s/b)'],
  ["a fixture's scope", { ...npm({ '@s/b': {} }), 'fixtures/x/package.json': json({ name: '@s/x' }) }, 'a @s/b'],
  [
    'git',
    { ...npm({ b: { resolved: `git+${PRIVATE}/b.git#${COMMIT}` } }), 'package.json': manifest({ b: '1.0.0' }) },
    'a',
  ],
  [
    'a second Python index that serves the most',
    {
      ...UV_INDEX,
      'uv.lock': fromIndex('a', REGISTRY) + fromIndex('b', `${PRIVATE}/simple`) + fromIndex('c', `${PRIVATE}/simple`),
    },
    'a (b) (c)',
  ],
  [
    "a named index that has the public one's files",
    { ...UV_INDEX, 'uv.lock': fromIndex('b', `${PRIVATE}/simple`, PUBLIC_WHEEL) },
    'b',
  ],
  ['two indexes that tie', { 'uv.lock': fromIndex('a', REGISTRY) + fromIndex('b', PRIVATE) }, '(a) (b)'],
  ["Poetry's source", { 'poetry.lock': tomlPackage('a') + fromSource('b') + fromSource('c') }, 'a (b) (c)'],
  ['a source that serves nearly all', { 'poetry.lock': TEN.map(fromSource).join('') }, TEN.join(' ')],
  [
    "Pipenv's second source",
    {
      Pipfile: `[[source]]\nurl = "${REGISTRY}"\n[[source]]\nurl = "${PRIVATE}"\n`,
      'Pipfile.lock': json({
        _meta: { sources: [{ url: REGISTRY }, { name: 'own', url: PRIVATE }] },
        default: { a: { version: '==1' }, b: { version: '==1', index: 'own' } },
      }),
    },
    'a (b)',
  ],
  ['pins from a mirror', { 'requirements.txt': `-i ${REGISTRY}\na==1\nb==1+own\nc\nd @ ${PRIVATE}/d.zip\n` }, 'a (b)'],
  [
    'pins beside an extra index',
    { 'requirements/base.txt': `--extra-index-url ${PRIVATE}\n`, 'requirements/dev.txt': '-r base.txt\na==1\n' },
    '(a)',
  ],
  [
    "Cargo's named registry",
    {
      '.cargo/config.toml': `[registries.own]\nindex = "sparse+${REGISTRY}/own/"\n`,
      'Cargo.lock': crate('a', REGISTRY) + crate('b', `${REGISTRY}/own`) + crate('c', `${REGISTRY}/own`),
    },
    'a (b) (c)',
  ],
  [
    "Composer's repositories",
    {
      'composer.json': json({ repositories: [{ type: 'composer', url: PRIVATE }] }),
      'composer.lock': json({
        packages: [
          composed('v/a', `${REGISTRY}/downloads/`),
          composed('v/b', `${PRIVATE}/downloads/`),
          composed('v/c', `${PRIVATE}/downloads/`),
          composed('v/d'),
        ],
      }),
    },
    'v/a (v/b) (v/c) (v/d)',
  ],
  [
    "a Go module of the repository's owner, and a replaced one",
    {
      'go.mod': `module code.example.com/acme/app/v2\ngo 1.22\n${MODULES.map((name) => `require ${name} v1.0.0\n`).join('')}replace ${MODULES[2]} => ./old\n`,
      'go.sum': MODULES.map((name) => `${name} v1.0.0 h1:AA=\n`).join(''),
    },
    `(${MODULES[0]}) ${MODULES[1]}`,
  ],
])('private releases are marked, here in parentheses: %s', async (_, files, expected) => {
  const models = await scanForModels(files);
  const releases = models.flatMap((model) => model.installations.flatMap((one) => listPublicReleases(one, model)));
  expect(releases.map(({ name, isPrivate }) => (isPrivate ? `(${name})` : name)).join(' ')).toBe(expected);
});
