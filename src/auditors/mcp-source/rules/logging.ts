import { locate } from '../../../core/source-file.js';
import { defineRule } from '../model.js';
import { pythonServer, pythonTool } from './examples.js';
import { capitalise, describeTool, listDetections, toHits } from './hits.js';

export const stdoutLogging = defineRule({
  id: 'mcp-source/stdout-logging',
  severity: 'warn',
  summary: 'A stdio server writes to stdout',
  why: 'Stdout carries the protocol. Anything else on it can corrupt a message or make the client disconnect.',
  remedy: 'Write to stderr. In C#, set `LogToStandardErrorThreshold` to `LogLevel.Trace`.',
  details:
    'Covers handlers, what they call, and the path that starts the transport. HTTP-only servers, separate scripts, paths that exit first, writes that depend on a test of the transport or log level, and projects that redirect the console stay quiet.',
  tags: ['OWASP-A05', 'OWASP-A09'],
  examples: {
    bad: pythonServer('', 'print("Ready")\nmcp.run()'),
    good: pythonServer('import sys', 'print("Ready", file=sys.stderr)\nmcp.run()'),
  },
  check: (model) =>
    toHits(listDetections(model, 'stdout'), {
      handler: [
        'warn',
        (it) =>
          `${capitalise(describeTool(it))} writes to stdout with ${it.callee}, and stdout carries this server's protocol.`,
      ],
      'start-up': ['warn', (it) => `${it.callee} writes to stdout on the path that starts the stdio transport.`],
      logger: ['warn', (it) => `${it.callee} sends the log to stdout, which carries this server's protocol.`],
    }),
});

const logging = (message: string) =>
  pythonTool('import logging', 'sign_in(user: str, password: str) -> None', `logging.info(${message})`);

export const sensitiveLog = defineRule({
  id: 'mcp-source/sensitive-log',
  severity: 'warn',
  summary: 'A tool logs a credential, the contents of a file, or all its arguments',
  why: "Clients keep a server's log on disk, and people attach it to bug reports.",
  remedy: 'Log a length, a count or an identifier instead of the value.',
  details: 'Info, once a file, for a query or a path. Lengths, counts and slices of a value stay quiet.',
  tags: ['OWASP-A09', 'CWE-532'],
  examples: { bad: logging('"Signing in %s with %s", user, password'), good: logging('"Signing in %s", user') },
  check: (model) =>
    toHits(listDetections(model, 'log'), {
      secret: ['warn', (it) => `${capitalise(describeTool(it))} logs the value of "${it.detail ?? ''}".`],
      contents: ['warn', (it) => `${capitalise(describeTool(it))} logs the contents of a file.`],
      arguments: ['warn', (it) => `${capitalise(describeTool(it))} logs all its arguments, whatever they hold.`],
      query: ['info', (it) => `${capitalise(describeTool(it))} logs its "${it.detail ?? ''}" parameter.`],
    }).map((hit) => (hit.severity === 'info' ? { ...hit, group: { key: [locate(hit.at).file] } } : hit)),
});
