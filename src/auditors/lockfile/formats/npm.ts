import { LimitError } from '../../../core/errors.js';
import { folderPrefix, foldersUpFrom } from '../../../core/paths.js';
import type { SourceFile } from '../../../core/source-file.js';
import { parseJsonData } from '../../../syntax/data/json.js';
import type { DataNode } from '../../../syntax/data/node.js';
import type { Contents, Dependency, Entry, Locked } from '../contents.js';
import { objectRootOf, section } from '../fault.js';
import { ALL_SECTIONS, dependenciesIn, filled, requestsIn, strengthOf } from '../fields.js';
import { checkDepth } from '../limits.js';
import { isRemoteRequest, splitDescriptor } from '../specifier.js';

const MODULES = 'node_modules/';
const NEWEST_KNOWN_VERSION = 3;
const MAX_DEPTH = 200;
const PLAIN_VERSION = /^v?\d[\w.+-]*$/;

const isSet = (node: DataNode, name: string) => node.get(name).text === 'true';
const pathIn = (folder: string, name: string) => folderPrefix(folder) + MODULES + name;

/** Undefined for a project's own folder. */
function installedName(path: string): string | undefined {
  const at = path.lastIndexOf(MODULES);
  return at === 0 || path[at - 1] === '/' ? path.slice(at + MODULES.length) : undefined;
}

/** Besides a version, `version` can hold an alias, a path or an address, as it often does in the version 1 tree. */
function entryOf(node: DataNode, name = node.name): Entry | undefined {
  const field = filled(node.get('version'));
  const written = field?.text ?? '';
  const isPlain = PLAIN_VERSION.test(written);
  const address = !isPlain && isRemoteRequest(written) ? field : undefined;
  const source = filled(node.get('resolved')) ?? address;
  const isBundled = isSet(node, 'inBundle') || isSet(node, 'bundled');
  // What the root project bundles is marked too, but has a source and is downloaded like anything else.
  if (isSet(node, 'link') || (source?.text ?? written).startsWith('file:') || (isBundled && !source)) return undefined;

  const alias = written.startsWith('npm:') ? splitDescriptor(written.slice('npm:'.length)) : undefined;
  const version = isPlain ? written : alias?.specifier;
  const naming = alias ? field : filled(node.get('name'));
  return {
    name,
    version,
    key: node.key,
    origin: 'registry',
    source,
    files: address && address !== source ? [address] : undefined,
    fetches: naming && { name: alias?.name ?? naming.text, version, at: naming },
    hash: isBundled ? undefined : strengthOf(node.get('integrity').text),
  };
}

/** The nested `dependencies` of version 1. */
function flatten(parent: DataNode, nodes: DataNode[] = [], depth = 0): DataNode[] {
  checkDepth(depth, MAX_DEPTH, 'Its dependencies are');
  for (const node of section(parent, 'dependencies', 'table')) {
    nodes.push(node);
    flatten(node, nodes, depth + 1);
  }
  return nodes;
}

const lockedAs = (entry: Entry | undefined): Locked => ({ version: entry?.version, reference: entry?.source?.text });

function readTree(root: DataNode): Contents {
  const tree = flatten(root);
  const direct = root.get('dependencies');
  return {
    entries: tree.flatMap((node) => entryOf(node) ?? []),
    requests: (wanted) => requestsIn(tree, ['requires'], wanted),
    find({ name }, folder) {
      // This version knows no workspaces.
      if (folder !== '') return {};
      const node = direct.get(name);
      return node.kind === 'absent' ? undefined : lockedAs(entryOf(node));
    },
  };
}

/** npm 6 reads the tree that version 2 keeps for it, so whatever that says differently is an entry as well. */
function differingTreeEntries(root: DataNode, entries: readonly Entry[]): Entry[] {
  const tree = flatten(root);
  if (tree.length === 0) return [];
  const signature = ({ name, version, source, hash }: Entry) => [name, source?.text ?? version, hash].join(' ');
  const known = new Set(entries.map(signature));
  return tree.flatMap((node) => {
    const entry = entryOf(node);
    return entry && !known.has(signature(entry)) ? entry : [];
  });
}

function readPackages(root: DataNode): Contents {
  const packages = root.get('packages');
  const installed: DataNode[] = [];
  const entries: Entry[] = [];
  const projects = new Map<string, Dependency[]>();
  for (const node of section(root, 'packages', 'table')) {
    const name = installedName(node.name);
    const entry = name === undefined ? undefined : entryOf(node, name);
    if (name === undefined) projects.set(node.name, dependenciesIn(node, ALL_SECTIONS));
    else installed.push(node);
    if (entry) entries.push(entry);
  }
  const isRecorded = ({ name, specifier, section }: Dependency, folder: string) =>
    packages.get(folder).get(section).get(name).text === specifier;
  return {
    entries: [...entries, ...differingTreeEntries(root, entries)],
    projects,
    requests: (wanted) => requestsIn(installed, ALL_SECTIONS, wanted),
    find(dependency, folder) {
      for (const above of foldersUpFrom(folder)) {
        const node = packages.get(pathIn(above, dependency.name));
        if (node.kind !== 'absent') return lockedAs(entryOf(node, dependency.name));
      }
      // An optional package that could not be resolved is recorded as requested, and has no entry.
      return dependency.section === 'optionalDependencies' && isRecorded(dependency, folder) ? {} : undefined;
    },
    // `npm ci` looks at a workspace member again only if its requests differ from the record.
    tolerates: (dependency, folder) => folder !== '' && isRecorded(dependency, folder),
  };
}

export function read(file: SourceFile): Contents {
  const root = objectRootOf(parseJsonData(file));
  if (root.get('packages').kind !== 'absent') return readPackages(root);
  if (Number(root.get('lockfileVersion').text) > NEWEST_KNOWN_VERSION) {
    throw new LimitError('Its format is newer than any that this version of ci-guard can read.');
  }
  return readTree(root);
}
