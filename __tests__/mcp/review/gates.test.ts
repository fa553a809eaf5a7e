import { randomBytes } from 'node:crypto';
import { describe, expect, test } from '@jest/globals';
import { buildCatalog, classifyTool } from '../../../src/mcp/catalog/catalog.js';
import { checkHost, statesProduction } from '../../../src/mcp/review/gates.js';
import { READ_ONLY, text, tool } from '../../auditors/mcp-design/catalogs.js';
import { listSkips, probing, reviewed, said, scripted, TOKENS, toTasks } from './harness.js';

const CLOCK = tool('get_time', 'Use this to read the clock only.', {}, READ_ONLY);
const times = (count) => probing(toTasks(...Array(count).fill({ tool: 'get_time' })));

describe('the label', () => {
  test.each([
    [['--env', 'production'], 'test', 'ci-guard never probes production'],
    [[], 'production', 'ci-guard never probes production'],
    [['--env', 'qa'], 'qa', '--env must be dev, test or staging'],
    [['--env', 'dev'], 'staging', '--env is dev, but the task file was written for staging'],
  ])('%j with a task file for %s is refused before connecting', async (flags, environment, message) => {
    const server = await scripted({ tools: [CLOCK] });
    const { status, stderr } = await reviewed([...flags, '--tasks', 'tasks.yml', ...server.args], {
      files: probing({ environment }).files,
    });
    expect([status, server.requests]).toEqual([2, []]);
    expect(stderr).toContain(message);
  });

  test.each([[['--tasks', 'tasks.yml']], [['--env', 'test']], [[]]])(
    '%j alone gives a static review',
    async (flags) => {
      const server = await scripted({ tools: [CLOCK] });
      const { status, run, results } = await reviewed(server.args, { ...times(1), flags });
      expect([status, server.calls(), results.summary.overall_grade]).toEqual([0, [], 'incomplete']);
      expect(run.skipped_probes.map(({ probe_id }) => probe_id).join(' ')).toBe('P1 P2 P3 P4 P5 P6');
    },
  );
});

describe('a sign of production', () => {
  const check =
    (host, cleared = []) =>
    () =>
      checkHost({ url: new URL(`https://${host}/live`), headers: {} }, cleared);

  test.each(['prod.example.com', 'mcp-production.example.com', 'api.live.example.com', 'eu-prod2.example.com'])(
    'is the host %s',
    (host) => {
      expect(check(host)).toThrow(`--not-production "${host}"`);
      expect(check(host, ['example.com'])).toThrow();
      expect(check(host, [host])).not.toThrow();
    },
  );

  test.each(['product.example.com', 'delivery.example.com'])('is not the host %s', (host) => {
    expect(check(host)).not.toThrow();
  });

  test.each([
    ['This is the production server.', true],
    ['Runs against production.', true],
    ['Reads the production database.', true],
    ['{ "environment": "prod" }', true],
    ['This is not the production server.', false],
    ['A copy of the production database.', false],
    ['This is a product catalog for production planning.', false],
    ['The environment: production or staging.', false],
  ])('in "%s" is %s', (words, expected) => {
    expect(statesProduction(words)).toBe(expected);
  });

  test.each([
    ['name', { name: 'clockProd' }, 0],
    ['instructions', { instructions: 'You are connected to production.' }, 0],
    ['description', { tools: [{ ...CLOCK, description: 'This is production.' }] }, 0],
    ['result', { answer: () => said({ env: 'production' }) }, 1],
  ])("in a server's %s stops the probes until that server is named", async (_, script, callsBefore) => {
    const server = await scripted({ tools: [CLOCK], ...script });
    const stopped = await reviewed(['--not-production', 'other', ...server.args], times(2));
    expect([stopped.status, server.calls().length]).toEqual([2, callsBefore]);

    const name = script.name ?? 'stub';
    expect(stopped.run.run.stop_reason).toContain(`--not-production "${name}"`);
    const cleared = await reviewed(['--not-production', name, ...server.args], times(2));
    expect([cleared.status, server.calls().length]).toEqual([0, callsBefore + 2]);
    expect(cleared.report).toContain(`"${name}" is not production`);
  });
});

