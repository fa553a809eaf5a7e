// Files that commands other than `scan` read: reports for `merge` and `--previous`, task files, snapshots and reviews.
import { fill, MIB, object, repeat, times } from './text.js';

const RULE = 'workflow/unpinned-action';
const finding = (index, more) => ({
  ...{ ruleId: RULE, severity: 'warn', file: `.github/workflows/w${index % 500}.yml` },
  ...{ line: index + 1, column: 1, endLine: index + 1, endColumn: 9 },
  ...{ message: `acme/tool${index}@v1 is not pinned to a commit.`, suggestion: 'Pin it.' },
  ...{ fingerprint: index.toString(16).padStart(32, '0'), related: [], ...more },
});
const report = (findings, head) => ({
  formatVersion: 1,
  auditors: ['workflows'],
  scope: { head, notes: [] },
  filesScanned: 1,
  summary: { error: 0, warn: findings.length, info: 0 },
  findings,
  rules: { [RULE]: { severity: 'warn', summary: 'a', why: 'a', remedy: 'a' } },
});
const organisation = (repositories, rest) =>
  JSON.stringify({
    formatVersion: 1,
    organisation: 'acme',
    listed: repositories.map(({ name }) => name),
    repositories,
    ...rest,
  });
/** Each has 50 findings, of which the next `week` has fixed one. */
const repositories = (count, week = 0) =>
  times(count, (number) => ({
    name: `acme/r${number}`,
    report: report(
      times(50, (index) => finding(index + week)),
      `c${week}`,
    ),
  }));
