import { realpath } from 'node:fs/promises';
import { isAbsolute, relative, sep } from 'node:path';
import { compareText } from '../core/location.js';
import { Disk } from './disk.js';
import type { Git } from './git/git.js';
import { listWorkingTree } from './git/listings.js';
import type { Entry, PolicyReader, Source } from './source.js';
import { walk } from './walk.js';

export interface WorkingTreeOptions {
  /** Untracked files are worth listing only if some auditor will read them. */
  readonly listUntracked: boolean;
  readonly includeIgnored: boolean;
}

export function diskPolicy(root: string, git: Git | undefined): PolicyReader {
  const disk = new Disk(git?.top ?? root);
  return { prefix: git?.prefix ?? '', read: (path) => Promise.resolve(disk.readPolicy(path)) };
}

/** The files on disk under `root`, a real path. Git says which of them count, when there is a repository. */
export async function workingTree(root: string, git: Git | undefined, options: WorkingTreeOptions): Promise<Source> {
  const disk = new Disk(root);
  const listing = git && (await listWorkingTree(git, options));
  // A folder that its enclosing repository tracks nothing of, such as an unpacked archive, is not part of it.
  const belongsToGit = listing && (git.prefix === '' || listing.entries.some(({ tracked }) => tracked));
  const { entries, unlisted } = belongsToGit ? { ...listing, unlisted: undefined } : walk(root, disk, options);
  // What a sparse checkout leaves out is read from git, unless git was never sent it either.
  const sparse = listing && listing.sparse.size > 0 && !(await git.isPartial()) ? listing.sparse : undefined;

  return {
    entries: entries.sort((a, b) => compareText(a.path, b.path)),
    policy: diskPolicy(root, git),
    read(entry: Entry, maxBytes: number) {
      const cause = unlisted?.get(entry.path);
      if (cause) return { kind: 'unreadable', cause };
      const content = disk.read(entry.path, maxBytes);
      const isSparse = content.kind === 'skipped' && content.reason === 'missing' && sparse?.has(entry.path);
      return git && isSparse && entry.blob ? git.blobs.read(entry.blob, entry.path, maxBytes) : content;
    },
    async resolveLink({ path }) {
      const target = await realpath(`${root}/${path}`).catch(() => undefined);
      const parts = target === undefined ? ['..'] : relative(root, target).split(sep);
      return parts[0] === '..' || isAbsolute(parts.join(sep)) ? undefined : parts.join('/');
    },
  };
}
