// Constructors of IR nodes, and the table-driven dispatch that each language's lowering uses.

import type { Range } from '../../../core/source-file.js';
import type { SyntaxNode } from '../../../syntax/syntax-node.js';
import {
  type Argument,
  type Arm,
  type Assignment,
  type Call,
  type Entry,
  type Expression,
  INTRINSIC,
  type IrClass,
  type IrFunction,
  type Member,
  type Name,
  type Operator,
  type Parameter,
  type Primitive,
  type Statement,
  type Target,
} from './nodes.js';

/** Copies the offsets, so that the IR keeps no syntax tree in memory. */
export const range = ({ start, end }: Range): Range => ({ start, end });

export const NOWHERE: Range = { start: 0, end: 0 };

export function literal({ start, end }: Range, value: Primitive): Expression {
  return { kind: 'literal', start, end, value };
}

export function name({ start, end }: Range, text: string): Name {
  return { kind: 'name', start, end, name: text };
}

export function member(at: Range, object: Expression, key: Expression | string | number): Member {
  const { start, end } = at;
  return { kind: 'member', start, end, object, key: typeof key === 'object' ? key : literal(at, key) };
}

export function call({ start, end }: Range, callee: Expression, args: readonly Argument[]): Call {
  return { kind: 'call', start, end, callee, args };
}

export function callNamed(at: Range, callee: string, ...values: Expression[]): Call {
  return call(at, name(at, callee), positional(values));
}

export function positional(values: readonly Expression[]): Argument[] {
  return values.map((value) => ({ value }));
}

export function list({ start, end }: Range, items: readonly Argument[]): Expression {
  return { kind: 'list', start, end, items };
}

export function record(at: Range, entries: readonly Entry[], base?: Expression): Expression {
  return { kind: 'record', start: at.start, end: at.end, entries, base };
}

export function cast(at: Range, value: Expression, type: Expression, { checked }: { checked: boolean }): Expression {
  return { kind: 'cast', start: at.start, end: at.end, value, type, checked };
}

export function template({ start, end }: Range, parts: readonly Expression[]): Expression {
  const only = parts[0];
  if (!only) return literal({ start, end }, '');
  return parts.length === 1 && only.kind === 'literal' ? only : { kind: 'template', start, end, parts };
}

export function not({ start, end }: Range, operand: Expression): Expression {
  return { kind: 'not', start, end, operand };
}

export function conditional(at: Range, test: Expression, then: Expression, otherwise: Expression): Expression {
  return { kind: 'conditional', start: at.start, end: at.end, test, then, otherwise };
}

export function opaque({ start, end }: Range, statements: readonly Statement[] = []): Expression {
  return { kind: 'opaque', start, end, statements };
}

export function importModule({ start, end }: Range, specifier: string): Expression {
  return { kind: 'import', start, end, specifier };
}

export function assign(at: Range, target: Target, value: Expression, declares?: Assignment['declares']): Assignment {
  return { kind: 'assign', start: at.start, end: at.end, target, value, declares };
}

export const assignName = (at: Range, text: string, value: Expression, declares: Assignment['declares']): Assignment =>
  assign(at, name(at, text), value, declares);

/** `this.x = x`, for a constructor's parameter that is also a field. */
export const storeInField = (from: Parameter): Assignment =>
  assign(from, member(from, name(from, 'this'), from.name), name(from, from.name));

/** Binds the exception at the start of a `catch` block. */
export const catchInto = (at: Range, target: Target, type = ''): Assignment =>
  assign(at, target, callNamed(at, INTRINSIC.caught, literal(at, type)), 'variable');

export function parameter(at: Range, text: string, details: Partial<Parameter> = {}): Parameter {
  const { target = name(at, text), type, fallback, rest } = details;
  return { start: at.start, end: at.end, name: text, target, type, fallback, rest };
}

/** A function with no name. A body that is an expression is returned. */
export function lambda(at: Range, parameters: readonly Parameter[], body: Expression | Statement[]): IrFunction {
  const statements: Statement[] = Array.isArray(body) ? body : [{ kind: 'return', value: body }];
  return { kind: 'function', ...range(at), name: '', parameters, body: statements };
}

export function namedClass(at: Range, text: string, members: Partial<IrClass>): IrClass {
  return { kind: 'class', ...range(at), name: text, bases: [], fields: [], methods: [], ...members };
}

/** A destructuring target such as `[a, b]`. */
export function byPosition(targets: readonly Target[]): Target {
  return { kind: 'parts', parts: targets.map((target, index) => ({ key: literal(NOWHERE, index), target })) };
}

export function asTarget(expression: Expression): Target {
  return expression.kind === 'name' || expression.kind === 'member' ? expression : name(expression, '_');
}

