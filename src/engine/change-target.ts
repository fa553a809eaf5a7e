import { UsageError } from '../core/errors.js';
import { type ChangeRequest, type Comparison, findComparison, findHead, type Head } from '../sources/base.js';
import { changesBetween, indexChanges } from '../sources/git/changes.js';
import { CommitStore } from '../sources/git/commit-store.js';
import type { Git } from '../sources/git/git.js';
import { revisionSource, storedPolicy } from '../sources/revision.js';
import { governedByBase, governedByDefaults, governedByHead, type GovernedTarget } from './governance.js';
import type { Base, Target } from './plan.js';
import type { ScanRequest } from './request.js';
import { historyOf, workingTreeTarget } from './targets.js';
import type { Workspace } from './workspace.js';

async function baseOf(git: Git, head: Head, { base, target }: Comparison): Promise<Base> {
  const [source, changes] = await Promise.all([
    revisionSource(git, base),
    head.isCheckedOut ? indexChanges(git, base) : changesBetween(git, base, head.commit),
  ]);
  const renames = changes.flatMap(({ entry, renamedFrom }) =>
    renamedFrom ? [[entry.path, renamedFrom] as const] : [],
  );
  return { source, renames: new Map(renames), policy: storedPolicy(git, target) };
}

function withoutBase(target: Target, cause: string, request: ScanRequest): Promise<GovernedTarget> {
  const note = `There is no base to compare with, so every finding counts, and the repository's config does not apply: ${cause}`;
  return governedByDefaults({ ...target, scope: { ...target.scope, notes: [...target.scope.notes, note] } }, request);
}

async function targetOfHead(
  store: CommitStore,
  head: Head,
  workspace: Workspace,
  request: ScanRequest,
): Promise<Target> {
  const { scope, head: source } = head.isCheckedOut
    ? await workingTreeTarget(workspace, request)
    : { scope: { mode: 'all', notes: [] } as const, head: await revisionSource(store.git, head.commit) };
  return { scope: { ...scope, head: head.commit }, head: source };
}

/** A change that CI describes goes on without a base that cannot be had. A base that the user typed must exist. */
export async function changeTarget(workspace: Workspace, request: ScanRequest): Promise<GovernedTarget> {
  const change: ChangeRequest = request.change ?? { bases: [request.base ?? ''] };
  const checkout = request.change ? workspace.git : workspace.requireGit('A comparison with a base');
  const checkedOut = await checkout?.commitOf('HEAD');
  if (!checkout || !checkedOut) {
    if (!request.change) throw new UsageError('A comparison with a base needs a commit, and this repository has none.');
    if (change.pullRequest && !change.pullRequest.testMerge) {
      throw new UsageError('The checkout is not the pull request, and it has no git repository to fetch that with.');
    }
    const target = await workingTreeTarget(workspace, request);
    return change.wholeTree
      ? governedByHead(target, request)
      : withoutBase(target, 'the checkout has no git history.', request);
  }

  const store = new CommitStore(checkout, checkedOut, change.access);
  workspace.onClose(() => store.close());
  const head = await findHead(store, checkedOut, change);
  if (change.wholeTree) return governedByHead(await targetOfHead(store, head, workspace, request), request);

  const comparison = await findComparison(store, head, change);
  if (!comparison && !request.change) {
    throw new UsageError(`The base "${request.base ?? ''}" is not a commit here, and origin did not supply it.`, {
      hint: 'Check its spelling.',
    });
  }
  const target = targetOfHead(store, head, workspace, request);
  if (!comparison)
    return withoutBase(await target, store.failure ?? change.whyNoBase ?? 'the event names none.', request);

  const [{ scope, head: source }, base] = await Promise.all([target, baseOf(store.git, head, comparison)]);
  const { commits, notes } = comparison;
  return governedByBase(
    {
      scope: { ...scope, base: comparison.base, commits: commits.length, notes: [...scope.notes, ...notes] },
      head: source,
      base,
      history: historyOf(store.git, commits),
    },
    request,
  );
}
