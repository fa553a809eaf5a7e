/**
 * A parser for plain Python that takes a tenth of tree-sitter's time. It gives that grammar's nodes, as far as the
 * lowering of MCP servers reads them. A file with a syntax error, a `match`, type parameters or a name outside ASCII is
 * left to tree-sitter.
 */

import { SyntaxNode, type SyntaxTree } from '../syntax-node.js';
import {
  descend,
  limitDepth,
  parseAliased,
  parseArguments,
  parseExpression,
  parseList,
  parseLoopTarget,
  parseParameters,
  parseType,
  startsExpression,
} from './expressions.js';
import { NotPlain, Scanner } from './scanner.js';

const UPDATE = /^(?:[-+*/%@&|^]|\*\*|\/\/|<<|>>)=$/;

function parseSeparated(scanner: Scanner, parse: (scanner: Scanner) => SyntaxNode): SyntaxNode[] {
  const items = [parse(scanner)];
  while (scanner.accept(',') && !scanner.is(')')) items.push(parse(scanner));
  return items;
}

function parseDottedName(scanner: Scanner): SyntaxNode {
  const { start } = scanner;
  do scanner.expect('identifier');
  while (scanner.accept('.'));
  return scanner.node('dotted_name', start);
}

function parseImported(scanner: Scanner): SyntaxNode {
  const name = parseDottedName(scanner).as('name');
  if (!scanner.accept('as')) return name;
  return scanner.node('aliased_import', name.start, [name, scanner.identifier().as('alias')]).as('name');
}

function parseImportFrom(scanner: Scanner, start: number): SyntaxNode {
  const from = scanner.start;
  while (scanner.accept('.') || scanner.accept('...'));
  if (scanner.start === from || !scanner.is('import')) parseDottedName(scanner);
  const module = scanner.node('dotted_name', from).as('module_name');
  scanner.expect('import');
  const isBracketed = scanner.accept('(');
  const names = scanner.is('*') ? [scanner.leaf('wildcard_import')] : parseSeparated(scanner, parseImported);
  if (isBracketed) scanner.expect(')');
  const type = module.text === '__future__' ? 'future_import_statement' : 'import_from_statement';
  return scanner.node(type, start, [module, ...names]);
}

/** An assignment, or the expression if nothing is assigned to it. */
function parseAssignment(scanner: Scanner): SyntaxNode {
  const left = parseList(scanner);
  const { token } = scanner;
  if (token === 'newline' || token === ';') return left;
  const children = [left.as('left')];
  if (scanner.accept(':')) children.push(parseType(scanner).as('type'));
  else if (token !== '=' && !UPDATE.test(token)) throw new NotPlain();
  descend(scanner);
  if (scanner.accept(token === ':' ? '=' : token)) children.push(parseAssignment(scanner).as('right'));
  scanner.nesting--;
  return token === '=' || token === ':'
    ? scanner.node('assignment', left.start, children)
    : scanner.node('augmented_assignment', left.start, children, [token]);
}

function parseSimpleStatement(scanner: Scanner): SyntaxNode {
  const { token, start } = scanner;
  if (startsExpression(scanner) || token === 'yield') {
    const value = parseAssignment(scanner);
    return scanner.node('expression_statement', start, value.type === 'expression_list' ? value.children : [value]);
  }
  scanner.next();
  switch (token) {
    case 'return':
      return scanner.node('return_statement', start, startsExpression(scanner) ? [parseList(scanner)] : []);
    case 'raise': {
      const children = startsExpression(scanner) ? [parseList(scanner)] : [];
      if (scanner.accept('from')) children.push(parseExpression(scanner).as('cause'));
      return scanner.node('raise_statement', start, children);
    }
    case 'import':
      return scanner.node('import_statement', start, parseSeparated(scanner, parseImported));
    case 'from':
      return parseImportFrom(scanner, start);
    case 'del':
      return scanner.node('delete_statement', start, [parseList(scanner)]);
    case 'assert':
    case 'global':
    case 'nonlocal':
      return scanner.node(`${token}_statement`, start, parseSeparated(scanner, parseExpression));
    case 'pass':
    case 'break':
    case 'continue':
      return scanner.node(`${token}_statement`, start);
    default:
      throw new NotPlain();
  }
}

function parseLine(scanner: Scanner, statements: SyntaxNode[]): SyntaxNode[] {
  do statements.push(parseSimpleStatement(scanner));
  while (scanner.accept(';') && !scanner.is('newline'));
  scanner.expect('newline');
  return statements;
}

/** Reads a colon and the block that follows it. `outer` is the indentation of the line with the colon. */
function parseBlock(scanner: Scanner, outer: number): SyntaxNode {
  scanner.expect(':');
  const isIndented = scanner.accept('newline');
  if (isIndented && (scanner.indent <= outer || scanner.is('end'))) throw new NotPlain();
  const { start } = scanner;
  return scanner.node('block', start, isIndented ? parseStatements(scanner, scanner.indent) : parseLine(scanner, []));
}

/** Moves past a keyword that goes on with the statement at this indentation. */
const continues = (scanner: Scanner, keyword: string, indent: number): boolean =>
  scanner.indent === indent && scanner.accept(keyword);

/** An `else` or a `finally`, if there is one. */
function parseClause(scanner: Scanner, keyword: 'else' | 'finally', indent: number): SyntaxNode[] {
  const { start } = scanner;
  if (!continues(scanner, keyword, indent)) return [];
  return [scanner.node(`${keyword}_clause`, start, [parseBlock(scanner, indent).as('body')]).as('alternative')];
}

