import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Budget } from '../../src/dice/budget.ts';
import { readScenario } from '../../src/formats/scenario.ts';
import { end, extendGame, firefight, go, odds } from '../../src/index.ts';
import { Estimator } from '../../src/odds/estimate.ts';
import { interval } from '../../src/odds/figures.ts';
import { openingOf } from '../../src/odds/query.ts';
import { EXACT_WORK, Solver } from '../../src/odds/solver.ts';
import { BLADE, blue, question, red, unit } from '../games/warpath/support.ts';
import { examples, expectChances } from '../support.ts';
import { gameOfStep, throwOf } from './support.ts';

function binomial(count, chance) {
  let chances = [1];
  for (let die = 0; die < count; die++)
    chances = [...chances, 0].map((same, hits) => same * (1 - chance) + (chances[hits - 1] ?? 0) * chance);
  return chances;
}

/** A Firefight Assault to the finish, worked from the rules by plain recursion and with none of the engine. */
function toTheFinish(sides) {
  const known = new Map();
  const left = (side, { wounds }) => sides[side].models - Math.floor(wounds / sides[side].resilience);
  const grounded = (side, { tokens }) => tokens >= 2 * sides[side].nerve;
  const blows = (side, state) =>
    binomial(
      grounded(side, state) ? 0 : left(side, state) * sides[side].dice,
      ((7 - sides[side].melee) * (7 - sides[1 - side].defence)) / 36,
    );
  function hurt(side, state, damage) {
    const wounds = Math.min(state.wounds + damage, sides[side].models * sides[side].resilience);
    return { wounds, tokens: state.tokens + Math.sign(damage) + left(side, state) - left(side, { wounds }) };
  }
  function from(a, b) {
    const key = JSON.stringify([a, b]);
    if (known.has(key)) return known.get(key);
    const [onB, onA, sum] = [blows(0, a), blows(1, b), {}];
    const moves = 1 - onA[0] * onB[0];
    if (moves === 0) return { stalemate: 1 };
    onA.forEach((p, i) =>
      onB.forEach((q, j) => {
        if (i + j === 0) return;
        const [x, y] = [hurt(0, a, i), hurt(1, b, j)];
        let after;
        if (left(0, x) === 0) after = left(1, y) === 0 ? { 'both-destroyed': 1 } : { 'defender-wins': 1 };
        else if (left(1, y) === 0 || (j > i && grounded(1, y))) after = { 'attacker-wins': 1 };
        else after = i > j && grounded(0, x) ? { 'defender-wins': 1 } : from(x, y);
        for (const outcome in after) sum[outcome] = (sum[outcome] ?? 0) + (p * q * after[outcome]) / moves;
      }),
    );
    known.set(key, sum);
    return sum;
  }
  return from({ wounds: 0, tokens: 0 }, { wounds: 0, tokens: 0 });
}

test('a fight to the finish agrees with a plain recursion over the same rules', () => {
  const between = (min, max) => fc.integer({ min, max });
  const side = fc.record({
    models: between(1, 4),
    dice: between(1, 2),
    melee: between(2, 6),
    defence: between(2, 6),
    resilience: between(1, 3),
    nerve: between(1, 3),
  });
  const unitOf = ({ models, dice: count, ...stats }) => ({ models, stats, weapons: [{ ...BLADE, dice: count }] });
  fc.assert(
    fc.property(side, side, (a, b) => {
      const { outcomes } = odds(question([red(unitOf(a)), blue(unitOf(b))], { charge: false, rounds: 'all' }));
      expectChances(outcomes, toTheFinish([a, b]));
    }),
    { seed: 1, numRuns: 60 },
  );
});

describe('rules that can go back', () => {
  const walk = (step) => gameOfStep(step, 3).odds();
  const stride = (ref) => (throwOf(ref, 'd3') === 3 ? -1 : 1);

  test("are solved exactly: the gambler's ruin", () => {
    const step = (ref, { world }) =>
      world === 0 || world === 8 ? end(world, world ? 'rich' : 'ruined') : go(step, { world: world + stride(ref) });
    const answer = walk(step);
    expect(answer.method).toBe('exact');
    expect(answer.outcomes.rich).toBeCloseTo((1 - 2 ** -3) / (1 - 2 ** -8), 9);
  });

  test('a state that only leads to itself is reported as never ending', () => {
    const step = (ref, { world }) => (world === 3 && stride(ref) > 0 ? end(world, 'home') : go(step, { world: 0 }));
    expectChances(walk(step).outcomes, { home: 2 / 3, unfinished: 1 / 3 });
  });

  test('so are states that only lead to one another', () => {
    const step = (ref, { world }) => {
      if (world === 3) return stride(ref) > 0 ? end(world, 'home') : go(step, { world: 0 });
      return go(step, { world: stride(ref) > 0 ? (world + 1) % 3 : 0 });
    };
    expectChances(walk(step).outcomes, { home: 2 / 3, unfinished: 1 / 3 });
  });

  test('a circle that is left once in a million laps is still exact', () => {
    const step = (ref, { world }) => {
      const leaves = throwOf(ref, 'd100') === 1 && throwOf(ref, 'd100') === 1 && throwOf(ref, 'd100') <= world - 2;
      return leaves ? end(world, world === 3 ? 'red' : 'blue') : go(step, { world: 7 - world });
    };
    const answer = walk(step);
    expect(answer.method).toBe('exact');
    expect(answer.outcomes.red).toBeCloseTo(1e-6 / (1 - (1 - 1e-6) * (1 - 2e-6)), 9);
  });
});

