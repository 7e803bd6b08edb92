import { describe, expect, test } from 'vitest';
import { odds } from '../../../src/index.ts';
import { expectChances, rolled } from '../../support.ts';
import { asked, duel, isGone, model, nextRoll, piece, placeOf, played, shoot, table, walk } from './models.ts';

const BLUE = model('Blue', [20, 40], 270);
const broken = (units, more = {}) => table(units, { ...more, red: { broken: true, edge: 'bottom', ...more.red } });
const fallback = (scenario) => asked(scenario, { action: 'fallback' }).outcomes;
const fled = (scenario) => played(scenario, [{ do: 'activate' }], [[2]]);

describe('a broken warband', () => {
  test('VG-NRV-1: has fewer than half of its models; exactly half is not broken', () => {
    const began = (starting) =>
      table([model('Red', [20, 20], 90), model('Rob', [5, 20], 90), BLUE], { red: { starting } });
    expect([fallback(began(4)).holds, fallback(began(5)).holds]).toEqual([1, 0.5]);
  });

  test('VG-NRV-2: is found to be so only as the next round starts', () => {
    const units = [
      model('Blue', [20, 26], 270),
      model('Red', [10, 10], 90),
      model('Rob', [20, 20], 90, { state: { wounds: 1 } }),
    ];
    const actions = [{ unit: 'Blue', do: 'shoot', target: 'Rob' }, walk([10, 11]), walk([10, 12])];
    const scenario = table(units, { red: { starting: 4 } });
    const sameRound = played(scenario, actions.slice(0, 2), [[5], [2]]);
    expect([isGone(sameRound, 'Rob'), sameRound.outcome !== undefined, placeOf(sameRound, 'Red')[1]]).toEqual([
      true,
      true,
      11,
    ]);
    const next = [...actions.slice(0, 2), { unit: 'Blue', do: 'end' }, actions[2]];
    expect(nextRoll(played(scenario, next, [[5], [2], [0, 0, 0], [0, 0, 0]]))).toBe('1 for nerve, 5+');
  });

  test('VG-NRV-3: checks each unengaged model once as it activates, and no engaged one', () => {
    const game = played(broken([model('Red', [20, 30], 90), BLUE]), [walk([20, 31]), shoot], [[5]]);
    expect([placeOf(game, 'Red')[1], nextRoll(game)]).toEqual([31, '1 for hit, 5+']);
    expect(nextRoll(played(broken([model('Red', [20, 39], 90), BLUE]), [{ do: 'melee' }]))).toBe('2 for hit, 4+');
  });

  test('VG-NRV-4: checks a group once, on the Nerve of its nominated model', () => {
    const units = [
      model('Red', [20, 20], 90, { stats: { nerve: 3 } }),
      model('Rob', [22, 20], 90, { stats: { nerve: 7 } }),
      BLUE,
    ];
    const group = (...throws) => played(broken(units, { red: { power: 2 } }), [{ do: 'group', with: 'Rob' }], throws);
    expect(nextRoll(group())).toBe('1 for nerve, 3+');
    expect([group([3]).outcome, placeOf(group([3]), 'Rob')[1]]).toEqual(['done', 20]);
    expect(['Red', 'Rob'].map((name) => placeOf(group([2]), name)[1])).toEqual([10, 10]);
  });
});

