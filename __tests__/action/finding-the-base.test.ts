import { describe, expect, test } from '@jest/globals';
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { namedPolicy } from '../../src/config/user-files.js';
import { scanFolder } from '../../src/engine/index.js';
import { brief } from '../support/cli.js';
import { auditPullRequest, checkOut, pullRequest, runWithReport } from '../support/pull-request.js';
import { CI, INJECTION, workflow } from '../support/samples.js';
import { scratchFolder, scratchRepository } from '../support/scratch.js';
import { basicHeader, startGitServer } from '../support/servers.js';
import { githubToken } from '../support/tokens.js';

const leak = (seed) => `token = "${githubToken(seed)}"\n`;
const OLD = { 'old.py': leak('old') };
const NEW = { 'new.py': leak('new') };

function expectOnlyTheNewLeak({ report }) {
  expect(report.scope).toMatchObject({ mode: 'new', notes: [] });
  expect(brief(report.findings)).toEqual(['secret/github new.py:1']);
  expect(brief(report.existing)).toEqual(['secret/github old.py:1']);
}

function everyByteOf(folder) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  return Object.fromEntries(
    files.map(({ parentPath, name }) => [join(parentPath, name), readFileSync(join(parentPath, name), 'hex')]),
  );
}

describe('pull_request', () => {
  test('leaves the checkout, its .git and the temporary folder as they were', async () => {
    const pull = pullRequest(OLD, NEW);
    const checkout = checkOut(pull.remote, 'refs/pull/7/merge');
    const [before, temporary] = [everyByteOf(checkout.root), scratchFolder()];
    expectOnlyTheNewLeak(await auditPullRequest(pull, { checkout, env: { TMPDIR: temporary, TEMP: temporary } }));
    expect(everyByteOf(checkout.root)).toEqual(before);
    expect(readdirSync(temporary)).toEqual([]);
  });

  test("takes the test merge's first parent when the event's base lags", async () => {
    const pull = pullRequest({}, NEW, { meanwhile: OLD });
    pull.payload.pull_request.base.sha = pull.forkPoint;
    expectOnlyTheNewLeak(await auditPullRequest(pull));
  });

  test('compares a checkout of the head with the merge base, under the config of the target branch', async () => {
    const lax = { '.ciguardrc.json': '{ "ignore": ["*.py"] }' };
    const pull = pullRequest({ ...OLD, ...lax }, NEW, { meanwhile: { '.ciguardrc.json': null, 'old.py': null } });
    const result = await auditPullRequest(pull, { checkout: checkOut(pull.remote, 'refs/pull/7/head') });
    expectOnlyTheNewLeak(result);
    expect(result.report.scope.base).toBe(pull.forkPoint);
  });

  test('needs no remote when the history is all there', async () => {
    const pull = pullRequest(OLD, NEW);
    const checkout = checkOut(pull.remote, 'refs/pull/7/merge', { fetchFlags: [] });
    checkout.git('remote', 'remove', 'origin');
    expectOnlyTheNewLeak(await auditPullRequest(pull, { checkout }));
  });

  test('fetches the files that a partial clone lacks', async () => {
    const pull = pullRequest({ 'old.py': `${leak('old')}pass\n` }, { ...OLD, ...NEW });
    pull.remote.git('config', 'uploadpack.allowFilter', 'true');
    const checkout = checkOut(pull.remote, 'refs/pull/7/merge', { fetchFlags: ['--filter=blob:none'] });
    expectOnlyTheNewLeak(await auditPullRequest(pull, { checkout }));
  });

  test('audits one folder', async () => {
    const inFolder = (files) => Object.fromEntries(Object.entries(files).map(([path, text]) => [`api/${path}`, text]));
    const pull = pullRequest(inFolder(OLD), { ...inFolder(NEW), 'web/app.py': leak(3) });
    expectOnlyTheNewLeak(await auditPullRequest(pull, { inputs: { path: 'api' } }));
  });
});

