import type { Span } from '../../core/source-file.js';

/** Something whose place may be costly to find. Read `span` only to report it. */
export interface Located {
  readonly span: Span;
}

/** A value in a JSON, TOML or YAML file. Asking for what is not there gives an absent node, so paths chain. */
export interface DataNode extends Located {
  readonly kind: 'table' | 'list' | 'scalar' | 'absent';
  /** Its key in the table that holds it, or its index in the list. */
  readonly name: string;
  /** Where that key is written. */
  readonly key: Located;
  /** A scalar as text, numbers and booleans included. Undefined for null. */
  readonly text: string | undefined;
  get(name: string): DataNode;
  /** A table's values; empty for any other node. */
  members(): readonly DataNode[];
  /** A list's values; empty for any other node. */
  items(): readonly DataNode[];
}

export interface SyntaxFault {
  readonly at: Span;
  /** A lower-case phrase that quotes none of the file. */
  readonly message: string;
}

export interface DataDocument {
  /** Absent when there is an error. */
  readonly root: DataNode;
  readonly error: SyntaxFault | undefined;
}

export interface LocatedText extends Located {
  readonly text: string;
}

export function hasText(node: DataNode): node is DataNode & LocatedText {
  return node.text !== undefined;
}

/** The scalars of a list. */
export function textsOf(list: DataNode): string[] {
  return list.items().flatMap(({ text }) => text ?? []);
}
