import { describe, expect, test } from 'vitest';
import { odds } from '../../../src/index.ts';
import { expectChances } from '../../support.ts';
import { asked, charge, duel, model, piece, ruling, shoot, table, to, walk } from './models.ts';

const PLAIN_ARMOUR = { options: { 'armour-explodes': false } };
const frail = { stats: { wounds: 1 }, traits: ['Grunt'] };

// One exploding die on 5+ scores k hits with chance 7/16 × (1/8)^(k−1), and each is saved half the time.
const ONE_DIE_WOUNDS = 1 / 2 - 7 / 30;

describe('the question', () => {
  test('needs no wounds of an attacker that is never struck', () => {
    const full = duel({ retaliate: false });
    const bare = { ...full, units: [{ ...full.units[0], stats: { melee: 4, 'melee-dice': 2 } }, full.units[1]] };
    expectChances(odds(bare).outcomes, odds(full).outcomes);
  });

  test('VG-ENG-4: a model with no dice of its own still rolls its bonus die', () => {
    const unarmed = { stats: { melee: 5, 'melee-dice': 0 } };
    const { outcomes } = odds(duel({ action: 'charge', retaliate: false }, unarmed, frail, PLAIN_ARMOUR));
    expect(outcomes['attacker-wins']).toBeCloseTo(ONE_DIE_WOUNDS, 9);
  });

  test('lets the earlier outcome stand where a model can no longer Break Away, and names the right models', () => {
    const charged = duel({ action: 'charge' });
    const both = odds({ ...charged, fight: [charged.fight, { attacker: 'Blue', action: 'break-away' }] });
    expectChances(both.outcomes, odds(charged).outcomes);
    expect(both.verdict).toMatch(/^Poor odds .* to end with Blue removed/);
  });

  test('skips a Break Away from a model that has been removed', () => {
    const melee = duel({ retaliate: false }, {}, frail);
    const { outcomes } = odds({ ...melee, fight: [melee.fight, { ...melee.fight, action: 'break-away' }] });
    expect(outcomes['attacker-wins']).toBeCloseTo(odds(melee).outcomes['attacker-wins']!, 9);
  });
});

describe('VG-MEL-6: shooting to the finish', () => {
  const traded = (fight = {}, blue = {}) =>
    odds(duel({ action: 'shoot', rounds: 'all', distance: 10, ...fight }, frail, { ...frail, ...blue }, PLAIN_ARMOUR));

  test('goes in turn until one is removed', () => {
    const first = 1 / (2 - ONE_DIE_WOUNDS);
    expectChances(traded().outcomes, { 'attacker-wins': first, 'defender-wins': 1 - first });
  });

  test('is won by the only one that has a shot', () => {
    expectChances(traded({ rear: true }).outcomes, { 'attacker-wins': 1 });
    expectChances(traded({}, { weapons: [] }).outcomes, { 'attacker-wins': 1 });
    expectChances(traded({ distance: 15 }, { weapons: [{ name: 'Longbow', range: 18 }] }).outcomes, {
      'defender-wins': 1,
    });
    const behind = table([model('Red', [20, 20], 90), model('Blue', [20, 28], 90)]);
    expectChances(asked(behind, { action: 'shoot', rounds: 'all' }).outcomes, { 'attacker-wins': 1 });
  });

  test('ends at once if neither has', () => {
    expectChances(traded({ distance: 15 }).outcomes, { 'both-remain': 1 });
  });
});

describe('the table', () => {
  const blue = model('Blue', [20, 26], 270);

  test('VG-ENG-2: a path may end at the flush place, however the model faced before', () => {
    const askew = table([model('Red', [20, 20], 50), blue]);
    expect(ruling(askew, { ...charge, ...to([20, 25]) })).toBe('legal');
    expect(ruling(askew, walk([20, 25]), { do: 'melee' })).toBe('legal');
    expect(ruling(askew, { ...charge, ...to([20, 25.2]) })).toBe('VG-RND-6');
    const rider = table([model('Red', [20, 20], 0, { base: '25.4x50.8mm' }), blue]);
    expect(ruling(rider, { ...charge, ...to([20, 24.5]) })).toBe('legal');
    expect(ruling(rider, { ...charge, ...to([20, 24.3]) })).toBe('VG-ENG-1');
  });

  test('VG-ARC-6: an obstacle cuts sight by its height, and costs nothing to cross', () => {
    const walled = table([model('Red', [20, 20], 90), blue], { terrain: [piece('obstacle', [10, 22, 30, 23], 2)] });
    expect(ruling(walled, shoot)).toBe('VG-ARC-6');
    expect(ruling(walled, walk([23, 24]))).toBe('legal');
  });
});
