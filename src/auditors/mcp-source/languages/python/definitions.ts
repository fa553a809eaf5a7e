import type { SyntaxNode } from '../../../../syntax/tree-sitter.js';
import * as build from '../../form/build.js';
import type { Expression, Field, IrClass, IrFunction, Parameter, Statement } from '../../form/form.js';
import { expression } from './expressions.js';
import { statements } from './statements.js';

const RESTS = { list_splat_pattern: 'items', dictionary_splat_pattern: 'names' } as const;

function lowerAnnotation(node: SyntaxNode): Expression | undefined {
  const type = node.field('type');
  const forward = /^["'](\w+)["']$/.exec(type?.text ?? '')?.[1];
  return type && (forward ? build.name(type, forward) : expression(type));
}

function lowerParameter(node: SyntaxNode): Parameter {
  const head = node.field('name') ?? (node.type === 'typed_parameter' ? node.children[0] : undefined) ?? node;
  return build.parameter(head, head.text.replaceAll('*', ''), {
    type: lowerAnnotation(node),
    fallback: node.field('value') && expression(node.field('value')),
    rest: Object.hasOwn(RESTS, head.type) ? RESTS[head.type as keyof typeof RESTS] : undefined,
  });
}

export function lowerParameters(node: SyntaxNode): Parameter[] {
  return (node.field('parameters')?.children ?? [])
    .filter(({ type }) => !type.endsWith('separator'))
    .map(lowerParameter);
}

/** An assignment declares a local name, unless the function lists that name as `global` or `nonlocal`. */
function withOuterNames(body: readonly Statement[], outer: ReadonlySet<string>): Statement[] {
  const inside = (nested: readonly Statement[]) => withOuterNames(nested, outer);
  return body.map((each) => {
    if (each.kind === 'if') return { ...each, arms: each.arms.map((arm) => ({ ...arm, body: inside(arm.body) })) };
    if (each.kind === 'try') return { ...each, body: inside(each.body), handlers: each.handlers.map(inside) };
    const isOuter = each.kind === 'assign' && each.target.kind === 'name' && outer.has(each.target.name);
    return isOuter ? { ...each, declares: undefined } : each;
  });
}

const isStub = ({ text }: SyntaxNode): boolean => /^(?:\.\.\.$|pass$|raise NotImplementedError)/.test(text);

/** Takes the definition with its decorators. */
export function lowerFunction(decorated: SyntaxNode, { isMethod }: { isMethod: boolean }): IrFunction {
  const node = decorated.field('definition') ?? decorated;
  const decorators = decorated.all('decorator');
  const has = (pattern: RegExp) => decorators.some(({ text }) => pattern.test(text));
  const lines = node.field('body')?.children ?? [];
  const doc = lines[0]?.type === 'expression_statement' ? lines[0].child('string', 'concatenated_string') : undefined;
  const code = lines.slice(doc ? 1 : 0);
  const outer = code
    .filter(({ type }) => type === 'global_statement' || type === 'nonlocal_statement')
    .flatMap(({ children }) => children.map(({ text }) => text));
  const parameters = lowerParameters(node);
  const name = node.field('name')?.text ?? '';
  return {
    kind: 'function',
    ...build.range(node),
    name: name === '__init__' ? 'constructor' : name,
    self: isMethod && !has(/^@staticmethod/) ? parameters.shift()?.name : undefined,
    parameters,
    body: isMethod && code.every(isStub) ? undefined : withOuterNames(code.flatMap(statements), new Set(outer)),
    role: has(/^@(?:\w+\.)?(?:cached_)?property$/) ? 'getter' : undefined,
    decorators: decorators.map((decorator) => expression(decorator.children[0])),
    doc: doc && expression(doc),
  };
}

function lowerFields(line: SyntaxNode): Field[] {
  return line.all('assignment').map((node) => ({
    ...build.range(node),
    name: node.field('left')?.text ?? '',
    type: lowerAnnotation(node),
    value: node.field('right') && expression(node.field('right')),
  }));
}

export function lowerClass(node: SyntaxNode): IrClass {
  const bases = node.field('superclasses')?.children.filter(({ type }) => type !== 'keyword_argument') ?? [];
  const lines = node.field('body')?.children ?? [];
  return {
    kind: 'class',
    ...build.range(node),
    name: node.field('name')?.text ?? '',
    bases: bases.map((base) => expression(base.type === 'subscript' ? base.field('value') : base)),
    fields: lines.flatMap(lowerFields),
    methods: lines
      .filter((line) => (line.field('definition') ?? line).type === 'function_definition')
      .map((method) => lowerFunction(method, { isMethod: true })),
    role: bases.some(({ text }) => text.endsWith('Enum')) ? 'enum' : undefined,
  };
}
