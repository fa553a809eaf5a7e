import { describe, expect, test } from '@jest/globals';
import { EXAMPLE_COMMIT } from '../../../../src/auditors/workflows/define-rule.js';
import { auditor } from '../../../../src/auditors/workflows/index.js';
import { expectWording } from '../../../support/rule-tester.js';
import { composite, job, lock, ruleNamed, uses } from '../support.js';
import { id, scanOnline, TOOL, using } from './stand-in.js';

const pin = (commit, comment) => `acme/tool@${id(commit)}${comment ? ` # ${comment}` : ''}`;
const toolWith = (changes) => ({ repositories: { 'acme/tool': { ...TOOL, ...changes } } });
const numbered = (count, entry) => Object.fromEntries(Array.from({ length: count }, (_, n) => entry(n)));
const IMPOSTOR = ['impostor-commit error'];
const MISMATCH = ['ref-mismatch warn'];
const UNTAGGED = ['ref-mismatch info'];

describe('a reference', () => {
  test.each([
    ['a tag', 'acme/tool@v2', []],
    ['a branch with a slash', 'acme/tool@release/v1', []],
    ['a name that is both', 'acme/tool@both', MISMATCH],
    ['a release', pin('three', 'v2.1.0'), []],
    ['a release in capitals', `Acme/Tool@${id('three').toUpperCase()} # v2.1.0`, []],
    ['an annotated tag’s id', pin('note', 'v2.1.0'), []],
    ['a tag of a tag', pin('outer', 'v2.1.0'), []],
    ['a commit of the default branch', pin('loose'), UNTAGGED],
    ['a commit of another branch', pin('fix'), UNTAGGED],
    ['the tip of another branch', pin('fixed'), UNTAGGED],
    ['a fork’s commit', pin('fork'), IMPOSTOR],
    ['a fork’s annotated tag', pin('forged'), IMPOSTOR],
    ['a fork’s commit under a release’s name', pin('fork', 'v2.1.0'), [...IMPOSTOR, ...MISMATCH]],
    ['another release’s comment', pin('two', 'v2.1.0'), MISMATCH],
    ['the same with no v', pin('two', '2.1.0'), MISMATCH],
    ['the same from a pinning tool', pin('two', 'ratchet:acme/tool@v2.1.0'), MISMATCH],
    ['the same before another comment', pin('two', 'tag=v2.1.0 # kept'), MISMATCH],
    ['a floating comment on an older release', pin('two', 'v2'), []],
    ['a floating comment of another line', pin('one', 'v2'), MISMATCH],
    ['a remark that mentions a version', pin('two', 'wait for v2.1.0'), []],
    ['a comment that is no tag', pin('two', 'v9.9.9'), []],
  ])('to %s', async (_, reference, expected) => {
    for (const repliesInJson of [false, true]) {
      const { findings, found, notes } = await scanOnline(using(reference), toolWith({ repliesInJson }));
      expect({ found, notes }).toEqual({ found: expected, notes: [] });
      if (repliesInJson) expectWording(ruleNamed('ref-mismatch'), findings);
    }
  });
});

describe('a locked tag', () => {
  const locked = (key, commit) => ({ ...using(key), ...lock({ [key]: id(commit) }) });

  test.each([
    ['acme/tool@v2.1.0', 'three', []],
    ['acme/tool@v2', 'two', []],
    ['acme/tool@both', 'one', []],
    ['acme/tool@v2.1.0', 'two', MISMATCH],
    ['acme/tool@v2', 'fork', IMPOSTOR],
  ])('%s at commit %s', async (key, commit, expected) => {
    const { findings, found } = await scanOnline(locked(key, commit));
    expect(found).toEqual(expected);
    expectWording(ruleNamed('ref-mismatch'), findings);
  });

  test('is asked about when only the lock changes', async () => {
    const base = locked('acme/tool@v2', 'two');
    const { found } = await scanOnline(locked('acme/tool@v2', 'fork'), { scope: 'change' }, { base });
    expect(found).toEqual(IMPOSTOR);
  });

  test('cannot be taken over with its owner’s name', async () => {
    const { findings, found } = await scanOnline(locked('left/tool@v2', 'two'), { gone: ['left'] });
    expect(found).toEqual(['repo-jacking warn']);
    expectWording(ruleNamed('repo-jacking'), findings);
  });

  test('pins what the action uses', async () => {
    const world = toolWith({ files: { 'action.yml': 'runs: { using: composite, steps: [{ uses: a/b@v1 }] }' } });
    expect((await scanOnline(using('acme/tool@v2'), world)).found).toEqual(['unmaintained-action info']);
    expect((await scanOnline(locked('acme/tool@v2', 'three'), world)).found).toEqual([]);
  });
});

