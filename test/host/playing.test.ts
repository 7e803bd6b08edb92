import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { games, openGame, saveGame, startGame } from '../../src/index.ts';
import { secretDice } from '../../src/node/host/dice.ts';
import { affray, examples, folderWith } from '../support.ts';
import { CHARGE, joined, saveOf, seated, SHOOT, SKIRMISH, startHost } from './support.ts';

let host;
beforeAll(async () => void (host = await startHost()));
afterAll(() => host.stop());

const EXAMPLES = examples();
const MADE = { type: 'made' };
const BY_HAND = { do: 'prefer', byHand: true };
const refused = (words) => ({ type: 'refused', reason: expect.stringContaining(words) });
const rollsOn = (tape) => tape.filter((entry) => 'roll' in entry);
const notesIn = (log) => log.filter(({ rule }) => rule === 'HOST').map(({ text }) => text);

describe('seats', () => {
  test('a seat acts only in its turn and with its own units, by the same rules as anywhere', async () => {
    const units = SKIRMISH.units.map((unit) => ({ ...unit, state: {} }));
    const { red, play } = await seated(host.port, saveOf({ ...SKIRMISH, units }));
    const { revision } = red.state;
    expect(await play('blue', SHOOT)).toMatchObject(refused('for red to do'));
    const theirs = { unit: 'Militia', do: 'shoot', target: 'Corsairs' };
    expect(await play('red', { do: 'answer', answer: theirs })).toMatchObject(refused('turn of red'));
    const far = { unit: 'Corsairs', do: 'move', paths: [[[1, 1]], [[2.5, 1]], [[4, 1]]] };
    expect(await play('red', { do: 'answer', answer: far })).toMatchObject({ rule: expect.stringMatching(/^WP-/) });
    expect(red.state.revision).toBe(revision);
  });

  test("a reaction is its owner's to choose, and a roll by hand its owner's to make", async () => {
    const { blue, play } = await seated(host.port);
    await play('blue', BY_HAND);
    await play('red', CHARGE);
    expect(blue.game.waiting).toMatchObject({ name: 'reaction', side: 'blue' });
    expect(await play('red', { do: 'answer' })).toMatchObject(refused('for blue to do'));
    await play('red', { do: 'prefer', byHand: false, asks: { reaction: false } });
    expect(blue.game.waiting).toMatchObject({ name: 'reaction', side: 'blue' });
    await play('blue', { do: 'answer', answer: 'fire' });
    expect(blue.game.waiting).toMatchObject({ kind: 'roll', side: 'blue' });
    for (const move of [{ do: 'roll' }, { do: 'roll-on' }, { do: 'type-dice', thrown: { count: 0 } }])
      expect(await play('red', move)).toMatchObject(refused('for blue to do'));
    expect(await play('blue', { do: 'roll' })).toMatchObject(MADE);
  });

  test('a charger cannot decide that its target charges back', async () => {
    const fighter = (name, side, q) => ({
      name,
      side,
      at: [[q, 0]],
      facing: q ? 180 : 0,
      stats: { hp: 9, ac: 5, thac0: 19, weight: 200 },
      weapons: [{ name: 'Axe', damage: '1d8' }],
    });
    const field = { game: 'hex-charge', units: [fighter('Ada', 'red', 0), fighter('Bors', 'blue', 6)] };
    const { play } = await seated(host.port, saveOf(field));
    const charge = (keys) => ({ do: 'answer', answer: { unit: 'Ada', do: 'charge', target: 'Bors', ...keys } });
    expect(await play('red', charge({ Charge: 'Mutual' }))).toMatchObject(refused("the other player's"));
    expect(await play('red', charge({ 'defender-stride': 2 }))).toMatchObject(refused("the other player's"));
    expect(await play('red', charge({}))).toMatchObject(MADE);
  });

  const rivals = (...traits) =>
    ['red', 'blue'].map((side, index) => ({
      name: side,
      side,
      at: [[10 + index, 10]],
      facing: 180 * index,
      base: '25.4mm square',
      stats: { speed: 5, melee: 2, armour: 7, nerve: 4, wounds: 200, 'melee-dice': 30 },
      traits,
    }));
  const WARBANDS = { game: 'vanguard', table: { size: [24, 24] }, sides: { red: { power: 3 }, blue: { power: 3 } } };

  test("an action's `use` spends nothing of the other side's, though it has an ability of that name", async () => {
    const battle = { ...WARBANDS, turn: { number: 1, side: 'red' }, units: rivals('Curse') };
    const { blue, play } = await seated(host.port, saveOf(battle));
    const answer = { unit: 'red', do: 'melee', target: 'blue', use: 'Curse' };
    expect(await play('red', { do: 'answer', answer })).toMatchObject(MADE);
    while (blue.game.waiting.name !== 'action') {
      const { name, side } = blue.game.waiting;
      await play(side, { do: 'answer', answer: name === 'armour-dice' ? 0 : name === 'retaliate' });
    }
    expect(blue.tape).toContainEqual(expect.objectContaining({ choice: 'use', side: 'blue' }));
    expect(blue.game.position().sides.blue.power).toBe(3);
  });

  test("the abilities and the Armour dice that a fight supposes are their owner's to choose", async () => {
    const fight = { attacker: 'red', defender: 'blue', action: 'melee', use: 'Inner Fire', 'armour-dice': 2 };
    const { blue, play } = await seated(
      host.port,
      saveOf({ ...WARBANDS, units: rivals('Inner Fire', 'Entangle'), fight }),
    );
    for (const { side, asks } of blue.state.seats) await play(side, { do: 'prefer', byHand: false, asks });
    const asked = [];
    for (let { waiting } = blue.game; waiting.kind !== 'over'; { waiting } = blue.game) {
      if (waiting.side === 'blue') asked.push(waiting.name);
      await play(waiting.side, {
        do: 'answer',
        answer: waiting.name === 'armour-dice' ? 0 : waiting.name === 'retaliate',
      });
    }
    expect(asked).toEqual(['use', 'use', 'armour-dice', 'retaliate']);
    expect(blue.game.position().sides.blue.power).toBe(3);
  });

  describe.for(['firefight', 'warpath'])('in %s', (game) => {
    const traits = [{ name: 'Fury', optional: true, uses: 1, per: 'game', effects: { roll: 'hit', modify: 1 } }];
    const units = SKIRMISH.units.map((unit) => ({ ...unit, traits: ['Fury'] }));
    const fight = { attacker: 'Corsairs', defender: 'Militia', reaction: 'fire', use: 'Fury' };

    test.for([
      ['a battle', {}],
      ['a fight that supposes its use', { fight }],
    ])("an optional rule is its owner's alone to use, in %s", async ([, keys]) => {
      const { blue, play } = await seated(host.port, saveOf({ ...SKIRMISH, game, traits, units, ...keys }));
      for (const { side, asks } of blue.state.seats) await play(side, { do: 'prefer', byHand: false, asks });
      if (!keys.fight) await play('red', CHARGE);
      await play('blue', { do: 'answer', answer: 'fire' });
      expect(blue.game.waiting).toMatchObject({ name: 'use', side: 'blue' });
      expect(await play('red', { do: 'answer', answer: true })).toMatchObject(refused('for blue to do'));
      await play('blue', { do: 'answer', answer: false });
      expect(await play('blue', { do: 'answer', answer: false })).toMatchObject(refused('for red to do'));
      await play('red', { do: 'answer', answer: true });
      expect(blue.game.log.flatMap(({ text }) => (text.includes('uses') ? text : []))).toEqual(['Corsairs: uses Fury']);
    });
  });

  test("a battle's opening actions are not made for a guest, who may take another", async () => {
    const actions = [{ unit: 'Militia', do: 'shoot', target: 'Corsairs' }];
    const [units, turn] = [SKIRMISH.units.map((unit) => ({ ...unit, state: {} })), { number: 1, side: 'blue' }];
    const { red, play } = await seated(host.port, saveOf({ ...SKIRMISH, units, turn, actions }));
    expect([red.tape, red.game.waiting]).toMatchObject([[], { name: 'action', side: 'blue' }]);
    await play('blue', { do: 'answer', answer: { unit: 'Militia', do: 'move', towards: [11.5, 18] } });
    expect([rollsOn(red.tape), red.tape[0].answer.do]).toEqual([[], 'move']);
  });

  test("a WarStrike defender's reaction is its owner's, whatever the fight supposes", async () => {
    const { units } = EXAMPLES['warstrike-swings'];
    const fight = { attacker: 'Ravagers', defender: 'Sentries', distance: 5 };
    const { red, play } = await seated(host.port, saveOf({ game: 'warstrike', units, fight }));
    const away = { do: 'answer', answer: 'get-away' };
    expect(await play('red', away)).toMatchObject(refused('for blue to do'));
    await play('blue', away);
    expect(red.game.outcome).toBe('no-combat');
  });

  test('a fight that was saved with no entry for what its question supposes opens whole', () => {
    const fight = { attacker: 'red', defender: 'blue', action: 'melee', 'armour-dice': 2 };
    const save = JSON.parse(saveGame(startGame({ ...WARBANDS, units: rivals(), fight }, { seed: 1 }).playOn()));
    const tape = save.tape.filter(({ choice, routine }) => !(choice === 'armour-dice' && routine));
    expect(tape).toHaveLength(save.tape.length - 1);
    const { notice, position } = openGame(JSON.stringify({ ...save, tape }));
    expect([notice, position]).toEqual([undefined, expect.objectContaining({ units: save.position.units })]);
  });

  test('an invitation seats one device, and its sender cannot use it afterwards', async () => {
    const { red, blue, id } = await seated(host.port);
    const { token } = red.heard.find(({ type }) => type === 'present').invitations[0];
    expect((await joined(host.port, id, token)).latest('refused')).toMatchObject(refused('works once'));
    expect((await joined(host.port, id, token, { key: blue.key })).latest('welcome').side).toBe('blue');
    expect(JSON.stringify(red.heard)).not.toContain(blue.key);
  });

  test('a watcher sees each move, makes none, and is given no invitation', async () => {
    const { red, blue, id, play } = await seated(host.port);
    const watcher = await joined(host.port, id, red.invitation(undefined));
    expect(await watcher.send(watcher.message(SHOOT))).toMatchObject(refused('only a player'));
    await play('red', SHOOT);
    await watcher.reaches(red.state.revision);
    expect(watcher.state).toEqual(red.state);
    expect(watcher.latest('present')).toMatchObject({ sides: ['red', 'blue'], watchers: 1, invitations: [] });
    blue.socket.terminate();
    await red.until(() => red.latest('present').sides.length === 1);
    expect(red.latest('present').sides).toEqual(['red']);
  });
});

