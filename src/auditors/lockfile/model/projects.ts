import { getOrCreate } from '../../../core/collections.js';
import { folderPrefix, foldersUpFrom } from '../../../core/paths.js';
import type { Dependency } from '../contents.js';
import { FORMATS } from '../formats/index.js';
import { siblingNames } from './membership.js';
import type { Tree } from './tree.js';
import type { Lock, Lockfile, Manifest, Project } from './types.js';

const PROJECT_FILES = new Set([...FORMATS.values()].map(({ manifest }) => manifest));

interface Surroundings {
  readonly tree: Tree;
  /** See `workspaceRoots`. */
  readonly roots: ReadonlyMap<string, readonly string[]>;
  readonly has: (path: string) => boolean;
}

const pathIn = (folder: string, name: string) => folderPrefix(folder) + name;

/** The root of the workspace that installs a manifest, or else its own folder. */
function rootOf({ path, folder, ecosystem }: Manifest, { roots, tree }: Surroundings): string {
  const listing = roots.get(path) ?? [];
  return listing.find((root) => tree.lockfilesIn(root, ecosystem).length > 0) ?? listing[0] ?? folder;
}

/** Go, and Lerna where it has no workspace to rely on, link the packages below a file, each with its own lockfile. */
function linkingFolder({ folder, ecosystem }: Manifest, { has, tree }: Surroundings): string | undefined {
  const isLerna = (above: string) =>
    has(pathIn(above, 'lerna.json')) && !tree.manifestsIn(above, ecosystem).some(({ members }) => members?.length);
  return [...foldersUpFrom(folder)].find((above) =>
    ecosystem === 'Go' ? has(pathIn(above, 'go.work')) : ecosystem === 'JavaScript' && isLerna(above),
  );
}

/** In a Go workspace a sum in any file serves every module, and Lerna can hoist packages into the root's lockfile. */
function pooledLockfiles(manifest: Manifest, surroundings: Surroundings): readonly Lockfile[] {
  const linking = linkingFolder(manifest, surroundings);
  if (linking === undefined) return [];
  const { tree } = surroundings;
  return manifest.ecosystem === 'Go'
    ? tree.lockfilesWithin(linking, 'Go')
    : tree.lockfilesIn(linking, manifest.ecosystem);
}

/** The outermost workspace, since Yarn lets a member have members. */
function familyOf(manifest: Manifest, surroundings: Surroundings): string {
  const outermost = (folder: string): string => {
    const above = surroundings.roots.get(pathIn(folder, manifest.fileName))?.at(-1);
    return above === undefined ? folder : outermost(above);
  };
  return linkingFolder(manifest, surroundings) ?? outermost(manifest.folder);
}

/** A crate is locked under its own name, which a manifest, or the workspace that it inherits from, may change. */
function crates({ dependencies = [] }: Manifest, catalogs: readonly ReadonlyMap<string, Dependency>[]): Dependency[] {
  const inherited = (name: string) => catalogs.findLast((catalog) => catalog.has(name))?.get(name);
  return dependencies.flatMap((dependency) => {
    const name = (dependency.specifier === 'catalog:' ? inherited(dependency.name) : dependency)?.specifier;
    return name === undefined ? [] : { ...dependency, name, specifier: '' };
  });
}

function lockOf(manifest: Manifest, lockfile: Lockfile, surroundings: Surroundings): Lock | 'unknown' | undefined {
  const { tree, has } = surroundings;
  const { ecosystem } = manifest;
  const { contents, folder } = lockfile;
  // A settings file that cannot be read may hold the override that explains a difference.
  const isUnsettled = tree.manifestsIn(folder, ecosystem).some(({ isUnread }) => isUnread);
  if (!contents || isUnsettled) return 'unknown';
  const { find, tolerates, projects, hooked = false } = contents;
  if (!find) return lockfile.fault && 'unknown';

  const relative = folder === '' ? manifest.folder : manifest.folder.slice(folder.length + 1);
  const pool = pooledLockfiles(manifest, surroundings);
  const isPooled = (dependency: Dependency) => pool.some((other) => other.contents?.find?.(dependency, ''));
  return {
    lockfile,
    recorded: (pool.includes(lockfile) ? undefined : projects?.get(relative)) ?? [],
    isHooked: lockfile.format.manager === 'pnpm' && (hooked || has(pathIn(folder, '.pnpmfile.cjs'))),
    find: (dependency) => find(dependency, relative) ?? (isPooled(dependency) ? {} : undefined),
    tolerates: (dependency) => tolerates?.(dependency, relative) ?? false,
  };
}

export function joinProjects(manifests: readonly Manifest[], surroundings: Surroundings): Project[] {
  const { tree } = surroundings;
  const readable = manifests.filter(({ fileName, isUnread }) => PROJECT_FILES.has(fileName) && !isUnread);
  const siblingsByPath = siblingNames(readable, (manifest) => familyOf(manifest, surroundings));
  const exemptions = new Map<Manifest, ReadonlySet<string>>();
  const exemptBy = (file: Manifest) => getOrCreate(exemptions, file, () => new Set(file.exempt));
  const catalogs = new Map<Manifest, ReadonlyMap<string, Dependency>>();
  const catalogOf = (file: Manifest) =>
    getOrCreate(catalogs, file, () => new Map(file.catalog?.map((entry) => [entry.name, entry])));

  return readable.map((manifest) => {
    const { folder, ecosystem } = manifest;
    const root = rootOf(manifest, surroundings);
    const linking = linkingFolder(manifest, surroundings);
    const goWork = tree.manifestsIn(linking ?? folder, ecosystem).filter(({ fileName }) => fileName === 'go.work');
    const settings = [...new Set([manifest, ...tree.manifestsIn(root, ecosystem), ...goWork])];
    const locks = tree
      .lockfilesIn(settings.some((file) => file.separateLockfiles) ? folder : root, ecosystem)
      .filter(({ format }) => format.manifest === manifest.fileName)
      .flatMap((lockfile) => lockOf(manifest, lockfile, surroundings) ?? []);
    const siblings = siblingsByPath.get(manifest.path) ?? new Set();
    const omitsSiblings =
      linking !== undefined ||
      locks.some((lock) => lock !== 'unknown' && lock.lockfile.contents?.generation === 'classic');
    return {
      manifest,
      dependencies: ecosystem === 'Rust' ? crates(manifest, settings.map(catalogOf)) : (manifest.dependencies ?? []),
      siblings,
      locks,
      isExempt: (name) => (omitsSiblings && siblings.has(name)) || settings.some((file) => exemptBy(file).has(name)),
    };
  });
}
