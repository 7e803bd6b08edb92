import { describe, expect, test } from 'vitest';
import { extendGame, hexCharge, odds } from '../../../src/index.ts';
import { expectChances, mean, unitIn } from '../../support.ts';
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

const attack = (units, more = {}) => scene(units, { charge: 'none' }, more);
const left = (units, more) => odds(attack(units, more)).measures['defender-hp-left'];
/** Blue's state after one hit for this much. */
const after = (damage, victim) =>
  unitIn(thrown(attack([red({ weapons: dealing(damage) }), blue(victim)]), [15]), 'Blue').state;
const FLAT = { options: { criticals: false } };

describe('hitting', () => {
  test('HX-HIT-1: the total must reach THAC0 less AC; a natural 1 misses, and a natural 20 may', () => {
    const hits = (thac0) => 1 - left([red({ thac0 }), blue()])[40];
    expect([15, 25, 26, -10].map((thac0) => Math.round(hits(thac0) * 2000) / 100)).toEqual([11, 1, 0, 19]);
  });

  test('HX-HIT-2: a 20 doubles, bonuses included, and each further 20 adds one', () => {
    const charge = (dice) => hp(thrown(scene([red(), blue()]), [...RED_FIRST, ...dice]), 'Blue');
    expect(
      [
        [20, 19, 1],
        [20, 20, 20, 3, 1],
      ].map(charge),
    ).toEqual([40 - 3 * 2, 40 - 3 * 4]);
    const chain = left([red({ weapons: dealing(1) }), blue()]);
    expect([chain[38], chain[37], chain[36]].map((chance) => Math.round(19 / chance))).toEqual([400, 8000, 160_000]);
  });

  test('HX-HIT-2: but only if an 18 would have hit, and the option is on', () => {
    const twenty = (thac0, more) => next(thrown(attack([red({ thac0 }), blue()], more), [20]));
    expect([twenty(23), twenty(24), twenty(23, FLAT)]).toEqual(['Red critical 20', 'Red damage', 'Red damage']);
  });

  test('HX-HIT-3: a set weapon doubles its first attack, hit or miss, and multiplies with a critical', () => {
    const set = (weapons, dice) => hp(thrown(scene([red(), blue({ weapons, state: { set: true } })]), dice), 'Red');
    expect([set(PIKE, [15, 2]), set(PIKE, [20, 1, 2]), set(PIKE, [1, ...BLUE_FIRST, 15, 2])]).toEqual([36, 32, 38]);
    expect([set(BOW, [15, 2]), set(BOW, [1, ...BLUE_FIRST, 15, 2])]).toEqual([38, 36]);
  });

  test('HX-HIT-4: a weapon is set out of melee, and a move undoes it', () => {
    const units = (q, state) => [red({ at: [0, 0], state }), blue({ at: [q, 0] })];
    expect(ruling(units(1), [{ do: 'set' }])).toBe('HX-HIT-4');
    expect(unitIn(thrown(script(units(5), [{ do: 'set' }]), []), 'Red').state).toMatchObject({
      set: true,
      acted: true,
    });
    expect(
      unitIn(thrown(script(units(5, { set: true }), [{ do: 'move', paths: [[[1, 0]]] }]), []), 'Red').state.set,
    ).toBeUndefined();
  });

  test("a user's trait bends a roll only in its circumstances, and shows by name", () => {
    const traits = [{ name: 'Lancer', effects: [{ roll: ['hit', 'damage'], when: 'charging', modify: 3 }] }];
    const game = thrown(scene([red({ traits: ['Lancer'] }), blue()], { rounds: 'all' }, { traits }), [
      ...RED_FIRST,
      5,
      1,
      1,
      1,
    ]);
    expect([hp(game, 'Blue'), next(game)]).toEqual([34, 'Red hit 10+']);
    expect(game.log.filter(({ text }) => text.includes('Lancer: +3'))).toHaveLength(2);
  });
});

