import { describe, expect, test } from '@jest/globals';
import { brief } from '../support/cli.js';
import { auditPullRequest, pullRequest } from '../support/pull-request.js';
import { CI, HARMLESS, INJECTION, notAdvice, UNPINNED, workflow } from '../support/samples.js';
import { githubToken, randomText } from '../support/tokens.js';

const audit = (base, change, options) => auditPullRequest(pullRequest(base, change, options), options);
const leak = (seed) => `token = "${githubToken(seed)}"\n`;

describe('what the base already had does not count', () => {
  test('a finding that moved', async () => {
    const { status, report, outputs, annotations, summary } = await audit(
      { [CI]: workflow([INJECTION]) },
      { [CI]: `# Builds the shop.\n\n${workflow([HARMLESS, INJECTION])}` },
    );
    expect({ status, annotations }).toEqual({ status: 0, annotations: [] });
    expect(brief(report.existing)).toEqual([`workflow/script-injection ${CI}:11`]);
    expect(outputs).toEqual({ errors: '0', warnings: '0', findings: '0', existing: '1' });
    expect(summary).toContain('Existing (1)');
  });

  test('a finding whose file was renamed', async () => {
    const { status, report } = await audit(
      { [CI]: workflow([INJECTION]), 'old.py': leak(1) },
      { [CI]: null, '.github/workflows/build.yml': workflow([INJECTION]), 'old.py': null, 'src/new.py': leak(1) },
    );
    expect({ status, findings: report.findings, fixed: report.fixed }).toEqual({ status: 0, findings: [], fixed: [] });
    expect(report.existing).toHaveLength(2);
  });

  test("an unpinned action's version bump", async () => {
    const { report } = await audit({ [CI]: workflow([UNPINNED]) }, { [CI]: workflow([UNPINNED.replace('v1', 'v2')]) });
    expect(report).toMatchObject({ findings: [], existing: [{ ruleId: 'workflow/unpinned-action' }] });
  });

  test('what the target branch gained after the fork point', async () => {
    const { status, report } = await audit({}, { 'a.txt': 'a' }, { meanwhile: { 'theirs.py': leak(1) } });
    expect({ status, existing: brief(report.existing) }).toEqual({
      status: 0,
      existing: ['secret/github theirs.py:1'],
    });
  });
});

describe('what the change brings in counts', () => {
  test('a second copy of an old finding, wherever it is put', async () => {
    const old = [HARMLESS, 'run: make', INJECTION, 'run: make test'];
    const { status, report } = await audit({ [CI]: workflow(old) }, { [CI]: workflow([INJECTION, ...old]) });
    expect(status).toBe(1);
    expect(brief(report.findings)).toEqual([`workflow/script-injection ${CI}:8`]);
    expect(brief(report.existing)).toEqual([`workflow/script-injection ${CI}:11`]);
  });

  test('an untouched line that a new trigger arms', async () => {
    const { status, report } = await audit(
      { [CI]: workflow([INJECTION], 'push') },
      { [CI]: workflow([INJECTION], '[push, issues]') },
    );
    expect(status).toBe(1);
    expect(report.findings).toMatchObject([{ ruleId: 'workflow/script-injection', severity: 'error', line: 8 }]);
  });

  test('a compromised action, even an old one', async () => {
    const step = 'uses: tj-actions/changed-files@0e58ed8671d6b60d0890c21b07f8835ace038e67';
    const { report } = await audit({ [CI]: workflow([step]) }, { 'a.txt': 'a' });
    expect(brief(notAdvice(report.findings))).toEqual([`workflow/compromised-action ${CI}:8`]);
  });

  test('a new lockfile host, as an error, although every entry and the config moved to it', async () => {
    const project = (host) => ({
      '.npmrc': `registry=https://${host}/\n`,
      'package.json': JSON.stringify({ dependencies: { ms: '^2.1.3' } }),
      'package-lock.json': JSON.stringify({
        lockfileVersion: 3,
        packages: {
          '': { dependencies: { ms: '^2.1.3' } },
          'node_modules/ms': {
            version: '2.1.3',
            resolved: `https://${host}/ms/-/ms-2.1.3.tgz`,
            integrity: `sha512-${randomText('alnum', 86, host)}==`,
          },
        },
      }),
    });
    const { report } = await audit(project('registry.example.com'), project('mirror.example.org'));
    expect(report.findings).toMatchObject([{ ruleId: 'lockfile/unexpected-host', severity: 'error' }]);
  });

  test('a file padded past the size limit, as an error, while an untouched one is old', async () => {
    const padding = 'filler\n'.repeat(400);
    const { status, report } = await audit(
      { '.ciguardrc.json': '{ "maxFileBytes": 2048 }', 'old.txt': padding, 'app.py': 'pass\n' },
      { 'app.py': padding + leak(1) },
    );
    expect(status).toBe(1);
    expect(report.findings).toMatchObject([{ ruleId: 'scan/skipped-file', file: 'app.py', severity: 'error' }]);
    expect(brief(report.existing)).toEqual(['scan/skipped-file old.txt:1']);
  });
});

