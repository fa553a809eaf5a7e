import { getOrCreate, groupBy } from '../../../core/collections.js';
import { listedManifests } from '../../../syntax/workspaces.js';
import type { Tree } from './tree.js';
import type { Manifest } from './types.js';

/** pnpm reads only its own file, and the other JavaScript tools only `package.json`. Poetry has no workspaces. */
function isHonoured(workspace: Manifest, tree: Tree): boolean {
  const [lockfile, rival] = tree.lockfilesIn(workspace.folder, workspace.ecosystem);
  if (!lockfile || rival) return true;
  if (workspace.ecosystem === 'Python') return lockfile.format.manager === 'uv';
  return (lockfile.format.manager === 'pnpm') === (workspace.fileName === 'pnpm-workspace.yaml');
}

/** For the path of each workspace member, the folders of the workspaces that list it, nearest first. */
export async function workspaceRoots(
  manifests: readonly Manifest[],
  paths: ReadonlyMap<string, readonly string[]>,
  tree: Tree,
): Promise<Map<string, string[]>> {
  const roots = new Map<string, string[]>();
  const workspaces = manifests.filter((manifest) => manifest.members?.length && isHonoured(manifest, tree));
  for (const { folder, fileName, members = [] } of workspaces.toSorted((a, b) => b.folder.length - a.folder.length)) {
    const candidates = paths.get(fileName === 'pnpm-workspace.yaml' ? 'package.json' : fileName) ?? [];
    for (const path of await listedManifests(folder, members, candidates))
      getOrCreate(roots, path, () => []).push(folder);
  }
  return roots;
}

/** The names of the packages that are developed together with each manifest, by its path. */
export function siblingNames(
  manifests: readonly Manifest[],
  familyOf: (manifest: Manifest) => string,
): Map<string, ReadonlySet<string>> {
  const siblings = new Map<string, ReadonlySet<string>>();
  for (const family of groupBy(manifests, (manifest) => `${manifest.ecosystem}:${familyOf(manifest)}`).values()) {
    const names = new Set(family.flatMap(({ name }) => name ?? []));
    for (const { path } of family) siblings.set(path, names);
  }
  return siblings;
}
