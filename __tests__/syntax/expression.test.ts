import { expect, test } from '@jest/globals';
import { SourceFile } from '../../src/core/source-file.js';
import { conditionOf, interpolationsOf } from '../../src/syntax/expression.js';
import { parseYaml, yamlAt } from '../../src/syntax/yaml.js';

const scalar = (text) => yamlAt(parseYaml(new SourceFile('a.yml', `a: ${JSON.stringify(text)}`)).root, 'a');
const parse = (text) => conditionOf(scalar(text)).expression;

test('braces inside a string do not end an expression', () => {
  expect(interpolationsOf(scalar("${{ 'a}}''b' }} ${{c}} ${{ d")).map(({ text }) => text)).toEqual(["'a}}''b'", 'c']);
});

test.each([
  ["A['B'].c", 'a.b.C'],
  ['a[0]', 'a.*'],
  ['${{ (a.b) }}', 'a.b'],
])('%s is %s', (one, other) => {
  expect(parse(one)).toEqual(parse(other));
});

test('unknown syntax keeps the names in it', () => {
  expect(parse('a.b ? 1 : c.d')).toEqual({ kind: 'unparsed', operands: [parse('a.b'), parse('c.d')] });
});

test('text beside the braces is no condition', () => {
  expect(conditionOf(scalar('${{ a }} == b'))).toBeUndefined();
});
