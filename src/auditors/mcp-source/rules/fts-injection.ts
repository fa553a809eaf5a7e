import { sqliteTool, reportAll } from '../hits.js';
import { defineRule } from '../model.js';

export const ftsInjection = defineRule({
  id: 'mcp-source/fts-injection',
  severity: 'warn',
  summary: 'Full-text search injection',
  why: "SQLite reads a value that is bound to a full-text MATCH as query syntax, so a tool's caller can search other columns, use operators, or make the query fail.",
  remedy: 'Double each `"` in the value and put the whole in double quotes.',
  tags: ['OWASP-A03', 'CWE-943'],
  examples: {
    bad: sqliteTool('return db.execute("SELECT id FROM notes WHERE notes MATCH ?", (text,)).fetchall()'),
    good: sqliteTool(
      `phrase = '"' + text.replace('"', '""') + '"'`,
      'return db.execute("SELECT id FROM notes WHERE notes MATCH ?", (phrase,)).fetchall()',
    ),
  },
  check: reportAll('fts', {
    bound: ['warn', (it) => `${it.input} is bound to MATCH, which reads it as full-text query syntax.`],
  }),
});
