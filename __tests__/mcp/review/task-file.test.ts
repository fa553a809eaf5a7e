import { expect, test } from '@jest/globals';
import { SourceFile } from '../../../src/core/source-file.js';
import { buildCatalog } from '../../../src/mcp/catalog/catalog.js';
import { draftTasks, readTaskFile } from '../../../src/mcp/review/task-file.js';
import { READ_ONLY, tool } from '../../auditors/mcp-design/catalogs.js';

const read = (content) => readTaskFile(new SourceFile('tasks.yml', content));
const PLAIN = "environment: test\ntasks:\n  - id: TASK-01\n    request: Where is Väinö's parcel?\n";

test.each([
  ['as it is', PLAIN],
  ['with a BOM and CRLF', `\ufeff${PLAIN.replaceAll('\n', '\r\n')}`],
  ['as UTF-16', Buffer.from(`\ufeff${PLAIN}`, 'utf16le')],
  ['as big-endian UTF-16 with no mark', Buffer.from(PLAIN, 'utf16le').swap16()],
  ['with a version and empty keys', `schema_version: 1\n${PLAIN}isolation:\nread_tools: []\n`],
])('reads a file of requests alone %s', (_, content) => {
  expect(read(content)).toEqual({
    path: 'tasks.yml',
    environment: 'test',
    readTools: [],
    tasks: [{ id: 'TASK-01', request: "Where is Väinö's parcel?", calls: [] }],
    isolation: [],
    writes: [],
  });
});

test('gives arguments the types that they were written with', () => {
  const values =
    '{ n: 5, x: -1.5, quoted: "5", zip: 00100, day: 2026-01-02, land: NO, on: true, nil: ~, list: [1, a] }';
  expect(read(`${PLAIN}    calls: [{ tool: a, arguments: ${values} }]`).tasks[0].calls[0].arguments).toEqual({
    n: 5,
    x: -1.5,
    quoted: '5',
    zip: '00100',
    day: '2026-01-02',
    land: 'NO',
    on: true,
    nil: null,
    list: [1, 'a'],
  });
});

test('keeps every other value as it was written', () => {
  const { tasks, isolation } = read(
    'environment: test\nisolation: None\ntasks: [{ id: 1.10, request: True, calls: ~ }]',
  );
  expect(tasks).toEqual([{ id: '1.10', request: 'True', calls: [] }]);
  expect(isolation).toBe('none');
});

test.each([
  ['', 'tasks.yml is empty.'],
  ['tasks: []', 'tasks.yml:1:1: environment must be a string, but is missing.'],
  ['environment: [', 'this is not valid YAML'],
  ['schema_version: 2\nsuites: []', 'tasks.yml:1:17: this release of ci-guard reads only schema_version 1.'],
  [`${PLAIN}    call: []`, 'tasks.yml:5:5: unknown key "call". Did you mean "calls"?'],
  [`${PLAIN}    calls: get_cat`, 'tasks.yml:5:5: tasks[0].calls must be a list.'],
  [
    `${PLAIN}  - { id: TASK-01, request: Again. }`,
    '5:7: tasks[1].id must be unique, but two tasks have the id "TASK-01"',
  ],
  [`${PLAIN}isolation: [{ tool: a, arguments: { q: Ann }, only_a_sees: Ann }]`, 'must not be part of the arguments'],
  [`${PLAIN}writes: [{ tool: a }]`, '5:10: writes[0].count_with must be an object, but is missing.'],
  [`${PLAIN}isolation: [{ tool: a, only_a_see: Ann }]`, '5:24: unknown key "only_a_see". Did you mean "only_a_sees"?'],
  [`${PLAIN}colour:`, '5:1: unknown key "colour". docs/reference/mcp-review.md lists the keys.'],
  [`${PLAIN}isolation: some`, '5:1: isolation must be a list.'],
  [`${PLAIN}read_tools: [a, " "]`, '5:17: read_tools[1] must not be empty.'],
  [`${PLAIN}    calls: [{ tool: a, arguments: [b] }]`, '5:24: tasks[0].calls[0].arguments must be an object.'],
  ['- test', '1:1: the top level must be an object.'],
])('refuses %j', (content, message) => {
  expect(() => read(content)).toThrow(message);
});

test('drafts a readable file of reads, which vouches for nothing', () => {
  const tools = [
    tool('get_cat', '', { 'name!': {}, 'x: 1\n!': {}, colour: {} }, READ_ONLY),
    tool('list_cats', '', { sort: {}, town: {} }),
    tool('delete_cat', ''),
    tool('get_dog\nenvironment: dev', '', {}, READ_ONLY),
  ];
  const { tasks, readTools } = read(draftTasks(buildCatalog({ tools })));
  expect(readTools).toEqual([]);
  expect(tasks).toMatchObject([
    { request: 'TODO', calls: [{ tool: 'get_cat', arguments: { name: 'TODO' } }] },
    { request: 'TODO', calls: [{ tool: 'list_cats', arguments: { town: 'TODO' } }] },
  ]);
});
