import { describe, expect, test } from 'vitest';
import { play } from '../../../src/index.ts';
import { rolled, unitIn } from '../../support.ts';
import { blue, double, move, red, ruling, script, unit } from './support.ts';

const apart = (more = {}) => [red({ at: [[10, 10]], ...more }), blue({ at: [[10, 30]] })];
const engaged = (more = {}, theirs = {}) => [red({ at: [[10, 10]], ...more }), blue({ at: [[10, 11]], ...theirs })];
const RALLY = { do: 'rally' };
const SHOOT = { do: 'shoot', target: 'Blue' };

describe('activation', () => {
  test('WP-ACT-1: an activation is one long action or two short ones', () => {
    expect(ruling(apart(), [RALLY, move([[10, 12]])])).toBe('legal');
    expect(ruling(apart(), [RALLY, RALLY, RALLY])).toBe('WP-ACT-1');
    expect(ruling(apart(), [RALLY, double([[10, 12]])])).toBe('WP-ACT-1');
    expect(ruling(apart(), [double([[10, 12]]), RALLY])).toBe('WP-ACT-1');
  });

  test('WP-ACT-2: a Move cannot follow a Move', () => {
    expect(ruling(apart(), [move([[10, 12]]), move([[10, 14]])])).toBe('WP-ACT-2');
  });

  test('WP-ACT-3: an engaged unit can neither shoot nor be shot at', () => {
    expect(ruling(engaged(), [SHOOT])).toBe('WP-ACT-3');
    const units = [...engaged(), unit('Red guns', { at: [[20, 10]] })];
    expect(ruling(units, [{ ...SHOOT, unit: 'Red guns' }])).toBe('WP-ACT-3');
  });

  test('WP-ACT-4: sides take turns, and a side with no unit left passes', () => {
    const units = [...apart(), unit('Red two', { at: [[20, 10]] }), unit('Red three', { at: [[30, 10]] })];
    const order = (...names) =>
      ruling(
        units,
        names.map((name) => ({ unit: name, do: 'end' })),
      );
    expect(order('Red', 'Red two')).toBe('WP-ACT-4');
    expect(order('Red', 'Blue', 'Red two', 'Red three')).toBe('legal');
    expect(order('Red', 'Blue', 'Red two', 'Red')).toBe('WP-ACT-4');
  });

  test('WP-ACT-4: the marks are cleared when every unit has one', () => {
    const game = play(script(apart(), [{ do: 'overwatch' }, { unit: 'Blue', do: 'end' }, { do: 'end' }]));
    expect([game.position().turn.number, unitIn(game, 'Blue').state.activated]).toEqual([2, false]);
  });

  test('WP-ACT-5: an engaged unit makes an Assault or Disengages, to over 1 inch, for a token', () => {
    expect(ruling(engaged(), [move([[10, 5]])])).toBe('WP-ACT-5');
    expect(ruling(engaged(), [{ do: 'disengage', paths: [[[10, 9]]] }])).toBe('WP-ACT-5');
    const { state } = unitIn(play(script(engaged(), [{ do: 'disengage', paths: [[[10, 8.9]]] }])), 'Red');
    expect([state.suppression, state.engaged]).toEqual([1, undefined]);
  });

  test('WP-ACT-6: overwatch is long, is not an activation mark, and ends the unit for the turn', () => {
    const units = [...apart(), unit('Red two', { at: [[20, 10]] })];
    expect(ruling(units, [RALLY, { do: 'overwatch' }])).toBe('WP-ACT-1');
    expect(ruling(units, [{ do: 'overwatch' }, { unit: 'Blue', do: 'end' }, RALLY])).toBe('WP-ACT-6');
    expect(unitIn(play(script(units, [{ do: 'overwatch' }])), 'Red').state).toMatchObject({
      activated: false,
      overwatch: true,
    });
  });

  test('WP-ACT-7: being grounded comes before being engaged, and that before coherency', () => {
    const grounded = engaged({ state: { suppression: 6 } });
    expect([ruling(grounded, [RALLY]), ruling(grounded, [{ do: 'assault' }])]).toEqual(['legal', 'WP-SUP-1']);
    const scattered = engaged({
      at: [
        [10, 10],
        [20, 10],
      ],
    });
    expect([ruling(scattered, [{ do: 'assault' }]), ruling(scattered, [move([], [[15, 10]])])]).toEqual([
      'legal',
      'WP-ACT-5',
    ]);
  });

  test('WP-ACT-8: a unit may see its recovery roll before it picks an action', () => {
    const units = apart({ state: { suppression: 3 } });
    expect(ruling(units, [double([[10, 20]])])).toBe('WP-SUP-1');
    expect(unitIn(rolled(script(units, [{ do: 'activate' }, double([[10, 20]])]), [[4]]), 'Red').at).toEqual([
      [10, 20],
    ]);
  });

  test("WP-ACT-8: an Assault ends its unit's activation", () => {
    const units = [red({ at: [[10, 10]] }), blue({ at: [[10, 14]] })];
    const game = rolled(script(units, [{ do: 'move', target: 'Blue' }]), [[1, 1], [1]]);
    expect(game.position().turn.side).toBe('blue');
  });
});

