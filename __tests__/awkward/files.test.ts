import { expect, test } from '@jest/globals';
import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { runAction } from '../support/action.js';
import {
  describeOnLinux,
  expectRefusal,
  LEAK,
  leak,
  makeFifo,
  reasons,
  runLockedOut,
  runScript,
} from '../support/awkward.js';
import { brief, runCli, scanReport } from '../support/cli.js';
import { CI, INJECTION, workflow } from '../support/samples.js';
import { scratchFolder, scratchRepository } from '../support/scratch.js';
import { githubToken } from '../support/tokens.js';

describeOnLinux('a link', () => {
  test('in a loop is reported as a workflow, and does no harm as a folder', async () => {
    const { root, commit } = scratchRepository({ 'a.py': LEAK, '.github/workflows/.keep': '' });
    const links = { [CI]: 'other.yml', '.github/workflows/other.yml': 'ci.yml', self: '.' };
    for (const [path, target] of Object.entries(links)) symlinkSync(target, join(root, path));
    const base = commit();
    for (const flags of [[], ['--no-git'], ['--base', base]]) {
      const report = await scanReport(root, ...flags);
      expect(brief([...report.findings, ...report.existing])).toEqual([
        `scan/skipped-file ${CI}:1`,
        'scan/skipped-file .github/workflows/other.yml:1',
        'secret/github a.py:1',
      ]);
    }
  });

  test('out of the repository is not read as the config or policy that the user named', async () => {
    const { root } = scratchRepository({ 'a.txt': 'a' });
    symlinkSync(join(scratchFolder({ 'a.json': '{ "kept-outside": 1 }' }), 'a.json'), join(root, 'rules.json'));
    for (const flag of ['--config', '--policy']) {
      expectRefusal(await runCli(['scan', flag, 'rules.json'], { cwd: root }), /a link leads it outside/);
    }
    const { status, log } = await runAction(root, { inputs: { policy: 'rules.json' } });
    expect(status).toBe(2);
    expect(log).not.toContain('kept-outside');
  });

  test('out of the repository takes neither the workflow of init nor a report there', async () => {
    const [{ root }, outside] = [scratchRepository({ 'a.txt': 'a' }), scratchFolder()];
    symlinkSync(outside, join(root, '.github'));
    expectRefusal(await runCli(['init'], { cwd: root }), /a link leads it outside/);
    expect(await runAction(root, { inputs: { 'report-file': '.github/out/a.json' } })).toMatchObject({ status: 2 });
    expect(readdirSync(outside)).toEqual([]);
  });
});

describeOnLinux('a FIFO', () => {
  function withFifoAt(path) {
    const { root, write } = scratchRepository({ 'a.py': LEAK, [path]: '{}' });
    // Git reads .gitignore only when it has an untracked file to match against it.
    write({ 'new.txt': 'a' });
    makeFifo(root, path);
    return root;
  }

  test.each([CI, 'package-lock.json', 'src/b.py'])('as %s is reported, and the rest is audited', async (path) => {
    const report = await scanReport(withFifoAt(path));
    expect(reasons(report).special).toEqual([path]);
    expect(brief(report.findings).sort()).toEqual([`scan/skipped-file ${path}:1`, 'secret/github a.py:1']);
  });

  test.each(['.ciguardrc.json', '.ciguard-baseline.json', '.gitignore'])('as %s is exit 2', async (path) => {
    const cwd = withFifoAt(path);
    for (const flags of [[], ['--no-git']]) {
      expectRefusal(
        await runCli(['scan', ...flags], { cwd }),
        new RegExp(`${path}(?:: it is not a regular| is a FIFO)`),
      );
    }
  });

  test('is refused as a named config in the repository, and read when the shell made it', async () => {
    const cwd = withFifoAt('rules.json');
    expectRefusal(await runCli(['scan', '--config', 'rules.json'], { cwd }), /it is not a regular file/);
    expect(await runScript(cwd, `cli scan --config <(echo '{ "ignore": ["a.py"] }')`)).toMatchObject({ status: 0 });
  });
});

