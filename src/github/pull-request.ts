// Writes to a pull request: one summary comment, and a review with suggested fixes. Each starts with a hidden marker, by
// which a later run finds it.

import { createHash } from 'node:crypto';
import type { Suggestion } from '../core/report.js';
import { plural } from '../core/wording.js';
import { collectPages, fetchOwnLogin, type GitHubClient, type Pages } from './client.js';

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
export async function upsertComment(
  client: GitHubClient,
  address: PullRequestAddress,
  comment: SummaryComment,
): Promise<void> {
  const { owner, repo, number } = address;
  const marker = `<!-- ci-guard summary ${createHash('sha256').update(comment.key).digest('hex').slice(0, 12)} -->`;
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

const toMarker = ({ key }: Suggestion): string =>
  `${SUGGESTION_MARKER}${createHash('sha256').update(key).digest('hex').slice(0, 16)} -->`;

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
  const files = await collectPages(
    client.paginate.iterator(client.rest.pulls.listFiles, query),
    MAX_PULL_REQUEST_PAGES,
  );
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
