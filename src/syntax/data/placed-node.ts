import type { SourceFile, Span } from '../../core/source-file.js';
import type { DataNode, Located } from './node.js';

type Content = string | Map<string, PlacedNode> | PlacedNode[] | undefined;

/** A node for a reader that knows each place as it goes, and fills these fields in. */
export class PlacedNode implements DataNode {
  content: Content;
  start: number;
  end: number;
  readonly name: string;
  readonly #source: SourceFile;
  readonly #keyStart: number;
  readonly #keyEnd: number;

  /** The node lies at its key until it is given a `start` and an `end` of its own. */
  constructor(source: SourceFile, name = '', keyStart = 0, keyEnd = keyStart) {
    this.name = name;
    this.#source = source;
    this.start = this.#keyStart = keyStart;
    this.end = this.#keyEnd = keyEnd;
  }

  get kind(): DataNode['kind'] {
    const { content } = this;
    if (content === undefined) return 'absent';
    if (typeof content === 'string') return 'scalar';
    return Array.isArray(content) ? 'list' : 'table';
  }

  get text(): string | undefined {
    return typeof this.content === 'string' ? this.content : undefined;
  }

  get span(): Span {
    return this.#source.span(this.start, this.end);
  }

  get key(): Located {
    return { span: this.#source.span(this.#keyStart, this.#keyEnd) };
  }

  get(name: string): PlacedNode {
    const member = this.content instanceof Map ? this.content.get(name) : undefined;
    return member ?? new PlacedNode(this.#source, name, this.#keyStart, this.#keyEnd);
  }

  members(): PlacedNode[] {
    return this.content instanceof Map ? [...this.content.values()] : [];
  }

  items(): PlacedNode[] {
    return Array.isArray(this.content) ? this.content : [];
  }
}
