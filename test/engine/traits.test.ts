import { describe, expect, test } from 'vitest';
import { odds, oddsFromHere, parseHouseRules, play, withHouseRules } from '../../src/index.ts';
import { damageDone, duel } from '../games/custom/support.ts';
import { expectChances, failureOf, mean, rolled } from '../support.ts';

const own = (...effects) => [{ name: 'Own', effects }];

const inCustom = (hit, wound, effects) =>
  damageDone({ rolls: ['hit', 'wound'] }, { stats: { hit, wound }, traits: ['Own'] }, {}, own(...effects));

function inFirefight(melee, defence, effects) {
  const stats = { resilience: 1, nerve: 100 };
  const renamed = effects.map((effect) => ({ ...effect, roll: effect.roll.replace('wound', 'damage') }));
  return odds({
    game: 'firefight',
    traits: own(...renamed),
    units: [
      { name: 'Red', side: 'red', stats: { ...stats, melee }, weapons: [{ range: 'assault' }], traits: ['Own'] },
      { name: 'Blue', side: 'blue', models: 60, stats: { ...stats, defence } },
    ],
    fight: { attacker: 'Red', defender: 'Blue', charge: false },
  }).measures['defender-losses'];
}

describe.each([
  ['custom', inCustom],
  ['firefight', inFirefight],
])("a user's traits in %s", (_, wounds) => {
  const WOUNDS = { roll: 'wound', automatic: 'all' };

  test("a re-roll keeps the critical's share", () => {
    expect(wounds(3, 5, [{ roll: 'hit', reroll: [1, 2, 3, 4, 5], outright: 6 }])[1]).toBeCloseTo(4 / 9, 12);
  });

  test("a bonus hit does not inherit its parent's critical", () => {
    expectChances(wounds(6, 4, [{ roll: 'hit', outright: 6, bonus: 1, on: 6 }]), { 0: 5 / 6, 1: 1 / 12, 2: 1 / 12 });
  });

  test('modifiers are added up before they are capped', () => {
    const modifiers = [1, 1, 1, -1].map((modify) => ({ roll: 'hit', modify }));
    expect(wounds(4, 4, [...modifiers, { roll: 'hit', cap: 1 }, WOUNDS])[1]).toBeCloseTo(2 / 3, 12);
  });

  test('multiplying by D6+1 gives 2 to 7', () => {
    const done = wounds(4, 4, [{ roll: 'hit', automatic: 'all', multiply: 'D6+1' }, WOUNDS]);
    expectChances(done, Object.fromEntries([2, 3, 4, 5, 6, 7].map((total) => [total, 1 / 6])));
  });

  test('multiplying by dice on chosen faces rolls for each such face, and for no other', () => {
    const done = wounds(4, 4, [{ roll: 'hit', multiply: 'D3+1', on: 6 }, WOUNDS]);
    expectChances(done, { 0: 1 / 2, 1: 1 / 3, 2: 1 / 18, 3: 1 / 18, 4: 1 / 18 });
    const shielded = wounds(6, 4, [{ roll: 'hit', multiply: 'D3', on: 6, ignore: 1 }, WOUNDS]);
    expectChances(shielded, { 0: 16 / 18, 1: 1 / 18, 2: 1 / 18 });
  });

  test('extra dice are rolled, automatic successes are added, and then some are ignored', () => {
    const done = wounds(4, 4, [{ roll: 'hit', dice: 1, automatic: 1, ignore: 2 }, WOUNDS]);
    expectChances(done, { 0: 3 / 4, 1: 1 / 4 });
  });

  test('an explosion that does not chain adds one die at most, which may be re-rolled', () => {
    const once = { roll: 'hit', 'explode-once': 6 };
    expectChances(wounds(6, 4, [once, WOUNDS]), { 0: 30 / 36, 1: 5 / 36, 2: 1 / 36 });
    const p = 11 / 36;
    const counted = wounds(6, 4, [{ ...once, reroll: 'failures', automatic: 1 }, WOUNDS]);
    expectChances(counted, { 1: 1 - p, 2: p * (1 - p), 3: p * p });
  });

  test('a bonus may be dice', () => {
    const done = wounds(6, 4, [{ roll: 'hit', bonus: 'D3', on: 6 }, WOUNDS]);
    expectChances(done, { 0: 5 / 6, 2: 1 / 18, 3: 1 / 18, 4: 1 / 18 });
  });

  test('a cap on bonuses leaves penalties whole', () => {
    const hits = (modify) => wounds(4, 4, [{ roll: 'hit', modify, 'bonus-cap': 1 }, WOUNDS])[1];
    expect([hits(2), hits(-2)]).toEqual([expect.closeTo(4 / 6, 12), expect.closeTo(1 / 6, 12)]);
  });

  test('a die is re-rolled once, however many traits allow it', () => {
    const again = { roll: 'hit', reroll: 'failures' };
    expect(wounds(4, 4, [again, again, { roll: 'hit', reroll: 1 }, WOUNDS])[1]).toBeCloseTo(3 / 4, 12);
  });
});

