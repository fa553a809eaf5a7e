// The expressions of the quick Python parser. Each function starts at its first token and stops after its last.

import { wordSet } from '../../core/collections.js';
import { SyntaxNode } from '../syntax-node.js';
import { NotPlain, type Scanner } from './scanner.js';

type Parse = (scanner: Scanner) => SyntaxNode;

const MAX_NESTING = 100;

const [NOT, COMPARISON, UNARY, POWER] = [3, 4, 11, 12];
const PRECEDENCE = new Map(
  ['or', 'and', '', '< <= > >= == != in not is', '|', '^', '&', '<< >>', '+ -', '* / // % @', '', '**'].flatMap(
    (operators, index) => operators.split(' ').map((operator) => [operator, index + 1] as const),
  ),
);
const LEAVES = new Map(
  Object.entries({ identifier: 'identifier', True: 'true', False: 'false', None: 'none', '...': 'ellipsis' }),
);
const STARTS_EXPRESSION = wordSet('identifier number string True False None ... ( [ { - + ~ * not lambda await');
const INTEGER = /^(?:0[box]|[\d_]+j?$)/i;

export const startsExpression = ({ token }: Scanner): boolean => STARTS_EXPRESSION.has(token);

/** Keeps the recursion within Node's stack. The caller takes the level back. */
export function descend(scanner: Scanner): void {
  if (++scanner.nesting > MAX_NESTING) throw new NotPlain();
}

/** Adds the items up to `closer`, and moves past that. */
function parseItems(scanner: Scanner, parse: Parse, closer: string, items: SyntaxNode[] = []): SyntaxNode[] {
  while ((items.length === 0 || scanner.accept(',')) && !scanner.is(closer)) items.push(parse(scanner));
  scanner.expect(closer);
  return items;
}

/** A node of the present token and what follows it. */
function parsePrefixed(scanner: Scanner, type: string, parse: Parse): SyntaxNode {
  const { start } = scanner;
  scanner.next();
  return scanner.node(type, start, [parse(scanner)]);
}

/** Reads `{…}` in an f-string, whose brace is at `start`. */
function parseInterpolation(scanner: Scanner, start: number): SyntaxNode {
  const { text, brackets } = scanner;
  scanner.end = start + 1;
  scanner.brackets++;
  scanner.next();
  const children = [parseList(scanner).as('expression')];
  scanner.accept('=');
  let at = scanner.start;
  if (scanner.is('!')) children.push(new SyntaxNode('type_conversion', at, (at += 2), text));
  if (text[at] !== '}' && text[at] !== ':') throw new NotPlain();
  for (let open = 1; open > 0; at++) {
    if (at >= text.length || '\n\'"'.includes(text.charAt(at))) throw new NotPlain();
    open += Number(text[at] === '{') - Number(text[at] === '}');
  }
  scanner.brackets = brackets;
  return new SyntaxNode('interpolation', start, at, text, children);
}

