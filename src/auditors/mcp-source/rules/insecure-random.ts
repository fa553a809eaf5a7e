import { pythonTool, reportAll } from '../hits.js';
import { defineRule } from '../model.js';

const drawing = (module: string, call: string) =>
  pythonTool(`import ${module}`, 'invite() -> str', `token = ${module}.${call}`, 'return token');

export const insecureRandom = defineRule({
  id: 'mcp-source/insecure-random',
  severity: 'warn',
  summary: 'Insecure random secret',
  why: 'A few outputs of an ordinary random generator give away the rest, so a token, secret, nonce or session ID drawn from one can be predicted.',
  remedy: 'Use `crypto.randomUUID`, `secrets`, `RandomNumberGenerator` or `crypto/rand`.',
  details:
    'Judged by the name of the variable, field or function that the value ends up in. Jitter, sampling and games stay quiet.',
  tags: ['OWASP-A02', 'CWE-338'],
  examples: { bad: drawing('random', 'randbytes(16).hex()'), good: drawing('secrets', 'token_hex(16)') },
  check: reportAll('random', {
    into: ['warn', (it) => `"${it.detail}" is drawn from a predictable random generator.`],
  }),
});
