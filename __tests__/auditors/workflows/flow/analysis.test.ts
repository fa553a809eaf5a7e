import { describe, expect, test } from '@jest/globals';
import { scanInMemory } from '../../../support/rule-tester.js';
import { composite, githubScript, indent, job, run, steps, uses, workflow } from '../support.js';

const TITLE = '${{ github.event.issue.title }}';
const HEAD = '${{ github.event.pull_request.head.sha }}';

/** The severities of one rule's findings, joined by spaces. */
async function severities(rule, files) {
  const { findings } = await scanInMemory(files, { auditors: ['workflows'] });
  expect(findings.filter(({ ruleId }) => ruleId.startsWith('scan/'))).toEqual([]);
  return findings.flatMap(({ ruleId, severity }) => (ruleId === `workflow/${rule}` ? severity : [])).join(' ');
}

const injections = (files) => severities('script-injection', files);

describe('a shell script that evaluates $x', () => {
  const evaluating = (script) => steps('issues', run(`${script}\neval "$x"`, `env: { T: "${TITLE}" }`));
  const jq = (filter) => `x=$(jq -r ${filter} "$GITHUB_EVENT_PATH")`;

  test.each([
    jq(`'.issue | select(.number > 1 | not) | .title'`),
    jq(`'{ a: .issue.body }'`),
    `x=$(jq -rn --arg t "$T" '$t')`,
    `x=$(gh issue view 1 --json comments -q '.comments | last | .body')`,
    'x=$(gh pr diff 1)',
    'x=$(cat <(echo "$T"))',
    'x=$(printenv T)',
    'x=$(echo "$T" | base64 -d)',
    'f=$(mktemp); echo "$T" > "$f"; x=$(cat "$f")',
    'pushd a; popd; echo "$T" > f; x=$(cat "$(pwd)/f")',
    'if a; then x=1; elif (( b )); then x=$T; fi',
    'x=`echo \\`echo "$T"\\``',
  ])('is an error after %s', async (script) => {
    expect(await injections(evaluating(script))).toBe('error');
  });

  test.each([
    jq(`'.issue.title | length'`),
    'x=$(echo "$T" | base64)',
    'x=$(echo "$T" | grep -c a)',
    'x=$T; [[ -n $x && ! ( $x =~ ^[0-9]+$ ) ]] && exit 1',
  ])('is quiet after %s', async (script) => {
    expect(await injections(evaluating(script))).toBe('');
  });
});

describe('a condition before an injection', () => {
  const BRANCH = 'github.event.workflow_run.head_branch';

  test.each([
    ['issue_comment', "github.event.comment.user.login == 'octocat'", 'github.event.comment.body', 'info'],
    ['issues', "github.actor == 'octocat'", 'github.event.issue.title', 'info'],
    ['issues', "github.event.sender.type == 'User'", 'github.event.issue.title', 'error'],
    ['issues', "github.event.action == 'labeled'", 'github.event.issue.title', 'warn'],
    ['issues', "startsWith(github.event.label.name, 'ok')", 'github.event.issue.title', 'warn'],
    ['issues', `contains(fromJSON('["push"]'), github.event_name)`, 'github.event.issue.title', ''],
    ['{ issues: { types: [opened, edited] } }', "github.event.action == 'closed'", 'github.event.issue.title', ''],
    ['{ push: { tags: [v1] } }', "github.ref_type == 'branch'", 'github.event.head_commit.message', ''],
    ['workflow_run', `${BRANCH} == 'main'`, BRANCH, ''],
    ['workflow_run', "github.event.workflow_run.event != 'pull_request'", BRANCH, 'warn'],
  ])('on %s, `if: %s` makes %s "%s"', async (on, condition, field, severity) => {
    expect(await injections(steps(on, run(`echo \${{ ${field} }}`, `if: ${condition}`)))).toBe(severity);
  });

  test('counts when it is on a group of parallel steps', async () => {
    const group = `- if: github.actor == 'octocat'\n  parallel:\n${indent(run(`echo ${TITLE}`), 4)}`;
    expect(await injections(steps('issues', group))).toBe('info');
  });

  test('counts when it is in the expression itself', async () => {
    const guarded = run("echo ${{ github.actor == 'octocat' && github.event.issue.title }}");
    expect(await injections(steps('issues', guarded))).toBe('info');
  });

  test.each([
    ['success', 'info'],
    ['skipped', 'error'],
  ])('of a needed job whose result is %s leaves it %s', async (result, severity) => {
    const files = workflow(
      'on: issues',
      'jobs:',
      "  a: { if: github.actor == 'octocat', steps: [] }",
      `  b: { needs: a, if: always() && needs.a.result == '${result}', steps: [{ run: "echo ${TITLE}" }] }`,
    );
    expect(await injections(files)).toBe(severity);
  });
});

