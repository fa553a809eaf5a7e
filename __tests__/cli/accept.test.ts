import { describe, expect, test } from '@jest/globals';
import { existsSync, lstatSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { addAcceptances } from '../../src/config/edit.js';
import { SourceFile } from '../../src/core/source-file.js';
import { applyEdits } from '../../src/engine/fix/draft.js';
import { runCli, scanReport } from '../support/cli.js';
import { CI, UNPINNED, workflow } from '../support/samples.js';
import { scratchFolder, scratchRepository } from '../support/scratch.js';
import { githubToken } from '../support/tokens.js';

const CONFIG = '.ciguardrc.json';
const FINGERPRINT = '57d8bc536221d1d473bfda90882c9a39';
const FILES = { [CI]: workflow([UNPINNED]) };
const accept = (cwd, ...args) => runCli(['accept', '--reason', 'Ours.', ...args], { cwd });

describe('the edit', () => {
  const NEW = '{ "fingerprint": "b", "reason": "Say \\"why\\"." }';
  const OLD = '{ "fingerprint": "a", "reason": "x" }';
  const edit = (bytes, path = CONFIG) =>
    applyEdits(path, bytes, addAcceptances(new SourceFile(path, bytes), [{ fingerprint: 'b', reason: 'Say "why".' }]));

  test.each([
    ['an empty object', '{}', `{\n  "accept": [\n    ${NEW}\n  ]\n}`],
    ['a comment alone', '// none', `// none\n{\n  "accept": [\n    ${NEW}\n  ]\n}\n`],
    [
      'tabs, and a comment after the last key',
      '{\n\t"privacy": true // ours, }\n}\n',
      `{\n\t"privacy": true, // ours, }\n\t"accept": [\n\t\t${NEW}\n\t]\n}\n`,
    ],
    [
      'a trailing comma behind a comment',
      `{\n  "accept": [\n    ${OLD} /* a */,\n    // end\n  ],\n}`,
      `{\n  "accept": [\n    ${OLD} /* a */,\n    // end\n    ${NEW},\n  ],\n}`,
    ],
    ['an empty list', '{\n  "accept": []\n}', `{\n  "accept": [\n    ${NEW}\n  ]\n}`],
    [
      'an entry that is there',
      '{ "accept": [{ "reason": "x" /* a */, "fingerprint": "b" }] }',
      '{ "accept": [{ "reason": "Say \\"why\\"." /* a */, "fingerprint": "b" }] }',
    ],
  ])('keeps the rest of a config with %s', (_, before, after) => {
    expect(edit(Buffer.from(before)).toString()).toBe(after);
  });

  test('keeps UTF-16, its mark and CRLF', () => {
    const saved = (text) => Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le');
    expect(edit(saved('{\n  // é\n}\n'))).toEqual(saved(`{\n  // é\n  "accept": [\n    ${NEW}\n  ]\n}\n`));
  });

  test("goes under a package.json's own key", () => {
    const after = edit(Buffer.from('{\n  "ciguard": { "privacy": true },\n  "name": "a"\n}'), 'package.json');
    expect(JSON.parse(after)).toEqual({ ciguard: { privacy: true, accept: [JSON.parse(NEW)] }, name: 'a' });
  });
});

describe('accept', () => {
  test('waives a finding through its last day, says when it has expired, and renews it', async () => {
    const root = scratchFolder(FILES);
    const { stdout } = await accept(root, FINGERPRINT.slice(0, 8), '--expires', '2031-03-31', '--today', '2031-01-01');
    expect(stdout).toContain(`Accepted workflow/unpinned-action at ${CI}:8, through 2031-03-31.`);
    expect(await scanReport(root, '--today', '2031-03-31')).toMatchObject({
      findings: [],
      ignored: [{ waiver: { by: 'accept', reason: 'Ours.', expires: '2031-03-31' } }],
      scope: { validThrough: '2031-03-31', notes: [] },
    });
    expect(await scanReport(root, '--today', '2031-04-01')).toMatchObject({
      findings: [{ fingerprint: FINGERPRINT, expiredWaiver: { reason: 'Ours.', expires: '2031-03-31' } }],
      scope: { notes: [`The accept entry for workflow/unpinned-action at ${CI}:8 expired on 2031-03-31.`] },
    });

    expect((await accept(root, FINGERPRINT, '--today', '2031-04-01')).stderr).toContain('Renew it with --expires');
    await accept(root, FINGERPRINT, '--today', '2031-04-01', '--expires', '2031-06-30');
    expect(JSON.parse(readFileSync(join(root, CONFIG), 'utf8')).accept).toEqual([
      { fingerprint: FINGERPRINT, reason: 'Ours.', expires: '2031-06-30' },
    ]);
  });

  test.each([
    ['2001-01-01', 1],
    ['9999-01-01', 0],
  ])('goes by the clock for an entry that expires on %s', async (expires, count) => {
    const config = JSON.stringify({ accept: [{ fingerprint: FINGERPRINT, reason: 'a', expires }] });
    expect((await scanReport(scratchFolder({ ...FILES, [CONFIG]: config }))).findings).toHaveLength(count);
  });

  test('refuses a date in the config that the calendar lacks', async () => {
    const cwd = scratchFolder({ [CONFIG]: '{"accept":[{"fingerprint":"a","reason":"a","expires":"2031-02-30"}]}' });
    expect((await runCli(['scan'], { cwd })).stderr).toContain(`${CONFIG}:1:44: accept[0].expires must be a date`);
  });

  test.each([
    [['0'.repeat(32)], 2, 'No finding has the fingerprint'],
    [['57d8'], 2, 'is not a fingerprint'],
    [[FINGERPRINT, '--expires', '2001-01-01'], 2, 'has passed'],
    [[FINGERPRINT, '--expires', 'May'], 2, 'must be a date'],
    [[FINGERPRINT, '--policy', '{"locked":["workflow/*"]}'], 2, 'The policy locks'],
    [[FINGERPRINT, '--dry-run'], 0, 'Would accept'],
  ])('writes nothing for %j', async (args, status, said) => {
    const root = scratchFolder(FILES);
    const { stdout, stderr, ...run } = await accept(root, ...args);
    expect([run.status, stdout + stderr]).toEqual([status, expect.stringContaining(said)]);
    expect(existsSync(join(root, CONFIG))).toBe(false);
  });

  test('finds a secret in an old commit, keeps it out of the reason, and edits a linked config in place', async () => {
    const { root, commit } = scratchRepository({ 'a.py': `token = "${githubToken()}"\n`, 'etc/guard.json': '{}' });
    symlinkSync('etc/guard.json', join(root, CONFIG));
    commit({ 'a.py': null });
    const [{ fingerprint }] = (await scanReport(root, '--history')).findings;
    expect((await accept(root, fingerprint)).stderr).toContain('--history');
    expect((await accept(root, fingerprint, '--history', '--reason', githubToken())).stderr).toContain(
      'holds a secret',
    );
    await accept(root, fingerprint, '--history');
    expect(await scanReport(root, '--history')).toMatchObject({ findings: [], ignored: [{ fingerprint }] });
    expect(lstatSync(join(root, CONFIG)).isSymbolicLink()).toBe(true);
  });
});
