import * as ast from '@actions/expressions/ast';
import { Lexer, TokenType } from '@actions/expressions/lexer';
import { Parser } from '@actions/expressions/parser';
import { getOrCreate } from '../../core/collections.js';
import { ANY_KEY, type Expression, type Primitive } from './tree.js';

/** The parser bounds nesting, but not a chain of comparisons, which it also returns as a nest. */
const MAX_DEPTH = 120;
const MAX_KEYS = 50;
/** Most expressions are just this, and need no parser. */
const DOTTED_NAME = /^[a-z]+(?:\.[a-z_][\w-]*){1,20}$/i;
const MAX_REMEMBERED = 10_000;

const parsedTexts = new Map<string, Expression>();

function primitiveOf({ literal }: ast.Literal): Primitive {
  return 'value' in literal ? literal.value : null;
}

function convert(node: ast.Expr, depth: number): Expression {
  if (depth > MAX_DEPTH) throw new RangeError('The expression is nested too deeply.');
  const inner = (child: ast.Expr) => convert(child, depth + 1);
  if (node instanceof ast.IndexAccess) {
    const of = inner(node.expr);
    const index = node.index instanceof ast.Star ? undefined : inner(node.index);
    if (index && index.kind !== 'literal') return { kind: 'member', of, key: ANY_KEY, computed: index };
    return { kind: 'member', of, key: typeof index?.value === 'string' ? index.value.toLowerCase() : ANY_KEY };
  }
  if (node instanceof ast.Literal) return { kind: 'literal', value: primitiveOf(node) };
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
  } catch {
    return { kind: 'unparsed', operands: dottedNames(text) };
  }
}

/** Never fails: GitHub adds syntax faster than its parser is released, and what is named in new syntax still counts. */
export function parseExpression(text: string): Expression {
  if (parsedTexts.size >= MAX_REMEMBERED) parsedTexts.clear();
  return getOrCreate(parsedTexts, text, () => parse(text));
}
