/**
 * Where the outputs of well-known actions get their text, from each action's own source. Names are in lower case. As of
 * December 2026.
 */

/** The inputs of an action that applies a JavaScript regular expression, whose flags are in `flags`. */
interface RegExpInputs {
  readonly text: string;
  readonly pattern: string;
}

export type OutputSource = {
  /** An input that supplies the text instead, when it is set. */
  readonly override?: string;
  /** An input that, when it is set, makes the output safe. */
  readonly unless?: string;
  /** From this version on the text is escaped. */
  readonly escapesFrom?: string;
  /** `json`: the output is JSON. `line`: it is one line of the text. */
  readonly format?: 'json' | 'line';
} & (
  | { readonly from: 'event'; readonly fields: readonly string[] }
  | { readonly from: 'api'; readonly object: 'issue' | 'pull_request' | 'comment'; readonly field?: string }
  /** The reply to the request that the input spells. */
  | { readonly from: 'route'; readonly input: string }
  | { readonly from: 'inputs'; readonly inputs: readonly string[] }
  /** The content of the file that the input names. */
  | { readonly from: 'file'; readonly input: string }
  /** The content of a file in an artifact of the triggering run. */
  | { readonly from: 'artifact' }
  | ({ readonly from: 'match'; readonly group: number } & RegExpInputs)
  | ({ readonly from: 'replacement'; readonly replacement: string } & RegExpInputs)
);

/** By the output's name. One name may end in `*`. An output that is not listed holds none of the action's inputs. */
type Outputs = Readonly<Record<string, OutputSource>>;

const event = (...fields: string[]): OutputSource => ({ from: 'event', fields });
const pullRequest = (field: string): OutputSource => ({ from: 'api', object: 'pull_request', field });
const inputs = (...names: string[]): OutputSource => ({ from: 'inputs', inputs: names });
const issueBody = (override: string): OutputSource => ({ ...event('issue.body'), override });
const asJson = (source: OutputSource): OutputSource => ({ ...source, format: 'json' });

const COMMENT = event('comment.body');
const COMMENT_LINE: OutputSource = { ...COMMENT, format: 'line' };
const COMMENT_BRANCH: Outputs = { head_ref: pullRequest('head.ref'), head_sha: pullRequest('head.sha') };
const FETCHED_FORM: Outputs = { payload: asJson({ from: 'api', object: 'issue', field: 'body' }) };
const HEAD_BRANCH: OutputSource = { ...event('pull_request.head.ref'), escapesFrom: '9' };
const RUN_COMMIT = event('workflow_run.head_sha');

const MATCH_GROUPS: Outputs = Object.fromEntries(
  Array.from({ length: 10 }, (_, group) => [
    group === 0 ? 'match' : `group${group}`,
    { from: 'match', text: 'text', pattern: 'regex', group },
  ]),
);

