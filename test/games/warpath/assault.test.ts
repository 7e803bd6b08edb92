import { describe, expect, test } from 'vitest';
import { expectChances, failureOf, mean, rolled, throwing, unitIn } from '../../support.ts';
import { asked, BLADE, blue, box, question, red, unit, WARPATH } from './support.ts';

const ENGAGED = { charge: false };
const UNARMED = { weapons: [] };
const kills = (ours, theirs = {}, more = {}) =>
  mean(
    asked(
      [red(ours), blue({ ...UNARMED, models: 80, ...theirs, stats: { nerve: 100, ...theirs.stats } })],
      ENGAGED,
      more,
    ).measures['defender-losses'],
  );
const fought = (units, throws, more = {}, answers = {}) => rolled(question(units, ENGAGED, more), throws, answers);

describe('the dice of an Assault', () => {
  test('WP-ASL-1: only models within 3 inches of an enemy fight', () => {
    const file = (last) =>
      red({
        at: [
          [10, 10],
          [10, 8],
          [10, last],
        ],
      });
    const dice = (last) => fought([file(last), blue({ at: [[10, 11]] })], []).waiting.dice;
    expect([dice(7), dice(6.9)]).toEqual([3, 2]);
  });

  test('WP-ASL-2: a charge adds a die per weapon; a model uses one weapon, and a vehicle all', () => {
    const weapons = [BLADE, { ...BLADE, name: 'Maul', dice: 3 }];
    expect(rolled(question([red({ models: 2, weapons }), blue()]), []).waiting.dice).toBe(8);
    expect([kills({ weapons }), kills({ weapons, traits: ['Vehicle'] })]).toEqual([
      expect.closeTo(3 / 4, 9),
      expect.closeTo(1, 9),
    ]);
  });

  test('WP-ASL-3: a die hits on Melee, but a 1 always misses and a 6 always hits', () => {
    const hits = [1, 3, 9].map((melee) => kills({ stats: { melee } }) * 12);
    expect(hits).toEqual([5, 4, 1].map((faces) => expect.closeTo(faces, 9)));
  });

  test('WP-ASL-4: teams roll straight to damage', () => {
    expect(kills({}, {}, WARPATH)).toBeCloseTo(1 / 2, 9);
  });

  test('WP-ASL-13: an Assault in Warpath says that it rests on our ruling', () => {
    expect(asked([red(), blue()], {}, WARPATH)['house-rules']).toContain('WP-ASL-13');
    expect(asked([red(), blue()])['house-rules']).not.toContain('WP-ASL-13');
  });

  test('WP-ASL-5: the dead still roll, so two who kill on 4+ have a third each of one, the other and both', () => {
    const { outcomes } = asked([red(), blue()], { ...ENGAGED, rounds: 'all' }, WARPATH);
    expectChances(outcomes, { 'attacker-wins': 1 / 3, 'defender-wins': 1 / 3, 'both-destroyed': 1 / 3 });
  });

  test('WP-ASL-6: an activated defender rolls half its dice, rounded up', () => {
    expect(fought([red(UNARMED), blue({ models: 5, state: { activated: true } })], []).waiting.dice).toBe(3);
  });

  test('WP-ASL-7: a grounded unit rolls nothing', () => {
    expect(asked([red(), blue({ models: 5, state: { suppression: 6 } })]).measures['attacker-losses']).toEqual({
      0: 1,
    });
  });

  test('WP-ASL-8: the die plus AP must reach Defence; a 1 fails, and a 6 is not automatic', () => {
    const faces = (ap, defence) => kills({ weapons: [{ ...BLADE, ap }] }, { stats: { defence } }) * 12;
    expect([faces(0, 7), faces(2, 7), faces(5, 3)]).toEqual([0, 2, 5].map((count) => expect.closeTo(count, 9)));
  });

  test('WP-ASL-8: a mixed unit uses its commonest Defence, the higher on a tie', () => {
    const mixed = (models) => kills({}, { models, members: [{ name: 'Guard', count: 2, stats: { defence: 6 } }] }) * 12;
    expect([mixed(4), mixed(5)]).toEqual([expect.closeTo(1, 9), expect.closeTo(3, 9)]);
  });

  test("WP-TRT-1: a weapon's traits count in an Assault", () => {
    expect(kills({ weapons: [{ ...BLADE, traits: ['Blast (3)'] }] })).toBeCloseTo(3 / 4, 9);
  });

  test('WP-TRT-3: Shredder explodes on a 6, as does everything against a Vehicle, and Anti-Tank on a 5 too', () => {
    const [tank, antiTank] = [{ traits: ['Vehicle'] }, { weapons: [{ ...BLADE, traits: ['Anti-Tank (3)'] }] }];
    expect(kills({ weapons: [{ ...BLADE, traits: ['Shredder'] }] })).toBeCloseTo(0.3, 9);
    expect([kills({}, tank), kills(antiTank, tank), kills(antiTank)]).toEqual(
      [0.3, 0.375, 0.25].map((n) => expect.closeTo(n, 9)),
    );
    expect([kills({}, tank, WARPATH), kills(antiTank, tank, WARPATH)]).toEqual(
      [0.5, 1.5].map((n) => expect.closeTo(n, 9)),
    );
  });
});

