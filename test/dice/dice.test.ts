import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Budget, OverBudget } from '../../src/dice/budget.ts';
import { diceAreIndependent, diceAtStart, dieChances, totalChances } from '../../src/dice/chances.ts';
import { repeat } from '../../src/dice/distribution.ts';
import { dice } from '../../src/dice/expression.ts';
import { DiceCup, trialSeed } from '../../src/dice/generator.ts';
import { tallyChances } from '../../src/dice/tallies.ts';
import { PlayingReferee } from '../../src/engine/play/playing.ts';
import { expectChances } from '../support.ts';

const sometimes = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });
const faces = fc.subarray([1, 2, 3], { minLength: 1, maxLength: 2 });

const stages = (more) =>
  fc.array(
    fc.record({
      name: fc.constant('roll'),
      rule: fc.constant(''),
      sides: fc.constant(3),
      target: fc.integer({ min: 1, max: 4 }),
      under: fc.boolean(),
      effects: fc.tuple(
        fc.record({
          source: fc.constant(''),
          rule: fc.constant(''),
          reroll: sometimes(fc.oneof(faces, fc.constantFrom('failures', 'successes'))),
          modify: sometimes(fc.integer({ min: -1, max: 1 })),
          fails: sometimes(faces),
          outright: sometimes(faces),
          ...more,
        }),
      ),
    }),
    { minLength: 1, maxLength: 2 },
  );

const byStages = (pool) =>
  Object.fromEntries(tallyChances(pool, undefined, new Budget()).map(([{ successes }, chance]) => [successes, chance]));

/** Plays the pool with every sequence of faces that there is. */
function byPlaying(pool) {
  const chances = {};
  const script = [];
  do {
    let used = 0;
    const face = (sides) => (script[used++] ??= { face: 1, sides }).face;
    const hands = { throw: ({ handful }) => Array.from({ length: handful.count }, () => face(handful.sides)) };
    const successes = new PlayingReferee(hands).roll({ ...pool, by: { name: '' } });
    chances[successes] = (chances[successes] ?? 0) + script.reduce((chance, { sides }) => chance / sides, 1);
    while (script.length > 0 && ++script.at(-1).face > script.at(-1).sides) script.pop();
  } while (script.length > 0);
  return chances;
}

test('the odds of a pool are those of playing it with every sequence of faces', () => {
  const more = { ignore: sometimes(fc.constant(1)), automatic: sometimes(fc.constantFrom(1, 'all')) };
  fc.assert(
    fc.property(fc.integer({ min: 0, max: 2 }), stages(more), (count, list) => {
      expectChances(byStages({ dice: count, stages: list }), byPlaying({ dice: count, stages: list }));
    }),
    { seed: 1, numRuns: 150 },
  );
});

test('following each die by itself agrees with working stage by stage', () => {
  const more = {
    explode: sometimes(fc.constant([3])),
    multiply: sometimes(fc.constant(dice('d2'))),
    bonus: sometimes(fc.constant(1)),
    on: faces,
  };
  fc.assert(
    fc.property(stages(more), (list) => {
      const pool = { dice: 2, stages: list.map((stage, index) => (index === 0 ? stage : { ...stage, effects: [] })) };
      fc.pre(diceAreIndependent(pool));
      const { from, chances } = repeat(dieChances(pool.stages, new Budget()), diceAtStart(pool), new Budget());
      expectChances(Object.fromEntries(chances.map((chance, index) => [from + index, chance])), byStages(pool));
    }),
    { seed: 1, numRuns: 25 },
  );
});

test('ten thousand dice do not underflow', () => {
  const { from, chances } = repeat({ from: 0, chances: [0.75, 0.25] }, 10_000, new Budget());
  expect(chances.reduce((sum, chance, index) => sum + chance * (from + index), 0)).toBeCloseTo(2500, 6);
});

const SIXES = { name: 'hit', rule: 'X', sides: 6, target: 4, effects: [{ source: '', rule: 'X', outright: [5] }] };

const SHREDDING = { ...SIXES, effects: [{ source: '', rule: 'X', explode: [6] }] };
const withSixes = (count, budget) => tallyChances({ dice: count, stages: [SHREDDING] }, { faces: [6] }, budget);

test('twenty dice whose sixes explode and are counted have exact chances, for little work', () => {
  const choose = (n, k) => (k === 0 ? 1 : (choose(n - 1, k - 1) * n) / k);
  const tallies = withSixes(20, new Budget(200_000));
  expect(tallies.reduce((sum, [, chance]) => sum + chance, 0)).toBeCloseTo(1, 12);
  for (const [{ successes, watched: sixes }, chance] of tallies) {
    const others = successes - sixes;
    const orders = choose(19 + sixes, sixes) * choose(20, others);
    expect(chance).toBeCloseTo((orders * 2 ** others * 3 ** (20 - others)) / 6 ** (20 + sixes), 14);
  }
});

test('so many dice that some are all but sure to explode still add a die for every five', () => {
  const sixes = withSixes(300, new Budget()).reduce((sum, [{ watched }, chance]) => sum + watched * chance, 0);
  expect(sixes).toBeCloseTo(60, 8);
});

test.for([
  ['a sum', (budget) => totalChances({ handfuls: [{ count: 10_000, sides: 1000 }], plus: 0 }, budget)],
  ['a tally', (budget) => tallyChances({ dice: 10_000, stages: [SIXES] }, { faces: [6], outright: true }, budget)],
])('%s that is hopeless is given up with its budget nearly whole', ([, work]) => {
  const budget = new Budget(100_000_000);
  expect(() => work(budget)).toThrow(OverBudget);
  expect(budget.spent).toBeLessThan(1_000_000);
});

test.for([
  ['seeds', (index) => index],
  ['trials', (index) => trialSeed(1, index)],
])('the first dice of neighbouring %s are unrelated', ([, seedOf]) => {
  const firsts = Array.from({ length: 3601 }, (_, index) => new DiceCup(seedOf(index)).below(6));
  const pairs = Array(36).fill(0);
  firsts.slice(1).forEach((face, index) => pairs[face * 6 + firsts[index]]++);
  // Chi-squared with 35 degrees of freedom passes 67 once in a thousand.
  expect(pairs.reduce((sum, seen) => sum + (seen - 100) ** 2 / 100, 0)).toBeLessThan(67);
});
