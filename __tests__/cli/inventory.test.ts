import { beforeAll, describe, expect, test } from '@jest/globals';
import Ajv from 'ajv';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { scanFiles } from '../../src/engine/index.js';
import { createComponentMatcher } from '../../src/engine/inventory/match.js';
import { openInventory } from '../../src/engine/inventory/stored.js';
import { formatInventoryCsv } from '../../src/formatters/inventory.js';
import { PROJECT, runCli } from '../support/cli.js';
import { CI, workflow } from '../support/samples.js';
import { scratchFolder } from '../support/scratch.js';
import { githubToken } from '../support/tokens.js';

const COMMIT = 'ab12'.repeat(10);
const DIGEST = `sha256:${'cd34'.repeat(16)}`;
const json = (value) => JSON.stringify(value, undefined, 2);

const FILES = {
  [CI]: workflow([`uses: Acme/Tools/lint@${COMMIT} # v4.5.0`, 'uses: acme/deploy@v2', 'uses: docker://alpine:3.20']),
  'package.json': json({ dependencies: { '@acme/ui': '^1.0.0', colour: 'npm:chalk@5.6.1', lodash: '^4.17.0' } }),
  'package-lock.json': json({
    lockfileVersion: 3,
    packages: {
      'node_modules/@acme/ui': { version: '1.2.0' },
      'node_modules/colour': { name: 'chalk', version: '5.6.1' },
    },
  }),
  'requirements.txt': 'typing_extensions==4.12.2\nrequests>=2\n',
  'lib/Cargo.toml': '[package]\nname = "own"\n[dependencies]\nserde = "1"\n',
  Dockerfile: `ARG TAG=22\nFROM --platform=linux/amd64 registry.example.com/library/node:\${TAG} AS build\nFROM build\nCOPY --from=acme/tool@${DIGEST} /a /a\n`,
  'compose.yml': 'services:\n  db:\n    # image: mysql\n    image: "postgres:${PG:-16}"\n',
  'deploy/app.yaml': 'apiVersion: v1\nspec:\n  containers: [{ name: a, image: registry.example.com:5000/app }]\n',
  '.mcp.json': json({
    mcpServers: {
      docs: { command: 'npx', args: ['-y', '@acme/docs-mcp@1.8.0'] },
      search: { url: 'https://mcp.example.com/mcp' },
      own: { command: 'node', args: ['server.js'] },
    },
  }),
};

async function inventoryOf(files, request = {}) {
  const list = Object.entries(files).map(([path, content]) => ({ path, content }));
  return openInventory((await scanFiles({ files: list, inventory: true, ...request })).inventory, '');
}

const show = ({ kind, ecosystem, name, version, pin, range, alias, file, line }) =>
  [kind, ecosystem, name, version, pin.slice(0, 11), range, alias, `${file}:${line}`].filter(Boolean).join(' ');

describe('an inventory', () => {
  let components;
  beforeAll(async () => ({ components } = await inventoryOf(FILES)));

  test('holds each kind, with its version and place', () => {
    expect(components.map(show)).toEqual([
      `action github acme/tools/lint v4.5.0 ab12ab12ab1 ${CI}:8`,
      `action github acme/deploy v2 ${CI}:9`,
      `image docker alpine 3.20 ${CI}:10`,
      'mcp-server npm @acme/docs-mcp 1.8.0 docs .mcp.json:3',
      'mcp-server remote mcp.example.com search .mcp.json:10',
      'mcp-server local own .mcp.json:13',
      'image docker registry.example.com/library/node 22 Dockerfile:2',
      'image docker acme/tool sha256:cd34 Dockerfile:4',
      'image docker postgres 16 compose.yml:4',
      'image docker registry.example.com:5000/app latest deploy/app.yaml:3',
      'package cargo serde 1 lib/Cargo.toml:4',
      'package npm @acme/ui 1.2.0 package-lock.json:4',
      'package npm chalk 5.6.1 colour package-lock.json:7',
      'package npm lodash ^4.17.0 package.json:5',
      'package pypi typing-extensions 4.12.2 requirements.txt:1',
      'package pypi requests >=2 requirements.txt:2',
    ]);
  });

  test.each([
    ['ACME/tools', ['acme/tools/lint']],
    ['*lint@4.*', ['acme/tools/lint']],
    ['acme/*@ab12ab1', ['acme/tools/lint']],
    ['@acme/*', ['@acme/docs-mcp', '@acme/ui']],
    ['{chalk,lodash}@{5.6.1,4.17.21}', ['chalk']],
    ['node:22', ['registry.example.com/library/node']],
    ['typing_extensions==4.12.2', ['typing-extensions']],
    ['search', ['mcp.example.com']],
    ['ui', []],
  ])('is searched by %s', (pattern, names) => {
    const judge = createComponentMatcher([pattern]);
    expect(components.filter((one) => judge(one) === 'match').map(({ name }) => name)).toEqual(names);
  });

  test("holds no credential from an address or a server's arguments", async () => {
    const secret = 'plainword';
    const servers = [
      { url: `https://user:${secret}@a.example.com/s/${secret}/mcp?key=${secret}` },
      { command: 'npx', args: ['mcp-remote', `https://b.example.com/${secret}`, '--header', `X: ${secret}`] },
      { command: 'npx', args: ['--api-key', secret, 'server'] },
      { command: 'uvx', args: ['--from', `git+https://${secret}@c.example.com/acme/mcp.git@v1`, 'mcp', secret] },
      { command: 'docker', args: ['run', '-e', `A=${secret}`, `user:${secret}@d.example.com/mcp:1`] },
      { command: 'npx', args: [githubToken()] },
    ];
    const { components } = await inventoryOf({
      '.mcp.json': json({ mcpServers: Object.fromEntries(servers.map((server, index) => [`s${index}`, server])) }),
      'package.json': json({ dependencies: { a: `git+https://${secret}@e.example.com/a.git` } }),
      'requirements.txt': `b @ https://user:${secret}@f.example.com/b.zip\n`,
    });
    const text = JSON.stringify(components);
    expect(text.match(/\b\w(?=\.example\.com)/g)).toEqual(['a', 'b', 'c', 'd', 'e', 'f']);
    expect(text).not.toContain(secret);
    expect(text).not.toContain(githubToken().slice(4, 24));
  });

  test('names each file that it could not list, and is not narrowed by a rule that is off', async () => {
    const { components, gaps } = await inventoryOf(
      { ...FILES, 'a/package-lock.json': '{', 'pom.xml': '', 'mix.lock': '%{}' },
      { auditors: ['workflows', 'lockfile'], config: { ignore: ['requirements.txt'], disabledRules: ['workflow/*'] } },
    );
    expect(components.map(({ name }) => name)).toContain('acme/deploy');
    expect(Object.fromEntries(gaps.map(({ file, reason }) => [file, reason]))).toEqual({
      '.mcp.json': 'auditor',
      'a/package-lock.json': 'unreadable',
      'mix.lock': 'unsupported',
      'pom.xml': 'unsupported',
      'requirements.txt': 'ignored',
    });
  });

  test('is not taken unless it is asked for', async () => {
    expect(await scanFiles({ files: [], auditors: ['agent-config'] })).not.toHaveProperty('inventory');
  });

  test('keeps a cell that starts like a formula as text', () => {
    const row = { ...components[1], name: '=1+1', version: ' -2', alias: '@a', note: 'a,"b";+c', file: '\t=d' };
    const csv = formatInventoryCsv({ repositories: [{ repository: '', components: [row], gaps: [] }] });
    expect(csv.split('\r\n')[1]).toBe(`action,github,'=1+1,' -2,,,'@a,"a,""b"";'+c",,\\t=d,9`);
  });
});

