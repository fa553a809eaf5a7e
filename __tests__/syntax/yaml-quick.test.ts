import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { parseAllDocuments, stringify } from 'yaml';
import { SourceFile } from '../../src/core/source-file.js';
import { parseWithLibrary, parseYaml } from '../../src/syntax/yaml/parse.js';
import { parseQuickly } from '../../src/syntax/yaml/quick.js';

const AS_LOCKFILE = { lockfile: true, merge: true };

const serialise = (stream) => JSON.stringify(stream, (key, value) => (key === 'source' ? undefined : value));

function toValue(node) {
  if (node.kind === 'map') return Object.fromEntries(node.entries.map(({ name, value }) => [name, toValue(value)]));
  return node.kind === 'list' ? node.items.map(toValue) : node.text;
}

const parseWithPackage = (text) => parseAllDocuments(text, { schema: 'failsafe' }).map((one) => one.toJS());

/** Whether the quick reader took the text. If it did, its nodes, places and problems must be the library's. */
function isTakenAndAgrees(text, options) {
  const file = new SourceFile('a.yml', text);
  const quick = parseQuickly(file, options);
  if (quick) expect(serialise(quick)).toBe(serialise(parseWithLibrary(file, options)));
  return quick !== undefined;
}

const STARTS = [
  ...['a:', 'a: ', '- ', 'a: |\n  x', 'a: >\n  x', 'a: [', 'a:\n  b:', 'a: {b: '],
  ...['? a\n:', 'a:\n  ? b\n  : ', 'a: b\n---\n', '- a: |2+\n     x', 'a:\n- >1\n\n  x'],
  ...[' a: ', '  - ', ' a: |1\n   x', '  a: [', ' a: b\n ', '---\n ? a\n :'],
];
const PIECES = [
  ...['a: ', 'b:', '<<: ', '- ', '-', '? ', '\n: ', '\n', '\n', '\n ', '\n  ', '\n    ', ' ', '\u3000', 'x', 'y z'],
  ...["'q'", '"d\\n"', '"\\x41\\_"', '"\\q"', '#c', ' #c', '|-', '>-', '|+', '>2', '---', '\n---\n'],
  ...'|>[]{},:*&!"\'%\\',
];

test('the quick reader agrees with the library on any jumble of tokens that it takes', () => {
  let taken = 0;
  const pieces = fc.array(fc.constantFrom(...PIECES), { maxLength: 8 });
  const agrees = fc.property(
    fc.constantFrom(...STARTS),
    pieces,
    fc.constantFrom({}, AS_LOCKFILE),
    (start, rest, options) => {
      if (isTakenAndAgrees(start + rest.join(''), options)) taken++;
    },
  );
  fc.assert(agrees, { seed: 1, numRuns: 20_000 });
  expect(taken).toBeGreaterThan(4000);
});

test('whatever data the yaml package writes is read back, most of it by the quick reader', () => {
  const unit = fc.constantFrom(...'ab1@/.^~:#-?,[]{}\'"\\|>&*!% \n\u3000é', 'a b', 'a: b', 'a #b');
  const text = fc.string({ unit, minLength: 1, maxLength: 5 }).filter((value) => value.trim() !== '');
  const key = text.filter((value) => !value.includes('\n'));
  const { map } = fc.letrec((tie) => ({
    map: fc.dictionary(key, tie('value'), { minKeys: 1, maxKeys: 3, noNullPrototype: true }),
    value: fc.oneof({ maxDepth: 3 }, text, tie('map'), fc.array(tie('value'), { maxLength: 3 })),
  }));
  const style = fc.record({
    indent: fc.constantFrom(2, 4),
    indentSeq: fc.boolean(),
    defaultKeyType: fc.constant('PLAIN'),
    defaultStringType: fc.constantFrom('PLAIN', 'QUOTE_SINGLE', 'QUOTE_DOUBLE', 'BLOCK_FOLDED'),
  });
  let taken = 0;
  const readsBack = fc.property(fc.array(map, { minLength: 1, maxLength: 2 }), style, (documents, options) => {
    const written = documents.map((data) => stringify(data, options)).join('---\n');
    if (isTakenAndAgrees(written, AS_LOCKFILE)) taken++;
    expect(parseYaml(new SourceFile('a.yml', written), AS_LOCKFILE).roots.map(toValue)).toEqual(
      parseWithPackage(written),
    );
  });
  fc.assert(readsBack, { seed: 1, numRuns: 500 });
  expect(taken).toBeGreaterThan(300);
});

