import { describe, expect, test } from 'vitest';
import { odds } from '../../../src/index.ts';
import { expectChances, mean, rolled } from '../../support.ts';
import { asked, charge, duel, isGone, melee, model, nextRoll, placeOf, played, stateOf, table } from './models.ts';

const MISS = [2, 2];
const roll = (scenario, ...throws) => nextRoll(rolled(scenario, throws));

/** The mean hits of an attack, told by the wounds of a target that never saves. */
function meanHits(red, fight = {}) {
  const traits = [{ name: 'Naked', effects: [{ roll: 'armour', fails: [2, 3, 4, 5, 6, 7, 8] }] }];
  const blue = { stats: { wounds: 200 }, traits: ['Naked'] };
  return 200 - mean(odds(duel({ retaliate: false, ...fight }, red, blue, { traits })).measures['defender-wounds-left']);
}

describe('dice', () => {
  test('VG-DIE-1: a 1 always fails and an 8 always succeeds', () => {
    expect(roll(duel({}, { stats: { melee: 1 } }))).toBe('2 for hit, 2+');
    expect(roll(duel({}, { traits: ['Crushing Strength (6)'] }), [4, 2])).toBe('1 for armour, 8');
    const holds = (nerve) => odds(duel({ action: 'fallback' }, { stats: { nerve } })).outcomes.holds;
    expect([holds(1), holds(12)]).toEqual([7 / 8, 1 / 8]);
  });

  test('VG-MEL-1: a model with no Melee and no dice can be charged, and does no harm either way', () => {
    const harmless = { stats: { melee: undefined, 'melee-dice': 0 } };
    expect(odds(duel({ action: 'charge' }, {}, harmless)).measures['attacker-wounds-left']).toEqual({ 2: 1 });
    expect(odds(duel({ action: 'charge' }, harmless)).measures['defender-wounds-left']).toEqual({ 2: 1 });
  });

  test('VG-DIE-1: no die is re-rolled twice', () => {
    expect(roll(duel({}, { traits: ['Vicious'] }), [1, 4], [1])).toBe('1 for armour, 5+');
  });

  test('VG-DIE-2: an 8 counts and adds a die, without end', () => {
    expect(roll(duel(), [8, 2], [8], [8], [4])).toBe('4 for armour, 5+');
    expect(meanHits({ stats: { melee: 5, 'melee-dice': 1 } })).toBeCloseTo(4 / 7, 9);
  });

  test('VG-DIE-2: Armour dice explode too, unless the option is off', () => {
    const wounds = (more, ...saves) =>
      stateOf(rolled(duel({ retaliate: false }, {}, {}, more), [[4, 4], ...saves]), 'Blue').wounds;
    expect(wounds({}, [8, 2], [5])).toBeUndefined();
    expect(wounds({ options: { 'armour-explodes': false } }, [8, 2])).toBe(1);
  });

  test('VG-DIE-2: twelve exploding dice against exploding Armour agree with the sums worked by hand', () => {
    // One die gives k successes with these chances, when `plain` faces besides the 8 succeed.
    const die = (plain) => Array.from({ length: 90 }, (_, k) => 8 ** -k * ((7 - plain) / 8 + (k > 0 ? plain : 0)));
    const add = (a, b) => a.map((_, k) => a.slice(0, k + 1).reduce((sum, p, i) => sum + p * b[k - i], 0));
    const upTo = (count, one) =>
      Array.from({ length: count }).reduce(
        (all) => [...all, add(all.at(-1), one)],
        [one.map((_, k) => Number(k === 0))],
      );
    const [saves, left] = [upTo(89, die(3)), {}];
    for (const [hits, p] of upTo(12, die(4))[12].entries()) {
      for (const [saved, q] of saves[hits].entries()) {
        const wounds = 100 - Math.max(0, hits - saved);
        left[wounds] = (left[wounds] ?? 0) + p * q;
      }
    }
    const answer = odds(duel({ retaliate: false }, { stats: { 'melee-dice': 12 } }, { stats: { wounds: 100 } }));
    expectChances(answer.measures['defender-wounds-left'], left);
  });

  test('VG-ARC-5: Sneaky dice explode on 7 as well, from the rear alone', () => {
    const sneak = { stats: { melee: 5, 'melee-dice': 1 }, traits: ['Sneaky'] };
    expect(meanHits(sneak, { rear: true })).toBeCloseTo(2 / 3, 9);
    expect(meanHits(sneak)).toBeCloseTo(4 / 7, 9);
    const after = (face) => roll(duel({ rear: true }, sneak), [face]);
    expect([after(6), after(7)]).toEqual(['1 for armour, 6+', '1 for hit, 5+']);
  });

  test('VG-ARC-4 and VG-TRT-1: Crushing Strength adds to the rear in melee, and Piercing in shooting', () => {
    const red = { traits: ['Crushing Strength (2)', 'Piercing (1)'] };
    const blue = { stats: { armour: 3 } };
    expect(roll(duel({ rear: true }, red, blue), [4, 2])).toBe('1 for armour, 6+');
    expect(roll(duel({ rear: true, action: 'shoot' }, red, blue), [5])).toBe('1 for armour, 5+');
  });

  test('VG-TRT-1: Vicious re-rolls 1s, on added dice too', () => {
    expect(roll(duel({}, { traits: ['Vicious'] }), [8, 2], [1], [4])).toBe('2 for armour, 5+');
  });

  test('VG-TRT-1: Vicious re-rolls only in melee, and Marksman only for shots', () => {
    const afterOne = (trait, action, faces) => rolled(duel({ action }, { traits: [trait] }), [faces]).waiting.name;
    expect([afterOne('Vicious', 'melee', [1, 4]), afterOne('Marksman', 'shoot', [1])]).toEqual(['hit', 'hit']);
    expect([afterOne('Marksman', 'melee', [1, 4]), afterOne('Vicious', 'shoot', [1])]).toEqual(['armour', undefined]);
  });
});

