import { LimitError } from '../../core/errors.js';
import type { SourceFile } from '../../core/source-file.js';
import type { ScalarStyle, YamlEntry, YamlMap, YamlNode, YamlOptions, YamlProblem, YamlScalar } from './tree.js';

export const MAX_DEPTH = 100;
const MAX_ALIASED_NODES = 100_000;
/** Of a file, and again of all that its aliases repeat. */
export const MAX_LENGTH = 2_000_000;

export function nestedTooDeeply(): LimitError {
  return new LimitError(`Its YAML is nested more than ${MAX_DEPTH} levels deep.`);
}

interface Anchored {
  readonly node: YamlNode;
  /** All with the node's own aliases expanded. */
  readonly size: number;
  readonly length: number;
  readonly height: number;
}

/** Makes the nodes of one document, and keeps it small and shallow enough for plain recursion over its aliases. */
export class TreeBuilder {
  readonly problems: YamlProblem[] = [];
  readonly #file: SourceFile;
  readonly #merge: boolean;
  readonly #anchors = new Map<string, Anchored>();
  #written = 0;
  #aliased = 0;
  #aliasedLength = 0;
  #depth = 0;
  #deepest = 0;

  constructor(file: SourceFile, { merge = false }: YamlOptions) {
    this.#file = file;
    this.#merge = merge;
  }

  scalar(style: ScalarStyle, text: string, start: number, end: number): YamlScalar {
    this.#written++;
    return { kind: 'scalar', source: this.#file, start, end: this.#trimmed(start, end), style, text };
  }

  seq(items: YamlNode[], start: number, end: number): YamlNode {
    this.#written++;
    return { kind: 'seq', source: this.#file, start, end: this.#trimmed(start, end), items };
  }

  map(written: YamlEntry[], start: number, end: number): YamlMap {
    this.#written++;
    const names = new Set<string>();
    for (const entry of written) {
      if (names.has(entry.name) && !this.#isMerge(entry)) {
        this.problems.push({ kind: 'duplicate-key', at: entry.key, message: 'a key is repeated' });
      }
      names.add(entry.name);
    }
    const entries = this.#merge && names.has('<<') ? written.flatMap((entry) => this.#merged(entry, names)) : written;
    return { kind: 'map', source: this.#file, start, end: this.#trimmed(start, end), entries };
  }

  /** Brackets the making of a collection's children. */
  enter(): void {
    this.#reach(++this.#depth);
  }

  leave(): void {
    this.#depth--;
  }

  /** The anchor is known only once its node is whole, so no node can hold itself. */
  anchored<Node extends YamlNode>(name: string, make: () => Node): Node {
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

  alias(name: string, start: number, end: number): YamlNode {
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

  #trimmed(start: number, end: number): number {
    const { text } = this.#file;
    let at = end;
    while (at > start && (text[at - 1] === '\n' || text[at - 1] === ' ')) at--;
    return at;
  }

  #reach(depth: number): void {
    if (depth > MAX_DEPTH) throw nestedTooDeeply();
    if (depth > this.#deepest) this.#deepest = depth;
  }

  #isMerge({ name, key }: YamlEntry): boolean {
    return this.#merge && name === '<<' && key.style === 'plain';
  }

  /** A map's own keys win over merged ones, and an earlier merged map over a later one. */
  #merged(entry: YamlEntry, names: Set<string>): YamlEntry[] {
    if (!this.#isMerge(entry)) return [entry];
    const sources = entry.value.kind === 'seq' ? entry.value.items : [entry.value];
    const offered = sources.flatMap((source) => (source.kind === 'map' ? source.entries : []));
    return offered.filter(({ name }) => !names.has(name) && names.add(name));
  }
}
