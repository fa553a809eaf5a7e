import type { SyntaxNode } from '../../../../syntax/tree-sitter.js';
import * as build from '../../form/build.js';
import {
  type Declaration,
  type Expression,
  type Field,
  INTRINSIC,
  type IrClass,
  type IrFunction,
  type IrModule,
  type Parameter,
  type Statement,
} from '../../form/form.js';
import { expression, lowerArguments } from './expressions.js';
import { lowerInitialValue, statements } from './statements.js';

const COLLECTION = /^I?(?:ReadOnly)?(?:List|Collection|Enumerable|Set)$|^HashSet$/;
const TYPE_DECLARATION = /^(?:class|record|struct|enum|interface)_declaration$/;

export function lowerType(node: SyntaxNode | undefined): Expression {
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

export function lowerFunction(node: SyntaxNode): IrFunction {
  const attributes = listAttributes(node).map(lowerAttribute);
  const isDescription = (each: Expression) =>
    each.kind === 'call' && each.callee.kind === 'name' && each.callee.name === 'Description';
  const parameters = node.field('parameters');
  const chained = node.child('constructor_initializer');
  const body = lowerBody(node.field('body') ?? node.child('block'));
  return {
    kind: 'function',
    ...build.range(node),
    name: node.type === 'constructor_declaration' ? 'constructor' : (node.field('name')?.text ?? ''),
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
  const name = node.field('name')?.text ?? '';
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
    name: each.field('name')?.text ?? '',
    type: lowerAnnotatedType(node, type),
    value: lowerInitialValue(each, type),
  }));
}

/** The parameters of a primary constructor are in scope throughout the class, as fields are. */
function lowerPrimaryConstructor(node: SyntaxNode, parameters: readonly Parameter[]): IrFunction {
  const stores = parameters.map((each) =>
    build.assign(each, build.member(each, build.name(each, 'this'), each.name), build.name(each, each.name)),
  );
  const body = [...stores, ...lowerBaseCall(node, 'super', node.child('base_list')?.child('argument_list'))];
  return { kind: 'function', ...build.range(node), name: 'constructor', parameters, body, self: 'this' };
}

function lowerClass(node: SyntaxNode): IrClass {
  const members = listMembers(node.field('body'));
  const primary = lowerParameters(node.child('parameter_list'));
  const bases = node.child('base_list')?.children.filter(({ type }) => type !== 'argument_list') ?? [];
  return {
    kind: 'class',
    ...build.range(node),
    name: node.field('name')?.text ?? '',
    bases: bases.map((base) => expression(base.field('type') ?? base)),
    fields: [...primary, ...members.flatMap(lowerFields)],
    methods: [
      ...(primary.length > 0 ? [lowerPrimaryConstructor(node, primary)] : []),
      ...members.flatMap(lowerMethods),
    ],
    role: (['enum', 'interface'] as const).find((role) => node.type.startsWith(role)),
  };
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
      { name: each.field('name')?.text ?? '', value: lowerClass(each) },
      ...lowerTypeDeclarations(each.field('body')),
    ]);
}

export function lowerCSharp(root: SyntaxNode): IrModule {
  const members = listMembers(root);
  const usings = members.filter(({ type }) => type === 'using_directive');
  const aliases = usings.flatMap((using) =>
    using.fields('name').map(({ text }) => ({ name: text, value: expression(using.children.at(-1)) })),
  );
  const program = members.filter(({ type }) => type === 'global_statement').flatMap(({ children }) => children);
  return {
    declarations: [...aliases, ...lowerTypeDeclarations(root)],
    body: hoistFunctions(program).flatMap(statements),
    includes: usings
      .filter(({ tokens }) => tokens.includes('static'))
      .map((using) => expression(using.children.at(-1))),
  };
}

export function hoistFunctions(nodes: readonly SyntaxNode[]): SyntaxNode[] {
  const isFunction = ({ type }: SyntaxNode) => type === 'local_function_statement';
  return [...nodes.filter(isFunction), ...nodes.filter((node) => !isFunction(node))];
}
