// Turns the inputs and the event into a scan, and hands its report to every output.

import * as core from '@actions/core';
import { type NamedFile, namedPolicy } from '../config/user-files.js';
import type { GitHubFacts } from '../core/github-facts.js';
import type { Report } from '../core/report.js';
import { reachesThreshold } from '../core/severity.js';
import { plural } from '../core/wording.js';
import { withScan } from '../engine/index.js';
import { buildReport } from '../engine/result/build.js';
import { formatJson } from '../formatters/safe-text.js';
import { formatSarif } from '../formatters/sarif.js';
import type { SummaryOptions } from '../formatters/summary.js';
import { baselineHint } from '../formatters/verdict.js';
import { readToday } from '../io/clock.js';
import { readThreads } from '../io/process.js';
import { writeFile } from '../io/write-file.js';
import type { ChangeRequest } from '../sources/base.js';
import { findRulesUrl } from '../sources/provenance.js';
import { type AuditedFolder, type Checkout, findRevision } from './checkout.js';
import type { ActionInputs, WorkflowRun } from './context.js';
import { placeFindings, type Placements, writeAnnotations, writeLog, writeOutputs, writeSummary } from './output.js';
import { publish } from './publish.js';

const NO_COMMIT = /^0*$/;

const listDefined = (...names: (string | undefined)[]): string[] => names.filter((name) => name !== undefined);
const remoteBranch = (name: string | undefined) => name && `refs/remotes/origin/${name}`;

function toPullRequestChange({ eventName, payload, sha, pullRequestNumber }: WorkflowRun): ChangeRequest {
  const { head, base, commits = 1 } = payload.pull_request ?? {};
  const headRef = `refs/pull/${pullRequestNumber ?? 0}/head`;
  // Under pull_request_target the run's commit is the default branch's, whatever parents it has.
  const testMerge = eventName === 'pull_request_target' ? undefined : (sha ?? 'HEAD');
  return {
    bases: listDefined(base?.sha, remoteBranch(base?.ref)),
    pullRequest: { head: head?.sha ?? headRef, headRef, testMerge, commits },
  };
}

/** A new branch has no earlier tip, and a force push may have left none to fetch. The default branch is the fallback. */
function toPushChange({ payload: { before, after, repository }, ref }: WorkflowRun): ChangeRequest {
  const defaultBranch = repository?.default_branch;
  const other = ref === `refs/heads/${defaultBranch ?? ''}` ? undefined : remoteBranch(defaultBranch);
  const bringsCommits = before !== undefined && (after === undefined || !NO_COMMIT.test(after));
  return {
    bases: listDefined(NO_COMMIT.test(before ?? '') ? undefined : before, other),
    whyNoBase: 'this is the first push.',
    push: bringsCommits ? { tip: after } : undefined,
  };
}

function toEventChange(run: WorkflowRun): ChangeRequest {
  const { eventName, payload } = run;
  if (payload.pull_request) return toPullRequestChange(run);
  if (eventName === 'merge_group') return { bases: listDefined(payload.merge_group?.base_sha) };
  if (eventName === 'push') return toPushChange(run);
  return { bases: [], whyNoBase: `this ${eventName || 'run'} event names none.` };
}

/** Decides what to compare and which commits to search, from the event and the `scope` input. */
function toChangeRequest(
  run: WorkflowRun,
  { scope, token, auditors }: ActionInputs,
  policy: NamedFile | undefined,
  { isForeign }: Checkout,
): ChangeRequest {
  const { eventName, serverUrl, repository } = run;
  const isBeforeMerge = eventName.startsWith('pull_request') || eventName === 'merge_group';
  const compares = scope === 'new' || (scope === 'auto' && isBeforeMerge);
  const needsBasePolicy = isBeforeMerge && policy?.pathInRepository !== undefined;
  const change = toEventChange(run);
  const searchesCommits = !isForeign && (auditors?.includes('secrets') ?? true);
  // A comparison already searches the pull request's commits for secrets. Without one, they are searched as a push.
  const push = isBeforeMerge && !compares && change.bases.length > 0 ? { tip: change.pullRequest?.head } : change.push;
  return {
    ...change,
    push: searchesCommits ? push : undefined,
    wholeTree: !compares,
    auditsCheckout: !compares && !needsBasePolicy && eventName !== 'pull_request_target',
    // Only a checkout of this repository may be fetched from this repository's address.
    access: { serverUrl, token, repository: isForeign ? undefined : repository },
  };
}

