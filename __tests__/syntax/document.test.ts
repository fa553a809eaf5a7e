import { describe, expect, test } from '@jest/globals';
import { LimitError } from '../../src/core/errors.js';
import { locate, SourceFile } from '../../src/core/source-file.js';
import { entriesAt, entryAt, itemsAt, itemTextsAt, nodeAt, textAt, valuesAt } from '../../src/syntax/document.js';
import { isBlankJson, parseJson, parseJsonWithRepeats } from '../../src/syntax/json.js';
import { parseToml } from '../../src/syntax/toml.js';
import { parseYaml } from '../../src/syntax/yaml/parse.js';

const file = (text) => new SourceFile('file', text);
const written = ({ source, start, end }) => source.text.slice(start, end);

const JSON_SAMPLES = ['{"a": {"list": ["x", "y"],\n "port": 80}}', '{\n"a": ]\n}'];

describe.each([
  ['JSON', parseJson, ...JSON_SAMPLES],
  ['JSON with repeats', (source) => parseJsonWithRepeats(source, 'json'), ...JSON_SAMPLES],
  ['TOML', parseToml, 'a.list = ["x", "y"]\na."port" = 80\n', 'a = 1\nb = hidden\n'],
  ['YAML', parseYaml, 'a: { list: ["x", "y"],\n  "port": 80 }\n', 'a: 1\nb: ]hidden\n'],
])('%s', (_, parse, good, bad) => {
  test('gives values and their places', () => {
    const map = nodeAt(parse(file(good)).root, 'a');
    expect(entriesAt(map).map(({ name, value }) => `${name} ${value.kind}`)).toEqual(['list list', 'port scalar']);
    expect(itemTextsAt(map, 'list')).toEqual(['x', 'y']);
    expect(written(itemsAt(map, 'list')[1])).toBe('"y"');
    expect(textAt(map, 'port')).toBe('80');
    expect(written(entryAt(map, 'port').key)).toBe('"port"');
    expect(locate(nodeAt(map, 'port')).line).toBe(2);
  });

  test('gives nothing for a missing or inherited name, or a node of another kind', () => {
    const { root } = parse(file(good));
    expect([nodeAt(root, 'b', 'c'), nodeAt(root, 'constructor'), textAt(root, 'a')]).toEqual(Array(3).fill(undefined));
    expect([itemsAt(root, 'a'), entriesAt(root, 'a', 'list')]).toEqual([[], []]);
  });

  test('places an error without quoting the file', () => {
    const { error } = parse(file(bad));
    expect(locate(error.at).line).toBe(2);
    expect(error.message).not.toContain('hidden');
  });
});

test('JSON tells null from the strings that mean null in YAML', () => {
  const { root } = parseJson(file('{"a": null, "b": "null", "c": ""}'));
  expect(valuesAt(root).map((node) => textAt(node))).toEqual([undefined, 'null', '']);
});

test.each([
  [parseJson, 1],
  [parseJsonWithRepeats, 2],
])('the last of repeated names counts in JSON (%#)', (parse, listed) => {
  const { root } = parse(file('{"a": "first", "a": "last"}'), 'json');
  expect([textAt(root, 'a'), written(nodeAt(root, 'a')), entriesAt(root).length]).toEqual(['last', '"last"', listed]);
});

test('the last of repeated names counts in a large map', () => {
  const text = Array.from({ length: 40 }, (_, index) => `k${index % 20}: ${index}\n`).join('');
  expect(textAt(parseYaml(file(text)).root, 'k3')).toBe('23');
});

test('JSON places a value that follows thousands of strings', () => {
  const { root } = parseJson(file(JSON.stringify({ a: Array(2500).fill(']'), b: 'found' })));
  expect(written(nodeAt(root, 'b'))).toBe('"found"');
});

test.each(['{\n  "a": ",}",\n}', '{ "a": ",}", /* note */ }'])('JSONC reads %j, and JSON does not', (text) => {
  expect(textAt(parseJson(file(text), 'jsonc').root, 'a')).toBe(',}');
  expect(parseJson(file(text)).error).toBeDefined();
});

test.each([
  ['// a\n/* b */\n', true],
  ['/* not closed {}', false],
  ['// a\n{', false],
])('whether the JSON %j is blank: %s', (text, isBlank) => {
  expect(isBlankJson(file(text))).toBe(isBlank);
});

test('TOML places values in arrays of tables and in inline tables', () => {
  const text = '[[p]]\nname = "a"\n[[p]]\nname = "b"\n[p.source]\nfiles = [{ url = "u" }]\n';
  const [, second] = itemsAt(parseToml(file(text)).root, 'p');
  expect(locate(entryAt(second, 'name').key).line).toBe(4);
  expect(written(nodeAt(itemsAt(second, 'source', 'files')[0], 'url'))).toBe('"u"');
});

test.each([
  ['"a.b" . \'c\' = "" # ]', ['a.b', 'c'], '""'],
  ['"\\u0041" = """a""b\\"""""\nz = 1', ['A'], '"""a""b\\"""""'],
  ['a = 1979-05-27 07:32:00Z # 1', ['a'], '1979-05-27 07:32:00Z'],
  ["a = [[1], [ ], # }\n { b.c = '\\', d = true, },]", ['a', 2, 'd'], 'true'],
  ['[[p]]\n[[p.r]]\n[[ p ]]\n[[p.r]]\n[[p.r]]\n1.2=-3#c', ['p', 1, 'r', 1, '1', '2'], '-3'],
  ['[ a . "b]" ]\r\nc = [1, 2]', ['a', 'b]', 'c'], '[1, 2]'],
])('TOML places the value in %j', (text, path, value) => {
  const step = (node, name) => (typeof name === 'number' ? itemsAt(node)[name] : nodeAt(node, name));
  expect(written(path.reduce(step, parseToml(file(text)).root))).toBe(value);
});

test('TOML reads an integer that a double cannot hold', () => {
  expect(textAt(parseToml(file('n = 9007199254740993')).root, 'n')).toBe('9007199254740993');
});

test('TOML that is nested very deeply is past a limit', () => {
  expect(() => parseToml(file(`a = ${'['.repeat(500)}`))).toThrow(LimitError);
});
