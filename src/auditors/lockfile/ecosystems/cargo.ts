import satisfies from 'semver/functions/satisfies.js';
import validRange from 'semver/ranges/valid.js';
import { groupBy, memoize } from '../../../core/collections.js';
import { quotable } from '../../../core/wording.js';
import {
  type DocumentNode,
  entriesAt,
  type MapEntry,
  nodeAt,
  scalarsAt,
  textAt,
  valuesAt,
} from '../../../syntax/document.js';
import { workspacePatterns } from '../../../syntax/workspaces.js';
import {
  checkVersionCounts,
  filledAt,
  filledInEach,
  listSection,
  parseHexHash,
  requireField,
  tomlReader,
  toRegistries,
} from '../readers.js';
import type {
  Dependency,
  DependencyGraph,
  Ecosystem,
  LockedDependency,
  LockEntry,
  LockfileContents,
  Manifest,
  ManifestContents,
  PackageProject,
} from '../types.js';
import { withoutFragment } from '../urls.js';

const SECTIONS = ['dependencies', 'dev-dependencies', 'build-dependencies', 'dev_dependencies', 'build_dependencies'];
/** The specifier of a dependency with `workspace = true`. */
const INHERITED = 'catalog:';

/** One `[[package]]`. */
interface Crate {
  readonly name: string;
  readonly version: string;
  readonly node: DocumentNode;
  /** Undefined for one that lies in the repository. */
  readonly entry: LockEntry | undefined;
}

function readEntry(node: DocumentNode, root: DocumentNode | undefined): LockEntry | undefined {
  const { key, value } = requireField(node, 'name');
  const [name, version] = [textAt(value) ?? '', textAt(node, 'version')];
  const source = filledAt(node, 'source');
  if (!source || source.text.startsWith('path+')) return undefined;
  if (source.text.startsWith('git+')) return { name, version, key, origin: 'direct', source, hash: undefined };
  // Version 1 lists the checksums at the end.
  const checksum =
    filledAt(node, 'checksum') ?? filledAt(root, 'metadata', `checksum ${name} ${version ?? ''} (${source.text})`);
  const entry = { name, version, key, origin: 'registry', source } as const;
  if (!checksum || checksum.text === '<none>') return { ...entry, hash: 'missing' };
  return { ...entry, hash: 'strong', listHashes: () => parseHexHash(checksum) };
}

