import { LimitError } from '../../core/errors.js';
import type { SourceFile } from '../../core/source-file.js';
import { MAX_LENGTH } from './builder.js';
import { parseQuickly } from './quick.js';
import { parseWithLibrary } from './library.js';
import type { YamlDocument, YamlOptions } from './tree.js';

const MAX_PROBLEMS = 100;

/** Tags are accepted and ignored. Throws `LimitError` for an alias bomb, very deep nesting or a huge file. */
export function parseYaml(file: SourceFile, options: YamlOptions = {}): YamlDocument {
  if (file.text.length > MAX_LENGTH)
    throw new LimitError(`Its YAML is longer than the limit of ${MAX_LENGTH} characters.`);
  const { root, problems } = parseQuickly(file, options) ?? parseWithLibrary(file, options);
  // A syntax error is listed first, so it is never among those that are dropped.
  return { root, problems: problems.slice(0, MAX_PROBLEMS).sort((a, b) => a.at.start - b.at.start) };
}
