import { pythonServer, reportAll } from '../hits.js';
import { defineRule } from '../model.js';

const serving = (version: string) => ({
  ...pythonServer('', 'mcp.run(transport="streamable-http")'),
  'requirements.txt': `mcp==${version}\n`,
});

const OPEN = 'A web page can reach this MCP server by DNS rebinding: by default it authenticates no caller';

export const dnsRebinding = defineRule({
  id: 'mcp-source/dns-rebinding',
  severity: 'warn',
  summary: 'HTTP server open to DNS rebinding',
  why: 'A page that the user visits can point its own host name at 127.0.0.1 and then call every tool. Listening on loopback does not stop it; only a check of the Host header or a credential does.',
  remedy: "Turn on the SDK's check of the Host header, or require a bearer token.",
  details:
    "Python's `mcp` checks by default from 1.23.0, for a loopback host and not in its low-level transports; Go's `go-sdk` from 1.4.0, and for SSE from 1.6.0; `mcp-go` from 0.56.0. The version comes from the lockfile or manifest, and an open range counts as the newest release. TypeScript needs `createMcpExpressApp` or its like, the SDK's middleware, or `enableDnsRebindingProtection` with a list; Python's `fastmcp` needs `host_origin_protection`; ASP.NET Core needs `AllowedHosts`. The project's own test of the Host or Origin header is accepted, unless it only compares the two with each other. A server on every interface is reported too, because moving it to loopback leaves this open.",
  tags: ['OWASP-A07', 'CWE-346', 'CWE-350'],
  examples: { bad: serving('1.22.0'), good: serving('1.23.0') },
  check: reportAll('rebinding', {
    unchecked: ['warn', () => `${OPEN}, and nothing checks the Host header.`],
    off: ['warn', () => `${OPEN}, and its check of the Host header is off.`],
    'same origin': ['warn', () => `${OPEN}, and it only compares Origin with Host, which such a page makes equal.`],
    default: ['warn', (it) => `${OPEN}, and nothing checks the Host header (${it.detail}).`],
  }),
});
