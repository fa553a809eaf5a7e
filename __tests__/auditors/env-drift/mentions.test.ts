import { expect, test } from '@jest/globals';
import { findUnmentionedKeys } from '../../../src/auditors/env-drift/mentions.js';
import { startOfFile } from '../../../src/core/location.js';
import { SourceFile } from '../../../src/core/source-file.js';

async function filesOpened(names, contents, { template = '.env.example', findScope = () => '' } = {}) {
  const opened = [];
  const repository = {
    files: Object.keys(contents).map((path) => ({ path })),
    derive: async (path, _, reduce) => {
      opened.push(path);
      return reduce(new SourceFile(path, contents[path]));
    },
  };
  const keys = names.map((name) => ({ name, at: startOfFile(template) }));
  await findUnmentionedKeys(keys, { findScope, holdsKeyword: (path) => path === 'z/wrapper.js' }, repository);
  return opened;
}

const FILES = {
  'a/data.json': '',
  'a/logo.png': '',
  'a/main.c': '',
  'z/settings.py': 'retry_limit = 3',
  'z/wrapper.js': '',
};

test('opens the likeliest files first, and no other once every key is found', async () => {
  expect(await filesOpened(['RETRY_LIMIT'], FILES)).toEqual(['z/wrapper.js', 'z/settings.py']);
});

test('opens each text file once, however many keys are sought', async () => {
  expect(await filesOpened(['ONE', 'TWO'], FILES)).toEqual([
    'z/wrapper.js',
    'z/settings.py',
    'a/main.c',
    'a/data.json',
  ]);
});

test("opens no file of a sibling's scope", async () => {
  const findScope = (path) => path.split('/')[0];
  expect(await filesOpened(['ONE'], FILES, { template: 'a/.env.example', findScope })).toEqual([
    'a/main.c',
    'a/data.json',
  ]);
});

test('opens nothing when there is no key to search for', async () => {
  expect(await filesOpened([], FILES)).toEqual([]);
});
