import type { SyntaxNode } from '../../../../syntax/tree-sitter.js';
import * as build from '../../form/build.js';
import { type Argument, type Entry, type Expression, INTRINSIC } from '../../form/form.js';
import { lowerExpression, type LoweringTable, operatorToken, rows } from '../../form/lowering.js';
import { lowerFunction, lowerType } from './definitions.js';
import { statements } from './statements.js';

export function lowerArguments(list: SyntaxNode | undefined): Argument[] {
  return (list?.children ?? []).map((node) => {
    const value = node.children.at(-1);
    if (node.type === 'attribute_argument' && value?.type === 'assignment_expression') {
      return { name: value.field('left')?.text, value: expression(value.field('right')) };
    }
    if (value?.type === 'range_expression') return { value: expression(value.children[0]), spread: 'items' };
    return { name: node.field('name')?.text, value: expression(value) };
  });
}

const simpleName = (node: SyntaxNode | undefined): string => (node?.child('identifier') ?? node)?.text ?? '';

function lowerEntry(node: SyntaxNode): Entry {
  const [left, right] = node.children;
  if (node.type === 'initializer_expression') return { key: expression(left), value: expression(right) };
  const key = left?.type === 'identifier' ? build.literal(left, left.text) : lowerArguments(left)[0]?.value;
  return { key, value: expression(right) };
}

function lowerInitializer(node: SyntaxNode, base?: Expression): Expression {
  const isRecord = node.children.every(
    ({ type }) => type === 'assignment_expression' || type === 'initializer_expression',
  );
  if (isRecord) return { kind: 'record', ...build.range(node), entries: node.children.map(lowerEntry), base };
  return build.list(node, build.positional(node.children.map(expression)));
}

/** `new()` takes its type from the declaration that it is the value of. */
export function lowerCreation(node: SyntaxNode, declared?: SyntaxNode): Expression {
  const type = node.field('type') ?? declared;
  const named = type?.type === 'nullable_type' ? type.children[0] : type;
  const created = build.call(node, expression(named), lowerArguments(node.child('argument_list')));
  const initializer = node.child('initializer_expression');
  return initializer?.children.length ? { ...lowerInitializer(initializer, created), ...build.range(node) } : created;
}

function lowerAnonymousObject(node: SyntaxNode): Expression {
  const entries: Entry[] = [];
  let key: SyntaxNode | undefined;
  const source = node.text;
  for (const child of node.children) {
    const after = source.slice(child.end - node.start, child.end - node.start + 40);
    if (!key && child.type === 'identifier' && /^\s*=/.test(after)) key = child;
    else {
      entries.push({ key: build.literal(child, (key ?? child.field('name') ?? child).text), value: expression(child) });
      key = undefined;
    }
  }
  return { kind: 'record', ...build.range(node), entries };
}

