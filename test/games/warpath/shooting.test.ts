import { describe, expect, test } from 'vitest';
import { odds } from '../../../src/index.ts';
import { expectChances, mean, rolled, unitIn } from '../../support.ts';
import { asked, blue, box, question, red, RIFLE, ruling, unit, WARPATH } from './support.ts';

const SHOOT = { action: 'shoot', distance: 10 };
const BLAZE = { action: 'blaze-away', distance: 10 };
const gun = (more) => ({ weapons: [{ ...RIFLE, ...more }] });
const crowd = (more = {}) => blue({ models: 30, ...more });
/** The damage of some shooting, in thirty-sixths. */
const damage = (ours, theirs = {}, fight = {}, more = {}) =>
  Math.round(36e6 * mean(asked([red(ours), crowd(theirs)], { ...SHOOT, ...fight }, more).measures['defender-losses'])) /
  1e6;
const onTable = (terrain, ours = {}, theirs = {}, more = {}) =>
  Math.round(
    36 *
      mean(
        asked(
          [red({ at: [[10, 10]], ...ours }), blue({ at: [[10, 20]], ...theirs })],
          { action: 'shoot' },
          { table: { terrain }, ...more },
        ).measures['defender-losses'],
      ),
  );
const shot = (ours, theirs, throws, more = {}, fight = SHOOT) =>
  unitIn(rolled(question([red(ours), crowd(theirs)], fight, more), throws), 'Blue');
const order = (ours, theirs, actions, more?) =>
  ruling([red({ at: [[10, 10]], ...ours }), blue({ at: [[10, 20]], ...theirs })], actions, more);
const [RALLY, FIRE, BLAZE_AWAY] = [
  { do: 'rally' },
  { do: 'shoot', target: 'Blue' },
  { do: 'blaze-away', target: 'Blue' },
];

describe('shooting', () => {
  test('WP-SHT-1: a shot hits on Accuracy, one harder in cover; a 1 misses and a 6 hits', () => {
    const with_ = (accuracy, cover = false) => damage({ stats: { accuracy } }, {}, { cover });
    expect([with_(4), with_(4, true), with_(1), with_(6, true)]).toEqual([9, 6, 15, 3]);
  });

  test('WP-SHT-1: a gun needs its range, and no less than its least range', () => {
    expect([9, 8.9].map((range) => order(gun({ range }), {}, [FIRE]))).toEqual(['legal', 'WP-SHT-1']);
    expect(order(gun({ 'min-range': 9.1 }), {}, [FIRE])).toBe('WP-SHT-1');
  });

  test('WP-SHT-2: a unit that is hit at all takes a token, and one for each model removed', () => {
    const { measures } = asked([red(), crowd()], SHOOT);
    expectChances(measures['defender-tokens'], { 0: 1 / 2, 1: 1 / 4, 2: 1 / 4 });
  });

  test('WP-SHT-3: Blaze Away hits on a 6, does no damage, and gives a token a hit', () => {
    const { measures } = asked([red({ models: 2 }), crowd()], BLAZE);
    expectChances(measures['defender-tokens'], { 0: 25 / 36, 1: 10 / 36, 2: 1 / 36 });
    expect(measures['defender-losses']).toEqual({ 0: 1 });
  });

  test('WP-SHT-4: terrain blocks sight when it is at least as high as both models', () => {
    const behind = (height, theirs = {}) =>
      order({}, theirs, [FIRE], { terrain: [box('impassable', [0, 14, 20, 15], { height })] });
    expect([behind(1.9), behind(2), behind(2, { stats: { height: 3 } })]).toEqual(['legal', 'WP-SHT-4', 'legal']);
  });

  test('WP-SHT-5: a model shoots at the nearest enemy, and sees out of the terrain that it stands in', () => {
    const wall = [box('obstacle', [9, 17, 10.2, 18])];
    expect(
      [
        [11.5, 19.5],
        [11.5, 20.5],
      ].map((at) => onTable(wall, {}, { at: [[10, 20], at] })),
    ).toEqual([9, 6]);
    expect(onTable([box('defensible', [5, 5, 15, 15], { height: 5 })])).toBe(9);
  });

  test('WP-TER-5: an obstacle gives cover against shots that cross it', () => {
    expect([onTable([box('obstacle', [0, 14, 20, 15])]), onTable([box('obstacle', [12, 14, 20, 15])])]).toEqual([6, 9]);
  });

  test('WP-TER-7: a unit inside defensible terrain has cover', () => {
    const ruin = [box('defensible', [5, 18, 15, 25])];
    expect([onTable(ruin), onTable(ruin, {}, {}, WARPATH)]).toEqual([6, 6]);
  });

  test('losses to shooting are carried into the charge that follows', () => {
    const units = [red({ weapons: [RIFLE] }), blue({ weapons: [] })];
    const fight = [SHOOT, { distance: 5 }].map((each) => ({ attacker: 'Red', defender: 'Blue', ...each }));
    expectChances(odds({ game: 'firefight', units, fight }).outcomes, { destroyed: 1 / 4, draw: 3 / 4 });
  });

  test('a hit on any of twelve dice is never called certain', () => {
    const answer = asked([red(gun({ dice: 12 })), crowd({ stats: { nerve: 1, defence: 7 } })], SHOOT);
    expect(answer.verdict).toContain('>99.9%');
  });
});

