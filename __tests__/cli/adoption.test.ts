import { describe, expect, test } from '@jest/globals';
import { cpSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { brief, PROJECT, runCli, runProgram, scanReport } from '../support/cli.js';
import { CI, HARMLESS, INJECTION, UNPINNED, workflow } from '../support/samples.js';
import { scratchFolder, scratchRepository } from '../support/scratch.js';
import { githubToken } from '../support/tokens.js';

const BASELINE = '.ciguard-baseline.json';

describe('baseline', () => {
  async function baselined(files) {
    const repository = scratchRepository(files);
    const { stdout } = await runCli(['baseline'], { cwd: repository.root });
    repository.commit();
    return { ...repository, stdout, text: readFileSync(join(repository.root, BASELINE), 'utf8') };
  }

  test('makes a failing audit pass, holds no secret, and says to revoke', async () => {
    const { root, stdout, text } = await baselined({
      [CI]: workflow([INJECTION]),
      'a.py': `token = "${githubToken()}"\n`,
    });
    expect(await scanReport(root)).toMatchObject({ status: 0, findings: [], existing: [{}, {}] });
    expect(text).not.toContain(githubToken().slice(4, 20));
    expect(stdout).toContain('revoke');
  });

  test('outlives moved lines, but not a second copy', async () => {
    const { root, write } = await baselined({ [CI]: workflow([INJECTION]) });
    write({ [CI]: workflow([HARMLESS, INJECTION, INJECTION]) });
    expect(brief((await scanReport(root)).findings)).toEqual([`workflow/script-injection ${CI}:10`]);
  });

  test('does not cover a finding that has become worse', async () => {
    const { root, write } = await baselined({ [CI]: workflow([INJECTION], 'push') });
    write({ [CI]: workflow([INJECTION]) });
    expect(await scanReport(root)).toMatchObject({ status: 1 });
  });

  test('is rewritten from the findings, even when the old one is broken', async () => {
    const { root, write, text } = await baselined({ [CI]: workflow([UNPINNED]) });
    write({ [BASELINE]: '<<<<<<< HEAD\n' });
    expect(await runCli(['scan'], { cwd: root })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(`${BASELINE}:1:1`),
    });
    await runCli(['baseline'], { cwd: root });
    expect(readFileSync(join(root, BASELINE), 'utf8')).toBe(text);
  });

  test('in format 1, as first written, still opens and still matches', async () => {
    const stored = `{ "formatVersion": 1, "findings": [
      {"file":"${CI}","ruleId":"workflow/unpinned-action","severity":"warn","count":1,"fingerprint":"57d8bc536221d1d473bfda90882c9a39"}
    ] }`;
    const root = scratchFolder({ [CI]: workflow([UNPINNED]), [BASELINE]: stored });
    expect(await scanReport(root)).toMatchObject({ findings: [], existing: [{ ruleId: 'workflow/unpinned-action' }] });
  });
});

