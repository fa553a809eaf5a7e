import type { SyntaxNode } from '../../../../syntax/tree-sitter.js';
import * as build from '../../form/build.js';
import { type Declaration, type Expression, INTRINSIC, type IrModule, type Statement } from '../../form/form.js';
import { type LoweringTable, lowerStatements, rows } from '../../form/lowering.js';
import { lowerClass, lowerFunction } from './definitions.js';
import { expression, lowerTarget } from './expressions.js';

function lowerImport(node: SyntaxNode): Declaration[] {
  const from = node.field('module_name')?.text;
  return node.fields('name').map((item) => {
    const [path, alias] = [(item.field('name') ?? item).text, item.field('alias')?.text];
    if (from !== undefined)
      return { name: alias ?? path, value: build.member(item, build.importModule(node, from), path) };
    const name = alias ?? path.split('.')[0] ?? '';
    return { name, value: build.importModule(item, alias ? path : name) };
  });
}

function lowerDefinition(node: SyntaxNode): Statement {
  const inner = node.field('definition') ?? node;
  const ir = inner.type === 'class_definition' ? lowerClass(inner) : lowerFunction(node, { isMethod: false });
  return build.assign(node, build.name(node, ir.name), ir, 'constant');
}

function lowerTry(node: SyntaxNode): Statement[] {
  const handlers = node.all('except_clause').map((clause) => {
    const alias = clause.field('value')?.field('alias');
    const caught =
      alias && build.assign(alias, lowerTarget(alias), build.callNamed(alias, INTRINSIC.caught), 'variable');
    return [...(caught ? [caught] : []), ...statements(clause.child('block'))];
  });
  const body = [...statements(node.field('body')), ...statements(node.child('else_clause'))];
  return [{ kind: 'try', body, handlers }, ...statements(node.child('finally_clause'))];
}

function lowerWith(node: SyntaxNode): Statement[] {
  const items = (node.child('with_clause')?.children ?? []).map((item) => {
    const value = item.field('value');
    const alias = value?.field('alias');
    return alias
      ? build.assign(item, lowerTarget(alias), expression(value?.children[0]), 'variable')
      : expression(value);
  });
  return [...items, ...statements(node.field('body'))];
}

function lowerPattern(pattern: SyntaxNode): Expression[] {
  if (pattern.type === 'case_pattern' || pattern.type === 'union_pattern')
    return pattern.children.flatMap(lowerPattern);
  const isValue = ['string', 'integer', 'none', 'true', 'false'].includes(pattern.type) || pattern.text.includes('.');
  return [isValue ? build.equalsSubject(expression(pattern)) : build.opaque(pattern)];
}

function lowerMatch(node: SyntaxNode): Statement[] {
  const cases = (node.field('body')?.children ?? []).map((clause) => ({
    tests: clause.all('case_pattern').flatMap(lowerPattern),
    body: statements(clause.field('consequence')),
  }));
  return build.switchOn(expression(node.field('subject')), cases, false);
}

const STATEMENTS: LoweringTable<Statement | Statement[]> = {
  ...rows('pass_statement global_statement nonlocal_statement future_import_statement', () => []),
  ...rows('block expression_statement else_clause finally_clause ERROR', (node) => node.children.flatMap(statements)),
  ...rows('import_statement import_from_statement', (node) =>
    lowerImport(node).map(({ name, value }) => build.assign(node, build.name(node, name), value, 'constant')),
  ),
  ...rows('function_definition class_definition decorated_definition', lowerDefinition),
  if_statement: (node) => ({
    kind: 'if',
    arms: [node, ...node.fields('alternative')].map((arm) => ({
      test: arm.field('condition') && expression(arm.field('condition')),
      body: statements(arm.field('consequence') ?? arm.field('body')),
    })),
  }),
  for_statement: (node) => ({
    kind: 'each',
    target: lowerTarget(node.field('left')),
    of: expression(node.field('right')),
    body: statements(node.field('body')),
  }),
  while_statement: (node) => build.repeat(node, expression(node.field('condition')), statements(node.field('body'))),
  try_statement: lowerTry,
  with_statement: lowerWith,
  match_statement: lowerMatch,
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

export function lowerPython({ children }: SyntaxNode): IrModule {
  const imports = children.filter(isImport);
  return {
    declarations: imports.flatMap(lowerImport),
    body: children.filter((child) => !isImport(child)).flatMap(statements),
    includes: imports
      .filter((node) => node.child('wildcard_import'))
      .map((node) => build.importModule(node, node.field('module_name')?.text ?? '')),
  };
}