function lowerInterpolation(node: SyntaxNode): Expression {
  const isVerbatim = /^\$*(?:@|""")/.test(node.text);
  const parts = node.all('string_content', 'interpolation').map((part) => {
    if (part.type === 'interpolation') return expression(part.children[1]);
    return build.literal(part, isVerbatim ? part.text.replaceAll('""', '"') : build.unescape(part.text));
  });
  return build.template(node, parts);
}

/** Whether `subject` fits a pattern. */
export function lowerPattern(subject: Expression, pattern: SyntaxNode | undefined): Expression {
  if (!pattern) return build.opaque(subject);
  const [first, second] = pattern.children;
  if (pattern.type === 'constant_pattern') return build.binary(pattern, '==', subject, expression(first));
  if (pattern.type === 'negated_pattern') return build.not(pattern, lowerPattern(subject, first));
  if (pattern.type === 'parenthesized_pattern') return lowerPattern(subject, first);
  if (pattern.type === 'or_pattern' || pattern.type === 'and_pattern') {
    return build.binary(pattern, operatorToken(pattern), lowerPattern(subject, first), lowerPattern(subject, second));
  }
  if (pattern.type === 'discard') return build.literal(pattern, true);
  if (pattern.type === 'relational_pattern')
    return build.binary(pattern, operatorToken(pattern), subject, expression(first));
  const name = pattern.field('name');
  return build.opaque(pattern, [name ? build.assign(name, build.name(name, name.text), subject, 'variable') : subject]);
}

/** Each arm returns from a function that is called on the spot. */
function lowerSwitchExpression(node: SyntaxNode): Expression {
  const cases = node.all('switch_expression_arm').map(({ children }) => ({
    tests: [lowerPattern(build.SUBJECT, children[0])],
    body: [{ kind: 'return' as const, value: expression(children.at(-1)) }],
  }));
  const body = build.switchOn(expression(node.children[0]), cases, false);
  return build.call(node, { kind: 'function', ...build.range(node), name: '', parameters: [], body }, []);
}

function lowerCall(node: SyntaxNode): Expression {
  const callee = node.field('function');
  const args = node.field('arguments');
  if (callee?.text === 'nameof') return build.literal(node, args?.children[0]?.text ?? '');
  const lowered = build.call(node, expression(callee), lowerArguments(args));
  const [key] = lowered.args;
  const out = args?.children.at(-1)?.child('declaration_expression')?.field('name');
  if (!out || !key || lowered.callee.kind !== 'member') return lowered;
  const { object } = lowered.callee;
  const bind = (value: Expression) => build.assign(out, build.name(out, out.text), value, 'variable');
  if (callee?.text.endsWith('.TryGetValue')) {
    const tableAfterBinding = build.member(
      node,
      build.list(node, build.positional([object, bind(build.member(node, object, key.value))])),
      0,
    );
    return build.binary(node, 'in', key.value, tableAfterBinding);
  }
  return callee?.text === 'Uri.TryCreate'
    ? build.opaque(node, [bind(build.callNamed(node, 'Uri', key.value))])
    : lowered;
}

function lowerElement(node: SyntaxNode, object: Expression, keys: SyntaxNode | undefined): Expression {
  const [key] = lowerArguments(keys);
  if (key?.spread) return build.callNamed(node, INTRINSIC.slice, object, build.opaque(node));
  return build.member(node, object, key?.value ?? build.opaque(node));
}

function lowerUnary(node: SyntaxNode): Expression {
  const [operand, operator] = [expression(node.children[0]), operatorToken(node)];
  if (operator === '++' || operator === '--') return build.update(node, '=', operand, build.opaque(node));
  if (operator === '-' && operand.kind === 'literal') return build.literal(node, -Number(operand.value));
  return operator === '!' && node.type.startsWith('prefix') ? build.not(node, operand) : operand;
}

/** `this` and `base` are keywords, so they are no child of the access. */
function lowerReceiver(node: SyntaxNode): Expression {
  const object = node.field('expression');
  return object ? expression(object) : build.name(node, node.tokens.includes('base') ? 'super' : 'this');
}

function lowerCast(node: SyntaxNode, value: SyntaxNode | undefined, type: SyntaxNode | undefined): Expression {
  return { kind: 'cast', ...build.range(node), value: expression(value), type: lowerType(type), checked: true };
}

const EXPRESSIONS: LoweringTable<Expression> = {
  ...rows('identifier predefined_type generic_name', (node) => build.name(node, simpleName(node))),
  ...rows('parenthesized_expression await_expression arrow_expression_clause', (node) => expression(node.children[0])),
  ...rows('string_literal character_literal', (node) => build.literal(node, build.unescape(node.text.slice(1, -1)))),
  ...rows('integer_literal real_literal', (node) => build.literal(node, parseFloat(node.text.replaceAll('_', '')))),
  ...rows('object_creation_expression implicit_object_creation_expression', (node) => lowerCreation(node)),
  ...rows('array_creation_expression implicit_array_creation_expression', (node) =>
    build.list(node, build.positional(node.child('initializer_expression')?.children.map(expression) ?? [])),
  ),
  // The grammar reads a collection expression as an element binding.
  ...rows('element_binding_expression tuple_expression', (node) => build.list(node, lowerArguments(node))),
  ...rows('prefix_unary_expression postfix_unary_expression', lowerUnary),
  ...rows('lambda_expression anonymous_method_expression', (node) => lowerFunction(node)),
  null_literal: (node) => build.literal(node, null),
  boolean_literal: (node) => build.literal(node, node.text === 'true'),
  verbatim_string_literal: (node) => build.literal(node, node.text.slice(2, -1).replaceAll('""', '"')),
  raw_string_literal: (node) => build.literal(node, node.child('raw_string_content')?.text ?? ''),
  interpolated_string_expression: lowerInterpolation,
  qualified_name: (node) => build.member(node, expression(node.field('qualifier')), simpleName(node.field('name'))),
  member_access_expression: (node) => build.member(node, lowerReceiver(node), simpleName(node.field('name'))),
  element_access_expression: (node) => lowerElement(node, lowerReceiver(node), node.field('subscript')),
  conditional_access_expression: (node) => {
    const [object, binding] = [expression(node.field('condition')), node.children.at(-1)];
    const name = binding?.field('name');
    return name ? build.member(node, object, simpleName(name)) : lowerElement(node, object, binding);
  },
  invocation_expression: lowerCall,
  initializer_expression: (node) => lowerInitializer(node),
  anonymous_object_creation_expression: lowerAnonymousObject,
  declaration_expression: (node) =>
    build.assign(node, build.name(node, simpleName(node.field('name'))), build.opaque(node), 'variable'),
  assignment_expression: (node) =>
    build.update(node, operatorToken(node), expression(node.field('left')), expression(node.field('right'))),
  binary_expression: (node) =>
    build.binary(node, operatorToken(node), expression(node.field('left')), expression(node.field('right'))),
  conditional_expression: (node) =>
    build.conditional(
      node,
      expression(node.field('condition')),
      expression(node.field('consequence')),
      expression(node.field('alternative')),
    ),
  cast_expression: (node) => lowerCast(node, node.field('value'), node.field('type')),
  as_expression: (node) => lowerCast(node, node.field('left'), node.field('right')),
  is_pattern_expression: (node) => lowerPattern(expression(node.field('expression')), node.field('pattern')),
  switch_expression: lowerSwitchExpression,
  throw_expression: (node) => build.opaque(node, [{ kind: 'throw', value: expression(node.children[0]) }]),
};

export function expression(node: SyntaxNode | undefined): Expression {
  return lowerExpression(EXPRESSIONS, node, statements);
}
