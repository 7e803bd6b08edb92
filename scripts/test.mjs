import { build, tool } from './shell.mjs';

build();
tool('vitest/vitest.mjs', ['run', ...process.argv.slice(2)]);
