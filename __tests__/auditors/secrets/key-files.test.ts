import { generateKeyPairSync } from 'node:crypto';
import { expect, test } from '@jest/globals';
import { scanFolder } from '../../../src/engine/index.js';
import { readKeyFile } from '../../../src/knowledge/credentials/key-files.js';
import { javaKeyStore, pkcs12, zip } from '../../support/binary-files.js';
import { scanInMemory } from '../../support/rule-tester.js';
import { scratchRepository } from '../../support/scratch.js';
import { base64, reported } from './support.js';

const RULE = 'secret/private-key';
const rsa = generateKeyPairSync('rsa', { modulusLength: 1024 });
const ec = generateKeyPairSync('ec', { namedCurve: 'P-256' });
const der = (key, type, options) => key.export({ format: 'der', type, ...options });
const key = der(rsa.privateKey, 'pkcs8', { cipher: 'aes-128-cbc', passphrase: 'x' });
const trusted = { alias: 'root' };
const store = javaKeyStore([trusted, { alias: 'server', key }]);

const PLAIN = [
  ['PKCS #1', der(rsa.privateKey, 'pkcs1')],
  ['PKCS #8', der(rsa.privateKey, 'pkcs8')],
  ['SEC1', der(ec.privateKey, 'sec1')],
  ['Ed25519', der(generateKeyPairSync('ed25519').privateKey, 'pkcs8')],
  ['PKCS #12 with a plain key', pkcs12('plainKey', der(rsa.privateKey, 'pkcs8'))],
];
const STORES = [
  ['PKCS #12', pkcs12('key', key)],
  ['PKCS #12 with a secret key', pkcs12('secret', key)],
  ['JKS', store],
  ['JCEKS with a secret key', javaKeyStore([trusted, { alias: 'data', secret: key }], 'cececece')],
  [
    'a debug store that holds another key',
    javaKeyStore(['androiddebugkey', 'release'].map((alias) => ({ alias, key }))),
  ],
];

test.each(PLAIN)('%s is an error under any name, and a note in a test', async (_, bytes) => {
  expect(await reported({ 'keys/blob.bin': bytes })).toEqual([`${RULE}:1`]);
  expect(await reported({ 'tests/blob.bin': bytes })).toEqual([`${RULE}:1 info`]);
});

test.each([...STORES, ['encrypted PKCS #8', key]])('%s is a warning until the product loads it', async (_, bytes) => {
  expect(await reported({ 'keys/tls.bin': bytes })).toEqual([`${RULE}:1 warn`]);
  expect(await reported({ 'keys/tls.bin': bytes, 'application.yml': 'store: keys/tls.bin\n' })).toEqual([`${RULE}:1`]);
  expect(await reported({ 'keys/tls.bin': bytes, 'tests/a.js': 'load("keys/tls.bin");\n' })).toEqual([
    `${RULE}:1 info`,
  ]);
});

test.each(STORES)('%s is found in base64, wrapped or not, and in an archive', async (_, bytes) => {
  expect(await reported({ '.env': `A=1\nSTORE=${base64(bytes)}\n` })).toEqual([`${RULE}:2`]);
  const wrapped = base64(bytes).replace(/.{76}/g, '$&\r\n  ');
  expect(await reported({ 'k8s/tls.yml': `store: |\r\n  ${wrapped}\r\n` })).toEqual([`${RULE}:2`]);
  expect(await reported({ 'app.jar': zip({ 'tls.bin': bytes }) })).toEqual([`${RULE}:1 warn`]);
});

test.each([
  ['a public key', der(rsa.publicKey, 'spki')],
  ['an RSA public key', der(rsa.publicKey, 'pkcs1')],
  ['a JKS trust store', javaKeyStore([trusted, trusted])],
  ['a PKCS #12 trust store', pkcs12('certificate', key)],
  ["Android's debug store", javaKeyStore([{ alias: 'androiddebugkey', key }])],
  ["Android's debug store in PKCS #12", pkcs12('key', key, 'androiddebugkey')],
])('%s is quiet', async (_, bytes) => {
  expect(await reported({ 'keys/private.key': bytes, 'a.txt': base64(bytes) })).toEqual([]);
});

test('a store whose alias says that it is a throwaway is no error', async () => {
  const files = { 'tls.p12': pkcs12('key', key, 'selfsigned'), 'application.yml': 'store: tls.p12\n' };
  const { findings } = await scanInMemory(files, { auditors: ['secrets'] });
  expect(findings).toMatchObject([{ severity: 'warn', message: expect.stringContaining('its alias says') }]);
});

test('a key in DER and in PEM is one finding', async () => {
  const files = { 'a.der': der(ec.privateKey, 'sec1'), 'b.pem': ec.privateKey.export({ format: 'pem', type: 'sec1' }) };
  expect(await scanInMemory(files, { auditors: ['secrets'] })).toMatchObject({
    findings: [{ file: 'a.der', instances: 2 }],
    notScanned: [],
  });
});

test('no cut or corrupted file makes the reader throw', () => {
  for (const [, bytes] of [...PLAIN, ...STORES]) {
    for (let at = 0; at < 120; at++) {
      const corrupted = Buffer.concat([bytes.subarray(0, at), Buffer.of(0xff), bytes.subarray(at + 1)]);
      expect(() => [bytes.subarray(0, at), corrupted].map(readKeyFile)).not.toThrow();
    }
  }
});

test('a change is judged by the keys that it adds, and a commit as its tree is', async () => {
  const repository = scratchRepository({ 'tls.jks': store });
  const scan = async (request) =>
    (await scanFolder({ root: repository.root, auditors: ['secrets'], ...request })).findings;
  repository.write({ 'tls.jks': javaKeyStore([trusted, { alias: 'server', key }, trusted]) });
  expect(await scan({ base: 'HEAD' })).toEqual([]);
  repository.write({ 'tls.jks': javaKeyStore([{ alias: 'server', key: key.subarray(1) }]) });
  expect(await scan({ base: 'HEAD' })).toMatchObject([{ file: 'tls.jks' }]);
  repository.commit({ 'tls.jks': store, 'ci.p12': pkcs12('key', key), 'tests/a.js': 'load("ci.p12");\n' });
  expect(await scan({ base: 'HEAD~1' })).toMatchObject([{ file: 'ci.p12', severity: 'info' }]);
  expect(await scan({ history: true })).toMatchObject([{ file: 'ci.p12' }, { file: 'tls.jks' }]);
});
