/**
 * The one tree for JSON, TOML and YAML, and the functions that read it.
 *
 * Each function takes a node and a path of keys, which may be empty: `textAt(root, 'tool', 'name')`. A missing node or
 * one of another kind gives undefined or an empty list, so callers need no checks on the way down.
 */
import { checkCount } from '../core/errors.js';
import type { SourceFile, Span } from '../core/source-file.js';

/**
 * Every node is its own span. In JSON and TOML `start` and `end` are getters that may parse the file again, so read
 * them only to report a place, and never copy a node or an entry with `...`. A YAML alias is the very node that its anchor names.
 */
export type DocumentNode = ScalarNode | MapNode | ListNode;

/** Every string of JSON and TOML counts as `double`, and their other scalars as `plain`. */
export type ScalarStyle = 'plain' | 'single' | 'double' | 'literal' | 'folded';

/** A piece of text, and the place at which to report it. */
export interface LocatedText extends Span {
  readonly text: string;
}

/** Its span includes the quotes, or the header of a block. */
export interface ScalarNode extends LocatedText {
  readonly kind: 'scalar';
  readonly style: ScalarStyle;
  /** Numbers and booleans are text too. In YAML `1.10` stays as written, and a missing value is `''`. */
  readonly text: string;
}

export interface MapEntry {
  readonly name: string;
  readonly key: ScalarNode;
  readonly value: DocumentNode;
}

export interface MapNode extends Span {
  readonly kind: 'map';
  /** In YAML, repeated names are all listed, and a key that is no scalar is left out. */
  readonly entries: readonly MapEntry[];
  /** Of repeated names the last counts. Takes constant time. */
  find(name: string): MapEntry | undefined;
  /** The value of that entry. */
  get(name: string): DocumentNode | undefined;
}

interface ListNode extends Span {
  readonly kind: 'list';
  readonly items: readonly DocumentNode[];
}

export interface ParseError {
  readonly at: Span;
  /** A lower-case phrase that quotes none of the file. */
  readonly message: string;
}

export interface ParsedDocument {
  /** Undefined for an empty document. After an error it is undefined too, or in YAML what could be read. */
  readonly root: DocumentNode | undefined;
  readonly error: ParseError | undefined;
}

const NULLS = new Set(['', '~', 'null', 'Null', 'NULL']);

export function entryAt(node: DocumentNode | undefined, name: string): MapEntry | undefined {
  return node?.kind === 'map' ? node.find(name) : undefined;
}

const child = (node: DocumentNode | undefined, name: string) => (node?.kind === 'map' ? node.get(name) : undefined);

function follow(node: DocumentNode | undefined, path: readonly string[]): DocumentNode | undefined {
  return path.reduce(child, node);
}

function toScalar(node: DocumentNode | undefined): ScalarNode | undefined {
  return node?.kind === 'scalar' && !(node.style === 'plain' && NULLS.has(node.text)) ? node : undefined;
}

export function nodeAt(node: DocumentNode | undefined, ...path: string[]): DocumentNode | undefined {
  return follow(node, path);
}

export function entriesAt(node: DocumentNode | undefined, ...path: string[]): readonly MapEntry[] {
  const found = follow(node, path);
  return found?.kind === 'map' ? found.entries : [];
}

/** A map's values, without their keys. */
export function valuesAt(node: DocumentNode | undefined, ...path: string[]): DocumentNode[] {
  return entriesAt(node, ...path).map(({ value }) => value);
}

export function itemsAt(node: DocumentNode | undefined, ...path: string[]): readonly DocumentNode[] {
  const found = follow(node, path);
  return found?.kind === 'list' ? found.items : [];
}

/** Null counts as missing. */
export function scalarAt(node: DocumentNode | undefined, ...path: string[]): ScalarNode | undefined {
  return toScalar(follow(node, path));
}

/** For a key that takes one value or a list of them. */
export function scalarsAt(node: DocumentNode | undefined, ...path: string[]): ScalarNode[] {
  const found = follow(node, path);
  return (found?.kind === 'list' ? found.items : [found]).flatMap((item) => scalarAt(item) ?? []);
}

export function textAt(node: DocumentNode | undefined, ...path: string[]): string | undefined {
  return toScalar(follow(node, path))?.text;
}

/** The texts of a list's scalars. */
export function itemTextsAt(node: DocumentNode | undefined, ...path: string[]): string[] {
  return itemsAt(node, ...path).flatMap((item) => textAt(item) ?? []);
}

/** Text that is derived from a value and reported at it. The place is not looked up until it is read. */
export function withText(at: Span, text: string): LocatedText {
  return {
    text,
    source: at.source,
    get start() {
      return at.start;
    },
    get end() {
      return at.end;
    },
  };
}

/** A real lockfile of 16 MiB has about half as many. */
const MAX_VALUES = 1_000_000;
const BEFORE_VALUE = /[,[{]\n?|\n/g;

/**
 * Throws `LimitError` for a file that would not fit in memory once parsed, where a value of two bytes takes hundreds.
 * In every data format a value follows a comma, a bracket or a line end, so no parser is needed to bound their number.
 */
export function checkBulk({ text }: SourceFile, limit = MAX_VALUES): void {
  if (text.length <= limit) return;
  BEFORE_VALUE.lastIndex = 0;
  for (let count = 1; BEFORE_VALUE.test(text); count++) checkCount(count, limit, 'line or value', 'lines or values');
}

/** Most maps are smaller, and for them a search costs less than an index. */
const MAX_UNINDEXED = 12;

/** A map for a parser that knows each position as it goes. Add no entry once `find` has been called. */
export class PositionedMap implements MapNode {
  readonly kind = 'map';
  readonly source: SourceFile;
  readonly start: number;
  readonly end: number;
  readonly entries: readonly MapEntry[];
  #index: Map<string, MapEntry> | undefined;

  constructor(source: SourceFile, start: number, end: number, entries: readonly MapEntry[]) {
    this.source = source;
    this.start = start;
    this.end = end;
    this.entries = entries;
  }

  find(name: string): MapEntry | undefined {
    const { entries } = this;
    if (entries.length <= MAX_UNINDEXED) return entries.findLast((entry) => entry.name === name);
    return (this.#index ??= new Map(entries.map((entry) => [entry.name, entry]))).get(name);
  }

  get(name: string): DocumentNode | undefined {
    return this.find(name)?.value;
  }
}
