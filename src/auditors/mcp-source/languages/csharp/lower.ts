import type { SyntaxNode } from '../../../../syntax/syntax-node.js';
import * as build from '../../ir/build.js';
import { type LoweringTable, operatorToken, rows } from '../../ir/build.js';
import {
  type Argument,
  type Declaration,
  type Entry,
  type Expression,
  type Field,
  INTRINSIC,
  type IrClass,
  type IrFunction,
  type IrModule,
  type Parameter,
  type Statement,
  type Target,
} from '../../ir/nodes.js';

const COLLECTION = /^I?(?:ReadOnly)?(?:List|Collection|Enumerable|Set)$|^HashSet$/;
const TYPE_DECLARATION = /^(?:class|record|struct|enum|interface)_declaration$/;

const isLocalFunction = ({ type }: SyntaxNode): boolean => type === 'local_function_statement';

function lowerArguments(list: SyntaxNode | undefined): Argument[] {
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
  if (isRecord) return build.record(node, node.children.map(lowerEntry), base);
  return build.list(node, build.positional(node.children.map(expression)));
}

/** `new()` takes its type from the declaration that it is the value of. */
function lowerCreation(node: SyntaxNode, declared?: SyntaxNode): Expression {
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
  return build.record(node, entries);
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
function lowerPattern(subject: Expression, pattern: SyntaxNode | undefined): Expression {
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
  return build.opaque(pattern, [name ? build.assignName(name, name.text, subject, 'variable') : subject]);
}

/** Each arm returns from a function that is called on the spot. */
function lowerSwitchExpression(node: SyntaxNode): Expression {
  const cases = node.all('switch_expression_arm').map(({ children }) => ({
    tests: [lowerPattern(build.SUBJECT, children[0])],
    body: [{ kind: 'return' as const, value: expression(children.at(-1)) }],
  }));
  const body = build.switchOn(expression(node.children[0]), cases, false);
  return build.call(node, build.lambda(node, [], body), []);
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
  const bind = (value: Expression) => build.assignName(out, out.text, value, 'variable');
  if (callee?.text.endsWith('.TryGetValue')) {
    // The list binds the `out` variable on the way to its first item, which is the table.
    const both = build.list(node, build.positional([object, bind(build.member(node, object, key.value))]));
    return build.binary(node, 'in', key.value, build.member(node, both, 0));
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
  return node.type.startsWith('prefix') ? (build.unary(node, operator, operand) ?? operand) : operand;
}

/** `this` and `base` are keywords, so they are no child of the access. */
function lowerReceiver(node: SyntaxNode): Expression {
  const object = node.field('expression');
  return object ? expression(object) : build.name(node, node.tokens.includes('base') ? 'super' : 'this');
}

function lowerCast(node: SyntaxNode, value: SyntaxNode | undefined, type: SyntaxNode | undefined): Expression {
  return build.cast(node, expression(value), lowerType(type), { checked: true });
}

const EXPRESSIONS: LoweringTable<Expression> = {
  ...build.commonExpressions(expression),
  ...rows('identifier predefined_type generic_name', (node) => build.name(node, simpleName(node))),
  arrow_expression_clause: (node) => expression(node.children[0]),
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
  assignment_expression: build.lowerInfix(build.update, expression),
  conditional_expression: build.lowerConditional(expression),
  cast_expression: (node) => lowerCast(node, node.field('value'), node.field('type')),
  as_expression: (node) => lowerCast(node, node.field('left'), node.field('right')),
  is_pattern_expression: (node) => lowerPattern(expression(node.field('expression')), node.field('pattern')),
  switch_expression: lowerSwitchExpression,
  throw_expression: (node) => build.opaque(node, [{ kind: 'throw', value: expression(node.children[0]) }]),
};

function expression(node: SyntaxNode | undefined): Expression {
  return build.lowerExpression(EXPRESSIONS, node, statements);
}

function lowerInitialValue(declarator: SyntaxNode, type: SyntaxNode | undefined): Expression | undefined {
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
    const declaration = clause.child('catch_declaration');
    const name = declaration?.field('name');
    // A filter narrows what is caught to something that the type does not say.
    const type = clause.child('catch_filter_clause') ? '' : declaration?.fieldText('type').split('.').at(-1);
    return [...(name ? [build.catchInto(name, lowerTarget(name), type)] : []), ...statements(clause.field('body'))];
  });
  return [{ kind: 'try', body: statements(node.field('body')), handlers }, ...statements(node.child('finally_clause'))];
}

