import type { VersionBound } from '../../../core/advisories.js';
import { getOrCreate } from '../../../core/collections.js';
import { type CompareVersions, isInRange, loadVersionOrder } from '../../../knowledge/versions.js';
import {
  type DocumentNode,
  entriesAt,
  itemsAt,
  type LocatedText,
  nodeAt,
  textAt,
  valuesAt,
} from '../../../syntax/document.js';
import {
  filledAt,
  filledInEach,
  jsonReader,
  listSection,
  readDependencies,
  requireField,
  toRegistries,
} from '../readers.js';
import type {
  Dependency,
  DependencyGraph,
  Ecosystem,
  FileHash,
  Installation,
  LockedDependency,
  LockEntry,
  Lockfile,
  LockfileContents,
  ManifestContents,
  PackageProject,
} from '../types.js';
import { parseAddress, percentDecoded } from '../urls.js';

const PLUGIN_TYPES = new Set(['composer-plugin', 'composer-installer']);
/** The whole address of one revision's archive on GitHub, Bitbucket or GitLab. The group is the revision. */
const REVISION_ARCHIVES = [
  /^https?:\/\/[^/]+\/(?:api\/v3\/)?repos\/[\w-][\w.-]*\/[\w.-]+\/(?:zip|tar)ball\/([\w.-]+)$/,
  /^https?:\/\/[^/]+\/[\w-][\w.-]*\/[\w.-]+\/(?:get|archive)\/([\da-f]{40})\.(?:zip|tar\.gz)$/,
  /^https?:\/\/[^/]+\/api\/v4\/projects\/[\w.%-]+\/repository\/archive\.[\w.]+\?sha=([\w.-]+)$/,
];
/** An operator, up to four numbers, and a wildcard or a suffix such as `-beta2`. */
const COMPARATOR = /^(\^|~|[<>]=?|<>|!=|==?)?v?(\d+(?:\.\d+){0,3})(?:((?:\.[x*])+)|([._-]?[a-z][a-z\d.-]*))?$/;

/** A branch, such as `dev-main` or `2.x-dev`, whose commit changes under one name. */
const isBranch = (version: string) => /^dev-|-dev$/.test(version);

/** The lowest version that differs from `numbers` in the first `count` of them. */
function bump(numbers: readonly number[], count: number): string {
  return `${numbers
    .slice(0, count)
    .map((number, index) => (index === count - 1 ? number + 1 : number))
    .join('.')}-dev`;
}

/** The bounds that one comparator sets. Undefined for syntax that is not known. */
function toBounds(comparator: string): VersionBound[] | undefined {
  if (comparator === '*') return [];
  const [, operator = '=', dotted, wildcard, suffix] = COMPARATOR.exec(comparator) ?? [];
  if (dotted === undefined) return undefined;
  const numbers = dotted.split('.').map(Number);
  const exact = dotted + (suffix ?? '');
  // Unless a floor or a ceiling names a pre-release, it lies below all those of its version.
  const lowest = dotted + (suffix ?? '-dev');
  const upTo = (count: number): VersionBound[] => [
    { operator: '>=', version: lowest },
    { operator: '<', version: bump(numbers, count) },
  ];
  if (wildcard) return operator === '=' ? upTo(numbers.length) : undefined;
  if (operator === '~') return upTo(Math.max(numbers.length - 1, 1));
  if (operator === '^') return upTo(Math.min(numbers.findIndex(Boolean) + 1 || numbers.length, 3));
  if (operator === '<' || operator === '>=') return [{ operator, version: lowest }];
  if (operator === '>' || operator === '<=') return [{ operator, version: exact }];
  return [{ operator: '=', version: exact }];
}

/** Undefined for a comparator that cannot be evaluated. */
function meetsComparator(version: string, comparator: string, compare: CompareVersions): boolean | undefined {
  // A release is never the branch that is asked for.
  if (/^dev-|^[\d.]+x-dev$/.test(comparator)) return false;
  if (comparator.includes('.x-dev')) return undefined;
  const isMet = isInRange(version, { bounds: toBounds(comparator) }, compare);
  return isMet !== undefined && /^(?:!=|<>)/.test(comparator) ? !isMet : isMet;
}