describe('an attack', () => {
  test('VG-MEL-1: wounds are hits less saves, and spare saves heal nothing', () => {
    const hurt = { stats: { wounds: 5 }, state: { wounds: 4 } };
    const after = (...throws) => stateOf(rolled(duel({ retaliate: false }, {}, hurt), throws), 'Blue').wounds;
    expect([after([4, 7], [4, 4]), after([4, 7], [5, 4]), after([4, 3], [8], [6])]).toEqual([2, 3, 4]);
  });

  test('VG-MEL-2: outnumbering and a knocked-down target give a die each', () => {
    const dice = (blue, ...others) =>
      nextRoll(played(table([model('Red', [20, 19], 90), model('Blue', [20, 20], 270, blue), ...others]), [melee]))[0];
    const [rob, bob] = [model('Rob', [21, 20], 180), model('Bob', [20, 18], 90)];
    const down = { state: { 'knocked-down': true } };
    expect([dice({}), dice({}, rob), dice({}, rob, bob), dice(down), dice(down, rob)].join('')).toBe('23234');
  });

  test('VG-MEL-3: at zero wounds one Nerve test, harder for each wound below, leaves it down with 1 wound', () => {
    const frail = duel({}, {}, { stats: { wounds: 1 } });
    expect(roll(frail, [4, 2], [2])).toBe('1 for nerve, 5+');
    expect(roll(frail, [4, 4], [2, 2])).toBe('1 for nerve, 6+');
    const game = rolled(duel(), [[4, 4], [2, 2], [5]]);
    expect([game.outcome, stateOf(game, 'Blue')]).toMatchObject(['defender-down', { wounds: 1, 'knocked-down': true }]);
    expect(rolled(duel(), [[4, 4], [2, 2], [4]]).outcome).toBe('attacker-wins');
  });

  test("VG-MEL-3: every wound below zero counts against a referee's bonus to the test", () => {
    const overkill = duel({}, { stats: { 'melee-dice': 6 } }, { stats: { wounds: 1 } });
    const game = rolled(overkill, [Array(6).fill(4), Array(6).fill(2)]);
    game.rule(2, 'a charm');
    game.roll([7]);
    expect(game.outcome).toBe('attacker-wins');
  });

  test('VG-MEL-3: a Grunt, a model that is down and a model that is shot have no test', () => {
    expect(
      rolled(duel({}, {}, { traits: ['Grunt'] }), [
        [4, 4],
        [2, 2],
      ]).outcome,
    ).toBe('attacker-wins');
    expect(
      rolled(duel({}, {}, { state: { 'knocked-down': true } }), [
        [4, 4, 2],
        [2, 2],
      ]).outcome,
    ).toBe('attacker-wins');
    expect(isGone(rolled(duel({ action: 'shoot' }, {}, { state: { wounds: 1 } }), [[5], [2]]), 'Blue')).toBe(true);
  });

  test('VG-RND-3: Brace helps Armour until the model is knocked down', () => {
    const braced = duel({}, {}, { state: { braced: true } });
    expect(roll(braced, [4, 4])).toBe('2 for armour, 4+');
    expect(stateOf(rolled(braced, [[4, 4], [2, 2], [7]]), 'Blue').braced).toBe(false);
  });
});