describe('taint between jobs and actions', () => {
  test("a known action gives the pull request's branch", async () => {
    const lookUp = '- { id: a, uses: xt0rted/pull-request-comment-branch@v3 }';
    expect(await injections(steps('issue_comment', lookUp, run('echo ${{ steps.a.outputs.head_ref }}')))).toBe('error');
  });

  test('a known action that checks access guards the steps after it', async () => {
    const check = uses('lannonbr/repo-permission-check-action@2.0.2');
    expect(await injections(steps('issues', check, run(`echo ${TITLE}`)))).toBe('info');
  });

  test('the output of a workflow in another repository is unknown', async () => {
    const files = workflow(
      'on: issues',
      'jobs:',
      '  a: { uses: acme/ci/.github/workflows/a.yml@v1 }',
      '  b: { needs: a, steps: [{ run: "echo ${{ needs.a.outputs.x }}" }] }',
    );
    expect(await injections(files)).toBe('info');
  });

  test('a whole matrix holds the taint of its values', async () => {
    const matrix = `strategy: { matrix: { a: ["${TITLE}"] } }`;
    expect(await injections(job('issues', matrix, 'steps:', run('echo ${{ toJSON(matrix) }}')))).toBe('error');
  });

  test("an action reads its caller's variables", async () => {
    const caller = job('push', 'env: { R: "${{ github.ref }}" }', 'steps:', uses('./a'));
    expect(await injections({ ...caller, ...composite('a', '', run('echo ${{ env.R }}')) })).toBe('info');
  });
});

describe("a fork's code", () => {
  const checkout = (version = 'v4.1.0') => uses(`actions/checkout@${version}`, `ref: ${HEAD}`);
  const FORK = '${{ github.event.pull_request.head.repo.clone_url }}';

  test.each([
    ['a Python module', [checkout(), run('python -m build')]],
    ['pip', [checkout(), run('pip install -r requirements.txt')]],
    ['docker build', [checkout(), run('docker build .')]],
    ['a script in another language', [checkout(), run('import setup', 'shell: python')]],
    ['a worktree', [run(`git worktree add pr ${HEAD}\n./pr/build`)]],
    ['a remote', [run(`git remote add fork ${FORK}\ngit checkout fork/main\nmake`)]],
    ['git rev-parse', [run(`git checkout "$(git rev-parse ${HEAD})"\nmake`)]],
  ])('runs through %s', async (_, list) => {
    expect(await severities('pwn-request', steps('pull_request_target', ...list))).toBe('error');
  });

  test('is refused by the newest actions/checkout', async () => {
    const files = steps('pull_request_target', checkout('main'), run('make'));
    expect(await severities('pwn-request', files)).toBe('warn');
  });

  test('gives its commit messages to git log', async () => {
    const files = steps('pull_request_target', checkout(), run('eval "$(git log --format=%s)"'));
    expect(await injections(files)).toBe('error');
  });
});

describe("another run's artifact", () => {
  const download = 'gh run download ${{ github.event.workflow_run.id }} -D in';

  test.each([
    ['curl and unzip', 'curl -o a.zip "$API/actions/artifacts/$ID/zip"\nunzip a.zip go\n./go', 'error'],
    ['tar', `${download}\ntar -xf in/a.tgz -C out\n./out/go`, 'error'],
    ['tar, which only lists it', `${download}\ntar -tf in/a.tgz -C out\n./out/go`, ''],
  ])('through %s', async (_, script, severity) => {
    expect(await severities('artifact-poisoning', steps('workflow_run', run(script)))).toBe(severity);
  });
});

describe('with no privileged trigger, a step that has no id', () => {
  const GIVEN = 'env: { T: "${{ github.event.pull_request.title }}" }';
  const beforeEval = (step) => steps('pull_request', step, run('eval "$(cat f) $X"'));

  test.each([
    run('echo "$T" > f\necho a=b >> "$GITHUB_OUTPUT"', GIVEN),
    run('echo "$T" | claude -p | tee f', GIVEN),
    run('gh pr view 1 --json title -q .title > f'),
    run('jq -r .pull_request.title "$GITHUB_EVENT_PATH" > f'),
    githubScript("require('fs').writeFileSync('f', process.env.T)", GIVEN),
    githubScript("core.exportVariable('X', context.payload.pull_request.title)"),
  ])('still passes text on to a later one (%#)', async (step) => {
    expect(await injections(beforeEval(step))).toBe('error');
  });

  test.each(['eval(process.env.T)', "require('child_process').exec(process.env.T)"])('still runs %s', async (code) => {
    expect(await injections(steps('pull_request', githubScript(code, GIVEN)))).toBe('error');
  });
});
