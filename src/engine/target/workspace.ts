import { accessSync, constants, realpathSync, statSync } from 'node:fs';
import { describeError, UsageError } from '../../core/errors.js';
import { slashedPath } from '../../core/paths.js';
import { findRepositoryTop, Git } from '../../sources/git/git.js';
import { findGitProgram } from '../../sources/git/process.js';

export interface Workspace {
  /** The scan root's real path. */
  readonly root: string;
  readonly git: Git | undefined;
  readonly notes: readonly string[];
  /** The repository, or an error that says why `feature` cannot work without one. */
  requireGit(feature: string): Git;
  /** Registers something to release at the end of the scan. */
  onClose(release: () => Promise<void>): void;
  close(): Promise<void>;
}

/** The real path of a folder that can be listed. */
export function realFolder(path: string, purpose: 'audit' | 'serve' = 'audit'): string {
  if (typeof path !== 'string') throw new UsageError('root must be the path of a folder.');
  try {
    if (!statSync(path).isDirectory()) throw new Error('it is not a folder');
    accessSync(path, constants.R_OK | constants.X_OK);
    return realpathSync.native(path);
  } catch (error) {
    throw new UsageError(`Cannot ${purpose} "${path}": ${describeError(error)}.`);
  }
}

export function openWorkspace(path = '.', { noGit = false } = {}): Workspace {
  const root = realFolder(path);
  const top = noGit ? undefined : findRepositoryTop(root);
  const git = top !== undefined && findGitProgram() ? new Git(top, root) : undefined;
  const lacksProgram = top !== undefined && !git;
  const releases: (() => Promise<void>)[] = git ? [() => git.close()] : [];
  return {
    onClose: (release) => void releases.push(release),
    async close() {
      for (const release of releases) await release();
    },
    root,
    git,
    notes: lacksProgram ? ['git is not on PATH, so tracked files that .gitignore lists were not audited.'] : [],
    requireGit(feature) {
      if (git) return git;
      if (noGit) throw new UsageError(`${feature} needs git, so it cannot be used with --no-git.`);
      const cause = lacksProgram ? 'git is not on PATH' : `"${path}" is not in a git repository with a working tree`;
      throw new UsageError(`${feature} needs git, and ${cause}.`);
    },
  };
}

/** A folder's path from the top of its repository, which is where GitHub's paths start. Undefined outside one. */
export function pathInRepository(folder: string): string | undefined {
  const root = realFolder(folder);
  const top = findRepositoryTop(root);
  return top === undefined ? undefined : slashedPath(top, root);
}
