import { afterEach, expect, jest, test } from '@jest/globals';
import { createClient, describeApiError } from '../../src/github/client.js';
import { startApi } from '../support/servers.js';

afterEach(() => {
  jest.restoreAllMocks();
});

async function request(intercept) {
  const api = await startApi({ intercept });
  jest.replaceProperty(process, 'env', { ...process.env, GITHUB_API_URL: api.url });
  const outcome = await createClient({ token: undefined, maxWaitMs: 0 })
    .request('GET /advisories')
    .then(({ status }) => status, describeApiError);
  return { outcome, requests: api.requests.length };
}

test.each([
  [3, 200],
  [4, 'GitHub answered 429 (Slow down.)'],
])('a request that is refused %i times is sent 4 times in all', async (refusals, outcome) => {
  const refusal = { status: 429, headers: { 'retry-after': '0' }, body: { message: 'Slow down.' } };
  const reply = (_, { requests }) => (requests.length <= refusals ? refusal : { status: 200, body: [] });
  expect(await request(reply)).toEqual({ outcome, requests: 4 });
});

test('a request is given up when its 20 s end before the reply, and is not sent again', async () => {
  const clock = new AbortController();
  const timeout = jest.spyOn(AbortSignal, 'timeout').mockReturnValue(clock.signal);
  const result = await request(() => {
    clock.abort(new Error('The time is up'));
    return { status: 200, body: [] };
  });
  expect(timeout.mock.calls).toEqual([[20_000]]);
  expect(result).toEqual({ outcome: 'GitHub could not be reached (The time is up)', requests: 1 });
});
