import { resolveFrom } from '../../../core/paths.js';
import type { SourceFile } from '../../../core/source-file.js';
import {
  type DocumentNode,
  entriesAt,
  itemsAt,
  itemTextsAt,
  type LocatedText,
  type MapEntry,
  nodeAt,
  type ParseError,
  scalarAt,
  textAt,
  valuesAt,
  withText,
} from '../../../syntax/document.js';
import { workspacePatterns } from '../../../syntax/workspaces.js';
import { type PackageNode, type RootRequest, walkPackages } from '../languages/javascript-graph.js';
import {
  INSTALLED_SECTIONS,
  isRange,
  JAVASCRIPT_PACKAGES,
  listDownloadHashes,
  NPMRC,
  PACKAGE_JSON,
  readCatalogs,
  readOverrides,
  splitDescriptor,
  toRegistryRequest,
} from '../languages/javascript.js';
import {
  filledAt,
  filledInEach,
  InvalidFile,
  mapSection,
  rateHash,
  readDependencies,
  requireField,
  requireValid,
  toRegistries,
  yamlReader,
} from '../readers.js';
import type {
  Dependency,
  DependencyGraph,
  Ecosystem,
  LockEntry,
  LockfileContents,
  ManifestContents,
  PackageId,
  PackageRequest,
  ReaderLoader,
  RegistrySetting,
} from '../types.js';
import { isGitUrl } from '../urls.js';

/** From version 6 a key is `name@version(peers)`, and before it `name/version_peers`. Until 9 it starts with `/`. */
type KeyLayout = 5 | 6 | 9;

/** A project's dependency as the lockfile records it. */
interface RecordedDependency extends Dependency {
  /** A version, a link, or the key of a package. */
  readonly reference: LocatedText | undefined;
}

/** A package from a registry. `registry` is the prefix of a named one, as `work` in `a@work:1.0.0`. */
interface RegistryPackage extends PackageId {
  readonly registry?: string | undefined;
}

/** A package with one set of peers. Until version 9 that is also its entry in `packages`. */
interface Snapshot extends PackageNode {
  listNext(): (Snapshot | undefined)[];
}

interface ResolvedRoot extends RootRequest {
  readonly found: readonly (Snapshot | undefined)[];
}

/** One of the file's YAML documents. */
interface LockDocument {
  readonly root: DocumentNode;
  readonly version: number;
  readonly layout: KeyLayout;
  readonly projects: Map<string, RecordedDependency[]>;
  /** By their keys in `packages`. */
  readonly entries: Map<string, LockEntry | undefined>;
  /** The entries that `findRedirection` adds. */
  readonly redirections: Map<Dependency, LockEntry | undefined>;
}

const NEWEST_KNOWN_VERSION = 9;
const VERSION = /^\d+\.\d+\.\d[\w.+-]*$/;

/** The name of a registry, unless it is one of the protocols that pnpm reserves. */
const REGISTRY_PREFIX =
  /^(?!(?:bitbucket|catalog|custom|file|git|github|gitlab|https?|jsr|link|npm|runtime|ssh|workspace):)([A-Za-z][\w.-]*):/;
/** pnpm has this name built in for the public registry. */
const PUBLIC_REGISTRY = 'npmjs';
/** The first of two documents lists pnpm itself and its plugins in sections of their own. */
const RECORDED_SECTIONS = [...INSTALLED_SECTIONS, 'configDependencies', 'packageManagerDependencies'];

const toPrivateRegistry = (registry: string | undefined) => (registry === PUBLIC_REGISTRY ? undefined : registry);

function splitRegistry(text: string): [registry: string | undefined, rest: string] {
  const [prefix = '', registry] = REGISTRY_PREFIX.exec(text) ?? [];
  return [registry, text.slice(prefix.length)];
}

