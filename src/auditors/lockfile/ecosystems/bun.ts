import { SourceFile } from '../../../core/source-file.js';
import {
  type DocumentNode,
  entriesAt,
  itemsAt,
  type MapEntry,
  nodeAt,
  scalarAt,
  textAt,
  withText,
} from '../../../syntax/document.js';
import {
  createResolver,
  listRequestedNames,
  listRootRequests,
  type PackageNode,
  type RootRequest,
  walkPackages,
} from '../languages/javascript-graph.js';
import {
  ALL_SECTIONS,
  isRange,
  isRemoteRequest,
  JAVASCRIPT_PACKAGES,
  lastPackageName,
  listDownloadHashes,
  listRequests,
  NPMRC,
  PACKAGE_JSON,
  splitDescriptor,
  toScope,
} from '../languages/javascript.js';
import {
  filledAt,
  InvalidFile,
  jsonReader,
  mapSection,
  parseIntegrity,
  rateHash,
  readDependencies,
  tomlReader,
  toRegistries,
} from '../readers.js';
import type { Ecosystem, LockEntry, LockfileContents, ManifestContents } from '../types.js';

interface BunPackage extends PackageNode {
  /** Its key in `packages`. */
  readonly path: string;
  readonly details: DocumentNode | undefined;
}

/** An entry is `[id, registry, details, hash]` for a registry package, and shorter for others. */
function readEntry({ name: path, key, value }: MapEntry): LockEntry | undefined {
  const [first, url, details, hash] = itemsAt(value);
  const id = scalarAt(first);
  if (!id) throw new InvalidFile(key, 'an entry does not name its package');
  const { name: realName, specifier } = splitDescriptor(id.text);
  // A nested package's key is its parents' names, then its own.
  const common = { name: lastPackageName(path), key, origin: 'registry' } as const;
  if (isRemoteRequest(specifier)) {
    const source = withText(id, specifier);
    const listHashes = () => listDownloadHashes(source, filledAt(itemsAt(value).at(-1)));
    return { ...common, version: undefined, source, hash: undefined, listHashes };
  }
  if (!isRange(specifier)) return undefined;
  return {
    ...common,
    version: specifier,
    source: filledAt(url),
    fetches: { name: realName, version: specifier, at: id },
    hash: textAt(details, 'bundled') === 'true' ? undefined : rateHash(textAt(hash)),
    listHashes: () => parseIntegrity(filledAt(hash)),
  };
}

const parentKey = ({ name, path }: BunPackage) => path.slice(0, -name.length).replace(/\/$/, '');

/** A request finds the package that is nested under its own key, or else under the nearest of its parents'. */
function buildGraph(root: DocumentNode | undefined, packages: readonly BunPackage[], roots: readonly RootRequest[]) {
  const resolve = createResolver(packages, parentKey);
  return walkPackages(roots, {
    resolveRoot({ request: { name }, folder }) {
      const member = folder === '' ? undefined : textAt(root, 'workspaces', folder, 'name');
      return [resolve(member ?? '')(name)];
    },
    listNext: ({ path, details }) => listRequestedNames(details, ALL_SECTIONS).map(resolve(path)),
  });
}

function readLockfile(root: DocumentNode | undefined, file: SourceFile): LockfileContents {
  const packages = mapSection(root, 'packages');
  const entries = new Map(packages.map((entry) => [entry.name, readEntry(entry)]));
  const workspaces = mapSection(root, 'workspaces');
  const projects = new Map(workspaces.map(({ name, value }) => [name, readDependencies(value, ALL_SECTIONS)]));
  const toPackage = ({ name: path, key, value }: MapEntry): BunPackage => {
    const details = itemsAt(value).find(({ kind }) => kind === 'map');
    return { name: lastPackageName(path), key, entry: entries.get(path), path, details };
  };
  return {
    entries: [...entries.values()].filter((entry) => entry !== undefined),
    projects,
    buildGraph: (own) => buildGraph(root, packages.map(toPackage), listRootRequests(file, own, projects)),
    requests: (wanted) =>
      listRequests(
        packages.flatMap(({ value }) => itemsAt(value)),
        ALL_SECTIONS,
        wanted,
      ),
    find({ name, section }, folder) {
      const record = nodeAt(root, 'workspaces', folder);
      const nested = `${textAt(record, 'name') ?? ''}/${name}`;
      const key = folder !== '' && entries.has(nested) ? nested : name;
      if (entries.has(key)) return { version: entries.get(key)?.version, reference: entries.get(key)?.source?.text };
      return section === 'optionalDependencies' && textAt(record, section, name) ? {} : undefined;
    },
  };
}

function readBunfig(root: DocumentNode | undefined): ManifestContents {
  const readUrl = (registry: DocumentNode | undefined) => filledAt(registry) ?? filledAt(registry, 'url');
  const scopes = entriesAt(root, 'install', 'scopes');
  return {
    registries: [
      ...toRegistries('default', [readUrl(nodeAt(root, 'install', 'registry'))]),
      ...scopes.flatMap(({ name, value }) => toRegistries(toScope(name), [readUrl(value)])),
    ],
  };
}

const LOCKFILE = { manifest: 'package.json', refresh: 'bun install' };

export const bun: Ecosystem = {
  manager: 'bun',
  language: JAVASCRIPT_PACKAGES,
  lockfiles: [
    { ...LOCKFILE, fileName: 'bun.lock', load: jsonReader(readLockfile, 'jsonc') },
    {
      ...LOCKFILE,
      fileName: 'bun.lockb',
      textForm: { fileName: 'bun.lock', command: 'bun install --save-text-lockfile' },
    },
  ],
  manifests: [PACKAGE_JSON, NPMRC, { fileName: 'bunfig.toml', load: tomlReader(readBunfig) }],
  workspaceFile: 'package.json',
  namesHosts: true,
};