describe('impostor-commit', () => {
  test('accepts a commit that only a tag holds', async () => {
    const world = toolWith({ branches: { main: 'tip' }, tags: { 'v1.0.1': 'fixed' } });
    expect((await scanOnline(using(pin('fix')), world)).found).toEqual(UNTAGGED);
  });

  test('reads every page of branches', async () => {
    const branches = { main: 'tip', ...numbered(150, (n) => [`b${n}`, 'two']), last: 'fixed' };
    expect((await scanOnline(using(pin('fix')), toolWith({ branches }))).found).toEqual(UNTAGGED);
  });

  test('is silent when there are too many branches to list', async () => {
    const branches = { main: 'tip', ...numbered(1100, (n) => [`b${n}`, 'two']) };
    const { found, notes } = await scanOnline(using(pin('fork')), toolWith({ branches }));
    expect(found).not.toContain(IMPOSTOR[0]);
    expect(notes).toEqual([expect.stringContaining('too many tags or branches')]);
  });

  test('reports a commit with no common ancestor, but not one that does not exist', async () => {
    const world = toolWith({ parents: { ...TOOL.parents, orphan: null } });
    expect((await scanOnline(using(pin('orphan')), world)).found).toEqual(IMPOSTOR);
    const { found, notes } = await scanOnline(using(pin('nothing')), world);
    expect([found, notes]).toEqual([[], ['Not checked online: acme/tool. GitHub does not know the pinned commit.']]);
  });

  test('rules out the default branch’s tags without comparing each', async () => {
    const parents = { ...TOOL.parents, ...numbered(400, (n) => [`c${n}`, n ? `c${n - 1}` : 'tip']) };
    const world = toolWith({ parents, branches: { main: 'c399' }, tags: numbered(400, (n) => [`v3.0.${n}`, `c${n}`]) });
    const { found, requests } = await scanOnline(using(pin('fork')), world);
    expect(found).toEqual(IMPOSTOR);
    expect(requests.length).toBeLessThan(20);
  });

  test.each(['/branches', '/tags', `/compare/${id('fixed')}`, '/git/tags'])('is silent if %s fails', async (part) => {
    const alter = (path) => (path.includes(`tool${part}`) ? { status: 403, body: { message: 'No' } } : undefined);
    const { found, unanswered } = await scanOnline(using(pin('fork')), { alter });
    expect(found).not.toContain(IMPOSTOR[0]);
    expect(unanswered).toEqual(['Not checked online: acme/tool. GitHub answered 403 (No).']);
  });

  test('covers a reusable workflow', async () => {
    const files = job('push', `uses: acme/tool/.github/workflows/ship.yml@${id('fork')}`);
    expect((await scanOnline(files)).found).toEqual(IMPOSTOR);
  });

  test('is new when the commit changes, and only then', async () => {
    const world = toolWith({ parents: { ...TOOL.parents, other: 'two' } });
    const base = using(pin('fork'));
    expect((await scanOnline(using(pin('other')), world, { base })).found).toEqual(IMPOSTOR);
    expect((await scanOnline(using('acme/tool@v2', pin('fork')), world, { base })).found).toEqual([]);
  });
});