function lowerSwitch(node: SyntaxNode): Statement {
  const isLabel = ({ type }: SyntaxNode) => type.endsWith('_pattern') || type === 'when_clause';
  const cases = node.fieldChildren('body').map(({ children }) => ({
    tests: children.filter(isLabel).map((pattern) => lowerPattern(build.SUBJECT, pattern)),
    body: children.filter((child) => !isLabel(child)).flatMap(statements),
  }));
  return { kind: 'breakable', body: build.switchOn(expression(node.field('value')), cases, true) };
}

const STATEMENTS: LoweringTable<Statement | Statement[]> = {
  ...build.commonStatements(expression, statements),
  ...rows('local_declaration_statement using_statement lock_statement', (node) => node.children.flatMap(statements)),
  block: (node) => ({ kind: 'block', body: build.hoist(node.children, isLocalFunction).flatMap(statements) }),
  variable_declaration: lowerVariables,
  local_function_statement: (node) =>
    build.assign(node, lowerTarget(node.field('name')), lowerFunction(node), 'constant'),
  foreach_statement: (node) =>
    build.forEach(lowerTarget(node.field('left')), expression(node.field('right')), statements(node.field('body'))),
  try_statement: lowerTry,
  switch_statement: lowerSwitch,
};

function statements(node: SyntaxNode | undefined): Statement[] {
  return build.lowerStatements(STATEMENTS, node, expression);
}

function lowerType(node: SyntaxNode | undefined): Expression {
  const [first, second] = node?.children ?? [];
  if (node?.type === 'nullable_type') return lowerType(first);
  if (node?.type === 'array_type') return build.list(node, [{ value: lowerType(first) }]);
  const isCollection = node?.type === 'generic_name' && COLLECTION.test(first?.text ?? '');
  return isCollection ? build.list(node, [{ value: lowerType(second?.children[0]) }]) : expression(node);
}

function listAttributes(node: SyntaxNode): SyntaxNode[] {
  return node.all('attribute_list').flatMap((list) => list.all('attribute'));
}

function lowerAttribute(node: SyntaxNode): Expression {
  const name = (node.field('name')?.text.split('.').at(-1) ?? '').replace(/Attribute$/, '');
  return build.call(node, build.name(node, name), lowerArguments(node.child('attribute_argument_list')));
}

function lowerAnnotatedType(node: SyntaxNode, type = node.field('type')): Expression | undefined {
  const attributes = listAttributes(node).map(lowerAttribute);
  if (!type || attributes.length === 0) return type && lowerType(type);
  return build.callNamed(node, INTRINSIC.annotated, lowerType(type), ...attributes);
}

function lowerParameters(list: SyntaxNode | undefined): Parameter[] {
  if (list?.type === 'implicit_parameter') return [build.parameter(list, list.text)];
  const plain = (list?.all('parameter') ?? []).map((node) => {
    const name = node.field('name') ?? node;
    const fallback = node.tokens.includes('=') ? expression(node.children.at(-1)) : undefined;
    return build.parameter(name, name.text, { type: lowerAnnotatedType(node), fallback });
  });
  const rest = list?.fields('name').map((name) => build.parameter(name, name.text, { rest: 'items' })) ?? [];
  return [...plain, ...rest];
}

function lowerBody(body: SyntaxNode | undefined): Statement[] | undefined {
  return body && (body.type === 'block' ? statements(body) : [{ kind: 'return', value: expression(body) }]);
}

function lowerBaseCall(at: SyntaxNode, object: string, args: SyntaxNode | undefined): Statement[] {
  return args ? [build.call(at, build.member(at, build.name(at, object), 'constructor'), lowerArguments(args))] : [];
}

function lowerFunction(node: SyntaxNode): IrFunction {
  const attributes = listAttributes(node).map(lowerAttribute);
  const isDescription = (each: Expression) =>
    each.kind === 'call' && each.callee.kind === 'name' && each.callee.name === 'Description';
  const parameters = node.field('parameters');
  const chained = node.child('constructor_initializer');
  const body = lowerBody(node.field('body') ?? node.child('block'));
  return {
    kind: 'function',
    ...build.range(node),
    name: node.type === 'constructor_declaration' ? 'constructor' : node.fieldText('name'),
    parameters: lowerParameters(parameters),
    body: body && [
      ...lowerBaseCall(node, chained?.tokens.includes('base') ? 'super' : 'this', chained?.child('argument_list')),
      ...body,
    ],
    self: /^(?:method|constructor)_/.test(node.type) ? 'this' : undefined,
    role: parameters?.children[0]?.child('modifier')?.text === 'this' ? 'extension' : undefined,
    decorators: attributes,
    doc: attributes.find(isDescription),
  };
}

