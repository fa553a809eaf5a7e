import { defineRule } from '../model.js';
import { pythonTool } from './examples.js';
import { listDetections, toHits } from './hits.js';

const hashing = (call: string) =>
  pythonTool('import hashlib', 'set_password(password: str) -> None', `save(hashlib.${call})`);

export const weakHash = defineRule({
  id: 'mcp-source/weak-hash',
  severity: 'warn',
  summary: 'MD5 or SHA-1 protects a password, token or signature',
  why: 'Both have practical collisions, and both are fast enough to guess passwords against.',
  remedy: 'Use SHA-256 for integrity, and scrypt or Argon2 for passwords.',
  details:
    'Judged by the names of what is hashed and of what holds the result. Cache keys and `usedforsecurity=False` stay quiet.',
  tags: ['OWASP-A02', 'CWE-328'],
  examples: {
    bad: hashing('md5(password.encode()).digest()'),
    good: hashing('scrypt(password.encode(), salt=SALT, n=2**15, r=8, p=1)'),
  },
  check: (model) =>
    toHits(listDetections(model, 'hash'), {
      over: ['warn', (it) => `"${it.detail ?? ''}" is hashed with ${it.callee}, which is broken for security use.`],
      into: ['warn', (it) => `"${it.detail ?? ''}" is made with ${it.callee}, which is broken for security use.`],
    }),
});

const drawing = (module: string, call: string) =>
  pythonTool(`import ${module}`, 'invite() -> str', `token = ${module}.${call}`, 'return token');

export const insecureRandom = defineRule({
  id: 'mcp-source/insecure-random',
  severity: 'warn',
  summary: 'A predictable random number feeds a token, secret, nonce or session ID',
  why: 'A few outputs of an ordinary generator give away the rest.',
  remedy: 'Use `crypto.randomUUID`, `secrets`, `RandomNumberGenerator` or `crypto/rand`.',
  details:
    'Judged by the name of the variable, field or function that the value ends up in. Jitter, sampling and games stay quiet.',
  tags: ['OWASP-A02', 'CWE-338'],
  examples: { bad: drawing('random', 'randbytes(16).hex()'), good: drawing('secrets', 'token_hex(16)') },
  check: (model) =>
    toHits(listDetections(model, 'random'), {
      into: ['warn', (it) => `"${it.detail ?? ''}" is drawn from a predictable random generator.`],
    }),
});
