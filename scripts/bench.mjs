import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { build, ROOT, run } from './shell.mjs';

build();
// The libraries that we compare with have a package of their own, so that nobody else installs them.
if (!existsSync(join(ROOT, 'bench/node_modules')))
  run('npm', ['ci', '--ignore-scripts', '--no-audit', '--no-fund'], { cwd: join(ROOT, 'bench') });
const wanted = process.argv.slice(2);
const all = readdirSync(join(ROOT, 'bench')).filter((file) => file.endsWith('.bench.mjs'));
// Thousands of whole games take too long to run unless they are asked for by name.
const isWanted = (name) =>
  wanted.length === 0 ? !name.startsWith('selfplay') : wanted.some((word) => name.includes(word));
// Each in a process of its own, so that one does not warm or crowd the next.
for (const file of all.filter(isWanted)) {
  run(process.execPath, [join('bench', file)]);
}