/** Returns the lookup of `NAME`, `NAME VERSION` or `NAME VERSION (SOURCE)`, by which one crate refers to another. */
function indexCrates(crates: readonly Crate[]): (reference: string) => readonly Crate[] {
  const byName = groupBy(crates, ({ name }) => name);
  checkVersionCounts(byName);
  return (reference) => {
    const [name = '', version, source] = reference.split(' ');
    const found = byName.get(name)?.filter((crate) => version === undefined || crate.version === version) ?? [];
    if (version === undefined || found.length < 2) return found;
    // A reference leaves out a repository's commit, and has no source at all for a path.
    const toSource = ({ entry }: Crate) => entry?.source && `(${withoutFragment(entry.source.text)})`;
    return found.filter((crate) => toSource(crate) === (source && source.replace(/#.*/, ')')));
  };
}

/** Cargo's requirements are npm's, but for the commas and for a bare version, which means `^`. */
function isOutsideRequirement(version: string, requirement: string): boolean {
  // A path or a repository needs no version, and then takes even a pre-release.
  if (requirement === '' || requirement === version) return false;
  const comparators = requirement.split(',').map((comparator) => comparator.trim());
  const range = comparators.map((one) => (/^\d+(?:\.\d+){0,2}(?:[-+]|$)/.test(one) ? `^${one}` : one)).join(' ');
  return !satisfies(version, range) && validRange(range) !== null;
}

const listReferences = ({ node }: Crate) => [...scalarsAt(node, 'dependencies'), ...scalarsAt(node, 'replace')];

/** The lockfile does not tell a development dependency from another, so the manifests do. */
function buildGraph(
  crates: readonly Crate[],
  lookUp: (reference: string) => readonly Crate[],
  projects: readonly PackageProject[],
): DependencyGraph {
  const listNeeded = (crate: Crate) =>
    listReferences(crate).flatMap(({ text }) => lookUp(text).flatMap(({ entry }) => entry ?? []));
  const declared = new Map(
    projects.map(({ manifest, dependencies }) => [manifest.name, groupBy(dependencies, ({ name }) => name)]),
  );
  const isDev = (owner: Crate, { name }: LockEntry) =>
    declared
      .get(owner.name)
      ?.get(name)
      ?.every(({ section }) => section.startsWith('dev')) ?? false;
  const local = crates.filter(({ entry }) => !entry);
  const byEntry = new Map(crates.map((crate) => [crate.entry, crate]));
  return {
    roots: local.flatMap((owner) => listNeeded(owner).map((entry) => ({ entry, isDev: isDev(owner, entry) }))),
    listDependencies(entry) {
      const crate = byEntry.get(entry);
      return crate ? listNeeded(crate) : [];
    },
    isComplete: local.length > 0,
  };
}

function readLockfile(root: DocumentNode | undefined): LockfileContents {
  // The oldest files keep the project's own package apart.
  const nodes = [nodeAt(root, 'root') ?? [], listSection(root, 'package')].flat();
  const crates = nodes.map((node): Crate => {
    const [name = '', version = ''] = [textAt(node, 'name'), textAt(node, 'version')];
    return { name, version, node, entry: readEntry(node, root) };
  });
  const lookUp = indexCrates(crates);
  const projects = new Map<string, Dependency[]>();
  for (const crate of crates.filter(({ entry }) => !entry)) {
    const recorded = listReferences(crate).map((key) => {
      const [name = ''] = key.text.split(' ', 1);
      return { name, specifier: key.text, section: 'dependencies', key, value: key };
    });
    // Two folders may hold crates of one name, and nothing says which record is whose.
    if (lookUp(crate.name).filter(({ entry }) => !entry).length === 1) projects.set(crate.name, recorded);
  }
  const indexLocked = memoize((recorded: readonly Dependency[]) =>
    groupBy(new Set(recorded.flatMap(({ specifier }) => lookUp(specifier))), ({ name }) => name),
  );

  function find({ name, specifier }: Dependency, project: string): LockedDependency | undefined {
    const recorded = projects.get(project);
    const anywhere = lookUp(name);
    if (anywhere.length === 0) return undefined;
    const locked = recorded ? (indexLocked(recorded).get(name) ?? []) : anywhere;
    const [first] = locked;
    if (!first) return { lacks: `it among the dependencies of ${quotable(project)}` };
    return locked.every(({ version }) => isOutsideRequirement(version, specifier)) ? { outOfRange: first.version } : {};
  }

  return {
    entries: crates.flatMap(({ entry }) => entry ?? []),
    projects,
    keysProjectsByName: true,
    find,
    buildGraph: (members) => buildGraph(crates, lookUp, members),
  };
}

const listDeclarations = (table: DocumentNode | undefined) =>
  SECTIONS.flatMap((section) => entriesAt(table, section).map((entry) => ({ section, entry })));

/** The name is the one that the code uses, and the specifier is `CRATE REQUIREMENT` or `INHERITED`. */
function toDependency({ section, entry }: { section: string; entry: MapEntry }): Dependency {
  const { name, key, value } = entry;
  const own = `${textAt(value, 'package') ?? name} ${textAt(value) ?? textAt(value, 'version') ?? ''}`;
  return { name, specifier: textAt(value, 'workspace') === 'true' ? INHERITED : own, section, key, value };
}

/** The repositories that take the place of a registry's crates. */
function readGitSources(entries: readonly MapEntry[]): Dependency[] {
  return entries.flatMap(({ name, key, value: table }) => {
    const value = filledAt(table, 'git');
    return value ? { name, specifier: value.text, section: 'git', key, value } : [];
  });
}

const listPatches = (root: DocumentNode | undefined) =>
  [...valuesAt(root, 'patch'), nodeAt(root, 'replace')].flatMap((table) => entriesAt(table));

function readManifest(root: DocumentNode | undefined): ManifestContents {
  const own = [root, ...valuesAt(root, 'target')].flatMap(listDeclarations);
  const shared = listDeclarations(nodeAt(root, 'workspace'));
  // What the root package depends on by path is a member without being listed.
  const implied = nodeAt(root, 'workspace') ? own.flatMap(({ entry }) => textAt(entry.value, 'path') ?? []) : [];
  return {
    name: textAt(root, 'package', 'name'),
    dependencies: own.map(toDependency),
    members: [...workspacePatterns('Cargo.toml', root), ...implied.filter((path) => !/[*?[{!]/.test(path))],
    catalog: shared.map(toDependency),
    overrides: readGitSources([...[...own, ...shared].map(({ entry }) => entry), ...listPatches(root)]),
  };
}

function readConfig(root: DocumentNode | undefined): ManifestContents {
  const indexes = filledInEach(valuesAt(root, 'registries'), 'index');
  const replacements = filledInEach(valuesAt(root, 'source'), 'registry');
  return {
    registries: toRegistries('named', [...indexes, ...replacements]),
    overrides: readGitSources(listPatches(root)),
  };
}

/** Every member of a workspace looks up the same table. */
const indexCatalog = memoize(
  ({ catalog }: Manifest) => new Map(catalog?.map((entry) => [entry.name, entry.specifier])),
);

/** A crate is locked under its own name, which a manifest, or the workspace that it inherits from, may change. */
function resolveDependencies({ dependencies = [] }: Manifest, settings: readonly Manifest[]): Dependency[] {
  return dependencies.flatMap((dependency) => {
    const { name, specifier } = dependency;
    const request =
      specifier === INHERITED ? settings.flatMap((file) => indexCatalog(file).get(name) ?? []).at(-1) : specifier;
    if (request === undefined || request === INHERITED) return [];
    const space = request.indexOf(' ');
    return { ...dependency, name: request.slice(0, space), specifier: request.slice(space + 1) };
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
  locksEachRequest: true,
};
