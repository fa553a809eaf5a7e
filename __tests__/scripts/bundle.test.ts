import { expect, test } from '@jest/globals';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { auditPullRequest, pullRequest } from '../support/pull-request.js';
import { CI, INJECTION, workflow } from '../support/samples.js';
import { startApi } from '../support/servers.js';
import { githubToken } from '../support/tokens.js';

/** The code of every file that a run of the Action loads, found in Node's own log of its module loader. */
async function readLoadedCode(inputs, env = {}) {
  const pull = pullRequest({}, { [CI]: workflow([INJECTION]) });
  const { status, log } = await auditPullRequest(pull, { inputs, env: { NODE_DEBUG: 'esm', ...env } });
  expect(status).toBe(1);
  const urls = new Set(log.match(/file:\/\/\/[^\s']+\/dist\/[\w.-]+\.js/g));
  return [...urls].map((url) => readFileSync(fileURLToPath(url), 'utf8')).join('\n');
}

test('the Action loads undici only when it calls the API', async () => {
  const loadsUndici = async (...args) => (await readLoadedCode(...args)).includes('UND_ERR_CONNECT_TIMEOUT');
  const api = await startApi();
  expect(await loadsUndici({})).toBe(false);
  expect(await loadsUndici({ comment: 'true', 'github-token': githubToken() }, { GITHUB_API_URL: api.url })).toBe(true);
});