describe('retaliation', () => {
  test('VG-MEL-4: makes a model fatigued, or activated if it was fatigued, and is not answered', () => {
    const after = (state) => rolled(duel({}, {}, { state }), [MISS, MISS]);
    expect(after({}).outcome).toBe('both-remain');
    expect(stateOf(after({}), 'Blue')).toMatchObject({ fatigued: true, activated: false });
    expect(stateOf(after({ activated: true }), 'Blue')).toMatchObject({ fatigued: true, activated: true });
    expect(stateOf(after({ fatigued: true }), 'Blue')).toMatchObject({ fatigued: true, activated: true });
  });

  test('VG-MEL-4: is not open to a model that is down, or both activated and fatigued', () => {
    expect(rolled(duel({}, {}, { state: { activated: true, fatigued: true } }), [MISS]).outcome).toBe('both-remain');
    expect(rolled(duel({}, {}, { state: { 'knocked-down': true } }), [[2, 2, 2]]).outcome).toBe('both-remain');
  });

  test('VG-MEL-4: is its own player’s choice, turns it round, and has no bonus dice', () => {
    const units = table([
      model('Red', [20, 19], 90),
      model('Blue', [20, 20], 90),
      model('Bob', [21, 19], 180),
      model('Ben', [19, 18.5], 0),
    ]);
    expect(nextRoll(played(units, [melee], [MISS]))).toBe('2 for hit, 4+');
    expect(placeOf(played(units, [melee], [MISS, MISS]), 'Blue')).toEqual([20, 20, 270]);
    const declined = played(units, [melee], [MISS], { retaliate: [false] });
    expect([placeOf(declined, 'Blue'), stateOf(declined, 'Blue').fatigued]).toEqual([[20, 20, 90], false]);
    expect(declined.tape.find((entry) => entry.choice === 'retaliate').side).toBe('blue');
  });

  test('VG-MEL-5: a cavalry base that turns sideways is placed flush, unless that would leave another enemy', () => {
    const units = [model('Red', [21, 20], 180), model('Blue', [20, 20], 90, { base: '1x2in' })];
    expect(placeOf(played(table(units), [melee], [MISS, MISS]), 'Blue')).toEqual([19.5, 20, 0]);
    const held = table([...units, model('Rob', [20, 21.5], 270)]);
    expect(placeOf(played(held, [melee], [[2, 2, 2], MISS]), 'Blue')).toEqual([20, 20, 90]);
  });

  test('VG-MEL-5: an attacker that does not turn takes the retaliation in its rear', () => {
    const backToIt = table([model('Red', [20, 19], 270), model('Blue', [20, 20], 270)]);
    const armour = (turn) => nextRoll(played(backToIt, [{ ...melee, turn }], [MISS, [4, 2]]));
    expect([armour(false), armour(true)]).toEqual(['1 for armour, 6+', '1 for armour, 5+']);
  });
});

