import * as ast from '@actions/expressions/ast';
import { Lexer, TokenType } from '@actions/expressions/lexer';
import { Parser } from '@actions/expressions/parser';
import { getOrCreate, memoize } from '../core/collections.js';
import type { Range } from '../core/source-file.js';
import type { ScalarNode } from './document.js';

export type Primitive = string | number | boolean | null;

/** Stands for `.*`, for a numeric index and for an index that is computed. */
export const ANY_KEY = '*';

/** The inside of a `${{ }}`. The names of contexts, keys and functions are in lower case, since GitHub ignores it. */
export type Expression =
  | { readonly kind: 'literal'; readonly value: Primitive }
  | { readonly kind: 'context'; readonly name: string }
  | { readonly kind: 'member'; readonly of: Expression; readonly key: string; readonly computed?: Expression }
  | { readonly kind: 'call'; readonly name: string; readonly operands: readonly Expression[] }
  | { readonly kind: 'not'; readonly operands: readonly [Expression] }
  | { readonly kind: 'compare'; readonly operator: string; readonly operands: readonly [Expression, Expression] }
  | { readonly kind: 'and' | 'or'; readonly operands: readonly Expression[] }
  /** Text that the parser refused. Its operands are the dotted names in it. */
  | {
      readonly kind: 'unparsed';
      readonly operands: readonly Expression[];
      /** The parser's complaint, which quotes none of the text. Undefined when the limit was ours and not GitHub's. */
      readonly reason: string | undefined;
    };

/** The expression and everything in it, outermost first. */
export function subexpressions(expression: Expression, found: Expression[] = []): Expression[] {
  found.push(expression);
  if (expression.kind === 'member') {
    subexpressions(expression.of, found);
    if (expression.computed) subexpressions(expression.computed, found);
  } else if ('operands' in expression) {
    for (const operand of expression.operands) subexpressions(operand, found);
  }
  return found;
}

/** The parser bounds nesting, but not a chain of comparisons, which it also returns as a nest. */
const MAX_DEPTH = 120;
const MAX_KEYS = 50;
/** Most expressions are just this, and need no parser. */
const DOTTED_NAME = /^[a-z]+(?:\.[a-z_][\w-]*){1,20}$/i;
const MAX_REMEMBERED = 10_000;

const parsedTexts = new Map<string, Expression>();

function convert(node: ast.Expr, depth: number): Expression {
  if (depth > MAX_DEPTH) throw new RangeError('The expression is nested too deeply.');
  const inner = (child: ast.Expr) => convert(child, depth + 1);
  if (node instanceof ast.IndexAccess) {
    const of = inner(node.expr);
    const index = node.index instanceof ast.Star ? undefined : inner(node.index);
    if (index && index.kind !== 'literal') return { kind: 'member', of, key: ANY_KEY, computed: index };
    return { kind: 'member', of, key: typeof index?.value === 'string' ? index.value.toLowerCase() : ANY_KEY };
  }
  if (node instanceof ast.Literal)
    return { kind: 'literal', value: 'value' in node.literal ? node.literal.value : null };
  if (node instanceof ast.ContextAccess) return { kind: 'context', name: node.name.lexeme.toLowerCase() };
  if (node instanceof ast.Grouping) return inner(node.group);
  if (node instanceof ast.Unary) return { kind: 'not', operands: [inner(node.expr)] };
  if (node instanceof ast.Binary) {
    return { kind: 'compare', operator: node.operator.lexeme, operands: [inner(node.left), inner(node.right)] };
  }
  if (node instanceof ast.Logical) {
    return { kind: node.operator.type === TokenType.AND ? 'and' : 'or', operands: node.args.map(inner) };
  }
  if (!(node instanceof ast.FunctionCall)) throw new TypeError('The parser has a kind of node that is not known here.');
  return { kind: 'call', name: node.functionName.lexeme.toLowerCase(), operands: node.args.map(inner) };
}

