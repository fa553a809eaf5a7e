import { defineLeakRule } from '../model.js';
import { SEVERITY_BY_PLACE } from '../severity.js';

/** One row for each kind of credential that belongs to no provider. */
export const GENERIC_RULES = [
  {
    id: 'secret/private-key',
    summary: 'Private key',
    why: 'Whoever has the key can sign, decrypt or log in as its owner. A passphrase can be guessed offline, without limit.',
    remedy:
      'Revoke it first, wherever its certificate or public key is trusted. Then make a new key and keep it in a secret store.',
    details: `A PEM, OpenSSH or PGP header counts when 40 or more characters of key material follow it, on their own lines, in a string or in base64. A binary file counts when it is a DER private key, or a PKCS #12 or Java key store that holds a private or secret key. So do a whole key with no header, a PuTTY key, a private JSON Web Key and a wallet's key. A header alone is not reported, nor are public keys and certificates. ${SEVERITY_BY_PLACE} A key file that only tests or development settings load is a note too. A cloud service account's key is at least a warning anywhere. A key with a passphrase is an error only in a deployment, or as a binary file that the product loads.`,
    examples: {
      bad: { 'deploy/server.key': '<a real private key>\n' },
      good: { 'deploy/nginx.conf': 'ssl_certificate_key /run/secrets/server.key;\n' },
    },
    tags: ['CWE-321'],
  },
  {
    id: 'secret/connection-string',
    summary: 'Password in a connection string',
    why: 'The string gives the host, the user and the password together, which is all that a login takes.',
    remedy:
      'Revoke the password first, by changing it on the server that the string names. Then read the string from the environment.',
    details: `It covers URLs of any scheme, JDBC queries, \`Server=…;Pwd=…\` lists, logins with no scheme, and the forms of PostgreSQL and of the Go MySQL and .NET Redis drivers. A random password counts on any host. A weak one counts unless it is a stock word such as \`changeme\`, equals the user name, or the host is loopback, has no dot or is a reserved example name. ${SEVERITY_BY_PLACE} A random password for a remote host is at least a warning anywhere.`,
    examples: {
      bad: { 'settings.py': 'DATABASE_URL = "postgres://shop:<a real password>@db.example.com/shop"\n' },
      good: { 'settings.py': 'DATABASE_URL = os.environ["DATABASE_URL"]\n' },
    },
    tags: ['CWE-798'],
  },
  {
    id: 'secret/password',
    summary: 'Hard-coded password',
    why: 'A password opens its account whether or not it looks random, and people use the ones that they chose elsewhere too.',
    remedy: 'Revoke it first, by changing it wherever it is used. Then read it from the environment or a secret store.',
    details: `It covers a password or a signing key by its position in a well-known call or command, a password file, and a password under its own name that is short, pronounceable or chosen by a person. A generated one counts anywhere. A chosen one counts beside a remote host, and is a warning in a deployment's settings with no such host, or an error if it is strong and the file is named for production. Stock passwords such as \`changeme\` are not reported. The hashes in \`.htpasswd\` and \`shadow\` files are at most warnings. ${SEVERITY_BY_PLACE}`,
    examples: {
      bad: { 'backup.sh': "mysqldump -h db.example.com -u shop -p'<a real password>' shop\n" },
      good: { 'backup.sh': 'mysqldump --defaults-extra-file=/run/secrets/mysql.cnf shop\n' },
    },
    tags: ['CWE-259'],
  },
  {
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
  },
  {
    id: 'secret/high-entropy',
    summary: 'High-entropy secret',
    why: 'Most secrets have no telling prefix. A random value that is called a secret, token, key or password usually is one.',
    remedy: 'Revoke it first, at the service that accepts it. Then keep its replacement in a secret store.',
    details: `The value must have 20 or more characters (24 in prose, 32 if it is hex) and read as chance, not as words. A Kubernetes Secret, a secure parameter, Terraform's state or a key file does in place of the name. Under a password's name, 12 characters of three kinds will do. References, hashes, ciphertext and keys that are public by design are not reported. ${SEVERITY_BY_PLACE} If its name says only key or token, it is a warning in code that is not seen to use it.`,
    examples: {
      bad: { 'config.js': "export const sessionSecret = process.env.SESSION_SECRET ?? '<a real secret>';\n" },
      good: { 'config.js': 'export const sessionSecret = process.env.SESSION_SECRET;\n' },
    },
    tags: ['CWE-798'],
  },
].map(defineLeakRule);
