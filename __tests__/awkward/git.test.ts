import { expect, test } from '@jest/globals';
import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { runAction } from '../support/action.js';
import { describeOnLinux, expectRefusal, LEAK, leak, makeFifo, reasons } from '../support/awkward.js';
import { brief, runCli, scanReport } from '../support/cli.js';
import { CI, INJECTION, workflow } from '../support/samples.js';
import { openRepository, scratchFolder, scratchRepository } from '../support/scratch.js';

const found = async (root, ...flags) => brief((await scanReport(root, ...flags)).findings);
const objectPath = (id) => `.git/objects/${id.slice(0, 2)}/${id.slice(2)}`;

test('a repository with no commits is audited, and has no base', async () => {
  const { root, write } = scratchRepository();
  write({ [CI]: workflow([INJECTION]) });
  expect(await found(root)).toEqual([`workflow/script-injection ${CI}:8`]);
  expectRefusal(await runCli(['scan', root, '--base', 'HEAD']), /this repository has none/);
  expect(await runAction(root, { inputs: { scope: 'new' } })).toMatchObject({
    status: 1,
    summary: expect.stringContaining('no base to compare with'),
  });
});

test('a linked worktree is audited with its own files, index and HEAD', async () => {
  const { git } = scratchRepository({ 'old.py': LEAK });
  const linked = openRepository(join(scratchFolder(), 'linked'));
  git('worktree', 'add', linked.root);
  linked.write({ 'new.py': leak(1) });
  linked.git('add', '--all');
  expect(await found(linked.root)).toEqual(['secret/github new.py:1', 'secret/github old.py:1']);
  expect(await found(linked.root, '--staged')).toEqual(['secret/github new.py:1']);
  expect(await found(linked.root, '--base', 'main')).toEqual(['secret/github new.py:1']);
});

test('a submodule is listed from above, and audited from within', async () => {
  const { root, git, commit } = scratchRepository({ 'a.txt': 'a' });
  git('-c', 'protocol.file.allow=always', 'submodule', 'add', scratchRepository({ 'a.py': LEAK }).root, 'module');
  commit();
  expect(reasons(await scanReport(root))).toEqual({ submodule: ['module'] });
  expect(await found(root, '--history')).toEqual([]);
  expect(await found(root, 'module', '--history')).toEqual(['secret/github a.py:1']);
});

test('a sparse checkout uses the config that it leaves out, and its absent files are not fixed', async () => {
  const { root, git } = scratchRepository({
    'here/a.txt': 'a',
    'away/a.py': LEAK,
    [CI]: workflow([INJECTION]),
    '.ciguardrc.json': '{ "ignore": ["away"] }',
  });
  git('sparse-checkout', 'set', '--no-cone', '/here');
  expect(await found(root)).toEqual([`workflow/script-injection ${CI}:8`]);
  expectRefusal(await runCli(['fix', root]), /ci\.yml is not on disk/);
});

test('a partial clone has what it lacks reported and not fetched, and the rest searched', async () => {
  const remote = scratchRepository({ 'away/a.py': 'pass\n', 'away/c.py': 'c\n', 'b.py': LEAK });
  remote.git('config', 'uploadpack.allowFilter', 'true');
  const { root, git } = openRepository(scratchFolder());
  git('clone', '--filter=blob:none', '--sparse', pathToFileURL(remote.root).href, '.');
  const objects = git('count-objects', '-v');
  expect(await found(root)).toEqual(['scan/incomplete away/a.py:1', 'secret/github b.py:1']);
  expect(await found(root, '--history')).toEqual([
    'scan/incomplete away/a.py:1',
    'scan/incomplete away/c.py:1',
    'secret/github b.py:1',
  ]);
  expect(git('count-objects', '-v')).toBe(objects);
});

test('a lost object is an error, not an empty file', async () => {
  const { root, git } = scratchRepository({ 'a.py': LEAK });
  rmSync(join(root, objectPath(git('rev-parse', 'HEAD:a.py'))));
  expect(await found(root, '--history')).toEqual(['scan/incomplete a.py:1']);
});

