import { describe, expect, test } from 'vitest';
import { odds } from '../../../src/index.ts';
import { failureOf, unitIn } from '../../support.ts';
import {
  at,
  blue,
  BLUE_FIRST,
  BOW,
  chances,
  dealing,
  hp,
  next,
  PIKE,
  red,
  RED_FIRST,
  ruling,
  scene,
  script,
  thrown,
  walls,
} from './scenes.ts';

const pair = scene([red(), blue()]);
const mapped = (more = {}, ...others) => [red({ at: [0, 0] }), blue({ at: [5, 0], ...more }), ...others];
const CHARGE = { do: 'charge', target: 'Blue', stride: 4 };

describe('the run', () => {
  test('HX-CHG-1: a stride of 4 is a charge, and 3 is not', () => {
    expect([4, 3].map((stride) => ruling(mapped(), [{ ...CHARGE, stride }]))).toEqual(['legal', 'HX-CHG-1']);
    expect(failureOf(() => chances([red(), blue()], { stride: 3 })).rule).toBe('HX-CHG-1');
  });

  test('HX-CHG-2: the kind of charge and its distance are declared first', () => {
    const [first] = thrown(scene(mapped(), { charge: 'passing' }), []).log;
    expect(first).toMatchObject({ rule: 'HX-CHG-2', text: 'Red declares a passing charge on Blue, over 7 hexes' });
  });

  test('HX-CHG-20: the run is rounded up to whole action points, and the blow costs 2 more', () => {
    const from = (q, more) => ruling(mapped({ at: [q, 0] }), [CHARGE], more);
    expect([from(13), from(14), from(14, { options: { 'blow-costs': 1 } })]).toEqual(['legal', 'HX-CHG-20', 'legal']);
    expect(failureOf(() => chances([red(), blue()], { distance: 13 })).rule).toBe('HX-CHG-20');
  });

  test('HX-CHG-20: the last action point is straight, and nobody charges out of melee', () => {
    const bent = (q) =>
      ruling(mapped({ at: [q, 3] }), [
        {
          ...CHARGE,
          paths: [
            [
              [q, 0],
              [q, 2],
            ],
          ],
        },
      ]);
    expect([bent(2), bent(4)]).toEqual(['HX-CHG-20', 'legal']);
    expect(ruling(mapped({}, blue({ at: [0, 1] }, 'Other')), [CHARGE])).toBe('HX-CHG-20');
  });

  test('HX-CHG-21: a charger pays to wheel, runs at least the shortest run, and has then had its round', () => {
    const about = (q) => ruling([red({ at: [0, 0], facing: 180 }), blue({ at: [q, 0] })], [CHARGE]);
    expect([about(5), about(6)]).toEqual(['legal', 'HX-CHG-20']);
    expect(ruling(mapped({ at: [3, 0] }), [{ ...CHARGE, paths: [[[2, 0]]] }], { options: { 'shortest-run': 4 } })).toBe(
      'HX-CHG-21',
    );
    expect(unitIn(thrown(scene(mapped()), [...RED_FIRST, 1, 1, 1]), 'Red').state.acted).toBe(true);
  });

  test('HX-CHG-21: the target is in front, and is driven away from the hex of contact', () => {
    const game = thrown(scene(mapped({ at: [4, 1] })), [...RED_FIRST, 15, 8]);
    expect([at(game, 'Red'), at(game, 'Blue')]).toEqual([
      [4, 1],
      [4, 2],
    ]);
    expect(ruling(mapped({ at: [3, 1] }), [{ ...CHARGE, paths: [[[4, 0]]] }])).toBe('HX-CHG-21');
  });

  test('a charge finds its own way round a wall, and none through one', () => {
    expect(ruling(mapped({ at: [9, 0] }), [CHARGE], walls([4, 0]))).toBe('legal');
    expect(ruling(mapped(), [CHARGE], walls([4, 0], [4, 1], [5, 1], [6, 0], [6, -1], [5, -1]))).toBe('HX-MOV-3');
  });

  test('HX-CHG-13: it passes other enemies for nothing, and may stay out of the hex that it clears', () => {
    expect(ruling(mapped({ at: [13, 0] }, blue({ at: [4, 1] }, 'Other')), [CHARGE])).toBe('legal');
    const cleared = (answer) => at(thrown(scene(mapped()), [...RED_FIRST, 15, 8], { 'enter-hex': [answer] }), 'Red');
    expect([cleared('yes'), cleared('no')]).toEqual([
      [5, 0],
      [4, 0],
    ]);
  });
});

