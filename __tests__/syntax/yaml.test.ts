import { describe, expect, test } from '@jest/globals';
import { LimitError } from '../../src/core/errors.js';
import { locate, SourceFile } from '../../src/core/source-file.js';
import { entriesAt, nodeAt, scalarsAt, textAt } from '../../src/syntax/document.js';
import { scalarSpan } from '../../src/syntax/yaml/offsets.js';
import { parseYaml } from '../../src/syntax/yaml/parse.js';

const parse = (text, options?) => parseYaml(new SourceFile('a.yml', text), options);
const textOf = ({ source, start, end }) => source.text.slice(start, end);
const problemsOf = (text) => parse(text).problems.map(({ kind, at }) => `${kind} ${locate(at).line}`);

describe('the tree', () => {
  test('keeps scalars as written and tells null from an empty string', () => {
    const { root } = parse('on: true\nversion: 1.10\nnone:\ntilde: ~\nempty: ""\n');
    const texts = entriesAt(root).map(({ name, value }) => [name, textAt(value)]);
    expect(Object.fromEntries(texts)).toEqual({ on: 'true', version: '1.10', empty: '' });
  });

  test('reads one value or a list of them', () => {
    const { root } = parse('one: a\nmany: [b, c, {d: e}]\n');
    expect(['one', 'many', 'absent'].map((key) => scalarsAt(root, key).map(textOf))).toEqual([['a'], ['b', 'c'], []]);
  });

  test.each(['', '# a comment\n', '---\n'])('has no root for %j', (text) => {
    expect(parse(text)).toEqual({ root: undefined, roots: [], problems: [], hasAliases: false });
  });

  test('resolves an alias to the anchored node', () => {
    const { root } = parse('a: &x { b: 1 }\nc: *x\n');
    expect(nodeAt(root, 'c')).toBe(nodeAt(root, 'a'));
  });

  test('merges << only on request, own keys first and then earlier maps', () => {
    const text = 'a: &a { x: 1, y: 1 }\nb: &b { y: 2, z: 2 }\nc:\n  <<: [*a, *b]\n  x: 3\n';
    const merged = entriesAt(parse(text, { merge: true }).root, 'c');
    expect(merged.map(({ name, value }) => name + textAt(value)).sort()).toEqual(['x3', 'y1', 'z2']);
    expect(entriesAt(parse(text).root, 'c').map(({ name }) => name)).toEqual(['<<', 'x']);
  });

  test.each([
    ['an unknown tag', 'a: !reset null\nb: !override [c]\nz: end\n'],
    ['an under-indented quoted scalar', 'a:\n  b: "one\n two\n"\n  c: \'three\nfour\'\nz: end\n'],
    ['an under-indented flow collection', 'a:\n  b: [\n  one,\n two\n]\nz: end\n'],
    ['an empty last document', 'z: end\n---\n'],
  ])('accepts %s', (_, text) => {
    const { root, problems } = parse(text);
    expect([problems, textAt(root, 'z')]).toEqual([[], 'end']);
  });
});

describe('problems', () => {
  test.each([
    ['a: 1\nb: 2\na: 3\n', ['duplicate-key 3']],
    ['a: 1\nb: *c\n', ['unknown-alias 2']],
    ['a: &a [*a]\n', ['unknown-alias 1']],
    ['a: 1\n---\nb: 2\n', ['extra-document 2']],
    ['a:\n  b: "open\n  c: d\n', ['syntax 2']],
    ['a:\n\tb: c\n', ['syntax 2']],
  ])('%j has %j', (text, expected) => {
    expect(problemsOf(text)).toEqual(expected);
  });

  test('quote none of the file', () => {
    const { problems } = parse('a: "\\qhunter"\nb: *hunter\nhunter: 1\nhunter: 2\n');
    expect(problems).toHaveLength(3);
    expect(problems.map(({ message }) => message).join()).not.toMatch(/hunter|\\q/);
  });
});

describe('limits', () => {
  const levels = (count, body) => Array.from({ length: count }, (_, n) => `a${n + 1}: &a${n + 1} ${body(`*a${n}`)}\n`);
  test.each([
    ['an alias bomb', `a0: &a0 x\n${levels(12, (alias) => `[${Array(9).fill(alias)}]`).join('')}`, /aliases expand/],
    ['a chain of aliases', `a0: &a0 x\n${levels(150, (alias) => `[${alias}]`).join('')}`, /nested more than 100/],
    ['nested brackets', '['.repeat(100_000), /nested more than 100/],
    ['nested lists', `${'- '.repeat(100_000)}x`, /nested more than 100/],
  ])('%s is refused by name', (_, text, message) => {
    expect(() => parse(text)).toThrow(LimitError);
    expect(() => parse(text)).toThrow(message);
  });
});

describe('scalarSpan', () => {
  test.each([
    ['plain', 'a: one MARK two'],
    ['plain on several lines', 'a: one\n\n    two MARK\n  three'],
    ['single-quoted', "a: 'it''s ''''\n   MARK'"],
    ['double-quoted', 'a: "\\"\\n\\t\\x41\\u00e9\\U0001F600\\x20\\\\ \\\n    \\ 😀MARK\\n"'],
    ['literal', 'a: |2- # MAR\n    one\n\n  two   MARK\n'],
    ['literal, with no line end at its end', 'a: |\n\n  one \n   MARK'],
    ['literal, in a file with a tab', 'a: |+\n  one\t\n     \n  MARK two\n\n'],
    ['folded', 'a: >\n\n  one\n  two\n\n    three\n  MARK\n'],
    ['anchored and tagged', 'a: &x !t "MARK"'],
  ])('is exact in a scalar that is %s', (_, text) => {
    const scalar = nodeAt(parse(text).root, 'a');
    const at = scalar.text.indexOf('MARK');
    const { start, end } = scalarSpan(scalar, at, at + 4);
    expect([start, end]).toEqual([text.indexOf('MARK'), text.indexOf('MARK') + 4]);
  });

  test('covers the whole of an escape', () => {
    expect(textOf(scalarSpan(nodeAt(parse('a: "x\\u0024y"').root, 'a'), 1, 2))).toBe('\\u0024');
  });
});
