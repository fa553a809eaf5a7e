import { lstatSync } from 'node:fs';
import { join, relative } from 'node:path';
import { UsageError } from '../../core/errors.js';
import { VERSION } from '../../core/version.js';
import { openWorkspace } from '../../engine/target/workspace.js';
import { logSafe } from '../../formatters/safe-text.js';
import { writeFile } from '../../io/write-file.js';
import { defineCommand } from '../command.js';
import { provenance } from '../installation.js';
import { print } from '../terminal.js';

const WORKFLOW = '.github/workflows/ci-guard.yml';

/** A guess at a name could lead to someone else's code. No repository has this commit, so it can lead nowhere. */
const UNKNOWN = { repository: 'OWNER/ci-guard', commit: '0'.repeat(40) };

function workflowUsing(action: string): string {
  return `name: ci-guard

on:
  # These two count only what the change adds.
  pull_request:
  merge_group:
  # These two audit everything, which catches what a newer rule finds in old files.
  schedule:
    - cron: '23 5 * * 1'
  workflow_dispatch:

permissions:
  contents: read

jobs:
  audit:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: ${action}
`;
}

async function ownReference(): Promise<{ action: string; isComplete: boolean }> {
  const { repository, commit } = await provenance();
  const action = `${repository ?? UNKNOWN.repository}@${commit ?? UNKNOWN.commit} # v${VERSION}`;
  return { action, isComplete: repository !== undefined && commit !== undefined };
}

export const command = defineCommand({
  usage: 'init [PATH] [flags]',
  description: `Writes ${WORKFLOW}, which audits pull requests, the merge queue and, each week, everything.`,
  maxOperands: 1,
  flags: {
    action: { value: 'OWNER/REPO@COMMIT', description: 'Where the Action is; by default, where this copy came from' },
  },
  async run({ action: named }, [path]) {
    if (named !== undefined && !/^[\w.-]+\/[\w./-]+@[\w./-]+$/.test(named)) {
      throw new UsageError(`--action must have the form OWNER/REPO@COMMIT, not "${named}".`);
    }
    const { root, git } = openWorkspace(path);
    const top = git?.top ?? root;
    const file = join(top, WORKFLOW);
    const existing = [file, file.replace(/yml$/, 'yaml')].find((one) => lstatSync(one, { throwIfNoEntry: false }));
    if (existing) throw new UsageError(`${relative('.', existing)} already exists, and was left as it is.`);

    const { action, isComplete } = named === undefined ? await ownReference() : { action: named, isComplete: true };
    writeFile(file, workflowUsing(action), { confinedTo: top });
    const next = isComplete
      ? 'Commit it to start auditing.'
      : 'This copy of ci-guard does not know where it is hosted: put its repository and commit on the last line.';
    await print(`Wrote ${logSafe(relative('.', file))}. ${next}\n`);
    return 0;
  },
});