async function connectToGitHub(
  { online, token }: ActionInputs,
  change: ChangeRequest,
  repository: string | undefined,
): Promise<GitHubFacts | undefined> {
  const checksChange = online === 'auto' && token !== '' && !change.wholeTree;
  if (online !== 'true' && !checksChange) return undefined;
  const { createGitHubFacts } = await import('../github/facts.js');
  return createGitHubFacts({ token: token || undefined, repository, ...(checksChange && { scope: 'change' }) });
}

async function audit(
  folder: AuditedFolder,
  checkout: Checkout,
  inputs: ActionInputs,
  run: WorkflowRun,
): Promise<{ report: Report } & Placements> {
  const { root } = folder;
  const { auditors, identifiers, privacy } = inputs;
  const policy = inputs.policy === undefined ? undefined : namedPolicy(inputs.policy, root);
  const change = toChangeRequest(run, inputs, policy, checkout);
  // The workflows of another checkout, or of a folder in this one, do not run in this repository's environments.
  const runsHere = !checkout.isForeign && folder.inRepository === '';
  const request = {
    github: await connectToGitHub(inputs, change, runsHere ? run.repository : undefined),
    advisories: inputs.advisories,
    root,
    auditors,
    identifiers,
    config: privacy === undefined ? undefined : { privacy },
    policy,
    change,
    // An audit of the whole tree uses the tree's own config, so it honours the tree's suppression comments too.
    fromFork: run.isFromFork && !change.wholeTree,
    today: readToday(),
    threads: readThreads(),
    excerpts: true,
    fixes: true,
  };
  // For another repository, paths start from the workspace, or its annotations would land on this one's files.
  const pathPrefix = checkout.isForeign ? folder.inWorkspace : folder.inRepository;
  return withScan(request, async (result, plan) => {
    const report = await buildReport(result, plan);
    return { report, ...(await placeFindings(report, plan.lines, { pathPrefix, suggests: inputs.suggest })) };
  });
}

function describeIdentifiers({ identifiers, privacy }: ActionInputs, run: WorkflowRun): string[] {
  const loaded = `${plural(identifiers.length, 'owner identifier')} loaded`;
  if (identifiers.length === 0 && run.isUnprivileged) return [`${loaded}: a fork's run gets no secrets.`];
  return identifiers.length > 0 || privacy === true ? [`${loaded}.`] : [];
}

function describeFailure(report: Report, { failOn }: ActionInputs): string {
  const { summary } = report;
  const counts = `${plural(summary.error, 'error')} and ${plural(summary.warn, 'warning')}`;
  const message = `ci-guard found ${counts}, and fail-on is ${failOn}. The job summary has the details.`;
  return [message, ...baselineHint(report)].join(' ');
}

export async function auditAndReport(
  folder: AuditedFolder,
  checkout: Checkout,
  inputs: ActionInputs,
  run: WorkflowRun,
): Promise<void> {
  const { report, annotations, suggestions } = await audit(folder, checkout, inputs, run);
  const { commit, ref } = await findRevision(checkout, report, run);
  const view: SummaryOptions = {
    failOn: inputs.failOn,
    pathPrefix: folder.inRepository,
    repositoryUrl: checkout.repositoryUrl,
    commit,
    rulesUrl: await findRulesUrl(run.action),
    remarks: [...folder.remarks, ...describeIdentifiers(inputs, run)],
  };
  const inWorkspace = { confinedTo: process.cwd() };

  // The files are written before the outputs, so that a failed write leaves no counts for later steps to trust.
  if (inputs.reportFile) writeFile(inputs.reportFile, formatJson(report), inWorkspace);
  if (inputs.sarifFile) writeFile(inputs.sarifFile, formatSarif(report, view), inWorkspace);
  writeSummary(report, view);
  writeOutputs(report);
  writeLog(report, view);
  writeAnnotations(report, annotations);
  await publish({ report, run, inputs, view, suggestions, ref, checkout });
  if (reachesThreshold(report.summary, inputs.failOn)) core.setFailed(describeFailure(report, inputs));
}
