// Installs the packed tarball in an empty folder, and uses it as a user would.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buildApp, ROOT } from './shell.mjs';

buildApp();
const folder = mkdtempSync(join(tmpdir(), 'affray-package-'));
const output = (program, args, cwd = folder) =>
  execFileSync(program, args, { cwd, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });

try {
  output('npm', ['pack', '--ignore-scripts', '--silent', '--pack-destination', folder], ROOT);
  const [tarball] = readdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  output('npm', ['install', '--no-audit', '--no-fund', `./${tarball}`]);
  const fromCommand = JSON.parse(
    output(join(folder, 'node_modules/.bin/affray'), ['odds', 'example:charge', '--json']),
  );
  const program = `
    import { readFileSync } from 'node:fs';
    import { odds, parseScenario } from 'affray';
    console.log(JSON.stringify(odds(parseScenario(readFileSync('node_modules/affray/examples/charge.yaml', 'utf8')))));`;
  assert.equal(fromCommand.method, 'exact');
  assert.deepEqual(JSON.parse(output(process.execPath, ['--input-type=module', '--eval', program])), fromCommand);
  const app = spawn(join(folder, 'node_modules/.bin/affray'), ['app', '--port', '0', '--no-open', '--json']);
  try {
    const [printed] = await once(app.stdout, 'data', { signal: AbortSignal.timeout(30_000) });
    const { url } = JSON.parse(printed);
    const [, script] = /<script[^>]* src="([^"]+)"/.exec(await (await fetch(url)).text());
    assert.equal((await fetch(new URL(script, url))).status, 200);
  } finally {
    app.kill();
  }
  console.log(`The installed package answers: ${fromCommand.verdict}`);
} finally {
  rmSync(folder, { recursive: true, force: true });
}
