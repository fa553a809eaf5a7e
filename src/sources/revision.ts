import { join } from 'node:path';
import { MAX_FILE_BYTES } from '../core/config.js';
import { compareText } from '../core/location.js';
import { decodeFileName } from '../core/paths.js';
import { SourceFile } from '../core/source-file.js';
import { ABSENT_OBJECT } from './git/blobs.js';
import type { Git } from './git/git.js';
import { listCommit } from './git/listings.js';
import {
  type Content,
  type Entry,
  findRootName,
  MAX_LINK_BYTES,
  type PolicyReader,
  readPolicy,
  skipped,
  type Source,
} from './source.js';

async function isStoredLink(git: Git, revision: string, path: string): Promise<boolean> {
  const list = revision ? ['ls-tree', revision] : ['ls-files', '--stage'];
  const [record] = (await git.tryLines([...list, '--', join(git.top, path)])) ?? [];
  return record?.startsWith('120000') ?? false;
}

/** `name` is an object id or `REVISION:PATH`. */
export async function storedLinkTarget(git: Git, name: string): Promise<string | undefined> {
  const content = await git.blobs.read(name, '', MAX_LINK_BYTES);
  return content.kind === 'text' ? decodeFileName(content.bytes) : undefined;
}

/** `revision` is a commit id. Without one, the index is read. */
export function storedPolicy(git: Git, revision = ''): PolicyReader {
  const objectAt = (path: string) => `${revision || ':0'}:${path}`;
  async function read(path: string): Promise<Content> {
    const content = await git.blobs.read(objectAt(path), path, MAX_FILE_BYTES);
    if (content.kind === 'unreadable' && content.cause === ABSENT_OBJECT) return skipped('missing');
    // A link's blob is one line, so git is asked about the mode of no other file.
    const isLink =
      content.kind === 'text' && !content.bytes.includes(0x0a) && (await isStoredLink(git, revision, path));
    return isLink ? skipped('link') : content;
  }
  async function readLink(path: string): Promise<string | undefined> {
    const target = await storedLinkTarget(git, objectAt(path));
    return target !== undefined && (await isStoredLink(git, revision, path)) ? target : undefined;
  }
  return {
    prefix: git.prefix,
    read: (path) => readPolicy({ read, readLink }, path),
    async readAt(commit, path) {
      const content = await git.blobs.read(`${commit}:${path}`, path, MAX_FILE_BYTES);
      return content.kind === 'text' ? new SourceFile(path, content.bytes) : undefined;
    },
  };
}

/** Files read from git's object store. */
export function storedSource(git: Git, entries: readonly Entry[], revision?: string): Source {
  return {
    entries: entries.toSorted((a, b) => compareText(a.path, b.path)),
    policy: storedPolicy(git, revision),
    rootName: findRootName(git.prefix),
    read: ({ blob, path }, maxBytes, raw) =>
      blob ? git.blobs.read(blob, raw ? undefined : path, maxBytes) : skipped('missing'),
    readLink: ({ blob = '' }) => storedLinkTarget(git, blob),
  };
}

export async function revisionSource(git: Git, commit: string): Promise<Source> {
  return storedSource(git, await listCommit(git, commit), commit);
}
