import {
  type DocumentNode,
  entriesAt,
  itemsAt,
  itemTextsAt,
  type MapEntry,
  nodeAt,
  textAt,
} from '../../../syntax/document.js';
import { PYTHON_PACKAGES, pythonDependency, pythonName, readSourceTables } from '../languages/python.js';
import { filledAt, filledInEach, findByName, jsonReader, mapSection, rateHash, tomlReader } from '../readers.js';
import type { Ecosystem, LockEntry, LockfileContents, ManifestContents } from '../types.js';

/** Any other key in a Pipfile is a marker or a location, and then the name need not be the package's. */
const PLAIN_KEYS = new Set(['version', 'extras', 'index']);
const SETTINGS = new Set(['source', 'requires', 'scripts', 'pipenv']);
const NEVER_LOCKED = ['distribute', 'pip', 'pkg-resources', 'setuptools', 'wheel'];

function readEntry({ name, key, value }: MapEntry): LockEntry | undefined {
  if (nodeAt(value, 'path')) return undefined;
  const common = { name: pythonName(name), version: textAt(value, 'version'), key };
  const [source] = ['git', 'hg', 'svn', 'bzr', 'file'].flatMap((field) => filledAt(value, field) ?? []);
  if (source) return { ...common, origin: 'direct', source, hash: undefined };
  return { ...common, origin: 'registry', source, hash: rateHash(itemTextsAt(value, 'hashes').join(' ')) };
}

function readLockfile(root: DocumentNode | undefined): LockfileContents {
  // Besides `default` and `develop`, a Pipfile may name categories of its own.
  const packages = entriesAt(root).flatMap(({ name, value }) => {
    const isCategory = name === 'default' || name === 'develop' || (value.kind === 'map' && name !== '_meta');
    return isCategory ? mapSection(root, name) : [];
  });
  return {
    entries: packages.flatMap((entry) => readEntry(entry) ?? []),
    sources: filledInEach(itemsAt(root, '_meta', 'sources'), 'url'),
    find: findByName(packages.map(({ name }) => pythonName(name))),
  };
}

function readPipfile(root: DocumentNode | undefined): ManifestContents {
  const categories = entriesAt(root).filter(({ name }) => !SETTINGS.has(name));
  const isPlain = ({ value }: MapEntry) =>
    !textAt(value)?.includes(';') && entriesAt(value).every(({ name }) => PLAIN_KEYS.has(name));
  return {
    dependencies: categories.flatMap((category) =>
      entriesAt(category.value)
        .filter(isPlain)
        .map(({ name, key, value }) => pythonDependency(name.split('[', 1)[0] ?? '', category.name, key, value)),
    ),
    exempt: NEVER_LOCKED,
    registries: readSourceTables(root),
  };
}

export const pipenv: Ecosystem = {
  manager: 'pipenv',
  language: PYTHON_PACKAGES,
  lockfiles: [
    { fileName: 'Pipfile.lock', manifest: 'Pipfile', refresh: 'pipenv lock', load: jsonReader(readLockfile) },
  ],
  manifests: [{ fileName: 'Pipfile', load: tomlReader(readPipfile) }],
};
