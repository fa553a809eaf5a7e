import { expect, test } from '@jest/globals';
import { buildCatalog } from '../../../src/mcp/catalog/catalog.js';
import { isEnglish } from '../../../src/mcp/catalog/names.js';

const read = (...tools) =>
  buildCatalog({ tools }).tools.map(({ verb, entity }) => `${verb?.word ?? '-'}: ${entity.join(' ')}`);

test.each([
  ['listOpenInvoices', '', 'list: open invoice'],
  ['crm.companies.search', '', 'search: crm company'],
  ['get-user-by-email', '', 'get: user'],
  ['get_deploy_status', '', 'get: deploy status'],
  ['deploy_list', '', 'list: deploy'],
  ['delete_list', '', 'delete: list'],
  ['create_saved_search', '', 'create: saved search'],
  ['merge_request_update', '', 'update: merge request'],
  ['list_item_delete', '', 'delete: list item'],
  ['query_logs', '', 'query: log'],
  ['save_query', '', 'save: query'],
  ['deploy_status', 'Shows the last deploy.', 'show: deploy status'],
  ['tidy_branches', 'Permanently deletes merged branches.', 'delete: tidy branch'],
  ['weather', 'Use this tool to fetch a forecast.', 'fetch: weather'],
  ['weather', 'A forecast.', '-: weather'],
])('reads %s', (name, description, expected) => {
  expect(read({ name, description })).toEqual([expected]);
});

test('drops a prefix that all tools share, unless it is their verb', () => {
  expect(read({ name: 'acme_query_jobs' }, { name: 'acme_get_job' })).toEqual(['query: job', 'get: job']);
  expect(read({ name: 'delete_view' }, { name: 'delete_check' })).toEqual(['delete: view', 'delete: check']);
});

test.each([
  ['Lists rooms.', true],
  ['', true],
  ['Returns the menu of a café.', true],
  ['Liefert die Räume für eine Etage.', false],
  ['部屋の一覧を返します', false],
])('tells whether "%s" is English', (text, expected) => {
  expect(isEnglish(text)).toBe(expected);
});