function parseIf(scanner: Scanner, indent: number): SyntaxNode[] {
  const parseArm = () => [parseExpression(scanner).as('condition'), parseBlock(scanner, indent).as('consequence')];
  const children = parseArm();
  for (let { start } = scanner; continues(scanner, 'elif', indent); { start } = scanner)
    children.push(scanner.node('elif_clause', start, parseArm()).as('alternative'));
  return children.concat(parseClause(scanner, 'else', indent));
}

function parseTry(scanner: Scanner, indent: number): SyntaxNode[] {
  const children = [parseBlock(scanner, indent).as('body')];
  for (let { start } = scanner; continues(scanner, 'except', indent); { start } = scanner) {
    const caught = scanner.is(':') ? [] : [parseAliased(scanner).as('value')];
    children.push(scanner.node('except_clause', start, [...caught, parseBlock(scanner, indent)]));
  }
  return children.concat(parseClause(scanner, 'else', indent), parseClause(scanner, 'finally', indent));
}

function parseWith(scanner: Scanner, indent: number): SyntaxNode[] {
  const { start, text } = scanner;
  const values = parseSeparated(scanner, parseAliased);
  const isBracketed = values.length === 1 && ['tuple', 'parenthesized_expression'].includes(values[0]?.type ?? '');
  const items = (isBracketed ? (values[0]?.children ?? []) : values).map(
    (value) => new SyntaxNode('with_item', value.start, value.end, text, [value.as('value')]),
  );
  return [scanner.node('with_clause', start, items), parseBlock(scanner, indent).as('body')];
}

function parseFunction(scanner: Scanner, indent: number): SyntaxNode[] {
  const name = scanner.identifier().as('name');
  scanner.expect('(');
  const parameters = parseParameters(scanner, ')');
  const returns = scanner.accept('->') ? [parseType(scanner).as('return_type')] : [];
  return [name, parameters, ...returns, parseBlock(scanner, indent).as('body')];
}

function parseClass(scanner: Scanner, indent: number): SyntaxNode[] {
  const name = scanner.identifier().as('name');
  const bases = scanner.is('(') ? [parseArguments(scanner).as('superclasses')] : [];
  return [name, ...bases, parseBlock(scanner, indent).as('body')];
}

const parseLoopBody = (scanner: Scanner, indent: number): SyntaxNode[] => [
  parseBlock(scanner, indent).as('body'),
  ...parseClause(scanner, 'else', indent),
];

const parseWhile = (scanner: Scanner, indent: number): SyntaxNode[] => [
  parseExpression(scanner).as('condition'),
  ...parseLoopBody(scanner, indent),
];

/** Each keyword that starts a statement with a block, the type of its node, and what reads on from the keyword. */
const COMPOUNDS = new Map<string, readonly [string, typeof parseIf]>([
  ['if', ['if_statement', parseIf]],
  ['try', ['try_statement', parseTry]],
  ['with', ['with_statement', parseWith]],
  ['while', ['while_statement', parseWhile]],
  ['def', ['function_definition', parseFunction]],
  ['class', ['class_definition', parseClass]],
]);

function parseDecorated(scanner: Scanner, indent: number): SyntaxNode {
  const from = scanner.start;
  const children: SyntaxNode[] = [];
  for (let { start } = scanner; continues(scanner, '@', indent); { start } = scanner) {
    children.push(scanner.node('decorator', start, [parseExpression(scanner)]));
    scanner.expect('newline');
  }
  const definition = scanner.indent === indent ? parseCompound(scanner, indent) : undefined;
  if (!definition?.type.endsWith('_definition')) throw new NotPlain();
  return scanner.node('decorated_definition', from, [...children, definition.as('definition')]);
}

/** Undefined at the start of any other statement. */
function parseCompound(scanner: Scanner, indent: number): SyntaxNode | undefined {
  const { start } = scanner;
  if (scanner.is('@')) return parseDecorated(scanner, indent);
  const isAsync = scanner.accept('async');
  if (scanner.is('for')) {
    const head = [parseLoopTarget(scanner), parseList(scanner).as('right')];
    return scanner.node('for_statement', start, head.concat(parseLoopBody(scanner, indent)));
  }
  const compound = COMPOUNDS.get(scanner.token);
  if (!compound && isAsync) throw new NotPlain();
  if (!compound) return undefined;
  scanner.next();
  return scanner.node(compound[0], start, compound[1](scanner, indent));
}

function parseStatements(scanner: Scanner, indent: number): SyntaxNode[] {
  const statements: SyntaxNode[] = [];
  descend(scanner);
  while (!scanner.is('end') && scanner.indent >= indent) {
    if (scanner.indent > indent) throw new NotPlain();
    const compound = parseCompound(scanner, indent);
    if (compound) statements.push(compound);
    else parseLine(scanner, statements);
  }
  scanner.nesting--;
  return statements;
}

/** Undefined for a text that is left to tree-sitter. Its lines must end in line feeds. */
export function parsePythonQuickly(text: string): SyntaxTree | undefined {
  try {
    const root = new SyntaxNode('module', 0, text.length, text, parseStatements(new Scanner(text), 0));
    return { root: limitDepth(root), cutAt: undefined };
  } catch (error) {
    if (error instanceof NotPlain) return undefined;
    throw error;
  }
}
