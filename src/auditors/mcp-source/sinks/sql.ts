import { HOLE } from '../../../mcp/catalog/source-server.js';
import {
  allAlternatives,
  alternatives,
  applyFacts,
  collectTaints,
  findField,
  findOption,
  isTrue,
  knownString,
  knownStrings,
  outline,
  spreadLists,
  tableValues,
} from '../domain/choice.js';
import { GUARD, holds } from '../domain/facts.js';
import {
  allArguments,
  type Arguments,
  isInput,
  listChain,
  type Single,
  type Taint,
  toOrigins,
  type Value,
} from '../domain/values.js';
import { inputOrigins } from '../evaluate/conditions.js';
import type { Variants } from '../model.js';
import { isHousekeeping, namesOwnStore } from './files.js';
import { listFields } from './queries.js';
import { findUnguarded, Recorder, type SinkCall } from './recorder.js';

// SQL sinks: injection into a statement or a full-text match, and statements that change data.

const MAX_STATEMENT = 4000;

/** Methods such as `query` and `exec` have many meanings, so the text must read as SQL or the receiver as a database. */
const STATEMENT =
  /^[\s(]{0,200}(?:select\s|insert\s+(?:or|into|ignore)\b|update\s+\S+\s+set\b|delete\s+from\b|(?:create|drop|alter|truncate)\s+(?:table|index|unique|view|database|schema|virtual|or|user|role|extension)\b|(?:replace|merge)\s+into\b|show\s+(?:tables|columns|create|index|full)\b|with\s+\S+\s+as\b|with recursive\b|pragma\s|(?:DESCRIBE|DESC|SHOW|EXPLAIN|USE|SET|CALL|GRANT|ANALYZE|VACUUM|COPY|ATTACH|EXEC|DECLARE|FROM|SUMMARIZE|TRUNCATE|explain|describe)\s)/i;
const DATABASE =
  /sql|^pg\b|postgres|psycopg|asyncpg|pgx|maria|oracle|duckdb|clickhouse|snowflake|knex|prisma|sequelize|gorm|dapper|odbc|(?:^\?|\.)_?(?:db|database|conn|connection|cur|cursor|pool|tx)(?:\(\))?\.\w+$|CommandText$/i;
/** A name that is looked up here is being checked against the tables that exist. */
const CATALOGUE = /\b(?:sqlite_master|sqlite_schema|information_schema|pg_catalog|pg_tables)\b/i;
/** `${query} LIMIT 10`, `EXPLAIN ${query}` and `SELECT * FROM (${query})` run whatever they are given by design. */
const WHOLE_STATEMENT = [
  /^\ufffc/,
  /\bexplain\b[^'";]{0,200}\ufffc[;\s]{0,9}$/i,
  /^select [^\ufffc]{1,40} from \(\s?\ufffc/i,
];
/** Web APIs such as Google Ads take a read-only query of this form: only fields by their full names, and one resource. */
const API_QUERY =
  /^\s{0,200}select\s{1,200}(?:\w{1,80}(?:\.\w{1,80}){1,6}[\s,]{1,200}){1,100}from\s{1,200}\w{1,80}\s{0,200}(?:$|\ufffc|\s(?:where|order|limit)\b)/i;
/** Services whose queries look like SQL, but can only read what the caller's account may. */
const QUERY_API = /salesforce|jsforce|cosmos|quickbooks|intuit|google.?ads|newrelic|zoho|wiql|\bwmi\b|influx/i;
const API_OBJECT = /\b\w{1,80}__[cr]\b|\bfrom\s{1,40}(?:c\s|workitems\b)/i;
/** For a call that is not known to take SQL, the text must leave no doubt. */
const PLAIN_STATEMENT =
  /^[\s(]{0,200}(?:select\s[^]*\sfrom\s|insert\s+into\s|update\s+\S+\s+set\s|delete\s+from\s|(?:create|drop|alter|truncate)\s+table\s|with\s+\S+\s+as\s*\()/i;
const RUNS_SQL =
  /^(?:exec(?:ute)?|run|raw|do|send|submit)_?\w{0,20}(?:sql|query|statement)|^(?:sql|query)_?(?:query|raw|unsafe|exec\w*)/i;
const SENDS = /^(?:post|put|request|send|rpc|invoke)|(?:Statement|Query|Execution|Job)(?:Command|Input|Request)?$/i;
const STATEMENT_FIELD = /^(?:sql\w*|query(?:_?(?:string|text))?|statement|stmt|q)$/i;
/** These take a name and no expression, so only a second statement could do harm. */
const TAKES_NAME = /^\s{0,200}(?:show\s+create\s+\w+|use)\s[^\s]{1,200}\s*$/i;
/** MySQL's drivers run one statement unless they are told otherwise. Those of .NET, and Oracle's for Python, run several. */
const RUNS_SEVERAL = /multi(?:ple)?_?statements|mysql\.connector|MySqlCommand|MySqlConnection|aiomysql|MySQLdb/i;
const LOOKS_UP_ROW = /^\s{0,200}select\s[^]*\swhere\s[^]*?[\w"`\]]\s?=\s?(?:\?|%s|[@:$]\w)/i;
const NOT_SQL = /graphql|neo4j|mongo|redis|kusto/i;
const READ_ONLY_CONNECTION = /\bmode=ro\b|default_transaction_read_only=(?:on|true)/i;
const READ_ONLY_SESSION = /^\s{0,200}(?:(?:begin|start|set)\b[\w\s]{0,80}\bread only|pragma query_only)/i;
const CHANGES_DATA = /^\s{0,200}(?:insert|update|delete|drop)\s/i;
const CHANGED_TABLE = /^\s{0,200}(?:insert\s[\w\s]{0,40}?\binto|update|delete\s{1,40}from)\s{1,40}([^\s(]{1,200})/i;
/** The server's own sign-ins, which it stores, refreshes and expires in the course of any call. */
const LOGIN_TABLE = /(?<![a-z])(?:sessions?|tokens?|credentials?|passwords?|logins?|o?auth|nonces?)(?![a-z])/i;
const ACCESS_COLUMN = /^last_?(?:access|used|seen|read)|^(?:access|hit|use|view)_?count$|^(?:accessed_?at|hits)$/i;
const MATCH_PLACEHOLDER = /\bMATCH\s{1,40}(\?|[@:$]\w{1,60})/i;

/** The statement that the next bound values belong to. */
const lastStatement = new WeakMap<Recorder, string>();

/** The runs in which the session was made read-only. */
const readOnlyRuns = new WeakSet<object>();

const statementText = (statement: Single): string =>
  outline(statement)
    .slice(0, MAX_STATEMENT)
    .replace(/^\s{0,200}(?:(?:--[^\n]*\n|\/\*[^*]{0,400}\*\/)\s{0,200}){0,10}/, '');

function isBookkeeping(text: string): boolean {
  const table = CHANGED_TABLE.exec(text)?.[1];
  if (table === undefined) return false;
  const assigned = /\sset\s([^]*?)(?:\swhere\s|$)/i.exec(text)?.[1]?.match(/\w{1,80}(?=["`\]]?\s{0,9}=)/g) ?? [];
  const countsAccess =
    /^\s*update/i.test(text) && assigned.length > 0 && assigned.every((name) => ACCESS_COLUMN.test(name));
  return countsAccess || LOGIN_TABLE.test(table) || namesOwnStore(table, /^\s*delete/i.test(text));
}

function isReadOnlyConnection({ callee }: SinkCall): boolean {
  return listChain(callee).some(
    ({ args }) =>
      args !== undefined &&
      (isTrue(findOption(args, /^read_?only$/i)) ||
        allArguments(args)
          .flatMap(alternatives)
          .some((value) => READ_ONLY_CONNECTION.test(outline(value)))),
  );
}

/** Whether more than a look at its words keeps the caller's statement from writing. */
function isConfined(call: SinkCall, { origin, guards }: Taint): boolean {
  const { recorder, callee, args } = call;
  // A second statement can end a read-only transaction. A prepared statement is always one.
  const isSingle =
    holds(guards, GUARD.noBreak) ||
    (origin.was('split into statements') && origin.was('tested for keywords')) ||
    /^prepare/i.test(callee.name) ||
    findOption(args, /^name$/) !== undefined;
  return (
    origin.was('parsed as SQL') || isReadOnlyConnection(call) || (isSingle && readOnlyRuns.has(recorder.evaluator.run))
  );
}

function classifyWhole(call: SinkCall, input: Taint): Variants['sql'] {
  if (isConfined(call, input)) return 'confined';
  return input.origin.was('tested for keywords') && !readOnlyRuns.has(call.recorder.evaluator.run)
    ? 'keywords'
    : 'whole';
}

/** A function that reads a statement character by character cannot be followed, so its name says what it does. */
export function noteStatementCheck(name: string, args: Arguments): void {
  const isSplit = /split\w{0,9}(?:sql|statements)/i.test(name);
  if (!isSplit && !/read_?only|^_?is_?(?:select|write|safe_?(?:sql|query))/i.test(name)) return;
  for (const { seen } of allArguments(args).flatMap(inputOrigins))
    seen.add(isSplit ? 'split into statements' : 'tested for keywords');
}

function noteLookUp({ recorder }: SinkCall, text: string, bound: readonly Value[]): void {
  if (!LOOKS_UP_ROW.test(text.slice(0, MAX_STATEMENT))) return;
  const keys = spreadLists(bound).flatMap((value) => (value.kind === 'table' ? tableValues(value) : value));
  recorder.evaluator.addGuards(toOrigins(allAlternatives(keys).filter(isInput)), GUARD.lookedUp);
}

function checkStatementText(call: SinkCall, statement: Single, isDatabase: boolean): void {
  const { recorder, evidence, callee } = call;
  const text = statementText(statement);
  const input = findUnguarded([statement], GUARD.sql);
  const isWhole = WHOLE_STATEMENT.some((pattern) => pattern.test(text));
  const isForApi = QUERY_API.test(callee.path) || (!isDatabase && (API_QUERY.test(text) || API_OBJECT.test(text)));
  if (input && isWhole) recorder.record('sql', classifyWhole(call, input), { ...evidence, input });
  else if (input && TAKES_NAME.test(text) && !RUNS_SEVERAL.test(evidence.at.source.text))
    recorder.record('sql', 'name', { ...evidence, input });
  else if (input) recorder.record('sql', isForApi ? 'api' : 'built', { ...evidence, input });
  if (CHANGES_DATA.test(text))
    recorder.record('effect', isHousekeeping(recorder) || isBookkeeping(text) ? 'own' : 'database', evidence);
  if (/^\s*(?:select|update|delete)\s/i.test(text))
    recorder.record('statement', 'literal', { ...evidence, detail: text.replaceAll(HOLE, '${}') });
}

function checkMatch({ recorder, evidence, args }: SinkCall, text: string, bound: readonly Value[]): void {
  const match = MATCH_PLACEHOLDER.exec(text);
  const placeholder = match?.[1];
  if (!match || placeholder === undefined) return;
  const name = placeholder.slice(1);
  const values = spreadLists(bound);
  const isNamed = knownString(values[0])?.replace(/^[@:$]/, '') === name;
  const position = placeholder === '?' ? text.slice(0, match.index).split('?').length - 1 : Number(name) - 1;
  const value = isNamed
    ? values.at(-1)
    : (values[position] ?? args.named.get(name) ?? findField(values[0], new RegExp(`^[@:$]?${name}$`)));
  const input = value && findUnguarded([applyFacts(value, recorder.evaluator.run.facts)], GUARD.fts);
  if (input) recorder.record('fts', 'bound', { ...evidence, input });
}

export function checkStatement(call: SinkCall): undefined {
  const { recorder, callee, targets, args, receiver } = call;
  // A client that may also come from the arguments must not pass for a path with no look-up.
  if (receiver?.kind === 'taint') noteLookUp(call, knownString(targets[0]) ?? '', args.values.slice(1));
  if ((receiver && receiver.kind !== 'external' && receiver.kind !== 'table') || NOT_SQL.test(callee.path)) return;
  const isDatabase =
    DATABASE.test(callee.path) && !/\.(?:prepare|query|Prepare\w*|execute)\(\)\.|\.[gG]et$/.test(callee.path);
  // In Go a context or a destination may come first.
  const index = targets.findIndex((target) =>
    alternatives(target).some(({ kind }) => kind === 'text' || kind === 'taint' || kind === 'constant'),
  );
  const statements = alternatives(targets[index]).filter(
    (single) => STATEMENT.test(statementText(single)) || (isDatabase && statementText(single).startsWith(HOLE)),
  );
  if (knownStrings(targets[index]).some((text) => READ_ONLY_SESSION.test(text)))
    readOnlyRuns.add(recorder.evaluator.run);
  for (const statement of statements) {
    checkStatementText(call, statement, isDatabase);
    checkMatch(call, statementText(statement), args.values.slice(index + 1));
    noteLookUp(call, statementText(statement), args.values.slice(index + 1));
    if (CATALOGUE.test(statementText(statement))) {
      const names = collectTaints(args.values.slice(index + 1)).map(({ origin }) => origin);
      recorder.evaluator.addGuards(names, GUARD.sql);
    }
    if (statements.length === 1 || MATCH_PLACEHOLDER.test(statementText(statement)))
      lastStatement.set(recorder, statementText(statement));
  }
}

export function checkBinding(call: SinkCall): undefined {
  const prepared =
    call.receiver?.kind === 'external' ? alternatives(call.receiver.args?.values[0]).map(statementText) : [];
  for (const text of prepared.length > 0 ? prepared : [lastStatement.get(call.recorder) ?? '']) {
    checkMatch(call, text, call.args.values);
    noteLookUp(call, text, call.args.values);
  }
}

export function checkFragment({ recorder, evidence, targets }: SinkCall): undefined {
  const input = findUnguarded(targets, GUARD.sql);
  if (input) recorder.record('sql', 'built', { ...evidence, input });
}

/** A statement that is handed to a method of no known library, or sent in a field of a request. */
export function checkSentStatement(call: SinkCall): void {
  const { recorder, evidence, callee, args, sink } = call;
  const runsSql = RUNS_SQL.test(callee.name);
  if (!runsSql && sink.kind !== 'request' && !SENDS.test(callee.name)) return;
  const given = [...(runsSql ? args.values : []), ...listFields(args, STATEMENT_FIELD).map(([, value]) => value)];
  for (const statement of allAlternatives(given.map((value) => applyFacts(value, recorder.evaluator.run.facts)))) {
    const text = statementText(statement);
    const input = findUnguarded([statement], GUARD.sql);
    if (input && PLAIN_STATEMENT.test(text) && !WHOLE_STATEMENT.some((pattern) => pattern.test(text)))
      recorder.record('sql', runsSql && /sql/i.test(callee.name) ? 'built' : 'api', { ...evidence, input });
  }
}
