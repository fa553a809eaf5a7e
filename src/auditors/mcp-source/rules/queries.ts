import { defineRule } from '../model.js';
import { pythonTool } from './examples.js';
import { capitalise, describeInput, describeTool, listDetections, toHits, type ToolDetection } from './hits.js';

const querying = (...lines: string[]) =>
  pythonTool('import sqlite3', 'search(text: str) -> list', 'db = sqlite3.connect("notes.db")', ...lines);

/** A call that runs the caller's whole statement on one path gives nothing more away by rewriting it on another. */
function dropRewrites(detections: readonly ToolDetection<'sql'>[]): ToolDetection<'sql'>[] {
  const flowKey = ({ at, tool, parameter }: ToolDetection<'sql'>) =>
    [at.source.path, at.start, tool, parameter].join('\n');
  const whole = new Set(detections.filter(({ variant }) => variant === 'whole').map(flowKey));
  return detections.filter((detection) => detection.variant === 'whole' || !whole.has(flowKey(detection)));
}

export const sqlInjection = defineRule({
  id: 'mcp-source/sql-injection',
  severity: 'error',
  summary: "A tool's input is built into the text of an SQL statement",
  why: 'The caller can change what the statement does, and read or alter data that the tool was never meant to reach.',
  remedy: 'Bind values as parameters. Check table and column names against a fixed set, or quote them as identifiers.',
  details:
    'A warning when the input is the whole statement, since such a tool runs SQL by design and its safety rests on the rights of the database user. Also a warning for the read-only query language of a web API. Tagged templates, generated `?` lists and doubled quotes are accepted.',
  tags: ['OWASP-A03', 'CWE-89'],
  examples: {
    bad: querying(`return db.execute(f"SELECT id FROM notes WHERE title = '{text}'").fetchall()`),
    good: querying('return db.execute("SELECT id FROM notes WHERE title = ?", (text,)).fetchall()'),
  },
  check: (model) =>
    toHits(dropRewrites(listDetections(model, 'sql')), {
      built: ['error', (it) => `${describeInput(it)} is built into the SQL statement given to ${it.callee}.`],
      api: [
        'warn',
        (it) => `${describeInput(it)} is built into what looks like a web API's query, given to ${it.callee}.`,
      ],
      whole: ['warn', (it) => `${describeInput(it)} is run as a whole SQL statement by ${it.callee}.`],
    }),
});

export const ftsInjection = defineRule({
  id: 'mcp-source/fts-injection',
  severity: 'warn',
  summary: "A tool's input is bound to a full-text MATCH as it came",
  why: 'SQLite reads the bound value as query syntax, so the caller can search other columns, use operators, or make the query fail.',
  remedy: 'Double each `"` in the value and put the whole in double quotes.',
  tags: ['OWASP-A03', 'CWE-943'],
  examples: {
    bad: querying('return db.execute("SELECT id FROM notes WHERE notes MATCH ?", (text,)).fetchall()'),
    good: querying(
      `phrase = '"' + text.replace('"', '""') + '"'`,
      'return db.execute("SELECT id FROM notes WHERE notes MATCH ?", (phrase,)).fetchall()',
    ),
  },
  check: (model) =>
    toHits(listDetections(model, 'fts'), {
      bound: ['warn', (it) => `${describeInput(it)} is bound to MATCH, which reads it as full-text query syntax.`],
    }),
});

const splitWords = (statement: string): string[] => statement.toLowerCase().match(/\w+/g) ?? [];

function listTables(words: readonly string[]): string[] {
  return words.filter(
    (word, index) => word !== 'select' && ['from', 'join', 'update'].includes(words[index - 1] ?? ''),
  );
}

export const unscopedQuery = defineRule({
  id: 'mcp-source/unscoped-query',
  severity: 'warn',
  summary: 'A query that a tool runs leaves out the column that separates projects or tenants',
  why: "A call made for one project can then return or change another's rows.",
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
    bad: querying('return db.execute("SELECT id FROM notes WHERE title = ?", (text,)).fetchall()'),
    good: querying(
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
      literal: ['warn', (it) => `${capitalise(describeTool(it))} runs a statement that does not filter on ${column}.`],
    });
  },
});
