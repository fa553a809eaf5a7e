import { describe, expect, test } from '@jest/globals';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { brief, runCli } from '../support/cli.js';
import { auditPullRequest, pullRequest } from '../support/pull-request.js';
import { CI, HARMLESS, INJECTION, notAdvice, UNPINNED, workflow } from '../support/samples.js';
import { scratchFolder } from '../support/scratch.js';
import { githubToken } from '../support/tokens.js';

const audit = (base, change, options) => auditPullRequest(pullRequest(base, change, options), options);
const config = (keys) => ({ '.ciguardrc.json': JSON.stringify(keys) });
const rulesOf = (findings) => findings.map(({ ruleId }) => ruleId).sort();
const leak = (seed) => `token = "${githubToken(seed)}"\n`;
const IGNORE = `# ci-guard${':'}ignore workflow/script-injection -- only staff open issues`;

async function baselineOf(files) {
  const root = scratchFolder(files);
  await runCli(['baseline'], { cwd: root });
  return { '.ciguard-baseline.json': readFileSync(join(root, '.ciguard-baseline.json')) };
}

describe('a change cannot suppress its own findings', () => {
  test.each([
    ['disabledRules', config({ disabledRules: ['secret/*'] })],
    ['ignore', config({ ignore: ['app.py'] })],
    ['package.json', { 'package.json': JSON.stringify({ ciguard: { secretIgnore: ['*.py'] } }) }],
    ['.gitleaksignore', { '.gitleaksignore': 'app.py:github-pat:1\n' }],
    ['.sanity-patterns.json', { '.sanity-patterns.json': '{ "allowFiles": ["app"] }' }],
  ])('through %s', async (_name, suppression) => {
    const { status, report, summary } = await audit({}, { 'app.py': leak(1), ...suppression });
    expect(status).toBe(1);
    expect(rulesOf(report.findings)).toEqual(['scan/policy-change', 'secret/github']);
    expect(summary).toContain('merge that edit first');
  });

  test('through a baseline', async () => {
    const files = { 'app.py': leak(1) };
    const { report } = await audit({}, { ...files, ...(await baselineOf(files)) });
    expect(rulesOf(report.findings)).toEqual(['scan/policy-change', 'secret/github']);
  });

  test('through .gitignore', async () => {
    const { report } = await audit(
      {},
      { '.gitignore': 'app.py\n.github/\n', 'app.py': leak(1), [CI]: workflow([INJECTION]) },
    );
    expect(rulesOf(report.findings)).toEqual(['secret/github', 'workflow/script-injection']);
  });

  test('by putting a new secret on a waived line, while the old one stays waived as it moves', async () => {
    const base = { 'app.py': leak(1), '.gitleaksignore': 'app.py:github-pat:1\n' };
    const { report } = await audit(base, { 'app.py': leak(2) + leak(1) });
    expect(brief(report.findings)).toEqual(['secret/github app.py:1']);
    expect(report.ignored).toMatchObject([{ line: 2, waiver: { by: '.gitleaksignore' } }]);
  });
});

describe("the base's config", () => {
  test('applies, and is no policy change', async () => {
    const { report } = await audit(config({ allowActions: ['acme/*'] }), { [CI]: workflow([UNPINNED]) });
    expect(report.findings).toEqual([]);
  });

  test('gives way to the defaults when it is invalid, so that it can be repaired', async () => {
    const { status, report } = await audit(config({ ignor: [] }), config({ ignore: [] }));
    expect(status).toBe(0);
    expect(report.scope.notes).toEqual([expect.stringMatching(/defaults apply.*unknown key "ignor"/)]);
  });

  test('cannot be replaced by an invalid one', async () => {
    const { status, log } = await audit({}, config({ ignor: [] }));
    expect({ status, log }).toEqual({ status: 2, log: expect.stringContaining('unknown key "ignor"') });
  });
});

