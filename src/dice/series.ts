import type { Budget } from './budget.ts';
import { type Joint, Mixture, sizeOf } from './joint.ts';

/** Where one trial leads from a numbered state, and what it adds to a running total. */
export type Trial = (
  state: number,
) => readonly { readonly to: number; readonly adds: number; readonly chance: number }[];

/** How many times each of some trials is made, and the chance of that. */
export interface Times {
  readonly times: readonly number[];
  readonly chance: number;
}

/** For each chance that is kept, so that a budget bounds memory too. */
const MEMORY_WORK = 2;

function withTrial(mixture: Mixture, before: Joint, trial: Trial): Mixture {
  for (const [state, totals] of before)
    for (const { to, adds, chance } of trial(state)) mixture.add(to, totals, chance, adds);
  return mixture;
}

/**
 * The chances of state and total, after each trial in turn is made a random number of times.
 * By Horner's rule, all the numbers of times together take no more trials than the greatest does alone.
 */
export function afterTrials(start: Joint, trials: readonly Trial[], draws: readonly Times[], budget: Budget): Joint {
  budget.spend(10 * draws.length);
  const [first = 0, ...later] = [...trials.keys()].filter((kind) => draws.some(({ times }) => times[kind]! > 0));
  const known = [start];
  const afterFirst = (times: number) => {
    while (known.length <= times) {
      known.push(withTrial(new Mixture(budget), known.at(-1)!, trials[first]!).joint());
      budget.spend(MEMORY_WORK * sizeOf(known.at(-1)!));
    }
    return known[times]!;
  };
  const addAfter = (mixture: Mixture, some: readonly Times[], depth: number): void => {
    const kind = later[depth - 1];
    if (kind === undefined)
      return some.forEach(({ times, chance }) => mixture.addAll(afterFirst(times[first]!), chance));
    const byTimes: Times[][] = [];
    for (const draw of some) (byTimes[draw.times[kind]!] ??= []).push(draw);
    let sum: Joint = new Map();
    for (let times = byTimes.length - 1; times >= 0; times--) {
      const next = withTrial(times > 0 ? new Mixture(budget) : mixture, sum, trials[kind]!);
      addAfter(next, byTimes[times] ?? [], depth - 1);
      if (times > 0) sum = next.joint();
    }
  };
  const all = new Mixture(budget);
  addAfter(all, draws, later.length);
  return all.joint();
}
