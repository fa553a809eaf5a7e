import { testRule } from '../../../support/rule-tester.js';
import { INFO, job, PATH, ruleNamed, run, steps, uses, WARN, workflow } from '../support.js';

testRule(ruleNamed('invalid-yaml'), [
  ['reports a repeated key', job('push', 'name: a', '⟦name⟧: b')],
  ['reports an unknown alias', job('push', 'steps: ⟦*a⟧')],
  ['reports an open quote', job('push', 'name: ⟦"a⟧', 'steps: []')],
  ['reports a list', workflow('⟦- a⟧', '- b')],
  ['warns of an empty file', { [PATH]: '⟦⟧# on: push\n' }, WARN],
  [
    'accepts odd shapes',
    workflow(
      '"on": [new_event]',
      'new: 1',
      'jobs:',
      '  a: 1',
      '  b:',
      '    env: ${{ a. }}',
      '    steps: [1, { wait: a }, { run: 2, with: "${{ x() }}" }]',
    ),
  ],
  ['leaves another tool’s action.yml alone', { 'charts/action.yml': '{{ if }}: [' }],
]);

testRule(ruleNamed('missing-permissions'), [
  [
    'reports a file once',
    workflow('on: push', 'jobs:', '  a: { permissions: {} }', '  ⟦b⟧: {}', '  c: {}'),
    { message: '2 jobs' },
  ],
  ['reports a reusable workflow with its own trigger', workflow('on: [workflow_call, push]', 'jobs:', '  ⟦a⟧: {}')],
  ['accepts an empty top level', workflow('on: push', 'permissions: {}', 'jobs:', '  a: {}')],
  ['accepts a call-only workflow', job('workflow_call', 'name: a')],
]);

const inheriting = (on, scope, ...jobs) =>
  workflow(`on: ${on}`, 'permissions:', '  contents: read', `  ${scope}`, 'jobs:', ...jobs);

testRule(ruleNamed('excessive-permissions'), [
  ['reports write-all on a job', job('push', 'permissions: ⟦write-all⟧')],
  ['reports a shared scope under a privileged trigger', inheriting('issues', '⟦issues: write⟧', '  a: {}', '  b: {}')],
  ['notes it under another', inheriting('push', '⟦issues: write⟧', '  a: {}', '  b: {}'), INFO],
  ['accepts one heir', inheriting('issues', 'issues: write', '  a: {}', '  b: { permissions: read-all }')],
]);

testRule(ruleNamed('unsound-condition'), [
  ['reports text outside the braces', steps('push', run('a', 'if: ⟦${{ vars.A }} && ${{ vars.B }}⟧'))],
  ['reports a string as a list', job('push', "if: ⟦contains('main next', github.ref_name)⟧")],
  ['reports a line end after the braces', job('push', 'if: ⟦|', '  ${{ vars.A }}⟧')],
  ['reports a constant', job('push', 'if: ⟦true⟧')],
  ['reports a bare text beside ||', job('push', "if: ⟦github.ref_name == 'main' || 'next'⟧")],
  ['reports two != that cover every value', job('push', "if: ⟦github.actor != 'one' || github.actor != 'two'⟧")],
  ['accepts != of two values', job('push', "if: github.actor != 'one' || github.ref_name != 'two'")],
  ['accepts a default beside another test', job('push', "if: vars.A && (vars.B || 'b')")],
  ['notes a falsy middle', job('push', "name: ⟦${{ vars.A && '' || 'b' }}⟧"), INFO],
  ['accepts a value that no outsider chooses', job('push', "if: contains('a b', matrix.os)")],
  ['accepts a bare block', job('push', 'if: |', '  vars.A &&', '  vars.B')],
  [
    'accepts real lists and searches',
    job('push', `if: contains(fromJSON('["a"]'), github.ref) || contains(github.ref, 'a')`),
  ],
]);

testRule(ruleNamed('secrets-exposure'), [
  [
    'reports all secrets and a parsed field',
    job('push', 'env:', '  A: ⟦${{ toJson(secrets) }}⟧', '  B: ⟦${{ fromJSON(secrets.C).key }}⟧'),
  ],
  ['notes a computed name', job('push', 'name: ⟦${{ secrets[matrix.name] }}⟧'), INFO],
  ['accepts a literal name', job('push', "name: ${{ secrets['A'] }} ${{ toJSON(secrets.A) }}")],
  ['skips a disabled job', job('push', 'if: false', 'name: ${{ toJSON(secrets) }}')],
]);

