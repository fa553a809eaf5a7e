import { LimitError } from '../../core/errors.js';
import type { SourceFile } from '../../core/source-file.js';
import {
  type DocumentNode,
  type MapEntry,
  type MapNode,
  type ParseError,
  PositionedMap,
  type ScalarNode,
  type ScalarStyle,
} from '../document.js';

export interface YamlOptions {
  /** Whether a `<<` key brings in the entries of other maps, as it does in Compose files and for pnpm. */
  readonly merge?: boolean;
  /** Whether such a key is also a problem, as it is for GitHub Actions. */
  readonly reportsMerge?: boolean;
  /** Whether U+0085, U+2028 and U+2029 end a line, as in YAML 1.1, which GitHub's and Compose's parsers follow. */
  readonly unicodeBreaks?: boolean;
  /**
   * Reads a lockfile of pnpm or Yarn. The file and its keys may be of any length, and it may hold several documents.
   * A tag, or a key that is not text, throws `LimitError`: their parser, js-yaml, gives those a meaning that ours does
   * not. It reads the key `[tarball]` as `tarball`, for example.
   */
  readonly lockfile?: boolean;
}

export interface YamlProblem extends ParseError {
  readonly kind: 'syntax' | 'duplicate-key' | 'merge-key' | 'unknown-alias' | 'extra-document';
}

/** What the quick reader and the library both give: the root of each document that is not empty. */
export interface YamlStream {
  readonly roots: readonly DocumentNode[];
  readonly problems: readonly YamlProblem[];
  /** Whether some node stands in more than one place, so that the tree may be larger than its text. */
  readonly hasAliases: boolean;
}

export const MAX_DEPTH = 100;
/** A real lockfile of 16 MiB has fewer. Each takes up to 250 bytes. */
const MAX_NODES = 1_200_000;
const MAX_ALIASED_NODES = 100_000;
/** Of a file, and again of all that its aliases repeat. */
export const MAX_LENGTH = 2_000_000;

export function nestedTooDeeply(): LimitError {
  return new LimitError(`Its YAML is nested more than ${MAX_DEPTH} levels deep.`);
}

interface Anchored {
  readonly node: DocumentNode;
  /** Its nodes, characters and levels, counted with its own aliases expanded. */
  readonly size: number;
  readonly length: number;
  readonly height: number;
}

/** Most maps are smaller, and for them comparing each pair of names costs less than a set. */
const MAX_COMPARED = 8;

function mayRepeatOrMerge(entries: readonly MapEntry[]): boolean {
  const { length } = entries;
  if (length > MAX_COMPARED) return true;
  for (let index = 0; index < length; index++) {
    const name = entries[index]?.name;
    if (name === '<<') return true;
    for (let earlier = 0; earlier < index; earlier++) if (entries[earlier]?.name === name) return true;
  }
  return false;
}

/** Makes the nodes of one file, and enforces the limits that let callers recurse over the tree, aliases included. */
export class TreeBuilder {
  readonly problems: YamlProblem[] = [];
  readonly #file: SourceFile;
  readonly #text: string;
  readonly #merge: boolean;
  readonly #reportsMerge: boolean;
  readonly #anchors = new Map<string, Anchored>();
  #written = 0;
  #aliased = 0;
  #aliasedLength = 0;
  #depth = 0;
  #deepest = 0;

  constructor(file: SourceFile, { merge = false, reportsMerge = false }: YamlOptions) {
    this.#file = file;
    this.#text = file.text;
    this.#merge = merge;
    this.#reportsMerge = reportsMerge;
  }

  get hasAliases(): boolean {
    return this.#aliased > 0;
  }

