import { describe, expect, test } from 'vitest';
import { readOrThrow } from '../../../src/engine/scenario/field-groups.ts';
import { traitRuleField } from '../../../src/engine/scenario/trait-fields.ts';
import { namedBy } from '../../../src/engine/trait-values.ts';
import { TraitBook } from '../../../src/engine/traits.ts';
import { odds, parseScenario, vanguard } from '../../../src/index.ts';
import { rolled } from '../../support.ts';
import {
  charge,
  duel,
  facing as facingWith,
  having,
  isGone,
  melee,
  model,
  nextRoll,
  piece,
  placeOf,
  played,
  ruling,
  shoot,
  stateOf,
  verdict,
  walk,
} from './models.ts';

const cast = (use, target?, more = {}) => ({ do: 'cast', use, target, ...more });
const using = (use, target?) => ({ do: 'use', use, target });
const POWER = { red: { power: 3 }, blue: { power: 3 } };

const facing = (gap, red?, blue?, others?, more = POWER) => facingWith(gap, red, blue, others, more);

const powerOf = (game, side) => game.position().sides[side].power;

describe('spells', () => {
  const wizard = having(
    'Zap (short)',
    'Stun (short)',
    'Lightning Bolt (long)',
    'Hammer',
    'Windblast',
    'Mind Storm',
    'Heal',
    'Shield',
    'Shockwave',
  );

  test('VG-MAG-1: a spell is a shot with its own range, dice and traits', () => {
    const staff = { weapons: [{ name: 'Staff', range: 12, dice: 3, traits: ['Piercing (1)'] }] };
    const zapped = odds(duel({ action: 'shoot', use: 'zap', boost: true }, wizard, having('Stealthy')));
    expect(zapped.outcomes['attacker-wins']).toBeCloseTo(
      odds(duel({ action: 'shoot' }, staff, having('Stealthy'))).outcomes['attacker-wins'],
      12,
    );
    expect(ruling(facing(12.1, wizard), cast('Zap', 'Blue'))).toBe('VG-SHT-1');
  });

  test('VG-MAG-1: each is cast once a round, never while engaged, and a long one takes the activation', () => {
    const twice = (second) => played(facing(5, wizard), [cast('Zap', 'Blue'), second], [[2, 2, 2]]);
    expect(nextRoll(twice(cast('Stun', 'Blue')))).toBe('2 for hit, 5+');
    expect(() => twice(cast('Zap', 'Blue'))).toThrow(/already cast Zap/);
    expect(ruling(facing(0, wizard), cast('Shield'))).toBe('VG-MAG-1');
    expect(ruling(facing(5, wizard), walk([11, 10]), cast('Lightning Bolt', 'Blue'))).toBe('VG-RND-2');
  });

  test('VG-MAG-1: boosting costs what the spell says, or 1 Power', () => {
    const left = (spell) =>
      powerOf(played(facing(5, wizard), [cast(spell, 'Blue', { boost: true })], [[2, 2, 2]]), 'red');
    expect([left('Zap'), left('Lightning Bolt')]).toEqual([2, 1]);
    expect(ruling(facing(5, wizard), cast('Stun', 'Blue', { boost: true }))).toBe('VG-MAG-1');
    expect(ruling(facing(5, wizard, {}, [], {}), cast('Zap', 'Blue', { boost: true }))).toBe('VG-RND-5');
  });

  test('VG-MAG-2: any hit of Hammer knocks down and of Stun fatigues, in place of wounds', () => {
    const { outcomes, measures } = odds(duel({ action: 'shoot', use: 'Hammer' }, wizard));
    expect(outcomes['defender-down']).toBeCloseTo(3 / 4, 12);
    expect(Object.keys(measures['defender-wounds-left'])).toEqual(['2']);
    expect(stateOf(played(facing(5, wizard), [cast('Stun', 'Blue')], [[5, 2]]), 'Blue').fatigued).toBe(true);
  });

  test('VG-MAG-2: Windblast pushes 3 inches a hit, until it meets impassable terrain', () => {
    const blown = (terrain) =>
      placeOf(played(facing(5, wizard, {}, [], { terrain }), [cast('Windblast', 'Blue')], [[5, 6, 2]]), 'Blue');
    expect(blown([])).toEqual([22, 10, 180]);
    expect(blown([piece('impassable', [20, 0, 21, 20])])[0]).toBeCloseTo(19.5, 1);
  });

  test('VG-MAG-2: Mind Storm needs no sight', () => {
    const hidden = facing(5, wizard, {}, [], { terrain: [piece('impassable', [13, 0, 14, 20], 5)] });
    expect(['Zap', 'Mind Storm'].map((spell) => ruling(hidden, cast(spell, 'Blue')))).toEqual(['VG-ARC-6', 'legal']);
  });

  test('VG-MAG-3: Heal gives an engaged friend a wound for each 5, and is not for the caster', () => {
    const hurt = { stats: { wounds: 5 }, state: { wounds: 1 } };
    const scene = facing(5, { ...wizard, ...hurt }, {}, [model('Rook', [15, 10], 0, hurt)]);
    expect(stateOf(played(scene, [cast('Heal', 'Rook')], [[8, 5, 4]]), 'Rook').wounds).toBe(3);
    expect(['Red', 'Blue'].map((target) => ruling(scene, cast('Heal', target)))).toEqual(['VG-MAG-3', 'VG-MAG-3']);
  });

  test('VG-MAG-3: Shield makes the caster Stealthy and its Armour 1 better, until the round ends', () => {
    const reply = { unit: 'Blue', do: 'shoot', target: 'Red' };
    const shot = (...throws) => played(facing(5, wizard), [cast('Shield'), reply], throws);
    expect([nextRoll(shot()), nextRoll(shot([6]))]).toEqual(['1 for hit, 6+', '1 for armour, 4+']);
    const later = played(
      facing(5, wizard, {}, [], {}),
      [cast('Shield'), { unit: 'Blue', do: 'end' }, cast('Shield')],
      [
        [1, 1, 1],
        [1, 1, 1],
      ],
    );
    expect(later.position().turn.number).toBe(2);
    expect(stateOf(later, 'Red')).toMatchObject({ gained: ['Shielded'], used: ['Shield'] });
  });

  test('VG-MAG-4: Shockwave moves low models 3 inches, the furthest first, and stops short of a new enemy', () => {
    const others = [
      model('Boar', [13.5, 10], 0),
      model('Rook', [10, 12], 0),
      model('Bat', [10, 16], 0),
      model('Bear', [8, 10], 0, { stats: { height: 3 } }),
    ];
    const after = (boost) => played(facing(1, wizard, {}, others), [cast('Shockwave', undefined, { boost })]);
    expect(['Blue', 'Boar', 'Bear'].map((name) => placeOf(after(false), name)[0])).toEqual([15, 16.5, 8]);
    expect(placeOf(after(false), 'Rook')[1]).toBeCloseTo(14, 2);
    expect(placeOf(after(true), 'Bear')[0]).toBe(5);
  });

  test("VG-MAG-5: what a faction's spell leaves on its target counts each hit", () => {
    const actions = [cast('Shrivel', 'Blue'), { unit: 'Blue', do: 'shoot', target: 'Red' }];
    expect(nextRoll(played(facing(5, having('Shrivel (short)')), actions, [[5, 6]]))).toBe('1 for hit, 7+');
  });

  test('an ability may shorten a spell, lengthen its range, or borrow it from an enemy', () => {
    const bolt = (red, use, gap, blue = {}) => ruling(facing(gap, red, blue), walk([10, 11]), cast(use, 'Blue'));
    expect(bolt(having('Lightning Bolt (long)', 'LASH (1)'), ['Lightning Bolt', 'Lash'], 5)).toBe('legal');
    expect([14, 16].map((gap) => bolt(having('Zap', 'RANGE BOOST (1)'), ['Zap', 'Range Boost'], gap))).toEqual([
      'legal',
      'VG-SHT-1',
    ]);
    expect(bolt(having('Spell Siphon (2)'), ['Spell Siphon', 'Zap'], 5, wizard)).toBe('legal');
  });

  test('a player is offered each spell, at enemies, on hurt friends and on nobody', () => {
    const scene = facing(2, wizard, {}, [model('Rook', [12, 14], 0, { state: { wounds: 1 } })]);
    const setUp = vanguard.setUp(parseScenario(JSON.stringify(scene)));
    const labels = vanguard.battle.ideas(setUp).map(({ label }) => label);
    for (const label of [
      'at Blue (Zap)',
      'at Blue (Zap, boosted for 1 Power)',
      'on Rook (Heal)',
      '(Shield)',
      '(Shockwave)',
    ])
      expect(labels).toContain(`Red: Cast ${label}`);
  });
});

