import { describe, expect, test } from 'vitest';
import { odds, openGame, saveGame, startGame } from '../../src/index.ts';
import * as hexes from '../games/hex-charge/scenes.ts';
import * as vanguard from '../games/vanguard/models.ts';
import * as warstrike from '../games/warstrike/scenes.ts';
import { expectChances, mean } from '../support.ts';

const own = (roll, effects) => ({ traits: [{ name: 'Own', effects: effects.map((effect) => ({ roll, ...effect })) }] });
const lostOf = (left, full) => Object.fromEntries(Object.entries(left).map(([each, p]) => [full - Number(each), p]));
const CAPPED = [{ modify: 1 }, { modify: 1 }, { modify: 1 }, { modify: -1 }, { cap: 1 }];

describe('a cap on modifiers', () => {
  const CAP = 'modifiers count for 1 at most';
  function firstRoll(modify) {
    const stats = { attacks: 9, hit: 4, wound: 4, save: 4, wounds: 20 };
    const units = ['red', 'blue'].map((name) => ({ name, side: name, stats, traits: ['Own'] }));
    const fight = { attacker: 'red', defender: 'blue' };
    const game = startGame({ game: 'custom', units, fight, ...own('hit', [{ modify }, { cap: 1 }]) }, { seed: 1 });
    game.roll();
    return game;
  }

  test('is told only where it holds them back', () => {
    const isTold = (modify) => firstRoll(modify).log.some(({ text }) => text.includes(CAP));
    expect([0, 1, 2, -2].map(isTold)).toEqual([false, false, true, true]);
  });

  test('that a save tells of, though it held nothing back, leaves that save whole', () => {
    const save = saveGame(firstRoll(1)).replace('(Own: +1)', `(Own: +1; Own: ${CAP})`);
    expect([save.includes(CAP), openGame(save).notice]).toEqual([true, undefined]);
  });
});

describe("a user's traits in WarStrike", () => {
  /** The kills of one die that hits on `hit`, where every hit that is not saved on `save` kills. */
  function kills(hit, save, ...effects) {
    const red = warstrike.red(1, { 'weapon-skill': 7 - hit, strength: 6 }, { traits: ['Own'] });
    const blue = warstrike.blue(20, { armour: 7 - save });
    return warstrike.swung([red, blue], { ...own('swing', effects), options: { 'combat-range': 30 } })[
      'defender-losses'
    ];
  }

  test("a re-roll keeps the critical's share", () => {
    expect(kills(3, 3, { reroll: [1, 2, 3, 4, 5], outright: 6 })[1]).toBeCloseTo(4 / 9, 12);
  });

  test("a bonus hit does not inherit its parent's critical", () => {
    expectChances(kills(6, 4, { outright: 6, bonus: 1, on: 6 }), { 0: 5 / 6, 1: 1 / 12, 2: 1 / 12 });
  });

  test('a natural 6 hits and a natural 1 misses, and a modified one does neither', () => {
    expect(kills(7, 7, { succeeds: 6, fails: 1 })[1]).toBeCloseTo(1 / 6, 12);
    expect(kills(6, 4, { modify: 1, outright: 6 })[1]).toBeCloseTo(1 / 6 + 1 / 12, 12);
    expect(kills(1, 7, { modify: -1, succeeds: 6, fails: 1 })[1]).toBeCloseTo(5 / 6, 12);
  });

  test('modifiers are added up before they are capped', () => {
    expect(kills(4, 7, ...CAPPED)[1]).toBeCloseTo(2 / 3, 12);
  });

  test('exploding dice are not cut short', () => {
    expect(mean(kills(4, 7, { explode: 6 }))).toBeCloseTo(3 / 5, 8);
    expect(mean(kills(4, 7, { explode: [5, 6] }))).toBeCloseTo(3 / 4, 8);
  });

  test.for([
    [[5, 6], 2 / 6 + 1 / 12],
    [[4], 1 / 6 + 2 / 12],
    [[2], 3 / 12],
  ])('the faces %j pass the save outright, if they hit', ([outright, chance]) => {
    expect(kills(4, 4, { outright })[1]).toBeCloseTo(chance, 12);
  });

  test('an outright hit that is multiplied is outright each time', () => {
    expectChances(kills(6, 2, { outright: 6, multiply: 2 }), { 0: 5 / 6, 2: 1 / 6 });
  });

  test('a 6+6 is saved as usual where only another face is outright', () => {
    const units = [warstrike.red(1, { attacks: 2, strength: 6 }, { traits: ['Own'] }), warstrike.blue(3)];
    const game = warstrike.played(warstrike.round(['swings'], units, own('swing', [{ outright: 5 }])), [[5, 6], [6]]);
    expect(game.waiting.name).toBe('save');
  });
});

