import type { PolicySource } from '../../config/resolve.js';
import { SANITY_FILE } from '../../config/waiver-files.js';
import { UsageError } from '../../core/errors.js';
import { baseName } from '../../core/paths.js';
import type { Scope } from '../../core/report.js';
import { type Change, ChangeLines, commitChanges, indexChanges } from '../../sources/git/changes.js';
import { type CommitRange, listCommits, listTags, parseRange, readCommit } from '../../sources/git/commits.js';
import type { Git } from '../../sources/git/git.js';
import { type MemoryFile, memorySource } from '../../sources/memory.js';
import { revisionSource, storedSource } from '../../sources/revision.js';
import type { Source } from '../../sources/source.js';
import { diskPolicy, workingTree } from '../../sources/working-tree.js';
import type { Mode, ScanRequest } from '../request.js';
import type { Workspace } from './workspace.js';

/** Commits to search for secrets. */
export interface History {
  readonly git: Git;
  /** Oldest first. */
  readonly commits: readonly string[];
  /** The ids of annotated tags. */
  readonly tags?: readonly string[] | undefined;
  /** Search only the changed files' names, since their content is the target's `head`. */
  readonly namesOnly?: boolean;
  /** These are all of the repository's commits, and no change under audit. */
  readonly isWhole?: boolean;
  changes(): AsyncIterable<readonly Change[]> | Iterable<readonly Change[]>;
}

interface Base {
  readonly source: Source;
  /** Each renamed file's path in the base, by its path now. */
  readonly renames: ReadonlyMap<string, string>;
}

/** What to audit, and against what. Full, staged, base and in-memory scans differ only in this. */
export interface Target {
  readonly scope: Scope;
  readonly head: Source;
  readonly base?: Base;
  readonly history?: History;
  /** Defaults to the config of `head`. */
  readonly policySource?: PolicySource;
  /** Set for a change that CI describes. */
  readonly lines?: ChangeLines;
}

export function commitHistory(git: Git, commits: readonly string[]): History {
  return { git, commits, changes: () => commitChanges(git, commits) };
}

export function memoryTarget(files: readonly MemoryFile[], baseFiles: readonly MemoryFile[] | undefined): Target {
  const head = memorySource(files);
  if (!baseFiles) return { scope: { mode: 'all', notes: [] }, head };
  const source = memorySource(baseFiles);
  return {
    scope: { mode: 'new', notes: [] },
    head,
    base: { source, renames: new Map() },
    policySource: { from: 'base', head: head.policy, base: source.policy, mergeBase: source.policy },
  };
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

async function headCommitTarget(workspace: Workspace, request: ScanRequest): Promise<Target> {
  const git = workspace.requireGit('A scan of a commit');
  const head = await git.resolveCommit('HEAD');
  if (!head) return { scope: { mode: 'all', notes: ['The repository has no commits.'] }, head: storedSource(git, []) };
  const tree: Target = { scope: { mode: 'all', head, notes: [] }, head: await revisionSource(git, head) };
  if (!request.withHistory) return tree;
  const { scope, history } = await commitsTarget(workspace, request);
  return { ...tree, scope: { ...scope, ...tree.scope }, ...(history && { history }) };
}

async function stagedTarget(workspace: Workspace, { addedOnly }: ScanRequest): Promise<Target> {
  const git = workspace.requireGit('A staged scan');
  const scope = { mode: 'staged', notes: [] } as const;
  const changes = await indexChanges(git);
  // The whole of each staged file is read from the index, so that an unstaged edit can hide nothing.
  const indexed = storedSource(git, addedOnly ? [] : changes.map(({ entry }) => entry));
  // This file lists private strings, so its owner may well keep it out of git.
  const read = async (path: string) =>
    (await indexed.policy.read(path)) ??
    (baseName(path) === SANITY_FILE ? diskPolicy(workspace.root, git).read(path) : undefined);
  const head = { ...indexed, policy: { ...indexed.policy, read } };
  return { scope, head, history: { git, commits: [], changes: () => [changes], namesOnly: !addedOnly } };
}

async function resolveRange(git: Git, range: ScanRequest['range']): Promise<CommitRange> {
  if (range === undefined) return { include: ['--all'], exclude: [], tags: await listTags(git) };
  return typeof range === 'string' ? parseRange(git, range) : range;
}

async function commitsTarget(workspace: Workspace, { range }: ScanRequest): Promise<Target> {
  const git = workspace.requireGit('A scan of commits');
  const wanted = await resolveRange(git, range);
  const { commits, cutOff } = await listCommits(git, wanted);
  const withoutParents: string[] = [];
  for (const commit of cutOff) if ((await readCommit(git, commit)).parents.length > 0) withoutParents.push(commit);
  // The pre-push hook passes a resolved range. A push publishes only what this clone has, so nothing is missed.
  if (withoutParents.length > 0 && typeof range !== 'object') {
    throw new UsageError(`This is a shallow clone, which lacks part of the ${range ? 'range' : 'history'}.`, {
      hint: 'Run `git fetch --unshallow`, or set `fetch-depth: 0` for actions/checkout.',
    });
  }
  const note = 'This is a shallow clone, so all that its oldest commit holds counts as added by that commit.';
  return {
    scope: { mode: range ? 'range' : 'history', commits: commits.length, notes: withoutParents.length ? [note] : [] },
    head: { ...storedSource(git, []), policy: diskPolicy(workspace.root, git) },
    history: { ...commitHistory(git, commits), tags: wanted.tags, isWhole: !range },
  };
}

/** The target of a scan that has no base. */
export function plainTarget(mode: Exclude<Mode, 'base'>, workspace: Workspace, request: ScanRequest): Promise<Target> {
  if (request.committed) return headCommitTarget(workspace, request);
  const create = { tree: workingTreeTarget, staged: stagedTarget, range: commitsTarget, history: commitsTarget }[mode];
  return create(workspace, request);
}
