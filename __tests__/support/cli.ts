import { afterAll } from '@jest/globals';
import { fork, spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, mkdtempSync, openSync, readFileSync, rmSync, truncateSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { cleanEnvironment } from './scratch.js';

export const PROJECT = fileURLToPath(new URL('../..', import.meta.url));
export const CLI = join(PROJECT, 'dist/cli.js');

/** Runs a program without blocking, so that a server in the test's own process can answer it. */
export function runProgram(program, args, { cwd, env = {}, input = '' } = {}) {
  return new Promise((resolve, reject) => {
    const child = spawn(program, args, { cwd, env: cleanEnvironment(env) });
    const output = { stdout: '', stderr: '' };
    for (const name of ['stdout', 'stderr'])
      child[name].setEncoding('utf8').on('data', (text) => (output[name] += text));
    child.stdin.on('error', () => undefined).end(input);
    child.on('error', reject).on('close', (status) => resolve({ status, ...output }));
  });
}

/** Node reads these only when it starts. */
const START_UP_VARIABLE = /^(?:NODE_|LC_|LANG$|TZ$)/;

const idleProcesses = [];

afterAll(async () => {
  for (const { child, ended, folder } of idleProcesses) {
    child.disconnect();
    await ended;
    rmSync(folder, { recursive: true });
  }
});

/** Its output goes to files, which Node writes synchronously, so all of it is there when a run's answer arrives. */
function startWarmProcess() {
  const folder = mkdtempSync(join(tmpdir(), 'ci-guard-output-'));
  const logs = ['stdout', 'stderr'].map((name) => join(folder, name));
  const descriptors = logs.map((path) => openSync(path, 'a'));
  const child = fork(join(PROJECT, '__tests__/support/warm-process.js'), {
    env: cleanEnvironment(),
    execArgv: [],
    stdio: ['ignore', ...descriptors, 'ipc'],
  });
  for (const descriptor of descriptors) closeSync(descriptor);
  return { child, folder, logs, ended: once(child, 'exit') };
}

/**
 * Runs an entry file of dist/. Loading the bundle is nine tenths of a small run, so the runs of a test file share a
 * process. A run gets a new one if it sets `fresh`, has standard input or a start-up variable, or if the tests were
 * started with `FRESH_PROCESSES` set.
 */
export async function runBundle(entry, args, { fresh = process.env.FRESH_PROCESSES, ...options } = {}) {
  const { cwd = process.cwd(), env = {}, input } = options;
  if (fresh || input !== undefined || Object.keys(env).some((name) => START_UP_VARIABLE.test(name))) {
    return runProgram(process.execPath, [entry, ...args], options);
  }
  const warm = idleProcesses.pop() ?? startWarmProcess();
  warm.child.send({ entry, args, cwd, env: cleanEnvironment(env) });
  const [answer] = await Promise.race([once(warm.child, 'message'), warm.ended]);
  const [stdout, stderr] = warm.logs.map((path) => readFileSync(path, 'utf8'));
  if (answer?.status === undefined) throw new Error(`${entry} ended its process in the middle of a run: ${stderr}`);
  for (const path of warm.logs) truncateSync(path);
  idleProcesses.push(warm);
  return { status: answer.status, stdout, stderr };
}

/** Runs the built CLI. */
export const runCli = (args, options) => runBundle(CLI, args, options);

/** The JSON report of `ci-guard scan`, with the exit code as `status`. */
export async function scanReport(cwd, ...args) {
  const { status, stdout, stderr } = await runCli(['scan', '--format', 'json', ...args], { cwd });
  if (status !== 0 && status !== 1) throw new Error(`ci-guard ended with ${status}: ${stderr}`);
  return { status, ...JSON.parse(stdout) };
}

/** Findings as `rule file:line`, which reads well in an assertion. */
export const brief = (findings) => findings.map(({ ruleId, file, line }) => `${ruleId} ${file}:${line}`);
