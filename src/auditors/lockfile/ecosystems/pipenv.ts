import type { CompareVersions } from '../../../knowledge/versions.js';
import {
  type DocumentNode,
  entriesAt,
  itemsAt,
  itemTextsAt,
  type LocatedText,
  type MapEntry,
  scalarsAt,
  textAt,
} from '../../../syntax/document.js';
import {
  buildPythonGraph,
  type DirectRequest,
  findInRange,
  listProjectRoots,
  type LockedPackage,
  toEntries,
  withVersionOrder,
} from '../languages/python-locks.js';
import { findAddress, listAddressRequests, PYTHON_PACKAGES, pythonName, readIndexTables } from '../languages/python.js';
import { filledAt, jsonReader, mapSection, parseHexHash, rateHash, tomlReader } from '../readers.js';
import type { Dependency, Ecosystem, LockEntry, LockfileContents, ManifestContents, PackageProject } from '../types.js';

/** Any other key in a Pipfile is a marker or a location, and then the name need not be the package's. */
const PLAIN_KEYS = new Set(['version', 'extras', 'index']);
const SETTINGS = new Set(['source', 'requires', 'scripts', 'pipenv']);
const NEVER_LOCKED = ['distribute', 'pip', 'pkg-resources', 'setuptools', 'wheel'];

/** `findIndex` gives the address of the source with that name. */
function readPackage(
  { name, key, value }: MapEntry,
  findIndex: (name: string | undefined) => LocatedText | undefined,
): LockedPackage {
  const id = { name: pythonName(name), version: textAt(value, 'version')?.replace(/^=+/, '') };
  const address = findAddress(value);
  const entry: LockEntry = {
    ...id,
    key,
    origin: address ? 'direct' : 'registry',
    source: address ?? findIndex(textAt(value, 'index')),
    hash: address ? undefined : rateHash(itemTextsAt(value, 'hashes').join(' ')),
    listHashes: () => scalarsAt(value, 'hashes').flatMap((hash) => parseHexHash(hash)),
  };
  return { ...id, entry: address && address === filledAt(value, 'path') ? undefined : entry, listRequests: () => [] };
}

/** A development tool that the lockfile also has under `default` is needed by some other package. */
function listRoots(root: DocumentNode | undefined, projects: readonly PackageProject[]): DirectRequest[] {
  const shipped = new Set(entriesAt(root, 'default').map(({ name }) => pythonName(name)));
  return listProjectRoots(projects).map((request) => ({
    ...request,
    isDev: request.isDev && !shipped.has(request.name),
  }));
}

function readLockfile(root: DocumentNode | undefined, compare: CompareVersions): LockfileContents {
  const indexes = itemsAt(root, '_meta', 'sources').flatMap((source) => {
    const url = filledAt(source, 'url');
    return url ? [[textAt(source, 'name'), url] as const] : [];
  });
  const byName = new Map(indexes);
  // A package that names no source comes from the first.
  const findIndex = (name: string | undefined) =>
    (name === undefined ? undefined : byName.get(name)) ?? indexes[0]?.[1];
  // Besides `default` and `develop`, a Pipfile may name categories of its own.
  const packages = entriesAt(root)
    .filter(({ name, value }) => name === 'default' || name === 'develop' || (value.kind === 'map' && name !== '_meta'))
    .flatMap(({ name }) => mapSection(root, name).map((entry) => readPackage(entry, findIndex)));
  return {
    entries: toEntries(packages),
    sources: indexes.map(([, url]) => url),
    buildGraph: (projects) => buildPythonGraph(packages, listRoots(root, projects), false),
    find: findInRange(packages, compare),
  };
}

function toDependency({ name, key, value }: MapEntry, category: string): Dependency {
  const specifier = textAt(value) ?? textAt(value, 'version') ?? '';
  return {
    name: pythonName(name.split('[', 1)[0] ?? ''),
    specifier,
    section: category,
    key,
    value,
    isDev: category === 'dev-packages',
    isConditional: specifier.includes(';') || entriesAt(value).some(({ name }) => !PLAIN_KEYS.has(name)),
  };
}

function readPipfile(root: DocumentNode | undefined): ManifestContents {
  const categories = entriesAt(root).filter(({ name }) => !SETTINGS.has(name));
  const sources = itemsAt(root, 'source');
  const usual = sources.find((source) => textAt(source, 'name')?.toLowerCase() === 'pypi') ?? sources[0];
  const registries = readIndexTables(sources, (source) => source === usual);
  return {
    dependencies: categories.flatMap(({ name, value }) => entriesAt(value).map((entry) => toDependency(entry, name))),
    overrides: listAddressRequests(categories.flatMap(({ value }) => entriesAt(value))),
    exempt: NEVER_LOCKED,
    registries,
    listsAllRegistries: registries.length > 0 && registries.every(({ url }) => !url.text.includes('$')),
  };
}

export const pipenv: Ecosystem = {
  manager: 'pipenv',
  language: PYTHON_PACKAGES,
  lockfiles: [
    {
      fileName: 'Pipfile.lock',
      manifest: 'Pipfile',
      refresh: 'pipenv lock',
      load: withVersionOrder(jsonReader, readLockfile),
    },
  ],
  manifests: [{ fileName: 'Pipfile', load: tomlReader(readPipfile) }],
  namesHosts: true,
};
