import { describe, expect, test } from '@jest/globals';
import { scanFolder } from '../../src/engine/index.js';
import { expectRefusal, LEAK } from '../support/awkward.js';
import { brief, runCli, scanReport } from '../support/cli.js';
import { checkOut } from '../support/pull-request.js';
import { scratchRepository } from '../support/scratch.js';
import { genericSecret, githubToken } from '../support/tokens.js';

const PASSWORD = `DB_PASSWORD = "${genericSecret()}"\n`;

/** A repository with a commit for each set of files, after a first one that is tagged `start`. */
function withCommits(first, ...later) {
  const repository = scratchRepository({ 'README.md': 'Shop', ...first });
  repository.git('tag', 'start');
  return { ...repository, commits: later.map((files) => repository.commit(files)) };
}

const errorsIn = ({ findings }) =>
  findings.filter(({ severity }) => severity === 'error').map(({ file, commit }) => [file, commit]);

describe('a milder copy of a secret does not stand for', () => {
  const [live, commented] = [{ 'app.py': PASSWORD }, { 'app.py': `# ${PASSWORD}` }];
  const inTests = { 'e2e/app.py': PASSWORD };
  const gone = { 'app.py': null };
  test.each([
    ['one that was then commented out', {}, [live, commented], 0],
    ['one that was then moved to e2e', {}, [live, { ...gone, ...inTests }], 0],
    ['one that the base held in a test', inTests, [live, gone], 0],
    ['one that was first a comment', {}, [commented, live, gone], 1],
    ['one that was first in e2e', {}, [inTests, { ...live, 'e2e/app.py': null }, gone], 1],
  ])('%s', async (_what, first, later, culprit) => {
    const { root, commits } = withCommits(first, ...later);
    for (const flags of [
      ['--base', 'start'],
      ['--range', 'start..'],
    ]) {
      expect(errorsIn(await scanReport(root, ...flags))).toEqual([['app.py', commits[culprit]]]);
    }
  });
});

test('nor does a copy in an allowed file', async () => {
  const allowed = { '.sanity-patterns.json': '{ "allowFiles": ["keys.py"] }' };
  const { root, commits } = withCommits(allowed, { 'app.py': LEAK }, { 'app.py': null, 'keys.py': LEAK });
  expect(errorsIn(await scanReport(root, '--base', 'start'))).toEqual([['app.py', commits[0]]]);
});

test('a copy as bad at the tip counts once, and one in the base not at all', async () => {
  const { root } = withCommits(
    { 'old.py': LEAK },
    { 'a.py': PASSWORD, 'b.py': LEAK },
    { 'a.py': null, 'b.py': null, 'c.py': PASSWORD },
  );
  expect(errorsIn(await scanReport(root, '--base', 'start'))).toEqual([['c.py', undefined]]);
});

