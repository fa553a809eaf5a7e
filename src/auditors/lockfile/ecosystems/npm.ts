/** Version 1 of npm's lockfile nests `dependencies`. Version 3 lists `packages` by path, and version 2 has both. */
import { LimitError } from '../../../core/errors.js';
import { folderPrefix, foldersUpFrom } from '../../../core/paths.js';
import { type DocumentNode, entryAt, type MapEntry, nodeAt, textAt } from '../../../syntax/document.js';
import {
  ALL_SECTIONS,
  isRemoteRequest,
  JAVASCRIPT_PACKAGES,
  listRequests,
  NPMRC,
  PACKAGE_JSON,
  splitDescriptor,
} from '../languages/javascript.js';
import { checkNesting, filledAt, jsonReader, mapSection, rateHash, readDependencies } from '../readers.js';
import type { Dependency, Ecosystem, LockedDependency, LockEntry, LockfileContents } from '../types.js';

const MODULES = 'node_modules/';
const NEWEST_KNOWN_VERSION = 3;
const MAX_DEPTH = 200;
const PLAIN_VERSION = /^v?\d[\w.+-]*$/;

const isSet = (node: DocumentNode, name: string) => textAt(node, name) === 'true';

/** Undefined for a project's own folder. */
function installedName(path: string): string | undefined {
  const at = path.lastIndexOf(MODULES);
  return at === 0 || path[at - 1] === '/' ? path.slice(at + MODULES.length) : undefined;
}

/** Besides a version, `version` can hold an alias, a path or an address, as it often does in the version 1 tree. */
function readEntry({ key, value: node }: MapEntry, name: string): LockEntry | undefined {
  const field = filledAt(node, 'version');
  const written = field?.text ?? '';
  const isPlain = PLAIN_VERSION.test(written);
  const address = !isPlain && isRemoteRequest(written) ? field : undefined;
  const source = filledAt(node, 'resolved') ?? address;
  const isBundled = isSet(node, 'inBundle') || isSet(node, 'bundled');
  // What the root project bundles is marked too, but has a source and is downloaded like anything else.
  if (isSet(node, 'link') || (source?.text ?? written).startsWith('file:') || (isBundled && !source)) return undefined;

  const alias = written.startsWith('npm:') ? splitDescriptor(written.slice('npm:'.length)) : undefined;
  const version = isPlain ? written : alias?.specifier;
  const naming = alias ? field : filledAt(node, 'name');
  return {
    name,
    version,
    key,
    origin: 'registry',
    source,
    files: address && address !== source ? [address] : undefined,
    fetches: naming && { name: alias?.name ?? naming.text, version, at: naming },
    hash: isBundled ? undefined : rateHash(textAt(node, 'integrity')),
  };
}

function readLocked(written: MapEntry, name: string): LockedDependency {
  const entry = readEntry(written, name);
  return { version: entry?.version, reference: entry?.source?.text };
}

function flattenTree(parent: DocumentNode | undefined, flat: MapEntry[] = [], depth = 0): MapEntry[] {
  checkNesting(depth, MAX_DEPTH, 'Its dependencies are');
  for (const entry of mapSection(parent, 'dependencies')) {
    flat.push(entry);
    flattenTree(entry.value, flat, depth + 1);
  }
  return flat;
}

function readTree(root: DocumentNode | undefined): LockfileContents {
  const tree = flattenTree(root);
  return {
    entries: tree.flatMap((entry) => readEntry(entry, entry.name) ?? []),
    requests: (wanted) =>
      listRequests(
        tree.map(({ value }) => value),
        ['requires'],
        wanted,
      ),
    find({ name }, folder) {
      // This version knows no workspaces.
      if (folder !== '') return {};
      const entry = entryAt(nodeAt(root, 'dependencies'), name);
      return entry && readLocked(entry, name);
    },
  };
}

/** npm 6 reads the tree that version 2 keeps for it, so whatever that says differently is an entry as well. */
function findDifferingTreeEntries(root: DocumentNode | undefined, entries: readonly LockEntry[]): LockEntry[] {
  const tree = readTree(root).entries;
  if (tree.length === 0) return [];
  const signature = ({ name, version, source, hash }: LockEntry) => [name, source?.text ?? version, hash].join(' ');
  const known = new Set(entries.map(signature));
  return tree.filter((entry) => !known.has(signature(entry)));
}

function readPackages(root: DocumentNode | undefined): LockfileContents {
  const packages = nodeAt(root, 'packages');
  const installed: DocumentNode[] = [];
  const entries: LockEntry[] = [];
  const projects = new Map<string, Dependency[]>();
  for (const written of mapSection(root, 'packages')) {
    const name = installedName(written.name);
    const entry = name === undefined ? undefined : readEntry(written, name);
    if (name === undefined) projects.set(written.name, readDependencies(written.value, ALL_SECTIONS));
    else installed.push(written.value);
    if (entry) entries.push(entry);
  }
  const isRecorded = ({ name, specifier, section }: Dependency, folder: string) =>
    textAt(packages, folder, section, name) === specifier;
  return {
    entries: [...entries, ...findDifferingTreeEntries(root, entries)],
    projects,
    requests: (wanted) => listRequests(installed, ALL_SECTIONS, wanted),
    find(dependency, folder) {
      for (const above of foldersUpFrom(folder)) {
        const entry = entryAt(packages, folderPrefix(above) + MODULES + dependency.name);
        if (entry) return readLocked(entry, dependency.name);
      }
      // An optional package that could not be resolved is recorded as requested, and has no entry.
      return dependency.section === 'optionalDependencies' && isRecorded(dependency, folder) ? {} : undefined;
    },
    // `npm ci` looks at a workspace member again only if its requests differ from the record.
    tolerates: (dependency, folder) => folder !== '' && isRecorded(dependency, folder),
  };
}

function readLockfile(root: DocumentNode | undefined): LockfileContents {
  if (nodeAt(root, 'packages')) return readPackages(root);
  if (Number(textAt(root, 'lockfileVersion')) > NEWEST_KNOWN_VERSION) {
    throw new LimitError('Its format is newer than any that this version of ci-guard can read.');
  }
  return readTree(root);
}

const LOCKFILE = { manifest: 'package.json', refresh: 'npm install', load: jsonReader(readLockfile) };

export const npm: Ecosystem = {
  manager: 'npm',
  language: JAVASCRIPT_PACKAGES,
  lockfiles: [
    { ...LOCKFILE, fileName: 'package-lock.json' },
    { ...LOCKFILE, fileName: 'npm-shrinkwrap.json' },
  ],
  manifests: [PACKAGE_JSON, NPMRC],
  workspaceFile: 'package.json',
  namesHosts: true,
};
