import { describe, expect, test } from '@jest/globals';
import { existsSync, mkdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { LEAK, leak, makeFifo, reasons, runLockedOut } from '../support/awkward.js';
import { brief, runCli, scanReport } from '../support/cli.js';
import { CI, INJECTION, workflow } from '../support/samples.js';
import { scratchFolder, scratchRepository } from '../support/scratch.js';

const onPosix = process.platform === 'win32' ? test.skip : test;
const onLinux = process.platform === 'linux' ? test : test.skip;
const filesIn = async (root, ...flags) => (await scanReport(root, ...flags)).findings.map(({ file }) => file);

describe('which files are read', () => {
  function mixed() {
    const repository = scratchRepository({
      '.gitignore': '*.log\nlocal/\n',
      'tracked.log': leak(1),
      'dist/a.js': leak(2),
      'vendor/package.json': '[',
    });
    repository.write({ 'new.py': leak(3), 'new/package.json': '[', 'debug.log': leak(4), 'local/package.json': '[' });
    return repository.root;
  }

  test('every tracked file, and the untracked ones that .gitignore leaves', async () => {
    expect(await filesIn(mixed())).toEqual(['dist/a.js', 'new.py', 'new/package.json', 'tracked.log']);
  });

  test('with --no-git, whatever .gitignore leaves', async () => {
    expect(await filesIn(mixed(), '--no-git')).toEqual(['dist/a.js', 'new.py', 'new/package.json']);
  });

  test('with --include-ignored, everything', async () => {
    expect(await filesIn(mixed(), '--include-ignored')).toHaveLength(6);
  });

  test('without git on PATH, as with --no-git, and the report says so', async () => {
    const { stdout } = await runCli(['scan', mixed()], { env: { PATH: scratchFolder(), Path: undefined } });
    expect(stdout).toMatch(/new\.py.*git is not on PATH/s);
  });

  test('a nested .gitignore overrides the one above it', async () => {
    const files = {
      '.gitignore': '*.py\r\n',
      'a.py': LEAK,
      'src/.gitignore': '!b.py\n',
      'src/a.py': LEAK,
      'src/b.py': LEAK,
    };
    expect(await filesIn(scratchFolder(files))).toEqual(['src/b.py']);
  });

  test('a workspace member under vendor, but not its own dependencies', async () => {
    const manifest = '{ "dependencies": { "ms": "*" } }';
    const files = { 'package.json': '{ "workspaces": ["vendor/*"] }', 'vendor/ui/package.json': manifest };
    expect(await filesIn(scratchFolder({ ...files, 'vendor/ui/vendor/ms/package.json': manifest }))).toEqual([
      'vendor/ui/package.json',
    ]);
  });

  test('not a tracked file that has been deleted', async () => {
    const { root, write } = scratchRepository({
      'yarn.lock': '',
      'package-lock.json': '{ "lockfileVersion": 3, "packages": {} }',
    });
    write({ 'yarn.lock': null });
    expect(await scanReport(root)).toMatchObject({ findings: [], notScanned: [] });
  });

  test('a folder that its enclosing repository ignores, as a folder of its own', async () => {
    const { root, write } = scratchRepository({ '.gitignore': 'downloads/\n' });
    write({ 'downloads/a.py': LEAK });
    expect(await filesIn(root, 'downloads')).toEqual(['a.py']);
  });

  test('what a sparse checkout leaves out, from git', async () => {
    const { root, git } = scratchRepository({ 'here/a.txt': 'a', 'away/a.py': LEAK });
    git('sparse-checkout', 'set', 'here');
    expect([existsSync(join(root, 'away')), await filesIn(root)]).toEqual([false, ['away/a.py']]);
  });

  test('not a submodule or a binary, which are listed; but a source file with a NUL', async () => {
    const { root, git } = scratchRepository({ 'a.png': `\x89PNG\r\n\x1a\n\0${LEAK}`, 'a.py': `# \0\n${LEAK}` });
    git('update-index', '--add', '--cacheinfo', `160000,${'1'.repeat(40)},module`);
    mkdirSync(join(root, 'module'));
    const report = await scanReport(root);
    expect(brief(report.findings)).toEqual(['secret/github a.py:2']);
    expect(reasons(report)).toEqual({ binary: ['a.png'], submodule: ['module'] });
  });
});

test.each([
  ['a BOM and CRLF', (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`],
  ['CR alone', (text) => text.replaceAll('\n', '\r')],
  ['UTF-16LE', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
  ['UTF-16BE', (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
  ['UTF-16 with no mark', (text) => Buffer.from(text, 'utf16le')],
])('files saved with %s give the same report', async (_form, save) => {
  const files = {
    [CI]: workflow([`${INJECTION} # é`]),
    'notes.txt': `# A heading of some length, é\né ${LEAK}`,
    '.ciguardrc.json': '{ "rules": { "secret/*": "warn" } }\n',
  };
  const saved = Object.fromEntries(Object.entries(files).map(([path, text]) => [path, save(text)]));
  const clean = await scanReport(scratchFolder(files));
  expect(clean.summary).toMatchObject({ error: 1, warn: 1 });
  expect(await scanReport(scratchFolder(saved))).toEqual(clean);
});

describe('a hostile folder', () => {
  onPosix.each([[[]], [['--no-git']], [['--history']]])('has no link followed out of it, with %j', async (flags) => {
    const outside = scratchFolder({ 'a.py': LEAK, 'ci.yml': workflow([INJECTION]) });
    const { root, commit } = scratchRepository({ 'swapped/a.py': 'pass\n', '.github/workflows/.keep': '' });
    const links = {
      'a.py': join(outside, 'a.py'),
      folder: outside,
      loop: 'loop',
      [CI]: join(outside, 'ci.yml'),
    };
    for (const [path, target] of Object.entries(links)) symlinkSync(target, join(root, path));
    commit();
    rmSync(join(root, 'swapped'), { recursive: true });
    symlinkSync(outside, join(root, 'swapped'));
    const { status, findings } = await scanReport(root, ...flags);
    expect([status, findings.filter(({ ruleId }) => ruleId !== 'scan/skipped-file')]).toEqual([0, []]);
  });

  onPosix('has a linked workflow read when its target is inside, and reported there', async () => {
    const { root, commit } = scratchRepository({
      'shared/build.yml': workflow([INJECTION]),
      '.github/workflows/.keep': '',
    });
    symlinkSync('../../shared/build.yml', join(root, CI));
    const base = commit();
    expect(brief((await scanReport(root)).findings)).toEqual(['workflow/script-injection shared/build.yml:8']);
    expect(await scanReport(root, '--base', base)).toMatchObject({ findings: [], existing: [{}] });
  });

  onPosix('does not hang on a FIFO', async () => {
    const root = scratchFolder({ 'a.py': LEAK });
    makeFifo(root, 'pipe.py');
    expect(reasons(await scanReport(root))).toEqual({ special: ['pipe.py'] });
  });

  onLinux('has a file read whose name is not UTF-8', async () => {
    const { root, commit } = scratchRepository();
    writeFileSync(Buffer.concat([Buffer.from(`${root}/caf`), Buffer.of(0xe9), Buffer.from('.py')]), LEAK);
    commit();
    for (const flags of [[], ['--no-git'], ['--history'], ['--format', 'sarif']]) {
      expect(await runCli(['scan', root, ...flags])).toMatchObject({
        status: 1,
        stdout: expect.stringContaining('secret/github'),
      });
    }
  });

  onLinux('has an unreadable file and folder reported, and the rest audited', () => {
    const root = scratchFolder({ 'a.py': LEAK, 'locked.py': 'x', 'shut/b.py': 'x' });
    const { stdout } = runLockedOut(root, ['locked.py', 'shut'], 'scan', '-f', 'json');
    expect(brief(JSON.parse(stdout).findings)).toEqual([
      'secret/github a.py:1',
      'scan/incomplete locked.py:1',
      'scan/incomplete shut:1',
    ]);
  });

  onPosix('has none of the programs run that its git config names', async () => {
    const { root, git, commit, write } = scratchRepository({
      '.gitattributes': '* filter=x diff=x\n',
      'a.py': 'pass\n',
    });
    commit({ 'a.py': LEAK });
    write({ 'b.py': LEAK });
    git('add', 'b.py');
    write({ 'a.py': `${LEAK}pass\n` });
    const tools = scratchFolder();
    const [trap, sprung] = [join(tools, 'trap'), join(tools, 'sprung')];
    for (const name of ['trap', 'reference-transaction', 'post-index-change']) {
      writeFileSync(join(tools, name), `#!/bin/sh\necho "$0 $*" >>${sprung}\n`, { mode: 0o755 });
    }
    const programs =
      'core.fsmonitor core.pager core.sshCommand core.alternateRefsCommand diff.external diff.x.textconv filter.x.clean filter.x.smudge credential.helper remote.origin.uploadpack';
    git('config', 'remote.origin.url', scratchRepository({ 'a.txt': 'a' }).root);
    git('config', 'core.hooksPath', tools);
    for (const key of programs.split(' ')) git('config', key, trap);
    git('config', 'core.worktree', tools);
    for (const flags of [[], ['--staged'], ['--history'], ['--base', 'HEAD~1'], ['--base', 'origin/main']]) {
      expect(await scanReport(root, ...flags)).toMatchObject({ status: 1 });
    }
    expect(existsSync(sprung)).toBe(false);
  });

  test('with a broken .git is exit 2, and points to --no-git', async () => {
    const root = scratchFolder({ '.git/HEAD': 'rubbish', 'a.txt': 'a' });
    expect(await runCli(['scan', root])).toMatchObject({ status: 2, stderr: expect.stringContaining('--no-git') });
  });
});
