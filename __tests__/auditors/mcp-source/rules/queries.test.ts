import { ftsInjection } from '../../../../src/auditors/mcp-source/rules/fts-injection.js';
import { queryInjection } from '../../../../src/auditors/mcp-source/rules/query-injection.js';
import { sqlInjection } from '../../../../src/auditors/mcp-source/rules/sql-injection.js';
import { unscopedQuery } from '../../../../src/auditors/mcp-source/rules/unscoped-query.js';
import { testRule } from '../../../support/rule-tester.js';
import { cs, ERROR, go, INFO, py, ts, WARN } from '../servers.js';

const sqlite = { around: "import Database from 'better-sqlite3';\nconst db = new Database();" };
const connected = { around: 'db = sqlite3.connect("a.db")' };

testRule(sqlInjection, [
  ['reports a template', ts("⟦db.prepare(`SELECT * FROM a WHERE b = '${value}'`)⟧.all();", sqlite)],
  [
    'accepts the reply of a library that is called in a thread',
    py('reply = asyncio.to_thread(client.list_pages, token=value)\ndb.execute(f"SELECT {reply} FROM a")', {
      around: `import asyncio\n${connected.around}`,
    }),
  ],
  [
    'warns of a whole statement that is sometimes rewritten',
    ts('⟦db.exec(limited() ? `WITH a AS (${value}) SELECT TOP 9 * FROM a` : value)⟧;', sqlite),
    WARN,
  ],
  [
    'reports a method of no known library',
    ts("⟦platform.executeSql(id, { query: `select * from a where b = '${value}'` })⟧;"),
  ],
  ['reports one in Python', py('⟦warehouse.run_sql(f"DELETE FROM a WHERE b = {value}")⟧')],
  ['reports one in Go', go('⟦warehouse.RunSQL(ctx, "SELECT a FROM " + value)⟧')],
  ['reports one in C#', cs('⟦warehouse.RunSqlAsync($"SELECT a FROM {value}")⟧;')],
  [
    'warns of a statement in a request',
    py('⟦httpx.post(URL, json={"sql": f"SELECT a FROM {value}"})⟧', { around: 'import httpx' }),
    WARN,
  ],
  [
    'warns of one in a JSON body',
    ts('⟦fetch(URL, { body: JSON.stringify({ sql: `SELECT a FROM ${value}` }) })⟧;'),
    WARN,
  ],
  [
    'accepts prose in such a field',
    ts('index.runQuery({ query: `show ${value}` });\nlog.info({ sql: `SELECT a FROM ${value}` });'),
  ],
  ['warns of a statement that takes only a name', go('⟦db.Query(fmt.Sprintf("SHOW CREATE TABLE %s", value))⟧'), WARN],
  [
    'reports it where several statements run',
    go('⟦db.Query("SHOW CREATE TABLE " + value)⟧', { around: 'const options = "?multiStatements=true"' }),
  ],
  [
    'says when read-only mode rests on keywords',
    ts('if (isReadOnly(value)) ⟦db.query(value)⟧;', {
      around: `${sqlite.around}\nconst isReadOnly = (sql) => words.includes(sql.split(' ')[0]);`,
    }),
    { ...WARN, message: 'only a test of its words' },
  ],
  [
    'notes tested statements in a read-only transaction',
    ts("if (!isReadOnly(value)) return;\ndb.query('BEGIN READ ONLY');\n⟦db.query(value)⟧;", {
      around: `${sqlite.around}\nconst splitStatements = (sql) => lex(sql);\nconst isReadOnly = (sql) => splitStatements(sql).every(reads);`,
    }),
    INFO,
  ],
  ['warns of a whole statement', ts('⟦db.exec(value)⟧;', sqlite), WARN],
  [
    'warns when only the first word is tested',
    ts("if (!value.startsWith('SELECT')) return;\n⟦db.exec(value)⟧;", sqlite),
    WARN,
  ],
  ['notes a read-only connection', py('⟦sqlite3.connect("file:a.db?mode=ro", uri=True).execute(value)⟧'), INFO],
  [
    'warns of a transaction that a second statement can end',
    ts("db.query('BEGIN READ ONLY');\n⟦db.query(value)⟧;", sqlite),
    WARN,
  ],
  [
    'notes a prepared statement in one',
    ts("db.query('BEGIN READ ONLY');\n⟦db.query({ name: 'a', text: value })⟧;", sqlite),
    INFO,
  ],
  [
    "warns of Salesforce's query",
    ts("⟦new Connection().query(`SELECT Id FROM Account WHERE Name = '${value}'`)⟧;", {
      around: "import { Connection } from 'jsforce';",
    }),
    WARN,
  ],
  ['warns of a statement that is only explained', ts('⟦db.exec(`EXPLAIN QUERY PLAN ${value}`)⟧;', sqlite), WARN],
  [
    'accepts a name that is looked up in the catalogue',
    py(
      'if not db.execute("SELECT 1 FROM sqlite_master WHERE name = ?", (value,)).fetchone():\n    return\ndb.execute(f"DROP TABLE {value}")',
      connected,
    ),
  ],
  [
    "warns of a web API's query",
    ts('⟦customer.query(`SELECT ad.id, metrics.clicks FROM ad WHERE ad.id = ${value}`)⟧;', {
      around: "import { customer } from 'ads';",
    }),
    WARN,
  ],
  [
    'reports the same text given to a database',
    ts('⟦db.exec(`SELECT ad.id FROM ad WHERE ad.id = ${value}`)⟧;', sqlite),
  ],
  ['reports a raw fragment', ts("⟦knex('a').orderByRaw(value)⟧;")],
  [
    "accepts sqlglot's identifier",
    py('db.execute("SELECT * FROM " + exp.to_identifier(value, quoted=True).sql())', {
      around: 'from sqlglot import exp',
    }),
  ],
  ['accepts a bound value', ts("db.prepare('SELECT * FROM a WHERE b = ?').all(value);", sqlite)],
  ['accepts a tagged template', ts('db.query(sql`SELECT * FROM a WHERE b = ${value}`);', sqlite)],
  [
    'accepts a name that the database lists',
    ts('if (!(await tables()).includes(value)) return;\ndb.exec(`DROP TABLE ${value}`);', sqlite),
  ],
  ['ignores other kinds of query', ts('index.query(`title:${value}`);')],
  [
    'reports a clause added on one path',
    py('text = "SELECT * FROM a"\nif value:\n    text += f" WHERE b = {value}"\n⟦db.execute(text)⟧', connected),
  ],
  [
    'accepts identifier quoting',
    py(`name = value.replace('"', '""')\ndb.execute(f'SELECT * FROM "{name}"')`, connected),
  ],
  [
    "accepts psycopg's composition",
    py(
      'part = value if isinstance(value, sql.Composable) else sql.Literal(value)\ndb.execute(sql.SQL("SELECT {}").format(part))',
      { around: 'from psycopg import sql' },
    ),
  ],
  [
    'reports CommandText',
    cs('var command = connection.CreateCommand();\n⟦command.CommandText = $"SELECT * FROM {value}"⟧;'),
  ],
  ['accepts FromSqlInterpolated', cs('context.Notes.FromSqlInterpolated($"SELECT * FROM a WHERE b = {value}");')],
  ['reports Sprintf', go('⟦db.QueryContext(ctx, fmt.Sprintf("SELECT * FROM %s", value))⟧')],
  ['accepts a Go placeholder', go('db.Query("SELECT * FROM a WHERE b = ?", value)')],
  [
    'accepts a matched identifier',
    go('if !name.MatchString(value) {\nreturn nil, nil\n}\ndb.Query("SELECT * FROM " + value)', {
      around: 'var name = regexp.MustCompile(`^[a-z_]+$`)',
    }),
  ],
]);

