import { describe, expect, test } from 'vitest';
import { oddsFromHere, openGame, saveGame, startGame } from '../../src/index.ts';
import { examples, expectChances, failureOf, rolled, throwing, unitIn } from '../support.ts';

const fighter = (name, side, stats = {}, weapon = {}, more = {}) => ({
  name,
  side,
  stats: { hp: 40, ac: 5, thac0: 15, weight: 200, ...stats },
  weapons: [{ name: 'Blade', damage: '1d6', ...weapon }],
  ...more,
});
const charge = (guard = fighter('Guard', 'blue'), fight = {}) => ({
  game: 'hex-charge',
  units: [fighter('Maud', 'red'), guard],
  fight: { attacker: 'Maud', defender: 'Guard', ...fight },
});
const pikeman = fighter('Guard', 'blue', { morale: 5 }, { kind: 'polearm' });
const rollsOf = (game) =>
  game.tape.filter((entry) => 'roll' in entry).map(({ unit, roll, thrown }) => `${unit} ${roll} ${thrown.join(' ')}`);
const placeOf = (game, number) => game.tape.flatMap((entry, index) => ('roll' in entry ? [index] : []))[number - 1];
const wordsOf = (game) => game.log.filter(({ kind }) => kind === 'referee').map(({ text }) => text);
const reopened = (game) => openGame(saveGame(game)).game;

describe('a correction', () => {
  test('is logged, and keeps the later rolls that still apply', () => {
    const game = rolled(charge(pikeman), [[18], [4], [3, 3], [5], [2]]);
    expect(game.correct(placeOf(game, 1), [8])).toEqual({ kept: 3, unused: 1 });
    expect(rollsOf(game)).toEqual(['Guard hit 8', 'Guard morale 3 3', 'Maud initiative 5', 'Guard initiative 2']);
    expect(wordsOf(game)).toEqual(['The referee corrects the hit roll of Guard from 18 to 8']);
  });

  test("asks for a roll that is newly needed, and does not take a later attack's for it", () => {
    const game = rolled(charge(pikeman), [[2], [3, 3], [1], [6], [15], [5]]);
    game.correct(placeOf(game, 1), [20]);
    throwing(game, [[7]]);
    expect(game.waiting).toMatchObject({ unit: 'Guard', name: 'damage' });
    throwing(game, [[1]]);
    expect(unitIn(game, 'Maud').state.hp).toBe(40 - 2 - 5);
    expect(game.waiting).toMatchObject({ unit: 'Maud', name: 'hit' });
  });

  test('that changes who strikes first keeps both blows, in their new order', () => {
    const game = rolled(charge(), [[5], [2], [12], [3], [1], [14], [6]]);
    game.correct(placeOf(game, 1), [1]);
    game.correct(placeOf(game, 2), [6]);
    expect(rollsOf(game).slice(2)).toEqual([
      'Guard hit 14',
      'Guard damage 6',
      'Maud hit 12',
      'Maud damage 3',
      'Maud overbear 1',
    ]);
  });

  test('never hands the damage of a blow that now misses to a later blow', () => {
    const game = rolled(charge(undefined, { rounds: 'all' }), [[5], [2], [1], [1], [1], [15], [6]]);
    game.correct(placeOf(game, 6), [2]);
    throwing(game, [[1], [15]]);
    expect(game.waiting).toMatchObject({ unit: 'Maud', name: 'damage' });
  });

  test('keeps a ruling on its own roll, whether made or still waiting', () => {
    const game = rolled(charge(), [[5], [2], [2]]);
    game.rule(-2, 'mud');
    game.correct(placeOf(game, 3), [12]);
    expect(game.waiting.text).not.toContain('mud');
    throwing(reopened(game), [[1]]);
    throwing(game, [[1]]);
    expect(game.waiting).toMatchObject({ name: 'overbear', needs: '5+' });
  });

  test('survives a save with what it has set aside', () => {
    const game = rolled(charge(), [[5], [2], [2], [1], [14], [6]]);
    game.correct(placeOf(game, 3), [12]);
    expect(rollsOf(throwing(reopened(game), [[3]])).slice(3)).toEqual([
      'Maud damage 3',
      'Maud overbear 1',
      'Guard hit 14',
      'Guard damage 6',
    ]);
  });

  test('to a face that the die lacks changes nothing', () => {
    const game = rolled(charge(), [[5], [2], [12]]);
    const before = saveGame(game);
    expect(failureOf(() => game.correct(placeOf(game, 1), [7])).message).toContain('7 is not a face');
    expect(saveGame(game)).toBe(before);
  });

  test('is itself taken back by an undo', () => {
    const game = rolled(charge(pikeman), [[18], [4], [3, 3]]);
    const before = saveGame(game);
    game.correct(placeOf(game, 1), [8]);
    game.undo();
    expect(saveGame(game)).toBe(before);
  });

  test('in a whole game keeps each later action while it is legal, and no more', () => {
    const units = [
      fighter('Maud', 'red', {}, {}, { at: [0, 0] }),
      fighter('Guard', 'blue', { hp: 12 }, {}, { at: [1, 0] }),
    ];
    const action = [
      { unit: 'Maud', do: 'attack', target: 'Guard' },
      { unit: 'Maud', do: 'end' },
      { unit: 'Guard', do: 'attack', target: 'Maud' },
    ];
    const game = rolled({ game: 'hex-charge', units }, [[15], [1], [15], [4]], { action });
    expect(game.correct(placeOf(game, 2), [2])).toEqual({ kept: 2, unused: 0 });
    expect(game.correct(placeOf(game, 2), [6])).toEqual({ kept: 0, unused: 2 });
    expect([game.waiting.name, game.spares, unitIn(game, 'Maud').state.hp]).toEqual(['action', [], 40]);
  });
});

