import { expect, test } from '@jest/globals';
import { structuredPatch } from 'diff';
import fc from 'fast-check';
import { formatHunks } from '../../../src/engine/fix/diff.js';

test('hunks are those of the diff package', () => {
  const text = fc.array(fc.constantFrom('a', 'b', 'c', '', '+d\r'), { maxLength: 12 }).map((lines) => lines.join('\n'));
  const range = (start, count) => `${count === 0 ? start - 1 : start},${count}`;
  const agrees = fc.property(text, text, fc.constantFrom(0, 1, 3), (before, after, context) => {
    const expected = structuredPatch('', '', before, after, '', '', { context }).hunks.flatMap((hunk) => [
      `@@ -${range(hunk.oldStart, hunk.oldLines)} +${range(hunk.newStart, hunk.newLines)} @@`,
      ...hunk.lines,
    ]);
    expect(formatHunks(before, after, context, 0)).toEqual(expected);
  });
  fc.assert(agrees, { seed: 1, numRuns: 1000 });
});

test('line numbers count the lines that were left out', () => {
  expect(formatHunks('a\nb\n', 'a\nc\nb\n', 0, 10)).toEqual(['@@ -11,0 +12,1 @@', '+c']);
});
