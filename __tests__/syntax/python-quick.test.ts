import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { lowerPython } from '../../src/auditors/mcp-source/languages/python/lower.js';
import { parsePythonQuickly } from '../../src/syntax/python/quick.js';
import { loadGrammar } from '../../src/syntax/tree-sitter.js';

const parseWithGrammar = await loadGrammar('python');

function expectSameAsGrammar(text) {
  expect(lowerPython(parsePythonQuickly(text).root)).toEqual(lowerPython(parseWithGrammar(text).root));
}

test.each([
  ['nothing', '# only a comment'],
  [
    'imports',
    'from __future__ import annotations\nimport a.b as c, d\nfrom . import (e,\n f as g,)\nfrom ...h import *',
  ],
  ['assignments', 'a = b = 1; c: int = 2\nd, *e = f,\n(g, [h]) = i\nj.k[0] //= 3\nl: str\ndel a, b'],
  ['numbers', 'a = [0x1F, 1_000, 1.5e-3, .5, 2j, -1, 1.]'],
  ['strings', `a = 'b\\'c' "d" r"\\d+" b'e', '''f\n'g' "''', "", "é # h"`],
  ['f-strings', `a = f"{b!r:>{c}} {{d}} {e['f']} {g=} {h != i}\\n" f'''{j:%H:%M}\n{(k, l)}'''`],
  ['operators', 'a = not b or c and -d ** e * f + g | h < i is not j not in k if l else lambda m, n=1, *o: m'],
  ['calls and slices', 'a.b(c, *d, e=f, **g)(h for i in j)[1:, ::2][k][:-1]'],
  ['comprehensions', 'a = [b for b, c in d if e if f for g in b], {h: i for h in j}, {k for k in l}, {**m, n: o}, {p}'],
  ['a continued line', 'a = b + \\\n  c\nassert a, \\\n  d'],
  ['branches', 'if (a := b):\n\tpass\nelif c: d\n\n# e\nelse:\n\tif f:\n\t\tg\nh'],
  ['loops', 'for a, b in c, d:\n  continue\nelse:\n  e\nwhile f:\n  break'],
  ['try', 'try:\n  a\nexcept (B, C) as d:\n  raise E from d\nexcept:\n  raise\nelse:\n  f\nfinally:\n  g'],
  ['with', 'with a() as b, c:\n  d\nwith (e as f, g as (h, i)):\n  j'],
  [
    'functions',
    '@a.b(c)\n@d\nasync def e(f, /, g: int = 1, *, h=2, **i: str) -> None:\n  """j"""\n  global k\n  k = await l.m()\n  async with n:\n    yield o\n  return p, q',
  ],
  [
    'types',
    'def a(b: Foo[int], c: Foo[int] | None, d: str | Foo[int], e: t.List[Annotated[str, F(g=1)]], h: "I"): ...',
  ],
  ['classes', 'class A(B, C[D], e=F):\n  g: int = 1\n  @property\n  def h(self): return 1\nclass I: pass'],
  ['soft keywords as names', 'match = print(type)\ncase = match.group(1)'],
])('the quick parser gives the same code as the grammar for %s', (_, text) => {
  expectSameAsGrammar(text);
  expectSameAsGrammar(`${text}\n`);
});

test('it agrees with the grammar on nested expressions', () => {
  const FORMS = '(A)|A.b|f(A, c=B)|[A, B]|{A: B}|d[A]|A + B|A * B|A and B|A or B|(not A)|(A < B)|(A if c else B)';
  const { expression } = fc.letrec((tie) => ({
    expression: fc.oneof(
      { maxDepth: 4 },
      fc.constantFrom('a', '"b"', 'None', 'f"{c}"'),
      fc
        .tuple(fc.constantFrom(...FORMS.split('|')), tie('expression'), tie('expression'))
        .map(([form, a, b]) => form.replace(/A|B/g, (hole) => (hole === 'A' ? a : b))),
    ),
  }));
  fc.assert(fc.property(expression, expectSameAsGrammar), { seed: 1, numRuns: 100 });
});

test.each([
  ['a match', 'match a:\n  case 1:\n    b'],
  ['type parameters', 'def a[T](b: T): pass'],
  ['a name outside ASCII', 'é = 1'],
  ['an open bracket', 'a = (b,\n'],
  ['a stray bracket', 'a = b)\nc'],
  ['an open string', 'a = "b\nc"'],
  ['an open field of an f-string', 'a = f"{b'],
  ['a block with no body', 'if a:\nb'],
  ['an indentation that matches no block', 'if a:\n    b\n  c'],
  ['a decorator of nothing', '@a\n'],
  ['deep brackets', `${'['.repeat(5000)}${']'.repeat(5000)}`],
  ['a long chain of operators', `a: ${'B[c] | '.repeat(20_000)}d`],
  ['a long chain of calls', `a${'()'.repeat(300)}`],
])('it leaves %s to the grammar', (_, text) => {
  expect(parsePythonQuickly(text)).toBeUndefined();
});
