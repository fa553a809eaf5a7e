import type { SourceFile } from '../../core/source-file.js';
import { jsonItems, jsonMembers, type JsonNode, jsonSpan, jsonValue, parseJson } from '../json.js';
import type { DataDocument } from './node.js';
import { type Outline, PlainNode } from './plain-node.js';

function outlineOf(file: SourceFile, node: JsonNode, key = node): Outline {
  let children: Map<string, [value: JsonNode, key?: JsonNode]> | undefined;
  return {
    key: jsonSpan(file, key),
    value: jsonSpan(file, node),
    child(name) {
      children ??=
        node.type === 'array'
          ? new Map(jsonItems(node).map((item, index) => [String(index), [item]]))
          : new Map(jsonMembers(node).map((member) => [member.name, [member.value, member.key]]));
      const child = children.get(name);
      return child && outlineOf(file, ...child);
    },
  };
}

function outlineOfFile(file: SourceFile, root: JsonNode | undefined): Outline {
  return root ? outlineOf(file, root) : { key: file.span(0), value: file.span(0), child: () => undefined };
}

/** A comma that ends its line, before a closing bracket. No string spans lines, so it cannot lie in one. */
const TRAILING_COMMA = /,(?=\n[ \t]*[}\]])/g;

/** Reads at the speed of `JSON.parse`, and finds places only on request. */
export function parseJsonData(file: SourceFile, dialect: 'json' | 'jsonc' = 'json'): DataDocument {
  try {
    const value: unknown = JSON.parse(dialect === 'jsonc' ? file.text.replace(TRAILING_COMMA, '') : file.text);
    return { root: new PlainNode(value, () => outlineOfFile(file, parseJson(file, dialect).root)), error: undefined };
  } catch {
    const { root, error } = parseJson(file, dialect);
    const value = root && !error ? jsonValue(root) : undefined;
    return { root: new PlainNode(value, () => outlineOfFile(file, root)), error };
  }
}
