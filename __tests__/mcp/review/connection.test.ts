import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from '@jest/globals';
import { READ_ONLY, tool } from '../../auditors/mcp-design/catalogs.js';
import { CLI } from '../../support/cli.js';
import { scratchFolder } from '../../support/scratch.js';
import {
  listen,
  listPairs,
  probing,
  reviewed,
  reviewInProcess,
  said,
  scripted,
  serverFile,
  toTasks,
} from './harness.js';

const { flags, files } = probing(toTasks({ tool: 'get_time' }));
const faulty = (fault) => ['--', process.execPath, serverFile('faulty.js'), fault, 'pids'];

/** A process that has ended is still listed, as Z, until its new parent collects it. */
const isRunning = (pid) =>
  /^\s*[^Z\s]/.test(spawnSync('ps', ['-o', 'stat=', '-p', String(pid)], { encoding: 'utf8' }).stdout);
const survivorsIn = (cwd) => JSON.parse(readFileSync(join(cwd, 'pids'), 'utf8')).filter(isRunning);

function expectPartial({ status, run, results, report, stderr }, reason) {
  expect(run.run.stop_reason).toMatch(reason);
  expect([status, results.summary.overall_grade]).toEqual([2, 'incomplete']);
  expect(report).toContain('The review stopped.');
  expect(stderr).toContain(`ci-guard: ${run.run.stop_reason}`);
}

(process.platform === 'win32' ? describe.skip : describe)('a stdio server', () => {
  test.each([
    ['crashing', [], 'The server exited with code 1.', 0],
    ['silent', ['--max-call-seconds', '3'], 'did not answer the opening request within 3 seconds', 0],
    ['silent', ['--max-minutes', '0.05'], 'The budget of 0.05 minutes is spent', 0],
    ['hanging', ['--max-call-seconds', '5'], 'did not answer a call within 5 seconds', 1],
    ['dying', [], 'The server exited with code 3.', 1],
    ['endless', [], 'over 100 pages', 100],
    ['circular', [], 'repeats a cursor', 2],
    ['huge', [], 'sent over 8,000,000 bytes', 1],
  ])('that is %s %j gives a partial report, and is ended', async (fault, limits, reason, tools) => {
    const review = await reviewed([...limits, ...faulty(fault)], { flags, files });
    expectPartial(review, reason);
    expect(review.run.tool_definitions).toHaveLength(tools);
    expect(survivorsIn(review.cwd)).toEqual([]);
  });

  test.each([
    ['a cursor', 'empty-cursor', 2],
    ['the end of its list', 'empty-end', 1],
  ])('whose empty nextCursor means %s has each tool listed once', async (_meaning, fault, tools) => {
    const { status, run } = await reviewed(faulty(fault), { flags, files });
    expect([status, run.tool_definitions.length]).toEqual([0, tools]);
  });

  test('that dies in a call fails that task', async () => {
    const { run } = await reviewed(faulty('dying'), { flags, files });
    expect(run).toMatchObject({
      tasks: [{ status: 'failed', attempts: 1 }],
      calls: [{ outcome: 'error', error_class: 'transport' }],
    });
  });

  test('that crashes has its last words shown harmlessly, and not saved', async () => {
    const { stderr, saved } = await reviewed(faulty('crashing'));
    expect(stderr).toContain('server: Cannot open the clock.\\u{1b}[2J\n');
    expect(saved).not.toContain('Cannot open');
  });

  test('that prints noise is reviewed, and told so', async () => {
    const { status, run, cwd } = await reviewed(faulty('noisy'), { flags, files });
    expect([status, run.tasks[0].status, listPairs(run)]).toEqual([0, 'success', ['X4 all tools']]);
    expect(run.findings[0].summary).toContain('2 lines');
    expect(survivorsIn(cwd)).toEqual([]);
  });

  test('is ended, and reported on, when the user interrupts', async () => {
    const cwd = scratchFolder(files);
    const cli = spawn(process.execPath, [CLI, 'mcp', 'review', ...flags, ...faulty('hanging')], {
      cwd,
      stdio: 'ignore',
    });
    const exit = once(cli, 'exit');
    while (!existsSync(join(cwd, 'pids.called')) && cli.exitCode === null) await sleep(50);
    cli.kill('SIGINT');
    expect(await exit).toEqual([2, null]);
    expect(readFileSync(join(cwd, 'mcp-review/report.md'), 'utf8')).toContain('The review was interrupted.');
    expect(survivorsIn(cwd)).toEqual([]);
  });
});

test('a command that does not exist gets no grade', async () => {
  const review = await reviewed(['--min-grade', 'F', '--', 'no-such-mcp-server']);
  expectPartial(review, 'Cannot start "no-such-mcp-server": no such file or folder.');
  expect(review.results.summary.known_grade).toBeNull();
});

