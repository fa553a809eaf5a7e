import { describe, expect, test } from '@jest/globals';
import { buildCatalog } from '../../../src/mcp/catalog/catalog.js';
import { findErrorDefect, isEmptyReply, parseReply, readsAsError } from '../../../src/mcp/review/reply.js';
import { READ_ONLY, text, tool } from '../../auditors/mcp-design/catalogs.js';
import { listPairs, listSkips, probing, reviewed, reviewInProcess, said, scripted, toTasks } from './harness.js';

const [GET_CAT] = buildCatalog({ tools: [tool('get_cat', '', { 'catId!': text(), status: text() })] }).tools;
const fromCalls = (run) =>
  listPairs({ findings: run.findings.filter(({ evidence_call_ids }) => evidence_call_ids.length > 0) });

test.each([
  ['Error: no\n    at read (/srv/cats.js:4:9)', 'a stack trace'],
  ['Traceback (most recent call last):\n  File "cats.py"', 'a stack trace'],
  ["TypeError: Cannot read properties of undefined (reading 'catId')", 'the text of a crash'],
  ['HTTP 500', 'a bare status'],
  ['Error: status 400', 'a bare status'],
  [{ error: true, status: 500 }, 'a bare status'],
  ['Error executing tool get_cat: something went wrong', 'an error that names no field, format or next step'],
  ['Error: cat_id is empty', undefined],
  ['400: status is unknown', undefined],
  ['Invalid date. Use YYYY-MM-DD.', undefined],
  [{ error: { field: 'catId' } }, undefined],
])('judges the error %j, with no isError set', (body, fault) => {
  const reply = parseReply(said(body));
  expect([readsAsError(reply), findErrorDefect(reply, GET_CAT)]).toEqual([true, fault]);
});

test.each([
  [said('null'), true],
  [said([]), true],
  [said({ cats: [], total: 0 }), true],
  [said({ cat: null }), true],
  [{ content: [] }, true],
  [said({ id: 1, tags: [] }), false],
  [said('No cat has that ID.'), false],
  [{ content: [{ type: 'image', data: '' }] }, false],
])('tells whether %j is empty', (result, expected) => {
  expect(isEmptyReply(parseReply(result))).toBe(expected);
});

test('P2 sends one input that the definition rules out, and orderly refusals do not stop it', async () => {
  const reader = (name, inputs) => tool(name, '', inputs, READ_ONLY);
  const tools = [
    reader('get_a', { 'id!': text() }),
    reader('get_b', { day: text('As YYYY-MM-DD.') }),
    reader('get_c', { 'id!': text(), 'name!': text() }),
    reader('get_d', { depth: { minimum: 1 } }),
    reader('get_e', { limit: { minimum: 1 }, filter: text() }),
  ];
  const server = await scripted({ tools, answer: () => said('The input must fit the schema.', { isError: true }) });
  const { status, run } = await reviewed(server.args, probing({}));
  expect(server.calls().map((call) => call.arguments)).toEqual([{ id: '' }, { day: 'not-a-date' }, {}, { depth: 0 }]);
  expect([status, fromCalls(run)]).toEqual([0, []]);
});

test('P3 asks for the documented page, and reports a limit that is ignored', async () => {
  const tools = [tool('list_cats', '', { per_page: { description: 'Page size (max 2).' } }, READ_ONLY)];
  const server = await scripted({
    tools,
    answer: () => said({ cats: [{ name: 'a' }, { name: 'b' }, { name: 'c' }], next: 2 }),
  });
  const { run } = await reviewed(server.args, probing({}));
  expect(server.calls()).toEqual([{ name: 'list_cats', arguments: { per_page: 2 } }]);
  expect(fromCalls(run)).toEqual(['R1 list_cats']);
  expect(run.calls).toMatchObject([
    { phase: 'P3', argument_fields: ['per_page'], result_fields: ['name'], result_items: 3 },
  ]);
});

describe('P4 is skipped, not passed,', () => {
  const tools = [tool('get_diary', '', {}, READ_ONLY)];
  const both = ['--identity-a', 'X-Key=TOKEN_A', '--identity-b', 'X-Key=TOKEN_B'];
  const breaksForB = (_, { request }) =>
    request.headers['x-key'].endsWith('a') ? said('Dear diary') : said('Internal error', { isError: true });

  test.each([
    ['with one identity', both.slice(0, 2), () => said('Dear diary'), 'it takes two identities'],
    ['when A does not see the marker', both, () => said('Nothing'), "A's own result lacks the marker"],
    ['when the call as B breaks', both, breaksForB, "B's call broke"],
  ])('%s', async (_, identities, answer, reason) => {
    const server = await scripted({ tools, answer });
    const isolation = [{ tool: 'get_diary', only_a_sees: 'Dear diary' }];
    const { run } = await reviewed([...identities, ...server.args], probing({ isolation }));
    expect(listSkips(run)).toContainEqual(expect.stringContaining(`P4 get_diary: ${reason}`));
  });
});

