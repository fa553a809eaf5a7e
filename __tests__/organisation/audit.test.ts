import { describe, expect, test } from '@jest/globals';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { runCli } from '../support/cli.js';
import { CI, HARMLESS, INJECTION, UNPINNED, workflow } from '../support/samples.js';
import { scratchFolder, scratchRepository, writeFiles } from '../support/scratch.js';
import { startApi, startGitServer } from '../support/servers.js';
import { githubToken } from '../support/tokens.js';
import { listed } from './stand-in.js';

const token = githubToken('app');
const remoteWith = (...steps) => scratchRepository({ [CI]: workflow(steps) }).root;

const org = (api, ...args) =>
  runCli(['org', 'acme', ...args], { env: { GITHUB_API_URL: api.url, GITHUB_TOKEN: token } });
const namesIn = ({ stdout }) => JSON.parse(stdout).repositories.map(({ name }) => name);

async function shardFiles(api, count) {
  const folder = scratchFolder();
  const files = Array.from({ length: count }, (_, offset) => join(folder, `${offset + 1}.json`));
  const flags = (offset) => ['--auditor', 'workflows', '--shard', `${offset + 1}/${count}`];
  await Promise.all(files.map((file, offset) => org(api, ...flags(offset), '--output', file)));
  return files;
}

test('104 repositories, which are two pages of the list, in 4 shards give the same merged report as in 1', async () => {
  const remotes = [[HARMLESS], [UNPINNED], [INJECTION], [UNPINNED, INJECTION]].map((steps) => remoteWith(...steps));
  const api = await startApi({
    repositories: Array.from({ length: 104 }, (_, index) => listed(`r${index}`, remotes[index % 4])),
  });
  const [one, four] = await Promise.all([shardFiles(api, 1), shardFiles(api, 4)]);
  const [whole, joined] = await Promise.all([runCli(['merge', ...one]), runCli(['merge', ...four.toReversed()])]);
  expect(joined).toEqual(whole);
  expect(whole.status).toBe(1);
  expect(JSON.parse(whole.stdout)).toMatchObject({ summary: { error: 52, warn: 52 }, missing: [] });
  expect(namesIn(whole)).toHaveLength(104);
  for (const file of four) expect(namesIn({ stdout: readFileSync(file, 'utf8') }).length).toBeGreaterThan(15);
}, 900_000);

describe('org', () => {
  test('skips archived repositories and forks unless asked', async () => {
    const root = remoteWith(HARMLESS);
    const api = await startApi({
      repositories: [listed('a', root), listed('b', root, { archived: true }), listed('c', root, { fork: true })],
    });
    expect(namesIn(await org(api))).toEqual(['acme/a']);
    expect(namesIn(await org(api, '--include-archived', '--include-forks'))).toEqual(['acme/a', 'acme/b', 'acme/c']);
  });

  test("lists a user's private repositories when the token is that user's", async () => {
    const root = remoteWith(HARMLESS);
    const replies = {
      '/api/v3/orgs/acme/repos': { status: 404, body: {} },
      '/api/v3/users/acme/repos': { status: 200, body: [listed('open', root)] },
      '/api/v3/user/repos': { status: 200, body: [listed('open', root), listed('private', root)] },
    };
    const api = await startApi({ intercept: ({ url }) => replies[url.pathname] });
    expect(namesIn(await org(api))).toEqual(['acme/open']);
    api.account = { login: 'Acme', type: 'User' };
    expect(namesIn(await org(api))).toEqual(['acme/open', 'acme/private']);
  });

  test('records a repository that fails, goes on, and exits 2', async () => {
    const roots = {
      a: join(scratchFolder(), 'gone'),
      empty: scratchRepository().root,
      z: remoteWith(UNPINNED),
    };
    const { status, stdout, stderr } = await org(
      await startApi({ repositories: Object.entries(roots).map(([name, root]) => listed(name, root)) }),
    );
    expect(status).toBe(2);
    expect(stderr).toContain('acme/a was not audited');
    expect(JSON.parse(stdout).repositories).toMatchObject([
      { error: expect.stringContaining('git clone failed') },
      { report: { filesScanned: 0 } },
      { report: { summary: { warn: 1 } } },
    ]);
  });

  test('clones a private repository with the token, and keeps locked rules from its config', async () => {
    const { root } = scratchRepository({
      [CI]: workflow([INJECTION]),
      '.ciguardrc.json': '{ "ignore": [".github/"] }',
    });
    const { url } = await startGitServer(root, token);
    const api = await startApi({ repositories: [listed('private', root, { clone_url: url })] });
    expect(await org(api)).toMatchObject({ status: 0 });
    const { status, stdout, stderr } = await org(api, '--policy', '{ "locked": ["workflow/*"] }', '--format', 'text');
    expect({ status, stdout }).toEqual({ status: 1, stdout: expect.stringMatching(/1 +1 +0 +0 +acme\/private/) });
    expect(stdout + stderr).not.toContain(token);
  });

  test.each([
    [['--shard', '5/4'], /--shard must be I\/N/],
    [['--previous', 'absent.json'], /Cannot read the report "absent.json": no such file/],
    [['--policy', '{ "locked": ["nothing"] }'], /unknown rule "nothing"/],
  ])('%j exits 2 before any request', async (flags, cause) => {
    const api = await startApi();
    expect(await org(api, ...flags)).toMatchObject({ status: 2, stderr: expect.stringMatching(cause) });
    expect(api.requests).toEqual([]);
  });

  test('exits 2 when the list cannot be had', async () => {
    const api = await startApi({ intercept: () => ({ status: 401, body: { message: 'Bad credentials' } }) });
    expect(await org(api)).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining('401 (Bad credentials)'),
    });
  });
});

describe('merge', () => {
  const threeShards = async () => {
    const root = remoteWith(HARMLESS);
    return shardFiles(await startApi({ repositories: [...'abcdefgh'].map((name) => listed(name, root)) }), 3);
  };

  test('names a missing shard and its repositories, and refuses a shard given twice', async () => {
    const [first, second, third] = await threeShards();
    const { status, stderr } = await runCli(['merge', first, third]);
    expect({ status, stderr }).toEqual({ status: 2, stderr: expect.stringContaining('Shard 2/3 is missing.') });
    for (const name of namesIn({ stdout: readFileSync(second, 'utf8') }))
      expect(stderr).toContain(`${name} is missing.`);
    expect((await runCli(['merge', first, second, second, third])).stderr).toContain('more than one of the reports');
  });

  test('joins reports of single repositories, as PowerShell saves them too', async () => {
    const { stdout } = await runCli(['scan', remoteWith(UNPINNED), '--format', 'json']);
    const cwd = scratchFolder({ 'api.json': stdout, 'web.json': Buffer.from(`\ufeff${stdout}`, 'utf16le') });
    const merged = await runCli(['merge', 'api.json', 'web.json', '--format', 'markdown'], { cwd });
    expect(merged.stdout).toMatch(/^## ci-guard: Nothing exploitable found in 2 repositories\n\n0 errors, 2 warnings/);

    writeFiles(cwd, {
      'cut.json': stdout.slice(0, 99),
      'other.json': '{}',
      'newer.json': stdout.replace('"formatVersion": 1', '"formatVersion": 2'),
    });
    for (const [file, cause] of [
      ['cut.json', 'cut short'],
      ['other.json', 'not a ci-guard report'],
      ['newer.json', 'newer release'],
    ]) {
      expect(await runCli(['merge', file], { cwd })).toMatchObject({
        status: 2,
        stderr: expect.stringContaining(cause),
      });
    }
  });
});
