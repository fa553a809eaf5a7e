import { expect, test } from '@jest/globals';
import { scanInMemory, testRule } from '../../../support/rule-tester.js';
import { composite, INFO, job, ruleNamed, WARN, workflow } from '../support.js';

const RUNNER = 'runs-on: ubuntu-latest';
const BODY = `${RUNNER}, steps: [{ run: make }]`;

const on = (triggers) => job(triggers, RUNNER, 'steps: [{ run: make }]');
const keys = (...lines) => job('push', RUNNER, 'steps: [{ run: make }]', ...lines);
const steps = (...lines) => job('push', RUNNER, 'steps:', ...lines);
const jobs = (...lines) => workflow('on: push', 'jobs:', ...lines.map((line) => `  ${line}`));
const action = (head, ...list) => composite('.github/actions/setup', head, ...list);
const STEP = '- { run: make, shell: bash }';

const SHIP = {
  '.github/workflows/ship.yml': `on:
  workflow_call:
    inputs:
      stage: { type: string, required: true }
      dry: { type: boolean }
    secrets:
      token: { required: true }
    outputs:
      address: { value: a }
jobs:
  a: { ${BODY} }
`,
};

testRule(ruleNamed('unknown-key'), [
  ['reports a near miss in a job', keys('⟦timeout-minute⟧: 5')],
  ['reports another case', steps('- run: make', '  ⟦Shell⟧: bash')],
  ['reports an event in a list', on('[push, ⟦pull-request⟧]')],
  ['reports an event in a map', on('{ ⟦pull_requests⟧: }')],
  ['reports a filter', on('{ push: { ⟦branch⟧: main } }')],
  ['reports an activity type', on('{ issues: { types: [opened, ⟦labelled⟧] } }')],
  ['reports a step of an action', action('name: a', '- { run: make, shell: bash, ⟦evn⟧: { A: b } }')],
  ['warns of a key that may be new', keys('⟦sandbox⟧: true'), WARN],
  ['warns of an event that may be new', on('⟦sponsorship⟧'), WARN],
  ['warns of a permission that may be new', keys('permissions: { ⟦billing⟧: read }'), WARN],
  ['warns of a key that the runner passes over', action('⟦input⟧: {}', STEP), WARN],
  ['notes a fixture', composite('tests/fixtures/bad', 'name: a', '- { run: make, ⟦shel⟧: bash }'), INFO],
  [
    'reports an action among tests that a workflow uses',
    { ...steps('- uses: ./tests/setup'), ...composite('tests/setup', 'name: a', '- { run: make, ⟦shel⟧: bash }') },
  ],
  ['accepts repository_dispatch as a word', on('[repository_dispatch, workflow_call]')],
  ['accepts a key that is computed', keys('strategy:', '  ${{ insert }}: ${{ fromJSON(vars.A) }}')],
  ['accepts the names of an object’s built-in members', keys('env: { constructor: a, __proto__: b }')],
]);

testRule(ruleNamed('missing-key'), [
  ['reports a workflow with no trigger', workflow('⟦jobs⟧:', `  a: { ${BODY} }`)],
  ['reports no jobs', workflow('on: push', '⟦jobs⟧: {}')],
  ['reports a job with no steps', jobs(`⟦a⟧: { ${RUNNER} }`)],
  ['reports a step that does nothing', steps('- ⟦name⟧: Build')],
  ['reports a composite step with no shell', action('name: a', '- ⟦run⟧: make')],
  ['reports an input with no type', on('{ workflow_call: { inputs: { ⟦stage⟧: { required: true } } } }')],
  ['reports a bare schedule', on('[push, ⟦schedule⟧]')],
  ['warns of a choice with no options', on('{ workflow_dispatch: { inputs: { ⟦a⟧: { type: choice } } } }'), WARN],
  ['warns of a workflow_run that follows nothing', on('⟦workflow_run⟧'), WARN],
  ['warns of a container with no image', keys('container: { ⟦options⟧: --init }'), WARN],
  ['leaves a misspelt key to unknown-key', jobs('a: { runs_on: ubuntu-latest, steps: [{ run: make }] }')],
  ['accepts an action with no description', action('name: a', STEP)],
]);

