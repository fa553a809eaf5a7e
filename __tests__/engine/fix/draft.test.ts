import { expect, test } from '@jest/globals';
import { SourceFile } from '../../../src/core/source-file.js';
import { dropOverlapping } from '../../../src/engine/fix/draft.js';

test.each([
  ['keeps edits that only meet', [0, 2], [2, 4], 2],
  ['keeps two insertions at one place', [2, 2], [2, 2], 2],
  ['keeps an edit that lies before an earlier fix', [3, 5], [0, 1], 2],
  ['drops an edit inside an earlier one', [0, 4], [1, 2], 1],
])('%s', (_behaviour, first, second, kept) => {
  const file = new SourceFile('a.yml', 'abcdef');
  const fixes = [first, second].map((span) => ({ fix: { edits: [{ at: file.span(...span), text: 'x' }] }, hits: [] }));
  expect(dropOverlapping(fixes)).toEqual(fixes.slice(0, kept));
});
