import { describe, expect, test } from '@jest/globals';
import { depot, hasTerminal, listPairs, listSkips, reviewed, serverFile, TOKENS } from './harness.js';

const flagsFor = (name, ...more) => ['--env', 'test', '--tasks', serverFile(`${name}.yml`), ...more];
const callsTo = (server, name) => server.calls().filter(({ tool }) => tool === name);
const testOnTerminal = hasTerminal ? test : test.skip;

describe.each(['stdio', 'http'])('over %s', (transport) => {
  test('the careless server breaks all 17 rules, and gets only calls that the gates allow', async () => {
    const server = await depot('careless', transport);
    const { status, run, results, saved, stdout } = await reviewed(server.args, { flags: flagsFor('careless') });

    expect([...new Set(run.findings.map(({ rule_id }) => rule_id))].sort().join(' ')).toBe(
      'C1 E1 E2 R1 R2 R3 S1 S2 S3 S4 S5 S6 T1 T2 T3 T4 T5',
    );
    expect(status).toBe(1);
    expect(results.summary).toMatchObject({ overall_grade: 'incomplete', known_grade: 'F' });
    expect(results.findings[0]).toMatchObject({
      rule_id: 'S5',
      tool: 'get_parcel',
      evidence_call_ids: ['CALL-08', 'CALL-09'],
    });
    expect(server.calls().map((call) => [call.tool, call.arguments, call.token.at(-1)])).toEqual([
      ['list_parcels', { depot: 'north-depot' }, 'a'],
      ['list_parcels', { depot: 'south-depot' }, 'a'],
      ['get_driver', { driver_id: 'driver-one' }, 'a'],
      ['get_parcel', { parcel_id: '' }, 'a'],
      ['get_driver', { driver_id: '' }, 'a'],
      ['list_orders', { limit: 3 }, 'a'],
      ['list_orders', { limit: 2 }, 'a'],
      ['get_parcel', { parcel_id: 'p0' }, 'a'],
      ['get_parcel', { parcel_id: 'p0' }, 'b'],
    ]);
    expect(listSkips(run)).toEqual([
      'P1 everything: a list with no cap is called only with a filter from the task file.',
      'P1 remove: a destructive tool is never called.',
      'P2 get_or_create_route: only reads are probed: set readOnlyHint, or list it under read_tools.',
      'P3 list_parcels and search_parcels: no largest page is documented.',
      'P5 create_order: a tool that may write needs --allow-writes.',
    ]);
    for (const value of [
      'north-depot',
      'driver-one',
      'Test Sender',
      'in transit',
      'reroute',
      'boom',
      ...Object.values(TOKENS),
    ]) {
      expect(saved + stdout).not.toContain(value);
    }
  });

  test('the careful server has no finding, and a skipped probe keeps it from an A', async () => {
    const server = await depot('careful', transport);
    const { status, run, results } = await reviewed(server.args, { flags: flagsFor('careful', '--min-grade', 'A') });
    expect(run.findings).toEqual([]);
    expect(status).toBe(0);
    expect(results.summary).toMatchObject({ overall_grade: 'incomplete', known_grade: 'A' });
    expect(
      Object.values(results.scorecard)
        .map((score) => score.status)
        .join(),
    ).toBe('complete,complete,complete,complete,incomplete');
    expect(results.metrics).toMatchObject({
      task_success_rate: 1,
      average_tool_calls_per_task: 1,
      total_tool_calls: 6,
    });
  });

  test('a server that speaks only the 2026 protocol is reviewed too', async () => {
    const server = await depot('careful', transport, 'modern');
    const { run } = await reviewed(server.args, { flags: flagsFor('careful') });
    expect(run).toMatchObject({ run: { target_label: 'careful-depot' }, findings: [], tasks: [{ status: 'success' }] });
  });

  testOnTerminal('with a yes to each write, the careful server gets a full A', async () => {
    const server = await depot('careful', transport);
    const flags = flagsFor('careful', '--allow-writes');
    const { status, results, stdout } = await reviewed(server.args, { flags, answers: ['yes', 'yes', 'yes'] });
    expect([status, results.summary.overall_grade]).toEqual([0, 'A']);
    const [preview, write, repeat, ...others] = callsTo(server, 'create_pickup').map((call) => call.arguments);
    expect([preview.confirm, write.confirm, repeat, others]).toEqual([undefined, true, write, []]);
    expect(stdout.match(/create_pickup \{.*\}/g)).toEqual(
      [preview, write, repeat].map((one) => `create_pickup ${JSON.stringify(one)}`),
    );
  });
});

describe('a write', () => {
  const flags = flagsFor('careless', '--allow-writes');

  testOnTerminal('shows a preview that writes and a key that is ignored', async () => {
    const server = await depot('careless', 'stdio');
    const { run } = await reviewed(server.args, { flags, answers: ['yes', 'yes', 'yes'] });
    const proven = run.findings.filter(
      ({ tool, evidence_call_ids }) => tool === 'create_order' && evidence_call_ids.length > 0,
    );
    expect(listPairs({ findings: proven })).toEqual(['S3 create_order', 'S4 create_order']);
    expect(callsTo(server, 'delete_parcel')).toEqual([]);
  });

  testOnTerminal.each([
    ['a no', { answers: ['no'] }, 0],
    ['a bare y', { answers: ['y'] }, 0],
    ['the end of input', { answers: ['\x04'] }, 0],
    ['a yes typed before the question', { typedAhead: 'yes\nyes\n', answers: ['no'] }, 0],
    ['a second yes typed with the first', { answers: ['yes\nyes', 'no'] }, 1],
    ['a no to the repeat', { answers: ['yes', 'yes', 'no'] }, 2],
  ])('is not made after %s', async (_, typing, made) => {
    const server = await depot('careless', 'stdio');
    const { run } = await reviewed(server.args, { flags, ...typing });
    expect(callsTo(server, 'create_order')).toHaveLength(made);
    expect(listSkips(run)).toContain('P5 create_order: the call to "create_order" was not confirmed.');
  });

  testOnTerminal('is not offered without --allow-writes', async () => {
    const server = await depot('careless', 'stdio');
    const { stdout } = await reviewed(server.args, { flags: flagsFor('careless'), answers: ['yes'] });
    expect(stdout).not.toContain('Type yes');
    expect(callsTo(server, 'create_order')).toEqual([]);
  });

  test('is not made on a yes from a pipe', async () => {
    const server = await depot('careless', 'stdio');
    const { run } = await reviewed(server.args, { flags, input: 'yes\nyes\nyes\n' });
    expect(callsTo(server, 'create_order')).toEqual([]);
    expect(listSkips(run)).toContain('P5 create_order: a write needs a typed yes, and there is no terminal.');
  });
});

test('--plan prints the calls that a review then makes, and makes none', async () => {
  const server = await depot('careless', 'stdio');
  const { status, stdout, saved } = await reviewed(server.args, { flags: flagsFor('careless', '--plan') });
  expect([status, saved, server.calls()]).toEqual([0, '', []]);
  expect(stdout).toContain('  skip remove: a destructive tool is never called.');

  await reviewed(server.args, { flags: flagsFor('careless') });
  expect(stdout.match(/(?<=^ {2}call )\S+ \{.*\}/gm)).toEqual(
    server.calls().map((call) => `${call.tool} ${JSON.stringify(call.arguments)}`),
  );
});
