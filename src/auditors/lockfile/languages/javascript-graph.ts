/** Builds the dependency graph of a JavaScript lockfile. Each reader says only how a request finds its package. */
import { getOrCreate } from '../../../core/collections.js';
import { folderPrefix, foldersUpFrom, parentFolder } from '../../../core/paths.js';
import type { SourceFile, Span } from '../../../core/source-file.js';
import { type DocumentNode, entriesAt } from '../../../syntax/document.js';
import type { Dependency, DependencyGraph, LockEntry, PackageProject } from '../types.js';

/** One package in a lockfile. Several may share an entry, as pnpm's do for each set of peers. */
export interface PackageNode {
  readonly name: string;
  readonly key: Span;
  /** Undefined for a package that is not downloaded, whose own dependencies may be. */
  readonly entry: LockEntry | undefined;
}

/** A project's direct dependency. The folder is relative to the lockfile's. */
export interface RootRequest<Request extends Dependency = Dependency> {
  readonly request: Request;
  readonly folder: string;
}

/** Undefined stands for a request that the lockfile holds nothing for, such as an optional peer. */
interface Resolution<Node, Root> {
  resolveRoot(root: Root): Iterable<Node | undefined>;
  listNext(node: Node): Iterable<Node | undefined>;
}

/** A request can match several packages, so edges could far outnumber a file's lines. */
const MAX_EDGES = 2_000_000;

export function listRequestedNames(fields: DocumentNode | undefined, sections: readonly string[]): string[] {
  return sections.flatMap((section) => entriesAt(fields, section).map(({ name }) => name));
}

/** Finds packages as Node.js does: among those that a path holds, or else those that a path above it holds. */
export function createResolver<Node extends PackageNode>(nodes: readonly Node[], findHolder: (node: Node) => string) {
  const byHolder = new Map<string, Map<string, Node>>();
  for (const node of nodes) getOrCreate(byHolder, findHolder(node), () => new Map()).set(node.name, node);
  return (path: string) => {
    const scopes = [...foldersUpFrom(path)].flatMap((above) => byHolder.get(above) ?? []);
    return (name: string) => scopes.find((scope) => scope.has(name))?.get(name);
  };
}

/** A peer that is also listed in another section is installed as that section says. */
function withoutRepeatedPeers(dependencies: readonly Dependency[]): Dependency[] {
  const isPeer = ({ section }: Dependency) => section === 'peerDependencies';
  const installed = new Set(dependencies.filter((one) => !isPeer(one)).map(({ name }) => name));
  return dependencies.filter((one) => !isPeer(one) || !installed.has(one.name));
}

/**
 * What the manifests ask for, and what only the lockfile's record of them does. The record covers the projects that
 * were not read, and where it disagrees with a manifest, `lockfile/stale-entry` says so.
 */
export function listRootRequests(
  lockfile: SourceFile,
  projects: readonly PackageProject[],
  recorded: ReadonlyMap<string, readonly Dependency[]> = new Map(),
): RootRequest[] {
  const prefix = folderPrefix(parentFolder(lockfile.path));
  const declared = new Map(
    projects.map(({ manifest, dependencies }) => [manifest.folder.slice(prefix.length), dependencies]),
  );
  return [...new Set([...declared.keys(), ...recorded.keys()])].flatMap((folder) => {
    const own = declared.get(folder) ?? [];
    const names = new Set(own.map(({ name }) => name));
    const others = (recorded.get(folder) ?? []).filter(({ name }) => !names.has(name));
    return withoutRepeatedPeers([...own, ...others]).map((request) => ({ request, folder }));
  });
}

function toStandIn({ name, key }: PackageNode): LockEntry {
  return { name, version: undefined, key, origin: 'direct', source: undefined, hash: undefined };
}

export function walkPackages<Node extends PackageNode, Root extends RootRequest>(
  requests: readonly Root[],
  resolution: Resolution<Node, Root>,
): DependencyGraph {
  const reached = new Map<Node, LockEntry>();
  let edges = 0;
  function reach(nodes: Iterable<Node | undefined>): Set<LockEntry> {
    const entries = new Set<LockEntry>();
    for (const node of nodes) {
      if (++edges > MAX_EDGES) break;
      if (node) entries.add(getOrCreate(reached, node, () => node.entry ?? toStandIn(node)));
    }
    return entries;
  }

  const roots = requests.flatMap((root) =>
    Array.from(reach(resolution.resolveRoot(root)), (entry) => ({
      entry,
      isDev: root.request.section === 'devDependencies',
    })),
  );
  const dependencies = new Map<LockEntry, Set<LockEntry>>();
  // A map's iterator also visits what is added on the way.
  for (const [node, entry] of reached) {
    if (edges > MAX_EDGES) break;
    const known = getOrCreate(dependencies, entry, () => new Set());
    for (const next of reach(resolution.listNext(node))) known.add(next);
  }
  if (edges > MAX_EDGES) return { roots: [], listDependencies: () => [], isComplete: false, isTooLarge: true };
  return { roots, listDependencies: (entry) => [...(dependencies.get(entry) ?? [])], isComplete: true };
}
