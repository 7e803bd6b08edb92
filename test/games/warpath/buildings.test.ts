import { describe, expect, test } from 'vitest';
import { startGame } from '../../../src/index.ts';
import { rolled, unitIn } from '../../support.ts';
import { asked, blue, box, move, question, red, ruling, script, unit, WARPATH } from './support.ts';

const fails = (units, fight, terrain, more = {}) =>
  asked(units, fight, { table: { size: [48, 48], terrain }, ...more }).outcomes['charge-fails'] ?? 0;

describe('levels in Firefight', () => {
  const terrain = [box('defensible', [5, 12, 20, 25], { height: 2, levels: 3 })];
  const lone = (ours, theirs, ...others) => [red({ at: [ours] }), blue({ at: [theirs] }), ...others];
  const reaches = (...places) => fails(lone(...places), { move: 'move' }, terrain) === 0;

  test('WP-TER-8: a charger pays for its climb, up or down, from inside or outside', () => {
    expect([18, 18.1].map((y) => reaches([10, 13], [10, y, 1]))).toEqual([true, false]);
    expect([16, 16.1].map((y) => reaches([10, 13], [10, y, 2]))).toEqual([true, false]);
    expect([15, 15.1].map((y) => reaches([10, 10], [10, y, 1]))).toEqual([true, false]);
    expect([10, 9.9].map((y) => reaches([10, 13, 2], [10, y]))).toEqual([true, false]);
    expect([18, 18.1].map((y) => reaches([10, 13, 2], [10, y, 1]))).toEqual([true, false]);
  });

  test('WP-TER-8: a charger on the level of its target pays for no climb, and stays up', () => {
    expect([20, 20.1].map((y) => reaches([10, 13, 2], [10, y, 2]))).toEqual([true, false]);
    const game = rolled(question(lone([10, 13, 2], [10, 20, 2]), {}, { table: { terrain } }), [[1, 1], [1]]);
    expect(unitIn(game, 'Red').at).toEqual([[10, 19, 2]]);
  });

  test('WP-TER-12: a model is set up only on a level that there is', () => {
    const placed = (at) => () => startGame(script(lone(at, [40, 40]), [move([at])], { terrain }));
    expect(placed([10, 13, 2])).not.toThrow();
    expect(placed([10, 13, 3])).toThrow('there is no level 3 here');
    expect(placed([10, 10, 1])).toThrow('there is no level 1 here');
  });

  test('WP-TER-8: bases touch only on the same level', () => {
    const charge = (end) => ruling(lone([10, 13], [10, 16, 1]), [{ ...move([end]), target: 'Blue' }], { terrain });
    expect([charge([10, 15]), charge([10, 15, 1])]).toEqual(['WP-TER-8', 'legal']);
    const engaged = (level) => ruling(lone([10, 13], [10, 14, level]), [{ do: 'assault' }], { terrain });
    expect([engaged(0), engaged(1)]).toEqual(['legal', 'WP-ACT-5']);
  });

  test('WP-TER-8: bases block each other only on the same level', () => {
    const past = (level, ...path) => ruling(lone([10, 13], [10, 15, level]), [move(path)], { terrain });
    expect([past(0, [10, 18]), past(1, [10, 18]), past(1, [10, 15])]).toEqual(['WP-MOVE-6', 'legal', 'legal']);
    expect([past(1, [10, 13.5, 1]), past(1, [10, 17.1, 1])]).toEqual(['WP-MOVE-6', 'WP-TER-8']);
  });

  test('WP-TER-8: a model directly under its target steps aside to climb, and one may climb over an enemy', () => {
    expect(reaches([10, 15], [10, 15, 1])).toBe(true);
    expect(reaches([10, 13], [10, 17.5, 1], unit('Blue two', { at: [[10, 16]] }))).toBe(true);
  });

  test('WP-GND-2: a loser that is shut in may give ground upstairs', () => {
    const cell = (levels) => [
      box('defensible', [9.4, 9.4, 10.6, 11.6], { height: 2, levels }),
      ...[
        [8, 8, 9.4, 13],
        [10.6, 8, 12, 13],
        [9.4, 11.6, 10.6, 13],
      ].map((sides) => box('impassable', sides)),
    ];
    const units = [red({ at: [[10, 10]] }), blue({ at: [[10, 11]], stats: { resilience: 5 } })];
    const after = (levels) =>
      unitIn(rolled(question(units, {}, { table: { terrain: cell(levels) } }), [[6], [6], [1]]), 'Blue');
    expect([after(1).lost, after(2).at]).toEqual([[1], [[10, 11, 1]]]);
  });
});

describe('leaving a building in Warpath', () => {
  const mill = box('defensible', [10, 10, 18, 15]);
  const team = { base: '2in' };
  const reaches = (at, ...more) =>
    fails(
      [
        red({
          ...team,
          at: [
            [12, 12],
            [15, 12],
          ],
        }),
        blue({ ...team, at: [at] }),
      ],
      { move: 'move' },
      [mill, ...more],
      WARPATH,
    ) === 0;

  test('WP-TER-10: a Move of 6 engages an enemy 7 inches from any wall or corner, and none further', () => {
    const offCorner = (inches) => [18 + 0.6 * (inches + 1), 15 + 0.8 * (inches + 1)];
    expect([[13.1, 2], [26, 11.3], offCorner(7)].map((at) => reaches(at))).toEqual([true, true, true]);
    expect([[13.1, 1.9], [26.1, 11.3], offCorner(7.1)].map((at) => reaches(at))).toEqual([false, false, false]);
  });

  test('WP-TER-10: a unit whose nearest way out is barred leaves by another', () => {
    expect(reaches([14, 5], box('impassable', [9, 7.5, 15.5, 7.8]))).toBe(true);
  });

  test('WP-CHG-7: a garrison that evades goes a whole Move from the far wall, together', () => {
    const units = [
      red({ ...team, at: [[14, 3]] }),
      blue({
        ...team,
        at: [
          [12, 12],
          [16, 12],
        ],
      }),
    ];
    const game = startGame(script(units, [{ do: 'double-move', target: 'Blue' }], { ...WARPATH, terrain: [mill] }), {
      ask: ['reaction'],
    });
    game.choose('evade');
    const [one, other] = unitIn(game.playOn(), 'Blue').at;
    expect(Math.min(one[1], other[1])).toBeGreaterThan(18.5);
    expect(Math.hypot(one[0] - other[0], one[1] - other[1])).toBeLessThanOrEqual(4);
  });
});
