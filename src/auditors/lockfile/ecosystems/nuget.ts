import { getOrCreate, groupBy } from '../../../core/collections.js';
import { baseName } from '../../../core/paths.js';
import type { SourceFile } from '../../../core/source-file.js';
import { type DocumentNode, entryAt, type MapEntry, textAt } from '../../../syntax/document.js';
import type { XmlElement } from '../../../syntax/xml.js';
import { BUILD_FILES, CENTRAL_VERSION, MsBuildProject, PROJECT_FILE } from '../languages/msbuild.js';
import { filledAt, InvalidFile, jsonReader, listChildren, mapSection, requireField, xmlReader } from '../readers.js';
import type {
  Dependency,
  DependencyGraph,
  Ecosystem,
  FileIndex,
  LockedDependency,
  LockEntry,
  Lockfile,
  LockfileContents,
  Manifest,
  ManifestContents,
  PackageLanguage,
} from '../types.js';
import { parseHost } from '../urls.js';

/** A package or a project, as one target framework resolves it. */
interface Resolution {
  /** In lower case, as NuGet ignores the case of a name. */
  readonly id: string;
  /** `direct`, `transitive`, `centraltransitive` or `project`. */
  readonly type: string;
  /** `FRAMEWORK`, or `FRAMEWORK/RUNTIME`, which lists only what differs for that runtime. */
  readonly target: string;
  readonly requested: string | undefined;
  readonly needs: readonly MapEntry[];
  /** Undefined for a project. */
  readonly entry: LockEntry | undefined;
}

/** Equal for the spellings of one version. A floating version counts as its lowest, as it does for NuGet. */
function normaliseVersion(version: string): string {
  const [release = ''] = version.trim().toLowerCase().replaceAll('*', '0').split('+', 1);
  const [numbers = '', ...label] = release.split('-');
  if (numbers === '') return '';
  const parts = numbers.split('.').map(Number);
  while (parts.length < 4) parts.push(0);
  return [parts.join('.'), ...label].join('-');
}

