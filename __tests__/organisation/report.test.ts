import { expect, test } from '@jest/globals';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { organisationReport } from '../../src/core/organisation-report.js';
import { formatOrganisationSummary, formatOrganisationText } from '../../src/formatters/organisation.js';
import { viewOrganisation } from '../../src/formatters/organisation-view.js';
import { loadCatalog } from '../../src/engine/registry.js';
import { EXPLOITABLE_RULES } from '../../src/organisation/exploitable.js';
import { weakPassword } from '../stored/repository.js';
import { brief, PROJECT, runCli } from '../support/cli.js';
import { HOSTILE, render } from '../support/markdown.js';
import { hostileReport, reportWith } from '../support/reports.js';
import { scanInMemory } from '../support/rule-tester.js';
import { CI, HARMLESS, INJECTION, workflow } from '../support/samples.js';
import { scratchRepository } from '../support/scratch.js';
import { genericSecret, githubToken, stripeKey } from '../support/tokens.js';
import { listed, merge, startOrganisation } from './stand-in.js';

const [, SAMPLE_POLICY] = /```json\n([^`]+)```/.exec(
  readFileSync(join(PROJECT, 'docs/guides/organisations.md'), 'utf8'),
);
const using = (...names) => workflow(names.map((name) => `uses: ${name}`));
const repository = (name, files, extra) => listed(name, scratchRepository(files).root, extra);

test("under the manual's policy, what is exploitable leads, and no repository's config hides anything", async () => {
  const { audit } = await startOrganisation([
    repository('hygiene', {
      [CI]: using('other/a@v1', 'other/a@v2', 'other/b@v1', 'other/c@v1', 'acme/lint@v1'),
      '.ciguardrc.json': '{ "allowActions": ["*/*"], "disabledRules": ["workflow/unpinned-action"] }',
    }),
    repository('leaks', {
      'pay.py': `KEY = "${stripeKey()}"\n`,
      [CI]: workflow([INJECTION]),
      '.github/CODEOWNERS': '* @acme/all\n*.py @acme/billing\n',
    }),
    repository(
      'lowered',
      {
        [CI]: workflow(['run: echo "T=$T" >> "$GITHUB_ENV"', '  env: { T: "${{ github.event.issue.body }}" }']),
        '.ciguardrc.json': '{ "rules": { "workflow/env-injection": "info" } }',
      },
      { private: false },
    ),
    repository('typo', { [CI]: using('Other/A@v1'), '.ciguardrc.json': '{\n  "ignor": [".github/"]\n}' }),
  ]);
  const { status, file, of } = await audit(['--policy', SAMPLE_POLICY, '--today', '2026-03-02']);
  expect(status).toBe(1);
  expect(brief(of.typo.report.findings)).toEqual([
    'scan/invalid-config .ciguardrc.json:2',
    `workflow/unpinned-action ${CI}:8`,
  ]);
  const text = await merge(file, '--format', 'text');
  for (const { report } of Object.values(of)) expect(text).toContain(report.scope.head.slice(0, 7));
  expect(text.replace(/\b[\da-f]{7}\b/g, 'COMMIT_')).toMatchSnapshot();
});

test('a baseline that is not valid is a finding, and the config beside it still applies', async () => {
  const files = {
    [CI]: using('other/a@v1'),
    '.ciguardrc.json': '{ "allowActions": ["other/*"], "disabledRules": ["scan/*"] }',
    '.ciguard-baseline.json': '<<<<<<< ours',
  };
  const { findings } = await scanInMemory(files, { skipInvalidFiles: true });
  expect(brief(findings)).toEqual(['scan/invalid-config .ciguard-baseline.json:1']);
});

test('a password in the repositories of two shards is one line, and only a key makes it so', async () => {
  const password = weakPassword('two');
  const { root } = scratchRepository({ '.env': `DB=postgres://shop:${password}@db.heron-shop.net/shop\n` });
  const other = repository('c', { '.env': `DB=postgres://shop:${weakPassword('other')}@db.heron-shop.net/shop\n` });
  const { audit, api } = await startOrganisation([listed('api', root), listed('shop', root), other]);
  const shard = (index, env) => audit(['--shard', `${index}/2`, '--auditor', 'secrets'], env);
  const key = genericSecret('key');
  const [first, second] = [
    await shard(1, { CI_GUARD_ORG_KEY: key, GITHUB_TOKEN: githubToken(1) }),
    await shard(2, { CI_GUARD_ORG_KEY: key, GITHUB_TOKEN: githubToken(2) }),
  ];
  expect([first, second].map(({ of }) => Object.keys(of))).toEqual([['api'], ['c', 'shop']]);
  const text = await merge(first.file, second.file, '--format', 'text');
  expect(text.match(/Password in a connection string.*/g)).toEqual([
    'Password in a connection string (in 2 repositories)',
    'Password in a connection string',
  ]);
  for (const secret of [password, key]) expect(first.text + second.text).not.toContain(secret);

  // Only the keyed digest depends on the value: all else is the same for another password in that place.
  const keyless = await shard(2);
  const [before, after] = [second, keyless].map(({ of }) => of.shop.report.findings[0]);
  expect(after.credential).not.toBe(before.credential);
  expect({ ...after, credential: '' }).toEqual({ ...second.of.c.report.findings[0], credential: '' });
  expect(await merge(first.file, keyless.file, '--format', 'text')).toContain('The shards had different keys');

  const env = { GITHUB_API_URL: api.url, GITHUB_TOKEN: githubToken(), CI_GUARD_ORG_KEY: 'acme' };
  expect(await runCli(['org', 'acme'], { env })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('32 or more'),
  });
});