describe('armies', () => {
  const lancers = { ...SKIRMISH.units[1], name: '<b>Lancers</b>' };

  test('a guest brings an army for their own side, and the game waits until the other has accepted it', async () => {
    const { red, play } = await seated(host.port, undefined, { ready: false });
    expect(await play('red', SHOOT)).toMatchObject(refused('every player is ready'));
    const bring = (unit) => play('blue', { do: 'ready', units: [unit] });
    expect(await bring({ ...lancers, side: 'red' })).toMatchObject(refused('side: blue'));
    expect(await bring({ ...lancers, at: SKIRMISH.units[0].at })).toMatchObject(refused('overlap'));
    await bring(lancers);
    expect(red.state.seats.map(({ ready }) => ready)).toEqual([false, true]);
    await play('red', { do: 'ready' });
    expect(red.game.position().units.map(({ name }) => name)).toEqual(['Corsairs', '<b>Lancers</b>']);
    expect(await bring(lancers)).toMatchObject(refused('armies are settled'));
  });

  test("in a fight, a guest's unit takes the part of the one that it replaces", async () => {
    const { red, play } = await seated(host.port, saveOf(EXAMPLES.charge), { ready: false });
    await play('blue', { do: 'ready', units: [{ ...lancers, at: undefined }] });
    expect([red.game.setting.scenario.fight[0].defender].flat()).toEqual([lancers.name]);
  });
});

