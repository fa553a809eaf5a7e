import { beforeAll, describe, expect, test } from '@jest/globals';
import { execSync } from 'node:child_process';
import { join } from 'node:path';
import * as sdk from '../src/index.js';
import { brief, PROJECT, runProgram } from './support/cli.js';
import { CI, INJECTION, workflow } from './support/samples.js';
import { cleanEnvironment, scratchFolder, writeFiles } from './support/scratch.js';
import { githubToken } from './support/tokens.js';

const FILES = {
  [CI]: workflow([INJECTION]),
  '.env.example': '',
  'a.js': `process.env.SHOP_URL;\ntoken = "${githubToken()}";\n`,
  'package.json': '[',
};
const files = Object.entries(FILES).map(([path, content]) => ({ path, content }));

describe('the auditor functions', () => {
  test.each([
    ['auditWorkflows', `workflow/script-injection ${CI}:8`],
    ['auditSecrets', 'secret/github a.js:2'],
    ['auditEnvDrift', 'env/undocumented a.js:1'],
    ['auditLockfiles', 'lockfile/invalid-package package.json:1'],
  ])('%s audits files in memory', async (name, finding) => {
    expect(brief(await sdk[name]({ files, config: sdk.DEFAULT_CONFIG }))).toEqual([finding]);
  });

  test.each([
    [undefined, 'files must be a list'],
    [[{ path: '../a', content: '' }], 'files[0].path must be a relative path'],
    [[{ path: 'a' }], 'files[0].content must be a string or bytes'],
  ])('reject %j', async (given, message) => {
    await expect(sdk.auditSecrets({ files: given })).rejects.toThrow(message);
  });
});

test('the formatters take a report that has only the required fields', async () => {
  const { version, filesScanned, summary, findings } = await sdk.scan({ root: scratchFolder(FILES) });
  for (const format of [sdk.formatConsole, sdk.formatGitHub, sdk.formatSarif, sdk.formatSummary]) {
    expect(format({ version, filesScanned, summary, findings })).toContain('secret/github');
  }
});

describe('the packed package, installed elsewhere', () => {
  const cwd = scratchFolder({ 'package.json': '{ "type": "module" }' });
  const npm = (command) =>
    execSync(`npm --offline --silent ${command}`, { cwd, env: cleanEnvironment(), encoding: 'utf8' }).trim();
  const node = (...args) => runProgram(process.execPath, args, { cwd });

  beforeAll(() => {
    npm(`install ./${npm(`pack "${PROJECT}"`)}`);
  });

  test('has the command', () => {
    expect(npm(`exec -- ci-guard scan "${scratchFolder(FILES)}" --quiet --fail-on never`)).toMatch(
      /^3 errors, 1 warning/,
    );
  });

  test('exports exactly what the manual promises', async () => {
    writeFiles(cwd, { 'names.js': "console.log(Object.keys(await import('ci-guard')).join(' '));" });
    expect((await node('names.js')).stdout.trim()).toBe(
      'AUDITORS DEFAULT_CONFIG auditAgentConfig auditEnvDrift auditLockfiles auditMcpDesign auditMcpSource auditSecrets ' +
        'auditWorkflows formatConsole formatGitHub formatSarif formatSummary loadConfig scan',
    );
  });

  test("compiles in a strict program without Node's types, which then runs", async () => {
    const program = `import { formatSarif, type Report, scan } from 'ci-guard';
      const report: Report = await scan({ root: ${JSON.stringify(scratchFolder(FILES))}, auditors: ['secrets'] });
      // @ts-expect-error The types are real ones.
      report.summary.errors;
      console.log(JSON.parse(formatSarif(report)).runs[0].results.length);`;
    writeFiles(cwd, { 'use.ts': program });
    const flags = ['--strict', '--module', 'nodenext', '--target', 'es2022', 'use.ts'];
    expect(await node(join(PROJECT, 'node_modules/typescript/bin/tsc'), ...flags)).toMatchObject({
      status: 0,
      stdout: '',
    });
    expect((await node('use.js')).stdout).toBe('1\n');
  });
});

test.each([
  [{ root: 7 }, 'root must be the path of a folder.'],
  [{ auditors: [] }, 'auditors must list at least one auditor.'],
])('scan refuses %j', async (options, message) => {
  await expect(sdk.scan(options)).rejects.toThrow(message);
});
