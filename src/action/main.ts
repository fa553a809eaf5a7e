import * as core from '@actions/core';
import { type NamedFile, namedPolicy } from '../config/user-files.js';
import type { Report } from '../core/report.js';
import { reachesThreshold } from '../core/severity.js';
import { plural } from '../core/wording.js';
import { withScan } from '../engine/index.js';
import { buildReport } from '../engine/result/build.js';
import { explainFailure } from '../engine/result/redact.js';
import { formatJson } from '../formatters/json.js';
import { logSafe } from '../formatters/safe-text.js';
import { formatSarif } from '../formatters/sarif.js';
import { baselineHint, type SummaryOptions } from '../formatters/summary.js';
import { failOnLostOutput, tuneForShortRun } from '../io/process.js';
import { writeFile } from '../io/write-file.js';
import type { ChangeRequest } from '../sources/base.js';
import { type Checkout, describeCheckout, enterWorkspace, type Folder, revisionOf } from './checkout.js';
import { type Inputs, readInputs, readRun, type Run } from './context.js';
import { place, type Placed, writeAnnotations, writeLog, writeOutputs, writeSummary } from './output.js';
import { publish } from './publish.js';

const NO_COMMIT = /^0*$/;

const present = (...names: (string | undefined)[]): string[] => names.filter((name) => name !== undefined);
const remoteBranch = (name: string | undefined) => name && `refs/remotes/origin/${name}`;

function pullRequestChange({ eventName, payload, sha, pullRequestNumber }: Run): ChangeRequest {
  const { head, base, commits = 1 } = payload.pull_request ?? {};
  const headRef = `refs/pull/${pullRequestNumber ?? 0}/head`;
  // Under pull_request_target the run's commit is the default branch's, whatever parents it has.
  const testMerge = eventName === 'pull_request_target' ? undefined : (sha ?? 'HEAD');
  return {
    bases: present(base?.sha, remoteBranch(base?.ref)),
    pullRequest: { head: head?.sha ?? headRef, headRef, testMerge, commits },
  };
}

/** A new branch has no earlier tip, and a force push may have left none to fetch. The default branch stands in. */
function pushChange({ payload: { before, after, repository }, ref }: Run): ChangeRequest {
  const defaultBranch = repository?.default_branch;
  const other = ref === `refs/heads/${defaultBranch ?? ''}` ? undefined : remoteBranch(defaultBranch);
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

async function audit(
  folder: Folder,
  checkout: Checkout,
  inputs: Inputs,
  run: Run,
): Promise<{ report: Report } & Placed> {
  const { root } = folder;
  const { auditors, identifiers, privacy } = inputs;
  const policy = inputs.policy === undefined ? undefined : namedPolicy(inputs.policy, root);
  const change = changeOf(run, inputs, policy, checkout);
  const online = inputs.online ? await import('../github/facts.js') : undefined;
  const request = {
    github: online?.createGitHubFacts({ token: inputs.token || undefined }),
    root,
    auditors,
    identifiers,
    config: privacy === undefined ? undefined : { privacy },
    policy,
    change,
    // An audit of the whole tree obeys the tree's own config, and so its comments.
    fromFork: run.isFromFork && !change.wholeTree,
    excerpts: true,
    fixes: true,
  };
  // Another repository's own paths would put its annotations on this one's files.
  const pathPrefix = checkout.isForeign ? folder.inWorkspace : folder.inRepository;
  return withScan(request, async (outcome, plan) => {
    const report = await buildReport(outcome, plan);
    return { report, ...(await place(report, plan.lines, { pathPrefix, suggests: inputs.suggest })) };
  });
}

function identifierRemarks({ identifiers, privacy }: Inputs, run: Run): string[] {
  const loaded = `${plural(identifiers.length, 'owner identifier')} loaded`;
  if (identifiers.length === 0 && run.isUnprivileged) return [`${loaded}: a fork's run gets no secrets.`];
  return identifiers.length > 0 || privacy === true ? [`${loaded}.`] : [];
}

function failureMessage(report: Report, { failOn }: Inputs): string {
  const { summary } = report;
  const counts = `${plural(summary.error, 'error')} and ${plural(summary.warn, 'warning')}`;
  const message = `ci-guard found ${counts}, and fail-on is ${failOn}. The job summary has the details.`;
  return [message, ...baselineHint(report)].join(' ');
}

async function auditAndReport(): Promise<void> {
  const inputs = readInputs();
  const run = readRun();
  const folder = await enterWorkspace(inputs.path, run);
  const checkout = await describeCheckout(folder.root, run);
  const { report, annotations, suggestions } = await audit(folder, checkout, inputs, run);
  const { commit, ref } = revisionOf(checkout, report, run);
  const view: SummaryOptions = {
    failOn: inputs.failOn,
    pathPrefix: folder.inRepository,
    repositoryUrl: checkout.repositoryUrl,
    commit,
    remarks: [...folder.remarks, ...identifierRemarks(inputs, run)],
  };
  const inWorkspace = { confinedTo: process.cwd() };

  // What can fail comes first, so that an operational failure leaves no counts behind.
  if (inputs.reportFile) writeFile(inputs.reportFile, formatJson(report), inWorkspace);
  if (inputs.sarifFile) writeFile(inputs.sarifFile, formatSarif(report, view), inWorkspace);
  writeSummary(report, view);
  writeOutputs(report);
  writeLog(report);
  writeAnnotations(report, annotations);
  await publish({ report, run, inputs, view, suggestions, ref, checkout });
  if (reachesThreshold(report.summary, inputs.failOn)) core.setFailed(failureMessage(report, inputs));
}

export async function main(): Promise<void> {
  tuneForShortRun();
  failOnLostOutput();
  try {
    await auditAndReport();
  } catch (error) {
    core.error(logSafe(explainFailure(error)), { title: 'ci-guard could not run' });
    process.exitCode = 2;
  }
}