const one = (findings, head, rest) => organisation([{ name: 'acme/a', report: report(findings, head), ...rest }]);
const MERGE = ['merge', 'a.json', '--output', '../report'];
const COMPARE = [...MERGE, '--previous', 'b.json'];
const FIXED = /"fixed":\s*\[\s*\{/;

/** A server with 2,000 tools, which answers every call alike. */
const SERVER = `
const tools = Array.from({ length: 2000 }, (_, index) => ({
  name: 'get_item_' + index, description: 'Gets an item.', inputSchema: { type: 'object' }, annotations: { readOnlyHint: true },
}));
require('node:readline').createInterface({ input: process.stdin }).on('line', (line) => {
  const { id, method, params } = JSON.parse(line);
  const result = {
    initialize: { protocolVersion: params?.protocolVersion, capabilities: { tools: {} }, serverInfo: { name: 'a', version: '1' } },
    'tools/list': { tools },
    'tools/call': { content: [{ type: 'text', text: '{}' }] },
  }[method];
  const error = { code: -32601, message: 'Method not found' };
  if (id !== undefined) console.log(JSON.stringify({ jsonrpc: '2.0', id, ...(result ? { result } : { error }) }));
});`;
const review = (...flags) => ['mcp', 'review', '--out', '../out', ...flags, '--', process.execPath, 'server.cjs'];
const WITH_TASKS = ['--env', 'test', '--tasks', 'tasks.yml'];
const tasks = (make) => () => ({ 'server.cjs': SERVER, 'tasks.yml': `environment: test\ntasks:\n${make()}` });
const task = (index) => `- id: t${index}\n  request: a\n  calls:\n  - tool: get_item_${index % 2000}\n`;
const snapshot = (make) => () => ({ 'server.cjs': SERVER, 'mcp-tools.json': make() });
const YAML_LENGTH = 1_999_000;

const reviewFinding = (index) => ({
  ...{ id: `F${index}`, rule_id: 'T4', severity: 'High', tool: `t${index}`, evidence_call_ids: [] },
  ...{ summary: '', why_it_matters: '', fix: '' },
});
const run = (keys) => () => ({
  'run.json': JSON.stringify({
    schema_version: 1,
    run: { environment: null, agent: 'a', model: 'a', date: 'a', skill_version: 'a', target_label: 'a' },
    ...{ tool_definitions: [], tasks: [], calls: [], findings: [], skipped_probes: [], ...keys() },
  }),
});
const COMPARE_REVIEWS = ['mcp', 'compare', 'run.json', 'run.json'];

export const PROBES = [
  ...['json', 'text', 'markdown', 'html'].map((format) => ({
    name: `merge as ${format}, in repositories`,
    sizes: [500, 2000],
    files: (size) => ({ 'a.json': organisation(repositories(size)) }),
    command: [...MERGE, '--format', format],
    reports: /acme\/r1/,
  })),
  {
    name: 'merge --previous, in repositories',
    sizes: [250, 1000],
    files: (size) => ({ 'a.json': organisation(repositories(size, 1)), 'b.json': organisation(repositories(size)) }),
    command: COMPARE,
    reports: FIXED,
  },
  ...['json', 'html'].map((format) => ({
    name: `merge --previous as ${format}, in findings`,
    sizes: [10_000, 40_000],
    files: (size) => ({
      'a.json': one(
        times(size, (index) => finding(index + size / 2)),
        'a',
      ),
      'b.json': one(times(size, finding), 'b'),
    }),
    command: [...COMPARE, '--format', format],
    reports: /fixed/,
  })),
  {
    name: 'merge --previous, in findings of one credential',
    sizes: [10_000, 40_000],
    files: (size) => {
      const findings = times(size, (index) => finding(index, { credential: 'a' }));
      return { 'a.json': one(findings, 'a'), 'b.json': one([...findings, finding(size)], 'b') };
    },
    command: COMPARE,
    reports: FIXED,
  },
  {
    name: 'merge --previous, in opt-outs and fixed findings',
    sizes: [4000, 16_000],
    files: (size) => ({
      'a.json': one([], 'a', {
        optOuts: times(size, (index) => ({
          key: 'overrides',
          values: ['workflow/*'],
          level: 'off',
          paths: [`d${index}/`],
        })),
      }),
      'b.json': one(times(size, finding), 'b'),
    }),
    command: COMPARE,
    reports: FIXED,
  },
  {
    name: 'merge of many short lists',
    files: () => ({ 'a.json': `{${'"a":[],'.repeat(4 * MIB)}"a":1}` }),
    command: MERGE,
    limit: /not a ci-guard report/,
  },
  {
    name: 'merge past 64 levels',
    files: () => ({ 'a.json': '['.repeat(64 * MIB) }),
    command: MERGE,
    limit: /64 levels/,
  },
  {
    name: 'merge past 256 MiB for one repository',
    files: () => ({ 'a.json': `{"repositories":[{"name":"${'a'.repeat(257 * MIB)}"}]}` }),
    command: MERGE,
    limit: /256 MiB/,
  },
  {
    name: 'merge of one long key',
    files: () => ({ 'a.json': `{"${'a'.repeat(128 * MIB)}":1}` }),
    command: MERGE,
    limit: /not a ci-guard report/,
  },
  {
    name: 'merge of empty repositories',
    files: () => ({ 'a.json': `{"repositories":[${'{},'.repeat(20 * MIB)}{}]}` }),
    command: MERGE,
    limit: /500,000/,
  },

  {
    name: 'task file, planned',
    files: tasks(() => fill(YAML_LENGTH, task)),
    command: review('--plan', ...WITH_TASKS),
    reports: /get_item_1999/,
  },
  {
    name: 'task file, run',
    files: tasks(() => fill(YAML_LENGTH, task)),
    command: review(...WITH_TASKS),
    limit: /max-calls/,
  },
  {
    name: 'task file of empty tasks',
    files: tasks(() => '- {}\n'.repeat(390_000)),
    command: review(...WITH_TASKS),
    limit: /tasks\[0\]/,
  },
  {
    name: 'task file of unknown keys',
    files: tasks(() => fill(YAML_LENGTH, (index) => `- k${index}: a\n`)),
    command: review(...WITH_TASKS),
    limit: /k0/,
  },
  {
    name: 'task file past 2,000,000 characters',
    files: tasks(() => fill(15 * MIB, task)),
    command: review(...WITH_TASKS),
    limit: /2000000/,
  },
  {
    name: 'task file past 16 MiB',
    files: tasks(() => '\n'.repeat(16 * MIB)),
    command: review(...WITH_TASKS),
    limit: /16 MiB/,
  },
  {
    name: 'snapshot of 2,000 changed tools',
    files: snapshot(() =>
      JSON.stringify({
        tools: times(2000, (index) => ({
          name: `get_item_${index}`,
          description: repeat(400, (at) => `word${at}`, ' '),
          inputSchema: { type: 'object', properties: object(15, (at) => [`item${at}`, { type: 'string' }]) },
        })),
      }),
    ),
    command: review(),
    reports: /changed in/,
  },
  {
    name: 'snapshot past 8 MB',
    files: snapshot(() =>
      JSON.stringify({ tools: [{ name: 'a', description: 'a'.repeat(15 * MIB), inputSchema: {} }] }),
    ),
    command: review(),
    limit: /8,000,000/,
  },
  {
    name: 'review of 16 MiB',
    files: run(() => ({ findings: times(120_000, reviewFinding) })),
    command: COMPARE_REVIEWS,
    reports: /Stable.*120000/,
  },
  {
    name: 'review of empty findings',
    files: run(() => ({ findings: times(5_500_000, () => ({})) })),
    command: COMPARE_REVIEWS,
    limit: /findings\.0/,
  },
  {
    name: 'review past 16 MiB',
    files: run(() => ({ findings: times(140_000, reviewFinding) })),
    command: COMPARE_REVIEWS,
    limit: /16 MiB/,
  },
];
