import { type Node, parseTree, printParseErrorCode, visit } from 'jsonc-parser';
import { LimitError } from '../core/errors.js';
import type { SourceFile, Span } from '../core/source-file.js';
import { type DocumentNode, type ParsedDocument, type ParseError, PositionedMap, type ScalarNode } from './document.js';
import { createLazyTree, type Outline } from './lazy-tree.js';

/** `jsonc` allows comments and trailing commas. */
export type JsonDialect = 'json' | 'jsonc';

export interface JsonDocument extends ParsedDocument {
  /** What `JSON.parse` gives; undefined after an error. */
  readonly value: unknown;
}

const PROBLEMS: Readonly<Partial<Record<ReturnType<typeof printParseErrorCode>, string>>> = {
  CloseBraceExpected: 'expected "}"',
  CloseBracketExpected: 'expected "]"',
  ColonExpected: 'expected ":"',
  CommaExpected: 'expected ","',
  EndOfFileExpected: 'expected the end of the file',
  InvalidCommentToken: 'comments are not allowed',
  InvalidEscapeCharacter: 'a backslash must be doubled',
  PropertyNameExpected: 'expected a name in double quotes',
  UnexpectedEndOfComment: 'a comment is not closed',
  UnexpectedEndOfString: 'a string is not closed',
  ValueExpected: 'expected a value',
};

/** The library's parser recurses, and so does whatever walks its tree. */
const MAX_DEPTH = 1000;
const MAX_TREE_VALUES = 1_000_000;

/** A comma that ends its line, before a closing bracket. No string spans lines, so it cannot lie in one. */
const TRAILING_COMMA = /,(?=\n[ \t]*[}\]])/g;
const STRING_OR_COMMENT = /"[^"\\]*(?:\\.[^"\\]*)*"?|\/\/[^\n\r]*|\/\*[^]*?(?:\*\/|$)/g;
const STRING_OR_TRAILING_COMMA = /("[^"\\]*(?:\\.[^"\\]*)*"?)|,(?=\s*[}\]])/g;
const SPACE_OR_SEPARATOR = /[\s,:]*/y;
const SCALAR = /"[^"\\]*(?:\\.[^"\\]*)*"|[^\s,\]}]+/y;
const UP_TO_BRACKET = /[^"{}[\]]*(?:"[^"\\]*(?:\\.[^"\\]*)*"[^"{}[\]]*){0,1000}/y;

function skip(pattern: RegExp, text: string, at: number): number {
  pattern.lastIndex = at;
  return pattern.test(text) ? pattern.lastIndex : text.length;
}

function skipValue(text: string, start: number): number {
  if (text[start] !== '{' && text[start] !== '[') return skip(SCALAR, text, start);
  let depth = 0;
  for (let at = start; at < text.length; at = skip(UP_TO_BRACKET, text, at)) {
    if (text[at] === '"') continue;
    depth += text[at] === '{' || text[at] === '[' ? 1 : -1;
    at++;
    if (depth === 0) return at;
  }
  return text.length;
}

/**
 * The places in JSON that is known to be valid. Only the levels on the way to a value are indexed, because a full
 * syntax tree of a large lockfile takes longer to build than the rest of its audit.
 */
class JsonOutline implements Outline {
  readonly key: Span;
  readonly value: Span;
  /** The file's text, with its comments blanked. */
  readonly #text: string;
  #children: Map<string, Outline> | undefined;

  constructor(text: string, key: Span, value: Span) {
    this.#text = text;
    this.key = key;
    this.value = value;
  }

  child(name: string): Outline | undefined {
    return (this.#children ??= this.#indexChildren()).get(name);
  }

  #indexChildren(): Map<string, Outline> {
    const text = this.#text;
    const { source, start: open } = this.value;
    const isList = text[open] === '[';
    const children = new Map<string, Outline>();
    let at = skip(SPACE_OR_SEPARATOR, text, open + 1);
    while (at < text.length && text[at] !== '}' && text[at] !== ']') {
      const key = source.span(at, skipValue(text, at));
      const start = skip(SPACE_OR_SEPARATOR, text, key.end);
      const value = isList ? key : source.span(start, skipValue(text, start));
      const name = isList ? String(children.size) : (JSON.parse(text.slice(at, key.end)) as string);
      children.set(name, new JsonOutline(text, key, value));
      at = skip(SPACE_OR_SEPARATOR, text, value.end);
    }
    return children;
  }
}

