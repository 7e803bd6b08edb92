import { describe, expect, test } from 'vitest';
import { conform, custom, odds, startGame } from '../../../src/index.ts';
import { expectChances, failureOf, mean, rolled, unitIn } from '../../support.ts';
import { damageDone, duel } from './support.ts';

const HIT = { rolls: ['hit'] };
const SURE = { rolls: [{ roll: 'hit', needs: 1 }] };
const chance = (options, red, blue?, traits?, fight?) => damageDone(options, red, blue, traits, fight)[1] ?? 0;

describe('rolls', () => {
  test('CG-ROLL-1: each model rolls the attacks of every weapon that it carries', () => {
    const weapons = [
      { name: 'Sword', attacks: 2 },
      { name: 'Horn', attacks: 'd3', count: 1 },
    ];
    expectChances(damageDone(SURE, { models: 3, weapons }), { 7: 1 / 3, 8: 1 / 3, 9: 1 / 3 });
  });

  test('CG-ROLL-1: models with a weapon and those without make a roll each, though their dice are alike', () => {
    const traits = [{ name: 'Porous', effects: { roll: 'ward', ignore: 1 } }];
    const red = { models: 2, weapons: [{ name: 'Club', count: 1 }] };
    expectChances(damageDone({ rolls: ['ward'] }, red, { stats: { ward: 1 }, traits: ['Porous'] }, traits), { 2: 1 });
  });

  test('CG-ROLL-2: a save and a ward each stop what they can, and a model with neither has neither', () => {
    const options = { rolls: ['hit', 'wound', 'save', 'ward'] };
    const red = { stats: { hit: 3, wound: 4 } };
    expect(chance(options, red)).toBeCloseTo(1 / 3, 12);
    expect(chance(options, red, { stats: { save: 5, ward: 6 } })).toBeCloseTo((1 / 3) * (2 / 3) * (5 / 6), 12);
  });

  test('CG-ROLL-2: the target rolls its own save', () => {
    const game = rolled(duel({}, { stats: { hit: 4, wound: 4 } }, { stats: { save: 4, hit: 4, wound: 4 } }), [
      [6],
      [6],
    ]);
    expect(game.waiting.text).toMatch(/^Blue: 1 die to save/);
  });

  test("CG-ROLL-3: a die needs a weapon's stat before its bearer's, the opponent's stat, or a fixed number", () => {
    const red = { stats: { hit: 6 }, weapons: [{ hit: 2 }] };
    expect(chance(HIT, red)).toBeCloseTo(5 / 6, 12);
    expect(chance({ rolls: { roll: 'hit', needs: 'enemy-stat' } }, red, { stats: { hit: 5 } })).toBeCloseTo(1 / 3, 12);
    expect(chance({ rolls: { roll: 'hit', needs: '4+' } }, red)).toBeCloseTo(1 / 2, 12);
  });

  test('CG-ROLL-3: the game has a die, a roll may have another, and a roll may be under', () => {
    expect(chance({ ...HIT, die: 10 }, { stats: { hit: 8 } })).toBeCloseTo(0.3, 12);
    expect(chance({ rolls: { roll: 'hit', dice: 'd20', under: true } }, { stats: { hit: 8 } })).toBeCloseTo(0.4, 12);
  });

  test.for([
    ['ratio', 4, 3 / 6],
    ['ratio', 7, 4 / 6],
    ['ratio', 8, 5 / 6],
    ['ratio', 3, 2 / 6],
    ['ratio', 2, 1 / 6],
    ['difference', 6, 5 / 6],
    ['difference', 1, 0],
  ])('CG-ROLL-4: by %s, Strength %i against Toughness 4', ([needs, strength, wanted]) => {
    const options = { rolls: { roll: 'wound', needs } };
    expect(chance(options, { stats: { strength } }, { stats: { toughness: 4 } })).toBeCloseTo(wanted, 12);
  });

  test('CG-ROLL-5: AP makes a save harder, and helps a roll that is marked for it', () => {
    const red = { stats: { hit: 1, wound: 5 }, weapons: [{ ap: 2 }] };
    expect(chance({ rolls: ['hit', 'save'] }, red, { stats: { save: 3 } })).toBeCloseTo(4 / 6, 12);
    expect(chance({ rolls: ['wound'] }, red)).toBeCloseTo(2 / 6, 12);
    expect(chance({ rolls: { roll: 'wound', ap: true } }, red)).toBeCloseTo(4 / 6, 12);
  });

  test('CG-ROLL-6: natural faces fail or succeed whatever is needed', () => {
    const options = { rolls: { roll: 'hit', fails: 1, succeeds: 6 } };
    expect(chance(options, { stats: { hit: 1 } })).toBeCloseTo(5 / 6, 12);
    expect(chance(options, { stats: { hit: 9 } })).toBeCloseTo(1 / 6, 12);
  });

  test('a wound that passes outright is not saved, and is multiplied like the rest', () => {
    const traits = [{ name: 'Rend', effects: { roll: 'wound', outright: 6, multiply: 2 } }];
    const red = { stats: { wound: 5 }, traits: ['Rend'] };
    expectChances(damageDone({ rolls: ['wound', 'save'] }, red, { stats: { save: 1 } }, traits), {
      0: 5 / 6,
      2: 1 / 6,
    });
  });
});