describe('repo-jacking', () => {
  const files = using('left/tool@v2');

  test('reports a deleted owner', async () => {
    const { found, notes } = await scanOnline(files, { gone: ['left'] });
    expect([found, notes]).toEqual([['repo-jacking error'], []]);
  });

  test('reports a renamed owner through GitHub’s redirect, but not a transfer', async () => {
    const moved = (path) => ({ status: 301, headers: { location: `/api/v3${path.replace('left', 'acme')}` } });
    const alter = (path) => (path.startsWith('/repos/left') ? moved(path) : undefined);
    const { findings } = await scanOnline(files, { gone: ['left'], alter });
    expect(findings.map(({ suggestion }) => suggestion)).toEqual([expect.stringContaining('belongs to acme')]);
    expect((await scanOnline(files, { alter })).found).toEqual([]);
  });

  test.each([
    ['a private action', files, {}],
    ['a managed account', using('left_corp/tool@v2'), { gone: ['left_corp'] }],
    ['a server that knows nothing', files, { alter: () => ({ status: 404, body: {} }) }],
    [
      'Enterprise Server',
      files,
      { gone: ['left'], alter: (_, reply) => ({ ...reply, headers: { 'x-github-enterprise-version': '3.17.0' } }) },
    ],
  ])('leaves %s as a note', async (_, workflow, world) => {
    const { found, notes } = await scanOnline(workflow, world);
    expect(found).toEqual([]);
    expect(notes).toContainEqual(
      expect.stringMatching(/^Not checked online: left\w*\/tool\. The repository is private/),
    );
  });
});

describe('unmaintained-action', () => {
  const inner = (...references) => composite('x', '', ...references.map((one) => uses(one)))['x/action.yml'];
  const messages = async (reference, world, options) =>
    (await scanOnline(using(reference, reference), world, options)).findings.map(({ message }) => message);

  test.each([
    [toolWith({ about: { archived: true } }), 'is archived'],
    [{ unverified: ['acme'] }, 'has no verified organisation behind it'],
    [toolWith({ about: { owner: { login: 'Acme', type: 'User' } } }), 'has no verified organisation behind it'],
    [toolWith({ files: { 'action.yaml': inner('a/b@v1', './c', pin('one')) } }), 'itself uses a/b@v1 unpinned'],
    [
      toolWith({ files: { 'action.yml': 'runs: { using: docker, image: "docker://tool:1" }' } }),
      'itself uses docker://tool:1 unpinned',
    ],
  ])('reports an action once (%#)', async (world, concern) => {
    expect(await messages('acme/tool@v2', world)).toEqual([`acme/tool ${concern}.`]);
  });

  test('reads an action in a folder, and a reusable workflow', async () => {
    const called = 'on: workflow_call\njobs: { a: { steps: [uses: c/d@v1] } }';
    const world = toolWith({ files: { 'Sub/action.yml': inner('a/b@v1'), '.github/workflows/w.yml': called } });
    expect(await messages('acme/tool/Sub@v2', world)).toEqual([expect.stringContaining('a/b@v1')]);
    expect(await messages('acme/tool/.github/workflows/w.yml@v2', world)).toEqual([expect.stringContaining('c/d@v1')]);
  });

  test('counts the dependencies that it does not list', async () => {
    const world = toolWith({
      files: { 'action.yml': inner(...['a', 'b', 'c', 'd', 'e'].map((name) => `x/${name}@v1`)) },
    });
    expect(await messages('acme/tool@v2', world)).toEqual([expect.stringContaining('x/c@v1 and 2 more unpinned')]);
  });

  test.each([
    ['is not YAML', 'runs: ['],
    ['is past a limit', `runs: ${'['.repeat(5000)}${']'.repeat(5000)}`],
  ])('leaves a definition that %s as a note', async (_, text) => {
    const { found, notes } = await scanOnline(using('acme/tool@v2'), toolWith({ files: { 'action.yml': text } }));
    expect([found, notes]).toEqual([[], ['Not checked online: acme/tool. The definition could not be parsed.']]);
  });

  test('does not ask a private or an allowed action to be verified', async () => {
    const unverified = ['acme'];
    expect(await messages('acme/tool@v2', { unverified, ...toolWith({ about: { private: true } }) })).toEqual([]);
    expect(await messages('acme/tool@v2', { unverified }, { config: { allowActions: ['acme/*'] } })).toEqual([]);
  });
});

