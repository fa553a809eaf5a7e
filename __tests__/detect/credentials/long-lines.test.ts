import { expect, jest, test } from '@jest/globals';
import { MAX_FILE_BYTES } from '../../../src/core/config.js';
import { findCredentials } from '../../../src/detect/credentials/index.js';
import { Subject } from '../../../src/detect/credentials/subject.js';
import { githubToken } from '../../support/tokens.js';

const token = githubToken();
const valuesIn = (text) => findCredentials(Buffer.from(text), 'a.txt').map(({ value }) => value);

test.each(['ghp_', 'Bearer ', 'token=', 'eyJa.ey'])(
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

test.each(['a_key=', 'a_key="', '?api_key=', 'eyJ-', '%3A', '://a:b@', 'Bearer '])(
  'reads a line of nothing but %s in linear work',
  (unit) => {
    expect(charactersRead(unit.repeat(4000))).toBeLessThanOrEqual(4.1 * charactersRead(unit.repeat(1000)));
  },
);
