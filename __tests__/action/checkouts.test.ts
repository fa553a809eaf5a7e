import { describe, expect, test } from '@jest/globals';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { brief } from '../support/cli.js';
import { auditPullRequest, checkOut, pullRequest, runWithReport } from '../support/pull-request.js';
import { CI, HARMLESS, INJECTION, workflow } from '../support/samples.js';
import { scratchFolder, scratchRepository } from '../support/scratch.js';
import { startApi } from '../support/servers.js';
import { githubToken } from '../support/tokens.js';

const FAULTY = { [CI]: workflow([INJECTION]) };
const OTHER_REPOSITORY = 'https://github.example.com/acme/tools';

describe('a checkout in a subfolder', () => {
  test.each(['.', 'src/app'])("is found with path %s, and annotated by the repository's own paths", async (path) => {
    const pull = pullRequest({}, FAULTY);
    const root = scratchFolder({ 'cache.txt': '' });
    checkOut(pull.remote, 'refs/pull/7/merge', { into: join(root, 'src/app') });
    const { status, annotations, report } = await auditPullRequest(pull, { checkout: { root }, inputs: { path } });
    expect([status, report.scope.mode]).toEqual([1, 'new']);
    expect(annotations).toMatchObject([{ file: CI, line: '8' }]);
  });

  test('is found on a runner without git', async () => {
    const { annotations, summary } = await runWithReport(scratchFolder({ [`app/${CI}`]: FAULTY[CI] }), {});
    expect(annotations).toMatchObject([{ file: CI }]);
    expect(summary).toContain('checked out in <code>app</code>');
  });

  test("is told from others by its origin or the run's commit, and is never guessed", async () => {
    const remote = scratchRepository({ [CI]: workflow([HARMLESS]) });
    const root = scratchFolder();
    checkOut(remote, 'main', { into: join(root, 'a-tool'), url: OTHER_REPOSITORY });
    const GITHUB_SHA = remote.commit(FAULTY);
    checkOut(remote, 'main', { into: join(root, 'shop') });
    expect((await runWithReport(root, {})).status).toBe(1);

    remote.commit({ [CI]: null });
    checkOut(remote, 'main', { into: join(root, 'later') });
    expect((await runWithReport(root, { env: { GITHUB_SHA } })).status).toBe(1);
    const { status, log } = await runWithReport(root, {});
    expect([status, log]).toEqual([2, expect.stringContaining('"a-tool", "later" and "shop"')]);
  });

  test("of another repository links there, and annotates none of this one's files", async () => {
    const root = scratchFolder();
    const { git } = checkOut(scratchRepository(FAULTY), 'main', { into: join(root, 'tools'), url: OTHER_REPOSITORY });
    const { annotations, summary } = await runWithReport(root, { inputs: { path: 'tools' } });
    expect(annotations).toMatchObject([{ file: `tools/${CI}` }]);
    expect(summary).toContain(`${OTHER_REPOSITORY}/blob/${git('rev-parse', 'HEAD')}/${CI}`);
  });
});

describe('a sparse, blobless checkout', () => {
  function sparse(remote, ref, options) {
    remote.git('config', 'uploadpack.allowFilter', 'true');
    return checkOut(remote, ref, { fetchFlags: ['--depth=1', '--filter=blob:none'], sparse: '/src/', ...options });
  }
  const files = { ...FAULTY, 'src/a.txt': 'a' };

  test.each(['push', 'schedule'])('is audited whole on %s, under the config that it leaves out', async (event) => {
    const config = { '.ciguardrc.json': '{ "rules": { "workflow/script-injection": "warn" } }' };
    const { report } = await runWithReport(sparse(scratchRepository({ ...files, ...config }), 'main').root, { event });
    expect(report.findings).toMatchObject([{ ruleId: 'workflow/script-injection', severity: 'warn' }]);
  });

  test('is audited whole on a pull request, with a file that only the test merge has in that form', async () => {
    const steps = Array(8).fill(HARMLESS);
    const base = { ...files, [CI]: workflow(steps) };
    const meanwhile = { [CI]: `# One.\n${workflow(steps)}` };
    const pull = pullRequest(base, { [CI]: workflow([...steps, INJECTION]) }, { meanwhile });
    const { report, annotations } = await auditPullRequest(pull, {
      checkout: sparse(pull.remote, 'refs/pull/7/merge'),
    });
    expect(brief(report.findings)).toEqual([`workflow/script-injection ${CI}:17`]);
    expect(annotations).toMatchObject([{ line: '16' }]);
  });

  test('exits 2 when the rest cannot be fetched', async () => {
    const { root } = sparse(scratchRepository(files), 'main', { url: join(scratchFolder(), 'gone') });
    const { status, log } = await runWithReport(root, {});
    expect([status, log]).toEqual([2, expect.stringContaining('The checkout is sparse')]);
  });
});

describe('an upload is for what was checked out', () => {
  /** A push to main, whose workflow checks out something else, as actions/checkout would. */
  async function uploaded(refspec, checkoutArguments, url) {
    const remote = scratchRepository(FAULTY);
    const GITHUB_SHA = remote.git('rev-parse', 'HEAD');
    remote.git('checkout', '--quiet', '-b', 'release');
    const other = remote.commit({ [CI]: null, 'a.txt': 'a' });
    remote.git('tag', '--annotate', '--message', 'One', 'v1');
    remote.git('update-ref', 'refs/pull/9/head', other);
    const { root, git } = scratchRepository();
    git('fetch', '--quiet', '--no-tags', '--depth=1', pathToFileURL(remote.root).href, refspec);
    git('remote', 'add', 'origin', url ?? 'https://github.example.com/acme/shop');
    git('checkout', '--quiet', ...checkoutArguments);
    const api = await startApi();
    const inputs = { 'upload-sarif': 'true', 'github-token': githubToken('job') };
    const { log } = await runWithReport(root, { inputs, env: { GITHUB_SHA, GITHUB_API_URL: api.url } });
    return { other, log, body: api.requests[0]?.body };
  }

  test.each([
    ['refs/heads/release', 'refs/remotes/origin/release', ['-B', 'release']],
    ['refs/tags/v1', 'refs/tags/v1', []],
    ['refs/pull/9/head', 'refs/remotes/pull/9/head', []],
  ])('%s', async (ref, local, flags) => {
    const { other, body } = await uploaded(`${ref}:${local}`, [...flags, local]);
    expect(body).toMatchObject({ ref, commit_sha: other });
  });

  test.each([
    ['a bare commit', undefined, 'not the tip of a branch'],
    ['another repository', OTHER_REPOSITORY, 'another repository'],
  ])('and there is none for %s', async (_kind, url, cause) => {
    const { body, log } = await uploaded('release', ['FETCH_HEAD'], url);
    expect([body, log]).toEqual([undefined, expect.stringContaining(cause)]);
  });
});
