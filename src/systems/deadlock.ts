// Whether a fight to the finish can still get anywhere.
import { Budget, OverBudget, spendInForce } from '../dice/budget.ts';
import { dice, highest } from '../dice/expression.ts';
import type { Referee, Rule } from '../engine/referee.ts';
import { BranchingReferee } from '../odds/branching.ts';
import { rollStretch, type Stretch } from './round-rolls.ts';
import { partiesTo, reaching, type Round, sidesOf, stretchOf, withResults } from './sides.ts';
import { batchesOf, landBatch, type Striking } from './strike.ts';
import { movesOf } from './turns.ts';
import type { Volley } from './volley.ts';

const MOST_WORK = 5_000_000;

/** All that a sub-rule could come to; or nothing, if that is too much to go through. */
function everyResult<Input, Output>(rule: Rule<Input, Output>, input: Input): readonly Output[] | undefined {
  const budget = new Budget(MOST_WORK);
  let values: readonly Output[] | undefined;
  try {
    ({ values } = new BranchingReferee(budget).resultsOf(rule, input));
  } catch (error) {
    if (!(error instanceof OverBudget)) throw error;
  }
  spendInForce(budget.spent);
  return values;
}

function harms({
  volley,
  count,
  hurt,
}: {
  readonly volley: Volley;
  readonly count: number;
  readonly hurt: number;
}): boolean {
  return (
    everyResult(landBatch, { volley, attacks: { ...dice(0), plus: count }, hurt })?.some((after) => after > hurt) ??
    true
  );
}

function canHarm(ref: Referee, striking: Striking): boolean {
  const { on, target } = striking.guard;
  const hurt = on.pointsFor(on.falling.indexOf(target));
  return batchesOf(ref, striking).some(({ volley, attacks }) => {
    const count = Math.min(highest(attacks), volley.independent ? 1 : Infinity);
    return count > 0 && ref.survey(harms, { volley, count, hurt });
  });
}

const everyStretch = (stretch: Stretch) => everyResult(rollStretch, stretch);

/** Whether anyone could be hurt, or flee, in what is left of a round. */
export function canChange(ref: Referee, given: Round, at = 0): boolean {
  const { combat } = given.terms;
  const step = combat.steps[at];
  if (!step) return false;
  const round = reaching(given, at);
  const [sides, parties] = [sidesOf(round), partiesTo(step, round)];
  if (!parties.includes(true)) return canChange(ref, round, at + 1);
  if (step.flee) return true;
  if (step.strike) {
    const strikes = (side: number) =>
      parties[side] &&
      ref.call(canHarm, {
        attack: combat.attackOf(sides[side]!, round.terms),
        guard: combat.guardOf(sides[1 - side]!, round.terms),
      });
    return strikes(0) || strikes(1) || canChange(ref, round, at + 1);
  }
  if (step.turns)
    return [...movesOf(round, 0), ...movesOf(round, 1)].some(({ damage }) => damage) || canChange(ref, round, at + 1);
  const stretch = stretchOf(round);
  const all = ref.survey(everyStretch, stretch);
  return (
    !all ||
    all.some(({ damage }) => damage.some(Boolean)) ||
    all.some((each) => canChange(ref, withResults(round, each), stretch.to))
  );
}
