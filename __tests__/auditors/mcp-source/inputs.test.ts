import { expect, test } from '@jest/globals';
import { commandInjection } from '../../../src/auditors/mcp-source/rules/command-injection.js';
import { pathTraversal } from '../../../src/auditors/mcp-source/rules/path-traversal.js';
import { testRule } from '../../support/rule-tester.js';
import { cs, go, py, scan, ts } from './servers.js';

const inTs = (around) =>
  ts('', { around: `import { ResourceTemplate } from '@modelcontextprotocol/server';\n${around}` });
const inPy = (after) => py('pass', { after });
const template = (uri, body) =>
  inTs(`server.registerResource('note', new ResourceTemplate('${uri}', {}), {}, (uri, { id }) => ${body});`);
const lowLevel = 'from mcp.server import Server\napp = Server("a")\n';

testRule(commandInjection, [
  [
    "follows a resource's variable",
    template('notes://{id}', '⟦exec(id)⟧'),
    { message: 'Parameter "id" of resource "note"' },
  ],
  ['ignores a fixed URI', inTs("server.registerResource('all', 'notes://all', {}, (uri) => exec(uri.href));")],
  [
    'follows a prompt and its schema',
    inTs(
      "server.registerPrompt('ask', { argsSchema: { a: z.string(), b: z.enum(['x']) } }, ({ a, b }) => { ⟦exec(a)⟧; exec(b); });",
    ),
    { message: 'of prompt "ask"' },
  ],
  [
    'follows a raw request',
    inTs("server.setRequestHandler('resources/read', ({ params }) => ⟦exec(`cat ${params.uri}`)⟧);"),
  ],
  [
    'follows a Python prompt',
    inPy('@mcp.prompt()\ndef ask(topic: str, count: int):\n    ⟦os.system(topic)⟧\n    os.system(f"head -{count}")'),
  ],
  [
    'follows a raw Python resource',
    inPy(`${lowLevel}@app.read_resource()\ndef read(uri):\n    ⟦os.system(f"cat {uri}")⟧`),
  ],
  [
    'follows a raw Python prompt',
    inPy(`${lowLevel}@app.get_prompt()\ndef get(name, arguments):\n    ⟦os.system(arguments["a"])⟧`),
  ],
  [
    'follows a C# resource',
    cs('return "";', {
      around:
        'class Notes { [McpServerResource(UriTemplate = "notes://{id}")] public void Read(string id) => ⟦Process.Start(id)⟧; }',
    }),
  ],
  [
    'follows a Go resource',
    go('', {
      after:
        's.AddResourceTemplate(mcp.NewResourceTemplate("notes://{id}", "note"), func(_ context.Context, r mcp.ReadResourceRequest) { ⟦exec.Command(r.Params.URI)⟧ })',
    }),
  ],
  [
    'follows a Go prompt',
    go('', {
      after:
        's.AddPrompt(mcp.NewPrompt("ask"), func(_ context.Context, r mcp.GetPromptRequest) { ⟦exec.Command(r.Params.Arguments["a"])⟧ })',
    }),
  ],
  [
    'follows a header',
    inTs(
      "server.registerTool('who', { inputSchema: {} }, (_, extra) => ⟦exec(`id ${extra.requestInfo.headers['x-user']}`)⟧);",
    ),
    { message: 'Request header "x-user" of tool "who"' },
  ],
  [
    'follows a Python header',
    py('⟦os.system("id " + get_http_headers().get("x-user"))⟧', {
      around: 'from fastmcp.server.dependencies import get_http_headers',
    }),
  ],
  ['follows a Go header', go('⟦exec.Command(req.Header.Get("X-User"))⟧')],
  ['follows a C# header', cs('⟦Process.Start(accessor.HttpContext.Request.Headers["X-User"])⟧;')],
  ["ignores a response's header", ts("exec((await fetch(URL)).headers.get('x-user'));")],
]);

testRule(pathTraversal, [
  ['accepts a variable that cannot hold a slash', template('notes://{id}', "fs.rmSync(path.join('a', id))")],
  ['reports one that is decoded', template('notes://{id}', "⟦fs.rmSync(path.join('a', decodeURIComponent(id)))⟧")],
  ['reports one that spans segments', template('notes://{+id}', "⟦fs.rmSync(path.join('a', id))⟧")],
]);

test('does not count a resource or a prompt as a tool', async () => {
  const { tables } = await scan(inPy('@mcp.resource("a://{b}")\ndef read(b): pass\n@mcp.prompt\ndef ask(c): pass'));
  expect(tables[0].rows.map((row) => row.slice(0, 4))).toEqual([['.', 'Python', '1', '1']]);
});