describe('other dice', () => {
  const hits = (die, hit, ...effects) =>
    damageDone({ die, rolls: ['hit'] }, { stats: { hit }, traits: ['Own'] }, {}, own(...effects));

  test('a natural 20 hits and a natural 1 misses, and a modified one does neither', () => {
    const natural = { roll: 'hit', succeeds: 20, fails: 1 };
    expect(hits(20, 21, { ...natural, modify: 1 })[1]).toBeCloseTo(1 / 20, 12);
    expect(hits(20, 1, { ...natural, modify: -1 })[1]).toBeCloseTo(19 / 20, 12);
  });

  test('exploding dice are not cut short', () => {
    expect(mean(hits(8, 5, { roll: 'hit', explode: 8 }))).toBeCloseTo(4 / 7, 9);
    expect(mean(hits(8, 5, { roll: 'hit', explode: [7, 8] }))).toBeCloseTo(2 / 3, 9);
  });

  test('a roll whose every face explodes is refused', () => {
    expect(() => hits(2, 2, { roll: 'hit', explode: [1, 2] })).toThrow('would never end');
  });
});

describe('rolls that are added up', () => {
  const damage = (dice, effect) =>
    damageDone(
      { rolls: { roll: 'hit', needs: 1 } },
      { stats: { damage: dice }, traits: ['Own'] },
      {},
      own({ roll: 'damage', ...effect }),
    );

  test.for([
    [{ modify: 2 }, 9],
    [{ dice: 1 }, 10.5],
    [{ reroll: 1 }, 2 * (20 / 6 + 3.5 / 6)],
    [{ explode: 6 }, 2 * 4.2],
    [{ ignore: 2, multiply: 2 }, 10],
    [{ 'explode-once': 6 }, 2 * (3.5 + 3.5 / 6)],
    [{ 'dice-times': 2, modify: 1 }, 15],
    [{ modify: -10, 'at-least': 1 }, 37 / 36],
    [{ 'at-most': 3 }, 3 - 1 / 36],
  ])('2d6 damage with %o averages %d', ([effect, wanted]) => {
    expect(mean(damage('2d6', effect))).toBeCloseTo(wanted, 8);
  });

  test.for([
    { automatic: 2 },
    { ignore: 1 },
    { ignore: 5, automatic: 3 },
    { multiply: 'D3' },
    { automatic: 1, ignore: 2, multiply: 'D2+1' },
  ])('%o means the same for 3 points of damage as for 3 hits', (effect) => {
    const red = { stats: { attacks: 3 }, traits: ['Own'] };
    const hits = damageDone({ rolls: { roll: 'hit', needs: 1 } }, red, {}, own({ roll: 'hit', ...effect }));
    expectChances(damage('3', effect), hits);
  });

  test.for([
    { modify: 3, cap: 1 },
    { reroll: 'failures', fails: 6 },
    { reroll: 'successes', succeeds: 1 },
    { reroll: [1, 2], modify: -1 },
  ])('%o means the same for a test on one die as for one die of a pool', (effect) => {
    const hits = damageDone(
      { rolls: { roll: 'hit', needs: 4 } },
      { traits: ['Own'] },
      {},
      own({ roll: 'hit', ...effect }),
    );
    const rolls = [
      { roll: 'hit', needs: 1 },
      { roll: 'morale', needs: 4 },
    ];
    const blue = { stats: { wounds: 2 }, traits: ['Own'] };
    const tested = odds(duel({ rolls }, {}, blue, { 'strike-back': false }, own({ roll: 'morale', ...effect })));
    expect(tested.measures.fled.nobody).toBeCloseTo(hits[1], 12);
  });

  test.for([
    [{ reroll: 'failures' }, (15 / 36) ** 2],
    [{ succeeds: 2 }, 14 / 36],
    [{ fails: 12 }, 16 / 36],
    [{ automatic: 'all' }, 0],
  ])('a test of 7 on 2d6 with %o is failed %d of the time', ([effect, wanted]) => {
    const rolls = [
      { roll: 'hit', needs: 1 },
      { roll: 'morale', dice: '2d6' },
    ];
    const blue = { stats: { wounds: 2, morale: 7 }, traits: ['Own'] };
    const scenario = duel({ rolls }, {}, blue, { 'strike-back': false }, own({ roll: 'morale', ...effect }));
    expect(odds(scenario).measures.fled.defender ?? 0).toBeCloseTo(wanted, 12);
  });
});

