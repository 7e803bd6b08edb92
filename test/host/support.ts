import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { WebSocket } from 'ws';
import { openGame, saveGame, startGame } from '../../src/index.ts';
import { createHost } from '../../src/node/host/host.ts';

export const BUILD = 'this-build';
export const CODE = 'ABCDE-23456';
export const newKey = () => randomBytes(16).toString('hex');

const squad = (name, side, y) => ({
  name,
  side,
  models: 3,
  at: [10, 11.5, 13].map((x) => [x, y]),
  stats: { speed: 6, melee: 4, accuracy: 4, defence: 4, resilience: 1, nerve: 3 },
  weapons: [
    { name: 'Knives', range: 'assault', dice: 4 },
    { name: 'Pistols', range: 12, dice: 4 },
  ],
});

export const SKIRMISH = {
  game: 'firefight',
  table: { size: [24, 24] },
  mission: { turns: 2 },
  turn: { number: 1, side: 'red' },
  units: [squad('Corsairs', 'red', 8), { ...squad('Militia', 'blue', 13), state: { overwatch: true } }],
};
export const SHOOT = { do: 'answer', answer: { unit: 'Corsairs', do: 'shoot', target: 'Militia' } };
export const CHARGE = { do: 'answer', answer: { unit: 'Corsairs', do: 'move', target: 'Militia' } };

/** A device, as a plain WebSocket client. */
export class Device {
  heard = [];
  #wake = () => {};
  #moves = 0;

  constructor(port, { key = newKey(), ...options } = {}) {
    this.key = key;
    this.socket = new WebSocket(`ws://127.0.0.1:${port}/host`, { origin: `http://127.0.0.1:${port}`, ...options });
    this.socket.on('message', (data) => (this.heard.push(JSON.parse(data)), this.#wake()));
    this.socket.on('error', () => {});
    this.closed = new Promise((resolve) => this.socket.on('close', resolve));
  }

  latest = (type) => this.heard.findLast((message) => message.type === type);
  invitation = (side) => this.latest('present').invitations.find((each) => each.side === side).token;
  get state() {
    return this.latest('game');
  }
  get game() {
    return openGame(this.state.save).game;
  }
  get tape() {
    return JSON.parse(this.state.save).tape;
  }

  async until(look) {
    while (!look()) await new Promise((resolve) => (this.#wake = resolve));
    return look();
  }

  /** Sends a message, and gives the first reply of these types. */
  async send(message, types = ['made', 'refused']) {
    if (this.socket.readyState === WebSocket.CONNECTING) await once(this.socket, 'open');
    const { length } = this.heard;
    this.socket.send(typeof message === 'string' ? message : JSON.stringify(message));
    return this.until(() => this.heard.slice(length).find(({ type }) => types.includes(type)));
  }

  greet = (greeting) =>
    this.send({ build: BUILD, key: this.key, ...(greeting.type === 'host' && { code: CODE }), ...greeting }, [
      'present',
      'refused',
    ]);
  message = (move) => ({ type: 'move', id: `${newKey()}-${++this.#moves}`, revision: this.state.revision, move });
  reaches = (revision) => this.until(() => this.state.revision >= revision);
}

export const saveOf = (scenario, options) => saveGame(startGame(scenario, options));

export async function joined(port, game, invitation, options) {
  const device = new Device(port, options);
  await device.greet({ type: 'join', game, invitation });
  return device;
}

/** A game with a device in each seat. `play` makes a move, and waits until every seat has seen it. */
export async function seated(port, save = saveOf(SKIRMISH), { ready = true } = {}) {
  const sides = [...new Set(JSON.parse(save).scenario.units.map(({ side }) => side))];
  const seats = { [sides[0]]: new Device(port) };
  const { reason } = await seats[sides[0]].greet({ type: 'host', save, side: sides[0] });
  if (reason) throw new Error(reason);
  const id = seats[sides[0]].latest('welcome').game;
  const play = async (side, move) => {
    const reply = await seats[side].send(seats[side].message(move));
    await Promise.all(Object.values(seats).map((each) => each.reaches(seats[side].state.revision)));
    return reply;
  };
  for (const side of sides.slice(1)) {
    seats[side] = await joined(port, id, seats[sides[0]].invitation(side));
    if (ready && !seats[side].state.seats.every((seat) => seat.ready)) await play(side, { do: 'ready' });
  }
  return { ...seats, seats, id, play };
}

/** A host of our own on loopback, with a folder of its own unless one is given. */
export async function startHost({ folder = mkdtempSync(join(tmpdir(), 'affray-')), ...options } = {}) {
  const [warnings, streams] = [[], []];
  const app = (_, response) => response.end('The app');
  const warn = (text) => warnings.push(text);
  const server = createHost({ app, build: BUILD, folder, mostGames: 1000, code: CODE, lan: false, warn, ...options });
  server.on('connection', (stream) => streams.push(stream));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const stop = async () => {
    for (const stream of streams) stream.destroy();
    await once(server.close(), 'close');
    rmSync(folder, { recursive: true, force: true });
  };
  return { port: server.address().port, folder, warnings, stop };
}
