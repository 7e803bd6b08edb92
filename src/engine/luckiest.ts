import { highest, lowest } from '../dice/expression.ts';
import { mostSuccesses, tallyOf } from '../dice/pool.ts';
import { NO_EFFECTS } from '../dice/stage.ts';
import { facesOneByOne, inForce, type Pool, type Referee, type Replacements, type Rule } from './referee.ts';

/** Dice that add dice have no best, so they stop here; and a rule that rolls until it fails does so after as many rolls. */
const PLENTY = 10_000;

/** Runs a rule with every roll as good as it can be for whoever makes it, and in silence. Choices are left to `outer`. */
export function withLuckiestDice<Input, Output>(
  outer: Referee,
  replacements: Replacements | undefined,
  rule: Rule<Input, Output>,
  input: Input,
): Output {
  let rolls = 0;
  const isLucky = () => rolls++ < PLENTY;
  const most = (pool: Pool) => (isLucky() ? Math.min(PLENTY, mostSuccesses(pool)) : 0);
  const ref: Referee = {
    roll: most,
    tally(pool, watch) {
      const watched = watch.faces ? pool.dice : most({ ...pool, stages: pool.stages.slice(0, 1) });
      return tallyOf(most(pool), 0, Math.min(watched, watch.upTo ?? Infinity), watch);
    },
    total: ({ dice, under = false }) => (isLucky() === under ? lowest(dice) : highest(dice)),
    faces: (sum) => facesOneByOne(ref, sum),
    rulings: () => NO_EFFECTS,
    choose: (choice) => (choice.best ? choice.pick() : outer.choose(choice)),
    call: (each, given) => inForce(replacements, each)(ref, given),
    atBest: (each, given) => ref.call(each, given),
    survey: (work, given) => outer.survey(work, given),
    note() {},
    cite() {},
    citeTrait() {},
  };
  return ref.call(rule, input);
}
