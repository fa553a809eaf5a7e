/** Joins each manifest to its workspace, and to the lockfile that it is installed from. */
import { getOrCreate, groupBy, memoize } from '../../../core/collections.js';
import { baseName, folderPrefix } from '../../../core/paths.js';
import { listedManifests } from '../../../syntax/workspaces.js';
import type {
  Dependency,
  FileIndex,
  LinkedGroup,
  Lockfile,
  Manifest,
  PackageProject,
  PlacedProject,
  ProjectLock,
} from '../types.js';

/** For the path of each workspace member, the folders of the workspaces that list it, nearest first. */
type WorkspaceRoots = ReadonlyMap<string, readonly string[]>;

/** Each tool takes members from one file: beside `pnpm-lock.yaml`, the `workspaces` of `package.json` mean nothing. */
function isWorkspaceInUse({ folder, language, format }: Manifest, index: FileIndex): boolean {
  const [lockfile, competing] = index.lockfilesIn(folder, language);
  return !lockfile || competing !== undefined || lockfile.ecosystem.workspaceFile === format.fileName;
}

/** `paths` are those of all the manifests that could be members. */
export async function findWorkspaceRoots(
  manifests: readonly Manifest[],
  paths: readonly string[],
  index: FileIndex,
): Promise<WorkspaceRoots> {
  const roots = new Map<string, string[]>();
  const byName = groupBy(paths, baseName);
  const workspaces = manifests.filter((manifest) => manifest.members?.length && isWorkspaceInUse(manifest, index));
  for (const { folder, format, members = [] } of workspaces.toSorted((a, b) => b.folder.length - a.folder.length)) {
    const candidates = byName.get(format.memberFile ?? format.fileName) ?? [];
    for (const path of await listedManifests(folder, members, candidates)) {
      getOrCreate(roots, path, () => []).push(folder);
    }
  }
  return roots;
}

/** The root of the workspace that installs a manifest, or else its own folder. */
function findInstallRoot({ path, folder, language }: Manifest, roots: WorkspaceRoots, index: FileIndex): string {
  const listing = roots.get(path) ?? [];
  return listing.find((root) => index.lockfilesIn(root, language).length > 0) ?? listing[0] ?? folder;
}

/** Yarn lets a member have members, so workspaces can nest. */
function findOutermostRoot(folder: string, fileName: string, roots: WorkspaceRoots): string {
  const above = roots.get(folderPrefix(folder) + fileName)?.at(-1);
  return above === undefined ? folder : findOutermostRoot(above, fileName, roots);
}

/** Undefined if the lockfile's format is not compared with manifests. */
function viewLockfile(
  lockfile: Lockfile,
  manifest: Manifest,
  group: LinkedGroup | undefined,
  index: FileIndex,
): ProjectLock | 'unknown' | undefined {
  const { contents, folder, language, ecosystem } = lockfile;
  // A settings file that cannot be read may hold the override that explains a difference.
  if (!contents || index.manifestsIn(folder, language).some(({ isUnread }) => isUnread)) return 'unknown';
  const { find, tolerates, projects, isHooked = false } = contents;
  if (!find) return lockfile.error && 'unknown';

  const relative = folder === '' ? manifest.folder : manifest.folder.slice(folder.length + 1);
  const key = contents.keysProjectsByName ? (manifest.name ?? '') : relative;
  const shared = group?.lockfiles ?? [];
  const isInShared = (dependency: Dependency) => shared.some((other) => other.contents?.find?.(dependency, ''));
  return {
    lockfile,
    recorded: (shared.includes(lockfile) ? undefined : projects?.get(key)) ?? [],
    isHooked: isHooked || (ecosystem.hookFile !== undefined && index.has(folder, ecosystem.hookFile)),
    find(dependency) {
      const locked = find(dependency, key);
      // Within a group, what one lockfile lacks may be in another.
      return group && (locked ?? isInShared(dependency)) ? {} : locked;
    },
    tolerates: (dependency) => tolerates?.(dependency, key) ?? false,
  };
}

export function placeProjects(
  manifests: readonly Manifest[],
  roots: WorkspaceRoots,
  index: FileIndex,
): PlacedProject[] {
  const namesByWorkspace = new Map<string, Set<string>>();
  return manifests.map((manifest) => {
    const { folder, language, format } = manifest;
    const group = language.findLinkedGroup?.(folder, index);
    const workspace = group?.folder ?? findOutermostRoot(folder, format.fileName, roots);
    // The projects of a workspace share one set, which is complete once all of them have been placed.
    const siblings = getOrCreate(namesByWorkspace, `${language.name}:${workspace}`, () => new Set<string>());
    if (manifest.name !== undefined) siblings.add(manifest.name);

    const root = findInstallRoot(manifest, roots, index);
    const settings = [...new Set([manifest, ...index.manifestsIn(root, language), ...(group?.settings ?? [])])];
    return {
      manifest,
      settings,
      siblings,
      group,
      root: settings.some((file) => file.separateLockfiles) ? folder : root,
    };
  });
}

const exemptNames = memoize(({ exempt }: Manifest) => new Set(exempt));

/** `index` must hold the contents of the lockfiles at the project's root. */
export function buildProject(
  { manifest, settings, siblings, group, root }: PlacedProject,
  index: FileIndex,
): PackageProject {
  const { language, format } = manifest;
  const locks = index
    .lockfilesIn(root, language)
    .filter((lockfile) => lockfile.format.manifest === format.fileName)
    .filter((lockfile) => language.isLockedBy?.(manifest, lockfile, index) ?? true)
    .flatMap((lockfile) => viewLockfile(lockfile, manifest, group, index) ?? []);
  const omitsSiblings =
    group !== undefined || locks.some((lock) => lock !== 'unknown' && lock.lockfile.contents?.omitsMembers);
  return {
    manifest,
    settings,
    dependencies: language.resolveDependencies?.(manifest, settings, index) ?? manifest.dependencies ?? [],
    siblings,
    locks,
    isExempt: (name) => (omitsSiblings && siblings.has(name)) || settings.some((file) => exemptNames(file).has(name)),
  };
}