describe('before the blows', () => {
  test('HX-CHG-3: opportunity, then morale, then initiative, then the blows', () => {
    const game = thrown(scene([red(), blue({ weapons: PIKE, morale: 7 })]), [1, [3, 4], ...RED_FIRST, 1, 1, 1]);
    const order = game.tape.filter((entry) => 'roll' in entry).map(({ unit, roll }) => `${unit} ${roll}`);
    expect(order).toEqual([
      'Blue hit',
      'Blue morale',
      'Red initiative',
      'Blue initiative',
      'Red hit',
      'Red overbear',
      'Blue hit',
    ]);
  });

  test('HX-CHG-4: it takes a polearm or a missile, and a wielder who is willing, unstunned and out of melee', () => {
    const first = (units, fight) => next(thrown(scene(units, fight), []));
    expect([PIKE, BOW].map((weapons) => first([red(), blue({ weapons })]))).toEqual(['Blue hit 10+', 'Blue hit 10+']);
    expect(first([red(), blue()])).toBe('Red initiative');
    expect(first([red(), blue({ weapons: PIKE })], { opportunity: false })).toBe('Red initiative');
    expect(first([red(), blue({ weapons: PIKE, state: { stunned: true } })])).toBe('Red hit 8+');
    expect(first(mapped({ weapons: PIKE }, red({ at: [6, 0] }, 'Friend')))).toBe('Red initiative');
  });

  test('HX-CHG-4: each bystander within 2 hexes of the run gets one, in the order that it passes them', () => {
    const pike = (name, where) => blue({ weapons: PIKE, at: where }, name);
    const units = mapped({}, pike('Late', [4, 2]), pike('Early', [1, 2]), pike('Far', [1, 3]));
    expect([[], [1], [1, 1]].map((dice) => next(thrown(scene(units), dice)))).toEqual([
      'Early hit 10+',
      'Late hit 10+',
      'Red initiative',
    ]);
  });

  test('HX-CHG-4: any move faster than wary draws one, once a round', () => {
    const units = [red({ at: [0, 0] }), blue({ at: [9, 0], weapons: BOW })];
    const moves = (stride) =>
      script(
        units,
        [2, 4].map((q) => ({ do: 'move', stride, paths: [[[q, 0]]] })),
      );
    expect([next(thrown(moves(1), [])), next(thrown(moves(2), [])), next(thrown(moves(2), [1]))]).toEqual([
      'done',
      'Blue hit 10+',
      'done',
    ]);
  });

  test('HX-CHG-5: a defender holds on its morale or more, and checks once a round', () => {
    expect(chances([red({ weapons: dealing(0) }), blue({ morale: 8 })])['defender-breaks']).toBeCloseTo(21 / 36, 12);
    expect(next(thrown(scene([red(), blue({ morale: 8, state: { 'morale-checked': true } })]), []))).toBe(
      'Red initiative',
    );
  });

  test('HX-CHG-22: friends beside the target check morale too, and the target may charge back', () => {
    const units = mapped({}, blue({ at: [5, 1], morale: 7 }, 'Near'), blue({ at: [7, 0], morale: 7 }, 'Far'));
    expect([[], [[6, 6]]].map((dice) => next(thrown(scene(units), dice)))).toEqual([
      'Near morale 7 or more',
      'Red initiative',
    ]);
    const met = thrown(script(mapped(), [CHARGE]), [], { 'counter-charge': ['charge'] });
    expect([at(met, 'Red'), at(met, 'Blue')]).toEqual([
      [2, 0],
      [3, 0],
    ]);
  });

  test('HX-CHG-6: the charger has +2, and a tie is rolled again or struck together', () => {
    expect(
      [
        [2, 3],
        [2, 4],
        [2, 5],
      ].map((dice) => next(thrown(pair, dice))),
    ).toEqual(['Red hit 8+', 'Red initiative', 'Blue hit 8+']);
    const together = scene([red({ hp: 1 }), blue({ hp: 1 })], {}, { options: { 'initiative-ties': 'simultaneous' } });
    const game = thrown(together, [2, 4, 15, 1, 15, 1]);
    expect([game.outcome, hp(game, 'Red')]).toEqual(['defender-slain', 0]);
  });
});

