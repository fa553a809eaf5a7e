import { defineRule } from '../model.js';
import { pythonServer, pythonTool } from './examples.js';
import { describeInput, listDetections, toHits } from './hits.js';

const fetching = (url: string) =>
  pythonTool('import httpx', 'read_page(page: str) -> dict', `return httpx.get(${url}).json()`);

export const ssrf = defineRule({
  id: 'mcp-source/ssrf',
  severity: 'warn',
  summary: "A tool's input chooses the host that a request goes to",
  why: "The caller can reach whatever the server can: services on its own machine, its private network, and a cloud provider's metadata service.",
  remedy: 'Fix the host and follow it with `/`, or check the host against an allowlist or for private addresses.',
  details:
    "An error when the request also carries the server's own credential. Checking the URL's syntax or scheme does not help. Any test on the parsed host is accepted; whether it is complete, redirects and DNS rebinding cannot be seen.",
  tags: ['OWASP-A10', 'CWE-918'],
  examples: { bad: fetching('page'), good: fetching('f"https://wiki.example.com/pages/{page}"') },
  check: (model) =>
    toHits(listDetections(model, 'request'), {
      host: ['warn', (it) => `${describeInput(it)} chooses the host that ${it.callee} connects to.`],
      credential: ['error', (it) => `${describeInput(it)} chooses the host that ${it.callee} sends a credential to.`],
    }),
});

export const unauthenticatedTransport = defineRule({
  id: 'mcp-source/unauthenticated-transport',
  severity: 'error',
  summary: 'An MCP server listens on every interface with no authentication',
  why: 'Anyone who can reach the machine can call every tool.',
  remedy: 'Listen on 127.0.0.1, or require a bearer token.',
  details:
    'Node and Go bind every interface when they are given no host. Any sign of inbound authentication in the project keeps the rule quiet: bearer middleware, `auth=`, `RequireAuthorization`, or a read of the Authorization header. A proxy in front of the server cannot be seen.',
  tags: ['OWASP-A07', 'CWE-306'],
  examples: {
    bad: pythonServer('', 'mcp.run(transport="streamable-http", host="0.0.0.0")'),
    good: pythonServer('', 'mcp.run(transport="streamable-http", host="127.0.0.1")'),
  },
  check: (model) =>
    toHits(listDetections(model, 'listener'), {
      exposed: [
        'error',
        () =>
          'This MCP server listens on every network interface, and nothing in the project authenticates its callers.',
      ],
    }),
});
