import { SANITY_FILE } from '../../config/waiver-files.js';
import { UsageError } from '../../core/errors.js';
import { baseName } from '../../core/paths.js';
import { commitChanges, indexChanges } from '../../sources/git/changes.js';
import { type CommitRange, listCommits, listTags, parseRange, readCommit } from '../../sources/git/commits.js';
import type { Git } from '../../sources/git/git.js';
import { indexSource, revisionSource, storedSource } from '../../sources/revision.js';
import { diskPolicy, workingTree } from '../../sources/working-tree.js';
import type { History } from '../check/history.js';
import type { Target } from '../plan.js';
import type { ScanRequest } from '../request.js';
import type { Workspace } from './workspace.js';

export function commitHistory(git: Git, commits: readonly string[]): History {
  return { git, commits, changes: () => commitChanges(git, commits) };
}

export async function workingTreeTarget(workspace: Workspace, request: ScanRequest): Promise<Target> {
  const { auditors, includeUntracked = false, includeIgnored = false } = request;
  const listUntracked = includeUntracked || includeIgnored || !auditors?.every((name) => name === 'secrets');
  const head = await workingTree(workspace.root, workspace.git, { listUntracked, includeIgnored }).catch(
    (error: unknown) => {
      if (!(error instanceof UsageError) || !workspace.git) throw error;
      throw new UsageError(error.message, { hint: '(--no-git audits the folder without git.)' });
    },
  );
  return { scope: { mode: 'all', notes: workspace.notes }, head };
}

export async function headCommitTarget(workspace: Workspace): Promise<Target> {
  const git = workspace.requireGit('A scan of a commit');
  const head = await git.resolveCommit('HEAD');
  if (!head)
    return { scope: { mode: 'all', notes: ['The repository has no commits.'] }, head: storedSource(git, [], '') };
  return { scope: { mode: 'all', head, notes: [] }, head: await revisionSource(git, head) };
}

export async function stagedTarget(workspace: Workspace, { addedOnly }: ScanRequest): Promise<Target> {
  const git = workspace.requireGit('A staged scan');
  const scope = { mode: 'staged', notes: [] } as const;
  const indexed = addedOnly ? storedSource(git, [], '') : await indexSource(git);
  // This file lists private strings, so its owner may well keep it out of git.
  const read = async (path: string) =>
    (await indexed.policy.read(path)) ??
    (baseName(path) === SANITY_FILE ? diskPolicy(workspace.root, git).read(path) : undefined);
  const head = { ...indexed, policy: { ...indexed.policy, read } };
  const changes = await indexChanges(git);
  return { scope, head, history: { git, commits: [], changes: () => [changes], namesOnly: !addedOnly } };
}

async function resolveRange(git: Git, range: ScanRequest['range']): Promise<CommitRange> {
  if (range === undefined) return { include: ['--all'], exclude: [], tags: await listTags(git) };
  return typeof range === 'string' ? parseRange(git, range) : range;
}

export async function commitsTarget(workspace: Workspace, { range }: ScanRequest): Promise<Target> {
  const git = workspace.requireGit('A scan of commits');
  const wanted = await resolveRange(git, range);
  const { commits, cutOff } = await listCommits(git, wanted);
  const lacking: string[] = [];
  for (const commit of cutOff) if ((await readCommit(git, commit)).parents.length > 0) lacking.push(commit);
  // A push publishes only what this clone has, so the hook's search is whole.
  if (lacking.length > 0 && typeof range !== 'object') {
    throw new UsageError(`This is a shallow clone, which lacks part of the ${range ? 'range' : 'history'}.`, {
      hint: 'Run `git fetch --unshallow`, or set `fetch-depth: 0` for actions/checkout.',
    });
  }
  const note = 'This is a shallow clone, so all that its oldest commit holds counts as added by that commit.';
  return {
    scope: { mode: range ? 'range' : 'history', commits: commits.length, notes: lacking.length ? [note] : [] },
    head: { ...storedSource(git, [], ''), policy: diskPolicy(workspace.root, git) },
    history: { ...commitHistory(git, commits), tags: wanted.tags },
  };
}
