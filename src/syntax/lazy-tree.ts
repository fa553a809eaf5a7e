/**
 * A document tree over the plain values that a fast parser returns, such as `JSON.parse`. Finding positions takes
 * several times as long as parsing, so it waits until one is asked for, which in most files never happens.
 */
import type { SourceFile, Span } from '../core/source-file.js';
import type { DocumentNode, MapEntry, ScalarNode, ScalarStyle } from './document.js';

/** The places of one key and its value. The children of a list are named by their index. */
export interface Outline {
  readonly key: Span;
  readonly value: Span;
  child(name: string): Outline | undefined;
}

/** The collection that holds a value, or for the root a function that outlines the file. */
type Parent = LazyNode | (() => Outline);

function classify(value: unknown): DocumentNode['kind'] {
  if (typeof value !== 'object' || value === null || value instanceof Date) return 'scalar';
  return Array.isArray(value) ? 'list' : 'map';
}

/** One class serves every kind of node, so `kind` says which of its getters apply. */
class LazyNode {
  readonly kind: DocumentNode['kind'];
  readonly source: SourceFile;
  readonly #value: unknown;
  readonly #parent: Parent;
  readonly #name: string;
  readonly #part: 'key' | 'value';
  #outline: Outline | undefined;

  constructor(source: SourceFile, value: unknown, parent: Parent, name: string, part: 'key' | 'value') {
    this.kind = classify(value);
    this.source = source;
    this.#value = value;
    this.#parent = parent;
    this.#name = name;
    this.#part = part;
  }

  get start(): number {
    return this.#locate()[this.#part].start;
  }

  get end(): number {
    return this.#locate()[this.#part].end;
  }

  get style(): ScalarStyle {
    return typeof this.#value === 'string' ? 'double' : 'plain';
  }

  get text(): string {
    return typeof this.#value === 'string' ? this.#value : String(this.#value);
  }

  get items(): DocumentNode[] {
    return (this.#value as unknown[]).map(
      (item, index) => new LazyNode(this.source, item, this, String(index), 'value'),
    );
  }

  get entries(): MapEntry[] {
    return Object.keys(this.#value as object).map((name) => new LazyEntry(this, name, this.#child(name)));
  }

  find(name: string): MapEntry | undefined {
    const value = this.get(name);
    return value && new LazyEntry(this, name, value);
  }

  get(name: string): DocumentNode | undefined {
    return Object.hasOwn(this.#value as object, name) ? this.#child(name) : undefined;
  }

  #child(name: string): DocumentNode {
    return new LazyNode(this.source, (this.#value as Record<string, unknown>)[name], this, name, 'value');
  }

  /** A value that the outline lacks takes its parent's place. */
  #locate(): Outline {
    if (typeof this.#parent === 'function') return (this.#outline ??= this.#parent());
    const parent = this.#parent.#locate();
    return (this.#outline ??= parent.child(this.#name) ?? parent);
  }
}

/** Most callers want only the name and the value, so the key's node is made on request. */
class LazyEntry implements MapEntry {
  readonly name: string;
  readonly value: DocumentNode;
  readonly #map: LazyNode;

  constructor(map: LazyNode, name: string, value: DocumentNode) {
    this.#map = map;
    this.name = name;
    this.value = value;
  }

  get key(): ScalarNode {
    return new LazyNode(this.#map.source, this.name, this.#map, this.name, 'key') as ScalarNode;
  }
}

export function createLazyTree(file: SourceFile, value: unknown, outlineFile: () => Outline): DocumentNode {
  return new LazyNode(file, value, outlineFile, '', 'value');
}
