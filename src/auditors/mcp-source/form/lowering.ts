import type { SyntaxNode } from '../../../syntax/tree-sitter.js';
import { NOWHERE, opaque } from './build.js';
import type { Expression, Statement } from './form.js';

/** What each type of syntax node becomes. */
export type LoweringTable<Result> = Readonly<Record<string, (node: SyntaxNode) => Result>>;

function findLowering<Result>(table: LoweringTable<Result>, node: SyntaxNode) {
  return Object.hasOwn(table, node.type) ? table[node.type] : undefined;
}

/** A node with no row, which includes one that did not parse, is searched for parts that have one. */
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

/** Rows that share one lowering. */
export function rows<Result>(types: string, lower: (node: SyntaxNode) => Result): LoweringTable<Result> {
  return Object.fromEntries(types.split(' ').map((type) => [type, lower]));
}

export function operatorToken(node: SyntaxNode): string {
  return node.tokens[0] ?? '';
}