describe('a list of fights', () => {
  const charges = (count, models, fight = {}, more = {}) => {
    const names = Array.from({ length: count }, (_, index) => `Red ${index}`);
    return {
      game: 'firefight',
      units: [...names.map((name) => unit(name, { models, ...more })), blue({ models: 4 * models, ...more })],
      fight: names.map((attacker) => ({ attacker, defender: 'Blue', distance: 5, ...fight })),
    };
  };

  test('units that have finished are a running total, which changes no figure', () => {
    // Odds forget nothing in a variant that has replaced a step.
    const whole = extendGame(firefight, {
      id: 'whole',
      replace: { strike: (ref, input, strike) => strike(ref, input) },
    });
    for (const reaction of ['none', 'best']) {
      const list = charges(3, 2, { reaction }, { state: { overwatch: true } });
      const [short, long] = [odds(list), odds({ ...list, game: 'whole' }, { rulesets: [whole] })];
      expect([short.method, long.method]).toEqual(['exact', 'exact']);
      expectChances(short.outcomes, long.outcomes);
      for (const name in long.measures) expectChances(short.measures[name], long.measures[name]);
    }
  });

  test('four charges in turn are exact', () => {
    expect(odds(charges(4, 5, {}, { stats: { resilience: 2, nerve: 5 } })).method).toBe('exact');
  });

  test('that cannot be exact is given up early, which leaves the work for its trials', () => {
    const [setting, budget] = [readScenario(charges(50, 10), [firefight]), new Budget()];
    expect(budget.allow(EXACT_WORK, () => new Solver(setting, budget).solve(openingOf(setting)))).toBeUndefined();
    expect(budget.spent).toBeLessThan(EXACT_WORK / 4);
  });

  test('is answered however little work there is for its decisions', () => {
    const setting = readScenario(charges(50, 10, { reaction: 'best' }), [firefight]);
    const { sampling, policies } = new Estimator(setting, {}, 2_000_000).estimate(openingOf(setting));
    expect(sampling.trials).toBeGreaterThan(0);
    expect(policies.join()).toContain('too large to find the best');
  });
});

describe('sampling', () => {
  const stubborn = { models: 20, stats: { nerve: 9, resilience: 3 } };

  test('a question past the budget is sampled, and says so', () => {
    const setting = readScenario(question([red(stubborn), blue(stubborn)], { rounds: 'all' }), [firefight]);
    const sampled = new Estimator(setting, {}, 1_000_000).estimate(openingOf(setting));
    const exact = new Estimator(setting).estimate(openingOf(setting));
    const [low, high] = sampled.sampling.intervals['attacker-wins'];
    expect([sampled.tooLarge, exact.tooLarge]).toEqual([true, false]);
    expect(exact.outcomes['attacker-wins']).toSatisfy((chance) => chance > low - 0.01 && chance < high + 0.01);
  });

  test('a question too large for a useful sample is refused, naming the limit', () => {
    const setting = readScenario(question([red(stubborn), blue(stubborn)], { rounds: 'all' }), [firefight]);
    expect(() => new Estimator(setting, {}, 20_000).estimate(openingOf(setting))).toThrow(/two seconds' work/);
  });

  test('a seed gives the same answer again, and another seed another', () => {
    const [first, again, other] = [7, 7, 8].map((seed) => odds(examples().charge, { sample: 300, seed }));
    expect(first).toEqual(again);
    expect(first.measures).not.toEqual(other.measures);
    expect(first).toMatchObject({ method: 'sampled', trials: 300, seed: 7 });
  });

  test("an interval is Wilson's, and is not empty at none", () => {
    expect(interval(0.5, 100)).toEqual([expect.closeTo(0.4038, 4), expect.closeTo(0.5962, 4)]);
    expect(interval(0, 100)).toEqual([0, expect.closeTo(0.037, 3)]);
  });
});
