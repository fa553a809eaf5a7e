import { expect, test } from '@jest/globals';
import { createGitHubFacts } from '../../src/github/facts.js';
import { id, startGitHub } from '../auditors/workflows/online/stand-in.js';

async function lookUpTag(commit) {
  await startGitHub({ alter: () => ({ status: 200, body: { sha: commit } }) });
  const github = createGitHubFacts({ token: undefined });
  return { found: await github.commitOf('acme/tool', 'tag', 'v1'), unanswered: github.listUnanswered() };
}

test.each([40, 64])('accepts an object id of %d digits', async (length) => {
  const commit = 'a'.repeat(length);
  expect(await lookUpTag(commit)).toEqual({ found: commit, unanswered: [] });
});

test('reports an object id of another length as unchecked', async () => {
  expect(await lookUpTag('a'.repeat(41))).toEqual({
    found: undefined,
    unanswered: ['Not checked online: acme/tool. GitHub’s reply was not in the documented form.'],
  });
});

test('sends no request for a name that would lead to another endpoint', async () => {
  const { requests } = await startGitHub();
  const github = createGitHubFacts({ token: undefined });
  const [name, tip, commit] = ['acme/..', id('tip'), id('one')];
  await github.isVerified('acme', name);
  await github.refs(name, 'tag', 1);
  await github.peel(name, commit);
  await github.contains(name, tip, commit);
  await github.history(name, tip, 1);
  await github.file(name, commit, 'action.yml');
  expect([requests, github.notes()]).toEqual([[], [expect.stringContaining('a name that cannot be looked up')]]);
});

test('notes a list of tags that GitHub does not give, and annotated tags that never end', async () => {
  const loop = { status: 200, body: { object: { type: 'tag', sha: id('loop') } } };
  await startGitHub({ alter: (path) => (path.includes('/git/tags/') ? loop : undefined) });
  const github = createGitHubFacts({ token: undefined });
  await github.refs('acme/gone', 'tag', 1);
  await github.peel('acme/tool', id('loop'));
  expect(github.notes()).toEqual([
    'Not checked online: acme/gone. GitHub did not list the tags or branches.',
    'Not checked online: acme/tool. The pin leads through too many annotated tags.',
  ]);
});