describeOnLinux('a hostile .git', () => {
  test('has nothing run that an included config names, by any command', async () => {
    const { root, git, commit, write } = scratchRepository({ '.gitattributes': '* filter=x diff=x\n' });
    commit({ 'a.py': LEAK, [CI]: workflow([INJECTION]) });
    write({ 'a.py': `${LEAK}pass\n` });
    const tools = scratchFolder();
    const [trap, marker, included] = ['trap', 'marker', 'included'].map((name) => join(tools, name));
    writeFileSync(trap, `#!/bin/sh\necho "$*" >>${marker}\n`, { mode: 0o755 });
    const keys = 'core.fsmonitor core.askPass core.editor pager.ls-files filter.x.process diff.x.command gpg.program';
    for (const key of keys.split(' ')) git('config', '--file', included, key, trap);
    git('config', '--file', included, 'protocol.ext.allow', 'always');
    git('config', '--file', included, 'remote.origin.url', `ext::${trap}`);
    git('config', 'include.path', included);

    for (const command of ['scan -f markdown', 'scan --history', 'scan --base HEAD~1', 'leaks', 'fix --dry-run']) {
      expect(await runCli(command.split(' '), { cwd: root })).toMatchObject({ status: 1 });
    }
    expectRefusal(await runCli(['scan', root, '--base', 'origin/main']), /origin did not supply it/);
    expect(await runAction(root, { inputs: { scope: 'new' }, payload: { before: 'b'.repeat(40) } })).toMatchObject({
      status: 1,
    });
    expect(existsSync(marker)).toBe(false);
  });

  test.each(['.git/config', '.git/index'])('with a FIFO as %s is exit 2', async (path) => {
    const { root } = scratchRepository({ 'a.txt': 'a' });
    makeFifo(root, path);
    expectRefusal(await runCli(['scan', root, '--staged']), `${path} is a FIFO`);
  });

  test('that makes git wait anywhere else is given up on', async () => {
    const { root, git } = scratchRepository({ 'a.txt': 'a' });
    makeFifo(root, '.git/pipe');
    git('config', 'include.path', 'pipe');
    const env = { CI_GUARD_GIT_SECONDS: '1' };
    expectRefusal(await runCli(['scan', root, '--base', 'HEAD'], { env }), /git gave no answer for 1 second/);
  });

  test('with a FIFO as an object has that file reported, and the next one searched', async () => {
    const { root, git } = scratchRepository({ 'a.txt': 'a', 'b.py': LEAK });
    makeFifo(root, objectPath(git('rev-parse', 'HEAD:a.txt')));
    const { stdout } = await runCli(['scan', root, '--history', '-f', 'json'], { env: { CI_GUARD_GIT_SECONDS: '3' } });
    expect(brief(JSON.parse(stdout).findings)).toEqual(['scan/incomplete a.txt:1', 'secret/github b.py:1']);
  });

  test('whose index holds a path too deep for any disk has it listed', async () => {
    const { root, git } = scratchRepository({ 'a.txt': 'a' });
    const entry = `100644,${git('rev-parse', 'HEAD:a.txt')},${'d/'.repeat(20_000)}a.py`;
    git('update-index', '--add', '--cacheinfo', entry);
    expect(reasons(await scanReport(root))).toEqual({ missing: [expect.stringMatching(/d\/a\.py$/)] });
  });
});

test('with no git on PATH, what needs it is exit 2, and the Action counts every finding', async () => {
  const { root } = scratchRepository({ [CI]: workflow([INJECTION]) });
  const env = { PATH: scratchFolder(), Path: undefined };
  for (const flag of ['--staged', '--history', '--base=HEAD']) {
    expectRefusal(await runCli(['scan', root, flag], { env }), /git is not on PATH/);
  }
  expect(await runAction(root, { inputs: { scope: 'new' }, env })).toMatchObject({
    status: 1,
    summary: expect.stringContaining('git is not on PATH'),
  });
});
