import { spawn } from 'node:child_process';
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

/** Runs the built CLI. */
export const runCli = (args, options) => runProgram(process.execPath, [CLI, ...args], options);

/** The JSON report of `ci-guard scan`, with the exit code as `status`. */
export async function scanReport(cwd, ...args) {
  const { status, stdout, stderr } = await runCli(['scan', '--format', 'json', ...args], { cwd });
  if (status !== 0 && status !== 1) throw new Error(`ci-guard ended with ${status}: ${stderr}`);
  return { status, ...JSON.parse(stdout) };
}

/** Findings as `rule file:line`, which reads well in an assertion. */
export const brief = (findings) => findings.map(({ ruleId, file, line }) => `${ruleId} ${file}:${line}`);