describe('dice', () => {
  test("they follow from nothing that a device has sent or heard, a save's seed and spare dice included", async () => {
    const foretold = startGame(SKIRMISH, { seed: 7 });
    foretold.playOn(() => (foretold.tape.some((entry) => entry.choice) ? undefined : SHOOT.answer));
    const [first] = rollsOn(foretold.tape).filter(({ dice }) => dice === 12);
    const waiting = startGame(SKIRMISH, { seed: 7, tape: foretold.tape.slice(0, foretold.tape.indexOf(first)) });
    const loaded = { ...first, thrown: Array(12).fill(6), undone: rollsOn(waiting.tape).length };
    const save = JSON.stringify({ ...JSON.parse(saveGame(waiting)), spares: [loaded] });
    const [one, two] = [await seated(host.port, save), await seated(host.port, save)];
    const throws = [one.red.tape, two.red.tape].map((tape) => tape[waiting.tape.length].thrown);
    expect(new Set([...throws, first.thrown, loaded.thrown].map(String)).size).toBe(4);
    const { secret } = JSON.parse(readFileSync(join(host.folder, `${one.id}.json`), 'utf8'));
    expect(secret).toMatch(/^[\da-f]{64}$/);
    expect(JSON.stringify([one.red.heard, one.blue.heard])).not.toContain(secret);
  });

  test('undoing buys no new ones, even where another action is tried in between', async () => {
    const { red, play } = await seated(host.port);
    const undoAll = async () => {
      do await play('red', { do: 'undo' }).then(() => play('blue', { do: 'agree' }));
      while (red.tape.some(({ choice }) => choice === 'action'));
    };
    await play('red', SHOOT);
    const shot = rollsOn(red.tape);
    await undoAll();
    await play('red', CHARGE);
    await play('blue', { do: 'answer', answer: 'fire' });
    expect(rollsOn(red.tape)[0].unit).toBe('Militia');
    await undoAll();
    await play('red', SHOOT);
    expect(shot[0].dice).toBe(12);
    expect(rollsOn(red.tape)).toEqual(shot);
  });

  test('a move that fails only once its dice are rolled is not made, and everyone is told', async () => {
    const [corsairs, militia] = SKIRMISH.units;
    const units = [
      { ...corsairs, weapons: [{ name: 'Pistols', range: 12, dice: 100 }] },
      { ...militia, stats: { ...militia.stats, resilience: undefined } },
    ];
    const { blue, play } = await seated(host.port, saveOf({ ...SKIRMISH, units }));
    await play('red', SHOOT);
    expect([blue.tape, blue.state.said]).toEqual([[], expect.stringMatching(/^A move by red could not .*resilience/)]);
  });

  test("they are even, and one unit's tell nothing of another's", () => {
    const faces = (name) =>
      secretDice(
        'a secret',
        { by: { name }, name: 'hit', handful: { count: 6000, sides: 6 } },
        { tape: [], earlier: [] },
      );
    const [ours, theirs] = [faces('Corsairs'), faces('Militia')];
    const counts = [1, 2, 3, 4, 5, 6].map((face) => ours.filter((each) => each === face).length);
    for (const count of [...counts, ours.filter((face, die) => face === theirs[die]).length])
      expect(Math.abs(count - 1000)).toBeLessThan(100);
  });
});