const LOCKFILE = `lockfileVersion: '9.0'

packages:

  '@s/a@1.0.0':
    resolution: {integrity: sha512-a/b+c==, tarball: https://example.com:8443/a.tgz#1}
    engines: {node: '>=18', npm: ^9 || ^10}
    deprecated: 'It''s old: see the "notes", which are long enough for a formatter to fold'
    cpu: [x64, arm64]
    peerDependenciesMeta:
      b:
        optional: true

  b@https://example.com/b.tgz:
    resolution: {tarball: https://example.com/b.tgz}
    dependencies:
      '@s/a': 1.0.0(b@2.0.0)
      version: 2.0.0
    transitivePeerDependencies:
      - c
    version: 1.0.0

  c@1.0.0: {}
  node@runtime:22:
    variants:
      - resolution:
          url: https://example.com/node.zip
        targets:
          - cpu: x64
`;
const LONG_KEY = 'a'.repeat(1100);

test.each([
  ['as pnpm writes it', LOCKFILE],
  ['indented as a whole', LOCKFILE.replace(/^/gm, '  ')],
  ['in two documents', `---\n${LOCKFILE}\n---\n${LOCKFILE}`],
  ['with comments', LOCKFILE.replaceAll('\n', ' # note\n   # more\n')],
  ['with brackets on their own lines', 'resolution:\n  {\n    integrity: sha512-a,\n  }\n'],
  ["with pnpm's long key", `snapshots:\n\n  ? '${LONG_KEY}'\n  : dependencies:\n      b: 1.0.0\n    optional: true\n`],
  ["with Yarn's long key", `__metadata:\n  version: 8\n\n? "${LONG_KEY}"\n:\n  version: 1.0.0\n`],
  ['with escapes in a notice', 'deprecated: "\\U0001F64C\\_Thanks\\tall"\n'],
  [
    'with a notice that starts with a space and ends in a blank line',
    'a:\n  deprecated: |2+\n     Old\u3000one\n\nb: c\n',
  ],
  ['of more than 2 MB', `deprecated: ${'a'.repeat(2_100_000)}\n`],
])('the quick reader takes a lockfile %s', (_, text) => {
  expect(parseQuickly(new SourceFile('a.yml', text), AS_LOCKFILE)).toBeDefined();
  expect(parseYaml(new SourceFile('a.yml', text), AS_LOCKFILE).roots.map(toValue)).toEqual(parseWithPackage(text));
});

test.each([`${LONG_KEY}: b\n`, `${LONG_KEY}: &a b\n`])(
  'only a lockfile may have a very long key with no "?" (%#)',
  (text) => {
    const file = new SourceFile('a.yml', text);
    expect([parseYaml(file, AS_LOCKFILE).error, parseYaml(file).error?.kind]).toEqual([undefined, 'syntax']);
  },
);

test('a syntax error in the second document of a lockfile counts', () => {
  expect(parseYaml(new SourceFile('a.yml', 'a: b\n---\nc: "d\n'), AS_LOCKFILE).error?.message).toBe(
    'a quote is not closed',
  );
});

test('the quick reader unindents, folds and chomps a block as the library does', () => {
  const header = fc.constantFrom(...['|', '>'].flatMap((mark) => ['', '-', '+', '2', '1+'].map((rest) => mark + rest)));
  const lines = fc.array(fc.constantFrom('', ' ', '  ', '   ', '  x', '  y z ', '    w', '  # c'), { maxLength: 6 });
  let taken = 0;
  const agrees = fc.property(header, lines, fc.constantFrom('', '\n', '\nb: c\n'), (first, rest, end) => {
    if (isTakenAndAgrees(`a: ${first}\n${rest.join('\n')}${end}`, {})) taken++;
  });
  fc.assert(agrees, { seed: 1, numRuns: 1500 });
  expect(taken).toBeGreaterThan(500);
});