describe('an HTTP server', () => {
  const tools = [tool('get_time', '', {}, READ_ONLY)];
  const flood = (type) => (response) => {
    response.writeHead(200, { 'content-type': type });
    Readable.from(Array(100).fill(Buffer.alloc(1_000_000, 'x'))).pipe(response);
  };

  test.each([
    ['answers with 100 MB of JSON', flood('application/json'), 'sent over 8,000,000 bytes'],
    ['answers with 100 MB of events', flood('text/event-stream'), 'sent over 8,000,000 bytes'],
    ['hangs', () => {}, 'did not answer a call within 5 seconds'],
    ['drops the connection', (response) => response.destroy(), 'The connection failed during a call'],
    [
      'answers with a web page',
      (response) => response.writeHead(200, { 'content-type': 'text/html' }).end('<p>'),
      'not one that a review can use',
    ],
  ])('that %s gives a partial report', async (_, respond, reason) => {
    const server = await scripted({ tools, answer: (_call, { response }) => void respond(response) });
    expectPartial(await reviewed(['--max-call-seconds', '5', ...server.args], { flags, files }), reason);
  });

  test('that wants a login says so', async () => {
    const url = await listen((_, response) => response.writeHead(401).end());
    expectPartial(await reviewed(['--url', url]), 'HTTP 401. It wants a valid credential');
  });

  test('cannot redirect the review to another server', async () => {
    const other = await scripted({ tools });
    const url = await listen((_, response) => response.writeHead(307, { location: other.args[1] }).end());
    expectPartial(await reviewed(['--identity-a', 'TOKEN_A', '--url', url]), 'HTTP 307');
    expect(other.requests).toEqual([]);
  });

  test('that lists no tools does not pass', async () => {
    expectPartial(await reviewed((await scripted({ tools: [] })).args), 'lists no tools');
  });

  test('with a tool of too many inputs gives a partial report', async () => {
    const inputs = Object.fromEntries(Array.from({ length: 501 }, (_, at) => [`input${at}`, {}]));
    expectPartial(await reviewed((await scripted({ tools: [tool('get_time', '', inputs)] })).args), 'over 500 inputs');
  });

  test('with a bad definition is still reviewed', async () => {
    const { run } = await reviewed((await scripted({ tools: [...tools, { name: 'get_date' }, null] })).args);
    expect(listPairs(run).filter((pair) => pair.startsWith('X4'))).toEqual(['X4 get_date', 'X4 tool 3']);
  });
});

describe('a server that answers with errors or with too much', () => {
  const TIME = tool('get_time', '', {}, READ_ONLY);
  const error = (code, message) => ({ error: { code, message } });
  const deep = JSON.parse(`${'['.repeat(101)}${']'.repeat(101)}`);
  const withTask = toTasks({ tool: 'get_time' });

  test.each([
    ['The server refused the request for its tools with error -32601.', { list: () => error(-32601, 'No.') }],
    ['The server lists over 2,000 tools.', { tools: Array(2001).fill({ name: 'a' }) }],
    ['A definition is nested over 100 levels deep.', { tools: [{ ...TIME, deep }] }],
    [
      'A result is nested over 100 levels deep.',
      { tools: [TIME], answer: () => said('ok', { structuredContent: { deep } }) },
    ],
    [
      'The definitions take over 8,000,000 bytes.',
      {
        list: ({ cursor }) =>
          cursor
            ? { tools: [{ ...TIME, title: 'a'.repeat(7_000_000) }] }
            : { tools: [{ name: 'a', ids: Array(100_000).fill(1e15) }], nextCursor: 'b' },
      },
    ],
  ])('stops with: %s', async (reason, script) => {
    expect((await reviewInProcess(await scripted(script), withTask)).run.stop_reason).toBe(reason);
  });

  test('takes a refused empty cursor for the end of the list', async () => {
    const list = ({ cursor }) => (cursor === '' ? error(-32602, 'Bad cursor.') : { tools: [TIME], nextCursor: '' });
    const { run, tool_definitions } = await reviewInProcess(await scripted({ list }));
    expect([run.stop_reason, tool_definitions.length]).toEqual([undefined, 1]);
  });

  test.each([
    ['a JSON-RPC error', () => error(-32602, 'No.'), 'validation'],
    ['an HTTP status', (_, { response }) => void response.writeHead(503).end('Later.'), 'internal'],
  ])('logs %s as a failed call, and goes on', async (_, answer, error_class) => {
    const { run, calls } = await reviewInProcess(await scripted({ tools: [TIME], answer }), withTask);
    expect(run.stop_reason).toBeUndefined();
    expect(calls).toMatchObject([{ error_class }, { error_class }]);
  });
});
