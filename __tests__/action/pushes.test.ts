import { expect, test } from '@jest/globals';
import { join } from 'node:path';
import { auditPullRequest, checkOut, pullRequest, runWithReport } from '../support/pull-request.js';
import { scratchFolder, scratchRepository } from '../support/scratch.js';
import { githubToken } from '../support/tokens.js';

const NONE = '0'.repeat(40);

/** Commits a key and then its removal, and gives the commit that added it. */
function bury(remote, name) {
  const commit = remote.commit({ [`${name}.py`]: `token = "${githubToken(name)}"\n` });
  remote.commit({ [`${name}.py`]: null, 'README.md': name });
  return commit;
}

/** Its main branch has a key in its history that no later push may be blamed for. */
function withOldLeak() {
  const remote = scratchRepository({ 'README.md': '' });
  return { remote, old: bury(remote, 'old'), tip: remote.git('rev-parse', 'HEAD') };
}

async function pushed(remote, branch, before, { inputs, ...checkout } = {}) {
  const payload = { before, after: remote.git('rev-parse', branch), repository: { default_branch: 'main' } };
  const env = { GITHUB_REF: `refs/heads/${branch}`, GITHUB_SHA: payload.after };
  const result = await runWithReport(checkOut(remote, branch, checkout).root, { payload, inputs, env });
  return { ...result, commits: result.report.findings.map(({ commit }) => commit) };
}

test.each([
  ['a shallow', ['--depth=1']],
  ['a full', []],
  ['a blobless', ['--filter=blob:none']],
  ['a shallow, blobless', ['--depth=1', '--filter=blob:none']],
])('a key that a push adds and removes is an error in %s checkout', async (_kind, fetchFlags) => {
  const { remote, tip } = withOldLeak();
  remote.git('config', 'uploadpack.allowFilter', 'true');
  const added = bury(remote, 'new');
  const { status, commits, report, summary } = await pushed(remote, 'main', tip, { fetchFlags });
  expect([status, commits, report.scope]).toEqual([1, [added], { mode: 'all', commits: 2, notes: [] }]);
  expect(summary).toContain('and 2 commits');
  expect(summary).not.toContain('ci-guard baseline');
});

test("a key in a pushed commit's message links to the commit, and is annotated on no file", async () => {
  const { remote, tip } = withOldLeak();
  const commit = remote.commit({}, `Deploy with ${githubToken('message')}`);
  const { status, summary, commands, annotations } = await pushed(remote, 'main', tip);
  expect([status, annotations]).toEqual([1, []]);
  expect(commands[0].message).toContain(`Commit ${commit.slice(0, 7)} has it in its message`);
  expect(summary).toContain(`/acme/shop/commit/${commit})`);
});

test('the whole tree still counts, and a key that is still there counts once', async () => {
  const remote = scratchRepository();
  const before = remote.commit({ 'old.py': `token = "${githubToken('old')}"\n` });
  remote.commit({ 'new.py': `token = "${githubToken('new')}"\n` });
  expect((await pushed(remote, 'main', before)).commits).toEqual([undefined, undefined]);
});

test.each([
  ['a new branch', NONE],
  ['a force push whose earlier tip is gone', 'b'.repeat(40)],
])('%s is searched back to the default branch', async (_kind, before) => {
  const { remote } = withOldLeak();
  remote.git('checkout', '--quiet', '-b', 'topic');
  const added = bury(remote, 'new');
  expect((await pushed(remote, 'topic', before)).commits).toEqual([added]);
});

test("a rebased branch is not blamed for the default branch's commits", async () => {
  const remote = scratchRepository({ 'README.md': '' });
  remote.git('checkout', '--quiet', '-b', 'earlier');
  const before = remote.commit({ 'a.txt': 'a' });
  remote.git('checkout', '--quiet', 'main');
  bury(remote, 'old');
  remote.git('checkout', '--quiet', '-b', 'topic');
  const added = bury(remote, 'new');
  expect((await pushed(remote, 'topic', before)).commits).toEqual([added]);
});

test.each(['auto', 'new'])("a repository's first push is searched to its root, with scope %s", async (scope) => {
  const { remote, old } = withOldLeak();
  expect((await pushed(remote, 'main', NONE, { inputs: { scope } })).commits).toEqual([old]);
});

test('what could not be fetched is said, unless secrets were not asked for', async () => {
  const { remote, tip } = withOldLeak();
  bury(remote, 'new');
  const url = join(scratchFolder(), 'gone');
  const { summary, log } = await pushed(remote, 'main', tip, { url });
  for (const text of [summary, log]) expect(text).toMatch(/Not every commit.*git fetch failed/);
  const { report } = await pushed(remote, 'main', tip, { url, inputs: { auditors: 'workflows' } });
  expect(report.scope.notes).toEqual([]);
});

test.each([
  ['pull_request', 'refs/pull/7/merge'],
  ['pull_request_target', 'main'],
  ['merge_group', 'refs/pull/7/merge'],
])("scope all on %s searches the change's commits, and no others", async (event, ref) => {
  let added;
  const pull = pullRequest({}, (remote) => (added = bury(remote, 'new')), {
    meanwhile: (remote) => {
      remote.commit({ 'old.py': `token = "${githubToken('old')}"\n` });
      remote.commit({ 'old.py': null });
    },
  });
  const payload = event === 'merge_group' ? { merge_group: { base_sha: pull.base } } : pull.payload;
  const checkout = checkOut(pull.remote, ref);
  const { report } = await auditPullRequest(pull, { event, payload, checkout, inputs: { scope: 'all' } });
  expect([report.findings.map(({ commit }) => commit), report.scope.notes]).toEqual([[added], []]);
});
