import type { SyntaxNode } from '../../../../syntax/tree-sitter.js';
import * as build from '../../form/build.js';
import { type Assignment, type Expression, INTRINSIC, resultKey, type Statement } from '../../form/form.js';
import { type LoweringTable, lowerStatements, operatorToken, rows } from '../../form/lowering.js';
import { lowerTypeSpec } from './definitions.js';
import { expression, zeroValue } from './expressions.js';

/** The specs of a declaration, whether or not they are grouped in parentheses. */
export function listSpecs(node: SyntaxNode): SyntaxNode[] {
  return node.children.flatMap((child) => (child.type.endsWith('_list') ? child.children : child));
}

function packResults(at: SyntaxNode, values: readonly Expression[]): Expression {
  const [only] = values;
  if (values.length <= 1) return only ?? build.opaque(at);
  const entries = values.map((value, index) => ({ key: build.literal(at, resultKey(index)), value }));
  return { kind: 'record', ...build.range(at), entries };
}

function assignAll(at: SyntaxNode, left: SyntaxNode[], right: SyntaxNode[], declares?: Assignment['declares']) {
  const targets = left.map((node) => build.asTarget(expression(node)));
  const values = right.map(expression);
  const [[target], [value]] = [targets, values];
  if (target && value && targets.length === 1) return build.assign(at, target, value, declares);
  // `v, ok := m[k]` tests for the key.
  if (values.length === 1 && value?.kind === 'member') values.push(build.binary(at, 'in', value.key, value.object));
  const parts = targets.map((each, index) => ({ key: build.literal(at, resultKey(index)), target: each }));
  return build.assign(at, { kind: 'parts', parts }, packResults(at, values), declares);
}

const listField = (node: SyntaxNode, side: string): SyntaxNode[] => node.field(side)?.children ?? [];

function lowerVariables(spec: SyntaxNode): Statement[] {
  const [names, type] = [spec.fields('name'), spec.field('type')];
  if (spec.field('value') || !type) return [assignAll(spec, names, listField(spec, 'value'), 'variable')];
  return names.map((name) => build.assign(spec, build.name(name, name.text), zeroValue(type), 'variable'));
}

function withInitializer(node: SyntaxNode, statement: Statement): Statement {
  const initializer = node.field('initializer');
  return initializer ? { kind: 'block', body: [...statements(initializer), statement] } : statement;
}

function lowerLoop(node: SyntaxNode): Statement {
  const [clause] = node.unlabelled();
  const body = statements(node.field('body'));
  if (clause?.type === 'for_clause') {
    const loop = build.repeat(node, expression(clause.field('condition')), [
      ...statements(clause.field('update')),
      ...body,
    ]);
    return withInitializer(clause, loop);
  }
  if (clause?.type !== 'range_clause') return build.repeat(node, clause && expression(clause), body);
  const target = build.byPosition(listField(clause, 'left').map((each) => build.asTarget(expression(each))));
  return {
    kind: 'each',
    target,
    of: build.callNamed(clause, INTRINSIC.entries, expression(clause.field('right'))),
    body,
  };
}

function lowerSwitch(node: SyntaxNode): Statement {
  const subject = node.field('value');
  const lowerTests = (clause: SyntaxNode): Expression[] => {
    if (clause.type === 'default_case') return [];
    if (clause.type !== 'expression_case') return [build.opaque(clause)];
    const values = listField(clause, 'value').map(expression);
    return subject ? values.map(build.equalsSubject) : values;
  };
  const cases = node.children
    .filter(({ type }) => type.endsWith('_case'))
    .map((clause) => ({ tests: lowerTests(clause), body: statements(clause.child('statement_list')) }));
  const aliases = listField(node, 'alias').map((alias) => assignAll(alias, [alias], node.fields('value'), 'variable'));
  return withInitializer(node, {
    kind: 'breakable',
    body: [...aliases, ...build.switchOn(expression(subject), cases, false)],
  });
}

const STATEMENTS: LoweringTable<Statement | Statement[]> = {
  ...rows('statement_list expression_statement go_statement defer_statement labeled_statement ERROR', (node) =>
    node.children.flatMap(statements),
  ),
  ...rows('var_declaration const_declaration', (node) => listSpecs(node).flatMap(lowerVariables)),
  ...rows('expression_switch_statement type_switch_statement select_statement', lowerSwitch),
  ...rows('inc_statement dec_statement', (node) =>
    build.update(node, '=', expression(node.children[0]), build.opaque(node)),
  ),
  block: (node) => ({ kind: 'block', body: node.children.flatMap(statements) }),
  type_declaration: (node) =>
    listSpecs(node)
      .map(lowerTypeSpec)
      .map(({ name, value }) => build.assign(node, build.name(node, name), value, 'constant')),
  short_var_declaration: (node) => assignAll(node, listField(node, 'left'), listField(node, 'right'), 'variable'),
  assignment_statement: (node) => {
    const [left, right] = [listField(node, 'left'), listField(node, 'right')];
    if (operatorToken(node) === '=') return assignAll(node, left, right);
    return build.update(node, operatorToken(node), expression(left[0]), expression(right[0]));
  },
  if_statement: (node) => {
    const [then, otherwise] = [statements(node.field('consequence')), statements(node.field('alternative'))];
    return withInitializer(node, build.branch(expression(node.field('condition')), then, otherwise));
  },
  for_statement: lowerLoop,
  return_statement: (node) => ({
    kind: 'return',
    value: packResults(node, node.children[0]?.children.map(expression) ?? []),
  }),
  break_statement: () => ({ kind: 'break' }),
  continue_statement: () => ({ kind: 'continue' }),
};

export function statements(node: SyntaxNode | undefined): Statement[] {
  return lowerStatements(STATEMENTS, node, expression);
}
