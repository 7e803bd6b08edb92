import type { Budget } from '../dice/budget.ts';
import { always } from '../dice/distribution.ts';
import type { Joint } from '../dice/joint.ts';
import { afterTrials, type Trial } from '../dice/series.ts';
import type { Interner } from './interner.ts';
import type { Referee, Rule } from './referee.ts';

/** A small state, such as who has died, with a whole number that only ever has others added to it. */
export interface Running<State> {
  readonly state: State;
  readonly total: number;
}

/** Things that are resolved one at a time, such as hits: lot by lot, and in each lot kind by kind. */
export interface Series<Kind, State> {
  readonly start: Running<State>;
  /** `times` rolls for how many there are of each kind. It cannot see the state. */
  readonly lots: readonly { readonly kinds: readonly Kind[]; times(ref: Referee): readonly number[] }[];
  /** Resolves one: the state that it leaves, and what it adds to the total. */
  readonly resolve: Rule<{ readonly kind: Kind; readonly state: State }, Running<State>>;
  /** One total to stand for all those that come to the same in the end. */
  rounded(total: number): number;
}

interface Results<Value> {
  readonly values: readonly Value[];
  readonly chances: readonly number[];
}

/** As much of the solver as this needs. */
interface Solving {
  readonly budget: Budget;
  readonly interner: Interner;
  resultsOf<Input, Output>(rule: Rule<Input, Output>, input: Input): Results<Output>;
}

const timesOf = (ref: Referee, lot: Series<unknown, unknown>['lots'][number]) => lot.times(ref);

function endsOf<Kind, State>(solver: Solving, series: Series<Kind, State>) {
  const [{ budget, interner }, { start, lots, resolve }, states] = [solver, series, new Map<number, State>()];
  const numberOf = (state: State) => {
    const number = interner.idOf(state);
    states.set(number, state);
    return number;
  };
  const trialOf = (kind: Kind): Trial => {
    const known = new Map<number, ReturnType<Trial>>();
    const exitsOf = (from: number) => {
      const { values, chances } = solver.resultsOf(resolve, { kind, state: states.get(from)! });
      return values.map(({ state, total }, index) => ({ to: numberOf(state), adds: total, chance: chances[index]! }));
    };
    return (from) => known.get(from) ?? known.set(from, exitsOf(from)).get(from)!;
  };
  let joint: Joint = new Map([[numberOf(start.state), always(start.total)]]);
  for (const lot of lots) {
    const { values, chances } = solver.resultsOf(timesOf, lot);
    const draws = values.map((times, index) => ({ times, chance: chances[index]! }));
    joint = afterTrials(joint, lot.kinds.map(trialOf), draws, budget);
  }
  const ends = { values: [] as Running<State>[], chances: [] as number[] };
  for (const [number, { from, chances }] of joint) {
    budget.spend(2 * chances.length);
    const totals = new Map<number, number>();
    chances.forEach((chance, index) => {
      const total = series.rounded(from + index);
      if (chance > 0) totals.set(total, (totals.get(total) ?? 0) + chance);
    });
    for (const total of totals.keys()) ends.values.push({ state: states.get(number)!, total });
    ends.chances.push(...totals.values());
  }
  return { ...ends, ids: ends.values.map((end) => interner.idOf(end)) };
}

/**
 * A hint for exact odds, where hundreds of things are resolved one at a time. It makes a sub-rule that gives the end of
 * the whole series, with no step for each; or nothing, in play, and the steps are then to be taken as usual.
 */
export function wholeSeries<Input, Kind, State>(
  seriesOf: (input: Input) => Series<Kind, State>,
): Rule<Input, Running<State> | undefined> {
  return Object.assign(() => undefined, {
    shortcut: (solver: Solving, input: Input) => endsOf(solver, seriesOf(input)),
  });
}