describe('a model that fails its check', () => {
  test('VG-NRV-5: goes twice its Speed towards its edge; or stands, and goes its Speed', () => {
    expect(placeOf(fled(broken([model('Red', [20, 20], 30), BLUE])), 'Red')).toEqual([20, 10, 30]);
    const game = fled(broken([model('Red', [20, 20], 90, { state: { 'knocked-down': true } }), BLUE]));
    expect([placeOf(game, 'Red')[1], game.position().units[0].state['knocked-down']]).toEqual([15, false]);
  });

  test('VG-NRV-5: goes the shorter way round terrain and enemies, and pays for difficult ground', () => {
    const red = model('Red', [20, 20], 90);
    const terrain = [piece('impassable', [10, 14, 22.5, 15.5])];
    expect(placeOf(fled(broken([red, BLUE], { terrain })), 'Red')).toEqual([23, 11, 90]);
    const enemy = model('Blue', [19.5, 12.5], 90, { base: '6in square' });
    expect(placeOf(fled(broken([model('Red', [20, 20], 90, { stats: { speed: 8 } }), enemy])), 'Red')).toEqual([
      23, 5, 90,
    ]);
    const marsh = [piece('difficult', [0, 16, 48, 18])];
    expect(placeOf(fled(broken([red, BLUE], { terrain: marsh })), 'Red')).toEqual([20, 13, 90]);
  });

  test('VG-NRV-5: stops short of a friend that is on its spot, and at a wall with no way round', () => {
    const red = model('Red', [20, 20], 90);
    expect(placeOf(fled(broken([red, BLUE, model('Rob', [20, 10], 0)])), 'Red')).toEqual([20, 11, 90]);
    const terrain = [piece('impassable', [0, 14, 48, 15])];
    expect(placeOf(fled(broken([red, BLUE], { terrain })), 'Red')).toEqual([20, 15.5, 90]);
  });

  test('VG-NRV-5: may be steered by its player, but not held back', () => {
    const steer = (end) =>
      played(broken([model('Red', [20, 20], 90), BLUE]), [{ do: 'activate' }], [[2]], { paths: [{ paths: [[end]] }] });
    expect(placeOf(steer([21, 10.1]), 'Red')).toEqual([21, 10.1, 90]);
    expect(() => steer([20, 15])).toThrow('VG-NRV-5');
  });

  test('VG-NRV-6: loses the action that it was given, and can be given no other', () => {
    const scenario = broken([model('Red', [20, 30], 90), BLUE], { red: { power: 1 } });
    const game = played(scenario, [{ ...shoot, 'bonus-dice': 1 }], [[2]]);
    expect([game.outcome, game.position().sides.red.power]).toEqual(['done', 1]);
    expect(() => played(scenario, [shoot, walk([20, 21])], [[2]])).toThrow('VG-NRV-6');
  });

  test('VG-NRV-7: leaves the game if its base reaches the edge', () => {
    const at = (y) => broken([model('Red', [20, y], 90), BLUE]);
    expect(fallback(at(10.5))).toEqual({ holds: 0.5, 'leaves-table': 0.5 });
    expect(fallback(at(10.51))).toEqual({ holds: 0.5, 'falls-back': 0.5 });
    expect(isGone(fled(at(10.5)), 'Red')).toBe(true);
  });

  test('VG-NRV-9: goes to the edge that its warband starts nearest, or opposite the enemy’s', () => {
    const ends = (red, blue) =>
      placeOf(fled(table([model('Red', red, 0), model('Blue', blue, 0)], { red: { broken: true } })), 'Red');
    expect(ends([36, 20], [20, 22])).toEqual([46, 20, 0]);
    expect(ends([20, 20], [30, 3])).toEqual([20, 30, 0]);
  });

  test('VG-NRV-9: on a table with no size, goes away from the enemy and never leaves', () => {
    const bare = {
      ...table([model('Red', [3, 1], 0), model('Blue', [9, 2], 0)], { red: { broken: true } }),
      table: undefined,
    };
    expect(placeOf(fled(bare), 'Red')).toEqual([-7, 1, 0]);
  });
});

describe('Inspiring', () => {
  test('VG-NRV-8: re-rolls a failed test for friends within 6 inches, and for itself', () => {
    const near = (name, x) =>
      fallback(broken([model('Red', [20, 20], 90), BLUE, model(name, [x, 20], 0, { traits: ['Inspiring'] })])).holds;
    expect([near('Rob', 27), near('Rob', 27.01), near('Bob', 27)]).toEqual([0.75, 0.5, 0.5]);
    expect(odds(duel({ action: 'fallback' }, { traits: ['Inspiring'] })).outcomes.holds).toBe(0.75);
  });

  test('VG-NRV-8: helps a model at zero wounds too', () => {
    expect(rolled(duel({ inspired: ['Blue'] }), [[4, 4], [2, 2], [2], [5]]).outcome).toBe('defender-down');
    expectChances(odds(duel({ inspired: ['Blue'] })).outcomes, odds(duel({}, {}, { traits: ['Inspiring'] })).outcomes);
  });
});
