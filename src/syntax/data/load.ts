import type { SourceFile } from '../../core/source-file.js';
import type { DataDocument } from './node.js';

export type DataSyntax = 'json' | 'toml' | 'yaml';

/** Loads a parser only when a file needs it. */
export async function loadParser(syntax: DataSyntax): Promise<(file: SourceFile) => DataDocument> {
  if (syntax === 'json') return (await import('./json.js')).parseJsonData;
  return (await import('./toml.js')).parseTomlData;
}