describe('a private remote', () => {
  const token = githubToken('job');

  async function served() {
    const pull = pullRequest(OLD, NEW);
    const server = await startGitServer(pull.remote.root, token);
    return { pull, server, checkout: checkOut(pull.remote, 'refs/pull/7/merge', { url: server.url }) };
  }

  test('is fetched with the token when the checkout kept no credentials', async () => {
    const { pull, server, checkout } = await served();
    const result = await auditPullRequest(pull, {
      checkout,
      inputs: { 'github-token': token },
      env: { GITHUB_SERVER_URL: server.origin },
    });
    expectOnlyTheNewLeak(result);
    expect(result.log).not.toContain(token);
  });

  test('is fetched with the credentials that the checkout kept, sent once', async () => {
    const { pull, server, checkout } = await served();
    const kept = scratchFolder({
      config: `[http "${server.origin}/"]\nextraheader = AUTHORIZATION: ${basicHeader(token)}\n`,
    });
    checkout.git('config', `includeIf.gitdir:${checkout.root.replaceAll('\\', '/')}/.git.path`, join(kept, 'config'));
    const inputs = { 'github-token': githubToken('other') };
    expectOnlyTheNewLeak(await auditPullRequest(pull, { checkout, inputs, env: { GITHUB_SERVER_URL: server.origin } }));
  });

  test("is not sent the token when it is not the job's server", async () => {
    const { pull, server, checkout } = await served();
    const { report } = await auditPullRequest(pull, { checkout, inputs: { 'github-token': token } });
    expect({ sent: server.credentials, mode: report.scope.mode }).toEqual({ sent: [], mode: 'all' });
  });
});

describe('when the base cannot be had', () => {
  const pull = () => pullRequest(OLD, { ...NEW, '.ciguardrc.json': '{ "ignore": ["*.py"] }' });

  test("everything counts, the change's config does not apply, and the report says why", async () => {
    const made = pull();
    const checkout = checkOut(made.remote, 'refs/pull/7/merge', { url: join(scratchFolder(), 'gone') });
    const { status, report, summary, commands } = await auditPullRequest(made, { checkout });
    expect(status).toBe(1);
    expect(brief(report.findings)).toEqual(['secret/github new.py:1', 'secret/github old.py:1']);
    expect(summary).toMatch(/no base to compare with.*git fetch failed/);
    expect(commands.find(({ name }) => name === 'notice').message).toContain('no base');
  });

  test('the same holds for a checkout with no .git', async () => {
    const made = pull();
    const checkout = checkOut(made.remote, 'refs/pull/7/merge');
    rmSync(join(checkout.root, '.git'), { recursive: true });
    expect((await auditPullRequest(made, { checkout })).report.summary.error).toBe(2);
  });
});

describe('pull_request_target', () => {
  const asTarget = (pull, checkout, inputs) =>
    auditPullRequest(pull, { checkout, inputs, event: 'pull_request_target', env: { GITHUB_SHA: pull.base } });

  test("audits the pull request's objects, and checks nothing out", async () => {
    const pull = pullRequest(OLD, NEW, { fork: true, meanwhile: { [CI]: workflow([INJECTION]) } });
    const checkout = checkOut(pull.remote, 'main');
    const before = everyByteOf(checkout.root);
    const result = await asTarget(pull, checkout);
    expectOnlyTheNewLeak(result);
    expect(result.summary).toContain(`/blob/${pull.head}/new.py`);
    expect(everyByteOf(checkout.root)).toEqual(before);
  });

  test('does not make a full clone shallow', async () => {
    const pull = pullRequest(OLD, NEW);
    const checkout = checkOut(pull.remote, 'main', { fetchFlags: [] });
    expectOnlyTheNewLeak(await asTarget(pull, checkout));
    expect(checkout.git('rev-parse', '--is-shallow-repository')).toBe('false');
  });

  test('audits the pull request with scope: all too', async () => {
    const pull = pullRequest(OLD, NEW);
    expect((await asTarget(pull, checkOut(pull.remote, 'main'), { scope: 'all' })).report.summary.error).toBe(2);
  });

  test('exits 2 rather than pass a pull request that it never saw', async () => {
    const pull = pullRequest({}, NEW);
    const { status, outputs } = await asTarget(
      pull,
      checkOut(pull.remote, 'main', { url: join(scratchFolder(), 'gone') }),
    );
    expect({ status, outputs }).toEqual({ status: 2, outputs: {} });
  });
});

