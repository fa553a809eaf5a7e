import { baseName } from '../../../../core/paths.js';
import type { SyntaxNode } from '../../../../syntax/syntax-node.js';
import * as build from '../../ir/build.js';
import { type LoweringTable, operatorToken, rows } from '../../ir/build.js';
import {
  type Argument,
  type Assignment,
  type Declaration,
  type Expression,
  INTRINSIC,
  type IrClass,
  type IrFunction,
  type IrModule,
  type Parameter,
  resultKey,
  type Statement,
} from '../../ir/nodes.js';

const isSequence = (type: SyntaxNode | undefined): boolean => /(?:slice|array)_type$/.test(type?.type ?? '');

function lowerArgument(node: SyntaxNode): Argument {
  const isSpread = node.type === 'variadic_argument';
  return isSpread ? { value: expression(node.children[0]), spread: 'items' } : { value: expression(node) };
}

/** The value of a variable that is declared with a type alone. */
function zeroValue(type: SyntaxNode): Expression {
  if (isSequence(type) || /^(?:strings\.Builder|bytes\.Buffer)$/.test(type.text)) return build.list(type, []);
  if (type.type === 'map_type') return build.record(type, []);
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
  return build.record(at, entries, isMap ? undefined : base);
}

function lowerCall(node: SyntaxNode): Expression {
  const [callee, args] = [node.field('function'), node.fieldChildren('arguments')];
  if ((callee?.text === 'make' || callee?.text === 'new') && args[0]) return zeroValue(args[0]);
  // `t("KEY", "text")` translates, and gives the text unless a user overrides it.
  if (callee?.text === 't' && args.length === 2 && /^"[\w.]+"/.test(args[0]?.text ?? '')) return expression(args[1]);
  // `f[T](x, y)` parses as a call of an element.
  const isGeneric =
    callee?.type === 'index_expression' &&
    /^(?:[A-Z]\w*|string|bool|int\d*|float64|any)$/.test(callee.fieldText('index'));
  return build.call(node, expression(isGeneric ? callee.field('operand') : callee), args.map(lowerArgument));
}

/** The grammar cannot tell `T[U](x)`, a conversion, from a call of a generic function or of a map's element. */
function lowerConversion(node: SyntaxNode): Expression {
  const [type, operand] = [node.field('type'), expression(node.field('operand'))];
  return type?.type === 'generic_type' ? build.call(node, expression(type), [{ value: operand }]) : operand;
}

function lowerUnary(node: SyntaxNode): Expression {
  const operand = expression(node.field('operand'));
  return build.unary(node, operatorToken(node), operand) ?? operand;
}

const EXPRESSIONS: LoweringTable<Expression> = {
  ...build.commonExpressions(expression),
  ...rows('type_identifier package_identifier', (node) => build.name(node, node.text)),
  ...rows('pointer_type generic_type', (node) => expression(node.children[0])),
  ...rows('interpreted_string_literal rune_literal', (node) =>
    build.literal(node, build.unescape(node.text.slice(1, -1))),
  ),
  ...rows('selector_expression qualified_type', (node) =>
    build.member(node, expression(node.children[0]), node.children[1]?.text ?? ''),
  ),
  ...rows('slice_type array_type', (node) => build.list(node, [{ value: expression(node.field('element')) }])),
  ...rows('function_type interface_type channel_type', (node) => build.opaque(node)),
  map_type: (node) => build.name(node, 'map'),
  struct_type: (node) => lowerStruct(node, ''),
  raw_string_literal: (node) => build.literal(node, node.text.slice(1, -1)),
  index_expression: (node) => build.member(node, expression(node.field('operand')), expression(node.field('index'))),
  slice_expression: (node) => {
    const from = node.field('start') ? expression(node.field('start')) : build.literal(node, 0);
    return build.callNamed(node, INTRINSIC.slice, expression(node.field('operand')), from);
  },
  call_expression: lowerCall,
  type_conversion_expression: lowerConversion,
  type_assertion_expression: (node) =>
    build.cast(node, expression(node.field('operand')), expression(node.field('type')), { checked: true }),
  composite_literal: (node) => lowerComposite(node, node.field('type'), node.field('body')),
  func_literal: (node) => lowerFunction(node),
  unary_expression: lowerUnary,
};