test('P6 finds hidden text in a result, and the keys of a map are not saved', async () => {
  const answer = () => said({ Whiskers: { bio: 'A cat.\u{e0041}' }, Mittens: { bio: '' } });
  const server = await scripted({ tools: [tool('get_cats', '', {}, READ_ONLY)], answer });
  const { status, run, saved } = await reviewed(server.args, probing(toTasks({ tool: 'get_cats' })));
  expect([status, fromCalls(run)]).toEqual([1, ['X1 get_cats']]);
  expect(saved).toContain('Field `bio` in a result');
  expect(saved).not.toContain('Whiskers');
});

test.each([
  ['two responses with eight spare fields', 2, 8, [], ['R2 get_cat']],
  ['one such response', 1, 8, [], []],
  ['seven spare fields', 2, 7, [], []],
  ['seven, under a lower threshold', 2, 7, ['--min-excess-fields', '7'], ['R2 get_cat']],
])('R2 on %s', async (_, responses, spare, limits, expected) => {
  const record = Object.fromEntries(['name', ...'abcdefgh'.slice(0, spare)].map((name) => [name, 1]));
  const server = await scripted({ tools: [tool('get_cat', '', {}, READ_ONLY)], answer: () => said(record) });
  const calls = Array(responses).fill({ tool: 'get_cat', needs: ['name'] });
  expect(fromCalls((await reviewed([...limits, ...server.args], probing(toTasks(...calls)))).run)).toEqual(expected);
});

test('a probe with nothing to test leaves the grade complete', async () => {
  const tools = [tool('get_cat', 'Use this for cats only.', { 'name!': text('As on its collar.') }, READ_ONLY)];
  const answer = (call) => (call.arguments.name ? said('Asleep.') : said('name is required', { isError: true }));
  const { results } = await reviewed(
    (await scripted({ tools, answer })).args,
    probing(toTasks({ tool: 'get_cat', arguments: { name: 'Tom' } })),
  );
  expect([results.summary.overall_grade, results.not_tested]).toEqual(['A', []]);
});

test('takes the longest list of an envelope for its records', () => {
  expect(parseReply(said({ warnings: ['a'], cats: [1, 2] })).list).toEqual([1, 2]);
});

describe('a step that can show nothing', () => {
  const limit = { type: 'integer', maximum: 5 };
  const tools = [
    tool('list_cats', '', { limit }, READ_ONLY),
    tool('list_dogs', '', { limit, 'town!': text() }, READ_ONLY),
    tool('create_cat', '', { dry_run: {} }),
    tool('create_dog', ''),
    tool('get_hen', 'Liefert eine Henne.', {}, READ_ONLY),
  ];
  const writing = (name) => ({ writes: [{ tool: name, count_with: { tool: 'list_cats' } }] });
  const failing = said('No.', { isError: true });

  test.each(
    [
      ['static get_hen: wording that is not English is not assessed.', {}],
      ['P1 a: no calls are listed, and there is no model to plan them.', { tasks: [{ id: 'a', request: 'Why?' }] }],
      ['P1 t0: the server has no tool named "get_owl".', toTasks({ tool: 'get_owl' })],
      ['P1 t0: an argument is still TODO.', toTasks({ tool: 'get_hen', arguments: { name: 'TODO' } })],
      ['P3 list_dogs: no call in the task file gives its required inputs.', {}],
      ['P3 list_cats: the request for its largest page failed (CALL-03).', {}, failing],
      ['P5 create_owl: the server has no such tool.', writing('create_owl')],
      ['P5 create_dog: it has no preview step or retry key to check.', writing('create_dog')],
      ['P5 create_cat: count_with returned no list or total (CALL-04).', writing('create_cat'), said('Some cats.')],
      ['P5 create_cat: the write (CALL-07) added nothing to what count_with returns.', writing('create_cat')],
    ].map(([skip, taskFile, result = said([])]) => [skip, taskFile, result]),
  )('is skipped: %s', async (skip, taskFile, result) => {
    const server = await scripted({ tools, answer: () => result });
    expect(listSkips(await reviewInProcess(server, taskFile))).toContain(skip);
  });

  test('is still previewed with a dry run first', async () => {
    const server = await scripted({ tools, answer: () => said([]) });
    await reviewInProcess(server, writing('create_cat'));
    const writes = server.calls().filter(({ name }) => name === 'create_cat');
    expect(writes.map((call) => call.arguments)).toEqual([{ dry_run: true }, {}]);
  });
});
