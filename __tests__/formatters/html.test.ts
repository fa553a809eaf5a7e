import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { chromium } from 'playwright-core';
import { organisationReport } from '../../src/core/organisation-report.js';
import { formatHtml, formatOrganisationHtml } from '../../src/formatters/html.js';
import { BROWSER_PATH } from '../support/browser.js';
import { runCli } from '../support/cli.js';
import { HOSTILE } from '../support/markdown.js';
import { hostileReport, reportWith, sampleReport } from '../support/reports.js';
import { scratchFolder } from '../support/scratch.js';

const COMMIT = 'c'.repeat(40);
const inBrowser = BROWSER_PATH || process.env.CI_GUARD_REQUIRE_BROWSER ? describe : describe.skip;

async function sampleOrganisation() {
  const report = { ...(await sampleReport()), scope: { mode: 'all', head: COMMIT, notes: [] } };
  const [unpinned, injection] = report.findings;
  const key = { ...injection, ruleId: 'secret/stripe', message: 'A live key.', exploitable: true, credential: 'k' };
  const withFindings = (...findings) => ({ ...report, findings: findings.map((finding) => ({ ...finding })) });
  const trend = [{ date: '2026-01-05', audited: 3, unaudited: 0, exploitable: 9, error: 9, warn: 2, info: 0 }];
  const heading = { organisation: 'acme', date: '2026-01-12', listed: [], missing: ['Shard 2/2'] };
  const settings = [{ policy: { locked: ['secret/*'] }, auditors: ['secrets'], flags: [] }];
  return organisationReport({ ...heading, settings, previous: { trend, removed: [] } }, [
    {
      name: 'acme/api',
      url: 'javascript:alert(1)',
      report: {
        ...withFindings(unpinned, key, ...Array(3).fill({ ...injection, exploitable: true })),
        ignored: [{ ...unpinned, waiver: { by: 'accept', reason: 'Our own.', expires: '2026-06-30' } }],
      },
      optOuts: [{ key: 'ignore', values: ['legacy/'] }],
      changes: { fixed: [{ ...injection, message: 'It is gone.' }], silenced: [] },
    },
    {
      name: 'acme/web',
      url: 'https://github.example.com/acme/web',
      visibility: 'public',
      report: {
        ...withFindings(unpinned, key, {
          ...injection,
          severity: 'warn',
          exploitable: true,
          new: true,
          owners: ['@acme/ui'],
        }),
        existing: [{ ...unpinned }],
      },
      changes: { fixed: [], silenced: [] },
    },
    { name: 'acme/old', error: 'git clone failed' },
  ]);
}

inBrowser('the HTML page, in Chromium', () => {
  let page;
  let browser;
  let trouble;

  beforeAll(async () => {
    browser = await chromium.launch({ executablePath: BROWSER_PATH });
    page = await browser.newPage({ viewport: { width: 360, height: 700 } });
    page.on('request', (request) => request.isNavigationRequest() || trouble.push(request.url()));
    page.on('console', (message) => trouble.push(message.text()));
    page.on('pageerror', (error) => trouble.push(error.message));
  });

  afterAll(() => browser?.close());

  async function open(html) {
    trouble = [];
    await page.goto(pathToFileURL(join(scratchFolder({ 'report.html': html }), 'report.html')).href);
  }

  /** What can be read of a section's rows with no fold opened. */
  const rowsOf = async (id) =>
    (await page.locator(`#${id} [data-list] > li`).allInnerTexts()).map((text) => text.replace(/\s+/g, ' '));
  const matching = (...patterns) => patterns.map((pattern) => expect.stringMatching(pattern));
  const fitsScreen = () => page.evaluate('document.documentElement.scrollWidth <= innerWidth');

  test("shows an organisation's risk, loads nothing, and fits a phone", async () => {
    await open([...formatOrganisationHtml(await sampleOrganisation())].join(''));
    expect(await page.locator('header').innerText()).toMatch(
      /6 exploitable findings.*not complete.*3 fewer than before/s,
    );
    expect(await rowsOf('exploitable')).toEqual(
      matching(
        /one value in 2 repositories public acme\/web and acme\/api/,
        /Script injection in acme\/web public new set to warning @acme\/ui/,
        /3 findings in acme\/api Script injection \(3\)/,
      ),
    );
    expect(await rowsOf('hygiene')).toEqual(matching(/Pin acme\/lint 2 uses in 2 repositories/));
    expect(await rowsOf('fixed')).toEqual(matching(/It is gone/));
    expect(await rowsOf('unread')).toEqual(matching(/Shard 2\/2 Missing/, /acme\/old Not audited: git clone failed/));
    expect(await rowsOf('exceptions')).toEqual(
      matching(/Our own\. \(through 2026-06-30\)/, /acme\/web.* 1 warning/, /ignore: legacy\//),
    );
    expect(await page.locator('#policy').innerText()).toContain('locked: ["secret/*"]');
    const links = await page.locator('main a').evaluateAll((all) => all.map(({ href }) => href));
    expect(links).toContain(`https://github.example.com/acme/web/commit/${COMMIT}`);
    expect(links).toContain(`https://github.example.com/acme/web/blob/${COMMIT}/.github/workflows/ci.yml#L8`);
    expect(links.filter((href) => href.startsWith('javascript:'))).toEqual([]);
    expect([await fitsScreen(), trouble]).toEqual([true, []]);
  });

  test('filters every section at once, from the keyboard too, in the page that the bundle writes', async () => {
    const cwd = scratchFolder({ 'acme.json': JSON.stringify(await sampleOrganisation()) });
    await open((await runCli(['merge', 'acme.json', '-f', 'html'], { cwd })).stdout);
    await page.getByLabel('Filter by owner').selectOption({ label: '@acme/ui' });
    expect(await rowsOf('exploitable')).toEqual(matching(/Script injection in acme\/web/));
    expect(await rowsOf('hygiene')).toEqual(['Nothing here matches.']);
    await page.getByRole('button', { name: 'Clear' }).press('Enter');
    await page.locator('#repositories').getByRole('button', { name: 'acme/api' }).press('Enter');
    expect(await rowsOf('hygiene')).toEqual(matching(/1 of its 2 findings match/));
    await page.getByLabel('Filter by repository').selectOption('');
    await page.getByRole('searchbox').fill('LIVE key');
    await page.getByLabel('Public').press('Space');
    expect(await page.locator('output').innerText()).toBe('1 finding matches');
    expect(await rowsOf('repositories')).toEqual(matching(/^acme\/web/));
    expect(trouble).toEqual([]);
  });

  test('shows a long list a part at a time, and moves the focus to the first new row', async () => {
    await open(
      formatHtml(
        await reportWith(Array.from({ length: 210 }, (_, index) => ({ severity: 'warn', message: `Case ${index}.` }))),
      ),
    );
    expect(await page.locator('.finding').count()).toBe(200);
    await page.locator('.more button').press('Enter');
    expect(await page.locator('.finding').count()).toBe(210);
    expect(await page.locator(':focus').innerText()).toContain('Case 200.');
  });

  test('shows repository text as text, and can still search and filter by it', async () => {
    await open(formatHtml(await hostileReport(`"'></script><!--<script> data-list="0"> ${HOSTILE}`)));
    await page.locator('.bar[data-filter=part]').click();
    await page.getByRole('searchbox').fill('<img onerror=');
    expect(await rowsOf('findings')).toEqual(matching(...Array(3).fill(/<img src=x onerror=alert\(1\)>/)));
    expect([await page.locator('img').count(), await fitsScreen(), trouble]).toEqual([0, true, []]);
  });
});