describe('a ruling', () => {
  test('changes what one roll needs, and is logged', () => {
    const game = rolled(charge(), [[5], [2]]);
    game.rule(-2, 'mud');
    expect(game.waiting.text).toBe('Maud: d20 to hit Guard with Blade, needing 10+ (Charging: +2; mud: −2)');
    expect(throwing(game, [[9]]).waiting.text).not.toContain('mud');
    expect([unitIn(game, 'Guard').state.hp, wordsOf(game)]).toEqual([40, ['Ruling on the next roll: −2, mud']]);
  });

  test('on an earlier roll reads its dice again', () => {
    const game = rolled(charge(), [[5], [2], [9], [4], [1]]);
    expect(game.rule(-2, 'mud', placeOf(game, 3))).toEqual({ kept: 2, unused: 1 });
    expect(unitIn(game, 'Guard').state.hp).toBe(40);
  });

  test('counts among the bonuses that decide whether a 20 is a critical', () => {
    const game = rolled(charge(fighter('Guard', 'blue', { ac: -5 })), [[5], [2]]);
    game.rule(-2, 'mud');
    expect(throwing(game, [[20]]).waiting.name).toBe('damage');
  });

  test('on morale moves the number needed', () => {
    const game = rolled(charge(fighter('Guard', 'blue', { morale: 7 })), []);
    game.rule(1, 'a banner');
    expect(game.waiting.needs).toBe('6 or more');
    expect(unitIn(throwing(game, [[3, 3]]), 'Guard').state.broken).toBeUndefined();
  });
});

