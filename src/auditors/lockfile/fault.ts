import type { Span } from '../../core/source-file.js';
import type { DataDocument, DataNode } from '../../syntax/data/node.js';

/** Thrown by a reader. The message is a lower-case phrase that holds no excerpt of the file. */
export class InvalidFile extends Error {
  override readonly name = 'InvalidFile';
  readonly at: Span;

  constructor(at: Span, message: string) {
    super(message);
    this.at = at;
  }
}

export function rootOf({ root, error }: DataDocument): DataNode {
  if (error) throw new InvalidFile(error.at, error.message);
  return root;
}

export function objectRootOf(document: DataDocument): DataNode {
  const root = rootOf(document);
  if (root.kind === 'table') return root;
  const { source, start } = root.span;
  throw new InvalidFile(source.span(start, start + 1), 'it is not an object');
}

/** A section of the wrong type would otherwise read as empty, and its packages go unchecked. */
export function section(parent: DataNode, name: string, kind: 'table' | 'list'): readonly DataNode[] {
  const node = parent.get(name);
  if (node.kind === kind) return kind === 'table' ? node.members() : node.items();
  if (node.kind === 'absent' || (node.kind === 'scalar' && node.text === undefined)) return [];
  throw new InvalidFile(node.key.span, `"${name}" is not a ${kind === 'table' ? 'mapping' : 'list'}`);
}

/** A field without which the package manager refuses the file. */
export function required(entry: DataNode, name: string): DataNode {
  const node = entry.get(name);
  if (node.kind === 'absent') throw new InvalidFile(entry.key.span, `an entry has no "${name}"`);
  return node;
}
