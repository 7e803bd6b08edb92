import { describe, expect, test } from 'vitest';
import { check, play, startGame } from '../../../src/index.ts';
import { failureOf, unitIn } from '../../support.ts';
import { asked, blue, box, double, move, red, ruling, script, unit, WARPATH } from './support.ts';

const FAR = blue({ at: [[40, 40]] });
const lone = (more = {}) => [red({ at: [[10, 10]], ...more }), FAR];
const across = (kind, more = {}) => ({ terrain: [box(kind, [0, 12, 20, 13])], ...more });

describe('movement', () => {
  test('WP-MOVE-1: a model goes its Speed in a Move, and twice that in a Double Move', () => {
    expect([16, 16.01].map((y) => ruling(lone(), [move([[10, y]])]))).toEqual(['legal', 'WP-MOVE-1']);
    expect([22, 22.01].map((y) => ruling(lone(), [double([[10, y]])]))).toEqual(['legal', 'WP-MOVE-1']);
  });

  test('WP-MOVE-2: the whole length of a bent path counts', () => {
    expect(
      [13, 13.1].map((x) =>
        ruling(lone(), [
          move([
            [10, 13],
            [x, 13],
          ]),
        ]),
      ),
    ).toEqual(['legal', 'WP-MOVE-1']);
  });

  test('WP-MOVE-3: models end within 1 inch of another, and teams within 2', () => {
    const pair = lone({
      at: [
        [10, 10],
        [11.5, 10],
      ],
    });
    const ending = (x, more?) => ruling(pair, [move([], [[x, 10]])], more);
    expect([ending(12), ending(12.1), ending(13, WARPATH), ending(13.1, WARPATH)]).toEqual([
      'legal',
      'WP-MOVE-3',
      'legal',
      'WP-MOVE-3',
    ]);
  });

  test('WP-MOVE-3: two pairs are coherent, unless a chain is asked for', () => {
    const four = lone({
      at: [
        [10, 10],
        [11, 10],
        [12, 10],
        [13, 10],
      ],
    });
    const split = [move([], [], [[16, 10]], [[17, 10]])];
    expect([ruling(four, split), ruling(four, split, { options: { coherency: 'chain' } })]).toEqual([
      'legal',
      'WP-MOVE-3',
    ]);
  });

  test('WP-MOVE-4: a scattered unit must first restore coherency, or close up as far as it can', () => {
    const scattered = (x) =>
      lone({
        at: [
          [10, 10],
          [x, 10],
        ],
      });
    expect(ruling(scattered(15), [{ do: 'rally' }])).toBe('WP-MOVE-4');
    expect(ruling(scattered(15), [move([], [[14, 10]])])).toBe('WP-MOVE-4');
    expect(ruling(scattered(15), [move([], [[12, 10]])])).toBe('legal');
    expect(ruling(scattered(46), [double([[22, 10]], [[34, 10]])])).toBe('legal');
    expect(ruling(scattered(46), [double([[15, 10]], [[34, 10]])])).toBe('WP-MOVE-4');
  });

  test('WP-MOVE-5: friends never block a path', () => {
    expect(ruling([...lone(), unit('Red two', { at: [[10, 12]] })], [move([[10, 14]])])).toBe('legal');
  });

  test('WP-MOVE-6: a move that passes within 1 inch of an enemy is refused with the measurement', () => {
    const passing = (x) => check(script([red({ at: [[10, 10]] }), blue({ at: [[x, 13]] })], [move([[10, 16]])]));
    expect(passing(12.01).legal).toBe(true);
    expect(passing(12).rule).toBe('WP-MOVE-6');
    expect(passing(11.4)).toMatchObject({
      reason: expect.stringContaining('Red passes 0.4 inches from Blue'),
      measurement: { inches: expect.closeTo(0.4, 9) },
    });
  });

  test('WP-MOVE-7: no base ends on another or leaves the table, and one that starts close may move away', () => {
    expect(ruling([...lone(), unit('Red two', { at: [[10, 12]] })], [move([[10, 12.5]])])).toBe('WP-MOVE-7');
    expect(ruling(lone({ at: [[3, 10]] }), [move([[0.4, 10]])])).toBe('WP-MOVE-7');
    const close = [red({ at: [[10, 10]] }), blue({ at: [[10, 11.5]] })];
    expect(
      [
        [10, 6],
        [11, 11],
      ].map((to) => ruling(close, [move([to])])),
    ).toEqual(['legal', 'WP-MOVE-6']);
  });

  test("WP-MOVE-8: the swing of a hull's corners counts towards its move", () => {
    const tank = lone({ base: '76.2x101.6mm', facing: 90 });
    expect([12, 12.2].map((y) => ruling(tank, [{ ...move([[10, y]]), facing: 0 }]))).toEqual(['legal', 'WP-MOVE-8']);
  });

  test('WP-MOVE-8: a hull pivots the short way, however its facings are written', () => {
    // A quarter turn swings the corners of a 3 by 4 inch hull 3.93 inches.
    const tank = lone({ base: '76.2x101.6mm', facing: -180 });
    const rulings = [12.07, 12.08].map((y) => ruling(tank, [{ ...move([[10, y]]), facing: 270 }]));
    expect(rulings).toEqual(['legal', 'WP-MOVE-8']);
  });

  test('an illegal action changes nothing', () => {
    const { actions: _none, ...battle } = script(lone(), []);
    const game = startGame(battle);
    const before = JSON.stringify([game.position(), game.tape, game.log]);
    expect(failureOf(() => game.choose({ unit: 'Red', ...move([[10, 30]]) })).rule).toBe('WP-MOVE-1');
    expect(JSON.stringify([game.position(), game.tape, game.log])).toBe(before);
  });
});

