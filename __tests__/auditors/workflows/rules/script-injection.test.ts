import { testRule } from '../../../support/rule-tester.js';
import { composite, githubScript, INFO, job, PATH, ruleNamed, run, steps, uses, WARN, workflow } from '../support.js';

const rule = ruleNamed('script-injection');
const TITLE = '${{ github.event.issue.title }}';
const GIVEN = `env: { T: "${TITLE}" }`;
const fires = (on, expression) => steps(on, run(`echo "⟦\${{ ${expression} }}⟧"`));
const quiet = (on, expression) => steps(on, run(`echo "\${{ ${expression} }}"`));

testRule(rule, [
  ...[
    ['issues', 'github.event.changes.title.from'],
    ['issue_comment', 'github.event.comment.body'],
    ['pull_request', 'github.head_ref'],
    ['pull_request_review', 'github.event.review.body'],
    ['workflow_run', 'github.event.workflow_run.pull_requests[0].head.ref'],
    ['push', "join(github.event.commits.*.author.name, ' ')"],
    ['gollum', 'github.event.pages[0].page_name'],
    ['issues', "GitHub['event'].Issue['TITLE']"],
    ['issues', 'github.event.issue[vars.FIELD]'],
    ['issues', 'toJSON(github)'],
    ['issues', 'fromJSON(toJSON(github.event.issue)).title'],
    ['issues', "format('}} {0}', github.event.issue.title)"],
    ['issues', 'vars.A && github.event.issue.title || 1'],
    ['issues', "case(vars.A == 'x', 'a', github.event.issue.body)"],
    ['issues', 'newFunction(github.event.issue.title)'],
    ['issues', 'github.event.issue.title ?? 1'],
  ].map(([on, expression]) => [`reports ${expression} on ${on}`, fires(on, expression)]),
  ...[
    'github.event.issue.number',
    'github.event.issue.user.login',
    'github.event.repository.name',
    'github.event.issue',
    'toJSON(github.event.sender)',
    'fromJSON(toJSON(github.event.issue)).number',
    "github.event.issue.title && 'a'",
    "case(github.event.issue.title == 'x', 'a', 'b')",
    "format('{1}', github.event.issue.title, 'a')",
    "github.event_name == 'push' && github.event.issue.title",
    'hashFiles(github.event.issue.title)',
    'secrets.A',
  ].map((expression) => [`accepts ${expression}`, quiet('issues', expression)]),
  [
    'notes a field that no trigger supplies',
    fires('push', 'github.event.issue.title'),
    { ...INFO, message: 'No trigger' },
  ],
  ['notes text that takes write access', fires('release', 'github.event.release.tag_name'), INFO],
  ['notes a string input', fires('{ workflow_dispatch: { inputs: { a: {} } } }', 'github.event.inputs.a'), INFO],
  ['accepts a typed input', quiet('{ workflow_dispatch: { inputs: { a: { type: number } } } }', 'inputs.a')],
  [
    'notes the output of a remote action',
    steps('push', '- { id: s, uses: a/b@v1 }', run('echo ⟦${{ steps.s.outputs.x }}⟧')),
    INFO,
  ],
  ['reports a shell comment', steps('issues', run(`# ⟦${TITLE}⟧`))],
  ['reports a quoted heredoc', steps('issues', run(`cat <<'E'\n⟦${TITLE}⟧\nE`))],
  ['lowers JSON in a quoted heredoc', steps('issues', run("cat <<'E'\n⟦${{ toJSON(github.event) }}⟧\nE")), WARN],
  [
    'lowers a JSON literal in JavaScript',
    steps('issues', githubScript('const t = ⟦${{ toJSON(github.event.issue.title) }}⟧')),
    INFO,
  ],
  [
    'reports JSON inside a JavaScript string',
    steps('issues', githubScript('const t = `⟦${{ toJSON(github.event.issue.title) }}⟧`')),
  ],
  ['reports an input that executes', steps('issues', uses('Azure/cli@v2', `inlineScript: echo ⟦${TITLE}⟧`))],
  ['accepts an ordinary input', steps('issues', uses('docker/build-push-action@v6', `context: ${TITLE}`))],
  ['places it in a folded, escaped scalar', steps('issues', `- run: "echo \\"a\\"\n    ⟦${TITLE}⟧"`)],
  ['reads past a string that is not closed', steps('issues', run(`echo \${{ 'a }}\necho ⟦${TITLE}⟧`))],
  [
    'reports anchored text once',
    workflow('on: issues', 'jobs:', '  a:', '    steps: &s', `      - run: echo ⟦${TITLE}⟧`, '  b:', '    steps: *s'),
  ],
  ['skips a disabled step', steps('issues', run(`echo ${TITLE}`, 'if: false'))],
]);

