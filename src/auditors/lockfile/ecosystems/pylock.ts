import { LimitError } from '../../../core/errors.js';
import { SourceFile, type Span } from '../../../core/source-file.js';
import type { CompareVersions } from '../../../knowledge/versions.js';
import { type DocumentNode, entriesAt, itemsAt, nodeAt, textAt } from '../../../syntax/document.js';
import {
  archiveName,
  buildPythonGraph,
  findForeignArchive,
  type LockedPackage,
  toEntries,
  withVersionOrder,
} from '../languages/python-locks.js';
import { PYPROJECT, PYTHON_PACKAGES, pythonName } from '../languages/python.js';
import {
  filledAt,
  filledInEach,
  InvalidFile,
  listSection,
  parseHexHash,
  rateFileHashes,
  requireField,
  tomlReader,
} from '../readers.js';
import type { DependencyGraph, Ecosystem, FileHash, LockEntry, LockfileContents, PackageId } from '../types.js';

/** `pylock.toml` is the standard lockfile of PEP 751, which pip, uv and PDM write. */

const KNOWN_MAJOR_VERSION = 1;

function listFileHashes(file: DocumentNode): FileHash[] {
  const name = archiveName(textAt(file, 'url') ?? textAt(file, 'path') ?? '');
  return entriesAt(file, 'hashes').flatMap(({ name: algorithm, value }) =>
    parseHexHash(filledAt(value), name).map((hash) => ({ ...hash, algorithm: algorithm.toLowerCase() })),
  );
}

const describeHashes = (file: DocumentNode) =>
  entriesAt(file, 'hashes')
    .map(({ name, value }) => `${name.toLowerCase()}:${textAt(value) ?? ''}`)
    .join(' ');

function readEntry(node: DocumentNode, id: PackageId, key: Span, compare: CompareVersions): LockEntry | undefined {
  const archive = nodeAt(node, 'archive');
  const address = filledAt(node, 'vcs', 'url') ?? filledAt(archive, 'url');
  const archives = [archive, nodeAt(node, 'sdist'), ...listSection(node, 'wheels')].filter(
    (file) => file?.kind === 'map',
  );
  const listHashes = () => archives.flatMap(listFileHashes);
  const files = filledInEach(archives, 'url').filter(({ text }) => text !== address?.text && !text.startsWith('file:'));
  if (address && !address.text.startsWith('file:')) {
    return { ...id, key, origin: 'direct', source: address, files, hash: undefined, listHashes };
  }
  if (files.length === 0) return undefined;
  return {
    ...id,
    key,
    origin: 'registry',
    source: filledAt(node, 'index'),
    files,
    fetches: findForeignArchive(id, files, compare),
    hash: rateFileHashes(archives.map(describeHashes)),
    listHashes,
  };
}

function readPackage(node: DocumentNode, compare: CompareVersions): LockedPackage {
  const { key, value } = requireField(node, 'name');
  const id = { name: pythonName(textAt(value) ?? ''), version: textAt(node, 'version') };
  const listRequests = () =>
    itemsAt(node, 'dependencies').map((request) => ({
      name: pythonName(textAt(request, 'name') ?? ''),
      version: textAt(request, 'version'),
    }));
  return { ...id, entry: readEntry(node, id, key, compare), listRequests };
}

/** The file does not say what the project asks for, but where it records requests, the rest must be direct. */
function buildGraph(packages: readonly LockedPackage[]): DependencyGraph {
  const requested = new Set(packages.flatMap(({ listRequests }) => listRequests()).map(({ name }) => name));
  const direct = requested.size > 0 ? packages.filter(({ name }) => !requested.has(name)) : [];
  const roots = direct.map(({ name, version }) => ({ name, version, isDev: false }));
  return buildPythonGraph(packages, roots, false);
}

function readLockfile(root: DocumentNode | undefined, compare: CompareVersions, file: SourceFile): LockfileContents {
  const version = textAt(root, 'lock-version');
  if (version === undefined) throw new InvalidFile(file.span(0), 'it has no "lock-version"');
  if (parseInt(version, 10) > KNOWN_MAJOR_VERSION) {
    throw new LimitError('Its format is newer than any that this version of ci-guard can read.');
  }
  const packages = listSection(root, 'packages').map((node) => readPackage(node, compare));
  return { entries: toEntries(packages), buildGraph: () => buildGraph(packages) };
}

export const pylock: Ecosystem = {
  manager: 'pip',
  language: PYTHON_PACKAGES,
  lockfiles: ['pylock.toml', 'pylock.*.toml'].map((fileName) => ({
    fileName,
    manifest: 'pyproject.toml',
    refresh: 'pip lock',
    load: withVersionOrder(tomlReader, readLockfile),
    // It is often exported from another lockfile, and a project can have one for each environment.
    isSupplement: true,
  })),
  manifests: [PYPROJECT],
  namesHosts: true,
};
