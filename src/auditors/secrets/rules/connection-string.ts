import { defineLeakRule } from '../model.js';
import { SEVERITY_BY_PLACE } from '../severity.js';

export const connectionString = defineLeakRule({
  id: 'secret/connection-string',
  summary: 'Password in a connection string',
  why: 'The string gives the host, the user and the password together, which is all that a login takes.',
  remedy:
    'Revoke the password first, by changing it on the server that the string names. Then read the string from the environment.',
  details: `It covers URLs of any scheme, JDBC queries, \`Server=…;Pwd=…\` lists, and the forms of the Go MySQL and .NET Redis drivers. A random password counts on any host. A weak one counts unless it is a stock word such as \`changeme\`, equals the user name, or the host is loopback, has no dot or is a reserved example name. ${SEVERITY_BY_PLACE} A random password for a remote host is at least a warning anywhere.`,
  examples: {
    bad: { 'settings.py': 'DATABASE_URL = "postgres://shop:<a real password>@db.example.com/shop"\n' },
    good: { 'settings.py': 'DATABASE_URL = os.environ["DATABASE_URL"]\n' },
  },
  tags: ['CWE-798'],
});