const OPERATORS = new Map<string, Operator>([
  ...(['+', '/', '%', '|', '==', 'in', '<', '<=', 'and', 'or'] as const).map((same) => [same, same] as const),
  ['===', '=='],
  ['is', '=='],
  ['&&', 'and'],
  ['||', 'or'],
  ['??', 'or'],
]);
const NEGATED = new Map([
  ['!=', '=='],
  ['!==', '=='],
  ['is not', '=='],
  ['not in', 'in'],
]);

/** Takes the operator as any of the languages spells it. */
export function binary(at: Range, spelling: string, left: Expression, right: Expression): Expression {
  const positive = NEGATED.get(spelling);
  if (positive) return not(at, binary(at, positive, left, right));
  if (spelling === '>' || spelling === '>=') return binary(at, spelling.replace('>', '<'), right, left);
  return {
    kind: 'binary',
    start: at.start,
    end: at.end,
    operator: OPERATORS.get(spelling) ?? 'arithmetic',
    left,
    right,
  };
}

/** `!x` or a negative number. Undefined for any other use of a prefix operator. */
export function unary(at: Range, spelling: string, operand: Expression): Expression | undefined {
  if (spelling === '!') return not(at, operand);
  return spelling === '-' && operand.kind === 'literal' ? literal(at, -Number(operand.value)) : undefined;
}

/** `x = y`, or `x += y` and its like. */
export function update(at: Range, spelling: string, target: Expression, value: Expression): Assignment {
  return assign(at, asTarget(target), spelling === '=' ? value : binary(at, spelling.slice(0, -1), target, value));
}

function joinWithOr(tests: readonly Expression[]): Expression | undefined {
  if (tests.length <= 1) return tests[0];
  // Halving keeps a `case` with hundreds of labels shallow.
  const [left, right] = [joinWithOr(tests.slice(0, tests.length >> 1)), joinWithOr(tests.slice(tests.length >> 1))];
  return left && right && binary(left, 'or', left, right);
}

/** Keeps a chain of `else if` flat. */
export function branch(test: Expression, body: readonly Statement[], otherwise: readonly Statement[] = []): Statement {
  const [only] = otherwise;
  const rest = otherwise.length === 1 && only?.kind === 'if' ? only.arms : [{ test: undefined, body: otherwise }];
  return { kind: 'if', arms: [{ test, body }, ...rest] };
}

export function forEach(target: Target, of: Expression, body: readonly Statement[]): Statement {
  return { kind: 'each', target, of, body };
}

/** A loop on a condition. Its body is run once. */
export function repeat(at: Range, test: Expression | undefined, body: readonly Statement[]): Statement {
  return forEach(name(at, '_'), opaque(at, test ? [test] : []), body);
}

export const SUBJECT = name(NOWHERE, '#subject');

export interface Case {
  /** Tests on `SUBJECT`; none for the default. */
  readonly tests: readonly Expression[];
  readonly body: readonly Statement[];
}

export const equalsSubject = (value: Expression): Expression => binary(value, '==', SUBJECT, value);

/** With `fallsThrough`, a case with no body shares that of the next. */
export function switchOn(subject: Expression, cases: readonly Case[], fallsThrough: boolean): Statement[] {
  const arms: Arm[] = [];
  let otherwise: readonly Statement[] = [];
  let waiting: Case[] = [];
  for (const each of cases) {
    waiting.push(each);
    if (fallsThrough && each.body.length === 0) continue;
    if (waiting.some(({ tests }) => tests.length === 0)) otherwise = each.body;
    else arms.push({ test: joinWithOr(waiting.flatMap(({ tests }) => tests)), body: each.body });
    waiting = [];
  }
  return [
    assign(subject, SUBJECT, subject, 'variable'),
    { kind: 'if', arms: [...arms, { test: undefined, body: otherwise }] },
  ];
}

const ESCAPE = /\\(?:u\{([\da-f]{1,6})\}|U([\da-f]{8})|u([\da-f]{4})|x([\da-f]{2})|([^]))/gi;
const SIMPLE_ESCAPES = new Map(Object.entries({ n: '\n', t: '\t', r: '\r', 0: '\0', '\n': '', '\\': '\\' }));

/** An escape that no language defines keeps its backslash, as a pattern in a Python string needs. */
export function unescape(text: string): string {
  if (!text.includes('\\')) return text;
  return text.replace(ESCAPE, (whole, ...groups: (string | undefined)[]) => {
    const [braced, long, short, byte, other = ''] = groups;
    const digits = braced ?? long ?? short ?? byte;
    if (digits === undefined) return SIMPLE_ESCAPES.get(other) ?? ('\'"`$'.includes(other) ? other : whole);
    const point = parseInt(digits, 16);
    return point <= 0x10ffff ? String.fromCodePoint(point) : whole;
  });
}

