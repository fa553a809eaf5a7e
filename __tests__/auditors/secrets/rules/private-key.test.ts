import { createHash, createPublicKey, generateKeyPairSync } from 'node:crypto';
import { ALPHABETS, privateKey, randomText } from '../../../support/tokens.js';
import { testDetection } from '../support.js';

const key = privateKey();
const armour = (label, body) => `-----BEGIN ${label}-----\n${body}\n-----END ${label}-----`;
const lines = (count) => Array.from({ length: count }, (_, seed) => randomText('b64', 64, seed)).join('\n');

const rsa = generateKeyPairSync('rsa', { modulusLength: 1024 });
const curve = generateKeyPairSync('ec', { namedCurve: 'P-256' });
const der = (one, type) => one.export({ format: 'der', type }).toString('base64');
const jwk = curve.privateKey.export({ format: 'jwk' });
const logged = (format) =>
  armour('PRIVATE KEY', `${lines(3)}\nQUJD`)
    .split('\n')
    .map(format)
    .join('\n');
const mark = (text) => text.replace(/-----BEGIN[^]*KEY-----/, '⟦$&⟧');
const wallet = randomText('hex', 64);
const phrase = ['orbit canyon velvet', 'mammal tonight spider', 'gravity oyster pledge', 'kitten harbor zebra'].join(
  ' ',
);

function extendedKey(bytes) {
  const sha256 = (data) => createHash('sha256').update(data).digest();
  let number = BigInt(`0x${Buffer.concat([bytes, sha256(sha256(bytes)).subarray(0, 4)]).toString('hex')}`);
  let text = '';
  for (; number > 0n; number /= 58n) text = ALPHABETS.alnum.replace(/[0OIl]/g, '')[Number(number % 58n)] + text;
  return text;
}
const xprv = extendedKey(Buffer.from(`0488ade4${'0'.repeat(18)}${wallet}00${wallet}`, 'hex'));
const halves = (one) => [one.export({ format: 'jwk' }).d, createPublicKey(one).export({ format: 'jwk' }).x];
const keypair = halves(generateKeyPairSync('ed25519').privateKey).flatMap((half) => [
  ...Buffer.from(half, 'base64url'),
]);

testDetection('secret/private-key', [
  ['reports a key file', { 'a.key': `⟦${key}⟧\n` }],
  [
    'reports an OpenSSH key',
    { id: `⟦${armour('OPENSSH PRIVATE KEY', `b3BlbnNzaC1rZXktdjE${'A'.repeat(51)}\n${lines(3)}\nQUJD`)}⟧` },
  ],
  ['reports a PGP key', { 'a.asc': `⟦${armour('PGP PRIVATE KEY BLOCK', `Version: GnuPG v2\n\n${lines(3)}\n=Zx9q`)}⟧` }],
  [
    'reports an encrypted key',
    { 'a.pem': `⟦${armour('RSA PRIVATE KEY', `Proc-Type: 4,ENCRYPTED\nDEK-Info: AES-128-CBC,00\n\n${lines(2)}`)}⟧` },
  ],
  [
    'sees through JSON escapes',
    { 'a.json': `{ "private_key": "⟦${key.replaceAll('\n', '\\n').replaceAll('/', '\\/')}⟧\\n" }` },
  ],
  ['sees through concatenation', { 'A.java': `String k = "⟦${key.replaceAll('\n', '\\n" +\n    "')}⟧";` }],
  ['sees through indentation', { 'a.yml': `key: |\n  ⟦${key.replaceAll('\n', '\n  ')}⟧\n` }],
  ['sees through lost line ends', { '.env': `KEY="⟦${key.replaceAll('\n', ' ')}⟧"` }],
  ['needs no footer', { 'a.txt': `⟦${key.split('\n').slice(0, 2).join('\n')}⟧\n\nthat is all` }],
  [
    'accepts a header alone',
    { 'a.go': `const header = "${key.split('\n')[0]}"\nfunc stripArmourFromPrivateKeySuppliedByTheOperator() {}` },
  ],
  ["sees through a logger's prefix", { 'a.log': mark(logged((line) => `2026-02-03 09:14:07 DEBUG [main] ${line}`)) }],
  ['sees through a log in one string', { 'a.json': mark(JSON.stringify(logged((line) => `#5 0.228 ${line}`))) }],
  ['sees through a log in JSON', { 'a.log': mark(logged((line) => `{"log":"${line}\\n","stream":"stdout"}`)) }],
  ...[
    [rsa.privateKey, 'pkcs1'],
    [rsa.privateKey, 'pkcs8'],
    [curve.privateKey, 'pkcs8'],
    [curve.privateKey, 'sec1'],
  ].map(([one, type]) => [
    `reports ${one.asymmetricKeyType} in ${type} with no header`,
    { 'A.java': `decode("⟦${der(one, type)}⟧");` },
  ]),
  [
    'accepts a public key with no header',
    { 'A.java': `f("${der(rsa.publicKey, 'pkcs1')}", "${der(rsa.publicKey, 'spki')}");` },
  ],
  ['accepts the start of a key with no header', { 'A.java': `f("${der(rsa.privateKey, 'pkcs8').slice(0, 200)}");` }],
  [
    'reports a PuTTY key',
    { 'a.ppk': `Encryption: none\nPublic-Lines: 1\n${lines(1)}\n⟦Private-Lines: 2\n${lines(2)}⟧\nPrivate-MAC: 00` },
  ],
  ['reports a JSON Web Key', { 'a.json': JSON.stringify({ keys: [{ ...jwk, d: `⟦${jwk.d}⟧` }] }, null, 2) }],
  ['reports a shared one', { 'a.js': `key = { k: '⟦${randomText('url', 43)}⟧', kty: 'oct' };` }],
  ['accepts a public one', { 'a.json': JSON.stringify([{ ...jwk, d: undefined }, { d: jwk.d }]) }],
  ["reports a network's accounts", { 'a.js': `mainnet: { url: rpc, accounts: ['⟦0x${wallet}⟧'] }` }],
  ["accepts a local network's", { 'a.js': `localhost: { url: rpc, accounts: ['0x${wallet}'] }` }],
  ['accepts a list of addresses', { 'a.js': `query = { accounts: ['0x${wallet}'] }` }],
  ["reports a wallet's argument", { 'a.js': `new ethers.Wallet('⟦${wallet}⟧', provider);` }],
  ['reports a recovery phrase', { '.env': `MNEMONIC="⟦${phrase}⟧"\nSEED_PHRASE=⟦${phrase}⟧` }],
  [
    'accepts a stock phrase, and a sentence',
    { '.env': `MNEMONIC="${'test '.repeat(11)}junk"\nMNEMONIC=${phrase.replace('orbit', 'your')}` },
  ],
  ['reports an extended key whose checksum holds', { 'a.txt': `⟦${xprv}⟧\n${xprv.slice(0, -6)}222222` }],
  ["reports Solana's key file", { 'id.json': `⟦${JSON.stringify(keypair)}⟧` }],
  ['accepts any other 64 numbers', { 'id.json': JSON.stringify(keypair.toReversed()) }],
  ['accepts a template', { 'a.md': armour('PRIVATE KEY', '(paste the contents of the key file that you were sent)') }],
  ['accepts filler', { 'a.md': armour('PRIVATE KEY', 'X'.repeat(64)) }],
  ['accepts an abridged key', { 'a.md': armour('PRIVATE KEY', `${lines(1)}...`) }],
  [
    'accepts public keys and certificates',
    { 'a.pem': `${armour('PUBLIC KEY', lines(2))}\n${armour('CERTIFICATE', lines(2))}` },
  ],
]);
