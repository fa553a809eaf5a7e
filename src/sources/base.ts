import { UsageError } from '../core/errors.js';
import type { CommitStore } from './git/commit-store.js';
import { type CommitList, readCommit } from './git/commits.js';
import type { ServerAccess } from './git/remote.js';

/** A change, as a CI event or a flag describes it. */
export interface ChangeRequest {
  /** What the change is to be merged into: ids or refs, of which the first that can be had is used. */
  readonly bases: readonly string[];
  /** Why `bases` is empty. */
  readonly whyNoBase?: string;
  /** Audit the whole of the change's tree, under its own config, and compare it with nothing. */
  readonly wholeTree?: boolean;
  /** With `wholeTree`: audit what is on disk, whichever commit that is, and trust a policy that lies there. */
  readonly auditsCheckout?: boolean;
  /** The commits that `tip` has and none of `bases` has were pushed. With no `tip`, it is the checkout's. */
  readonly push?: { readonly tip: string | undefined } | undefined;
  readonly pullRequest?: {
    readonly head: string;
    /** Where the head can be fetched by name. */
    readonly headRef: string;
    /** The commit that GitHub made to try the merge, if the event has one. */
    readonly testMerge: string | undefined;
    readonly commits: number;
  };
  readonly access?: ServerAccess | undefined;
}

export interface Head {
  /** The commit under audit. */
  readonly commit: string;
  /** False when the working tree holds something else, and the commit's objects must be read. */
  readonly isCheckedOut: boolean;
  /** The last commit that the author made, which for a test merge is its second parent. */
  readonly tip: string;
  /** A test merge's first parent. The event's own base can lag behind it. */
  readonly mergedInto?: string | undefined;
  /** The checkout holds something other than the pull request, such as another repository. */
  readonly isUnrelated?: boolean;
}

/** The commits to search for secrets, and what could not be had. */
interface CommitsToSearch {
  readonly commits: readonly string[];
  readonly notes: readonly string[];
}

export interface Comparison extends CommitsToSearch {
  /** The commit whose findings are subtracted. */
  readonly base: string;
  /** The target branch's tip. An author can pick an old, laxer merge base, so the policy comes from here. */
  readonly target: string;
}

async function hasAncestor({ git }: CommitStore, descendant: string, name: string): Promise<boolean> {
  const ancestor = await git.resolveCommit(name);
  return (
    ancestor !== undefined && (await git.tryLines(['merge-base', '--is-ancestor', ancestor, descendant])) !== undefined
  );
}

export async function findHead(store: CommitStore, checkedOut: string, { pullRequest }: ChangeRequest): Promise<Head> {
  const asCheckedOut = { commit: checkedOut, isCheckedOut: true };
  if (!pullRequest || pullRequest.head === checkedOut) return { ...asCheckedOut, tip: checkedOut };
  const { head, headRef, testMerge, commits } = pullRequest;
  const isOnTestMerge = testMerge !== undefined && (await hasAncestor(store, checkedOut, testMerge));
  const [first, second] = (await readCommit(store.git, isOnTestMerge ? testMerge : checkedOut)).parents;
  if (second && (isOnTestMerge || second === head)) return { ...asCheckedOut, tip: second, mergedInto: first };
  if (await hasAncestor(store, checkedOut, head)) return { ...asCheckedOut, tip: head };
  if (isOnTestMerge) return { ...asCheckedOut, tip: checkedOut };

  // A server may refuse to send a bare id, so the ref is fetched next. Only the id is trusted: in another
  // repository the same ref names another pull request.
  const byId = await store.find(head, commits + 1);
  const fetched = byId ?? ((await store.find(headRef, commits + 1)) && (await store.git.resolveCommit(head)));
  if (fetched) return { commit: fetched, isCheckedOut: false, tip: fetched };
  if (testMerge !== undefined) return { ...asCheckedOut, tip: checkedOut, isUnrelated: true };
  throw new UsageError(`The checkout is not the pull request, whose commits cannot be fetched: ${store.failure ?? ''}`);
}

async function firstFound(store: CommitStore, names: readonly string[]): Promise<string | undefined> {
  for (const name of names) {
    const commit = await store.find(name);
    if (commit) return commit;
  }
  return undefined;
}

function toCommitsToSearch({ commits, cutOff }: CommitList, store: CommitStore): CommitsToSearch {
  const failure = store.failure ?? 'its history is too long';
  return {
    commits: commits.filter((commit) => !cutOff.includes(commit)),
    notes: cutOff.length > 0 ? [`Not every commit of the change was searched for secrets: ${failure}`] : [],
  };
}

/** If no base can be had, as on a first push, all the tip's history counts as pushed. */
export async function findPushed(
  store: CommitStore,
  tipName: string,
  baseNames: readonly string[],
): Promise<CommitsToSearch> {
  const tip = await store.find(tipName);
  const found = [];
  for (const name of baseNames) found.push(await store.find(name));
  const bases = found.filter((base) => base !== undefined);
  const list = tip && (await store.commitsSince(bases, tip));
  const isReadable = list && (await store.fetchFiles([tip], list.commits.length + 1));
  return toCommitsToSearch(isReadable ? list : { commits: [], cutOff: [tipName] }, store);
}

/** Undefined when no base can be had. */
export async function findComparison(
  store: CommitStore,
  head: Head,
  request: ChangeRequest,
): Promise<Comparison | undefined> {
  if (head.isUnrelated || (request.bases.length === 0 && !head.mergedInto)) return undefined;
  const tip = await store.find(head.tip, (request.pullRequest?.commits ?? 0) + 1);
  const target = await firstFound(store, head.mergedInto ? [head.mergedInto] : request.bases);
  if (!target) return undefined;

  const list = tip ? await store.commitsSince([target], tip) : { commits: [], cutOff: [head.tip] };
  const mergeBase = head.mergedInto ?? (await store.git.tryLines(['merge-base', target, tip ?? head.commit]))?.[0];
  await store.fetchFiles([target, mergeBase ?? target, head.tip], list.commits.length + 1);
  return { base: mergeBase ?? target, target, ...toCommitsToSearch(list, store) };
}
