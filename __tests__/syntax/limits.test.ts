import { expect, test } from '@jest/globals';
import { SourceFile } from '../../src/core/source-file.js';
import { nodeAt } from '../../src/syntax/document.js';
import { indexByPaths, pathMatcher } from '../../src/syntax/gitignore.js';
import { ignoreComments } from '../../src/syntax/ignore-comments.js';
import { parseJson, parseJsonWithRepeats } from '../../src/syntax/json.js';
import { parseToml } from '../../src/syntax/toml.js';
import { scalarSpan } from '../../src/syntax/yaml/offsets.js';
import { parseYaml } from '../../src/syntax/yaml/parse.js';

const file = (text) => new SourceFile('a.yml', text);
const parseJsonc = (source) => parseJsonWithRepeats(source, 'jsonc');

test.each([
  ['long YAML', parseYaml, `a: ${'b'.repeat(2_000_000)}`, 'limit of 2000000 characters'],
  ['aliases of a long text', parseYaml, `a: &a ${'b'.repeat(9000)}\nb: [${'*a,'.repeat(300)}]`, 'aliases expand'],
  ['dense YAML', parseYaml, `${'#\n'.repeat(200_000)}\t`, 'limit of 300000 tokens'],
  ['a deep JSON tree', parseJsonc, '['.repeat(1001), '1000 levels'],
  ['deep JSON data', parseJson, '['.repeat(1001), '1000 levels'],
  ['a wide JSON tree', parseJsonc, `[${'1,'.repeat(1_000_000)}]`, 'limit of 1000000 values'],
])('the limit on %s is named', (_, parse, text, limit) => {
  expect(() => parse(file(text))).toThrow(limit);
});

test('a syntax error is kept among any number of repeated keys', () => {
  const { problems } = parseYaml(file(`${'a: 1\n'.repeat(500)}b: [`));
  expect([problems.length, problems.at(-1).kind]).toEqual([100, 'syntax']);
});

test('a pattern with too many globstars matches nothing', () => {
  const matches = (count) => pathMatcher([`${'**/a/'.repeat(count)}b`])(`${'a/'.repeat(9)}b`);
  expect([matches(4), matches(5)]).toEqual([true, false]);
});

test('a very deep path meets only the patterns with one globstar before their end', () => {
  const matches = (pattern, depth) => pathMatcher([pattern])(`${'a/'.repeat(depth - 2)}b/c`);
  expect([matches('**/a/**/c', 32), matches('**/a/**/c', 33), matches('**/b/**', 33)]).toEqual([true, false, true]);
});

test('2,000 patterns that only their wildcards tell apart all apply, and more are refused', () => {
  const matches = (count) => pathMatcher([...Array.from({ length: count }, (_, index) => `*[x${index}]`), '*[a]']);
  expect([matches(1999)('a'), matches(1999)('b')]).toEqual([true, false]);
  expect(() => matches(2000)('a')).toThrow(
    'limit of 2,000 patterns that differ only in their wildcards, such as "*[a]"',
  );
});

test.each([
  ['are repeated', () => '*.log', 'a.log'],
  ['share their longest literal', (index) => `components/**/${index}/*.js`, 'components/a/4999/b.js'],
  ['differ after a range', (index) => `components/[ab]${index}`, 'components/a4999'],
  ['share each of their names', (index) => `a${index % 2}/b${index >> 1}/index.js`, 'a1/b2499/index.js'],
])('patterns that %s do not meet that limit', (_, make, path) => {
  const matches = pathMatcher(Array.from({ length: 5000 }, (_, index) => make(index)));
  expect([matches(path), matches('components/a/b.js')]).toEqual([true, false]);
});

test('of many items, those are found whose paths match, in order', () => {
  const others = Array.from({ length: 200 }, (_, index) => ({ paths: [`d${index}/`] }));
  const items = [{ paths: ['*.js'] }, ...others, { paths: ['*.js', '!a.js'] }, { paths: ['a.*', 'd7/'] }];
  expect(indexByPaths(items)('d7/a.js')).toEqual([items[0], others[7], items.at(-1)]);
});

test('dots in the strings and comments of TOML are not counted', () => {
  const dots = '.'.repeat(100_001);
  expect(parseToml(file(`a = ["\\"${dots}", '${dots}', '''\n'${dots}'''] # ${dots}\n`)).error).toBeUndefined();
});

test('a stretch of a block of blanks does not end before it starts', () => {
  const { value } = parseYaml(file('a: |+\n  \n')).root.entries[0];
  expect(scalarSpan(value, 0, 1)).toMatchObject({ start: 5, end: 6 });
});

test('a comment in JSON runs past a Unicode line separator', () => {
  const text = '{ // \u2028"\n"a": 1, }';
  expect(nodeAt(parseJson(file(text), 'jsonc').root, 'a').start).toBe(text.indexOf('1'));
});

test('a comment at the end of the file covers its own line', () => {
  expect(ignoreComments(file('- \n# zizmor: ignore[a]'))).toMatchObject([{ lastLine: 2 }]);
});

test('only the first 5,000 ignore comments count', () => {
  expect(ignoreComments(file('# gitleaks:allow\n'.repeat(5001)))).toHaveLength(5000);
});
