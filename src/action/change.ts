import type { NamedFile } from '../config/user-files.js';
import type { ChangeRequest } from '../sources/base.js';
import type { Checkout } from './checkout.js';
import type { Run } from './event.js';
import type { Inputs } from './inputs.js';

const NO_COMMIT = /^0*$/;

const present = (...names: (string | undefined)[]): string[] => names.filter((name) => name !== undefined);
const branch = (name: string | undefined) => name && `refs/remotes/origin/${name}`;

function pullRequestChange({ eventName, payload, sha, pullRequestNumber }: Run): ChangeRequest {
  const { head, base, commits = 1 } = payload.pull_request ?? {};
  const headRef = `refs/pull/${pullRequestNumber ?? 0}/head`;
  // Under pull_request_target the run's commit is the default branch's, whatever parents it has.
  const testMerge = eventName === 'pull_request_target' ? undefined : (sha ?? 'HEAD');
  return {
    bases: present(base?.sha, branch(base?.ref)),
    pullRequest: { head: head?.sha ?? headRef, headRef, testMerge, commits },
  };
}

/** A new branch has no earlier tip, and a force push may have left none to fetch. The default branch stands in. */
function pushChange({ payload: { before, after, repository }, ref }: Run): ChangeRequest {
  const defaultBranch = repository?.default_branch;
  const other = ref === `refs/heads/${defaultBranch ?? ''}` ? undefined : branch(defaultBranch);
  const bringsCommits = before !== undefined && (after === undefined || !NO_COMMIT.test(after));
  return {
    bases: present(NO_COMMIT.test(before ?? '') ? undefined : before, other),
    whyNoBase: 'this is the first push.',
    push: bringsCommits ? { tip: after } : undefined,
  };
}

function changeOfEvent(run: Run): ChangeRequest {
  const { eventName, payload } = run;
  if (payload.pull_request) return pullRequestChange(run);
  if (eventName === 'merge_group') return { bases: present(payload.merge_group?.base_sha) };
  if (eventName === 'push') return pushChange(run);
  return { bases: [], whyNoBase: `this ${eventName || 'run'} event names none.` };
}

/** What the event asks of the audit. */
export function changeOf(
  run: Run,
  { scope, token, auditors }: Inputs,
  policy: NamedFile | undefined,
  { isForeign }: Checkout,
): ChangeRequest {
  const { eventName, serverUrl, repository } = run;
  const isProposal = eventName.startsWith('pull_request') || eventName === 'merge_group';
  const compares = scope === 'new' || (scope === 'auto' && isProposal);
  const needsBasePolicy = isProposal && policy?.pathInRepository !== undefined;
  const change = changeOfEvent(run);
  const searchesCommits = !isForeign && (auditors?.includes('secrets') ?? true);
  // A comparison searches a proposal's commits by itself.
  const push = isProposal && !compares && change.bases.length > 0 ? { tip: change.pullRequest?.head } : change.push;
  return {
    ...change,
    push: searchesCommits ? push : undefined,
    wholeTree: !compares,
    auditsCheckout: !compares && !needsBasePolicy && eventName !== 'pull_request_target',
    // Only a checkout of this repository may be fetched from this repository's address.
    access: { serverUrl, token, repository: isForeign ? undefined : repository },
  };
}
