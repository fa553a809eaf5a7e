import { sensitiveLog } from '../../../../src/auditors/mcp-source/rules/sensitive-log.js';
import { stdoutLogging } from '../../../../src/auditors/mcp-source/rules/stdout-logging.js';
import { testRule } from '../../../support/rule-tester.js';
import { cs, go, INFO, py, ts } from '../servers.js';

const imported = "import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';";
const start = 'await server.connect(new StdioServerTransport());';
const starting = (code) => ts('', { around: `${imported}\n${code}` });

testRule(stdoutLogging, [
  [
    'reports what a handler calls',
    ts('greet();', { around: `${imported}\nfunction greet() { ⟦console.info('hi')⟧; }\n${start}` }),
  ],
  ['reports a banner', starting(`async function main() { ⟦console.log('hi')⟧; ${start} }`)],
  ['accepts a path that exits', starting(`if (flags.usage) { console.log('usage'); process.exit(0); }\n${start}`)],
  ['accepts the other transport', starting(`if (remote) { console.log('hi'); } else { ${start} }`)],
  ['accepts a redirected console', starting(`console.log = console.error;\nconsole.log('hi');\n${start}`)],
  ['needs a stdio transport', ts("console.log('hi');")],
  ['reports print', py('⟦print("hi")⟧\nprint("hi", file=sys.stderr)', { after: 'mcp.run()' })],
  ['reports a handler for stdout', py('pass', { after: '⟦logging.StreamHandler(sys.stdout)⟧\nmcp.run()' })],
  ['reports fmt but not log', go('⟦fmt.Println("hi")⟧\nlog.Println("hi")', { after: 'server.ServeStdio(s)' })],
  [
    'reports Console',
    {
      ...cs('⟦Console.WriteLine("hi")⟧;'),
      'Program.cs': 'builder.Services.AddMcpServer().WithStdioServerTransport();\n',
    },
  ],
]);

testRule(sensitiveLog, [
  [
    'accepts a constant message that is named for a secret',
    go('log.Println(readSecretFailed, os.Getpid())', { around: 'const readSecretFailed = "cannot read the secret"' }),
  ],
  ['tells a secret from a switch', ts('⟦console.error(config.userPassword)⟧;\nconsole.error(config.usePassword);')],
  [
    'accepts what only names a secret',
    ts('console.error(`Reading ${secretArn}, ${secret_name} and ${passwordFile}`);'),
  ],
  [
    'reports a secret from the environment',
    ts('⟦console.error(`Using ${process.env.API_KEY}`)⟧;'),
    { message: 'API_KEY' },
  ],
  [
    "reports the call of the project's logger",
    ts("⟦log(fs.readFileSync('a', 'utf8'))⟧;", { around: 'function log(text) { console.error(text); }' }),
  ],
  [
    'accepts lengths, counts and slices',
    ts('const key = process.env.API_KEY;\nconsole.error(key.length, tokenCount, key.slice(0, 4));'),
  ],
  [
    'reports all the arguments',
    {
      'a.ts':
        "import { FastMCP } from 'fastmcp';\nnew FastMCP().addTool({ name: 'a', execute: (args) => ⟦console.error(JSON.stringify(args))⟧ });\n",
    },
  ],
  [
    'notes a query',
    py('pass', { after: '@mcp.tool()\ndef find(query: str):\n    ⟦logging.info(f"Finding {query}")⟧' }),
    INFO,
  ],
  [
    'notes a sanitised query given to a generated log method',
    cs('return "";', {
      around: `public partial class Search(ILogger logger) {
      [McpServerTool] public void Find(string searchQuery) { ⟦LogSearch(Fts.Sanitize(searchQuery))⟧; }
      [LoggerMessage(Message = "Finding {Text}")] private partial void LogSearch(string text); }`,
    }),
    INFO,
  ],
  ['reports a Go parameter', go('⟦log.Printf("%s", req.GetString("password", ""))⟧')],
  ['reports a C# variable', cs('var accessToken = Tokens.Fetch();\n⟦logger.LogDebug("Using {Token}", accessToken)⟧;')],
]);
