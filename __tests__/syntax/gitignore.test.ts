import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import ignore from 'ignore';
import { pathMatcher } from '../../src/syntax/gitignore.js';

test("a long list, which is indexed, and a short one give the library's answers", () => {
  const word = fc.constantFrom('a', 'ab', 'b.js', 'a b', '#a', '[a]');
  const part = fc.oneof(
    word,
    fc.constantFrom(
      '*',
      '**',
      '*.js',
      'a?',
      '[ab]',
      'a[!b]*',
      'a\\ b',
      '\\#a',
      'ab  ',
      '[a]b',
      '[]a]b',
      '[a',
      '\\[a]',
      '***',
    ),
  );
  const pattern = fc
    .tuple(fc.constantFrom('', '!', '/'), fc.array(part, { minLength: 1, maxLength: 3 }), fc.constantFrom('', '/'))
    .map(([before, parts, after]) => before + parts.join('/') + after);
  const path = fc.array(word, { minLength: 1, maxLength: 3 }).map((words) => words.join('/'));
  const padding = Array.from({ length: 200 }, (_, index) => `unused-${index}`);
  fc.assert(
    fc.property(
      fc.array(pattern, { minLength: 1, maxLength: 4 }),
      fc.array(path, { minLength: 8 }),
      (patterns, paths) => {
        const library = ignore({ ignorecase: false }).add(patterns);
        const expected = paths.map((one) => library.ignores(one));
        expect(paths.map(pathMatcher(patterns))).toEqual(expected);
        expect(paths.map(pathMatcher([...padding, ...patterns]))).toEqual(expected);
      },
    ),
    { seed: 1, numRuns: 300 },
  );
});
