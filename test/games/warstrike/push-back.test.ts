import { describe, expect, test } from 'vitest';
import {
  blue,
  lostOf,
  markersOf,
  placesOf,
  played,
  red,
  refusing,
  roof,
  round,
  row,
  told,
  unit,
  wall,
} from './scenes.ts';

const STRONG = { 'push-back': 3 };
const options = { 'push-back-needs-hit': false };
const pushing = (units, terrain: any[] = [], more = {}) =>
  round(['push-backs'], units, { terrain, options: { ...options, ...more } });

/** Red, at (10, 9), pushes the first of Blue up the table from (10, 10). */
const scene = (terrain: any[] = [], friends: number[][] = [], stats = {}, more = {}) =>
  pushing([red([[10, 9]], STRONG, more), blue([[10, 10], ...friends], stats, more)], terrain);
const endOf = (scenario, throws: any[] = []) => placesOf(played(scenario, throws), 'Blue')[0];

// A lane just one base wide, from which the only way is up the table.
const LANE = [wall([9, 8], [9.5, 11]), wall([10.5, 8], [11, 11])];

test('WS-PB-1: only a group that hit a survivor pushes, and the dead stay put', () => {
  const duel = round(['swings', 'push-backs'], [red([[10, 9]], STRONG), blue([[10, 10]])]);
  expect(endOf(duel, [[1]])).toEqual([10, 10]);
  expect(endOf(duel, [[4], [6]])).toEqual([10, 12]);
  const game = played(duel, [[4], [1], [1]]);
  expect([lostOf(game, 'Blue'), placesOf(game, 'Blue')[0]]).toEqual([[1], [10, 10]]);
});

test('WS-PB-2: attackers whose bases touch push as one group, and others each alone', () => {
  const apart = (step) => {
    const units = [
      red(row(2, 10, 9, step), { 'push-back': 2 }),
      blue([[10, 10]], { 'push-back': 3 }),
      unit('Grey', 'blue', [[10 + step, 10]], { 'push-back': 0 }),
    ];
    const game = played(pushing(units));
    return [...placesOf(game, 'Red'), ...placesOf(game, 'Blue')].map(([, y]) => y);
  };
  expect(apart(1)).toEqual([9, 9, 12]);
  expect(apart(1.02)).toEqual([7, 9, 10]);
});

test('WS-PB-3: unengaged models add nothing to either total', () => {
  const game = played(
    pushing([
      red([
        [10, 9],
        [11, 9],
        [12, 9],
      ]),
      blue(
        [
          [10, 10],
          [10, 11],
        ],
        { 'push-back': 2 },
      ),
    ]),
  );
  expect(told(game, 'WS-PB-3')).toEqual(['Push-Back 1 (Red #1) against 2 (Blue #1)']);
  expect(placesOf(game, 'Red')).toEqual([
    [10, 7],
    [11, 9],
    [12, 9],
  ]);
});

test('WS-PB-4: the lower side goes the set distance, and on a tie nobody moves', () => {
  expect(endOf(scene())).toEqual([10, 12]);
  expect(endOf(pushing([red([[10, 9]], STRONG), blue([[10, 10]])], [], { 'push-back-distance': 3.5 }))).toEqual([
    10, 13.5,
  ]);
  const tie = played(pushing([red([[10, 9]]), blue([[10, 10]])]));
  expect([placesOf(tie, 'Red')[0], placesOf(tie, 'Blue')[0]]).toEqual([
    [10, 9],
    [10, 10],
  ]);
});

test('WS-PB-4: a pushed model goes away from all attackers, and may not engage a new one', () => {
  const between = pushing([
    red(
      [
        [10, 9],
        [10, 13],
      ],
      STRONG,
    ),
    blue([[10, 10]]),
  ]);
  expect(endOf(between)).toEqual([8, 10]);
  expect(refusing(between, [], 'push-back', { path: [[10, 12]] })).toBe('WS-PB-4');
});

test('WS-PB-4: its owner picks the way, which must be the whole distance', () => {
  expect(placesOf(played(scene(), [], { 'push-back': [{ path: [[11.2, 11.6]] }] }), 'Blue')).toEqual([[11.2, 11.6]]);
  for (const path of [[[10, 11]], [[10, 12.5]], []])
    expect(refusing(scene(), [], 'push-back', { path })).toBe('WS-PB-4');
});