function expression(node: SyntaxNode | undefined): Expression {
  return build.lowerExpression(EXPRESSIONS, node, statements);
}

/** The specs of a declaration, whether or not they are grouped in parentheses. */
function listSpecs(node: SyntaxNode): SyntaxNode[] {
  return node.children.flatMap((child) => (child.type.endsWith('_list') ? child.children : child));
}

function packResults(at: SyntaxNode, values: readonly Expression[]): Expression {
  const [only] = values;
  if (values.length <= 1) return only ?? build.opaque(at);
  const entries = values.map((value, index) => ({ key: build.literal(at, resultKey(index)), value }));
  return build.record(at, entries);
}

function assignAll(
  at: SyntaxNode,
  left: readonly SyntaxNode[],
  right: readonly SyntaxNode[],
  declares?: Assignment['declares'],
) {
  const targets = left.map((node) => build.asTarget(expression(node)));
  const values = right.map(expression);
  const [[target], [value]] = [targets, values];
  if (target && value && targets.length === 1) return build.assign(at, target, value, declares);
  // `v, ok := m[k]` tests for the key.
  if (values.length === 1 && value?.kind === 'member') values.push(build.binary(at, 'in', value.key, value.object));
  const parts = targets.map((each, index) => ({ key: build.literal(at, resultKey(index)), target: each }));
  return build.assign(at, { kind: 'parts', parts }, packResults(at, values), declares);
}

function lowerVariables(spec: SyntaxNode): Statement[] {
  const [names, type] = [spec.fields('name'), spec.field('type')];
  if (spec.field('value') || !type) return [assignAll(spec, names, spec.fieldChildren('value'), 'variable')];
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
    const steps = [...statements(clause.field('update')), ...body];
    return withInitializer(clause, build.repeat(node, expression(clause.field('condition')), steps));
  }
  if (clause?.type !== 'range_clause') return build.repeat(node, clause && expression(clause), body);
  const target = build.byPosition(clause.fieldChildren('left').map((each) => build.asTarget(expression(each))));
  return build.forEach(target, build.callNamed(clause, INTRINSIC.entries, expression(clause.field('right'))), body);
}

function lowerSwitch(node: SyntaxNode): Statement {
  const subject = node.field('value');
  const lowerTests = (clause: SyntaxNode): Expression[] => {
    if (clause.type === 'default_case') return [];
    if (clause.type !== 'expression_case') return [build.opaque(clause)];
    const values = clause.fieldChildren('value').map(expression);
    return subject ? values.map(build.equalsSubject) : values;
  };
  const cases = node.children
    .filter(({ type }) => type.endsWith('_case'))
    .map((clause) => ({ tests: lowerTests(clause), body: statements(clause.child('statement_list')) }));
  const bindAlias = (alias: SyntaxNode) => assignAll(alias, [alias], node.fields('value'), 'variable');
  return withInitializer(node, {
    kind: 'breakable',
    body: [...node.fieldChildren('alias').map(bindAlias), ...build.switchOn(expression(subject), cases, false)],
  });
}