describe('stunning', () => {
  const stuns = (hits) =>
    hits.map(
      (damage, index) => after(damage, { hp: 29 - hits.slice(0, index).reduce((a, b) => a + b, 0) }).stunned ?? false,
    );

  test('HX-STUN-1: at 29 hit points, hits of 7, 5, 3 never stun; of 3, 7, 5 the last two do', () => {
    expect([stuns([7, 5, 3]), stuns([3, 7, 5])]).toEqual([
      [false, false, false],
      [false, true, true],
    ]);
  });

  test('HX-STUN-1: the victim is knocked back if it can be, and loses its next round', () => {
    const units = [red({ at: [0, 0], weapons: dealing(10) }), blue({ at: [1, 0] })];
    expect(at(thrown(attack(units), [15]), 'Blue')).toEqual([2, 0]);
    expect(at(thrown(attack(units, walls([2, 0], [1, 1], [2, -1])), [15]), 'Blue')).toEqual([1, 0]);
    const orders = [
      { unit: 'Red', do: 'attack', target: 'Blue' },
      { unit: 'Red', do: 'end' },
    ];
    const game = thrown({ game: 'hex-charge', units }, [15], { action: orders });
    expect([game.waiting.side, game.position().turn.number, unitIn(game, 'Blue').state.stunned]).toEqual([
      'red',
      2,
      undefined,
    ]);
  });

  test('HX-STUN-2: at 36 hit points with three attacks, 9 removes one, 12 two and 18 all', () => {
    const lost = (damage, attacks) => {
      const state = after(damage, { hp: 36, attacks });
      return state.stunned ? 'all' : (state['attacks-lost'] ?? 0);
    };
    expect([8, 9, 11, 12, 17, 18].map((damage) => lost(damage, 3))).toEqual([0, 1, 1, 2, 2, 'all']);
    expect([23, 24, 26, 27].map((damage) => lost(damage, 6))).toEqual([3, 4, 4, 5]);
    expect(after(9, { hp: 36, attacks: 2, state: { 'attacks-lost': 1 } }).stunned).toBe(true);
  });

  test('HX-STUN-3: a combatant is slain at `dies-at`, and the measure goes no lower', () => {
    const units = (damage) => [red({ weapons: dealing(damage) }), blue({ hp: 5, 'dies-at': -4 })];
    expect([8, 9].map((damage) => next(thrown(attack(units(damage)), [15])))).toEqual([
      'defender-driven-back',
      'defender-slain',
    ]);
    expectChances(left(units(50)), { '-4': 0.55, 5: 0.45 });
  });
});

describe('overbearing', () => {
  test('HX-OVR-1: the modifier follows the table, at both ends of each band', () => {
    const bands = [
      [25, 32, -12],
      [33, 41, -9],
      [42, 58, -4],
      [59, 71, -2],
      [72, 87, -1],
      [88, 116, 0],
      [117, 141, 1],
      [142, 175, 2],
      [176, 250, 3],
      [251, 350, 7],
      [351, 900, 10],
    ];
    for (const [low, high, modifier] of bands) {
      const [thac0, units] = [20 + modifier, (share) => [red({ thac0, weight: share * 2 }), blue({ weight: 300 })]];
      for (const share of [low, high])
        expect(next(thrown(scene(units(share)), [...RED_FIRST, 1]))).toBe('Red overbear 10+');
    }
    expect(next(thrown(scene([red({ weight: 49 }), blue({ weight: 300 })]), [...RED_FIRST, 1]))).toBe('Blue hit 10+');
  });

  test('HX-OVR-1: it is against `overbear-ac`, does 1d3, and has no critical', () => {
    const heavy = scene([red(), blue({ 'overbear-ac': 4 })]);
    expect(next(thrown(heavy, [...RED_FIRST, 1]))).toBe('Red overbear 9+');
    expect(hp(thrown(heavy, [...RED_FIRST, 1, 20, 3]), 'Blue')).toBe(37);
  });

  test('HX-OVR-2: the defender picks a diagonal; failing those it goes back; failing that it stays', () => {
    const forced = (more, answers) => {
      const game = thrown(
        scene([red({ at: [0, 0] }), blue({ at: [5, 0] })], {}, more),
        [...RED_FIRST, 1, 15, 1],
        answers,
      );
      return [at(game, 'Blue'), at(game, 'Red')];
    };
    expect(forced({}, { 'give-ground': [[6, -1]] })).toEqual([
      [6, -1],
      [5, 0],
    ]);
    expect(forced(walls([6, -1]))).toEqual([
      [5, 1],
      [5, 0],
    ]);
    expect(forced(walls([6, -1], [5, 1]))).toEqual([
      [6, 0],
      [5, 0],
    ]);
    expect(forced(walls([6, -1], [5, 1], [6, 0]))).toEqual([
      [5, 0],
      [4, 0],
    ]);
  });
});

