import { createHash } from 'node:crypto';
import { allItems, type Client, ownLogin } from './client.js';

/** GitHub refuses a body of more than 65,536 characters. The rest is room for the marker. */
export const MAX_COMMENT_BYTES = 65_000;

/** Of 100 items each. GitHub lists at most 3,000 files of a pull request. */
export const MAX_PULL_REQUEST_PAGES = 50;

const WORKFLOW_BOT = 'github-actions[bot]';

export interface PullRequestAddress {
  readonly owner: string;
  readonly repo: string;
  readonly number: number;
}

export interface SummaryComment {
  /** Tells this step's comment from that of a step which audits something else. */
  readonly key: string;
  readonly body: string;
  /** A pull request that has been clean all along gets no comment. */
  readonly isWorthStarting: boolean;
}

interface Comment {
  readonly user: { readonly login: string; readonly type: string } | null;
}

/**
 * Those that the repository's workflows or the token's account wrote. Anyone, another App too, can paste a marker, and
 * could then rewrite the verdict in a comment that is theirs.
 */
export async function ownComments<Item extends Comment>(client: Client, comments: readonly Item[]): Promise<Item[]> {
  const types = new Set(comments.flatMap(({ user }) => (user && user.login !== WORKFLOW_BOT ? user.type : [])));
  const logins = [WORKFLOW_BOT, ...(await Promise.all([...types].map((type) => ownLogin(client, type))))];
  return comments.filter(({ user }) => user && logins.includes(user.login));
}

async function findOwnComment(client: Client, { owner, repo, number }: PullRequestAddress, marker: string) {
  const query = { owner, repo, issue_number: number, per_page: 100 };
  const pages = client.paginate.iterator(client.rest.issues.listComments, query);
  const marked = (await allItems(pages, MAX_PULL_REQUEST_PAGES)).filter(({ body }) => body?.startsWith(marker));
  return (await ownComments(client, marked))[0];
}

/** Keeps one comment on a pull request, updated in place. */
export async function keepComment(client: Client, address: PullRequestAddress, comment: SummaryComment): Promise<void> {
  const { owner, repo, number } = address;
  const marker = `<!-- ci-guard summary ${createHash('sha256').update(comment.key).digest('hex').slice(0, 12)} -->`;
  const body = `${marker}\n${comment.body}`;
  const own = await findOwnComment(client, address, marker);
  if (own && own.body?.trim() !== body.trim())
    await client.rest.issues.updateComment({ owner, repo, comment_id: own.id, body });
  if (!own && comment.isWorthStarting)
    await client.rest.issues.createComment({ owner, repo, issue_number: number, body });
}