/** A script writes the output `x`, which the next step pastes. */
const relay = (first, mark) =>
  steps('issues', first, run(`echo ${mark ? '⟦${{ steps.s.outputs.x }}⟧' : '${{ steps.s.outputs.x }}'}`));
const bash = (script) => run(script, 'id: s', GIVEN);
const pwsh = (script) => run(script, 'id: s', 'shell: pwsh', GIVEN);
const js = (code) => githubScript(code, 'id: s', GIVEN);
const printing = (text) => bash(`echo "x=${text}" >> "$GITHUB_OUTPUT"`);

testRule(rule, [
  ...[
    ['printf', bash(`printf 'y=1\\nx=%s\\n' "$T" >> $GITHUB_OUTPUT`)],
    ['tee', bash('echo "x=$T" | tee -a "$GITHUB_OUTPUT"')],
    ['a group and a delimiter', bash('{\n echo "x<<E"\n echo "$T"\n echo E\n} >> "$GITHUB_OUTPUT"')],
    ['a heredoc', bash('cat >> "$GITHUB_OUTPUT" <<E\ny=1\nx=$T\nE')],
    ['a function', bash('put() { echo "$1=$2" >> "$GITHUB_OUTPUT"; }\nput x "$T"')],
    ['one branch', bash('v=a\nif [ -n "$A" ]; then v=$T; fi\necho "x=$v" >> "$GITHUB_OUTPUT"')],
    ['a loop', bash('echo "$T" | while read -r w; do echo "x=$w" >> "$GITHUB_OUTPUT"; done')],
    ['a file', bash('echo "$T" > f\necho "x=$(cat f)" >> "$GITHUB_OUTPUT"')],
    ['set-output', bash('echo "::set-output name=x::$T"')],
    ['a filter that keeps quotes', printing("$(echo $T | tr '/' '-' | sed 's/a/b/g')")],
    ['the event file', printing('$(jq -r .issue.title "$GITHUB_EVENT_PATH")')],
    ['printf -v', bash('printf -v v %s "$T"\necho "x=$v" >> "$GITHUB_OUTPUT"')],
    ['a line of Python', printing(`$(python3 -c 'import os; print(os.environ["T"])')`)],
    ['the address in the event', printing('$(curl ${{ github.event.issue.pull_request.url }} | jq -r .title)')],
    ['gh issue view', printing('$(gh issue view "$N" --json title -q .title)')],
    ['gh api and jq', printing('$(gh api "repos/$R/pulls/$N" | jq -r .head.ref)')],
    ['a PowerShell redirect', pwsh('$v = $env:T.Trim()\n"x=$v" >> $env:GITHUB_OUTPUT')],
    ['Out-File', pwsh('echo "x=$env:T" | Out-File -FilePath $env:GITHUB_OUTPUT -Encoding utf8 -Append')],
    ['Add-Content', pwsh('Add-Content -Path $env:GITHUB_OUTPUT -Value "x=$env:T"')],
    [
      'the payload in github-script',
      js('const { issue } = context.payload\nconst w = issue.title.split(" ")[1]\ncore.setOutput("x", w)'),
    ],
    ['process.env', js('if (a) { core.setOutput("x", `a ${process.env.T}`) }')],
    [
      'the API in github-script',
      js('const { data: pr } = await github.rest.pulls.get({});\ncore.setOutput("x", pr.head.ref);'),
    ],
  ].map(([route, step]) => [`follows ${route}`, relay(step, true)]),
  ...[
    ['another output', bash('echo "y=$T" >> "$GITHUB_OUTPUT"\necho "x=1" >> "$GITHUB_OUTPUT"')],
    ['another line of a heredoc', bash('cat >> "$GITHUB_OUTPUT" <<E\nx=$(date)\ny=$T\nE')],
    ['a variable that is overwritten', bash('T=a\necho "x=$T" >> "$GITHUB_OUTPUT"')],
    ['a validated variable', bash('[[ "$T" =~ ^[0-9]+$ ]] || exit 1\necho "x=$T" >> "$GITHUB_OUTPUT"')],
    [
      'a variable that case has matched',
      bash('case "$T" in a|b) ;; *) exit 1;; esac\necho "x=$T" >> "$GITHUB_OUTPUT"'),
    ],
    ['single quotes', bash(`echo 'x=$T' >> "$GITHUB_OUTPUT"`)],
    ['digits', printing("$(echo $T | tr -cd '0-9')")],
    ['a match of digits', printing("$(echo $T | grep -oE '[0-9]+')")],
    ['a slug', printing("$(echo $T | sed 's/[^a-zA-Z0-9]/-/g')")],
    ['a slug by expansion', printing('${T//[^a-z0-9]/}')],
    ['a hash', printing('$(echo $T | sha256sum | cut -c1-8)')],
    ['a length', printing('${#T}')],
    ['a number from the event file', printing('$(jq -r .issue.number "$GITHUB_EVENT_PATH")')],
    ['a test in github-script', js('core.setOutput("x", context.payload.issue.title.includes("a") ? "y" : "n")')],
    ['a number in github-script', js('core.setOutput("x", parseInt(process.env.T))')],
    ['a commit from the API', js('const pr = await github.rest.pulls.get({})\ncore.setOutput("x", pr.data.head.sha)')],
  ].map(([route, step]) => [`accepts ${route}`, relay(step, false)]),
  [
    'follows what github-script returns',
    steps('issues', js('return context.payload.issue.body'), run('echo ⟦${{ steps.s.outputs.result }}⟧')),
  ],
  [
    'ignores what a callback returns',
    steps(
      'issues',
      js('list.forEach(() => { return process.env.T })\nreturn 1'),
      run('echo ${{ steps.s.outputs.result }}'),
    ),
  ],
  [
    'notes what a function makes of the issue',
    relay(js('core.setOutput("x", parse(context.payload.issue))'), true),
    INFO,
  ],
  [
    'follows exportVariable',
    steps('issues', js('core.exportVariable("V", process.env.T)'), run('echo ⟦${{ env.V }}⟧')),
  ],
  [
    'keeps GITHUB_ENV from earlier steps',
    steps('issues', run('echo ${{ env.V }}'), bash('echo "V=$T" >> $GITHUB_ENV'), run('echo ⟦${{ env.V }}⟧')),
  ],
  ['lets the innermost env win', job('issues', GIVEN, 'steps:', run('echo ${{ env.T }}', 'env: { T: a }'))],
  [
    'reports eval',
    steps('issues', bash('c="echo $T"\n⟦eval "$c"⟧')),
    { message: 'github.event.issue.title → env.T → $c' },
  ],
  ['reports a variable as the command', steps('issues', bash('echo a > b\n⟦$T --help⟧'))],
  ['reports bash -c', steps('issues', bash('⟦sudo bash -c "echo $T"⟧'))],
  ['reports a pipe to a shell', steps('issues', bash('echo "$T" | ⟦sh⟧'))],
  ['reports Invoke-Expression', steps('issues', pwsh('⟦Invoke-Expression $env:T⟧'))],
  ['reports a variable of the runner', steps('pull_request', run('⟦eval "git log $GITHUB_HEAD_REF"⟧'))],
  ['accepts a variable that the inner shell expands', steps('issues', bash(`bash -c 'echo "$T" "$1"' _ "$T"`))],
  [
    'follows a job output into a matrix',
    workflow(
      'on: issues',
      'jobs:',
      '  b:',
      '    needs: a',
      '    strategy:',
      '      matrix: { include: "${{ fromJSON(needs.a.outputs.x) }}" }',
      '    steps:',
      '      - run: echo ⟦${{ matrix.name }}⟧',
      '  a:',
      `    outputs: { x: "${TITLE}" }`,
    ),
  ],
  [
    'tells the keys of hand-written JSON apart',
    steps(
      'issues',
      bash('j="{\\"a\\":\\"$T\\",\\"b\\":\\"$(date)\\"},"\necho "x=${j%,}" >> $GITHUB_OUTPUT'),
      run('echo ⟦${{ fromJSON(steps.s.outputs.x).a }}⟧ ${{ fromJSON(steps.s.outputs.x).b }}'),
    ),
  ],
  [
    'only notes escaped file names',
    steps(
      'pull_request',
      '- { id: s, uses: tj-actions/changed-files@v46 }',
      run('ls ⟦${{ steps.s.outputs.added_files }}⟧'),
    ),
    INFO,
  ],
  [
    'reports file names from an old lister',
    steps(
      'pull_request',
      '- { id: s, uses: tj-actions/changed-files@v40 }',
      run('ls ⟦${{ steps.s.outputs.added_files }}⟧'),
    ),
  ],
]);

