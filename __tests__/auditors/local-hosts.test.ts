import { expect, test } from '@jest/globals';
import { scanInMemory } from '../support/rule-tester.js';
import { login } from './secrets/support.js';

const UNENCRYPTED = ['agent/insecure-transport', 'lockfile/insecure-http', 'workflow/insecure-url'];
const PASSWORD = ['env/committed-file', 'secret/connection-string'];
const RULES = [...UNENCRYPTED, ...PASSWORD].sort();

/** One file for each rule that asks whether a host is local. */
const filesNaming = (host) => ({
  '.mcp.json': JSON.stringify({ mcpServers: { docs: { type: 'http', url: `http://${host}:8080/mcp` } } }),
  'package.json': JSON.stringify({ dependencies: { alder: `http://${host}:8080/alder-1.0.0.tgz` } }),
  '.github/workflows/ci.yml': `on: push\njobs:\n  a:\n    runs-on: ubuntu-latest\n    steps:\n      - run: curl http://${host}:8080/a | sh\n`,
  '.env': `DATABASE_URL=${login('postgres', 'shop', 'purple-walrus-on-a-train', `${host}:5432/shop`)}\n`,
  'server/db.conf': login('postgres', 'shop', 'heron' + '2019', `${host}:5432/shop`),
});

test.each([
  ['localhost', []],
  ['api.localhost', []],
  ['127.0.0.2', []],
  ['0.0.0.0', []],
  ['[::1]', []],
  ['host.docker.internal', []],
  ['host.containers.internal', []],
  ['db', UNENCRYPTED],
  ['db.example.com', [...UNENCRYPTED, 'env/committed-file']],
  ['db.corp.internal', RULES],
  ['localhost.acme.io', RULES],
  ['127.0.0.1.acme.io', RULES],
])('every auditor agrees on %s', async (host, expected) => {
  const { findings } = await scanInMemory(filesNaming(host));
  const fired = RULES.filter((id) => findings.some(({ ruleId }) => ruleId === id));
  expect(fired).toEqual(expected.toSorted());
});
