import { describe, expect, test } from 'vitest';
import { startGame } from '../../../src/index.ts';
import { rolled } from '../../support.ts';
import { charge, model, nextRoll, placeOf, played, ruling, run, shoot, stateOf, table, walk } from './models.ts';

const units = (red = {}) => [
  model('Red', [20, 14], 90, red),
  model('Rob', [24, 14], 90),
  model('Blue', [20, 22], 270),
  model('Roy', [20, 9.9], 90),
];
const open = (red = {}, more = {}) => table(units(red), more);
const idle = (...names) => names.map((unit) => ({ unit, do: 'end' }));
const NO_POWER = [0, 0, 0];

describe('a round', () => {
  test('VG-RND-1: sides alternate, and one with nobody left passes', () => {
    expect(ruling(open(), ...idle('Red', 'Rob'))).toBe('VG-RND-1');
    expect(ruling(open(), ...idle('Red', 'Blue', 'Red'))).toBe('VG-RND-1');
    expect(ruling(open(), ...idle('Red', 'Blue', 'Rob', 'Roy'))).toBe('legal');
  });

  test('VG-RND-1: whoever finished first starts the next, after the roll for Power', () => {
    const next = (name) => played(open(), idle('Red', 'Blue', 'Rob', 'Roy', name), [NO_POWER, NO_POWER]);
    expect(next('Blue').position().turn.number).toBe(2);
    expect(() => next('Red')).toThrow('it is the turn of blue');
  });

  test('VG-RND-1: a position remembers who finished first', () => {
    const position = played(open(), idle('Red', 'Blue', 'Rob')).position();
    expect(ruling(position, ...idle('Roy', 'Blue'))).toBe('legal');
    expect(position.sides.blue['finished-first']).toBe(true);
  });
});

describe('an activation', () => {
  test('VG-RND-2: is one long action, or two different short ones', () => {
    expect(ruling(open(), walk([20, 15]), shoot)).toBe('legal');
    expect(ruling(open(), walk([20, 15]), walk([20, 16]))).toBe('VG-RND-2');
    for (const long of [run([20, 16]), charge, { do: 'brace' }])
      expect(ruling(open(), walk([20, 15]), long)).toBe('VG-RND-2');
    expect([ruling(open(), run([10, 14])), ruling(open(), run([9.9, 14]))]).toEqual(['legal', 'VG-RND-2']);
  });

  test('VG-RND-2: begins with Stand Up for a model that is down', () => {
    const down = open({ state: { 'knocked-down': true } });
    expect([ruling(down, shoot), ruling(down, { do: 'stand-up' }, shoot)]).toEqual(['VG-RND-2', 'legal']);
    expect(ruling(down, { do: 'stand-up' }, charge)).toBe('VG-RND-2');
  });

  test('VG-RND-2: moves an engaged model only by Break Away', () => {
    const engaged = open({ at: [[20, 21]] });
    expect([walk([20, 19]), run([20, 19]), charge].map((action) => ruling(engaged, action))).toEqual(
      Array(3).fill('VG-RND-2'),
    );
  });

  test('VG-RND-3: Brace lasts into the next round, until the model activates', () => {
    const braced = [{ do: 'brace' }, ...idle('Blue', 'Rob', 'Roy', 'Blue')];
    expect(stateOf(played(open(), braced, [NO_POWER, NO_POWER]), 'Red').braced).toBe(true);
    expect(stateOf(played(open(), [...braced, ...idle('Red')], [NO_POWER, NO_POWER]), 'Red').braced).toBe(false);
  });

  test('VG-RND-4: may have one extra short action, which fatigues the model', () => {
    const game = played(open(), [run([12, 14]), walk([12, 18])]);
    expect([placeOf(game, 'Red')[1], stateOf(game, 'Red').fatigued]).toEqual([18, true]);
    expect(ruling(open(), run([12, 14]), walk([12, 18]), shoot)).toBe('VG-RND-4');
    expect(ruling(open(), walk([20, 15]), { ...walk([20, 16]), fatigue: true })).toBe('legal');
  });

  test('VG-RND-4: of a fatigued model has one short action left, and no long one', () => {
    const tired = open({ state: { fatigued: true } });
    expect(ruling(tired, charge)).toBe('VG-RND-4');
    expect(stateOf(played(tired, [walk([20, 15])]), 'Red').fatigued).toBe(false);
    expect(stateOf(played(tired, [walk([20, 15]), shoot], [[2]]), 'Red').fatigued).toBe(true);
  });
});

