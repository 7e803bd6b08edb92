import { describe, expect, test } from 'vitest';
import { odds } from '../../../src/index.ts';
import { asked, BLADE, blue, box, move, question, red, RIFLE, ruling, WARPATH } from './support.ts';

const SHOOT = { action: 'shoot', distance: 10 };

describe('a list of fights', () => {
  const sturdy = { stats: { resilience: 9, nerve: 9 } };
  const listed = (units, ...fight) => odds({ ...question(units), fight }).outcomes;
  const charge = { attacker: 'Red', defender: 'Blue' };

  test('WP-ASL-2: a charger that attacks again has no extra die', () => {
    const outcomes = listed([red(), blue({ ...sturdy, weapons: [] })], charge, { ...charge, charge: false });
    expect(outcomes['attacker-wins']).toBeCloseTo(1 / 4, 9);
  });

  test('WP-ASL-2: a charger that is attacked back keeps it, and then halves', () => {
    const units = [red({ weapons: [{ ...BLADE, dice: 2 }] }), blue({ ...sturdy, weapons: [] })];
    const outcomes = listed(units, charge, { attacker: 'Blue', defender: 'Red', charge: false });
    expect(outcomes['defender-wins']).toBeCloseTo(7 / 16, 9);
  });
});

test('WP-TER-5: with no table, the obstacle that a unit touches is cover', () => {
  expect(asked([red(), blue()], { ...SHOOT, obstacle: true }).outcomes['destroyed']).toBeCloseTo(1 / 6, 9);
});

test('WP-ASL-9: by default, the model with the rarer weapon falls last', () => {
  const maul = { name: 'Maul', range: 'assault', dice: 1, ap: 3, count: 1 };
  const units = [
    red({ models: 3, weapons: [{ ...BLADE, count: 2 }, maul] }),
    blue({ weapons: [RIFLE], stats: { defence: 7 } }),
  ];
  const shot = { attacker: 'Blue', defender: 'Red', ...SHOOT };
  const fight = [shot, { attacker: 'Red', defender: 'Blue', charge: false }];
  expect(odds({ ...question(units), fight }).outcomes['attacker-wins']).toBeCloseTo(1 / 4, 9);
});

describe('WP-TRT-12: a weapon trait on the unit holds for its weapons', () => {
  test('Blast ignores cover', () => {
    const { outcomes } = asked([red({ traits: ['Blast (1)'] }), blue()], { ...SHOOT, cover: true });
    expect(outcomes['destroyed']).toBeCloseTo(1 / 4, 9);
  });

  test('Heavy Firepower is long, and Slow Reload cannot Blaze Away', () => {
    const units = (trait) => [red({ at: [[20, 20]], traits: [trait] }), blue({ at: [[20, 30]] })];
    expect(ruling(units('Heavy Firepower'), [move([[20, 21]]), { do: 'shoot', target: 'Blue' }])).toBe('WP-TRT-8');
    expect(ruling(units('Slow Reload'), [{ do: 'blaze-away', target: 'Blue' }])).toBe('WP-TRT-7');
  });
});

test('WP-TRT-1: Fire in the Hole! and Tenacious may be on a weapon', () => {
  const armed = (trait) => ({ weapons: [{ ...BLADE, traits: [trait] }] });
  expect(asked([red(armed('Fire in the Hole!')), blue()], { distance: 9, reaction: 'best' }).reaction).toBe('none');
  const units = [red({ at: [[20, 20]] }), blue({ at: [[21, 20]], ...armed('Tenacious') })];
  expect(ruling(units, [{ do: 'disengage' }])).toBe('WP-TRT-7');
});

test('WP-TER-10: the way to the edge of the piece is free', () => {
  const units = [red({ at: [[20, 21]] }), blue({ at: [[40, 40]] })];
  const leaving = (...path) =>
    ruling(units, [move(path)], { ...WARPATH, terrain: [box('defensible', [17, 20, 23, 26])] });
  expect(leaving([20, 24], [20, 31.5])).toBe('legal');
  expect(leaving([20, 26], [20, 31.5])).toBe('legal');
  expect(leaving([20, 24], [20, 32.1])).toBe('WP-MOVE-1');
  expect(leaving([20, 24], [20, 26.2])).toBe('WP-TER-9');
});

test.for([
  ['an ordinary gun', [], [], false],
  ['Heavy Firepower', ['Heavy Firepower'], [], true],
  ['a gun at Camouflage', [], ['Camouflage'], true],
])('WP-TRT-8: a charge after shooting %s is a Move only if a short action is left', ([, traits, hidden, later]) => {
  const units = [red({ weapons: [BLADE, { ...RIFLE, traits }] }), blue({ models: 5, traits: hidden })];
  const fight = ['shoot', 'assault'].map((action) => ({ attacker: 'Red', defender: 'Blue', action, distance: 8 }));
  const { outcomes, assumptions } = odds({ game: 'firefight', units, fight });
  expect(outcomes['charge-fails'] ?? 0).toBeCloseTo(later ? 0 : 1, 9);
  expect(assumptions.join()).toContain(later ? 'in a later activation' : 'with the short action left');
});
