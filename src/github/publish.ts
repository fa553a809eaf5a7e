// What ci-guard writes to GitHub: a pull request's summary comment, a review with suggested fixes, and SARIF for code
// scanning. Each comment starts with a hidden marker, by which a later run finds it.

import { hash } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { UsageError } from '../core/errors.js';
import type { Suggestion } from '../core/report.js';
import { plural, truncate } from '../core/wording.js';
import { collectPages, describeApiError, fetchOwnLogin, type GitHubClient, type Pages } from './client.js';

interface PullRequestAddress {
  readonly owner: string;
  readonly repo: string;
  readonly number: number;
}

interface SummaryComment {
  /** Tells this step's comment from that of a step which audits something else. */
  readonly key: string;
  readonly body: string;
  /** A pull request that has been clean all along gets no comment. */
  readonly isWorthStarting: boolean;
}

interface Comment {
  readonly body?: string;
  readonly user: { readonly login: string; readonly type: string } | null;
}

/** GitHub refuses a body of more than 65,536 characters. The rest is room for the marker. */
export const MAX_COMMENT_BYTES = 65_000;

/** A page has 100 items. GitHub lists at most 3,000 files of a pull request. */
const MAX_PULL_REQUEST_PAGES = 50;

const WORKFLOW_BOT = 'github-actions[bot]';

const MAX_SUGGESTIONS_PER_RUN = 20;
const SUGGESTION_MARKER = '<!-- ci-guard suggestion ';

/**
 * The comments that start with `marker` and that the repository's workflows or the token's account wrote. Anyone can
 * paste a marker into a comment, and could edit the results if they were posted there.
 */
async function findOwnComments<Item extends Comment>(client: GitHubClient, pages: Pages<Item>, marker: string) {
  const comments = (await collectPages(pages, MAX_PULL_REQUEST_PAGES)).filter(({ body }) => body?.startsWith(marker));
  const types = new Set(comments.flatMap(({ user }) => (user && user.login !== WORKFLOW_BOT ? user.type : [])));
  const logins = [WORKFLOW_BOT, ...(await Promise.all([...types].map((type) => fetchOwnLogin(client, type))))];
  return comments.filter(({ user }) => user && logins.includes(user.login));
}

/** Keeps one comment on a pull request, updated in place. */
export async function upsertComment(client: GitHubClient, address: PullRequestAddress, comment: SummaryComment) {
  const { owner, repo, number } = address;
  const marker = `<!-- ci-guard summary ${hash('sha256', comment.key).slice(0, 12)} -->`;
  const body = `${marker}\n${comment.body}`;
  const query = { owner, repo, issue_number: number, per_page: 100 };
  const pages = client.paginate.iterator(client.rest.issues.listComments, query);
  const [own] = await findOwnComments(client, pages, marker);
  if (own) {
    if (own.body?.trim() === body.trim()) return;
    await client.rest.issues.updateComment({ owner, repo, comment_id: own.id, body });
  } else if (comment.isWorthStarting) {
    await client.rest.issues.createComment({ owner, repo, issue_number: number, body });
  }
}

const toMarker = ({ key }: Suggestion): string => `${SUGGESTION_MARKER}${hash('sha256', key).slice(0, 16)} -->`;

/** The head's lines in each hunk of a patch. */
function parseHunks(patch: string): { first: number; lines: string[] }[] {
  return patch.split(/^(?=@@ )/m).map((hunk) => {
    const [header = '', ...body] = hunk.split('\n');
    const lines = body.filter((line) => /^[ +]/.test(line)).map((line) => line.slice(1).replace(/^\ufeff|\r$/g, ''));
    return { first: Number(/ \+(\d+)/.exec(header)?.[1]), lines };
  });
}

/** Whether one hunk holds all the suggestion's lines: GitHub refuses the whole review for a comment outside the diff. */
function isInDiff({ lines, line }: Suggestion, patch: string): boolean {
  return parseHunks(patch).some(({ first, lines: shown }) =>
    lines.every((text, at) => shown[line - first + at] === text),
  );
}

