import { defineLeakRule } from '../model.js';
import { SEVERITY_BY_PLACE } from '../severity.js';

export const jwt = defineLeakRule({
  id: 'secret/jwt',
  summary: 'Signed JSON Web Token',
  why: 'Until it expires, whoever presents the token is taken for its subject.',
  remedy:
    'Revoke it first, at the service that issued it, or replace the key that signed it. Then fetch tokens at run time.',
  details: `A token that expired before 2025 is \`info\`; the date is fixed so that scans are repeatable. The textbook example and tokens with the role \`anon\` are not reported. ${SEVERITY_BY_PLACE} If its name says only key or token, it is a warning in code that is not seen to use it.`,
  examples: {
    bad: { 'client.js': "fetch(url, { headers: { Authorization: 'Bearer <a real JWT>' } });\n" },
    good: { 'client.js': 'fetch(url, { headers: { Authorization: `Bearer ${await signIn()}` } });\n' },
  },
  tags: ['CWE-798'],
});
