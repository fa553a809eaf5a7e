import { describe, expect, test } from '@jest/globals';
import { readFileSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { runAction } from '../support/action.js';
import { brief, runCli } from '../support/cli.js';
import { auditPullRequest, checkOut, pullRequest } from '../support/pull-request.js';
import { CI, INJECTION, notAdvice, workflow } from '../support/samples.js';
import { scratchFolder, scratchRepository } from '../support/scratch.js';
import { githubToken, stripeKey } from '../support/tokens.js';

const onPosix = process.platform === 'win32' ? test.skip : test;
const INJECTED = { [CI]: workflow([INJECTION]) };
const errorsOf = ({ report }) => brief(notAdvice(report.findings));
const THE_INJECTION = [`workflow/script-injection ${CI}:8`];

describe('a checkout that differs from what would be merged', () => {
  test('hides nothing when its files were changed on the way to the disk', async () => {
    const pull = pullRequest({}, INJECTED);
    const checkout = checkOut(pull.remote, 'refs/pull/7/merge');
    checkout.write({ [CI]: INJECTED[CI].replace('${{', '+ACQAewB7') });
    expect(errorsOf(await auditPullRequest(pull, { checkout }))).toEqual(THE_INJECTION);
  });

  test('hides nothing when it is sparse and partial', async () => {
    const pull = pullRequest({ '.github/workflows/old.yml': INJECTED[CI] }, INJECTED);
    pull.remote.git('config', 'uploadpack.allowFilter', 'true');
    const checkout = scratchRepository();
    checkout.git('remote', 'add', 'origin', checkOut(pull.remote, 'main').git('remote', 'get-url', 'origin'));
    checkout.git('fetch', '--quiet', '--depth=1', '--filter=blob:none', 'origin', 'refs/pull/7/merge');
    checkout.git('sparse-checkout', 'set', 'src');
    checkout.git('checkout', '--quiet', 'FETCH_HEAD');
    const result = await auditPullRequest(pull, { checkout });
    expect([errorsOf(result), result.report.fixed]).toEqual([THE_INJECTION, []]);
  });

  test('hides nothing behind .gitignore when it has no .git', async () => {
    const pull = pullRequest({}, { ...INJECTED, '.gitignore': '.github/\n' });
    const checkout = checkOut(pull.remote, 'refs/pull/7/merge');
    rmSync(join(checkout.root, '.git'), { recursive: true });
    expect(errorsOf(await auditPullRequest(pull, { checkout }))).toEqual(THE_INJECTION);
  });

  test('does not make a file count as touched by its CRLF', async () => {
    const bomb = `a: ${'['.repeat(200)}${']'.repeat(200)}\n`;
    const { root, commit, write } = scratchRepository({ [CI]: bomb });
    commit({ 'a.txt': 'a' });
    write({ [CI]: bomb.replace('\n', '\r\n') });
    expect(await runCli(['scan', '--base', 'HEAD~1'], { cwd: root })).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('1 existing'),
    });
  });

  test("of another repository is audited whole, and not that repository's own pull request", async () => {
    const other = pullRequest(INJECTED, { 'a.py': `token = "${githubToken()}"\n` });
    const result = await auditPullRequest(pullRequest({}, { 'a.txt': 'a' }), {
      checkout: checkOut(other.remote, 'main'),
    });
    expect([errorsOf(result), result.report.scope.notes]).toEqual([
      THE_INJECTION,
      [expect.stringContaining('does not hold')],
    ]);
  });
});

test('a limit that the change causes is an error, even in a file that it did not touch', async () => {
  const action = (steps) => `runs:\n  using: composite\n  steps:\n${steps.map((step) => `    - ${step}\n`).join('')}`;
  const level = (depth) =>
    action(
      Array.from(
        { length: 30 },
        (_, index) => `{ uses: ./.github/actions/${depth + 1}, with: { t: "\${{ inputs.t }}${index}" } }`,
      ),
    );
  const base = {
    [CI]: workflow(['uses: ./.github/actions/0', '  with: { t: "${{ github.event.issue.title }}" }']),
    '.github/actions/0/action.yml': action([]),
  };
  const nested = Object.fromEntries(
    [0, 1, 2, 3, 4].map((depth) => [`.github/actions/${depth}/action.yml`, level(depth)]),
  );
  const { report } = await auditPullRequest(pullRequest(base, nested));
  expect(report.findings).toContainEqual(expect.objectContaining({ ruleId: 'scan/skipped-file', severity: 'error' }));
});