describe('abilities', () => {
  test('VG-ABL-2: one is off in odds unless the question names it, and the answer says so', () => {
    const [plain, used] = [{}, { use: 'frenzy' }].map((fight) => odds(duel(fight, having('FRENZY (1)'))));
    expect(plain.outcomes).toEqual(odds(duel()).outcomes);
    expect(plain.assumptions).toContain('Red does not use Frenzy, which "use" would name.');
    expect(used.outcomes['attacker-wins']).toBeCloseTo(odds(duel({ 'bonus-dice': 2 })).outcomes['attacker-wins'], 12);
    expect(() => odds(duel({ use: 'Frezny' }, having('Frenzy')))).toThrow(/did you mean "Frenzy"/);
  });

  test('VG-ABL-2: it is paid for, told of, and used once a round', () => {
    const [scene, frenzied] = [facing(0, having('Frenzy (2)')), { ...melee, use: 'Frenzy' }];
    const game = played(scene, [frenzied], [[2, 2, 2, 2]], { retaliate: [false] });
    expect(powerOf(game, 'red')).toBe(1);
    expect(game.log.map(({ text }) => text)).toContain('Red: uses Frenzy, for 2 Power');
    expect(verdict(facing(0, { traits: ['Frenzy'], state: { used: 'Frenzy' } }), frenzied).reason).toMatch(
      /no use of Frenzy left this round/,
    );
    expect(ruling(scene, { ...frenzied, 'bonus-dice': 1 })).toBe('VG-ABL-1');
    expect(ruling(facing(5, having('Frenzy')), { ...shoot, use: 'Frenzy' })).toBe('VG-ABL-2');
  });

  test("VG-ABL-2: a defender's is a choice in play", () => {
    const struck = (use, ...more) =>
      played(facing(0, {}, having('Entangle (1)')), [melee], [[5, 2], ...more], { use: [use] });
    expect([nextRoll(struck(true)), powerOf(struck(true, [2]), 'blue')]).toEqual(['1 for hit, 4+', 2]);
    expect([nextRoll(struck(false)), powerOf(struck(false, [6]), 'blue')]).toEqual(['1 for armour, 5+', 3]);
  });

  test('VG-ABL-2: one that is used as the model activates comes before its actions, and takes none', () => {
    const scene = facing(3, having('Dead Presence (1)'));
    expect(stateOf(played(scene, [using('Dead Presence', 'Blue')], [[5]]), 'Blue').activated).toBe(true);
    expect(nextRoll(played(scene, [using('Dead Presence', 'Blue'), charge], [[6]]))).toBe('3 for hit, 4+');
    expect(ruling(scene, walk([10.5, 10]), using('Dead Presence', 'Blue'))).toBe('VG-ABL-2');
  });

  test('a question may name one that is used first', () => {
    const leaping = (use) =>
      rolled(duel({ action: 'charge', use }, having('Bounder (1)', 'Death from Above')), [[5, 2, 2]]);
    expect([nextRoll(leaping([])), nextRoll(leaping('Bounder'))]).toEqual(['1 for armour, 5+', '1 for armour, 7+']);
  });

  test("some are used in any of the side's turns, without activating the model", () => {
    const scene = facing(9, having('Crafty Tactics (1)'), {}, [
      model('Rook', [10, 13], 0, { state: { fatigued: true } }),
    ]);
    const game = played(scene, [using('Crafty Tactics', 'Rook')]);
    expect([stateOf(game, 'Rook').fatigued, stateOf(game, 'Red').activated]).toEqual([false, false]);
  });

  test('Rapid Fire shoots at a second enemy within 3 inches of the first', () => {
    const scene = facing(5, having('Rapid Fire (2)'), {}, [model('Boar', [16, 13], 180, { stats: { wounds: 1 } })]);
    expect(isGone(played(scene, [{ ...shoot, use: 'Rapid Fire' }], [[2], [6], [2, 2]]), 'Boar')).toBe(true);
  });

  test('a call lets friends Walk towards it, and a wail drives enemies off', () => {
    const scene = facing(2, having('Wail (2)', 'For the Kingdom! (1)'), {}, [
      model('Rook', [10, 18], 0, { stats: { race: 'Human' } }),
    ]);
    expect(placeOf(played(scene, [using('For the Kingdom')]), 'Rook')[1]).toBeCloseTo(13, 1);
    expect(placeOf(played(scene, [using('Wail')], [[2]]), 'Blue')[0]).toBeCloseTo(18, 1);
  });

  test('Tongue Lash pulls its target into contact, fatigued and unharmed', () => {
    const game = played(facing(5, having('Tongue Lash (2)')), [{ ...shoot, use: 'Tongue Lash' }], [[5, 2]]);
    expect([placeOf(game, 'Blue'), stateOf(game, 'Blue').fatigued]).toEqual([[11, 10, 180], true]);
  });
});

