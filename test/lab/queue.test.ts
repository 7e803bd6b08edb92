import { spawnSync } from 'node:child_process';
import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { affray, folderWith, ROOT } from '../support.ts';
import { blow, closedPort, rowsIn, startAffray, started, until } from './support.ts';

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

test('a worker runs only the games named on its own command line', async () => {
  const [{ url }, cwd] = [await startServer(await closedPort()), folderWith()];
  const module = join(ROOT, 'examples/rulesets/joust.mjs');
  const args = [
    'sweep',
    join(ROOT, 'examples/rulesets/joust.yaml'),
    '--ruleset',
    module,
    '--vary',
    'attacker.aim=2,3',
    '--sample',
    '300',
  ];
  const queued = () => startAffray([...args, '--queue', url, '--rows', 'queued'], { cwd }).ended;

  const lacking = await startWorker(url);
  expect(await queued()).toMatchObject({ status: 2, stderr: expect.stringContaining('start it with --ruleset') });
  lacking.child.kill('SIGTERM');
  await lacking.ended;

  copyFileSync(module, join(cwd, 'copy.mjs'));
  await startWorker(url, '--ruleset', join(cwd, 'copy.mjs'));
  expect(await queued()).toMatchObject({
    status: 0,
    stdout: affray([...args, '--rows', 'local', '--workers', '1'], { cwd }).stdout,
  });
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