testRule(ruleNamed('secrets-inherit'), [
  ['reports another repository', job('push', 'uses: a/b/.github/workflows/c.yml@v1', 'secrets: ⟦inherit⟧')],
  ['notes this one', job('push', 'uses: ./.github/workflows/c.yml', 'secrets: ⟦inherit⟧'), INFO],
  ['accepts names', job('push', 'uses: a/b/.github/workflows/c.yml@v1', 'secrets: { a: b }')],
]);

testRule(ruleNamed('hardcoded-credentials'), [
  [
    'reports a service without naming the value',
    job('push', 'services: { db: { credentials: { password: ⟦example⟧ } } }'),
    { message: /^(?!.*example)/ },
  ],
  ['accepts a throwaway variable', job('push', 'services: { db: { env: { PASSWORD: example } } }')],
]);

testRule(ruleNamed('insecure-commands'), [
  ['reports a step', steps('push', run('a', "env: { ⟦ACTIONS_ALLOW_UNSECURE_COMMANDS⟧: 'True' }"))],
  ['accepts false', job('push', 'env: { ACTIONS_ALLOW_UNSECURE_COMMANDS: false }')],
]);

testRule(ruleNamed('debug-logging'), [
  ['reports the top level', workflow('on: push', 'env: { ⟦ACTIONS_RUNNER_DEBUG⟧: true }')],
  ['accepts a choice', job('push', 'env: { ACTIONS_STEP_DEBUG: "${{ vars.DEBUG }}" }')],
]);

const APP = 'actions/create-github-app-token@v2';

testRule(ruleNamed('broad-app-token'), [
  [
    'reports every repository',
    steps('push', uses(`⟦${APP}⟧`, 'owner: a', 'permission-issues: write')),
    { message: 'every repository' },
  ],
  [
    'reports a token that is kept',
    steps('push', uses(`⟦${APP}⟧`, 'skip-token-revoke: true', 'permission-issues: write')),
    { message: 'stays valid' },
  ],
  ['accepts organisation permissions', steps('push', uses(APP, 'owner: a', 'permission-members: read'))],
]);

const updates = (...entries) => ({
  '.github/dependabot.yml': `version: 2\nupdates:\n${entries.map((entry) => `  - { ${entry} }\n`).join('')}`,
});

testRule(ruleNamed('dependabot-execution'), [
  ['reports allow', updates('insecure-external-code-execution: ⟦allow⟧')],
  ['accepts deny', updates('insecure-external-code-execution: deny')],
]);

testRule(ruleNamed('dependabot-cooldown'), [
  ['reports the file once', updates('package-ecosystem: ⟦npm⟧', 'package-ecosystem: pip')],
  ['reports a short wait', updates('cooldown: { default-days: ⟦3⟧ }')],
  ['accepts a week, and updates that are off', updates('cooldown: { default-days: 7 }', 'open-pull-requests-limit: 0')],
]);

const tidy = (...lines) =>
  workflow('name: A', 'on: push', 'concurrency: a', 'jobs:', '  a:', ...lines.map((line) => `    ${line}`));

testRule(ruleNamed('hygiene'), [
  ['reports no name and no concurrency', workflow('⟦on⟧: push', '⟦jobs⟧: {}')],
  ['reports a scope with no comment', tidy('permissions:', '  ⟦issues⟧: write', '  pages: write # to deploy')],
  ['reports a secret outside an environment', tidy('name: ⟦${{ secrets.A }}⟧ ${{ secrets.GITHUB_TOKEN }}')],
  ['accepts one inside', tidy('environment: a', 'name: ${{ secrets.A }}')],
  [
    'reports steps',
    tidy(
      'steps:',
      '- { run: a, shell: ⟦cmd⟧ }',
      '- uses: ⟦./a⟧',
      '- uses: ⟦softprops/action-gh-release@v2⟧',
      '- { uses: actions/setup-python@v6, with: { ⟦pip-install⟧: a } }',
    ),
  ],
]);