describe.each([[['--base', 'start']], [['--range', 'start..']], [['--history']]])('%j', (flags) => {
  test("finds a token in a commit's message and in a file's name, and prints neither", async () => {
    const { root, commit } = withCommits({});
    const inMessage = commit({}, `Log in\n\nUse ${githubToken(1)} for now`);
    const inName = commit({ [`keys/${githubToken(2)}.png`]: '' });
    const report = await scanReport(root, ...flags);
    expect(report.findings).toMatchObject([
      { severity: 'error', file: 'COMMIT_EDITMSG', line: 3, commit: inMessage },
      { severity: 'error', file: expect.stringMatching(/^keys\//), commit: inName },
    ]);
    for (const seed of [1, 2]) expect(JSON.stringify(report)).not.toContain(githubToken(seed).slice(4));
  });
});

test('takes no sign-off for personal data', async () => {
  const { root, commit } = withCommits({});
  commit({}, `Tidy\n\nSigned-off-by: Ann <ann@${'kestrel'}.net>`);
  expect((await scanReport(root, '--history', '--privacy')).findings).toEqual([]);
});

describe('an oversize file', () => {
  const config = { '.ciguardrc.json': '{ "maxFileBytes": 1024 }' };
  const padded = { 'a.py': LEAK + '#'.repeat(2000) };
  const skipped = (severity) => [{ ruleId: 'scan/skipped-file', file: 'a.py', severity }];

  test('is an error when it is staged or in a range, and a warning in the whole history', async () => {
    const { root, git, write, commit } = withCommits(config);
    write(padded);
    git('add', 'a.py');
    expect((await scanReport(root, '--staged')).findings).toMatchObject(skipped('error'));
    expectRefusal(await runCli(['leaks', '--staged'], { cwd: root }), /a\.py: This file was not audited/);
    commit();
    expect((await scanReport(root, '--range', 'start..')).findings).toMatchObject(skipped('error'));
    expect((await scanReport(root, '--history')).findings).toMatchObject(skipped('warn'));
  });

  test('is not held against the commit that shrinks it', async () => {
    const { root } = withCommits({ ...config, ...padded }, { 'a.py': LEAK });
    expect(brief((await scanReport(root, '--range', 'start..')).findings)).toEqual(['secret/github a.py:1']);
  });
});

describe('a shallow clone', () => {
  test.each([[['--history']], [['--range', 'HEAD']]])('is exit 2 for %j', async (flags) => {
    const { root } = checkOut(withCommits({ 'a.py': LEAK }, { 'a.py': null }), 'main');
    expectRefusal(await runCli(['scan', root, ...flags]), /shallow clone.*git fetch --unshallow/);
  });

  test('is searched when it lacks nothing', async () => {
    const { root } = checkOut(withCommits({ 'a.py': LEAK }), 'main');
    expect(brief((await scanReport(root, '--history')).findings)).toEqual(['secret/github a.py:1']);
  });
});

test("--staged finds a token in a new file's name, and not in the name of one that is only edited", async () => {
  const { root, git, write } = withCommits({ [`${githubToken(1)}.txt`]: 'a' });
  write({ [`${githubToken(1)}.txt`]: 'b', [`keys/${githubToken(2)}.txt`]: '', 'a.py': LEAK });
  git('add', '--all');
  const report = await scanReport(root, '--staged');
  expect(errorsIn(report)).toEqual([
    ['a.py', undefined],
    [expect.stringMatching(/^keys\//), undefined],
  ]);
  expect(JSON.stringify(report)).not.toContain(githubToken(2).slice(4));
});

test("--history finds a token in a tag's message, also of a tag that only another tag names", async () => {
  const { root, git } = withCommits({});
  git('tag', 'inner', '--message', `Release\n\nUse ${githubToken(1)}`);
  git('tag', 'v1', 'inner', '--message', `Use ${githubToken(2)}`);
  git('tag', '--delete', 'inner');
  const report = await scanReport(root, '--history');
  const inTag = { severity: 'error', file: 'TAG_EDITMSG', commit: git('rev-parse', 'HEAD') };
  expect(report.findings).toMatchObject([
    { ...inTag, line: 1, message: expect.stringContaining('"v1"') },
    { ...inTag, line: 3, message: expect.stringContaining('"inner"') },
  ]);
  for (const seed of [1, 2]) expect(JSON.stringify(report)).not.toContain(githubToken(seed).slice(4));
});

describe('a range', () => {
  test('with three dots searches both sides, and not what they share', async () => {
    const leak = (name) => ({ [`${name}.py`]: `token = "${githubToken(name)}"\n` });
    const { root, git, commit } = withCommits(leak('shared'), leak('left'));
    git('checkout', '--quiet', '-b', 'other', 'start');
    commit(leak('right'));
    const { findings } = await scanFolder({ root, range: 'main...other' });
    expect(findings.map(({ file }) => file)).toEqual(['left.py', 'right.py']);
  });

  test('with three ends is refused', async () => {
    const { root } = withCommits({});
    await expect(scanFolder({ root, range: 'a..b..c' })).rejects.toThrow('"a..b..c" is not of the form A..B.');
  });
});
