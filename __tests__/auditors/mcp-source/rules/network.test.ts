import { dnsRebinding } from '../../../../src/auditors/mcp-source/rules/dns-rebinding.js';
import { routeInjection } from '../../../../src/auditors/mcp-source/rules/route-injection.js';
import { ssrf } from '../../../../src/auditors/mcp-source/rules/ssrf.js';
import { unauthenticatedTransport } from '../../../../src/auditors/mcp-source/rules/unauthenticated-transport.js';
import { unsafeUrlScheme } from '../../../../src/auditors/mcp-source/rules/unsafe-url-scheme.js';
import { testRule } from '../../../support/rule-tester.js';
import { cs, ERROR, go, INFO, py, ts, WARN } from '../servers.js';

testRule(ssrf, [
  [
    'reports a URL that is only tested for two slashes',
    ts("⟦fetch(value.startsWith('//') ? 'https:' + value : value)⟧;", { schema: 'z.string().url()' }),
  ],
  [
    'reports a URL that is rebuilt from its protocol and host',
    ts('const url = new URL(value);\n⟦fetch(`${url.protocol}//${url.host}/api`)⟧;'),
  ],
  [
    "accepts options that replace the server's own",
    ts('mysql.createConnection(value ? { host: value, password: value } : own);', {
      around: "import mysql from 'mysql2';\nconst own = { host: 'db', password: process.env.DB_PASSWORD };",
    }),
  ],
  [
    "reports options that keep the server's password",
    ts('⟦mysql.createConnection(value ? { ...own, host: value } : own)⟧;', {
      around: "import mysql from 'mysql2';\nconst own = { host: 'db', password: process.env.DB_PASSWORD };",
    }),
    ERROR,
  ],
  [
    'reports a URL whose scheme is checked',
    ts("if (new URL(value).protocol !== 'https:') return;\n⟦fetch(value)⟧;", { schema: 'z.string().url()' }),
  ],
  ['reports a host that input can extend', ts('⟦fetch(`https://api.example.com${value}`)⟧;')],
  [
    'accepts a path that is made to start with a slash',
    ts("const path = value.startsWith('/') ? value : `/${value}`;\nfetch(`https://api.example.com${path}`);"),
  ],
  ['rejects such a path where no host stands before it', ts("if (value.startsWith('/')) ⟦fetch(`https://${value}`)⟧;")],
  [
    'accepts a URL in the body of a request',
    ts("axios.create().post('/links', { url: value });\n⟦axios.request({ url: value })⟧;", {
      around: "import axios from 'axios';",
    }),
  ],
  ['is an error with a credential', ts('⟦fetch(value, { headers: { Authorization: process.env.TOKEN } })⟧;'), ERROR],
  ['accepts a fixed host', ts('fetch(`https://api.example.com/${value}`);\nfetch(new URL(`/a/${value}`, BASE));')],
  ['accepts a host allowlist', ts("if (!['a.example.com'].includes(new URL(value).hostname)) return;\nfetch(value);")],
  ['reports requests', py('⟦requests.request("GET", url=value)⟧', { around: 'import requests' })],
  [
    'accepts a private-address check',
    py(
      'if ipaddress.ip_address(socket.gethostbyname(urlparse(value).hostname)).is_private:\n    return\nrequests.get(value, allow_redirects=False)',
      {
        around: 'import ipaddress, requests, socket\nfrom urllib.parse import urlparse',
      },
    ),
  ],
  [
    'notes a denylist of names',
    ts("if (new URL(value).hostname.startsWith('192.168.')) return;\n⟦fetch(value)⟧;"),
    INFO,
  ],
  [
    'notes redirects after a lookup',
    ts('if (isPrivate(await dns.lookup(new URL(value).hostname))) return;\n⟦fetch(value)⟧;'),
    INFO,
  ],
  [
    'accepts an agent that vets addresses',
    ts('fetch(value, { agent: useAgent(value) });', { around: "import { useAgent } from 'request-filtering-agent';" }),
  ],
  [
    'reports a header that names a server',
    ts('', { around: "app.use((req) => { req.base = ⟦req.headers['x-wiki-url']⟧; });" }),
  ],
  [
    'accepts one whose host is tested',
    ts('', {
      around: "app.use((req) => { if (new URL(req.get('X-Wiki-Url')).hostname !== HOST) throw new Error(); });",
    }),
  ],
  [
    'reports a client made in the handler',
    ts('⟦axios.create().get(value)⟧;', { around: "import axios from 'axios';" }),
  ],
  [
    'reports a URL given to a client of no known class',
    py('⟦ctx.client.get(f"http://{value}/")⟧\nctx.client.get(value)', { around: 'ctx = os.getenv("CONTEXT")' }),
  ],
  [
    'rejects a test that sets one site apart',
    ts("if (new URL(value).hostname === 'a.example.com') return;\n⟦fetch(value)⟧;"),
  ],
  ['rejects a host that is only a key', ts('limiter.wait(new URL(value).hostname);\n⟦fetch(value)⟧;')],
  [
    'accepts a reference with one slash',
    ts("if (value.startsWith('/') && !value.startsWith('//')) fetch(new URL(value, BASE));"),
  ],
  [
    'rejects a test that refuses one name',
    py('if urlparse(value).hostname in ("localhost", "https"):\n    return\n⟦requests.get(value)⟧', {
      around: 'import requests\nfrom urllib.parse import urlparse',
    }),
  ],
  [
    'rejects a table of known sites that other hosts pass by',
    ts(
      "const site = sites.find((each) => each.host === new URL(value).hostname);\nconst base = site ? site.api : value;\n⟦fetch(base.replace(/a$/, ''))⟧;",
    ),
  ],
  [
    'accepts an allowlist of suffixes from a setting',
    ts(
      'const { hostname } = new URL(value);\nif (!domains.some((each) => hostname === each || hostname.endsWith(`.${each}`))) return;\nfetch(value);',
    ),
  ],
  [
    'reports a header without the X',
    ts('', { around: "app.use((req) => { req.base = ⟦req.headers['wiki-api-url']⟧; });" }),
  ],
  [
    "is an error for a library's client with the server's token",
    ts('⟦new Wiki(process.env.WIKI_TOKEN, `https://${value}/api`)⟧;', { around: "import { Wiki } from 'wiki';" }),
    ERROR,
  ],
  ['reports a base URL among its options', py('⟦wiki.Wiki(base_url=value, token=value)⟧', { around: 'import wiki' })],
  [
    'reports an option of a Go client',
    go('wiki.NewClient(token, ⟦wiki.WithBaseURL(value)⟧)', { imports: ['example.com/wiki'] }),
  ],
  ['reports a field of its settings', go('wiki.New(wiki.Config{⟦Address: value⟧})', { imports: ['example.com/wiki'] })],
  ['reports BaseAddress', cs('⟦client.BaseAddress = new Uri(value)⟧;')],
  ['reports a .NET client', cs('var wiki = ⟦new WikiClient(new Uri(value), credential)⟧;')],
  [
    'accepts a URL that is only data, and the host of a database',
    py('wiki.Client().create_link(url=value)\nwiki.Bookmark(url=value)\npymongo.MongoClient(host=value)', {
      around: 'import pymongo, wiki',
    }),
  ],
  ['rejects a piece of a host', ts("if (new URL(value).hostname.includes('example.com')) ⟦fetch(value)⟧;")],
  ['rejects a suffix with no dot', ts("if (new URL(value).hostname.endsWith('example.com')) ⟦fetch(value)⟧;")],
  ['accepts one with a dot', ts("if (new URL(value).hostname.endsWith('.example.com')) fetch(value);")],
  ["reports the host of Go's URL", go('u := url.URL{Scheme: "https", Host: value}\n⟦http.Get(u.String())⟧')],
  [
    'accepts a Go allowlist in a helper',
    go('if err := vet(value); err != nil {\nreturn nil, err\n}\nhttp.Get(value)', {
      around:
        'func vet(s string) error {\nu, _ := url.Parse(s)\nfor _, each := range hosts {\nif strings.EqualFold(u.Hostname(), each) {\nreturn nil\n}\n}\nreturn fmt.Errorf("refused")\n}',
    }),
  ],
  ['reports HttpClient', cs('return await ⟦client.GetStringAsync(value)⟧;')],
  ['reports NewRequest', go('⟦http.NewRequestWithContext(ctx, "GET", value, nil)⟧')],
  [
    'accepts a Go host test',
    go('u, _ := url.Parse(value)\nif u.Hostname() != "a.example.com" {\nreturn nil, nil\n}\nhttp.Get(value)'),
  ],
]);

