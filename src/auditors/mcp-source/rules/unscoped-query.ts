import { listDetections, sqliteTool, toHits } from '../hits.js';
import { defineRule } from '../model.js';

const splitWords = (statement: string): string[] => statement.toLowerCase().match(/\w+/g) ?? [];

function listTables(words: readonly string[]): string[] {
  return words.filter(
    (word, index) => word !== 'select' && ['from', 'join', 'update'].includes(words[index - 1] ?? ''),
  );
}

export const unscopedQuery = defineRule({
  id: 'mcp-source/unscoped-query',
  severity: 'warn',
  summary: 'Query without a tenant filter',
  why: "When a tool's query leaves out the column that separates projects or tenants, a call made for one can return or change another's rows.",
  remedy: 'Add the scope column to the WHERE clause, or list the table in `sharedTables`.',
  details:
    'Checks each SELECT, UPDATE and DELETE that a handler reaches. The column must appear after the first `WHERE` or `ON`. A statement with a part that is not a constant stays quiet, since the column may be in that part. Does nothing until `column` is set.',
  optIn: true,
  options: {
    column: { type: 'string', description: 'The column that every query must filter on.' },
    sharedTables: { type: 'strings', description: 'Tables that have no such column.' },
  },
  tags: ['OWASP-A01', 'MCP-cross-project-leakage', 'CWE-639'],
  examples: {
    config: { rules: { 'mcp-source/unscoped-query': ['warn', { column: 'project_id' }] } },
    bad: sqliteTool('return db.execute("SELECT id FROM notes WHERE title = ?", (text,)).fetchall()'),
    good: sqliteTool(
      'return db.execute("SELECT id FROM notes WHERE project_id = ? AND title = ?", (PROJECT, text)).fetchall()',
    ),
  },
  check(model, { options: { column, sharedTables = [] } }) {
    if (typeof column !== 'string') return [];
    const shared = [sharedTables].flat().map((table) => table.toLowerCase());
    const unscoped = listDetections(model, 'statement').filter(({ detail = '' }) => {
      const words = splitWords(detail);
      const filter = words.findIndex((word) => word === 'where' || word === 'on');
      const isScoped = detail.includes('${}') || (filter >= 0 && words.includes(column.toLowerCase(), filter));
      return !isScoped && listTables(words).some((table) => !shared.includes(table));
    });
    return toHits(unscoped, {
      literal: ['warn', (it) => `${it.subject} runs a statement that does not filter on ${column}.`],
    });
  },
});