describe('traits in shooting', () => {
  test('WP-TRT-2: each hit of a Blast rolls X damage dice, and ignores cover', () => {
    expect(damage(gun({ traits: ['Blast (D3)'] }), {}, { cover: true })).toBe(18);
  });

  test('WP-TRT-4: of two Suppressive Fire weapons, Firefight takes the higher and Warpath adds them', () => {
    const weapons = [1, 2].map((figure) => ({
      ...RIFLE,
      name: `Gun ${figure}`,
      count: 1,
      traits: [`Suppressive Fire (${figure})`],
    }));
    const tokens = (more) => shot({ models: 2, weapons }, {}, [[6], [1], [6], [1]], more).state.suppression;
    expect([tokens({}), tokens(WARPATH)]).toEqual([3, 4]);
  });

  test('WP-TRT-4: an Unflinching unit takes no token for being hit', () => {
    expect(shot({}, { traits: ['Unflinching'] }, [[6], [6]]).state.suppression).toBe(1);
  });

  test('WP-TRT-7: Slow Reload cannot Blaze Away, and Saturation hits on 3 even then', () => {
    expect(order(gun({ traits: ['Slow Reload'] }), {}, [BLAZE_AWAY])).toBe('WP-TRT-7');
    const saturating = gun({ traits: ['Saturation'] });
    expect(damage(saturating, {}, { cover: true })).toBe(12);
    expect(mean(asked([red(saturating), crowd()], BLAZE).measures['defender-tokens'])).toBeCloseTo(2 / 3, 12);
  });

  test('WP-TRT-8: Heavy Firepower is a long action for infantry, and cannot Blaze Away in Warpath', () => {
    const heavy = gun({ traits: ['Heavy Firepower'] });
    expect([order(heavy, {}, [RALLY, FIRE]), order({ ...heavy, traits: ['Vehicle'] }, {}, [RALLY, FIRE])]).toEqual([
      'WP-TRT-8',
      'legal',
    ]);
    expect([order(heavy, {}, [BLAZE_AWAY]), order(heavy, {}, [BLAZE_AWAY], WARPATH)]).toEqual(['legal', 'WP-TRT-8']);
  });

  test('WP-TRT-8: Camouflage is cover, and shooting at it is a long action', () => {
    expect(damage({}, { traits: ['Camouflage'] })).toBe(6);
    expect(order({}, { traits: ['Camouflage'] }, [RALLY, FIRE])).toBe('WP-TRT-8');
  });

  test('WP-TRT-8: Mobile Defences on half a unit give cover, or in cover take 1 AP away', () => {
    const shielded = (count) => ({ members: [{ name: 'Bearer', count, traits: ['Mobile Defences'] }] });
    const piercing = gun({ ap: 1 });
    expect([
      damage(piercing, shielded(14)),
      damage(piercing, shielded(15)),
      damage(piercing, shielded(15), { cover: true }),
    ]).toEqual([12, 8, 6]);
  });

  test('WP-TRT-9: a Shield discards the first hits, unless AP reaches it; in Firefight tokens wear it down', () => {
    const shield = { traits: ['Shield (1)'] };
    expect([damage({}, shield), damage(gun({ dice: 2 }), shield), damage(gun({ ap: 1 }), shield)]).toEqual([
      0, 4.5, 12,
    ]);
    const worn = { ...shield, state: { suppression: 1 } };
    expect([damage({}, worn), damage({}, worn, {}, WARPATH)]).toEqual([9, 0]);
  });

  test('WP-TRT-9: in Firefight a Shield falls by 1 for each token', () => {
    // One hit is discarded, so both dice must hit and the second damage: 1 in 8.
    expect(damage(gun({ dice: 2 }), { traits: ['Shield (2)'], state: { suppression: 1 } })).toBe(4.5);
  });

  test.each([{}, WARPATH])('WP-TRT-9: a hit that a Shield discards still suppresses, but lays no Smoke', (game) => {
    const { state } = shot(gun({ traits: ['Suppressive Fire (2)', 'Smoke'] }), { traits: ['Shield (3)'] }, [[6]], game);
    expect([state.suppression, state.smoked]).toEqual([3, undefined]);
  });

  test('WP-TRT-9: in Firefight, twice its figure in tokens overloads a Shield, however they came', () => {
    const overloaded = (suppression, faces, more = {}) =>
      shot({}, { traits: ['Shield (1)'], state: { suppression } }, [faces], more, BLAZE).state.overloaded;
    expect([overloaded(1, [1]), overloaded(1, [6]), overloaded(2, [1])]).toEqual([undefined, true, true]);
    expect(overloaded(1, [6], WARPATH)).toBeUndefined();
  });

  test('WP-TRT-9: in Warpath, twice its figure in hits overloads a Shield', () => {
    const overloaded = (throws) => shot(gun({ dice: 2 }), { traits: ['Shield (1)'] }, throws, WARPATH).state.overloaded;
    expect([overloaded([[6, 1]]), overloaded([[6, 6], [1]])]).toEqual([undefined, true]);
  });

  test('WP-TRT-9: a Medic saves D3-1, or in Warpath D3 once a turn', () => {
    const lost = (more, state, medic) =>
      shot(gun({ dice: 3 }), { traits: ['Medic'], state }, [[6, 6, 6], [6, 6, 6], ...medic], more).lost.length;
    expect([lost({}, {}, [[2]]), lost(WARPATH, {}, [[2]]), lost(WARPATH, { 'medic-used': true }, [])]).toEqual([
      2, 1, 3,
    ]);
  });

  test('WP-TRT-10: damage from Tag helps other units to hit', () => {
    const units = [red(gun({ traits: ['Tag'] })), unit('Red two'), crowd()];
    const needs = (second, face) =>
      rolled(
        {
          game: 'firefight',
          units,
          fight: ['Red', second].map((attacker) => ({ attacker, defender: 'Blue', ...SHOOT })),
        },
        [[6], [face]],
      ).waiting.needs;
    expect([needs('Red two', 6), needs('Red two', 1), needs('Red', 6)]).toEqual(['3+', '4+', '4+']);
  });

  test('WP-TRT-10: Smoke needs a hit, and Stun needs damage', () => {
    const marks = (face) => shot(gun({ traits: ['Smoke', 'Stun'] }), {}, [[6], [face]]).state;
    expect([marks(1), marks(6)]).toMatchObject([
      { smoked: true, activated: false },
      { smoked: true, activated: true },
    ]);
  });
});
