import { describe, expect, test } from '@jest/globals';
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { compareRepository } from '../../src/organisation/compare.js';
import { listOptOuts } from '../../src/organisation/opt-outs.js';
import { digestSettings } from '../../src/organisation/reuse.js';
import { TOOL } from '../auditors/workflows/online/stand-in.js';
import { FILES } from '../stored/repository.js';
import { fixedIn, osvFolder, osvRecord } from '../support/advisories.js';
import { brief, PROJECT, runCli } from '../support/cli.js';
import { scanInMemory } from '../support/rule-tester.js';
import { CI, HARMLESS, INJECTION, UNPINNED, workflow } from '../support/samples.js';
import { scratchFolder, scratchRepository, writeFiles } from '../support/scratch.js';
import { listed, merge, startOrganisation } from './stand-in.js';

const listNew = ({ report }) => brief(report.findings.filter((finding) => finding.new));
const WORKFLOWS = ['--auditor', 'workflows'];

test('three weeks: what is new and fixed, and a repository that fails or leaves is not fixed', async () => {
  const [fixes, breaks] = [[INJECTION], [UNPINNED]].map((steps) => scratchRepository({ [CI]: workflow(steps) }));
  const { root } = scratchRepository({ [CI]: workflow([INJECTION]) });
  const [flaky, leaves, joins] = ['flaky', 'leaves', 'joins'].map((name) => listed(name, root));
  const list = [listed('fixes', fixes.root), listed('breaks', breaks.root), flaky, leaves];
  const { audit } = await startOrganisation(list);
  const week = (day, ...flags) => audit([...WORKFLOWS, '--today', `2026-03-${day}`, ...flags]);
  const first = await week('02');

  fixes.commit({ [CI]: workflow([HARMLESS]) });
  breaks.commit({ [CI]: workflow([INJECTION, UNPINNED, UNPINNED]) });
  list.splice(2, 2, listed('flaky', join(root, 'gone')), joins);
  const second = await week('09', '--previous', first.file);
  expect(second.of.fixes.changes).toMatchObject({ commit: first.of.fixes.report.scope.head, fixed: [{ line: 8 }] });
  expect(listNew(second.of.breaks)).toEqual([`workflow/script-injection ${CI}:8`]);
  expect(second.of.breaks.changes).toMatchObject({ fixed: [], silenced: [] });
  const text = await merge(second.file, '--format', 'text');
  expect(text.slice(0, text.indexOf('Hygiene')).replace(/(?<=not audited:).*/, '')).toMatchSnapshot();

  list.splice(2, 1, flaky);
  const third = await week('16', '--previous', second.file);
  expect(Object.values(third.of).map(({ reused }) => reused)).toEqual([true, true, undefined, true]);
  expect(Object.values(third.of).flatMap((one) => [...listNew(one), ...one.changes.fixed])).toEqual([]);
  expect(third.report.previous.trend).toMatchObject([
    { date: '2026-03-02', exploitable: 3, audited: 4, unaudited: 0 },
    { date: '2026-03-09', exploitable: 2, audited: 3, unaudited: 1 },
  ]);

  // Comparing when the shards are joined gives what comparing in each gives.
  expect(await merge(second.file, '--previous', first.file)).toBe(await merge(second.file));
  const other = scratchFolder({ 'other.json': first.text.replace('"acme"', '"globex"') });
  const refused = await runCli(['merge', second.file, '--previous', 'other.json'], { cwd: other });
  expect(refused).toMatchObject({ status: 2, stderr: expect.stringContaining('is of globex, not of acme') });
});

