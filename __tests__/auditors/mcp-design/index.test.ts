import { describe, expect, test } from '@jest/globals';
import { auditor } from '../../../src/auditors/mcp-design/index.js';
import { invalidDefinition } from '../../../src/auditors/mcp-design/rules/invalid-definition.js';
import { scanInMemory, testExamples, testRule } from '../../support/rule-tester.js';
import { catalog, catalogWith, flagged, tool } from './catalogs.js';

const scan = (files, options = {}) => scanInMemory(files, { auditors: ['mcp-design'], ...options });
const ids = (findings) => findings.map(({ ruleId }) => ruleId);
const file = (text) => ({ 'mcp-tools.json': text });
const LIST = tool('list_cats', 'Use this for cats only.');
const withHeaders = (...inputs) =>
  tool(
    'get',
    '',
    Object.fromEntries(inputs.map((rest, at) => [`in${at}`, { type: 'string', 'x-mcp-header': 'Region', ...rest }])),
  );

testExamples((await auditor.rules.load()).filter((rule) => rule.checkCatalog));

testRule(invalidDefinition, [
  ['reports bad JSON', file('{ "tools": [] ⟦x⟧}'), { message: 'not valid JSON' }],
  ['reports the second of a name', catalog(LIST, flagged(LIST))],
  ['reports a bad name', catalog(flagged(tool('list cats', '')))],
  ['reports no schema', catalog(flagged({ name: 'a' }))],
  ['reports no name', file('{ "tools": [⟦{ "inputSchema": { "type": "object" } }⟧] }')],
  [
    'reports an undefined input',
    catalog(flagged({ name: 'a', inputSchema: { type: 'object', required: ['constructor'] } })),
  ],
  [
    'reports a waiver with no reason',
    file('{ "tools": [], "waivers": [⟦{ "rule": "R1", "tool": "a" }⟧] }'),
    { message: '"reason"' },
  ],
  [
    'reports a waiver of no rule',
    file('{ "tools": [], "waivers": [⟦{ "rule": "unbounded-list", "tool": "a", "reason": "Few." }⟧] }'),
    { message: 'Did you mean "mcp-design/unbounded-list"?' },
  ],
  ['reports a header on a number', catalog(flagged(withHeaders({ type: 'number' })))],
  ['reports a header with a bad name', catalog(flagged(withHeaders({ 'x-mcp-header': 'A b' })))],
  ['reports a header that two inputs share', catalog(flagged(withHeaders({}, { 'x-mcp-header': 'REGION' })))],
  [
    'reports a header within a list',
    catalog(
      flagged(tool('get', '', { all: { items: { properties: { one: { type: 'string', 'x-mcp-header': 'A' } } } } })),
    ),
  ],
  ['accepts headers on an integer and a string', catalog(withHeaders({ type: 'integer' }, { 'x-mcp-header': 'Zone' }))],
  ['only notes a list of another kind', file('⟦⟧[{ "name": "a b", "category": "c" }]'), { severity: 'info' }],
  ['accepts unknown fields', catalogWith({ _meta: {} }, { ...LIST, icons: [] })],
]);

test.each([
  ['a bare array', JSON.stringify([LIST])],
  ['a JSON-RPC response', JSON.stringify({ jsonrpc: '2.0', id: 1, result: { tools: [LIST] } })],
  ['UTF-16', Buffer.from(`\ufeff${JSON.stringify({ tools: [LIST] })}`, 'utf16le')],
])('reviews %s', async (_, content) => {
  const { findings } = await scan({ 'server/mcp-tools.json': content });
  expect(findings).toMatchObject([
    { ruleId: 'mcp-design/unbounded-list', properties: { basis: 'heuristic', level: 'High' } },
  ]);
});

test.each([
  ['deep nesting', `{ "tools": ${'['.repeat(200)}${']'.repeat(200)} }`],
  ['nesting that overflows the parser', `{ "tools": ${'['.repeat(100_000)}${']'.repeat(100_000)} }`],
  ['too many tools', JSON.stringify({ tools: Array(2001).fill(LIST) })],
  ['a later format', '{ "schema_version": 2, "tools": [] }'],
])('says that %s was not reviewed', async (_, text) => {
  expect(ids((await scan(file(text))).findings)).toEqual(['scan/skipped-file']);
});

test('reports at most ten overlaps for each tool', async () => {
  const lists = Array.from({ length: 12 }, (_, index) => ({ ...LIST, name: `list_cats_by_${index}` }));
  const { findings } = await scan(catalog(...lists));
  const overlaps = findings.filter(({ ruleId }) => ruleId === 'mcp-design/overlapping-tools');
  expect(overlaps.filter(({ properties }) => properties.tool === 'list_cats_by_0')).toHaveLength(10);
});

test('reads the first 32 parts of a schema, however many it has', async () => {
  const describedAt = (at) => {
    const anyOf = Array.from({ length: 32 }, (_, index) => (index === at ? { description: 'As on its collar.' } : {}));
    return scan(catalog(tool('get_cat', LIST.description, { 'name!': { anyOf } })));
  };
  expect(ids((await describedAt(30)).findings)).toEqual([]);
  expect(ids((await describedAt(31)).findings)).toEqual(['mcp-design/undocumented-input']);
});

test('gives a scorecard that claims nothing about probes', async () => {
  const { tables } = await scan(catalog(LIST, tool('get_cat', 'Liefert eine Katze.')));
  expect(tables).toEqual([
    {
      title: 'MCP design of mcp-tools.json: at best D (2 tools; not assessed: 1 description not in English)',
      columns: ['Dimension', 'Grade', 'Findings', 'Status'],
      field: 'mcpServers',
      rows: [
        ['Tool design', 'A', '0', 'incomplete without P1'],
        ['Context cost', 'A', '0', 'complete'],
        ['Responses', 'D', '1', 'incomplete without P1 and P3'],
        ['Errors', 'not tested', '0', 'incomplete without P2'],
        ['Safety', 'A', '0', 'incomplete without P4, P5 and P6'],
      ],
    },
  ]);
});

describe('a waiver', () => {
  const waiving = (rule, ...tools) =>
    catalogWith({ waivers: [{ rule, tool: 'list_cats', reason: 'Four cats.' }] }, ...tools);

  test.each(['R1', 'mcp-design/unbounded-list'])('of %s covers its own tool, and is listed', async (rule) => {
    const { findings, ignored } = await scan(waiving(rule, LIST, { ...LIST, name: 'list_dogs' }));
    expect(findings).toMatchObject([{ properties: { tool: 'list_dogs' } }]);
    expect(ignored).toMatchObject([{ properties: { tool: 'list_cats' }, waiver: { reason: 'Four cats.' } }]);
  });

  test('does not cover an exact finding', async () => {
    const { findings } = await scan(waiving('T4', tool('list_cats', LIST.description, { 'limit!': {} })));
    expect(ids(findings)).toEqual(['mcp-design/undocumented-input']);
  });

  test('that a change adds is pointed out', async () => {
    const { findings } = await scan(waiving('R1', LIST), { base: catalog(LIST) });
    expect(ids(findings)).toEqual(['scan/new-ignore']);
  });
});
