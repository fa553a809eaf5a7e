import type { PolicyOrigin } from '../engine/policy-origin.js';
import type { ChangeRequest } from '../sources/base.js';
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
function pushChange({ payload: { before = '', repository }, ref }: Run): ChangeRequest {
  const defaultBranch = repository?.default_branch;
  const other = ref === `refs/heads/${defaultBranch ?? ''}` ? undefined : branch(defaultBranch);
  return { bases: present(NO_COMMIT.test(before) ? undefined : before, other), whyNoBase: 'this is the first push.' };
}

function changeOfEvent(run: Run): ChangeRequest {
  const { eventName, payload } = run;
  if (payload.pull_request) return pullRequestChange(run);
  if (eventName === 'merge_group') return { bases: present(payload.merge_group?.base_sha) };
  if (eventName === 'push') return pushChange(run);
  return { bases: [], whyNoBase: `this ${eventName || 'run'} event names none.` };
}

/** The change to audit, or undefined when the checkout is to be audited as it stands. */
export function changeOf(
  run: Run,
  { scope, token }: Inputs,
  policy: PolicyOrigin | undefined,
): ChangeRequest | undefined {
  const { eventName, serverUrl, repository } = run;
  const isProposal = eventName.startsWith('pull_request') || eventName === 'merge_group';
  const compares = scope === 'new' || (scope === 'auto' && isProposal);
  const needsBasePolicy = isProposal && policy?.pathInRepository !== undefined;
  if (!compares && !needsBasePolicy && eventName !== 'pull_request_target') return undefined;
  return { ...changeOfEvent(run), wholeTree: !compares, access: { serverUrl, token, repository } };
}