testRule(rule, [
  [
    'warns of text from the API when no outsider can start the run',
    steps('schedule', run('⟦eval "$(gh issue view 1 --json title -q .title)"⟧')),
    { ...WARN, message: 'An outsider cannot start the run' },
  ],
]);

const guardedBy = (on, condition, field) =>
  job(on, `if: ${condition}`, 'steps:', run(`echo ⟦\${{ github.event.${field} }}⟧`));
const MEMBER = "github.event.comment.author_association == 'MEMBER'";
const SAME = 'github.event.pull_request.head.repo.full_name == github.repository';

testRule(rule, [
  ['trusts a member’s own comment', guardedBy('issue_comment', MEMBER, 'comment.body'), INFO],
  ['does not let a member vouch for the title', guardedBy('issue_comment', MEMBER, 'issue.title'), WARN],
  ['does not trust a contributor', guardedBy('issue_comment', MEMBER.replace('MEMBER', 'CONTRIBUTOR'), 'comment.body')],
  ['does not count a guard with a way round it', guardedBy('issue_comment', `${MEMBER} || vars.A`, 'comment.body')],
  ['trusts a branch of this repository', guardedBy('pull_request_target', SAME, 'pull_request.title'), INFO],
  ['does not let that vouch for a review', guardedBy('pull_request_review', SAME, 'review.body')],
  ['narrows by event', guardedBy('[issues, push]', "github.event_name == 'push'", 'issue.title'), INFO],
  [
    'accepts a branch name that a filter spells out',
    quiet('{ workflow_run: { branches: [main] } }', 'github.event.workflow_run.head_branch'),
  ],
  [
    'reports one that a filter leaves open',
    fires('{ workflow_run: { branches: [release/*] } }', 'github.event.workflow_run.head_branch'),
  ],
]);

