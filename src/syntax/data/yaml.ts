import type { SourceFile, Span } from '../../core/source-file.js';
import { parseYaml, type YamlNode, yamlText } from '../yaml.js';
import type { DataDocument } from './node.js';
import { PlacedNode } from './placed-node.js';

function convert(node: YamlNode, name = '', key: Span = node): PlacedNode {
  const placed = new PlacedNode(node.source, name, key.start, key.end);
  placed.start = node.start;
  placed.end = node.end;
  if (node.kind === 'scalar') placed.content = yamlText(node);
  else if (node.kind === 'seq') placed.content = node.items.map((item, index) => convert(item, String(index)));
  else placed.content = new Map(node.entries.map((entry) => [entry.name, convert(entry.value, entry.name, entry.key)]));
  return placed;
}

/** For small files. Of repeated keys the last counts. */
export function parseYamlData(file: SourceFile): DataDocument {
  const { root, problems } = parseYaml(file, { merge: true });
  const error = problems.find(({ kind }) => kind !== 'duplicate-key');
  return { root: root && !error ? convert(root) : new PlacedNode(file), error };
}
