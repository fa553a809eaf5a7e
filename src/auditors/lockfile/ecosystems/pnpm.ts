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
  withText,
} from '../../../syntax/document.js';
import { workspacePatterns } from '../../../syntax/workspaces.js';
import {
  INSTALLED_SECTIONS,
  JAVASCRIPT_PACKAGES,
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
  requireField,
  requireValid,
  toRegistries,
  yamlReader,
} from '../readers.js';
import type {
  Dependency,
  Ecosystem,
  LockEntry,
  LockfileContents,
  ManifestContents,
  PackageId,
  ReaderLoader,
} from '../types.js';
import { isGitUrl } from '../urls.js';

/** From version 6 a key is `name@version(peers)`, and before it `name/version_peers`. Until 9 it starts with `/`. */
type KeyLayout = 5 | 6 | 9;

/** A project's dependency as the lockfile records it. */
interface RecordedDependency extends Dependency {
  /** A version, a link, or the key of a package. */
  readonly reference: LocatedText | undefined;
}

/** One of the file's YAML documents. */
interface LockDocument {
  readonly root: DocumentNode;
  readonly version: number;
  readonly layout: KeyLayout;
  readonly projects: Map<string, RecordedDependency[]>;
}

const NEWEST_KNOWN_VERSION = 9;
const VERSION = /^\d+\.\d+\.\d[\w.+-]*$/;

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

/** The registry package that a key names. Undefined for git, an archive or a path. */
function parsePackageKey(key: string, layout: KeyLayout): PackageId | undefined {
  const id = withoutPeers(key, layout);
  if (layout === 9) {
    const { name, specifier } = splitDescriptor(id);
    return VERSION.test(specifier) ? { name, version: specifier } : undefined;
  }
  // A registry other than the default one stands before the first slash.
  const path = id.slice(id.indexOf('/') + 1);
  const separator = Math.max(path.lastIndexOf('/'), layout === 6 ? path.lastIndexOf('@') : 0);
  const [name, version] = [path.slice(0, separator), path.slice(separator + 1)];
  const isName = /^(?:@[^/]+\/)?[^/@]+$/.test(name) && !/^(?:file|link):/.test(id);
  return isName && VERSION.test(version) && !/\.t(?:ar\.)?gz$/.test(version) ? { name, version } : undefined;
}

function readImporter(importer: DocumentNode, layout: KeyLayout): RecordedDependency[] {
  return INSTALLED_SECTIONS.flatMap((section) =>
    mapSection(importer, section).map(({ name, key, value }) => {
      // Version 5 keeps the specifiers apart, unless a setting asked for them inline.
      const isApart = layout === 5 && scalarAt(value) !== undefined;
      const specifier = isApart ? scalarAt(importer, 'specifiers', name) : scalarAt(value, 'specifier');
      const reference = filledAt(isApart ? value : requireField(value, 'version', key).value);
      return { name, specifier: specifier?.text ?? '', section, key, value: specifier ?? key, reference };
    }),
  );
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
  return { root, version, layout, projects };
}

function readLockedCatalogs(root: DocumentNode): Dependency[] {
  return mapSection(root, 'catalogs').flatMap((catalog) =>
    entriesAt(catalog.value).map(({ name, key, value }) => {
      return { name, specifier: textAt(value, 'specifier') ?? '', section: catalog.name, key, value };
    }),
  );
}

function readSource(resolution: DocumentNode | undefined): LocatedText | undefined {
  const repository = filledAt(resolution, 'repo');
  if (!repository) return filledAt(resolution, 'tarball');
  return isGitUrl(repository.text) ? repository : withText(repository, `git+${repository.text}`);
}

function readEntry({ key, value: node }: MapEntry, layout: KeyLayout): LockEntry | undefined {
  const resolution = requireField(node, 'resolution', key).value;
  const source = readSource(resolution);
  if (scalarAt(resolution, 'directory') || source?.text.startsWith('file:')) return undefined;
  const id = parsePackageKey(key.text, layout);
  if (!id) {
    // A runtime, such as Node.js itself, has a download for each platform.
    const variants = itemsAt(resolution, 'variants').map((variant) => nodeAt(variant, 'resolution'));
    const files = filledInEach([resolution, ...variants], 'url');
    const name = textAt(node, 'name') ?? splitDescriptor(key.text).name;
    return { name, version: undefined, key, origin: 'direct', source, files, hash: undefined };
  }
  // These fields outrank the key when pnpm works out what to download.
  const [name, version] = [filledAt(node, 'name'), filledAt(node, 'version')];
  const at = name ?? version;
  const fetches = at && { name: name?.text ?? id.name, version: version?.text ?? id.version, at };
  const hash = rateHash(textAt(resolution, 'integrity'));
  return { name: id.name, version: id.version, key, origin: 'registry', source, fetches, hash };
}

/** Where a project asks the registry for one package and its record points at another, that is an entry for the first. */
function findRedirection(recorded: RecordedDependency, { root, layout }: LockDocument): LockEntry | undefined {
  const { reference, key } = recorded;
  const name = toRegistryRequest(recorded)?.name;
  if (name === undefined || !reference || isOwnVersion(reference.text, layout)) return undefined;
  const target = toPackageKey(recorded.name, reference.text, layout);
  const common = { name, version: undefined, key, origin: 'registry', hash: undefined } as const;
  const id = parsePackageKey(target, layout);
  if (id) return id.name === name ? undefined : { ...common, source: undefined, fetches: { ...id, at: reference } };
  const source = readSource(
    nodeAt(root, 'packages', layout === 9 ? withoutPeers(target, layout) : target, 'resolution'),
  );
  return source && !source.text.startsWith('file:') ? { ...common, source } : undefined;
}

function readEntries(document: LockDocument): LockEntry[] {
  const packages = mapSection(document.root, 'packages').map((entry) => readEntry(entry, document.layout));
  const redirected = [...document.projects.values()].flat().map((recorded) => findRedirection(recorded, document));
  return [...packages, ...redirected].filter((entry) => entry !== undefined);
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
  const entries = documents.flatMap(readEntries);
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
        return { specifiers: [recorded.specifier], section: recorded.section, reference: recorded.reference?.text };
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

function readWorkspace(root: DocumentNode | undefined): ManifestContents {
  return {
    members: workspacePatterns('pnpm-workspace.yaml', root),
    ...readOverrides([nodeAt(root, 'overrides')], nodeAt(root, 'packageExtensions')),
    catalog: readCatalogs(root),
    registries: [
      ...toRegistries('default', [filledAt(root, 'registry')]),
      ...entriesAt(root, 'registries').flatMap(({ name, value }) => toRegistries(name, [filledAt(value)])),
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
