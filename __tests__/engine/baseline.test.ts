import { describe, expect, test } from '@jest/globals';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { makeBaseline } from '../../src/engine/index.js';
import { FILES, weakPassword } from '../stored/repository.js';
import { brief, scanReport } from '../support/cli.js';
import { scanInMemory } from '../support/rule-tester.js';
import { CI, INJECTION, workflow } from '../support/samples.js';
import { scratchFolder, scratchRepository } from '../support/scratch.js';
import { githubToken } from '../support/tokens.js';

const BASELINE = '.ciguard-baseline.json';
const url = (seed) => `db = "postgres://shop:${weakPassword(seed)}@db.heron-shop.net/shop"\n`;
const token = `token = "${githubToken()}"\n`;

const baselineOf = async (files) => (await makeBaseline({ root: scratchFolder(files), noGit: true })).text;

/** What counts in `now` under a baseline of `then`. */
async function newIn(then, now, options?) {
  return brief((await scanInMemory({ ...now, [BASELINE]: await baselineOf(then) }, options)).findings);
}

describe('a password', () => {
  test.each([
    ['is covered while it stays', url(1) + url(2), []],
    ['is new once it is replaced', url(1) + url(3), [2]],
    ['is covered when the one above it goes', url(2), []],
    ['is new when it comes above the old ones', url(3) + url(1) + url(2), [1]],
    ['is new in a further copy', url(1) + url(2) + url(2), [3]],
  ])('%s', async (_behaviour, now, lines) => {
    expect(await newIn({ 'a.py': url(1) + url(2) }, { 'a.py': now })).toEqual(
      lines.map((line) => `secret/connection-string a.py:${line}`),
    );
  });

  test('leaves twelve bits in the baseline, however many files and rules hold it', async () => {
    const baselineWith = (seed) =>
      baselineOf({
        'a.py': url(seed),
        'b.py': url(seed),
        [CI]: workflow([INJECTION]).replace(
          '    steps:',
          `    container:\n      image: shop\n      credentials: { username: shop, password: ${weakPassword(seed)} }\n$&`,
        ),
      });
    const [one, other] = [await baselineWith(1), await baselineWith(2)];
    const checkIn = (text) => /"fault":"\w{3}"/.exec(text)[0];
    expect(one).not.toBe(other);
    expect(one.replaceAll(checkIn(one), checkIn(other))).toBe(other);
  });
});

describe('a renamed file', () => {
  const old = { 'a.py': token + url(1) };
  const both = (file) => [`secret/github ${file}:1`, `secret/connection-string ${file}:2`];

  test.each([
    ['stays covered', { 'b.py': token + url(1) }, []],
    ['does not cover a replaced password', { 'b.py': token + url(2) }, both('b.py').slice(1)],
    ['covers one copy of itself only', { 'b.py': old['a.py'], 'c.py': old['a.py'] }, both('c.py')],
    ['is a copy while the old file is there', { ...old, 'b.py': old['a.py'] }, both('b.py')],
    ['is a copy while the old file is there, though clean', { 'a.py': '', 'b.py': old['a.py'] }, both('b.py')],
  ])('%s', async (_behaviour, now, expected) => {
    expect(await newIn(old, now)).toEqual(expected);
  });

  test('is a copy while the old file is only ignored', async () => {
    expect(await newIn(old, { ...old, 'b.py': old['a.py'] }, { config: { ignore: ['a.py'] } })).toEqual(both('b.py'));
  });

  test('stays covered for every auditor', async () => {
    const moved = Object.entries(FILES).map(([path, content]) => [
      path.startsWith('.github/') ? path.replace('.yml', '-2.yml') : `shop/${path}`,
      content,
    ]);
    expect(await newIn(FILES, Object.fromEntries(moved))).toEqual([]);
  });

  test('lends no entry to a change, or a commit, that brings its finding back', async () => {
    const { root, git, write } = scratchRepository({ [BASELINE]: await baselineOf(old) });
    write({ 'b.py': old['a.py'] });
    git('add', '--all');
    for (const flags of [['--base', 'HEAD'], ['--staged']]) {
      expect(brief((await scanReport(root, ...flags)).findings)).toEqual(both('b.py'));
    }
  });
});

describe('a renamed job', () => {
  const old = workflow([INJECTION]);
  const renamed = old.replace('build:', 'greet:');
  const injectionAt = (line, file = CI) => [`workflow/script-injection ${file}:${line}`];

  test.each([
    ['stays covered', { [CI]: renamed }, []],
    ['stays covered in a renamed file', { '.github/workflows/greet.yml': renamed }, []],
    ['is new as a copy', { [CI]: renamed + old.slice(old.indexOf('  build:')) }, injectionAt(8)],
    ['is another job if its steps differ', { [CI]: `${renamed}      - run: make release\n` }, injectionAt(8)],
  ])('%s', async (_behaviour, now, expected) => {
    expect(await newIn({ [CI]: old }, now)).toEqual(expected);
  });
});

describe('a finding that is worse than its entry', () => {
  async function underMilderEntry(files, formatVersion) {
    const findings = JSON.parse(await baselineOf(files)).findings.map((entry) => ({ ...entry, severity: 'info' }));
    const baseline = { [BASELINE]: JSON.stringify({ formatVersion, findings }) };
    const report = await scanInMemory({ ...files, ...baseline });
    return report.findings.map(({ ruleId }) => ruleId);
  }
  const files = { 'a.py': token, [CI]: workflow([INJECTION]) };

  test('counts', async () => {
    expect(await underMilderEntry(files, 2)).toEqual(['workflow/script-injection', 'secret/github']);
  });

  test('is covered by version 1 if it is a secret', async () => {
    expect(await underMilderEntry(files, 1)).toEqual(['workflow/script-injection']);
  });
});

test.each([
  ['{ "formatVersion": 3, "entries": {} }', /:1:3: this baseline has format version 3.*Upgrade ci-guard/],
  ['{ "findings": [] }', /formatVersion must be a number/],
  ['{ "formatVersion": 2, "findings": [{ "fingerprint": "a", "severity": "warn", "count": 1 }] }', /\[0\]\.file must/],
])('refuses %s', async (text, message) => {
  await expect(scanInMemory({ [BASELINE]: text })).rejects.toThrow(message);
});

test('an entry does not cover an old injection that a change gives a secret', async () => {
  const base = { [CI]: workflow([INJECTION]) };
  const baseline = { [BASELINE]: await baselineOf(base) };
  const now = { [CI]: workflow([INJECTION, '  env: { NPM_TOKEN: "${{ secrets.NPM_TOKEN }}" }']) };
  const { findings } = await scanInMemory({ ...now, ...baseline }, { base: { ...base, ...baseline } });
  expect(brief(findings)).toEqual([`workflow/script-injection ${CI}:8`]);
});

test('no baseline is written from an incomplete audit', async () => {
  const { root, git } = scratchRepository({ 'a.py': token });
  const blob = git('rev-parse', 'HEAD:a.py');
  rmSync(join(root, '.git/objects', blob.slice(0, 2), blob.slice(2)));
  await expect(makeBaseline({ root, committed: true })).rejects.toThrow('A baseline needs a complete audit. a.py: ');
});
