import { expect, test } from '@jest/globals';
import { isFiller, looksRandom, STRICTNESS } from '../../../src/knowledge/credentials/randomness.js';
import { randomText } from '../../support/tokens.js';

const DRAWS = 1000;
const missed = (alphabet, length, doubt) =>
  Array.from({ length: DRAWS }, (_, seed) => randomText(alphabet, length, seed)).filter(
    (value) => !looksRandom(value, doubt),
  ).length;

test.each([
  ['base32', 16],
  ['alnum', 17],
  ['url', 20],
  ['hex', 32],
  ['letters', 34],
])("never dismisses %s of length %i after a provider's prefix", (alphabet, length) => {
  expect(missed(alphabet, length, STRICTNESS.low)).toBe(0);
});

test.each(['alnum', 'b64', 'letters', 'smallLetters', 'lower', 'upper'])(
  'passes all but a few draws of 24 %s with no prefix to vouch for them',
  (alphabet) => {
    expect(missed(alphabet, 24, STRICTNESS.high)).toBeLessThanOrEqual(3);
  },
);

test.each([
  'loadPretrainedModelFromLocalFolder',
  'PACIFICSOUTHEAST',
  'YOURSECRETKEYGOESHERE',
  'your-openai-api-key-goes-here',
  'Passwortwiederherstellungsanfrage',
  'HMAC_SHA256_SIGNING_KEY_V3',
  'pack-layers-aaaaaaaaaa',
  '12345678901234567890123456789012'.replace(/0/g, '7'),
])('reads %s as words or numbers', (value) => {
  expect(looksRandom(value, STRICTNESS.low)).toBe(false);
});

test.each([
  'xxxxxxxxxxxxxxxxxxxx',
  'abcdefghijklmnopqrstuvwx',
  'abc123def456ghi789jkl012',
  'a1b2c3d4e5f6g7h8i9j0',
  'deadbeefdeadbeefdeadbeefdeadbeef',
  `${randomText('alnum', 30)}EXAMPLE`,
  `${randomText('alnum', 30)}...`,
])('takes %s for filler', (value) => {
  expect(isFiller(value)).toBe(true);
});

test('a short word or run inside a long random value changes nothing', () => {
  for (const inside of ['test', 'secret', 'example', '12345', 'AAAAAAAAAA']) {
    expect(looksRandom(randomText('alnum', 20, 1) + inside + randomText('alnum', 20, 2), STRICTNESS.high)).toBe(true);
  }
});
