import type { SyntaxNode } from '../../../../syntax/tree-sitter.js';
import * as build from '../../form/build.js';
import { INTRINSIC, type IrClass, type IrFunction, type Statement } from '../../form/form.js';
import { type LoweringTable, lowerStatements, rows } from '../../form/lowering.js';
import { lowerClass, lowerEnum, lowerFunction } from './definitions.js';
import { expression, lowerTarget } from './expressions.js';

export const isFunctionDeclaration = ({ type }: SyntaxNode): boolean => type.endsWith('function_declaration');

function define(ir: IrFunction | IrClass): Statement {
  return build.assign(ir, build.name(ir, ir.name), ir, 'constant');
}

function lowerBlock({ children }: SyntaxNode): Statement[] {
  const hoisted = children.filter(isFunctionDeclaration);
  return [...hoisted, ...children.filter((child) => !isFunctionDeclaration(child))].flatMap(statements);
}

function lowerVariables(node: SyntaxNode): Statement[] {
  return node.all('variable_declarator').flatMap((declarator) => {
    const [name, initial] = [declarator.field('name'), declarator.field('value')];
    if (!name) return [];
    let value = initial ? expression(initial) : build.literal(declarator, null);
    if (value.kind === 'function' && value.name === '') value = { ...value, name: name.text };
    return build.assign(declarator, lowerTarget(name), value, node.tokens.includes('const') ? 'constant' : 'variable');
  });
}

function lowerForIn(node: SyntaxNode): Statement {
  const [left, right] = [node.field('left'), expression(node.field('right'))];
  return {
    kind: 'each',
    target: left ? lowerTarget(left) : build.name(node, '_'),
    of: node.tokens.includes('in') ? build.callNamed(node, INTRINSIC.keys, right) : right,
    body: statements(node.field('body')),
  };
}

function lowerTry(node: SyntaxNode): Statement[] {
  const handlers = node
    .fields('handler')
    .map((handler) => [
      ...handler
        .fields('parameter')
        .map((error) => build.assign(error, lowerTarget(error), build.callNamed(error, INTRINSIC.caught), 'variable')),
      ...statements(handler.field('body')),
    ]);
  return [{ kind: 'try', body: statements(node.field('body')), handlers }, ...statements(node.field('finalizer'))];
}

function lowerSwitch(node: SyntaxNode): Statement {
  const cases = (node.field('body')?.children ?? []).map((each) => ({
    tests: each.fields('value').map((value) => build.equalsSubject(expression(value))),
    body: each.fields('body').flatMap(statements),
  }));
  return { kind: 'breakable', body: build.switchOn(expression(node.field('value')), cases, true) };
}

const STATEMENTS: LoweringTable<Statement | Statement[]> = {
  ...rows('type_alias_declaration interface_declaration ambient_declaration function_signature', () => []),
  ...rows('expression_statement else_clause finally_clause labeled_statement ERROR', (node) =>
    node.children.flatMap(statements),
  ),
  ...rows('lexical_declaration variable_declaration', lowerVariables),
  ...rows('function_declaration generator_function_declaration', (node) => define(lowerFunction(node))),
  ...rows('class_declaration abstract_class_declaration', (node) => define(lowerClass(node))),
  ...rows('while_statement do_statement for_statement', (node) => [
    ...statements(node.field('initializer')),
    build.repeat(node, expression(node.field('condition')), [
      ...statements(node.field('increment')),
      ...statements(node.field('body')),
    ]),
  ]),
  enum_declaration: (node) => define(lowerEnum(node)),
  statement_block: (node) => ({ kind: 'block', body: lowerBlock(node) }),
  if_statement: (node) =>
    build.branch(
      expression(node.field('condition')),
      statements(node.field('consequence')),
      statements(node.field('alternative')),
    ),
  for_in_statement: lowerForIn,
  try_statement: lowerTry,
  switch_statement: lowerSwitch,
  return_statement: ({ children: [value] }) => ({ kind: 'return', value: value && expression(value) }),
  throw_statement: ({ children: [value] }) => ({ kind: 'throw', value: expression(value) }),
  break_statement: () => ({ kind: 'break' }),
  continue_statement: () => ({ kind: 'continue' }),
};

export function statements(node: SyntaxNode | undefined): Statement[] {
  return lowerStatements(STATEMENTS, node, expression);
}
