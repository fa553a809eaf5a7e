import type { SourceFile, Span } from '../../core/source-file.js';
import type { DataNode, Located } from './node.js';

/** Most tables are smaller, and for them a search costs less than a Map. */
const MAX_UNINDEXED = 12;
const NONE: readonly PlacedNode[] = [];

/** A node for a reader that knows each place as it goes, and fills these fields in. */
export class PlacedNode implements DataNode {
  kind: DataNode['kind'] = 'absent';
  text: string | undefined;
  start: number;
  end: number;
  readonly name: string;
  readonly #source: SourceFile;
  readonly #keyStart: number;
  readonly #keyEnd: number;
  #children: PlacedNode[] | undefined;
  #positions: Map<string, number> | undefined;

  /** The node lies at its key until it is given a `start` and an `end` of its own. */
  constructor(source: SourceFile, name = '', keyStart = 0, keyEnd = keyStart) {
    this.name = name;
    this.#source = source;
    this.start = this.#keyStart = keyStart;
    this.end = this.#keyEnd = keyEnd;
  }

  get span(): Span {
    return this.#source.span(this.start, this.end);
  }

  get key(): Located {
    return { span: this.#source.span(this.#keyStart, this.#keyEnd) };
  }

  get(name: string): PlacedNode {
    const member = this.kind === 'table' ? this.#children?.[this.#positionOf(name)] : undefined;
    return member ?? new PlacedNode(this.#source, name, this.#keyStart, this.#keyEnd);
  }

  members(): readonly PlacedNode[] {
    return (this.kind === 'table' && this.#children) || NONE;
  }

  items(): readonly PlacedNode[] {
    return (this.kind === 'list' && this.#children) || NONE;
  }

  setText(text: string): void {
    this.kind = 'scalar';
    this.text = text;
  }

  /** Adds a member or an item. False if it took the place of a member of the same name. */
  add(child: PlacedNode): boolean {
    const children = this.#children;
    const position = children && this.kind === 'table' ? this.#positionOf(child.name) : -1;
    if (!children) this.#children = [child];
    else if (position >= 0) children[position] = child;
    else {
      this.#positions?.set(child.name, children.length);
      children.push(child);
    }
    return position < 0;
  }

  #positionOf(name: string): number {
    const children = this.#children ?? NONE;
    if (children.length > MAX_UNINDEXED) {
      this.#positions ??= new Map(children.map((child, position) => [child.name, position]));
      return this.#positions.get(name) ?? -1;
    }
    let position = children.length - 1;
    while (position >= 0 && children[position]?.name !== name) position--;
    return position;
  }
}
