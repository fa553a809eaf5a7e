import { afterEach, describe, expect, test } from '@jest/globals';
import { join } from 'node:path';
import { createGitHubFacts } from '../../src/github/facts.js';
import { npmLock } from '../auditors/lockfile/support.js';
import { fixedIn, gitHubAdvisory, osvFolder, osvRecord } from '../support/advisories.js';
import { runCli } from '../support/cli.js';
import { auditPullRequest, pullRequest, runWithReport } from '../support/pull-request.js';
import { scanInMemory } from '../support/rule-tester.js';
import { scratchFolder, scratchRepository } from '../support/scratch.js';
import { startApi } from '../support/servers.js';

function lock(packages) {
  const dependencies = Object.fromEntries(Object.keys(packages).map((name) => [name, '1']));
  return { 'package-lock.json': npmLock(packages, { '': { dependencies } }) };
}

const FLAW = gitHubAdvisory('GHSA-flaw', 'alder', [
  ['< 0.5.0', '0.5.0'],
  ['>= 0.9.0, < 1.0.1', '1.0.1'],
]);
const WORM = gitHubAdvisory('GHSA-worm', 'birch', [['= 1.0.0']], { type: 'malware', severity: 'critical' });
const summarise = ({ findings }) => findings.map(({ severity, ruleId }) => `${severity} ${ruleId}`);
const listAsked = ({ requests }) =>
  requests.map(({ url }) => `${url.searchParams.get('type')} ${url.searchParams.get('affects')}`);

const usualUrl = process.env.GITHUB_API_URL;
afterEach(() => {
  if (usualUrl === undefined) delete process.env.GITHUB_API_URL;
  else process.env.GITHUB_API_URL = usualUrl;
});

async function scanOnline(files, world, { scope, ...options } = {}) {
  const api = await startApi(world);
  process.env.GITHUB_API_URL = api.url;
  const github = createGitHubFacts({ token: 'stand-in', scope });
  return { api, ...(await scanInMemory(files, { auditors: ['lockfile'], github, ...options })) };
}

describe("GitHub's advisories", () => {
  test('give vulnerabilities, and malware, which must be asked for apart', async () => {
    const { api, findings } = await scanOnline(lock({ alder: {}, birch: {}, '@acme/cedar': {} }), {
      advisories: [FLAW, WORM],
    });
    expect(findings.map(({ severity, message, suggestion }) => [severity, message, suggestion.slice(0, 21)])).toEqual([
      [
        'warn',
        '"alder@1.0.0" has a known vulnerability: GHSA-flaw (high), “A flaw in alder”.',
        'Update it to 1.0.1 or',
      ],
      ['error', '"birch@1.0.0" is known malware (GHSA-worm).', 'Lock a clean version.'],
    ]);
    const releases = '@acme/cedar@1.0.0,alder@1.0.0,birch@1.0.0';
    expect(listAsked(api)).toEqual([`malware ${releases}`, `reviewed ${releases}`]);
  });

  test.each([
    ['a range that the version is not in', { ...FLAW, vulnerabilities: FLAW.vulnerabilities.slice(0, 1) }, []],
    ['a withdrawn advisory', { ...WORM, withdrawn_at: '2026-01-01T00:00:00Z' }, []],
    ['no list of packages', { ...FLAW, vulnerabilities: null }, []],
    [
      'an entry with no package or no name',
      {
        ...FLAW,
        vulnerabilities: [{ package: null }, { package: { ecosystem: 'npm', name: null } }, ...FLAW.vulnerabilities],
      },
      ['warn lockfile/vulnerable-package'],
    ],
    ['no range', gitHubAdvisory('GHSA-a', 'alder', [[null]]), ['warn lockfile/vulnerable-package']],
    [
      'malware with no range',
      gitHubAdvisory('GHSA-a', 'alder', [[null]], { type: 'malware' }),
      ['warn lockfile/malicious-package'],
    ],
    [
      'malware in every version',
      gitHubAdvisory('GHSA-a', 'alder', [['>= 0']], { type: 'malware' }),
      ['warn lockfile/malicious-package'],
    ],
  ])('may hold %s', async (_what, advisory, expected) => {
    expect(summarise(await scanOnline(lock({ alder: {}, birch: {} }), { advisories: [advisory] }))).toEqual(expected);
  });

  test('are read from every page', async () => {
    const others = Array.from({ length: 230 }, (_, index) => gitHubAdvisory(`GHSA-${index}`, 'alder', [['< 0.1.0']]));
    const result = await scanOnline(lock({ alder: {} }), { advisories: [...others, FLAW] });
    expect([summarise(result), result.api.requests.length]).toEqual([['warn lockfile/vulnerable-package'], 4]);
  });

  test('are asked for in addresses of a length that servers take', async () => {
    const many = Object.fromEntries(Array.from({ length: 1700 }, (_, index) => [`@acme-scope/package-${index}`, {}]));
    const result = await scanOnline(lock({ ...many, birch: {} }), { advisories: [WORM] });
    expect([summarise(result), result.api.requests.length]).toEqual([['error lockfile/malicious-package'], 22]);
  });

  test('are asked about the packages of many lockfiles together', async () => {
    const files = {
      'a/package-lock.json': npmLock({ alder: {} }),
      'b/package-lock.json': npmLock({ alder: {}, birch: {} }),
    };
    const { api, findings } = await scanOnline(files, { advisories: [FLAW] });
    expect([findings.map(({ file }) => file), api.requests.length]).toEqual([Object.keys(files), 2]);
  });

  const refuse =
    (status, headers = {}) =>
    () => ({ status, headers, body: { message: 'No' } });
  test.each([
    ['an outage', refuse(503), 'GitHub answered 503 (No).'],
    ['a rate limit', refuse(429, { 'retry-after': '600' }), 'GitHub’s rate limit was reached.'],
    ['a refused query', refuse(422), 'GitHub answered 422 (No).'],
    [
      'a malformed reply',
      () => ({ status: 200, body: [{ ghsa_id: 7 }] }),
      'GitHub’s reply was not in the documented form.',
    ],
    [
      'pages that never end',
      ({ url }) => ({ status: 200, headers: { link: `<${url}&again>; rel="next"` }, body: [] }),
      'GitHub has more than 10 pages of advisories for them.',
    ],
  ])('give one warning after %s, and the bundled table still counts', async (_what, intercept, cause) => {
    const { findings } = await scanOnline(lock({ alder: {}, axios: { version: '1.14.1' } }), { intercept });
    expect(findings.map(({ severity, message }) => [severity, message])).toEqual([
      ['warn', `Not checked online: alder@1.0.0 and axios@1.14.1. ${cause}`],
      ['error', '"axios@1.14.1" is known malware (MAL-2026-2307).'],
    ]);
  });

  test('give a note on a server that has none', async () => {
    const { findings, scope } = await scanOnline(lock({ alder: {} }), { intercept: refuse(404) });
    expect([findings, scope.notes]).toEqual([
      [],
      ['Not checked online: alder@1.0.0. This server does not list advisories.'],
    ]);
  });

  test('are asked once about a package that the base has too, whose finding is old', async () => {
    const base = lock({ alder: {} });
    const result = await scanOnline(lock({ alder: {}, cedar: {} }), { advisories: [FLAW] }, { base });
    expect([result.findings.length, result.existing.length]).toEqual([0, 1]);
    expect(listAsked(result.api)).toEqual([
      'malware alder@1.0.0',
      'reviewed alder@1.0.0',
      'malware cedar@1.0.0',
      'reviewed cedar@1.0.0',
    ]);
  });

  test('are not asked about the packages of a lockfile that a change only moves', async () => {
    const files = { 'web/package-lock.json': lock({ alder: {} })['package-lock.json'] };
    const { api } = await scanOnline(files, { advisories: [FLAW] }, { base: lock({ alder: {} }), scope: 'change' });
    expect(listAsked(api)).toEqual([]);
  });
});

