import type { SyntaxNode } from '../../../../syntax/tree-sitter.js';
import * as build from '../../form/build.js';
import { type Argument, type Expression, INTRINSIC } from '../../form/form.js';
import { lowerExpression, type LoweringTable, operatorToken, rows } from '../../form/lowering.js';
import { lowerFunction, lowerStruct } from './definitions.js';
import { statements } from './statements.js';

const isSequence = (type: SyntaxNode | undefined): boolean => /(?:slice|array)_type$/.test(type?.type ?? '');

function lowerArgument(node: SyntaxNode): Argument {
  return node.type === 'variadic_argument'
    ? { value: expression(node.children[0]), spread: 'items' }
    : { value: expression(node) };
}

/** The value of a variable that is declared with a type alone. */
export function zeroValue(type: SyntaxNode): Expression {
  if (isSequence(type) || /^(?:strings\.Builder|bytes\.Buffer)$/.test(type.text)) return build.list(type, []);
  if (type.type === 'map_type') return { kind: 'record', ...build.range(type), entries: [] };
  if (type.text === 'string') return build.literal(type, '');
  if (type.text === 'bool') return build.literal(type, false);
  if (type.text === 'error' || type.type === 'pointer_type') return build.literal(type, null);
  return { kind: 'blank', ...build.range(type), type: expression(type) };
}

/** The elements of a slice or map may leave their type out, so it is handed down. */
function lowerComposite(at: SyntaxNode, type: SyntaxNode | undefined, body: SyntaxNode | undefined): Expression {
  const elementType = type?.field('element') ?? type?.field('value');
  const lowerElement = (element: SyntaxNode | undefined) => {
    const inner = element?.children[0];
    return inner?.type === 'literal_value' ? lowerComposite(inner, elementType, inner) : expression(inner);
  };
  const elements = body?.children ?? [];
  if (isSequence(type) || elements[0]?.type === 'literal_element') {
    return build.list(at, build.positional(elements.map(lowerElement)));
  }
  const isMap = type?.type === 'map_type';
  const entries = elements.map(({ children: [key, value] }) => ({
    key: isMap || key?.children[0]?.type !== 'identifier' ? lowerElement(key) : build.literal(key, key.text),
    value: lowerElement(value),
  }));
  const base: Expression | undefined = type && { kind: 'blank', ...build.range(type), type: expression(type) };
  return { kind: 'record', ...build.range(at), entries, base: isMap ? undefined : base };
}

function lowerCall(node: SyntaxNode): Expression {
  const [callee, args] = [node.field('function'), node.field('arguments')?.children ?? []];
  if ((callee?.text === 'make' || callee?.text === 'new') && args[0]) return zeroValue(args[0]);
  // `f[T](x, y)` parses as a call of an element.
  const isGeneric =
    callee?.type === 'index_expression' &&
    /^(?:[A-Z]\w*|string|bool|int\d*|float64|any)$/.test(callee.field('index')?.text ?? '');
  return build.call(node, expression(isGeneric ? callee.field('operand') : callee), args.map(lowerArgument));
}

/** The grammar cannot tell `T[U](x)`, a conversion, from a call of a generic function or of a map's element. */
function lowerConversion(node: SyntaxNode): Expression {
  const [type, operand] = [node.field('type'), expression(node.field('operand'))];
  return type?.type === 'generic_type' ? build.call(node, expression(type), [{ value: operand }]) : operand;
}

function lowerUnary(node: SyntaxNode): Expression {
  const operand = expression(node.field('operand'));
  if (operatorToken(node) === '!') return build.not(node, operand);
  return operatorToken(node) === '-' && operand.kind === 'literal'
    ? build.literal(node, -Number(operand.value))
    : operand;
}

const EXPRESSIONS: LoweringTable<Expression> = {
  ...rows('identifier type_identifier package_identifier', (node) => build.name(node, node.text)),
  ...rows('parenthesized_expression pointer_type generic_type', (node) => expression(node.children[0])),
  ...rows('interpreted_string_literal rune_literal', (node) =>
    build.literal(node, build.unescape(node.text.slice(1, -1))),
  ),
  ...rows('int_literal float_literal', (node) => build.literal(node, Number(node.text.replaceAll('_', '')))),
  ...rows('true false', (node) => build.literal(node, node.type === 'true')),
  ...rows('selector_expression qualified_type', (node) =>
    build.member(node, expression(node.children[0]), node.children[1]?.text ?? ''),
  ),
  ...rows('slice_type array_type', (node) => build.list(node, [{ value: expression(node.field('element')) }])),
  ...rows('function_type interface_type channel_type', (node) => build.opaque(node)),
  map_type: (node) => build.name(node, 'map'),
  struct_type: (node) => lowerStruct(node, ''),
  nil: (node) => build.literal(node, null),
  raw_string_literal: (node) => build.literal(node, node.text.slice(1, -1)),
  index_expression: (node) => build.member(node, expression(node.field('operand')), expression(node.field('index'))),
  slice_expression: (node) => {
    const from = node.field('start') ? expression(node.field('start')) : build.literal(node, 0);
    return build.callNamed(node, INTRINSIC.slice, expression(node.field('operand')), from);
  },
  call_expression: lowerCall,
  type_conversion_expression: lowerConversion,
  type_assertion_expression: (node) => ({
    kind: 'cast',
    ...build.range(node),
    value: expression(node.field('operand')),
    type: expression(node.field('type')),
    checked: true,
  }),
  composite_literal: (node) => lowerComposite(node, node.field('type'), node.field('body')),
  func_literal: (node) => lowerFunction(node),
  unary_expression: lowerUnary,
  binary_expression: (node) =>
    build.binary(node, operatorToken(node), expression(node.field('left')), expression(node.field('right'))),
};

export function expression(node: SyntaxNode | undefined): Expression {
  return lowerExpression(EXPRESSIONS, node, statements);
}