const signed = { around: 'const headers = { Authorization: process.env.TOKEN };' };
const session = {
  around: 'import httpx\nfrom urllib.parse import quote\napi = httpx.Client(base_url=URL, auth=LOGIN)',
};

testRule(routeInjection, [
  ['reports a segment', ts('⟦fetch(`${BASE}/drafts/${value}/send`, { headers })⟧;', signed)],
  [
    'accepts an encoded one, and the query',
    ts('fetch(`${BASE}/drafts/${encodeURIComponent(value)}?a=/b/${value}`, { headers });', signed),
  ],
  ['accepts a UUID', ts('fetch(`${BASE}/drafts/${value}`, { headers });', { ...signed, schema: 'z.string().uuid()' })],
  ['accepts a tool that takes any route', ts('fetch(`https://wiki.example.com/${value}`, { headers });', signed)],
  ['needs a credential', ts('fetch(`${BASE}/drafts/${value}`);')],
  ['rejects quote with its default', py('⟦api.get(f"/drafts/{quote(value)}")⟧', session)],
  [
    'reports Go',
    go('r, _ := ⟦http.NewRequest("GET", base+"/drafts/"+value, nil)⟧\nr.Header.Set("Authorization", token)'),
  ],
  [
    'reports C#',
    cs('client.DefaultRequestHeaders.Authorization = token;\nawait ⟦client.DeleteAsync($"drafts/{value}")⟧;'),
  ],
]);

