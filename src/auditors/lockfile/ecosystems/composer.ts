import { type DocumentNode, entriesAt, itemsAt, nodeAt, textAt, valuesAt } from '../../../syntax/document.js';
import {
  filledInEach,
  findByName,
  jsonReader,
  listSection,
  readDependencies,
  requireField,
  toRegistries,
} from '../readers.js';
import type { Ecosystem, LockEntry, LockfileContents, ManifestContents } from '../types.js';

function readEntry(node: DocumentNode): LockEntry {
  const { key, value: name } = requireField(node, 'name');
  const downloads = ['dist', 'source'].flatMap((from) => [nodeAt(node, from), ...itemsAt(node, from, 'mirrors')]);
  const [source, ...files] = filledInEach(downloads, 'url');
  const version = textAt(node, 'version');
  return { name: textAt(name) ?? '', version, key, origin: 'direct', source, files, hash: undefined };
}

/** A package's own name, and those of the packages that it stands in for. */
function listProvidedNames(node: DocumentNode): string[] {
  const others = [...entriesAt(node, 'provide'), ...entriesAt(node, 'replace')].map(({ name }) => name);
  return [textAt(node, 'name') ?? '', ...others].map((name) => name.toLowerCase());
}

function readLockfile(root: DocumentNode | undefined): LockfileContents {
  const packages = [...listSection(root, 'packages'), ...listSection(root, 'packages-dev')];
  return { entries: packages.map(readEntry), find: findByName(packages.flatMap(listProvidedNames)) };
}

function readManifest(root: DocumentNode | undefined): ManifestContents {
  const readLowerCased = (sections: readonly string[]) =>
    readDependencies(root, sections).map((entry) => ({ ...entry, name: entry.name.toLowerCase() }));
  const repositories = [...itemsAt(root, 'repositories'), ...valuesAt(root, 'repositories')];
  return {
    // A name with no vendor is part of the platform, such as `php` or `ext-json`.
    dependencies: readLowerCased(['require', 'require-dev']).filter(({ name }) => name.includes('/')),
    exempt: readLowerCased(['provide', 'replace']).map(({ name }) => name),
    registries: toRegistries('named', filledInEach(repositories, 'url')),
  };
}

export const composer: Ecosystem = {
  manager: 'composer',
  language: { name: 'PHP', registry: 'composer' },
  lockfiles: [
    {
      fileName: 'composer.lock',
      manifest: 'composer.json',
      refresh: 'composer update --minimal-changes',
      load: jsonReader(readLockfile),
    },
  ],
  manifests: [{ fileName: 'composer.json', load: jsonReader(readManifest) }],
};
