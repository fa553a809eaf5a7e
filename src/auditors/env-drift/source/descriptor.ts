// The `SourceLanguage` descriptor, and the building blocks from which `languages.ts` and `javascript.ts` make theirs.

import type { Range } from '../../../core/source-file.js';
import type { Lexed, Syntax, SyntaxRegion } from './lexer.js';

/** One way to take a variable from an accessor. */
export interface Lookup {
  /** Sticky: what stands between the accessor and the name. */
  readonly opens: RegExp;
  /** Sticky: what follows the name, if not a bracket. Group 1 matches when another argument follows. */
  readonly closes?: RegExp;
  readonly form: 'call' | 'index' | 'property';
  /** Whether a second argument is the value to use when the variable is not set. */
  readonly takesDefault?: true;
}

/** An object or function that gives the environment, such as `process.env` or `os.Getenv`. */
export interface Accessor {
  /** Global. */
  readonly pattern: RegExp;
  readonly lookups: readonly Lookup[];
  /** Names that this accessor has whatever the environment holds. */
  readonly builtIns?: readonly string[];
}

/** A variable's name, and where the file spells it or uses its constant. */
export interface NameUse extends Range {
  readonly name: string;
  readonly hasFallback: boolean;
}

/**
 * Describes how a language reads the environment. Every pattern but those of `syntax` runs on lexed code, in which
 * comments and strings are blank. "Sticky" and "Global" name the flag, `y` or `g`, that a pattern must have.
 */
export interface SourceLanguage {
  /** Every file that reads or supplies a variable holds one of these as a whole word. */
  readonly keywords: readonly string[];
  readonly syntax: Syntax;
  readonly accessors: readonly Accessor[];
  /** Sticky: what follows a read that has a value to fall back on. */
  readonly fallback?: RegExp;
  /** Global: each binding of a name (the last group that matched), up to any value that makes it a constant. */
  readonly bindings?: RegExp;
  /** Global: each parameter list (the last group that matched). A parameter hides an alias or a constant. */
  readonly parameters?: RegExp;
  /** The file's own names for accessors. */
  readonly aliases?: (lexed: Lexed) => Iterable<readonly [name: string, accessor: Accessor]>;
  /** The variables that are destructured from the accessor between two offsets. */
  readonly unpacked?: (lexed: Lexed, start: number, end: number) => NameUse[];
  /** Variables that the file imports by name. */
  readonly imported?: (lexed: Lexed) => Iterable<NameUse>;
  /** Variables that the file, as part of the build, gives to other code. */
  readonly supplied?: (lexed: Lexed, path: string) => Iterable<string>;
}

// The parts that several languages share.

export const CALL: Lookup = { opens: /\s*\(\s*/y, form: 'call' };
export const CALL_WITH_DEFAULT: Lookup = { ...CALL, takesDefault: true };
export const INDEX: Lookup = { opens: /\s*\[\s*/y, form: 'index' };

export const ESCAPE = /\\[^]/;

export const SLASH_COMMENT: SyntaxRegion = { kind: 'text', open: /\/\/.*/ };
export const HASH_COMMENT: SyntaxRegion = { kind: 'text', open: /#.*/ };
export const BLOCK_COMMENT: SyntaxRegion = { kind: 'text', open: /\/\*/, close: /\*\// };
export const NESTING_COMMENT: SyntaxRegion = { ...BLOCK_COMMENT, inner: () => [NESTING_COMMENT] };

/** Matched whole, so that a Rust lifetime opens nothing. */
export const CHARACTER: SyntaxRegion = { kind: 'text', open: /'(?:[^'\\\n]|\\.[^'\n]{0,8})'/ };

export const DOUBLE_QUOTED: SyntaxRegion = { kind: 'string', open: /"/, close: /"/, skip: ESCAPE };
export const SINGLE_QUOTED: SyntaxRegion = { kind: 'string', open: /'/, close: /'/, skip: ESCAPE };

/** These end with their line, so that one stray quote cannot hide the rest of a file. */
export const DOUBLE_QUOTED_LINE: SyntaxRegion = { ...DOUBLE_QUOTED, close: /"|(?=\n)/ };
export const SINGLE_QUOTED_LINE: SyntaxRegion = { ...SINGLE_QUOTED, close: /'|(?=\n)/ };

/** The syntax of a file that is code, and of one that is markup, outside the given regions. */
export const codeWith = (...regions: SyntaxRegion[]): Syntax => ({ kind: 'code', inner: () => regions });
export const textWith = (...regions: SyntaxRegion[]): Syntax => ({ kind: 'text', inner: () => regions });

/** Code inside a string or markup, from `open` to the brace that balances it. */
export function interpolation(open: RegExp, code: () => readonly SyntaxRegion[]): SyntaxRegion {
  const braces: SyntaxRegion = { kind: 'code', open: /\{/, close: /\}/, inner: () => [braces, ...code()] };
  return { ...braces, open };
}

/** Tries a sticky pattern at an offset. */
export function matchAt(pattern: RegExp, text: string, offset: number): RegExpExecArray | null {
  pattern.lastIndex = offset;
  return pattern.exec(text);
}

export function matchEnd(match: RegExpExecArray): number {
  return match.index + match[0].length;
}
