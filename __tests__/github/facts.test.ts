import { expect, test } from '@jest/globals';
import { createGitHubFacts } from '../../src/github/facts.js';
import { startGitHub } from '../auditors/workflows/online/stand-in.js';

async function lookUpTag(commit) {
  await startGitHub({ alter: () => ({ status: 200, body: { sha: commit } }) });
  const github = createGitHubFacts({ token: undefined });
  return { found: await github.commitOf('acme/tool', 'tag', 'v1'), notes: github.notes() };
}

test.each([40, 64])('accepts an object id of %d digits', async (length) => {
  const commit = 'a'.repeat(length);
  expect(await lookUpTag(commit)).toEqual({ found: commit, notes: [] });
});

test('notes an object id of another length as unchecked', async () => {
  expect(await lookUpTag('a'.repeat(41))).toEqual({
    found: undefined,
    notes: ['Not checked online: acme/tool. GitHub’s reply was not in the documented form.'],
  });
});
