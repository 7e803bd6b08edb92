import { describe, expect, test } from 'vitest';
import { odds, play } from '../../../src/index.ts';
import { expectChances, mean, unitIn } from '../../support.ts';
import { at, blue, hp, next, red, RED_FIRST, ruling, scene, script, thrown, walls } from './scenes.ts';

const FLAT = { options: { criticals: false } };
const logOf = (game, rule) => game.log.filter((line) => line.rule === rule).map(({ text }) => text);

describe('routines', () => {
  const weapons = [
    { name: 'Bite', damage: 5, 'to-hit': -2 },
    { name: 'Claw', damage: 1 },
  ];
  const bear = (more = {}) => red({ weapons, routine: ['claw', 'Claw', 'Bite'], ...more });
  const harm = (unit) => 40 - mean(odds(scene([unit, blue()], { charge: 'none' }, FLAT)).measures['defender-hp-left']);

  test('HX-ATT-1: each attack has its own weapon, whose to-hit adds to the d20', () => {
    expect(harm(bear())).toBeCloseTo(0.55 + 0.55 + 5 * 0.45, 9);
    const game = thrown(scene([bear(), blue()], { charge: 'none' }), [10, 9, 12]);
    expect([hp(game, 'Blue'), ...logOf(game, 'HX-ATT-1')]).toEqual([34, 'Red makes its attacks: Claw, Claw, Bite']);
  });

  test('HX-ATT-1: lost attacks come off its end, and those that were made off its start', () => {
    expect(harm(bear({ state: { 'attacks-lost': 1 } }))).toBeCloseTo(1.1, 9);
    expect(harm(bear({ state: { 'attacks-made': 2 } }))).toBeCloseTo(2.25, 9);
  });

  test('HX-ATT-1: it has as many attacks to lose as its routine lists', () => {
    const units = [bear(), blue({ weapons: [{ damage: 14 }] })];
    const game = thrown(scene(units, { attacker: 'Blue', defender: 'Red', charge: 'none' }), [15]);
    expect(unitIn(game, 'Red').state).toMatchObject({ hp: 26, 'attacks-lost': 2 });
  });

  test("HX-ATT-1: a charger's single blow uses its first", () => {
    expect(hp(thrown(scene([bear(), blue()]), [...RED_FIRST, 8]), 'Blue')).toBe(40 - (1 + 2));
  });

  test('HX-ATT-1: a fight to the finish goes through it in every round', () => {
    const units = [bear(), blue({ hp: 12, weapons: [] })];
    const sixHits = thrown(scene(units, { charge: 'none', rounds: 'all' }), [15, 15, 15, 15, 15]);
    expect([hp(sixHits, 'Blue'), next(sixHits)]).toEqual([3, 'Red hit 12+']);
  });

  test('HX-ATT-1: at two hexes only its polearms reach', () => {
    const armed = { weapons: [...weapons, { name: 'Pike', kind: 'polearm', damage: 3 }], routine: ['Bite', 'Pike'] };
    const game = thrown(scene([red({ ...armed, at: [0, 0] }), blue({ at: [2, 0] })], { charge: 'none' }), [15]);
    expect([hp(game, 'Blue'), next(game)]).toEqual([37, 'defender-holds']);
  });

  test('HX-ATT-1: a routine that does not fit its combatant is refused', () => {
    expect(() => harm(bear({ routine: ['Clow'] }))).toThrow(/routine.*did you mean "Claw"/);
    expect(() => harm(bear({ attacks: 2 }))).toThrow('has 2 "attacks", but this lists 3');
    expect(() => harm(red({ weapons: [{ name: 'Bow', kind: 'missile', damage: 1 }], routine: ['Bow'] }))).toThrow(
      'missile',
    );
  });
});