/** What each type of syntax node becomes. */
export type LoweringTable<Result> = Readonly<Record<string, (node: SyntaxNode) => Result>>;

type Lower<Result> = (node: SyntaxNode | undefined) => Result;

function findLowering<Result>(table: LoweringTable<Result>, node: SyntaxNode) {
  return Object.hasOwn(table, node.type) ? table[node.type] : undefined;
}

/** A node whose type is not in the table, such as a syntax error, has an unknown value. Its children are still run. */
export function lowerExpression(
  table: LoweringTable<Expression>,
  node: SyntaxNode | undefined,
  statements: (node: SyntaxNode) => Statement[],
): Expression {
  if (!node) return opaque(NOWHERE);
  return findLowering(table, node)?.(node) ?? opaque(node, node.children.flatMap(statements));
}

export function lowerStatements(
  table: LoweringTable<Statement | Statement[]>,
  node: SyntaxNode | undefined,
  expression: (node: SyntaxNode) => Expression,
): Statement[] {
  if (!node) return [];
  const lowered = findLowering(table, node)?.(node) ?? expression(node);
  return Array.isArray(lowered) ? lowered : [lowered];
}

/** `nodes.flatMap(statements)`, which is several times slower. */
export function lowerAll(nodes: readonly SyntaxNode[], statements: Lower<Statement[]>): Statement[] {
  const all: Statement[] = [];
  for (const node of nodes) for (const statement of statements(node)) all.push(statement);
  return all;
}

/** Gives each of the space-separated node types the same lowering. */
export function rows<Result>(types: string, lower: (node: SyntaxNode) => Result): LoweringTable<Result> {
  return Object.fromEntries(types.split(' ').map((type) => [type, lower]));
}

export function operatorToken(node: SyntaxNode): string {
  return node.tokens[0] ?? '';
}

/** Puts function declarations first, since they can be called before the line that declares them. */
export function hoist(nodes: readonly SyntaxNode[], isFunction: (node: SyntaxNode) => boolean): SyntaxNode[] {
  return [...nodes.filter(isFunction), ...nodes.filter((node) => !isFunction(node))];
}

/** The lowering of a node with the fields `left` and `right`, and an operator between them. */
export const lowerInfix = (make: typeof binary, expression: Lower<Expression>) => (node: SyntaxNode) =>
  make(node, operatorToken(node), expression(node.field('left')), expression(node.field('right')));

export const lowerConditional = (expression: Lower<Expression>) => (node: SyntaxNode) => {
  const field = (role: string) => expression(node.field(role));
  return conditional(node, field('condition'), field('consequence'), field('alternative'));
};

/** The expressions that most grammars name and shape alike. */
export const commonExpressions = (expression: Lower<Expression>): LoweringTable<Expression> => ({
  ...rows('parenthesized_expression await_expression', (node) => expression(node.children[0])),
  ...rows('number integer float int_literal float_literal', (node) =>
    literal(node, Number(node.text.replaceAll('_', ''))),
  ),
  ...rows('true false boolean_literal', (node) => literal(node, node.text.toLowerCase() === 'true')),
  ...rows('null undefined none nil null_literal', (node) => literal(node, null)),
  identifier: (node) => name(node, node.text),
  binary_expression: lowerInfix(binary, expression),
});

/** The statements that most grammars name and shape alike. A language's own row overrides one of these. */
export const commonStatements = (
  expression: Lower<Expression>,
  statements: Lower<Statement[]>,
): LoweringTable<Statement | Statement[]> => ({
  ...rows('expression_statement else_clause finally_clause labeled_statement ERROR', (node) =>
    lowerAll(node.children, statements),
  ),
  ...rows('while_statement do_statement for_statement', (node) => {
    const parts = (...roles: string[]) => roles.flatMap((role) => node.fields(role)).flatMap(statements);
    return [
      ...parts('initializer'),
      repeat(node, expression(node.field('condition')), parts('update', 'increment', 'body')),
    ];
  }),
  throw_statement: ({ children: [value] }) => ({ kind: 'throw', value: value && expression(value) }),
  if_statement: (node) => {
    const arm = (role: string) => statements(node.field(role));
    return branch(expression(node.field('condition')), arm('consequence'), arm('alternative'));
  },
  return_statement: ({ children: [value] }) => ({ kind: 'return', value: value && expression(value) }),
  break_statement: () => ({ kind: 'break' }),
  continue_statement: () => ({ kind: 'continue' }),
});