describe.each([['1in'], ['1in square']])('on %s bases', (base) => {
  //  W . W      Friends F leave a gap behind B, in a lane that has no other way out.
  //  F   F
  //  W B W
  //  W R W
  const gap = (width, off = 0) =>
    scene(
      [wall([8, 8], [9.45, 10.6]), wall([10.55, 8], [12, 10.6])],
      [
        [10 + off - width / 2 - 0.5, 11.1],
        [10 + off + width / 2 + 0.5, 11.1],
      ],
      {},
      { base },
    );

  test('WS-PB-5: a gap just wide enough lets a base through', () => {
    expect(endOf(gap(1))).toEqual([10, 12]);
    expect(endOf(gap(1, 0.03))[1]).toBeGreaterThan(11.9);
  });

  test('WS-PB-5: a gap just too narrow stops it', () => {
    expect(endOf(gap(0.97))[1]).toBeLessThan(11.05);
    expect(refusing(gap(0.97), [], 'push-back', { path: [[10, 12]] })).toBe('WS-PB-5');
  });

  test('WS-PB-6: it slides along a wall for the rest of the distance', () => {
    const walled = scene([wall([0, 11], [20, 12])], [], {}, { base });
    expect(endOf(walled)).toEqual([11.5, 10.5]);
    expect(refusing(walled, [], 'push-back', { path: [[10, 12]] })).toBe('WS-PB-6');
  });

  test('WS-PB-6: in a dead end it goes as far as it can, unharmed', () => {
    const game = played(scene([...LANE, wall([9, 11], [11, 12])], [], {}, { base }));
    expect([placesOf(game, 'Blue'), lostOf(game, 'Blue'), game.outcome]).toEqual([[[10, 10.5]], [], 'fighting-on']);
  });
});

test('WS-PB-6: it may not slide along a wall towards those that it was engaged with', () => {
  const slanted = pushing([red([[9.4, 9.2]], STRONG), blue([[10, 10]])], [wall([0, 11], [20, 12])]);
  expect(endOf(slanted)).toEqual([11.75, 10.5]);
  expect(
    refusing(slanted, [], 'push-back', {
      path: [
        [10, 10.5],
        [8.5, 10.5],
      ],
    }),
  ).toBe('WS-PB-6');
});

//  W W W
//    B W      Red is in the mouth of the corner.
//  R   W
const CORNERED = [red([[9.4, 9.2]], STRONG), blue([[10, 10]])];

test('WS-PB-6: in a corner it goes into the angle, and stops', () => {
  const corner = [wall([0, 10.6], [11, 12]), wall([10.6, 0], [12, 12])];
  const flanked = [
    red(
      [
        [9.4, 9.2],
        [8.9, 10.1],
      ],
      STRONG,
    ),
    CORNERED[1],
  ];
  expect(endOf(pushing(flanked, corner))).toEqual([10.1, 10.1]);
});

test('WS-PB-7: at an edge with room it follows the edge', () => {
  const game = played(scene([roof(6, [0, 0], [20, 11])]));
  expect([placesOf(game, 'Blue')[0], told(game, 'WS-PB-7')]).toEqual([[11.5, 10.5], []]);
});

test('WS-PB-7: at an edge with no room it falls', () => {
  const game = played(scene([roof(1.5, [9.4, 0], [10.6, 11])]));
  expect([placesOf(game, 'Blue')[0], game.outcome]).toEqual([[10, 11.5], 'fighting-on']);
  expect(told(game, 'WS-PB-7')[0]).toContain('falls 1.5 inches');
});

test('WS-PB-7: enemies on either hand leave it no room to follow the edge', () => {
  const hemmed = pushing(
    [
      red(
        [
          [10, 9],
          [8.5, 10.4],
          [11.5, 10.4],
        ],
        STRONG,
      ),
      blue([[10, 10]]),
    ],
    [roof(1, [0, 0], [20, 11])],
  );
  expect(endOf(hemmed)).toEqual([10, 11.5]);
  expect(refusing(hemmed, [], 'push-back', { path: [[10, 10.2]] })).toBe('WS-PB-7');
});

