import { describe, expect, test } from '@jest/globals';
import { makeBaseline } from '../../src/engine/index.js';
import { scanInMemory } from '../support/rule-tester.js';
import { CI, UNPINNED, workflow } from '../support/samples.js';
import { scratchFolder } from '../support/scratch.js';
import { githubToken } from '../support/tokens.js';

const placesOf = (findings) =>
  findings.map(({ file, related }) => [file, ...related.filter(({ instance }) => instance).map((one) => one.file)]);

describe.each([
  [
    'a secret',
    'secret/github',
    `token = "${githubToken()}"\n`,
    ['a.py', 'b.py', 'c.py'],
    'e79b11fab4cbcd96ed6df189e77b194a',
  ],
  [
    'an action',
    'workflow/unpinned-action',
    workflow([UNPINNED]),
    [CI, '.github/workflows/lint.yml', '.github/workflows/test.yml'],
    '57d8bc536221d1d473bfda90882c9a39',
  ],
])('%s in several files', (_subject, ruleId, content, [a, b, c], releasedFingerprint) => {
  const inFiles = (...paths) => Object.fromEntries(paths.map((path) => [path, content]));
  const accepting = (fingerprint) => ({ accept: [{ fingerprint, reason: 'Known.' }] });

  test('is one finding', async () => {
    expect(placesOf((await scanInMemory(inFiles(a, b, c))).findings)).toEqual([[a, b, c]]);
  });

  test('is grouped after the base and the baseline are subtracted', async () => {
    const { text } = await makeBaseline({ root: scratchFolder(inFiles(a)), noGit: true });
    for (const { findings, existing } of [
      await scanInMemory(inFiles(a, b, c), { base: inFiles(a) }),
      await scanInMemory({ ...inFiles(a, b, c), '.ciguard-baseline.json': text }),
    ]) {
      expect([placesOf(findings), placesOf(existing)]).toEqual([[[b, c]], [[a]]]);
    }
  });

  test('is waived whole by the fingerprint that it shows, but for a worse place', async () => {
    const overrides = [{ paths: [a, b], rules: { [ruleId]: 'info' } }];
    const [{ fingerprint }] = (await scanInMemory(inFiles(a, b), { config: { overrides } })).findings;
    const { findings, ignored } = await scanInMemory(inFiles(a, b, c), {
      config: { overrides, ...accepting(fingerprint) },
    });
    expect([placesOf(findings), placesOf(ignored)]).toEqual([[[c]], [[a, b]]]);
  });

  test('keeps the released fingerprint of a single place, which waives no other', async () => {
    expect((await scanInMemory(inFiles(a))).findings).toMatchObject([{ fingerprint: releasedFingerprint }]);
    const { findings } = await scanInMemory(inFiles(a, b), { config: accepting(releasedFingerprint) });
    expect(placesOf(findings)).toEqual([[b]]);
  });
});

test('an accept entry is in use though another covers its finding too', async () => {
  const files = { [CI]: workflow([UNPINNED]), '.github/workflows/lint.yml': workflow([UNPINNED]) };
  const reports = [await scanInMemory(files), await scanInMemory({ [CI]: files[CI] })];
  const accept = reports.map(({ findings: [{ fingerprint }] }) => ({ fingerprint, reason: 'Known.' }));
  expect((await scanInMemory({ ...files, '.ciguardrc.json': JSON.stringify({ accept }) })).findings).toEqual([]);
});
