import { getOrCreate } from '../../../core/collections.js';
import { type DocumentNode, entriesAt, nodeAt, textAt, valuesAt } from '../../../syntax/document.js';
import { workspacePatterns } from '../../../syntax/workspaces.js';
import { filledAt, filledInEach, findByName, listSection, requireField, tomlReader, toRegistries } from '../readers.js';
import type { Dependency, Ecosystem, LockEntry, LockfileContents, Manifest, ManifestContents } from '../types.js';

const SECTIONS = ['dependencies', 'dev-dependencies', 'build-dependencies', 'dev_dependencies', 'build_dependencies'];
/** The specifier of a dependency with `workspace = true`. */
const INHERITED = 'catalog:';

function readLockfile(root: DocumentNode | undefined): LockfileContents {
  // The oldest files keep the project's own package apart.
  const names = [textAt(root, 'root', 'name') ?? ''];
  const entries: LockEntry[] = [];
  for (const node of listSection(root, 'package')) {
    const { key, value } = requireField(node, 'name');
    const [name, version] = [textAt(value) ?? '', textAt(node, 'version')];
    const source = filledAt(node, 'source');
    names.push(name);
    if (!source || source.text.startsWith('path+')) continue;
    if (source.text.startsWith('git+')) entries.push({ name, version, key, origin: 'direct', source, hash: undefined });
    else {
      // Version 1 lists the checksums at the end.
      const checksum =
        textAt(node, 'checksum') ?? textAt(root, 'metadata', `checksum ${name} ${version ?? ''} (${source.text})`);
      const hash = checksum && checksum !== '<none>' ? 'strong' : 'missing';
      entries.push({ name, version, key, origin: 'registry', source, hash });
    }
  }
  return { entries, find: findByName(names) };
}

/** The name is the one that the code uses, and the specifier is the crate's own name, or `INHERITED`. */
function readCrates(table: DocumentNode | undefined): Dependency[] {
  return SECTIONS.flatMap((section) =>
    entriesAt(table, section).map(({ name, key, value }) => {
      const specifier = textAt(value, 'workspace') === 'true' ? INHERITED : (textAt(value, 'package') ?? name);
      return { name, specifier, section, key, value };
    }),
  );
}

function readManifest(root: DocumentNode | undefined): ManifestContents {
  return {
    dependencies: [root, ...valuesAt(root, 'target')].flatMap(readCrates),
    members: workspacePatterns('Cargo.toml', root),
    catalog: readCrates(nodeAt(root, 'workspace')),
  };
}

function readConfig(root: DocumentNode | undefined): ManifestContents {
  const indexes = filledInEach(valuesAt(root, 'registries'), 'index');
  const replacements = filledInEach(valuesAt(root, 'source'), 'registry');
  return { registries: toRegistries('named', [...indexes, ...replacements]) };
}

/** Every member of a workspace looks up the same table. */
const inheritable = new WeakMap<Manifest, ReadonlyMap<string, string>>();

function findInherited(manifest: Manifest, name: string): string | undefined {
  const index = () => new Map(manifest.catalog?.map((entry) => [entry.name, entry.specifier]));
  return getOrCreate(inheritable, manifest, index).get(name);
}

/** A crate is locked under its own name, which a manifest, or the workspace that it inherits from, may change. */
function resolveDependencies({ dependencies = [] }: Manifest, settings: readonly Manifest[]): Dependency[] {
  return dependencies.flatMap((dependency) => {
    const { name, specifier } = dependency;
    const crate =
      specifier === INHERITED ? settings.flatMap((file) => findInherited(file, name) ?? []).at(-1) : specifier;
    return crate === undefined ? [] : { ...dependency, name: crate, specifier: '' };
  });
}

export const cargo: Ecosystem = {
  manager: 'cargo',
  language: { name: 'Rust', registry: 'rust', resolveDependencies },
  lockfiles: [
    {
      fileName: 'Cargo.lock',
      manifest: 'Cargo.toml',
      refresh: 'cargo update --workspace',
      load: tomlReader(readLockfile),
    },
  ],
  manifests: [
    { fileName: 'Cargo.toml', load: tomlReader(readManifest) },
    { fileName: '.cargo/config.toml', load: tomlReader(readConfig) },
    { fileName: '.cargo/config', load: tomlReader(readConfig) },
  ],
  workspaceFile: 'Cargo.toml',
  namesHosts: true,
  comparesIndexPaths: true,
};
