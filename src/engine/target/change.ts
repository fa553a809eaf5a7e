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
import { asCommitted } from '../../sources/working-tree.js';
import { governedByBase, governedByDefaults, governedByHead, type GovernedTarget, NO_FILES } from '../governance.js';
import type { Target } from '../plan.js';
import type { ScanRequest } from '../request.js';
import { commitHistory, workingTreeTarget } from './target.js';
import type { Workspace } from './workspace.js';

interface Scene {
  readonly workspace: Workspace;
  readonly request: ScanRequest;
  readonly git: Git;
  readonly head: Head;
  readonly lines: ChangeLines;
}

function withNotes(target: Target, notes: readonly string[]): Target {
  return { ...target, scope: { ...target.scope, notes: [...target.scope.notes, ...notes] } };
}

function withoutBase(target: Target, cause: string, request: ScanRequest): Promise<GovernedTarget> {
  const note = `There is no base to compare with, so every finding counts, and the repository's config does not apply: ${cause}`;
  return governedByDefaults(withNotes(target, [note]), request);
}

/** In CI it is the commit that counts. A user who names a base wants their uncommitted edits audited too. */
async function targetOfHead(scene: Scene, touched?: ReadonlySet<string>): Promise<Target> {
  const { workspace, request, git, head, lines } = scene;
  const scope = { mode: 'all', head: head.commit, notes: [] } as const;
  if (!head.isCheckedOut) return { scope, lines, head: await revisionSource(git, head.commit) };
  const { head: checkout } = await workingTreeTarget(workspace, request);
  return {
    scope,
    lines,
    head: request.change ? asCommitted(checkout, git, (path) => touched?.has(path) ?? true) : checkout,
  };
}

async function comparedTarget(scene: Scene, { base, target, commits, notes }: Comparison): Promise<GovernedTarget> {
  const { git, head, request } = scene;
  const [source, changes] = await Promise.all([
    revisionSource(git, base),
    head.isCheckedOut ? indexChanges(git, base) : changesBetween(git, base, head.commit),
  ]);
  const renames = changes.flatMap(({ entry, renamedFrom }) =>
    renamedFrom ? [[entry.path, renamedFrom] as const] : [],
  );
  const audited = await targetOfHead(scene, new Set(changes.map(({ entry }) => entry.path)));
  return governedByBase(
    {
      ...audited,
      scope: { ...audited.scope, base, commits: commits.length, notes },
      base: { source, renames: new Map(renames), policy: storedPolicy(git, target) },
      history: commitHistory(git, commits),
    },
    request,
  );
}

async function targetWithoutHistory(workspace: Workspace, request: ScanRequest): Promise<GovernedTarget> {
  const { change } = request;
  if (!change) throw new UsageError('A comparison with a base needs a commit, and this repository has none.');
  if (change.auditsCheckout) {
    const note = 'The pushed commits were not searched for secrets: the checkout has no git history.';
    return governedByHead(withNotes(await workingTreeTarget(workspace, request), change.push ? [note] : []), request);
  }
  if (change.pullRequest && !change.pullRequest.testMerge) {
    throw new UsageError('The checkout is not the pull request, and it has no git repository to fetch that with.');
  }
  // With no git to say what is tracked, the change's own .gitignore would decide what is audited.
  const target = await workingTreeTarget(workspace, { ...request, includeIgnored: !change.wholeTree });
  if (change.wholeTree) return { ...(await governedByHead(target, request)), baseFiles: NO_FILES };
  return withoutBase(target, 'the checkout has no git history.', request);
}

/** The workspace, with a git that has every file of the checkout. */
async function completed(workspace: Workspace, store: CommitStore, { change }: ScanRequest): Promise<Workspace> {
  if (!(await store.fetchCheckoutFiles()) && change) {
    throw new UsageError(`The checkout is sparse, and what it leaves out cannot be fetched: ${store.failure ?? ''}`);
  }
  return { ...workspace, git: store.git };
}

/** A secret that a push adds and then removes is published all the same. */
async function withPushedCommits(target: Target, store: CommitStore, { push, bases }: ChangeRequest): Promise<Target> {
  if (!push) return target;
  const { commits, notes } = await findPushed(store, push.tip ?? 'HEAD', bases);
  const scope = { ...target.scope, commits: commits.length };
  return withNotes({ ...target, scope, history: commitHistory(store.git, commits) }, notes);
}

async function standingTarget(
  workspace: Workspace,
  store: CommitStore,
  checkedOut: string,
  request: ScanRequest & { change: ChangeRequest },
): Promise<Target> {
  const target = await workingTreeTarget(await completed(workspace, store, request), request);
  const tip = request.change.pullRequest?.head;
  const isTestMerge = tip !== undefined && (await readCommit(store.git, checkedOut)).parents[1] === tip;
  const lines = isTestMerge && new ChangeLines(store, { audited: checkedOut, tip, base: undefined });
  return withPushedCommits({ ...target, ...(lines && { lines }) }, store, request.change);
}

/** A change that CI describes goes on without a base that cannot be had. A base that the user typed must exist. */
export async function changeTarget(workspace: Workspace, request: ScanRequest): Promise<GovernedTarget> {
  const change: ChangeRequest = request.change ?? { bases: [request.base ?? ''] };
  const checkout = request.change ? workspace.git : workspace.requireGit('A comparison with a base');
  const checkedOut = await checkout?.resolveCommit('HEAD');
  if (!checkout || !checkedOut) return targetWithoutHistory(workspace, request);

  const store = new CommitStore(checkout, checkedOut, change.access);
  workspace.onClose(() => store.close());
  if (change.auditsCheckout) {
    return governedByHead(await standingTarget(workspace, store, checkedOut, { ...request, change }), request);
  }
  const head = await findHead(store, checkedOut, change);
  const needsBase = !change.wholeTree || request.policy?.pathInRepository !== undefined;
  const comparison = needsBase ? await findComparison(store, head, change) : undefined;
  const whole = head.isCheckedOut ? await completed(workspace, store, request) : workspace;
  const lines = new ChangeLines(store, { audited: head.commit, tip: head.tip, base: comparison?.base });
  const scene = { workspace: whole, request, git: store.git, head, lines };

  if (change.wholeTree) {
    const baseFiles = comparison ? storedPolicy(store.git, comparison.target) : NO_FILES;
    const target = await withPushedCommits(await targetOfHead(scene), store, change);
    return { ...(await governedByHead(target, request)), baseFiles };
  }
  if (comparison) return comparedTarget(scene, comparison);
  if (!request.change) {
    const hint = 'Check its spelling.';
    throw new UsageError(`The base "${request.base ?? ''}" is not a commit here, and origin did not supply it.`, {
      hint,
    });
  }
  const cause = head.isUnrelated ? 'the checkout does not hold the pull request.' : (store.failure ?? change.whyNoBase);
  const target = await withPushedCommits(await targetOfHead(scene), store, change);
  return withoutBase(target, cause ?? 'the event names none.', request);
}
