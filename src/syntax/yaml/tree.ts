import type { Span } from '../../core/source-file.js';

/** Every node is its own span. An alias is the very node that its anchor names, so it points at the anchored text. */
export type YamlNode = YamlScalar | YamlMap | YamlSeq;

export type ScalarStyle = 'plain' | 'single' | 'double' | 'literal' | 'folded';

/** Its span includes the quotes, or the header of a block. */
export interface YamlScalar extends Span {
  readonly kind: 'scalar';
  readonly style: ScalarStyle;
  /** The content, never converted: `1.10` and `true` stay as written, and an absent value is `''`. */
  readonly text: string;
}

export interface YamlEntry {
  readonly name: string;
  readonly key: YamlScalar;
  readonly value: YamlNode;
}

export interface YamlMap extends Span {
  readonly kind: 'map';
  /** In file order, repeats included. A key that is no scalar is left out. */
  readonly entries: readonly YamlEntry[];
}

export interface YamlSeq extends Span {
  readonly kind: 'seq';
  readonly items: readonly YamlNode[];
}

export interface YamlProblem {
  readonly kind: 'syntax' | 'duplicate-key' | 'unknown-alias' | 'extra-document';
  readonly at: Span;
  /** A lower-case phrase that quotes none of the file. */
  readonly message: string;
}

export interface YamlDocument {
  /** As much of the first document as could be read; undefined for an empty one. */
  readonly root: YamlNode | undefined;
  /** In file order, and at most 100. Only the first syntax error is given, since the others follow from it. */
  readonly problems: readonly YamlProblem[];
}

export interface YamlOptions {
  /** Whether a `<<` key brings in the entries of other maps, as it does in Compose files. */
  readonly merge?: boolean;
  /** Whether U+0085, U+2028 and U+2029 end a line, as in YAML 1.1, which GitHub's and Compose's parsers follow. */
  readonly unicodeBreaks?: boolean;
}

export function yamlEntries(node: YamlNode | undefined): readonly YamlEntry[] {
  return node?.kind === 'map' ? node.entries : [];
}

/** Of repeated names the last counts. */
export function yamlEntry(node: YamlNode | undefined, name: string): YamlEntry | undefined {
  const entries = yamlEntries(node);
  for (let index = entries.length - 1; index >= 0; index--) if (entries[index]?.name === name) return entries[index];
  return undefined;
}

/** The node at a path of keys. */
export function yamlAt(node: YamlNode | undefined, ...names: string[]): YamlNode | undefined {
  let found = node;
  for (const name of names) found = yamlEntry(found, name)?.value;
  return found;
}

export function yamlItems(node: YamlNode | undefined): readonly YamlNode[] {
  return node?.kind === 'seq' ? node.items : [];
}

const NULLS = new Set(['', '~', 'null', 'Null', 'NULL']);

/** The node if it is a scalar other than null. */
export function yamlScalar(node: YamlNode | undefined): YamlScalar | undefined {
  return node?.kind === 'scalar' && !(node.style === 'plain' && NULLS.has(node.text)) ? node : undefined;
}

export function yamlText(node: YamlNode | undefined): string | undefined {
  return yamlScalar(node)?.text;
}

/** For a key that takes one value or a list of them. */
export function yamlScalars(node: YamlNode | undefined): YamlScalar[] {
  return (node?.kind === 'seq' ? node.items : [node]).flatMap((item) => yamlScalar(item) ?? []);
}