describe('Power', () => {
  const rich = (power, red = {}) => open(red, { red: { power } });
  const powerOf = (game, side = 'red') => game.position().sides[side].power;

  test('VG-RND-5: is three red dice, and those that living models bring', () => {
    const bringing = (more) => ({
      ...open({ traits: ['Power Dice White (2)', 'Blue Power Dice', 'Power Dice Red (1)'], ...more }),
      sides: undefined,
    });
    const game = rolled(bringing({}), [[2, 1, 0, 0], [2, 1], [3], [1, 1, 0]]);
    expect([powerOf(game), powerOf(game, 'blue')]).toEqual([9, 2]);
    expect(powerOf(rolled(bringing({ lost: [1] }), [[2, 1, 0], NO_POWER]))).toBe(3);
    expect(() => startGame(bringing({})).roll([3, 0, 0, 0])).toThrow('shows 0, 1 or 2');
  });

  test('VG-RND-5: red, white and blue dice each have their own faces', () => {
    const bringing = { ...open({ traits: ['Power Dice White (1)', 'Power Dice Blue (1)'] }), sides: undefined };
    const faces = [[], [NO_POWER], [NO_POWER, [0]]].map(
      (throws) => /\w+ dice: [\d ]+/.exec(rolled(bringing, throws).waiting.text)[0],
    );
    expect(faces).toEqual(['red dice: 0 0 1 1 1 2', 'white dice: 0 1 1 1 2 2', 'blue dice: 1 1 2 2 2 3']);
  });

  test('may be bent by a trait of your own', () => {
    const traits = [{ name: 'Seer', effects: [{ roll: 'power', modify: 2 }] }];
    expect(powerOf(rolled({ ...open({ traits: ['Seer'] }), sides: undefined, traits }, [NO_POWER, NO_POWER]))).toBe(2);
  });

  test('VG-RND-5: buys a bonus attack die for a point', () => {
    const game = played(rich(3), [{ ...charge, 'bonus-dice': 2 }]);
    expect([nextRoll(game), powerOf(game)]).toEqual(['5 for hit, 4+', 1]);
    expect(ruling(rich(1), { ...charge, 'bonus-dice': 2 })).toBe('VG-RND-5');
  });

  test('VG-RND-7: buys a bonus Armour die once the hits are known', () => {
    const shot = (...throws) => played(open({}, { blue: { power: 2 } }), [shoot], throws, { 'armour-dice': [1] });
    expect(nextRoll(shot([5]))).toBe('2 for armour, 5+');
    expect([powerOf(shot([5], [2, 5]), 'blue'), stateOf(shot([5], [2, 5]), 'Blue').wounds]).toEqual([1, undefined]);
    expect(powerOf(shot([2]), 'blue')).toBe(2);
  });

  test('VG-RND-7: buys an extra activation straight after one of its own', () => {
    const extra = { unit: 'Rob', do: 'extra-activation' };
    const game = played(rich(1), [
      run([12, 14]),
      walk([12, 15]),
      extra,
      { unit: 'Rob', ...walk([24, 15]) },
      ...idle('Blue'),
    ]);
    expect([placeOf(game, 'Rob')[1], powerOf(game)]).toEqual([15, 0]);
    expect([ruling(rich(0), walk([20, 15]), extra), ruling(rich(1), extra)]).toEqual(['VG-RND-5', 'VG-RND-7']);
  });

  test('VG-RND-7: clears fatigue in its own turn or in the end phase, and is then lost', () => {
    const tired = { state: { fatigued: true } };
    expect(ruling(rich(1, tired), { do: 'clear-fatigue' }, charge)).toBe('legal');
    expect(ruling(rich(0, tired), { do: 'clear-fatigue' })).toBe('VG-RND-5');
    const round = [run([12, 14]), walk([12, 15]), ...idle('Blue', 'Rob', 'Roy', 'Blue')];
    const after = (clears) => played(rich(3), round, [NO_POWER, NO_POWER], { 'clear-fatigue': [clears] });
    expect([true, false].map((clears) => stateOf(after(clears), 'Red').fatigued)).toEqual([false, true]);
    expect(powerOf(after(false))).toBe(0);
  });

  test('VG-RND-5: two points buy a group action, with up to two friends within 3 inches', () => {
    const group = { do: 'group', with: ['Rob'] };
    const acting = [
      { unit: 'Rob', ...walk([24, 15]) },
      walk([20, 15]),
      { unit: 'Rob', ...walk([24, 16]), fatigue: true },
    ];
    const game = played(rich(2), [group, ...acting, ...idle('Blue')]);
    expect([placeOf(game, 'Red')[1], placeOf(game, 'Rob')[1], powerOf(game)]).toEqual([15, 16, 0]);
    expect([ruling(rich(1), group), ruling(rich(2), { ...group, with: ['Rob', 'Roy'] })]).toEqual([
      'VG-RND-5',
      'VG-RND-5',
    ]);
  });
});
