import { readdirSync } from 'node:fs';
import { sep } from 'node:path';
import { MAX_FILE_BYTES } from '../core/config.js';
import { describeError } from '../core/errors.js';
import { compareText } from '../core/location.js';
import { decodeFileName, encodeFileName, folderPrefix } from '../core/paths.js';
import { GitignoreRules } from '../syntax/gitignore.js';
import { Disk } from './disk.js';
import { hashBlob } from './git/blobs.js';
import type { Git } from './git/git.js';
import { listWorkingTree, unfetchedObjects } from './git/listings.js';
import { storedLinkTarget, storedPolicy } from './revision.js';
import {
  type Entry,
  findRootName,
  type Listing,
  type ListingOptions,
  policyFile,
  type PolicyReader,
  readPolicy,
  type Source,
} from './source.js';

/** Lists a folder with no help from git. With nothing to say what is tracked, every file counts as tracked. */
function walk(root: string, disk: Disk, { includeIgnored }: ListingOptions): Listing {
  const entries: Entry[] = [];
  const unlisted = new Map<string, string>();
  const rules = new GitignoreRules();
  const folders = [''];
  for (let folder = folders.pop(); folder !== undefined; folder = folders.pop()) {
    const prefix = folderPrefix(folder);
    try {
      const children = readdirSync(encodeFileName(`${root}/${folder}`), { withFileTypes: true, encoding: 'latin1' });
      if (!includeIgnored && children.some((child) => child.name === '.gitignore' && !child.isDirectory())) {
        // Git follows no link here either.
        const path = `${prefix}.gitignore`;
        rules.add(folder, policyFile(path, disk.read(path, MAX_FILE_BYTES))?.text ?? '');
      }
      for (const child of children) {
        const path = prefix + decodeFileName(Buffer.from(child.name, 'latin1'));
        if (child.name === '.git' || rules.excludes(path, child.isDirectory())) continue;
        if (child.isDirectory()) folders.push(path);
        else entries.push({ path, tracked: true, ...(child.isSymbolicLink() && { kind: 'link' }) });
      }
    } catch (error) {
      if (folder === '') throw error;
      unlisted.set(folder, describeError(error));
      entries.push({ path: folder, tracked: true });
    }
  }
  return { entries, unlisted };
}

export function diskPolicy(root: string, git: Git | undefined): PolicyReader {
  const disk = new Disk(git?.top ?? root);
  const store = {
    read: (path: string) => disk.read(path, MAX_FILE_BYTES),
    readLink: (path: string) => disk.readLink(path),
  };
  return { prefix: '', ...(git && storedPolicy(git)), read: (path) => readPolicy(store, path) };
}

/** A sparse checkout may leave out the config too, and it still applies, so it is read from the index. */
function sparsePolicy(git: Git, sparse: ReadonlySet<string>): PolicyReader {
  const [onDisk, inIndex] = [diskPolicy(git.root, git), storedPolicy(git)];
  const lead = folderPrefix(git.prefix);
  const isLeftOut = (path: string) => path.startsWith(lead) && sparse.has(path.slice(lead.length));
  return {
    ...inIndex,
    read: async (path) => (await onDisk.read(path)) ?? (isLeftOut(path) ? inIndex.read(path) : undefined),
  };
}

/** The files on disk under `root`, a real path. Git says which of them count, when there is a repository. */
export async function workingTree(root: string, git: Git | undefined, options: ListingOptions): Promise<Source> {
  const disk = new Disk(root);
  const listing = git && (await listWorkingTree(git, options));
  // A folder that its enclosing repository tracks nothing of, such as an unpacked archive, is not part of it.
  const belongsToGit = listing && (git.prefix === '' || listing.entries.some(({ tracked }) => tracked));
  const { entries, unlisted } = belongsToGit ? listing : walk(root, disk, options);
  const sparse = listing && listing.sparse.size > 0 ? listing.sparse : undefined;
  const unfetched = git && sparse && (await unfetchedObjects(git));

  return {
    entries: entries.sort((a, b) => compareText(a.path, b.path)),
    policy: git && sparse ? sparsePolicy(git, sparse) : diskPolicy(root, git),
    folder: root,
    rootName: findRootName(git ? git.prefix : root.replaceAll(sep, '/')),
    read(entry: Entry, maxBytes: number, raw?: boolean) {
      const cause = unlisted.get(entry.path);
      if (cause) return { kind: 'unreadable', cause };
      const content = disk.read(entry.path, maxBytes, raw);
      const isSparse = content.kind === 'skipped' && content.reason === 'missing' && sparse?.has(entry.path);
      if (!git || !isSparse || !entry.blob) return content;
      return unfetched?.has(entry.blob)
        ? { kind: 'unfetched' }
        : git.blobs.read(entry.blob, raw ? undefined : entry.path, maxBytes);
    },
    // Where links cannot be made, git checks one out as a plain file.
    readLink: async ({ path, blob }) => disk.readLink(path) ?? (git && blob && storedLinkTarget(git, blob)),
  };
}

/**
 * A checkout, with each tracked file as it was committed. A change can make the two differ, as with a
 * `working-tree-encoding` attribute or names that collide on disk, and it is the committed file that gets merged.
 * The disk is still tried first, because hashing a file costs less than asking git for it.
 */
export function asCommitted(checkout: Source, git: Git, isTouched: (path: string) => boolean): Source {
  return {
    ...checkout,
    read(entry, maxBytes, raw) {
      const { blob, path } = entry;
      const onDisk = checkout.read(entry, maxBytes, raw);
      if (!blob || !('kind' in onDisk)) return onDisk;
      if (onDisk.kind === 'text' && hashBlob(onDisk.bytes, blob) === blob) return onDisk;
      if (onDisk.kind === 'skipped' && onDisk.reason === 'binary' && !isTouched(path)) return onDisk;
      return git.blobs.read(blob, raw ? undefined : path, maxBytes);
    },
    isAsIndexed: true,
  };
}
