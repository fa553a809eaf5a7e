import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** Chromium or Chrome, if this machine has one. */
export const BROWSER_PATH = [
  process.env.CHROME_PATH,
  ...process.env.PATH.split(delimiter).flatMap((folder) =>
    ['chromium', 'google-chrome'].map((name) => join(folder, name)),
  ),
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  `${process.env.PROGRAMFILES}/Google/Chrome/Application/chrome.exe`,
].find((path) => path && existsSync(path));
