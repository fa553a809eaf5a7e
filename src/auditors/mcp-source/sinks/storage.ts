// File and SQL sinks: path traversal, SQL injection, and writes that count as side effects.

import {
  alternatives,
  applyFacts,
  collectTaints,
  findField,
  HOLE,
  knownString,
  knownStrings,
  listInputs,
  outline,
  spreadLists,
  textParts,
} from '../domain/choice.js';
import { GUARD, holds, Origin } from '../domain/facts.js';
import { isInput, makeTaint, type Single, spanText, type Taint, type Value } from '../domain/values.js';
import type { Variants } from '../model.js';
import { findUnguarded, type Recorder, type SinkCall, type SinkCheck } from './recorder.js';

const SCRATCH_NAME =
  /(?:^| )(?:te?mp(?:dir|file)?|mkd?temp|mkstemp|gettempdir|logs?|logger|logging|lock|telemetry|audit)(?: |$)/;
const HOUSEKEEPING_NAME = /(?:^| )(?:cached?|init|initiali[sz]e|ensure|setup|migrate)(?: |$)/;
const RECORD_NAME = /(?:^| )(?:cache|traces?|sessions?|metrics|diagnostics?|debug|usage|analytics|tokens?)(?: |$)/;
const REMOVES = /^rm|remove|unlink|delete|empty/i;
/** These read a path, but do not return the file's text. */
const LISTS_FOLDER = /dir|walk|Enumerate|^Get/i;
const PARSES_FILE = /^(?:PIL|openpyxl|docx|pandas|fitz)/;
const IN_MEMORY = /^io\.(?:Bytes|String)IO\b/;
const WRITE_FLAG =
  /O_(?:WRONLY|RDWR|CREATE?|TRUNC|APPEND)|FileMode\.(?:Create|Append|Truncate|OpenOrCreate)|FileAccess\.(?:Read)?Write/;

function classifyPath({ recorder }: SinkCall, path: Single, input: Taint): Variants['path'] | undefined {
  const { guards, origin } = input;
  if (holds(guards, GUARD.path) || holds(guards, GUARD.noDotDot | GUARD.notAbsolute)) return undefined;
  if (holds(guards, GUARD.contained))
    return [...origin.lineage()].some(({ seen }) => seen.has('links resolved')) ? undefined : 'links';
  if (holds(guards, GUARD.ownRoot)) return 'own root';
  if (holds(guards, GUARD.prefixed)) return 'prefix test';
  const [first] = textParts(path);
  if (first && isInput(first) && !holds(first.guards, GUARD.ownRoot)) return 'unconfined';
  const escapesAtRoot = recorder.evaluator.semantics.joinRestartsAtRoot && input.shape === 'path';
  return holds(guards, GUARD.noDotDot) && !escapesAtRoot ? 'denylist' : 'joined';
}

function checkPath(call: SinkCall): void {
  for (const target of call.targets) {
    const problems = alternatives(target).flatMap((path) =>
      textParts(path)
        .filter(isInput)
        .flatMap((input) => [classifyPath(call, path, input) ?? []].flat().map((variant) => ({ variant, input }))),
    );
    // Code that also takes the input as a whole path never meant to keep it within a folder.
    const whole = problems.find(({ variant }) => variant === 'unconfined');
    for (const { variant, input } of whole ? [whole] : problems)
      call.recorder.record('path', variant, { ...call.evidence, input });
  }
}

function isWrite({ sink, args, site }: SinkCall): boolean {
  if (sink.kind !== 'open') return sink.kind === 'write';
  const modes = [...args.values.slice(sink.at ? 0 : 1, 2), args.named.get('mode')].flatMap(knownStrings);
  return modes.some((mode) => /^[rbt]*[wax+][bt+x]*$/.test(mode)) || WRITE_FLAG.test(spanText(site.at));
}

const toWords = (name: string): string => name.replace(/(?<=[a-z])(?=[A-Z])|[^a-zA-Z]+/g, ' ').toLowerCase();

/** Whether the handler got here through code that is named for a log, a cache or first-time setup. */
function isHousekeeping({ evaluator }: Recorder): boolean {
  const names = evaluator.run.stack
    .slice(1)
    .map(({ closure }) => toWords(`${closure.owner?.name ?? ''} ${closure.ir.name}`));
  return names.some((name) => SCRATCH_NAME.test(name) || HOUSEKEEPING_NAME.test(name));
}

/**
 * Whether the name suggests a log, cache or session. Filling one is routine for a read-only tool, but emptying a cache
 * is not.
 */
function namesOwnStore(text: string, removes: boolean): boolean {
  return SCRATCH_NAME.test(toWords(text)) || (!removes && RECORD_NAME.test(toWords(text)));
}

