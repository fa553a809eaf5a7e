// The workflow that `init` writes, pinned to where this copy of ci-guard came from.

import { VERSION } from '../core/report.js';
import { findProvenance } from '../sources/provenance.js';

export const WORKFLOW = '.github/workflows/ci-guard.yml';

/** Placeholders for an unknown origin. Someone could register the name, but no repository can have this commit. */
const UNKNOWN = { repository: 'OWNER/ci-guard', commit: '0'.repeat(40) };

export function formatWorkflow(action: string): string {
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

export async function findOwnReference(): Promise<{ action: string; isComplete: boolean }> {
  const { url, revision: commit } = await findProvenance();
  const repository = /^https:\/\/github\.com\/(.+)/.exec(url ?? '')?.[1];
  const action = `${repository ?? UNKNOWN.repository}@${commit ?? UNKNOWN.commit} # v${VERSION}`;
  return { action, isComplete: repository !== undefined && commit !== undefined };
}
