import { setFlagsFromString } from 'node:v8';
import { afterAll, beforeAll, expect, jest, test } from '@jest/globals';
import { MAX_FILE_BYTES } from '../../../src/core/config.js';
import { findCredentials } from '../../../src/knowledge/credentials/find.js';
import { Subject } from '../../../src/knowledge/credentials/model.js';
import { githubToken } from '../../support/tokens.js';

const token = githubToken();
const valuesIn = (text) => findCredentials(Buffer.from(text), 'a.txt').credentials.map(({ value }) => value);

// As in a process that has compiled many patterns, where a repeat takes stack for each character.
beforeAll(() => setFlagsFromString('--no-regexp-optimization'));
afterAll(() => setFlagsFromString('--regexp-optimization'));

const KEY_HEADER = ['-----BEGIN', 'PRIVATE', 'KEY-----\n'].join(' ');

test.each(['ghp_', 'Bearer ', 'token=', '?api_key=', 'eyJa.ey', KEY_HEADER])(
  'finds a token after %s and a run as long as a file can be',
  (opening) => {
    expect(valuesIn(`${opening}${'a'.repeat(MAX_FILE_BYTES)} ${token}`)).toEqual([token]);
  },
);

/** How many characters the detectors' patterns matched, which stands in for time. */
function charactersRead(text) {
  const spy = jest.spyOn(Subject.prototype, 'match');
  valuesIn(text);
  const total = spy.mock.results.reduce((sum, { value }) => sum + 1 + (value?.[0].length ?? 0), 0);
  spy.mockRestore();
  return total;
}

test.each([
  'a_key=',
  'a_key="',
  '?api_key=',
  'eyJ-',
  '%3A',
  '://a:b@',
  'Bearer ',
  'mysql -p',
  'a:b@c.net:1',
  'MIIEvQIBADAN ',
  'secrets: {',
  KEY_HEADER,
])('reads a line of nothing but %s in linear work', (unit) => {
  expect(charactersRead(unit.repeat(4000))).toBeLessThanOrEqual(4.1 * charactersRead(unit.repeat(1000)));
});