test('what the change removes is listed as fixed, with a link into the base', async () => {
  const pull = pullRequest({ [CI]: workflow([INJECTION]) }, { [CI]: workflow([HARMLESS]) });
  const { report, summary } = await auditPullRequest(pull);
  expect(brief(report.fixed)).toEqual([`workflow/script-injection ${CI}:8`]);
  expect(summary).toMatch(new RegExp(`Fixed \\(1\\).*/blob/${pull.base}/${CI}#L8`, 's'));
});

test('scope: all counts everything', async () => {
  const { status, report } = await audit(
    { [CI]: workflow([INJECTION]) },
    { 'a.txt': 'a' },
    { inputs: { scope: 'all' } },
  );
  expect({ status, mode: report.scope.mode, existing: report.existing }).toEqual({
    status: 1,
    mode: 'all',
    existing: [],
  });
});

describe('secrets are sought in every commit', () => {
  test('one that was added and then removed names its commit', async () => {
    let added;
    const { status, report, summary, annotations, log } = await audit({}, (branch) => {
      added = branch.commit({ 'app.py': `import os\n${leak(1)}` });
      branch.commit({ 'app.py': 'import os\n' });
    });
    expect(status).toBe(1);
    expect(report.findings).toMatchObject([{ ruleId: 'secret/github', file: 'app.py', line: 2, commit: added }]);
    expect(summary).toContain(`/blob/${added}/app.py#L2`);
    expect(annotations[0].message).toContain(added.slice(0, 7));
    expect(summary + log).not.toContain(githubToken(1));
  });

  test('one that is still at the tip counts once', async () => {
    const { report } = await audit({}, (branch) => {
      branch.commit({ 'app.py': leak(1) });
      branch.commit({ 'app.py': null, 'main.py': `import os\n\n\n${leak(1)}print(os)\n` });
    });
    expect(brief(report.findings)).toEqual(['secret/github main.py:4']);
  });

  test('in a pull request of 300 commits, far behind its base, and in no commit of the base', async () => {
    const history = (count, filesOf) => (branch) => {
      for (let index = 0; index < count; index++) {
        const files = filesOf(index);
        if (files) branch.commit(files);
        else branch.git('commit', '--quiet', '--allow-empty', '--message', `Step ${index}`);
      }
    };
    const { report } = await audit(
      { 'app.py': 'pass\n' },
      history(300, (index) => [{ 'app.py': leak(1) }, { 'app.py': 'pass\n' }][index - 2]),
      { meanwhile: history(50, (index) => [{ 'other.py': leak(2) }, { 'other.py': null }][index]) },
    );
    expect(report.scope).toMatchObject({ mode: 'new', commits: 300, notes: [] });
    expect(brief(report.findings)).toEqual(['secret/github app.py:1']);
  });
});