describeOnLinux('what may not be read', () => {
  const findingsIn = ({ stdout }) => brief(JSON.parse(stdout).findings);

  test('is reported in a repository too, where git calls the files of a closed folder deleted', () => {
    const { root } = scratchRepository({ 'a.py': LEAK, 'locked.py': 'x', 'shut/b.py': 'x' });
    expect(findingsIn(runLockedOut(root, ['locked.py', 'shut'], 'scan', '-f', 'json'))).toEqual([
      'secret/github a.py:1',
      'scan/incomplete locked.py:1',
      'scan/incomplete shut:1',
      'scan/incomplete shut/b.py:1',
    ]);
  });

  test('is reported when it is an untracked folder', () => {
    const { root, write } = scratchRepository({ 'api/a.txt': 'a' });
    write({ 'api/data/b.py': LEAK });
    expect(findingsIn(runLockedOut(root, ['api/data'], 'scan', 'api', '-f', 'json'))).toEqual([
      'scan/incomplete data:1',
    ]);
  });

  test.each([
    ['api', /Cannot audit "api": permission denied/],
    ['.ciguardrc.json', /Cannot read .ciguardrc.json: permission denied/],
    ['.git/index', /Permission denied/],
  ])('is exit 2 when it is %s', (path, cause) => {
    const { root } = scratchRepository({ 'api/a.txt': 'a', '.ciguardrc.json': '{}' });
    expectRefusal(runLockedOut(root, [path], 'scan', 'api'), cause);
  });
});

describeOnLinux('a file', () => {
  test('that vanishes after it is listed is reported as not on disk', async () => {
    const { root } = scratchRepository({ 'a.py': LEAK, 'gone.py': LEAK, 'lost/b.py': LEAK });
    const realGit = execFileSync('sh', ['-c', 'command -v git'], { encoding: 'utf8' }).trim();
    const tools = scratchFolder();
    const script = `#!/bin/sh\n'${realGit}' "$@" || exit\ncase "$*" in *ls-files*) rm -rf gone.py lost;; esac\n`;
    writeFileSync(join(tools, 'git'), script, { mode: 0o755 });
    const env = { PATH: tools + delimiter + process.env.PATH };
    const report = JSON.parse((await runCli(['scan', '-f', 'json'], { cwd: root, env })).stdout);
    expect(brief(report.findings)).toEqual([
      'secret/github a.py:1',
      'scan/skipped-file gone.py:1',
      'scan/skipped-file lost/b.py:1',
    ]);
    expect(reasons(report)).toEqual({ missing: ['gone.py', 'lost/b.py'] });
  });

  test('whose content is not UTF-8 is searched, and no format shows its secret', async () => {
    const bad = Buffer.of(0xc3, 0x28, 0xff, 0xf0, 0x9f);
    const step = Buffer.from(workflow([`${INJECTION} # ${githubToken()} `]).slice(0, -1));
    const cwd = scratchFolder({
      [CI]: Buffer.concat([step, bad]),
      'a.py': Buffer.concat([bad, Buffer.from(` ${leak(1)}`)]),
    });
    expect(brief((await scanReport(cwd)).findings)).toEqual([
      `secret/github ${CI}:8`,
      `workflow/script-injection ${CI}:8`,
      'secret/github a.py:1',
    ]);
    for (const format of ['text', 'sarif', 'markdown', 'html', 'github']) {
      const { status, stdout } = await runCli(['scan', '-f', format], { cwd });
      expect([status, stdout.includes(githubToken())]).toEqual([1, false]);
    }
  });

  test.each([
    ['is not UTF-8', Buffer.of(0x63, 0xe9)],
    ['is as long as can be', Buffer.alloc(251, 'c')],
  ])('whose name %s is fixed under that name', async (_how, name) => {
    const cwd = scratchFolder();
    const folder = join(cwd, '.github/workflows/');
    const path = Buffer.concat([Buffer.from(folder), name, Buffer.from('.yml')]);
    mkdirSync(folder, { recursive: true });
    writeFileSync(path, workflow([INJECTION]));
    expect(await runCli(['fix'], { cwd })).toMatchObject({ status: 0, stderr: '' });
    expect(readFileSync(path, 'utf8')).toContain('ISSUE_TITLE');
    expect(readdirSync(folder)).toHaveLength(1);
  });
});

describeOnLinux('very deep folders', () => {
  test('are audited as far as a path can reach', async () => {
    const path = `${'d/'.repeat(500)}a.py`;
    const { root } = scratchRepository({ [path]: LEAK });
    for (const flags of [[], ['--no-git'], ['--history']]) {
      expect(brief((await scanReport(root, ...flags)).findings)).toEqual([`secret/github ${path}:1`]);
    }
  });

  test.each(['--no-git', '--include-ignored'])('are reported past that, with %s', async (flag) => {
    const { root } = scratchRepository({ 'a.txt': 'a' });
    const name = 'd'.repeat(200);
    const make = `(for _ in {1..25}; do mkdir ${name} && cd ${name}; done; echo a >a.py)`;
    // Node cannot delete what it cannot name.
    const { stdout } = await runScript(root, `${make}; cli scan -f json ${flag}; rm -rf ${name}`);
    expect(JSON.parse(stdout).findings).toMatchObject([
      { ruleId: 'scan/incomplete', message: expect.stringContaining('the name is too long') },
    ]);
  });
});
