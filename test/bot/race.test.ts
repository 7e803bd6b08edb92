import { describe, expect, test } from 'vitest';
import { race } from '../../src/bot/search/race.ts';

describe('a race between close options', () => {
  const run = (work) => {
    const made = [0, 0];
    const runners = [0.01, 0].map((start, place) => ({
      start,
      trial: (index) => (made[place]++, (index + place) % 2),
    }));
    const ranked = race(runners, 8, 64, () => made[0] + made[1] >= work);
    return { made, order: ranked.map(({ runner }) => runners.indexOf(runner)) };
  };

  test('goes to its most trials while there is work left', () => {
    expect(run(Infinity)).toEqual({ made: [64, 64], order: [0, 1] });
  });

  test('stops when the work runs out, with as many trials of each', () => {
    expect(run(22)).toEqual({ made: [12, 12], order: [0, 1] });
  });

  test('gives each one pair of trials, however little work is left', () => {
    expect(run(0)).toEqual({ made: [2, 2], order: [0, 1] });
  });
});
