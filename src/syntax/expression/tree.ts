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
  | { readonly kind: 'unparsed'; readonly operands: readonly Expression[] };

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
