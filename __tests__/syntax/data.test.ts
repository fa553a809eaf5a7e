import { describe, expect, test } from '@jest/globals';
import { LimitError } from '../../src/core/errors.js';
import { locate, SourceFile } from '../../src/core/source-file.js';
import { parseJsonData } from '../../src/syntax/data/json.js';
import { textsOf } from '../../src/syntax/data/node.js';
import { parseYamlData } from '../../src/syntax/data/yaml.js';
import { parseTomlData } from '../../src/syntax/data/toml.js';

const file = (text) => new SourceFile('file', text);
const written = ({ span }) => span.source.text.slice(span.start, span.end);

describe.each([
  ['JSON', parseJsonData, '{"a": {"list": ["x", "y"],\n "port": 80}}', '{\n"a": ]\n}'],
  ['TOML', parseTomlData, 'a.list = ["x", "y"]\na."port" = 80\n', 'a = 1\nb = hidden\n'],
  ['YAML', parseYamlData, 'a: { list: ["x", "y"],\n  "port": 80 }\n', 'a: 1\nb: ]hidden\n'],
])('%s', (_, parse, good, bad) => {
  test('gives values and their places', () => {
    const table = parse(file(good)).root.get('a');
    expect(table.members().map(({ name, kind }) => `${name} ${kind}`)).toEqual(['list list', 'port scalar']);
    expect(textsOf(table.get('list'))).toEqual(['x', 'y']);
    expect(written(table.get('list').items()[1])).toBe('"y"');
    expect(table.get('port').text).toBe('80');
    expect(written(table.get('port').key)).toBe('"port"');
    expect(locate(table.get('port').span).line).toBe(2);
  });

  test('gives an absent node for a missing or inherited name', () => {
    const { root } = parse(file(good));
    expect(root.get('b').get('c').kind).toBe('absent');
    expect(root.get('constructor').kind).toBe('absent');
  });

  test('places an error without quoting the file', () => {
    const { root, error } = parse(file(bad));
    expect(root.kind).toBe('absent');
    expect(locate(error.at).line).toBe(2);
    expect(error.message).not.toContain('hidden');
  });
});

test('JSON places the last of repeated names, whose value counts', () => {
  const node = parseJsonData(file('{"a": "first", "a": "last"}')).root.get('a');
  expect([node.text, written(node)]).toEqual(['last', '"last"']);
});

test.each(['{\n  "a": ",}",\n}', '{ "a": ",}", /* note */ }'])('JSONC reads %j, and JSON does not', (text) => {
  expect(parseJsonData(file(text), 'jsonc').root.get('a').text).toBe(',}');
  expect(parseJsonData(file(text)).error).toBeDefined();
});

test('TOML places values in arrays of tables and in inline tables', () => {
  const text = '[[p]]\nname = "a"\n[[p]]\nname = "b"\n[p.source]\nfiles = [{ url = "u" }]\n';
  const [, second] = parseTomlData(file(text)).root.get('p').items();
  expect(locate(second.get('name').key.span).line).toBe(4);
  expect(written(second.get('source').get('files').items()[0].get('url'))).toBe('"u"');
});

test('TOML reads an integer that a double cannot hold', () => {
  expect(parseTomlData(file('n = 9007199254740993')).root.get('n').text).toBe('9007199254740993');
});

test('TOML that is nested very deeply is past a limit', () => {
  expect(() => parseTomlData(file(`a = ${'['.repeat(500)}`))).toThrow(LimitError);
});
