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

function addParts(found: Expression[], expression: Expression): Expression[] {
  found.push(expression);
  if (expression.kind !== 'member')
    return 'operands' in expression ? expression.operands.reduce(addParts, found) : found;
  addParts(found, expression.of);
  return expression.computed ? addParts(found, expression.computed) : found;
}

/** The expression and everything in it, outermost first. */
export const subexpressions = memoize((expression: Expression): readonly Expression[] => addParts([], expression));

export interface FunctionSignature {
  readonly name: string;
  readonly minArgs: number;
  readonly maxArgs: number;
}

/** The functions that any expression may call, by name in lower case. */
export const COMMON_FUNCTIONS: ReadonlyMap<string, FunctionSignature> = new Map(
  [
    { name: 'case', minArgs: 3, maxArgs: Infinity },
    { name: 'contains', minArgs: 2, maxArgs: 2 },
    { name: 'endsWith', minArgs: 2, maxArgs: 2 },
    { name: 'format', minArgs: 1, maxArgs: 255 },
    { name: 'fromJson', minArgs: 1, maxArgs: 1 },
    { name: 'join', minArgs: 1, maxArgs: 2 },
    { name: 'startsWith', minArgs: 2, maxArgs: 2 },
    { name: 'toJson', minArgs: 1, maxArgs: 1 },
  ].map((signature) => [signature.name.toLowerCase(), signature]),
);

/** GitHub's limits. */
const MAX_LENGTH = 21_000;
const MAX_NESTING = 50;
/** GitHub does not bound a chain of comparisons, which becomes a nest too. */
const MAX_HEIGHT = 120;
const MAX_KEYS = 50;
const MAX_REMEMBERED = 10_000;

/** A string, an operator, a number, a mark, or any other run of characters. A dot starts a number unless it can start a key. */
const TOKEN =
  /'[^']*(?:''[^']*)*'|[!=<>]=|&&|\|\||(?:[-+\d]|\.(?<![\w)\]*-][ \t\r\n]*\.))[^\s()[\],!<>=&|]*|[()[\],.!<>*]|[^ \t\r\n][^\s()[\],.!<>=&|]*/g;
const NAME = /^[a-z_][\w-]*$/i;
const NAME_STRING_OR_MARK = /^(?:[a-z_][\w-]*|'[^]*'|[!=<>]=|&&|\|\||[()[\],.!<>*])$/i;
const CONSTANTS = new Map<string, Primitive>([
  ['true', true],
  ['false', false],
  ['null', null],
  ['NaN', NaN],
  ['Infinity', Infinity],
]);

const UNEXPECTED_SYMBOL = 'unexpected symbol';
const UNEXPECTED_END = 'unexpected end of expression';

const parsedTexts = new Map<string, Expression>();

/** Its message is the `reason` of an unparsed expression. */
class Refusal extends Error {}

function refuse(reason: string): never {
  throw new Refusal(reason);
}

const isWellFormed = (token: string): boolean =>
  NAME_STRING_OR_MARK.test(token) || (/^[-+.\d]/.test(token) && !Number.isNaN(Number(token)));

function checkArgumentCount(name: string, count: number): void {
  const signature = COMMON_FUNCTIONS.get(name);
  if (!signature) return;
  if (count < signature.minArgs) refuse('too few parameters supplied');
  if (count > signature.maxArgs) refuse('too many parameters supplied');
  if (name === 'case' && count % 2 === 0)
    refuse('even number of parameters supplied, requires an odd number of parameters');
}

/**
 * GitHub's own parser, @actions/expressions, takes longer to load than a repository's expressions take to read. A
 * property test holds this one to the same trees and, for a single mistake, the same complaint. Any name may be a context or a function.
 */
class ExpressionReader {
  readonly #tokens: readonly string[];
  #at = 0;
  #nesting = 0;

  constructor(tokens: readonly string[]) {
    this.#tokens = tokens;
  }

  read(): Expression {
    if (this.#tokens.length === 0) return { kind: 'literal', value: null };
    if (!this.#tokens.every(isWellFormed)) refuse(UNEXPECTED_SYMBOL);
    const expression = this.#whole();
    return this.#at < this.#tokens.length ? refuse(UNEXPECTED_SYMBOL) : expression;
  }

  #take(token: string): boolean {
    const isNext = this.#tokens[this.#at] === token;
    if (isNext) this.#at++;
    return isNext;
  }

  #deepen(): void {
    if (++this.#nesting > MAX_NESTING) refuse(`exceeded max expression depth ${MAX_NESTING}`);
  }

  #whole(): Expression {
    this.#deepen();
    const expression = this.#joined('or');
    this.#nesting--;
    return expression;
  }

