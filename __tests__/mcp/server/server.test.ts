import { describe, expect, test } from '@jest/globals';
import { leak } from '../../support/awkward.js';
import { runCli, scanReport } from '../../support/cli.js';
import { scanInMemory } from '../../support/rule-tester.js';
import { scratchFolder, scratchRepository } from '../../support/scratch.js';
import { connect, filesOf, LEAK, listRuleIds, TOKEN } from './client.js';

const FILES = {
  '.env.example': 'PORT=3000\n',
  'src/app.js': `${LEAK}listen(process.env.PORT, process.env.QUEUE_URL);\n`,
  '.github/workflows/ci.yml':
    'on: issues\npermissions: {}\njobs:\n  greet:\n    runs-on: ubuntu-latest\n    steps:\n      - run: echo "${{ github.event.issue.title }}"\n',
};

describe.each([
  ['legacy', '2025-11-25'],
  ['auto', '2026-07-28'],
])('a client in %s mode', (mode, revision) => {
  test('lists and calls all four tools', async () => {
    const { root } = scratchRepository(FILES);
    const { client, call } = await connect(root, { mode });
    expect(client.getNegotiatedProtocolVersion()).toBe(revision);

    const { tools } = await client.listTools();
    expect(tools.map(({ name }) => name)).toEqual([
      'scan_repo',
      'check_env_drift',
      'audit_github_workflows',
      'check_secret_leaks',
    ]);
    for (const tool of tools) {
      expect(tool).toMatchObject({ annotations: { readOnlyHint: true }, outputSchema: { type: 'object' } });
    }

    const results = await Promise.all(tools.map(({ name }) => call(name)));
    const families = results.map((result) => [...new Set(listRuleIds(result).map((id) => id.split('/')[0]))].sort());
    expect(families).toEqual([['env', 'secret', 'workflow'], ['env'], ['workflow'], ['secret']]);
    for (const { content, structuredContent } of results)
      expect(JSON.parse(content[0].text)).toEqual(structuredContent);
    expect(JSON.stringify(results)).not.toContain(TOKEN);

    const { version, filesScanned, summary, findings } = await scanReport(root);
    expect(results[0].structuredContent).toMatchObject({
      version,
      filesScanned,
      summary,
      total: findings.length,
      findings: findings.map(({ ruleId, file, line, message, fingerprint }) => ({
        ruleId,
        file,
        line,
        message,
        fingerprint,
      })),
    });
  });

  test('gets a tool error for bad arguments, and a protocol error for an unknown tool', async () => {
    const { call } = await connect(scratchFolder(), { mode });
    for (const [field, value] of [
      ['path', 7],
      ['limit', 0],
      ['staged', true],
    ]) {
      expect(await call('scan_repo', { [field]: value })).toMatchObject({
        isError: true,
        content: [{ text: expect.stringContaining(field) }],
      });
    }
    await expect(call('fix_repo')).rejects.toMatchObject({ code: -32602 });
  });
});

test('its own catalog passes the design rules', async () => {
  const { client } = await connect(scratchFolder());
  const { tools } = await client.listTools();
  const audit = (catalog) => scanInMemory({ 'mcp-tools.json': JSON.stringify(catalog) }, { auditors: ['mcp-design'] });
  const { findings } = await audit({ tools, instructions: client.getInstructions() });
  expect(findings.filter(({ severity }) => severity !== 'info')).toEqual([]);
  // The same audit must be able to fail.
  expect((await audit({ tools: [...tools, tools[0]] })).summary.warn).toBeGreaterThan(0);
});

test('reads new files, and the index on request', async () => {
  const repository = scratchRepository({ '.gitignore': 'local.js\n' });
  repository.write({ 'staged.js': LEAK });
  repository.git('add', 'staged.js');
  repository.write({ 'staged.js': '', 'new.js': LEAK, 'local.js': LEAK });
  const { call } = await connect(repository.root);
  expect(filesOf(await call('check_secret_leaks'))).toEqual(['new.js']);
  expect(filesOf(await call('check_secret_leaks', { staged: true }))).toEqual(['staged.js']);
});

test('audits one folder, or reports on one file', async () => {
  const { call } = await connect(scratchRepository({ ...FILES, 'other.js': LEAK }).root);
  expect((await call('check_secret_leaks', { path: 'src' })).structuredContent).toMatchObject({
    path: 'src',
    findings: [{ file: 'app.js' }],
  });
  const file = await call('scan_repo', { path: 'src/app.js' });
  expect(filesOf(file)).toEqual(['src/app.js', 'src/app.js']);
  expect(file.structuredContent).toMatchObject({ path: '.', total: 2, summary: { error: 1, warn: 1 } });
  expect((await call('scan_repo', { path: 'src/app.js', minSeverity: 'error' })).structuredContent.total).toBe(1);
});

test('caps a page by count and by size, and pages through every finding', async () => {
  const paths = Array.from({ length: 230 }, (_, index) => `f${1000 + index}.js`);
  const { call } = await connect(scratchFolder(Object.fromEntries(paths.map((path) => [path, leak(path)]))));
  expect((await call('check_secret_leaks')).structuredContent).toMatchObject({ total: 230, offset: 0, nextOffset: 50 });
  const seen = [];
  for (let offset = 0; offset !== undefined;) {
    const page = await call('check_secret_leaks', { offset, limit: 200 });
    expect(JSON.stringify(page).length).toBeLessThan(100_000);
    seen.push(...filesOf(page));
    offset = page.structuredContent.nextOffset;
  }
  expect(seen).toEqual(paths);
});

test('will not start on a folder that is missing', async () => {
  const result = await runCli(['--mcp', '--root', 'missing'], { cwd: scratchFolder() });
  expect(result).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining('Cannot serve "missing"') });
});