describe('shooting', () => {
  const BOW = { name: 'Bow', kind: 'missile', range: 12, damage: 1 };
  const archer = (more = {}) => red({ weapons: [BOW], ...more });
  const shot = (units, fight = {}, more = FLAT) => scene(units, { action: 'shoot', ...fight }, more);
  const hitsIn20 = (...asked) => Math.round(20 * (1 - odds(shot(...asked)).measures['defender-hp-left'][40]));
  const SHOOT = { do: 'shoot', target: 'Blue' };

  test('HX-ATT-2: it is -2 past a third of the range, and -5 past two thirds', () => {
    expect([4, 5, 8, 9, 12].map((distance) => hitsIn20([archer(), blue()], { distance }))).toEqual([11, 9, 9, 6, 6]);
    expect(hitsIn20([archer({ at: [0, 0] }), blue({ at: [5, 4] })])).toBe(6);
    expect(hitsIn20([archer({ weapons: [{ ...BOW, range: undefined }] }), blue()], { distance: 90 })).toBe(11);
  });

  test("HX-ATT-2: it is a further -4 at a target in melee with the shooter's friends, but not with others", () => {
    const beside = (side) => [archer({ at: [0, 0] }), blue({ at: [5, 0] }), { ...red({ at: [6, 0] }, 'Third'), side }];
    expect(['red', 'green'].map((side) => hitsIn20(beside(side)))).toEqual([5, 9]);
    expect(hitsIn20([archer(), blue({ state: { 'in-melee': 'Third' } }), red({}, 'Third')])).toBe(7);
  });

  test('HX-ATT-2: it needs a missile weapon, range and sight, and a shooter out of melee', () => {
    const from = (unit, q, ...others) => [unit, blue({ at: [q, 0] }), ...others];
    const bow = archer({ at: [0, 0] });
    expect([
      ruling(from(bow, 12), [SHOOT]),
      ruling(from(bow, 13), [SHOOT]),
      ruling(from(red({ at: [0, 0] }), 5), [SHOOT]),
      ruling(from(bow, 5, blue({ at: [0, 1] }, 'Near')), [SHOOT]),
      ruling(from(bow, 5), [SHOOT], walls([2, 0])),
    ]).toEqual(['legal', 'HX-ATT-2', 'HX-ATT-2', 'HX-ATT-2', 'HX-MOV-4']);
    expect(() => odds(shot([archer(), blue()], { distance: 1 }))).toThrow('would be in melee');
  });

  test('HX-ATT-2: it costs two action points and one attack', () => {
    const units = (more) => [archer({ at: [0, 0], ...more }), blue({ at: [5, 0] })];
    const game = play(script(units({ attacks: 2 }), [SHOOT]), { seed: 1 });
    expect(unitIn(game, 'Red').state).toMatchObject({ 'points-spent': 2, 'attacks-made': 1 });
    expect(logOf(game, 'HX-ATT-2')).toEqual(['Red shoots at Blue with Bow, from 5 hexes, for 2 action points']);
    const spent = [{ 'points-spent': 4 }, { 'attacks-made': 1 }].map((state) => ruling(units({ state }), [SHOOT]));
    expect(spent).toEqual(['HX-ATT-2', 'HX-ATT-2']);
  });

  test('HX-ATT-2: it stuns and knocks back as a blow does', () => {
    const units = [archer({ at: [0, 0], weapons: [{ ...BOW, damage: 10 }] }), blue({ at: [4, 0] })];
    expectChances(odds(shot(units)).outcomes, { 'defender-driven-back': 0.55, 'defender-holds': 0.45 });
    const game = thrown(shot(units), [15]);
    expect([unitIn(game, 'Blue').state.stunned, at(game, 'Blue')]).toEqual([true, [5, 0]]);
  });

  test('HX-ATT-2: it uses the weapon that is named, or else the first that has range', () => {
    const units = [archer({ weapons: [{ ...BOW, name: 'Dart', range: 3, 'to-hit': 6 }, BOW] }), blue()];
    const asked = [{ distance: 2 }, { distance: 2, weapon: 'bow' }, { distance: 5 }];
    expect(asked.map((fight) => hitsIn20(units, fight))).toEqual([15, 11, 9]);
  });
});