test('merge_group compares with its base', async () => {
  const pull = pullRequest(OLD, NEW);
  const payload = { merge_group: { base_sha: pull.base, head_sha: pull.merge } };
  expectOnlyTheNewLeak(await auditPullRequest(pull, { event: 'merge_group', payload }));
});

describe('push with scope: new', () => {
  function pushed(branch, before, remote) {
    const payload = { before, repository: { default_branch: 'main' } };
    const options = { payload, inputs: { scope: 'new' }, env: { GITHUB_REF: `refs/heads/${branch}` } };
    return runWithReport(checkOut(remote, branch).root, options);
  }

  function onTopic() {
    const remote = scratchRepository(OLD);
    remote.git('checkout', '--quiet', '-b', 'topic');
    return remote;
  }

  test('compares with the earlier tip', async () => {
    const remote = scratchRepository();
    const before = remote.commit(OLD);
    remote.commit(NEW);
    remote.commit({ 'a.txt': 'a' });
    expectOnlyTheNewLeak(await pushed('main', before, remote));
  });

  test.each([
    ['a new branch', '0'.repeat(40)],
    ['a force push whose earlier tip is gone', 'b'.repeat(40)],
  ])('compares %s with the default branch', async (_kind, before) => {
    const remote = onTopic();
    remote.commit(NEW);
    expectOnlyTheNewLeak(await pushed('topic', before, remote));
  });

  test('compares a force push with where it left the earlier tip', async () => {
    const remote = onTopic();
    const before = remote.commit({ 'a.txt': 'a' });
    remote.git('branch', 'kept');
    remote.git('reset', '--quiet', '--hard', 'main');
    remote.commit(NEW);
    expectOnlyTheNewLeak(await pushed('topic', before, remote));
  });

  test("counts everything in a repository's first push", async () => {
    const { report } = await pushed('main', '0'.repeat(40), scratchRepository(OLD));
    expect(report).toMatchObject({ summary: { error: 1 }, scope: { notes: [expect.stringContaining('first push')] } });
  });
});

describe('a change that CI describes', () => {
  const changeIn = ({ base, head }, testMerge) => ({
    bases: [base],
    pullRequest: { head, headRef: 'refs/pull/7/head', testMerge, commits: 1 },
  });

  test('is audited with a commit that an earlier step made on top of its head', async () => {
    const pull = pullRequest(OLD, {});
    const checkout = checkOut(pull.remote, 'refs/pull/7/head', { fetchFlags: [] });
    checkout.commit(NEW);
    expectOnlyTheNewLeak({ report: await scanFolder({ root: checkout.root, change: changeIn(pull, pull.merge) }) });
  });

  test('is refused when a folder with no git repository cannot be the pull request', async () => {
    const change = changeIn({ base: 'main', head: 'topic' }, undefined);
    await expect(scanFolder({ root: scratchFolder(NEW), change })).rejects.toThrow(
      'The checkout is not the pull request',
    );
  });

  test("takes no organisation's policy from a folder with no git repository", async () => {
    const root = scratchFolder({ 'policy.json': '{}' });
    const request = {
      root,
      change: { bases: [], wholeTree: true },
      policy: namedPolicy(join(root, 'policy.json'), root),
    };
    await expect(scanFolder(request)).rejects.toThrow('so it must come from the base');
  });
});
