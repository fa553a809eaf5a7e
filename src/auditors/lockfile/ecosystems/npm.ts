/** Version 1 of npm's lockfile nests `dependencies`. Versions 3 and 4 list `packages` by path, and version 2 has both. */
import { groupBy } from '../../../core/collections.js';
import { LimitError } from '../../../core/errors.js';
import { folderPrefix, foldersUpFrom } from '../../../core/paths.js';
import { SourceFile } from '../../../core/source-file.js';
import { type DocumentNode, entryAt, type MapEntry, nodeAt, textAt } from '../../../syntax/document.js';
import {
  createResolver,
  listRequestedNames,
  listRootRequests,
  type PackageNode,
  type RootRequest,
  walkPackages,
} from '../languages/javascript-graph.js';
import {
  ALL_SECTIONS,
  isRemoteRequest,
  JAVASCRIPT_PACKAGES,
  listDownloadHashes,
  listRequests,
  NPMRC,
  PACKAGE_JSON,
  splitDescriptor,
} from '../languages/javascript.js';
import { checkNesting, filledAt, jsonReader, mapSection, rateHash, readDependencies } from '../readers.js';
import type {
  Dependency,
  DependencyGraph,
  Ecosystem,
  LockedDependency,
  LockEntry,
  LockfileContents,
} from '../types.js';

/** A folder in a `node_modules`. */
interface InstalledPackage extends PackageNode {
  readonly folder: string;
  readonly fields: DocumentNode;
}

const MODULES = 'node_modules/';
/** Any later version that has no `packages` is in a layout that is not known. */
const LAST_VERSION_WITHOUT_PACKAGES = 3;
const MAX_DEPTH = 200;
const PLAIN_VERSION = /^v?\d[\w.+-]*$/;

const isSet = (node: DocumentNode, name: string) => textAt(node, name) === 'true';

/** Undefined for a project's own folder. */
function installedName(path: string): string | undefined {
  const at = path.lastIndexOf(MODULES);
  return at === 0 || path[at - 1] === '/' ? path.slice(at + MODULES.length) : undefined;
}

/** Besides a version, `version` can hold an alias, a path or an address, as it often does in the version 1 tree. */
function readEntry({ key, value: node }: MapEntry, name: string, layout: 'tree' | 'packages'): LockEntry | undefined {
  const field = filledAt(node, 'version');
  const written = field?.text ?? '';
  const isPlain = PLAIN_VERSION.test(written);
  const address = !isPlain && isRemoteRequest(written) ? field : undefined;
  const source = filledAt(node, 'resolved') ?? address;
  const isBundled = isSet(node, 'inBundle') || isSet(node, 'bundled');
  // What the root project bundles is marked too, but has a source and is downloaded like anything else.
  if (isSet(node, 'link') || (source?.text ?? written).startsWith('file:') || (isBundled && !source)) return undefined;

  const alias = written.startsWith('npm:') ? splitDescriptor(written.slice('npm:'.length)) : undefined;
  const version = isPlain ? written : alias?.specifier;
  const naming = alias ? field : filledAt(node, 'name');
  return {
    name,
    version,
    key,
    origin: 'registry',
    source,
    files: address && address !== source ? [address] : undefined,
    fetches: naming && { name: alias?.name ?? naming.text, version, at: naming },
    hash: isBundled ? undefined : rateHash(textAt(node, 'integrity')),
    listHashes: () => listDownloadHashes(source, filledAt(node, 'integrity')),
    hasInstallScript: layout === 'packages' ? isSet(node, 'hasInstallScript') : undefined,
  };
}

function readInstalled(written: MapEntry, name: string, folder: string, layout: 'tree' | 'packages'): InstalledPackage {
  return { name, key: written.key, entry: readEntry(written, name, layout), fields: written.value, folder };
}

const toLocked = ({ entry }: InstalledPackage): LockedDependency => ({
  version: entry?.version,
  reference: entry?.source?.text,
});

const modulePath = (folder: string, name: string) => folderPrefix(folder) + MODULES + name;

/** The folder whose `node_modules` holds a package. */
const findHolder = ({ name, folder }: InstalledPackage) => folder.slice(0, -(MODULES + name).length).replace(/\/$/, '');

function flattenTree(
  parent: DocumentNode | undefined,
  flat: InstalledPackage[] = [],
  folder = '',
  depth = 0,
): InstalledPackage[] {
  checkNesting(depth, MAX_DEPTH, 'Its dependencies are');
  for (const written of mapSection(parent, 'dependencies')) {
    const path = modulePath(folder, written.name);
    flat.push(readInstalled(written, written.name, path, 'tree'));
    flattenTree(written.value, flat, path, depth + 1);
  }
  return flat;
}

function readTree(root: DocumentNode | undefined, file: SourceFile): LockfileContents {
  const tree = flattenTree(root);
  return {
    entries: tree.flatMap(({ entry }) => entry ?? []),
    requests: (wanted) =>
      listRequests(
        tree.map(({ fields }) => fields),
        ['requires'],
        wanted,
      ),
    buildGraph(projects) {
      const resolverAt = createResolver(tree, findHolder);
      const graph = walkPackages(listRootRequests(file, projects), {
        resolveRoot: ({ request }) => [resolverAt('')(request.name)],
        listNext: ({ fields, folder }) => listRequestedNames(fields, ['requires']).map(resolverAt(folder)),
      });
      // This version records no requests for peers, and none of the projects' own.
      return { ...graph, isComplete: projects.length === 1 && !tree.some(({ fields }) => isSet(fields, 'peer')) };
    },
    find({ name }, folder) {
      // This version knows no workspaces.
      if (folder !== '') return {};
      const written = entryAt(nodeAt(root, 'dependencies'), name);
      return written && toLocked(readInstalled(written, name, folder, 'tree'));
    },
  };
}