describe('terrain', () => {
  test('WP-TER-1: terrain never shortens a move', () => {
    expect(ruling(lone(), [move([[10, 16]])], { terrain: [box('defensible', [0, 11, 20, 20])] })).toBe('legal');
  });

  test('WP-TER-2: no part of a base goes over terrain in a Double Move', () => {
    const brushing = (right) =>
      ruling(lone(), [double([[10, 20]])], { terrain: [box('obstacle', [0, 12, right, 13])] });
    expect([brushing(9.5), brushing(9.6)]).toEqual(['legal', 'WP-TER-2']);
    const options = { 'no-double-move-over': ['defensible'] };
    expect(ruling(lone(), [double([[10, 20]])], across('obstacle', { options }))).toBe('legal');
  });

  test('WP-TER-3: nothing crosses impassable terrain', () => {
    expect(ruling(lone(), [move([[10, 15]])], across('impassable'))).toBe('WP-TER-3');
  });

  test('WP-TER-4: decorative terrain costs nothing, even in a Double Move', () => {
    expect(ruling(lone(), [double([[10, 22]])], across('decorative'))).toBe('legal');
  });

  test('WP-TER-5: an obstacle costs nothing to cross', () => {
    expect(ruling(lone(), [move([[10, 16]])], across('obstacle'))).toBe('legal');
  });

  test('WP-TER-6: touching an obstacle within 3 inches of a base that touches it is contact', () => {
    const units = [red({ at: [[12, 8]] }), blue({ at: [[10, 13.5]] })];
    const charge = (x) => ruling(units, [{ ...move([[x, 11.5]]), target: 'Blue' }], across('obstacle'));
    expect([charge(13), charge(14)]).toEqual(['legal', 'WP-CHG-1']);
  });

  const RUIN = { terrain: [box('defensible', [5, 5, 20, 20], { height: 3 })] };

  test("WP-TER-8: changing level costs the terrain's height", () => {
    expect([13, 13.1].map((y) => ruling(lone(), [move([[10, y, 1]])], RUIN))).toEqual(['legal', 'WP-TER-8']);
  });

  test('WP-TER-12: a model climbs only the levels that there are', () => {
    expect(ruling(lone(), [move([[10, 10, 2]])], RUIN)).toBe('WP-TER-12');
  });

  test('WP-TRT-6: Anti-Grav crosses terrain and enemies, but must end in a legal place', () => {
    const units = [red({ at: [[10, 10]], traits: ['Anti-Grav'] }), blue({ at: [[10, 16]] })];
    const flying = (y) => ruling(units, [double([[10, y]])], across('impassable'));
    expect([flying(20), flying(17.5), flying(12.5)]).toEqual(['legal', 'WP-MOVE-6', 'WP-TER-3']);
  });

  test('WP-TRT-6: Reckless Advance may Double Move over an obstacle, but not in Warpath', () => {
    const reckless = (more) =>
      ruling(lone({ traits: ['Reckless Advance'] }), [double([[10, 20]])], across('obstacle', more));
    expect([reckless({}), reckless(WARPATH)]).toEqual(['legal', 'WP-TER-2']);
  });
});

describe('buildings in Warpath', () => {
  const mill = (more = {}) => ({ ...WARPATH, terrain: [box('defensible', [8, 12, 14, 18], more)] });
  const pair = (y) =>
    red({
      at: [
        [10, y],
        [11.5, y],
      ],
    });
  const held = (y) => [red({ at: [[11, y]] }), blue({ at: [[11, 16]] })];

  test('WP-TER-9: a unit that touches a piece may enter it, if all of it fits', () => {
    const enter = (y, more?) => ruling([pair(y), FAR], [{ do: 'enter' }], mill(more));
    expect([enter(11.5), enter(11.4), enter(11.5, { capacity: 1 })]).toEqual(['legal', 'WP-TER-9', 'WP-TER-9']);
  });

  test("WP-TER-10: a unit inside only moves to leave, measured from the piece's edge to the far side of its base", () => {
    const inside = [red({ at: [[11, 17]] }), FAR];
    const to = (y) => ruling(inside, [move([[11, y]])], mill());
    expect([14, 6.5, 6.4, 5.9].map(to)).toEqual(['WP-TER-10', 'legal', 'WP-TER-10', 'WP-MOVE-1']);
  });

  test('WP-TER-10: the 1 inch limit and ranges are measured to the piece', () => {
    expect(ruling(held(6), [move([[11, 10.6]])], mill())).toBe('WP-MOVE-6');
    const pistol = red({ at: [[11, 6]], weapons: [{ range: 6 }] });
    expect(ruling([pistol, held(6)[1]], [{ do: 'shoot', target: 'Blue' }], mill())).toBe('legal');
  });

  test('WP-TER-11: an occupied piece is assaulted from within 1 inch of it', () => {
    const reaches = (y) =>
      !asked(held(y), { move: 'move' }, { ...WARPATH, table: { terrain: mill().terrain } }).outcomes['charge-fails'];
    expect([reaches(4.5), reaches(4.4)]).toEqual([true, false]);
  });

  test('a unit that enters stands wholly inside', () => {
    const { at } = unitIn(play(script([pair(11.5), FAR], [{ do: 'enter' }], mill())), 'Red');
    expect(at.every(([x, y]) => x >= 8.5 && x <= 13.5 && y >= 12.5 && y <= 17.5)).toBe(true);
  });
});
