import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { KeywordMatcher } from '../../src/knowledge/keywords.js';

function occurrences(keywords: string[], text: string, ignoreCase = false): [number, number][] {
  const found: [number, number][] = [];
  new KeywordMatcher(keywords, { ignoreCase }).scan(Buffer.from(text), (keyword, start) => {
    found.push([keyword, start]);
    return false;
  });
  return found;
}

test('finds overlapping keywords by offset, then in the order of the list', () => {
  expect(occurrences(['password', 'word', 'pass'], 'a password')).toEqual([
    [0, 2],
    [2, 2],
    [1, 6],
  ]);
});

test('heeds letter case unless told not to', () => {
  expect(occurrences(['getenv'], 'os.Getenv')).toEqual([]);
  expect(occurrences(['getEnv'], 'os.Getenv', true)).toEqual([[0, 3]]);
});

test('counts offsets in bytes', () => {
  expect(occurrences(['é', 'key'], 'é key')).toEqual([
    [0, 0],
    [1, 3],
  ]);
});

test('never matches an empty keyword', () => {
  expect(occurrences(['', 'env'], 'process.env')).toEqual([[1, 8]]);
});

test('agrees with a plain search', () => {
  const unit = fc.constantFrom('a', 'A', 'b', '_', '\x7f', '\0', ' ');
  const keyword = fc.string({ unit, minLength: 1, maxLength: 6 });
  fc.assert(
    fc.property(
      fc.array(keyword, { maxLength: 4 }),
      fc.string({ unit, maxLength: 40 }),
      fc.boolean(),
      (keywords, text, ignoreCase) => {
        const fold = (value: string) => (ignoreCase ? value.toLowerCase() : value);
        const expected = Array.from(text).flatMap((_, at) =>
          keywords.flatMap((word, index) => (fold(text).startsWith(fold(word), at) ? [[index, at]] : [])),
        );
        expect(occurrences(keywords, text, ignoreCase)).toEqual(expected);
      },
    ),
    { seed: 1, numRuns: 500 },
  );
});
