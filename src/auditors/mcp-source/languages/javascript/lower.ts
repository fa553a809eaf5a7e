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
  type Part,
  type Statement,
  type Target,
} from '../../ir/nodes.js';

/** How code spells a path into its own project. */
const OWN_PATH = /^['"`]\.{1,2}\/|__dirname|import\.meta|pathToFileURL/;
/** Template tags that only join their parts. */
const TEXT_TAG = /(?:^|\.)(?:dedent|raw|outdent|stripIndents?)$/;

function stringValue(node: SyntaxNode | undefined): string {
  return build.unescape(node?.text.slice(1, -1) ?? '');
}

function lowerKey(node: SyntaxNode | undefined): Expression {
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

function lowerTarget(node: SyntaxNode): Target {
  if (node.type === 'object_pattern') {
    return { kind: 'parts', parts: node.children.map((part) => lowerPart(part, undefined)) };
  }
  if (node.type !== 'array_pattern') return build.asTarget(expression(node));
  return { kind: 'parts', parts: node.children.map((part, index) => lowerPart(part, build.literal(part, index))) };
}

function lowerCall(node: SyntaxNode): Expression {
  const [callee, args] = [node.field('function'), node.field('arguments')];
  // A tag receives the values apart from the text, so nothing is built from them.
  if (args?.type === 'template_string')
    return TEXT_TAG.test(callee?.text ?? '') ? expression(args) : build.opaque(node, [expression(args)]);
  const [first] = args?.children ?? [];
  if ((callee?.type === 'import' || callee?.text === 'require') && first?.type === 'string') {
    return build.importModule(node, stringValue(first));
  }
  // Which file a computed path names is not known, so it counts as a missing one, and a call into it is reported.
  if ((callee?.type === 'import' || callee?.text === 'require') && OWN_PATH.test(first?.text ?? '')) {
    return build.importModule(node, './?');
  }
  const target = expression(callee);
  const isSuper = callee?.type === 'super';
  return build.call(node, isSuper ? build.member(node, target, 'constructor') : target, lowerArguments(args));
}

function lowerBinary(node: SyntaxNode): Expression {
  const [left, right, operator] = [node.field('left'), node.field('right'), operatorToken(node)];
  if (left?.tokens[0] === 'typeof' && ['number', 'boolean', 'string'].includes(stringValue(right))) {
    const test = build.callNamed(
      node,
      stringValue(right) === 'string' ? INTRINSIC.isString : INTRINSIC.isNumber,
      expression(left.field('argument')),
    );
    return operator.startsWith('!') ? build.not(node, test) : test;
  }
  return build.binary(node, operator, expression(left), expression(right));
}

function lowerUnary(node: SyntaxNode): Expression {
  const [operand, operator] = [expression(node.field('argument')), operatorToken(node)];
  if (operator === '+') return build.callNamed(node, 'Number', operand);
  return build.unary(node, operator, operand) ?? build.opaque(node, [operand]);
}

function lowerTemplatePart(part: SyntaxNode): Expression {
  const isCode = part.type === 'template_substitution';
  return isCode ? expression(part.children[0]) : build.literal(part, build.unescape(part.text));
}

function lowerCast(node: SyntaxNode, value: SyntaxNode | undefined, type: SyntaxNode | undefined): Expression {
  return type ? build.cast(node, expression(value), lowerType(type), { checked: false }) : expression(value);
}

const EXPRESSIONS: LoweringTable<Expression> = {
  ...build.commonExpressions(expression),
  ...rows('shorthand_property_identifier shorthand_property_identifier_pattern this super', (node) =>
    build.name(node, node.text),
  ),
  ...rows('non_null_expression satisfies_expression', (node) => expression(node.children[0])),
  ...rows('arrow_function function_expression generator_function', (node) => lowerFunction(node)),
  string: (node) => build.literal(node, stringValue(node)),
  template_string: (node) => build.template(node, node.children.map(lowerTemplatePart)),
  regex: (node) => ({
    kind: 'pattern',
    ...build.range(node),
    source: node.fieldText('pattern'),
    flags: node.fieldText('flags'),
  }),
  array: (node) => build.list(node, lowerArguments(node)),
  object: (node) => build.record(node, node.children.map(lowerEntry)),
  class: (node) => lowerClass(node),
  member_expression: (node) => build.member(node, expression(node.field('object')), lowerKey(node.field('property'))),
  subscript_expression: (node) => build.member(node, expression(node.field('object')), expression(node.field('index'))),
  call_expression: lowerCall,
  new_expression: (node) =>
    build.call(node, expression(node.field('constructor')), lowerArguments(node.field('arguments'))),
  binary_expression: lowerBinary,
  unary_expression: lowerUnary,
  update_expression: (node) => build.assign(node, build.asTarget(expression(node.children[0])), build.opaque(node)),
  ternary_expression: build.lowerConditional(expression),
  assignment_expression: (node) => {
    const left = node.field('left');
    return left ? build.assign(node, lowerTarget(left), expression(node.field('right'))) : build.opaque(node);
  },
  augmented_assignment_expression: build.lowerInfix(build.update, expression),
  as_expression: (node) => lowerCast(node, node.children[0], node.children[1]),
  type_assertion: (node) => lowerCast(node, node.children[1], node.children[0]?.children[0]),
};

function expression(node: SyntaxNode | undefined): Expression {
  return build.lowerExpression(EXPRESSIONS, node, statements);
}

const isFunctionDeclaration = ({ type }: SyntaxNode): boolean => type.endsWith('function_declaration');

function define(ir: IrFunction | IrClass): Statement {
  return build.assignName(ir, ir.name, ir, 'constant');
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
  const items = node.tokens.includes('in') ? build.callNamed(node, INTRINSIC.keys, right) : right;
  return build.forEach(left ? lowerTarget(left) : build.name(node, '_'), items, statements(node.field('body')));
}

function lowerTry(node: SyntaxNode): Statement[] {
  const bindError = (error: SyntaxNode) => build.catchInto(error, lowerTarget(error));
  const handlers = node
    .fields('handler')
    .map((handler) => [...handler.fields('parameter').map(bindError), ...statements(handler.field('body'))]);
  return [{ kind: 'try', body: statements(node.field('body')), handlers }, ...statements(node.field('finalizer'))];
}

function lowerSwitch(node: SyntaxNode): Statement {
  const cases = node.fieldChildren('body').map((each) => ({
    tests: each.fields('value').map((value) => build.equalsSubject(expression(value))),
    body: each.fields('body').flatMap(statements),
  }));
  return { kind: 'breakable', body: build.switchOn(expression(node.field('value')), cases, true) };
}

const STATEMENTS: LoweringTable<Statement | Statement[]> = {
  ...build.commonStatements(expression, statements),
  ...rows('type_alias_declaration interface_declaration ambient_declaration function_signature', () => []),
  ...rows('lexical_declaration variable_declaration', lowerVariables),
  ...rows('function_declaration generator_function_declaration', (node) => define(lowerFunction(node))),
  ...rows('class_declaration abstract_class_declaration', (node) => define(lowerClass(node))),
  enum_declaration: (node) => define(lowerEnum(node)),
  statement_block: (node) => ({
    kind: 'block',
    body: build.lowerAll(build.hoist(node.children, isFunctionDeclaration), statements),
  }),
  for_in_statement: lowerForIn,
  try_statement: lowerTry,
  switch_statement: lowerSwitch,
};

function statements(node: SyntaxNode | undefined): Statement[] {
  return build.lowerStatements(STATEMENTS, node, expression);
}

/** Only the name matters: a type tells which class a value is of, and is never enforced. */
function lowerType(node: SyntaxNode): Expression {
  const [first, second] = node.children;
  if (node.type === 'type_identifier' || node.type === 'predefined_type' || node.type === 'identifier') {
    return build.name(node, node.text);
  }
  if (!first) return build.opaque(node);
  if (node.type === 'nested_type_identifier') return build.member(node, lowerType(first), second?.text ?? '');
  if (node.type === 'array_type') return build.list(node, [{ value: lowerType(first) }]);
  return ['type_annotation', 'generic_type', 'union_type'].includes(node.type) ? lowerType(first) : build.opaque(node);
}

function lowerAnnotation(node: SyntaxNode): Expression | undefined {
  const type = node.field('type');
  return type && lowerType(type);
}

function lowerParameter(node: SyntaxNode): Parameter {
  const pattern = node.field('pattern') ?? node;
  const rest = pattern.type === 'rest_pattern' ? pattern.children[0] : undefined;
  const target = lowerTarget(rest ?? pattern);
  return build.parameter(pattern, target.kind === 'name' ? target.name : '', {
    target,
    type: lowerAnnotation(node),
    fallback: node.field('value') && expression(node.field('value')),
    rest: rest && 'items',
  });
}

/** `constructor(private db: Db)` declares and sets a field. */
function parameterProperties(method: SyntaxNode): SyntaxNode[] {
  return method
    .fieldChildren('parameters')
    .filter((node) => node.child('accessibility_modifier') ?? node.tokens.includes('readonly'));
}

function lowerBody(node: SyntaxNode): Statement[] | undefined {
  const body = node.field('body');
  if (!body) return undefined;
  if (body.type !== 'statement_block') return [{ kind: 'return', value: expression(body) }];
  const fields = parameterProperties(node).map(lowerParameter).map(build.storeInField);
  return [...fields, ...statements(body)];
}

function lowerFunction(node: SyntaxNode): IrFunction {
  const parameters = node.field('parameters')?.children ?? node.fields('parameter');
  return {
    kind: 'function',
    ...build.range(node),
    name: node.fieldText('name'),
    parameters: parameters.filter((each) => each.field('pattern')?.type !== 'this').map(lowerParameter),
    body: lowerBody(node),
    self: node.type === 'arrow_function' ? undefined : 'this',
    role: node.tokens.includes('get') ? 'getter' : undefined,
  };
}

function lowerField(node: SyntaxNode): Field {
  const value = node.field('value');
  const name = (node.field('name') ?? node).text;
  return { ...build.range(node), name, type: lowerAnnotation(node), value: value && expression(value) };
}

function lowerClass(node: SyntaxNode): IrClass {
  const heritage = node.child('class_heritage');
  const members = node.fieldChildren('body');
  return build.namedClass(node, node.fieldText('name'), {
    bases: [
      ...(heritage?.child('extends_clause')?.fields('value').map(expression) ?? []),
      ...(heritage?.child('implements_clause')?.children.map(lowerType) ?? []),
    ],
    fields: members.filter(({ type }) => type === 'public_field_definition').map(lowerField),
    methods: members
      .filter(
        ({ type, tokens }) => /^(?:method_definition|abstract_method_signature)$/.test(type) && !tokens.includes('set'),
      )
      .map(lowerFunction),
  });
}

function lowerEnum(node: SyntaxNode): IrClass {
  const fields = node.fieldChildren('body').map(lowerField);
  return build.namedClass(node, node.fieldText('name'), { fields, role: 'enum' });
}

function lowerInterface(node: SyntaxNode): IrClass {
  const fields = node.field('body')?.all('property_signature').map(lowerField) ?? [];
  return build.namedClass(node, node.fieldText('name'), { fields, role: 'interface' });
}

/** `{ a, b as c }`, taken from `module` or from the file itself. */
function lowerSpecifiers(clause: SyntaxNode | undefined, module: Expression | undefined): Declaration[] {
  return (clause?.children ?? []).flatMap((specifier) => {
    const original = specifier.fieldText('name');
    const name = specifier.field('alias')?.text ?? original;
    if (module) return { name, value: build.member(specifier, module, original) };
    return name === original ? [] : { name, value: build.name(specifier, original) };
  });
}

function lowerImport(node: SyntaxNode): Declaration[] {
  const clause = node.child('import_clause', 'import_require_clause');
  const module = build.importModule(node, stringValue(node.field('source') ?? clause?.field('source')));
  return (clause?.unlabelled() ?? []).flatMap((part) => {
    if (part.type === 'named_imports') return lowerSpecifiers(part, module);
    if (part.type === 'namespace_import') return { name: part.children[0]?.text ?? '', value: module };
    return {
      name: part.text,
      value: clause?.type === 'import_clause' ? build.member(part, module, 'default') : module,
    };
  });
}

/** The export that an assignment to `module.exports` or one of its members sets. */
function lowerCommonJsExport(node: SyntaxNode): Statement | undefined {
  const [assignment] = node.children;
  if (node.type !== 'expression_statement' || assignment?.type !== 'assignment_expression') return undefined;
  const match = /^(?:module\.)?exports(?:\.(\w+))?$/.exec(assignment.fieldText('left'));
  if (!match) return undefined;
  return build.assign(node, build.name(node, match[1] ?? 'default'), expression(assignment.field('right')), 'constant');
}

function listExportedNames(node: SyntaxNode): string[] {
  if (node.tokens.includes('default')) return ['default'];
  const declaration = node.field('declaration');
  if (node.tokens.includes('type') || /^(?:interface|type_alias)_/.test(declaration?.type ?? '')) return [];
  const specifiers = node.child('export_clause')?.children.filter(({ tokens }) => !tokens.includes('type')) ?? [];
  const named = [...specifiers, ...(declaration ? [declaration, ...declaration.all('variable_declarator')] : [])];
  const names = named.map((each) => each.field('alias') ?? each.field('name'));
  return [...names, node.child('namespace_export')?.children[0]].flatMap((name) => name?.text ?? []);
}

/** Every top-level name can be imported, whether or not it is marked as an export. */
export function lowerJavaScript(root: SyntaxNode): IrModule {
  const declarations: Declaration[] = [];
  const body: Statement[] = [];
  const includes: Expression[] = [];

  const addExport = (node: SyntaxNode) => {
    const [source, declaration, value] = [node.field('source'), node.field('declaration'), node.field('value')];
    const module = source && build.importModule(node, stringValue(source));
    const namespace = node.child('namespace_export')?.children[0];
    for (const each of lowerSpecifiers(node.child('export_clause'), module)) declarations.push(each);
    if (module && namespace) declarations.push({ name: namespace.text, value: module });
    else if (module && node.tokens.includes('*')) includes.push(module);
    if (value) body.push(build.assign(node, build.name(node, 'default'), expression(value), 'constant'));
    if (declaration) add(declaration);
    const named = node.tokens.includes('default') && declaration?.field('name');
    if (named) declarations.push({ name: 'default', value: build.name(named, named.text) });
  };

  const add = (node: SyntaxNode) => {
    if (node.type === 'ERROR') node.children.forEach(add);
    else if (node.type === 'import_statement') for (const each of lowerImport(node)) declarations.push(each);
    else if (node.type === 'export_statement') addExport(node);
    else if (isFunctionDeclaration(node) || node.type === 'interface_declaration') {
      const value = isFunctionDeclaration(node) ? lowerFunction(node) : lowerInterface(node);
      declarations.push({ name: value.name, value });
    } else {
      const exported = lowerCommonJsExport(node);
      for (const statement of exported ? [exported] : statements(node)) body.push(statement);
    }
  };

  root.children.forEach(add);
  return { declarations, body, includes, exports: root.all('export_statement').flatMap(listExportedNames) };
}
