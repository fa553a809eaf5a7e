import { expect, test } from '@jest/globals';
import { scanInMemory } from '../../support/rule-tester.js';
import {
  awsKeyId,
  genericSecret,
  githubToken,
  privateKey,
  providerToken,
  randomText,
  stripeKey,
} from '../../support/tokens.js';
import { base64, login, reported } from './support.js';

const token = githubToken();
const database = login('postgres', 'shop', randomText('alnum', 24), 'db/shop');
const wrapped = (text) => base64(text).replace(/.{76}/g, '$&\n');
const utf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le');

test.each([
  ['UTF-16', utf16(`\r\n${token}`), ['secret/github:2']],
  ['big-endian UTF-16', utf16(`\r\n${token}`).swap16(), ['secret/github:2']],
  [
    'base64',
    `data:\n  a: ${base64(stripeKey())}\n  b: ${base64(database)}`,
    ['secret/stripe:2', 'secret/connection-string:3'],
  ],
  ['base64 of the shortest token', base64(awsKeyId()), ['secret/aws:1']],
  ['base64 under a credential name', `token: ${base64(token)}`, ['secret/github:1']],
  ['base64 of text with a byte-order mark', base64(`\ufeff${token}`), ['secret/github:1']],
  ['base64 after an escape', `"x\\n${base64(token)}"`, ['secret/github:1']],
  ['base64 of two values', base64(`A=${token}\nB=${stripeKey()}\n`), ['secret/github:1', 'secret/stripe:1']],
  ['base64 of an assignment', base64(`{"api_key": "${genericSecret()}"}`), ['secret/high-entropy:1']],
  ['wrapped base64', `\n${wrapped(`${'# padding\n'.repeat(10)}${token}\n`)}\n`, ['secret/github:3']],
  ["a kubeconfig's key", `client-key-data: ${base64(privateKey())}`, ['secret/private-key:1']],
  ["Docker's auth", `"auth": "${base64(`deploy:${genericSecret()}`)}"`, ['secret/high-entropy:1']],
  ["Docker's auth with a token", `"auth": "${base64(`deploy:${token}`)}"`, ['secret/github:1']],
  ['a Basic header', `Authorization: Basic ${base64(`deploy:${genericSecret()}`)}`, ['secret/high-entropy:1']],
  ['a Basic header with a stock password', `Authorization: Basic ${base64('Aladdin:open sesame')}`, []],
  ['two layers', base64(`{"auth":"${base64(`deploy:${token}`)}"}`), ['secret/github:1']],
  ['not three', base64(base64(base64(token))), []],
  ['percent-encoding', `?next=${encodeURIComponent(database)}`, ['secret/connection-string:1']],
  ['a percent-encoded webhook', encodeURIComponent(providerToken('discord')), ['secret/discord:1']],
  ['a percent-encoded header', `Authorization=Bearer%20${genericSecret()}`, ['secret/high-entropy:1']],
  ['escaped slashes', JSON.stringify(providerToken('discord')).replaceAll('/', '\\/'), ['secret/discord:1']],
  ['a token that is plain within encoded text, once', `a%3D${token}%26b%3D1`, ['secret/github:1']],
])('sees through %s', async (_, content, expected) => {
  expect(await reported({ 'deploy/a.yml': content })).toEqual(expected);
});

test('says how a value was encoded, and points at its part of the encoded text', async () => {
  const { findings } = await scanInMemory({ 'a.yml': base64(`user: ${token} is in use`) }, { auditors: ['secrets'] });
  expect(findings).toMatchObject([{ column: 9, endColumn: 63, message: expect.stringContaining('in base64') }]);
});

test('a password in base64 is judged by its length when decoded', async () => {
  const encoded = (length) => ({ 'a.yml': `password: ${base64(`${randomText('alnum', length - 2)}7!`)}` });
  expect(await reported(encoded(9))).toEqual([]);
  expect(await reported(encoded(11))).toEqual(['secret/password:1']);
  expect(await reported(encoded(16))).toEqual(['secret/high-entropy:1']);
});

test('a token beside an incomplete escape is not called encoded', async () => {
  const { findings } = await scanInMemory({ 'a.txt': `${token}\\u00zz` }, { auditors: ['secrets'] });
  expect(findings.map(({ message }) => message)).toEqual([expect.stringContaining('is written here. ')]);
});