test('a baseline does not cover a guessable password that takes the place of its own', async () => {
  const settings = (password) => ({ 'settings.py': `DATABASE = "postgres://app:${password}@db.kestrel.net/shop"\n` });
  const folder = scratchFolder(settings('winter2024'));
  await runCli(['baseline'], { cwd: folder });
  const baseline = { '.ciguard-baseline.json': readFileSync(join(folder, '.ciguard-baseline.json')) };
  const result = await auditPullRequest(
    pullRequest({ ...settings('winter2024'), ...baseline }, settings('summer2025')),
  );
  expect(errorsOf(result)).toEqual(['secret/connection-string settings.py:1']);
});

describe("the change's edit of a policy or a named config does not apply", () => {
  const pull = () =>
    pullRequest({ 'policy.json': '{}' }, { ...INJECTED, 'policy.json': '{ "disabledRules": ["workflow/*"] }' });

  test('under scope: all', async () => {
    expect(errorsOf(await auditPullRequest(pull(), { inputs: { scope: 'all', policy: 'policy.json' } }))).toEqual(
      THE_INJECTION,
    );
  });

  onPosix('when the workspace is reached through a link', async () => {
    const made = pull();
    const checkout = checkOut(made.remote, 'refs/pull/7/merge');
    const alias = join(scratchFolder(), 'alias');
    symlinkSync(checkout.root, alias);
    const options = { checkout, inputs: { policy: join(alias, 'policy.json') }, env: { GITHUB_WORKSPACE: alias } };
    expect(errorsOf(await auditPullRequest(made, options))).toEqual(THE_INJECTION);
  });

  test('with --base and --config', async () => {
    const cwd = checkOut(pull().remote, 'refs/pull/7/head').root;
    const { status, stdout } = await runCli(['scan', '--base', 'origin/main', '--config', 'policy.json'], { cwd });
    expect({ status, stdout }).toEqual({ status: 1, stdout: expect.stringContaining('scan/policy-change') });
  });
});

test('lowering the secret rules does not silence a locked rule that reports the same line', async () => {
  const { root } = scratchRepository({
    '.ciguardrc.json': '{ "rules": { "secret/*": "info" } }',
    '.mcp.json': JSON.stringify({ mcpServers: { pay: { command: './pay', env: { API_KEY: stripeKey() } } } }),
  });
  expect(await runAction(root, { inputs: { policy: '{ "locked": ["agent/*"] }' } })).toMatchObject({ status: 1 });
});

onPosix('a link into an ignored folder hides nothing', async () => {
  const { root, commit } = scratchRepository({
    '.ciguardrc.json': '{ "ignore": ["docs/"] }',
    'docs/a.yml': INJECTED[CI],
    '.github/workflows/.keep': '',
  });
  symlinkSync('../../docs/a.yml', join(root, CI));
  commit();
  expect(await runAction(root)).toMatchObject({ status: 1 });
});

onPosix('a linked folder cannot lead an output out of the workspace', async () => {
  const { root } = scratchRepository({ 'a.txt': 'a' });
  symlinkSync(scratchFolder(), join(root, 'out'));
  expect(await runAction(root, { inputs: { 'sarif-file': 'out/a.sarif' } })).toMatchObject({ status: 2 });
});

test('a comment on a secret that a later commit removed is still listed', async () => {
  const pull = pullRequest({}, (branch) => {
    branch.commit({ 'a.py': `token = "${githubToken()}" # gitleaks${':'}allow\n` });
    branch.commit({ 'a.py': null });
  });
  expect((await auditPullRequest(pull)).report.findings).toMatchObject([
    { ruleId: 'scan/new-ignore', commit: expect.any(String) },
  ]);
});

test("under scope: all, a merged comment holds for a fork's pull request too", async () => {
  const pull = pullRequest(
    { [CI]: workflow([`${INJECTION} # ci-guard${':'}ignore workflow/*`]) },
    { 'a.txt': 'a' },
    { fork: true },
  );
  expect(await auditPullRequest(pull, { inputs: { scope: 'all' } })).toMatchObject({ status: 0 });
});
