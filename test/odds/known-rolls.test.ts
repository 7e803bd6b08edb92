import { expect, test } from 'vitest';
import { Budget } from '../../src/dice/budget.ts';
import { KnownRolls } from '../../src/odds/known-rolls.ts';

/** Asks about a roll that takes 100 work, and drops some chance. */
function asking(length = 1) {
  const [known, made] = [new KnownRolls(), [] as number[]];
  const ask = (dice: number, budget = new Budget()) =>
    known.get('roll', { dice }, budget, () => {
      budget.spend(60);
      budget.spend(40);
      budget.trimmed = true;
      made.push(dice);
      return { dice, chances: Array<number>(length) };
    });
  return { ask, made };
}

test('a known roll is worked out once, and costs each question what it cost the first', () => {
  const { ask, made } = asking();
  const [ample, short] = [new Budget(), new Budget()];
  expect([ask(1).dice, ask(2).dice, ask(1, ample).dice, made]).toEqual([1, 2, 1, [1, 2]]);
  expect(ample).toMatchObject({ spent: 100, trimmed: true });
  expect([short.allow(80, () => ask(1, short)), short.spent]).toEqual([undefined, 60]);
});

test('known rolls are forgotten once they hold too many chances', () => {
  const { ask, made } = asking(150_000);
  for (const dice of [1, 1, 2, 1]) ask(dice);
  expect(made).toEqual([1, 2, 1]);
});
