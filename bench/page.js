// Times an organisation's HTML page in a real browser.

import { spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { BROWSER_PATH } from '../__tests__/support/browser.js';
import { ROOT } from '../scripts/compile.js';
import { median } from './measure.js';
import { writeSampleOrganisation } from './organisation-sample.js';

const CLI = join(ROOT, 'dist/cli.js');

/** Four of the sample's repositories fail, and so have no findings. */
const SAMPLE = { repositories: 2000, findings: 51, week: 12 };

/** Runs in the page. Gives the milliseconds until the frame after `text` is searched for, or else after the page's start. */
async function timeUntilPainted(text) {
  const { document, Event, requestAnimationFrame } = globalThis;
  const started = text ? performance.now() : 0;
  if (text) {
    const field = Object.assign(document.querySelector('[type=search]'), { value: text });
    field.dispatchEvent(new Event('input', { bubbles: true }));
    if (!/^[1-9]/.test(document.querySelector('output').value)) throw new Error(`Nothing matched "${text}".`);
  }
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  return performance.now() - started;
}

/** In milliseconds. Unlike the other times, it hardly depends on what else the machine is doing. */
async function readCpuTime(browser) {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  return 1000 * processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
}

async function timeOneVisit(browser, file) {
  const page = await browser.newPage();
  // A new tab's own start-up is not the page's.
  await page.waitForTimeout(1500);
  const cpuBefore = await readCpuTime(browser);
  await page.goto(pathToFileURL(file).href);
  const times = {
    'Open, until loaded and painted': await page.evaluate(timeUntilPainted),
    'Its CPU time, in all of Chromium': (await readCpuTime(browser)) - cpuBefore,
    'First search, which reads the data': await page.evaluate(timeUntilPainted, 'injection'),
    'A later search': await page.evaluate(timeUntilPainted, 'vendor-7 team-1'),
  };
  await page.close();
  return times;
}

export async function timePage(rounds, scratch) {
  if (!BROWSER_PATH) throw new Error('Timing the page needs Chromium or Chrome, on PATH or named by CHROME_PATH.');
  const [report, file] = [join(scratch, 'page.json'), join(scratch, 'page.html')];
  writeSampleOrganisation(report, SAMPLE);
  const { stderr } = spawnSync(process.execPath, [CLI, 'merge', report, '-f', 'html', '-o', file], {
    encoding: 'utf8',
  });
  const { size } = statSync(file, { throwIfNoEntry: false }) ?? {};
  if (!size) throw new Error(`merge wrote no page:\n${stderr}`);
  const browser = await chromium.launch({ executablePath: BROWSER_PATH });
  try {
    const visits = [];
    for (let round = 0; round < rounds; round++) visits.push(await timeOneVisit(browser, file));
    const subject = `${SAMPLE.repositories} repositories of ${SAMPLE.findings} findings`;
    console.log(`\nThe page of ${subject}: ${(size / 1e6).toFixed(1)} MB, in Chromium ${browser.version()}`);
    for (const name of Object.keys(visits[0])) {
      console.log(`  ${name.padEnd(40)}${(median(visits.map((times) => times[name])) / 1000).toFixed(2)} s`);
    }
  } finally {
    await browser.close();
  }
}
