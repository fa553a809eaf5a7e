import { testRule } from '../../../support/rule-tester.js';
import {
  COMMIT,
  composite,
  githubScript,
  INFO,
  indent,
  job,
  ruleNamed,
  run,
  steps,
  uses,
  WARN,
  workflow,
} from '../support.js';

const TARGET = 'pull_request_target';
const SHA = '${{ github.event.pull_request.head.sha }}';
const checkout = (ref, ...inputs) => uses('actions/checkout@v4.2.2', `ref: ${ref}`, ...inputs);
const HEAD = checkout(`⟦${SHA}⟧`);
const BUILD = run('make');
const guarded = (on, condition, step = HEAD) => job(on, `if: ${condition}`, 'steps:', step, BUILD);
const SAME = 'github.event.pull_request.head.repo.full_name == github.repository';
const COMMENTED = checkout('⟦refs/pull/${{ github.event.issue.number }}/head⟧');
const after = (condition, step) =>
  workflow(
    `on: ${TARGET}`,
    'jobs:',
    '  gate:',
    `    if: ${SAME}`,
    '  a:',
    '    needs: gate',
    `    if: ${condition}`,
    '    steps:',
    indent(`${step}\n${BUILD}`, 4),
  );
const afterRemote = (id, file) =>
  workflow(
    `on: ${TARGET}`,
    'jobs:',
    `  ${id}:`,
    `    uses: acme/ci/.github/workflows/${file}@v1`,
    '  a:',
    `    needs: ${id}`,
    '    steps:',
    indent(`${HEAD}\n${BUILD}`, 4),
  );
const versioned = (ref, ...inputs) => steps(TARGET, uses(`actions/checkout@${ref}`, `ref: ⟦${SHA}⟧`, ...inputs), BUILD);
const ASK = 'const { data } = await github.rest.repos.getCollaboratorPermissionLevel({ username: context.actor })';

