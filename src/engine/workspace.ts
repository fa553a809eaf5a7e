import { realpathSync, statSync } from 'node:fs';
import { relative, sep } from 'node:path';
import { describeError, UsageError } from '../core/errors.js';
import { findRepositoryTop, Git } from '../sources/git/git.js';
import { findGitProgram } from '../sources/git/process.js';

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

export function realFolder(path: string): string {
  if (typeof path !== 'string') throw new UsageError('root must be the path of a folder.');
  try {
    if (statSync(path).isDirectory()) return realpathSync.native(path);
  } catch (error) {
    throw new UsageError(`Cannot audit "${path}": ${describeError(error)}.`);
  }
  throw new UsageError(`Cannot audit "${path}": it is not a folder.`);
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
  return top === undefined ? undefined : relative(top, root).split(sep).join('/');
}