// Here an 8 always explodes, so each figure is one die's worth over the chance that it does not.
describe("a user's traits in Vanguard", () => {
  function wounds(melee, ...effects) {
    const red = { stats: { melee, 'melee-dice': 1 }, traits: ['Own'] };
    const more = { ...own('hit', effects), options: { 'armour-explodes': false } };
    const { measures } = odds(vanguard.duel({ retaliate: false }, red, { stats: { wounds: 60 } }, more));
    return lostOf(measures['defender-wounds-left'], 60);
  }
  const UNSAVED = { outright: [1, 2, 3, 4, 5, 6, 7, 8] };

  test("a re-roll keeps the critical's share", () => {
    const done = wounds(3, { reroll: [1, 2, 3, 4, 5, 6, 7], outright: 8 });
    expect(mean(done)).toBeCloseTo((15 / 64 + 35 / 128) / (49 / 64), 8);
  });

  test("a bonus hit does not inherit its parent's critical", () => {
    expect(mean(wounds(8, { outright: 8, bonus: 1, on: 8 }))).toBeCloseTo(1.5 / 7, 8);
  });

  test('a modified 8 is no natural one, and a natural 1 misses', () => {
    expect(mean(wounds(7, { modify: 1, outright: 8 }))).toBeCloseTo((1 + 2 / 2) / 7, 8);
    expect(wounds(2, { modify: 5 }, UNSAVED)[0]).toBeCloseTo(1 / 8, 12);
  });

  test('modifiers are added up before they are capped', () => {
    expect(wounds(4, ...CAPPED, UNSAVED)[0]).toBeCloseTo(2 / 8, 12);
  });

  test('exploding dice are not cut short', () => {
    expect(mean(wounds(5, UNSAVED))).toBeCloseTo(4 / 7, 8);
    expect(mean(wounds(5, { explode: 7 }, UNSAVED))).toBeCloseTo(2 / 3, 8);
  });

  test('an outright hit that is multiplied is outright each time', () => {
    expect(mean(wounds(8, { outright: 8, multiply: 2 }))).toBeCloseTo(2 / 7, 8);
  });
});

describe("a user's traits in a hex charge", () => {
  /** The damage of one blow that needs `hit`. A hit of 1d2−1 wounds half the time, and always if it is outright. */
  function damage(hit, dice, ...effects) {
    const red = hexes.red({ thac0: hit + 5, weapons: hexes.dealing(dice), traits: ['Own'] });
    const more = { ...own('hit', effects), options: { criticals: false } };
    const { measures } = odds(hexes.scene([red, hexes.blue({ hp: 100, weapons: [] })], { charge: 'none' }, more));
    return lostOf(measures['defender-hp-left'], 100);
  }

  test("a re-roll keeps the critical's share", () => {
    const reroll = Array.from({ length: 19 }, (_, face) => face + 1);
    expect(damage(11, '1d2-1', { reroll, outright: 20 })[1]).toBeCloseTo(39 / 400 + (9 * 19) / 800, 12);
  });

  test("a bonus hit does not inherit its parent's critical", () => {
    expectChances(damage(20, '1d2-1', { outright: 20, bonus: 1, on: 20 }), { 0: 19 / 20, 1: 1 / 40, 2: 1 / 40 });
  });

  test('a natural 20 hits and a natural 1 misses, and a modified one does neither', () => {
    expect(damage(21, '1', { succeeds: 20, modify: 1 })[1]).toBeCloseTo(1 / 20, 12);
    expect(damage(1, '1', { succeeds: 20, modify: -1 })[1]).toBeCloseTo(19 / 20, 12);
  });

  test('modifiers are added up before they are capped', () => {
    expect(damage(11, '1', ...CAPPED)[1]).toBeCloseTo(11 / 20, 12);
  });

  test('exploding dice are not cut short', () => {
    expect(mean(damage(11, '1', { explode: 20 }))).toBeCloseTo(10 / 19, 8);
    expect(mean(damage(11, '1', { explode: [19, 20] }))).toBeCloseTo(10 / 18, 8);
  });
});
