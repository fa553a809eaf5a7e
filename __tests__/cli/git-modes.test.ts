import { describe, expect, test } from '@jest/globals';
import { brief, runCli, scanReport } from '../support/cli.js';
import { checkOut } from '../support/pull-request.js';
import { scratchFolder, scratchRepository } from '../support/scratch.js';
import { genericSecret, githubToken } from '../support/tokens.js';

const leak = (seed) => `token = "${githubToken(seed)}"\n`;
const found = async (root, ...flags) => brief((await scanReport(root, ...flags)).findings);

describe('--staged', () => {
  test('reads whole blobs from the index, whatever the working tree holds', async () => {
    const { root, git, write } = scratchRepository({ 'old.py': leak(1), 'untouched.py': leak(2), 'gone.py': leak(3) });
    write({ 'old.py': `${leak(1)}pass\n`, 'new.py': leak(4), 'gone.py': null });
    git('add', '--all');
    write({ 'new.py': 'pass\n', 'unstaged.py': leak(5) });
    expect(await found(root, '--staged')).toEqual(['secret/github new.py:1', 'secret/github old.py:1']);
  });

  test('works before the first commit, and takes its config from the index', async () => {
    const { root, git, write } = scratchRepository();
    write({ 'a.py': leak(1), 'b.py': leak(2), '.ciguardrc.json': '{ "ignore": ["b.py"] }' });
    git('add', '--all');
    write({ '.ciguardrc.json': '{ "ignore": ["*.py"] }' });
    expect(await found(root, '--staged')).toEqual(['secret/github a.py:1']);
  });

  test('reads a .sanity-patterns.json that is kept out of git', async () => {
    const { root, git, write } = scratchRepository({ '.gitignore': '.sanity-patterns.json\n' });
    write({ '.sanity-patterns.json': '{ "identifiers": ["heron-nas"] }', 'a.txt': 'heron-nas\n' });
    git('add', '--all');
    expect(await found(root, '--staged')).toEqual(['privacy/owner-identifier a.txt:1']);
  });

  test('needs a repository', async () => {
    expect(await runCli(['scan', scratchFolder(), '--staged'])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('not in a git'),
    });
  });
});

describe('--range', () => {
  test('reports what each commit added, with the commit, and nothing older or merely moved', async () => {
    const { root, commit } = scratchRepository();
    const start = commit({ 'a.py': leak(1), 'b.py': leak(2) });
    const added = commit({ 'a.py': leak(1) + leak(3), 'b.py': null, 'lib/b.py': leak(2) });
    commit({ 'a.py': `pass\n${leak(1)}${leak(3)}` });
    commit({ 'a.py': leak(1) });
    const { findings, scope } = await scanReport(root, '--range', `${start}..`);
    expect(findings).toMatchObject([{ file: 'a.py', line: 2, commit: added }]);
    expect(scope).toMatchObject({ mode: 'range', commits: 3 });
  });

  test('covers both sides of a merge, and what the merge itself added', async () => {
    const { root, git, commit } = scratchRepository();
    const start = commit({ 'a.txt': 'a' });
    git('checkout', '--quiet', '-b', 'side');
    commit({ 'side.py': leak(1) });
    commit({ 'side.py': null, 'kept.py': leak(2) });
    git('checkout', '--quiet', 'main');
    commit({ 'main.py': leak(3) });
    git('merge', '--no-commit', 'side');
    const merge = commit({ 'evil.py': leak(4) });
    const { findings } = await scanReport(root, '--range', `${start}..main`);
    expect(findings.map(({ file, commit: id }) => [file, id === merge])).toEqual([
      ['evil.py', true],
      ['kept.py', false],
      ['main.py', false],
      ['side.py', false],
    ]);
  });

  test('is not blinded by a -diff attribute, and sees only the folder that it is given', async () => {
    const { root, commit } = scratchRepository({ '.gitattributes': '* -diff\n' });
    commit({ 'api/é a.py': leak(1), 'web/b.py': leak(2) });
    expect(await found(root, 'api', '--range', 'HEAD~1..HEAD')).toEqual(['secret/github é a.py:1']);
  });
});

describe('--history', () => {
  test('covers the first commit and other branches, and names a secret once', async () => {
    const { root, git, commit } = scratchRepository({ 'a.py': leak(1) });
    commit({ 'a.py': null });
    commit({ 'a.py': leak(1) });
    git('checkout', '--quiet', '-b', 'side');
    commit({ 'b.py': leak(2) });
    git('checkout', '--quiet', 'main');
    expect(await found(root, '--history')).toEqual(['secret/github a.py:1', 'secret/github b.py:1']);
  });

  test('is clean in a repository with no commits', async () => {
    expect(await scanReport(scratchRepository().root, '--history')).toMatchObject({ status: 0, scope: { commits: 0 } });
  });
});