function toDocument(file: SourceFile, value: unknown, text: string): JsonDocument {
  const root = createLazyTree(file, value, () => {
    const start = skip(SPACE_OR_SEPARATOR, text, 0);
    return new JsonOutline(text, file.span(start), file.span(start, text.trimEnd().length));
  });
  return { root, value, error: undefined };
}

function blankComments(text: string): string {
  return text.replace(STRING_OR_COMMENT, (token) => (token.startsWith('"') ? token : ' '.repeat(token.length)));
}

/** Finds the first syntax error and counts the values, but builds nothing. Throws `LimitError` for very deep nesting. */
function checkJson(file: SourceFile, dialect: JsonDialect): { error: ParseError | undefined; values: number } {
  let error: ParseError | undefined;
  let [depth, values] = [0, 0];
  const count = () => {
    values++;
  };
  const enter = () => {
    count();
    if (++depth > MAX_DEPTH) throw new LimitError(`Its JSON is nested more than ${MAX_DEPTH} levels deep.`);
  };
  const leave = () => {
    depth--;
  };
  visit(
    file.text,
    {
      onObjectBegin: enter,
      onArrayBegin: enter,
      onObjectEnd: leave,
      onArrayEnd: leave,
      onObjectProperty: count,
      onLiteralValue: count,
      onError(code, offset, length) {
        error ??= {
          at: file.span(offset, Math.min(offset + length, file.text.length)),
          message: PROBLEMS[printParseErrorCode(code)] ?? 'unexpected text',
        };
      },
    },
    { disallowComments: dialect === 'json', allowTrailingComma: dialect === 'jsonc' },
  );
  return { error, values };
}

/** Reads at the speed of `JSON.parse`. Of repeated names only the last is kept. May throw `LimitError`. */
export function parseJson(file: SourceFile, dialect: JsonDialect = 'json'): JsonDocument {
  const { text } = file;
  try {
    return toDocument(file, JSON.parse(dialect === 'jsonc' ? text.replace(TRAILING_COMMA, '') : text), text);
  } catch {
    const { error } = checkJson(file, dialect);
    if (error) return { root: undefined, value: undefined, error };
    const bare = blankComments(text);
    return toDocument(file, JSON.parse(bare.replace(STRING_OR_TRAILING_COMMA, '$1')), bare);
  }
}

function convertScalar(source: SourceFile, { type, value, offset, length }: Node): ScalarNode {
  const style = type === 'string' ? 'double' : 'plain';
  return { kind: 'scalar', source, start: offset, end: offset + length, style, text: String(value) };
}

function convertNode(source: SourceFile, node: Node): DocumentNode {
  const { type, offset: start, children = [] } = node;
  const end = start + node.length;
  if (type === 'array')
    return { kind: 'list', source, start, end, items: children.map((item) => convertNode(source, item)) };
  if (type !== 'object') return convertScalar(source, node);
  const entries = children.flatMap(({ children: [key, value] = [] }) =>
    key && value ? { name: String(key.value), key: convertScalar(source, key), value: convertNode(source, value) } : [],
  );
  return new PositionedMap(source, start, end, entries);
}

/** Like `parseJson`, but much slower, and each map lists its repeated names too. */
export function parseJsonWithRepeats(file: SourceFile, dialect: JsonDialect): JsonDocument {
  if (checkJson(file, dialect).values > MAX_TREE_VALUES) {
    throw new LimitError(`Its JSON has more than the limit of ${MAX_TREE_VALUES} values.`);
  }
  const document = parseJson(file, dialect);
  const tree = document.root && parseTree(file.text, [], { allowTrailingComma: true });
  return { ...document, root: tree && convertNode(file, tree) };
}

/** Whether a file holds nothing but comments and white space. */
export function isBlankJson(file: SourceFile): boolean {
  // A comment that is not closed is an error, and would take the rest of the file with it.
  return blankComments(`${file.text}\n0`).trim() === '0';
}
