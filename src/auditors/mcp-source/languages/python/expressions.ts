import { LimitError } from '../../../../core/errors.js';
import type { SyntaxNode } from '../../../../syntax/tree-sitter.js';
import * as build from '../../form/build.js';
import { type Argument, type Entry, type Expression, INTRINSIC, type Target } from '../../form/form.js';
import { lowerExpression, type LoweringTable, operatorToken, rows } from '../../form/lowering.js';
import { lowerParameters } from './definitions.js';
import { statements } from './statements.js';

const GENERIC_TYPE = /(?:^|\.)(?:Annotated|Literal|Optional|Union|List|Sequence|Dict|list|dict|set|tuple)$/;
/** Each link of a flat chain nests the form one level deeper. */
const MAX_CLAUSES = 16;

function limitChain(nodes: readonly SyntaxNode[]): readonly SyntaxNode[] {
  if (nodes.length > MAX_CLAUSES)
    throw new LimitError(`One of its expressions chains more than ${MAX_CLAUSES} clauses.`);
  return nodes;
}
const SEQUENCES = 'list tuple set expression_list pattern_list tuple_pattern list_pattern';

function lowerArgument(node: SyntaxNode): Argument {
  const [inner] = node.children;
  if (node.type === 'keyword_argument')
    return { name: node.field('name')?.text, value: expression(node.field('value')) };
  if (node.type === 'list_splat') return { value: expression(inner), spread: 'items' };
  return node.type === 'dictionary_splat' ? { value: expression(inner), spread: 'names' } : { value: expression(node) };
}

function lowerEntry(node: SyntaxNode): Entry {
  return node.type === 'pair'
    ? { key: expression(node.field('key')), value: expression(node.field('value')) }
    : { key: undefined, value: expression(node.children[0]) };
}

export function lowerTarget(node: SyntaxNode | undefined): Target {
  if (node?.type === 'as_pattern_target') return lowerTarget(node.children[0]);
  if (node && SEQUENCES.split(' ').includes(node.type)) return build.byPosition(node.children.map(lowerTarget));
  return build.asTarget(expression(node));
}

function lowerString(node: SyntaxNode): Expression {
  const isRaw = /r/i.test(node.child('string_start')?.text ?? '');
  const parts = node
    .all('string_content', 'interpolation')
    .map((part) =>
      part.type === 'interpolation'
        ? expression(part.field('expression'))
        : build.literal(part, isRaw ? part.text : build.unescape(part.text)),
    );
  return build.template(node, parts);
}

function lowerComprehension(node: SyntaxNode): Expression {
  const body = node.field('body');
  const element = body?.type === 'pair' ? build.list(body, body.children.map(lowerArgument)) : expression(body);
  const clauses = node.all('for_in_clause', 'if_clause');
  // Built from the inside out, so that each `for` maps over what the clauses after it give.
  let result = element;
  let tests: Expression[] = [];
  for (const clause of limitChain(clauses).toReversed()) {
    if (clause.type === 'if_clause') {
      tests.push(expression(clause.children[0]));
      continue;
    }
    const target = lowerTarget(clause.field('left'));
    const source = tests.reduce(
      (items, test) => build.callNamed(node, INTRINSIC.filter, items, build.lambda(clause, target, test)),
      expression(clause.field('right')),
    );
    result = build.callNamed(node, INTRINSIC.map, source, build.lambda(clause, target, result));
    tests = [];
  }
  return body?.type === 'pair' ? build.callNamed(node, 'dict', result) : result;
}

function lowerCall(node: SyntaxNode): Expression {
  const [callee, args] = [node.field('function'), node.field('arguments')];
  if (callee?.text === 'super') return build.name(node, 'super');
  const [first, second] = args?.children ?? [];
  if (callee?.text === 'isinstance' && /^(?:int|float|bool|\(int, float\))$/.test(second?.text ?? '')) {
    return build.callNamed(node, INTRINSIC.isNumber, expression(first));
  }
  const items = args?.type === 'argument_list' ? args.children.map(lowerArgument) : [{ value: expression(args) }];
  return build.call(node, expression(callee), items);
}