testRule(ruleNamed('pwn-request'), [
  ['reports a build of the head commit', steps(TARGET, HEAD, BUILD), { message: 'make then runs' }],
  ['reports a local action in it', { ...steps(TARGET, HEAD, uses('./x')), ...composite('x', '', run('true')) }],
  ['reports an action that builds it', steps(TARGET, HEAD, uses('ruby/setup-ruby@v1', 'bundler-cache: true'))],
  [
    'reports the commit of a triggering run',
    steps('workflow_run', checkout('⟦${{ github.event.workflow_run.head_sha }}⟧'), BUILD),
  ],
  ['reports a pull ref after a comment', steps('issue_comment', COMMENTED, BUILD)],
  [
    'reports a fork by name',
    steps(
      TARGET,
      checkout('⟦${{ github.head_ref }}⟧', 'repository: ${{ github.event.pull_request.head.repo.full_name }}'),
      BUILD,
    ),
  ],
  [
    'follows a commit from the API',
    steps(
      'issue_comment',
      githubScript('const pr = await github.rest.pulls.get({})\nreturn pr.data', 'id: s'),
      checkout('⟦${{ fromJSON(steps.s.outputs.result).head.sha }}⟧'),
      BUILD,
    ),
  ],
  [
    'reports git fetch and checkout',
    steps(TARGET, run('git fetch origin pull/${{ github.event.number }}/head:pr\n⟦git switch pr⟧\nnpm ci')),
  ],
  [
    'reports a merge of FETCH_HEAD',
    steps(TARGET, run('git fetch origin "$S"\n⟦git merge FETCH_HEAD⟧', `env: { S: "${SHA}" }`), BUILD),
  ],
  ['accepts a fetch that is only compared', steps(TARGET, run(`git fetch origin ${SHA}\ngit diff FETCH_HEAD`), BUILD)],
  ['accepts the base', steps(TARGET, checkout('${{ github.event.pull_request.base.sha }}'), BUILD)],
  ['accepts a field that the trigger lacks', steps('issue_comment', checkout(SHA), BUILD)],
  ['warns when the code is only read', steps(TARGET, HEAD, run('git diff --stat | grep a')), WARN],
  ['warns when its folder is left alone', steps(TARGET, checkout(`⟦${SHA}⟧`, 'path: pr'), BUILD), WARN],
  ['reports a build in its folder', steps(TARGET, checkout(`⟦${SHA}⟧`, 'path: pr'), run('cd pr && make'))],
  ['warns when the base replaces it', steps(TARGET, HEAD, uses('actions/checkout@v4'), BUILD), WARN],
  [
    'warns of a branch with no repository',
    steps(TARGET, checkout('⟦${{ github.head_ref }}⟧'), BUILD),
    { ...WARN, message: 'Only the branch' },
  ],
  ...['v4', 'v6.1.0', 'v7.0.0', `${COMMIT} # v5.1.0`].map((ref) => [
    `warns where ${ref} refuses forks`,
    versioned(ref),
    { ...WARN, message: 'refuses' },
  ]),
  ...['v6.0.2', COMMIT].map((ref) => [`gives ${ref} no credit`, versioned(ref)]),
  ['reports the opt-out', versioned('v7', 'allow-unsafe-pr-checkout: true')],
  ...[SAME, '"!github.event.pull_request.head.repo.fork"', 'github.event.pull_request.head.repo.fork == false'].map(
    (condition) => [`accepts ${condition}`, guarded(TARGET, condition, checkout(SHA))],
  ),
  ['accepts a guard on a needed job', after('success()', checkout(SHA))],
  ['reports when always() passes that by', after('always()', HEAD)],
  ['accepts always() with a test of the result', after("always() && needs.gate.result == 'success'", checkout(SHA))],
  [
    'accepts a step that fails for forks',
    steps(TARGET, run('exit 1', `if: ${SAME.replace('==', '!=')}`), checkout(SHA), BUILD),
  ],
  [
    'warns of a label beside the guard',
    guarded(TARGET, `${SAME} || contains(github.event.pull_request.labels.*.name, 'ok')`),
    WARN,
  ],
  ['notes the commit that was just labelled', steps(`{ ${TARGET}: { types: [labeled] } }`, HEAD, BUILD), INFO],
  [
    'warns of a moving ref after a label',
    steps(`{ ${TARGET}: { types: [labeled] } }`, checkout('⟦refs/pull/${{ github.event.number }}/merge⟧'), BUILD),
    WARN,
  ],
  ['warns behind a remote workflow that is named as a check', afterRemote('first', 'check-permissions.yml'), WARN],
  ['warns behind a remote workflow whose job is so named', afterRemote('authorize', 'shared.yml'), WARN],
  ['reports it behind any other remote workflow', afterRemote('lint', 'check-format.yml')],
  ['takes yes for no build', steps(TARGET, HEAD, run('yes | true\nmake')), { message: 'make then runs' }],
  ['warns behind an environment', job(TARGET, 'environment: review', 'steps:', HEAD, BUILD), WARN],
  [
    'notes a trusted author',
    guarded(TARGET, `contains(fromJSON('["OWNER", "MEMBER"]'), github.event.pull_request.author_association)`),
    INFO,
  ],
  [
    'warns of a trusted comment',
    guarded('issue_comment', "github.event.comment.author_association == 'OWNER'", COMMENTED),
    WARN,
  ],
  [
    'warns after a check that stops the job',
    steps(
      'issue_comment',
      githubScript(`${ASK}\nif (data.permission !== 'admin') core.setFailed('no')`),
      COMMENTED,
      BUILD,
    ),
    WARN,
  ],
  [
    'warns after a list of users',
    steps('issue_comment', run('grep -qx "$GITHUB_ACTOR" .github/allowlist || exit 1'), COMMENTED, BUILD),
    WARN,
  ],
  ['reports after a check that nothing heeds', steps('issue_comment', githubScript(ASK), COMMENTED, BUILD)],
  ['gives a read-only token no credit', job(TARGET, 'permissions: {}', 'steps:', HEAD, BUILD)],
]);

const RUN_ID = 'run-id: ${{ github.event.workflow_run.id }}';
const download = (...inputs) => uses('actions/download-artifact@v5', 'name: a', RUN_ID, ...inputs);

testRule(ruleNamed('artifact-poisoning'), [
  ['reports a script from the artifact', steps('workflow_run', download('path: out'), run('⟦bash out/go.sh⟧'))],
  [
    'reports a build over which it is unpacked',
    steps('workflow_run', uses('actions/checkout@v7'), download(), run('⟦npm ci⟧')),
  ],
  [
    'reports gh run download',
    steps('workflow_run', run('gh run download ${{ github.event.workflow_run.id }} -D /tmp/a\n⟦/tmp/a/tool⟧')),
  ],
  [
    'reports the API and unzip',
    steps(
      'workflow_run',
      githubScript('await github.rest.actions.downloadArtifact({})'),
      run('unzip a.zip\n⟦python x.py⟧'),
    ),
  ],
  ['reports a branches filter as no guard', steps('{ workflow_run: { branches: [main] } }', download(), run('⟦./go⟧'))],
  [
    'accepts a folder that is only read',
    steps('workflow_run', download('path: out'), run('cat out/a\n./deploy.sh out')),
  ],
  ['accepts a checkout that replaces it', steps('workflow_run', download(), uses('actions/checkout@v7'), BUILD)],
  ['accepts an artifact of the same run', steps('workflow_run', uses('actions/download-artifact@v5'), BUILD)],
  [
    'accepts runs of a push',
    job('workflow_run', "if: github.event.workflow_run.event == 'push'", 'steps:', download(), BUILD),
  ],
]);

