import type { SyntaxNode } from '../../../../syntax/tree-sitter.js';
import * as build from '../../form/build.js';
import { type Argument, type Entry, type Expression, INTRINSIC, type Part, type Target } from '../../form/form.js';
import { lowerExpression, operatorOf, rows, type Table } from '../../form/lowering.js';
import { classOf, functionOf, typeOf } from './definitions.js';
import { statements } from './statements.js';

export function stringOf(node: SyntaxNode | undefined): string {
  return build.unescape(node?.text.slice(1, -1) ?? '');
}

export function keyOf(node: SyntaxNode | undefined): Expression {
  if (node?.type === 'computed_property_name') return expression(node.children[0]);
  return node?.type.includes('identifier') ? build.literal(node, node.text) : expression(node);
}

function argumentsOf(node: SyntaxNode | undefined): Argument[] {
  return (node?.children ?? []).map((item) =>
    item.type === 'spread_element'
      ? { value: expression(item.children[0]), spread: 'items' }
      : { value: expression(item) },
  );
}

function entryOf(node: SyntaxNode): Entry {
  if (node.type === 'pair') return { key: keyOf(node.field('key')), value: expression(node.field('value')) };
  if (node.type === 'method_definition') return { key: keyOf(node.field('name')), value: functionOf(node) };
  if (node.type === 'spread_element') return { key: undefined, value: expression(node.children[0]) };
  return { key: build.literal(node, node.text), value: expression(node) };
}

function partOf(node: SyntaxNode, key: Expression | undefined): Part {
  if (node.type === 'rest_pattern') return { key: undefined, target: targetOf(node.children[0] ?? node) };
  const value = node.type === 'pair_pattern' ? node.field('value') : undefined;
  if (value) return partOf(value, keyOf(node.field('key')));
  const left = node.type.endsWith('assignment_pattern') ? node.field('left') : undefined;
  const fallback = left && expression(node.field('right'));
  return { key: key ?? keyOf(left ?? node), target: targetOf(left ?? node), fallback };
}

export function targetOf(node: SyntaxNode): Target {
  if (node.type === 'object_pattern') {
    return { kind: 'parts', parts: node.children.map((part) => partOf(part, undefined)) };
  }
  if (node.type !== 'array_pattern') return build.asTarget(expression(node));
  return { kind: 'parts', parts: node.children.map((part, index) => partOf(part, build.literal(part, index))) };
}

function callOf(node: SyntaxNode): Expression {
  const [callee, args] = [node.field('function'), node.field('arguments')];
  // A tag receives the values apart from the text, so nothing is built from them.
  if (args?.type === 'template_string' && !/(?:^|\.)(?:dedent|raw|outdent|stripIndents?)$/.test(callee?.text ?? '')) {
    return build.opaque(node, [expression(args)]);
  }
  if (args?.type === 'template_string') return expression(args);
  const [first] = args?.children ?? [];
  if ((callee?.type === 'import' || callee?.text === 'require') && first?.type === 'string') {
    return build.importOf(node, stringOf(first));
  }
  const target = expression(callee);
  return build.call(
    node,
    callee?.type === 'super' ? build.member(node, target, 'constructor') : target,
    argumentsOf(args),
  );
}

function binaryOf(node: SyntaxNode): Expression {
  const [left, right, operator] = [node.field('left'), node.field('right'), operatorOf(node)];
  if (left?.tokens[0] === 'typeof' && ['number', 'boolean'].includes(stringOf(right))) {
    const test = build.callNamed(node, INTRINSIC.isNumber, expression(left.field('argument')));
    return operator.startsWith('!') ? build.not(node, test) : test;
  }
  return build.binary(node, operator, expression(left), expression(right));
}

function unaryOf(node: SyntaxNode): Expression {
  const [operand, operator] = [expression(node.field('argument')), operatorOf(node)];
  if (operator === '!') return build.not(node, operand);
  if (operator === '-' && operand.kind === 'literal') return build.literal(node, -Number(operand.value));
  return operator === '+' ? build.callNamed(node, 'Number', operand) : build.opaque(node, [operand]);
}

function castOf(node: SyntaxNode, value: SyntaxNode | undefined, type: SyntaxNode | undefined): Expression {
  return type
    ? { kind: 'cast', ...build.rangeOf(node), value: expression(value), type: typeOf(type), checked: false }
    : expression(value);
}

const EXPRESSIONS: Table<Expression> = {
  ...rows('identifier shorthand_property_identifier shorthand_property_identifier_pattern this super', (node) =>
    build.name(node, node.text),
  ),
  ...rows('await_expression non_null_expression satisfies_expression parenthesized_expression', (node) =>
    expression(node.children[0]),
  ),
  ...rows('arrow_function function_expression generator_function', (node) => functionOf(node)),
  ...rows('null undefined', (node) => build.literal(node, null)),
  ...rows('true false', (node) => build.literal(node, node.type === 'true')),
  number: (node) => build.literal(node, Number(node.text.replaceAll('_', ''))),
  string: (node) => build.literal(node, stringOf(node)),
  template_string: (node) =>
    build.template(
      node,
      node.children.map((part) =>
        part.type === 'template_substitution'
          ? expression(part.children[0])
          : build.literal(part, build.unescape(part.text)),
      ),
    ),
  regex: (node) => ({
    kind: 'pattern',
    ...build.rangeOf(node),
    source: node.field('pattern')?.text ?? '',
    flags: node.field('flags')?.text ?? '',
  }),
  array: (node) => build.list(node, argumentsOf(node)),
  object: (node) => ({ kind: 'record', ...build.rangeOf(node), entries: node.children.map(entryOf) }),
  class: (node) => classOf(node),
  member_expression: (node) => build.member(node, expression(node.field('object')), keyOf(node.field('property'))),
  subscript_expression: (node) => build.member(node, expression(node.field('object')), expression(node.field('index'))),
  call_expression: callOf,
  new_expression: (node) =>
    build.call(node, expression(node.field('constructor')), argumentsOf(node.field('arguments'))),
  binary_expression: binaryOf,
  unary_expression: unaryOf,
  update_expression: (node) => build.assign(node, build.asTarget(expression(node.children[0])), build.opaque(node)),
  ternary_expression: (node) =>
    build.conditional(
      node,
      expression(node.field('condition')),
      expression(node.field('consequence')),
      expression(node.field('alternative')),
    ),
  assignment_expression: (node) => {
    const left = node.field('left');
    return left ? build.assign(node, targetOf(left), expression(node.field('right'))) : build.opaque(node);
  },
  augmented_assignment_expression: (node) =>
    build.update(node, operatorOf(node), expression(node.field('left')), expression(node.field('right'))),
  as_expression: (node) => castOf(node, node.children[0], node.children[1]),
  type_assertion: (node) => castOf(node, node.children[1], node.children[0]?.children[0]),
};

export function expression(node: SyntaxNode | undefined): Expression {
  return lowerExpression(EXPRESSIONS, node, statements);
}
