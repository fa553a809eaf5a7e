import { describe, expect, test } from '@jest/globals';
import { scanInMemory, testRule } from '../../../support/rule-tester.js';
import { githubScript, INFO, ruleNamed, run, steps, uses, WARN, workflow } from '../support.js';

const TITLE = '${{ github.event.issue.title }}';
const BODY = '${{ github.event.comment.body }}';
const HEAD = '${{ github.event.pull_request.head.sha }}';

const action = (name, ...inputs) => `${uses(name.includes('@') ? name : `${name}@v1`, ...inputs)}\n  id: s`;
const output = (name) => `steps.s.outputs.${name}`;
const member = (name, path) => `fromJSON(${output(name)}).${path}`;
const checkOut = (ref) => [uses('actions/checkout@v4.2.2', `ref: ${ref}`), run('make')];
const ARTIFACT = uses('actions/download-artifact@v5', 'run-id: ${{ github.event.workflow_run.id }}', 'path: got');

/** The severity of pasting `expression` into a script after the steps, or `none`. */
async function ratePaste(on, expression, ...before) {
  const files = steps(on, ...before, run(`echo "\${{ ${expression} }}"`));
  const { findings } = await scanInMemory(files, { auditors: ['workflows'] });
  const found = findings.filter(({ ruleId }) => ruleId === 'workflow/script-injection' || ruleId.startsWith('scan/'));
  return found.map(({ severity }) => severity).join() || 'none';
}

function testPastes(rows) {
  test.each(rows)('%s: %s', async (_, severity, on, expression, before) => {
    expect(await ratePaste(on, expression, ...[before].flat())).toBe(severity);
  });
}

testRule(ruleNamed('script-injection'), [
  [
    'warns of text that went into an action which was not read',
    steps('issues', action('acme/tidy', `text: ${TITLE}`), run('echo ⟦${{ steps.s.outputs.out }}⟧')),
    WARN,
  ],
  [
    'warns of text that went into a workflow which was not read',
    workflow(
      'on: issues',
      'jobs:',
      `  a: { uses: acme/ci/.github/workflows/a.yml@v1, with: { text: "${TITLE}" } }`,
      '  b:',
      '    needs: a',
      '    steps:',
      '      - run: echo ⟦${{ needs.a.outputs.out }}⟧',
    ),
    WARN,
  ],
  [
    'notes the output of an action that was given no such text',
    steps('issues', action('acme/tidy', 'text: a'), run('echo ⟦${{ steps.s.outputs.out }}⟧')),
    INFO,
  ],
  [
    'reports text in a virtual machine’s script',
    steps('issues', uses('vmactions/openbsd-vm@v1', `prepare: echo ⟦${TITLE}⟧`, `release: ${TITLE}`)),
  ],
]);

testRule(ruleNamed('pwn-request'), [
  [
    'follows a commit through an action that was not read',
    steps('pull_request_target', action('acme/pick', `a: ${HEAD}`), ...checkOut('⟦${{ steps.s.outputs.sha }}⟧')),
  ],
  [
    'does not take that action’s base for the commit',
    steps('pull_request_target', action('acme/pick', `a: ${HEAD}`), ...checkOut('${{ steps.s.outputs.base-sha }}')),
  ],
  [
    'only warns when the action was given text',
    steps('issues', action('acme/pick', `a: ${TITLE}`), ...checkOut('⟦${{ steps.s.outputs.ref }}⟧')),
    WARN,
  ],
  [
    'follows a commit that the request action fetched',
    steps(
      'issue_comment',
      action('octokit/request-action', 'route: GET ${{ github.event.issue.pull_request.url }}'),
      ...checkOut('⟦${{ fromJSON(steps.s.outputs.data).head.sha }}⟧'),
    ),
  ],
]);

testRule(ruleNamed('env-injection'), [
  [
    'reports an artifact’s env file that an action loads',
    steps('workflow_run', ARTIFACT, uses('⟦xom9ikk/dotenv@v2⟧', 'path: got')),
  ],
  ['accepts the repository’s own env file', steps('workflow_run', ARTIFACT, uses('xom9ikk/dotenv@v2'))],
]);

testRule(ruleNamed('artifact-poisoning'), [
  [
    'reports a scanner that takes its settings from the artifact',
    steps('workflow_run', ARTIFACT, uses('⟦sonarsource/sonarqube-scan-action@v6⟧', 'projectBaseDir: got')),
  ],
  ['accepts a scan of another folder', steps('workflow_run', ARTIFACT, uses('sonarsource/sonarqube-scan-action@v6'))],
]);

describe('an action that was not read', () => {
  const given = action('acme/tidy', `text: ${TITLE}`);
  testPastes([
    ['a variable of the step', 'warn', 'issues', output('out'), `${action('acme/tidy')}\n  env: { T: "${TITLE}" }`],
    ['an artifact’s file', 'warn', 'workflow_run', output('out'), [ARTIFACT, action('acme/get', 'json-file: got/a')]],
    ['an id', 'info', 'issues', output('comment-id'), given],
    ['a commit', 'info', 'issues', output('sha'), given],
    ['beside the text itself', 'error', 'issues', `${output('out')} || github.event.issue.title`, given],
  ]);
});

