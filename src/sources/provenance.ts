// Where this copy of ci-guard came from, which `init` pins the Action to and reports link to.

import { readFileSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { findRepositoryTop, Git } from './git/git.js';
import { findGitProgram } from './git/process.js';
import { toWebUrl } from './git/remote.js';

export interface Provenance {
  /** Such as `https://github.com/acme/ci-guard`. */
  readonly url?: string | undefined;
  /** A commit, or the tag or branch by which a workflow named the Action. */
  readonly revision?: string | undefined;
}

export const entryPath = (): string => realpathSync(process.argv[1] ?? '');

function readManifestProvenance(folder: string): Provenance {
  try {
    const text = readFileSync(join(folder, 'package.json'), 'utf8');
    const { repository, gitHead } = JSON.parse(text) as { repository?: { url?: string }; gitHead?: string };
    const name = /github\.com[/:]([\w.-]+\/[\w.-]+)$/.exec(repository?.url?.replace(/\.git$|\/$/, '') ?? '')?.[1];
    return { url: name && `https://github.com/${name}`, revision: gitHead };
  } catch {
    return {};
  }
}

/** Read from its git clone or, for a release, from its package.json. */
export async function findProvenance(): Promise<Provenance> {
  const folder = dirname(dirname(entryPath()));
  if (findRepositoryTop(folder) !== folder || !findGitProgram()) return readManifestProvenance(folder);
  const git = new Git(folder, folder);
  const [url, revision] = await Promise.all([toWebUrl(git), git.resolveCommit('HEAD')]);
  return { url, revision };
}

/** The folder of the rules' pages, as they were in this build. A copy of unknown origin has none to link to. */
export async function findRulesUrl(known?: Provenance): Promise<string | undefined> {
  const { url, revision = 'HEAD' } = known ?? (await findProvenance());
  return url && `${url}/blob/${encodeURI(revision)}/docs/rules`;
}
