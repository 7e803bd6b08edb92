import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { parseScenario } from '../../src/index.ts';
import { ROOT } from '../support.ts';

export const charge = parseScenario(readFileSync(join(ROOT, 'examples/charge.yaml')));

/** One blow, which lands on 4+ and kills. */
export const blow = (more = {}) => ({
  game: 'custom',
  options: { rolls: ['hit'] },
  units: [
    { name: 'St. Anne', side: 'red', stats: { hit: 4 } },
    { name: 'Foe', side: 'blue', stats: { hit: 4 } },
  ],
  fight: { attacker: 'St. Anne', defender: 'Foe', 'strike-back': false },
  ...more,
});

export const of = (scenario, more = {}) => ({ scenarios: [{ name: 'test', scenario }], ...more });

export const allRows = (lab) => Array.from({ length: lab.count }, (_, index) => lab.row(index));

/** Starts a program, which is stopped after the test if it still runs. */
export function started(program, args, options = {}) {
  const child = spawn(program, args, options);
  const said = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr']) child[stream].on('data', (data) => (said[stream] += data));
  const ended = once(child, 'close').then(([status]) => ({ status, ...said }));
  onTestFinished(() => void child.kill('SIGKILL'));
  return { child, said, ended };
}

export const startAffray = (args, options = {}) =>
  started(process.execPath, [join(ROOT, 'dist/cli.js'), ...args], options);

export const until = (test) => vi.waitUntil(test, { timeout: 50_000, interval: 10 });

/** How many whole rows a row file holds. */
export const rowsIn = (file) => (existsSync(file) ? Math.max(0, readFileSync(file, 'utf8').split('\n').length - 2) : 0);

/** A loopback port that was ours a moment ago, and that nothing listens on now. */
export async function closedPort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}