const opener = { around: "import open from 'open';" };

testRule(unsafeUrlScheme, [
  ['reports a well-formed URL', ts('⟦open(value)⟧;', { ...opener, schema: 'z.string().url()' })],
  [
    'accepts a test of the scheme',
    ts("if (!['http:', 'https:'].includes(new URL(value).protocol)) return;\nopen(value);", opener),
  ],
  ['accepts a fixed start', ts('open(`https://example.com/${value}`);', opener)],
  ['reports a browser', ts('⟦page.goto(value)⟧;'), { message: 'file:' }],
  ['accepts a pattern', ts('if (/^https?:/.test(value)) page.goto(value);')],
  ['reports urlopen', py('⟦urlopen(value)⟧', { around: 'from urllib.request import urlopen' })],
  [
    'accepts HttpUrl',
    py('webbrowser.open(value)', { around: 'import webbrowser\nfrom pydantic import HttpUrl', type: 'HttpUrl' }),
  ],
  ['reports a launcher', go('⟦exec.Command("xdg-open", req.GetString("url", ""))⟧\nexec.Command("open", value)')],
  [
    "reports C#'s shell",
    cs('⟦Process.Start(new ProcessStartInfo(new Uri(value).AbsoluteUri) { UseShellExecute = true })⟧;'),
  ],
]);

const optionalToken =
  'app.use((req, res, next) => { if (!process.env.TOKEN) return next(); verifyToken(req.headers.authorization); });';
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
  ['warns of a token that is off by default', express(`${optionalToken}\n⟦app.listen(3000)⟧;`), WARN],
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

const transport = (options, code) =>
  express(`import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
new StreamableHTTPServerTransport({ ${options} });\n${code}`);
const [open, closed] = ["⟦app.listen(3000, 'localhost')⟧;", "app.listen(3000, 'localhost');"];
const checking = (when) => `enableDnsRebindingProtection: ${when}, allowedHosts: ['localhost']`;
const python = (after, files) => ({ ...py('pass', { after }), ...files });
const lock = (version) => ({ 'uv.lock': `[[package]]\nname = "mcp"\nversion = "${version}"\n` });
const goServer = (version, after) => ({
  ...go('', { after }),
  'go.mod': `module a\nrequire github.com/mark3labs/mcp-go ${version}\n`,
});
const aspNet = (code, hosts) => ({
  ...cs(''),
  'Program.cs': `var app = WebApplication.CreateBuilder().Build();\napp.MapMcp();\n${code};\n`,
  'appsettings.json': `{ "AllowedHosts": "${hosts}" }\n`,
});