/** `1.0 - 2.0` takes every `2.0.*`, and `1.0 - 2.0.0` stops at that release. */
function expandHyphen(alternative: string): string {
  const [, from, to] = /^(\S+) - v?(\S+)$/.exec(alternative) ?? [];
  if (from === undefined || to === undefined) return alternative;
  const numbers = to.split('.').map(Number);
  return `>=${from} ${/^\d+(?:\.\d+)?$/.test(to) ? `<${bump(numbers, numbers.length)}` : `<=${to}`}`;
}

/** False in doubt. A branch can have aliases that put it in any range, so it is never outside one. */
function isOutsideConstraint(version: string, constraint: string, compare: CompareVersions): boolean {
  if (isBranch(version) || compare(version, version) === undefined || constraint.includes(' as ')) return false;
  // A stability flag such as `@beta` can move a bound.
  if (constraint.includes('@') && /[<>]/.test(constraint)) return false;
  const plain = constraint
    .toLowerCase()
    .replace(/[@#]\w+/g, '')
    .replace(/\s+/g, ' ')
    .replace(/(?<=[<>=]) /g, '');
  return plain.split(/\|\|?/).every((alternative) =>
    expandHyphen(alternative.trim())
      .split(/[ ,]+/)
      .some((comparator) => meetsComparator(version, comparator, compare) === false),
  );
}

/** An archive of a revision is the same wherever the repository moves. Any other is known only by its address. */
function identifyArchive({ text }: LocatedText): string {
  const [revision] = REVISION_ARCHIVES.flatMap((layout) => layout.exec(text)?.[1] ?? []);
  return revision ?? text.replace(/^\w+:|\?[^]*/g, '');
}

/** Code hosts give no hash of an archive, so for most packages the commit is all that fixes the content. */
function listHashes(node: DocumentNode): FileHash[] {
  const toHash = (algorithm: string, file: string | undefined, at: LocatedText | undefined, digest = at?.text) =>
    at && digest !== undefined ? { algorithm, file, digest: digest.toLowerCase(), at } : [];
  const url = filledAt(node, 'dist', 'url');
  return [
    toHash('sha1', undefined, filledAt(node, 'dist', 'shasum')),
    toHash('commit', 'dist.reference', filledAt(node, 'dist', 'reference')),
    toHash('commit', 'dist.url', url, url && identifyArchive(url)),
    toHash('commit', 'source.reference', filledAt(node, 'source', 'reference')),
  ].flat();
}

/** Takes the address of a repository, or of an archive that a code host makes of one. */
function parseRepository(url: string): string | undefined {
  const address = parseAddress(url.replace(/^[\w.-]+@([\w.-]+):\/?/, 'ssh://$1/'));
  const [host, ...path] = percentDecoded(address?.toLowerCase() ?? '')
    .replace(/^([^/]+)\/(?:(?:api\/v3\/)?repos|api\/v4\/projects)\//, '$1/')
    .split('/');
  return host ? [host.replace(/^(?:api|codeload|www)\./, ''), ...path.slice(0, 2)].join('/') : undefined;
}

function readEntry(node: DocumentNode): LockEntry {
  const { key, value: name } = requireField(node, 'name');
  const downloads = ['dist', 'source'].flatMap((from) => [nodeAt(node, from), ...itemsAt(node, from, 'mirrors')]);
  const [source, ...files] = filledInEach(downloads, 'url');
  // Advisories leave the `v` of a tag out.
  const version = textAt(node, 'version')?.replace(/^v(?=\d)/, '');
  // Composer falls back on `source` if the folder is missing.
  const isPath = textAt(node, 'dist', 'type') === 'path' && !nodeAt(node, 'source');
  return {
    name: textAt(name) ?? '',
    version,
    key,
    origin: isPath ? 'direct' : 'registry',
    registry: textAt(node, 'notification-url') ?? '',
    source,
    repository: source && parseRepository(source.text),
    files,
    hash: filledAt(node, 'dist', 'shasum') ? 'weak' : 'missing',
    isHashOptional: true,
    listHashes: isPath || isBranch(version ?? '') ? undefined : () => listHashes(node),
    hasInstallScript: PLUGIN_TYPES.has(textAt(node, 'type')?.toLowerCase() ?? ''),
  };
}

const listNames = (node: DocumentNode | undefined, section: string) =>
  entriesAt(node, section).map(({ name }) => name.toLowerCase());

function readLockfile(root: DocumentNode | undefined, compare: CompareVersions): LockfileContents {
  const readSection = (section: string) => listSection(root, section).map((node) => [readEntry(node), node] as const);
  const forDevelopment = new Map(readSection('packages-dev'));
  const nodes = new Map([...readSection('packages'), ...forDevelopment]);
  const entries = [...nodes.keys()];
  const byName = new Map(entries.map((entry) => [entry.name.toLowerCase(), entry]));
  const providers = new Map<string, LockEntry>();
  for (const [entry, node] of nodes) {
    for (const name of [...listNames(node, 'replace'), ...listNames(node, 'provide')]) {
      getOrCreate(providers, name, () => entry);
    }
  }
  const aliased = new Set(itemsAt(root, 'aliases').map((alias) => textAt(alias, 'package')));
  const resolve = (name: string) => byName.get(name) ?? providers.get(name) ?? [];

  function find({ name, specifier, section }: Dependency): LockedDependency | undefined {
    if (providers.has(name)) return {};
    const entry = byName.get(name);
    if (!entry) return undefined;
    const { version = '' } = entry;
    if (!aliased.has(name) && isOutsideConstraint(version, specifier, compare)) return { outOfRange: version };
    return section === 'require' && forDevelopment.has(entry) ? { lacks: 'it outside "packages-dev"' } : {};
  }

  const buildGraph = (projects: readonly PackageProject[]): DependencyGraph => ({
    roots: projects
      .flatMap(({ dependencies }) => dependencies)
      .flatMap(({ name, section }) => [resolve(name)].flat().map((entry) => ({ entry, isDev: section !== 'require' }))),
    listDependencies: (entry) => listNames(nodes.get(entry), 'require').flatMap(resolve),
    isComplete: projects.length > 0 && !projects.some(({ manifest }) => manifest.isPartial),
  });

  return { entries, find, buildGraph };
}

function readManifest(root: DocumentNode | undefined): ManifestContents {
  const repositories = [...itemsAt(root, 'repositories'), ...valuesAt(root, 'repositories')];
  const inline = repositories.flatMap((one) => [nodeAt(one, 'package'), ...itemsAt(one, 'package')]);
  const downloads = inline.flatMap((one) => [nodeAt(one, 'dist'), nodeAt(one, 'source')]);
  // A name with no vendor is part of the platform, such as `php` or `ext-json`.
  const dependencies = readDependencies(root, ['require', 'require-dev'])
    .filter(({ name }) => name.includes('/'))
    .map((entry) => ({ ...entry, name: entry.name.toLowerCase() }));
  const isUnchecked = textAt(root, 'config', 'allow-missing-requirements') === 'true';
  return {
    dependencies,
    exempt: [
      ...listNames(root, 'provide'),
      ...listNames(root, 'replace'),
      ...dependencies.filter(({ specifier }) => isUnchecked || specifier === 'self.version').map(({ name }) => name),
    ],
    registries: toRegistries('named', filledInEach([...repositories, ...downloads], 'url')),
    // This plugin adds the requirements of other files.
    isPartial: nodeAt(root, 'extra', 'merge-plugin') !== undefined,
  };
}

/** A package is requested by its address if the manifest lists its repository, as it does for a fork. */
function classifyEntries(lockfile: Lockfile, projects: readonly PackageProject[]): Omit<Installation, 'projects'> {
  const registries = projects.flatMap(({ manifest }) => manifest.registries ?? []);
  const listed = new Set(registries.flatMap(({ url }) => parseRepository(url.text) ?? []));
  const isListed = ({ registry, repository = '' }: LockEntry) => registry === '' && listed.has(repository);
  const entries = lockfile.contents?.entries ?? [];
  return { lockfile, registryEntries: entries.filter((entry) => entry.origin === 'registry' && !isListed(entry)) };
}

export const composer: Ecosystem = {
  manager: 'composer',
  language: { name: 'PHP', registry: 'composer', classifyEntries },
  lockfiles: [
    {
      fileName: 'composer.lock',
      manifest: 'composer.json',
      refresh: 'composer update --minimal-changes',
      async load() {
        const compare = await loadVersionOrder('composer');
        return jsonReader((root) => readLockfile(root, compare))();
      },
    },
  ],
  manifests: [{ fileName: 'composer.json', load: jsonReader(readManifest) }],
  namesHosts: true,
  hasAuthorHosts: true,
  locksEachRequest: true,
};
