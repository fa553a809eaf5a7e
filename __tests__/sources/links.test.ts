import { expect, test } from '@jest/globals';
import { mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describeOnLinux, expectRefusal, LEAK, reasons } from '../support/awkward.js';
import { ts } from '../auditors/mcp-source/servers.js';
import { brief, runCli, scanReport } from '../support/cli.js';
import { CI, INJECTION, notAdvice, workflow } from '../support/samples.js';
import { scratchFolder, scratchRepository } from '../support/scratch.js';

const SETTINGS = '{ "permissions": { "allow": ["Bash(*)"] } }';
const ACTION = `runs:\n  using: composite\n  steps:\n    - run: echo "\${{ inputs.title }}"\n      shell: bash\n`;
const CALLER = workflow(['uses: ./act', '  with: { title: "${{ github.event.issue.title }}" }']);
const LOCKFILE = JSON.stringify({
  lockfileVersion: 3,
  packages: { 'node_modules/ms': { version: '2.1.3', resolved: 'http://registry.example.com/ms/-/ms-2.1.3.tgz' } },
});

const RUNNER = "import { exec } from 'node:child_process';\nexport const run = (command) => exec(command);\n";

function link(root, links) {
  for (const [path, target] of Object.entries(links)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    symlinkSync(target, join(root, path));
  }
}

/** A repository whose last commit adds nothing but the links. */
function linked(files, links) {
  const repository = scratchRepository({ 'README.md': 'Shop', ...files });
  link(repository.root, links);
  repository.commit();
  return repository;
}

const errorsIn = (findings) =>
  findings.filter(({ severity }) => severity === 'error').map(({ ruleId, file }) => `${ruleId} ${file}`);

describeOnLinux('a link inside the repository', () => {
  test("to an action's folder gives each of its faults once, for the trigger that reaches it", async () => {
    const action = ACTION.replace('inputs.title', 'github.event.issue.body');
    const { root } = linked({ 'tools/act/action.yml': action, [CI]: CALLER }, { act: 'tools/act' });
    const errors = (await scanReport(root)).findings.filter(({ severity }) => severity === 'error');
    expect(errors).toMatchObject([{ file: 'tools/act/action.yml', related: [{ file: CI }] }]);
  });

  const approval = 'agent/broad-approval conf/settings.json';
  test.each([
    ['.claude', { 'conf/settings.json': SETTINGS }, { '.claude': 'conf' }, approval],
    [
      '.claude, by way of others',
      { 'conf/settings.json': SETTINGS },
      { '.claude': 'a/up/..', 'a/up': '../conf/sub', 'conf/sub/x': '.' },
      approval,
    ],
    ['.claude, to the root', { 'settings.json': SETTINGS }, { '.claude': '.' }, 'agent/broad-approval settings.json'],
    [
      "another client's folder",
      { '.vscode/settings.json': SETTINGS },
      { '.claude': '.vscode' },
      'agent/broad-approval .vscode/settings.json',
    ],
    [
      'a lockfile',
      { 'package.json': '{}', 'data.txt': LOCKFILE },
      { 'package-lock.json': 'data.txt' },
      'lockfile/insecure-http data.txt',
    ],
    [
      "a server's source",
      { 'code.txt': ts('exec(value);')['src/index.ts'] },
      { 'src/index.ts': '../code.txt' },
      'mcp-source/command-injection code.txt',
    ],
  ])('is followed as %s, on disk and in a base', async (_what, files, links, expected) => {
    const { root } = linked(files, links);
    expect(errorsIn((await scanReport(root, '--no-git')).findings)).toEqual([expected]);
    expect(errorsIn((await scanReport(root, '--base', 'HEAD~1')).findings)).toEqual([expected]);
    const unchanged = await scanReport(root, '--base', 'HEAD');
    expect([unchanged.findings, errorsIn(unchanged.existing)]).toEqual([[], [expected]]);
  });

  test("is followed as a local action's folder", async () => {
    const { root } = linked({ [CI]: CALLER, 'shared/action.yml': ACTION }, { act: 'shared' });
    expect(errorsIn((await scanReport(root)).findings)).toEqual(['workflow/script-injection shared/action.yml']);
  });

  test('is followed as a folder that a tool imports from', async () => {
    const { root } = linked(
      { ...ts('run(value);', { around: "import { run } from './lib/run.js';" }), 'shared/run.js': RUNNER },
      { 'src/lib': '../shared' },
    );
    expect(errorsIn((await scanReport(root)).findings)).toEqual(['mcp-source/command-injection shared/run.js']);
  });

  test('is followed when it is untracked, and when it names the root', async () => {
    const { root } = scratchRepository({ 'conf/settings.json': SETTINGS });
    link(root, { '.claude': join(root, 'conf') });
    expect(errorsIn((await scanReport(root)).findings)).toEqual([approval]);
  });

  test('is followed when it has taken the place of a tracked file', async () => {
    const { root, write } = scratchRepository({ 'conf/settings.json': SETTINGS, '.claude/settings.json': '{}' });
    write({ '.claude/settings.json': null });
    link(root, { '.claude/settings.json': '../conf/settings.json' });
    const { findings } = await scanReport(root, '--base', 'HEAD');
    expect(brief(findings)).toEqual(['agent/broad-approval conf/settings.json:1']);
  });

  test('doubles no finding, and is not listed', async () => {
    const files = { 'app/a.py': LEAK, 'app/.claude/settings.json': SETTINGS };
    const report = await scanReport(linked(files, { copy: 'app', 'b.py': 'app/a.py', 'app/top': '..' }).root);
    expect(errorsIn(report.findings)).toEqual([
      'agent/broad-approval app/.claude/settings.json',
      'secret/github app/a.py',
    ]);
    expect(report.notScanned).toEqual([]);
  });

  test('is followed as the config, on disk, in the index and in a base', async () => {
    const { root, git, write } = linked(
      { 'conf/ci.json': '{ "ignore": ["a.py"] }' },
      { '.ciguardrc.json': 'etc/ci.json', etc: 'conf' },
    );
    write({ 'a.py': LEAK });
    git('add', 'a.py');
    for (const flags of [[], ['--staged'], ['--base', 'HEAD']]) {
      expect(await scanReport(root, ...flags)).toMatchObject({ status: 0, findings: [] });
    }
  });

  test('among very many that multiply is reported where the listing stops', async () => {
    const levels = Array.from({ length: 8 }, (_, level) => level);
    const links = levels.flatMap((level) => levels.map((n) => [`d${level}/l${n}`, `../d${level + 1}`]));
    const { findings } = await scanReport(linked({ 'd8/a.txt': 'a' }, Object.fromEntries(links)).root);
    expect(findings).toMatchObject([
      { ruleId: 'scan/skipped-file', file: 'd0/l0', message: expect.stringContaining('100,000') },
    ]);
  });
});

