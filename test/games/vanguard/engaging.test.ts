import { describe, expect, test } from 'vitest';
import { odds } from '../../../src/index.ts';
import { heading, stepped } from '../../../src/space/point.ts';
import { expectChances, failureOf, unitIn } from '../../support.ts';
import {
  asked,
  charge,
  duel,
  isGone,
  model,
  nextRoll,
  piece,
  placeOf,
  played,
  ruling,
  run,
  stateOf,
  table,
  to,
  verdict,
  walk,
} from './models.ts';

const RED = model('Red', [20, 14], 90);
const BLUE = model('Blue', [20, 20], 270);
const engage = { do: 'run', target: 'Blue' };

test('VG-ENG-1: Melee may target any enemy in base contact, and no other', () => {
  const units = [model('Red', [20, 20], 90), model('Blue', [20, 19], 90), model('Bob', [21.02, 20], 180)];
  expect(ruling(table(units), { do: 'melee', target: 'Blue' })).toBe('legal');
  expect(verdict(table(units), { do: 'melee', target: 'Bob' })).toMatchObject({ rule: 'VG-ENG-1', measurement: {} });
});

describe('placing a model that engages', () => {
  test.for([0, 30, 77.7, 200, 315])('VG-ENG-2: it is flush and central on a base that faces %d', (facing) => {
    for (const [turn, reach] of [
      [0, 1],
      [90, 0.5],
      [180, 1],
      [270, 0.5],
    ]) {
      const out = heading(facing + turn);
      const start = stepped(stepped([20, 20], out, 6), heading(facing + turn + 90), 0.2);
      const units = [model('Red', start, 11, { base: '1x2in' }), model('Blue', [20, 20], facing, { base: '1x2in' })];
      const game = played(table(units), [engage, { do: 'melee' }]);
      const [{ at, facing: faces }, wanted] = [unitIn(game, 'Red'), stepped([20, 20], out, reach + 1)];
      expect(at[0][0]).toBeCloseTo(wanted[0], 6);
      expect(at[0][1]).toBeCloseTo(wanted[1], 6);
      expect(faces[0]).toBeCloseTo((facing + turn + 180) % 360, 6);
      expect(nextRoll(game)).toBe('2 for hit, 4+');
    }
  });

  test.for([270, 303])(
    'VG-ENG-2: a second and a third stand either side of the first, on a base facing %d',
    (facing) => {
      const at = (out, along) => stepped(stepped([20, 20], heading(facing), out), heading(facing + 90), along);
      const units = [
        model('Red', at(5, 0), 0),
        model('Rob', at(5, 1.5), 0),
        model('Roy', at(7, 0.3), 0),
        model('Blue', [20, 20], facing, { base: '50mm square', state: { activated: true } }),
        model('Rex', [2, 2], 0),
      ];
      const game = played(
        table(units),
        ['Red', 'Rob', 'Roy'].map((unit) => ({ unit, ...engage, side: 'front' })),
      );
      const flush = (along) => at(25 / 25.4 + 0.5, along).map((inches) => Math.round(inches * 1000) / 1000);
      expect(['Red', 'Rob', 'Roy'].map((name) => placeOf(game, name).slice(0, 2))).toEqual([0, 1, -1].map(flush));
    },
  );

  test('VG-ENG-2: it slides along only as far as terrain or the edge of the table makes it', () => {
    const wide = model('Red', [21, 14], 90, { base: '2in square' });
    const terrain = [piece('impassable', [17, 18, 19.4, 19.2])];
    expect(placeOf(played(table([wide, BLUE], { terrain }), [engage]), 'Red')).toEqual([20.4, 18.5, 90]);
    const edge = table([{ ...wide, at: [[1.2, 14]] }, model('Blue', [0.5, 20], 270)]);
    expect(placeOf(played(edge, [engage]), 'Red')).toEqual([1, 18.5, 90]);
  });

  test("VG-ENG-2: a player's own path that ends touching an enemy is placed on the side that it touched", () => {
    const game = played(table([RED, BLUE]), [run([21.5, 19], [21, 20.3])]);
    expect(placeOf(game, 'Red')).toEqual([21, 20, 180]);
    expect(ruling(table([RED, BLUE]), { ...engage, ...to([20, 19]), side: 'rear' })).toBe('VG-ENG-2');
  });

  test('VG-ENG-7: a Charge that starts within 1 inch of another enemy may come no closer to it', () => {
    const past = (at) => table([model('Red', [10, 10], 90), model('Blue', [10, 20], 270), model('Guard', at, 180)]);
    const straight = { ...charge, ...to([10, 19]) };
    expect([ruling(past([11.5, 10]), straight), ruling(past([11.5, 11.5]), straight)]).toEqual(['legal', 'VG-ENG-4']);
  });

  test('VG-ENG-7: a side with no room cannot be engaged, so a Charge goes to the next', () => {
    const full = table([model('Red', [20.2, 14], 90), BLUE, model('Rob', [20, 19], 90)]);
    expect(ruling(full, { ...charge, side: 'front' })).toBe('VG-ENG-7');
    expect(placeOf(played(full, [charge], [[2, 2, 2, 2]], { retaliate: [false] }), 'Red')).toEqual([21, 20, 180]);
  });
});

