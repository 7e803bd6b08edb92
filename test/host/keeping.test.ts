import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync, rmdirSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { folderWith, ROOT } from '../support.ts';
import { BUILD, Device, joined, newKey, saveOf, seated, SHOOT, SKIRMISH, startHost } from './support.ts';

let host;
beforeAll(async () => void (host = await startHost()));
afterAll(() => host.stop());

async function hostProcess(folder) {
  const child = spawn(process.execPath, [...process.execArgv, join(ROOT, 'test/host/serving.mjs'), folder, BUILD]);
  onTestFinished(() => void child.kill('SIGKILL'));
  const [port] = await once(child.stdout, 'data');
  return { port: Number(port), kill: () => (child.kill('SIGKILL'), once(child, 'exit')) };
}

test('a move that is sent twice is played once, and one for an earlier revision not at all', async () => {
  const { red, blue, id, play } = await seated(host.port);
  const [message, late] = [red.message(SHOOT), blue.message({ do: 'prefer', byHand: true })];
  const again = await joined(host.port, id, undefined, { key: red.key });
  const replies = await Promise.all([red.send(message), again.send(message)]);
  expect(replies).toEqual([0, 1].map(() => ({ type: 'made', id: message.id })));
  expect(red.state.revision).toBe(message.revision + 1);
  expect(await blue.send(late)).toMatchObject({ id: late.id, reason: expect.stringContaining('moved on') });
  await play('blue', late.move);
  expect(await red.send(message)).toEqual({ type: 'made', id: message.id });
  expect(red.tape.filter(({ choice }) => choice === 'action')).toHaveLength(1);
});

test('a greeting that is sent twice begins one game', async () => {
  const { red, id } = await seated(host.port);
  const again = new Device(host.port, { key: red.key });
  await again.greet({ type: 'host', save: saveOf(SKIRMISH), side: 'red' });
  expect([again.latest('welcome').game, again.state]).toEqual([id, red.state]);
});

test('a move that cannot be stored is not made, and nobody sees its dice', async () => {
  const { red, blue, id, play } = await seated(host.port);
  const [inTheWay, before] = [join(host.folder, `${id}.json.tmp`), red.state];
  mkdirSync(inTheWay);
  const { reason } = await play('red', SHOOT);
  expect(reason).toContain('nothing has changed');
  expect([red.state, blue.state, host.warnings]).toEqual([before, before, [expect.stringContaining(inTheWay)]]);
  rmdirSync(inTheWay);
  await play('red', SHOOT);
  expect(JSON.parse(readFileSync(join(host.folder, `${id}.json`), 'utf8')).game.save).toBe(blue.state.save);
});

test('a host that is killed loses no move, no seat and no request, and plays nothing twice', async () => {
  const folder = folderWith();
  const first = await hostProcess(folder);
  const { red, blue, id, play } = await seated(first.port);
  await play('red', SHOOT);
  const [shot, undo] = [red.tape, red.message({ do: 'undo' })];
  await red.send(undo);

  const second = await startHost({ folder });
  onTestFinished(second.stop);
  const early = await joined(second.port, id, undefined, { key: red.key });
  expect(early.latest('refused').reason).toContain('another host has this game open');
  await first.kill();

  const [redAgain, blueAgain] = await Promise.all(
    [red, blue].map(({ key }) => joined(second.port, id, undefined, { key })),
  );
  expect(await redAgain.send(undo)).toEqual({ type: 'made', id: undo.id });
  expect(redAgain.state).toEqual(red.state);
  await blueAgain.send(blueAgain.message({ do: 'agree' }));
  await redAgain.reaches(undo.revision + 2);
  await redAgain.send(redAgain.message(SHOOT));
  expect(redAgain.tape).toEqual(shot);
});

/** Puts a file that an earlier release wrote into the host's folder. */
function frozen(name, changes = {}) {
  const [id, stored] = [newKey(), JSON.parse(readFileSync(join(ROOT, `test/fixtures/hosted-1/${name}.json`), 'utf8'))];
  writeFileSync(join(host.folder, `${id}.json`), JSON.stringify({ ...stored, ...changes }));
  return { id, ...stored };
}

test('a stored game of format 1 keeps its invitations', async () => {
  const { id, holders, watchers, game } = frozen('invited');
  const [blue, watcher] = [await joined(host.port, id, holders[1].invitation), await joined(host.port, id, watchers)];
  expect([blue.latest('welcome').side, watcher.state]).toEqual(['blue', { type: 'game', ...game }]);
  expect(await blue.send(blue.message({ do: 'ready' }))).toMatchObject({ type: 'made' });
});

test('a stored game of format 1 keeps its seats, its log, its request and its dice', async () => {
  const { id, game } = frozen('under-way');
  const [red, blue] = await Promise.all(
    ['red', 'blue'].map((side) => joined(host.port, id, undefined, { key: side.repeat(8) })),
  );
  const { tape, log } = JSON.parse(game.save);
  expect(blue.state).toEqual({ type: 'game', ...game });
  await blue.send(blue.message({ do: 'agree' }));
  await red.reaches(game.revision + 1);
  expect(red.tape.filter((entry) => 'roll' in entry)).toEqual([]);
  await red.send(red.message(SHOOT));
  expect(red.tape).toEqual(tape);
  expect(red.game.log).toEqual(expect.arrayContaining(log.filter(({ rule }) => rule === 'HOST')));
});

test("a stored fight of format 1 keeps its user's own system, and the dice that a player has typed", async () => {
  const { id, game } = frozen('fight');
  const { side, request } = game.proposal;
  const other = await joined(host.port, id, undefined, { key: (side === 'red' ? 'blue' : 'red').repeat(8) });
  const { tape } = JSON.parse(game.save);
  expect(await other.send(other.message({ do: 'agree' }))).toMatchObject({ type: 'made' });
  expect(other.tape).toEqual([...tape, expect.objectContaining({ thrown: request.thrown })]);
});

test('a lock from before the machine started keeps nobody out, whatever has its process number', async () => {
  const { id, watchers } = frozen('invited');
  const lock = join(host.folder, `${id}.json.lock`);
  writeFileSync(lock, String(process.ppid));
  utimesSync(lock, 0, 0);
  expect((await joined(host.port, id, watchers)).latest('welcome')).toMatchObject({ game: id });
});

test('a stored game of a later format is refused by its number', async () => {
  const { id, watchers } = frozen('invited', { format: 2 });
  expect((await joined(host.port, id, watchers)).latest('refused').reason).toContain('needs a newer Affray');
});
