import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { SourceFile } from '../../../src/core/source-file.js';
import { formatReviewComparison } from '../../../src/mcp/review/output.js';
import { compareResults, loadResults } from '../../../src/mcp/review/results.js';
import { parseTargets } from '../../../src/mcp/review/target.js';
import { READ_ONLY, text, tool } from '../../auditors/mcp-design/catalogs.js';
import { runCli, scanReport } from '../../support/cli.js';
import { scratchFolder, writeFiles } from '../../support/scratch.js';
import { listPairs, reviewed, scripted, serverFile, TOKENS } from './harness.js';

const GET = tool(
  'get_cat',
  'Use this for one cat only.',
  { 'name!': text('As on its collar.'), 'town!': text('Where it lives.') },
  READ_ONLY,
);
const LIST = tool('list_cats', 'Use this for cats only.', {}, READ_ONLY);
const WAIVER = { rule: 'R1', tool: 'list_cats', reason: 'There are four cats.' };

const argsFor = async (...tools) => (await scripted({ tools })).args;
const snapshot = (cwd, args) => runCli(['mcp', 'snapshot', ...args], { cwd });
const snapshotIn = (cwd) => readFileSync(join(cwd, 'mcp-tools.json'), 'utf8');
const reversed = (object) => Object.fromEntries(Object.entries(object).reverse());

describe('mcp snapshot', () => {
  test('writes the same versioned file whatever the order, and scan reviews it', async () => {
    const cwd = scratchFolder();
    await snapshot(cwd, await argsFor(LIST, GET));
    const first = snapshotIn(cwd);
    await snapshot(cwd, await argsFor(reversed(GET), LIST));
    expect(snapshotIn(cwd)).toBe(first);
    expect(JSON.parse(first)).toEqual({ schema_version: 1, tools: [GET, LIST] });
    const { findings } = await scanReport(cwd, '--no-git', '--auditor', 'mcp-design');
    expect(findings.map(({ ruleId }) => ruleId)).toEqual(['mcp-design/unbounded-list']);
  });

  test('keeps waivers, says what changed, and makes hidden text visible', async () => {
    const cwd = scratchFolder({ 'mcp-tools.json': JSON.stringify({ waivers: [WAIVER], tools: [LIST] }) });
    const { stderr } = await snapshot(cwd, await argsFor({ ...LIST, title: 'Cats\u200b' }));
    expect(stderr).toContain('"list_cats" changed in `title` (added).');
    expect(snapshotIn(cwd)).toContain('"Cats\\u200b"');
    expect(JSON.parse(snapshotIn(cwd)).waivers).toEqual([WAIVER]);
  });

  test.each([
    ['the server fails', '{ "tools": [] }', []],
    ['the file is of another kind', '{ "servers": [] }', [LIST]],
  ])('leaves the file alone when %s', async (_, content, tools) => {
    const cwd = scratchFolder({ 'mcp-tools.json': content });
    expect([(await snapshot(cwd, await argsFor(...tools))).status, snapshotIn(cwd)]).toEqual([2, content]);
  });
});