describe('damage', () => {
  const blue = { models: 4, stats: { wounds: 3 } };
  const red = { stats: { attacks: 3, damage: 2 } };

  test('CG-DMG-1: what is left over spills on to the next model, or is lost', () => {
    expect(damageDone(SURE, red, blue)).toEqual({ 6: 1 });
    expect(damageDone({ ...SURE, spill: false }, red, blue)).toEqual({ 5: 1 });
  });

  test('CG-DMG-1: without spill, each d3 is rolled against the Wounds then left', () => {
    const two = { stats: { attacks: 2, damage: 'd3' } };
    const done = damageDone({ ...SURE, spill: false }, two, { models: 2, stats: { wounds: 2 } });
    expectChances(done, { 2: 1 / 3, 3: 2 / 9, 4: 4 / 9 });
  });

  test('CG-DMG-2: members fall last, and are not rolled for until then', () => {
    const led = { models: 3, members: [{ name: 'Chief', stats: { save: 1 } }] };
    const scenario = duel({ rolls: [...SURE.rolls, 'save'] }, { stats: { attacks: 2 } }, led, { 'strike-back': false });
    expect(unitIn(rolled(scenario, [[3, 3]]), 'Blue').lost).toEqual([2, 3]);
    const twice = odds({ ...scenario, fight: { ...scenario.fight, rounds: 2 } });
    expect(twice.measures['defender-losses']).toEqual({ 2: 1 });
  });

  const guarded = (options, red, champion, traits = []) => {
    const guard = { models: 2, stats: { save: 6, ward: 7 }, members: [{ name: 'Champion', ...champion }] };
    return odds(duel({ rolls: ['hit', 'save'], ...options }, red, guard, { 'strike-back': false }, traits));
  };
  const blows = (attacks, more = {}) => ({ stats: { attacks, hit: 1 }, ...more });

  test.each([true, false])('CG-DMG-2: each wound is saved by the model that it falls on, with spill %s', (spill) => {
    const bothFall = (...given: [object, object, object[]?]) =>
      guarded({ spill }, ...given).measures['defender-losses'][2];
    const armoured = { stats: { save: 2 } };
    expect(bothFall(blows(2), armoured)).toBeCloseTo(5 / 36, 12);
    expect(bothFall(blows(3), armoured)).toBeCloseTo((5 / 6) * (11 / 36) + (5 / 36) * (1 / 6), 12);
    expect(bothFall(blows(1, { weapons: [{ name: 'Axe' }, { name: 'Knife' }] }), armoured)).toBeCloseTo(5 / 36, 12);
    const tough = [{ name: 'Tough', effects: { roll: 'damage', whose: 'enemy', ignore: 1 } }];
    expect(bothFall(blows(2), { traits: ['Tough'] }, tough)).toBeUndefined();
  });

  test('CG-DMG-2: when a trait adds enough damage to fell a model, the next wound meets the next model', () => {
    const heavy = [{ name: 'Heavy', effects: { roll: 'damage', modify: 1 } }];
    const guard = { models: 2, stats: { wounds: 2, save: 6 }, members: [{ name: 'Champion', stats: { save: 2 } }] };
    const done = damageDone({ rolls: ['hit', 'save'] }, blows(2, { traits: ['Heavy'] }), guard, heavy);
    expect(done[4]).toBeCloseTo((5 / 6) * (1 / 6), 12);
  });

  test('CG-DMG-2: so is its ward, and any roll that comes after a save', () => {
    const warded = guarded({ rolls: ['hit', 'ward'] }, blows(2), { stats: { ward: 4 } });
    expect(warded.measures['defender-losses'][2]).toBeCloseTo(1 / 2, 12);
    const late = guarded({ rolls: ['save', { roll: 'wound', needs: 4 }] }, blows(2), { stats: { save: 2 } });
    expect(late.measures['defender-losses'][2]).toBeCloseTo(5 / 144, 12);
  });
});