describe('an ignore comment that the change adds', () => {
  const waived = { [CI]: workflow([IGNORE, INJECTION]) };

  test('applies on a branch of the repository, and is listed under the result', async () => {
    const { status, report, summary } = await audit({}, waived);
    expect(status).toBe(0);
    expect(brief(report.findings)).toEqual([`scan/new-ignore ${CI}:8`]);
    expect(report.ignored).toMatchObject([{ waiver: { by: 'comment', reason: 'only staff open issues' } }]);
    expect(summary.indexOf('newly waives workflow/script-injection')).toBeLessThan(summary.indexOf('### '));
    expect(summary).toContain('newly waives');
  });

  test.each([
    ['ours', waived],
    ["zizmor's", { [CI]: workflow([`${INJECTION} # zizmor${':'} ignore[template-injection]`]) }],
    ["gitleaks'", { 'app.py': `${leak(1).trim()} # gitleaks${':'}allow\n` }],
  ])("does not waive a fork's error: %s", async (_dialect, change) => {
    const { status, report } = await audit({}, change, { fork: true });
    expect({ status, ignored: report.ignored }).toEqual({ status: 1, ignored: [] });
    expect(report.findings.find(({ ruleId }) => ruleId === 'scan/new-ignore').message).toContain('a fork cannot waive');
  });

  test("does waive a fork's warning", async () => {
    const step = `${UNPINNED} # ci-guard${':'}ignore workflow/unpinned-action -- ours`;
    const { report } = await audit({}, { [CI]: workflow([step]) }, { fork: true });
    expect(rulesOf(report.ignored)).toEqual(['workflow/unpinned-action']);
  });

  test("waives a fork's error if the base says always", async () => {
    expect(await audit(config({ inlineIgnores: 'always' }), waived, { fork: true })).toMatchObject({ status: 0 });
  });
});

describe('an ignore comment that the base has', () => {
  const base = { [CI]: workflow([IGNORE, INJECTION]) };

  test("still holds in a fork's pull request", async () => {
    const { report } = await audit(base, { [CI]: workflow([HARMLESS, IGNORE, INJECTION]) }, { fork: true });
    expect(report).toMatchObject({ findings: [], ignored: [{ line: 10 }] });
  });

  test('does not cover an error that a fork slips under it', async () => {
    const { status } = await audit(
      base,
      { [CI]: workflow([IGNORE, INJECTION.replace('title', 'body')]) },
      { fork: true },
    );
    expect(status).toBe(1);
  });

  test('lets its finding count again once it is taken away', async () => {
    const { report } = await audit(base, { [CI]: workflow([INJECTION]) });
    expect(rulesOf(report.findings)).toEqual(['workflow/script-injection']);
  });
});

describe("an organisation's policy", () => {
  const policy = JSON.stringify({
    locked: ['workflow/script-injection'],
    rules: { 'workflow/unpinned-action': 'error' },
  });
  const change = { [CI]: workflow([UNPINNED, INJECTION]) };

  test('gives defaults, which the repository can change', async () => {
    const { report } = await audit({}, change, { inputs: { policy } });
    expect(report.summary.error).toBe(2);
    const relaxed = await audit(config({ rules: { 'workflow/unpinned-action': 'warn' } }), change, {
      inputs: { policy },
    });
    expect(relaxed.report.summary).toMatchObject({ error: 1, warn: 1 });
  });

  test.each([
    ['disabledRules', config({ disabledRules: ['workflow/*'] })],
    ['rules', config({ rules: { 'workflow/script-injection': 'info', 'workflow/unpinned-action': 'info' } })],
    ['overrides', config({ overrides: [{ paths: ['*.yml'], rules: { 'workflow/*': 'off' } }] })],
    ['ignore', config({ ignore: ['.github/'] })],
  ])('keeps a locked rule, and no other, from the repository key %s', async (_key, base) => {
    const { report, summary } = await audit(base, change, { inputs: { policy } });
    expect(notAdvice(report.findings)).toMatchObject([{ ruleId: 'workflow/script-injection', severity: 'error' }]);
    expect(summary).toContain('locks this rule');
  });

  test('keeps a locked rule from a baseline and a comment', async () => {
    const { report } = await audit(
      await baselineOf(change),
      { [CI]: workflow([UNPINNED, IGNORE, INJECTION]) },
      { inputs: { policy: '{ "locked": ["workflow/script-injection"] }' } },
    );
    expect(rulesOf(report.findings)).toEqual(['scan/new-ignore', 'workflow/script-injection']);
  });

  test('is read from the base when it lies in the repository', async () => {
    const base = { 'policy.json': policy, ...config({ disabledRules: ['workflow/*'] }) };
    const { report } = await audit(base, { ...change, 'policy.json': '{}' }, { inputs: { policy: 'policy.json' } });
    expect(rulesOf(report.findings)).toEqual(['scan/policy-change', 'workflow/script-injection']);
  });

  test('cannot be supplied by the change', async () => {
    const { status, log } = await audit({}, { 'policy.json': '{}' }, { inputs: { policy: 'policy.json' } });
    expect({ status, log }).toEqual({ status: 2, log: expect.stringContaining('must come from the base') });
  });
});