test('VG-ENG-3: engaging by a Walk or a Run rolls nothing, and the Melee after it has no bonus die', () => {
  expect(played(table([RED, BLUE]), [engage]).outcome).toBe('done');
  const game = played(table([RED, BLUE]), [{ ...engage, do: 'walk' }, { do: 'melee' }]);
  expect(game.log.some(({ rule }) => rule === 'VG-ENG-3')).toBe(true);
  expect(nextRoll(game)).toBe('2 for hit, 4+');
});

describe('a Charge', () => {
  test('VG-ENG-4: reaches twice Speed, and gives a free Melee with a bonus die', () => {
    const from = (y) => table([model('Red', [20, y], 90), BLUE]);
    expect(nextRoll(played(from(9), [charge]))).toBe('3 for hit, 4+');
    expect(verdict(from(8.5), charge)).toMatchObject({ rule: 'VG-ENG-4', measurement: { inches: 10.5 } });
    expect(asked(from(8.5)).outcomes).toEqual({ 'charge-fails': 1 });
    expectChances(asked(from(9)).outcomes, odds(duel({ action: 'charge', distance: 10 })).outcomes);
    expect(odds(duel({ action: 'charge', distance: 10.01 })).outcomes).toEqual({ 'charge-fails': 1 });
  });

  test('VG-ENG-4: needs sight before it moves', () => {
    const terrain = [piece('decorative', [15, 16, 25, 17], 3)];
    expect(ruling(table([RED, BLUE], { terrain }), charge)).toBe('VG-ARC-6');
    expect(ruling(table([RED, BLUE], { terrain }), { ...charge, ...to([20, 19]) })).toBe('VG-ARC-6');
    expect(ruling(table([RED, BLUE], { terrain }), engage)).toBe('legal');
  });

  test('VG-ENG-4: takes the most direct route, so it cannot go round to the rear as a Run can', () => {
    expect(ruling(table([RED, BLUE]), { ...charge, side: 'rear' })).toBe('VG-ENG-4');
    expect(ruling(table([RED, BLUE]), { ...charge, ...to([23, 16], [20, 19]) })).toBe('VG-ENG-4');
    expect(placeOf(played(table([RED, BLUE]), [{ ...engage, side: 'rear' }]), 'Red')).toEqual([20, 21, 270]);
  });

  test('VG-ENG-7: a route is direct if it is within a quarter of an inch of the shortest', () => {
    // The shortest is 5 inches, and these are 5.24 and 5.26.
    const bent = (x) => ruling(table([RED, BLUE]), { ...charge, ...to([x, 16.5], [20, 19]) });
    expect([bent(20.79), bent(20.81)]).toEqual(['legal', 'VG-ENG-4']);
  });

  test('VG-ENG-4: stays over 1 inch from other enemies, except those within 1 inch of where it ends', () => {
    const past = (at) => ruling(table([RED, BLUE, model('Bob', at, 0)]), { ...charge, ...to([20, 19]) });
    expect(
      [
        [22, 16],
        [22.01, 16],
        [22, 19],
      ].map(past),
    ).toEqual(['VG-ENG-4', 'legal', 'legal']);
    expect(ruling(table([RED, BLUE, model('Bob', [21.9, 16.4], 0)]), charge)).toBe('legal');
  });

  test('VG-ENG-4: loses its bonus die in difficult terrain, which also shortens it', () => {
    const through = (top) =>
      table([model('Red', [20, 12], 90), BLUE], { terrain: [piece('difficult', [10, 14, 30, top])] });
    expect(nextRoll(played(through(16), [charge]))).toBe('2 for hit, 4+');
    expect(ruling(through(16.1), charge)).toBe('VG-RND-6');
  });
});

