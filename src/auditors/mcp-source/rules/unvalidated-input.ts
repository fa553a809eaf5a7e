import { reportAll } from '../hits.js';
import { defineRule } from '../model.js';

const header =
  "import { Server } from '@modelcontextprotocol/server';\nimport { z } from 'zod';\n\nconst server = new Server({ name: 'notes', version: '1.0.0' });\n";
const dispatching = (value: string) => ({
  'server.ts': `${header}server.setRequestHandler('tools/call', async ({ params }) => {\n  const { id } = ${value};\n  return findNote(id);\n});\n`,
});

export const unvalidatedInput = defineRule({
  id: 'mcp-source/unvalidated-input',
  severity: 'warn',
  summary: 'Unvalidated tool input',
  why: 'A cast checks nothing at run time, so a value that the code takes for a number can be any text. A size with no maximum lets one call exhaust the server.',
  remedy: 'Parse the arguments with a schema, give each parameter a specific type, and give each size a maximum.',
  details:
    'Reported at a cast of the raw arguments in a handler that never parses or validates them, and at a parameter declared as `z.any()`, `dynamic` or `object`. Info for a limit, offset or depth that has no maximum and is never clamped or compared.',
  tags: ['MCP-malformed-parameters', 'CWE-20'],
  examples: {
    bad: dispatching('params.arguments as { id: number }'),
    good: dispatching('z.object({ id: z.number() }).parse(params.arguments)'),
  },
  check: reportAll('unvalidated', {
    cast: ['warn', (it) => `The arguments of ${it.tool} are cast to a type and never checked against it.`],
    untyped: ['warn', (it) => `Parameter "${it.detail}" of ${it.tool} accepts a value of any type.`],
    unbounded: ['info', (it) => `Parameter "${it.detail}" of ${it.tool} has no maximum.`],
  }),
});