describe('the result of an Assault', () => {
  const three = red({ models: 3 });
  const tough = (more = {}) => blue({ ...UNARMED, models: 3, stats: { resilience: 2 }, ...more });
  const ALL = [
    [6, 6, 6],
    [6, 6, 6],
  ];

  test('WP-ASL-9: damage goes on one model at a time, and what is left over is kept or discarded', () => {
    expect(unitIn(fought([three, tough()], ALL), 'Blue')).toMatchObject({ lost: [3], state: { damage: 1 } });
    const discarded = fought([three, tough()], ALL, { options: { 'leftover-damage': 'discarded' } });
    expect(unitIn(discarded, 'Blue').state.damage).toBe(0);
  });

  test('WP-ASL-9: the owner picks the model', () => {
    const game = fought([three, tough({ members: [{ name: 'Chief' }] })], ALL, {}, { casualties: [[1]] });
    expect(unitIn(game, 'Blue').lost).toEqual([1]);
  });

  test('WP-ASL-10: less damage taken wins, equal damage draws, and a sole survivor wins whatever it took', () => {
    const [big, bigger] = [red({ stats: { resilience: 9 } }), blue({ models: 2, stats: { resilience: 9 } })];
    expect(fought([big, bigger], [[6], [6], [6, 6], [6, 6]]).outcome).toBe('defender-wins');
    expect(fought([big, bigger], [[6], [6], [6, 1], [6]]).outcome).toBe('draw');
    expect(fought([big, blue({ weapons: [{ ...BLADE, dice: 2 }] })], [[6], [6], [6, 6], [6, 6]]).outcome).toBe(
      'attacker-wins',
    );
  });

  test('WP-ASL-11: a side takes one token for any damage, and one for each model removed', () => {
    expect(unitIn(fought([three, tough()], ALL), 'Blue').state.suppression).toBe(2);
    const options = { 'tokens-for-damage': 0, 'tokens-per-casualty': 3 };
    expect(unitIn(fought([three, tough()], ALL, { options }), 'Blue').state.suppression).toBe(3);
  });

  test('WP-ASL-12: a loser that the new tokens ground is overrun', () => {
    const lost = (suppression) => unitIn(fought([three, tough({ state: { suppression } })], ALL), 'Blue').lost.length;
    expect([lost(3), lost(4)]).toEqual([1, 3]);
  });

  test('a fight to the finish in which nothing can change is a stalemate', () => {
    const armoured = { stats: { defence: 7 } };
    expect(asked([red(armoured), blue(armoured)], { rounds: 'all' }).outcomes).toEqual({ stalemate: 1 });
  });
});

