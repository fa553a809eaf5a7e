import type { SyntaxNode } from '../../../../syntax/tree-sitter.js';
import * as build from '../../form/build.js';
import { type Declaration, type Expression, INTRINSIC, type ModuleForm, type Statement } from '../../form/form.js';
import { lowerStatements, rows, type Table } from '../../form/lowering.js';
import { classOf, functionOf } from './definitions.js';
import { expression, targetOf } from './expressions.js';

function importsOf(node: SyntaxNode): Declaration[] {
  const from = node.field('module_name')?.text;
  return node.fields('name').map((item) => {
    const [path, alias] = [(item.field('name') ?? item).text, item.field('alias')?.text];
    if (from !== undefined) return { name: alias ?? path, value: build.member(item, build.importOf(node, from), path) };
    const name = alias ?? path.split('.')[0] ?? '';
    return { name, value: build.importOf(item, alias ? path : name) };
  });
}

function definitionOf(node: SyntaxNode): Statement {
  const inner = node.field('definition') ?? node;
  const form = inner.type === 'class_definition' ? classOf(inner) : functionOf(node, { isMethod: false });
  return build.assign(node, build.name(node, form.name), form, 'constant');
}

function tryOf(node: SyntaxNode): Statement[] {
  const handlers = node.all('except_clause').map((clause) => {
    const alias = clause.field('value')?.field('alias');
    const caught = alias && build.assign(alias, targetOf(alias), build.callNamed(alias, INTRINSIC.caught), 'variable');
    return [...(caught ? [caught] : []), ...statements(clause.child('block'))];
  });
  const body = [...statements(node.field('body')), ...statements(node.child('else_clause'))];
  return [{ kind: 'try', body, handlers }, ...statements(node.child('finally_clause'))];
}

function withOf(node: SyntaxNode): Statement[] {
  const items = (node.child('with_clause')?.children ?? []).map((item) => {
    const value = item.field('value');
    const alias = value?.field('alias');
    return alias ? build.assign(item, targetOf(alias), expression(value?.children[0]), 'variable') : expression(value);
  });
  return [...items, ...statements(node.field('body'))];
}

function testsOf(pattern: SyntaxNode): Expression[] {
  if (pattern.type === 'case_pattern' || pattern.type === 'union_pattern') return pattern.children.flatMap(testsOf);
  const isValue = ['string', 'integer', 'none', 'true', 'false'].includes(pattern.type) || pattern.text.includes('.');
  return [isValue ? build.equalsSubject(expression(pattern)) : build.opaque(pattern)];
}

function matchOf(node: SyntaxNode): Statement[] {
  const cases = (node.field('body')?.children ?? []).map((clause) => ({
    tests: clause.all('case_pattern').flatMap(testsOf),
    body: statements(clause.field('consequence')),
  }));
  return build.switchOn(expression(node.field('subject')), cases, false);
}

const STATEMENTS: Table<Statement | Statement[]> = {
  ...rows('pass_statement global_statement nonlocal_statement future_import_statement', () => []),
  ...rows('block expression_statement else_clause finally_clause ERROR', (node) => node.children.flatMap(statements)),
  ...rows('import_statement import_from_statement', (node) =>
    importsOf(node).map(({ name, value }) => build.assign(node, build.name(node, name), value, 'constant')),
  ),
  ...rows('function_definition class_definition decorated_definition', definitionOf),
  if_statement: (node) => ({
    kind: 'if',
    arms: [node, ...node.fields('alternative')].map((arm) => ({
      test: arm.field('condition') && expression(arm.field('condition')),
      body: statements(arm.field('consequence') ?? arm.field('body')),
    })),
  }),
  for_statement: (node) => ({
    kind: 'each',
    target: targetOf(node.field('left')),
    of: expression(node.field('right')),
    body: statements(node.field('body')),
  }),
  while_statement: (node) => build.repeat(node, expression(node.field('condition')), statements(node.field('body'))),
  try_statement: tryOf,
  with_statement: withOf,
  match_statement: matchOf,
  assert_statement: (node) => build.branch(expression(node.children[0]), [], [{ kind: 'throw', value: undefined }]),
  return_statement: ({ children: [value] }) => ({ kind: 'return', value: value && expression(value) }),
  raise_statement: ({ children: [value] }) => ({ kind: 'throw', value: value && expression(value) }),
  break_statement: () => ({ kind: 'break' }),
  continue_statement: () => ({ kind: 'continue' }),
};

export function statements(node: SyntaxNode | undefined): Statement[] {
  return lowerStatements(STATEMENTS, node, expression);
}

const isImport = ({ type }: SyntaxNode): boolean => type === 'import_statement' || type === 'import_from_statement';

export function lowerPython({ children }: SyntaxNode): ModuleForm {
  const imports = children.filter(isImport);
  return {
    declarations: imports.flatMap(importsOf),
    body: children.filter((child) => !isImport(child)).flatMap(statements),
    includes: imports
      .filter((node) => node.child('wildcard_import'))
      .map((node) => build.importOf(node, node.field('module_name')?.text ?? '')),
  };
}
