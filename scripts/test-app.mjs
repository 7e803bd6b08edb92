import { findBrowser, findFirefox, findShell } from './browser.mjs';
import { buildApp, TEST_ENV, TEST_FLAGS, tool } from './shell.mjs';

buildApp();
const browser = await findBrowser();
const env = {
  ...TEST_ENV,
  AFFRAY_BROWSER: findShell() ?? browser,
  AFFRAY_WHOLE_BROWSER: browser,
  AFFRAY_FIREFOX: findFirefox(),
};
tool('@playwright/test/cli.js', ['test', '--config', 'web/playwright.config.ts', ...process.argv.slice(2)], {
  env,
  flags: TEST_FLAGS,
});
