import { pythonServer, reportAll } from '../hits.js';
import { defineRule } from '../model.js';

export const unauthenticatedTransport = defineRule({
  id: 'mcp-source/unauthenticated-transport',
  severity: 'error',
  summary: 'Unauthenticated server on all interfaces',
  why: 'Anyone who can reach the machine can call every tool.',
  remedy: 'Listen on 127.0.0.1, or require a bearer token.',
  details:
    'Node and Go bind every interface when they are given no host. Any sign of inbound authentication in the project keeps the rule quiet: bearer middleware, `auth=`, `RequireAuthorization`, or a read of the Authorization header. If that header is read only when an environment variable is set, it is a warning. A proxy in front of the server cannot be seen.',
  tags: ['OWASP-A07', 'CWE-306'],
  examples: {
    bad: pythonServer('', 'mcp.run(transport="streamable-http", host="0.0.0.0")'),
    good: pythonServer('', 'mcp.run(transport="streamable-http", host="127.0.0.1")'),
  },
  check: reportAll('listener', {
    exposed: [
      'error',
      () => 'This MCP server listens on every network interface, and nothing in the project authenticates its callers.',
    ],
    optional: [
      'warn',
      () =>
        'This MCP server listens on every network interface, and authenticates its callers only if an environment variable is set.',
    ],
  }),
});
