import { spawnSync } from 'node:child_process';
import { appendFileSync, cpSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Redis } from 'ioredis';
import { expect, onTestFinished, test } from 'vitest';
import { affray, folderWith, ROOT } from '../support.ts';
import { blow, closedPort, COIN, coinGame, idleGame, rowsIn, startAffray, started, until } from './support.ts';

async function startServer(port) {
  const program = ['redis-server', 'valkey-server'].find((name) => spawnSync(name, ['--version']).status === 0);
  if (!program) throw new Error('These tests need redis-server or valkey-server on the PATH; .ci/run installs one.');
  const server = started(program, ['--bind', '127.0.0.1', '--port', String(port), '--save', '', '--dir', folderWith()]);
  await until(() => server.said.stdout.includes('Ready to accept connections'));
  return { ...server, url: `redis://127.0.0.1:${port}` };
}

async function startWorker(url, ...more) {
  const worker = startAffray(['worker', '--queue', url, '--workers', '1', ...more]);
  await until(() => worker.said.stderr.includes('Working for'));
  return worker;
}

test('the rows are those of a local run, though a worker is killed part-way and the server then forgets everything', async () => {
  const [port, cwd] = [await closedPort(), folderWith({ 'blow.json': blow() })];
  const server = await startServer(port);
  const args = [
    'sweep',
    'blow.json',
    '--vary',
    'attacker.models=1..20',
    '--vary',
    'attacker.hit=2..6',
    '--sample',
    '300',
    '--json',
  ];
  const run = startAffray([...args, '--queue', server.url, '--rows', 'queued'], { cwd });
  const done = () => rowsIn(join(cwd, 'queued'));
  await until(() => run.said.stderr.includes('waiting for "affray worker'));

  const doomed = await startWorker(server.url);
  await until(() => done() > 0);
  doomed.child.kill('SIGKILL');
  await doomed.ended;
  const heir = await startWorker(server.url);
  const atDeath = done();
  await until(() => done() > atDeath);
  expect(atDeath).toBeLessThan(100);

  server.child.kill('SIGKILL');
  await server.ended;
  await startServer(port);
  const { status, stdout } = await run.ended;
  expect(status).toBe(0);
  expect(stdout).toBe(affray([...args, '--rows', 'local', '--workers', '1'], { cwd }).stdout);
  heir.child.kill('SIGTERM');
  expect(await heir.ended).toMatchObject({ status: 0, stdout: expect.stringContaining('Stopped, after') });
}, 120_000);

const gameFolder = (needs) =>
  folderWith({
    'blow.json': blow(),
    'own.mjs': idleGame("import './needs.mjs';"),
    'needs.mjs': `export const needs = ${needs};`,
    'spare.mjs': idleGame(''),
  });
const SWEEP = ['sweep', 'blow.json', '--ruleset', 'own.mjs', '--vary', 'attacker.points=1..9', '--json'];

/** The command, as another build of it. */
function anotherBuild() {
  const folder = folderWith();
  for (const name of ['package.json', 'dist/cli.js', 'dist/thread.js', 'dist/chunks'])
    cpSync(join(ROOT, name), join(folder, name), { recursive: true });
  symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'));
  appendFileSync(join(folder, 'dist/chunks', readdirSync(join(folder, 'dist/chunks'))[0]), '\n// changed');
  return join(folder, 'dist/cli.js');
}

function clientOf(url) {
  const redis = new Redis(url).on('error', () => {});
  onTestFinished(() => redis.disconnect());
  return redis;
}

const hasJobs = async (redis) => (await redis.keys('*:batch-*')).length > 0;

