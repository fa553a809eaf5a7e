import type { SyntaxNode } from '../../../../syntax/tree-sitter.js';
import * as build from '../../form/build.js';
import {
  type Declaration,
  INTRINSIC,
  type IrClass,
  type IrFunction,
  type IrModule,
  type Parameter,
} from '../../form/form.js';
import { expression, zeroValue } from './expressions.js';
import { listSpecs, statements } from './statements.js';

function lowerParameters(list: SyntaxNode | undefined): Parameter[] {
  return (list?.children ?? []).flatMap((node) => {
    const names = node.fields('name');
    const type = expression(node.field('type'));
    const rest = node.type === 'variadic_parameter_declaration' ? 'items' : undefined;
    if (names.length === 0) return build.parameter(node, '_', { type, rest });
    return names.map((name) => build.parameter(name, name.text, { type, rest }));
  });
}

export function lowerFunction(node: SyntaxNode): IrFunction {
  const results = node.field('result')?.all('parameter_declaration') ?? [];
  const named = results.flatMap((result) =>
    result
      .fields('name')
      .map((name) =>
        build.assign(name, build.name(name, name.text), zeroValue(result.field('type') ?? name), 'variable'),
      ),
  );
  return {
    kind: 'function',
    ...build.range(node),
    name: node.field('name')?.text ?? '',
    parameters: lowerParameters(node.field('parameters')),
    body: node.field('body') && [...named, ...statements(node.field('body'))],
    self: lowerParameters(node.field('receiver'))[0]?.name,
  };
}

function emptyClass(node: SyntaxNode, name: string): IrClass {
  return { kind: 'class', ...build.range(node), name, bases: [], fields: [], methods: [] };
}

export function lowerStruct(node: SyntaxNode, name: string): IrClass {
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
      return line.fields('name').map((field) => ({ ...build.range(field), name: field.text, type }));
    }),
  };
}

export function lowerTypeSpec(spec: SyntaxNode): Declaration {
  const [name, type] = [spec.field('name')?.text ?? '', spec.field('type')];
  if (type?.type === 'struct_type') return { name, value: lowerStruct(type, name) };
  if (type?.type === 'interface_type') return { name, value: { ...emptyClass(type, name), role: 'interface' } };
  return { name, value: expression(type) };
}

function lowerImportSpec(spec: SyntaxNode): Declaration {
  const path = spec.field('path')?.text.slice(1, -1) ?? '';
  const folder =
    path
      .replace(/[./]v\d{1,3}$/, '')
      .split('/')
      .at(-1) ?? '';
  return {
    name: spec.field('name')?.text ?? folder.replace(/^go-|-go$|-/g, ''),
    value: build.importModule(spec, path),
  };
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
  if (node.type === 'function_declaration')
    return [{ name: node.field('name')?.text ?? '', value: lowerFunction(node) }];
  if (node.type !== 'method_declaration') return [];
  const name = /\w+/.exec(node.field('receiver')?.children[0]?.field('type')?.text ?? '')?.[0] ?? '';
  return [{ name, value: { ...emptyClass(node, name), methods: [lowerFunction(node)] } }];
}

export function lowerGo(root: SyntaxNode): IrModule {
  return { declarations: root.children.flatMap(lowerDeclarations), body: [], includes: [] };
}
