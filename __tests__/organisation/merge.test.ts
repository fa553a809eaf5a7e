import { expect, test } from '@jest/globals';
import { mergeReports } from '../../src/organisation/merge.js';

const part = (organisation, count) => ({ organisation, shard: { index: 1, count }, listed: [], repositories: [] });

test.each([
  ['other numbers of shards', part('acme', 3), 'runs of 2 and 3 shards'],
  ['other organisations', part('globex', 2), 'of acme and globex; join one organisation at a time'],
])('refuses to join reports of %s', (_, other, message) => {
  expect(() => mergeReports([part('acme', 2), other])).toThrow(message);
});
