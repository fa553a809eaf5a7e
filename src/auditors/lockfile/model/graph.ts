import type { Installation, LockEntry } from '../types.js';

/** Walks a lockfile's dependency graph from the repository's own projects. */

/** How an entry comes to be installed. */
interface DependencyPath {
  /** The entry that asks for it on a shortest path. Undefined for a direct dependency. */
  readonly parent: LockEntry | undefined;
  /** Undefined if the format does not say. */
  readonly isDirect: boolean | undefined;
  /** Only development dependencies lead to it. */
  readonly isDev: boolean;
}

/** An entry that no known request leads to has no path. */
export function traceDependencies({ lockfile, projects }: Installation): Map<LockEntry, DependencyPath> {
  const paths = new Map<LockEntry, DependencyPath>();
  const graph = lockfile.contents?.buildGraph?.(projects);
  if (!graph) return paths;
  for (const isDev of [false, true]) {
    const queue: LockEntry[] = [];
    const visit = (entry: LockEntry, parent?: LockEntry) => {
      if (paths.has(entry)) return;
      paths.set(entry, { parent, isDev, isDirect: graph.listsIndirectRoots ? undefined : !parent });
      queue.push(entry);
    };
    for (const root of graph.roots) if (root.isDev === isDev) visit(root.entry);
    for (const parent of queue) for (const entry of graph.listDependencies(parent)) visit(entry, parent);
  }
  return paths;
}

/** The names that lead to an entry, from a direct dependency on. Empty for a direct one, and if no path is known. */
export function listChain(entry: LockEntry, paths: ReadonlyMap<LockEntry, DependencyPath>): string[] {
  const chain: string[] = [];
  for (let above = paths.get(entry)?.parent; above; above = paths.get(above)?.parent) chain.push(above.name);
  return chain.reverse();
}