/** npm 6 reads the tree that version 2 keeps for it, so whatever that says differently is an entry as well. */
function findDifferingTreePackages(
  root: DocumentNode | undefined,
  installed: readonly InstalledPackage[],
): InstalledPackage[] {
  const tree = flattenTree(root).filter(({ entry }) => entry);
  if (tree.length === 0) return [];
  const signature = ({ name, entry, fields }: InstalledPackage) =>
    [name, entry?.source?.text ?? entry?.version, entry?.hash, textAt(fields, 'integrity')].join(' ');
  const known = new Set(installed.map(signature));
  return tree.filter((one) => !known.has(signature(one)));
}

function buildPackagesGraph(
  roots: readonly RootRequest[],
  installed: readonly InstalledPackage[],
  differing: readonly InstalledPackage[],
): DependencyGraph {
  const resolverAt = createResolver(installed, findHolder);
  const differingByName = groupBy(differing, ({ name }) => name);
  // Until version 12, npm copies in all of a lockfile that a package ships, and marks what nothing needs as extraneous.
  const shrinkwrapped = new Set(
    installed.filter(({ fields }) => isSet(fields, 'hasShrinkwrap')).map(({ folder }) => folder),
  );
  const shipped = groupBy(
    installed.filter(({ fields }) => isSet(fields, 'extraneous')),
    (one) => [...foldersUpFrom(findHolder(one))].find((above) => shrinkwrapped.has(above)),
  );
  const withDiffering = (found: InstalledPackage | undefined) =>
    found ? [found, ...(differingByName.get(found.name) ?? [])] : [];
  return walkPackages(roots, {
    resolveRoot: ({ request, folder }) => withDiffering(resolverAt(folder)(request.name)),
    listNext({ fields, folder }) {
      return [
        ...listRequestedNames(fields, ALL_SECTIONS).map(resolverAt(folder)),
        ...(shipped.get(folder) ?? []),
      ].flatMap(withDiffering);
    },
  });
}

function readPackages(root: DocumentNode | undefined, file: SourceFile): LockfileContents {
  const packages = nodeAt(root, 'packages');
  const installed: InstalledPackage[] = [];
  const projects = new Map<string, Dependency[]>();
  for (const written of mapSection(root, 'packages')) {
    const name = installedName(written.name);
    if (name === undefined) projects.set(written.name, readDependencies(written.value, ALL_SECTIONS));
    else installed.push(readInstalled(written, name, written.name, 'packages'));
  }
  const differing = findDifferingTreePackages(root, installed);
  const isRecorded = ({ name, specifier, section }: Dependency, folder: string) =>
    textAt(packages, folder, section, name) === specifier;
  return {
    entries: [...installed, ...differing].flatMap(({ entry }) => entry ?? []),
    projects,
    requests: (wanted) =>
      listRequests(
        installed.map(({ fields }) => fields),
        ALL_SECTIONS,
        wanted,
      ),
    buildGraph: (own) => ({
      ...buildPackagesGraph(listRootRequests(file, own, projects), installed, differing),
      isComplete: own.length > 0 || projects.has(''),
    }),
    find(dependency, folder) {
      for (const above of foldersUpFrom(folder)) {
        const written = entryAt(packages, modulePath(above, dependency.name));
        if (written) return toLocked(readInstalled(written, dependency.name, written.name, 'packages'));
      }
      // An optional package that could not be resolved is recorded as requested, and has no entry.
      return dependency.section === 'optionalDependencies' && isRecorded(dependency, folder) ? {} : undefined;
    },
    // `npm ci` looks at a workspace member again only if its requests differ from the record.
    tolerates: (dependency, folder) => folder !== '' && isRecorded(dependency, folder),
  };
}

function readLockfile(root: DocumentNode | undefined, file: SourceFile): LockfileContents {
  if (nodeAt(root, 'packages')) return readPackages(root, file);
  if (Number(textAt(root, 'lockfileVersion')) > LAST_VERSION_WITHOUT_PACKAGES) {
    throw new LimitError('Its format is newer than any that this version of ci-guard can read.');
  }
  return readTree(root, file);
}

/** Up to version 11, npm prefers this file to `package-lock.json`. From version 12 it does not read it. */
function readShrinkwrap(root: DocumentNode | undefined, file: SourceFile): LockfileContents {
  return {
    ...readLockfile(root, file),
    describeMismatch: (major) => (major >= 12 ? 'npm-shrinkwrap.json, which npm ignores from version 12' : undefined),
  };
}

const LOCKFILE = { manifest: 'package.json', refresh: 'npm install' };

export const npm: Ecosystem = {
  manager: 'npm',
  language: JAVASCRIPT_PACKAGES,
  lockfiles: [
    { ...LOCKFILE, fileName: 'package-lock.json', load: jsonReader(readLockfile) },
    { ...LOCKFILE, fileName: 'npm-shrinkwrap.json', load: jsonReader(readShrinkwrap) },
  ],
  manifests: [PACKAGE_JSON, NPMRC],
  workspaceFile: 'package.json',
  namesHosts: true,
};