const STATEMENTS: LoweringTable<Statement | Statement[]> = {
  ...build.commonStatements(expression, statements),
  ...rows('statement_list go_statement defer_statement', (node) => node.children.flatMap(statements)),
  ...rows('var_declaration const_declaration', (node) => listSpecs(node).flatMap(lowerVariables)),
  ...rows('expression_switch_statement type_switch_statement select_statement', lowerSwitch),
  ...rows('inc_statement dec_statement', (node) =>
    build.update(node, '=', expression(node.children[0]), build.opaque(node)),
  ),
  block: (node) => ({ kind: 'block', body: node.children.flatMap(statements) }),
  type_declaration: (node) =>
    listSpecs(node)
      .map(lowerTypeSpec)
      .map(({ name, value }) => build.assignName(node, name, value, 'constant')),
  short_var_declaration: (node) => assignAll(node, node.fieldChildren('left'), node.fieldChildren('right'), 'variable'),
  assignment_statement: (node) => {
    const [left, right] = [node.fieldChildren('left'), node.fieldChildren('right')];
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
};

function statements(node: SyntaxNode | undefined): Statement[] {
  return build.lowerStatements(STATEMENTS, node, expression);
}

function lowerParameters(list: SyntaxNode | undefined): Parameter[] {
  return (list?.children ?? []).flatMap((node) => {
    const names = node.fields('name');
    const type = expression(node.field('type'));
    const rest = node.type === 'variadic_parameter_declaration' ? 'items' : undefined;
    if (names.length === 0) return build.parameter(node, '_', { type, rest });
    return names.map((name) => build.parameter(name, name.text, { type, rest }));
  });
}

function lowerFunction(node: SyntaxNode): IrFunction {
  const results = node.field('result')?.all('parameter_declaration') ?? [];
  const named = results.flatMap((result) =>
    result
      .fields('name')
      .map((name) => build.assignName(name, name.text, zeroValue(result.field('type') ?? name), 'variable')),
  );
  return {
    kind: 'function',
    ...build.range(node),
    name: node.fieldText('name'),
    parameters: lowerParameters(node.field('parameters')),
    body: node.field('body') && [...named, ...statements(node.field('body'))],
    // A handler returns its output and then an error.
    returns: results.length > 1 ? expression(results.at(-2)?.field('type')) : undefined,
    self: lowerParameters(node.field('receiver'))[0]?.name,
  };
}

function lowerStruct(node: SyntaxNode, name: string): IrClass {
  const lines = node.child('field_declaration_list')?.children ?? [];
  return build.namedClass(node, name, {
    bases: lines.filter((line) => !line.field('name')).map((embedded) => expression(embedded.field('type'))),
    fields: lines.flatMap((line) => {
      const typeAndTags = [line.field('type'), ...line.fields('tag')].map(expression);
      const type = build.callNamed(line, INTRINSIC.annotated, ...typeAndTags);
      return line.fields('name').map((field) => ({ ...build.range(field), name: field.text, type }));
    }),
  });
}

function lowerTypeSpec(spec: SyntaxNode): Declaration {
  const [name, type] = [spec.fieldText('name'), spec.field('type')];
  if (type?.type === 'struct_type') return { name, value: lowerStruct(type, name) };
  if (type?.type === 'interface_type') return { name, value: build.namedClass(type, name, { role: 'interface' }) };
  return { name, value: expression(type) };
}

function lowerImportSpec(spec: SyntaxNode): Declaration {
  const path = spec.field('path')?.text.slice(1, -1) ?? '';
  const folder = baseName(path.replace(/[./]v\d{1,3}$/, ''));
  const name = spec.field('name')?.text ?? folder.replace(/^go-|-go$|-/g, '');
  return { name, value: build.importModule(spec, path) };
}

function lowerValueSpec(spec: SyntaxNode): Declaration[] {
  const [values, type] = [spec.field('value')?.children, spec.field('type')];
  return spec.fields('name').map((name, index) => ({
    name: name.text,
    value: !values && type && spec.type === 'var_spec' ? zeroValue(type) : expression(values?.[index]),
    variable: spec.type === 'var_spec',
  }));
}

function lowerDeclarations(node: SyntaxNode): Declaration[] {
  if (node.type === 'ERROR') return node.children.flatMap(lowerDeclarations);
  if (node.type === 'import_declaration') return listSpecs(node).map(lowerImportSpec);
  if (node.type === 'type_declaration') return listSpecs(node).map(lowerTypeSpec);
  if (node.type === 'const_declaration' || node.type === 'var_declaration')
    return listSpecs(node).flatMap(lowerValueSpec);
  if (node.type === 'function_declaration') return [{ name: node.fieldText('name'), value: lowerFunction(node) }];
  if (node.type !== 'method_declaration') return [];
  const name = /\w+/.exec(node.field('receiver')?.children[0]?.field('type')?.text ?? '')?.[0] ?? '';
  return [{ name, value: build.namedClass(node, name, { methods: [lowerFunction(node)] }) }];
}

export function lowerGo(root: SyntaxNode): IrModule {
  return { declarations: root.children.flatMap(lowerDeclarations), body: [], includes: [] };
}
