import { expect, test } from 'vitest';
import { Budget, OverBudget, spendInForce } from '../../src/dice/budget.ts';
import { ShapeIndex } from '../../src/space/shape-index.ts';
import { sight } from '../../src/space/sight.ts';
import { chargeInto } from '../../src/space/units/charge.ts';
import { block, foe, model, OPEN, solid, times } from './scenes.ts';

function workOf(work) {
  const budget = new Budget();
  budget.during(work);
  return budget.spent;
}

const posts = (count) => times(count, (at) => block(8 + at * 0.7, 13, 8.2 + at * 0.7, 13.2));

function chargePast(count) {
  const [movers, targets] = [times(4, (at) => model(10 + at * 1.2, 10, 14)), [foe(11, 16), foe(12.2, 16)]];
  const course = { ...OPEN, barriers: [...posts(count), ...targets].map(solid) };
  return () => chargeInto(movers, course, { contacts: targets, within: 0, targets, reach: 2 });
}

test('work goes to the innermost budget in force, and the outer one is restored even when that runs out', () => {
  const [outer, inner] = [new Budget(), new Budget(5)];
  outer.during(() => {
    spendInForce(1);
    expect(() => inner.during(() => [4, 10].forEach(spendInForce))).toThrow(OverBudget);
    spendInForce(2);
  });
  spendInForce(100);
  expect([outer.spent, inner.spent]).toEqual([3, 4]);
});

test('a search is charged the same each time, and more where more is in the way', () => {
  const hindered = chargePast(10);
  expect(workOf(hindered)).toBe(workOf(hindered));
  expect(workOf(hindered)).toBeGreaterThan(3 * workOf(chargePast(0)));
});

test('a budget stops one long search part of the way through', () => {
  const search = chargePast(10);
  const limit = workOf(search) / 4;
  const budget = new Budget(limit);
  expect(() => budget.during(search)).toThrow(OverBudget);
  expect(budget.spent).toBeGreaterThan(0.8 * limit);
});

test('what is kept between searches is whole, wherever one was stopped, and changes no later count', () => {
  const blockers = posts(100);
  const looking = () => {
    const index = new ShapeIndex(blockers.map((shape) => ({ shape })));
    const near = () => index.along([10, 10], [11, 16], 1).map(({ shape }) => shape);
    return () => sight(foe(10, 10), foe(11, 16), near());
  };
  const work = workOf(looking());
  for (const share of [0, 0.02, 0.1, 0.5, 0.9]) {
    const look = looking();
    expect(() => new Budget(work * share).during(look)).toThrow(OverBudget);
    expect([look(), workOf(look)]).toEqual(['partial', work]);
  }
});
