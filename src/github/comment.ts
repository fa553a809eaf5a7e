import { createHash } from 'node:crypto';
import type { Client } from './client.js';

/** GitHub refuses a body of more than 65,536 characters. The rest is room for the marker. */
export const MAX_COMMENT_BYTES = 65_000;

export interface PullRequestAddress {
  readonly owner: string;
  readonly repo: string;
  readonly number: number;
}

export interface SummaryComment {
  /** Tells this step's comment from that of a step which audits another folder. */
  readonly key: string;
  readonly body: string;
  /** A pull request that has been clean all along gets no comment. */
  readonly isWorthStarting: boolean;
}

async function findOwnComment(client: Client, { owner, repo, number }: PullRequestAddress, marker: string) {
  const comments = await client.paginate(client.rest.issues.listComments, {
    owner,
    repo,
    issue_number: number,
    per_page: 100,
  });
  const marked = comments.filter(({ body }) => body?.startsWith(marker));
  // Anyone can paste the marker, and could then rewrite the verdict in a comment that is theirs.
  const byBot = marked.find(({ user }) => user?.type === 'Bot' || user?.login.endsWith('[bot]'));
  if (byBot !== undefined || marked.length === 0) return byBot;
  const self = await client.rest.users.getAuthenticated().catch(() => undefined);
  return marked.find(({ user }) => self && user?.login === self.data.login);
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