describe('conditions', () => {
  const SURE = { rolls: { roll: 'hit', needs: 1 } };

  test('an effect may be against a trait, which then counts as applied', () => {
    const traits = own({ roll: 'hit', against: 'Monster', dice: 1 });
    const scenario = (blue) => duel(SURE, { traits: ['Own'] }, { stats: { wounds: 9 }, ...blue }, {}, traits);
    expect(odds(scenario({})).measures['defender-damage']).toEqual({ 1: 1 });
    const against = odds(scenario({ traits: ['Monster'] }));
    expect([against.measures['defender-damage'], against['not-applied']]).toEqual([{ 2: 1 }, []]);
  });

  test("an effect may bend the enemy's rolls, by the figure in its brackets", () => {
    const traits = [{ name: 'Shroud', effects: { roll: 'hit', whose: 'enemy', when: 'cover', modify: '-X' } }];
    const done = (fight) => damageDone(SURE, {}, { traits: ['Shroud (2)'] }, traits, fight)[1];
    expect([done({}), done({ cover: true })]).toEqual([1, expect.closeTo(4 / 6, 12)]);
  });

  test('a trait shows in the log by name', () => {
    const { log } = play(duel(SURE, { traits: ['Own'] }, {}, {}, own({ roll: 'hit', dice: 2 })), { seed: 1 });
    expect(log[0].text).toContain('Own: +2 dice');
  });

  test('every fault in a malformed trait is named before any work', () => {
    const traits = own({ roll: 'hti', modify: 1 }, { roll: 'hit', when: 'rare', rerol: 1 });
    expect(failureOf(() => odds(duel(SURE, {}, {}, {}, traits))).problems.map(({ message }) => message)).toEqual([
      expect.stringContaining('did you mean "hit"'),
      expect.stringContaining('did you mean "reroll"'),
      expect.stringContaining('did you mean "rear"'),
    ]);
  });
});

describe('house rules', () => {
  const scenario = duel({ rolls: ['hit'], die: 10 }, { stats: { hit: 4 } }, { stats: { hit: 4, wounds: 9 } });

  test('set their own options, leave the rest, and may give everyone a trait', () => {
    const text = 'options: { die: 4 }\ntraits: [{ name: Keen, everyone: true, effects: { roll: hit, modify: 1 } }]';
    const { measures } = odds(withHouseRules(scenario, parseHouseRules(text, { game: 'custom' })));
    expectChances(measures['defender-damage'], { 0: 1 / 2, 1: 1 / 2 });
    expectChances(measures['attacker-damage'], { 0: 1 / 2, 1: 1 / 2 });
  });

  test('for another game are refused by name', () => {
    expect(() => parseHouseRules('game: warpath', { game: 'custom' })).toThrow('are for "warpath", not "custom"');
  });

  test('with a wrong option are refused with its line', () => {
    expect(() => parseHouseRules('game: custom\noptions:\n  spil: no', { file: 'club.yaml' })).toThrow(
      'club.yaml:3:3: options.spil: unknown key "spil"; did you mean "spill"?',
    );
  });
});

test('in play an added die does not explode once more, and the odds from there know it', () => {
  const red = { stats: { attacks: 2, hit: 6 }, traits: ['Own'] };
  const once = own({ roll: 'hit', 'explode-once': 6 });
  const scenario = duel({ rolls: ['hit'] }, red, { stats: { wounds: 20 } }, { 'strike-back': false }, once);
  const game = rolled(scenario, [[6, 1]]);
  expectChances(oddsFromHere(game).measures['defender-damage'], { 1: 5 / 6, 2: 1 / 6 });
  game.roll([6]);
  expect([game.outcome, game.position().units[1].state.damage]).toEqual(['attacker-wins', 2]);
});

test('dice that multiply chosen faces are thrown in play, and the odds from there count them', () => {
  const red = { stats: { attacks: 3, hit: 4 }, traits: ['Own (D3)'] };
  const keen = own({ roll: 'hit', multiply: 'X', on: 6 });
  const scenario = duel({ rolls: ['hit'] }, red, { stats: { wounds: 20 } }, { 'strike-back': false }, keen);
  const game = rolled(scenario, [[6, 6, 4]]);
  expect(game.waiting.text).toBe('Red: 2d3 for Own (D3)');
  expect(mean(oddsFromHere(game).measures['defender-damage'])).toBeCloseTo(5, 12);
  game.roll([3, 2]);
  expect(game.position().units[1].state.damage).toBe(6);
});
