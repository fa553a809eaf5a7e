import { CALL, CALL_WITH_DEFAULT, INDEX, type Language } from '../language.js';
import type { Region } from '../lexer.js';
import { BLOCK_COMMENT, DOUBLE_QUOTED, interpolation, SINGLE_QUOTED } from '../regions.js';

const VARIABLE = interpolation(/\{(?=\$)/, () => CODE);

const NOWDOC: Region = { kind: 'text', open: /<<< *'\w+'/, close: /^[ \t]*\w+/, tag: /\w+/ };

const CODE: readonly Region[] = [
  // `#[` starts an attribute, and a closing tag ends even a comment.
  { kind: 'text', open: /\/\/|#(?!\[)/, close: /$|(?=\?>)/ },
  BLOCK_COMMENT,
  SINGLE_QUOTED,
  { ...DOUBLE_QUOTED, inner: () => [VARIABLE] },
  NOWDOC,
  { ...NOWDOC, open: /<<< *(?:\w+|"\w+")/, inner: () => [VARIABLE] },
];

const TAG: Region = { kind: 'code', open: /<\?(?:php\b|=|(?=\s))/, close: /\?>/, inner: () => CODE };

export const PHP: Language = {
  keywords: ['env', 'getenv', '_ENV'],
  syntax: { kind: 'text', inner: () => [TAG] },
  accessors: [
    { pattern: /\bgetenv\b(?<!(?:->|::|\$)getenv)/g, lookups: [CALL] },
    { pattern: /\benv\b(?<!(?:->|::|\$)env)/g, lookups: [CALL_WITH_DEFAULT] },
    { pattern: /\$_ENV\b/g, lookups: [INDEX] },
  ],
  fallback: /\s*\?[?:](?!\s*(?:throw|die|exit)\b)/y,
};

const BLADE_REGIONS: readonly Region[] = [
  TAG,
  { kind: 'text', open: /\{\{--/, close: /--\}\}/ },
  { kind: 'code', open: /\{\{(?<!@\{\{)|\{!!/, close: /\}\}|!!\}/, inner: () => CODE },
];

export const BLADE: Language = { ...PHP, syntax: { kind: 'text', inner: () => BLADE_REGIONS } };
