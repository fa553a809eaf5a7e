import { describe, expect, test } from '@jest/globals';
import { truncateSync } from 'node:fs';
import { join } from 'node:path';
import { describeOnLinux, expectRefusal, LEAK, leak, runCapped } from '../support/awkward.js';
import { brief, scanReport } from '../support/cli.js';
import { CI, INJECTION, UNPINNED, workflow } from '../support/samples.js';
import { scratchFolder, scratchRepository } from '../support/scratch.js';

const MIB = 1024 * 1024;
const [CONFIG, BASELINE] = ['.ciguardrc.json', '.ciguard-baseline.json'];
const nested = (levels) => '['.repeat(levels) + ']'.repeat(levels);
const times = (length, make) => Array.from({ length }, (_, index) => make(index));

describe('a policy file past a limit', () => {
  test.each([
    [CONFIG, 'limit of 64 levels', () => `{ "ignore": ${nested(65)} }`],
    [CONFIG, 'levels deep', () => `{ "ignore": ${nested(100_000)} }`],
    [CONFIG, 'limit of 1 MiB', () => `{ "ignore": [${'1,'.repeat(4 * MIB)}] }`],
    [CONFIG, 'limit of 16 MiB', () => '{ "privacy": true }'.padEnd(16 * MIB + 1)],
    [CONFIG, 'limit of 4,096 characters', () => JSON.stringify({ ignore: ['x'.repeat(100_000)] })],
    ['package.json', 'levels deep', () => `{ "ciguard": ${nested(100_000)} }`],
    [BASELINE, 'levels deep', () => nested(100_000)],
    [BASELINE, 'limit of 16 MiB', () => '{}'.padEnd(16 * MIB + 1)],
    [BASELINE, 'the top level must be an object', () => nested(MIB)],
    [BASELINE, 'findings[0].fingerprint', () => `{ "formatVersion": 1, "findings": [${'{},'.repeat(MIB)}{}] }`],
  ])('is exit 2, and the error names %s and says "%s"', async (path, cause, make) => {
    const result = await runCapped(scratchFolder({ [path]: make() }), 'scan');
    expectRefusal(result, cause);
    expect(result.stderr).toContain(path);
  });

  test.each([
    [CONFIG, () => nested(100_000)],
    [BASELINE, () => '{}'.padEnd(16 * MIB + 1)],
  ])('does not stop the change that repairs %s', async (path, make) => {
    const { root, commit } = scratchRepository({ [path]: make() });
    commit({ [path]: null });
    expect(await scanReport(root, '--base', 'HEAD~1')).toMatchObject({
      status: 0,
      scope: { notes: [expect.stringMatching(/the defaults apply.*(?:limit of|levels deep)/)] },
    });
  });
});

test('a baseline of 100,000 findings is honoured', async () => {
  const { root, write } = scratchRepository({ 'a.py': LEAK });
  const [{ fingerprint }] = (await scanReport(root)).findings;
  const findings = times(100_000, (index) => ({
    fingerprint: index ? `${index}` : fingerprint,
    severity: 'error',
    count: 1,
  }));
  write({ [BASELINE]: JSON.stringify({ formatVersion: 1, findings }) });
  expect(await runCapped(root, 'scan', '--quiet')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('1 existing'),
  });
});

describeOnLinux('merge', () => {
  test('refuses a report that is too large, or that never ends', async () => {
    const root = scratchFolder({ 'a.json': '' });
    truncateSync(join(root, 'a.json'), 256 * MIB + 1);
    for (const path of ['a.json', '/dev/zero']) expectRefusal(await runCapped(root, 'merge', path), 'limit of 256 MiB');
  });

  test('refuses one that is too deep, or wrong a million times', async () => {
    const report = JSON.stringify(await scanReport(scratchFolder({ 'a.txt': 'a' })));
    const root = scratchFolder({
      'deep.json': report.replace('{', `{ "later": ${nested(100_000)},`),
      'wrong.json': report.replace('"findings":[', `$&${'{},'.repeat(1_000_000)}{}`),
    });
    expectRefusal(await runCapped(root, 'merge', 'deep.json'), 'limit of 64 levels');
    expectRefusal(await runCapped(root, 'merge', 'wrong.json'), 'findings.0.file is wrong');
  });
});

describe('very many findings in one file', () => {
  const scanCapped = async (files) => JSON.parse((await runCapped(scratchFolder(files), 'scan', '-f', 'json')).stdout);

  test('stop at the limit, which is reported, and hide no finding of another rule', async () => {
    const steps = [...times(10_050, (index) => UNPINNED.replace('lint', `lint${index}`)), INJECTION];
    const { findings } = await scanCapped({ [CI]: workflow(steps) });
    expect(findings).toHaveLength(10_002);
    expect(brief(findings.slice(-2))).toEqual([
      `scan/skipped-file ${CI}:10008`,
      `workflow/script-injection ${CI}:10058`,
    ]);
    expect(findings.at(-2).message).toContain('limit of 10,000 findings');
  });

  test('count once for each group', async () => {
    const entry = (index) => [
      `node_modules/a${index}`,
      {
        version: '1.0.0',
        resolved: `https://registry.example.com/a${index}/-/a${index}-1.0.0.tgz`,
        integrity: `sha1-${'A'.repeat(27)}=`,
      },
    ];
    const packages = Object.fromEntries([['', {}], ...times(10_050, entry)]);
    const { findings } = await scanCapped({
      'package.json': '{}',
      'package-lock.json': JSON.stringify({ lockfileVersion: 3, packages }),
    });
    expect(findings.filter(({ ruleId }) => ruleId === 'scan/skipped-file')).toEqual([]);
    expect(findings).toContainEqual(expect.objectContaining({ instances: 10_050 }));
  });

  test('are each paired with their own comment', async () => {
    const line = (index) => leak(index).replace('\n', ` # ci-guard:ignore secret/${index % 2 ? 'github' : 'aws'}\n`);
    const { summary, ignored } = await scanCapped({ 'a.py': times(4000, line).join('') });
    expect([summary, ignored.length]).toEqual([{ error: 2000, warn: 0, info: 2000 }, 2000]);
  });

  test('are all fixed', async () => {
    const root = scratchFolder({ [CI]: workflow(Array(500).fill(INJECTION)) });
    expect(await runCapped(root, 'fix')).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('Made 500 fixes'),
    });
  });
});
