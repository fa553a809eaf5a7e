import { expect, test } from '@jest/globals';
import { loadGrammar } from '../../src/syntax/tree-sitter.js';

test('offsets are string indices, and comments are left out', async () => {
  const text = '# é😀\nname = 1\n';
  const { root } = (await loadGrammar('python'))(text);
  expect(root.children).toHaveLength(1);
  expect(root.children[0].children[0].field('left')).toMatchObject({ start: text.indexOf('name'), text: 'name' });
});

test('a tree is cut where it nests too deeply', async () => {
  const parse = await loadGrammar('typescript');
  expect(parse('f(1);').cutAt).toBeUndefined();
  expect(parse(`${'('.repeat(5000)}1${')'.repeat(5000)}`).cutAt).toBeGreaterThan(0);
});

test('a node has its fields, its keywords and its errors', async () => {
  const { root } = (await loadGrammar('typescript'))('const a = b in c;\n)');
  const [declaration, error] = root.children;
  expect(declaration.tokens).toEqual(['const', ';']);
  expect(declaration.children[0].field('value')).toMatchObject({ type: 'binary_expression', tokens: ['in'], end: 16 });
  expect(error).toMatchObject({ type: 'ERROR', text: ')' });
});
