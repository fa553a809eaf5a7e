import { describe, expect, test } from '@jest/globals';
import { existsSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { commandsIn } from '../support/action.js';
import { CLI, PROJECT, runCli, runProgram, scanReport } from '../support/cli.js';
import { CI, HARMLESS, INJECTION, UNPINNED, workflow } from '../support/samples.js';
import { scratchFolder, scratchRepository } from '../support/scratch.js';
import { githubToken } from '../support/tokens.js';

const onPosix = process.platform === 'win32' ? test.skip : test;
const repositoryWith = (...steps) => scratchRepository({ [CI]: workflow(steps) }).root;

describe('exit codes', () => {
  test.each([
    [HARMLESS, [], 0],
    [UNPINNED, [], 0],
    [UNPINNED, ['--fail-on', 'warn'], 1],
    [INJECTION, [], 1],
    [INJECTION, ['--fail-on=never'], 0],
    [INJECTION, ['--auditor', 'secrets', '--auditor', 'lockfile'], 0],
  ])('%s with %j exits %d', async (step, flags, status) => {
    expect(await runCli(['scan', repositoryWith(step), ...flags])).toMatchObject({ status, stderr: '' });
  });

  test.each([
    [[], /Name a command/],
    [['scna'], /Unknown command "scna"\. Did you mean "scan"\?/],
    [['scan', '--fromat', 'json'], /Unknown flag --fromat\. Did you mean "--format"\?/],
    [['scan', '--format', 'xml'], /--format must be text, .* not "xml"/],
    [['scan', '--output'], /--output needs a value/],
    [['scan', '--output', '--quiet'], /--output needs a value/],
    [['scan', '--quiet=yes'], /--quiet takes no value/],
    [['scan', '--quiet', '--verbose'], /cannot be used together/],
    [['scan', 'a', 'b'], /Unexpected argument "b"/],
    [['scan', '.', '--root', '.'], /not both/],
    [['scan', 'nowhere'], /Cannot audit "nowhere": no such file or folder/],
    [['scan', '--auditor', 'workflow'], /Did you mean "workflows"\?/],
    [['scan', '--config', 'absent.json'], /Cannot read the config "absent.json"/],
    [['scan', '--staged', '--auditor', 'lockfile'], /--staged searches for secrets only/],
    [['scan', '--staged', '--history'], /--staged and --history cannot be used together/],
    [['scan', '--staged', '--no-git'], /cannot be used with --no-git/],
    [['scan', '--base', 'nothing'], /The base "nothing" is not a commit/],
    [['scan', '--range=--output=x..HEAD'], /is not a commit/],
    [['explain'], /Name a rule to explain/],
    [['merge'], /Name the reports to join/],
    [['org'], /Name an organisation/],
    [['org', 'acme'], /Set GITHUB_TOKEN/],
    [['explain', 'script-injection'], /Did you mean "workflow\/script-injection"\?/],
  ])('%j exits 2 with one line that names the cause', async (args, cause) => {
    const { status, stdout, stderr } = await runCli(args, { cwd: repositoryWith(INJECTION) });
    expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
    expect(stderr).toMatch(/^ci-guard: .+\n$/);
    expect(stderr).toMatch(cause);
  });

  test('a secret in a bad argument is not printed back', async () => {
    expect((await runCli(['scan', '--format', githubToken()])).stderr).not.toContain(githubToken());
  });
});

describe('output', () => {
  test('text shows the line, marks the place, and ends with the totals', async () => {
    const { stdout } = await runCli(['scan', '--fail-on', 'warn'], { cwd: repositoryWith(UNPINNED) });
    expect(stdout).toMatch(/^1 warning to fix \(fail-on: warn\)\n\n {2}warning\[workflow\/unpinned-action\] /);
    expect(stdout).toContain('    8 | - uses: acme/lint@v1\n      |         ^^^^^^^^^^^^\n');
    expect(stdout).toMatch(/\nFailed: 0 errors, 1 warning, 0 notes in 1 file\n$/);
  });

  test('colour follows FORCE_COLOR, NO_COLOR and --no-color', async () => {
    const cwd = repositoryWith(UNPINNED);
    const isColoured = async (env, ...flags) =>
      (await runCli(['scan', ...flags], { cwd, env })).stdout.includes('\x1b[');
    expect(await isColoured({})).toBe(false);
    expect(await isColoured({ FORCE_COLOR: '1' })).toBe(true);
    expect(await isColoured({ FORCE_COLOR: '1' }, '--no-color')).toBe(false);
    expect(await isColoured({ FORCE_COLOR: '1', NO_COLOR: '1' })).toBe(false);
  });

  test('advice is folded unless --verbose, and --quiet gives the totals alone', async () => {
    const cwd = scratchRepository({ 'a.js': 'process.env.SHOP_URL;\n' }).root;
    const shown = async (...flags) => (await runCli(['scan', ...flags], { cwd })).stdout;
    expect(await shown()).toContain('  env/no-template (1)\n');
    expect(await shown('--verbose')).toContain('note[env/no-template]');
    expect(await shown('--quiet')).toBe('0 errors, 0 warnings, 1 note in 1 file\n');
  });

  test('the same tree gives the same bytes, wherever it lies, and no absolute path', async () => {
    const roots = [repositoryWith(UNPINNED, INJECTION), repositoryWith(UNPINNED, INJECTION)];
    for (const format of ['text', 'json', 'sarif', 'github', 'markdown', 'html']) {
      const [first, second] = await Promise.all(roots.map((root) => runCli(['scan', root, '--format', format])));
      expect(first).toEqual(second);
      expect(first.stdout).toContain('workflow/script-injection');
    }
  });

  test('--output writes the report and leaves stdout empty', async () => {
    const cwd = repositoryWith(UNPINNED);
    const { stdout, stderr } = await runCli(['scan', '--format', 'json', '--output', 'out/report.json'], { cwd });
    expect({ stdout, stderr }).toEqual({ stdout: '', stderr: '0 errors, 1 warning, 0 notes in 1 file\n' });
    expect(JSON.parse(readFileSync(join(cwd, 'out/report.json'), 'utf8'))).toMatchObject({
      formatVersion: 1,
      filesScanned: 1,
    });
  });

  test('annotations for a folder start at the top of the repository', async () => {
    const cwd = scratchRepository({ 'api/package.json': '[' }).root;
    expect(commandsIn((await runCli(['scan', 'api', '-f', 'github'], { cwd })).stdout)).toMatchObject([
      { file: 'api/package.json' },
    ]);
    expect((await scanReport(cwd, 'api')).findings).toMatchObject([{ file: 'package.json' }]);
  });

  test("Markdown links to the lines on GitHub when that is the repository's origin", async () => {
    const { root, git } = scratchRepository({ [CI]: workflow([UNPINNED]) });
    git('remote', 'add', 'origin', 'git@github.com:acme/shop.git');
    const { stdout } = await runCli(['scan', root, '--format', 'markdown']);
    expect(stdout).toContain(`(https://github.com/acme/shop/blob/${git('rev-parse', 'HEAD')}/${CI}#L8)`);
  });

  onPosix('--output replaces a planted link rather than write through it', async () => {
    const [cwd, outside] = [repositoryWith(HARMLESS), scratchFolder({ precious: 'keep' })];
    symlinkSync(join(outside, 'precious'), join(cwd, 'report.json'));
    await runCli(['scan', '--output', 'report.json'], { cwd });
    expect(readFileSync(join(outside, 'precious'), 'utf8')).toBe('keep');
  });

  onPosix('a reader that stops early changes nothing', async () => {
    const cwd = repositoryWith(...Array.from({ length: 2000 }, (_, index) => UNPINNED.replace('lint', `lint${index}`)));
    const script = 'set -o pipefail; "$0" "$1" scan --format json | head -c 1';
    expect(await runProgram('bash', ['-c', script, process.execPath, CLI], { cwd })).toEqual({
      status: 0,
      stdout: '{',
      stderr: '',
    });
  });

  (existsSync('/dev/full') ? test : test.skip)('a full disk is exit 2', async () => {
    const cwd = repositoryWith(HARMLESS);
    const full = { status: 2, stderr: expect.stringContaining('the disk is full') };
    expect(await runCli(['scan', '--output', '/dev/full'], { cwd })).toMatchObject(full);
    expect(await runProgram('sh', ['-c', '"$0" "$1" scan >/dev/full', process.execPath, CLI], { cwd })).toMatchObject(
      full,
    );
  });
});

describe('the catalogue and help', () => {
  test("--version is package.json's", async () => {
    const { version } = JSON.parse(readFileSync(join(PROJECT, 'package.json'), 'utf8'));
    expect((await runCli(['--version'])).stdout).toBe(`${version}\n`);
  });

  test('every command that --help lists has its own help, and the manual names each of its flags', async () => {
    const manual = ['reference/cli', 'reference/mcp-review', 'guides/mcp-server']
      .map((page) => readFileSync(join(PROJECT, `docs/${page}.md`), 'utf8'))
      .join();
    const list = /Commands:\n(.*?)\n\n/s.exec((await runCli(['--help'])).stdout)[1];
    for (const name of list.split('\n').map((line) => line.trim().split(/ {2}/)[0])) {
      const { status, stdout } = await runCli([...name.split(' '), '--help']);
      expect({ status, stdout }).toEqual({ status: 0, stdout: expect.stringContaining(`Usage: ci-guard ${name}`) });
      const flags = [...stdout.matchAll(/^ {2}(?:-\w, )?(--[\w-]+)/gm)].map(([, flag]) => flag);
      expect(flags.filter((flag) => !manual.includes(flag))).toEqual([]);
    }
  });

  test('rules lists each id once, and explain prints its page', async () => {
    const ids = JSON.parse((await runCli(['rules', '--format', 'json'])).stdout).map(({ id }) => id);
    expect(new Set(ids).size).toBe(ids.length);
    expect(ids).toEqual(expect.arrayContaining(['workflow/pwn-request', 'secret/aws', 'scan/skipped-file']));
    expect((await runCli(['rules', '--auditor', 'lockfile'])).stdout).toMatch(/^( {2}lockfile\/.*\n)+$/);
    expect((await runCli(['explain', 'workflow/pwn-request'])).stdout).toMatch(
      /## Remedy.*## Reported.*## Not reported/s,
    );
  });
});

test.each([
  [['help', 'hook', 'install'], 'hook install'],
  [['--root', '.', '--mcp', '--help'], '--mcp'],
])('%j shows the help of %s', async (args, command) => {
  expect((await runCli(args)).stdout).toMatch(new RegExp(`^Usage: ci-guard ${command} `));
});

test('leaks names a file that was too large to search', async () => {
  const { root } = scratchRepository({ '.ciguardrc.json': '{ "maxFileBytes": 2000 }', 'big.txt': 'a\n'.repeat(2000) });
  expect(await runCli(['leaks'], { cwd: root })).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('big.txt'),
  });
});

describe('fix', () => {
  const drifted = (name) =>
    scratchFolder({ '.env.example': 'A=\n', 'a.js': `process.env.A; process.env['${name}'];\n` });

  test('leaves a variable whose name is not a plain key', async () => {
    const { stdout } = await runCli(['fix'], { cwd: drifted('app.url') });
    expect(stdout).toContain('env/undocumented: The name cannot be written as a plain key.');
  });

  onPosix('says how far it got when a write fails', async () => {
    // The name of the temporary file is taken.
    const script = 'touch .ci-guard.$$.tmp; exec "$0" "$1" fix';
    const result = await runProgram('sh', ['-c', script, process.execPath, CLI], { cwd: drifted('B') });
    expect(result).toMatchObject({ status: 2, stderr: expect.stringContaining('Fixed 0 of 1 file') });
  });
});
