import { mkdirSync, readdirSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { unseenInput } from '../../src/node/fingerprint.ts';
import { affray, folderWith } from '../support.ts';
import { blow, COIN, coinGame, idleGame, rowsIn, startAffray, until } from './support.ts';

function place(files) {
  const cwd = folderWith({ 's.json': blow() });
  const write = (more) => {
    for (const [name, text] of Object.entries(more)) {
      mkdirSync(dirname(join(cwd, name)), { recursive: true });
      writeFileSync(join(cwd, name), text);
    }
  };
  write(files);
  const options = { cwd, env: { ...process.env, XDG_CACHE_HOME: cwd } };
  return { cwd, options, write, run: (...more) => affray([...SWEEP, ...more], options) };
}

const SWEEP = ['sweep', 's.json', '--ruleset', 'own.mjs', '--vary', 'attacker.points=1..4', '--workers', '1', '--json'];
const chances = ({ json }) => [...new Set(json.rows.map(({ outcomes }) => Math.round(6 * outcomes.heads)))];

const IMPORT = "import { needs } from './rules/a.mjs';";
const IMPORTING = {
  'own.mjs': idleGame(IMPORT),
  'rules/a.mjs': "export { needs } from './b.mjs';",
  'rules/b.mjs': 'export const needs = 4;',
};

test.for([
  ['an import of an import', IMPORTING, 'rules/b.mjs'],
  [
    'a package, and what that requires',
    {
      'own.mjs': idleGame("import needs from 'charts';"),
      'node_modules/charts/index.js': "module.exports = require('./needs.json');",
      'node_modules/charts/needs.json': '4',
    },
    'node_modules/charts/needs.json',
  ],
  [
    'a dynamic import',
    { 'own.mjs': idleGame("const { needs } = await import(`./${'b'}.mjs`);"), 'b.mjs': 'export const needs = 4;' },
    'b.mjs',
  ],
  [
    'a data file',
    {
      'own.mjs': idleGame(`import { readFile } from 'node:fs/promises';
        const needs = Number(await readFile(new URL('needs.txt', import.meta.url), 'utf8'));`),
      'needs.txt': '4',
    },
    'needs.txt',
  ],
])('named rows are refused, and left as they are, after a change to %s', ([, files, edited]) => {
  const { cwd, run, write } = place(files);
  expect(run('--rows', 'rows').status).toBe(0);
  const before = readFileSync(join(cwd, 'rows'), 'utf8');
  write({ [edited]: files[edited].replace('4', '6') });
  expect(run('--rows', 'rows', '--resume')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('has changed'),
  });
  expect(readFileSync(join(cwd, 'rows'), 'utf8')).toBe(before);
});

test('named rows are resumed while nothing changes, and made again by force when something has', () => {
  const { cwd, run, write } = place(IMPORTING);
  run('--rows', 'rows');
  truncateSync(join(cwd, 'rows'), readFileSync(join(cwd, 'rows')).length - 5);
  expect(run('--rows', 'rows').stderr).toContain('Resuming: 3 of 4');
  write({ 'rules/b.mjs': 'export const needs = 6;' });
  expect(run('--rows', 'rows', '--force')).toMatchObject({
    status: 0,
    stderr: expect.not.stringContaining('Resuming'),
  });
});

test('a stopped sweep starts again after an import is edited, and says where its rows are', async () => {
  // The last point never ends, so the run is sure to be stopped part of the way.
  const stuck = 'export const needs = (points) => { while (points === 4); return 4; };';
  const { cwd, options, run, write } = place({
    ...IMPORTING,
    's.json': JSON.stringify(COIN),
    'own.mjs': coinGame(IMPORT),
    'rules/b.mjs': stuck,
  });
  const first = startAffray(SWEEP, options);
  await until(() =>
    readdirSync(cwd, { recursive: true }).some((file) => file.endsWith('.rows') && rowsIn(join(cwd, file)) > 0),
  );
  first.child.kill('SIGINT');
  expect((await first.ended).stderr).toContain('Run the same command again');
  write({ 'rules/b.mjs': 'export const needs = 6;' });
  const again = run();
  const [, count, aside] = /^Starting again: .* has changed\. The (\d) earlier .* kept in (.*)\.$/m.exec(again.stderr);
  expect([chances(again), rowsIn(aside)]).toEqual([[1], Number(count)]);
});

test('rows that rest on what cannot be checked are set aside, unless --resume vouches for them', () => {
  const { run, write } = place({
    'own.mjs': idleGame("import fs from 'node:fs'; const needs = () => Number(fs.readFileSync('needs.txt', 'utf8'));"),
    'needs.txt': '4',
  });
  run('--rows', 'rows');
  write({ 'needs.txt': '6' });
  const again = run('--rows', 'rows');
  expect(again.stderr).toMatch(/Starting again: own.mjs uses "node:fs".* 4 earlier rows are kept in rows\.1/);
  expect(again.stderr).not.toContain('Resuming');
  expect(run('--rows', 'rows.1', '--resume').stderr).toContain('Resuming: 4 of 4');
});

test('a module that changes as the run begins makes no rows', () => {
  const editing = `import fs from 'node:fs'; import { isMainThread } from 'node:worker_threads'; import { needs } from './b.mjs';
    if (!isMainThread) fs.writeFileSync('b.mjs', 'export const needs = 6;');`;
  const { cwd, run } = place({ 'own.mjs': idleGame(editing), 'b.mjs': 'export const needs = 4;' });
  expect(run('--rows', 'rows')).toMatchObject({ status: 2, stderr: expect.stringContaining('b.mjs: this changed') });
  expect(rowsIn(join(cwd, 'rows'))).toBe(0);
});

test.for([
  ['const needs = Number(process.env.NEEDS);', true],
  ['const { env } = process\nconst needs = env.NEEDS', true],
  ["const later = () => import ('./b.mjs');", true],
  ['const load = require;', true],
  ['const needs = new Date().getDay();', true],
  ["import { end } from 'affray'; // Charges require a process of global import", false],
])('whether %j may read what cannot be checked: %s', ([source, unseen]) => {
  const path = join(folderWith({ 'own.mjs': source }), 'own.mjs');
  expect(unseenInput([{ path, imports: [pathToFileURL(path).href] }]) !== undefined).toBe(unseen);
});

test('on Windows too, rows are cut back, replaced and set aside, and a report is written again', () => {
  const { cwd, options, run } = place({ 'own.mjs': idleGame("import 'node:os'; const needs = 4;") });
  options.env.NODE_OPTIONS = `--import ${new URL('like-windows.mjs', import.meta.url).href}`;
  const again = (...more) => run('--rows', 'rows', '--out', 'out.csv', ...more);
  const { json } = again();
  truncateSync(join(cwd, 'rows'), readFileSync(join(cwd, 'rows')).length - 5);
  expect(again('--resume')).toMatchObject({ json, stderr: expect.stringContaining('Resuming: 3 of 4') });
  expect(again()).toMatchObject({ json, stderr: expect.stringContaining('Starting again') });
  expect(again('--vary', 'attacker.models=1,2', '--force').json.rows).toHaveLength(8);
});
