import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { ROOT } from './shell.mjs';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];
const WINDOWS_FOLDERS = ['PROGRAMFILES', 'PROGRAMFILES(X86)', 'LOCALAPPDATA'];

const onPath = (names) =>
  (process.env.PATH ?? '').split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));

/** Chromium without its windows, if it is here and no browser was named. It opens a page in far less time. */
export const findShell = () =>
  process.env.AFFRAY_BROWSER ? undefined : onPath(['chromium-headless-shell']).find((path) => existsSync(path));

const FIREFOXES = [
  ...onPath(['firefox-esr', 'firefox']),
  '/Applications/Firefox.app/Contents/MacOS/firefox',
  ...WINDOWS_FOLDERS.map((name) => join(process.env[name] ?? '', 'Mozilla Firefox/firefox.exe')),
];

export const findFirefox = () => process.env.AFFRAY_FIREFOX || FIREFOXES.find((path) => existsSync(path));

async function installed() {
  const { chromium } = await import('@playwright/test');
  const places = [
    chromium.executablePath(),
    ...onPath(NAMES),
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    '/Applications/Chromium.app/Contents/MacOS/Chromium',
    ...WINDOWS_FOLDERS.map((name) => join(process.env[name] ?? '', 'Google/Chrome/Application/chrome.exe')),
  ];
  // Ubuntu has a `chromium-browser` that only says how to install one.
  const runs = (path) => process.platform === 'win32' || spawnSync(path, ['--version']).status === 0;
  return places.find((path) => existsSync(path) && runs(path));
}

function attempt(program, ...args) {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  return spawnSync(program, args, { stdio: ['ignore', 2, 2], env, timeout: 300_000 }).status === 0;
}

const INSTALLERS = [
  // System packages are only touched as root, which is to say on a CI machine or in a container.
  () =>
    process.getuid?.() === 0 &&
    attempt('apt-get', 'update', '-qq') &&
    attempt('apt-get', 'install', '-y', '-qq', '--no-install-recommends', 'chromium'),
  () =>
    attempt(process.execPath, join(ROOT, 'node_modules/@playwright/test/cli.js'), 'install', '--no-shell', 'chromium'),
];

/** The path of Chromium or Chrome, installed if need be. Throws if there is none, so browser tests are never skipped. */
export async function findBrowser() {
  const named = process.env.AFFRAY_BROWSER;
  if (named && !existsSync(named)) throw new Error(`AFFRAY_BROWSER names ${named}, which is not there.`);
  let path = named || (await installed());
  for (const install of INSTALLERS) {
    if (path) break;
    console.error('Neither Chromium nor Chrome was found; trying to install one.');
    if (install()) path = await installed();
  }
  if (path) return path;
  throw new Error('The browser tests need Chromium or Chrome. Install one, or give its path in AFFRAY_BROWSER.');
}
