import { describe, expect, test } from 'vitest';
import { asked, blue, red } from './support.ts';

describe('a ram', () => {
  const PROW = { name: 'Prow', range: 'R', dice: 2 };
  const unarmed = { weapons: [], stats: { resilience: 1, nerve: 9 }, models: 9 };
  const harmless = (answer, measure = 'defender-losses') => answer.measures[measure][0];

  test('WP-VEH-1: is an assault weapon in the Assault of its own charge, with the die for charging', () => {
    expect(harmless(asked([red({ weapons: [PROW] }), blue(unarmed)]))).toBeCloseTo(0.75 ** 3, 12);
  });

  test('is not used otherwise, even by a unit that has charged this turn, and is no gun', () => {
    const charged = { weapons: [PROW], state: { charged: true } };
    expect(harmless(asked([red(charged), blue(unarmed)], { charge: false }))).toBe(1);
    expect(harmless(asked([red(unarmed), blue(charged)]), 'attacker-losses')).toBe(1);
    expect(harmless(asked([red(charged), blue(unarmed)], { action: 'shoot', distance: 1 }))).toBe(1);
    const later = asked([red({ weapons: [PROW] }), blue(unarmed)], { rounds: 'all' });
    expect(later.outcomes.stalemate).toBeCloseTo(1, 9);
  });
});
