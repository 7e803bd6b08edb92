import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { install, ROOT, tool } from './shell.mjs';

install();
await import('./systems.mjs');
const dist = join(ROOT, 'dist');
rmSync(join(dist, 'lib'), { recursive: true, force: true });
tool('typescript/bin/tsc', ['--project', 'tsconfig.build.json']);
const { quickened } = await import('./quickening.mjs');
for (const name of readdirSync(join(dist, 'lib'), { recursive: true })) {
  const file = join(dist, 'lib', name);
  if (name.endsWith('.js')) writeFileSync(file, quickened(readFileSync(file, 'utf8'), file));
}
const { scenarioSchema, systemSchema } = await import(pathToFileURL(join(dist, 'lib/index.js')).href);
writeFileSync(join(dist, 'scenario.schema.json'), JSON.stringify(scenarioSchema()));
writeFileSync(join(dist, 'system.schema.json'), JSON.stringify(systemSchema()));
const { bundle } = await import('./bundle.mjs');
await bundle(dist);
