import { privateKey, randomText } from '../../../support/tokens.js';
import { testDetection } from '../support.js';

const key = privateKey();
const armour = (label, body) => `-----BEGIN ${label}-----\n${body}\n-----END ${label}-----`;
const lines = (count) => Array.from({ length: count }, (_, seed) => randomText('b64', 64, seed)).join('\n');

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
  ['accepts a template', { 'a.md': armour('PRIVATE KEY', '(paste the contents of the key file that you were sent)') }],
  ['accepts filler', { 'a.md': armour('PRIVATE KEY', 'X'.repeat(64)) }],
  ['accepts an abridged key', { 'a.md': armour('PRIVATE KEY', `${lines(1)}...`) }],
  [
    'accepts public keys and certificates',
    { 'a.pem': `${armour('PUBLIC KEY', lines(2))}\n${armour('CERTIFICATE', lines(2))}` },
  ],
]);