/** Posts one review with the suggestions that lie in the diff and are not yet posted. Lines are numbered as in the head. */
export async function postSuggestions(
  client: GitHubClient,
  address: PullRequestAddress,
  head: string,
  suggestions: readonly Suggestion[],
): Promise<void> {
  if (suggestions.length === 0) return;
  const pull = { owner: address.owner, repo: address.repo, pull_number: address.number };
  const query = { ...pull, per_page: 100 };
  const filePages = client.paginate.iterator(client.rest.pulls.listFiles, query);
  const files = await collectPages(filePages, MAX_PULL_REQUEST_PAGES);
  const pages = client.paginate.iterator(client.rest.pulls.listReviewComments, query);
  const posted = await findOwnComments(client, pages, SUGGESTION_MARKER);
  const patches = new Map(files.map(({ filename, patch = '' }) => [filename, patch]));
  const comments = suggestions
    .filter((one) => one.body.length <= MAX_COMMENT_BYTES && isInDiff(one, patches.get(one.path) ?? ''))
    .filter((one) => !posted.some(({ body }) => body.startsWith(toMarker(one))))
    .map((suggestion) => {
      const { path, line, lines, body } = suggestion;
      const range = lines.length > 1 && { start_line: line, start_side: 'RIGHT' };
      return { path, ...range, line: line + lines.length - 1, side: 'RIGHT', body: `${toMarker(suggestion)}\n${body}` };
    })
    .slice(0, MAX_SUGGESTIONS_PER_RUN);
  if (comments.length === 0) return;
  const body = `ci-guard has ${plural(comments.length, 'fix', 'fixes')} to suggest.`;
  await client.rest.pulls.createReview({ ...pull, commit_id: head, event: 'COMMENT', body, comments });
}

interface SarifUpload {
  readonly owner: string;
  readonly repo: string;
  readonly commit: string;
  readonly ref: string;
  readonly sarif: string;
}

const MAX_GZIPPED_BYTES = 10_000_000;
const PAUSES_IN_SECONDS = [1, 2, 4, 8, 15];
const MAX_CAUSE_LENGTH = 500;

/** GitHub takes any upload, and only later finds that it cannot use it. */
async function awaitProcessing(client: GitHubClient, { owner, repo }: SarifUpload, id: string) {
  const unknown = (cause: string) =>
    `The SARIF was uploaded, but whether code scanning took it is not known: ${cause}.`;
  for (const seconds of PAUSES_IN_SECONDS) {
    await sleep(seconds * 1000);
    const reply = await client.rest.codeScanning.getSarif({ owner, repo, sarif_id: id }).catch(describeApiError);
    if (typeof reply === 'string') return unknown(reply);
    const { processing_status: status, errors } = reply.data;
    if (status === 'complete') return undefined;
    if (status === 'failed') {
      const cause = errors?.join('; ') || 'it gave no reason';
      throw new UsageError(`GitHub could not process it (${truncate(cause, MAX_CAUSE_LENGTH)})`);
    }
  }
  return unknown(`it was still pending after ${PAUSES_IN_SECONDS.reduce((sum, seconds) => sum + seconds)} seconds`);
}

/** Uploads, and waits for the result. Returns a notice for the user if the result is still unknown. */
export async function uploadSarif(client: GitHubClient, upload: SarifUpload): Promise<string | undefined> {
  const { owner, repo, commit, ref, sarif } = upload;
  const gzipped = gzipSync(sarif);
  if (gzipped.length > MAX_GZIPPED_BYTES) throw new UsageError('the file is over the 10 MB that code scanning takes');
  const { data } = await client.rest.codeScanning.uploadSarif({
    owner,
    repo,
    commit_sha: commit,
    ref,
    sarif: gzipped.toString('base64'),
    tool_name: 'ci-guard',
  });
  return awaitProcessing(client, upload, data.id ?? '');
}
