import { describe, expect, test } from '@jest/globals';
import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { METADATA, runAction } from '../support/action.js';
import { PROJECT } from '../support/cli.js';
import { CI, HARMLESS, INJECTION, UNPINNED, workflow } from '../support/samples.js';
import { openRepository, scratchFolder, scratchRepository } from '../support/scratch.js';
import { githubToken } from '../support/tokens.js';

const onPosix = process.platform === 'win32' ? test.skip : test;
const repositoryWith = (...steps) => scratchRepository({ [CI]: workflow(steps) }).root;

describe('the exit code', () => {
  test('a clean repository exits 0 with zero counts', async () => {
    const { status, outputs, commands, summary } = await runAction(repositoryWith(HARMLESS), { fresh: true });
    expect({ status, commands }).toEqual({ status: 0, commands: [] });
    expect(outputs).toEqual({ errors: '0', warnings: '0', findings: '0', existing: '0' });
    expect(summary).toMatch(/^## ✅ ci-guard passed/);
  });

  test('an error exits 1 after the annotations, summary and outputs are written', async () => {
    const { status, outputs, annotations, commands, summary } = await runAction(repositoryWith(UNPINNED, INJECTION), {
      fresh: true,
    });
    expect(status).toBe(1);
    expect(outputs).toEqual({ errors: '1', warnings: '1', findings: '2', existing: '0' });
    expect(annotations).toMatchObject([
      { name: 'error', title: 'workflow/script-injection', file: CI, line: '9' },
      { name: 'warning', title: 'workflow/unpinned-action', file: CI, line: '8' },
    ]);
    expect(summary).toMatch(/^## ❌ ci-guard failed: 1 error to fix/);
    expect(summary).toContain(`https://github.example.com/acme/shop/blob/${'a'.repeat(40)}/${CI}#L9`);
    expect(commands.at(-1).message).toContain('ci-guard baseline');
  });

  test.each([
    ['error', UNPINNED, 0],
    ['warn', UNPINNED, 1],
    ['WARN', UNPINNED, 1],
    ['never', INJECTION, 0],
  ])('fail-on %s with %s exits %d', async (level, step, status) => {
    expect(await runAction(repositoryWith(step), { inputs: { 'fail-on': level } })).toMatchObject({ status });
  });

  test('empty inputs, unset inputs and the declared defaults all give the same run', async () => {
    const root = repositoryWith(UNPINNED, INJECTION);
    const inputsOf = (valueOf) =>
      Object.fromEntries(Object.entries(METADATA.inputs).map(([name, input]) => [name, valueOf(input)]));
    const unset = await runAction(root);
    expect(await runAction(root, { inputs: inputsOf(() => '') })).toEqual(unset);
    expect(await runAction(root, { inputs: inputsOf((input) => input.default ?? '') })).toEqual(unset);
  });
});

describe('an operational failure exits 2 with one error and no counts', () => {
  const expectFailure = ({ status, commands, outputs, summary, log }, cause) => {
    expect({ status, outputs, summary }).toEqual({ status: 2, outputs: {}, summary: '' });
    expect(commands).toMatchObject([{ name: 'error', message: expect.stringMatching(cause) }]);
    expect(log).not.toMatch(/^\s+at /m);
  };

  test.each([
    [{ 'fail-on': 'sometimes' }, /fail-on must be error, warn or never, not "sometimes"/],
    [{ auditors: 'workflows, secret' }, /Unknown auditor "secret"\. Did you mean "secrets"\?/],
    [{ scope: 'some' }, /scope must be auto, new or all/],
    [{ comment: 'yes' }, /comment must be true or false/],
    [{ path: 'missing' }, /"missing", does not exist/],
    [{ path: CI }, /not a folder/],
    [{ path: '..' }, /outside the workspace/],
    [{ policy: '{ "lockd": [] }' }, /policy:1:3: unknown key "lockd"\. Did you mean "locked"\?/],
    [{ policy: 'absent.json' }, /Cannot read the policy "absent.json"/],
    [{ 'sarif-file': `${CI}/out.sarif` }, /Cannot write/],
  ])('%j', async (inputs, cause) => {
    expectFailure(await runAction(repositoryWith(INJECTION), { inputs }), cause);
  });

  test('a bad config', async () => {
    const { root } = scratchRepository({ '.ciguardrc.json': '{ "ignor": [] }' });
    expectFailure(await runAction(root), /\.ciguardrc\.json:1:3: unknown key "ignor"/);
  });

  test('an empty workspace', async () => {
    expectFailure(await runAction(scratchFolder()), /actions\/checkout/);
  });

  onPosix('a path that is a link out of the workspace', async () => {
    const root = repositoryWith(HARMLESS);
    symlinkSync(scratchFolder({ 'a.txt': 'a' }), join(root, 'service'));
    expectFailure(await runAction(root, { inputs: { path: 'service' } }), /outside the workspace/);
  });
});

describe('inputs', () => {
  const leak = `token = "${githubToken()}"\n`;

  test('annotations and SARIF stay relative to the workspace when path names a folder', async () => {
    const { root } = scratchRepository({ 'apps/my café/app.py': leak, 'other.py': leak });
    const inputs = { path: './apps/my café/', 'sarif-file': 'out/a.sarif', 'report-file': 'out/a.json' };
    const { annotations, summary, log } = await runAction(root, { inputs });
    const [sarif, report] = ['out/a.sarif', 'out/a.json'].map((name) => readFileSync(join(root, name), 'utf8'));
    expect(annotations).toMatchObject([{ file: 'apps/my café/app.py', line: '1' }]);
    expect(JSON.parse(sarif).runs[0].results[0].locations[0].physicalLocation.artifactLocation.uri).toBe(
      'apps/my%20caf%C3%A9/app.py',
    );
    expect(JSON.parse(report).findings).toMatchObject([{ file: 'app.py' }]);
    expect(log + summary + sarif + report).not.toContain(githubToken());
  });

  test('links start at the top of a repository that is checked out in a subfolder', async () => {
    const workspace = scratchFolder({ 'shop/app.py': leak });
    const repository = openRepository(join(workspace, 'shop'));
    repository.git('init');
    repository.commit();
    const { summary } = await runAction(workspace, { inputs: { path: 'shop' } });
    expect(summary).toContain(`/blob/${'a'.repeat(40)}/app.py#L1`);
  });

  test('auditors are separated by commas or lines', async () => {
    const { root } = scratchRepository({ [CI]: workflow([INJECTION]), 'app.py': leak, 'package.json': '[' });
    const { annotations } = await runAction(root, { inputs: { auditors: 'secrets,\nlockfile\n' } });
    expect(annotations.map(({ title }) => title)).toEqual(['secret/github', 'lockfile/invalid-package']);
  });

  test('identifiers are sought and counted, and never shown', async () => {
    const { root } = scratchRepository({ 'notes.txt': 'Backups go to HERON-NAS.\n' });
    const { annotations, summary, log } = await runAction(root, {
      inputs: { identifiers: 'heron-nas\r\nother-name\n' },
    });
    expect(annotations).toMatchObject([{ title: 'privacy/owner-identifier' }]);
    expect(summary).toContain('2 owner identifiers loaded');
    expect(summary + log).not.toMatch(/heron-nas|other-name/i);
  });

  test('privacy turns on the personal-data rules', async () => {
    const { root } = scratchRepository({ 'notes.txt': `The printer is at ${[192, 168, 14, 27].join('.')}\n` });
    expect((await runAction(root)).annotations).toEqual([]);
    expect((await runAction(root, { inputs: { privacy: 'true' } })).annotations).toMatchObject([
      { title: 'privacy/private-ip' },
    ]);
  });
});

describe('annotations', () => {
  test("stay within GitHub's caps, the worst first, and say how many more there are", async () => {
    const many = (step) => Array.from({ length: 15 }, (_, index) => step.replace(/lint|echo/, `$&${index}`));
    const { commands, annotations, outputs } = await runAction(repositoryWith(...many(UNPINNED), ...many(INJECTION)));
    expect(outputs).toMatchObject({ errors: '15', warnings: '15' });
    expect(annotations.map(({ name }) => name)).toEqual([...Array(9).fill('error'), ...Array(10).fill('warning')]);
    expect(commands.filter(({ name }) => name === 'error')).toHaveLength(10);
    expect(commands.find(({ name }) => name === 'notice').message).toMatch(/^11 more findings are in the job summary/);
  });

  onPosix('a file name cannot become a command', async () => {
    const name = 'a,b: ##[add-mask]x\n::stop-commands::y\n%0A.py';
    const { root } = scratchRepository({ [name]: `token = "${githubToken()}"\n` });
    const { commands } = await runAction(root);
    expect(commands).toMatchObject([{ name: 'error', file: name }, { name: 'error' }]);
  });
});

describe('action.yml', () => {
  test("meets the Marketplace's rules", () => {
    expect(METADATA).toMatchObject({ runs: { using: 'node24' }, branding: { icon: 'shield' } });
    expect(METADATA.description.length).toBeLessThan(125);
  });

  test('has every input and output in the reusable workflow and the manual', () => {
    const [reusable, manual] = ['.github/workflows/audit.yml', 'docs/reference/action.md'].map((path) =>
      readFileSync(join(PROJECT, path), 'utf8'),
    );
    for (const name of [...Object.keys(METADATA.inputs), ...Object.keys(METADATA.outputs)]) {
      expect(reusable).toMatch(new RegExp(`^ +${name}: \\$\\{\\{`, 'm'));
      expect(manual).toContain(`| \`${name}\``);
    }
  });
});

test('an event file that is not JSON is exit 2, with the cause', async () => {
  const workspace = scratchFolder({ 'event.json': '{' });
  const { status, log } = await runAction(workspace, { env: { GITHUB_EVENT_PATH: `${workspace}/event.json` } });
  expect([status, log]).toEqual([2, expect.stringContaining('started this run: it is not valid JSON')]);
});