/** `1.0` is a lower bound, the same as `[1.0, )`, and `[1.0]` is that version alone. */
function normaliseRange(range: string): string {
  const text = range.trim();
  if (!/^[[(]/.test(text)) return `[${normaliseVersion(text)},`;
  const [lowest = '', highest = lowest] = text.slice(1, -1).split(',').map(normaliseVersion);
  return `${lowest && text.charAt(0)}${lowest},${highest}${highest && text.slice(-1)}`;
}

/** A locked restore needs the very range that was recorded, even if the locked version also fits the new one. */
function compareRequest(
  { specifier, section }: Dependency,
  found: readonly Resolution[],
): LockedDependency | undefined {
  const isIndirect = section === CENTRAL_VERSION;
  const recorded = found.filter(({ type }) => type === (isIndirect ? 'centraltransitive' : 'direct'));
  if (recorded.length === 0) {
    // A project of the same name takes the package's place.
    if (isIndirect || found.some(({ type }) => type === 'project')) return {};
    return found.length > 0 ? { section: 'indirect dependencies' } : undefined;
  }
  const wanted = normaliseRange(specifier);
  const other = recorded.find(({ requested = specifier }) => normaliseRange(requested) !== wanted)?.requested;
  return other === undefined ? {} : { specifiers: [other] };
}

function buildGraph(resolutions: readonly Resolution[]): DependencyGraph {
  const byTarget = groupBy(resolutions, ({ target, id }) => `${target} ${id}`);
  const byEntry = groupBy(resolutions, ({ entry }) => entry);
  const listNeeded = ({ target, needs }: Resolution) =>
    needs.flatMap(({ name }) => {
      const lookUp = (where: string) => byTarget.get(`${where} ${name.toLowerCase()}`)?.[0];
      return (lookUp(target) ?? lookUp(target.split('/', 1)[0] ?? ''))?.entry ?? [];
    });
  const roots = resolutions.flatMap((one) => (one.entry ? (one.type === 'direct' ? one.entry : []) : listNeeded(one)));
  return {
    roots: roots.map((entry) => ({ entry, isDev: false })),
    listDependencies: (entry) => byEntry.get(entry)?.flatMap(listNeeded) ?? [],
    isComplete: true,
  };
}

/** Target frameworks repeat a package. They share an entry, unless their hashes differ. */
function readEntry({ name, key, value }: MapEntry, entries: Map<string, LockEntry>): LockEntry {
  const version = textAt(requireField(value, 'resolved', key).value);
  const hash = filledAt(value, 'contentHash');
  return getOrCreate(entries, JSON.stringify([name.toLowerCase(), version, hash?.text]), () => ({
    name,
    version,
    key,
    origin: 'registry',
    source: undefined,
    hash: hash ? 'strong' : 'missing',
    listHashes: () => (hash ? [{ algorithm: 'sha512', digest: hash.text, at: hash }] : []),
  }));
}

function readLockfile(root: DocumentNode | undefined, file: SourceFile): LockfileContents {
  if (!entryAt(root, 'dependencies')) throw new InvalidFile(file.lineSpan(1), 'it has no "dependencies"');
  const targets = entryAt(root, 'dependencies')?.value;
  const entries = new Map<string, LockEntry>();
  const resolutions = mapSection(root, 'dependencies').flatMap(({ name: target, key, value }) => {
    if (value.kind !== 'map') throw new InvalidFile(key, 'a target framework is not a mapping');
    return mapSection(targets, target).map((locked): Resolution => {
      const type = textAt(locked.value, 'type')?.toLowerCase() ?? '';
      return {
        id: locked.name.toLowerCase(),
        type,
        target,
        requested: textAt(locked.value, 'requested'),
        needs: mapSection(locked.value, 'dependencies'),
        entry: type === 'project' ? undefined : readEntry(locked, entries),
      };
    });
  });
  const byId = groupBy(resolutions, ({ id }) => id);
  return {
    entries: [...entries.values()],
    buildGraph: () => buildGraph(resolutions),
    find: (dependency) => compareRequest(dependency, byId.get(dependency.name.toLowerCase()) ?? []),
    tolerates: ({ isUncertain = false }) => isUncertain,
  };
}

/** The public feed is told by a domain that has NuGet's own name. Any other feed or folder may hold private packages. */
function readConfig(root: XmlElement): ManifestContents {
  const urls = listChildren(root, 'packageSources', 'add').flatMap(({ attributes }) => attributes.get('value') ?? []);
  const isPublic = (url: string) => parseHost(url)?.split('.').at(-2) === 'nuget';
  return { registries: urls.map((url) => ({ url, serves: isPublic(url.text) ? 'default' : 'named' })) };
}

const ownLockfileName = ({ path }: Manifest): string =>
  `packages.${baseName(path)
    .replace(/\.\w+$/, '')
    .replaceAll(' ', '_')}.lock.json`;

/** A project takes the lockfile that has its name, or else `packages.lock.json`, which two cannot share. */
function isLockedBy(project: Manifest, lockfile: Lockfile, index: FileIndex): boolean {
  const name = baseName(lockfile.path);
  const hasOwn = (file: Manifest) => index.has(file.folder, ownLockfileName(file));
  const isRival = (file: Manifest) => file !== project && file.format === PROJECT_FILE && !hasOwn(file);
  const isChosen = hasOwn(project)
    ? name === ownLockfileName(project)
    : name === 'packages.lock.json' && !index.manifestsIn(project.folder, DOTNET).some(isRival);
  return isChosen && !new MsBuildProject(project, index).sets('NuGetLockFilePath');
}

function resolveDependencies(project: Manifest, _settings: readonly Manifest[], index: FileIndex): Dependency[] {
  const lockfile = index.lockfilesIn(project.folder, DOTNET).find((one) => isLockedBy(project, one, index));
  const lockedNames = lockfile?.contents?.entries.map(({ name }) => name);
  return lockedNames ? new MsBuildProject(project, index).listDependencies(lockedNames) : [];
}

export const DOTNET: PackageLanguage = {
  name: '.NET',
  registry: 'nuget',
  alwaysReadsManifests: true,
  isLockedBy,
  resolveDependencies,
};

export const nuget: Ecosystem = {
  manager: 'nuget',
  language: DOTNET,
  lockfiles: [
    {
      fileName: 'packages{,.*}.lock.json',
      manifest: PROJECT_FILE.fileName,
      refresh: 'dotnet restore --force-evaluate',
      load: jsonReader(readLockfile),
      isSupplement: true,
    },
  ],
  manifests: [
    ...BUILD_FILES,
    { fileName: '{nuget,NuGet,Nuget}.{config,Config}', load: xmlReader(readConfig), choosesHosts: true },
  ],
};