testRule(ruleNamed('conflicting-keys'), [
  ['reports inputs for a script', steps('- run: make', '  ⟦with⟧: { a: b }')],
  ['reports a folder for an action', steps('- uses: a/b@v1', '  ⟦working-directory⟧: web')],
  ['reports variables for a call', jobs('a: { uses: a/b/.github/workflows/c.yml@v1, ⟦env⟧: { A: b } }')],
  ['reports a filter and its opposite', on('{ push: { paths: [a], ⟦paths-ignore⟧: [b] } }')],
  ['accepts different filters', on('{ push: { paths: [a], branches-ignore: [b] } }')],
]);

testRule(ruleNamed('invalid-value'), [
  ['reports an empty map', keys('⟦env⟧:')],
  ['reports a list for a map', keys('⟦env⟧: [A=b]')],
  ['reports a quoted boolean', keys("continue-on-error: ⟦'true'⟧")],
  ['reports a level that a permission lacks', keys('permissions: { id-token: ⟦read⟧ }')],
  ['reports an action with no ref', steps('- uses: ⟦actions/checkout⟧')],
  ['reports a local call with a ref', jobs('a:', '  uses: ⟦./.github/workflows/ship.yml@main⟧')],
  ['warns of a runtime that may be new', { 'action.yml': 'runs: { using: ⟦node26⟧, main: a.js }' }, WARN],
  ['warns of an unknown shell', steps('- run: make', '  shell: ⟦zsh⟧'), WARN],
  ['warns of a list of branches in place of settings', on('{ ⟦push⟧: [main] }'), WARN],
  [
    'warns of a default that is no option',
    on('{ workflow_dispatch: { inputs: { a: { type: choice, options: [live], default: ⟦life⟧ } } } }'),
    WARN,
  ],
  ['accepts an expression for any kind', keys('timeout-minutes: ${{ vars.A }}', 'env: ${{ fromJSON(vars.B) }}')],
  [
    'accepts loose settings of events',
    on('{ create: {}, workflow_dispatch: { inputs: }, repository_dispatch: { types: a } }'),
  ],
  ['accepts a custom shell', steps('- run: make', '  shell: zsh {0}')],
  ['accepts any case of using', { 'action.yml': 'runs: { using: Docker, image: Dockerfile }' }],
]);

testRule(ruleNamed('invalid-id'), [
  ['reports jobs that differ only in case', jobs(`test: { ${BODY} }`, `⟦Test⟧: { ${BODY} }`)],
  ['reports a dot', jobs(`⟦node.22⟧: { ${BODY} }`)],
  ['reports the steps of an action', action('name: a', '- { id: a, uses: a/b@v1 }', '- { id: ⟦A⟧, uses: a/b@v1 }')],
  ['accepts one step id in two jobs', jobs(...['a', 'b'].map((id) => `${id}: { steps: [{ id: c, run: make }] }`))],
]);

const schedule = (entry) => on(`{ schedule: [{ ${entry} }] }`);

testRule(ruleNamed('invalid-schedule'), [
  ['reports four fields', schedule("cron: ⟦'0 3 * *'⟧")],
  ['warns of every minute', schedule("cron: ⟦'* 3 * * *'⟧"), WARN],
  ['warns of an unknown time zone', schedule("cron: '0 3 * * *', timezone: ⟦Europe/Pariss⟧"), WARN],
  ['accepts names, a long step and a zone', schedule("cron: '0  */24 * JAN MON-FRI', timezone: Asia/Tokyo")],
]);

testRule(ruleNamed('invalid-filter'), [
  ['reports a backward range', on("{ push: { tags: [⟦'v[9-0]'⟧] } }")],
  ['warns of a path with a leading dot', on('{ push: { paths: [⟦./src/**⟧] } }'), WARN],
  ['warns of a regular expression', on("{ push: { branches: [⟦'^release'⟧] } }"), WARN],
  ['notes a ? with nothing before it', on("{ push: { branches: [⟦'?.*.x'⟧] } }"), INFO],
  ['warns of only exclusions', on("{ push: { ⟦branches⟧: ['!main'] } }"), WARN],
  [
    'accepts sets, escapes and none',
    on("{ push: { branches: ['v[0-9]+.x'], paths: ['a/\\[id/**', .github/**], tags: ['!**'] } }"),
  ],
]);

