import type { Auditor } from '../core/auditor.js';
import { folderOf, foldersUpFrom, nameOf } from '../core/paths.js';
import type { Entry } from '../sources/source.js';
import type { Pass } from './passes.js';
import type { Tree } from './tree.js';

export type Reach = Readonly<Record<Auditor['reach'], readonly Entry[]>>;

const GENERATED = new Set(['node_modules', 'vendor', 'dist', 'build', 'target', 'coverage', '.venv', '.cache']);
const IN_GENERATED_FOLDER = new RegExp(`(?:^|/)(?:${[...GENERATED].join('|').replaceAll('.', '\\.')})/`);
const MANIFESTS = new Set(['package.json', 'Cargo.toml', 'pyproject.toml']);

/** A workspace may well have a member called `build`. Its own `dist` is generated all the same. */
function isInMember(path: string, members: ReadonlySet<string>): boolean {
  for (const folder of foldersUpFrom(folderOf(path))) {
    if (members.has(folder)) return true;
    if (GENERATED.has(nameOf(folder))) return false;
  }
  return false;
}

async function projectFiles(entries: readonly Entry[], tree: Tree): Promise<readonly Entry[]> {
  const generated = new Set(
    entries.filter(({ path }) => IN_GENERATED_FOLDER.test(path) && !path.startsWith('.github/')),
  );
  if (generated.size === 0) return entries;
  const isOwn = ({ path }: Entry) => !path.includes('node_modules/');
  if ([...generated].some((entry) => MANIFESTS.has(nameOf(entry.path)) && isOwn(entry))) {
    const { workspaceMembers } = await import('../syntax/workspaces.js');
    const paths = entries.filter(isOwn).map(({ path }) => path);
    const members = await workspaceMembers(paths, (path) => tree.read(path));
    for (const entry of generated) if (isInMember(entry.path, members)) generated.delete(entry);
  }
  return entries.filter((entry) => !generated.has(entry));
}

/** The files that each kind of auditor may be given. Those that the config or git withholds are recorded on the tree. */
export async function reachOf(tree: Tree, { ignores, auditors, includeUntracked }: Pass): Promise<Reach> {
  const needs = (reach: Auditor['reach']) => auditors.some(({ auditor }) => auditor.reach === reach);
  const kept: Entry[] = [];
  for (const entry of tree.source.entries) {
    if (ignores(entry.path)) tree.skipped.set(entry.path, 'ignored');
    else kept.push(entry);
  }
  const committed = includeUntracked ? kept : kept.filter(({ tracked }) => tracked);
  if (needs('committed') && committed.length < kept.length) {
    for (const { path, tracked } of kept) if (!tracked) tree.skipped.set(path, 'untracked');
  }
  return { committed, project: needs('project') ? await projectFiles(kept, tree) : [] };
}