describe('ci-guard inventory', () => {
  const cwd = scratchFolder({ ...FILES, '.ciguardrc.json': '{ "ignore": ["compose.yml", ".github/"], "typo": 1 }' });

  test('lists what the config ignores too, and counts the uses of other versions', async () => {
    expect((await runCli(['inventory', '--match', 'acme/*@v2'], { cwd })).stdout).toBe(
      `Kind    Name         Version  Place\naction  acme/deploy  v2       ${CI}:9\n\n` +
        '1 use. Also 2 uses with another version, a moving tag or a range: leave out the version to list them.\n',
    );
  });

  test('writes CycloneDX that its schema accepts', async () => {
    const folder = join(PROJECT, 'node_modules/@cyclonedx/cyclonedx-library/res/schema');
    const load = (name) => JSON.parse(readFileSync(join(folder, `${name}.SNAPSHOT.schema.json`), 'utf8'));
    const ajv = new Ajv({ strict: false, validateFormats: false, validateSchema: false, code: { optimize: false } });
    for (const name of ['spdx', 'jsf-0.82'])
      ajv.addSchema(load(name), `http://cyclonedx.org/schema/${name}.SNAPSHOT.schema.json`);
    const isValid = ajv.compile(load('bom-1.6'));
    const bom = JSON.parse((await runCli(['inventory', '--format', 'cyclonedx'], { cwd })).stdout);
    expect([isValid(bom), isValid.errors]).toEqual([true, null]);
    expect(isValid({ ...bom, components: [{ ...bom.components[0], type: 'action' }] })).toBe(false);
    expect(bom.components.map(({ purl }) => purl)).toEqual(
      expect.arrayContaining([`pkg:github/acme/tools@${COMMIT}#lint`, 'pkg:npm/%40acme/ui@1.2.0', 'pkg:pypi/requests']),
    );
  });

  test('answers from a merged report, and says which repositories it cannot answer for', async () => {
    const cwd = scratchFolder({ [CI]: FILES[CI] });
    const run = (...args) => runCli(args, { cwd });
    await run('scan', '--auditor', 'workflows', '--format', 'json', '--output', 'web.json', '--inventory');
    await run('scan', '--auditor', 'workflows', '--format', 'json', '--output', 'old.json');
    await run('merge', 'web.json', 'old.json', '--output', 'all.json');
    const { status, stdout, stderr } = await run('inventory', 'all.json', '--match', 'acme/deploy', '--format', 'json');
    expect(JSON.parse(stdout).uses).toEqual([
      { kind: 'action', ecosystem: 'github', name: 'acme/deploy', version: 'v2', repository: 'web', file: CI, line: 9 },
    ]);
    expect([status, stderr]).toEqual([2, expect.stringContaining('The report of old holds no inventory.')]);
    expect(await run('inventory', 'old.json')).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining('old.json holds no inventory'),
    });
  });

  test.each([
    [{ formatVersion: 1, count: 1, data: 'AAAA' }, 'it is damaged'],
    [{ formatVersion: 2, count: 0, data: '' }, 'a newer release wrote it'],
  ])('refuses the stored inventory %j', (stored, cause) => {
    expect(() => openInventory(stored, 'acme/web')).toThrow(`Cannot read the inventory of acme/web: ${cause}.`);
  });
});
