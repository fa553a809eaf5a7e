import { pythonServer, reportAll } from '../hits.js';
import { defineRule } from '../model.js';

export const stdoutLogging = defineRule({
  id: 'mcp-source/stdout-logging',
  severity: 'warn',
  summary: 'Stdout write in a stdio server',
  why: 'Stdout carries the protocol. Anything else on it can corrupt a message or make the client disconnect.',
  remedy: 'Write to stderr. In C#, set `LogToStandardErrorThreshold` to `LogLevel.Trace`.',
  details:
    'Covers handlers, what they call, and the path that starts the transport. HTTP-only servers, separate scripts, paths that exit first, writes that depend on a test of the transport or log level, and projects that redirect the console stay quiet.',
  tags: ['OWASP-A05', 'OWASP-A09'],
  examples: {
    bad: pythonServer('', 'print("Ready")\nmcp.run()'),
    good: pythonServer('import sys', 'print("Ready", file=sys.stderr)\nmcp.run()'),
  },
  check: reportAll('stdout', {
    handler: [
      'warn',
      (it) => `${it.subject} writes to stdout with ${it.callee}, and stdout carries this server's protocol.`,
    ],
    'start-up': ['warn', (it) => `${it.callee} writes to stdout on the path that starts the stdio transport.`],
    logger: ['warn', (it) => `${it.callee} sends the log to stdout, which carries this server's protocol.`],
  }),
});