function getterBody(property: SyntaxNode): SyntaxNode | undefined {
  const getter = property.field('accessors')?.children.find(({ tokens }) => tokens.includes('get'));
  return property.child('arrow_expression_clause') ?? getter?.field('body');
}

function lowerMethods(node: SyntaxNode): IrFunction[] {
  if (node.type === 'method_declaration' || node.type === 'constructor_declaration') return [lowerFunction(node)];
  const body = node.type === 'property_declaration' && lowerBody(getterBody(node));
  const name = node.fieldText('name');
  return body
    ? [{ kind: 'function', ...build.range(node), name, parameters: [], body, self: 'this', role: 'getter' }]
    : [];
}

function lowerFields(node: SyntaxNode): Field[] {
  const variables = node.type === 'field_declaration' ? node.child('variable_declaration') : undefined;
  const isStored =
    node.type === 'enum_member_declaration' || (node.type === 'property_declaration' && !getterBody(node));
  const type = (variables ?? node).field('type');
  return (variables?.all('variable_declarator') ?? (isStored ? [node] : [])).map((each) => ({
    ...build.range(each),
    name: each.fieldText('name'),
    type: lowerAnnotatedType(node, type),
    value: lowerInitialValue(each, type),
  }));
}

/** The parameters of a primary constructor are in scope throughout the class, as fields are. */
function lowerPrimaryConstructor(node: SyntaxNode, parameters: readonly Parameter[]): IrFunction {
  const stores = parameters.map(build.storeInField);
  const body = [...stores, ...lowerBaseCall(node, 'super', node.child('base_list')?.child('argument_list'))];
  return { kind: 'function', ...build.range(node), name: 'constructor', parameters, body, self: 'this' };
}

function lowerClass(node: SyntaxNode): IrClass {
  const members = listMembers(node.field('body'));
  const primary = lowerParameters(node.child('parameter_list'));
  const bases = node.child('base_list')?.children.filter(({ type }) => type !== 'argument_list') ?? [];
  return build.namedClass(node, node.fieldText('name'), {
    bases: bases.map((base) => expression(base.field('type') ?? base)),
    fields: [...primary, ...members.flatMap(lowerFields)],
    methods: [
      ...(primary.length > 0 ? [lowerPrimaryConstructor(node, primary)] : []),
      ...members.flatMap(lowerMethods),
    ],
    role: (['enum', 'interface'] as const).find((role) => node.type.startsWith(role)),
  });
}

/** Looks through `#if` sections, namespaces and whatever did not parse. */
function listMembers(node: SyntaxNode | undefined): SyntaxNode[] {
  return (node?.children ?? []).flatMap((child) =>
    /^(?:preproc_|ERROR|namespace_declaration|declaration_list)/.test(child.type) ? listMembers(child) : child,
  );
}

/** Namespaces are ignored, and a nested type counts as a top-level one. */
function lowerTypeDeclarations(node: SyntaxNode | undefined): Declaration[] {
  return listMembers(node)
    .filter(({ type }) => TYPE_DECLARATION.test(type))
    .flatMap((each) => [
      { name: each.fieldText('name'), value: lowerClass(each) },
      ...lowerTypeDeclarations(each.field('body')),
    ]);
}

/** Namespaces are ignored, so a type is known by its last name. */
const lowerIncludedType = (node: SyntaxNode | undefined): Expression =>
  expression(node?.type === 'qualified_name' ? node.field('name') : node);

export function lowerCSharp(root: SyntaxNode): IrModule {
  const members = listMembers(root);
  const usings = members.filter(({ type }) => type === 'using_directive');
  const aliases = usings.flatMap((using) =>
    using.fields('name').map(({ text }) => ({ name: text, value: expression(using.children.at(-1)) })),
  );
  const program = members.filter(({ type }) => type === 'global_statement').flatMap(({ children }) => children);
  return {
    declarations: [...aliases, ...lowerTypeDeclarations(root)],
    body: build.hoist(program, isLocalFunction).flatMap(statements),
    includes: usings
      .filter(({ tokens }) => tokens.includes('static'))
      .map((using) => lowerIncludedType(using.children.at(-1))),
  };
}
