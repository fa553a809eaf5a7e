import { countBefore, getOrCreate } from '../../core/collections.js';
import { folderPrefix, isWithin } from '../../core/paths.js';
import { type Entry, resolveSteps, type Source } from '../../sources/source.js';

/** A path that reaches an entry through a link. */
export interface Alias {
  readonly path: string;
  readonly tracked: boolean;
  /** A file; or a submodule, or a link that leads to nothing in the tree, which hides whatever the path names. */
  readonly target: Entry;
  /** What follows the name of a linked folder. Empty when the path is the link's own. */
  readonly rest: string;
}

type LinkTargets = ReadonlyMap<string, string | undefined>;

/** Where the paths of a tree lead. Only a listed entry is ever reached, so no link can lead a read elsewhere. */
export class LinkResolver {
  readonly #sorted: readonly Entry[];
  readonly #entries: ReadonlyMap<string, Entry>;
  readonly #targets: LinkTargets;
  readonly #ends = new Map<string, Entry | string>();
  /** When the scan root is a folder such as `.github/workflows`, that name acts as a link to the root. */
  readonly #rootName: string | undefined;

  private constructor(source: Source, entries: ReadonlyMap<string, Entry>, targets: LinkTargets) {
    this.#sorted = source.entries;
    this.#entries = entries;
    this.#targets = targets;
    const name = source.rootName;
    this.#rootName = name === undefined || entries.has(name) || this.#isFolder(name) ? undefined : name;
  }

  static async create(source: Source, entries: ReadonlyMap<string, Entry>): Promise<LinkResolver> {
    const links = source.entries.filter(({ kind }) => kind === 'link');
    const targets = await Promise.all(links.map(async (link) => [link.path, await source.readLink(link)] as const));
    return new LinkResolver(source, entries, new Map(targets.filter(([, target]) => target)));
  }

  /** The file at a path, or the link or submodule that hides it. Undefined for a folder, and where there is nothing. */
  find(path: string): Entry | undefined {
    const entry = this.#entries.get(path);
    if (entry && entry.kind !== 'link') return entry;
    const isUnderRootName = this.#rootName !== undefined && isWithin(this.#rootName, path);
    const { end, links } = this.#follow(isUnderRootName ? path.slice(this.#rootName.length) : path);
    if (typeof end === 'string') return undefined;
    return end ?? links.find((link) => this.#resolveLink(link) === link);
  }

  /** Whether a link leads to a file or folder of the tree. */
  leadsInside(link: Entry): boolean {
    const end = this.#resolveLink(link);
    return typeof end === 'string' || !end.kind;
  }

  /** Every path that goes through one of these links, or through the root's name. */
  *aliases(links: readonly Entry[]): Generator<Alias> {
    if (this.#rootName !== undefined)
      yield* this.#expandFolder({ path: this.#rootName, tracked: true, rest: '' }, '', []);
    for (const link of links) yield* this.#expandEntry({ path: link.path, tracked: link.tracked, rest: '' }, link, []);
  }

  *#expandEntry(alias: Omit<Alias, 'target'>, entry: Entry, followed: readonly Entry[]): Generator<Alias> {
    const end = entry.kind === 'link' ? this.#resolveLink(entry) : entry;
    if (typeof end !== 'string') {
      yield { ...alias, tracked: alias.tracked && end.tracked, target: end };
      return;
    }
    // Links to their own ancestors would give endless paths, so a path follows at most one of them.
    const isEndless =
      followed.includes(entry) || (this.#leadsUp(entry) && followed.some((link) => this.#leadsUp(link)));
    if (!isEndless) yield* this.#expandFolder(alias, end, [...followed, entry]);
  }

  *#expandFolder(alias: Omit<Alias, 'target'>, folder: string, followed: readonly Entry[]): Generator<Alias> {
    const prefix = folderPrefix(folder);
    for (let index = this.#lowerBound(prefix); ; index++) {
      const entry = this.#sorted[index];
      if (!entry?.path.startsWith(prefix)) return;
      const name = entry.path.slice(prefix.length);
      const next = { path: `${alias.path}/${name}`, tracked: alias.tracked, rest: folderPrefix(alias.rest) + name };
      yield* this.#expandEntry(next, entry, followed);
    }
  }

  #leadsUp(link: Entry): boolean {
    const end = this.#resolveLink(link);
    return typeof end === 'string' && isWithin(end, link.path);
  }

  /** A folder's path, another entry, or the link itself if it leads to neither. */
  #resolveLink(link: Entry): Entry | string {
    return getOrCreate(this.#ends, link.path, () => this.#follow(link.path).end ?? link);
  }

  #follow(path: string): { end: Entry | string | undefined; links: Entry[] } {
    const links: Entry[] = [];
    const steps = resolveSteps(path);
    let step = steps.next();
    for (; !step.done; step = steps.next(this.#targets.get(step.value))) {
      const entry = this.#entries.get(step.value);
      if (entry?.kind === 'submodule') return { end: entry, links };
      if (entry?.kind === 'link') links.push(entry);
    }
    const real = step.value;
    const end = real === undefined ? undefined : (this.#entries.get(real) ?? (this.#isFolder(real) ? real : undefined));
    return { end, links };
  }

  #isFolder(path: string): boolean {
    const prefix = folderPrefix(path);
    return this.#sorted[this.#lowerBound(prefix)]?.path.startsWith(prefix) ?? false;
  }

  #lowerBound(path: string): number {
    return countBefore(this.#sorted, (entry) => entry.path < path);
  }
}
