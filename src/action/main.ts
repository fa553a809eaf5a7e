import * as core from '@actions/core';
import { logSafe } from '../formatters/safe-text.js';
import { failOnLostOutput, tuneForShortRun } from '../io/process.js';
import { describeCheckout, enterWorkspace } from './checkout.js';
import { readInputs, readRun } from './context.js';

export async function main(): Promise<void> {
  tuneForShortRun();
  failOnLostOutput();
  try {
    const inputs = readInputs();
    const run = readRun();
    const folder = await enterWorkspace(inputs.path, run);
    // The engine loads after V8 is tuned, and while git answers.
    const [checkout, { auditAndReport }] = await Promise.all([
      describeCheckout(folder.root, run),
      import('./audit.js'),
    ]);
    await auditAndReport(folder, checkout, inputs, run);
  } catch (error) {
    const { explainFailure } = await import('../engine/result/redact.js');
    core.error(logSafe(explainFailure(error)), { title: 'ci-guard could not run' });
    process.exitCode = 2;
  }
}