function lowerSubscript(node: SyntaxNode): Expression {
  const [object, keys] = [node.field('value'), node.fields('subscript')];
  if (GENERIC_TYPE.test(object?.text.slice(-20) ?? ''))
    return build.call(node, expression(object), keys.map(lowerArgument));
  if (keys[0]?.type !== 'slice') return build.member(node, expression(object), expression(keys[0]));
  const from = keys[0].text.startsWith(':') ? build.literal(node, 0) : expression(keys[0].children[0]);
  return build.callNamed(node, INTRINSIC.slice, expression(object), from);
}

function lowerComparison(node: SyntaxNode): Expression {
  const operands = limitChain(node.children).map(expression);
  const tests = operands
    .slice(1)
    .map((right, index) => build.binary(node, node.tokens[index] ?? '', operands[index] ?? right, right));
  return tests.slice(1).reduce((all, test) => build.binary(node, 'and', all, test), tests[0] ?? build.opaque(node));
}

function lowerAssignment(node: SyntaxNode): Expression {
  const right = node.field('right');
  if (!right) return build.opaque(node);
  const target = lowerTarget(node.field('left'));
  const isConstant = target.kind === 'name' && /^[A-Z_][A-Z\d_]*$/.test(target.name) && right.type !== 'none';
  return build.assign(node, target, expression(right), isConstant ? 'constant' : 'variable');
}

const EXPRESSIONS: LoweringTable<Expression> = {
  ...rows(SEQUENCES, (node) => build.list(node, node.children.map(lowerArgument))),
  ...rows('await parenthesized_expression type', (node) => expression(node.children[0])),
  ...rows('list_comprehension set_comprehension dictionary_comprehension generator_expression', lowerComprehension),
  ...rows('integer float', (node) => build.literal(node, Number(node.text.replaceAll('_', '')))),
  ...rows('true false', (node) => build.literal(node, node.type === 'true')),
  ...rows('binary_operator boolean_operator union_type', (node) =>
    build.binary(node, operatorToken(node), expression(node.children[0]), expression(node.children[1])),
  ),
  none: (node) => build.literal(node, null),
  identifier: (node) => build.name(node, node.text),
  string: lowerString,
  concatenated_string: (node) => build.template(node, node.children.map(expression)),
  dictionary: (node) => ({ kind: 'record', ...build.range(node), entries: node.children.map(lowerEntry) }),
  attribute: (node) => {
    const name = node.field('attribute')?.text ?? '';
    return build.member(node, expression(node.field('object')), name === '__init__' ? 'constructor' : name);
  },
  dotted_name: ({ children: [first, ...rest] }) =>
    limitChain(rest).reduce<Expression>((object, part) => build.member(part, object, part.text), expression(first)),
  generic_type: (node) =>
    GENERIC_TYPE.test(node.children[0]?.text ?? '')
      ? build.call(node, expression(node.children[0]), node.children[1]?.children.map(lowerArgument) ?? [])
      : expression(node.children[0]),
  subscript: lowerSubscript,
  call: lowerCall,
  comparison_operator: lowerComparison,
  not_operator: (node) => build.not(node, expression(node.field('argument'))),
  unary_operator: (node) =>
    node.children[0]?.type === 'integer' ? build.literal(node, Number(node.text)) : build.opaque(node),
  conditional_expression: (node) => {
    const [then, test, otherwise] = node.children;
    return build.conditional(node, expression(test), expression(then), expression(otherwise));
  },
  lambda: (node) => ({
    kind: 'function',
    ...build.range(node),
    name: '',
    parameters: lowerParameters(node),
    body: [{ kind: 'return', value: expression(node.field('body')) }],
  }),
  assignment: lowerAssignment,
  named_expression: (node) =>
    build.assign(node, lowerTarget(node.field('name')), expression(node.field('value')), 'variable'),
  augmented_assignment: (node) =>
    build.update(node, operatorToken(node), expression(node.field('left')), expression(node.field('right'))),
};

export function expression(node: SyntaxNode | undefined): Expression {
  return lowerExpression(EXPRESSIONS, node, statements);
}