const matrix = (...lines) => keys('strategy:', '  matrix:', ...lines.map((line) => `    ${line}`));

testRule(ruleNamed('invalid-matrix'), [
  ['reports a key with no values', matrix('⟦os⟧: []')],
  ['warns of a value that is not there', matrix('os: [linux, mac]', 'exclude: [{ os: ⟦windows⟧ }]'), WARN],
  ['accepts a computed row', matrix('os: ${{ fromJSON(vars.A) }}', 'exclude: [{ os: windows }]')],
]);

testRule(ruleNamed('invalid-needs'), [
  ['reports a circle once', jobs('a: { needs: b }', 'b: { needs: c }', 'c: { needs: ⟦A⟧ }', 'd: { needs: a }')],
  ['reports a job that needs itself', jobs('a: { needs: [⟦a⟧] }')],
  ['accepts a diamond', jobs('a: { needs: [b, c] }', 'b: { needs: D }', 'c: { needs: d }', 'd: { name: d }')],
]);

testRule(ruleNamed('invalid-expression'), [
  ['reports the line within a script', steps('- run: |', '    make', '    echo ⟦${{ vars.A + 1 }}⟧')],
  ['reports a single =', keys("if: ⟦github.ref = 'a'⟧")],
  ['reports braces that are never closed', steps('- run: echo ⟦${{⟧ vars.A }')],
  ['reports empty braces', steps('- run: echo ⟦${{ }}⟧')],
  ['reports a misspelt function', keys("if: ⟦startWith(github.ref, 'a')⟧")],
  ['reports a misspelt context', steps('- run: echo ⟦${{ secret.A }}⟧')],
  ['reports a word with no quotes', keys('if: ⟦github.ref_name == main⟧')],
  ['reports too few arguments', keys('if: ⟦contains(github.ref)⟧')],
  ['reports a placeholder with no value', steps("- run: echo ⟦${{ format('{0}{1}', vars.A) }}⟧")],
  ['warns of a function that may be new', keys('if: ⟦toUpperCase(vars.A)⟧'), WARN],
  ['warns of a context that may be new', keys('if: ⟦organisation.plan⟧'), WARN],
  ['warns of broken JSON', keys("if: ⟦contains(fromJSON('[a'), vars.A)⟧"), WARN],
  ['accepts escaped braces', steps("- run: echo ${{ '${{' }} ${{ format('{{1}} {0}', hashFiles('a')) }}")],
]);

testRule(ruleNamed('unavailable-context'), [
  ['reports secrets in a condition', steps("- if: ⟦secrets.A != ''⟧", '  run: make')],
  ['reports a status function outside a condition', steps('- run: echo ⟦${{ success() }}⟧')],
  ['reports an expression in uses', steps('- uses: a/b@⟦${{ vars.REF }}⟧')],
  ['reports secrets in an action', action('name: a', '- shell: bash', '  run: echo ⟦${{ secrets.A }}⟧')],
  ['reports the description of an input', action('inputs:\n  a:\n    description: Pass ⟦${{ github.token }}⟧', STEP)],
  ['warns of the name of a workflow', workflow('name: Ship ⟦${{ inputs.a }}⟧'), WARN],
  ['accepts what a key adds to its holder’s', keys('environment:', '  name: a', '  url: ${{ steps.a.outputs.url }}')],
]);

const echo = (expression) => `- run: echo \${{ ${expression} }}`;
const flagged = (expression) => `- run: echo ⟦\${{ ${expression} }}⟧`;
const after = (first, needs, step) => jobs(`a: { ${first} }`, 'b:', `  needs: [${needs}]`, '  steps:', `  ${step}`);

