import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { readFileSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { isOwnMachine } from '../../src/node/host/addresses.ts';
import { codeIn } from '../../src/node/host/code.ts';
import { Lane } from '../../src/node/host/lane.ts';
import { HostReferee } from '../../src/node/host/referee.ts';
import { RefereeThreads } from '../../src/node/host/threads.ts';
import { HOST_LIMITS, TURNED_AWAY } from '../../src/table/hosting.ts';
import { folderWith, ROOT } from '../support.ts';
import { Device, joined, newKey, saveOf, seated, SHOOT, SKIRMISH, startHost } from './support.ts';

let host;
beforeAll(async () => void (host = await startHost({ address: new URL('https://games.example.org/') })));
afterAll(() => host.stop());

async function ownHost(options) {
  const own = await startHost(options);
  onTestFinished(own.stop);
  return own;
}

test.for([
  [{ origin: 'https://games.example.org' }, 101],
  [{ origin: 'https://games.example.org', headers: { host: 'games.example.org' } }, 101],
  [{ origin: 'http://localhost:1', headers: { host: 'localhost:1' } }, 101],
  [{ origin: 'https://elsewhere.example' }, 403],
  [{ origin: 'http://127.0.0.1:1' }, 403],
  [{ origin: 'null' }, 403],
  [{ origin: undefined }, 403],
  [{ origin: 'http://elsewhere.example', headers: { host: 'elsewhere.example' } }, 403],
])('a socket that says %j gets %i', async ([options, status]) => {
  const { socket } = new Device(host.port, options);
  const answered = await new Promise((resolve) =>
    socket.on('upgrade', resolve).on('unexpected-response', (_, reply) => resolve(reply)),
  );
  expect(answered.statusCode).toBe(status);
});

test("the app is served only under the host's own names", async () => {
  const statusFor = async (name) => {
    const [response] = await once(get({ host: '127.0.0.1', port: host.port, headers: { host: name } }), 'response');
    return response.resume().statusCode;
  };
  const names = ['localhost:80', 'games.example.org', 'localhost.elsewhere.example', '['];
  expect(await Promise.all(names.map(statusFor))).toEqual([200, 200, 403, 403]);
});

test("a game is begun only with the host's code, however that is typed, and a guest needs none", async () => {
  const begin = (code) => new Device(host.port).greet({ type: 'host', save: saveOf(SKIRMISH), side: 'red', code });
  const files = readdirSync(host.folder);
  for (const code of [undefined, '', 'ABCDE-23457']) expect((await begin(code)).reason).toContain('give the code');
  expect(readdirSync(host.folder)).toEqual(files);
  expect(await begin(' abcde 23456')).toMatchObject({ type: 'present' });
  expect((await seated(host.port)).blue.latest('welcome').side).toBe('blue');
});

test("the host's own machine needs no code, unless a proxy may stand in for others", async () => {
  const greeting = { type: 'host', save: saveOf(SKIRMISH), side: 'red', code: undefined };
  expect(await new Device((await ownHost()).port).greet(greeting)).toMatchObject({ type: 'present' });
  const socket = { localAddress: '192.168.0.2', remoteAddress: '192.168.0.3' };
  expect(isOwnMachine({ lan: true }, { socket })).toBe(false);
});

test('each folder of games has its own code, which outlasts a restart', () => {
  const [one, other] = [folderWith(), folderWith({ 'code.txt': '\n' })];
  const codes = [one, one, other].map(codeIn);
  expect(codes).toEqual(codes.map(() => expect.stringMatching(/^\w{5}-\w{5}$/)));
  expect([codes[1] === codes[0], codes[2] === codes[0]]).toEqual([true, false]);
});

test('a code that an earlier release kept still stands', () => {
  const kept = readFileSync(join(ROOT, 'test/fixtures/hosted-1/code.txt'), 'utf8');
  expect(codeIn(folderWith({ 'code.txt': kept }))).toBe('7KQ4M-XW2HD');
});

test('a wrong key and a game that is not there get the same answer, and nothing else', async () => {
  const { id } = await seated(host.port);
  const [wrong, absent] = [await joined(host.port, id, newKey()), await joined(host.port, newKey())];
  expect(wrong.heard).toEqual([{ type: 'refused', reason: expect.stringContaining('opens no game') }]);
  expect(absent.heard).toEqual(wrong.heard);
  expect(await wrong.closed).toBe(TURNED_AWAY);
});

test.for([
  [{ type: 'join', game: `../${'a'.repeat(30)}` }, 'game: expected from 22 to 64'],
  [{ type: 'join', game: 'a'.repeat(24), key: 'short' }, 'key: expected from 22 to 64'],
  [{ type: 'join', build: 'an-older-build' }, 'another build'],
  [{ type: 'list' }, '"list" is not allowed'],
  [{ type: 'host', side: 'red', save: '{}' }, 'expected a saved game'],
  [{ type: 'host', side: 'green', save: saveOf(SKIRMISH) }, 'no side called "green"'],
])('a wrong greeting is turned away: %#', async ([greeting, words]) => {
  expect((await new Device(host.port).greet(greeting)).reason).toContain(words);
});

test('a wrong move is refused with its reason, and the game goes on', async () => {
  const { red, play } = await seated(host.port);
  const reasons = [
    ['{"type":', 'JSON object'],
    [`{"a":${'['.repeat(5000)}${']'.repeat(5000)}}`, 'nested too deeply'],
    [red.message({ do: 'rol' }), '"roll"'],
    [red.message({ do: 'roll', thrown: [6] }), 'unknown key "thrown"'],
    [red.message({ do: 'prefer', byHand: false, asks: { 'blue:reaction': false } }), 'names of choices'],
    [red.message({ do: 'answer', answer: 7 }), 'expected keys and values'],
  ];
  for (const [message, words] of reasons) expect((await red.send(message)).reason).toContain(words);
  expect(await play('red', SHOOT)).toMatchObject({ type: 'made' });
});

test('a message that is too large, and messages that come too fast, end their own connection alone', async () => {
  const { red, blue, id } = await seated(host.port);
  red.socket.send('x'.repeat(HOST_LIMITS.messageBytes + 1));
  expect(await red.closed).toBe(1009);
  // Twice the limit, as a heartbeat may fall among them.
  for (let sent = 0; sent <= 2 * HOST_LIMITS.messages; sent++) blue.socket.send('{}');
  await blue.closed;
  expect(blue.heard.some(({ reason }) => reason?.includes('the limit is 200 messages in 10 seconds'))).toBe(true);
  const back = await joined(host.port, id, undefined, { key: red.key });
  expect(await back.send(back.message(SHOOT))).toMatchObject({ type: 'made' });
});

test('watchers cannot crowd out a seat, and a seat gives up its oldest connection', async () => {
  const { red, id } = await seated(host.port);
  const many = (count, ...how) => Promise.all(Array.from({ length: count }, () => joined(host.port, id, ...how)));
  const watchers = await many(HOST_LIMITS.watchers + 1, red.invitation(undefined));
  expect(watchers.flatMap((each) => each.latest('refused')?.reason ?? [])).toEqual([expect.stringContaining('is 50')]);
  const tabs = await many(HOST_LIMITS.devicesToASeat, undefined, { key: red.key });
  expect(tabs.map((tab) => tab.latest('welcome').side)).toEqual(['red', 'red', 'red', 'red']);
  expect(await red.closed).toBe(TURNED_AWAY);
});

test('a host that is full refuses more games, even those that come at once', async () => {
  const { port } = await ownHost({ mostGames: 1 });
  const greeting = { type: 'host', save: saveOf(SKIRMISH), side: 'red' };
  const replies = await Promise.all([0, 1, 2].map(() => new Device(port).greet(greeting)));
  expect(replies.flatMap(({ reason }) => reason ?? [])).toEqual(
    [0, 1].map(() => expect.stringContaining('limit is 1 game')),
  );
});

/** It holds for this thread alone, until the test ends. */
function lower(limit, value) {
  const before = HOST_LIMITS[limit];
  HOST_LIMITS[limit] = value;
  onTestFinished(() => void (HOST_LIMITS[limit] = before));
}

test('at the limit, a connection that has not got in gives way; then the next is refused, and players play on', async () => {
  const { port } = await ownHost();
  lower('connections', 2);
  const stranger = new Device(port);
  await once(stranger.socket, 'open');
  const { play } = await seated(port);
  await stranger.closed;
  const [, reply] = await once(new Device(port).socket, 'unexpected-response');
  expect([reply.statusCode, String(await once(reply, 'data'))]).toEqual([
    503,
    expect.stringContaining('2 connections'),
  ]);
  expect(await play('red', SHOOT)).toMatchObject({ type: 'made' });
});

test('a move that would make a game too large is refused', () => {
  const [referee, invited] = HostReferee.begin('a secret', saveOf(SKIRMISH), 'red');
  const begun = referee.make(invited, 'blue', { do: 'ready' });
  lower('gameBytes', begun.save.length);
  expect(() => HostReferee.resume('a secret', begun).make(begun, 'red', SHOOT)).toThrow('this game would be');
  expect(referee.hosted(begun.revision)).toEqual(begun);
});

// Thousands of dice a round, which almost never do harm.
const horde = (name) => ({
  name,
  side: name,
  models: 2000,
  stats: { attacks: 4, hit: 6, wound: 6, save: 2, wounds: 100 },
});
const ENDLESS = {
  game: 'custom',
  units: [horde('red'), horde('blue')],
  fight: { attacker: 'red', defender: 'blue', rounds: 'all' },
};

/** Gives the function that sets the fight going. */
async function endless(port) {
  const { blue, play } = await seated(port, saveOf(ENDLESS), { ready: false });
  for (const side of ['red', 'blue']) await play(side, { do: 'prefer', byHand: false });
  return () => blue.send(blue.message({ do: 'ready' }));
}

test('a game plays on while more games than there are threads make moves that never end', async () => {
  const { port } = await ownHost();
  const { play } = await seated(port);
  const starts = await Promise.all(Array.from({ length: 13 }, () => endless(port)));
  const answered = [];
  for (const start of starts) void start().then(() => answered.push('endless'));
  for (const move of [{ do: 'prefer', byHand: false }, SHOOT]) answered.push((await play('red', move)).type);
  expect(answered).toEqual(['made', 'made']);
});

test('a costly move is made in a slower lane as if it had never been stopped, and its game then goes straight there', async () => {
  const [threads, runs] = [new RefereeThreads(), vi.spyOn(Lane.prototype, 'run')];
  onTestFinished(() => (runs.mockRestore(), threads.close()));
  const save = saveOf({ ...ENDLESS, fight: { ...ENDLESS.fight, rounds: 1 } });
  const [alone, invited] = HostReferee.begin('a secret', save, 'red');
  const job = { id: 'costly', secret: 'a secret', side: 'blue' };
  let game = await threads.run({ ...job, side: 'red', save });
  expect(game).toEqual(invited);
  const lanesFor = async (side, move) => {
    runs.mockClear();
    const expected = alone.make(game, side, move);
    expect((game = await threads.run({ ...job, side, game, move }))).toEqual(expected);
    return [...runs.mock.contexts];
  };
  const [quick] = await lanesFor('blue', { do: 'ready' });
  const [first, slower, ...others] = await lanesFor('red', { do: 'roll-on' });
  const [next, ...more] = await lanesFor('blue', { do: 'prefer', byHand: true, asks: {} });
  expect([first === quick, slower === quick, next === slower, others, more]).toEqual([true, false, true, [], []]);
});

test('a move that outlasts its time is stopped and refused', async () => {
  const { port } = await ownHost({ moveSeconds: 0.01 });
  const { reason } = await new Device(port).greet({ type: 'host', save: saveOf(ENDLESS), side: 'red' });
  expect(reason).toContain('the limit is 0.01 seconds');
});