  #joined(kind: 'and' | 'or'): Expression {
    const operator = kind === 'or' ? '||' : '&&';
    const first = kind === 'or' ? this.#joined('and') : this.#compared(true);
    if (this.#tokens[this.#at] !== operator) return first;
    const operands = [first];
    this.#deepen();
    while (this.#take(operator)) operands.push(kind === 'or' ? this.#joined('and') : this.#compared(true));
    this.#nesting--;
    return { kind, operands };
  }

  /** `<` and its kin bind more tightly than `==` and `!=`. */
  #compared(forEquality: boolean): Expression {
    let left = forEquality ? this.#compared(false) : this.#negated();
    for (;;) {
      const operator = this.#tokens[this.#at] ?? '';
      const fits = forEquality ? operator === '==' || operator === '!=' : operator[0] === '<' || operator[0] === '>';
      if (!fits) return left;
      this.#at++;
      left = { kind: 'compare', operator, operands: [left, forEquality ? this.#compared(false) : this.#negated()] };
    }
  }

  #negated(): Expression {
    if (!this.#take('!')) return this.#operand();
    this.#deepen();
    const operand = this.#negated();
    this.#nesting--;
    return { kind: 'not', operands: [operand] };
  }

  #operand(): Expression {
    const token = this.#tokens[this.#at++] ?? refuse(UNEXPECTED_END);
    if (token.startsWith("'")) return { kind: 'literal', value: token.slice(1, -1).replaceAll("''", "'") };
    if (token === '(') {
      const inner = this.#whole();
      if (!this.#take(')')) refuse(this.#at < this.#tokens.length ? UNEXPECTED_SYMBOL : UNEXPECTED_END);
      return this.#members(inner);
    }
    const constant = CONSTANTS.get(token);
    if (constant !== undefined) return { kind: 'literal', value: constant };
    if (!NAME.test(token))
      return Number.isNaN(Number(token)) ? refuse(UNEXPECTED_SYMBOL) : { kind: 'literal', value: Number(token) };
    const name = token.toLowerCase();
    return this.#members(this.#take('(') ? this.#call(name) : { kind: 'context', name });
  }

  #call(name: string): Expression {
    const operands: Expression[] = [];
    while (!this.#take(')')) {
      operands.push(this.#whole());
      if (this.#tokens[this.#at] !== ')' && !this.#take(',')) refuse(UNEXPECTED_SYMBOL);
    }
    checkArgumentCount(name, operands.length);
    return { kind: 'call', name, operands };
  }

  #members(holder: Expression): Expression {
    const nesting = this.#nesting;
    let of = holder;
    for (;;) {
      if (this.#take('.')) {
        this.#deepen();
        const key = this.#tokens[this.#at++] ?? '';
        if (key !== ANY_KEY && !NAME.test(key)) refuse(UNEXPECTED_SYMBOL);
        of = { kind: 'member', of, key: key.toLowerCase() };
      } else if (this.#take('[')) {
        const index = this.#take('*') ? undefined : this.#whole();
        if (!this.#take(']')) refuse(UNEXPECTED_SYMBOL);
        this.#deepen();
        of =
          index && index.kind !== 'literal'
            ? { kind: 'member', of, key: ANY_KEY, computed: index }
            : { kind: 'member', of, key: typeof index?.value === 'string' ? index.value.toLowerCase() : ANY_KEY };
      } else break;
    }
    this.#nesting = nesting;
    return of;
  }
}

function isHigherThan(limit: number, expression: Expression): boolean {
  const below = (inner: Expression | undefined) => inner !== undefined && isHigherThan(limit - 1, inner);
  if (limit < 0) return true;
  if (expression.kind === 'member') return below(expression.of) || below(expression.computed);
  return 'operands' in expression && expression.operands.some(below);
}

function dottedNames(text: string): Expression[] {
  return (text.toLowerCase().match(/[\w*.-]+/g) ?? []).flatMap((word) => {
    const [name = '', ...keys] = word.split('.', MAX_KEYS);
    const context: Expression = { kind: 'context', name };
    return keys.length === 0 ? [] : keys.reduce<Expression>((of, key) => ({ kind: 'member', of, key }), context);
  });
}

function parse(text: string): Expression {
  let reason: string | undefined;
  try {
    if (text.length > MAX_LENGTH) refuse('too long');
    const tokens = text.match(TOKEN) ?? [];
    const expression = new ExpressionReader(tokens).read();
    if (tokens.length <= MAX_HEIGHT || !isHigherThan(MAX_HEIGHT, expression)) return expression;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    reason = error.message;
  }
  return { kind: 'unparsed', operands: dottedNames(text), reason };
}

/** Never fails: GitHub adds syntax faster than it documents it, and what is named in new syntax still counts. */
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
const QUOTE_OR_BRACES = /'|\}\}/g;

function interpolation(scalar: ScalarNode, start: number, end: number, inside: string): Interpolation {
  const text = inside.trim();
  return { scalar, start, end, text, expression: parseExpression(text) };
}

/** Where the `}}` is that closes an expression, or -1. One inside a string does not count. */
function closingBraces(text: string, from: number): number {
  QUOTE_OR_BRACES.lastIndex = from;
  while (QUOTE_OR_BRACES.test(text)) {
    const end = QUOTE_OR_BRACES.lastIndex;
    if (text[end - 1] === '}') return end - 2;
    QUOTE_OR_BRACES.lastIndex = text.indexOf("'", end) + 1 || text.length;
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
  const first = findInterpolations(scalar)[0];
  if (!first) return parseBareCondition(scalar);
  return first.end - first.start === scalar.text.trim().length ? first : undefined;
}
