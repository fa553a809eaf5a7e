import { describe, expect, test } from '@jest/globals';
import { gunzipSync } from 'node:zlib';
import { auditPullRequest, pullRequest } from '../support/pull-request.js';
import { CI, HARMLESS, INJECTION, UNPINNED, workflow } from '../support/samples.js';
import { startApi } from '../support/servers.js';
import { githubToken } from '../support/tokens.js';

const token = githubToken('job');
const failing = (options) => pullRequest({}, { [CI]: workflow([INJECTION]) }, options);
const passing = () => pullRequest({}, { [CI]: workflow([HARMLESS]) });
const run = (pull, api, inputs = { comment: 'true' }) =>
  auditPullRequest(pull, { inputs: { 'github-token': token, ...inputs }, env: { GITHUB_API_URL: api.url } });
const writesTo = (api) => api.requests.map(({ method }) => method).filter((method) => method !== 'GET');
const noticesOf = ({ commands }) =>
  commands.filter(({ name, file }) => name === 'notice' && !file).map(({ message }) => message);

test('the API is not called unless an input asks', async () => {
  const api = await startApi();
  await run(failing(), api, {});
  expect(api.requests).toEqual([]);
});

describe('comment', () => {
  test('is made once, found on a later page, left alone when the same, and updated when all is fixed', async () => {
    const chatter = Array.from({ length: 230 }, (_, index) => ({
      id: index + 1,
      body: 'Looks good.',
      user: { login: 'dev' },
    }));
    const api = await startApi({ comments: chatter });
    const pull = failing();
    await run(pull, api);
    expect(api.comments.at(-1).body).toContain('failed: 1 new error');
    await run(pull, api);
    await run(passing(), api);
    expect(writesTo(api)).toEqual(['POST', 'PATCH']);
    expect(api.comments.at(-1).body).toContain('passed');
    expect(api.requests[0].headers.authorization).toBe(`token ${token}`);
  });

  test('is not started on a clean pull request', async () => {
    const api = await startApi();
    await run(passing(), api);
    expect(api.comments).toEqual([]);
  });

  test('is kept apart for each path', async () => {
    const api = await startApi();
    const pull = pullRequest({}, { 'api/package.json': '[', 'web/package.json': '[' });
    for (const path of ['api', 'web', './api/']) await run(pull, api, { comment: 'true', path });
    expect(api.comments.map(({ body }) => /(\w+)\/package\.json/.exec(body)[1])).toEqual(['api', 'web']);
  });

  test("does not adopt someone else's comment that bears its marker", async () => {
    const api = await startApi();
    const pull = failing();
    await run(pull, api);
    api.comments[0].user = { login: 'outsider', type: 'User' };
    await run(pull, api);
    expect(writesTo(api)).toEqual(['POST', 'POST']);
  });

  test('is kept apart for each choice of auditors, in whatever order', async () => {
    const api = await startApi();
    const pull = failing();
    for (const auditors of ['workflows,secrets', '', 'secrets,workflows', 'lockfile'])
      await run(pull, api, { comment: 'true', auditors });
    expect(api.comments.map(({ body }) => body.includes('failed: 1 new error'))).toEqual([true, true]);
  });

  test.each([
    { login: 'github-actions[bot]', type: 'Bot' },
    { login: 'audit[bot]', type: 'Bot' },
    { login: 'auditor', type: 'User' },
  ])("as $login is its own, though another bot's bears its marker", async (account) => {
    const api = Object.assign(await startApi(), { account });
    await run(failing(), api);
    api.comments.unshift({ ...api.comments[0], id: 50, user: { login: 'echo[bot]', type: 'Bot' } });
    await run(passing(), api);
    expect(api.comments.map(({ body }) => /passed|failed/.exec(body)[0])).toEqual(['failed', 'passed']);
  });

  test('fits the size limit with thousands of findings', async () => {
    const api = await startApi();
    const steps = Array.from({ length: 3000 }, (_, index) => UNPINNED.replace('lint', `lint-${index}`));
    expect(noticesOf(await run(pullRequest({}, { [CI]: workflow(steps) }), api)).join()).not.toContain('Could not');
    expect(api.comments[0].body).toMatch(/and [\d,]+ more/);
  });
});

describe('upload-sarif', () => {
  test('sends gzipped SARIF for the test merge, with old findings too, in a category of its path', async () => {
    const api = await startApi();
    const pull = pullRequest({ 'api/a/package.json': '[' }, { 'api/b/package.json': '[' });
    await run(pull, api, { 'upload-sarif': 'true', path: 'api' });
    const [{ body }] = api.requests;
    expect(body).toMatchObject({ commit_sha: pull.merge, ref: 'refs/pull/7/merge' });
    const [sarif] = JSON.parse(gunzipSync(Buffer.from(body.sarif, 'base64'))).runs;
    expect(sarif.automationDetails.id).toBe('ci-guard/api/');
    expect(sarif.results).toHaveLength(2);
  });

  test('waits until GitHub has processed the file, and says why that failed', async () => {
    const states = [{ processing_status: 'pending' }, { processing_status: 'failed', errors: ['Too many runs'] }];
    const api = await startApi({
      intercept: ({ method }) => (method === 'GET' ? { status: 200, body: states.shift() } : undefined),
    });
    const result = await run(passing(), api, { 'upload-sarif': 'true' });
    expect([result.status, noticesOf(result)]).toEqual([
      0,
      [expect.stringMatching(/^Could not upload.*Too many runs/)],
    ]);
  });

  test('does not call the upload failed when only its status cannot be read', async () => {
    const api = await startApi({
      intercept: ({ method }) => (method === 'GET' ? { status: 404, body: {} } : undefined),
    });
    expect(noticesOf(await run(passing(), api, { 'upload-sarif': 'true' }))).toEqual([
      expect.stringMatching(/^The SARIF was uploaded.*404/),
    ]);
  });
});

