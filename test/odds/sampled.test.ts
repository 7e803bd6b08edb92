import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { firefight, odds } from '../../src/index.ts';
import { interval } from '../../src/odds/figures.ts';
import { shownChance, shownMean } from '../../src/odds/sampled.ts';
import { oddsText } from '../../src/report/odds-text.ts';
import { verdictOf } from '../../src/report/outcomes.ts';
import { examples } from '../support.ts';

const { charge } = examples();

/** The chances that some words allow. A rough figure allows a few points either way, or half of one with a decimal. */
function allowedBy(words) {
  const [first, second] = words.match(/[\d.]+/g).map((each) => each / 100);
  if (words.startsWith('<')) return [0, first];
  if (words.startsWith('>')) return [first, 1];
  const reach = words.includes('.') ? 0.008 : 0.045;
  return words.startsWith('~') ? [first - reach, first + reach] : [first, second ?? first];
}

describe('a sampled figure', () => {
  test('is worded so as to allow all that its interval does', () => {
    const trials = fc.oneof(fc.integer({ min: 1, max: 200 }), fc.integer({ min: 1, max: 1e6 }));
    const property = fc.property(trials, fc.nat(), fc.boolean(), fc.nat(1), (count, some, nearAll, places) => {
      const seen = nearAll ? count - Math.min(count, some % 4) : some % (count + 1);
      const [low, high] = interval(seen / count, count);
      const [least, most] = allowedBy(shownChance(seen / count, count, places));
      expect([least <= low + 1e-12, most >= high - 1e-12]).toEqual([true, true]);
    });
    fc.assert(property, { seed: 16, numRuns: 1000 });
  });

  test('is a bound, a range or a rough figure, by how much is known', () => {
    const shown = [shownChance(1, 10), shownChance(0, 10), shownChance(0.5, 10), shownChance(0.503, 20_000)];
    expect(shown).toEqual(['>72%', '<28%', '23–77%', '~50%']);
    expect([shownMean({ 0: 0.5, 4: 0.5 }, 10), shownMean({ 0: 0.5, 4: 0.5 }, undefined)]).toEqual(['2.0 ±1.6', '2.00']);
  });

  test('gives a verdict only as firm as its trials', () => {
    const lean = (outcomes, trials) => verdictOf(firefight, charge.fight, outcomes, trials).split(' for ')[0];
    expect([10, 10_000].map((trials) => lean({ draw: 1 }, trials))).toEqual(['Unclear odds', 'Even odds']);
    const ahead = { 'attacker-wins': 0.9, 'defender-wins': 0.1 };
    expect([20, 10_000].map((trials) => lean(ahead, trials))).toEqual(['Good to excellent odds', 'Excellent odds']);
  });

  test('from ten trials has no decimal place in any row, comparison or advice', () => {
    const text = oddsText(odds(charge, { sample: 10, compare: true }), firefight, charge.fight);
    expect(text).toMatch(/10 trials/);
    expect(text.replaceAll(/\(.*? to .*?\)/g, '')).not.toMatch(/\d\.\d%|\d\.\d\d on average|\s\d+%(?! intervals)/);
  });
});
