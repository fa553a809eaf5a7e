import { CALL, type Language } from '../language.js';
import type { Region } from '../lexer.js';
import { BLOCK_COMMENT, CHARACTER, DOUBLE_QUOTED_LINE, SLASH_COMMENT } from '../regions.js';

const RAW_STRING: Region = { kind: 'string', open: /`/, close: /`/ };

export const GO: Language = {
  keywords: ['Getenv', 'LookupEnv'],
  syntax: { kind: 'code', inner: () => [SLASH_COMMENT, BLOCK_COMMENT, CHARACTER, DOUBLE_QUOTED_LINE, RAW_STRING] },
  accessors: [{ pattern: /\bos\.(?:Getenv|LookupEnv)\b/g, lookups: [CALL] }],
  bindings: /\b(\w+)[ \t]*(?::=|(?:\bstring[ \t]*)?=(?!=)[ \t]*)/g,
  parameters: /\bfunc\b(?: *\([^()]*\) *\w+| +\w+)? *\(([^()]*)/g,
};