describe('live advisories', () => {
  const advisory = (range, { name = 'Acme/tool', ...more } = {}) => ({
    ghsa_id: 'GHSA-aaaa-bbbb-cccc',
    summary: 'Tool leaks its token',
    vulnerabilities: [
      { package: { ecosystem: 'actions', name }, vulnerable_version_range: range, first_patched_version: '2.2.0' },
    ],
    ...more,
  });

  test.each([
    ['acme/tool@v2.0.0', '>= 2.0.0, < 2.1.0', true],
    ['acme/tool@v2.1.0', '>= 2.0.0, < 2.1.0', false],
    ['acme/tool@v1.0.0', '>= 2.0.0, < 2.1.0', false],
    ['acme/tool@v2.1.0', '<= 2.1.0', true],
    ['acme/tool@v2.0.0', '= 2.0.0', true],
    ['acme/tool@v2', '< 2.1.0', false],
    ['acme/tool@v2', '< 2.2.0', true],
    [pin('two'), '< 2.1.0', true],
    ['acme/tool@v2.0.0', 'soon', false],
  ])('%s in %s is %s', async (reference, range, affected) => {
    const { found } = await scanOnline(using(reference), { advisories: [advisory(range)] });
    expect(found).toEqual(affected ? ['vulnerable-action warn'] : []);
  });

  test('reads later pages, and passes over what is withdrawn or about another action', async () => {
    const others = Array(100).fill(advisory('< 3', { name: 'acme/other' }));
    const withdrawn = advisory('< 3', { ghsa_id: 'GHSA-gone', withdrawn_at: '2026-01-01T00:00:00Z' });
    const { findings } = await scanOnline(using('acme/tool@v2'), {
      advisories: [...others, withdrawn, advisory('< 3')],
    });
    expect(findings).toMatchObject([
      {
        message: 'acme/tool 2.1.0 is known for “Tool leaks its token” (GHSA-aaaa-bbbb-cccc).',
        suggestion: 'Update it to 2.2.0 or later.',
      },
    ]);
  });

  test('names a bundled advisory once', async () => {
    const advisories = [advisory('< 2', { name: 'embano1/wip', ghsa_id: 'GHSA-rg3q-prf8-qxmp' })];
    const { findings } = await scanOnline(using('embano1/wip@v1'), { advisories });
    expect(findings.map(({ message }) => message.match(/GHSA/g).length)).toEqual([1]);
  });
});

describe('documented examples', () => {
  const tool = { ...TOOL, tags: { 'v2.1.0': 'two', 'v3.0.0': 'three' } };
  const world = {
    gone: ['former-name'],
    repositories: { 'example/setup-tool': tool, 'example/archived-tool': { ...tool, about: { archived: true } } },
  };
  const withKnownIds = (files) =>
    JSON.parse(JSON.stringify(files).replace(/[\da-f]{40}/, (sha) => id(sha === EXAMPLE_COMMIT ? 'two' : 'fork')));

  test.each(auditor.rules.filter(({ online }) => online))('$id fires on bad and not on good', async (rule) => {
    const { findings } = await scanOnline(withKnownIds(rule.examples.bad), world);
    const own = findings.filter(({ ruleId }) => ruleId === rule.id);
    expect(own).toMatchObject([{ line: 6, column: 15, severity: rule.severity, suggestion: rule.remedy }]);
    expectWording(rule, own);
    expect(await scanOnline(withKnownIds(rule.examples.good), world)).toMatchObject({ found: [], notes: [] });
  });
});
