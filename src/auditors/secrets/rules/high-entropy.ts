import { defineLeakRule } from '../model.js';
import { SEVERITY_BY_PLACE } from '../severity.js';

export const highEntropy = defineLeakRule({
  id: 'secret/high-entropy',
  summary: 'High-entropy secret',
  why: 'Most secrets have no telling prefix. A random value that is called a secret, token, key or password usually is one.',
  remedy: 'Revoke it first, at the service that accepts it. Then keep its replacement in a secret store.',
  details: `The value must have 20 or more characters (24 in prose, 32 if it is hex) and read as chance, not as words. Under a password's name, 12 characters of three kinds will do. References, hashes, ciphertext and keys that are public by design are not reported. ${SEVERITY_BY_PLACE} If its name says only key or token, it is a warning in code that is not seen to use it.`,
  examples: {
    bad: { 'config.js': "export const sessionSecret = process.env.SESSION_SECRET ?? '<a real secret>';\n" },
    good: { 'config.js': 'export const sessionSecret = process.env.SESSION_SECRET;\n' },
  },
  tags: ['CWE-798'],
});
