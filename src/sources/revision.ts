import { join } from 'node:path';
import { MAX_FILE_BYTES } from '../core/config.js';
import { compareText } from '../core/location.js';
import { folderOf, resolveFrom } from '../core/paths.js';
import { SourceFile } from '../core/source-file.js';
import { ABSENT_OBJECT } from './git/blob-reader.js';
import { indexChanges } from './git/changes.js';
import type { Git } from './git/git.js';
import { listCommit } from './git/listings.js';
import { type Entry, policyFile, type PolicyReader, skipped, type Source } from './source.js';

const MAX_LINK_BYTES = 4096;

async function isStoredLink(git: Git, revision: string, path: string): Promise<boolean> {
  const list = revision ? ['ls-tree', revision] : ['ls-files', '--stage'];
  const [record] = (await git.ask([...list, '--', join(git.top, path)])) ?? [];
  return record?.startsWith('120000') ?? false;
}

/** `revision` is a commit id, or empty for the index. */
export function storedPolicy(git: Git, revision: string): PolicyReader {
  return {
    prefix: git.prefix,
    async read(path) {
      const content = await git.blobs.read(`${revision || ':0'}:${path}`, path, MAX_FILE_BYTES);
      if (content.kind === 'unreadable' && content.cause === ABSENT_OBJECT) return undefined;
      // A link's blob is one line, so only such a file is worth the question.
      const isLink =
        content.kind === 'text' && !content.bytes.includes(0x0a) && (await isStoredLink(git, revision, path));
      return isLink ? undefined : policyFile(path, content);
    },
    async readAt(commit, path) {
      const content = await git.blobs.read(`${commit}:${path}`, path, MAX_FILE_BYTES);
      return content.kind === 'text' ? new SourceFile(path, content.bytes) : undefined;
    },
  };
}

/** Files read from git's object store. */
export function storedSource(git: Git, entries: readonly Entry[], revision: string): Source {
  const read: Source['read'] = ({ blob, path }, maxBytes) =>
    blob ? git.blobs.read(blob, path, maxBytes) : skipped('missing');
  return {
    entries: entries.toSorted((a, b) => compareText(a.path, b.path)),
    policy: storedPolicy(git, revision),
    read,
    async resolveLink(entry) {
      const content = await read(entry, MAX_LINK_BYTES);
      return content.kind === 'text' ? resolveFrom(folderOf(entry.path), content.bytes.toString()) : undefined;
    },
  };
}

export async function revisionSource(git: Git, commit: string): Promise<Source> {
  return storedSource(git, await listCommit(git, commit), commit);
}

/** The whole content of each staged file, so that an unstaged edit can hide nothing. */
export async function indexSource(git: Git): Promise<Source> {
  const entries = (await indexChanges(git)).map(({ entry }) => entry);
  return storedSource(git, entries, '');
}
