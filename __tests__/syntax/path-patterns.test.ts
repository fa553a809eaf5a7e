import { expect, test } from '@jest/globals';
import { pathMatcher } from '../../src/syntax/gitignore.js';

test('a pattern that is too long to compile matches nothing, and the others still apply', () => {
  const isIgnored = pathMatcher(['a?'.repeat(50_000), '*.log']);
  expect(['a.log', 'ab'].filter(isIgnored)).toEqual(['a.log']);
});
