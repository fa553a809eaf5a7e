import { splitOnNul } from '../file-names.js';
import type { Entry } from '../source.js';
import type { Git } from './git.js';

/** A forged index or tree can hold a path that leaves the root. */
const LEAVES_ROOT = process.platform === 'win32' ? /^[/\\]|(?:^|[/\\])\.\.(?:[/\\]|$)/ : /^\/|(?:^|\/)\.\.(?:\/|$)/;

export function trackedEntry(path: string, mode: string, blob: string): Entry {
  if (mode === '120000') return { path, tracked: true, blob, kind: 'link' };
  if (mode === '160000') return { path, tracked: true, blob, kind: 'submodule' };
  return { path, tracked: true, blob };
}

function splitRecord(record: string): { fields: string[]; path: string } {
  const tab = record.indexOf('\t');
  return { fields: record.slice(0, tab).split(' '), path: record.slice(tab + 1) };
}

/** Tracked files that are still on disk, and untracked ones. `sparse` holds those that a sparse checkout left out. */
export async function listWorkingTree(
  git: Git,
  { listUntracked, includeIgnored }: { listUntracked: boolean; includeIgnored: boolean },
): Promise<{ entries: Entry[]; sparse: Set<string> }> {
  const filters = includeIgnored ? [] : ['--exclude-standard', '--exclude=node_modules/'];
  const others = listUntracked ? ['--others', ...filters] : [];
  const entries = new Map<string, Entry>();
  const sparse = new Set<string>();
  for (const record of splitOnNul(await git.run(['ls-files', '-z', '-t', '--stage', '--deleted', ...others]))) {
    if (record.startsWith('? ')) {
      const isRepository = record.endsWith('/');
      const path = record.slice(2, isRepository ? -1 : undefined);
      entries.set(path, { path, tracked: false, ...(isRepository && { kind: 'submodule' }) });
      continue;
    }
    const { fields, path } = splitRecord(record);
    const [tag, mode = '', blob = ''] = fields;
    if (tag === 'S') sparse.add(path);
    if (tag === 'R' || LEAVES_ROOT.test(path)) entries.delete(path);
    else entries.set(path, trackedEntry(path, mode, blob));
  }
  return { entries: [...entries.values()], sparse };
}

export async function listCommit(git: Git, commit: string): Promise<Entry[]> {
  return splitOnNul(await git.run(['ls-tree', '-r', '-z', commit])).flatMap((record) => {
    const { fields, path } = splitRecord(record);
    const [mode = '', , blob = ''] = fields;
    return LEAVES_ROOT.test(path) ? [] : trackedEntry(path, mode, blob);
  });
}