describe('order and ending', () => {
  const even = { stats: { hit: 4 } };

  test('CG-ORD-1: the higher Initiative strikes first, and equals strike together', () => {
    const at = (initiative) => ({ stats: { initiative } });
    const options = { ...SURE, strikes: 'by-initiative' };
    expect(odds(duel(options, at(2), at(3))).outcomes).toEqual({ 'defender-wins': 1 });
    expect(odds(duel(options, at(3), at(3))).outcomes).toEqual({ 'both-destroyed': 1 });
    expect(odds(duel({ ...SURE, strikes: 'attacker-first' }, at(2), at(3))).outcomes).toEqual({ 'attacker-wins': 1 });
  });

  test('CG-ORD-1: no more models fight than are in reach', () => {
    expect(damageDone(SURE, { models: 9 }, {}, [], { 'attackers-in-reach': 4 })).toEqual({ 4: 1 });
  });

  test('CG-ORD-2: a charge from the rear counts in the first round alone', () => {
    const traits = [{ name: 'Ambush', effects: { roll: 'hit', when: ['charging', 'rear'], dice: 2 } }];
    const done = (fight) => mean(damageDone(SURE, { traits: ['Ambush'] }, {}, traits, { rounds: 2, ...fight }));
    expect([done({ from: 'rear' }), done({}), done({ from: 'rear', charge: false })]).toEqual([4, 2, 2]);
  });

  test.for(['together', 'attacker-first', 'defender-first'])(
    'CG-END-1: more damage wins and equal damage draws, striking %s',
    (strikes) => {
      const tough = { stats: { hit: 4, wounds: 5 } };
      const { outcomes } = odds(duel({ ...HIT, strikes }, { stats: { hit: 3, wounds: 5 } }, tough));
      expectChances(outcomes, { 'attacker-wins': 1 / 3, draw: 1 / 2, 'defender-wins': 1 / 6 });
    },
  );

  test('CG-END-1: two who cannot harm each other reach a stalemate', () => {
    const armoured = { stats: { hit: 4, save: 1 } };
    expect(odds(duel({ rolls: ['hit', 'save'] }, armoured, armoured, { rounds: 'all' })).outcomes).toEqual({
      stalemate: 1,
    });
  });

  test('CG-END-2: the loser tests once, less the margin, and a bonus helps', () => {
    const rolls = [...SURE.rolls, { roll: 'morale', dice: '2d6', under: true, margin: true }];
    const traits = [{ name: 'Steady', effects: { roll: 'morale', modify: 1 } }];
    const flees = (blue) =>
      odds(
        duel({ rolls }, { stats: { attacks: 3, wounds: 9 } }, { stats: { wounds: 9, morale: 9 }, ...blue }, {}, traits),
      ).measures.fled.defender;
    expect(flees({})).toBeCloseTo(15 / 36, 12);
    expect(flees({ traits: ['Steady'] })).toBeCloseTo(10 / 36, 12);
  });

  test.for(['own', 'enemy'])("CG-END-2: an effect on morale asks about the winner's circumstances: %s", (whose) => {
    const rolls = [...SURE.rolls, { roll: 'morale', needs: 4 }];
    const flees = (when) => {
      const traits = [{ name: 'Dread', everyone: true, effects: { roll: 'morale', whose, when, modify: -1 } }];
      return odds(duel({ rolls }, { stats: { attacks: 3, wounds: 9 } }, { stats: { wounds: 9 } }, {}, traits)).measures
        .fled.defender;
    };
    expect(['charging', 'attacking', 'defending'].map(flees)).toEqual([4, 4, 3].map((n) => expect.closeTo(n / 6, 12)));
  });

  test('either side can die part-way: with two alternating 4+ strikes each, the first survives 11 times in 16', () => {
    const { measures } = odds(duel({ ...HIT, strikes: 'attacker-first' }, even, even, { rounds: 2 }));
    expectChances(measures['attacker-losses'], { 0: 11 / 16, 1: 5 / 16 });
  });

  test('two who kill on 4+ at once, to the end, have a third each of one, the other and both', () => {
    const { outcomes } = odds(duel(HIT, even, even, { rounds: 'all' }));
    expectChances(outcomes, { 'attacker-wins': 1 / 3, 'defender-wins': 1 / 3, 'both-destroyed': 1 / 3 });
  });

  test.for(['together', 'defender-first'])('a long fight with morale passes the conformance kit, %s', (strikes) => {
    const unit = { models: 3, stats: { attacks: 2, hit: 4, save: 5, wounds: 2, morale: 3, damage: 'd2' } };
    const options = { rolls: ['hit', 'save', { roll: 'morale', margin: true }], spill: false, strikes };
    const findings = conform(
      custom,
      { long: duel(options, unit, unit, { rounds: 'all' }) },
      { games: 2, restores: 10 },
    );
    expect(findings.map(({ fault }) => fault)).toEqual([undefined, undefined, undefined, undefined]);
  });
});

describe('bad input', () => {
  test('every fault in the list of rolls is named', () => {
    const rolls = ['morale', { roll: 'hit', dice: '2d6' }, 'hit'];
    expect(failureOf(() => odds(duel({ rolls }, {}, {}))).problems.map(({ message }) => message)).toEqual([
      'morale comes last',
      'expected one die, such as d10',
      'hit is listed twice',
    ]);
  });

  test('a stat that a roll needs is asked for', () => {
    expect(() => odds(duel({}, {}, {}))).toThrow('Red needs a "hit" stat');
  });

  test('there is no table', () => {
    expect(() => startGame(duel(SURE, { at: [1, 1] }, { at: [5, 5] }))).toThrow('this game has no table');
  });
});
