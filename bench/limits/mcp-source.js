// The source of MCP servers.
import { repeat } from './text.js';

const PYTHON = 'import os\nfrom mcp.server.fastmcp import FastMCP\nmcp = FastMCP("probe")\n';
const TYPESCRIPT = `import { exec } from 'node:child_process';
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
const server = new McpServer({ name: 'probe' });
`;

const python = (code) => ({ 'server.py': `${PYTHON}${code}\n@mcp.tool()\ndef run(line: str):\n    os.system(line)\n` });
const typescript = (code, body = '') => ({
  'server.ts': `${TYPESCRIPT}${code}\nserver.tool('run', {}, ({ line }) => { ${body} exec(line); });\n`,
});
const functions = (count) => repeat(count, (index) => `def f${index}(a):\n    return g(a, [1, 2])\n`, '');

const probe = (name, files, rest) => ({
  name,
  files,
  flags: ['--auditor', 'mcp-source'],
  reports: /mcp-source\/command-injection/,
  ...rest,
});

export const PROBES = [
  probe('Python, many functions', (size) => python(functions(size)), { sizes: [5000, 20_000] }),
  probe('Python that its last lines leave to tree-sitter', () =>
    python(`${functions(20_000)}match 1:\n    case 1: pass`),
  ),
  probe(
    'Python, one long f-string',
    (size) => python(`def f():\n    pass\n    return\n    f"${'{a}\\n'.repeat(size)}"`),
    {
      sizes: [15_000, 60_000],
    },
  ),
  probe('Python, a long chain of operators', () => python(`a = ${'b + '.repeat(150_000)}c`), { limit: /levels deep/ }),
  probe('Python, past the tokens of a file', () => python('a;'.repeat(200_001)), {
    limit: /tokens/,
    reports: undefined,
  }),
  probe(
    'many tools through one wrapper',
    (size) =>
      typescript(
        `const add = (name) => server.tool(name, () => {});\n${repeat(size, (index) => `add('t${index}');`, '\n')}`,
      ),
    { sizes: [2000, 8000] },
  ),
  probe(
    'many registrations that cannot be traced',
    (size) => typescript(repeat(size, () => 'server.tool(load(), handler);', '\n')),
    { sizes: [5000, 20_000] },
  ),
  probe('many objects of a class with many getters', () =>
    typescript(
      `class A { ${repeat(10_000, (index) => `get p${index}() { return 1; }`, '\n')} }\n${'new A();'.repeat(20_000)}`,
    ),
  ),
  probe(
    'a recursion that passes its input in ever new ways',
    () =>
      typescript(
        '',
        `function f(a, b, c, d, e, g, h) { f(b, a, c, d, e, g, h); f(h, a, b, c, d, e, g); } exec(line); f(line, 'a', 'b', 'c', 'd', 'e', 'f');`,
      ),
    { limit: /steps|calls from the handler/ },
  ),
];