test('WS-PB-7: two roofs of one height have no edge between them, and a parapet stops a fall', () => {
  expect(endOf(scene([...LANE, roof(6, [0, 0], [20, 11]), roof(6, [5, 11], [15, 20])]))).toEqual([10, 12]);
  expect(endOf(scene([...LANE, roof(6, [0, 0], [20, 11]), wall([0, 11], [20, 11.2])]))).toEqual([10, 10.5]);
});

const ROOFS = [...LANE, roof(6, [0, 0], [20, 11]), roof(2, [0, 11], [20, 20])];

test('WS-PB-8: from a 6-inch roof to a 2-inch roof is a 4-inch fall, at +2 Strength, with no save', () => {
  const fall = scene(ROOFS, [], { toughness: 2 });
  expect(played(fall).waiting.text).toBe('Red: 2 dice to kill Blue, needing 5 or less (a fall of 4 inches: +2)');
  const [lives, dies] = [played(fall, [[5, 6]]), played(fall, [[5, 5]])];
  expect([lostOf(lives, 'Blue'), placesOf(lives, 'Blue')[0]]).toEqual([[], [10, 11.5]]);
  expect([lostOf(dies, 'Blue'), markersOf(dies, 'Blue'), dies.outcome]).toEqual([[1], 1, 'attacker-wins']);
});

test('WS-PB-8: only each full 2 inches counts, from the highest Strength in the group, and the test may be declined', () => {
  const units = [
    red([[10, 9]], { ...STRONG, strength: 1 }),
    unit('Ogre', 'red', [[10, 8]], { strength: 2 }),
    blue([[10, 10]]),
  ];
  const fall = pushing(units, [...LANE, roof(3.9, [0, 0], [20, 11])]);
  expect(played(fall).waiting.text).toContain('Ogre: 1 die to kill Blue, needing 3 or less');
  expect(played(fall, [], { 'fall-test': [false] }).outcome).toBe('fighting-on');
});

test('WS-PB-9: it lands clear of those below, and with nowhere to land the edge holds it', () => {
  const [x, y] = endOf(scene([...LANE, roof(1, [0, 0], [20, 11])], [[10, 11.6]]));
  expect(Math.hypot(x - 10, y - 11.6)).toBeGreaterThanOrEqual(1);
  expect(Math.hypot(x - 10, y - 11.5)).toBeLessThan(1.2);
  expect(endOf(scene([...LANE, roof(1, [0, 0], [20, 11]), wall([0, 11.5], [20, 20])]))).toEqual([10, 10.5]);
});

test('WS-TER-3: the side of a higher roof and the edge of the table are walls to a pushed model', () => {
  expect(endOf(scene([...LANE, roof(1, [0, 11], [20, 20])]))).toEqual([10, 10.5]);
  expect(endOf({ ...scene(), table: { size: [20, 11], terrain: LANE } })).toEqual([10, 10.5]);
});

test('WS-TER-3: of several pushed at once, those with room go first', () => {
  const terrain = [roof(1, [0, 0], [20, 10.5]), wall([9, 8], [9.5, 10.5])];
  const game = played(
    pushing(
      [
        red(
          [
            [10, 9],
            [11, 9],
          ],
          STRONG,
        ),
        blue([
          [10, 10],
          [11, 10],
        ]),
      ],
      terrain,
    ),
  );
  expect(placesOf(game, 'Blue')[1]).toEqual([13, 10]);
  expect(game.log.findLast(({ text }) => text.includes(' is pushed'))?.text).toContain('Blue #1');
  // The first cannot follow it along the edge without touching the second attacker.
  expect(told(game, 'WS-PB-7')).toEqual([expect.stringContaining('Blue #1 is pushed off')]);
  const roomy = played(
    pushing(
      [
        red([[10.5, 10 - Math.sqrt(0.75)]], STRONG),
        blue([
          [10, 10],
          [11, 10],
        ]),
      ],
      [roof(1, [0, 0], [20, 10.5])],
    ),
  );
  expect(placesOf(roomy, 'Blue')).toEqual([
    [8, 10],
    [13, 10],
  ]);
});
