import { spawnSync } from 'node:child_process';
import { chmodSync, chownSync, cpSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { CLI, runProgram } from '../../support/cli.js';
import { CI, INJECTION, workflow } from '../../support/samples.js';
import { cleanEnvironment, scratchFolder } from '../../support/scratch.js';

const [OWNER, COLLEAGUE, TEAM] = [4001, 4002, 4000];
const asRoot = process.getuid?.() === 0 ? test : test.skip;

function folderWith(mode) {
  const cwd = scratchFolder({ [CI]: workflow([INJECTION]) });
  chmodSync(join(cwd, CI), mode);
  return { cwd, file: join(cwd, CI) };
}

function stateOf(file) {
  const { mode, uid, gid } = statSync(file);
  const isFixed = readFileSync(file, 'utf8').includes('${ISSUE_TITLE}');
  return { mode: mode & 0o7777, uid, gid, isFixed, beside: readdirSync(dirname(file)) };
}

(process.platform === 'win32' ? describe.skip : describe)('a fixed file', () => {
  test('keeps its mode, whatever the umask', async () => {
    const { cwd, file } = folderWith(0o775);
    await runProgram('sh', ['-c', 'umask 077 && exec "$@"', 'sh', process.execPath, CLI, 'fix'], { cwd });
    expect(stateOf(file)).toMatchObject({ mode: 0o775, isFixed: true });
  });

  asRoot.each([
    ['root', 0],
    ['another user of its group', COLLEAGUE],
  ])('keeps its owner when %s fixes it', (_who, uid) => {
    const { cwd, file } = folderWith(0o664);
    chownSync(file, OWNER, TEAM);
    const installed = scratchFolder();
    cpSync(dirname(CLI), installed, { recursive: true });
    for (const folder of [cwd, dirname(file), installed]) chmodSync(folder, 0o777);
    const env = cleanEnvironment({ HOME: cwd });
    spawnSync(process.execPath, [join(installed, 'cli.js'), 'fix'], { cwd, env, uid, gid: TEAM });
    expect(stateOf(file)).toEqual({ mode: 0o664, uid: OWNER, gid: TEAM, isFixed: true, beside: ['ci.yml'] });
  });
});
