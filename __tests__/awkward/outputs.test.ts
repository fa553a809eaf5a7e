import { expect, test } from '@jest/globals';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { runAction } from '../support/action.js';
import { describeOnLinux, expectRefusal, runScript } from '../support/awkward.js';
import { CI, HARMLESS, INJECTION, workflow } from '../support/samples.js';
import { scratchFolder } from '../support/scratch.js';
import { githubToken } from '../support/tokens.js';

const failing = () => scratchFolder({ [CI]: workflow([INJECTION]) });
const passing = () => scratchFolder({ [CI]: workflow([HARMLESS]) });

describeOnLinux('standard output', () => {
  test.each(['cli scan', 'action'])(
    'whose reader has gone, or that is closed, keeps the exit code of %s',
    async (run) => {
      for (const script of [`exec 3> >(:); wait $!; ${run} >&3`, `${run} >&-`]) {
        expect(await runScript(failing(), script)).toMatchObject({ status: 1, stderr: '' });
        expect(await runScript(passing(), script)).toMatchObject({ status: 0, stderr: '' });
      }
    },
  );

  test.each(['cli scan', 'action'])('that takes no writing is exit 2 for %s', async (run) => {
    expectRefusal(await runScript(passing(), `${run} >/dev/full`), /standard output: the disk is full/);
    expectRefusal(await runScript(failing(), `${run} 1</dev/null`), /standard output: it is not open for that/);
  });

  test('that is full is exit 2 for the MCP server', async () => {
    const input = '{ "jsonrpc": "2.0", "id": 1, "method": "ping" }\n';
    expect(await runScript(passing(), 'cli --mcp >/dev/full', { input })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('Cannot write to standard output: the disk is full.'),
    });
  });
});

describeOnLinux('a full disk', () => {
  test.each([
    ['"/dev/full"', { inputs: { 'sarif-file': '/dev/full' } }],
    ['"/dev/full"', { inputs: { 'report-file': '/dev/full' } }],
    ['the job summary', { env: { GITHUB_STEP_SUMMARY: '/dev/full' } }],
    ["the step's outputs", { env: { GITHUB_OUTPUT: '/dev/full' } }],
  ])('ends the Action with one error that names %s, and no counts: %j', async (what, options) => {
    const { status, commands, outputs } = await runAction(passing(), options);
    expect({ status, outputs }).toEqual({ status: 2, outputs: {} });
    expect(commands).toMatchObject([{ name: 'error', message: `Cannot write ${what}: the disk is full.` }]);
  });

  // A limit on a file's size fails a write part of the way through, as a full disk does, and needs no mount.
  test.each([
    ['scan -f json --output report.json', /"report.json": the file would be too large/],
    ['baseline', /".ciguard-baseline.json": the file would be too large/],
    ['fix', /ci.yml": the file would be too large. Fixed 0 of 1 file/],
  ])('under %s leaves every file as it was', async (command, cause) => {
    const files = {
      [CI]: workflow(Array(30).fill(INJECTION)),
      'a.py': Array.from({ length: 30 }, (_, seed) => githubToken(seed)).join('\n'),
      'report.json': '{}',
      '.ciguard-baseline.json': '{ "formatVersion": 1, "findings": [] }',
    };
    const root = scratchFolder(files);
    const listing = readdirSync(root, { recursive: true });
    expectRefusal(await runScript(root, `ulimit -f 1; cli ${command}`), cause);
    expect(readdirSync(root, { recursive: true })).toEqual(listing);
    for (const [path, text] of Object.entries(files)) expect(readFileSync(join(root, path), 'utf8')).toBe(text);
  });
});
