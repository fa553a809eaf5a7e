import { endpointShaped } from '../../../src/auditors/mcp-design/rules/endpoint-shaped.js';
import { largeCatalog } from '../../../src/auditors/mcp-design/rules/large-catalog.js';
import { missingBoundary } from '../../../src/auditors/mcp-design/rules/missing-boundary.js';
import { overlappingTools } from '../../../src/auditors/mcp-design/rules/overlapping-tools.js';
import { unboundedList } from '../../../src/auditors/mcp-design/rules/unbounded-list.js';
import { undocumentedInput } from '../../../src/auditors/mcp-design/rules/undocumented-input.js';
import { unresolvableId } from '../../../src/auditors/mcp-design/rules/unresolvable-id.js';
import { testRule } from '../../support/rule-tester.js';
import { catalog, flagged, text, tool, wholly } from './catalogs.js';

const endpoints = (...entities) =>
  entities.flatMap((entity) => [`list_${entity}s`, `get_${entity}`, `delete_${entity}`].map((name) => tool(name, '')));
const output = (...names) => ({
  outputSchema: {
    properties: { rows: { items: { properties: Object.fromEntries(names.map((name) => [name, {}])) } } },
  },
});

testRule(endpointShaped, [
  [
    'reports three mirrored entities once',
    wholly(catalog(...endpoints('cat', 'dog', 'hen'))),
    { message: 'cat, dog and hen' },
  ],
  ['accepts two', catalog(...endpoints('cat', 'dog'))],
]);

const filters = { town: text(), breed: text() };
testRule(overlappingTools, [
  ['reports twin lists', catalog(tool('list_cats', 'A.', filters), flagged(tool('find_cats', 'B.', { town: text() })))],
  [
    'reports on the list when the descriptions are alike',
    catalog(tool('get_cat', 'Returns cats of a town.'), flagged(tool('list_cats', 'Returns cats of a town.'))),
  ],
  [
    'accepts a search beside a get',
    catalog(tool('get_cat', 'One cat.', filters), tool('search_cats', 'Many.', filters)),
  ],
  [
    'accepts a stated boundary',
    catalog(tool('list_cats', 'Else find_cats.', filters), tool('find_cats', 'B.', filters)),
  ],
  [
    'does not count paging as shared',
    catalog(tool('list_cats', 'A.', { page: {}, town: {} }), tool('find_cats', 'B.', { page: {}, query: {} })),
  ],
]);

testRule(missingBoundary, [
  ['needs a limit', catalog(flagged(tool('get_cat', 'Use this to see a cat.'))), { message: 'what it is not for' }],
  ['needs a use', catalog(flagged(tool('get_cat', 'Only cats.'))), { message: 'say when to use it.' }],
  ['merges tools', catalog(flagged(tool('get_cat', '')), tool('get_dog', '')), { message: '2 descriptions' }],
  [
    'takes a sibling as a limit',
    catalog(tool('get_cat', 'Call it for cats; see get_dog.'), tool('get_dog', 'Use when asked of dogs only.')),
  ],
  ['does not assess another language', catalog(tool('get_cat', 'Liefert eine Katze.'))],
]);

const withInput = (schema, rest = {}) => ({
  name: 'get_cat',
  inputSchema: { type: 'object', properties: { catName: schema }, required: ['catName'], ...rest },
});
testRule(undocumentedInput, [
  ['reports no description', catalog(flagged(withInput({ enum: ['a'] }))), { message: /no description\.$/ }],
  ['reports an echo', catalog(flagged(withInput(text('The name of the cat to get')))), { message: '(Heuristic.)' }],
  ['accepts an echo with a pattern', catalog(withInput({ ...text('Cat name'), pattern: '^[A-Z]' }))],
  ['accepts an optional input', catalog(tool('get_cat', '', { name: text() }))],
  ['follows a reference', catalog(withInput({ $ref: '#/$defs/n' }, { $defs: { n: text('As on its collar.') } }))],
  ['looks into a nullable', catalog(withInput({ anyOf: [{ type: 'null' }, text('As on its collar.')] }))],
  ['accepts described parts', catalog(withInput({ items: { properties: { first: text('As on its collar.') } } }))],
  [
    'accepts described parts behind a reference',
    catalog(withInput({ items: { $ref: '#/$defs/n' } }, { $defs: { n: text('A name.') } })),
  ],
  ['survives a cycle', catalog(flagged(withInput({ $ref: '#/properties/catName' })))],
]);

const byId = (description = 'Such as C-1.') => tool('feed_cat', '', { 'catId!': text(description) });
testRule(unresolvableId, [
  ['reports an ID with no list', catalog(flagged(byId()), tool('list_dogs', ''))],
  ['reports a bare id', catalog(flagged(tool('get_cat', '', { 'id!': text() })))],
  [
    'reports a list of bare IDs',
    catalog(flagged(byId()), tool('list_cats', '', {}, output('id'))),
    { message: 'no label' },
  ],
  ['reports a list that needs the same ID', catalog(flagged(tool('list_cat_meals', '', { 'cat_id!': text() })))],
  ['accepts a labelled list', catalog(byId(), tool('list_cats', '', {}, output('id', 'nickname')))],
  [
    'accepts a source named by the tool',
    catalog({ ...byId(), description: 'Get the ID from adopt.' }, tool('adopt', '')),
  ],
  ['accepts a named source', catalog(byId('From adopt.'), tool('adopt', ''))],
  [
    "accepts the tool's own ID under another name",
    catalog(tool('get_cat', '', { 'chip_id!': {} }), tool('list_cats', '')),
  ],
  ['accepts a request ID, and a word that ends in "id"', catalog(tool('feed', '', { 'request_id!': {}, 'paid!': {} }))],
]);

const sized = (length) => catalog(tool('get_cat', 'x'.repeat(length)));
testRule(largeCatalog, [
  ['reports one token too many', wholly(sized(19_891)), { message: '20,001 bytes, an estimated 5,001 tokens' }],
  ['accepts the limit itself', sized(19_890)],
]);

testRule(unboundedList, [
  ['reports a bare list', catalog(flagged(tool('list_cats', 'Lists cats.', { max_price: {} })))],
  ['does not take a period for a cap', catalog(flagged(tool('list_cats', 'Cats of the last 30 days.')))],
  ['accepts a limit', catalog(tool('list_cats', '', { maxResults: {} }))],
  ['accepts a nested cursor', catalog(tool('list_cats', '', { flags: { properties: { pageToken: {} } } }))],
  ['accepts a total', catalog(tool('list_cats', '', {}, output('hasMore')))],
  ['accepts a stated cap', catalog(tool('list_cats', 'Returns up to 25 cats.'))],
]);
