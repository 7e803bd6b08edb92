import { build, run, TEST_ENV, tool } from './shell.mjs';

build();
const wanted = process.argv.slice(2);
tool('vitest/vitest.mjs', ['run', ...wanted], { env: TEST_ENV });
if (wanted.length === 0) run(process.execPath, ['scripts/test-app.mjs']);
else console.error('Only some tests were asked for, so the browser tests were not run: see scripts/test-app.mjs.');
