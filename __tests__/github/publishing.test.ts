import { randomBytes } from 'node:crypto';
import { expect, jest, test } from '@jest/globals';
import { startGitHub } from '../auditors/workflows/online/stand-in.js';

jest.unstable_mockModule('node:timers/promises', () => ({ setTimeout: () => Promise.resolve() }));
const { createClient } = await import('../../src/github/client.js');
const { postSuggestions, uploadSarif } = await import('../../src/github/publish.js');

const repository = { owner: 'acme', repo: 'shop' };
const upload = { ...repository, commit: 'a'.repeat(40), ref: 'refs/heads/main' };

async function connect() {
  const { requests } = await startGitHub({
    alter: () => ({ status: 200, body: { id: '1', processing_status: 'pending' } }),
  });
  return { requests, client: createClient({ token: undefined, maxWaitMs: 0 }) };
}

test('stops waiting for an upload that stays pending', async () => {
  const { client } = await connect();
  expect(await uploadSarif(client, { ...upload, sarif: '{}' })).toMatch('still pending after 30 seconds');
});

test('refuses an upload that is too large', async () => {
  const { client } = await connect();
  await expect(uploadSarif(client, { ...upload, sarif: randomBytes(10_000_001) })).rejects.toThrow('over the 10 MB');
});

test('asks nothing of GitHub when there is no fix to suggest', async () => {
  const { client, requests } = await connect();
  await postSuggestions(client, { ...repository, number: 1 }, upload.commit, []);
  expect(requests).toEqual([]);
});
