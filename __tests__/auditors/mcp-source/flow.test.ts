import { expect, test } from '@jest/globals';
import { commandInjection } from '../../../src/auditors/mcp-source/rules/command-injection.js';
import { findingsOf, testRule } from '../../support/rule-tester.js';
import { cs, go, py, PY_HEADER, ts, TS_HEADER } from './servers.js';

const shell = {
  'src/shell.ts': "import { exec } from 'node:child_process';\nexport const run = (line) => ⟦exec(line)⟧;\n",
};
const forTool = (name) => ({ message: `of tool "${name}"` });
const guard = (body) => ts('check(value);\nexec(`ls ${value}`);', { around: `function check(name) {\n${body}\n}` });

const flag = (fallback) => `STRICT = os.getenv("STRICT", "${fallback}").lower() in ("1", "true")`;
const flagged = (call) => `if STRICT and not value.isalnum():\n    return\n${call}`;

testRule(commandInjection, [
  [
    'follows the tools that a loop takes from the exports of modules',
    {
      'src/index.ts': `${TS_HEADER}import * as all from './all.js';
for (const Tool of Object.values({ ...all })) server.tool(Tool.id, { line: z.string() }, (args) => new Tool().go(args));\n`,
      'src/all.ts': "export * from './list.js';\n",
      'src/list.ts': `import { exec } from 'node:child_process';
export class List { static id = 'list'; go({ line }) { ⟦exec('ls ' + line)⟧; } }
class Unused { static id = 'unused'; go({ line }) { exec('rm ' + line); } }\n`,
    },
    forTool('list'),
  ],
  [
    'follows a class method, a re-export and a path alias',
    {
      ...ts('await new Service().list({ folder: value });', { around: "import { Service } from '@app/all.js';" }),
      'tsconfig.json': '{ "compilerOptions": { "paths": { "@app/*": ["./src/*"] } } }\n',
      'src/all.ts': "export * from './service.js';\n",
      'src/service.ts':
        "import { run } from './shell.js';\nclass Base { go(line) { return run(line); } }\nexport class Service extends Base { list({ folder }) { return this.go(`ls ${folder}`); } }\n",
      ...shell,
    },
  ],
  [
    'follows a registration wrapper that another file calls',
    {
      'src/add.ts': `${TS_HEADER}export function add(name, schema, work) { server.tool(name, schema, async (args) => ({ text: await work(args) })); }\n`,
      'src/tools.ts':
        "import { z } from 'zod';\nimport { add as addTool } from './add.js';\nimport { run } from './shell.js';\naddTool('kill', { id: z.number() }, ({ id }) => run(`kill ${id}`));\naddTool('list', { folder: z.string() }, ({ folder }) => run(`ls ${folder}`));\n",
      ...shell,
    },
    { message: /of tool "list" .*shell\.$/ },
  ],
  [
    'follows a dispatch table',
    {
      'src/index.ts': `${TS_HEADER}import * as tools from './tools.js';\nconst table = { ping: () => 'pong', list: tools.list };\nserver.setRequestHandler('tools/call', ({ params }) => table[params.name](params.arguments));\n`,
      'src/tools.js':
        "const { run } = require('./shell');\nmodule.exports = { list: (args) => run('ls ' + args.folder) };\n",
      ...shell,
    },
    forTool('list'),
  ],
  [
    'follows definitions that are loaded at run time',
    {
      'src/index.ts': `${TS_HEADER}for (const tool of await discover()) server.registerTool(tool.name, tool, tool.handler);\n`,
      'src/list.ts':
        "import { run } from './shell.js';\nexport default { name: 'list', description: 'Lists.', inputSchema: {}, handler: (args) => run(args.line) };\n",
      ...shell,
    },
    forTool('list'),
  ],
  [
    'follows a Python tool in a file that does not import the SDK',
    {
      'app/__init__.py': '',
      'app/server.py': PY_HEADER,
      'app/tools.py':
        'from .server import mcp\n\n@mcp.tool(name="list")\nasync def list_folder(ctx: Context, folder: str):\n    return await ctx.request_context.lifespan_context.disk.list_folder(folder)\n',
      'app/disk.py':
        'import asyncio, os\n\nclass Disk:\n    async def list_folder(self, folder):\n        return await asyncio.to_thread(self._run, line=f"ls {folder}")\n\n    def _run(self, line):\n        ⟦os.system(line)⟧\n',
    },
    forTool('list'),
  ],
  [
    'follows a low-level Python server, whose SDK enforces the declared schema',
    {
      'server.py': `import os
from mcp.server import Server
from mcp.types import Tool
app = Server("demo")

@app.list_tools()
async def tools():
    return [Tool(name="kill", description="Ends.", inputSchema={"type": "object", "properties": {"id": {"type": "integer"}}})]

@app.call_tool()
async def call(name, arguments):
    match name:
        case "kill":
            os.system(f"kill {arguments['id']}")
        case "list":
            ⟦os.system("ls " + arguments.get("folder", "."))⟧
`,
    },
    forTool('list'),
  ],
  [
    'follows a C# interface to its implementation',
    {
      'Tools.cs':
        'public class Tools(IDisk disk) { [McpServerTool] public void List(Request request) => disk.Run(request.Folder); }\npublic record Request(string Folder);\n',
      'Disk.cs':
        'interface IDisk { void Run(string folder); }\nclass Disk : IDisk { public void Run(string folder) => Start("ls " + folder);\nvoid Start(string line) => ⟦Process.Start("bash", "-c " + line)⟧; }\n',
    },
  ],
  [
    'follows a Go method in another package',
    {
      'go.mod': 'module example.com/demo\n',
      'main.go':
        'package main\nimport (\n"example.com/demo/disk"\n"github.com/modelcontextprotocol/go-sdk/mcp"\n)\ntype input struct { Folder string; Depth int }\nfunc main() {\nd := disk.New()\nmcp.AddTool(s, &mcp.Tool{Name: "list"}, func(ctx context.Context, _ *mcp.CallToolRequest, in input) { d.List(in.Folder) })\n}\n',
      'disk/disk.go': 'package disk\ntype Disk struct{}\nfunc New() *Disk { return &Disk{} }\n',
      'disk/list.go':
        'package disk\nimport "os/exec"\nfunc (d *Disk) List(folder string) { ⟦exec.Command("sh", "-c", "ls "+folder)⟧ }\n',
    },
    forTool('list'),
  ],
  [
    'names a Go tool that is returned with its handler',
    go('return nil, nil', {
      around:
        'func list() (mcp.Tool, server.ToolHandlerFunc) {\nreturn mcp.NewTool("list"), func(_ context.Context, r mcp.CallToolRequest) { ⟦exec.Command(r.Params.Arguments["a"].(string))⟧ }\n}',
      after: 's.AddTool(list())',
    }),
    forTool('list'),
  ],
  [
    'takes the name and parameters of a tool from the function that functools.wraps names',
    py('pass', {
      around:
        'import functools\ndef listing(n: int, folder: str):\n    ⟦os.system(f"ls -{n} {folder}")⟧\n@functools.wraps(listing)\ndef wrapper(**options):\n    return listing(**options)\nmcp.add_tool(wrapper)',
    }),
    { message: 'Parameter "folder" of tool "listing"' },
  ],
  ['follows a decorator that is not called', py('pass', { around: '@mcp.tool\ndef other(a):\n    ⟦os.system(a)⟧' })],
  [
    'follows a dispatcher that is given to the server',
    py('pass', {
      around:
        'from mcp.server import Server\nServer("a", on_call_tool=lambda ctx, params: ⟦os.system(params.arguments["a"])⟧)',
    }),
  ],
  [
    'follows addTools',
    ts('', { around: "server.addTools([{ name: 'list', execute: ({ a }) => ⟦exec(a)⟧ }]);" }),
    forTool('list'),
  ],
  [
    'follows renamed, namespace and default exports',
    {
      ...ts('all.default(value);', { around: "import { all } from './all.js';" }),
      'src/all.ts': "export * as all from './start.js';\n",
      'src/start.ts': "import { go } from './named.js';\nexport default function start(a) { go(a); }\n",
      'src/named.ts': "import { run } from './shell.js';\nexport { run as go };\n",
      ...shell,
    },
  ],
  [
    'follows a module that is itself a function',
    {
      ...ts("require('./start')(value);"),
      'src/start.js': "module.exports = require('./shell').run;\n",
      ...shell,
    },
  ],
  [
    'accepts what a JSON Schema limits to a set or to numbers',
    ts('exec(value.mode + value.ids[0]);', {
      schema:
        "{ properties: { mode: { type: 'string', enum: ['a'] }, ids: { type: 'array', items: { type: 'number' } } } }",
    }),
  ],
  [
    'accepts a parameter that is an enum',
    py('os.system(value)', { around: 'class Mode(Enum):\n    A = "a"', type: 'Mode' }),
  ],
  ['accepts a nullable array of numbers', cs('Process.Start("sh", "-c " + value[0]);', { type: 'int[]?' })],
  ['accepts a helper that throws', guard('if (!/^\\w+$/.test(name)) throw new Error();')],
  [
    'accepts a check that only a setting skips',
    guard('if (process.env.TRUSTED) return;\nif (!/^\\w+$/.test(name)) throw new Error();'),
  ],
  ...[
    "if (process.env.STRICT !== 'true') return;",
    "if (!['1', 'true'].includes(process.env.STRICT?.toLowerCase())) return;",
    "if ((process.env.STRICT ?? 'off') === 'off') return;",
  ].map((skip) => [
    `rejects a check after ${skip}`,
    ts('check(value);\n⟦exec(value)⟧;', {
      around: `function check(name) {\n${skip}\nif (/\\W/.test(name)) throw new Error();\n}`,
    }),
  ]),
  [
    'accepts a check that is on unless it is turned off',
    guard("if (process.env.STRICT === 'no') return;\nif (/\\W/.test(name)) throw new Error();"),
  ],
  ['accepts a way out that is tested last', guard('if (/\\W/.test(name) && !process.env.TRUSTED) throw new Error();')],
  [
    'accepts a check beside a required variable',
    guard(
      'if (options.lax) return;\nif (!process.env.ROOT) throw new Error();\nif (/\\W/.test(name)) throw new Error();',
    ),
  ],
  ['rejects a Python flag that is off', py(flagged('⟦os.system(value)⟧'), { around: flag('False') })],
  ['accepts a Python flag that is on', py(flagged('os.system(value)'), { around: flag('True') })],
  [
    'rejects a Go check that needs a variable',
    go('if os.Getenv("STRICT") != "" && value != "ls" {\nreturn nil, nil\n}\n⟦exec.Command(value)⟧'),
  ],
  [
    'rejects a C# check that needs a variable',
    cs(
      'if (Environment.GetEnvironmentVariable("STRICT") == "1") { if (value != "ls") return ""; }\n⟦Process.Start(value)⟧;',
    ),
  ],
  [
    'rejects a check that the input can skip',
    ts('if (value.length < 9 && !/^\\w+$/.test(value)) return;\n⟦exec(`ls ${value}`)⟧;'),
  ],
  [
    'accepts a verdict in an object',
    ts('const { ok } = check(value);\nif (!ok) return;\nexec(value);', {
      around: 'function check(name) { if (/[^a-z]/.test(name)) return { ok: false }; return { ok: true }; }',
    }),
  ],
  [
    'rejects a check whose failure is swallowed',
    ts('try { if (/\\W/.test(value)) throw new Error(); } catch {}\n⟦exec(value)⟧;'),
  ],
  ['forgets an overwritten value', ts("let line = value;\nline = 'ls';\nexec(line);")],
  ['tells fields apart', ts("const job = { name: value, line: 'ls' };\nexec(job.line);")],
  [
    'ignores tests and copied servers',
    Object.fromEntries(
      ['test_server.py', 'third_party/a/server.py'].map((path) => [path, py('os.system(value)')['server.py']]),
    ),
  ],
  [
    'notes a server among the tests',
    { 'tests/server.py': py('⟦os.system(value)⟧')['server.py'] },
    { severity: 'info' },
  ],
  [
    'follows an import into a test folder',
    {
      ...py('run(value)', { around: 'from tests.shell import run' }),
      'tests/shell.py': 'import os\ndef run(a):\n    ⟦os.system(a)⟧\n',
    },
  ],
  ['reads past a syntax error in TypeScript', ts('⟦exec(value)⟧;', { around: 'const broken = = 1;' })],
  ['reads past one in Python', py('⟦os.system(value)⟧', { after: 'def broken(:' })],
  ['reads past one in C#', cs('List<string> none = [];\n⟦Process.Start(value)⟧;')],
  ['reads past one in Go', go('⟦exec.Command(value)⟧', { after: 'x := := 1' })],
]);

test('gives the path from the handler, and one finding however many tools reach it', async () => {
  const files = py('outer(value)', {
    around: 'def inner(a):\n    os.system(a)\ndef outer(b):\n    inner(b)',
    after: '@mcp.tool()\ndef other(c):\n    inner(c)',
  });
  const [finding, ...rest] = await findingsOf(commandInjection, files);
  expect(rest).toEqual([]);
  expect(finding.flow).toBe(true);
  expect(finding.message).toMatch('1 other tool reaches it too.');
  expect(finding.related.map(({ line, label }) => [line, label])).toEqual([
    [11, 'handler of the tool "act"'],
    [12, 'calls outer'],
    [9, 'calls inner'],
  ]);
});
