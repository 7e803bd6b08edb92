import { describe, expect, test } from 'vitest';
import { play } from '../../../src/index.ts';
import { blue, question, red } from './support.ts';

const armed = (range) => [
  { name: 'Cannon', range, dice: 2 },
  { name: 'Cannon, rapid', range, dice: 4, 'mode-of': 'Cannon' },
  { name: 'Cannon, slow', range, dice: 1, 'mode-of': 'Cannon, rapid' },
  { name: 'Rockets', range, dice: 3 },
];

/** The weapons that Red rolls dice for. */
function used(units, fight, more) {
  const { log } = play(question(units, fight, more));
  return [...new Set(log.flatMap(({ text }) => /^Red: .* with (.*?), needing/.exec(text)?.[1] ?? []))];
}

describe.each(['firefight', 'warpath'])('the weapons that a model uses in %s', (game) => {
  const target = blue({ models: 30, stats: { nerve: 50 } });
  const WAYS = [
    ['shooting', 24, { action: 'shoot' }],
    ['blazing away', 24, { action: 'blaze-away' }],
    ['firing at a charger', 24, { attacker: 'Blue', defender: 'Red', reaction: 'fire' }],
    ['an Assault', 'assault', { charge: false }],
  ] as const;

  test.each(WAYS)(
    'WP-SHT-1 and WP-ASL-2, %s: one; or all in one mode each, for a vehicle or by option',
    (_, range, way) => {
      const fight = { ...way, distance: 10 };
      const usedBy = (traits, options = {}) =>
        used([red({ weapons: armed(range), traits, state: { overwatch: true } }), target], fight, { game, options });
      expect(usedBy([])).toEqual(['Cannon, rapid']);
      expect(usedBy(['Vehicle'])).toEqual(['Cannon, rapid', 'Rockets']);
      expect(usedBy([], { 'weapons-used': 'all' })).toEqual(['Cannon, rapid', 'Rockets']);
    },
  );

  test('WP-SHT-1: on a table, a vehicle fires each gun that has the range, in a mode that has', () => {
    const weapons = armed(24).map((each) => (each.dice === 4 ? { ...each, range: 6 } : each));
    const units = [red({ weapons, traits: ['Vehicle'], at: [[10, 10]] }), blue({ at: [[10, 20]] })];
    expect(used(units, { action: 'shoot' }, { game })).toEqual(['Cannon', 'Rockets']);
  });
});
