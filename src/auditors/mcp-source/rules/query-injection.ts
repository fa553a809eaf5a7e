import { pythonTool, reportAll } from '../hits.js';
import { defineRule } from '../model.js';

const matching = (call: string) =>
  pythonTool(
    'import neo4j',
    'find(name: str) -> list',
    'driver = neo4j.GraphDatabase.driver("bolt://localhost")',
    `return driver.execute_query(${call}).records`,
  );

export const queryInjection = defineRule({
  id: 'mcp-source/query-injection',
  severity: 'warn',
  summary: 'Injection into a query language',
  why: "When a tool's input is built into the text of a query, the caller can drop its filters or extend it, and so reach data that the tool was never meant to.",
  remedy: 'Bind values as parameters, or escape their quotes. Check names against a fixed set or a pattern.',
  details:
    'Covers Cypher, Gremlin, Kusto, Flux, SPARQL, GraphQL, JQL, CQL, OData, XPath, LDAP and Splunk searches, given to a client or sent as a field of a request. An error for Cypher and Gremlin, in which a query can be extended to change data. A parameter that is named as a query or a filter stays quiet outside quotes, except as a whole Cypher statement.',
  tags: ['OWASP-A03', 'CWE-943'],
  examples: {
    bad: matching(`f"MATCH (p:Person) WHERE p.name = '{name}' RETURN p"`),
    good: matching('"MATCH (p:Person) WHERE p.name = $name RETURN p", name=name'),
  },
  check: reportAll('query', {
    writable: ['error', (it) => `${it.input} is built into the ${it.detail} query given to ${it.callee}.`],
    'read-only': ['warn', (it) => `${it.input} is built into the ${it.detail} query given to ${it.callee}.`],
    whole: ['warn', (it) => `${it.input} is run as a whole ${it.detail} statement by ${it.callee}.`],
  }),
});
