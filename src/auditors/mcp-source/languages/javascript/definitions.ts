import type { SyntaxNode } from '../../../../syntax/tree-sitter.js';
import * as build from '../../form/build.js';
import type { Expression, Field, IrClass, IrFunction, Parameter, Statement } from '../../form/form.js';
import { expression, lowerTarget } from './expressions.js';
import { statements } from './statements.js';

/** Only the name matters: a type tells which class a value is of, and is never enforced. */
export function lowerType(node: SyntaxNode): Expression {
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
  return (method.field('parameters')?.children ?? []).filter(
    (node) => node.child('accessibility_modifier') ?? node.tokens.includes('readonly'),
  );
}

function lowerBody(node: SyntaxNode): Statement[] | undefined {
  const body = node.field('body');
  if (!body) return undefined;
  if (body.type !== 'statement_block') return [{ kind: 'return', value: expression(body) }];
  const fields = parameterProperties(node)
    .map(lowerParameter)
    .map((each) =>
      build.assign(each, build.member(each, build.name(each, 'this'), each.name), build.name(each, each.name)),
    );
  return [...fields, ...statements(body)];
}

export function lowerFunction(node: SyntaxNode): IrFunction {
  const parameters = node.field('parameters')?.children ?? node.fields('parameter');
  return {
    kind: 'function',
    ...build.range(node),
    name: node.field('name')?.text ?? '',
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

export function lowerClass(node: SyntaxNode): IrClass {
  const heritage = node.child('class_heritage');
  const members = node.field('body')?.children ?? [];
  return {
    kind: 'class',
    ...build.range(node),
    name: node.field('name')?.text ?? '',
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
  };
}

export function lowerEnum(node: SyntaxNode): IrClass {
  const fields = node.field('body')?.children.map(lowerField) ?? [];
  const name = node.field('name')?.text ?? '';
  return { kind: 'class', ...build.range(node), name, bases: [], fields, methods: [], role: 'enum' };
}

export function lowerInterface(node: SyntaxNode): IrClass {
  const name = node.field('name')?.text ?? '';
  const fields = node.field('body')?.all('property_signature').map(lowerField) ?? [];
  return { kind: 'class', ...build.range(node), name, bases: [], fields, methods: [], role: 'interface' };
}
