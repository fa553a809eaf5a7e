import { type Node, type ParseError, parseTree, printParseErrorCode } from 'jsonc-parser';
import { LimitError } from '../core/errors.js';
import type { SourceFile, Span } from '../core/source-file.js';

export type JsonNode = Node;

export interface JsonMember {
  readonly name: string;
  readonly key: JsonNode;
  readonly value: JsonNode;
}

export interface JsonDocument {
  /** As much as could be read; undefined for an empty file. */
  readonly root: JsonNode | undefined;
  /** The first syntax error. Its message quotes none of the file. */
  readonly error: { readonly at: Span; readonly message: string } | undefined;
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

/** Parses with positions. The `jsonc` dialect allows comments and trailing commas. */
export function parseJson(file: SourceFile, dialect: 'json' | 'jsonc'): JsonDocument {
  const errors: ParseError[] = [];
  const lenient = dialect === 'jsonc';
  let root: JsonNode | undefined;
  try {
    root = parseTree(file.text, errors, { disallowComments: !lenient, allowTrailingComma: lenient });
  } catch {
    // The parser recurses, and reports every other fault through `errors`.
    throw new LimitError('Its JSON is nested too deeply to read.');
  }
  const [first] = errors;
  const error = first && {
    at: file.span(first.offset, first.offset + first.length),
    message: PROBLEMS[printParseErrorCode(first.error)] ?? 'unexpected text',
  };
  return { root, error };
}

/** An object's members in file order, repeats included. Empty for any other node. */
export function jsonMembers(node: JsonNode | undefined): JsonMember[] {
  if (node?.type !== 'object') return [];
  return (node.children ?? []).flatMap(({ children: [key, value] = [] }) =>
    key && value ? [{ name: String(key.value), key, value }] : [],
  );
}

/** The node at a path of member names. Of repeated names the last counts, as in `JSON.parse`. */
export function jsonAt(node: JsonNode | undefined, ...names: string[]): JsonNode | undefined {
  return names.reduce((parent, name) => jsonMembers(parent).findLast((member) => member.name === name)?.value, node);
}

export function jsonItems(node: JsonNode | undefined): JsonNode[] {
  return node?.type === 'array' ? (node.children ?? []) : [];
}



export function jsonSpan(file: SourceFile, node: JsonNode): Span {
  return file.span(node.offset, node.offset + node.length);
}

export function jsonValue(node: JsonNode): unknown {
  if (node.type === 'array') return jsonItems(node).map(jsonValue);
  if (node.type !== 'object') return node.value;
  return Object.fromEntries(jsonMembers(node).map(({ name, value }) => [name, jsonValue(value)]));
}