/** Besides npm's forms, a request can be `REGISTRY:RANGE` or `REGISTRY:NAME@RANGE`. Undefined if no registry serves it. */
function parseRequest({ name, specifier }: PackageRequest): Omit<RegistryPackage, 'version'> | undefined {
  const [registry, rest] = splitRegistry(specifier);
  if (registry === undefined) return toRegistryRequest({ name, specifier });
  // After the prefix, a bare word is a dist-tag if the dependency has a scope, and otherwise a package.
  const isSelector = isRange(rest) || (name.startsWith('@') && !rest.startsWith('@'));
  return { name: isSelector ? name : splitDescriptor(rest).name, registry };
}

function withoutPeers(text: string, layout: KeyLayout): string {
  const peers = layout === 5 ? text.indexOf('_', text.lastIndexOf('/') + 1) : text.indexOf('(');
  return peers < 0 ? text : text.slice(0, peers);
}

/** Whether a project's reference is a bare version of the package that it names. */
function isOwnVersion(reference: string, layout: KeyLayout): boolean {
  return VERSION.test(withoutPeers(reference, layout));
}

/** The key of the package that a project refers to. */
function toPackageKey(name: string, reference: string, layout: KeyLayout): string {
  if (layout === 9) return /^@|^[^:(]+@/.test(reference) ? reference : `${name}@${reference}`;
  return isOwnVersion(reference, layout) ? `/${name}${layout === 5 ? '/' : '@'}${reference}` : reference;
}

/** The key in `packages` for that of a snapshot. */
const toEntryKey = (key: string, layout: KeyLayout) => (layout === 9 ? withoutPeers(key, layout) : key);

/** The registry package that a key names. Undefined for git, an archive or a path. */
function parsePackageKey(key: string, layout: KeyLayout): RegistryPackage | undefined {
  const id = withoutPeers(key, layout);
  if (layout === 9) {
    const { name, specifier } = splitDescriptor(id);
    const [registry, version] = splitRegistry(specifier);
    return VERSION.test(version) ? { name, version, registry } : undefined;
  }
  // A registry other than the default one stands before the first slash.
  const path = id.slice(id.indexOf('/') + 1);
  const separator = Math.max(path.lastIndexOf('/'), layout === 6 ? path.lastIndexOf('@') : 0);
  const [name, version] = [path.slice(0, separator), path.slice(separator + 1)];
  const isName = /^(?:@[^/]+\/)?[^/@]+$/.test(name) && !/^(?:file|link):/.test(id);
  return isName && VERSION.test(version) && !/\.t(?:ar\.)?gz$/.test(version) ? { name, version } : undefined;
}

function readImporter(importer: DocumentNode, layout: KeyLayout): RecordedDependency[] {
  return RECORDED_SECTIONS.flatMap((section) =>
    mapSection(importer, section).map(({ name, key, value }) => {
      // Version 5 keeps the specifiers apart, unless a setting asked for them inline.
      const isApart = layout === 5 && scalarAt(value) !== undefined;
      const specifier = isApart ? scalarAt(importer, 'specifiers', name) : scalarAt(value, 'specifier');
      const reference = filledAt(isApart ? value : requireField(value, 'version', key).value);
      return { name, specifier: specifier?.text ?? '', section, key, value: specifier ?? key, reference };
    }),
  );
}

function readLockedCatalogs(root: DocumentNode): Dependency[] {
  return mapSection(root, 'catalogs').flatMap((catalog) =>
    entriesAt(catalog.value).map(({ name, key, value }) => {
      return { name, specifier: textAt(value, 'specifier') ?? '', section: catalog.name, key, value };
    }),
  );
}

/** The request that `catalog:NAME` stands for, as the lockfile records it. */
function withCatalog(request: PackageRequest, root: DocumentNode): PackageRequest {
  const { name, specifier } = request;
  if (!specifier.startsWith('catalog:')) return request;
  const catalog = specifier.slice('catalog:'.length).trim() || 'default';
  return { name, specifier: textAt(root, 'catalogs', catalog, name, 'specifier') ?? specifier };
}

function readSource(resolution: DocumentNode | undefined): LocatedText | undefined {
  const repository = filledAt(resolution, 'repo');
  if (!repository) return filledAt(resolution, 'tarball');
  return isGitUrl(repository.text) ? repository : withText(repository, `git+${repository.text}`);
}

/** `askedOf` holds the named registry that a project asks for each key, which keys do not show before pnpm 11.20. */
function readEntry(
  { key, value: node }: MapEntry,
  layout: KeyLayout,
  askedOf: ReadonlyMap<string, string>,
): LockEntry | undefined {
  const resolution = requireField(node, 'resolution', key).value;
  const source = readSource(resolution);
  if (scalarAt(resolution, 'directory') || source?.text.startsWith('file:')) return undefined;
  const listHashes = () => listDownloadHashes(source, filledAt(resolution, 'integrity'));
  // pnpm marks an optional package as needing a build without looking at it.
  const recordsScripts = layout !== 9 && textAt(node, 'optional') !== 'true';
  const common = {
    key,
    source,
    listHashes,
    hasInstallScript: recordsScripts ? textAt(node, 'requiresBuild') === 'true' : undefined,
  };
  const id = parsePackageKey(key.text, layout);
  if (!id) {
    // A runtime, such as Node.js itself, has a download for each platform.
    const variants = itemsAt(resolution, 'variants').map((variant) => nodeAt(variant, 'resolution'));
    const files = filledInEach([resolution, ...variants], 'url');
    const name = textAt(node, 'name') ?? splitDescriptor(key.text).name;
    return { ...common, name, version: undefined, origin: 'direct', files, hash: undefined };
  }
  // These fields outrank the key when pnpm works out what to download.
  const [name, version] = [filledAt(node, 'name'), filledAt(node, 'version')];
  const at = name ?? version;
  const fetches = at && {
    name: name?.text ?? id.name,
    version: splitRegistry(version?.text ?? '')[1] || id.version,
    at,
  };
  const hash = rateHash(textAt(resolution, 'integrity'));
  const registry = toPrivateRegistry(id.registry ?? askedOf.get(key.text));
  return { ...common, name: id.name, version: id.version, origin: 'registry', registry, fetches, hash };
}

/** Where a project asks a registry for one package and its record points at another, that is an entry for the first. */
function findRedirection(recorded: RecordedDependency, root: DocumentNode, layout: KeyLayout): LockEntry | undefined {
  const { reference, key } = recorded;
  const request = parseRequest(withCatalog(recorded, root));
  if (!request || !reference || isOwnVersion(reference.text, layout)) return undefined;
  const target = toPackageKey(recorded.name, reference.text, layout);
  const common = { name: request.name, version: undefined, key, origin: 'registry', hash: undefined } as const;
  const id = parsePackageKey(target, layout);
  if (id) {
    // Another registry's package is another package, whatever its name. pnpm spells it `REGISTRY:NAME`.
    const isElsewhere = id.registry !== undefined && id.registry !== (request.registry ?? PUBLIC_REGISTRY);
    if (id.name === request.name && !isElsewhere) return undefined;
    const fetches = { name: isElsewhere ? `${id.registry}:${id.name}` : id.name, version: id.version, at: reference };
    return {
      ...common,
      source: undefined,
      registry: isElsewhere ? id.registry : toPrivateRegistry(id.registry),
      fetches,
    };
  }
  const source = readSource(nodeAt(root, 'packages', toEntryKey(target, layout), 'resolution'));
  return source && !source.text.startsWith('file:') ? { ...common, source } : undefined;
}

function readDocument(root: DocumentNode): LockDocument {
  const written = textAt(root, 'lockfileVersion');
  if (written === undefined) throw new InvalidFile(root.source.span(root.start), 'it has no "lockfileVersion"');
  const version = parseFloat(written);
  const layout = version < 6 ? 5 : version < 7 ? 6 : 9;
  const importers = nodeAt(root, 'importers') ? mapSection(root, 'importers') : [{ name: '', value: root }];
  const projects = new Map(
    importers.map(({ name, value }) => [resolveFrom('', name) ?? name, readImporter(value, layout)]),
  );
  const recorded = [...projects.values()].flat();
  const askedOf = new Map<string, string>();
  for (const dependency of recorded) {
    const [registry] = splitRegistry(withCatalog(dependency, root).specifier);
    const target = toPackageKey(dependency.name, dependency.reference?.text ?? '', layout);
    if (registry !== undefined) askedOf.set(toEntryKey(target, layout), registry);
  }
  const entries = new Map(mapSection(root, 'packages').map((entry) => [entry.name, readEntry(entry, layout, askedOf)]));
  const redirections = new Map(recorded.map((dependency) => [dependency, findRedirection(dependency, root, layout)]));
  return { root, version, layout, projects, entries, redirections };
}

/** The file records what each request resolved to, after overrides, catalogs and hooks, so no manifest is needed. */
function resolveRoots({ root, layout, projects, entries, redirections }: LockDocument): ResolvedRoot[] {
  const snapshots = new Map<string, Snapshot>();
  const resolve = (name: string, reference = '') => snapshots.get(toPackageKey(name, reference, layout));
  for (const { name: id, key, value } of entriesAt(root, layout === 9 ? 'snapshots' : 'packages')) {
    snapshots.set(id, {
      name: textAt(value, 'name') ?? splitDescriptor(id).name,
      key,
      entry: entries.get(toEntryKey(id, layout)),
      listNext: () =>
        readDependencies(value, INSTALLED_SECTIONS).map(({ name, specifier }) => resolve(name, specifier)),
    });
  }
  return [...projects].flatMap(([folder, requests]) =>
    requests.map((request) => {
      const { name, key, reference } = request;
      const entry = redirections.get(request);
      return {
        request,
        folder,
        found: [resolve(name, reference?.text), entry && { name, key, entry, listNext: () => [] }],
      };
    }),
  );
}

function buildGraph(documents: readonly LockDocument[]): DependencyGraph {
  const graph = walkPackages(documents.flatMap(resolveRoots), {
    resolveRoot: ({ found }) => found,
    listNext: (snapshot) => snapshot.listNext(),
  });
  return { ...graph, isComplete: documents.every(({ version }) => version <= NEWEST_KNOWN_VERSION) };
}

/** A file that is cut off between two lines, or badly merged, is still YAML. pnpm refuses it for what it lacks. */
function findMissingEntry({ root, version, layout, projects }: LockDocument): ParseError | undefined {
  if (version > NEWEST_KNOWN_VERSION) return undefined;
  const installed = nodeAt(root, layout === 9 ? 'snapshots' : 'packages');
  for (const { name, reference, key } of [...projects.values()].flat()) {
    const text = reference?.text ?? '';
    if (isOwnVersion(text, layout) && !nodeAt(installed, toPackageKey(name, text, layout))) {
      return { at: key, message: `the entry that "${name}" refers to is missing` };
    }
  }
  const last = entriesAt(root, 'packages').at(-1);
  if (layout !== 9 || !last || !parsePackageKey(last.name, layout)) return undefined;
  const snapshot = entriesAt(installed).findLast(({ name }) => withoutPeers(name, layout) === last.name);
  return snapshot ? undefined : { at: last.key, message: 'this package has no snapshot, so the file may be cut off' };
}

/** If there are two documents, the first locks pnpm itself and its plugins. */
function readLockfile(roots: readonly DocumentNode[], file: SourceFile): LockfileContents {
  const documents = roots.map(readDocument);
  const last = documents.at(-1);
  if (!last) throw new InvalidFile(file.span(0), 'it is empty');
  const { root, projects } = last;
  const entries = documents
    .flatMap((document) => [...document.entries.values(), ...document.redirections.values()])
    .filter((entry) => entry !== undefined);
  const error = documents.map(findMissingEntry).find((found) => found !== undefined);
  // The cut may lie among the projects, and then each that follows would seem out of sync.
  if (error && entriesAt(root, 'packages').length === 0) return { entries, error };
  const omitsLinks = textAt(root, 'settings', 'excludeLinksFromLockfile') === 'true';
  const omitsOptional = itemTextsAt(root, 'ignoredOptionalDependencies').length > 0;
  const byName = new Map([...projects].map(([folder, all]) => [folder, new Map(all.map((one) => [one.name, one]))]));
  return {
    entries,
    error,
    projects,
    catalog: readLockedCatalogs(root),
    buildGraph: () => buildGraph(documents),
    // Snapshots keep no requests, but a key with a version shows that one was made to a registry.
    requests: (wanted) =>
      entries.flatMap(({ name, version }) =>
        version !== undefined && wanted(version) ? { name, specifier: version } : [],
      ),
    isHooked: nodeAt(root, 'pnpmfileChecksum') !== undefined,
    // pnpm 11 skips an optional dependency that has no entry. Earlier versions stop.
    tolerates: ({ name, section }, folder) => section === 'optionalDependencies' && !byName.get(folder)?.has(name),
    find({ name, specifier, section }, folder) {
      const recorded = byName.get(folder)?.get(name);
      if (recorded) {
        return {
          specifiers: [recorded.specifier],
          isVerbatim: REGISTRY_PREFIX.test(specifier),
          section: recorded.section,
          reference: recorded.reference?.text,
        };
      }
      const isOmitted =
        (omitsLinks && specifier.startsWith('link:')) || (omitsOptional && section === 'optionalDependencies');
      return isOmitted ? {} : undefined;
    },
  };
}

/** pnpm parses with js-yaml's defaults, which obey merge keys and refuse a repeated key. */
const loadLockfileReader: ReaderLoader<LockfileContents> = async () => {
  const { parseYaml } = await import('../../../syntax/yaml/parse.js');
  return (file) => {
    const { roots, problems } = requireValid(parseYaml(file, { lockfile: true, merge: true }));
    const [repeatedKey] = problems;
    if (repeatedKey) throw new InvalidFile(repeatedKey.at, repeatedKey.message);
    return readLockfile(roots, file);
  };
};

/** An entry is `SCOPE: URL`, or from pnpm 11.23 a URL with what it serves. There the scope `@` is the default registry. */
function readRegistry({ name, key, value }: MapEntry): RegistrySetting[] {
  if (!name.includes('://')) return toRegistries(name, [filledAt(value)]);
  const serves = itemTextsAt(value, 'scopes').map((scope) => (scope === '@' ? 'default' : scope));
  if (serves.length === 0 || filledAt(value, 'prefix')) serves.push('named');
  return serves.flatMap((served) => toRegistries(served, [key]));
}

function readWorkspace(root: DocumentNode | undefined): ManifestContents {
  return {
    members: workspacePatterns('pnpm-workspace.yaml', root),
    ...readOverrides([nodeAt(root, 'overrides')], nodeAt(root, 'packageExtensions')),
    catalog: readCatalogs(root),
    registries: [
      ...toRegistries('default', [filledAt(root, 'registry')]),
      ...entriesAt(root, 'registries').flatMap(readRegistry),
      ...toRegistries('named', filledInEach(valuesAt(root, 'namedRegistries'))),
    ],
    separateLockfiles: textAt(root, 'sharedWorkspaceLockfile') === 'false',
  };
}

export const pnpm: Ecosystem = {
  manager: 'pnpm',
  language: JAVASCRIPT_PACKAGES,
  lockfiles: [
    { fileName: 'pnpm-lock.yaml', manifest: 'package.json', refresh: 'pnpm install', load: loadLockfileReader },
  ],
  manifests: [
    PACKAGE_JSON,
    NPMRC,
    { fileName: 'pnpm-workspace.yaml', load: yamlReader(readWorkspace), memberFile: 'package.json' },
  ],
  workspaceFile: 'pnpm-workspace.yaml',
  namesHosts: true,
  hookFile: '.pnpmfile.cjs',
  locksPeers: true,
};
