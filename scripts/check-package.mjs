// Installs the package in an empty folder, from its tarball and from a git URL, and uses it as a user would.
// With `tarball` or `git` it does only that one.
import assert from 'node:assert/strict';
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { buildApp, ROOT } from './shell.mjs';

const ASKING = `
  import { readFileSync } from 'node:fs';
  import { odds, parseScenario } from 'affray';
  console.log(JSON.stringify(odds(parseScenario(readFileSync('node_modules/affray/examples/charge.yaml')))));`;

async function output(cwd, program, ...args) {
  try {
    return (await promisify(execFile)(program, args, { cwd, maxBuffer: 2 ** 26 })).stdout;
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`, { cause: error });
  }
}

const ours = (name) => join(ROOT, 'node_modules/.bin', name);

async function checkApp(command) {
  const app = spawn(command, ['app', '--port', '0', '--no-open', '--json']);
  try {
    const [printed] = await once(app.stdout, 'data', { signal: AbortSignal.timeout(120_000) });
    const { url } = JSON.parse(printed);
    const [, script] = /<script[^>]* src="([^"]+)"/.exec(await (await fetch(url)).text());
    assert.equal((await fetch(new URL(script, url))).status, 200);
  } finally {
    app.kill();
  }
}

/** Programs that were written against each release, compiled and run as they stand. */
async function checkPrograms(folder) {
  const frozen = join(ROOT, 'test/fixtures');
  for (const release of readdirSync(frozen).filter((name) => name.startsWith('programs-'))) {
    const own = join(folder, release);
    cpSync(join(frozen, release), own, { recursive: true });
    await output(own, ours('tsc'), '--strict', '--module', 'nodenext', '--target', 'es2023', 'program.ts');
    await output(own, process.execPath, 'program.js');
  }
}

async function checkInstalled(folder, source) {
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  await output(folder, 'npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', source);
  const command = join(folder, 'node_modules/.bin/affray');
  const json = async (...args) => JSON.parse(await output(folder, command, ...args, '--json'));
  const answer = await json('odds', 'example:charge');
  assert.equal(answer.method, 'exact');
  const { rows } = await json('sweep', 'example:charge', '--vary', 'fight.distance=4,5', '--workers', '2');
  assert.deepEqual(rows[1].outcomes, answer.outcomes);
  assert.match(await output(folder, command, 'sweep', 'example:charge', '--format', 'html'), /<svg/);
  assert.deepEqual(JSON.parse(await output(folder, process.execPath, '--input-type=module', '--eval', ASKING)), answer);
  await checkApp(command);
  console.log(`Installed from ${source.startsWith('git+') ? 'a git URL' : 'the tarball'}: ${answer.verdict}`);
}

async function checkTarball(scratch) {
  buildApp();
  await output(ROOT, 'npm', 'pack', '--ignore-scripts', '--silent', '--pack-destination', scratch);
  const tarball = join(
    scratch,
    readdirSync(scratch).find((name) => name.endsWith('.tgz')),
  );
  await output(ROOT, ours('publint'), '--strict', tarball);
  await output(ROOT, ours('attw'), '--profile', 'esm-only', tarball);
  await checkInstalled(join(scratch, 'from-tarball'), tarball);
  await checkPrograms(join(scratch, 'from-tarball'));
}

/** A git URL gives what is committed, and builds it afresh: it needs nothing that is installed or built here. */
const checkGit = (scratch) => checkInstalled(join(scratch, 'from-git'), `git+${pathToFileURL(ROOT).href}`);

const [only] = process.argv.slice(2);
const wanted = only ? [{ tarball: checkTarball, git: checkGit }[only]] : [checkTarball, checkGit];
const scratch = mkdtempSync(join(tmpdir(), 'affray-package-'));
try {
  const checks = wanted.map((check) => check(scratch));
  for (const result of await Promise.allSettled(checks)) if (result.status === 'rejected') throw result.reason;
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