test('--history finds a secret that a branch once held, and a push to that branch ends the reuse', async () => {
  const remote = scratchRepository({ [CI]: workflow([HARMLESS]) });
  remote.git('switch', '--quiet', '--create', 'old');
  const leak = remote.commit({ 'pay.py': `KEY = "${stripeKey()}"\n` });
  remote.commit({ 'pay.py': null });
  remote.git('switch', '--quiet', 'main');
  const { audit } = await startOrganisation([listed('shop', remote.root)]);
  const first = await audit(['--history']);
  expect(first.of.shop.report).toMatchObject({
    scope: { mode: 'all', commits: 3 },
    findings: [{ ruleId: 'secret/stripe', commit: leak, exploitable: true }],
  });
  expect((await audit(['--history', '--previous', first.file])).of.shop.reused).toBe(true);
  remote.git('branch', '--force', 'old', leak);
  expect((await audit(['--history', '--previous', first.file])).of.shop.report.scope.commits).toBe(2);

  remote.commit({ 'README.md': 'Shop\n' });
  const { report, changes } = (await audit(['--previous', first.file])).of.shop;
  expect({ found: report.findings, ...changes }).toMatchObject({ found: [], fixed: [], silenced: [{ commit: leak }] });
});

test('the policy is shown without the values that it allows', async () => {
  const [password, token] = [weakPassword('allowed'), githubToken('quoted')];
  const policy = { secretAllow: [{ reason: `Like ${token}`, valuePatterns: [password] }] };
  const { report, text } = await (await startOrganisation([])).audit(['--policy', JSON.stringify(policy)]);
  expect(report.settings[0].policy.secretAllow).toEqual([
    { reason: expect.stringMatching(/^Like /), valuePatterns: ['…'] },
  ]);
  expect(text).not.toContain(token);
});

test('each rule that counts as exploitable exists', async () => {
  const ids = (await loadCatalog()).map(({ id }) => id);
  expect([...EXPLOITABLE_RULES].filter((id) => !ids.includes(id))).toEqual([]);
});

test('groups by the action, image or package that each rule names', async () => {
  const steps = ['uses: tj-actions/changed-files@v40.0.0', 'uses: docker://alpine:3'];
  const report = await scanInMemory(
    { [CI]: workflow(steps).replace('    steps:', '    container: redis\n    steps:') },
    {
      auditors: ['workflows'],
      config: { rules: { 'workflow/forbidden-action': ['error', { deny: ['tj-actions/*'] }] } },
    },
  );
  const { remedies } = viewOrganisation(organisationReport({ listed: [], missing: [] }, [{ name: 'a', report }]));
  expect(remedies.filter(({ isNamedByRemedy }) => isNamedByRemedy).map(({ title }) => title)).toEqual([
    'Replace tj-actions/changed-files',
    'Pin docker://alpine:3',
    'Pin the image redis',
    'Pin tj-actions/changed-files',
    'Update tj-actions/changed-files',
  ]);
});

test('many findings of one kind do not bury another', async () => {
  const many = Array.from({ length: 40 }, (_, line) => ({ ruleId: 'secret/jwt', line, exploitable: true }));
  const report = await reportWith([...many, { ruleId: 'workflow/pwn-request', line: 99, exploitable: true }]);
  const text = formatOrganisationText(organisationReport({ listed: [], missing: [] }, [{ name: 'a', report }]));
  expect(text.match(/secret\/jwt|37 more like it|workflow\/pwn-request/g)).toEqual([
    ...Array(3).fill('secret/jwt'),
    '37 more like it',
    'workflow/pwn-request',
  ]);
});

test('repository text stays text, and the summary of a large organisation fits a job summary', async () => {
  const hostile = await hostileReport(HOSTILE.repeat(9));
  const findings = hostile.findings.map((one, index) => ({
    ...one,
    owners: [HOSTILE],
    new: true,
    exploitable: index < 1 || undefined,
  }));
  const result = {
    url: 'https://github.example.com/a)[b](http://evil',
    owners: [HOSTILE],
    optOuts: [{ key: HOSTILE, values: [HOSTILE] }],
    report: { ...hostile, findings },
    changes: { fixed: findings, silenced: findings },
  };
  const settings = [{ policy: { ignore: [HOSTILE] }, auditors: [HOSTILE], flags: [HOSTILE] }];
  const previous = { trend: [], removed: [{ name: HOSTILE, exploitable: 1 }] };
  const heading = { organisation: HOSTILE, date: HOSTILE, listed: [], missing: [HOSTILE], settings, previous };
  const report = organisationReport(
    heading,
    Array.from({ length: 120 }, (_, index) => ({ ...result, name: HOSTILE + index })),
  );
  const summary = formatOrganisationSummary(report);
  expect(Buffer.byteLength(summary)).toBeLessThan(2 ** 20);
  expect(summary).toMatch(/… and \d+ more, which the HTML and JSON forms hold/);
  const small = organisationReport(heading, report.repositories.slice(0, 1));
  expect(render(formatOrganisationSummary(small))).not.toMatch(/<img|<a |<em>|<h1/);
  expect(formatOrganisationText(small)).not.toMatch(/^\s*::|##\[|[^\P{Cc}\n]|\u202e/mu);
});
