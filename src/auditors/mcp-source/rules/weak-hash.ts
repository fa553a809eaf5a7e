import { pythonTool, reportAll } from '../hits.js';
import { defineRule } from '../model.js';

const hashing = (call: string) =>
  pythonTool('import hashlib', 'set_password(password: str) -> None', `save(hashlib.${call})`);

export const weakHash = defineRule({
  id: 'mcp-source/weak-hash',
  severity: 'warn',
  summary: 'Weak hash of a secret',
  why: 'MD5 and SHA-1 cannot protect a password, token or signature. Both have practical collisions, and both are fast enough to guess passwords against.',
  remedy: 'Use SHA-256 for integrity, and scrypt or Argon2 for passwords.',
  details:
    'Judged by the names of what is hashed and of what holds the result. Info for the hash of a file. Cache keys and `usedforsecurity=False` stay quiet.',
  tags: ['OWASP-A02', 'CWE-328'],
  examples: {
    bad: hashing('md5(password.encode()).digest()'),
    good: hashing('scrypt(password.encode(), salt=SALT, n=2**15, r=8, p=1)'),
  },
  check: reportAll('hash', {
    over: ['warn', (it) => `"${it.detail}" is hashed with ${it.callee}, which is broken for security use.`],
    contents: ['info', (it) => `A file is hashed with ${it.callee}, so a changed file can be made to pass for it.`],
    into: ['warn', (it) => `"${it.detail}" is made with ${it.callee}, which is broken for security use.`],
  }),
});
