import { insecureTransport } from '../../../../src/auditors/agent-config/rules/insecure-transport.js';
import { testRule } from '../../../support/rule-tester.js';
import { claude, codex, launch, server } from '../files.js';

const remote = '⟦http://docs.example.com/mcp⟧';
const error = { severity: 'error', message: 'sends a credential' };

testRule(insecureTransport, [
  ['reports http', server({ url: remote }), { message: 'host "docs.example.com"' }],
  ['reports ws', server({ httpUrl: '⟦WS://10.0.0.8:9000⟧' })],
  ['reports a URL among the arguments', launch('node', 'bridge.js', remote)],
  ['reports a URL after =', launch('node', '⟦--url=http://docs.example.com⟧')],
  ['reports a host that only starts like loopback', server({ url: '⟦http://localhost.example.com⟧' })],
  ['reports a host behind a login', server({ url: '⟦http://127.0.0.1@example.com⟧' })],
  ['reports a fallback', server({ url: '⟦${DOCS:-http://docs.example.com}/mcp⟧' })],
  ['is an error with a header', server({ url: remote, headers: { Authorization: 'Bearer ${TOKEN}' } }), error],
  ['is an error with a header argument', launch('node', remote, '--header', 'Authorization:${AUTH}'), error],
  ['is an error with a parameter', server({ url: '⟦http://docs.example.com?token=${TOKEN}⟧' }), error],
  [
    'is an error with a bearer variable',
    codex('[mcp_servers.a]', 'url = ⟦"http://example.com"⟧', 'bearer_token_env_var = "T"'),
    error,
  ],
  ['stays a warning with another header', server({ url: remote, headers: { Accept: 'text/plain' } })],
  ['reports unchecked certificates', server({ command: 'node', env: { NODE_TLS_REJECT_UNAUTHORIZED: '⟦0⟧' } })],
  ['reports them for the session', claude({ env: { NODE_TLS_REJECT_UNAUTHORIZED: '⟦0⟧' } })],
  ['accepts checked certificates', server({ command: 'node', env: { NODE_TLS_REJECT_UNAUTHORIZED: '1' } })],
  ['accepts a proxy', launch('node', '--proxy-server', 'http://proxy.example.com:3128')],
  ['accepts a proxy after =', launch('node', '--proxy=http://proxy.example.com:3128')],
  ...['localhost:${PORT}', '127.0.0.2', '[::1]:80', 'host.docker.internal', '${HOST}', '${env:HOST}'].map((host) => [
    `accepts ${host}`,
    server({ url: `http://${host}/mcp` }),
  ]),
  ['accepts https', server({ url: 'https://docs.example.com/?from=http://example.com' })],
]);