describe('the blows', () => {
  test('HX-CHG-7: a defender that wins initiative is +2', () => {
    expect(next(thrown(pair, BLUE_FIRST))).toBe('Blue hit 8+');
  });

  test('HX-CHG-8: one that loses has no bonus, and strikes only from its own hex', () => {
    expect(next(thrown(pair, [...RED_FIRST, 1, 1]))).toBe('Blue hit 10+');
    expect(next(thrown(pair, [...RED_FIRST, 1, 15, 1]))).toBe('defender-driven-back');
  });

  test('HX-CHG-9: the next round has no bonus to hit or to damage', () => {
    const on = scene([red(), blue()], { rounds: 'all' });
    expect(next(thrown(on, [...RED_FIRST, 1, 1, 1]))).toBe('Red hit 10+');
    expect(hp(thrown(on, [...RED_FIRST, 1, 1, 1, 10, 3]), 'Blue')).toBe(37);
  });

  test('HX-CHG-10: the charger is +2 if it won, was missed, or was hit and not stunned', () => {
    for (const dice of [RED_FIRST, [...BLUE_FIRST, 1], [...BLUE_FIRST, 15, 8]])
      expect(next(thrown(pair, dice))).toBe('Red hit 8+');
    const together = scene([red({ hp: 20 }), blue()], {}, { options: { 'initiative-ties': 'simultaneous' } });
    expect([4, 5].map((damage) => next(thrown(together, [2, 4, 15, damage])))).toEqual(['Red hit 8+', 'Red hit 10+']);
  });

  test('HX-CHG-11: overbearing follows a hit or a miss, at one and a half times the weight', () => {
    expect([[1], [15, 1]].map((blow) => next(thrown(pair, [...RED_FIRST, ...blow])))).toEqual([
      'Red overbear 3+',
      'Red overbear 3+',
    ]);
    expect(next(thrown(pair, [...RED_FIRST, 15, 8]))).toBe('defender-driven-back');
  });

  test('HX-CHG-12: the blow does 2 more damage, or what the option says', () => {
    const after = (options) => hp(thrown(scene([red(), blue()], {}, { options }), [...RED_FIRST, 15, 3]), 'Blue');
    expect([after({}), after({ 'charge-damage-bonus': 5 })]).toEqual([35, 32]);
  });

  test('HX-CHG-16: a charger stunned before its blow is stopped, with no morale check if it never arrived', () => {
    expect(next(thrown(scene([red({ hp: 20 }), blue()]), [...BLUE_FIRST, 15, 5]))).toBe('charge-stopped');
    const game = thrown(scene([red({ hp: 20, at: [0, 0] }), blue({ weapons: PIKE, morale: 7, at: [5, 0] })]), [15, 5]);
    expect([game.outcome, at(game, 'Red')]).toEqual(['charge-stopped', [2, 0]]);
  });

  test('HX-CHG-17: one that breaks is struck at +2, gives up its hex, and can then only flee', () => {
    const broken = scene(mapped({ morale: 9 }));
    expect(next(thrown(broken, [[4, 4]]))).toBe('Red hit 8+');
    const game = thrown(broken, [[4, 4], 1]);
    expect([game.outcome, at(game, 'Red'), at(game, 'Blue')]).toEqual(['defender-breaks', [5, 0], [5, 1]]);
    const fleeing = [red({ at: [0, 0], state: { broken: true } }), blue({ at: [5, 0] })];
    const orders = [CHARGE, { do: 'flee', paths: [[[1, 0]]] }, { do: 'flee' }];
    expect(orders.map((each) => ruling(fleeing, [each]))).toEqual(['HX-CHG-17', 'HX-CHG-17', 'legal']);
  });
});

