import { expect, test } from '@jest/globals';
import { MAX_FRAME_BYTES } from '../../../src/mcp/server/stdio.js';
import { runCli } from '../../support/cli.js';
import { scratchFolder } from '../../support/scratch.js';
import { connect, LEAK } from './client.js';

const request = (id, method, params = {}) => JSON.stringify({ jsonrpc: '2.0', id, method, params });
const opening = (protocolVersion = '2025-11-25') => [
  request(0, 'initialize', { protocolVersion, capabilities: {}, clientInfo: { name: 'test', version: '1' } }),
  JSON.stringify({ jsonrpc: '2.0', method: 'notifications/initialized' }),
];

function pingOfSize(id, bytes) {
  const padded = (length) => request(id, 'ping', { _meta: { padding: 'x'.repeat(length) } });
  return padded(bytes - padded(0).length);
}

/** Sends the lines, the last with no line end, and closes input. Fails if anything but protocol comes back. */
async function exchange(lines, files = {}) {
  const { status, stdout, stderr } = await runCli(['--mcp'], { cwd: scratchFolder(files), input: lines.join('\n') });
  expect(status).toBe(0);
  expect(stdout).toMatch(/\n$/);
  const replies = stdout
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
  for (const reply of replies) expect(reply.jsonrpc).toBe('2.0');
  return { replies, stderr, replyTo: (id) => replies.find((reply) => reply.id === id) };
}

test.each(['2024-11-05', '2025-03-26', '2025-06-18', '2025-11-25'])('speaks %s', async (revision) => {
  const { replies } = await exchange(opening(revision));
  expect(replies).toMatchObject([{ result: { protocolVersion: revision, serverInfo: { name: 'ci-guard' } } }]);
});

test('takes a frame of 1 MiB, refuses a larger one, and goes on', async () => {
  const { replies, replyTo } = await exchange([
    ...opening(),
    pingOfSize(1, MAX_FRAME_BYTES),
    pingOfSize(2, MAX_FRAME_BYTES + 1),
    'x'.repeat(12 * MAX_FRAME_BYTES),
    request(3, 'ping'),
  ]);
  expect(replies).toHaveLength(5);
  expect([1, 3].map((id) => replyTo(id).result)).toEqual([{}, {}]);
  expect([2, undefined].map((id) => replyTo(id).error.code)).toEqual([-32600, -32600]);
});

test.each(['legacy', 'auto'])('fails the oversized call of a client in %s mode, and serves its next', async (mode) => {
  const { call } = await connect(scratchFolder(), { mode });
  await expect(call('scan_repo', { path: 'x'.repeat(MAX_FRAME_BYTES) })).rejects.toMatchObject({ code: -32600 });
  expect((await call('scan_repo')).structuredContent.total).toBe(0);
});

test('answers a line that is not JSON, and passes over blank ones', async () => {
  const { replies, replyTo } = await exchange([...opening(), '{ "jsonrpc', '', '\r', `${request(1, 'ping')}\r`]);
  expect(replies).toHaveLength(3);
  expect(replyTo(undefined).error.code).toBe(-32700);
  expect(replyTo(1).result).toEqual({});
});

test('answers every call in order before it ends, and logs only to stderr', async () => {
  const paths = ['good', 'bad', 'good'];
  const calls = paths.map((path, index) =>
    request(index + 1, 'tools/call', { name: 'scan_repo', arguments: { path } }),
  );
  const { replies, stderr } = await exchange([...opening(), ...calls], {
    'good/a.js': LEAK,
    'bad/.ciguardrc.json': '{ "ignor": [] }',
  });
  expect(replies.slice(1).map(({ id, result }) => [id, result.isError === true])).toEqual([
    [1, false],
    [2, true],
    [3, false],
  ]);
  expect(stderr).toContain('unknown key "ignor"');
});

test('serves 2026-07-28 with no opening, and ends with input although a subscription is open', async () => {
  const _meta = {
    'io.modelcontextprotocol/protocolVersion': '2026-07-28',
    'io.modelcontextprotocol/clientInfo': { name: 'test', version: '1' },
    'io.modelcontextprotocol/clientCapabilities': {},
  };
  const { replyTo } = await exchange(
    [
      request(1, 'subscriptions/listen', { _meta, notifications: { toolsListChanged: true } }),
      request(2, 'tools/call', { _meta, name: 'check_secret_leaks' }),
    ],
    { 'a.js': LEAK },
  );
  expect(replyTo(2).result.structuredContent.total).toBe(1);
});