const kusto = { around: 'from azure.kusto.data import KustoClient\nclient = KustoClient(URL)' };

testRule(queryInjection, [
  ['reports a Kusto table', py('⟦client.execute("db", f"{value} | take 5")⟧', kusto), { message: 'Kusto' }],
  [
    'accepts a matched name',
    py('if re.fullmatch(r"\\w+", value):\n    client.execute("db", f"{value} | take 5")', kusto),
  ],
  [
    'accepts a tool that takes a query',
    py('pass', { ...kusto, after: '@mcp.tool()\ndef run(query: str):\n    client.execute("db", f"{query} | take 5")' }),
  ],
  ['is an error in Cypher', ts('⟦session.run(`MATCH (n:${value}) RETURN n`)⟧;'), ERROR],
  ['accepts a Cypher parameter', ts("session.run('MATCH (n {name: $name}) RETURN n', { name: value });")],
  ['reports Cypher in C#', cs('await ⟦session.RunAsync($"MATCH (n) WHERE n.a = {value} RETURN n")⟧;'), ERROR],
  ['reports Flux in Go', go('⟦api.Query(ctx, fmt.Sprintf(`from(bucket: "%s")`, value))⟧')],
  [
    'reports a field of a request',
    py(`⟦httpx.get(URL, params={"jql": f'text ~ "{value}"'})⟧`, { around: 'import httpx' }),
    { message: 'JQL' },
  ],
  ['accepts an escaped quote', ts('jira.search({ jql: `text ~ "${value.replaceAll(\'"\', \'\\\\"\')}"` });')],
  ['ignores text in no language', ts('index.search(`title:${value}`);')],
]);

testRule(ftsInjection, [
  [
    'reports a prepared statement',
    ts("⟦db.prepare('SELECT * FROM a WHERE b = ? AND a MATCH ?').all(1, value)⟧;", sqlite),
  ],
  [
    'ignores another placeholder',
    ts("db.prepare('SELECT * FROM a WHERE b = ? AND a MATCH ?').all(value, 'x');", sqlite),
  ],
  ['reports a named value', py('⟦db.execute("SELECT * FROM a WHERE a MATCH :words", {"words": value})⟧', connected)],
  [
    'reports a parameter',
    cs('var c = new SqliteCommand("SELECT * FROM a WHERE a MATCH @q");\n⟦c.Parameters.AddWithValue("@q", value)⟧;'),
  ],
  [
    'accepts a sanitiser',
    cs(
      'var c = new SqliteCommand("SELECT * FROM a WHERE a MATCH @q");\nc.Parameters.AddWithValue("@q", Fts.Sanitize(value));',
    ),
  ],
  ['reports a Go argument', go('⟦db.QueryContext(ctx, "SELECT * FROM a WHERE a MATCH ?", value)⟧')],
]);

const scoped = { config: { rules: { [unscopedQuery.id]: ['warn', { column: 'repo_id', sharedTables: ['plans'] }] } } };

testRule(unscopedQuery, [
  ['reports a column that is only selected', go('⟦db.Query("SELECT repo_id FROM notes WHERE id = ?", value)⟧'), scoped],
  ['accepts the filter', go('db.Exec("DELETE FROM notes WHERE repo_id = ?", value)'), scoped],
  ['accepts a shared table', go('db.Query("SELECT * FROM plans")'), scoped],
  ['needs a column', go('db.Query("SELECT * FROM notes")')],
]);