testRule(dnsRebinding, [
  ["reports TypeScript's default", transport('', open)],
  [
    'reports a check that is off by default',
    transport(checking("process.env.CHECK === 'true'"), open),
    { message: 'is off' },
  ],
  ['accepts one that is on by default', transport(checking("process.env.CHECK !== 'false'"), closed)],
  ['reports a check with no list', transport('enableDnsRebindingProtection: true', open)],
  [
    'accepts its own check',
    transport('', `app.use((req, res) => req.headers.host !== HOST && res.sendStatus(403));\n${closed}`),
  ],
  [
    'reports Origin that is only compared with Host',
    transport(
      '',
      `app.use((req, res) => new URL(req.headers.origin).host !== req.headers.host && res.sendStatus(403));\n${open}`,
    ),
    { message: 'only compares' },
  ],
  [
    'accepts that beside a list of hosts',
    transport(
      '',
      `app.use((req, res) => (origin !== req.headers.host || !allowedHosts.has(origin)) && res.sendStatus(403));\n${closed}`,
    ),
  ],
  [
    'reports a transport that is not the default',
    python(
      'def main(transport="stdio"):\n    if transport == "sse":\n        ⟦mcp.run(transport="sse")⟧\nmain()',
      lock('1.9.4'),
    ),
  ],
  [
    'reports a listener in a stored function',
    goServer(
      'v0.55.0',
      'log.Print("failed to authenticate: no key")\napp.serve = func() { ⟦http.ListenAndServe("localhost:80", wrap(server.NewSSEServer(s)))⟧ }',
    ),
  ],
  [
    'is not quieted by the credentials of an API client',
    python('⟦mcp.run(transport="sse")⟧', {
      ...lock('1.9.4'),
      'api.py':
        'class BearerAuth:\n    def sign(self, request):\n        request.headers["Authorization"] = self.token\n',
    }),
  ],
  ['accepts a token', transport('', `app.use(requireBearerAuth());\n${closed}`)],
  ['reports a token that is off by default', transport('', `${optionalToken}\n${open}`)],
  ['reports a locked release', python('⟦mcp.run(transport="sse")⟧', lock('1.9.4')), { message: '1.9.4' }],
  ['accepts a later one', python('mcp.run(transport="sse")', lock('1.23.1'))],
  ['accepts an open range', python('mcp.run(transport="sse")', { 'requirements.txt': 'mcp[cli]>=1.2\n' })],
  [
    'reports a capped range',
    python('⟦mcp.run(transport="sse")⟧', { 'pyproject.toml': 'dependencies = ["mcp>=1.2,<1.23"]\n' }),
  ],
  ['ignores stdio', python('mcp.run()', lock('1.9.4'))],
  [
    'reports a low-level transport',
    python(
      'import uvicorn\nfrom mcp.server.sse import SseServerTransport\nSseServerTransport("/m")\n⟦uvicorn.run(app)⟧',
      lock('1.23.1'),
    ),
  ],
  ["is not quieted by a client's sign-in", python('connect(auth=LOGIN)\n⟦mcp.run(transport="sse")⟧', lock('1.9.4'))],
  ['accepts a verifier', python('import fastmcp\nfastmcp.FastMCP(auth=provider).run(transport="http")')],
  ['reports fastmcp', python('import fastmcp\n⟦fastmcp.FastMCP().run(transport="http")⟧')],
  [
    'accepts its option',
    python('import fastmcp\nfastmcp.FastMCP().run(transport="http", host_origin_protection="auto")'),
  ],
  ['reports an early mcp-go', goServer('v0.55.0', '⟦server.NewSSEServer(s).Start("localhost:80")⟧')],
  ['accepts a later mcp-go', goServer('v0.56.0', 'server.NewSSEServer(s).Start("localhost:80")')],
  [
    'reports its switch',
    goServer(
      'v0.56.0',
      '⟦server.NewSSEServer(s, server.WithSSEDisableLocalhostProtection(true)).Start("localhost:80")⟧',
    ),
  ],
  ['reports ASP.NET for every host', aspNet('⟦app.Run()⟧', '*')],
  ['accepts AllowedHosts', aspNet('app.Run()', 'localhost')],
]);
