import { describe, expect, test } from '@jest/globals';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { runAction } from '../../../support/action.js';
import { runCli } from '../../../support/cli.js';
import { scratchRepository } from '../../../support/scratch.js';
import { PATH } from '../support.js';
import { id, scanOnline, startGitHub, TOOL, using } from './stand-in.js';

const FORK = `acme/tool@${id('fork')}`;
const names = Array.from({ length: 200 }, (_, n) => `acme/tool${n}`);
const crowd = { repositories: Object.fromEntries([...names, 'acme/tool'].map((name) => [name, TOOL])) };
const crowded = names.map((name) => `${name}@v2`);

describe('requests', () => {
  test('are sent once, though the base asks too', async () => {
    const base = using(FORK, 'acme/tool@v2');
    const { requests } = await scanOnline(using(FORK, FORK, 'acme/tool@v2', 'acme/tool@main'), {}, { base });
    const urls = requests.map(({ url }) => url.href);
    expect(urls.length).toBeGreaterThan(5);
    expect(urls).toEqual([...new Set(urls)]);
  });

  test.each([
    [false, 300, 'token stand-in'],
    [true, 40, undefined],
  ])('stay within the budget (anonymous: %s)', async (anonymous, budget, authorization) => {
    const { found, unanswered, requests } = await scanOnline(using(...crowded), { ...crowd, anonymous });
    expect(requests).toHaveLength(budget);
    expect(new Set(requests.map(({ headers }) => headers.authorization))).toEqual(new Set([authorization]));
    expect(found).toEqual([]);
    expect(unanswered).toEqual([expect.stringMatching(/^Not checked online: acme\/tool0, .* more\. .*budget/)]);
  });

  test('are left for what a change adds, however much the base spends', async () => {
    const { found } = await scanOnline(using(...crowded, FORK), crowd, { base: using(...crowded) });
    expect(found).toEqual(['impostor-commit error']);
  });

  test.each([
    ['an outage', { status: 503 }, /503/],
    ['a bad token', { status: 401 }, /401/],
    ['a rate limit', { status: 403, headers: { 'retry-after': '600' } }, /rate limit/],
  ])('stop after %s', async (_, reply, reason) => {
    const alter = () => ({ body: { message: 'No' }, ...reply });
    const { found, unanswered, requests } = await scanOnline(using(...crowded), { alter });
    expect([found, unanswered]).toEqual([[], [expect.stringMatching(reason)]]);
    expect(requests.length).toBeLessThanOrEqual(8);
  });

  test('may be answered with nonsense', async () => {
    const { found, unanswered } = await scanOnline(using(FORK), { alter: () => ({ status: 200, body: '<html>' }) });
    expect([found, unanswered]).toEqual([[], [expect.stringContaining('not in the documented form')]]);
  });

  test.each(['acme/tool@../../../../user', 'acme/tool@v2?x=1', 'acme/tool@%2e%2e', 'acme/to{ol}@v2', 'acme@v2'])(
    'are not steered by %s',
    async (reference) => {
      const { found, notes, requests } = await scanOnline(using(reference));
      expect([found, notes]).toEqual([[], [expect.stringContaining('cannot be looked up')]]);
      for (const { url } of requests)
        expect(url.pathname).toMatch(/^\/api\/v3\/(?:advisories|orgs\/acme|repos\/acme\/tool(?:\/tags)?)$/);
    },
  );
});

describe('the built programs', () => {
  const files = { [PATH]: `${using(FORK, 'acme/hidden@v1')[PATH]}    runs-on: ubuntu-latest\n` };

  test('the CLI asks only with --online, and needs no token', async () => {
    const api = await startGitHub();
    const options = { cwd: scratchRepository(files).root, env: { GITHUB_API_URL: api.url } };
    expect((await runCli(['scan'], options)).status).toBe(0);
    expect(api.requests).toEqual([]);
    const { status, stdout } = await runCli(['scan', '--online'], options);
    expect(status).toBe(1);
    expect(stdout).toContain('workflow/impostor-commit');
    expect(stdout).toContain('Not checked online: acme/hidden.');
  });

  test('fix pins a tag and a branch', async () => {
    const api = await startGitHub();
    const { root } = scratchRepository(using('acme/tool@v2', 'acme/tool@main', 'acme/tool@both'));
    await runCli(['fix', '--online'], { cwd: root, env: { GITHUB_API_URL: api.url } });
    const pinned = using(`acme/tool@${id('three')} # v2.1.0`, `acme/tool@${id('tip')} # main`, 'acme/tool@both');
    expect(readFileSync(join(root, PATH), 'utf8')).toBe(pinned[PATH]);
  });

  test('the Action asks with its token', async () => {
    const api = await startGitHub();
    const { status, annotations, summary } = await runAction(scratchRepository(files).root, {
      event: 'workflow_dispatch',
      inputs: { online: 'true', 'github-token': 'stand-in' },
      env: { GITHUB_API_URL: api.url },
    });
    expect(status).toBe(1);
    expect(annotations).toContainEqual(
      expect.objectContaining({ name: 'error', message: expect.stringContaining('fork') }),
    );
    expect(summary).toContain('Not checked online');
    expect(api.requests[0].headers.authorization).toBe('token stand-in');
  });
});

describe('with the scope of a change', () => {
  test('only the references that it adds are asked about', async () => {
    const base = using('acme/old@v1');
    const { found, requests } = await scanOnline(using('acme/old@v1', FORK), { scope: 'change' }, { base });
    expect(found).toEqual(['impostor-commit error']);
    expect(requests.filter(({ url }) => url.href.includes('old'))).toEqual([]);
  });

  test('an edit that adds none sends no request', async () => {
    const { requests } = await scanOnline(using(FORK, FORK), { scope: 'change' }, { base: using(FORK), fixes: true });
    expect(requests).toEqual([]);
  });
});
