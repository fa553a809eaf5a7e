import { NO_FILES } from '../../config/resolve.js';
import { UsageError } from '../../core/errors.js';
import {
  type ChangeRequest,
  type Comparison,
  findComparison,
  findHead,
  findPushed,
  type Head,
} from '../../sources/base.js';
import { ChangeLines, changesBetween, indexChanges } from '../../sources/git/changes.js';
import { CommitStore } from '../../sources/git/commit-store.js';
import { readCommit } from '../../sources/git/commits.js';
import type { Git } from '../../sources/git/git.js';
import { revisionSource, storedPolicy } from '../../sources/revision.js';
import type { PolicyReader } from '../../sources/source.js';
import { asCommitted } from '../../sources/working-tree.js';
import type { ScanRequest } from '../request.js';
import { commitHistory, type Target, workingTreeTarget } from './target.js';
import type { Workspace } from './workspace.js';

/** A change whose head commit has been found. */
interface ResolvedChange {
  readonly workspace: Workspace;
  readonly request: ScanRequest;
  readonly git: Git;
  readonly head: Head;
  readonly lines: ChangeLines;
}

function withNotes(target: Target, notes: readonly string[]): Target {
  return { ...target, scope: { ...target.scope, notes: [...target.scope.notes, ...notes] } };
}

/** The change's own config is ignored, so that it cannot suppress its findings. */
function withoutBase(target: Target, cause: string): Target {
  const note = `There is no base to compare with, so every finding counts, and the repository's config does not apply: ${cause}`;
  return { ...withNotes(target, [note]), policySource: { from: 'defaults' } };
}

/** The tree's own config applies, but an organisation's policy in the repository is still read from `base`. */
function withOwnConfig(target: Target, base: PolicyReader): Target {
  return { ...target, policySource: { from: 'head', head: target.head.policy, base } };
}

/** Adds the pushed commits, since a secret that a push adds and then removes is published all the same. */
async function withPushedCommits(target: Target, store: CommitStore, { push, bases }: ChangeRequest): Promise<Target> {
  if (!push) return target;
  const { commits, notes } = await findPushed(store, push.tip ?? 'HEAD', bases);
  const scope = { ...target.scope, commits: commits.length };
  return withNotes({ ...target, scope, history: commitHistory(store.git, commits) }, notes);
}

/** Fetches the files that a sparse checkout left out. */
async function completeCheckout(workspace: Workspace, store: CommitStore, { change }: ScanRequest): Promise<Workspace> {
  if (!(await store.fetchCheckoutFiles()) && change) {
    throw new UsageError(`The checkout is sparse, and what it leaves out cannot be fetched: ${store.failure ?? ''}`);
  }
  return { ...workspace, git: store.git };
}

/** CI audits the commit. A user who names a base wants their uncommitted edits audited too. */
async function headTarget(change: ResolvedChange, touched?: ReadonlySet<string>): Promise<Target> {
  const { workspace, request, git, head, lines } = change;
  const scope = { mode: 'all', head: head.commit, notes: [] } as const;
  if (!head.isCheckedOut) return { scope, lines, head: await revisionSource(git, head.commit) };
  const { head: checkout } = await workingTreeTarget(workspace, request);
  const isTouched = (path: string) => touched?.has(path) ?? true;
  return { scope, lines, head: request.change ? asCommitted(checkout, git, isTouched) : checkout };
}

async function comparedTarget(change: ResolvedChange, { base, target, commits, notes }: Comparison): Promise<Target> {
  const { git, head } = change;
  const [source, changes] = await Promise.all([
    revisionSource(git, base),
    head.isCheckedOut ? indexChanges(git, base) : changesBetween(git, base, head.commit),
  ]);
  const renames = new Map<string, string>();
  for (const { entry, renamedFrom } of changes) if (renamedFrom) renames.set(entry.path, renamedFrom);
  const audited = await headTarget(change, new Set(changes.map(({ entry }) => entry.path)));
  return {
    ...audited,
    scope: { ...audited.scope, mode: 'new', base, commits: commits.length, notes },
    base: { source, renames },
    history: commitHistory(git, commits),
    policySource: {
      from: 'base',
      head: audited.head.policy,
      base: storedPolicy(git, target),
      mergeBase: source.policy,
    },
  };
}

/** For a checkout with no git repository, or with no commit. */
async function targetWithoutHistory(workspace: Workspace, request: ScanRequest): Promise<Target> {
  const { change } = request;
  if (!change) throw new UsageError('A comparison with a base needs a commit, and this repository has none.');
  if (change.auditsCheckout) {
    const note = 'The pushed commits were not searched for secrets: the checkout has no git history.';
    return withNotes(await workingTreeTarget(workspace, request), change.push ? [note] : []);
  }
  if (change.pullRequest && !change.pullRequest.testMerge) {
    throw new UsageError('The checkout is not the pull request, and it has no git repository to fetch that with.');
  }
  // With no git to say what is tracked, the change's own .gitignore would decide what is audited.
  const target = await workingTreeTarget(workspace, { ...request, includeIgnored: !change.wholeTree });
  return change.wholeTree ? withOwnConfig(target, NO_FILES) : withoutBase(target, 'the checkout has no git history.');
}

/**
 * The target of a pull request, a push or `--base`. A base that the user typed must exist. When CI's base is
 * unavailable the audit goes on, and every finding counts.
 */
export async function changeTarget(workspace: Workspace, request: ScanRequest): Promise<Target> {
  const change: ChangeRequest = request.change ?? { bases: [request.base ?? ''] };
  const checkout = request.change ? workspace.git : workspace.requireGit('A comparison with a base');
  const checkedOut = await checkout?.resolveCommit('HEAD');
  if (!checkout || !checkedOut) return targetWithoutHistory(workspace, request);

  const store = new CommitStore(checkout, checkedOut, change.access);
  workspace.onClose(() => store.close());
  if (change.auditsCheckout) {
    const target = await workingTreeTarget(await completeCheckout(workspace, store, request), request);
    const tip = change.pullRequest?.head;
    const isTestMerge = tip !== undefined && (await readCommit(store.git, checkedOut)).parents[1] === tip;
    const lines = isTestMerge && new ChangeLines(store, { audited: checkedOut, tip, base: undefined });
    return withPushedCommits({ ...target, ...(lines && { lines }) }, store, change);
  }

  const head = await findHead(store, checkedOut, change);
  const needsBase = !change.wholeTree || request.policy?.pathInRepository !== undefined;
  const comparison = needsBase ? await findComparison(store, head, change) : undefined;
  const complete = head.isCheckedOut ? await completeCheckout(workspace, store, request) : workspace;
  const lines = new ChangeLines(store, { audited: head.commit, tip: head.tip, base: comparison?.base });
  const resolved = { workspace: complete, request, git: store.git, head, lines };

  if (change.wholeTree) {
    const basePolicy = comparison ? storedPolicy(store.git, comparison.target) : NO_FILES;
    return withOwnConfig(await withPushedCommits(await headTarget(resolved), store, change), basePolicy);
  }
  if (comparison) return comparedTarget(resolved, comparison);
  if (!request.change) {
    const problem = `The base "${request.base ?? ''}" is not a commit here, and origin did not supply it.`;
    throw new UsageError(problem, { hint: 'Check its spelling.' });
  }
  const cause = head.isUnrelated ? 'the checkout does not hold the pull request.' : (store.failure ?? change.whyNoBase);
  const target = await withPushedCommits(await headTarget(resolved), store, change);
  return withoutBase(target, cause ?? 'the event names none.');
}
