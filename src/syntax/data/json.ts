import type { SourceFile } from '../../core/source-file.js';
import { checkJson, type JsonDialect } from '../json.js';
import { jsonOutline } from './json-outline.js';
import type { DataDocument } from './node.js';
import { PlainNode } from './plain-node.js';

/** A comma that ends its line, before a closing bracket. No string spans lines, so it cannot lie in one. */
const TRAILING_COMMA = /,(?=\n[ \t]*[}\]])/g;
const STRING_OR_COMMENT = /"[^"\\]*(?:\\.[^"\\]*)*"?|\/\/[^\n\r]*|\/\*[^]*?(?:\*\/|$)/g;

const STRING_OR_TRAILING_COMMA = /("[^"\\]*(?:\\.[^"\\]*)*"?)|,(?=\s*[}\]])/g;

function withoutComments(text: string): string {
  return text.replace(STRING_OR_COMMENT, (token) => (token.startsWith('"') ? token : ' '.repeat(token.length)));
}

/** Reads at the speed of `JSON.parse`, and finds places only on request. */
export function parseJsonData(file: SourceFile, dialect: JsonDialect = 'json'): DataDocument {
  const { text } = file;
  try {
    const value: unknown = JSON.parse(dialect === 'jsonc' ? text.replace(TRAILING_COMMA, '') : text);
    return { root: new PlainNode(value, () => jsonOutline(file, text)), error: undefined };
  } catch {
    const { error } = checkJson(file, dialect);
    const bare = error ? '' : withoutComments(text);
    const value: unknown = error ? undefined : JSON.parse(bare.replace(STRING_OR_TRAILING_COMMA, '$1'));
    return { root: new PlainNode(value, () => jsonOutline(file, bare)), error };
  }
}