const writing = (on, field, script) => steps(on, run(script, `env: { V: "\${{ github.event.${field} }}" }`));
const delimited = (delimiter, mark) => `D=${delimiter}\necho "A<<$D" >> $GITHUB_ENV\n${mark}\necho "$D" >> $GITHUB_ENV`;

testRule(ruleNamed('env-injection'), [
  ['reports a body', writing('issues', 'issue.body', '⟦echo "A=$V" >> $GITHUB_ENV⟧')],
  ['reports a fixed delimiter', writing('issues', 'issue.body', delimited('EOF', '⟦echo "$V" >> $GITHUB_ENV⟧'))],
  [
    'accepts a random delimiter',
    writing('issues', 'issue.body', delimited('$(openssl rand -hex 8)', 'echo "$V" >> $GITHUB_ENV')),
  ],
  ['accepts one line under a fixed name', writing('issues', 'issue.title', 'echo "A=$V" >> $GITHUB_ENV')],
  [
    'accepts a body cut to one line',
    writing('issues', 'issue.body', 'echo "A=$(echo "$V" | head -n 1)" >> $GITHUB_ENV'),
  ],
  ['reports one line that gives the name', writing('issues', 'issue.title', '⟦echo "$V" >> $GITHUB_ENV⟧')],
  ['reports any text in GITHUB_PATH', writing('issues', 'issue.title', '⟦echo "$V" >> $GITHUB_PATH⟧')],
  ['reports an artifact', steps('workflow_run', download(), run('⟦echo "N=$(< n.txt)" >> $GITHUB_ENV⟧'))],
  ['reports a file of the fork', steps(TARGET, checkout(SHA), run('⟦cat .env >> $GITHUB_ENV⟧'))],
  ['accepts an unprivileged trigger', writing('pull_request', 'pull_request.body', 'echo "A=$V" >> $GITHUB_ENV')],
  [
    'accepts exportVariable, which delimits',
    steps('issues', githubScript('core.exportVariable("A", context.payload.issue.body)')),
  ],
]);

const ACTOR = "⟦github.actor⟧ == 'dependabot[bot]'";

const mergeAfterMetadata = (input) =>
  job(TARGET, `if: ${ACTOR}`, 'steps:', uses('dependabot/fetch-metadata@v2', input), run('gh pr merge --auto'));

testRule(ruleNamed('spoofable-actor'), [
  ['warns of trust in a bot', job(TARGET, `if: vars.A && ${ACTOR}`)],
  ['knows a bot by its id', steps(TARGET, run('make', 'if: ⟦github.event.sender.id⟧ == 49699333'))],
  [
    'is an error before an approval',
    job(TARGET, `if: ${ACTOR}`, 'steps:', run('gh pr review --approve "$URL"')),
    { severity: 'error' },
  ],
  [
    'is an error when a later job merges',
    workflow(`on: ${TARGET}`, 'jobs:', '  a:', `    if: ${ACTOR}`, '  b: { needs: a, steps: [{ run: gh pr merge }] }'),
    { severity: 'error' },
  ],
  ['only warns if the author is verified before the merge', mergeAfterMetadata('alert-lookup: true')],
  ['is an error if that verification is skipped', mergeAfterMetadata('skip-verification: true'), { severity: 'error' }],
  ['accepts a skip', job(TARGET, "if: github.actor != 'dependabot[bot]'")],
  [
    'accepts a test of the author beside it',
    job(TARGET, "if: github.actor == 'x[bot]' && github.event.pull_request.user.id == 1"),
  ],
  ['accepts an unprivileged trigger', job('pull_request', "if: github.actor == 'dependabot[bot]'")],
]);

testRule(ruleNamed('self-hosted-runner'), [
  ['reports the label', job('pull_request', 'runs-on: ⟦[linux, self-hosted]⟧')],
  [
    'follows a matrix',
    job('pull_request', 'strategy: { matrix: { os: [a, [self-hosted, b]] } }', 'runs-on: ⟦${{ matrix.os }}⟧'),
  ],
  ['accepts pushes', job('push', 'runs-on: self-hosted')],
  ['accepts a guard', job('pull_request', `if: ${SAME}`, 'runs-on: self-hosted')],
  ['accepts an unknown label', job('pull_request', 'runs-on: ${{ vars.RUNNER }}')],
]);

testRule(ruleNamed('dangerous-trigger'), [
  ['notes a file once', steps(`[⟦${TARGET}⟧, workflow_run]`, BUILD)],
  ['gives way to a worse finding', steps(TARGET, checkout(SHA), BUILD)],
]);
