import { type DocumentNode, itemsAt, nodeAt, textAt, valuesAt } from '../../../syntax/document.js';
import { PYPROJECT, PYTHON_PACKAGES, pythonName, readUvIndexes } from '../languages/python.js';
import {
  filledAt,
  filledInEach,
  findByName,
  listSection,
  rateFileHashes,
  requireField,
  tomlReader,
} from '../readers.js';
import type { Ecosystem, LockEntry, LockfileContents } from '../types.js';

function readEntry(node: DocumentNode): LockEntry | undefined {
  const { key, value: name } = requireField(node, 'name');
  const [registry, git, url] = ['registry', 'git', 'url'].map((kind) => filledAt(node, 'source', kind));
  const source = registry ?? git ?? url;
  // A folder of wheels can stand in for an index.
  if (!source?.text.includes('://') || source.text.startsWith('file:')) return undefined;
  const archives = [nodeAt(node, 'sdist'), ...itemsAt(node, 'wheels')].filter((archive) => archive?.kind === 'map');
  return {
    name: pythonName(textAt(name) ?? ''),
    version: textAt(node, 'version'),
    key,
    origin: registry ? 'registry' : 'direct',
    source,
    files: filledInEach(archives, 'url'),
    hash: registry && rateFileHashes(archives.map((archive) => textAt(archive, 'hash'))),
  };
}

/** What a project asked for, including what an override or a marker then kept out. */
function listRequested(node: DocumentNode): DocumentNode[] {
  const lists = [nodeAt(node, 'metadata', 'requires-dist'), ...valuesAt(node, 'metadata', 'requires-dev')];
  return lists.flatMap((list) => itemsAt(list));
}

function readLockfile(root: DocumentNode | undefined): LockfileContents {
  // The first releases said `distribution`.
  const packages = [...listSection(root, 'package'), ...listSection(root, 'distribution')];
  const named = [...packages, ...packages.flatMap(listRequested)];
  const find = findByName(named.map((node) => pythonName(textAt(node, 'name') ?? '')));
  return {
    entries: packages.flatMap((node) => readEntry(node) ?? []),
    find: (wanted) => (wanted.section === 'tool.poetry' ? {} : find(wanted)),
  };
}

export const uv: Ecosystem = {
  manager: 'uv',
  language: PYTHON_PACKAGES,
  lockfiles: [{ fileName: 'uv.lock', manifest: 'pyproject.toml', refresh: 'uv lock', load: tomlReader(readLockfile) }],
  manifests: [PYPROJECT, { fileName: 'uv.toml', load: tomlReader((root) => ({ registries: readUvIndexes(root) })) }],
  workspaceFile: 'pyproject.toml',
  namesHosts: true,
};
