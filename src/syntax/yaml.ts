export { scalarSpan } from './yaml/offsets.js';
export { parseYaml } from './yaml/parse.js';
export {
  type YamlDocument,
  type YamlEntry,
  type YamlMap,
  type YamlNode,
  type YamlOptions,
  type YamlProblem,
  type YamlScalar,
  type YamlSeq,
  yamlAt,
  yamlEntries,
  yamlEntry,
  yamlItems,
  yamlScalar,
  yamlScalars,
  yamlText,
} from './yaml/tree.js';
