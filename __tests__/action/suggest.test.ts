import { expect, test } from '@jest/globals';
import { fixed } from '../support/fixing.js';
import { auditPullRequest, pullRequest } from '../support/pull-request.js';
import { CI, HARMLESS, INJECTION, workflow } from '../support/samples.js';
import { startApi } from '../support/servers.js';
import { githubToken } from '../support/tokens.js';

function apiFor({ remote, forkPoint, head }, options) {
  const diff = (...args) => remote.git('diff', forkPoint, head, ...args);
  const files = diff('--name-only')
    .split('\n')
    .map((filename) => ({ filename, patch: diff('--', filename).replace(/^.*?(?=@@)/s, '') }));
  return startApi({ files, ...options });
}

const suggest = (pull, api) =>
  auditPullRequest(pull, {
    inputs: { suggest: 'true', 'github-token': githubToken('job') },
    env: { GITHUB_API_URL: api.url },
  });

/** What GitHub does when a suggestion is accepted. */
function accepted(text, { start_line, line, body }) {
  const first = start_line ?? line;
  return text
    .split('\n')
    .toSpliced(first - 1, line - first + 1, /```suggestion\n(.*)\n```/s.exec(body)[1])
    .join('\n');
}

test('a suggestion is the fix, is posted once, and is in the summary as a diff', async () => {
  const text = workflow(['name: Log', '  run: |', '    date', `    ${INJECTION.slice(5)}`]);
  const pull = pullRequest({}, { [CI]: text });
  const api = await apiFor(pull);
  const { summary, report } = await suggest(pull, api);
  await suggest(pull, api);
  expect(api.requests.filter(({ method }) => method === 'POST')).toMatchObject([
    { body: { commit_id: pull.head, event: 'COMMENT' } },
  ]);
  expect(accepted(text, api.reviewComments[0])).toBe((await fixed({ [CI]: text })).text[CI]);
  expect(summary).toMatch(/```diff\n.*\+ +echo "\$\{ISSUE_TITLE\}"\n```/s);
  expect(JSON.stringify(report)).not.toContain('date');
});

test("takes its lines from the pull request's head, where the test merge numbers them otherwise", async () => {
  const steps = Array(8).fill(HARMLESS);
  const text = workflow([...steps, INJECTION]);
  const pull = pullRequest(
    { [CI]: workflow(steps) },
    { [CI]: text },
    { meanwhile: { [CI]: `# One.\n# Two.\n${workflow(steps)}` } },
  );
  const api = await apiFor(pull);
  await suggest(pull, api);
  expect(accepted(text, api.reviewComments[0])).toBe((await fixed({ [CI]: text })).text[CI]);
});

test('tells identical lines apart where the test merge has moved them', async () => {
  const steps = Array(8).fill(HARMLESS);
  const text = workflow([...steps, INJECTION, HARMLESS, INJECTION]);
  const meanwhile = { [CI]: `# One.\n# Two.\n${workflow(steps)}` };
  const pull = pullRequest({ [CI]: workflow(steps) }, { [CI]: text }, { meanwhile });
  const api = await apiFor(pull);
  await suggest(pull, api);
  expect(api.reviewComments.map(({ line }) => line)).toEqual([16, 18]);
});

test("is posted although someone else's comment bears its marker", async () => {
  const pull = pullRequest({}, { [CI]: workflow([INJECTION]) });
  const api = await apiFor(pull);
  await suggest(pull, api);
  api.reviewComments[0].user = { login: 'outsider', type: 'User' };
  await suggest(pull, api);
  expect(api.reviewComments).toHaveLength(2);
});

test('leaves out a line outside the diff, a line with a secret, and an unsafe fix', async () => {
  const steps = [...Array(8).fill(HARMLESS), INJECTION];
  const change = {
    [CI]: workflow(steps),
    '.github/workflows/leaky.yml': workflow([`${INJECTION} ${githubToken()}`]),
    '.github/workflows/open.yml': workflow([HARMLESS]).replace('permissions:\n  contents: read\n', ''),
  };
  const pull = pullRequest({ [CI]: workflow(steps, 'push') }, change);
  const api = await apiFor(pull);
  const { summary, log } = await suggest(pull, api);
  expect(api.requests.filter(({ method }) => method === 'POST')).toEqual([]);
  expect(summary).toContain('ci-guard fix --unsafe');
  expect(summary + log).not.toMatch(new RegExp(`${githubToken()}|Could not`));
});

test('posts at most 20 a run, and the rest in the next', async () => {
  const pull = pullRequest({}, { [CI]: workflow(Array.from({ length: 25 }, (_, index) => `${INJECTION} ${index}`)) });
  const api = await apiFor(pull);
  await suggest(pull, api);
  expect(api.reviewComments).toHaveLength(20);
  await suggest(pull, api);
  expect(new Set(api.reviewComments.map(({ line }) => line)).size).toBe(25);
});

test('a refusal is a notice', async () => {
  const pull = pullRequest({}, { [CI]: workflow([INJECTION]) }, { fork: true });
  const intercept = ({ method }) => (method === 'POST' ? { status: 403, body: { message: 'No.' } } : undefined);
  const { status, commands } = await suggest(pull, await apiFor(pull, { intercept }));
  expect([status, commands.find(({ name }) => name === 'notice').message]).toEqual([
    1,
    expect.stringContaining('Could not suggest fixes'),
  ]);
});
