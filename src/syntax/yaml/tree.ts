import type { DocumentNode, MapEntry, MapNode, ScalarNode } from '../document.js';
import type { YamlProblem as Problem } from './builder.js';
import type { YamlDocument as Document } from './parse.js';

export type YamlNode = DocumentNode;
export type YamlScalar = ScalarNode;
export type YamlEntry = MapEntry;
export type YamlMap = MapNode;
export type YamlProblem = Problem;
export type YamlDocument = Document;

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
