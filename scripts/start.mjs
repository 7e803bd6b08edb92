import { join } from 'node:path';
import { build, ROOT, run } from './shell.mjs';

build();
const args = process.argv.length > 2 ? process.argv.slice(2) : ['odds', 'example:charge'];
run(process.execPath, [join(ROOT, 'dist/cli.js'), ...args], { cwd: process.env.INIT_CWD ?? ROOT });