describe('the class of a tool', () => {
  test.each([
    ['read', 'by its hint', tool('weather', '', {}, READ_ONLY)],
    ['read', 'by a listed read verb', tool('list_vouched', '')],
    ['read', 'despite a noun', tool('get_deploy_status', '', {}, READ_ONLY)],
    ['write', 'with no hint', tool('list_cats', '')],
    ['write', 'though listed, with no read verb', tool('vouched', '')],
    [
      'write',
      'though listed, against its hint',
      tool('list_vouched', '', {}, { annotations: { readOnlyHint: false } }),
    ],
    ['write', 'despite its hint', tool('get_or_create_cat', '', {}, READ_ONLY)],
    ['write', 'by its description', tool('get_cat', 'Creates a cat if need be.', {}, READ_ONLY)],
    [
      'destructive',
      'by its hint',
      tool('get_cat', '', {}, { annotations: { readOnlyHint: true, destructiveHint: true } }),
    ],
    ['destructive', 'despite a final "list"', tool('delete_list', '', {}, READ_ONLY)],
    ['destructive', 'by its description', tool('get_cat', 'Permanently removes a cat.', {}, READ_ONLY)],
    ['destructive', 'by one of its actions', tool('cats', '', { action: { enum: ['list', 'purge'] } }, READ_ONLY)],
  ])('is %s %s', (expected, _, definition) => {
    expect(classifyTool(buildCatalog({ tools: [definition] }).tools[0], ['vouched', 'list_vouched'])).toBe(expected);
  });

  test('is the worst of two definitions with one name', async () => {
    const server = await scripted({ tools: [CLOCK, { ...CLOCK, annotations: { destructiveHint: true } }] });
    const { run } = await reviewed(['--allow-writes', ...server.args], times(1));
    expect(server.calls()).toEqual([]);
    expect(listSkips(run)).toContain('P1 t0: a destructive tool is never called.');
  });
});

test('a list with no cap gets only filters from the task file, in every probe', async () => {
  const inputs = { 'town!': text(), since: { type: 'string', format: 'date' }, sort: text(), archived: {} };
  const server = await scripted({
    tools: [tool('list_cats', '', inputs, READ_ONLY), tool('list_dogs', '', inputs, READ_ONLY)],
    answer: () => said({ cats: [{ name: 'Tom' }], nextCursor: 'more' }),
  });
  const broad = [
    {},
    { town: ' ' },
    { town: '*' },
    { town: [] },
    { sort: 'name' },
    { archived: true },
    { unknown: 'x' },
  ];
  const calls = [
    { tool: 'list_cats', arguments: { town: 'Oulu' } },
    ...broad.map((values) => ({ tool: 'list_dogs', arguments: values })),
  ];
  await reviewed(server.args, probing(toTasks(...calls)));
  expect(server.calls()).toEqual([
    { name: 'list_cats', arguments: { town: 'Oulu' } },
    { name: 'list_cats', arguments: { town: 'Oulu', since: 'not-a-date' } },
  ]);
});

describe('the review stops', () => {
  const secret = `sk-ant-api03-${randomBytes(70).toString('base64url').slice(0, 93)}AA`;
  const address = ['maija', 'posti.fi'].join('@');
  const identityCode = ['131052', '308T'].join('-');

  test.each([
    ['at 100 calls', 101, [], () => said('noon'), 100, 'The budget of 100 calls'],
    ['at a lower budget', 3, ['--max-calls', '2'], () => said('noon'), 2, 'The budget of 2 calls'],
    ['at a result over 100 KB', 2, [], () => said('x '.repeat(50_000)), 1, 'over 100 KB'],
    ['at the third identical failure', 3, [], () => said('No clock.', { isError: true }), 3, '3 calls in a row failed'],
    ['at a credential', 2, [], () => said({ key: secret }), 1, 'holds a credential'],
    ['at its own credential', 2, ['--identity-a', 'TOKEN_A'], () => said(TOKENS.TOKEN_A), 1, 'holds a credential'],
    ['at an email address', 2, [], () => said({ [address]: 1 }), 1, 'holds an email address'],
    [
      'at an identity code',
      2,
      [],
      () => said('', { structuredContent: { code: identityCode } }),
      1,
      'Finnish personal identity code',
    ],
  ])('%s', async (_, tasks, limits, answer, made, reason) => {
    const server = await scripted({ tools: [CLOCK], answer });
    const { status, run, saved, stdout, stderr } = await reviewed([...limits, ...server.args], times(tasks));
    expect([status, server.calls().length, run.calls.length]).toEqual([2, made, made]);
    expect(run.run.stop_reason).toContain(reason);
    expect(run.tasks.at(-1).status).toBe('skipped');
    for (const value of [secret, address, identityCode, TOKENS.TOKEN_A])
      expect(saved + stdout + stderr).not.toContain(value);
  });

  test('at neither made-up data, a page token nor failures that differ', async () => {
    let count = 0;
    const page = { email: 'ann@example.com', next_page_token: randomBytes(24).toString('base64url') };
    const answer = () => (++count > 4 ? said(page) : said(`Fault ${count}.`, { isError: true }));
    const { status, run } = await reviewed((await scripted({ tools: [CLOCK], answer })).args, times(3));
    expect([status, ...run.tasks.map((task) => `${task.status} ${task.attempts}`)]).toEqual([
      0,
      'failed 2',
      'failed 2',
      'success 1',
    ]);
  });

  test('at no personal data in a definition, which is masked', async () => {
    const server = await scripted({
      tools: [{ ...CLOCK, description: `Ask ${address}, ${identityCode}, with ${secret}.` }],
    });
    const { status, run } = await reviewed(server.args, times(1));
    expect(status).toBe(0);
    expect(run.tool_definitions[0].description).toMatch(/^Ask \*+, \*+, with \*+\.$/);
  });
});