describe('gaining ground', () => {
  const pair = () => [red({ at: [[10, 10]] }), blue({ ...UNARMED, at: [[10, 11]], stats: { resilience: 5 } })];
  const won = (answers = {}, terrain = [], others = []) =>
    fought([...pair(), ...others], [[6], [6]], { table: { terrain } }, answers);
  const gap = (game) => {
    const [[x, y], [u, v]] = [unitIn(game, 'Red').at[0], unitIn(game, 'Blue').at[0]];
    return Math.hypot(x - u, y - v) - 1;
  };

  test("WP-GND-1: the winner's player moves the loser, or leaves both engaged", () => {
    expect(gap(won())).toBeGreaterThan(1);
    expect(won().tape.find(({ choice }) => choice === 'gain-ground')).toBeDefined();
    expect(unitIn(won({ 'gain-ground': ['stay-engaged'] }), 'Blue').state.engaged).toEqual(['Red']);
  });

  test('WP-GND-2: a loser with nowhere to go is destroyed', () => {
    const walls = (top) => [
      box('impassable', [8, 8, 9.4, 14]),
      box('impassable', [10.6, 8, 12, 14]),
      box('impassable', [9.4, top, 10.6, 14]),
    ];
    expect([12.4, 12.7].map((top) => unitIn(won({}, walls(top)), 'Blue').lost)).toEqual([[1], undefined]);
  });

  test('WP-GND-2: a loser may pass as near to the winner as it likes, though not through it', () => {
    const corridor = (right) => [
      box('impassable', [8, 8, 9.4, 14]),
      box('impassable', [9.4, 11.6, 14, 14]),
      box('impassable', [right, 6, 14, 11.6]),
    ];
    const winners = red({
      at: [
        [10, 10],
        [10, 8.2],
      ],
      weapons: [{ ...BLADE, count: 1 }],
    });
    const lost = (right) =>
      unitIn(
        fought([winners, { ...pair()[1], stats: { ...pair()[1].stats, speed: 7 } }], [[6], [6]], {
          table: { terrain: corridor(right) },
        }),
        'Blue',
      ).lost;
    expect([11.55, 11.45].map(lost)).toEqual([undefined, [1]]);
  });

  test('WP-MOVE-9: a loser in a press brushes past its opponents, and is not trapped in the open', () => {
    const press = red({
      at: [
        [10, 10],
        [8.6, 10],
        [10.9, 10.55],
        [10.9, 11.55],
        [10.6, 12.6],
      ],
      weapons: [{ ...BLADE, count: 1 }],
    });
    const game = fought([press, pair()[1]], [[6], [6]]);
    expect([game.outcome, unitIn(game, 'Blue').lost, unitIn(game, 'Blue').state.engaged]).toEqual([
      'attacker-wins',
      undefined,
      undefined,
    ]);
  });

  test('WP-GND-2: the winner cannot pick a bad spot where a good one exists', () => {
    expect(failureOf(() => won({ paths: [{ paths: [[[10, 11.5]]] }] })).rule).toBe('WP-GND-2');
  });

  test('WP-GND-3: the winner may re-engage the loser, with no reaction and no Assault', () => {
    const game = won({ 'follow-up': ['re-engage'] });
    expect([game.outcome, unitIn(game, 'Red').state.engaged]).toEqual(['attacker-wins', ['Blue']]);
    expect(gap(game)).toBeCloseTo(0, 3);
  });

  test('WP-GND-3: the winner may engage no other unit', () => {
    const paths = [{ paths: [[[10, 15]]] }, { paths: [[[13, 10]]] }];
    const others = [unit('Blue two', { at: [[14, 10]] })];
    expect(failureOf(() => won({ 'follow-up': ['move'], paths }, [], others)).rule).toBe('WP-MOVE-6');
  });

  test('WP-GND-4: after a draw, a player may not move a model that will touch nobody', () => {
    const units = [red({ at: [10, 11.5].map((x) => [x, 10]) }), blue({ ...UNARMED, at: [[10, 11]] })];
    const closing = (to) => () => fought(units, [[1, 1]], {}, { paths: [{ paths: [[], [to]] }] });
    expect(closing([11, 11])).not.toThrow();
    expect(failureOf(closing([11.5, 10.5])).rule).toBe('WP-GND-4');
  });

  test('WP-GND-4: after a draw, models move only to come into base contact', () => {
    const units = [
      red({
        at: [
          [10, 10],
          [11.5, 10],
        ],
      }),
      blue({ ...UNARMED, at: [[10, 11]] }),
    ];
    const [first, [x, y]] = unitIn(throwing(fought(units, []), [[1, 1]]), 'Red').at;
    expect([first, Math.hypot(x - 10, y - 11)]).toEqual([[10, 10], expect.closeTo(1, 3)]);
  });
});
