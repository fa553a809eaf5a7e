import { listDetections, sqliteTool, toHits } from '../hits.js';
import { defineRule, type Detection } from '../model.js';

/** A call that runs the caller's whole statement on one path gives nothing more away by rewriting it on another. */
function dropRewrites(detections: readonly Detection<'sql'>[]): Detection<'sql'>[] {
  const flowKey = ({ at, tool, parameter }: Detection<'sql'>) => [at.source.path, at.start, tool, parameter].join('\n');
  const isWhole = ({ variant }: Detection<'sql'>) => ['whole', 'keywords', 'confined'].includes(variant);
  const whole = new Set(detections.filter(isWhole).map(flowKey));
  return detections.filter((detection) => isWhole(detection) || !whole.has(flowKey(detection)));
}

export const sqlInjection = defineRule({
  id: 'mcp-source/sql-injection',
  severity: 'error',
  summary: 'SQL injection',
  why: "When a tool's input is built into the text of a statement, the caller can change what the statement does, and read or alter data that the tool was never meant to reach.",
  remedy: 'Bind values as parameters. Check table and column names against a fixed set, or quote them as identifiers.',
  details:
    'A warning when the input is the whole statement, since such a tool runs SQL by design and its safety rests on the rights of the database user. A test of its first word does not stop a write; a SQL parser, a read-only connection, or a single statement in a read-only transaction makes it info. Also a warning for a query that is sent to a web API, for `SHOW CREATE` and `USE` where the driver runs one statement, and for a value that is first looked up in a database. Tagged templates, generated `?` lists and doubled quotes are accepted.',
  tags: ['OWASP-A03', 'CWE-89'],
  examples: {
    bad: sqliteTool(`return db.execute(f"SELECT id FROM notes WHERE title = '{text}'").fetchall()`),
    good: sqliteTool('return db.execute("SELECT id FROM notes WHERE title = ?", (text,)).fetchall()'),
  },
  check: (model) =>
    toHits(dropRewrites(listDetections(model, 'sql')), {
      built: ['error', (it) => `${it.input} is built into the SQL statement given to ${it.callee}.`],
      api: ['warn', (it) => `${it.input} is built into what looks like a web API's query, given to ${it.callee}.`],
      whole: ['warn', (it) => `${it.input} is run as a whole SQL statement by ${it.callee}.`],
      name: [
        'warn',
        (it) =>
          `${it.input} is built into the SQL statement given to ${it.callee}, which takes only a name unless the driver runs several statements.`,
      ],
      keywords: [
        'warn',
        (it) =>
          `${it.input} is run as a whole SQL statement by ${it.callee}, and only a test of its words keeps it read-only: a function, a pragma or a nested statement can still write.`,
      ],
      confined: [
        'info',
        (it) =>
          `${it.input} is run as a whole SQL statement by ${it.callee}, after a parser or in a read-only session.`,
      ],
    }),
});