test('workers with other code leave a run to one with the same, and the run says why it waits', async () => {
  const [{ url }, cwd, edited] = [await startServer(await closedPort()), gameFolder(4), gameFolder(4)];
  const other = started(process.execPath, [anotherBuild(), 'worker', '--queue', url, '--workers', '1']);
  const [differing, outdated] = await Promise.all(
    [gameFolder(6), edited].map((folder) => startWorker(url, '--ruleset', join(folder, 'own.mjs'))),
  );
  writeFileSync(join(edited, 'needs.mjs'), 'export const needs = 6;');
  const run = startAffray([...SWEEP, '--queue', url, '--rows', 'queued'], { cwd });
  expect(await outdated.ended).toMatchObject({ status: 2, stderr: expect.stringContaining('needs.mjs: this changed') });
  await until(() => /No worker can take.*\n.*lacks a game of your own.*\n.*runs another build/.test(run.said.stderr));

  const same = await startWorker(url, '--ruleset', join(cwd, 'spare.mjs'), '--ruleset', join(gameFolder(4), 'own.mjs'));
  expect(await run.ended).toMatchObject({ status: 0, stdout: affray([...SWEEP, '--rows', 'local'], { cwd }).stdout });
  for (const { child } of [other, differing, same]) child.kill('SIGHUP');
  for (const { ended } of [other, differing])
    expect(await ended).toMatchObject({
      stdout: 'Stopped, after 0 batches.\n',
      stderr: expect.stringContaining('Leaving a run'),
    });
  expect((await same.ended).stderr).not.toContain('Trouble');
  expect(await clientOf(url).keys('*')).toEqual([]);
});

test('a run that is stopped, or fails, takes its jobs off the server', async () => {
  const [{ url }, cwd] = [await startServer(await closedPort()), gameFolder(4)];
  const redis = clientOf(url);
  const start = () => startAffray([...SWEEP, '--queue', url, '--rows', 'queued'], { cwd });
  for (const [signal, status] of Object.entries({ SIGINT: 130, SIGTERM: 143, SIGHUP: 129 })) {
    const run = start();
    await until(() => hasJobs(redis));
    run.child.kill(signal);
    expect([(await run.ended).status, await redis.keys('*')]).toEqual([status, []]);
  }
  writeFileSync(join(cwd, 'blow.json'), JSON.stringify(COIN));
  writeFileSync(join(cwd, 'own.mjs'), coinGame('const needs = (points) => (points > 2 ? missing : 4);'));
  await startWorker(url, '--ruleset', join(cwd, 'spare.mjs'), '--ruleset', join(cwd, 'own.mjs'));
  expect(await start().ended).toMatchObject({ status: 2, stderr: expect.stringContaining('missing is not defined') });
  await until(async () => (await redis.keys('*')).join() === 'affray:workers');
});

test('what a killed run leaves will expire, and any worker clears it sooner', async () => {
  const [{ url }, cwd] = [await startServer(await closedPort()), gameFolder(4)];
  const redis = clientOf(url);
  const run = startAffray([...SWEEP, '--queue', url, '--rows', 'queued'], { cwd });
  await until(() => run.said.stderr.includes('waiting for'));
  run.child.kill('SIGKILL');
  await run.ended;
  expect(await hasJobs(redis)).toBe(true);
  for (const key of await redis.keys('*')) expect(await redis.ttl(key), key).toBeGreaterThan(0);
  // As if it had been silent for long.
  await redis.zadd('affray:runs', 0, (await redis.zrange('affray:runs', 0, '0'))[0]);
  await startWorker(url);
  expect(await redis.keys('*')).toEqual(['affray:workers']);
});

test('a worker stops when told to, even with its server down', async () => {
  const server = await startServer(await closedPort());
  const worker = await startWorker(server.url);
  server.child.kill('SIGKILL');
  await until(() => worker.said.stderr.includes('trying again'));
  worker.child.kill('SIGTERM');
  expect((await worker.ended).status).toBe(0);
});

test('an unreachable queue is refused before any work, and its password is not shown', async () => {
  const port = await closedPort();
  const stderr = `cannot reach the queue at redis://127.0.0.1:${port}: nothing is listening there\n`;
  for (const args of [['sweep', 'example:custom-game'], ['worker']])
    expect(affray([...args, '--queue', `redis://:secret@127.0.0.1:${port}`])).toMatchObject({
      status: 2,
      stdout: '',
      stderr,
    });
  expect(affray(['worker', '--queue', 'nonsense']).stderr).toContain('such as redis://');
});