/** What may end a run of plain characters in a string. */
const SPECIAL = /["'\\\n{]/g;

function parseString(scanner: Scanner): SyntaxNode {
  const { text, start, end: opening } = scanner;
  const prefix = start < opening ? text.slice(start, opening).toLowerCase() : '';
  const mark = text.charAt(opening);
  const quote = text[opening + 1] === mark && text[opening + 2] === mark ? mark.repeat(3) : mark;
  let from = opening + quote.length;
  const children = [new SyntaxNode('string_start', start, from, text)];
  for (let at = from; ; at++) {
    SPECIAL.lastIndex = at;
    if (!SPECIAL.test(text)) throw new NotPlain();
    at = SPECIAL.lastIndex - 1;
    const character = text[at];
    const isClosed = text.startsWith(quote, at);
    const isBrace = character === '{' && prefix.includes('f');
    if (character === '\n' && quote === mark) throw new NotPlain();
    if (character === '\\') {
      if (prefix.includes('f') && text.startsWith('N{', at + 1)) throw new NotPlain();
      if (text[at + 1] !== '{') at++;
    } else if (isBrace && text[at + 1] === '{') at++;
    else if (isClosed || isBrace) {
      if (at > from) children.push(new SyntaxNode('string_content', from, at, text));
      if (isClosed) {
        scanner.end = at + quote.length;
        scanner.next();
        return scanner.node('string', start, children);
      }
      const interpolation = parseInterpolation(scanner, at);
      children.push(interpolation);
      from = interpolation.end;
      at = from - 1;
    }
  }
}

function parseStrings(scanner: Scanner): SyntaxNode {
  const first = parseString(scanner);
  if (!scanner.is('string')) return first;
  const parts = [first];
  while (scanner.is('string')) parts.push(parseString(scanner));
  return scanner.node('concatenated_string', first.start, parts);
}

const startsComprehension = (scanner: Scanner): boolean => scanner.is('for') || scanner.is('async');

/** The body of a comprehension, then its clauses. */
function parseClauses(scanner: Scanner, body: SyntaxNode, closer: string): SyntaxNode[] {
  const children = [body.as('body')];
  while (!scanner.accept(closer)) {
    const { start } = scanner;
    if (scanner.accept('if')) children.push(scanner.node('if_clause', start, [parseOperation(scanner, 1)]));
    else {
      scanner.accept('async');
      const left = parseLoopTarget(scanner);
      children.push(scanner.node('for_in_clause', start, [left, parseOperation(scanner, 1).as('right')]));
    }
  }
  return children;
}

/** Reads `for … in`. */
export function parseLoopTarget(scanner: Scanner): SyntaxNode {
  scanner.expect('for');
  const target = parseList(scanner, parseTarget);
  scanner.expect('in');
  return target.as('left');
}

const parseOperand: Parse = (scanner) => parseOperation(scanner, COMPARISON + 1);

const parseTarget: Parse = (scanner) =>
  scanner.is('*') ? parsePrefixed(scanner, 'list_splat', parseOperand) : parseOperand(scanner);

/** An item of a list, a tuple or the like. */
const parseItem: Parse = (scanner) =>
  scanner.is('*') ? parsePrefixed(scanner, 'list_splat', parseExpression) : parseExpression(scanner);

/** An item that may be followed by `as`. */
export function parseAliased(scanner: Scanner): SyntaxNode {
  const value = scanner.is('yield') ? parseList(scanner) : parseItem(scanner);
  if (!scanner.accept('as')) return value;
  const target = parseOperand(scanner);
  const alias = scanner.node('as_pattern_target', target.start, [target]).as('alias');
  return scanner.node('as_pattern', value.start, [value, alias]);
}

function parseEntry(scanner: Scanner): SyntaxNode {
  if (scanner.is('**')) return parsePrefixed(scanner, 'dictionary_splat', parseExpression);
  const key = parseItem(scanner);
  if (!scanner.accept(':')) return key;
  return scanner.node('pair', key.start, [key.as('key'), parseExpression(scanner).as('value')]);
}

function parseParenthesised(scanner: Scanner): SyntaxNode {
  const { start } = scanner;
  scanner.next();
  if (scanner.accept(')')) return scanner.node('tuple', start);
  const first = parseAliased(scanner);
  if (scanner.accept(')')) return scanner.node('parenthesized_expression', start, [first]);
  return startsComprehension(scanner)
    ? scanner.node('generator_expression', start, parseClauses(scanner, first, ')'))
    : scanner.node('tuple', start, parseItems(scanner, parseAliased, ')', [first]));
}

/** A list, a set or a dictionary, or a comprehension of one. */
function parseCollection(scanner: Scanner): SyntaxNode {
  const { start } = scanner;
  const isList = scanner.is('[');
  const closer = isList ? ']' : '}';
  const parse = isList ? parseItem : parseEntry;
  scanner.next();
  if (scanner.accept(closer)) return scanner.node(isList ? 'list' : 'dictionary', start);
  const first = parse(scanner);
  const type = isList ? 'list' : first.type === 'pair' || first.type === 'dictionary_splat' ? 'dictionary' : 'set';
  return startsComprehension(scanner)
    ? scanner.node(`${type}_comprehension`, start, parseClauses(scanner, first, closer))
    : scanner.node(type, start, parseItems(scanner, parse, closer, [first]));
}

function parseAtom(scanner: Scanner): SyntaxNode {
  const { token, text, start, end } = scanner;
  const leaf = LEAVES.get(token);
  if (leaf) return scanner.leaf(leaf);
  if (token === 'string') return parseStrings(scanner);
  if (token === 'number') return scanner.leaf(INTEGER.test(text.slice(start, end)) ? 'integer' : 'float');
  if (token === '(') return parseParenthesised(scanner);
  if (token === '[' || token === '{') return parseCollection(scanner);
  throw new NotPlain();
}

function parseArgument(scanner: Scanner): SyntaxNode {
  if (scanner.is('**')) return parsePrefixed(scanner, 'dictionary_splat', parseExpression);
  const value = parseItem(scanner);
  if (value.type !== 'identifier' || !scanner.accept('=')) return value;
  return scanner.node('keyword_argument', value.start, [value.as('name'), parseExpression(scanner).as('value')]);
}

export function parseArguments(scanner: Scanner): SyntaxNode {
  const { start } = scanner;
  scanner.next();
  if (scanner.accept(')')) return scanner.node('argument_list', start);
  const first = parseArgument(scanner);
  return startsComprehension(scanner)
    ? scanner.node('generator_expression', start, parseClauses(scanner, first, ')'))
    : scanner.node('argument_list', start, parseItems(scanner, parseArgument, ')', [first]));
}

function parseSubscript(scanner: Scanner): SyntaxNode {
  const { start } = scanner;
  const first = scanner.is(':') ? undefined : parseItem(scanner);
  if (first && !scanner.is(':')) return first.as('subscript');
  const bounds = first ? [first] : [];
  while (scanner.accept(':')) if (startsExpression(scanner)) bounds.push(parseExpression(scanner));
  return scanner.node('slice', start, bounds).as('subscript');
}

function parsePrimary(scanner: Scanner): SyntaxNode {
  const { start } = scanner;
  for (let node = parseAtom(scanner); ;) {
    const { token } = scanner;
    if (token === '(')
      node = scanner.node('call', start, [node.as('function'), parseArguments(scanner).as('arguments')]);
    else if (token === '.') {
      scanner.next();
      node = scanner.node('attribute', start, [node.as('object'), scanner.identifier().as('attribute')]);
    } else if (token === '[') {
      scanner.next();
      const children = [node.as('value'), parseSubscript(scanner)];
      node = scanner.node('subscript', start, parseItems(scanner, parseSubscript, ']', children));
    } else return node;
  }
}

function parseComparison(scanner: Scanner, first: SyntaxNode): SyntaxNode {
  const operands = [first];
  const operators: string[] = [];
  while (PRECEDENCE.get(scanner.token) === COMPARISON) {
    const { token } = scanner;
    scanner.next();
    if (token === 'not') scanner.expect('in');
    operators.push(token === 'not' ? 'not in' : token === 'is' && scanner.accept('not') ? 'is not' : token);
    operands.push(parseOperand(scanner));
  }
  return scanner.node('comparison_operator', first.start, operands, operators);
}

function parseUnary(scanner: Scanner): SyntaxNode {
  const { token, start } = scanner;
  if (token === 'await') return parsePrefixed(scanner, 'await', parsePrimary);
  if (token !== 'not' && token !== '-' && token !== '+' && token !== '~') return parsePrimary(scanner);
  scanner.next();
  const argument = parseOperation(scanner, token === 'not' ? NOT : UNARY).as('argument');
  return scanner.node(token === 'not' ? 'not_operator' : 'unary_operator', start, [argument]);
}

/** An expression whose operators bind at least as tightly as `lowest`. */
function parseOperation(scanner: Scanner, lowest: number): SyntaxNode {
  descend(scanner);
  let left = parseUnary(scanner);
  for (let level = PRECEDENCE.get(scanner.token) ?? 0; level >= lowest; level = PRECEDENCE.get(scanner.token) ?? 0) {
    if (level === COMPARISON) {
      left = parseComparison(scanner, left);
      continue;
    }
    const { token } = scanner;
    scanner.next();
    const children = [left.as('left'), parseOperation(scanner, level === POWER ? UNARY : level + 1).as('right')];
    left = scanner.node(level < NOT ? 'boolean_operator' : 'binary_operator', left.start, children, [token]);
  }
  scanner.nesting--;
  return left;
}

function parseLambda(scanner: Scanner): SyntaxNode {
  const { start } = scanner;
  scanner.next();
  const parameters = parseParameters(scanner, ':');
  return scanner.node('lambda', start, [parameters, parseExpression(scanner).as('body')]);
}

export function parseExpression(scanner: Scanner): SyntaxNode {
  const { start } = scanner;
  descend(scanner);
  let node = scanner.is('lambda') ? parseLambda(scanner) : parseOperation(scanner, 1);
  if (scanner.accept('if')) {
    const test = parseOperation(scanner, 1);
    scanner.expect('else');
    node = scanner.node('conditional_expression', start, [node, test, parseExpression(scanner)]);
  } else if (node.type === 'identifier' && scanner.accept(':='))
    node = scanner.node('named_expression', start, [node.as('name'), parseExpression(scanner).as('value')]);
  scanner.nesting--;
  return node;
}

/** One item, several with commas and no brackets, or a `yield`. */
export function parseList(scanner: Scanner, parse: Parse = parseItem): SyntaxNode {
  const { start } = scanner;
  if (scanner.accept('yield')) {
    scanner.accept('from');
    return scanner.node('yield', start, startsExpression(scanner) ? [parseList(scanner)] : []);
  }
  const first = parse(scanner);
  if (!scanner.is(',')) return first;
  const items = [first];
  while (scanner.accept(',') && startsExpression(scanner)) items.push(parse(scanner));
  return scanner.node('expression_list', start, items);
}

/** In an annotation the grammar reads `Name[…]` as a generic type, and a union that starts with one as a union of types. */
function toType(node: SyntaxNode): SyntaxNode {
  const { start, end, source, children, tokens } = node;
  const wrap = (type: string, inner: readonly SyntaxNode[]) => new SyntaxNode(type, start, end, source, inner, tokens);
  const [first, ...others] = children;
  if (node.type === 'subscript' && first?.type === 'identifier')
    return wrap('type', [wrap('generic_type', [first, wrap('type_parameter', others.map(toType))])]);
  const left = first && tokens[0] === '|' ? toType(first) : undefined;
  const isUnion = left && left.children[0] !== first;
  return wrap('type', [isUnion ? wrap('union_type', [left, ...others.map(toType)]) : node]);
}

export function parseType(scanner: Scanner): SyntaxNode {
  return toType(limitDepth(parseExpression(scanner)));
}

function parseParameterName(scanner: Scanner): SyntaxNode {
  const { token, start } = scanner;
  if (token === '/') return scanner.leaf('positional_separator');
  if (!scanner.accept('*') && !scanner.accept('**')) return scanner.identifier();
  if (token === '*' && !scanner.is('identifier')) return scanner.node('keyword_separator', start);
  return scanner.node(token === '*' ? 'list_splat_pattern' : 'dictionary_splat_pattern', start, [scanner.identifier()]);
}

/** Those of a lambda end at a colon, and so have no types. */
export function parseParameters(scanner: Scanner, closer: ')' | ':'): SyntaxNode {
  const { start } = scanner;
  const parse = () => {
    const name = parseParameterName(scanner);
    const types = closer === ')' && scanner.accept(':') ? [parseType(scanner).as('type')] : [];
    if (!scanner.accept('=')) return types[0] ? scanner.node('typed_parameter', name.start, [name, ...types]) : name;
    const children = [name.as('name'), ...types, parseExpression(scanner).as('value')];
    return scanner.node(types[0] ? 'typed_default_parameter' : 'default_parameter', name.start, children);
  };
  return scanner.node('parameters', start, parseItems(scanner, parse, closer)).as('parameters');
}

/** A chain of operators or calls makes a deep tree with no recursion. It is left to tree-sitter, whose tree is cut. */
export function limitDepth(node: SyntaxNode, levels = 2 * MAX_NESTING): SyntaxNode {
  if (levels === 0) throw new NotPlain();
  // Hardly any level takes less than a character.
  for (const child of node.children) if (child.end - child.start >= levels - 1) limitDepth(child, levels - 1);
  return node;
}