describe('a fiat', () => {
  test('holds from the middle of a blow, and is logged', () => {
    const game = rolled(charge(), [[5], [2], [12]]);
    game.amend('Guard', { hp: 4 }, 'an old wound');
    expect(throwing(game, [[2]]).outcome).toBe('defender-slain');
    expect(wordsOf(game)).toEqual(["By the referee's ruling, Guard now has hp 4: an old wound"]);
  });

  test('keeps its place when an earlier roll is corrected', () => {
    const game = rolled(charge(), [[5], [2], [12], [3]]);
    game.amend('Guard', { hp: 20 });
    throwing(game, [[15], [2]]);
    game.correct(placeOf(game, 4), [6]);
    expect(unitIn(game, 'Guard').state.hp).toBe(18);
  });

  test('between actions can pass the turn, or end the game', () => {
    const units = [fighter('Maud', 'red', {}, {}, { at: [0, 0] }), fighter('Guard', 'blue', {}, {}, { at: [5, 0] })];
    const game = startGame({ game: 'hex-charge', units });
    game.amend('Maud', { stunned: true });
    expect(game.waiting.side).toBe('blue');
    game.amend('Guard', { hp: 0 });
    expect([game.outcome, reopened(game).outcome]).toEqual(['red-wins', 'red-wins']);
  });

  test('is dropped if a correction has made it impossible', () => {
    const action = [{ unit: 'Maud', do: 'attack', target: 'Guard' }];
    const units = [
      fighter('Maud', 'red', {}, {}, { at: [0, 0] }),
      fighter('Guard', 'blue', { hp: 12 }, {}, { at: [1, 0] }),
      fighter('Fallen', 'blue', {}, {}, { at: [2, 0], lost: [1] }),
    ];
    const game = rolled({ game: 'hex-charge', units }, [[15], [1]], { action });
    game.amend('Fallen', { hp: 5 });
    game.correct(placeOf(game, 2), [6]);
    expect([unitIn(game, 'Guard').at, unitIn(game, 'Fallen').lost]).toEqual([[[2, 0]], [1]]);
  });

  test('that breaks a charger in its run leaves a game that can be opened again', () => {
    const units = [
      fighter('Maud', 'red', {}, {}, { at: [0, 0] }),
      fighter('Guard', 'blue', {}, {}, { at: [5, 0], facing: 180 }),
    ];
    const game = startGame({ game: 'hex-charge', units });
    game.choose({ unit: 'Maud', do: 'charge', target: 'Guard' });
    game.amend('Maud', { broken: true });
    expect(openGame(saveGame(game)).notice).toBeUndefined();
  });

  test('names a wrong key or unit, and changes nothing', () => {
    const game = rolled(charge(), [[5]]);
    expect(failureOf(() => game.amend('Guard', { stuned: true })).message).toContain('did you mean "stunned"');
    expect(failureOf(() => game.amend('Gard', { hp: 1 })).message).toContain('did you mean "Guard"');
    expect(wordsOf(game)).toEqual([]);
  });
});

describe('undo', () => {
  test('never buys new dice, even across a save', () => {
    const game = rolled(charge(), [[5], [2], [3]]);
    game.undo();
    game.undo();
    const again = reopened(game);
    again.roll();
    again.roll([19]);
    expect(rollsOf(again)).toEqual(['Maud initiative 5', 'Guard initiative 2', 'Maud hit 19']);
    expect(wordsOf(again)).toEqual(['The referee corrects the hit roll of Maud from 3 to 19']);
  });

  test('cannot wash a correction out of the log', () => {
    const game = rolled(charge(), [[5], [2]]);
    game.correct(placeOf(game, 2), [1]);
    game.roll([3]);
    for (let times = 0; times < 3; times++) game.undo();
    expect(wordsOf(game.playOn())).toEqual(['The referee corrects the initiative roll of Guard from 2 to 1']);
  });
});

// The same holds in every game: one small example of each is played with the game's own dice, and stopped at each roll.
const fights = Object.values(examples()).filter(({ fight, table }) => fight && !table);
const smallest = Object.values(
  Object.fromEntries(
    [...fights, { ...examples().charge, game: 'warpath' }]
      .toSorted((a, b) => JSON.stringify(b).length - JSON.stringify(a).length)
      .map((scenario) => [scenario.game, scenario]),
  ),
);
const policy = (choice) => choice.suggestion();