describe('mcp review', () => {
  test('shows the fields that drifted, and exits 1', async () => {
    const cwd = scratchFolder();
    await snapshot(cwd, await argsFor(GET, LIST));
    const changed = structuredClone(GET);
    changed.inputSchema.properties.name.description = 'As its owner calls it.';
    changed.inputSchema.required.reverse();
    delete changed.annotations.readOnlyHint;
    const server = await scripted({ instructions: 'Be kind.', tools: [changed, { ...GET, name: 'get_dog' }] });
    const { status, run } = await reviewed(server.args, { cwd });
    expect(status).toBe(1);
    expect(run.findings.filter(({ rule_id }) => rule_id === 'X3').map(({ summary }) => summary)).toEqual([
      "The server's `instructions` changed.",
      '"get_cat" changed in `annotations.readOnlyHint` (removed) and `inputSchema.properties.name.description`.',
      '"get_dog" was added.',
      '"list_cats" was removed.',
    ]);
    expect((await reviewed(['--no-snapshot', ...server.args], { cwd })).status).toBe(0);
  });

  test('takes a plain result in UTF-16 as the snapshot, and reports its waivers', async () => {
    const content = Buffer.from(
      `\ufeff${JSON.stringify({ waivers: [WAIVER], tools: [reversed(LIST)] })}\r\n`,
      'utf16le',
    );
    const server = await scripted({ instructions: 'Be kind.', tools: [LIST] });
    const { status, run, report } = await reviewed(['--min-grade', 'A', ...server.args], {
      files: { 'mcp-tools.json': content },
    });
    expect([status, run.findings]).toEqual([0, []]);
    expect(report).toContain('R1 on "list_cats" was waived: There are four cats.');
  });

  test.each([
    [['--min-grade', 'C'], 1],
    [['--min-grade', 'D'], 0],
    [['--fail-on', 'warn'], 1],
  ])('with %j on a D exits %i', async (flags, status) => {
    expect((await reviewed(await argsFor(LIST), { flags })).status).toBe(status);
  });

  test('says which limits were changed', async () => {
    const { run, report } = await reviewed(await argsFor(GET), { flags: ['--max-catalog-tokens', '10'] });
    expect(listPairs(run)).toEqual(['C1 all tools']);
    expect(report).toContain('--max-catalog-tokens was changed from 5000 to 10.');
  });

  test('drafts a task file whose tasks are skipped until it is edited, and never replaces one', async () => {
    const server = await scripted({ tools: [tool('get_time', '', {}, READ_ONLY), GET] });
    const { cwd } = await reviewed(['--draft-tasks', 'tasks.yml', ...server.args]);
    const { run } = await reviewed(['--env', 'test', '--tasks', 'tasks.yml', ...server.args], { cwd });
    expect(run.tasks.map(({ status }) => status)).toEqual(['skipped', 'skipped']);
    expect(server.calls()).toEqual([{ name: 'get_cat', arguments: {} }]);
    expect((await reviewed(['--draft-tasks', 'tasks.yml', ...server.args], { cwd })).status).toBe(2);
  });

  test("keeps a server's text inert in the log and the report", async () => {
    const hostile = '<img src=x>|\n::error::\x1b[2J##[group]';
    const server = await scripted({ name: hostile, tools: [{ ...LIST, name: 'list <b>\n::warning::x' }] });
    const { stdout, report } = await reviewed(server.args);
    expect(stdout).toContain('list <b>\\n::warning::x');
    expect(stdout).not.toMatch(/^\s*::|##\[/m);
    expect(stdout + report).not.toContain('\x1b');
    expect(report).not.toMatch(/<img|<b>/);
  });

  test('gives a command only the variables that are named', async () => {
    const script =
      'console.error(Object.keys(process.env).filter((name) => /TOKEN/.test(name)).join(), process.env.TOKEN_A)';
    const { stderr } = await reviewed(['--pass-env', 'TOKEN_A', '--', process.execPath, '-e', script]);
    expect(stderr).toContain(`server: TOKEN_A ${'*'.repeat(TOKENS.TOKEN_A.length)}\n`);
  });

  test.each([
    [[], 'Name one server'],
    [['--url', 'localhost/mcp'], '--url must start with http:// or https://.'],
    [['--identity-a', 'MISSING_TOKEN', '--', 'x'], 'MISSING_TOKEN is not set'],
    [['--identity-a', 'typed-by-mistake', '--', 'x'], 'the one given is not set'],
    [['--identity-a', 'TOKEN_A', '--identity-b', 'TOKEN_A', '--', 'x'], 'the same credential'],
    [['--max-calls', '1.5', '--', 'x'], '--max-calls must be a whole number above zero.'],
    [['--tasks', 'absent.yml', '--', 'x'], 'Cannot read the task file "absent.yml"'],
    [['--snapshot', 'a', '--no-snapshot', '--', 'x'], '--snapshot and --no-snapshot cannot be used together.'],
    [['--draft-tasks', 'a', '--plan', '--', 'x'], '--draft-tasks and --plan cannot be used together.'],
    [['--plan', '--', process.execPath, '-e', 'console.error("Bye.")'], 'server: Bye.'],
  ])('refuses %j', async (args, message) => {
    const { status, stderr, saved } = await reviewed(args);
    expect([status, saved]).toEqual([2, '']);
    expect(stderr).toContain(message);
  });

  test.each([
    [{ 'identity-a': 'a b=REVIEW_TOKEN' }, '--identity-a must be VARIABLE or NAME=VARIABLE.'],
    [{ 'identity-b': 'REVIEW_TOKEN' }, '--identity-b needs --identity-a.'],
    [{ 'identity-a': 'REVIEW_TOKEN' }, 'REVIEW_TOKEN holds a character that a header cannot carry.'],
    [{ 'identity-a': 'REVIEW_TOKEN', url: 'http://example.com' }, 'A credential is sent only over https'],
    [{ url: 'https://ann@example.com' }, '--url must not hold a login.'],
    [{ 'pass-env': ['REVIEW_TOKEN'] }, '--pass-env applies to a command, not to --url.'],
  ])('refuses the target %j before it connects', (flags, message) => {
    process.env.REVIEW_TOKEN = 'two\nlines';
    expect(() => parseTargets({ url: 'https://example.com', ...flags }, [])).toThrow(message);
  });
});

describe('mcp compare', () => {
  const folderOf = async (...tools) => join((await reviewed(await argsFor(...tools))).cwd, 'mcp-review');
  const compare = (...paths) => runCli(['mcp', 'compare', ...paths]);
  const VERSION_1 = serverFile('../run-version-1.json');

  test('is stable across lesser findings, and between a run and its results', async () => {
    const [first, second] = [await folderOf(LIST), await folderOf(LIST, tool('get_dog', '', {}, READ_ONLY))];
    expect(await compare(first, second)).toMatchObject({ status: 0, stdout: expect.stringContaining('Stable') });
    expect((await compare(join(first, 'run.json'), join(first, 'results.json'))).status).toBe(0);
  });

  test('shows what differs', async () => {
    expect(await compare(await folderOf(GET), await folderOf(LIST))).toMatchObject({
      status: 1,
      stdout:
        'Not stable:\n  Grade: incomplete (at best A), then incomplete (at best D)\n  Only in the second: R1 on list_cats\n',
    });
  });

  test('names a finding that only the first review has', () => {
    const first = loadResults(new SourceFile('run.json', readFileSync(VERSION_1)));
    const [{ rule_id, tool: name }, ...findings] = first.findings;
    expect(formatReviewComparison(compareResults(first, { ...first, findings }))).toBe(
      `Not stable:\n  Only in the first: ${rule_id} on ${name}\n`,
    );
  });

  test('needs two reviews', async () => {
    expect(await compare(VERSION_1)).toMatchObject({ status: 2, stderr: expect.stringContaining('Name two reviews') });
  });

  test.each([
    ['it is not valid JSON', '{'],
    ['it is nested over 100 levels deep', `${'['.repeat(101)}${']'.repeat(101)}`],
  ])('refuses a file because %s', (message, content) => {
    expect(() => loadResults(new SourceFile('run.json', content))).toThrow(message);
  });

  test('refuses a review that stopped', async () => {
    const stopped = await folderOf();
    expect(await compare(stopped, stopped)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('stopped early'),
    });
  });

  test('opens a file of version 1, as every release must', async () => {
    expect((await compare(VERSION_1, VERSION_1)).stdout).toContain('both have grade F');
  });

  test.each([
    ['an unknown key', (run) => (run.calls[0].value = 1), 'calls.0.value is not a known key'],
    ['a repeated rule and tool', (run) => run.findings.push(run.findings[0]), 'repeats the rule and tool'],
    ['a probe finding with no call', (run) => (run.findings[0].evidence_call_ids = []), 'cites no call'],
    ['a call that was never made', (run) => run.calls.pop(), 'not in the file'],
    [
      'a task that ran with no attempt',
      (run) => Object.assign(run.tasks[0], { status: 'success', attempts: 0 }),
      'must have no attempts',
    ],
    ['a later version', (run) => (run.schema_version = 2), 'a later release'],
  ])('rejects %s', async (_, spoil, message) => {
    const run = JSON.parse(readFileSync(VERSION_1, 'utf8'));
    spoil(run);
    const folder = scratchFolder();
    writeFiles(folder, { 'run.json': JSON.stringify(run) });
    expect(await compare(join(folder, 'run.json'), VERSION_1)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(message),
    });
  });
});