function dottedNames(text: string): Expression[] {
  return (text.toLowerCase().match(/[\w*.-]+/g) ?? []).flatMap((word) => {
    const [name = '', ...keys] = word.split('.', MAX_KEYS);
    const context: Expression = { kind: 'context', name };
    return keys.length === 0 ? [] : keys.reduce<Expression>((of, key) => ({ kind: 'member', of, key }), context);
  });
}

function parse(text: string): Expression {
  const [name] = DOTTED_NAME.test(text) ? dottedNames(text) : [];
  if (name) return name;
  try {
    const { tokens } = new Lexer(text).lex();
    // Every name is declared as both, so that a new context or function is no error.
    const names = tokens.filter(({ type }) => type === TokenType.IDENTIFIER).map(({ lexeme }) => lexeme);
    const functions = names.map((name) => ({ name, minArgs: 0, maxArgs: Infinity }));
    const parsed = new Parser(tokens, names, functions).parse() as ast.Expr | undefined;
    return parsed ? convert(parsed, 0) : { kind: 'literal', value: null };
  } catch (error) {
    const isOurs = error instanceof RangeError || error instanceof TypeError || !(error instanceof Error);
    const reason = isOurs
      ? undefined
      : error.message.split(':')[0]?.replace('ErrorExceededMaxLength', 'too long').toLowerCase();
    return { kind: 'unparsed', operands: dottedNames(text), reason };
  }
}

/** Never fails: GitHub adds syntax faster than its parser is released, and what is named in new syntax still counts. */
function parseExpression(text: string): Expression {
  if (parsedTexts.size >= MAX_REMEMBERED) parsedTexts.clear();
  return getOrCreate(parsedTexts, text, () => parse(text));
}

/** One `${{ }}`. `start` and `end` take in the braces and index the scalar's text; `scalarSpan` finds them in the file. */
export interface Interpolation extends Range {
  readonly scalar: ScalarNode;
  /** What stands between the braces, trimmed. */
  readonly text: string;
  readonly expression: Expression;
}

const NONE: readonly Interpolation[] = [];

function interpolation(scalar: ScalarNode, start: number, end: number, inside: string): Interpolation {
  const text = inside.trim();
  return { scalar, start, end, text, expression: parseExpression(text) };
}

/** Where the `}}` is that closes an expression, or -1. One inside a string does not count. */
function closingBraces(text: string, from: number): number {
  let inString = false;
  for (let at = from; at < text.length; at++) {
    if (text[at] === "'") inString = !inString;
    else if (!inString && text[at] === '}' && text[at + 1] === '}') return at;
  }
  return -1;
}

const scanInterpolations = memoize((scalar: ScalarNode) => {
  const { text } = scalar;
  let start = text.indexOf('${{');
  const found: Interpolation[] = [];
  let heedsStrings = true;
  while (start >= 0) {
    let close: number = heedsStrings ? closingBraces(text, start + 3) : -1;
    // A string that is never closed must not hide the expressions after it.
    heedsStrings &&= close >= 0;
    if (!heedsStrings) close = text.indexOf('}}', start + 3);
    if (close < 0) break;
    found.push(interpolation(scalar, start, close + 2, text.slice(start + 3, close)));
    start = text.indexOf('${{', close + 2);
  }
  return found;
});

export function findInterpolations(scalar: ScalarNode): readonly Interpolation[] {
  return scalar.text.includes('${{') ? scanInterpolations(scalar) : NONE;
}

const parseBareCondition = memoize((scalar: ScalarNode) =>
  interpolation(scalar, 0, scalar.text.trimEnd().length, scalar.text),
);

/**
 * The expression of an `if:`, with or without braces. Undefined when other text stands beside the braces: GitHub then
 * tests a string that is never empty.
 */
export function parseCondition(scalar: ScalarNode): Interpolation | undefined {
  const [first] = findInterpolations(scalar);
  if (!first) return parseBareCondition(scalar);
  return first.end - first.start === scalar.text.trim().length ? first : undefined;
}
