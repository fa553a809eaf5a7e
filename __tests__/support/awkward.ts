import { describe, expect } from '@jest/globals';
import { execFileSync, spawnSync } from 'node:child_process';
import { chmodSync, cpSync, mkdirSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { CLI, PROJECT, runProgram } from './cli.js';
import { cleanEnvironment, scratchFolder } from './scratch.js';
import { githubToken } from './tokens.js';

/** For tests that need FIFOs, /dev/full, names that are not UTF-8 or `ulimit`. */
export const describeOnLinux = process.platform === 'linux' ? describe : describe.skip;

export const leak = (seed) => `token = "${githubToken(seed)}"\n`;
export const LEAK = leak(0);

export const reasons = ({ notScanned }) => Object.fromEntries(notScanned.map(({ reason, files }) => [reason, files]));

/** Exit 2, and one line that names the cause. */
export function expectRefusal({ status, stderr }, cause) {
  expect({ status, stderr }).toEqual({ status: 2, stderr: expect.stringMatching(/^ci-guard: (?!Unexpected).+\n$/) });
  expect(stderr).toMatch(cause);
}

export function makeFifo(root, path) {
  mkdirSync(dirname(join(root, path)), { recursive: true });
  rmSync(join(root, path), { force: true });
  execFileSync('mkfifo', [join(root, path)]);
}

/** Runs the built CLI with the heap of a small runner. */
export const runCapped = (cwd, ...args) =>
  runProgram(process.execPath, ['--max-old-space-size=512', CLI, ...args], { cwd });

/** Runs a bash script in which `cli` and `action` are the built programs. */
export function runScript(cwd, script, { env = {}, input } = {}) {
  const programs = 'cli() { "$NODE" "$DIST/cli.js" "$@"; }; action() { "$NODE" "$DIST/action.js"; }';
  return runProgram('bash', ['-c', `set -o pipefail; ${programs}; ${script}`], {
    cwd,
    input,
    env: { NODE: process.execPath, DIST: dirname(CLI), GITHUB_WORKSPACE: cwd, ...env },
  });
}

let readableCopy;

/** Runs the built CLI while `locked` paths of `root` allow nothing. Root may read anything, so it runs as nobody. */
export function runLockedOut(root, locked, ...args) {
  if (!readableCopy) {
    readableCopy = scratchFolder();
    cpSync(join(PROJECT, 'dist'), readableCopy, { recursive: true });
    // Node itself may lie in root's home.
    cpSync(process.execPath, join(readableCopy, 'node'), { dereference: true });
  }
  execFileSync('chmod', ['-R', 'a+rX', readableCopy, root]);
  for (const path of locked) chmodSync(join(root, path), 0);
  try {
    return spawnSync(join(readableCopy, 'node'), [join(readableCopy, 'cli.js'), ...args], {
      cwd: root,
      encoding: 'utf8',
      env: cleanEnvironment({ HOME: readableCopy }),
      ...(process.getuid() === 0 && { uid: 65534, gid: 65534 }),
    });
  } finally {
    for (const path of locked) chmodSync(join(root, path), 0o755);
  }
}
