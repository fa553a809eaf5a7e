import { pythonTool, reportAll } from '../hits.js';
import { defineRule } from '../model.js';

const fetching = (url: string) =>
  pythonTool('import httpx', 'read_page(page: str) -> dict', `return httpx.get(${url}).json()`);

export const ssrf = defineRule({
  id: 'mcp-source/ssrf',
  severity: 'warn',
  summary: 'Server-side request forgery',
  why: "When a tool's input chooses the host of a request, the caller can reach whatever the server can: services on its own machine, its private network, and a cloud provider's metadata service.",
  remedy: 'Fix the host and follow it with `/`, or check the host against an allowlist or for private addresses.',
  details:
    "An error when the request also carries the server's own credential. Checking the URL's syntax or scheme does not help. The base URL or endpoint of any library's client counts as a request. A test of the parsed host is accepted where it holds, as an allowlist's does, and either way in a file that lists private or blocked addresses; refusing only `localhost` is not enough, nor is a test for a substring or for a suffix with no leading dot. An agent or dialler that vets each address is accepted too. Info for a test for private addresses that does not look the name up, or whose request follows redirects. A header such as `X-Api-Url` is reported where middleware reads it, if nothing tests its host.",
  tags: ['OWASP-A10', 'CWE-918'],
  examples: { bad: fetching('page'), good: fetching('f"https://wiki.example.com/pages/{page}"') },
  check: reportAll('request', {
    host: ['warn', (it) => `${it.input} chooses the host that ${it.callee} connects to.`],
    credential: ['error', (it) => `${it.input} chooses the host that ${it.callee} sends a credential to.`],
    header: ['warn', (it) => `${it.input} lets the caller name a server to connect to, and nothing tests its host.`],
    'name only': [
      'info',
      (it) =>
        `${it.input} is tested for private addresses before ${it.callee}, but a name that resolves to one passes.`,
    ],
    redirect: [
      'info',
      (it) => `${it.input} is tested for private addresses before ${it.callee}, which then follows redirects to any.`,
    ],
  }),
});