describe('suppression', () => {
  const tokensAfter = (more, actions, throws) =>
    unitIn(rolled(script(apart(more), actions), throws), 'Red').state.suppression;

  test('WP-SUP-1: a unit is suppressed at its Nerve, and grounded at twice that', () => {
    const may = (suppression, action, options = {}) => ruling(apart({ state: { suppression } }), [action], { options });
    expect([2, 3].map((tokens) => may(tokens, double([[10, 12]])))).toEqual(['legal', 'WP-SUP-1']);
    expect([5, 6].map((tokens) => may(tokens, move([[10, 12]])))).toEqual(['legal', 'WP-SUP-1']);
    expect(may(6, move([[10, 12]]), { 'grounded-at': 3 })).toBe('legal');
  });

  test('WP-SUP-2: Rally removes two tokens', () => {
    expect(tokensAfter({ state: { suppression: 5 } }, [RALLY], [[1]])).toBe(3);
  });

  test('WP-SUP-3: a unit with tokens removes one on 4 or more as it activates', () => {
    expect([3, 4].map((face) => tokensAfter({ state: { suppression: 2 } }, [{ do: 'end' }], [[face]]))).toEqual([2, 1]);
  });

  test('WP-TRT-4: Headstrong removes a token on activating', () => {
    expect(tokensAfter({ state: { suppression: 2 }, traits: ['Headstrong'] }, [{ do: 'end' }], [[1]])).toBe(1);
  });

  test('WP-TRT-5: Inspiring gives 1 Nerve within 8 inches', () => {
    const led = (x) => [
      ...apart({ state: { suppression: 3 } }),
      unit('Red chief', { at: [[x, 10]], traits: ['Inspiring'] }),
    ];
    expect([19, 19.1].map((x) => ruling(led(x), [double([[10, 12]])]))).toEqual(['legal', 'WP-SUP-1']);
  });

  test('WP-TRT-11: Leadership re-rolls a failed recovery, and rallies one more', () => {
    expect(tokensAfter({ state: { suppression: 5 }, traits: ['Leadership'] }, [RALLY], [[1], [6]])).toBe(1);
  });

  test('WP-TRT-11: a friend with Protection within 8 inches keeps a unit from being grounded', () => {
    const near = (x) => [
      ...apart({ state: { suppression: 9 } }),
      unit('Red chief', { at: [[x, 10]], traits: ['Protection'] }),
    ];
    expect([19, 19.1].map((x) => ruling(near(x), [move([[10, 12]])]))).toEqual(['legal', 'WP-SUP-1']);
  });

  test('WP-TRT-7: nobody Disengages from a Tenacious enemy', () => {
    expect(ruling(engaged({}, { traits: ['Tenacious'] }), [{ do: 'disengage' }])).toBe('WP-TRT-7');
  });

  test('WP-TRT-12: a mixed unit uses its highest Nerve', () => {
    const members = [{ name: 'Chief', stats: { nerve: 5 } }];
    const units = apart({
      at: [
        [10, 10],
        [11.5, 10],
      ],
      members,
      state: { suppression: 4 },
    });
    expect(ruling(units, [double([[10, 12]], [[11.5, 12]])])).toBe('legal');
  });
});
