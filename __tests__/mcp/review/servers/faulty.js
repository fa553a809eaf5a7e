// A stdio server that misbehaves in one way. It ignores SIGTERM and the end of its input, and starts a child that does too.
// Usage: node faulty.js FAULT PID_FILE
import { spawn } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { createInterface } from 'node:readline';

const [fault, pidFile] = process.argv.slice(2);
const STUBBORN = "process.on('SIGTERM', () => {}); setTimeout(() => {}, 60_000);";
const child = spawn(process.execPath, ['-e', STUBBORN], { stdio: 'inherit' });
writeFileSync(pidFile, JSON.stringify([process.pid, child.pid]));
process.on('SIGTERM', () => {});
process.stdout.on('error', () => {});

const tool = (name) => ({
  name,
  description: 'Use this to read the clock only.',
  inputSchema: { type: 'object' },
  annotations: { readOnlyHint: true },
});
let pages = 0;

function answerTo(method, params) {
  if (method === 'initialize') {
    if (fault === 'silent') return undefined;
    return { protocolVersion: '2025-11-25', capabilities: { tools: {} }, serverInfo: { name: 'clock', version: '1' } };
  }
  if (method === 'tools/list') {
    if (fault === 'empty-cursor' && params?.cursor === '') return { tools: [tool('get_date')] };
    if (fault === 'empty-cursor' || fault === 'empty-end') return { tools: [tool('get_time')], nextCursor: '' };
    if (fault === 'endless') return { tools: [tool(`get_time_${++pages}`)], nextCursor: String(pages) };
    return { tools: [tool('get_time')], ...(fault === 'circular' && { nextCursor: 'again' }) };
  }
  if (fault === 'dying') process.exit(3);
  if (fault === 'hanging') return void writeFileSync(`${pidFile}.called`, '');
  return { content: [{ type: 'text', text: fault === 'huge' ? 'x'.repeat(100_000_000) : 'noon' }] };
}

if (fault === 'crashing') {
  console.error('Cannot open the clock.\x1b[2J');
  process.exit(1);
}
if (fault === 'noisy') console.log('Listening…\n{"level":"info"}');
for await (const line of createInterface({ input: process.stdin })) {
  const { id, method, params } = JSON.parse(line);
  const result = id === undefined ? undefined : answerTo(method, params);
  if (result) console.log(JSON.stringify({ jsonrpc: '2.0', id, result }));
}
