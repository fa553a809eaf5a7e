import { expect, test } from '@jest/globals';
import { SourceFile } from '../../src/core/source-file.js';
import { blankSecrets, redact } from '../../src/detect/redact.js';
import { genericSecret, githubToken, privateKey, randomText } from '../support/tokens.js';

const OFF = { privacy: false, identifiers: [] };
const stars = (text) => text.replace(/[^\n]/g, '*');
const token = githubToken();

test('hides a token and nothing else', () => {
  expect(redact(`Cannot fetch "${token}": né 404.`, OFF)).toBe(`Cannot fetch "${stars(token)}": né 404.`);
});

test.each([
  '',
  `Pin it to actions/checkout@${randomText('hex', 40)} # v4.2.2`,
  `The token was added in commit ${randomText('hex', 40)}.`,
  `integrity sha512-${randomText('b64', 86)}==`,
  'Set `token: ${{ secrets.GITHUB_TOKEN }}` and `persist-credentials: false`.',
  'STRIPE_SECRET_KEY is read here but is missing from .env.example.',
  'Ask a@heron.io about 192.168.14.27.',
])('leaves "%s" alone', (text) => {
  expect(redact(text, OFF)).toBe(text);
});

test('hides personal data when those rules are on, also where two kinds overlap', () => {
  expect(redact('Ask a@heron.io, Åsa.', { privacy: true, identifiers: ['heron.io, åsa'] })).toBe(
    'Ask ***************.',
  );
});

test('keeps every line and column of a file in place', () => {
  const key = privateKey();
  const file = new SourceFile('a.txt', `😀 ${token} é\n${key}\nend 😀`.replaceAll('\n', '\r\n'));
  expect(blankSecrets(file, { privacy: false, identifiers: ['end 😀'] })).toBe(
    `😀 ${stars(token)} é\n${stars(key)}\n******`,
  );
});

test('hides a named value where it stands again with no name', () => {
  const secret = genericSecret();
  const file = new SourceFile('a.sh', `API_KEY=${secret}\ndeploy ${secret}`);
  expect(blankSecrets(file, OFF)).toBe(`API_KEY=${stars(secret)}\ndeploy ${stars(secret)}`);
});