/** Logs, caches and temporary files are known by a word in the path, or in the name of the variable that holds it. */
function isOwnFile({ recorder, site, targets, callee }: SinkCall): boolean {
  const parts = targets
    .flatMap(alternatives)
    .flatMap(textParts)
    .map((part) => (part.kind === 'external' ? part.path : outline(part)));
  const written = site.node?.args[0]?.value;
  const variable =
    written?.kind === 'literal' ? '' : spanText(written ? site.scope.span(written) : site.at).slice(0, 200);
  return (
    isHousekeeping(recorder) || [...parts, variable].some((text) => namesOwnStore(text, REMOVES.test(callee.name)))
  );
}

function classifyWrite(call: SinkCall): Variants['effect'] {
  // Making a folder or setting a mode destroys nothing, and is how a server prepares its own storage.
  if (isOwnFile(call) || /chmod|mkdir|makedirs|ensureDir|CreateDirectory/i.test(call.callee.name)) return 'own';
  return call.targets.some((target) => listInputs(target).length > 0) ? 'named' : 'file';
}

/** Python's libraries save to a buffer with the call that saves to a path. */
const isBuffer = (target: Value): boolean =>
  alternatives(target).every((one) => one.kind === 'external' && IN_MEMORY.test(one.path));

export const checkFile: SinkCheck = (call) => {
  const { recorder, evidence, callee, targets } = call;
  if (targets.some(isBuffer)) return undefined;
  checkPath(call);
  if (isWrite(call)) recorder.record('effect', classifyWrite(call), evidence);
  else if (!LISTS_FOLDER.test(callee.name) && !PARSES_FILE.test(callee.path))
    return makeTaint(new Origin('file', evidence.at));
  return undefined;
};

const MAX_STATEMENT = 4000;

/** Methods such as `query` and `exec` have many meanings, so the text must read as SQL or the receiver as a database. */
const STATEMENT =
  /^[\s(]{0,200}(?:select\s|insert\s+(?:or|into|ignore)\b|update\s+\S+\s+set\b|delete\s+from\b|(?:create|drop|alter|truncate)\s+(?:table|index|unique|view|database|schema|virtual|or|user|role|extension)\b|with\s+\S+\s+as\b|with recursive\b|pragma\s|(?:DESCRIBE|DESC|SHOW|EXPLAIN|USE|SET|CALL|GRANT|ANALYZE|VACUUM|COPY|ATTACH|explain|describe)\s)/i;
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
const NOT_SQL = /graphql|neo4j|mongo|redis/i;
const CHANGES_DATA = /^\s{0,200}(?:insert|update|delete|drop)\s/i;
const CHANGED_TABLE = /^\s{0,200}(?:insert\s[\w\s]{0,40}?\binto|update|delete\s{1,40}from)\s{1,40}([^\s(]{1,200})/i;
/** The server's own sign-ins, which it stores, refreshes and expires in the course of any call. */
const LOGIN_TABLE = /(?<![a-z])(?:sessions?|tokens?|credentials?|passwords?|logins?|o?auth|nonces?)(?![a-z])/i;
const ACCESS_COLUMN = /^last_?(?:access|used|seen|read)|^(?:access|hit|use|view)_?count$|^(?:accessed_?at|hits)$/i;
const MATCH_PLACEHOLDER = /\bMATCH\s{1,40}(\?|[@:$]\w{1,60})/i;

/** The statement that the next bound values belong to. */
const lastStatement = new WeakMap<Recorder, string>();

const statementText = (statement: Single): string =>
  outline(statement)
    .slice(0, MAX_STATEMENT)
    .replace(/^\s{0,200}(?:--[^\n]*\n\s{0,200}){0,10}/, '');

function isBookkeeping(text: string): boolean {
  const table = CHANGED_TABLE.exec(text)?.[1];
  if (table === undefined) return false;
  const assigned = /\sset\s([^]*?)(?:\swhere\s|$)/i.exec(text)?.[1]?.match(/\w{1,80}(?=["`\]]?\s{0,9}=)/g) ?? [];
  const countsAccess =
    /^\s*update/i.test(text) && assigned.length > 0 && assigned.every((name) => ACCESS_COLUMN.test(name));
  return countsAccess || LOGIN_TABLE.test(table) || namesOwnStore(table, /^\s*delete/i.test(text));
}

function checkStatementText({ recorder, evidence }: SinkCall, statement: Single, isDatabase: boolean): void {
  const text = statementText(statement);
  const input = findUnguarded([statement], GUARD.sql);
  const isWhole = WHOLE_STATEMENT.some((pattern) => pattern.test(text));
  const isForApi = !isDatabase && API_QUERY.test(text);
  if (input) recorder.record('sql', isWhole ? 'whole' : isForApi ? 'api' : 'built', { ...evidence, input });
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
  for (const statement of statements) {
    checkStatementText(call, statement, isDatabase);
    checkMatch(call, statementText(statement), args.values.slice(index + 1));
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
  for (const text of prepared.length > 0 ? prepared : [lastStatement.get(call.recorder) ?? ''])
    checkMatch(call, text, call.args.values);
}
