import { join } from 'node:path';
import { build, buildApp, ROOT, run } from './shell.mjs';

const args = process.argv.length > 2 ? process.argv.slice(2) : ['odds', 'example:charge'];
if (args[0] === 'app') buildApp();
else build();
run(process.execPath, [join(ROOT, 'dist/cli.js'), ...args], { cwd: process.env.INIT_CWD ?? ROOT });