  scalar(style: ScalarStyle, text: string, start: number, end: number): ScalarNode {
    this.#countNode();
    return { kind: 'scalar', source: this.#file, start, end: this.#trimmed(start, end), style, text };
  }

  list(items: DocumentNode[], start: number, end: number): DocumentNode {
    this.#countNode();
    return { kind: 'list', source: this.#file, start, end: this.#trimmed(start, end), items };
  }

  map(written: MapEntry[], start: number, end: number): MapNode {
    this.#countNode();
    const entries = mayRepeatOrMerge(written) ? this.#resolveKeys(written) : written;
    return new PositionedMap(this.#file, start, this.#trimmed(start, end), entries);
  }

  #resolveKeys(written: MapEntry[]): MapEntry[] {
    const names = new Set<string>();
    for (const entry of written) {
      if (names.has(entry.name) && !this.#isMerge(entry)) {
        this.problems.push({ kind: 'duplicate-key', at: entry.key, message: 'a key is repeated' });
      }
      if (this.#reportsMerge && this.#isMerge(entry)) {
        this.problems.push({ kind: 'merge-key', at: entry.key, message: 'the merge key << is not supported' });
      }
      names.add(entry.name);
    }
    return this.#merge && names.has('<<') ? written.flatMap((entry) => this.#merged(entry, names)) : written;
  }

  /** Call before reading a collection's children, and `leave` after. */
  enter(): void {
    this.#reach(++this.#depth);
  }

  leave(): void {
    this.#depth--;
  }

  /** The anchor is known only once its node is whole, so no node can hold itself. */
  anchored<Node extends DocumentNode>(name: string, make: () => Node): Node {
    const sizeBefore = this.#written + this.#aliased;
    const aliasedLengthBefore = this.#aliasedLength;
    const deepestBefore = this.#deepest;
    this.#deepest = this.#depth;
    const node = make();
    const size = this.#written + this.#aliased - sizeBefore;
    const length = node.end - node.start + this.#aliasedLength - aliasedLengthBefore;
    this.#anchors.set(name, { node, size, length, height: this.#deepest - this.#depth });
    this.#reach(deepestBefore);
    return node;
  }

  alias(name: string, start: number, end: number): DocumentNode {
    const anchored = this.#anchors.get(name);
    if (!anchored) {
      const at = this.#file.span(start, end);
      this.problems.push({ kind: 'unknown-alias', at, message: 'an alias names no earlier anchor' });
      return this.scalar('plain', '', start, end);
    }
    this.#aliased += anchored.size;
    if (this.#aliased > MAX_ALIASED_NODES) {
      throw new LimitError(`Its YAML aliases expand past the limit of ${MAX_ALIASED_NODES} nodes.`);
    }
    this.#aliasedLength += anchored.length;
    if (this.#aliasedLength > MAX_LENGTH) {
      throw new LimitError(`Its YAML aliases expand past the limit of ${MAX_LENGTH} characters.`);
    }
    this.#reach(this.#depth + anchored.height);
    return anchored.node;
  }

  #countNode(): void {
    if (++this.#written > MAX_NODES) throw new LimitError(`Its YAML has more than the limit of ${MAX_NODES} nodes.`);
  }

  #trimmed(start: number, end: number): number {
    for (let at = end; ; at--) {
      const last = this.#text[at - 1];
      if (at <= start || (last !== '\n' && last !== ' ')) return at;
    }
  }

  #reach(depth: number): void {
    if (depth > MAX_DEPTH) throw nestedTooDeeply();
    if (depth > this.#deepest) this.#deepest = depth;
  }

  #isMerge({ name, key }: MapEntry): boolean {
    return this.#merge && name === '<<' && key.style === 'plain';
  }

  /** A map's own keys win over merged ones, and an earlier merged map over a later one. */
  #merged(entry: MapEntry, names: Set<string>): MapEntry[] {
    if (!this.#isMerge(entry)) return [entry];
    const sources = entry.value.kind === 'list' ? entry.value.items : [entry.value];
    const offered = sources.flatMap((source) => (source.kind === 'map' ? source.entries : []));
    return offered.filter(({ name }) => !names.has(name) && names.add(name));
  }
}
