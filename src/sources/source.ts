import type { FileEntry } from '../core/auditor.js';
import { MAX_FILE_BYTES } from '../core/config.js';
import { type Container, detectContainer } from '../core/containers.js';
import { UsageError } from '../core/errors.js';
import { baseName, folderPrefix, parentFolder } from '../core/paths.js';
import type { SkipReason } from '../core/report.js';
import { SourceFile } from '../core/source-file.js';
import { mebibytes } from '../core/wording.js';

/** As many as Linux follows. */
const MAX_LINKS_IN_PATH = 40;
export const MAX_LINK_BYTES = 4096;

/**
 * Resolves a path as a file system would, but by names alone, so that a folder, the index and a commit all agree and
 * nothing outside is touched. It yields each step, and is sent that step's target if it is a link. The result is
 * undefined for a path that loops or leaves the root.
 */
export function* resolveSteps(path: string): Generator<string, string | undefined, string | undefined> {
  const ahead = path.split('/').reverse();
  let [reached, links] = ['', 0];
  for (let name = ahead.pop(); name !== undefined; name = ahead.pop()) {
    if (name === '' || name === '.') continue;
    if (name === '.git' || (name === '..' && reached === '')) return undefined;
    const next = name === '..' ? parentFolder(reached) : folderPrefix(reached) + name;
    const target = name === '..' ? undefined : yield next;
    if (target === undefined) reached = next;
    else if (/^(?:\/|[a-z]:)/i.test(target) || ++links > MAX_LINKS_IN_PATH) return undefined;
    else ahead.push(...target.split('/').reverse());
  }
  return reached;
}

/** The same, for links that must be read on the way. */
export async function realPath(
  path: string,
  readLink: (path: string) => string | undefined | Promise<string | undefined>,
): Promise<string | undefined> {
  const steps = resolveSteps(path);
  let step = steps.next();
  while (!step.done) step = steps.next(await readLink(step.value));
  return step.value;
}

export interface Entry extends FileEntry {
  /** Git's id for the content. In a working tree it is the index's, so the file may have changed since. */
  readonly blob?: string;
  /** Known without reading: this is not a regular file. */
  readonly kind?: 'link' | 'submodule';
}

export interface ListingOptions {
  /** Untracked files are worth listing only if some auditor will read them. */
  readonly listUntracked: boolean;
  readonly includeIgnored: boolean;
}

/** The files on disk. */
export interface Listing {
  readonly entries: Entry[];
  /** Folders that could not be listed, with the cause. Each is also an entry, so that it is reported. */
  readonly unlisted: ReadonlyMap<string, string>;
}

export type Content =
  | { readonly kind: 'text'; readonly bytes: Buffer }
  | { readonly kind: 'too-large'; readonly size: number }
  | { readonly kind: 'unreadable'; readonly cause: string }
  /** Left out of a sparse checkout of a partial clone. */
  | { readonly kind: 'unfetched' }
  | { readonly kind: 'skipped'; readonly reason: SkipReason; readonly container?: Container | undefined };

export const skipped = (reason: SkipReason): Content => ({ kind: 'skipped', reason });

export const binary = (head: Buffer): Content => ({
  kind: 'skipped',
  reason: 'binary',
  container: detectContainer(head),
});

/** A policy file that exists but cannot be read stops the scan, which would otherwise run under the wrong rules. */
export function policyFile(path: string, content: Content): SourceFile | undefined {
  const refusal = (cause: string) => new UsageError(`Cannot read ${path}: ${cause.replace(/\.$/, '')}.`);
  if (content.kind === 'text') return new SourceFile(path, content.bytes);
  if (content.kind === 'unreadable') throw refusal(content.cause);
  if (content.kind === 'unfetched') throw refusal('it was never fetched');
  if (content.kind === 'too-large') throw refusal(`it is over the limit of ${mebibytes(MAX_FILE_BYTES)}`);
  if (content.reason === 'special') throw refusal('it is not a regular file');
  if (content.reason === 'binary') throw refusal('it is not text');
  return undefined;
}

/** Where policy files are kept, by their paths from the top of the repository. */
interface PolicyStore {
  read(path: string): Content | Promise<Content>;
  /** Undefined for what is no link. */
  readLink(path: string): string | undefined | Promise<string | undefined>;
}

export async function readPolicy(store: PolicyStore, path: string): Promise<SourceFile | undefined> {
  const content = await store.read(path);
  if (content.kind !== 'skipped' || content.reason !== 'link') return policyFile(path, content);
  const real = await realPath(path, (step) => store.readLink(step));
  const file = real === undefined ? undefined : policyFile(path, await store.read(real));
  // Few manifests hold a config, and the lockfile auditor reports one that cannot be read.
  if (file || baseName(path) === 'package.json') return file;
  throw new UsageError(`Cannot read ${path}: it is a link that leads to no file of the repository.`);
}

/** The end of a path, from a tool's dot-folder on: `.claude/commands` for `/home/me/.claude/commands`. */
export const findRootName = (folder: string): string | undefined =>
  /(?:^|\/)(\.[^/]+(?:\/[^/.][^/]*){0,2})$/.exec(folder)?.[1];

/** Reads the files that hold policy, which may lie above the scan root. */
export interface PolicyReader {
  /** The scan root's path from the top of its repository; empty outside one. */
  readonly prefix: string;
  /** `path` starts at the top of the repository. Links are followed inside the repository. */
  read(path: string): Promise<SourceFile | undefined>;
  /** A file as some commit holds it, given by its id or the start of that. Undefined if git cannot give it as text. */
  readAt?(commit: string, path: string): Promise<SourceFile | undefined>;
}

/** Lists the files under the scan root and gives their bytes. */
export interface Source {
  /** Sorted by path. */
  readonly entries: readonly Entry[];
  readonly policy: PolicyReader;
  /** Set when the scan root is a tool's own folder, such as `.github/workflows`, whose name gives its files a meaning. */
  readonly rootName?: string | undefined;
  /** Set if worker threads may read the entries from this folder on disk, in place of `read`. */
  readonly folder?: string | undefined;
  /** Whether what `read` gives is known to be each entry's `blob`. */
  readonly isAsIndexed?: boolean;
  /** Never rejects for one bad file. With `raw`, a binary file's bytes are given as a text's are. */
  read(entry: Entry, maxBytes: number, raw?: boolean): Content | Promise<Content>;
  /** A link's target, as it is written. */
  readLink(entry: Entry): Promise<string | undefined>;
}
