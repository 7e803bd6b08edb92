// 100 battles at once on one host: the delay from a move to the other seat, the same move made locally, and the memory.
// Then the same delay while other games make moves that never end.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocket } from 'ws';
import { parseScenario, policies, saveGame, startGame } from '../dist/lib/index.js';
import { buildApp, ROOT } from '../scripts/shell.mjs';
import { ms, row } from './timing.mjs';

const [GAMES, MOVES, PAUSE_MS, COSTLY_GAMES] = [100, 10, 4000, 12];
const BATTLES = ['firefight', 'warpath', 'vanguard', 'warstrike', 'hex-charge'];
const KEYS = ['first', 'second'].map((word) => word.repeat(5));

buildApp();
const [, build] = /<script[^>]* src="([^"]+)"/.exec(readFileSync(join(ROOT, 'dist/app/index.html'), 'utf8'));

async function withHost(work) {
  const folder = mkdtempSync(join(tmpdir(), 'affray-'));
  const flags = ['--port', '0', '--address', 'http://localhost/', '--games', folder, '--no-open', '--json'];
  const child = spawn(process.execPath, [join(ROOT, 'dist/cli.js'), 'app', ...flags]);
  const { url, code } = JSON.parse(await once(child.stdout, 'data'));
  const { origin } = new URL(url);
  const memory = () => Math.round(execFileSync('ps', ['-o', 'rss=', '-p', String(child.pid)]) / 1024);
  try {
    return await work({ origin, code, memory, fileOf: (id) => join(folder, `${id}.json`) });
  } finally {
    child.kill();
    await once(child, 'exit');
    rmSync(folder, { recursive: true });
  }
}

/** A seat's socket, which gives each message as an event of its type. */
async function seat({ origin }, greeting) {
  const socket = new WebSocket(`${origin.replace('http', 'ws')}/host`, { origin });
  socket.on('message', (data) => {
    const message = JSON.parse(data);
    assert.notEqual(message.type, 'refused', message.reason);
    socket.emit(message.type, (socket[message.type] = message));
  });
  await once(socket, 'open');
  socket.send(JSON.stringify({ build, ...greeting }));
  await once(socket, 'present');
  return socket;
}

/** Makes a move, and gives the milliseconds until the other seat has it. */
async function play(seats, side, move) {
  const [mover, other] = seats[0].welcome.side === side ? seats : seats.toReversed();
  const [start, { revision }] = [performance.now(), mover.game];
  mover.send(JSON.stringify({ type: 'move', id: `move-${revision}`, revision, move }));
  const [delay] = await Promise.all([once(other, 'game').then(() => performance.now() - start), once(mover, 'made')]);
  return delay;
}

async function invite(host, name, game, side) {
  const first = await seat(host, { type: 'host', key: KEYS[0] + name, save: saveGame(game), side, code: host.code });
  const [id, [{ token }]] = [first.welcome.game, first.present.invitations];
  return { id, seats: [first, await seat(host, { type: 'join', key: KEYS[1] + name, game: id, invitation: token })] };
}

/** Plays a battle out beforehand, so that no player is thinking while the host is timed. Its file fixes its dice. */
async function rehearse(host, name) {
  const scenario = parseScenario(readFileSync(join(ROOT, `examples/${name}-battle.yaml`)));
  const game = startGame(scenario);
  const { id, seats } = await invite(host, name, game, scenario.units[0].side);
  const [first, second] = seats;
  await play(seats, second.welcome.side, { do: 'ready' });
  const greedy = policies(Object.fromEntries(seats.map(({ welcome }) => [welcome.side, 'greedy'])));
  const moves = [];
  for (;;) {
    game.follow(JSON.parse(first.game.save).tape);
    if (game.outcome) break;
    const [{ waiting }, file, entries] = [game, readFileSync(host.fileOf(id)), game.tape.length];
    moves.push({ side: waiting.side, answer: greedy(waiting, game), file, entries });
    await play(seats, waiting.side, { do: 'answer', answer: moves.at(-1).answer });
  }
  for (const each of seats) each.close();
  return { name, scenario, moves, tape: [...game.tape] };
}