const echoing = (folder) => composite(folder, 'inputs: { v: {} }', run('echo ⟦${{ inputs.v }}⟧'));
const calledWith = (value) =>
  `on: issues\njobs:\n  a:\n    uses: $/.github/workflows/lib.yml\n    with: { v: "${value}" }\n`;
const library = (declaration, sink) => ({
  '.github/workflows/lib.yml': `on: { workflow_call: { inputs: { v: ${declaration} } } }\njobs:\n  a:\n    steps:\n      - run: echo ${sink}\n`,
});

testRule(rule, [
  [
    'reports a sink once, for its worst caller',
    {
      ...steps('issues', uses('./x', 'v: a'), uses('./x', `v: ${TITLE}`), uses('./x', 'v: ${{ github.ref }}')),
      ...echoing('x'),
    },
  ],
  [
    'follows nested actions',
    {
      ...steps('issues', uses('./x', `w: ${TITLE}`)),
      ...composite('x', 'inputs: { w: {} }', uses('./y', 'v: ${{ inputs.w }}')),
      ...echoing('y'),
    },
  ],
  [
    'reads an action in a skipped folder',
    { ...steps('issues', uses('./vendor/x', `v: ${TITLE}`)), ...echoing('vendor/x') },
  ],
  [
    'follows a default',
    {
      ...steps('pull_request', uses('./x')),
      ...composite('x', 'inputs: { v: { default: "${{ github.head_ref }}" } }', run('echo ⟦${{ inputs.v }}⟧')),
    },
  ],
  [
    'follows an output back',
    {
      ...steps('issues', '- { id: s, uses: ./x }', run('echo ⟦${{ steps.s.outputs.o }}⟧')),
      ...composite('x', `outputs: { o: { value: "${TITLE}" } }`, run('true')),
    },
  ],
  [
    'follows a variable that an action exports',
    {
      ...steps('pull_request', uses('./x'), run('echo ⟦${{ env.B }}⟧')),
      ...composite('x', '', run('echo "B=$GITHUB_HEAD_REF" >> $GITHUB_ENV')),
    },
  ],
  ['notes the input of an action with no caller', echoing('x'), INFO],
  ['takes every field as live with no caller', composite('x', '', run(`echo ⟦${TITLE}⟧`))],
  ['follows a reusable workflow', { [PATH]: calledWith(TITLE), ...library('{ type: string }', '⟦${{ inputs.v }}⟧') }],
  ['accepts its typed input', { [PATH]: calledWith(TITLE), ...library('{ type: number }', '${{ inputs.v }}') }],
  [
    'finds the one unsafe caller among many',
    {
      ...steps(
        'pull_request',
        ...Array.from({ length: 20 }, (_, n) => uses('./x', `v: text-${n}`)),
        uses('./x', 'v: ${{ github.head_ref }}'),
      ),
      ...echoing('x'),
    },
  ],
]);
