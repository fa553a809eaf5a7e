import { type Node, parseTree, printParseErrorCode, visit } from 'jsonc-parser';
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

/** The parser recurses, and so does whatever walks its tree. */
const MAX_DEPTH = 1000;
const MAX_TREE_VALUES = 1_000_000;

/** `jsonc` allows comments and trailing commas. */
export type JsonDialect = 'json' | 'jsonc';

function optionsFor(dialect: JsonDialect) {
  return { disallowComments: dialect === 'json', allowTrailingComma: dialect === 'jsonc' };
}

/** Finds the first syntax error and counts the values, but builds nothing. Throws `LimitError` for very deep nesting. */
export function checkJson(file: SourceFile, dialect: JsonDialect): Pick<JsonDocument, 'error'> & { values: number } {
  let error: JsonDocument['error'];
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
        // The tree's parser keeps a record of each.
        count();
        error ??= {
          at: file.span(offset, Math.min(offset + length, file.text.length)),
          message: PROBLEMS[printParseErrorCode(code)] ?? 'unexpected text',
        };
      },
    },
    optionsFor(dialect),
  );
  return { error, values };
}

/** Parses with positions. Throws `LimitError` for a very deep or very large document. */
export function parseJson(file: SourceFile, dialect: JsonDialect): JsonDocument {
  const { error, values } = checkJson(file, dialect);
  if (values > MAX_TREE_VALUES) throw new LimitError(`Its JSON has more than the limit of ${MAX_TREE_VALUES} values.`);
  return { root: parseTree(file.text, [], optionsFor(dialect)), error };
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