describe('breaking away', () => {
  const caught = (red = {}, bob = {}) =>
    table([
      model('Red', [20, 20], 90, red),
      model('Blue', [20, 21], 270, { traits: ['Crushing Strength (3)'] }),
      model('Bob', [21, 20], 180, bob),
    ]);
  const away = { do: 'break-away', ...to([10, 20]) };

  test('VG-ENG-5: is one Armour die for each standing enemy, with no Crushing Strength and no explosions', () => {
    expect(nextRoll(played(caught(), [away]))).toBe('2 for armour, 5+');
    expect(nextRoll(played(caught({}, { state: { 'knocked-down': true } }), [away]))).toBe('1 for armour, 5+');
    const game = played(caught(), [away], [[8, 4]]);
    expect([game.outcome, stateOf(game, 'Red').wounds]).toEqual(['escapes', 1]);
  });

  test('VG-ENG-5: a model left with no wounds is removed, with no Nerve test', () => {
    const game = played(caught(), [away], [[4, 1]]);
    expect([game.outcome, isGone(game, 'Red')]).toEqual(['slain', true]);
    expect(ruling(table([RED, BLUE]), away)).toBe('VG-ENG-5');
  });

  test('VG-ENG-6: the survivor Runs, where it is told or else straight away', () => {
    expect(placeOf(played(caught(), [away], [[5, 5]]), 'Red')).toEqual([10, 20, 90]);
    expect(ruling(caught(), { ...away, ...to([9.9, 20]) })).toBe('VG-RND-2');
    expect(placeOf(played(caught(), [{ do: 'break-away' }], [[5, 5]]), 'Red')).toEqual([12.929, 12.929, 45]);
  });
});

