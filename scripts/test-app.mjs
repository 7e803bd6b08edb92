import { findBrowser } from './browser.mjs';
import { buildApp, tool } from './shell.mjs';

buildApp();
const env = { ...process.env, AFFRAY_BROWSER: await findBrowser() };
tool('@playwright/test/cli.js', ['test', '--config', 'web/playwright.config.ts', ...process.argv.slice(2)], { env });
