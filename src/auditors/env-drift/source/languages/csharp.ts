import { CALL, type Language } from '../language.js';
import type { Region } from '../lexer.js';
import { BLOCK_COMMENT, CHARACTER, DOUBLE_QUOTED_LINE, interpolation, SLASH_COMMENT } from '../regions.js';

const HOLE = interpolation(/\{/, () => CODE);
/** With two dollar signs, a raw string's single braces are text. */
const DOUBLE_HOLE = interpolation(/\{\{(?!\{)/, () => CODE);

const RAW: Region = { kind: 'string', open: /"{3,}/, close: /"{3,}/, tag: /"+/ };
const VERBATIM: Region = { kind: 'string', open: /@"/, close: /"(?!")/, skip: /""/ };

const CODE: readonly Region[] = [
  SLASH_COMMENT,
  BLOCK_COMMENT,
  CHARACTER,
  { ...RAW, open: /\$\$"{3,}/, inner: () => [DOUBLE_HOLE] },
  { ...RAW, open: /\$"{3,}/, inner: () => [HOLE] },
  RAW,
  { ...VERBATIM, open: /\$@"|@\$"/, skip: /""|\{\{/, inner: () => [HOLE] },
  VERBATIM,
  { ...DOUBLE_QUOTED_LINE, open: /\$"/, skip: /\\.|\{\{/, inner: () => [HOLE] },
  DOUBLE_QUOTED_LINE,
];

export const CSHARP: Language = {
  keywords: ['GetEnvironmentVariable'],
  syntax: { kind: 'code', inner: () => CODE },
  accessors: [{ pattern: /\bEnvironment\s*\.GetEnvironmentVariable\b/g, lookups: [CALL] }],
  fallback: /\s*\?\?(?!\s*throw\b)/y,
};
