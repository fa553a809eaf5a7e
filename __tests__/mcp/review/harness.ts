import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterEach } from '@jest/globals';
import { SourceFile } from '../../../src/core/source-file.js';
import { DEFAULT_LIMITS } from '../../../src/mcp/review/limits.js';
import { Mask } from '../../../src/mcp/review/mask.js';
import { review } from '../../../src/mcp/review/review.js';
import { readTaskFile } from '../../../src/mcp/review/task-file.js';
import { CLI, PROJECT, runCli, runProgram } from '../../support/cli.js';
import { scratchFolder } from '../../support/scratch.js';

export const serverFile = (name) => join(PROJECT, '__tests__/mcp/review/servers', name);

export const TOKENS = { TOKEN_A: 'token-of-user-a', TOKEN_B: 'token-of-user-b' };

export const hasTerminal = process.platform !== 'win32' && spawnSync('python3', ['-c', 'import pty']).status === 0;

const cleanups = [];
afterEach(() => {
  for (const cleanup of cleanups.splice(0)) cleanup();
});

const parsedLines = (path) =>
  existsSync(path)
    ? readFileSync(path, 'utf8')
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line))
    : [];

/** One of the SDK servers, with the arguments that reach it as A and B, and the calls that it has received. */
export async function depot(name, transport, ...rest) {
  const log = join(scratchFolder(), 'calls.jsonl');
  const command = [serverFile('serve.js'), name, log, transport, ...rest];
  const calls = () => parsedLines(log);
  if (transport === 'stdio') {
    const identities = ['--identity-a', 'DEPOT_TOKEN=TOKEN_A', '--identity-b', 'TOKEN_B'];
    return { calls, args: [...identities, '--', process.execPath, ...command] };
  }
  const server = spawn(process.execPath, command, { stdio: ['pipe', 'pipe', 'inherit'] });
  cleanups.push(() => server.kill());
  const [url] = await once(server.stdout, 'data');
  return { calls, args: ['--identity-a', 'TOKEN_A', '--identity-b', 'TOKEN_B', '--url', String(url).trim()] };
}

/** Serves `listener` on loopback until the test ends, and returns its address. */
export async function listen(listener) {
  const server = createServer(listener).listen(0, '127.0.0.1');
  cleanups.push(() => server.close().closeAllConnections());
  await once(server, 'listening');
  return `http://127.0.0.1:${server.address().port}/mcp`;
}

export const said = (value, rest = {}) => ({
  content: [{ type: 'text', text: typeof value === 'string' ? value : JSON.stringify(value) }],
  ...rest,
});

/**
 * A server in the test's own process, for any catalog and any answer. `answer` may write the response itself. A result
 * of `{ error }` is sent as a JSON-RPC error.
 */
export async function scripted({
  name = 'stub',
  instructions,
  tools,
  list = () => ({ tools }),
  answer = () => said('ok'),
}) {
  const requests = [];
  const url = await listen(async (request, response) => {
    if (request.method !== 'POST') return response.writeHead(405).end();
    const { id, method, params } = JSON.parse(await text(request));
    requests.push({ method, params, headers: request.headers });
    if (id === undefined) return response.writeHead(202).end();
    const results = {
      initialize: () => ({
        protocolVersion: '2025-11-25',
        capabilities: { tools: {} },
        serverInfo: { name, version: '1' },
        instructions,
      }),
      'tools/list': () => list(params),
      'tools/call': () => answer(params, { request, response }),
    };
    const result = results[method]();
    if (result)
      response
        .writeHead(200, { 'content-type': 'application/json' })
        .end(JSON.stringify({ jsonrpc: '2.0', id, ...(result.error ? result : { result }) }));
  });
  const calls = () => requests.filter(({ method }) => method === 'tools/call').map(({ params }) => params);
  return { url, args: ['--url', url], requests, calls };
}

/** The flags and files of a review that probes. JSON is YAML, so the task file is given as a value. */
export const probing = (taskFile) => ({
  flags: ['--env', 'test', '--tasks', 'tasks.yml'],
  files: { 'tasks.yml': JSON.stringify({ environment: 'test', isolation: 'none', ...taskFile }) },
});

export const toTasks = (...calls) => ({
  tasks: calls.map((call, at) => ({ id: `t${at}`, request: 'A request.', calls: [call] })),
});

/** Reviews a scripted server without starting the CLI, says yes to every write, and returns the run. */
export async function reviewInProcess({ url }, taskFile = {}) {
  const { run } = await review({
    targets: { A: { url: new URL(url), headers: {} } },
    environment: 'test',
    tasks: readTaskFile(new SourceFile('tasks.yml', probing(taskFile).files['tasks.yml'])),
    limits: DEFAULT_LIMITS,
    allowWrites: true,
    notProduction: [],
    confirm: async () => true,
    mask: new Mask(),
  });
  return run;
}

/** Runs `ci-guard mcp review`, on a terminal if there are `answers`, and reads what it wrote. */
export async function reviewed(
  args,
  { flags = [], files = {}, cwd = scratchFolder(files), env = TOKENS, input, answers, typedAhead = '' } = {},
) {
  const command = ['mcp', 'review', '--no-color', ...flags, ...args];
  const onTerminal = answers && [
    serverFile('terminal.py'),
    typedAhead,
    answers.join(','),
    process.execPath,
    CLI,
    ...command,
  ];
  const ended = await (onTerminal
    ? runProgram('python3', onTerminal, { cwd, env })
    : runCli(command, { cwd, env, input }));
  const read = (name) =>
    existsSync(join(cwd, 'mcp-review', name)) ? readFileSync(join(cwd, 'mcp-review', name), 'utf8') : '';
  const [run, results, report] = ['run.json', 'results.json', 'report.md'].map(read);
  return {
    ...ended,
    cwd,
    report,
    saved: run + results + report,
    run: run && JSON.parse(run),
    results: results && JSON.parse(results),
  };
}

export const listPairs = ({ findings }) => findings.map(({ rule_id, tool }) => `${rule_id} ${tool}`);
export const listSkips = ({ skipped_probes }) => skipped_probes.map(({ probe_id, reason }) => `${probe_id} ${reason}`);
