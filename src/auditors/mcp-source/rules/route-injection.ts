import { pythonTool, reportAll } from '../hits.js';
import { defineRule } from '../model.js';

const deleting = (segment: string) =>
  pythonTool(
    'import os, httpx\nfrom urllib.parse import quote',
    'drop_draft(draft: str) -> int',
    'headers = {"Authorization": os.environ["WIKI_TOKEN"]}',
    `return httpx.delete(f"https://wiki.example.com/drafts/{${segment}}", headers=headers).status_code`,
  );

export const routeInjection = defineRule({
  id: 'mcp-source/route-injection',
  severity: 'warn',
  summary: "Unencoded segment in an API's URL",
  why: "A client resolves `../` in a URL before it sends it. When a tool's input is a segment of the path, the caller can aim the request, and the server's credential with it, at any other route of the API.",
  remedy:
    'Encode the segment with `encodeURIComponent`, `quote(value, safe="")`, `url.PathEscape` or `Uri.EscapeDataString`, or check it against a pattern.',
  details:
    "Reported when the request, its client or the file that sends it sets a credential. Numbers, UUIDs, the query string, and a pattern or test that keeps out `/` or `..` stay quiet. Python's `quote` leaves `/` alone unless it is given `safe`.",
  tags: ['OWASP-A01', 'CWE-23'],
  examples: { bad: deleting('draft'), good: deleting("quote(draft, safe='')") },
  check: reportAll('route', {
    segment: [
      'warn',
      (it) =>
        `${it.input} is an unencoded segment of the URL that ${it.callee} sends a credential to, so "../" reaches other routes.`,
    ],
  }),
});