export const ACTION_OUTPUTS: ReadonlyMap<string, Outputs> = new Map<string, Outputs>([
  // They read the event.
  ['github/branch-deploy', { comment_body: COMMENT, params: COMMENT, parsed_params: asJson(COMMENT) }],
  ['github/command', { comment_body: COMMENT, params: COMMENT }],
  ['khan/pull-request-comment-trigger', { comment_body: event('comment.body', 'pull_request.body') }],
  [
    'potiuk/get-workflow-origin',
    {
      sourceheadbranch: event('workflow_run.head_branch'),
      sourceheadrepo: event('workflow_run.head_repository.full_name'),
      sourceheadsha: RUN_COMMIT,
      mergecommitsha: RUN_COMMIT,
      targetcommitsha: RUN_COMMIT,
    },
  ],
  ['tj-actions/branch-names', { current_branch: HEAD_BRANCH, head_ref_branch: HEAD_BRANCH }],
  ['xt0rted/slash-command-action', { 'command-arguments': COMMENT_LINE }],

  // They parse an issue form. Its author can edit the body, so even a dropdown's field can hold any text.
  ['edumserrano/github-issue-forms-parser', { 'parsed-issue': asJson(inputs('issue-form-body')) }],
  ['issue-ops/parser', { json: asJson(issueBody('body')), 'parsed_*': issueBody('body') }],
  ['peter-murray/issue-body-parser-action', FETCHED_FORM],
  ['peter-murray/issue-forms-body-parser', FETCHED_FORM],
  [
    'stefanbuck/github-issue-parser',
    { jsonstring: asJson(issueBody('issue-body')), 'issueparser_*': issueBody('issue-body') },
  ],
  ['zentered/issue-forms-body-parser', { data: asJson(issueBody('body')) }],

  // They ask the API.
  [
    '8bitjonny/gh-get-current-pr',
    {
      pr: asJson({ from: 'api', object: 'pull_request' }),
      pr_title: pullRequest('title'),
      pr_body: pullRequest('body'),
    },
  ],
  ['alessbell/pull-request-comment-branch', COMMENT_BRANCH],
  ['eficode/resolve-pr-refs', { head_ref: pullRequest('head.ref') }],
  ['gotson/pull-request-comment-branch', COMMENT_BRANCH],
  ['jwalton/gh-find-current-pr', { title: pullRequest('title'), body: pullRequest('body') }],
  ['octokit/request-action', { data: asJson({ from: 'route', input: 'route' }) }],
  [
    'peter-evans/find-comment',
    { 'comment-body': { from: 'api', object: 'comment', field: 'body', unless: 'comment-author' } },
  ],
  ['xt0rted/pull-request-comment-branch', COMMENT_BRANCH],

  // They read files.
  ['andstor/file-reader-action', { contents: { from: 'file', input: 'path' } }],
  ['jaywcjlove/github-action-read-file', { content: { from: 'file', input: 'localfile' } }],
  ['juliangruber/read-file-action', { content: { from: 'file', input: 'path' } }],
  ['marocchino/on_artifact', { '*': { from: 'artifact' } }],
  ['redhat-plumbers-in-action/download-artifact', { '*': { from: 'artifact' } }],

  // They rework the text that they are given.
  ['actions-ecosystem/action-regex-match', MATCH_GROUPS],
  [
    'ashley-taylor/regex-property-action',
    { value: { from: 'replacement', text: 'value', pattern: 'regex', replacement: 'replacement' } },
  ],
  [
    'aszc/change-string-case-action',
    { lowercase: inputs('string'), uppercase: inputs('string'), capitalized: inputs('string') },
  ],
  // It cuts `tags` down to the characters that an image's tag may have.
  ['docker/metadata-action', { tags: inputs('images'), labels: inputs('labels') }],
  [
    'frabert/replace-string-action',
    { replaced: { from: 'replacement', text: 'string', pattern: 'pattern', replacement: 'replace-with' } },
  ],
  ['mad9000/actions-find-and-replace-string', { value: inputs('source', 'replace') }],
]);

interface FileLister {
  readonly outputs: RegExp;
  /** From this version on it escapes the names, unless `safe_output` is false. */
  readonly escapesFrom?: string;
  /** The input that picks the format, and the formats in which the names are not escaped for a shell. */
  readonly formats?: { readonly input: string; readonly unescaped: readonly string[] };
  readonly isJson?: boolean;
}

const CHANGED_FILES: FileLister = { outputs: /_files$/, escapesFrom: '41' };
const FILES_BY_STATUS: FileLister = { outputs: /^(?:all|added|modified|removed|renamed|added_modified)$/ };

/** Actions that list the files of a pull request or a push, whose author chose the names. */
export const FILE_LISTERS: ReadonlyMap<string, FileLister> = new Map([
  ['ana06/get-changed-files', FILES_BY_STATUS],
  ['dorny/paths-filter', { outputs: /_files$/, formats: { input: 'list-files', unescaped: ['csv', 'json'] } }],
  ['jitterbit/get-changed-files', FILES_BY_STATUS],
  ['lots0logs/gh-action-get-changed-files', { outputs: /^(?:all|added|modified|renamed)$/, isJson: true }],
  ['step-security/changed-files', CHANGED_FILES],
  ['tj-actions/changed-files', CHANGED_FILES],
]);
