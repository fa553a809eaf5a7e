import type { Report } from '../core/report.js';
import { openWorkspace } from '../engine/target/workspace.js';
import { listHeadRefs, toWebUrl } from '../sources/git/remote.js';
import type { Run } from './event.js';

/** What a workflow checked out, which need not be what the event is about. */
export interface Checkout {
  readonly commit: string | undefined;
  readonly branch: string | undefined;
  /** The server's refs that stand at `commit`. */
  readonly onServer: readonly string[];
  /** Its origin is neither this repository nor the pull request's fork. */
  readonly isForeign: boolean;
  readonly repositoryUrl: string | undefined;
}

export async function describeCheckout(folder: string, { repository, serverUrl, payload }: Run): Promise<Checkout> {
  const { git } = openWorkspace(folder);
  const [commit, refs, origin] = git
    ? await Promise.all([git.resolveCommit('HEAD'), listHeadRefs(git), toWebUrl(git)])
    : [];
  const isOrigin = (name: string | undefined) => name && origin?.toLowerCase().endsWith(`/${name.toLowerCase()}`);
  const isForeign =
    Boolean(origin && repository) && ![repository, payload.pull_request?.head?.repo?.full_name].some(isOrigin);
  return {
    commit,
    branch: refs?.branch,
    onServer: refs?.onServer ?? [],
    isForeign,
    repositoryUrl: isForeign ? origin : repository && `${serverUrl}/${repository}`,
  };
}

/** The commit that a report is about, and this repository's ref for it, if it has one. */
export function revisionOf(
  checkout: Checkout,
  { scope }: Report,
  run: Run,
): { commit: string | undefined; ref: string | undefined } {
  const { branch, onServer } = checkout;
  const commit = scope.head ?? checkout.commit ?? run.sha;
  if (checkout.isForeign) return { commit, ref: undefined };
  if (run.pullRequestNumber && commit === run.payload.pull_request?.head?.sha) {
    return { commit, ref: `refs/pull/${run.pullRequestNumber}/head` };
  }
  if (commit === run.sha) return { commit, ref: run.ref };
  const ref = onServer.find((name) => name === branch) ?? onServer[0];
  // An earlier step has committed on the event's branch, and GitHub does not have that commit.
  return !ref && branch === run.ref ? { commit: run.sha, ref: run.ref } : { commit, ref };
}