describe('paths', () => {
  test('VG-RND-6: difficult terrain costs double while any of the base is on it', () => {
    const muddy = table([model('Red', [10, 10], 90), BLUE], { terrain: [piece('difficult', [5, 11, 15, 12])] });
    expect([ruling(muddy, walk([10, 13])), ruling(muddy, walk([10, 13.01]))]).toEqual(['legal', 'VG-RND-6']);
  });

  test("VG-RND-6: no path crosses impassable terrain or an enemy's base", () => {
    const terrain = [piece('impassable', [22, 10, 23, 18])];
    expect(ruling(table([RED, BLUE], { terrain }), run([25, 14]))).toBe('VG-RND-6');
    expect(ruling(table([RED, BLUE]), run([20, 23]))).toBe('VG-RND-6');
  });

  test('VG-RND-8: a path may cross a friend, but not end on one or leave the table', () => {
    const units = table([model('Red', [2, 2], 90), model('Rob', [2, 4], 0), BLUE]);
    const ends = [
      [2, 6],
      [2, 4.9],
      [0.49, 2],
    ];
    expect(ends.map((end) => ruling(units, walk(end)))).toEqual(['legal', 'VG-RND-8', 'VG-RND-8']);
  });

  test('VG-RND-8: a Walk may be a turn on the spot, but must say something of where it goes', () => {
    const walking = (keys) => played(table([RED, BLUE]), [{ do: 'walk', ...keys }]);
    expect(placeOf(walking({ facing: 180 }), 'Red')).toEqual([20, 14, 180]);
    expect(() => walking({})).toThrow('"walk" needs "paths"');
  });

  test('VG-RND-8: a cavalry base may turn first, to pass through a gap', () => {
    const terrain = [piece('impassable', [0, 12, 9.4, 13]), piece('impassable', [10.6, 12, 20, 13])];
    const gate = table([model('Red', [10, 10], 0, { base: '25x50mm' }), BLUE], { terrain });
    expect([ruling(gate, walk([10, 15])), ruling(gate, { ...walk([10, 15]), facing: 90 })]).toEqual([
      'VG-RND-6',
      'legal',
    ]);
  });

  test('a move towards an enemy stops short of engaging it', () => {
    const game = played(table([RED, BLUE]), [{ do: 'run', towards: [20, 20] }]);
    expect(placeOf(game, 'Red')).toEqual([20, 18.95, 90]);
  });
});

test('VG-RND-8: a model squares up first, to charge through a gap that it would not fit askew', () => {
  const terrain = [piece('impassable', [0, 22, 19.45, 23]), piece('impassable', [20.55, 22, 48, 23])];
  const game = played(table([model('Red', [20, 20], 45), model('Blue', [20, 26], 270)], { terrain }), [charge]);
  expect(placeOf(game, 'Red')).toEqual([20, 25, 90]);
});

test.each([
  ['two walls', 20, [piece('impassable', [0, 22, 19.4, 23]), piece('impassable', [20.6, 22, 48, 23])]],
  ["a wall and the table's edge", 0.6, [piece('impassable', [1.2, 22, 48, 23])]],
])('VG-RND-8: cavalry turns first, to charge between %s at an enemy that stands askew', (_, x, terrain) => {
  const models = [model('Red', [x + 0.8, 20], 45, { base: '25x50mm' }), model('Blue', [x + 2, 26], 300)];
  expect(ruling(table(models, { terrain }), charge)).toBe('legal');
});

describe('a way out of contact', () => {
  const SIDES = { north: [20, 21], south: [20, 19], east: [21, 20], west: [19, 20] };
  const among = (sides, more = {}, friends = []) =>
    table([model('Red', [20, 20], 90), ...sides.map((side) => model(side, SIDES[side], 0)), ...friends], more);
  const BREAK = { do: 'break-away' };

  test('VG-ENG-6: a model that is boxed in by enemies or terrain cannot Break Away', () => {
    const wall = { terrain: [piece('impassable', [18, 20.5, 22, 23])] };
    for (const boxed of [among(Object.keys(SIDES)), among(['south', 'east', 'west'], wall)]) {
      expect(ruling(boxed, BREAK)).toBe('VG-ENG-6');
      expect(failureOf(() => asked(boxed, { action: 'break-away', defender: undefined })).rule).toBe('VG-ENG-6');
    }
  });

  test('VG-ENG-6: one with any way out takes it, past a friend or along its enemies', () => {
    const wall = { terrain: [piece('impassable', [20.5, 19.6, 23, 20.4])] };
    const open = [
      among(['south', 'east', 'west'], {}, [model('Rob', SIDES.north, 0)]),
      among(['north', 'south'], wall),
    ];
    for (const scenario of open) {
      const dice = scenario.units.filter(({ side }) => side === 'blue').map(() => 8);
      const [x, y] = placeOf(played(scenario, [BREAK], [dice]), 'Red');
      expect(Math.max(Math.abs(x - 20), Math.abs(y - 20))).toBeGreaterThan(1.01);
    }
  });
});
