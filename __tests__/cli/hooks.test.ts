import { describe, expect, test } from '@jest/globals';
import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { runCli, runProgram } from '../support/cli.js';
import { openRepository, scratchFolder, scratchRepository } from '../support/scratch.js';
import { githubToken } from '../support/tokens.js';

const leak = (seed) => `token = "${githubToken(seed)}"\n`;

/** A clone with the hooks installed. Its own `commit` skips them; `attempt` does not. */
async function guardedClone(files = { 'a.txt': 'a\n' }, ...flags) {
  const local = scratchRepository(files);
  const remote = openRepository(scratchFolder());
  remote.git('init', '--quiet', '--bare');
  local.git('remote', 'add', 'origin', remote.root);
  local.git('push', '--quiet', 'origin', 'main');
  expect(await runCli(['hook', 'install', ...flags], { cwd: local.root })).toMatchObject({ status: 0 });
  const attempt = async (...args) => {
    const { status, stdout, stderr } = await runProgram('git', args, { cwd: local.root });
    return status === 0 ? 'done' : /error\[(?:secret|privacy)\//.test(stdout + stderr) ? 'blocked' : stderr;
  };
  return { ...local, remote, attempt };
}

describe('the pre-commit hook', () => {
  test('stops a staged secret and lets a clean commit through', async () => {
    const { write, git, attempt } = await guardedClone();
    write({ 'b.py': leak(1) });
    git('add', '--all');
    expect(await attempt('commit', '-m', 'Add')).toBe('blocked');
    write({ 'b.py': 'pass\n' });
    git('add', '--all');
    expect(await attempt('commit', '-m', 'Add')).toBe('done');
  });

  test.each([[['-a']], [['a.txt']]])('sees the temporary index of commit %j', async (args) => {
    const { write, attempt } = await guardedClone();
    write({ 'a.txt': leak(1) });
    expect(await attempt('commit', '-m', 'Edit', ...args)).toBe('blocked');
  });

  test('runs in a linked worktree', async () => {
    const { git, attempt } = await guardedClone();
    const linked = openRepository(join(scratchFolder(), 'linked'));
    git('worktree', 'add', '--quiet', linked.root);
    linked.write({ 'a.txt': leak(1) });
    expect(await attempt('-C', linked.root, 'commit', '-am', 'Edit')).toBe('blocked');
  });

  test.each([
    [[], 'done'],
    [['--privacy'], 'blocked'],
  ])('installed with %j, a private address is %s', async (flags, outcome) => {
    const { write, attempt } = await guardedClone(undefined, ...flags);
    write({ 'a.txt': `${[192, 168, 14, 27].join('.')}\n` });
    expect(await attempt('commit', '-am', 'Edit')).toBe(outcome);
  });
});

describe('the pre-push hook', () => {
  test('stops a secret that a later commit removed', async () => {
    const { commit, attempt, remote } = await guardedClone();
    const published = remote.git('rev-parse', 'main');
    commit({ 'b.py': leak(1) });
    commit({ 'b.py': null });
    expect(await attempt('push', 'origin', 'main')).toBe('blocked');
    expect(remote.git('rev-parse', 'main')).toBe(published);
  });

  test("stops a secret in the message of a published commit's tag, and lets other tags through", async () => {
    const { git, attempt } = await guardedClone();
    git('tag', 'v1', '--message', leak(1));
    git('tag', 'v2', '--message', 'Release');
    expect(await attempt('push', 'origin', 'v1')).toBe('blocked');
    expect(await attempt('push', 'origin', 'v2')).toBe('done');
  });

  test('on a new branch searches only what the remote lacks, and lets a deletion through', async () => {
    const { commit, attempt } = await guardedClone({ 'published.py': leak(1) });
    commit({ 'b.txt': 'b' });
    expect(await attempt('push', 'origin', 'HEAD:refs/heads/clean')).toBe('done');
    commit({ 'c.py': leak(2) });
    expect(await attempt('push', 'origin', 'HEAD:refs/heads/leaky')).toBe('blocked');
    expect(await attempt('push', 'origin', '--delete', 'clean')).toBe('done');
  });

  test("handles a force push, also over someone else's commit that is unknown here", async () => {
    const { git, commit, attempt, remote } = await guardedClone();
    remote.git('update-ref', 'refs/heads/main', remote.git('commit-tree', '-p', 'main', '-m', 'Theirs', 'main^{tree}'));
    commit({ 'b.py': leak(1) });
    expect(await attempt('push', '--force', 'origin', 'main')).toBe('blocked');
    git('reset', '--quiet', '--hard', 'HEAD~1');
    commit({ 'b.py': 'pass\n' });
    expect(await attempt('push', '--force', 'origin', 'main')).toBe('done');
  });
});

describe('hook install', () => {
  const install = (cwd, ...flags) => runCli(['hook', 'install', ...flags], { cwd });

  test('respects core.hooksPath, also from a subfolder', async () => {
    const { root, git } = scratchRepository({ 'src/a.txt': 'a' });
    git('config', 'core.hooksPath', '.githooks');
    await install(join(root, 'src'));
    expect(['.githooks', '.git/hooks'].map((folder) => existsSync(join(root, folder, 'pre-push')))).toEqual([
      true,
      false,
    ]);
  });

  test("leaves someone's hook alone, and says what to add to it", async () => {
    const { root, write } = scratchRepository();
    write({ '.git/hooks/pre-commit': '#!/bin/sh\nmake lint\n' });
    expect(await install(root)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('ci-guard scan --staged || exit 1'),
    });
    expect(readFileSync(join(root, '.git/hooks/pre-commit'), 'utf8')).toBe('#!/bin/sh\nmake lint\n');
  });

  test('replaces its own hook, but not once it is edited', async () => {
    const { root } = scratchRepository();
    const hook = join(root, '.git/hooks/pre-commit');
    await install(root);
    expect(await install(root, '--privacy')).toMatchObject({ status: 0 });
    appendFileSync(hook, 'make lint\n');
    expect(await install(root)).toMatchObject({ status: 2 });
    expect(readFileSync(hook, 'utf8')).toMatch(/--privacy\nmake lint\n$/);
  });
});
