import type { SyntaxNode } from '../../../../syntax/tree-sitter.js';
import * as build from '../../form/build.js';
import { type Argument, type Entry, type Expression, INTRINSIC, type Part, type Target } from '../../form/form.js';
import { lowerExpression, type LoweringTable, operatorToken, rows } from '../../form/lowering.js';
import { lowerClass, lowerFunction, lowerType } from './definitions.js';
import { statements } from './statements.js';

export function stringValue(node: SyntaxNode | undefined): string {
  return build.unescape(node?.text.slice(1, -1) ?? '');
}

export function lowerKey(node: SyntaxNode | undefined): Expression {
  if (node?.type === 'computed_property_name') return expression(node.children[0]);
  return node?.type.includes('identifier') ? build.literal(node, node.text) : expression(node);
}

function lowerArguments(node: SyntaxNode | undefined): Argument[] {
  return (node?.children ?? []).map((item) =>
    item.type === 'spread_element'
      ? { value: expression(item.children[0]), spread: 'items' }
      : { value: expression(item) },
  );
}

function lowerEntry(node: SyntaxNode): Entry {
  if (node.type === 'pair') return { key: lowerKey(node.field('key')), value: expression(node.field('value')) };
  if (node.type === 'method_definition') return { key: lowerKey(node.field('name')), value: lowerFunction(node) };
  if (node.type === 'spread_element') return { key: undefined, value: expression(node.children[0]) };
  return { key: build.literal(node, node.text), value: expression(node) };
}

function lowerPart(node: SyntaxNode, key: Expression | undefined): Part {
  if (node.type === 'rest_pattern') return { key: undefined, target: lowerTarget(node.children[0] ?? node) };
  const value = node.type === 'pair_pattern' ? node.field('value') : undefined;
  if (value) return lowerPart(value, lowerKey(node.field('key')));
  const left = node.type.endsWith('assignment_pattern') ? node.field('left') : undefined;
  const fallback = left && expression(node.field('right'));
  return { key: key ?? lowerKey(left ?? node), target: lowerTarget(left ?? node), fallback };
}

export function lowerTarget(node: SyntaxNode): Target {
  if (node.type === 'object_pattern') {
    return { kind: 'parts', parts: node.children.map((part) => lowerPart(part, undefined)) };
  }
  if (node.type !== 'array_pattern') return build.asTarget(expression(node));
  return { kind: 'parts', parts: node.children.map((part, index) => lowerPart(part, build.literal(part, index))) };
}

function lowerCall(node: SyntaxNode): Expression {
  const [callee, args] = [node.field('function'), node.field('arguments')];
  // A tag receives the values apart from the text, so nothing is built from them.
  if (args?.type === 'template_string' && !/(?:^|\.)(?:dedent|raw|outdent|stripIndents?)$/.test(callee?.text ?? '')) {
    return build.opaque(node, [expression(args)]);
  }
  if (args?.type === 'template_string') return expression(args);
  const [first] = args?.children ?? [];
  if ((callee?.type === 'import' || callee?.text === 'require') && first?.type === 'string') {
    return build.importModule(node, stringValue(first));
  }
  const target = expression(callee);
  return build.call(
    node,
    callee?.type === 'super' ? build.member(node, target, 'constructor') : target,
    lowerArguments(args),
  );
}

function lowerBinary(node: SyntaxNode): Expression {
  const [left, right, operator] = [node.field('left'), node.field('right'), operatorToken(node)];
  if (left?.tokens[0] === 'typeof' && ['number', 'boolean'].includes(stringValue(right))) {
    const test = build.callNamed(node, INTRINSIC.isNumber, expression(left.field('argument')));
    return operator.startsWith('!') ? build.not(node, test) : test;
  }
  return build.binary(node, operator, expression(left), expression(right));
}

function lowerUnary(node: SyntaxNode): Expression {
  const [operand, operator] = [expression(node.field('argument')), operatorToken(node)];
  if (operator === '!') return build.not(node, operand);
  if (operator === '-' && operand.kind === 'literal') return build.literal(node, -Number(operand.value));
  return operator === '+' ? build.callNamed(node, 'Number', operand) : build.opaque(node, [operand]);
}

function lowerCast(node: SyntaxNode, value: SyntaxNode | undefined, type: SyntaxNode | undefined): Expression {
  return type
    ? { kind: 'cast', ...build.range(node), value: expression(value), type: lowerType(type), checked: false }
    : expression(value);
}

const EXPRESSIONS: LoweringTable<Expression> = {
  ...rows('identifier shorthand_property_identifier shorthand_property_identifier_pattern this super', (node) =>
    build.name(node, node.text),
  ),
  ...rows('await_expression non_null_expression satisfies_expression parenthesized_expression', (node) =>
    expression(node.children[0]),
  ),
  ...rows('arrow_function function_expression generator_function', (node) => lowerFunction(node)),
  ...rows('null undefined', (node) => build.literal(node, null)),
  ...rows('true false', (node) => build.literal(node, node.type === 'true')),
  number: (node) => build.literal(node, Number(node.text.replaceAll('_', ''))),
  string: (node) => build.literal(node, stringValue(node)),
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
    ...build.range(node),
    source: node.field('pattern')?.text ?? '',
    flags: node.field('flags')?.text ?? '',
  }),
  array: (node) => build.list(node, lowerArguments(node)),
  object: (node) => ({ kind: 'record', ...build.range(node), entries: node.children.map(lowerEntry) }),
  class: (node) => lowerClass(node),
  member_expression: (node) => build.member(node, expression(node.field('object')), lowerKey(node.field('property'))),
  subscript_expression: (node) => build.member(node, expression(node.field('object')), expression(node.field('index'))),
  call_expression: lowerCall,
  new_expression: (node) =>
    build.call(node, expression(node.field('constructor')), lowerArguments(node.field('arguments'))),
  binary_expression: lowerBinary,
  unary_expression: lowerUnary,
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
    return left ? build.assign(node, lowerTarget(left), expression(node.field('right'))) : build.opaque(node);
  },
  augmented_assignment_expression: (node) =>
    build.update(node, operatorToken(node), expression(node.field('left')), expression(node.field('right'))),
  as_expression: (node) => lowerCast(node, node.children[0], node.children[1]),
  type_assertion: (node) => lowerCast(node, node.children[1], node.children[0]?.children[0]),
};

export function expression(node: SyntaxNode | undefined): Expression {
  return lowerExpression(EXPRESSIONS, node, statements);
}