describe('to the finish', () => {
  const frail = { hp: 1, thac0: 16 };

  test('HX-RND-3: they strike in turn, so the first of two who kill on 11+ wins 2 in 3', () => {
    expectChances(chances([red(frail), blue(frail)], { charge: 'none', rounds: 'all' }), {
      'attacker-wins': 2 / 3,
      'defender-wins': 1 / 3,
    });
  });

  test('HX-RND-3: equals who charge each other are equally likely to win', () => {
    const alike = { hp: 12, attacks: 2 };
    expectChances(chances([red(alike), blue(alike)], { charge: 'mutual', rounds: 'all' }), {
      'attacker-wins': 0.5,
      'defender-wins': 0.5,
    });
  });

  test('HX-RND-3: after blows struck together, the winner of a plain initiative roll starts', () => {
    const ties = { options: { 'initiative-ties': 'simultaneous' } };
    const duel = scene([red(), blue()], { charge: 'mutual', rounds: 'all' }, ties);
    const starts = (initiative) => next(thrown(duel, [3, 3, 1, 1, ...initiative]));
    expect([starts(RED_FIRST), starts(BLUE_FIRST)]).toEqual(['Red hit 10+', 'Blue hit 10+']);
  });

  test('HX-RND-3: it is a stalemate if both fall at once, or neither can hit', () => {
    const ties = { options: { 'initiative-ties': 'simultaneous' } };
    // A tie is 1 in 6, and each then kills on 9+.
    expect(chances([red(frail), blue(frail)], { charge: 'mutual', rounds: 'all' }, ties).stalemate).toBeCloseTo(
      0.36 / 6,
      12,
    );
    expectChances(chances([red({ thac0: 40 }), blue({ thac0: 40 })], { rounds: 'all' }), { stalemate: 1 });
  });

  test('a duel with chained criticals agrees with its closed form', () => {
    // Red does 1 damage, so from 2 hit points it needs a critical, or two hits; the first of those stuns Blue.
    const units = [red({ hp: 1, weapons: dealing(1) }), blue({ hp: 2 })];
    const [hit, miss] = [0.55, 0.45];
    const lastHit = hit / (1 - miss * miss);
    const wins = (0.05 + 0.5 * lastHit) / (1 - miss * miss);
    expect(chances(units, { charge: 'none', rounds: 'all' })['attacker-wins']).toBeCloseTo(wins, 12);
  });

  test('what odds forget of bystanders changes no figure', () => {
    // With any step replaced, odds forget nothing.
    const plain = extendGame(hexCharge, {
      id: 'hex-charge',
      replace: { closeRound: (ref, input, original) => original(ref, input) },
    });
    const guard = (name, where) => blue({ hp: 4, morale: 7, weapons: dealing('1d3'), at: where }, name);
    const units = [
      red({ hp: 7, attacks: 2, weapons: dealing('1d3'), at: [0, 0] }),
      guard('Blue', [5, 0]),
      guard('Second', [6, 0]),
      guard('Third', [8, 0]),
      guard('Flank', [6, 1]),
    ];
    for (const rounds of [1, 'all']) {
      const [quick, full] = [[], [plain]].map((rulesets) => odds(scene(units, { rounds }, FLAT), { rulesets }));
      expectChances(quick.outcomes, full.outcomes);
      for (const name of Object.keys(full.measures)) expectChances(quick.measures[name], full.measures[name]);
    }
  });

  test('HX-RND-3: whether a fight is a stalemate is judged by the blow that a variant puts in', () => {
    const harmless = scene([red({ weapons: dealing('0') }), blue({ weapons: dealing('0') })], {
      charge: 'none',
      rounds: 'all',
    });
    const deadly = extendGame(hexCharge, {
      id: 'hex-charge',
      replace: { strike: (_, { by }) => (by.name === 'Red' ? 15 : 0) },
    });
    expect(odds(harmless).outcomes).toEqual({ stalemate: 1 });
    expect(odds(harmless, { rulesets: [deadly] }).outcomes).toEqual({ 'attacker-wins': 1 });
  });

  test('a long duel is exact, and agrees with play', () => {
    const duel = scene([red({ hp: 60, attacks: 2 }), blue({ hp: 90 })], { rounds: 'all' });
    const [exact, played] = [odds(duel), odds(duel, { sample: 1500 })];
    expect(exact.method).toBe('exact');
    expect(Math.abs(exact.outcomes['attacker-wins'] - played.outcomes['attacker-wins'])).toBeLessThan(0.04);
  });

  test('several attacks are all made, and damage adds up', () => {
    expect(mean(left([red({ attacks: 3 }), blue()], FLAT))).toBeCloseTo(40 - 3 * 0.55 * 4.5, 9);
  });
});
