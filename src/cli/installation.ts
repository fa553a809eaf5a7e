import { readFileSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { findRepositoryTop, Git } from '../sources/git/git.js';
import { findGitProgram } from '../sources/git/process.js';
import { toWebUrl } from '../sources/git/remote.js';

export interface Provenance {
  /** `owner/name` on GitHub. */
  readonly repository: string | undefined;
  readonly commit: string | undefined;
}

export const cliPath = (): string => realpathSync(process.argv[1] ?? '');

const repositoryIn = (url: string | undefined) =>
  /github\.com[/:]([\w.-]+\/[\w.-]+)$/.exec(url?.replace(/\.git$|\/$/, '') ?? '')?.[1];

function fromManifest(folder: string): Provenance {
  try {
    const text = readFileSync(join(folder, 'package.json'), 'utf8');
    const { repository, gitHead } = JSON.parse(text) as { repository?: { url?: string }; gitHead?: string };
    return { repository: repositoryIn(repository?.url), commit: gitHead };
  } catch {
    return { repository: undefined, commit: undefined };
  }
}

/** Where this copy of ci-guard came from: its own clone says, or the manifest that the release stamped. */
export async function provenance(): Promise<Provenance> {
  const folder = dirname(dirname(cliPath()));
  if (findRepositoryTop(folder) !== folder || !findGitProgram()) return fromManifest(folder);
  const git = new Git(folder, folder);
  return { repository: repositoryIn(await toWebUrl(git)), commit: await git.resolveCommit('HEAD') };
}
