import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { stringify as asToml } from 'smol-toml';
import { stringify as asYaml } from 'yaml';
import { SourceFile } from '../../src/core/source-file.js';
import { entriesAt, itemsAt, nodeAt } from '../../src/syntax/document.js';
import { findInterpolations } from '../../src/syntax/expression.js';
import { GitignoreRules, pathMatcher, rebasePatterns } from '../../src/syntax/gitignore.js';
import { ignoreComments } from '../../src/syntax/ignore-comments.js';
import { loadJavaScriptParser, parseJavaScript } from '../../src/syntax/javascript.js';
import { parseJson, parseJsonWithRepeats } from '../../src/syntax/json.js';
import { parseShell } from '../../src/syntax/shell/parse.js';
import { parseToml } from '../../src/syntax/toml.js';
import { listedManifests } from '../../src/syntax/workspaces.js';
import { scalarSpan } from '../../src/syntax/yaml/offsets.js';
import { parseWithLibrary, parseYaml } from '../../src/syntax/yaml/parse.js';
import { parseQuickly } from '../../src/syntax/yaml/quick.js';
import { holds } from '../support/mutations.js';
import { bash, hole, javaScript, joined, mutated, oneOf, outside, powerShell } from './generators.js';

const forAll = (count, ...property) => holds(fc.property(...property), count);

/** Every object in a tree that has a range. */
function rangesIn(tree) {
  if (typeof tree !== 'object' || tree === null || tree instanceof SourceFile) return [];
  return [...('start' in tree ? [tree] : []), ...Object.values(tree).flatMap(rangesIn)];
}

const toScalar = (text) => parseYaml(new SourceFile('a.yml', `a: ${JSON.stringify(text)}`)).root.entries[0].value;

const word = joined(oneOf('a', 'b c', ' ', '\n', ': ', ' #', '"', "'", '\\', 'é', '😀', '1', ',]', '//', '<<'));
const { table } = fc.letrec((tie) => ({
  table: fc.dictionary(word, tie('value'), { minKeys: 1, maxKeys: 3, noNullPrototype: true }),
  value: fc.oneof({ maxDepth: 3 }, word, fc.nat(), fc.array(tie('value'), { maxLength: 3 }), tie('table')),
}));

const style = fc.record({
  defaultStringType: oneOf('PLAIN', 'QUOTE_SINGLE', 'QUOTE_DOUBLE', 'BLOCK_LITERAL', 'BLOCK_FOLDED'),
  defaultKeyType: oneOf('PLAIN'),
  collectionStyle: oneOf('any', 'any', 'flow'),
  indentSeq: fc.boolean(),
  lineWidth: oneOf(0, 24),
});
const yaml = mutated(
  fc.tuple(table, style).map(([data, options]) => asYaml(data, options)),
  ['&a ', '*a', '<<: *a\n', '- ', '? ', '!t ', '---\n', '|+', '>2', '\\x41', '\\U0001F600', '\\\n', '[a: b]'],
);
const json = mutated(
  fc.tuple(table, oneOf(0, 2)).map(([data, indent]) => JSON.stringify(data, undefined, indent)),
  ['/* a */', '// a\n', '// \u2028"\n', ',\n', '/*', '\\u0041'],
);
const toml = mutated(
  table.map((data) => asToml(data)),
  ['[a]\n', '[[a]]\n', 'a.b = 1\n', '"""', "'''", '1979-05-27', '='],
);

test('every YAML node, problem and stretch of a scalar lies in the file', () => {
  forAll(200, yaml, fc.nat(), fc.nat(), (text, a, b) => {
    const file = new SourceFile('a.yml', text);
    const ranges = rangesIn(parseYaml(file, { merge: true }));
    const stretches = ranges
      .filter(({ kind }) => kind === 'scalar')
      .map((scalar) => scalarSpan(scalar, ...[a, b].map((at) => at % (scalar.text.length + 1)).sort((x, y) => x - y)));
    expect(outside([...ranges, ...stretches], file.text.length)).toEqual([]);
  });
});

