import { expect, test } from '@jest/globals';
import { COMMIT } from '../../src/github/facts.js';

test.each([
  [40, true],
  [64, true],
  [41, false],
])('an object id of %d digits is taken: %s', (length, isTaken) => {
  expect(COMMIT.safeParse('a'.repeat(length)).success).toBe(isTaken);
});
