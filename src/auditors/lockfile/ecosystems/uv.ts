import type { Span } from '../../../core/source-file.js';
import type { CompareVersions } from '../../../knowledge/versions.js';
import {
  type DocumentNode,
  itemsAt,
  itemTextsAt,
  type LocatedText,
  nodeAt,
  textAt,
  valuesAt,
} from '../../../syntax/document.js';
import {
  archiveName,
  buildPythonGraph,
  type DirectRequest,
  findForeignArchive,
  findInRange,
  type LockedPackage,
  toEntries,
  withVersionOrder,
} from '../languages/python-locks.js';
import { PYPROJECT, PYTHON_PACKAGES, pythonName, readUvIndexes } from '../languages/python.js';
import {
  filledAt,
  filledInEach,
  listSection,
  parseHexHash,
  rateFileHashes,
  requireField,
  tomlReader,
} from '../readers.js';
import type { Ecosystem, LockEntry, LockfileContents, PackageId, PackageRequest } from '../types.js';

function toRequests(lists: readonly (DocumentNode | undefined)[]): PackageId[] {
  return lists
    .flatMap((list) => itemsAt(list))
    .map((node) => ({ name: pythonName(textAt(node, 'name') ?? ''), version: textAt(node, 'version') }));
}

function readEntry(node: DocumentNode, id: PackageId, key: Span, compare: CompareVersions): LockEntry | undefined {
  const [registry, git, url] = ['registry', 'git', 'url'].map((kind) => filledAt(node, 'source', kind));
  const source = registry ?? git ?? url;
  const archives = [nodeAt(node, 'sdist'), ...itemsAt(node, 'wheels')].filter((archive) => archive?.kind === 'map');
  const files = filledInEach(archives, 'url');
  const isRemote = ({ text }: LocatedText) => text.includes('://') && !text.startsWith('file:');
  // A folder of wheels can stand in for an index, and the pages in a folder can link to any host.
  if (!source || !(isRemote(source) || files.some(isRemote))) return undefined;
  return {
    ...id,
    key,
    origin: registry ? 'registry' : 'direct',
    source,
    files,
    fetches: registry && findForeignArchive(id, files, compare),
    hash: registry && rateFileHashes(archives.map((archive) => textAt(archive, 'hash'))),
    listHashes: () =>
      archives.flatMap((archive) => parseHexHash(filledAt(archive, 'hash'), archiveName(textAt(archive, 'url') ?? ''))),
  };
}

function readPackage(node: DocumentNode, compare: CompareVersions): LockedPackage {
  const { key, value } = requireField(node, 'name');
  const id = { name: pythonName(textAt(value) ?? ''), version: textAt(node, 'version') };
  // The file lists only those extras of a package that something asks for.
  const listRequests = () => toRequests([nodeAt(node, 'dependencies'), ...valuesAt(node, 'optional-dependencies')]);
  return { ...id, entry: readEntry(node, id, key, compare), listRequests };
}

/** The projects of the workspace. `manifest.members` is left out if the root is the only one. */
function listMembers(root: DocumentNode | undefined, nodes: readonly DocumentNode[]): Set<DocumentNode> {
  const names = new Set(itemTextsAt(root, 'manifest', 'members'));
  const isRoot = (node: DocumentNode) => valuesAt(node, 'source').some((path) => textAt(path) === '.');
  return new Set(nodes.filter((node) => isRoot(node) || names.has(textAt(node, 'name') ?? '')));
}

function listRoots(root: DocumentNode | undefined, nodes: readonly DocumentNode[]): DirectRequest[] {
  const members = [...listMembers(root, nodes)];
  const names = members.map((node) => ({ name: pythonName(textAt(node, 'name') ?? ''), version: undefined }));
  // A workspace's root need not be a project, and a path's own groups can be locked too.
  const groups = [
    ...nodes.flatMap((node) => valuesAt(node, 'dev-dependencies')),
    ...valuesAt(root, 'manifest', 'dependency-groups'),
  ];
  return [
    ...[...names, ...toRequests([nodeAt(root, 'manifest', 'requirements')])].map((id) => ({ ...id, isDev: false })),
    ...toRequests(groups).map((id) => ({ ...id, isDev: true })),
  ];
}

/** uv lets only a package that does not come from an index ask for another by its address. */
function listIndirectRequests(root: DocumentNode | undefined, nodes: readonly DocumentNode[]): PackageRequest[] {
  const members = listMembers(root, nodes);
  const askers = nodes.filter((node) => !members.has(node) && !nodeAt(node, 'source', 'registry'));
  const lists = askers.flatMap((node) => [nodeAt(node, 'dependencies'), ...valuesAt(node, 'optional-dependencies')]);
  return toRequests(lists).map(({ name }) => ({ name, specifier: '' }));
}

function readLockfile(root: DocumentNode | undefined, compare: CompareVersions): LockfileContents {
  // The first releases said `distribution`.
  const nodes = [...listSection(root, 'package'), ...listSection(root, 'distribution')];
  const packages = nodes.map((node) => readPackage(node, compare));
  const find = findInRange(packages, compare);
  const listNames = (lists: readonly (DocumentNode | undefined)[]) =>
    new Set(toRequests(lists).map(({ name }) => name));
  const overridden = listNames([nodeAt(root, 'manifest', 'overrides')]);
  // What a project asked for includes what an override or a marker then kept out.
  const requested = listNames(
    nodes.flatMap((node) => [nodeAt(node, 'metadata', 'requires-dist'), ...valuesAt(node, 'metadata', 'requires-dev')]),
  );
  return {
    entries: toEntries(packages),
    requests: () => listIndirectRequests(root, nodes),
    buildGraph() {
      const roots = listRoots(root, nodes);
      return buildPythonGraph(packages, roots, roots.length > 0);
    },
    find(wanted) {
      if (wanted.section === 'tool.poetry' || overridden.has(wanted.name)) return {};
      return find(wanted) ?? (requested.has(wanted.name) ? {} : undefined);
    },
  };
}

export const uv: Ecosystem = {
  manager: 'uv',
  language: PYTHON_PACKAGES,
  lockfiles: [
    {
      fileName: 'uv.lock',
      manifest: 'pyproject.toml',
      refresh: 'uv lock',
      load: withVersionOrder(tomlReader, readLockfile),
    },
  ],
  manifests: [PYPROJECT, { fileName: 'uv.toml', load: tomlReader((root) => ({ registries: readUvIndexes(root) })) }],
  workspaceFile: 'pyproject.toml',
  namesHosts: true,
  locksEachRequest: true,
};
