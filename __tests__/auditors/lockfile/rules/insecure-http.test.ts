import { expect, test } from '@jest/globals';
import { testRule } from '../../../support/rule-tester.js';
import {
  allFindings,
  berryBlock,
  berryLock,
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
  rule,
  tarball,
  tomlPackage,
  yarnBlock,
  yarnLock,
} from '../support.js';

const HOST = 'http://plain.example.com';
const WARN = { severity: 'warn' };
const MS = tarball('ms', '1.0.0', HOST);
const resolvedAs = (resolved) => ({ 'package-lock.json': npmLock({ ms: { resolved } }) });

testRule(rule('insecure-http'), [
  ['reads npm 3', resolvedAs(marked(MS)), { ...WARN, message: '"ms" is downloaded from plain.example.com' }],
  [
    'fails an entry with no hash',
    { 'package-lock.json': npmLock({ ms: { resolved: marked(MS), integrity: undefined } }) },
  ],
  ['fails an address that a change adds', resolvedAs(marked(MS)), { base: resolvedAs(tarball('ms')) }],
  ['keeps an old address old', resolvedAs(MS), { base: resolvedAs(MS) }],
  ['sees through case', resolvedAs(marked(MS.replace('http', 'HTTP'))), WARN],
  ['reads the git protocol', resolvedAs(marked(`git://git.example.com/a/ms.git#${COMMIT}`))],
  [
    'reads a nested npm 1 entry',
    { 'package-lock.json': npmTree({ a: { dependencies: { ms: { resolved: marked(MS) } } } }) },
  ],
  ["reads npm 1's version field", { 'package-lock.json': npmTree({ ms: { version: marked(`git+${HOST}/ms.git`) } }) }],
  [
    'reads the tree that npm 2 keeps for npm 6',
    {
      'package-lock.json': json({
        ...JSON.parse(npmLock({ ms: {} })),
        dependencies: { ms: { version: '1.0.0', resolved: marked(MS) } },
      }),
    },
  ],
  [
    'reports each host once',
    {
      'package-lock.json': npmLock({
        a: { resolved: marked(`${HOST}/a`) },
        b: { resolved: `${HOST}/b` },
        c: { resolved: marked('http://other.example.com/c') },
      }),
    },
    WARN,
  ],
  ['reads Yarn 1', { 'yarn.lock': yarnLock(yarnBlock('ms@1', marked(MS))) }, WARN],
  [
    "reads Yarn's archive URL",
    {
      'yarn.lock': berryLock(berryBlock('"ms@npm:1"', marked(`ms@npm:1.0.0::__archiveUrl=${encodeURIComponent(MS)}`))),
    },
    WARN,
  ],
  ["reads Yarn's URL resolution", { 'yarn.lock': berryLock(berryBlock(`"ms@${MS}"`, marked(`ms@${MS}`))) }],
  ["reads pnpm's tarball", { 'pnpm-lock.yaml': pnpmLock({}, { 'ms@1.0.0': `${HASHED}, tarball: ⟦${MS}⟧` }) }, WARN],
  [
    "reads pnpm's repo",
    { 'pnpm-lock.yaml': pnpmLock({}, { [`ms@git+${HOST}/ms#${COMMIT}`]: `repo: ⟦${HOST}/ms⟧, type: git` }) },
  ],
  [
    "reads the first of pnpm's two documents",
    { 'pnpm-lock.yaml': `---\n${pnpmLock({}, { 'ms@1.0.0': `tarball: ⟦${MS}⟧` })}\n---\n${pnpmLock({})}` },
  ],
  ["reads Bun's URL", { 'bun.lock': bunLock({ ms: bunPackage('ms@1.0.0', marked(MS)) }) }, WARN],
  ["reads Bun's archive entry", { 'bun.lock': bunLock({ ms: [marked(`ms@${MS}`), {}] }) }],
  ['reads Cargo', { 'Cargo.lock': tomlPackage('a', `source = ⟦"sparse+${HOST}/"⟧`) }],
  ['reads Poetry', { 'poetry.lock': tomlPackage('a', '[package.source]', `url = ⟦"${HOST}/simple"⟧`) }],
  [
    "reads uv's wheels",
    {
      'uv.lock': tomlPackage(
        'a',
        'source = { registry = "https://example.com" }',
        `wheels = [\n{ url = ⟦"${HOST}/a.whl"⟧ },\n]`,
      ),
    },
  ],
  [
    "reads Pipenv's sources and files",
    {
      'Pipfile.lock': json({
        _meta: { sources: [{ url: marked(HOST) }] },
        develop: { a: { git: marked('git://example.com/a') } },
      }),
    },
  ],
  [
    'reads Bundler',
    { 'Gemfile.lock': `GEM\n  remote: ⟦${HOST}/⟧\n  specs:\n\nGIT\n  remote: ⟦git://example.com/a.git⟧\n` },
  ],
  [
    'reads Composer',
    {
      'composer.lock': json({
        'packages-dev': [{ name: 'a/b', homepage: 'http://example.org', dist: { url: marked(HOST) } }],
      }),
    },
  ],
  [
    'reads a dependency',
    { 'package.json': manifest({ ms: marked(MS), git: marked('git://example.com:acme/git.git') }) },
  ],
  ['reads an override', { 'package.json': json({ overrides: { a: { ms: marked(MS) } } }) }],
  [
    'reads .npmrc',
    {
      '.npmrc': `# registry=http://old.example.com\n@acme:registry = ⟦${HOST}⟧ ; ours\nproxy=http://proxy.example.com\n`,
    },
  ],
  ['reads .yarnrc', { '.yarnrc': `"@acme:registry" "⟦${HOST}⟧"\n--registry ⟦http://other.example.com⟧\n` }],
  ['reads .yarnrc.yml', { '.yarnrc.yml': `npmScopes:\n  acme:\n    npmRegistryServer: ⟦"\${URL:-${HOST}}"⟧\n` }],
  ['reads pnpm-workspace.yaml', { 'pnpm-workspace.yaml': `registries:\n  default: ⟦${HOST}⟧\n` }],
  ['reads bunfig.toml', { 'bunfig.toml': `[install.scopes]\nacme = { url = ⟦"${HOST}"⟧ }\n` }],
  ["reads Cargo's config", { '.cargo/config.toml': `[registries.ours]\nindex = ⟦"sparse+${HOST}/"⟧\n` }],
  [
    'reads Python indexes',
    {
      'pyproject.toml': `[project.urls]\nhome = "http://example.org"\n[[tool.uv.index]]\nurl = ⟦"${HOST}"⟧\n`,
      Pipfile: `[[source]]\nurl = ⟦"${HOST}"⟧\n`,
    },
  ],
  [
    "reads Composer's repositories",
    { 'composer.json': json({ repositories: [{ type: 'composer', url: marked(HOST) }] }) },
  ],
  [
    'accepts text that is never downloaded',
    {
      'package.json': json({ homepage: HOST, repository: `git+${HOST}` }),
      'package-lock.json': npmLock({ ms: { funding: { url: HOST }, deprecated: MS, license: HOST } }),
      'a/yarn.lock': `# ${HOST}\n`,
    },
  ],
  ...['localhost:4873', '127.0.0.1', '[::1]:80', 'npm.localhost', '${HOST}'].map((host) => [
    `accepts ${host}`,
    { '.npmrc': `registry=http://${host}/` },
  ]),
  ['reports a host that only starts like loopback', { '.npmrc': 'registry=⟦http://localhost.example.com/⟧' }],
]);

test('no message holds the user info or the query of a URL', async () => {
  const url = ['http://reader', 'hunter@plain.example.com/ms.tgz?key=opensesame'].join(':');
  const findings = await allFindings({ 'package.json': manifest({ ms: url }), 'package-lock.json': npmLock({}) });
  expect(findings.map(({ ruleId }) => ruleId).sort()).toEqual(['lockfile/insecure-http', 'lockfile/out-of-sync']);
  expect(JSON.stringify(findings)).not.toMatch(/reader|hunter|opensesame/);
});
