import { listCommits, requireCommit } from './git/commits.js';
import type { Git } from './git/git.js';

export interface ChangeRequest {
  readonly base: string;
}

export async function resolveChange(git: Git, request: ChangeRequest) {
  const named = await requireCommit(git, request.base, 'The base');
  const head = await requireCommit(git, 'HEAD', 'The head');
  const base = (await git.ask(['merge-base', named, head]))?.[0] ?? named;
  return { base, commits: (await listCommits(git, { include: [head], exclude: [named] })).commits };
}