function stoppedAt(scenario, rolls, seed = 3) {
  const game = startGame(scenario, { seed }).playOn(policy, { realDice: true });
  for (let made = 0; made < rolls && game.outcome === undefined; made++) {
    game.roll();
    game.playOn(policy, { realDice: true });
  }
  return game;
}

describe.each(smallest.map((scenario) => [scenario.game, scenario]))('in %s', (_, scenario) => {
  const whole = stoppedAt(scenario, Infinity);
  const count = Math.min(4, rollsOf(whole).length);
  const numbers = Array.from({ length: count }, (__, index) => index + 1);

  test('a roll that is undone comes up the same', () => {
    const game = stoppedAt(scenario, Infinity);
    while (game.undo());
    expect(reopened(game).playOn().log).toEqual(whole.log);
  });

  test('a die that is mistyped is logged and saved, and two undos put the game back', () => {
    for (const number of numbers) {
      const game = stoppedAt(scenario, Infinity);
      const { thrown, sides } = game.tape[placeOf(game, number)];
      game.correct(placeOf(game, number), thrown.with(0, thrown[0] === sides ? 1 : sides));
      expect(reopened(game).log).toEqual(game.log);
      game.correct(placeOf(game, number), thrown);
      expect(rollsOf(game)).toEqual(rollsOf(whole).slice(0, rollsOf(game).length));
      expect(wordsOf(game)).toHaveLength(2);
      game.undo();
      game.undo();
      expect(saveGame(game)).toBe(saveGame(whole));
    }
  });

  test('a ruling of nothing on any roll keeps every roll, and is logged', () => {
    for (const number of numbers) {
      const game = stoppedAt(scenario, Infinity);
      expect(game.rule(0, 'mud', placeOf(game, number)).unused).toBe(0);
      expect([rollsOf(game), game.outcome, game.position()]).toEqual([rollsOf(whole), whole.outcome, whole.position()]);
      expect(wordsOf(reopened(game))).toEqual(['Ruling on the next roll: +0, mud']);
    }
  });

  test('a fiat that restates how things stand changes only the log', () => {
    for (const number of numbers) {
      const game = stoppedAt(scenario, number - 1);
      const { name, state } = game.position().units.find((unit) => Object.keys(unit.state).length > 0) ?? {};
      if (!name) continue;
      game.amend(name, state);
      expect(rollsOf(reopened(game).playOn())).toEqual(rollsOf(whole));
      expect(wordsOf(game)).toHaveLength(1);
    }
  });

  test('the odds from here on are certain at the end, and agree with the sampler on the way', () => {
    expectChances(oddsFromHere(whole).outcomes, { [whole.outcome]: 1 });
    const game = stoppedAt(scenario, rollsOf(whole).length - 1);
    game.rule(-1, 'mud');
    const [exact, sampled] = [oddsFromHere(game), oddsFromHere(game, { sample: 300 })];
    for (const [outcome, chance] of Object.entries(exact.outcomes))
      expect(Math.abs((sampled.outcomes[outcome] ?? 0) - chance)).toBeLessThan(0.1);
  });
});

test('the odds before a die is thrown are the mean of the odds after each face', () => {
  const game = rolled(charge(fighter('Guard', 'blue', { hp: 9 })), [[5], [2]]);
  game.rule(-2, 'mud');
  for (const [sides, face] of [
    [20, 20],
    [20, 3],
    [6, 1],
  ]) {
    const mean = {};
    for (let each = 1; each <= sides; each++) {
      const after = throwing(reopened(game), [[each]]);
      for (const [outcome, chance] of Object.entries(oddsFromHere(after).outcomes))
        mean[outcome] = (mean[outcome] ?? 0) + chance / sides;
    }
    expectChances(oddsFromHere(game).outcomes, mean);
    game.roll([face]);
  }
});