describe('rules that a model always has', () => {
  test('VG-ABL-1: an effect that several lend counts once, and only within its reach', () => {
    const spears = (...ats) =>
      facing(
        0,
        {},
        {},
        ats.map((at, index) => model(`Rank ${index}`, at, 0, having('Spear'))),
      );
    expect(nextRoll(played(spears([8, 10], [8, 11.5]), [melee]))).toBe('3 for hit, 4+');
    expect(nextRoll(played(spears([6.9, 10]), [melee]))).toBe('2 for hit, 4+');
  });

  test('VG-ABL-1: a rule may ask about a trait that its target has only from another', () => {
    const shot = (at) =>
      played(facing(5, having('Pup and Over'), {}, [model('Roc', at, 0, having('Eye in the Sky'))]), [shoot], [[1]]);
    expect(
      [
        [16, 19],
        [16, 21],
      ].map((at) => shot(at).log.some(({ text }) => text.includes('Marksman'))),
    ).toEqual([true, false]);
  });

  test('VG-ABL-1: a rule for the group that a model leads counts where the question puts it in one', () => {
    const dice = (group) => nextRoll(rolled(duel({ group }, having('Alpha Howl! (2)'), { state: { wounds: 1 } })));
    expect([dice(undefined), dice(0)]).toEqual(['2 for hit, 4+', '3 for hit, 4+']);
  });

  test('VG-ABL-1: Riposte answers an attack that misses altogether for free, even when spent', () => {
    const fencer = { traits: ['Riposte'], state: { activated: true, fatigued: true } };
    expect(nextRoll(rolled(duel({}, {}, fencer), [[2, 2]]))).toBe('2 for hit, 4+');
    expect(rolled(duel({}, {}, fencer), [[5, 2], [6]]).outcome).toBe('both-remain');
  });

  test('VG-ABL-1: Gobble removes a Warrior that every die hits', () => {
    const bitten = (...throws) =>
      rolled(duel({ retaliate: false }, having('Gobble'), having('Warrior')), throws).outcome;
    expect([bitten([5, 6], [7, 7]), bitten([5, 2], [7])]).toEqual(['attacker-wins', 'both-remain']);
  });

  test("VG-ABL-1: a rule named after a weapon counts in its bearer's melee", () => {
    const weapons = [{ name: 'Skullhunter', range: 6, traits: ['Skullhunter'] }];
    expect(stateOf(rolled(duel({ retaliate: false }, { weapons }), [[5, 2], [2]]), 'Blue').fatigued).toBe(true);
  });

  test('VG-ABL-1: a Net is one more die to fail, and a Vicious Swipe bends only its own die', () => {
    const escapes = (blue, enemies) =>
      odds(duel({ action: 'break-away', enemies }, { stats: { wounds: 1 } }, blue)).outcomes.escapes;
    expect(escapes(having('Net'), 1)).toBeCloseTo(1 / 4, 12);
    expect(escapes(having('Vicious Swipe'), 2)).toBeCloseTo((3 / 8) * (1 / 2), 12);
  });

  test('VG-ABL-3: a model that is removed may take its killer with it, with no Nerve test', () => {
    const frail = { stats: { wounds: 1 } };
    const game = rolled(duel({}, frail, { ...frail, traits: ['Grunt', 'Djinn Unleashed'] }), [[5, 2], [2], [2]]);
    expect([game.outcome, isGone(game, 'Red')]).toEqual(['attacker-wins', true]);
  });

  test("a user's own trait says all that a built-in one does", () => {
    const effects = { event: 'wounded', to: 'target', needs: 5, do: 'wound' };
    const thorny = duel({ retaliate: false, use: 'Thorns' }, {}, having('Thorns'), {
      traits: [{ name: 'Thorns', cost: 1, effects }],
    });
    expect(stateOf(rolled(thorny, [[5, 2], [2], [5]]), 'Red').wounds).toBe(1);
  });

  test('every built-in trait is one that a user could have written, and names only traits that are known', () => {
    const [field, book] = [traitRuleField(vanguard), new TraitBook(vanguard.traits)];
    for (const is of vanguard.traits) {
      const { name, optional, cost, uses, per, action, target, effects = [] } = is;
      readOrThrow(field, JSON.parse(JSON.stringify({ name, optional, cost, uses, per, action, target, effects })), [
        name,
      ]);
      const named = effects.flatMap(({ grant = [], remove = [], with: traits = [] }) => [
        ...grant,
        ...remove,
        ...traits,
      ]);
      expect(namedBy({ is, value: '1' }, named).filter((each) => !book.find(each))).toEqual([]);
    }
  });
});
