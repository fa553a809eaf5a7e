import type { Span } from '../../core/source-file.js';
import type { DataNode, Located } from './node.js';

/** The places of a document's keys and values. */
export interface Outline {
  readonly key: Span;
  readonly value: Span;
  child(name: string): Outline | undefined;
}

/**
 * Wraps what a fast parser with no positions returned. Parsers that keep positions take several times as long, so one
 * runs only when a place is first asked for, which most files never need.
 */
export class PlainNode implements DataNode {
  readonly name: string;
  readonly #value: unknown;
  readonly #origin: PlainNode | (() => Outline);
  #outline: Outline | undefined;

  /** `origin` is the parent, or for a root the way to find the document's places. */
  constructor(value: unknown, origin: PlainNode | (() => Outline), name = '') {
    this.name = name;
    this.#value = value;
    this.#origin = origin;
  }

  get kind(): DataNode['kind'] {
    const value = this.#value;
    if (value === undefined) return 'absent';
    if (Array.isArray(value)) return 'list';
    return isTable(value) ? 'table' : 'scalar';
  }

  get text(): string | undefined {
    const value = this.#value;
    if (typeof value === 'string') return value;
    return typeof value === 'number' || typeof value === 'boolean' || typeof value === 'bigint'
      ? String(value)
      : undefined;
  }

  get span(): Span {
    return this.#place().value;
  }

  get key(): Located {
    return new KeyOf(this);
  }

  get keySpan(): Span {
    return this.#place().key;
  }

  get(name: string): DataNode {
    const value = this.#value;
    return new PlainNode(isTable(value) && Object.hasOwn(value, name) ? value[name] : undefined, this, name);
  }

  members(): DataNode[] {
    const value = this.#value;
    return isTable(value) ? Object.keys(value).map((name) => new PlainNode(value[name], this, name)) : [];
  }

  items(): DataNode[] {
    const value = this.#value;
    return Array.isArray(value) ? value.map((item, index) => new PlainNode(item, this, String(index))) : [];
  }

  /** An absent node takes the place of the nearest one that is there. */
  #place(): Outline {
    const origin = this.#origin;
    if (typeof origin === 'function') return (this.#outline ??= origin());
    const parent = origin.#place();
    return (this.#outline ??= parent.child(this.name) ?? parent);
  }
}

class KeyOf implements Located {
  readonly #node: PlainNode;

  constructor(node: PlainNode) {
    this.#node = node;
  }

  get span(): Span {
    return this.#node.keySpan;
  }
}

function isTable(value: unknown): value is Readonly<Record<string, unknown>> {
  return typeof value === 'object' && value !== null && !Array.isArray(value) && !(value instanceof Date);
}
