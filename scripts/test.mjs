import { installFirefox } from './browser.mjs';
import { build, run, TEST_ENV, tool } from './shell.mjs';

build();
const wanted = process.argv.slice(2);
const firefox = wanted.length > 0 || installFirefox();
tool('vitest/vitest.mjs', ['run', ...wanted], { env: TEST_ENV });
if (!(await firefox)) throw new Error('Firefox could not be installed. Give its path in AFFRAY_FIREFOX.');
if (wanted.length === 0) run(process.execPath, ['scripts/test-app.mjs']);
else console.error('Only some tests were asked for, so the browser tests were not run: see scripts/test-app.mjs.');
