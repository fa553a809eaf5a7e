import { ssrf } from '../../../../src/auditors/mcp-source/rules/ssrf.js';
import { unauthenticatedTransport } from '../../../../src/auditors/mcp-source/rules/unauthenticated-transport.js';
import { testRule } from '../../../support/rule-tester.js';
import { cs, ERROR, go, py, ts } from '../servers.js';

testRule(ssrf, [
  [
    'reports a URL whose scheme is checked',
    ts("if (new URL(value).protocol !== 'https:') return;\n⟦fetch(value)⟧;", { schema: 'z.string().url()' }),
  ],
  ['reports a host that input can extend', ts('⟦fetch(`https://api.example.com${value}`)⟧;')],
  ['is an error with a credential', ts('⟦fetch(value, { headers: { Authorization: process.env.TOKEN } })⟧;'), ERROR],
  ['accepts a fixed host', ts('fetch(`https://api.example.com/${value}`);\nfetch(new URL(`/a/${value}`, BASE));')],
  ['accepts a host allowlist', ts("if (!['a.example.com'].includes(new URL(value).hostname)) return;\nfetch(value);")],
  ['reports requests', py('⟦requests.request("GET", url=value)⟧', { around: 'import requests' })],
  [
    'accepts a private-address check',
    py(
      'if ipaddress.ip_address(socket.gethostbyname(urlparse(value).hostname)).is_private:\n    return\nrequests.get(value)',
      {
        around: 'import ipaddress, requests, socket\nfrom urllib.parse import urlparse',
      },
    ),
  ],
  ['reports HttpClient', cs('return await ⟦client.GetStringAsync(value)⟧;')],
  ['reports NewRequest', go('⟦http.NewRequestWithContext(ctx, "GET", value, nil)⟧')],
  [
    'accepts a Go host test',
    go('u, _ := url.Parse(value)\nif u.Hostname() != "a.example.com" {\nreturn nil, nil\n}\nhttp.Get(value)'),
  ],
]);

const express = (code) =>
  ts('', { around: `import express from 'express';\nconst app = express();\napp.post('/mcp', serve);\n${code}` });
const host = (code) => ({
  ...cs(''),
  'Program.cs': `builder.Services.AddMcpServer().WithHttpTransport();\nvar app = builder.Build();\n${code}\n`,
});

testRule(unauthenticatedTransport, [
  ['reports Node with no host', express('⟦app.listen(3000, () => {})⟧;')],
  ['reports a default of every interface', express("⟦app.listen(3000, process.env.HOST ?? '0.0.0.0')⟧;")],
  [
    'is not quieted by an outgoing header',
    express("const headers = { Authorization: 'Bearer ' + key };\n⟦app.listen(3000)⟧;"),
  ],
  ['accepts loopback', express("app.listen(3000, 'localhost');")],
  ['accepts a header check', express('app.use((req) => req.headers.authorization === key);\napp.listen(3000);')],
  [
    'reports a host in the settings',
    py('pass', { after: 'mcp.settings.host = "0.0.0.0"\n⟦mcp.run(transport="sse")⟧' }),
  ],
  ["accepts Python's default", py('pass', { after: 'mcp.run(transport="sse")' })],
  ['reports a Go address with no host', go('', { after: '⟦server.NewStreamableHTTPServer(s).Start(":8080")⟧' })],
  ['accepts Go on loopback', go('', { after: 'server.NewSSEServer(s).Start("127.0.0.1:8080")' })],
  ['reports ASP.NET on every interface', host('app.MapMcp();\n⟦app.Run("http://0.0.0.0:3001")⟧;')],
  ['accepts RequireAuthorization', host('app.MapMcp().RequireAuthorization();\napp.Run("http://0.0.0.0:3001");')],
]);
