import * as core from '@actions/core';
import type { Report } from '../core/report.js';
import { reachesThreshold } from '../core/severity.js';
import { plural } from '../core/wording.js';
import { explainFailure } from '../engine/failure.js';
import { policyOrigin } from '../engine/policy-origin.js';
import { scanFolder } from '../engine/scan.js';
import { tuneForShortRun } from '../io/runtime.js';
import { failOnLostOutput } from '../io/standard-streams.js';
import { writeFile } from '../io/write-file.js';
import { formatJson } from '../report/json.js';
import { BASELINE_HINT, type SummaryOptions } from '../report/markdown/summary.js';
import { logSafe } from '../report/safe-text.js';
import { formatSarif } from '../report/sarif.js';
import { changeOf } from './change.js';
import { readRun, type Run } from './event.js';
import { enterWorkspace, type Folder } from './folder.js';
import { type Inputs, readInputs } from './inputs.js';
import { writeAnnotations, writeLog, writeOutputs, writeSummary } from './present.js';
import { publish } from './publish.js';

async function audit({ root }: Folder, inputs: Inputs, run: Run): Promise<Report> {
  const { auditors, identifiers, privacy } = inputs;
  const policy = inputs.policy === undefined ? undefined : policyOrigin(inputs.policy, root);
  const change = changeOf(run, inputs, policy);
  const online = inputs.online ? await import('../github/facts.js') : undefined;
  return scanFolder({
    github: online?.createGitHubFacts({ token: inputs.token || undefined }),
    root,
    auditors,
    identifiers,
    config: privacy === undefined ? undefined : { privacy },
    policy,
    change,
    // An audit of the whole tree obeys the tree's own config, and so its comments.
    fromFork: run.isFromFork && change?.wholeTree === false,
    excerpts: true,
    fixes: true,
  });
}

function viewOf(report: Report, folder: Folder, { failOn, identifiers, privacy }: Inputs, run: Run): SummaryOptions {
  const loaded = `${plural(identifiers.length, 'owner identifier')} loaded`;
  const lacksSecrets = identifiers.length === 0 && run.isFromFork;
  const mentionsIdentifiers = identifiers.length > 0 || privacy === true || lacksSecrets;
  return {
    failOn,
    pathPrefix: folder.inRepository,
    repositoryUrl: run.repository && `${run.serverUrl}/${run.repository}`,
    commit: report.scope.head ?? run.sha,
    remarks: mentionsIdentifiers ? [lacksSecrets ? `${loaded}: a fork's run gets no secrets.` : `${loaded}.`] : [],
  };
}

function failureMessage({ summary, scope }: Report, { failOn }: Inputs): string {
  const counts = `${plural(summary.error, 'error')} and ${plural(summary.warn, 'warning')}`;
  const message = `ci-guard found ${counts}, and fail-on is ${failOn}. The job summary has the details.`;
  return scope.mode === 'all' ? `${message} ${BASELINE_HINT}` : message;
}

async function auditAndReport(): Promise<void> {
  const inputs = readInputs();
  const run = readRun();
  const folder = enterWorkspace(inputs.path);
  const report = await audit(folder, inputs, run);
  const view = viewOf(report, folder, inputs, run);
  const inWorkspace = { confinedTo: process.cwd() };

  // What can fail comes first, so that an operational failure leaves no counts behind.
  if (inputs.reportFile) writeFile(inputs.reportFile, formatJson(report), inWorkspace);
  if (inputs.sarifFile) writeFile(inputs.sarifFile, formatSarif(report, view), inWorkspace);
  writeSummary(report, view);
  writeOutputs(report);
  writeLog(report);
  writeAnnotations(report, folder.inWorkspace);
  await publish({ report, run, inputs, view });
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