/** The milliseconds of each move in a game on one device, with the same dice, up to its being ready to store. */
function locally({ scenario, moves, tape }) {
  const game = startGame(scenario, { dice: (_, { tape: { length } }) => tape[length].thrown });
  const playTo = (entries) => game.playOn((choice) => (game.tape.length < entries ? choice.suggestion() : undefined));
  playTo(moves[0].entries);
  const times = moves.map(({ answer }, index) => {
    const start = performance.now();
    game.choose(answer);
    saveGame(playTo(moves[index + 1]?.entries ?? Infinity));
    return performance.now() - start;
  });
  assert.deepEqual(JSON.parse(JSON.stringify(game.tape)), JSON.parse(JSON.stringify(tape)));
  return times;
}

/** A battle as it stood before one of its moves, with both its seats taken. */
async function takeUp(host, index, { name, moves }, from) {
  const id = String(index).padStart(24, '0');
  writeFileSync(host.fileOf(id), moves[from].file);
  const seats = await Promise.all(KEYS.map((key) => seat(host, { type: 'join', key: key + name, game: id })));
  return { seats, make: (at) => play(seats, moves[at].side, { do: 'answer', answer: moves[at].answer }) };
}

/** A fight of thousands of dice a round, which almost never do harm. Gives the function that sets it going. */
async function endless(host, index) {
  const stats = { attacks: 4, hit: 6, wound: 6, save: 2, wounds: 100 };
  const units = ['red', 'blue'].map((name) => ({ name, side: name, models: 2000, stats }));
  const game = startGame({ game: 'custom', units, fight: { attacker: 'red', defender: 'blue', rounds: 'all' } });
  const { seats } = await invite(host, `endless${index}`, game, 'red');
  for (const side of ['red', 'blue']) await play(seats, side, { do: 'prefer', byHand: false });
  const ready = JSON.stringify({ type: 'move', id: 'ready', revision: seats[1].game.revision, move: { do: 'ready' } });
  // It is refused in the end.
  return () => seats[1].removeAllListeners('message').send(ready);
}

function spread(times) {
  const sorted = times.toSorted((a, b) => a - b);
  return [0.5, 0.95, 1].map((share) => ms(sorted[Math.ceil(share * sorted.length) - 1])).join('; ');
}

const battles = [];
await withHost(async (host) => {
  for (const name of BATTLES) battles.push(await rehearse(host, name));
});
for (const battle of battles) battle.local = locally(battle);

await withHost(async (host) => {
  const [idle, opening, hosted, local, sizes] = [host.memory(), [], [], [], []];
  // Each game is taken up at another point of its battle, one after another, as after a restart.
  const games = [];
  for (let index = 0; index < GAMES; index++) {
    const battle = battles[index % battles.length];
    const from = Math.floor((index / GAMES) * (battle.moves.length - MOVES));
    const { seats, make } = await takeUp(host, index, battle, from);
    opening.push(await make(from));
    games.push({ battle, from, seats, make });
  }
  await Promise.all(
    games.map(async ({ battle, from, seats, make }) => {
      for (let at = from + 1; at <= from + MOVES; at++) {
        await sleep(2 * PAUSE_MS * Math.random());
        hosted.push(await make(at));
        local.push(battle.local[at]);
        sizes.push(JSON.stringify(seats[0].game).length);
      }
    }),
  );
  row(`${GAMES} battles, each with a move every ${PAUSE_MS / 1000} s`, 'Median; 95th percentile; longest');
  row('From a move to the other seat', spread(hosted));
  row('The same moves on one device', spread(local));
  row("A game's first move after a restart", spread(opening));
  row(
    'What each device is sent for a move, on average',
    `${Math.round(sizes.reduce((a, b) => a + b) / sizes.length / 1000)} kB`,
  );
  row(`The host's memory: idle; with ${GAMES} games`, `${idle} MB; ${host.memory()} MB`);
  for (const { seats } of games) for (const each of seats) each.close();
});

for (const count of [1, COSTLY_GAMES])
  await withHost(async (host) => {
    const [games, starts, delays] = [[], [], []];
    for (const [index, battle] of battles.entries()) games.push(await takeUp(host, index, battle, 0));
    for (const { make } of games) for (let at = 0; at < MOVES; at++) await make(at);
    for (let index = 0; index < count; index++) starts.push(await endless(host, index));
    for (const start of starts) start();
    await Promise.all(
      games.map(async ({ make }) => {
        for (let at = MOVES; at < 2 * MOVES; at++) delays.push(await make(at).finally(() => sleep(PAUSE_MS / 4)));
      }),
    );
    row(`${battles.length} battles beside endless moves: ${count} at once`, spread(delays));
  });
