import * as core from '@actions/core';
import { namedPolicy } from '../config/user-files.js';
import type { Report } from '../core/report.js';
import { reachesThreshold } from '../core/severity.js';
import { plural } from '../core/wording.js';
import { withScan } from '../engine/index.js';
import { buildReport } from '../engine/result/build.js';
import { explainFailure } from '../engine/result/redact.js';
import { formatJson } from '../formatters/json.js';
import { baselineHint, type SummaryOptions } from '../formatters/markdown/summary.js';
import { logSafe } from '../formatters/safe-text.js';
import { formatSarif } from '../formatters/sarif.js';
import { tuneForShortRun } from '../io/runtime.js';
import { failOnLostOutput } from '../io/standard-streams.js';
import { writeFile } from '../io/write-file.js';
import { changeOf } from './change.js';
import { type Checkout, describeCheckout, revisionOf } from './checkout.js';
import { readRun, type Run } from './event.js';
import { enterWorkspace, type Folder } from './folder.js';
import { type Inputs, readInputs } from './inputs.js';
import { place, type Placed } from './placement.js';
import { writeAnnotations, writeLog, writeOutputs, writeSummary } from './present.js';
import { publish } from './publish.js';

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
