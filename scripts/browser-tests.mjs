// Runs the browser tests in the Chromium named by CHROMIUM_PATH, else one on the PATH, else Playwright's own.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'chrome.exe'];

const playwright = (args, env = {}) =>
  spawnSync(process.execPath, ['node_modules/@playwright/test/cli.js', ...args], {
    stdio: 'inherit',
    env: { ...process.env, ...env },
  }).status ?? 1;

function onPath() {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

function installed() {
  if (!existsSync(chromium.executablePath())) playwright(['install', '--no-shell', 'chromium']);
  return existsSync(chromium.executablePath()) ? chromium.executablePath() : undefined;
}

const browser = process.env.CHROMIUM_PATH || onPath() || installed();
if (browser) process.exit(playwright(['test', ...process.argv.slice(2)], { CHROMIUM_PATH: browser }));

console.error(
  '\nTHE BROWSER TESTS WERE SKIPPED: no Chromium was found or could be installed. Install one, or set CHROMIUM_PATH.',
);
process.exit(process.env.CI ? 1 : 0);