describe('a known action', () => {
  const request = (route) => action('octokit/request-action', `route: ${route}`);
  const pull = request('GET /repos/{owner}/{repo}/pulls/{pull_number}');
  const form = (...inputs) => action('stefanbuck/github-issue-parser', ...inputs);
  const read = (path) => [ARTIFACT, action('juliangruber/read-file-action', `path: ${path}`)];
  const command = (level) => action('xt0rted/slash-command-action', `permission-level: ${level}`);
  const comment = (...inputs) => action('peter-evans/find-comment', ...inputs);
  const filter = (format) => action('dorny/paths-filter', `list-files: ${format}`);
  const match = action('actions-ecosystem/action-regex-match', `text: ${BODY}`, String.raw`regex: '^/go (\w+) (.*)'`);
  const replace = (flags) =>
    action('frabert/replace-string-action', `string: ${TITLE}`, "pattern: '[^a-z]'", `flags: ${flags}`);
  const names = (version) => action(`tj-actions/branch-names@${version}`);
  testPastes([
    ['a fetched title', 'error', 'issue_comment', member('data', 'title'), pull],
    ['a fetched number', 'none', 'issue_comment', member('data', 'number'), pull],
    ['fetched issues on a schedule', 'warn', 'schedule', output('data'), request('GET /repos/a/b/issues?state=open')],
    ['an issue that it opens', 'info', 'issues', output('data'), request('POST /repos/a/b/issues')],
    ['a form’s field', 'error', 'issues', output('issueparser_os'), form()],
    ['a form as JSON', 'error', 'issues', member('jsonString', 'os'), form()],
    ['a form that is not the issue’s', 'none', 'issues', output('issueparser_os'), form('issue-body: a')],
    ['an artifact’s file', 'error', 'workflow_run', output('content'), read('got/a')],
    ['another file', 'info', 'workflow_run', output('content'), read('VERSION')],
    ['an artifact as outputs', 'error', 'workflow_run', output('pr'), action('marocchino/on_artifact')],
    ['a command that any reader may give', 'error', 'issue_comment', output('command-arguments'), command('read')],
    ['a command for writers', 'info', 'issue_comment', output('command-arguments'), command('write')],
    ['anyone’s comment', 'error', 'issues', output('comment-body'), comment()],
    ['a named author’s comment', 'info', 'issues', output('comment-body'), comment('comment-author: a')],
    ['file names as JSON', 'error', 'pull_request', output('src_files'), filter('json')],
    ['file names for a shell', 'info', 'pull_request', output('src_files'), filter('shell')],
    ['the file names of a push', 'warn', 'push', output('src_files'), filter('csv')],
    ['a branch before it was escaped', 'error', 'pull_request', output('current_branch'), names('v8')],
    ['an escaped branch', 'none', 'pull_request', output('current_branch'), names('v9')],
    ['a group of word characters', 'none', 'issue_comment', output('group1'), match],
    ['a group of any characters', 'error', 'issue_comment', output('group2'), match],
    ['the whole match', 'error', 'issue_comment', output('match'), match],
    ['every other character replaced', 'none', 'issues', output('replaced'), replace('g')],
    ['the first other character replaced', 'error', 'issues', output('replaced'), replace('i')],
  ]);
});

describe('github-script', () => {
  const set = (code) =>
    githubScript(`const text = context.payload.comment.body;\ncore.setOutput('x', ${code});`, 'id: s');
  testPastes(
    [
      ['none', String.raw`text.match(/^go (\w+) (.*)/)[1]`],
      ['error', String.raw`text.match(/^go (\w+) (.*)/)[2]`],
      ['error', String.raw`text.match(/^go (\w+) (.*)/)[0]`],
      ['error', String.raw`text.match(/(\w+).*/g)[1]`],
      ['error', String.raw`text.match(/(?:a)[(]\((.+)(\d)/)[1]`],
      ['error', String.raw`text.match(/(?=(.+))\d/)[1]`],
      ['none', String.raw`text.match(/(?<=")\d+(?=.*")/)[0]`],
      ['none', String.raw`/(?<rest>.*)#(?<issue>\d+)/.exec(text).groups.issue`],
      ['error', String.raw`/(?<rest>.*)#(?<issue>\d+)/.exec(text).groups.rest`],
      ['none', String.raw`[...text.matchAll(/fix.*?#(\d+)/g)].map((match) => match[1]).join()`],
      ['none', String.raw`[/a.(\d+)/, /b.(\w+)/].map((one) => text.match(one)[1]).join()`],
      ['error', String.raw`[/a.(\d+)/, /b.(\S+)/].map((one) => text.match(one)[1]).join()`],
      ['none', `new RegExp('^[a-z]+$').test(text) ? text : ''`],
      ['error', `new RegExp('^[a-z]+$', 'm').test(text) ? text : ''`],
      ['error', `text.replace(/[^a-z]/g, '_$&')`],
      ['error', `(await github.request('GET /repos/{owner}/{repo}/issues/{issue_number}')).data.title`],
      ['error', `(await github.request(context.payload.issue.pull_request.url)).data.head.ref`],
      ['error', `(await github.rest.pulls.listReviews({})).data[0].body`],
    ].map(([severity, code]) => [code, severity, 'issue_comment', output('x'), set(code)]),
  );
});
