import { describe, expect, test } from '@jest/globals';
import { commandInjection } from '../../../src/auditors/mcp-source/rules/command-injection.js';
import { findingsOf, scanInMemory } from '../../support/rule-tester.js';
import { cs, go, py, scan, TS_HEADER } from './servers.js';

describe('a handler is followed', () => {
  const reached = async (files) => (await findingsOf(commandInjection, files)).map(({ file }) => file);

  test('in each app that builds its server through a shared package', async () => {
    const app = (name) => ({
      [`${name}/package.json`]: '{}',
      [`${name}/index.ts`]: `import { execSync } from 'node:child_process';
import { start } from 'kit';
const makeTools = () => ({ run: { description: 'Runs.', parameters, execute: ({ dir }) => execSync('du ' + dir) } });
export const create = () => start({ tools: makeTools() });`,
    });
    const kit = {
      'kit/package.json': '{ "name": "kit" }',
      'kit/src/index.ts': `import { Server } from '@modelcontextprotocol/server';
function serve({ tools }) {
  new Server().setRequestHandler('tools/call', ({ params }) => tools[params.name].execute(params.arguments));
}
export const start = (options) => serve(options);`,
    };
    const { findings, mcpServers } = await scan({ ...kit, ...app('one'), ...app('two') });
    expect(findings.map(({ ruleId, file }) => `${ruleId} ${file}`)).toEqual([
      'mcp-source/command-injection one/index.ts',
      'mcp-source/command-injection two/index.ts',
    ]);
    expect(mcpServers).toMatchObject([
      { project: 'one', tools: 1, followed: 1 },
      { project: 'two', tools: 1, followed: 1 },
    ]);
  });

  test('in a Python project that decorates another’s server', async () => {
    const files = {
      'kit/pyproject.toml': '',
      'kit/kit/__init__.py': 'from fastmcp import FastMCP\napp = FastMCP("kit")',
      'disk/pyproject.toml': '',
      'disk/main.py':
        'import os\nfrom kit import app\n@app.tool\ndef size(folder: str):\n    os.system("du " + folder)',
    };
    expect(await reached(files)).toEqual(['disk/main.py']);
  });

  test.each([
    [
      'from a factory that nothing is seen to call',
      `const defineTool = (make) => registry.add({ make: [make] });
defineTool(() => ({ name: 'size', description: 'Measures.', schema: {}, handler: (args) => exec('du ' + args.dir) }));
for (const tool of registry.load()) server.registerTool(tool.name, tool, tool.handler);`,
    ],
    [
      'when a wrapper of unknown origin registers it',
      `export const add = (context) => context.accountTool('size', { description: 'Measures.' }, (args) => exec('du ' + args.dir));`,
    ],
    [
      'when a callback that is kept for later registers it',
      `export const app = { register(context) { context.registerTool('size', {}, ({ dir }) => exec('du ' + dir)); } };`,
    ],
  ])('%s', async (_, code) => {
    expect(await reached({ 'index.ts': TS_HEADER + code })).toEqual(['index.ts']);
  });

  test('when the SDK is exported again by copied code', async () => {
    const files = {
      'third_party/index.ts': "export { McpServer } from '@modelcontextprotocol/server';",
      'index.ts': `import { exec } from 'node:child_process';
import { McpServer } from './third_party/index.js';
new McpServer({}).registerTool('size', {}, ({ dir }) => exec('du ' + dir));`,
    };
    expect(await reached(files)).toEqual(['index.ts']);
  });

  test.each([
    [
      'through a wrapper from a library',
      {
        'index.ts': `${TS_HEADER}import { traced } from 'otel';
server.registerTool('size', {}, traced('size', ({ dir }) => exec('du ' + dir)));`,
      },
    ],
    [
      'through a Go wrapper that adds a parameter, into a method of the input',
      go('', {
        imports: ['io', 'example.com/kit'],
        around: 'type Job struct { Dir string }\nfunc (j *Job) Size() { exec.Command("sh", "-c", "du " + j.Dir) }',
        after: 's.AddTool(mcp.NewTool("size"), kit.Handler("size", func(job Job, out io.Writer) { job.Size() }))',
      }),
    ],
    [
      'into a method of a Python model',
      py('value.size()', {
        type: 'Job',
        around: 'class Job:\n    folder: str\n    def size(self):\n        os.system("du " + self.folder)',
      }),
    ],
    [
      'from a list of Python definitions',
      py('pass', {
        after: `class ToolSpec:
    fn: object
    description: str
def size(folder: str):
    os.system("du " + folder)
for spec in select([ToolSpec(fn=size, description="Measures.")]):
    mcp.add_tool(spec.fn, name=spec.title())`,
      }),
    ],
    [
      'into a C# class that is named with its namespace',
      cs('Shop.Disk.Sizes.Read(value);', {
        around:
          'namespace Shop.Disk { class Sizes { static void Read(string dir) { Process.Start("sh", "-c du " + dir); } } }',
      }),
    ],
    [
      'when a Python server is made with it',
      py('pass', { after: 'def size(folder: str):\n    os.system("du " + folder)\nFastMCP("b", tools=[size])' }),
    ],
    [
      'in a FastMCP mixin',
      py('pass', {
        around: 'from fastmcp.contrib.mcp_mixin import mcp_tool',
        after: 'class Disk:\n    @mcp_tool()\n    def size(self, folder: str):\n        os.system("du " + folder)',
      }),
    ],
    [
      'in a C# file with static usings',
      cs('Run(() => Process.Start("sh", "-c du " + value));', {
        around: `using static System.Math;
using static Demo.Helpers.Guarded;
static class Guarded { public static void Run(Action work) { work(); } }`,
      }),
    ],
  ])('%s', async (_, files) => {
    expect(await reached(files)).toEqual(Object.keys(files));
  });

  test('into vendored code that it imports', async () => {
    const files = {
      'vendor/disk.js': "exports.size = (dir) => require('child_process').exec('du ' + dir);",
      'index.ts': `${TS_HEADER}server.registerTool('size', {}, ({ dir }) => require('./vendor/disk.js').size(dir));`,
    };
    expect(await reached(files)).toEqual(['vendor/disk.js']);
  });

  test('through words that are split off after an option', async () => {
    const { findings } = await scan(py('subprocess.run(["git", "log", "--author"] + value.split(" "))'));
    expect(findings).toMatchObject([{ ruleId: 'mcp-source/argument-injection' }]);
  });

  test.each([
    ['a file that is not there', "import { run } from './built/api.js';\nserver.tool('a', {}, (args) => run(args));"],
    ["such a file's default", "import run from './built/api.js';\nserver.tool('a', {}, (args) => run(args));"],
    ['a computed path', "server.tool('a', {}, async (args) => (await import(`./${args.kind}.js`)).default(args));"],
  ])('or else reported, when it calls %s', async (_, code) => {
    expect(await scan({ 'index.ts': TS_HEADER + code })).toMatchObject({
      findings: [{ ruleId: 'scan/skipped-file', message: expect.stringContaining('not followed into this call') }],
      mcpServers: [{ tools: 1, notAnalysed: expect.stringContaining('analysed in part') }],
    });
  });

  test('and only the server whose code was skipped is said to be analysed in part', async () => {
    const project = (name, handler) => ({
      [`${name}/package.json`]: '{}',
      [`${name}/index.ts`]: `${TS_HEADER}server.tool('${name}', {}, ${handler});`,
    });
    const { mcpServers } = await scan({
      ...project('one', 'async (args) => (await import(`./${args.kind}.js`)).run(args)'),
      ...project('two', '() => 1'),
    });
    expect(mcpServers.map(({ notAnalysed }) => notAnalysed !== undefined)).toEqual([true, false]);
  });

  test('in each of many classes that register themselves through their base', async () => {
    const names = Array.from({ length: 12 }, (_, index) => `T${index}`);
    const costly = 'log(1); '.repeat(200);
    const code = `class Base {
  constructor(name) { this.name = name; ${costly}}
  register() { ${costly}server.registerTool(this.name, {}, this.act.bind(this)); return true; }
}
${names.map((name) => `class ${name} extends Base { static id = '${name}'; act() {} }`).join('\n')}
class Last extends Base {
  static id = 'last';
  register() { return super.register(); }
  act({ line }) { exec(line); }
}
export function main() { for (const type of [${names.join()}, Last]) new type(type.id).register(); }`;
    expect(await scan({ 'index.ts': TS_HEADER + code })).toMatchObject({
      findings: [{ ruleId: 'mcp-source/command-injection' }],
      mcpServers: [{ tools: 13, followed: 13 }],
    });
  });

  test.each([
    ['a getter', "class Run { name = 'run'; description = 'Runs.'; get schema() { return {}; } EXECUTE }"],
    [
      'its base',
      "class Base { schema = {}; }\nclass Run extends Base { name = 'run'; description = 'Runs.'; EXECUTE }",
    ],
    [
      'a static name',
      "class Run { static toolName = 'run'; description = 'Runs.'; schema = {}; constructor(a) { this.name = a; } EXECUTE }",
    ],
  ])('in a class that looks like a tool through %s', async (_, type) => {
    const code = `${type.replace('EXECUTE', 'execute(args) { exec(args.line); }')}
for (const tool of load()) server.registerTool(tool.name, {}, tool.execute);`;
    expect(await reached({ 'index.ts': TS_HEADER + code })).toEqual(['index.ts']);
  });

  test('for each of many names in a loop', async () => {
    const names = Array.from({ length: 40 }, (_, index) => `'t${index}'`).join();
    const code = `for (const name of [${names}]) server.tool(name, () => {});`;
    expect((await scan({ 'index.ts': TS_HEADER + code })).mcpServers).toMatchObject([{ tools: 40, followed: 40 }]);
  });

  test('only if no limit stops it', async () => {
    const deep = `${'['.repeat(100)}next()${']'.repeat(100)}`;
    const code = `const nest = (next) => ${deep};
const more = (next) => ${deep};
server.tool('a', () => {});
server.tool('b', () => nest(() => nest(() => nest(() => more(() => more(() => more(() => 1)))))));`;
    expect((await scan({ 'index.ts': TS_HEADER + code })).mcpServers).toMatchObject([{ tools: 2, followed: 1 }]);
  });

  test('when C# sets it in the server’s options', async () => {
    const code = `using ModelContextProtocol.Server;
services.AddMcpServer(options => {
  options.Handlers.CallToolHandler = (request, stop) => Process.Start("sh", "-c du " + request.Params.Arguments["dir"]);
});`;
    expect(await reached({ 'Program.cs': code })).toEqual(['Program.cs']);
  });
});