describe('other charges', () => {
  const mutual = (units, more) => scene(units, { charge: 'mutual', ...more });

  test('HX-CHG-14: a mutual charge has no opportunity, morale or +2 to initiative, and both are +2 to hit', () => {
    const both = mutual([red(), blue({ weapons: PIKE, morale: 9, initiative: 1 })]);
    expect([[], [3, 3], [3, 3, 1]].map((dice) => next(thrown(both, dice)))).toEqual([
      'Red initiative',
      'Blue hit 8+',
      'Red hit 8+',
    ]);
  });

  test('HX-CHG-15: they meet by their strides, both add the damage, and the winner overbears weight for weight', () => {
    const riders = mutual(mapped({ at: [13, 0] }), { stride: 8, 'defender-stride': 4 });
    const game = thrown(riders, [...BLUE_FIRST, 15, 1, 15, 1]);
    expect([at(game, 'Red'), at(game, 'Blue'), hp(game, 'Red'), hp(game, 'Blue')]).toEqual([[8, 0], [9, 0], 37, 37]);
    expect(next(game)).toBe('Blue overbear 5+');
    expect(next(thrown(riders, [...RED_FIRST, 15, 8]))).toBe('defender-driven-back');
  });

  test('HX-CHG-18: a passing charger strikes at +2, is struck back, and finishes its move', () => {
    const past = (to) => ({ charge: 'passing', paths: [[to]] });
    const passing = scene(mapped({ at: [4, 1] }), past([8, 0]));
    expect([[...RED_FIRST], [...RED_FIRST, 15, 1]].map((dice) => next(thrown(passing, dice)))).toEqual([
      'Red hit 8+',
      'Blue hit 10+',
    ]);
    const game = thrown(passing, [...RED_FIRST, 15, 1, 1]);
    expect([at(game, 'Red'), hp(game, 'Blue')]).toEqual([[8, 0], 37]);
    expect(ruling(mapped({ at: [4, 1] }), [{ ...CHARGE, ...past([8, 0]) }], walls([7, 0]))).toBe('HX-CHG-18');
    expect(ruling(mapped({ at: [4, 1] }), [{ ...CHARGE, ...past([4, 0]) }])).toBe('HX-CHG-18');
  });

  test('HX-CHG-19: 210 pounds overbears at 315, then 157, then 78, while movement lasts', () => {
    const line = (q) =>
      scene([
        red({ at: [0, 0], weight: 210 }),
        blue({ at: [q, 0] }),
        blue({ at: [q + 1, 0] }, 'Second'),
        blue({ at: [q + 3, 0] }, 'Third'),
      ]);
    const weights = [[], [19, 1], [19, 1, 19, 1]].map(
      (dice) => /(\d+) lb against/.exec(thrown(line(5), [...RED_FIRST, 1, ...dice]).waiting.text)[1],
    );
    expect(weights).toEqual(['315', '157', '78']);
    expect(next(thrown(line(13), [...RED_FIRST, 1, 19, 1]))).toBe('defender-driven-back');
  });

  test('HX-CHG-19: without a map, `behind` names the line', () => {
    const units = [red({ weapons: dealing(50), thac0: -10 }), blue({ weapons: [] }), blue({}, 'Second')];
    const { measures } = odds(scene(units, { behind: 'Second' }));
    expect(measures['hexes-cleared'][2]).toBeCloseTo((1 - 0.05 * 0.05) * 0.95, 12);
  });
});