describe('init', () => {
  const FILE = '.github/workflows/ci-guard.yml';

  test('writes a workflow for pull requests, the merge queue and a weekly audit, which has no finding', async () => {
    const { root, commit } = scratchRepository({ 'src/a.txt': 'a' });
    expect(await runCli(['init'], { cwd: join(root, 'src') })).toMatchObject({ status: 0 });
    commit();
    const { on } = parse(readFileSync(join(root, FILE), 'utf8'));
    expect(Object.keys(on)).toEqual(expect.arrayContaining(['pull_request', 'merge_group', 'schedule']));
    expect((await scanReport(root)).findings).toEqual([]);
  });

  test('pins the Action to the clone that it runs from', async () => {
    const clone = scratchRepository({ 'a.txt': 'a' });
    clone.git('remote', 'add', 'origin', 'https://github.com/acme/ci-guard.git');
    cpSync(join(PROJECT, 'dist'), join(clone.root, 'dist'), { recursive: true });
    const cwd = scratchFolder();
    await runProgram(process.execPath, [join(clone.root, 'dist/cli.js'), 'init'], { cwd });
    expect(readFileSync(join(cwd, FILE), 'utf8')).toContain(`uses: acme/ci-guard@${clone.git('rev-parse', 'HEAD')} #`);
  });

  const stamped = { repository: { url: 'git+https://github.com/acme/ci-guard.git' }, gitHead: 'a'.repeat(40) };

  test.each([
    ['its package.json', { 'package.json': JSON.stringify(stamped) }, `acme/ci-guard@${stamped.gitHead}`],
    ['placeholders', {}, `OWNER/ci-guard@${'0'.repeat(40)}`],
  ])('pins a copy that is no clone by %s', async (_, files, action) => {
    const [copy, cwd] = [scratchFolder(files), scratchFolder()];
    cpSync(join(PROJECT, 'dist'), join(copy, 'dist'), { recursive: true });
    await runProgram(process.execPath, [join(copy, 'dist/cli.js'), 'init'], { cwd });
    expect(readFileSync(join(cwd, FILE), 'utf8')).toContain(`uses: ${action} #`);
  });

  test('takes --action, and refuses one that is no reference', async () => {
    const cwd = scratchFolder();
    expect(await runCli(['init', '--action', 'a/b@v1\n- run: x'], { cwd })).toMatchObject({ status: 2 });
    await runCli(['init', '--action', 'acme/guard@v1'], { cwd });
    expect(readFileSync(join(cwd, FILE), 'utf8')).toContain('uses: acme/guard@v1\n');
  });

  describe('in a repository that runs other tools', () => {
    const ACTION = ['--action', `acme/guard@${'a'.repeat(40)}`];
    const files = {
      [CI]: workflow([
        INJECTION,
        UNPINNED,
        UNPINNED,
        'uses: actions/checkout@v4',
        'uses: gitleaks/gitleaks-action@v2',
        'run: curl -fsS https://example.com/a | sh',
      ]),
      '.gitleaks.toml': `[extend]\nuseDefault = true\ndisabledRules = ["github-oauth"]\n[allowlist]\nregexes = ["${githubToken()}"]\n`,
      'a.py': `token = "${githubToken()}"\nother = "${githubToken(1)}"\n`,
    };

    test('converts, scans and advises, with the counts that scan, fix and baseline give', async () => {
      const cwd = scratchFolder(files);
      const run = async (...args) => (await runCli(args, { cwd })).stdout;
      expect((await scanReport(cwd)).scope.notes).toEqual([expect.stringContaining('.gitleaks.toml is not read')]);
      const rehearsal = await run('init', '--dry-run', ...ACTION);
      expect(rehearsal).toContain('"secretAllow"');
      expect(rehearsal).not.toContain(githubToken().slice(4, 24));
      expect(readdirSync(cwd, { recursive: true }).filter((path) => /guard/.test(path))).toEqual([]);

      expect(await run('init', ...ACTION)).toMatchSnapshot();
      expect(await scanReport(cwd)).toMatchObject({
        summary: { error: 2, warn: 2, info: 3 },
        scope: { notes: [] },
        remarks: [expect.stringContaining('.gitleaks.toml is not read')],
      });
      expect((await run('fix', '--dry-run')).split('\n').at(-2)).toBe(
        '7 findings: 1 fixable now, 3 fixable with --online, 1 with --unsafe, 1 by hand, 1 note with no fix.',
      );
      expect(await run('baseline')).toContain('Wrote 7 findings (2 errors, 2 warnings, 3 notes)');
    });

    test.each([
      ['.ciguardrc.json', '{ "typo": 1 }', 'The scan could not be done'],
      ['package.json', '{ "ciguard": {} }', 'Scan: 3 errors'],
    ])('leaves a config in %s alone, and prints what to add', async (name, text, said) => {
      const cwd = scratchFolder({ ...files, [name]: text });
      const { status, stdout } = await runCli(['init', ...ACTION], { cwd });
      expect([status, stdout]).toEqual([0, expect.stringMatching(/was left as it is[^]*"secretAllow"/)]);
      expect(stdout).toContain(said);
      expect(readFileSync(join(cwd, name), 'utf8')).toBe(text);
      expect(existsSync(join(cwd, '.ciguardrc.json'))).toBe(name === '.ciguardrc.json');
    });

    test('writes the config beside a workflow from an earlier run', async () => {
      const cwd = scratchFolder({ '.gitleaks.toml': files['.gitleaks.toml'], [FILE]: workflow([HARMLESS]) });
      expect(await runCli(['init'], { cwd })).toMatchObject({
        status: 0,
        stdout: expect.stringContaining('Wrote .ciguardrc.json'),
      });
    });
  });

  test('never overwrites a file', async () => {
    const cwd = scratchFolder({ [FILE]: 'mine' });
    expect(await runCli(['init'], { cwd })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('already exists'),
    });
    expect(readFileSync(join(cwd, FILE), 'utf8')).toBe('mine');
  });
});
