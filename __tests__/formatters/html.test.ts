import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { chromium } from 'playwright-core';
import { organisationReport } from '../../src/core/organisation-report.js';
import { formatHtml, formatOrganisationHtml } from '../../src/formatters/html.js';
import { HOSTILE } from '../support/markdown.js';
import { hostileReport, reportWith, sampleReport } from '../support/reports.js';
import { scratchFolder } from '../support/scratch.js';

const executablePath = [
  process.env.CHROME_PATH,
  ...process.env.PATH.split(delimiter).flatMap((folder) =>
    ['chromium', 'google-chrome'].map((name) => join(folder, name)),
  ),
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  `${process.env.PROGRAMFILES}/Google/Chrome/Application/chrome.exe`,
].find((path) => path && existsSync(path));

const inBrowser = executablePath || process.env.CI_GUARD_REQUIRE_BROWSER ? describe : describe.skip;

inBrowser('the HTML page, in Chromium', () => {
  let browser;

  beforeAll(async () => {
    browser = await chromium.launch({ executablePath });
  });

  afterAll(() => browser?.close());

  async function open(html) {
    const page = await browser.newPage();
    const trouble = [];
    page.on('request', (request) => request.isNavigationRequest() || trouble.push(request.url()));
    page.on('console', (message) => trouble.push(message.text()));
    page.on('pageerror', (error) => trouble.push(error.message));
    await page.goto(pathToFileURL(join(scratchFolder({ 'report.html': html }), 'report.html')).href);
    return { page, trouble, shown: () => page.locator('#findings > li:not([hidden])').count() };
  }

  async function organisation() {
    const report = { ...(await sampleReport()), scope: { mode: 'all', head: 'c'.repeat(40), notes: [] } };
    const parts = { organisation: 'acme', listed: [], missing: ['Shard 2/2'] };
    return organisationReport(parts, [
      { name: 'acme/api', url: 'https://github.example.com/acme/api', report },
      { name: 'acme/web', url: 'javascript:alert(1)', report },
      { name: 'acme/old', error: 'git clone failed' },
    ]);
  }

  test('loads nothing, names the gaps, and links to lines', async () => {
    const { page, trouble } = await open(formatOrganisationHtml(await organisation()));
    const links = await page.locator('#findings a').evaluateAll((all) => all.map(({ href }) => href));
    expect(links).toContain(`https://github.example.com/acme/api/blob/${'c'.repeat(40)}/src/db.js#L1`);
    expect(links.filter((href) => href.startsWith('javascript:'))).toEqual([]);
    expect(await page.locator('.gaps li').allTextContents()).toEqual([
      'Shard 2/2 is missing.',
      'acme/old was not audited: git clone failed',
    ]);
    expect(trouble).toEqual([]);
  });

  test('filters by bar, severity and text, and clears', async () => {
    const { page, shown } = await open(formatOrganisationHtml(await organisation()));
    expect(await shown()).toBe(6);
    await page.locator('.bar', { hasText: 'acme/api' }).click();
    expect(await shown()).toBe(3);
    await page.getByLabel('Filter by severity').selectOption('error');
    expect(await shown()).toBe(1);
    await page.getByRole('button', { name: 'Clear' }).click();
    await page.locator('output', { hasText: '6 of 6' }).waitFor();
    await page.getByRole('searchbox').fill('ACME/lint');
    expect(await shown()).toBe(2);
  });

  test('shows a long list a part at a time', async () => {
    const { page, shown } = await open(formatHtml(await reportWith(Array(300).fill({}))));
    expect(await shown()).toBe(200);
    await page.getByRole('button', { name: 'Show more' }).click();
    expect(await shown()).toBe(300);
  });

  test('shows repository text as text, and can still filter by it', async () => {
    const { page, trouble, shown } = await open(formatHtml(await hostileReport(`"'></script>${HOSTILE}`)));
    await page.locator('.bar[name=part]').click();
    expect([await page.locator('img').count(), await shown(), trouble]).toEqual([0, 3, []]);
    expect(await page.locator('#findings').textContent()).toContain('<img src=x onerror=alert(1)>');
  });
});
