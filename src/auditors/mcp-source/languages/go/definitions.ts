import type { SyntaxNode } from '../../../../syntax/tree-sitter.js';
import * as build from '../../form/build.js';
import {
  type ClassForm,
  type Declaration,
  type FunctionForm,
  INTRINSIC,
  type ModuleForm,
  type Parameter,
} from '../../form/form.js';
import { expression, zeroOf } from './expressions.js';
import { specsOf, statements } from './statements.js';

function parametersOf(list: SyntaxNode | undefined): Parameter[] {
  return (list?.children ?? []).flatMap((node) => {
    const names = node.fields('name');
    const type = expression(node.field('type'));
    const rest = node.type === 'variadic_parameter_declaration' ? 'items' : undefined;
    if (names.length === 0) return build.parameter(node, '_', { type, rest });
    return names.map((name) => build.parameter(name, name.text, { type, rest }));
  });
}

export function functionOf(node: SyntaxNode): FunctionForm {
  const results = node.field('result')?.all('parameter_declaration') ?? [];
  const named = results.flatMap((result) =>
    result
      .fields('name')
      .map((name) => build.assign(name, build.name(name, name.text), zeroOf(result.field('type') ?? name), 'variable')),
  );
  return {
    kind: 'function',
    ...build.rangeOf(node),
    name: node.field('name')?.text ?? '',
    parameters: parametersOf(node.field('parameters')),
    body: node.field('body') && [...named, ...statements(node.field('body'))],
    self: parametersOf(node.field('receiver'))[0]?.name,
  };
}

function emptyClass(node: SyntaxNode, name: string): ClassForm {
  return { kind: 'class', ...build.rangeOf(node), name, bases: [], fields: [], methods: [] };
}

export function structOf(node: SyntaxNode, name: string): ClassForm {
  const lines = node.child('field_declaration_list')?.children ?? [];
  return {
    ...emptyClass(node, name),
    bases: lines.filter((line) => !line.field('name')).map((embedded) => expression(embedded.field('type'))),
    fields: lines.flatMap((line) => {
      const type = build.callNamed(
        line,
        INTRINSIC.annotated,
        ...[line.field('type'), ...line.fields('tag')].map(expression),
      );
      return line.fields('name').map((field) => ({ ...build.rangeOf(field), name: field.text, type }));
    }),
  };
}

export function typeDeclarationOf(spec: SyntaxNode): Declaration {
  const [name, type] = [spec.field('name')?.text ?? '', spec.field('type')];
  if (type?.type === 'struct_type') return { name, value: structOf(type, name) };
  if (type?.type === 'interface_type') return { name, value: { ...emptyClass(type, name), role: 'interface' } };
  return { name, value: expression(type) };
}

function importOf(spec: SyntaxNode): Declaration {
  const path = spec.field('path')?.text.slice(1, -1) ?? '';
  const folder =
    path
      .replace(/[./]v\d{1,3}$/, '')
      .split('/')
      .at(-1) ?? '';
  return { name: spec.field('name')?.text ?? folder.replace(/^go-|-go$|-/g, ''), value: build.importOf(spec, path) };
}

function valuesOf(spec: SyntaxNode): Declaration[] {
  const [values, type] = [spec.field('value')?.children, spec.field('type')];
  return spec.fields('name').map((name, index) => ({
    name: name.text,
    value: !values && type && spec.type === 'var_spec' ? zeroOf(type) : expression(values?.[index]),
    variable: spec.type === 'var_spec',
  }));
}

function declarationsOf(node: SyntaxNode): Declaration[] {
  if (node.type === 'ERROR') return node.children.flatMap(declarationsOf);
  if (node.type === 'import_declaration') return specsOf(node).map(importOf);
  if (node.type === 'type_declaration') return specsOf(node).map(typeDeclarationOf);
  if (node.type === 'const_declaration' || node.type === 'var_declaration') return specsOf(node).flatMap(valuesOf);
  if (node.type === 'function_declaration') return [{ name: node.field('name')?.text ?? '', value: functionOf(node) }];
  if (node.type !== 'method_declaration') return [];
  const name = /\w+/.exec(node.field('receiver')?.children[0]?.field('type')?.text ?? '')?.[0] ?? '';
  return [{ name, value: { ...emptyClass(node, name), methods: [functionOf(node)] } }];
}

export function lowerGo(root: SyntaxNode): ModuleForm {
  return { declarations: root.children.flatMap(declarationsOf), body: [], includes: [] };
}
