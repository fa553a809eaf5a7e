import { isUtf8 } from 'node:buffer';
import { lstatSync } from 'node:fs';
import { errorCode } from '../../core/errors.js';
import { decodeFileName, encodeFileName, folderPrefix } from '../../core/paths.js';
import type { Entry, ListingOptions } from '../source.js';
import type { Git } from './git.js';
import { collectOutput } from './process.js';

/** Decodes a name whose bytes were read as Latin-1, which keeps each of them. */
const decodeLatin1Name = (bytes: string): string => decodeFileName(Buffer.from(bytes, 'latin1'));

/** Splits the output of a git command run with `-z`. */
export function splitOnNul(output: Buffer): string[] {
  if (isUtf8(output)) return output.toString().split('\0').slice(0, -1);
  return output.toString('latin1').split('\0').slice(0, -1).map(decodeLatin1Name);
}

/** A forged index or tree can hold a path that leaves the root. */
const LEAVES_ROOT = process.platform === 'win32' ? /^[/\\]|(?:^|[/\\])\.\.(?:[/\\]|$)/ : /^\/|(?:^|\/)\.\.(?:\/|$)/;

/** Git cuts a long warning short, and the cause goes with the end of the path. */
const UNLISTED_FOLDER = /^warning: could not open directory '(.+?)(?:\/': ([^/'\n]+))?$/gm;

export function trackedEntry(path: string, mode: string, blob: string): Entry {
  if (mode === '120000') return { path, tracked: true, blob, kind: 'link' };
  if (mode === '160000') return { path, tracked: true, blob, kind: 'submodule' };
  return { path, tracked: true, blob };
}

/** Git lists as deleted any file that it cannot reach, such as one in a folder that may not be entered. */
function isDeleted({ root }: Git, path: string): boolean {
  try {
    return !lstatSync(encodeFileName(`${root}/${path}`), { throwIfNoEntry: false });
  } catch (error) {
    return errorCode(error) === 'ENOTDIR';
  }
}

function isLink({ root }: Git, path: string): boolean {
  try {
    return lstatSync(encodeFileName(`${root}/${path}`)).isSymbolicLink();
  } catch {
    // Reading it will give the cause.
    return false;
  }
}

/** Git passes over a folder that it cannot list with only a warning. */
export function unlistedFolders(warnings: Buffer, prefix: string): Map<string, string> {
  const unlisted = new Map<string, string>();
  const root = folderPrefix(prefix);
  for (const [, bytes = '', cause = 'the name is too long'] of warnings.toString('latin1').matchAll(UNLISTED_FOLDER)) {
    const path = decodeLatin1Name(bytes).replace(/\/$/, '');
    if (path.startsWith(root)) unlisted.set(path.slice(root.length), cause.toLowerCase());
  }
  return unlisted;
}

/** Tracked files that are still on disk, and untracked ones. `sparse` holds those that a sparse checkout left out. */
export async function listWorkingTree(git: Git, { listUntracked, includeIgnored }: ListingOptions) {
  const filters = includeIgnored ? [] : ['--exclude-standard', '--exclude=node_modules/'];
  const others = listUntracked ? ['--others', ...filters] : [];
  const entries = new Map<string, Entry>();
  const sparse = new Set<string>();
  const child = git.start(['ls-files', '-z', '-t', '--stage', '--deleted', ...others]);
  const warnings: Buffer[] = [];
  child.stderr.on('data', (chunk: Buffer) => warnings.push(chunk));
  for (const record of splitOnNul(await collectOutput(child, 'ls-files'))) {
    if (record.startsWith('? ')) {
      const isRepository = record.endsWith('/');
      const path = record.slice(2, isRepository ? -1 : undefined);
      const kind = isRepository ? 'submodule' : isLink(git, path) ? 'link' : undefined;
      entries.set(path, { path, tracked: false, ...(kind && { kind }) });
      continue;
    }
    // "TAG MODE BLOB STAGE", where only the blob's length varies. There is one for each file, so it is not split.
    const tab = record.indexOf('\t');
    const [tag, mode, blob, path] = [record[0], record.slice(2, 8), record.slice(9, tab - 2), record.slice(tab + 1)];
    if (tag === 'S') sparse.add(path);
    if (LEAVES_ROOT.test(path) || (tag === 'R' && isDeleted(git, path))) entries.delete(path);
    else entries.set(path, trackedEntry(path, mode, blob));
  }
  const unlisted = unlistedFolders(Buffer.concat(warnings), git.prefix);
  for (const path of unlisted.keys()) if (!entries.has(path)) entries.set(path, { path, tracked: false });
  return { entries: [...entries.values()], unlisted, sparse };
}

export async function listCommit(git: Git, commit: string): Promise<Entry[]> {
  return splitOnNul(await git.run(['ls-tree', '-r', '-z', commit])).flatMap((record) => {
    const tab = record.indexOf('\t');
    const [mode = '', , blob = ''] = record.slice(0, tab).split(' ');
    const path = record.slice(tab + 1);
    return LEAVES_ROOT.test(path) ? [] : trackedEntry(path, mode, blob);
  });
}

/** The objects of HEAD that a partial clone was never sent. Asking git for each would end it each time. */
export async function unfetchedObjects(git: Git): Promise<Set<string>> {
  const list = ['rev-list', '--objects', '--no-object-names', '--missing=print', '--no-walk', 'HEAD', '--'];
  const lines = (await git.isPartial()) ? await git.tryLines(list) : undefined;
  return new Set(lines?.filter((line) => line.startsWith('?')).map((line) => line.slice(1)));
}
