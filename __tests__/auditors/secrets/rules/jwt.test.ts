import { jwt, randomText } from '../../../support/tokens.js';
import { base64, testDetection } from '../support.js';

testDetection('secret/jwt', [
  ['reports a token', { 'a.http': `Authorization: Bearer ⟦${jwt({ exp: 4e9 })}⟧` }],
  ['reports one with no expiry', { 'a.txt': `It is ⟦${jwt()}⟧.` }],
  [
    'notes one that expired before 2025',
    { 'a.txt': `⟦${jwt({ exp: 1735689599 })}⟧` },
    { severity: 'info', message: 'expired' },
  ],
  ['reports one that expired since', { 'a.txt': `⟦${jwt({ exp: 1735689600 })}⟧` }],
  ['accepts the textbook token', { 'a.txt': jwt({ sub: '1234567890' }) }],
  [
    'accepts an unsigned token',
    { 'a.txt': jwt().replace(/[^.]+$/, ''), 'b.txt': jwt().replace(/[^.]+$/, 'signature') },
  ],
  ['accepts a payload that is malformed JSON', { 'a.txt': jwt().replace(/\.[^.]+/, `.${base64('{"sub":1,,,}')}`) }],
  [
    'accepts parts that are not JSON',
    { 'a.txt': `eyJ${randomText('url', 30)}.eyJ${randomText('url', 30)}.${randomText('url', 24)}` },
  ],
]);
