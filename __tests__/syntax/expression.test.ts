import { expect, test } from '@jest/globals';
import { SourceFile } from '../../src/core/source-file.js';
import { nodeAt } from '../../src/syntax/document.js';
import { findInterpolations, parseCondition } from '../../src/syntax/expression.js';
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