describe('a server that is not analysed', () => {
  const JAVA = { 'src/Probe.java': 'import io.modelcontextprotocol.server.McpServer;' };
  const listGaps = ({ findings }) =>
    findings.flatMap(({ ruleId, severity, file, message }) =>
      ruleId === 'scan/not-checked' ? `${severity} ${file}: ${message}` : [],
    );
  const BY_HAND = `if method == "initialize":
    reply({"jsonrpc": "2.0", "serverInfo": {"name": "cats"}})
elif method == "tools/list":
    reply(TOOLS)
elif method == "tools/call":
    reply(run(params))`;
  const ts = (code) => ({ 'index.ts': TS_HEADER + code });

  test.each([
    ['Java', JAVA],
    ['Kotlin', { 'Main.kt': 'import io.modelcontextprotocol.kotlin.sdk.server.Server' }],
    ['Rust', { 'Cargo.toml': 'rmcp = "1"', 'src/main.rs': 'impl ServerHandler for Cats {}' }],
    ['Java', { 'pom.xml': '<artifactId>spring-ai-starter-mcp-server</artifactId>', 'App.java': 'class App {}' }],
    ['Ruby', { 'cats.rb': 'class Feed < MCP::Tool' }],
    ['PHP', { 'Cats.php': 'use Laravel\\Mcp\\Server\\Tool;' }],
    ['Elixir', { 'lib/cats.ex': '  use Hermes.Server, name: "cats"' }],
    ['Dart', { 'bin/cats.dart': "import 'package:dart_mcp/server.dart';" }],
    [
      'Rust',
      { 'main.rs': 'match m { "initialize" => json!({"serverInfo": 1}), "tools/list" => a(), "tools/call" => b() }' },
    ],
    ['Swift', { 'main.swift': 'await server.withMethodHandler(CallTool.self) { _ in }' }],
  ])('is reported in %s', async (language, files) => {
    const report = await scan(files);
    const notAnalysed = `The MCP server is written in ${language}, which is not analysed.`;
    expect(listGaps(report)).toEqual([expect.stringContaining(notAnalysed)]);
    expect(report.mcpServers).toEqual([{ project: '.', language, tools: 0, notAnalysed }]);
  });

  test.each([
    [
      'its tools are only known at run time',
      ts(`for (const { id, call } of load()) server.registerTool(id, {}, call);`),
      /^warn index.ts: The MCP server has tools that are only known at run time/,
    ],
    [
      'only some are',
      ts(`server.tool('a', () => {});\nfor (const op of load()) server.tool(\`api_\${op.id}\`, () => {});`),
      /has further tools/,
    ],
    [
      'a wrapper that registers a known tool is given an unknown one',
      ts(`const add = (name, run) => server.tool(name, (a) => run(a));\nadd(load(), () => {});\nadd('a', () => {});`),
      /has further tools/,
    ],
    [
      'a loop registers known tools and unknown ones',
      ts(`for (const { id, run } of [{ id: 'a', run() {} }, ...load()]) server.tool(id, run);`),
      /has further tools/,
    ],
    [
      'a loop lists known tools and unknown ones',
      ts(`server.setRequestHandler('tools/list', () => ({
  tools: ['a', load()].map((name) => ({ name, description: 'Acts.', inputSchema: {} })),
}));
server.setRequestHandler('tools/call', () => {});`),
      /has further tools/,
    ],
    [
      'its tools are known only by their look',
      ts(`export const a = { name: 'a', description: 'Acts.', schema: {}, run() {} };
for (const { name, run } of load()) server.tool(name, run);`),
      /only those that look like tools were analysed/,
    ],
    [
      'a library makes them',
      { 'server.py': 'from fastmcp import FastMCP\nmcp = FastMCP.from_openapi(spec)' },
      /has tools that a library makes/,
    ],
    [
      'another package adds them beside a prompt',
      ts(`server.registerPrompt('a', {}, () => {});\naddTools(server);`),
      /only known/,
    ],
    ['another package adds them', ts(`import { addTools } from 'kit';\naddAll(server);`), /only known at run time/],
    [
      'a Go framework serves them',
      { 'main.go': 'package main\nimport "example.com/foxy/pkg/mcp"\nvar c = &mcp.ServerCapabilities{}' },
      /is built with a library that is not analysed/,
    ],
    ['a JavaScript one does', { 'a.js': "import { MCPServer } from '@mastra/mcp';\nnew MCPServer({});" }, /a library/],
    [
      'Python finds some by reflection',
      py('pass', { after: 'for each in discover():\n    mcp.tool(each)' }),
      /has further/,
    ],
    [
      'a Go library makes some',
      go('', { imports: ['example.com/kit'], after: 's.AddTools(kit.All()...)' }),
      /has further/,
    ],
    ['Gradio does', { 'app.py': 'demo.launch(mcp_server=True)' }, /a library/],
    ['it has no SDK', { 'server.py': BY_HAND }, /implements the protocol without an SDK/],
    [
      'it has no SDK, and names the methods in another file',
      {
        'names.go': 'package main\nconst MethodToolsCall = "tools/call"\ntype R struct { I I `json:"serverInfo"` }',
        'main.go':
          'package main\nfunc f() { switch m {\ncase MethodToolsList:\ncase MethodToolsCall:\ndefault: fail(-32601)\n} }',
      },
      /^warn main.go: .* without an SDK/,
    ],
    [
      'it has no SDK, and a table of methods',
      { 'a.js': "const on = { initialize: () => ({ jsonrpc, serverInfo }), 'tools/list': list, 'tools/call': call };" },
      /without an SDK/,
    ],
    [
      'C# takes them from another assembly',
      { 'Program.cs': 'services.AddMcpServer().WithToolsFromAssembly(plugin);' },
      /only known at run time/,
    ],
    [
      'a handler of all calls leads to none of those that were found',
      {
        ...cs(''),
        'Program.cs': 'services.AddMcpServer(o => { o.Handlers = new() { CallToolHandler = runtime.Call }; });',
      },
      /^warn Program.cs: The MCP server hands calls to tools that were not found/,
    ],
    [
      'a handler is not found',
      ts(`server.tool('a', () => {});\nserver.tool('b', handlers.b);`),
      /has 1 tool whose code was not found, and so not analysed: b\.$/,
    ],
  ])('is reported when %s', async (_, files, message) => {
    expect(listGaps(await scan(files))).toEqual([expect.stringMatching(message)]);
  });

  test.each([
    [
      'a wrapper that is also tried with unknown arguments',
      {
        'a.ts': `${TS_HEADER}export function add(name) { server.tool(name, () => {}); }
export function addAll() { add('a'); }`,
      },
    ],
    [
      'a decorator that may be used without a call',
      py('pass', {
        around: `import inspect
def tool(fn=None):
    if inspect.isroutine(fn):
        return mcp.add_tool(fn)
    return lambda later: mcp.add_tool(later)
@tool()
def other(): pass`,
      }),
    ],
    ['a Java client', { 'Main.java': 'import io.modelcontextprotocol.client.McpClient;' }],
    ['a Rust client', { 'Cargo.toml': 'rmcp = "1"', 'src/main.rs': 'impl ClientHandler for Chat {}' }],
    [
      'a Go client',
      {
        'main.go':
          'package main\nimport "github.com/mark3labs/mcp-go/mcp"\nfunc main() { c.CallTool(mcp.CallToolRequest{}) }',
      },
    ],
    ['a client with no SDK', { 'a.js': "send('tools/list');\nsend('tools/call');\nconst { serverInfo } = reply;" }],
    [
      'a client with a library',
      { 'a.py': 'from agents.mcp import connect\nclass MCPServer: pass\nconnect(MCPServer())' },
    ],
    ['a client with options named after the methods', { 'cli.py': BY_HAND.replace('jsonrpc', 'shown') }],
    ['middleware', { 'log.py': BY_HAND.replace('serverInfo', 'seen') }],
    ['a comment', { 'notes.py': BY_HAND.replace(/^/gm, '# ') }],
    ['a stand-in for a proxy’s test', { 'tests/upstream.py': BY_HAND }],
    ['a test’s helper', { 'src/testHelpers/remote.ts': `${TS_HEADER}server.tool('b', handlers.b);` }],
    ['a server among the tests', { 'src/test/java/Probe.java': JAVA['src/Probe.java'] }],
    ['a server of resources alone', ts(`// It has no tools.\nserver.registerResource('a', 'a://b', {}, () => {});`)],
    [
      'a server that registers again what it built',
      py('pass', {
        after:
          'from mcp.server.fastmcp.tools import Tool\nbuilt = Tool.from_function(act, name="b")\nmcp.add_tool(built.fn, built.name)',
      }),
    ],
    ['a server that was analysed', py('pass')],
  ])('is not %s', async (_, files) => {
    expect(listGaps(await scan(files))).toEqual([]);
  });

  test('costs a repository with no such dependency only its manifests', async () => {
    const { filesScanned } = await scan({ 'Cargo.toml': 'serde = "1"', 'src/a.rs': '', 'src/b.rs': '' });
    expect(filesScanned).toBe(1);
  });

  test('is one finding where there are many', async () => {
    const projects = ['a', 'b', 'c', 'd'].flatMap((name) => [
      [`${name}/pom.xml`, 'mcp'],
      [`${name}/Probe.java`, JAVA['src/Probe.java']],
    ]);
    expect(listGaps(await scan(Object.fromEntries(projects)))).toEqual([
      'warn a/Probe.java: The MCP server in a is written in Java, which is not analysed. 3 more servers went unanalysed, in whole or in part.',
    ]);
  });

  test('is reported once by both auditors, and as a note if the base had it too', async () => {
    const options = { auditors: ['mcp-source', 'mcp-design'] };
    expect(listGaps(await scanInMemory(JAVA, { ...options, base: {} }))).toEqual([expect.stringMatching(/^warn/)]);
    expect(listGaps(await scanInMemory(JAVA, { ...options, base: JAVA }))).toEqual([expect.stringMatching(/^info/)]);
  });

  test('is no gap in a review of design alone once it has a snapshot', async () => {
    const review = async (files) => listGaps(await scanInMemory(files, { auditors: ['mcp-design'] }));
    expect(await review(JAVA)).toHaveLength(1);
    expect(await review({ ...JAVA, 'mcp-tools.json': '{ "tools": [] }' })).toEqual([]);
  });
});