describe('a failure of the API is a notice and leaves the exit code alone', () => {
  const both = { comment: 'true', 'upload-sarif': 'true' };
  const refusing = (status, message, headers) =>
    startApi({ intercept: ({ method }) => (method === 'GET' ? undefined : { status, headers, body: { message } }) });

  test('403 on a fork', async () => {
    const api = await refusing(403, 'Resource not accessible by integration');
    const result = await run(failing({ fork: true }), api, { ...both, 'fail-on': 'never' });
    expect(result).toMatchObject({ status: 0, outputs: { errors: '1' } });
    expect(noticesOf(result)).toEqual([
      expect.stringMatching(/comment.*403.*fork/),
      expect.stringMatching(/upload.*403/),
    ]);
    expect(writesTo(api)).toHaveLength(2);
  });

  test.each([
    ['Resource not accessible by integration', /The token needs `security-events: write`\.$/],
    ['Code Security must be enabled for this repository to use code scanning.', /Turn code scanning on[^.]+\.$/],
    ['You have exceeded a secondary rate limit.', /run the job again later\.$/],
    ['Repository was archived so is read-only.', /read-only\.\)\.$/],
  ])('403 under pull_request_target with "%s" is put down to its own cause', async (message, advice) => {
    const pull = failing({ fork: true });
    const result = await auditPullRequest(pull, {
      event: 'pull_request_target',
      inputs: { 'github-token': token, 'upload-sarif': 'true' },
      env: { GITHUB_API_URL: (await refusing(403, message)).url },
    });
    expect(noticesOf(result)).toEqual([expect.stringMatching(advice)]);
    expect(result.summary).not.toContain('gets no secrets');
  });

  test.each([
    ['go round', () => 2, 'circle', 3],
    ['never end', (count) => count + 1, 'more than 50 pages', 51],
  ])('pages that %s', async (_kind, nextPage, cause, requests) => {
    const api = await startApi({
      intercept({ url }, { requests: { length } }) {
        const link = `<${url.origin}${url.pathname}?page=${nextPage(length)}>; rel="next"`;
        return { status: 200, headers: length < 200 ? { link } : {}, body: [] };
      },
    });
    expect(noticesOf(await run(failing(), api))).toEqual([expect.stringContaining(cause)]);
    expect(api.requests).toHaveLength(requests);
  });

  test.each([422, 503])('%d', async (status) => {
    const result = await run(failing(), await refusing(status, 'No.'), both);
    expect(result.status).toBe(1);
    expect(noticesOf(result)).toEqual(Array(2).fill(expect.stringContaining(`answered ${status}`)));
  });

  test('no server', async () => {
    const result = await run(passing(), { url: 'http://127.0.0.1:9' }, both);
    expect(result.status).toBe(0);
    expect(noticesOf(result)).toEqual(Array(2).fill(expect.stringContaining('could not be reached')));
  });

  test('no token', async () => {
    const result = await run(passing(), await startApi(), { comment: 'true', 'github-token': '' });
    expect(noticesOf(result)).toEqual([expect.stringContaining('github-token is empty')]);
  });

  test('a rate limit that lifts too late is not tried again', async () => {
    const reset = String(Math.floor(Date.now() / 1000) + 3000);
    const api = await refusing(403, 'API rate limit exceeded', {
      'x-ratelimit-remaining': '0',
      'x-ratelimit-reset': reset,
    });
    expect(noticesOf(await run(failing(), api))).toEqual([expect.stringMatching(/rate limit was reached[^`]+$/)]);
    expect(writesTo(api)).toEqual(['POST']);
  });

  test('a next page on another host is not sent the token', async () => {
    const other = await startApi();
    const api = await startApi({
      intercept: () => ({ status: 200, headers: { link: `<${other.url}/x>; rel="next"` }, body: [] }),
    });
    expect(noticesOf(await run(failing(), api))).toEqual([expect.stringContaining('another host')]);
    expect(other.requests).toEqual([]);
  });
});

test('429 is tried again once retry-after has passed', async () => {
  let liftsAt;
  const api = await startApi({
    intercept() {
      liftsAt ??= Date.now() + 950;
      return Date.now() < liftsAt
        ? { status: 429, headers: { 'retry-after': '1' }, body: { message: 'Slow down.' } }
        : undefined;
    },
  });
  await run(failing(), api);
  expect(api.requests.map(({ method }) => method)).toEqual(['GET', 'GET', 'POST']);
});
