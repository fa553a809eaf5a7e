import type { Region } from './lexer.js';

/** Regions that several languages share. */

export const ESCAPE = /\\[^]/;

export const SLASH_COMMENT: Region = { kind: 'text', open: /\/\/.*/ };
export const HASH_COMMENT: Region = { kind: 'text', open: /#.*/ };
export const BLOCK_COMMENT: Region = { kind: 'text', open: /\/\*/, close: /\*\// };
export const NESTING_COMMENT: Region = { ...BLOCK_COMMENT, inner: () => [NESTING_COMMENT] };

/** Matched whole, so that a Rust lifetime opens nothing. */
export const CHARACTER: Region = { kind: 'text', open: /'(?:[^'\\\n]|\\.[^'\n]{0,8})'/ };

export const DOUBLE_QUOTED: Region = { kind: 'string', open: /"/, close: /"/, skip: ESCAPE };
export const SINGLE_QUOTED: Region = { kind: 'string', open: /'/, close: /'/, skip: ESCAPE };

/** These end with their line, so that one stray quote cannot hide the rest of a file. */
export const DOUBLE_QUOTED_LINE: Region = { ...DOUBLE_QUOTED, close: /"|(?=\n)/ };
export const SINGLE_QUOTED_LINE: Region = { ...SINGLE_QUOTED, close: /'|(?=\n)/ };

/** Code inside a string or markup, from `open` to the brace that balances it. */
export function interpolation(open: RegExp, code: () => readonly Region[]): Region {
  const braces: Region = { kind: 'code', open: /\{/, close: /\}/, inner: () => [braces, ...code()] };
  return { ...braces, open };
}
