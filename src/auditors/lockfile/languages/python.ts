/** What Python's package managers share: package names, requirement strings, and `pyproject.toml`. */
import { groupBy } from '../../../core/collections.js';
import {
  type DocumentNode,
  entriesAt,
  itemsAt,
  type LocatedText,
  type MapEntry,
  nodeAt,
  scalarsAt,
  textAt,
  valuesAt,
} from '../../../syntax/document.js';
import { workspacePatterns } from '../../../syntax/workspaces.js';
import { filledAt, filledInEach, tomlReader, toRegistries } from '../readers.js';
import type {
  Dependency,
  FileIndex,
  Installation,
  LockEntry,
  Lockfile,
  ManifestContents,
  ManifestFormat,
  PackageLanguage,
  PackageProject,
  RegistrySetting,
} from '../types.js';
import { isGitUrl, parseHost } from '../urls.js';

/** The parts of a requirement such as `requests[socks]>=2; os_name == "nt"`. It has a range or an address, never both. */
interface Requirement {
  readonly name: string;
  readonly range: string;
  readonly address: string | undefined;
  readonly hasMarker: boolean;
}

/** Keys that tie a Poetry dependency to an environment, which the project may not support at all. */
const CONDITIONS = ['python', 'markers', 'platform'];
/** The keys with which uv, Poetry and Pipenv take a package from somewhere other than an index. */
const ADDRESS_KEYS = ['git', 'hg', 'svn', 'bzr', 'url', 'file', 'path'];
const NAME_AND_EXTRAS = /^([a-z\d][\w.-]*)\s*(?:\[[^\]]*\]\s*)?(?=$|[(<>=!~@;])/i;

/** Python treats case, `-`, `_` and `.` as alike. */
export function pythonName(name: string): string {
  return name.toLowerCase().replace(/[-_.]+/g, '-');
}

export function parseRequirement(written: string): Requirement | undefined {
  const text = written.trim();
  const [start, name] = NAME_AND_EXTRAS.exec(text) ?? [];
  if (start === undefined || name === undefined) return undefined;
  const [request = '', marker] = text.slice(start.length).split(';', 2);
  const address = request.startsWith('@') ? request.slice(1).trim() : undefined;
  const range = address === undefined ? request.replace(/[()]/g, '').trim() : '';
  return { name: pythonName(name), range, address, hasMarker: marker !== undefined };
}

export function findAddress(table: DocumentNode | undefined): LocatedText | undefined {
  return ADDRESS_KEYS.map((key) => filledAt(table, key)).find(Boolean);
}

/** Of `NAME = TABLE` and `NAME = [TABLE, …]` entries, the requests by address. A manifest lists them as `overrides`. */
export function listAddressRequests(entries: readonly MapEntry[]): Dependency[] {
  return entries.flatMap(({ name, key, value }) =>
    [value, ...itemsAt(value)].flatMap((table) => {
      const address = findAddress(table);
      return address
        ? { name: pythonName(name), specifier: address.text, section: 'sources', key, value: address }
        : [];
    }),
  );
}

function readRequirements(section: string, lists: readonly (DocumentNode | undefined)[]) {
  return lists
    .flatMap((list) => itemsAt(list))
    .flatMap((item) => {
      const requirement = parseRequirement(textAt(item) ?? '');
      return requirement ? { ...requirement, section, key: item, value: item } : [];
    });
}

function toPoetryDependency({ name, key, value }: MapEntry): Dependency {
  return {
    name: pythonName(name),
    specifier: textAt(value) ?? textAt(value, 'version') ?? '',
    section: 'tool.poetry',
    key,
    value,
    isConditional: value.kind === 'list' || CONDITIONS.some((condition) => nodeAt(value, condition)),
  };
}

function readPoetryTables(poetry: DocumentNode | undefined, project: DocumentNode | undefined) {
  const main = entriesAt(poetry, 'dependencies');
  const grouped = valuesAt(poetry, 'group').flatMap((group) => entriesAt(group, 'dependencies'));
  const development = [...entriesAt(poetry, 'dev-dependencies'), ...grouped];
  // Beside `project.dependencies`, Poetry's own table only adds details to them.
  const onlyRefines = nodeAt(project, 'dependencies')?.kind === 'list';
  return {
    dependencies: [
      ...main.map(toPoetryDependency).map((one) => (onlyRefines ? { ...one, isConditional: true } : one)),
      ...development.map((entry) => ({ ...toPoetryDependency(entry), isDev: true })),
    ],
    addresses: listAddressRequests([...main, ...development]),
  };
}

/** The `url` of each table, as the default registry or as a further one. */
export function readIndexTables(
  tables: readonly DocumentNode[],
  isDefault: (table: DocumentNode) => boolean,
): RegistrySetting[] {
  return tables.flatMap((table) => toRegistries(isDefault(table) ? 'default' : 'named', [filledAt(table, 'url')]));
}

/** From `tool.uv`, or the root of `uv.toml`. */
export function readUvIndexes(settings: DocumentNode | undefined): RegistrySetting[] {
  const tables = [settings, nodeAt(settings, 'pip')];
  const further = tables.flatMap((table) => [
    ...scalarsAt(table, 'extra-index-url'),
    ...scalarsAt(table, 'find-links'),
  ]);
  return [
    ...toRegistries('default', filledInEach(tables, 'index-url')),
    ...readIndexTables(itemsAt(settings, 'index'), (table) => textAt(table, 'default') === 'true'),
    ...toRegistries('named', further),
  ];
}

const isPoetryDefault = (source: DocumentNode) =>
  textAt(source, 'priority') === 'default' || textAt(source, 'default') === 'true';

function readPyproject(root: DocumentNode | undefined): ManifestContents {
  const project = nodeAt(root, 'project');
  const [poetry, uv] = [nodeAt(root, 'tool', 'poetry'), nodeAt(root, 'tool', 'uv')];
  const requirements = [
    ...readRequirements('project', [nodeAt(project, 'dependencies'), ...valuesAt(project, 'optional-dependencies')]),
    ...readRequirements('dependency-groups', valuesAt(root, 'dependency-groups')),
    ...readRequirements('tool.uv', [nodeAt(uv, 'dev-dependencies')]),
  ];
  const limits = readRequirements('tool.uv', [
    nodeAt(uv, 'override-dependencies'),
    nodeAt(uv, 'constraint-dependencies'),
  ]);
  const poetryTables = readPoetryTables(poetry, project);
  const name = textAt(project, 'name') ?? textAt(poetry, 'name');
  return {
    name: name && pythonName(name),
    dependencies: [
      ...requirements.map(({ name, range, hasMarker, section, key, value }) => {
        return { name, specifier: range, section, key, value, isConditional: hasMarker, isDev: section !== 'project' };
      }),
      ...poetryTables.dependencies,
    ],
    overrides: [
      ...[...requirements, ...limits].flatMap(({ name, address, section, key, value }) =>
        address === undefined ? [] : { name, specifier: address, section, key, value },
      ),
      ...listAddressRequests(entriesAt(uv, 'sources')),
      ...poetryTables.addresses,
    ],
    members: workspacePatterns('pyproject.toml', root),
    exempt: ['python', pythonName(name ?? '')],
    registries: [...readUvIndexes(uv), ...readIndexTables(itemsAt(poetry, 'source'), isPoetryDefault)],
  };
}

export const PYPROJECT: ManifestFormat = { fileName: 'pyproject.toml', load: tomlReader(readPyproject) };

/**
 * Whoever edits a lockfile can call an entry a git or URL dependency, to take it out of the checks of hosts. So it
 * counts as one only if something asks for it in that way.
 */
function classifyEntries(
  lockfile: Lockfile,
  projects: readonly PackageProject[],
  index: FileIndex,
): Omit<Installation, 'projects'> {
  const { entries = [], requests } = lockfile.contents ?? {};
  const beside = index.manifestsIn(lockfile.folder, PYTHON_PACKAGES);
  const own = beside.find(({ format }) => format.fileName === lockfile.format.manifest);
  const manifests = [...new Set([...(own ? [own] : []), ...projects.map(({ manifest }) => manifest)])];
  // A manifest that lists only development tools may take its dependencies from another file.
  const isDeclared = manifests.some(({ dependencies }) => dependencies?.some(({ isDev }) => !isDev));
  if (!isDeclared || own?.isUnread || entries.every(({ origin }) => origin === 'registry')) {
    return { lockfile, registryEntries: entries.filter(({ origin }) => origin === 'registry') };
  }

  const addresses = manifests.flatMap(({ overrides = [] }) => overrides);
  const hostsByName = new Map(
    Array.from(
      groupBy(addresses, ({ name }) => name),
      ([name, list]) => [name, new Set(list.map(({ specifier }) => parseHost(specifier)))],
    ),
  );
  const indirect =
    requests &&
    new Set(
      Array.from(
        requests(() => true),
        ({ name }) => name,
      ),
    );
  function isRequested({ name, source }: LockEntry): boolean {
    const hosts = hostsByName.get(name);
    const host = parseHost(source?.text ?? '');
    if (hosts && (host === undefined || hosts.has(undefined) || hosts.has(host))) return true;
    // Where the format does not say what packages request, any that came from an address may have named another.
    return indirect?.has(name) ?? (hosts === undefined && addresses.length > 0);
  }
  return {
    lockfile,
    registryEntries: entries.filter((entry) => entry.origin === 'registry' || !isRequested(entry)),
    isLockedToGit: ({ origin, source }) => origin === 'direct' && isGitUrl(source?.text ?? ''),
  };
}

export const PYTHON_PACKAGES: PackageLanguage = { name: 'Python', registry: 'pip', classifyEntries };
