// The workflow that `init` writes, pinned to where this copy of ci-guard came from.

import { readFileSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { VERSION } from '../core/report.js';
import { findRepositoryTop, Git } from '../sources/git/git.js';
import { findGitProgram } from '../sources/git/process.js';
import { toWebUrl } from '../sources/git/remote.js';

interface Provenance {
  /** `owner/name` on GitHub. */
  readonly repository: string | undefined;
  readonly commit: string | undefined;
}

export const WORKFLOW = '.github/workflows/ci-guard.yml';

/** Placeholders for an unknown origin. Someone could register the name, but no repository can have this commit. */
const UNKNOWN = { repository: 'OWNER/ci-guard', commit: '0'.repeat(40) };

export const cliPath = (): string => realpathSync(process.argv[1] ?? '');

const parseRepository = (url: string | undefined) =>
  /github\.com[/:]([\w.-]+\/[\w.-]+)$/.exec(url?.replace(/\.git$|\/$/, '') ?? '')?.[1];

function readManifestProvenance(folder: string): Provenance {
  try {
    const text = readFileSync(join(folder, 'package.json'), 'utf8');
    const { repository, gitHead } = JSON.parse(text) as { repository?: { url?: string }; gitHead?: string };
    return { repository: parseRepository(repository?.url), commit: gitHead };
  } catch {
    return { repository: undefined, commit: undefined };
  }
}

/** Where this copy of ci-guard came from: read from its git clone or, for a release, from its package.json. */
async function findProvenance(): Promise<Provenance> {
  const folder = dirname(dirname(cliPath()));
  if (findRepositoryTop(folder) !== folder || !findGitProgram()) return readManifestProvenance(folder);
  const git = new Git(folder, folder);
  return { repository: parseRepository(await toWebUrl(git)), commit: await git.resolveCommit('HEAD') };
}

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
  const { repository, commit } = await findProvenance();
  const action = `${repository ?? UNKNOWN.repository}@${commit ?? UNKNOWN.commit} # v${VERSION}`;
  return { action, isComplete: repository !== undefined && commit !== undefined };
}