describe('reuse', () => {
  test('ends when the policy, the auditors or the date of a waiver changes', async () => {
    const { fingerprint } = (await scanInMemory({ [CI]: workflow([INJECTION]) })).findings[0];
    const config = JSON.stringify({ accept: [{ fingerprint, reason: 'Soon', expires: '2026-03-09' }] });
    const { root } = scratchRepository({ [CI]: workflow([INJECTION]), '.ciguardrc.json': config });
    const { audit } = await startOrganisation([listed('shop', root)]);
    const first = await audit([...WORKFLOWS, '--today', '2026-03-02']);
    const again = (today, ...flags) => audit([...WORKFLOWS, '--previous', first.file, '--today', today, ...flags]);

    expect((await again('2026-03-09')).of.shop).toMatchObject({ ...first.of.shop, reused: true });
    expect((await again('2026-03-09', '--auditor', 'secrets')).of.shop.reused).toBeUndefined();
    const locked = await again('2026-03-09', '--policy', '{ "locked": ["workflow/*"] }');
    const expired = await again('2026-03-10');
    for (const { of } of [locked, expired]) expect(listNew(of.shop)).toEqual([`workflow/script-injection ${CI}:8`]);
    const earlier = await audit([...WORKFLOWS, '--previous', expired.file, '--today', '2026-03-08']);
    expect(earlier.of.shop.report.findings).toEqual([]);
  });

  test('rests on the content of the advisories, wherever they lie', async () => {
    const [old, copy] = [osvFolder(osvRecord('GHSA-1', 'left-pad', fixedIn('2.0.0'))), scratchFolder()];
    cpSync(old, copy, { recursive: true });
    expect(await digestSettings([], copy)).toBe(await digestSettings([], old));
    writeFiles(copy, { 'GHSA-1.json': JSON.stringify(osvRecord('GHSA-1', 'left-pad', fixedIn('3.0.0'))) });
    expect(await digestSettings([], copy)).not.toBe(await digestSettings([], old));
  });

  test("follows text into the organisation's own workflow, and ends when that changes or cannot be read", async () => {
    const path = '.github/workflows/say.yml';
    const callee = (step) => ({
      [path]: workflow([step], '{ workflow_call: { inputs: { text: { type: string } } } }'),
    });
    const call = (owner) =>
      `  ${owner}:\n    uses: ${owner}/tool/${path}@v2\n    with:\n      text: \${{ github.event.issue.title }}\n`;
    const { root } = scratchRepository({ [CI]: `on: issues\npermissions: {}\njobs:\n${call('acme')}${call('other')}` });
    const tool = {
      ...TOOL,
      tags: { v2: 'two' },
      filesAt: { two: callee(HARMLESS), three: callee('run: echo "${{ inputs.text }}"') },
    };
    const world = { repositories: { 'acme/tool': tool, 'other/tool': { ...tool, tags: { v2: 'three' } } } };
    const { audit, api } = await startOrganisation([listed('a', root), listed('b', root)], world);
    const after = ({ file }) => audit([...WORKFLOWS, '--previous', file]);

    const first = await audit(WORKFLOWS);
    const asked = api.requests.map(({ url }) => url.pathname);
    expect(asked).toEqual([...new Set(asked)].filter((one) => !one.includes('/other')));
    expect(first.report.summary.error).toBe(0);
    tool.tags.v3 = 'tip';
    expect((await after(first)).of.a.reused).toBe(true);

    tool.tags.v2 = 'three';
    const second = await after(first);
    expect(second.of.b.report.findings.filter(({ exploitable }) => exploitable)).toMatchObject([
      {
        ruleId: 'workflow/script-injection',
        line: 5,
        new: true,
        message: expect.stringContaining(`acme/tool/${path}@`),
      },
    ]);

    world.fail = () => ({ status: 401, body: { message: 'Bad credentials' } });
    const blind = await after(second);
    expect(blind.of.a.changes).toMatchObject({ fixed: [], silenced: [{ exploitable: true }] });
    expect(brief(blind.of.a.report.findings)).toContain('scan/not-checked .:1');
    world.fail = undefined;
    expect((await after(blind)).report.summary.error).toBe(2);

    tool.tags.v2 = 'two';
    expect((await after(second)).of.a.changes.fixed).toMatchObject([{ exploitable: true }]);
    world.repositories = {};
    const hidden = await after(second);
    expect(hidden.of.a.changes).toMatchObject({ fixed: [], silenced: [{ exploitable: true }] });
    expect(await merge(hidden.file, '--format', 'text')).toMatch(/acme\/a +Not checked online: acme\/tool\. /);
  });
});