test('the quick YAML reader agrees with the library on whole documents', () => {
  const plain = (document) => JSON.stringify(document, (key, value) => (key === 'source' ? undefined : value));
  forAll(200, yaml, (text) => {
    const file = new SourceFile('a.yml', text);
    const quick = parseQuickly(file, {});
    if (quick) expect(plain(quick)).toBe(plain(parseWithLibrary(file, {})));
  });
});

const listNodes = (node) => [
  node,
  ...[...entriesAt(node).flatMap(({ key, value }) => [key, value]), ...itemsAt(node)].flatMap(listNodes),
];

test.each([
  ['JSON', json, (file) => parseJson(file, 'jsonc')],
  ['TOML', toml, parseToml],
])('every key, value and error of %s data lies in the file', (_, texts, parse) => {
  holds(
    fc.property(texts, (text) => {
      const file = new SourceFile('a', text);
      const { root, error } = parse(file);
      expect(outside(root ? listNodes(root) : [error.at], file.text.length)).toEqual([]);
    }),
    120,
  );
});

test('the two JSON readers give the same values at the same places', () => {
  const summarise = (node) => [node.kind, node.start, node.end, node.kind === 'scalar' && node.text];
  holds(
    fc.property(json, (text) => {
      const file = new SourceFile('a.json', text);
      const { root } = parseJsonWithRepeats(file, 'jsonc');
      for (const { name, value } of entriesAt(parseJson(file, 'jsonc').root)) {
        expect(summarise(value)).toEqual(summarise(nodeAt(root, name)));
      }
    }),
    200,
  );
});

test('expressions are found in order, each between its braces', () => {
  forAll(200, mutated(joined(hole, ' ')), (text) => {
    const scalar = toScalar(text);
    let previousEnd = 0;
    for (const { start, end } of findInterpolations(scalar)) {
      expect(start).toBeGreaterThanOrEqual(previousEnd);
      expect(scalar.text.slice(start, end)).toMatch(/^\$\{\{[^]*\}\}$/);
      previousEnd = end;
    }
  });
});

test.each([
  ['bash', bash],
  ['powershell', powerShell],
])('every command and word of %s lies in the script', (dialect, scripts) => {
  forAll(200, mutated(scripts), (written) => {
    const scalar = toScalar(written);
    const holes = findInterpolations(scalar);
    const { body, quoting } = parseShell(scalar.text, dialect, holes);
    expect(outside(rangesIn(body), scalar.text.length)).toEqual([]);
    expect([...quoting.keys()].filter((index) => !holes[index])).toEqual([]);
  });
});

test('every node of JavaScript lies in the script, or the script has a problem', async () => {
  await loadJavaScriptParser();
  forAll(200, mutated(javaScript), (text) => {
    const scalar = toScalar(text);
    expect(outside(rangesIn(parseJavaScript(scalar.text, findInterpolations(scalar))), scalar.text.length)).toEqual([]);
  });
});

test('an ignore comment lies in the file, and covers its own line', () => {
  const pieces = oneOf(
    '# ci-guard:ignore a/b -- c',
    '# zizmor: ignore[a]',
    '# gitleaks:allow',
    '- ',
    'a: |',
    '\n',
    '\n  ',
  );
  forAll(200, mutated(joined(pieces, '', 10)), (text) => {
    const file = new SourceFile('a.yml', text);
    for (const { at, firstLine, lastLine } of ignoreComments(file)) {
      expect(outside([at], file.text.length)).toEqual([]);
      expect(file.position(at.start).line).toBeGreaterThanOrEqual(firstLine);
      expect(file.position(at.start).line).toBeLessThanOrEqual(lastLine);
    }
  });
});

test('any text is taken as a path pattern', async () => {
  const pattern = joined(oneOf(...'ab/*?![]^-\\{},(+. ', '**', '[:alpha:]', '[z-a]'), '', 8);
  const property = fc.asyncProperty(fc.array(pattern, { maxLength: 3 }), async (patterns) => {
    const rules = new GitignoreRules();
    rules.add('', patterns.join('\n'));
    expect(rules.excludes('a/b', false)).toBe(pathMatcher(patterns)('a/b'));
    expect(rebasePatterns(patterns, 'a').length).toBeLessThanOrEqual(patterns.length);
    expect([[], ['a/package.json']]).toContainEqual(await listedManifests('', patterns, ['a/package.json']));
  });
  await holds(property, 150);
});
