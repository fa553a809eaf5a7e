import type { SyntaxNode } from '../../../../syntax/tree-sitter.js';
import * as build from '../../form/build.js';
import { type Expression, INTRINSIC, type Statement, type Target } from '../../form/form.js';
import { type LoweringTable, lowerStatements, rows } from '../../form/lowering.js';
import { hoistFunctions, lowerFunction } from './definitions.js';
import { expression, lowerCreation, lowerPattern } from './expressions.js';

export function lowerInitialValue(declarator: SyntaxNode, type: SyntaxNode | undefined): Expression | undefined {
  const value = declarator.tokens.includes('=') ? declarator.children.at(-1) : undefined;
  return (
    value && (value.type === 'implicit_object_creation_expression' ? lowerCreation(value, type) : expression(value))
  );
}

function lowerTarget(node: SyntaxNode | undefined): Target {
  return node?.type === 'tuple_pattern'
    ? build.byPosition(node.children.map(lowerTarget))
    : build.asTarget(expression(node));
}

function lowerVariables(node: SyntaxNode): Statement[] {
  return node.all('variable_declarator').map((each) => {
    const value = lowerInitialValue(each, node.field('type')) ?? build.literal(each, null);
    return build.assign(each, lowerTarget(each.children[0]), value, 'variable');
  });
}

function lowerTry(node: SyntaxNode): Statement[] {
  const handlers = node.all('catch_clause').map((clause) => {
    const name = clause.child('catch_declaration')?.field('name');
    const caught = name && build.assign(name, lowerTarget(name), build.callNamed(name, INTRINSIC.caught), 'variable');
    return [...(caught ? [caught] : []), ...statements(clause.field('body'))];
  });
  return [{ kind: 'try', body: statements(node.field('body')), handlers }, ...statements(node.child('finally_clause'))];
}

function lowerSwitch(node: SyntaxNode): Statement {
  const isLabel = ({ type }: SyntaxNode) => type.endsWith('_pattern') || type === 'when_clause';
  const cases = (node.field('body')?.children ?? []).map(({ children }) => ({
    tests: children.filter(isLabel).map((pattern) => lowerPattern(build.SUBJECT, pattern)),
    body: children.filter((child) => !isLabel(child)).flatMap(statements),
  }));
  return { kind: 'breakable', body: build.switchOn(expression(node.field('value')), cases, true) };
}

const STATEMENTS: LoweringTable<Statement | Statement[]> = {
  ...rows(
    'expression_statement local_declaration_statement finally_clause using_statement lock_statement ERROR',
    (node) => node.children.flatMap(statements),
  ),
  ...rows('while_statement do_statement for_statement', (node) => [
    ...node.fields('initializer').flatMap(statements),
    build.repeat(
      node,
      expression(node.field('condition')),
      [...node.fields('update'), ...node.fields('body')].flatMap(statements),
    ),
  ]),
  block: (node) => ({ kind: 'block', body: hoistFunctions(node.children).flatMap(statements) }),
  variable_declaration: lowerVariables,
  local_function_statement: (node) =>
    build.assign(node, lowerTarget(node.field('name')), lowerFunction(node), 'constant'),
  if_statement: (node) =>
    build.branch(
      expression(node.field('condition')),
      statements(node.field('consequence')),
      statements(node.field('alternative')),
    ),
  foreach_statement: (node) => ({
    kind: 'each',
    target: lowerTarget(node.field('left')),
    of: expression(node.field('right')),
    body: statements(node.field('body')),
  }),
  try_statement: lowerTry,
  switch_statement: lowerSwitch,
  return_statement: ({ children: [value] }) => ({ kind: 'return', value: value && expression(value) }),
  throw_statement: ({ children: [value] }) => ({ kind: 'throw', value: value && expression(value) }),
  break_statement: () => ({ kind: 'break' }),
  continue_statement: () => ({ kind: 'continue' }),
};

export function statements(node: SyntaxNode | undefined): Statement[] {
  return lowerStatements(STATEMENTS, node, expression);
}
