import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { parse, stringify } from 'yaml';
import { scanYaml } from '../../../src/auditors/lockfile/syntax/yaml-scanner.js';
import { LimitError } from '../../../src/core/errors.js';
import { locate, SourceFile } from '../../../src/core/source-file.js';

const scan = (text) => scanYaml(new SourceFile('file', text), 'refuse');

function valueOf(node) {
  if (node.kind === 'table')
    return Object.fromEntries(node.members().map(({ name }) => [name, valueOf(node.get(name))]));
  return node.kind === 'list' ? node.items().map(valueOf) : (node.text ?? '');
}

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
const EXPECTED = parse(LOCKFILE, { schema: 'failsafe' });

test.each([
  ['as pnpm writes it', LOCKFILE],
  ['with comments', `%YAML 1.2\n--- # one\n${LOCKFILE.replaceAll('\n', ' # note\n   # more\n')}...\n# end`],
  ['with four spaces and flush lists', stringify(EXPECTED, { indent: 4, indentSeq: false })],
  ['with folded lines', stringify(EXPECTED, { lineWidth: 20, minContentWidth: 0 })],
  ['in double quotes', stringify(EXPECTED, { defaultStringType: 'QUOTE_DOUBLE', lineWidth: 30 })],
  ['in block scalars', stringify(EXPECTED, { defaultStringType: 'BLOCK_FOLDED', defaultKeyType: 'PLAIN' })],
  ['in brackets over many lines', stringify(EXPECTED, { collectionStyle: 'flow' })],
  ['as JSON', JSON.stringify(EXPECTED)],
])('reads a lockfile %s as the yaml package does', (_, text) => {
  expect(scan(text).map(valueOf)).toEqual([EXPECTED]);
});

test.each([
  ['escapes', 'a: "\\x68t\\u0074p\\/\\""\n'],
  ['an explicit key', '? "a, b"\n: c: 1\n  d: 2\n'],
  ['brackets on their own lines', 'a:\n  {\n    b: 1,\n  }\n'],
  ['an empty value', 'a:\nb: 1'],
])('reads %s', (_, text) => {
  expect(scan(text).map(valueOf)).toEqual([parse(text, { schema: 'failsafe' })]);
});

test.each([
  ['a repeated entry', 'a:\n  b: 1\na:\n  b: 2\n', 3],
  ['a repeated field', 'a:\n  b:\n    x: 1\n  c: 1\n  b: 2\n', 5],
  ['a repeated dependency', 'a:\n  b:\n    x: 1\n    y: 1\n    x: 2\n', 5],
  ['a tab', 'a:\n\tb: 1\n', 2],
  ['a line that is indented too far', 'a:\n  b: 1\n    c: 2\n', 3],
  ['a line between two levels', 'a:\n    b: 1\n  c: 2\n', 3],
  ['two colons on a line', 'a:\n  b: c: d\n', 2],
  ['half a conflict', 'a:\n  b: 1\n=======\n', 3],
  ['a key with no colon', 'a:\n  b: 1\n  c', 3],
  ['an open bracket', 'a: 1\nb: [c,\n', 2],
])('refuses %s', (_, text, line) => {
  expect(() => parse(text)).toThrow();
  let fault;
  try {
    scan(text);
  } catch (error) {
    fault = error;
  }
  expect(locate(fault.at).line).toBe(line);
});

test.each([`a: ${'['.repeat(1000)}`, `${'- '.repeat(1000)}a`, 'a: *b'])('is past a limit (%#)', (text) => {
  expect(() => scan(text)).toThrow(LimitError);
});

test('reads any deprecation notice that a YAML writer can put in an entry', () => {
  const unit = fc.constantFrom(...'ab :#-?,[]{}\'"\\|>&*!%@`\t\n\u3000é');
  const words = (text) => text.split(/\s+/).filter(Boolean);
  const property = fc.property(fc.string({ unit, maxLength: 12 }), (notice) => {
    const [root] = scan(stringify({ packages: { a: { deprecated: notice, after: 'b' } } }));
    const entry = root.get('packages').get('a');
    expect([words(entry.get('deprecated').text), entry.get('after').text]).toEqual([words(notice), 'b']);
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});
