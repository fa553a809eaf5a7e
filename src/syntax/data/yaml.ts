import type { SourceFile, Span } from '../../core/source-file.js';
import { parseYaml } from '../yaml/parse.js';
import { yamlEntries, yamlItems, type YamlNode, yamlText } from '../yaml/tree.js';
import type { DataDocument } from './node.js';
import { PlacedNode } from './placed-node.js';

const KINDS = { scalar: 'scalar', seq: 'list', map: 'table' } as const;

function convert(node: YamlNode, name = '', key: Span = node): PlacedNode {
  const placed = new PlacedNode(node.source, name, key.start, key.end);
  placed.start = node.start;
  placed.end = node.end;
  placed.kind = KINDS[node.kind];
  placed.text = yamlText(node);
  for (const [index, item] of yamlItems(node).entries()) placed.add(convert(item, String(index)));
  for (const entry of yamlEntries(node)) placed.add(convert(entry.value, entry.name, entry.key));
  return placed;
}

/** For small files. Of repeated keys the last counts. */
export function parseYamlData(file: SourceFile): DataDocument {
  const { root, problems } = parseYaml(file, { merge: true });
  const error = problems.find(({ kind }) => kind !== 'duplicate-key');
  return { root: root && !error ? convert(root) : new PlacedNode(file), error };
}
