import { locate } from '../../../core/source-file.js';
import { listDetections, pythonTool, toHits } from '../hits.js';
import { defineRule } from '../model.js';

const logging = (message: string) =>
  pythonTool('import logging', 'sign_in(user: str, password: str) -> None', `logging.info(${message})`);

export const sensitiveLog = defineRule({
  id: 'mcp-source/sensitive-log',
  severity: 'warn',
  summary: 'Sensitive data in a log',
  why: "Clients keep a server's log on disk, and people attach it to bug reports, along with any credential, file contents or full set of arguments that a tool wrote to it.",
  remedy: 'Log a length, a count or an identifier instead of the value.',
  details: 'Info, once a file, for a query or a path. Lengths, counts and slices of a value stay quiet.',
  tags: ['OWASP-A09', 'CWE-532'],
  examples: { bad: logging('"Signing in %s with %s", user, password'), good: logging('"Signing in %s", user') },
  check: (model) =>
    toHits(listDetections(model, 'log'), {
      secret: ['warn', (it) => `${it.subject} logs the value of "${it.detail}".`],
      contents: ['warn', (it) => `${it.subject} logs the contents of a file.`],
      arguments: ['warn', (it) => `${it.subject} logs all its arguments, whatever they hold.`],
      query: ['info', (it) => `${it.subject} logs its "${it.detail}" parameter.`],
    }).map((hit) => (hit.severity === 'info' ? { ...hit, group: { key: [locate(hit.at).file] } } : hit)),
});
