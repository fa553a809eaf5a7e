import type { SourceFile } from '../../core/source-file.js';
import { parseQuickly } from './quick.js';
import { parseWithLibrary } from './library.js';
import type { YamlDocument, YamlOptions } from './tree.js';

/** Tags are accepted and ignored. Throws `LimitError` for an alias bomb or very deep nesting. */
export function parseYaml(file: SourceFile, options: YamlOptions = {}): YamlDocument {
  const { root, problems } = parseQuickly(file, options) ?? parseWithLibrary(file, options);
  return { root, problems: problems.toSorted((a, b) => a.at.start - b.at.start) };
}