testRule(ruleNamed('undefined-property'), [
  ['reports a later step', steps(flagged('steps.b.outcome'), '- { id: b, run: make }')],
  ['reports output for outputs', steps('- { id: b, run: make }', flagged('steps.b.output.c'))],
  ['reports a job that is not needed', after(BODY, '', flagged('needs.a.result'))],
  ['reports a job’s output', after('outputs: { tag: a }', 'a', flagged('needs.a.outputs.tags'))],
  [
    'reports a workflow’s output',
    { ...SHIP, ...after('uses: ./.github/workflows/ship.yml', 'a', flagged('needs.a.outputs.url')) },
  ],
  [
    'reports an action’s output',
    {
      ...action('name: a', STEP),
      ...steps('- { id: b, uses: ./.github/actions/setup }', flagged('steps.b.outputs.c')),
    },
  ],
  ['reports an input', job('{ workflow_dispatch: { inputs: { stage: {} } } }', 'steps:', flagged('inputs.stages'))],
  ['reports an input of the event', job('workflow_dispatch', 'steps:', flagged('github.event.inputs.a'))],
  ['reports a property of github', steps(flagged('github.repo'))],
  [
    'reports a key within a matrix value',
    job('push', 'strategy: { matrix: { os: [{ name: a }] } }', 'steps:', flagged('matrix.os.names')),
  ],
  [
    'accepts a key from include',
    job('push', 'strategy: { matrix: { include: [{ OS: a }] } }', 'steps:', echo('matrix.os')),
  ],
  [
    'accepts a computed matrix',
    job('push', 'strategy:', '  matrix: ${{ fromJSON(vars.A) }}', 'steps:', echo('matrix.os')),
  ],
  [
    'accepts any output of a remote workflow',
    after('uses: a/b/.github/workflows/c.yml@v1', 'a', echo('needs.a.outputs.b')),
  ],
  [
    'accepts any step in a job’s outputs',
    job('push', 'outputs:', '  a: ${{ steps.b.outputs.c }}', 'steps: [{ id: b, run: make }]'),
  ],
]);

const calling = (...lines) => ({ ...SHIP, ...job('push', ...lines) });
const USES = 'uses: ./.github/workflows/ship.yml';
const using = (...lines) => ({ ...action('inputs: { version: { required: true } }', STEP), ...steps(...lines) });

testRule(ruleNamed('invalid-call'), [
  ['reports a missing input and a missing secret', calling('⟦uses⟧: ⟦./.github/workflows/ship.yml⟧')],
  ['reports an unknown secret', calling(USES, 'with: { stage: a }', 'secrets: { token: a, ⟦tokens⟧: b }')],
  ['reports a text for a boolean', calling(USES, "with: { stage: a, dry: ⟦'true'⟧ }", 'secrets: inherit')],
  ['reports a missing workflow', calling('uses: ⟦./.github/workflows/shop.yml⟧')],
  [
    'reports a workflow that cannot be called',
    { ...calling('uses: ⟦./.github/workflows/b.yml⟧'), '.github/workflows/b.yml': 'on: push' },
  ],
  ['warns of an action’s inputs', using('- uses: ⟦./.github/actions/setup⟧', '  with: { ⟦versions⟧: 1 }'), WARN],
  ['warns of a missing action', steps('- uses: ⟦./.github/actions/setup⟧'), WARN],
  ['accepts inherited secrets and any case', calling(USES, 'with: { STAGE: a }', 'secrets: inherit')],
  ['accepts an action that a step may check out', steps('- uses: ./tools/setup')],
]);

testRule(ruleNamed('invalid-yaml'), [
  ['reports a merge key', steps('- &make { run: make }', '- ⟦<<⟧: *make')],
  ['warns of a fixture', { 'tests/fixtures/action.yml': 'runs: a\n⟦runs⟧: b\n' }, WARN],
]);

test('a long chain of jobs is followed to its end', async () => {
  const chain = Array.from({ length: 300 }, (_, n) => `j${n}: { needs: j${(n + 1) % 300}, ${BODY} }`);
  const { findings } = await scanInMemory(jobs(...chain), { auditors: ['workflows'] });
  expect(findings.filter(({ ruleId }) => ruleId === 'workflow/invalid-needs')).toHaveLength(1);
});
