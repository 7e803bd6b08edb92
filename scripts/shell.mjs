import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

/** Runs a program, and ends this one with its status if it fails. */
export function run(program, args, options = {}) {
  const shell = process.platform === 'win32' && program === 'npm';
  const { status } = spawnSync(program, args, { cwd: ROOT, stdio: 'inherit', shell, ...options });
  if (status !== 0) process.exit(status ?? 1);
}

/** Runs a tool from node_modules. Any `flags` are for Node. */
export function tool(path, args, { flags = [], ...options } = {}) {
  run(process.execPath, [...flags, join(ROOT, 'node_modules', path), ...args], options);
}

/** For tests, which reach nothing but this machine: Node would read these certificates as each command starts. */
export const TEST_ENV = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };

/**
 * On busy cores, Node 20 spends a fifth of a test run on optimising code too soon. Later releases have no such flag.
 * The command is run without it, as any flag costs it its compiled code.
 */
export const TEST_FLAGS = process.versions.v8.startsWith('11.3.') ? ['--interrupt-budget=1500000'] : [];

function changedAt(path) {
  if (!existsSync(path)) return 0;
  const stats = statSync(path);
  return stats.isDirectory()
    ? Math.max(stats.mtimeMs, ...readdirSync(path).map((name) => changedAt(join(path, name))))
    : stats.mtimeMs;
}

const isStale = (made, ...sources) =>
  sources.some((source) => changedAt(join(ROOT, source)) > changedAt(join(ROOT, made)));

// Whatever these print goes to standard error, so that an answer can be piped.
const ASIDE = { stdio: ['ignore', 2, 2] };

function isInstalled() {
  const read = (path) => (existsSync(join(ROOT, path)) ? JSON.parse(readFileSync(join(ROOT, path), 'utf8')) : {});
  const { packages } = read('package-lock.json');
  const wanted = Object.keys({ ...packages[''].dependencies, ...packages[''].devDependencies });
  return wanted.every(
    (name) => read(`node_modules/${name}/package.json`).version === packages[`node_modules/${name}`].version,
  );
}

export function install() {
  if (!isInstalled()) run('npm', ['ci', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund'], ASIDE);
}

export function build() {
  install();
  if (isStale('dist/cli.js', 'src', 'systems', 'scripts', 'package-lock.json'))
    run(process.execPath, ['scripts/build.mjs'], ASIDE);
}

const IN_WEB = ['src', 'public', 'build', 'index.html', 'vite.config.ts'];
const APP_SOURCES = ['src', 'examples', 'package-lock.json', ...IN_WEB.map((name) => `web/${name}`)];

/** The app takes longer to build, so only what needs it waits for it. */
export function buildApp() {
  build();
  if (isStale('dist/app/index.html', ...APP_SOURCES)) run(process.execPath, ['scripts/build-app.mjs'], ASIDE);
}