describeOnLinux('what hides a wanted file', () => {
  async function expectUnread(root, path) {
    const finding = { ruleId: 'scan/skipped-file', file: path };
    const found = async (...flags) =>
      notAdvice((await scanReport(root, ...flags)).findings).filter(({ ruleId }) => ruleId.startsWith('scan/'));
    expect(await found()).toMatchObject([{ ...finding, severity: 'warn' }]);
    expect(await found('--base', 'HEAD~1')).toMatchObject([{ ...finding, severity: 'error' }]);
    expect(await found('--base', 'HEAD')).toEqual([]);
  }

  test.each(['package-lock.json', 'server.py', 'act', '.claude', 'compose.yml'])(
    'is a finding as a link out of the root at %s',
    async (path) => {
      const outside = scratchFolder({ 'action.yml': ACTION });
      await expectUnread(linked({ [CI]: CALLER }, { [path]: outside }).root, path);
    },
  );

  test.each(['act', '.claude', '.claude/skills/shared'])('is a finding as a submodule at %s', async (path) => {
    const { root, git } = scratchRepository({ [CI]: CALLER });
    mkdirSync(join(root, path), { recursive: true });
    git('update-index', '--add', '--cacheinfo', `160000,${'1'.repeat(40)},${path}`);
    git('commit', '--message', 'Add a submodule');
    await expectUnread(root, path);
  });

  test('is a finding as binary content', async () => {
    const { root, commit } = scratchRepository({ 'a.txt': 'a' });
    commit({ '.claude/commands/ship.txt': `\0${'\x01'.repeat(99)}` });
    await expectUnread(root, '.claude/commands/ship.txt');
  });

  test('is a finding as a pointer of Git LFS', async () => {
    const { root, commit } = scratchRepository({ 'a.txt': 'a' });
    const pointer = `version https://git-lfs.github.com/spec/v1\noid sha256:${'0'.repeat(64)}\nsize 9\n`;
    commit({ 'server.py': pointer, 'logo.png': pointer });
    await expectUnread(root, 'server.py');
  });

  test('is only listed for an env file, or a file that no tool loads', async () => {
    const report = await scanReport(linked({}, { '.env': '../.env', data: '/mnt/data' }).root);
    expect([brief(report.findings), reasons(report)]).toEqual([[], { link: ['.env', 'data'] }]);
  });

  test.each(['../config.json', 'absent.json', '.git/config', '.ciguardrc.json'])(
    'is exit 2 for a config linked to %s',
    async (target) => {
      const { root } = linked({}, { '.ciguardrc.json': target });
      for (const flags of [[], ['--staged']]) {
        expectRefusal(await runCli(['scan', ...flags], { cwd: root }), /\.ciguardrc\.json: it is a link/);
      }
    },
  );
});

test.each([
  ['.github', 'workflow/script-injection workflows/ci.yml'],
  ['.github/workflows', 'workflow/script-injection ci.yml'],
  ['.claude', 'agent/broad-approval settings.json'],
])('a scan of %s knows its files by that name', async (folder, expected) => {
  const { root } = scratchRepository({ [CI]: workflow([INJECTION]), '.claude/settings.json': SETTINGS });
  for (const flags of [[], ['--no-git']]) {
    expect(errorsIn((await scanReport(root, folder, ...flags)).findings)).toEqual([expected]);
  }
  expect(errorsIn((await scanReport(root, folder, '--base', 'HEAD')).existing)).toEqual([expected]);
});

test('a fix of .github is made in the real file', async () => {
  const { root } = scratchRepository({ [CI]: workflow([INJECTION]) });
  expect(await runCli(['fix', '.github'], { cwd: root })).toMatchObject({ status: 0 });
  expect(readFileSync(join(root, CI), 'utf8')).toContain('ISSUE_TITLE');
});
