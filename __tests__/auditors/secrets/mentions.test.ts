import { expect, test } from '@jest/globals';
import { findMentions } from '../../../src/auditors/secrets/mentions.js';
import { SourceFile } from '../../../src/core/source-file.js';

const CODE = 'key = f(key, keys, a_key, x-api-key, api-keys, é.key)\napi-key';

test.each([
  ['key', 9, [0, 8, 32, 49, 58]],
  ['key', 2, [0, 8]],
  ['api-key', 9, [28, 54]],
  ['api-', 9, []],
])('the whole mentions of %s, up to %i, are the same once a file is indexed', (name, limit, offsets) => {
  const file = new SourceFile('a.js', CODE + ' '.repeat(256 * 1024));
  expect([...findMentions(file, name, limit)]).toEqual(offsets);
  for (let search = 0; search < 20; search++) expect([...findMentions(file, 'absent', limit)]).toEqual([]);
  expect([...findMentions(file, name, limit)]).toEqual(offsets);
});
