/** Which events an outsider can cause, and what each one's payload holds. As of December 2026. */
import { wordSet } from '../../../core/collections.js';

/** An outsider starts these, and the run has the repository's secrets and a token that may write. */
export const PRIVILEGED_EVENTS = wordSet(`
  pull_request_target workflow_run issues issue_comment discussion discussion_comment commit_comment gollum fork watch
`);

/** For a fork these run with a read-only token and no secrets. */
export const FORK_EVENTS = wordSet('pull_request pull_request_review pull_request_review_comment');

/** Under these the actor wrote a comment or a review, and someone else may have written what it is on. */
export const COMMENT_EVENTS = wordSet(`
  issue_comment discussion_comment commit_comment pull_request_review pull_request_review_comment
`);

/** It takes write access to cause these. */
export const WRITER_EVENTS = wordSet(`
  push release schedule workflow_dispatch repository_dispatch merge_group create delete
`);

/** Activity types that only someone with the triage role can cause. */
const TRIAGE_ACTIVITIES = wordSet('labeled unlabeled assigned milestoned');

/** Whether it takes the triage role to cause each activity. Anyone causes `labeled` through a template that has labels. */
export function needsTriage(activities: readonly string[], formLabels: readonly string[] | undefined): boolean {
  return activities.every((activity) => TRIAGE_ACTIVITIES.has(activity) && !(formLabels && activity === 'labeled'));
}

export const PULL_REQUEST_EVENTS = ['pull_request_target', ...FORK_EVENTS];

/** The events whose payload has each key. A key that is not listed may be in any. */
export const PAYLOAD_KEYS: ReadonlyMap<string, readonly string[]> = new Map([
  ['issue', ['issues', 'issue_comment']],
  ['discussion', ['discussion', 'discussion_comment']],
  ['comment', ['issue_comment', 'discussion_comment', 'commit_comment', 'pull_request_review_comment']],
  ['changes', ['issues', 'issue_comment', 'discussion', 'discussion_comment', ...PULL_REQUEST_EVENTS]],
  ['pull_request', PULL_REQUEST_EVENTS],
  ['number', ['pull_request', 'pull_request_target']],
  ['review', ['pull_request_review']],
  ['workflow_run', ['workflow_run']],
  ['head_commit', ['push']],
  ['commits', ['push']],
  ['pages', ['gollum']],
  ['forkee', ['fork']],
  ['release', ['release']],
  ['inputs', ['workflow_dispatch']],
  ['client_payload', ['repository_dispatch']],
]);

/** Whose text it is: who opened the issue or pull request, who owns the head branch, who commented, or unknown. */
export type Author = 'opener' | 'head' | 'commenter' | 'anyone';

export interface OutsiderField {
  /** Keys under `github.event`; `*` is any key or element. */
  readonly path: readonly string[];
  readonly author: Author;
  readonly multiline: boolean;
}

function fields(author: Author, lines: 'one line' | 'many lines', paths: string[]): OutsiderField[] {
  return paths.map((path) => ({ path: path.split('.'), author, multiline: lines === 'many lines' }));
}

const listPersonFields = (commit: string) =>
  ['author.name', 'author.email', 'committer.name', 'committer.email'].map((field) => `${commit}.${field}`);

export const OUTSIDER_FIELDS: readonly OutsiderField[] = [
  ...fields('opener', 'one line', ['issue.title', 'discussion.title', 'changes.title.from']),
  ...fields('opener', 'many lines', ['issue.body', 'discussion.body', 'changes.body.from']),
  ...fields('commenter', 'many lines', ['comment.body', 'review.body']),
  ...fields('head', 'many lines', ['pull_request.body', 'comment.diff_hunk', 'workflow_run.head_commit.message']),
  ...fields('head', 'one line', [
    'pull_request.title',
    'pull_request.head.ref',
    'pull_request.head.label',
    'pull_request.head.repo.default_branch',
    'pull_request.head.repo.description',
    'pull_request.head.repo.homepage',
    'comment.path',
    'workflow_run.head_branch',
    'workflow_run.display_title',
    'workflow_run.head_repository.description',
    'workflow_run.pull_requests.*.head.ref',
    ...listPersonFields('workflow_run.head_commit'),
  ]),
  // A push needs write access, but a merge brings in what contributors wrote.
  ...fields('anyone', 'many lines', ['head_commit.message', 'commits.*.message']),
  ...fields('anyone', 'one line', [
    ...listPersonFields('head_commit'),
    ...listPersonFields('commits.*'),
    'pages.*.page_name',
    'pages.*.title',
    'forkee.description',
    'forkee.homepage',
  ]),
];

/** The ways in which a value can name the code of a pull request. */
export type CodeName = 'commit' | 'branch' | 'repository' | 'pull-ref';

/** The fields under `github.event` that name the code of a pull request. */
export const CODE_FIELDS: ReadonlyMap<string, CodeName> = new Map([
  ['pull_request.head.sha', 'commit'],
  ['pull_request.merge_commit_sha', 'commit'],
  ['pull_request.head.ref', 'branch'],
  ['pull_request.head.repo.full_name', 'repository'],
  ['pull_request.head.repo.clone_url', 'repository'],
  ['pull_request.head.repo.html_url', 'repository'],
  ['pull_request.head.repo.owner.login', 'repository'],
  ['workflow_run.head_sha', 'commit'],
  ['workflow_run.head_commit.id', 'commit'],
  ['workflow_run.pull_requests.*.head.sha', 'commit'],
  ['workflow_run.head_branch', 'branch'],
  ['workflow_run.pull_requests.*.head.ref', 'branch'],
  ['workflow_run.head_repository.full_name', 'repository'],
  ['workflow_run.head_repository.html_url', 'repository'],
  ['workflow_run.head_repository.owner.login', 'repository'],
]);

/** Any other field that ends in one of these is free text which takes write access to set. */
export const WRITER_KEYS = wordSet(`
  base_ref body description environment from head_branch head_ref message name ref tag_name target_commitish title
`);

/** Objects whose `name` GitHub limits to letters, digits and a few marks, or that the workflow itself names. */
export const PLAINLY_NAMED = wordSet('repository repo head_repository owner pusher workflow workflow_run');

/** Matches the names of the fields that hold the head branch. */
export const HEAD_BRANCH = /\.(?:head_branch|head_ref|head\.ref)$/;
