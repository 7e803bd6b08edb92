import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { parseScenario } from '../../src/index.ts';
import { COMMAND, ROOT } from '../support.ts';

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

/** A module whose game is never played. It does without the library, which is slow to load. */
export const idleGame = (preamble) => `${preamble}
export default { id: 'idle', name: 'Idle', rules: [], fields: {}, traits: [], setUp: 0, snapshot: 0, question: 0, battle: 0 };`;

/** A game of one roll. `preamble` gives it `needs`: a number, or a function of the attacker's points. */
export const coinGame = (preamble) => `${preamble}
import { defineGame, end, go, muster, ruleTexts, unitName } from 'affray';
function toss(ref, { world }) {
  const target = typeof needs === 'function' ? needs(world.points) : needs;
  const stages = [{ name: 'toss', rule: 'CO-TOSS-1', sides: 6, target, effects: [] }];
  return end(world, ref.roll({ by: world.units[0], dice: 1, stages }) > 0 ? 'heads' : 'tails');
}
const outcome = (label, favours) => ({ label, phrase: 'of ' + label, favours });
export default defineGame({
  id: 'coin',
  name: 'Coin',
  die: 'd6',
  rules: ruleTexts([['CO-TOSS-1', 'house', 'Roll for heads.']]),
  fields: { stats: {}, fight: { attacker: unitName({ required: true }), defender: unitName({ required: true }) } },
  rolls: ['toss'],
  steps: { toss },
  setUp: (scenario) => ({ units: muster(scenario, [], () => 'coin'), points: scenario.units[0].points }),
  snapshot: ({ units }) => ({ units: units.map(() => ({ lost: [], state: {} })), turn: { number: 1 } }),
  question: {
    outcomes: { heads: outcome('heads', 'attacker'), tails: outcome('tails', 'defender') },
    title: () => 'A toss',
    begin: (world) => go(toss, { world }),
    measure: () => ({}),
    assumptions: () => [],
  },
});`;

export const COIN = {
  game: 'coin',
  units: [
    { name: 'Us', side: 'red' },
    { name: 'Them', side: 'blue' },
  ],
  fight: { attacker: 'Us', defender: 'Them' },
};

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

export const startAffray = (args, options = {}) => started(process.execPath, [COMMAND, ...args], options);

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
