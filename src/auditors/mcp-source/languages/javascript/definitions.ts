import type { SyntaxNode } from '../../../../syntax/tree-sitter.js';
import * as build from '../../form/build.js';
import type { ClassForm, Expression, Field, FunctionForm, Parameter, Statement } from '../../form/form.js';
import { expression, targetOf } from './expressions.js';
import { statements } from './statements.js';

/** Only the name matters: a type tells which class a value is of, and is never enforced. */
export function typeOf(node: SyntaxNode): Expression {
  const [first, second] = node.children;
  if (node.type === 'type_identifier' || node.type === 'predefined_type' || node.type === 'identifier') {
    return build.name(node, node.text);
  }
  if (!first) return build.opaque(node);
  if (node.type === 'nested_type_identifier') return build.member(node, typeOf(first), second?.text ?? '');
  if (node.type === 'array_type') return build.list(node, [{ value: typeOf(first) }]);
  return ['type_annotation', 'generic_type', 'union_type'].includes(node.type) ? typeOf(first) : build.opaque(node);
}

function annotationOf(node: SyntaxNode): Expression | undefined {
  const type = node.field('type');
  return type && typeOf(type);
}

function parameterOf(node: SyntaxNode): Parameter {
  const pattern = node.field('pattern') ?? node;
  const rest = pattern.type === 'rest_pattern' ? pattern.children[0] : undefined;
  const target = targetOf(rest ?? pattern);
  return build.parameter(pattern, target.kind === 'name' ? target.name : '', {
    target,
    type: annotationOf(node),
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

function bodyOf(node: SyntaxNode): Statement[] | undefined {
  const body = node.field('body');
  if (!body) return undefined;
  if (body.type !== 'statement_block') return [{ kind: 'return', value: expression(body) }];
  const fields = parameterProperties(node)
    .map(parameterOf)
    .map((each) =>
      build.assign(each, build.member(each, build.name(each, 'this'), each.name), build.name(each, each.name)),
    );
  return [...fields, ...statements(body)];
}

export function functionOf(node: SyntaxNode): FunctionForm {
  const parameters = node.field('parameters')?.children ?? node.fields('parameter');
  return {
    kind: 'function',
    ...build.rangeOf(node),
    name: node.field('name')?.text ?? '',
    parameters: parameters.filter((each) => each.field('pattern')?.type !== 'this').map(parameterOf),
    body: bodyOf(node),
    self: node.type === 'arrow_function' ? undefined : 'this',
    role: node.tokens.includes('get') ? 'getter' : undefined,
  };
}

function fieldOf(node: SyntaxNode): Field {
  const value = node.field('value');
  const name = (node.field('name') ?? node).text;
  return { ...build.rangeOf(node), name, type: annotationOf(node), value: value && expression(value) };
}

export function classOf(node: SyntaxNode): ClassForm {
  const heritage = node.child('class_heritage');
  const members = node.field('body')?.children ?? [];
  return {
    kind: 'class',
    ...build.rangeOf(node),
    name: node.field('name')?.text ?? '',
    bases: [
      ...(heritage?.child('extends_clause')?.fields('value').map(expression) ?? []),
      ...(heritage?.child('implements_clause')?.children.map(typeOf) ?? []),
    ],
    fields: members.filter(({ type }) => type === 'public_field_definition').map(fieldOf),
    methods: members
      .filter(
        ({ type, tokens }) => /^(?:method_definition|abstract_method_signature)$/.test(type) && !tokens.includes('set'),
      )
      .map(functionOf),
  };
}

export function enumOf(node: SyntaxNode): ClassForm {
  const fields = node.field('body')?.children.map(fieldOf) ?? [];
  const name = node.field('name')?.text ?? '';
  return { kind: 'class', ...build.rangeOf(node), name, bases: [], fields, methods: [], role: 'enum' };
}

export function interfaceOf(node: SyntaxNode): ClassForm {
  const name = node.field('name')?.text ?? '';
  const fields = node.field('body')?.all('property_signature').map(fieldOf) ?? [];
  return { kind: 'class', ...build.rangeOf(node), name, bases: [], fields, methods: [], role: 'interface' };
}
