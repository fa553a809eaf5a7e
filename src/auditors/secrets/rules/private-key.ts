import { defineLeakRule } from '../model.js';
import { SEVERITY_BY_PLACE } from '../severity.js';

export const privateKey = defineLeakRule({
  id: 'secret/private-key',
  summary: 'Private key',
  why: 'Whoever has the key can sign, decrypt or log in as its owner. A passphrase can be guessed offline, without limit.',
  remedy:
    'Revoke it first, wherever its certificate or public key is trusted. Then make a new key and keep it in a secret store.',
  details: `A PEM, OpenSSH or PGP header counts when 40 or more characters of key material follow it, on their own lines, in a string or in base64. A header alone is not reported, nor are public keys and certificates. ${SEVERITY_BY_PLACE} A key file that only tests or development settings load is a note too. A cloud service account's key is at least a warning anywhere. A key with a passphrase is an error only in a deployment.`,
  examples: {
    bad: { 'deploy/server.key': '<a real private key>\n' },
    good: { 'deploy/nginx.conf': 'ssl_certificate_key /run/secrets/server.key;\n' },
  },
  tags: ['CWE-321'],
});