describe('a finding that is gone', () => {
  const BEFORE = { [CI]: workflow([UNPINNED]) };
  const config = (keys) => ({ ...BEFORE, '.ciguardrc.json': JSON.stringify(keys) });
  async function toResult(files, head, options) {
    const report = await scanInMemory(files, { auditors: ['workflows'], ...options });
    const optOuts = listOptOuts(JSON.parse(files['.ciguardrc.json'] ?? '{}'));
    return { name: 'a', optOuts, report: { ...report, scope: { ...report.scope, head } } };
  }
  const OFF = { 'workflow/unpinned-action': 'off' };

  test.each([
    ['fixed', 'removed', { [CI]: workflow([HARMLESS]) }],
    [
      'fixed',
      'removed beside an opt-out of something else',
      { ...config({ allowActions: ['other/*'], ignore: ['docs/'] }), [CI]: workflow([HARMLESS]) },
    ],
    [
      'fixed',
      'removed beside an opt-out that a lock overrules',
      { ...config({ rules: OFF }), [CI]: workflow([HARMLESS]) },
      { policy: { locked: ['workflow/*'] } },
    ],
    ['neither', 'in a renamed file', { '.github/workflows/build.yml': BEFORE[CI] }],
    ['silenced', 'waived by a comment', { [CI]: workflow([`${UNPINNED} # ci-guard:ignore workflow/unpinned-action`]) }],
    ['silenced', 'ignored', config({ ignore: ['.github/'] })],
    ['silenced', 'allowed', config({ allowActions: ['*/*'] })],
    ['silenced', 'disabled', config({ disabledRules: ['workflow/*'] })],
    ['silenced', 'overridden', config({ overrides: [{ paths: ['*.yml'], rules: OFF }] })],
    ['silenced', 'turned off by the policy', BEFORE, { policy: { rules: OFF }, options: { config: { rules: OFF } } }],
    [
      'silenced',
      'in a file that is too large',
      { ...config({ maxFileBytes: 1024 }), [CI]: `${BEFORE[CI]}#${'-'.repeat(2000)}` },
    ],
    ['silenced', 'of an auditor that did not run', BEFORE, { options: { auditors: ['secrets'] } }],
    ['silenced', 'not found at the same commit', { [CI]: workflow([HARMLESS]) }, { head: 'one' }],
  ])('is %s when it is %s', async (fate, _, files, { policy, options, head = 'two' } = {}) => {
    const [before, now] = [await toResult(BEFORE, 'one'), await toResult(files, head, options)];
    const result = compareRepository(now, before, [{ policy, auditors: [], flags: [] }]);
    const lengths = { fixed: result.changes.fixed.length, silenced: result.changes.silenced.length };
    expect(lengths).toEqual({ fixed: Number(fate === 'fixed'), silenced: Number(fate === 'silenced') });
    expect(listNew(result).filter((one) => one.startsWith('workflow/'))).toEqual([]);
  });

  test("is silenced when a rule's allow option names it, and that option is an opt-out", async () => {
    const rule = 'workflow/vulnerable-action';
    const uses = (version) => ({ [CI]: workflow([`uses: tj-actions/verify-changed-files@${version}`]) });
    const allowing = (id) => ({ '.ciguardrc.json': JSON.stringify({ rules: { [rule]: ['error', { allow: [id] }] } }) });
    const before = await toResult(uses('v16'), 'one');
    const [id] = /GHSA[\w-]+/.exec(before.report.findings.find(({ ruleId }) => ruleId === rule).message);
    const fatesOf = (now) => {
      const { fixed, silenced } = compareRepository(now, before, []).changes;
      return [fixed, silenced].map((list) => list.some(({ ruleId }) => ruleId === rule));
    };
    const allowed = await toResult({ ...uses('v16'), ...allowing(id) }, 'two');
    expect(allowed.optOuts).toEqual([{ key: 'allow', rule, values: [id] }]);
    expect(fatesOf(allowed)).toEqual([false, true]);
    expect(fatesOf(await toResult({ ...uses('v17'), ...allowing('GHSA-other') }, 'two'))).toEqual([true, false]);
  });
});

describe('the report that release 0.1.0 wrote', () => {
  const file = join(PROJECT, '__tests__/stored/organisation-version-1.json');
  const stored = JSON.parse(readFileSync(file, 'utf8'));

  test('passes whole through merge, with what is exploitable marked', async () => {
    const merged = JSON.parse(await merge(file), (key, value) => (key === 'exploitable' ? undefined : value));
    expect(merged).toEqual({ ...stored, shard: undefined });
    expect(await merge(file, '--format', 'text')).toMatch(/^heron: 29 exploitable findings in 1 of 1 repository\n/);
  });

  test('serves as the previous one: nothing is reused, and nothing that is still there is fixed', async () => {
    const previous = join(
      scratchFolder({ 'old.json': JSON.stringify(stored).replaceAll(/(?<="|com\/)heron(?=[/"])/g, 'acme') }),
      'old.json',
    );
    const { root } = scratchRepository({ ...FILES, 'scripts/release.sh': 'echo done\n' });
    const { audit } = await startOrganisation([listed('shop', root)]);
    const { of, report } = await audit([
      '--previous',
      previous,
      '--auditor',
      stored.repositories[0].report.auditors.join(),
    ]);
    expect(of.shop.reused).toBeUndefined();
    expect(brief(of.shop.changes.fixed)).toEqual([
      'secret/github scripts/release.sh:1',
      'secret/aws scripts/release.sh:2',
    ]);
    expect(report.previous).toMatchObject({ trend: [{ error: stored.summary.error, audited: 1, unaudited: 1 }] });
  });
});
