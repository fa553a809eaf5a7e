import { alternatives, applyFacts, collectContents, outline, textParts } from '../domain/choice.js';
import { GUARD, holds } from '../domain/facts.js';
import {
  allArguments,
  type Arguments,
  force,
  isInput,
  type Single,
  spanText,
  type Taint,
  type TextPart,
  UNKNOWN,
  type Value,
} from '../domain/values.js';
import { parameterName, type SinkCall } from './recorder.js';

// Query languages other than SQL. Their clients share method names such as `run` and `search` with everything else, so a
// query is known by its library or by how its text reads.

interface QueryLanguage {
  readonly name: string;
  /** Matches the callee's path, or the name of the field that holds the query. */
  readonly client?: RegExp;
  readonly text: RegExp;
  /** A query can be extended into one that changes data. */
  readonly writes?: boolean;
}

const MAX_QUERY = 2000;

const LANGUAGES: readonly QueryLanguage[] = [
  {
    name: 'Cypher',
    client: /neo4j|memgraph|falkordb|kuzu|cypher/i,
    text: /\b(?:MATCH|MERGE|CREATE)\s{0,9}(?:\w{1,40} ?= ?)?\(\w{0,40}\s?[:){]|\bCALL (?:db|apoc|gds)\./,
    writes: true,
  },
  { name: 'Gremlin', text: /^\s{0,200}g\.(?:V|E|add[VE])\(/, writes: true },
  {
    name: 'Kusto',
    client: /kusto|\bkql\b/i,
    text: /\|\s{0,40}(?:where|take|project|summarize|extend|getschema|sample|top \S{1,20} by)\b|^\s{0,200}\.show\s/,
  },
  { name: 'Flux', text: /\bfrom\(bucket:|\|>\s{0,9}(?:range|filter)\(/ },
  { name: 'SPARQL', client: /sparql/i, text: /\bWHERE\s{0,9}\{[^}]{0,400}\?\w/ },
  { name: 'GraphQL', text: /^\s{0,200}(?:query|mutation)\b[\w\s]{0,80}[({]/ },
  { name: 'JQL', client: /(?:^|[._])jql$/i, text: /\b(?:project|assignee|issuetype|issuekey) ?(?:=|~|in) ?["(\ufffc]/ },
  { name: 'CQL', client: /(?:^|[._])cql$/i, text: /\b(?:siteSearch|text|title) ?~ ?"/ },
  {
    name: 'OData',
    client: /^\$filter$/,
    text: /\b\w{1,80} (?:eq|ne) '\ufffc|\b(?:startswith|contains)\([\w/]{1,80}, ?'\ufffc/,
  },
  { name: 'XPath', text: /^\.?\/\/[\w*:-]{1,80}\[[^\]]{0,200}['"]\ufffc/ },
  { name: 'LDAP', text: /\((?:cn|uid|mail|sAMAccountName|member|objectClass)=[^()]{0,80}\ufffc/ },
  { name: 'Splunk', text: /^\s{0,200}search\s[^|]{0,200}\bindex=/ },
];

/** A tool that takes a query is meant to run it. */
const QUERY_PARAMETER = /query|statement|filter|where|clause|condition|expression|^(?:[a-z]ql|cypher|q)$/i;
const QUERY_FIELD = /^(?:query\w*|q|[a-z]ql|cypher|statement|csl|search\w*|\$?filter)$/i;
const NOT_A_CLIENT = /^(?:re|regex|subprocess|asyncio|Task)\./;
const QUOTED = [GUARD.sql, GUARD.fts, GUARD.noBreak, GUARD.noBacktick];

/** These languages escape in several ways, so any handling of a quote counts. */
const isOpen = (part: TextPart): part is Taint =>
  isInput(part) && part.shape !== 'json' && !QUOTED.some((guard) => holds(part.guards, guard));

function checkText({ recorder, evidence, callee }: SinkCall, query: Single, field: string): void {
  const inputs = textParts(query).filter(isOpen);
  if (inputs.length === 0) return;
  const text = outline(query).slice(0, MAX_QUERY);
  const language =
    LANGUAGES.find(({ client }) => client?.test(field) ?? false) ??
    LANGUAGES.find(({ client }) => client?.test(callee.path) ?? false) ??
    LANGUAGES.find((each) => each.text.test(text));
  if (!language) return;
  const { name: detail, writes } = language;
  const isQuoted = (input: Taint) =>
    /['"`]%?$/.test(outline(textParts(query)[textParts(query).indexOf(input) - 1] ?? UNKNOWN));
  const built =
    query.kind === 'text' && inputs.find((input) => isQuoted(input) || !QUERY_PARAMETER.test(parameterName(input)));
  if (built) {
    const isCertain = writes === true && language.text.test(text);
    recorder.record('query', isCertain ? 'writable' : 'read-only', { ...evidence, input: built, detail });
  } else if (
    writes &&
    QUERY_PARAMETER.test(parameterName(inputs[0] as Taint)) &&
    !/read/i.test(spanText(evidence.at))
  ) {
    recorder.record('query', 'whole', { ...evidence, input: inputs[0], detail });
  }
}

/** The fields with such a name, in options or in a request's parameters or body. */
export function listFields(args: Arguments, wanted: RegExp): (readonly [string, Value])[] {
  const walk = { limit: 40, skipsConstants: true };
  const contents = collectContents(allArguments(args), walk);
  const bodies = contents.flatMap((value) => (value.kind === 'text' ? (value.serialised ?? []) : []));
  const tables = [...contents, ...collectContents(bodies, walk)].filter((value) => value.kind === 'table');
  const fields = tables.flatMap(({ fields, type }) =>
    type ? [] : [...fields].filter(([name]) => wanted.test(name)).map(([name, cell]) => [name, force(cell)] as const),
  );
  return [...[...args.named].filter(([name]) => wanted.test(name)), ...fields];
}

export function checkQuery(call: SinkCall): undefined {
  const { recorder, receiver, sink, targets } = call;
  if ((receiver && receiver.kind !== 'external' && receiver.kind !== 'table') || NOT_A_CLIENT.test(call.callee.path))
    return;
  const positional = sink.kind === 'query' ? targets.map((target) => ['', target] as const) : [];
  for (const [field, value] of [...positional, ...listFields(call.args, QUERY_FIELD)]) {
    for (const query of alternatives(applyFacts(value, recorder.evaluator.run.facts))) checkText(call, query, field);
  }
}