describe('the Action', () => {
  const TOKEN = { 'github-token': 'stand-in' };
  const update = () => pullRequest(lock({ alder: {} }), lock({ alder: {}, birch: {} }), { fork: true });

  async function audit(pull, inputs, world = { advisories: [FLAW, WORM] }) {
    const api = await startApi(world);
    return { api, ...(await auditPullRequest(pull, { inputs, env: { GITHUB_API_URL: api.url } })) };
  }

  test("asks about what a fork's pull request adds, fails on malware and lists the packages", async () => {
    const { api, status, report, summary } = await audit(update(), TOKEN);
    expect([status, summarise(report)]).toEqual([1, ['error lockfile/malicious-package']]);
    expect(listAsked(api)).toEqual(['malware birch@1.0.0', 'reviewed birch@1.0.0']);
    expect(summary).toContain('Packages: 1 added');
    expect(summary).toMatch(/Checked 2 packages against the hijacked releases known on 20[\d-]{8}, and 1 of them/);
  });

  test('passes after an outage, with the warning under its verdict', async () => {
    const { status, summary } = await audit(update(), TOKEN, { intercept: () => ({ status: 502, body: {} }) });
    expect(status).toBe(0);
    expect(summary.split('\n\n')[2]).toMatch(/^> .*Not checked online: .*birch/);
  });

  test.each([
    ['for a change that adds no package', () => pullRequest(lock({ alder: {} }), { 'a.txt': 'Text' }), TOKEN],
    ['with online: false', update, { ...TOKEN, online: 'false' }],
    ['with no token', update, {}],
    ['with scope: all', update, { ...TOKEN, scope: 'all' }],
  ])('sends no request %s', async (_when, createPull, inputs) => {
    const { api, status } = await audit(createPull(), inputs);
    expect([status, api.requests]).toEqual([0, []]);
  });

  test('asks about everything with online: true, and reads an OSV export too', async () => {
    const api = await startApi({ advisories: [FLAW] });
    const advisories = osvFolder(osvRecord('MAL-2026-1', 'birch', { versions: ['1.0.0'] }));
    const { report } = await runWithReport(scratchRepository(lock({ alder: {}, birch: {} })).root, {
      inputs: { ...TOKEN, online: 'true', advisories },
      env: { GITHUB_API_URL: api.url },
    });
    expect(summarise(report)).toEqual(['warn lockfile/vulnerable-package', 'error lockfile/malicious-package']);
  });
});

test('the CLI reads an OSV export, and exits 2 for one that is not there', async () => {
  const cwd = scratchFolder(lock({ alder: {} }));
  const folder = osvFolder(osvRecord('GHSA-flaw', 'alder', fixedIn('1.0.1')));
  const scan = (path) => runCli(['scan', '--advisories', path, '--fail-on', 'warn'], { cwd });
  expect(await scan(folder)).toMatchObject({ status: 1, stdout: expect.stringContaining('GHSA-flaw') });
  expect(await scan(join(folder, 'none'))).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('no such file'),
  });
});