describe('a fight to the finish', () => {
  test('VG-MEL-6: goes on in turns, the defender first, until one is removed', () => {
    const game = rolled(
      duel({ rounds: 'all' }),
      Array.from({ length: 6 }, () => MISS),
    );
    const attackers = game.tape.filter((entry) => entry.roll === 'hit').map(({ unit }) => unit);
    expect(attackers).toEqual(['Red', 'Blue', 'Blue', 'Red', 'Red', 'Blue']);
    const { outcomes, method } = odds(duel({ rounds: 'all' }));
    expect([method, Object.keys(outcomes)]).toEqual(['exact', ['attacker-wins', 'defender-wins']]);
  });

  test('VG-MEL-6: between equal Grunts the dice fall to Red, Blue, Blue, Red, and so on', () => {
    const grunt = { stats: { wounds: 1 }, traits: ['Grunt'] };
    const p = odds(duel({ retaliate: false }, grunt, grunt)).outcomes['attacker-wins'];
    const wins = (p * (1 + (1 - p) ** 3)) / (1 - (1 - p) ** 4);
    expectChances(odds(duel({ rounds: 'all' }, grunt, grunt)).outcomes, {
      'attacker-wins': wins,
      'defender-wins': 1 - wins,
    });
  });

  test('ends at once between two that have no dice', () => {
    const harmless = { stats: { 'melee-dice': 0 } };
    expectChances(odds(duel({ rounds: 'all' }, harmless, harmless)).outcomes, { 'both-remain': 1 });
  });
});

describe('a trait of your own', () => {
  const withTrait = (effect, fight = {}, blue = {}) =>
    duel(fight, { traits: ['Knack'] }, blue, { traits: [{ name: 'Knack', effects: [effect] }] });

  test('bends a roll under a circumstance, and is named in the log', () => {
    const lance = { roll: 'hit', when: 'charging', dice: 2 };
    expect([roll(withTrait(lance, { action: 'charge' })), roll(withTrait(lance))]).toEqual([
      '5 for hit, 4+',
      '2 for hit, 4+',
    ]);
    expect(rolled(withTrait(lance, { action: 'charge' }), []).waiting.text).toContain('Knack');
    expect(roll(withTrait({ roll: 'nerve', whose: 'enemy', modify: -1 }), [4, 4], [2, 2])).toBe('1 for nerve, 6+');
  });

  test('may let a hit skip the Armour roll', () => {
    const game = rolled(withTrait({ roll: 'hit', outright: 7 }, { retaliate: false }), [[7, 4], [5]]);
    expect(stateOf(game, 'Blue').wounds).toBe(1);
  });

  test('never lowers the chance to pass a Nerve test with a bonus', () => {
    const holds = (modify) => odds(withTrait({ roll: 'nerve', modify }, { action: 'fallback' })).outcomes.holds;
    expect([-1, 1, 9].map(holds)).toEqual([3 / 8, 5 / 8, 7 / 8]);
  });
});

test('a table gives the same odds as the facts that it shows', () => {
  const units = [
    model('Red', [20, 14], 90),
    model('Blue', [20, 20], 90),
    model('Rob', [20, 21], 270, { traits: ['Inspiring'] }),
  ];
  const told = duel({ action: 'charge', rear: true, outnumbering: true, inspired: ['Red'] });
  expectChances(asked(table(units)).outcomes, odds(told).outcomes);
  expect(nextRoll(played(table(units), [charge]))).toBe('4 for hit, 4+');
});