describe('--base', () => {
  test('counts uncommitted and staged changes against the merge base', async () => {
    const { root, git, commit, write } = scratchRepository({ 'a.py': leak(1), 'b.py': leak(2) });
    git('checkout', '--quiet', '-b', 'topic');
    git('checkout', '--quiet', 'main');
    commit({ 'a.py': null });
    git('checkout', '--quiet', 'topic');
    git('mv', 'b.py', 'c.py');
    write({ 'a.py': leak(1) + leak(3) });
    const { findings, existing } = await scanReport(root, '--base', 'main');
    expect(brief(findings)).toEqual(['secret/github a.py:2']);
    expect(brief(existing)).toEqual(['secret/github a.py:1', 'secret/github c.py:1']);
  });

  test('fetches a branch that a shallow clone lacks', async () => {
    const remote = scratchRepository({ 'a.py': leak(1) });
    remote.git('checkout', '--quiet', '-b', 'topic');
    remote.commit({ 'b.py': leak(2) });
    expect(await found(checkOut(remote, 'topic').root, '--base', 'origin/main')).toEqual(['secret/github b.py:1']);
  });
});

describe('leaks', () => {
  const address = (name) => `${name}@${'kestrel'}.net`;
  const leaksIn = async (cwd, ...flags) => {
    const { status, stdout } = await runCli(['leaks', '--json', ...flags], { cwd });
    return { status, ...JSON.parse(stdout) };
  };

  test("reports each class in mcp-sanity-check's shape, masked, in tests too", async () => {
    const { root } = scratchRepository({
      '.sanity-patterns.json': '{ "identifiers": ["heron-nas"] }',
      'tests/a.py': `${leak(1)}api_secret = "${genericSecret()}"\n# ${address('r.lindqvist')}\n# heron-nas\n`,
    });
    const leaks = await leaksIn(undefined, '--path', root);
    expect(leaks).toMatchObject({ status: 1, ok: false, filesScanned: 2, hitCount: 4, mode: 'full' });
    expect(leaks.hits.map((hit) => [hit.line, hit.class, hit.pattern])).toEqual([
      [1, 'secret', 'secret/github'],
      [2, 'secret', 'secret/high-entropy'],
      [3, 'pii', 'privacy/email'],
      [4, 'identifier', 'privacy/owner-identifier'],
    ]);
    expect(leaks.hits[0].masked).toMatch(new RegExp(`^ghp_[*.]+${githubToken(1).slice(-2)}$`));
    expect(leaks.hits[3].masked).toMatch(/^\*+$/);
  });

  test('reports only what is added in its git modes', async () => {
    const { root, git, write, commit } = scratchRepository({ 'a.txt': `${address('old')}\n` });
    write({ 'a.txt': `${address('new')}\n${address('old')}\n` });
    git('add', '--all');
    expect(await leaksIn(root, '--staged')).toMatchObject({ mode: 'staged', hits: [{ line: 1 }] });
    commit();
    expect(await leaksIn(root, '--range', 'HEAD~1..HEAD')).toMatchObject({ mode: 'range', hits: [{ line: 1 }] });
  });

  test('takes identifiers from the named file, else from the home folder, and does not flag the list', async () => {
    const { root } = scratchRepository({
      'a.txt': 'heron-nas\nswift-box\n',
      'list.json': '{ "identifiers": ["heron-nas"] }',
    });
    const home = scratchFolder({ '.config/mcp-sanity/identifiers.json': '{ "identifiers": ["swift-box"] }' });
    const linesWith = async (env) => {
      const { stdout } = await runCli(['leaks', '--json'], {
        cwd: root,
        env: { HOME: home, USERPROFILE: home, ...env },
      });
      return JSON.parse(stdout).hits.map(({ file, line }) => `${file}:${line}`);
    };
    expect(await linesWith({})).toEqual(['a.txt:2']);
    expect(await linesWith({ MCP_SANITY_IDENTIFIERS: 'list.json' })).toEqual(['a.txt:1']);
    expect(await runCli(['leaks'], { cwd: root, env: { MCP_SANITY_IDENTIFIERS: 'absent.json' } })).toMatchObject({
      status: 2,
    });
  });

  test('says clean with exit 0, leaves out the hits under --quiet, and exits 2 on a bad path', async () => {
    const [clean, dirty] = [scratchFolder({ 'a.txt': 'a' }), scratchFolder({ 'a.py': leak(1) })];
    expect(await runCli(['leaks'], { cwd: clean })).toMatchObject({
      status: 0,
      stdout: '✓ ci-guard leaks: clean (1 file scanned)\n',
    });
    expect((await runCli(['leaks', '--no-color'], { cwd: dirty })).stdout).toMatch(/SECRET +a\.py:1/);
    expect((await runCli(['leaks', '--quiet'], { cwd: dirty })).stdout).not.toContain('a.py');
    expect(await runCli(['leaks', '--path', 'nowhere'], { cwd: clean })).toMatchObject({ status: 2 });
  });
});