describe('consent', () => {
  const MISSES = Array(12).fill(1);

  test.for([
    [{ do: 'undo' }, 'undo the shoot action of Corsairs'],
    [{ do: 'type-dice', thrown: MISSES }, 'use real dice for the hit roll of Corsairs: 1 1'],
    [{ do: 'rule', modify: -1, reason: 'smoke' }, '1 on the next roll (smoke)'],
    [{ do: 'amend', unit: 'Militia', state: { suppression: 1 } }, 'give Militia suppression 1'],
  ])('%j is done only once the other seat agrees, and is logged either way', async ([request, words]) => {
    const { red, blue, play } = await seated(host.port);
    await play('red', BY_HAND);
    await play('red', SHOOT);
    const { tape } = red;
    await play('red', request);
    expect(blue.state.proposal.text).toContain(words);
    expect(await play('red', { do: 'agree' })).toMatchObject(refused('consent of the other'));
    await play('blue', { do: 'decline' });
    expect(await play('blue', { do: 'agree' })).toMatchObject(refused('nothing has been asked'));
    expect(red.tape).toEqual(tape);
    await play('red', request);
    await play('blue', { do: 'agree' });
    expect(red.tape).not.toEqual(tape);
    const [declined, agreed, ...more] = notesIn(red.game.log);
    expect([declined, agreed, more]).toEqual([
      expect.stringMatching(/^Declined by blue: red asks to /),
      expect.stringMatching(/^Agreed by blue: red asks to /),
      [],
    ]);
    expect(agreed).toContain(words);
  });

  test('a request that could not be granted is refused at once, and one that play passes by lapses', async () => {
    const { blue, play } = await seated(host.port);
    expect(await play('red', { do: 'undo' })).toMatchObject(refused('nothing to undo'));
    expect(await play('red', { do: 'correct', index: 9, thrown: [1] })).toMatchObject(refused('no such roll'));
    await play('blue', { do: 'amend', unit: 'Corsairs', state: { suppression: 1 } });
    await play('red', SHOOT);
    expect(blue.state.proposal).toBeUndefined();
    expect(notesIn(blue.game.log)).toEqual(['Left unanswered: blue asks to give Corsairs suppression 1']);
  });

  test('what was agreed stays in the log through later undos, and the command replays the game', async () => {
    const { red, play } = await seated(host.port);
    await play('red', SHOOT);
    const index = red.tape.findIndex(({ dice }) => dice === 12);
    for (const request of [{ do: 'correct', index, thrown: MISSES }, { do: 'undo' }]) {
      await play('red', request);
      await play('blue', { do: 'agree' });
    }
    await play('red', SHOOT);
    const { json } = affray(['replay', 'game.json', '--json'], { cwd: folderWith({ 'game.json': red.state.save }) });
    expect(json.log.map(({ text }) => text)).toEqual(JSON.parse(red.state.save).log.map(({ text }) => text));
    expect(notesIn(json.log)).toEqual([expect.stringContaining('correct the hit'), expect.stringContaining('undo')]);
  });
});

test.for(games.map(({ id }) => id))('a fight of %s can be hosted, and played to its end', async (id) => {
  const scenario = Object.values(EXAMPLES).findLast(({ game, fight }) => game === id && fight);
  const { seats, play } = await seated(host.port, saveOf(scenario));
  const [device] = Object.values(seats);
  for (const { side, asks } of device.state.seats) await play(side, { do: 'prefer', byHand: false, asks });
  for (let { waiting } = device.game; waiting.kind !== 'over'; { waiting } = device.game)
    expect(await play(waiting.side, { do: 'answer' })).toMatchObject(MADE);
  expect(openGame(device.state.save)).toMatchObject({ outcome: expect.any(String) });
  expect(openGame(device.state.save).notice).toBeUndefined();
});
