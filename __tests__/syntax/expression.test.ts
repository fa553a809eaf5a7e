import * as ast from '@actions/expressions/ast';
import { wellKnownFunctions } from '@actions/expressions/funcs';
import { Lexer, TokenType } from '@actions/expressions/lexer';
import { Parser } from '@actions/expressions/parser';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { SourceFile } from '../../src/core/source-file.js';
import { nodeAt } from '../../src/syntax/document.js';
import { COMMON_FUNCTIONS, findInterpolations, parseCondition } from '../../src/syntax/expression.js';
import { parseYaml } from '../../src/syntax/yaml/parse.js';

const scalar = (text) => nodeAt(parseYaml(new SourceFile('a.yml', `a: ${JSON.stringify(text)}`)).root, 'a');
const parse = (text) => parseCondition(scalar(text)).expression;

test('braces inside a string do not end an expression', () => {
  expect(findInterpolations(scalar("${{ 'a}}''b' }} ${{c}} ${{ d")).map(({ text }) => text)).toEqual(["'a}}''b'", 'c']);
});

test.each([
  ["A['B'].c", 'a.b.C'],
  ['a[0]', 'a.*'],
  ['${{ (a.b) }}', 'a.b'],
])('%s is %s', (one, other) => {
  expect(parse(one)).toEqual(parse(other));
});

test('unknown syntax keeps the names in it', () => {
  expect(parse('a.b ? 1 : c.d')).toEqual({
    kind: 'unparsed',
    operands: [parse('a.b'), parse('c.d')],
    reason: 'unexpected symbol',
  });
});

test('text beside the braces is no condition', () => {
  expect(parseCondition(scalar('${{ a }} == b'))).toBeUndefined();
});

test('each doubled quote in a string is one quote', () => {
  expect(parse("'a''b''c'")).toEqual({ kind: 'literal', value: "a'b'c" });
});

test('a long chain of comparisons is left unparsed, with no complaint', () => {
  expect(parse(`a.b${'==1'.repeat(5000)}`)).toEqual({ kind: 'unparsed', operands: [parse('a.b')], reason: undefined });
});

function fromGitHubTree(node) {
  if (node instanceof ast.Grouping) return fromGitHubTree(node.group);
  if (node instanceof ast.Literal) return { kind: 'literal', value: node.literal.value ?? null };
  if (node instanceof ast.ContextAccess) return { kind: 'context', name: node.name.lexeme.toLowerCase() };
  if (node instanceof ast.Unary) return { kind: 'not', operands: [fromGitHubTree(node.expr)] };
  if (node instanceof ast.IndexAccess) {
    const member = { kind: 'member', of: fromGitHubTree(node.expr), key: '*' };
    const index = node.index instanceof ast.Star ? { kind: 'literal' } : fromGitHubTree(node.index);
    if (index.kind !== 'literal') return { ...member, computed: index };
    return typeof index.value === 'string' ? { ...member, key: index.value.toLowerCase() } : member;
  }
  const operands = (node.args ?? [node.left, node.right]).map(fromGitHubTree);
  if (node instanceof ast.Binary) return { kind: 'compare', operator: node.operator.lexeme, operands };
  if (node instanceof ast.Logical) return { kind: node.operator.type === TokenType.AND ? 'and' : 'or', operands };
  return { kind: 'call', name: node.functionName.lexeme.toLowerCase(), operands };
}

/** The tree that GitHub's parser gives if it knows every name, or its complaint. */
function askGitHubParser(text) {
  try {
    const { tokens } = new Lexer(text).lex();
    const names = tokens.map(({ lexeme }) => lexeme);
    const functions = names.map((name) => ({ name, minArgs: 0, maxArgs: Infinity }));
    return fromGitHubTree(new Parser(tokens, names, functions).parse());
  } catch (error) {
    return error.message.split(':')[0].replace('ErrorExceededMaxLength', 'too long').toLowerCase();
  }
}

function expectAgreement(text) {
  const { expression } = parseCondition({ kind: 'scalar', text });
  expect(expression.kind === 'unparsed' ? expression.reason : expression).toEqual(askGitHubParser(text.trim()));
  return expression.kind !== 'unparsed';
}

test("trees and complaints are those of GitHub's parser", () => {
  const operands = [
    'a',
    'B-1',
    '_',
    'a.b',
    'true',
    'True',
    'null',
    'NaN',
    '1',
    '-1.5',
    '.5',
    '0x1f',
    '1e3',
    " 'x' ",
    "'y''z' ",
  ];
  const joints = [
    '==',
    ' != ',
    '<',
    '>=',
    '&&',
    ' || ',
    '.',
    ' . ',
    ',',
    '[',
    '(',
    '&&!',
    '||(',
    '.*.',
    '[*].',
    ').',
    '].',
  ];
  const others = ['(', ')', ')', ']', '!', 'f(', 'join(', 'case(', 'toJSON(', ' ', '\n', '\u00a0', ...'*=&|+-"é.'];
  const pick = (words) => fc.constantFrom(...words);
  const noise = fc.oneof({ arbitrary: fc.constant(''), weight: 5 }, pick(others));
  const operand = fc.tuple(noise, pick(operands), noise).map((parts) => parts.join(''));
  const texts = fc.tuple(operand, fc.array(fc.tuple(pick(joints), operand), { maxLength: 3 }));
  let valid = 0;
  const agrees = fc.property(texts, (parts) => {
    if (expectAgreement(parts.flat(2).join(''))) valid++;
  });
  fc.assert(agrees, { seed: 1, numRuns: 2000 });
  expect(valid).toBeGreaterThan(300);
});

test.each([
  ...['f()', 'f(a,)', 'f(,)', 'f(a', '(a', 'a[b', 'a.', "'a", "'a''", 'case(a,b,c)', 'case(a,b,c,d)', 'join(a,b,c)'],
  ...[48, 49, 50].flatMap((n) => [`${'('.repeat(n)}a||b${')'.repeat(n)}`, `${'!'.repeat(n)}a`, `a${'.b'.repeat(n)}`]),
  ...[21_000, 21_001].map((length) => 'a'.repeat(length)),
])("GitHub's parser agrees at the edges of the grammar and of its limits (%#)", (text) => {
  expectAgreement(text);
});

test("the common functions are those of GitHub's parser", () => {
  const describe = ({ name, minArgs, maxArgs }) => [name, minArgs, Math.min(maxArgs, 1000)];
  expect([...COMMON_FUNCTIONS.values()].map(describe)).toEqual(Object.values(wellKnownFunctions).map(describe));
});
