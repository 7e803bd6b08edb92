// The same thing done many times over, as when each of sixty wounds falls in turn.
import { NEGLIGIBLE } from '../dice/distribution.ts';
import { Memo } from '../engine/interner.ts';
import { oncePer } from '../engine/once.ts';
import type { Referee, Rule } from '../engine/referee.ts';
import type { BranchingReferee, Results, WithShortcut } from '../odds/branching.ts';

export interface Times<Input, State> {
  readonly input: Input;
  readonly state: State;
  readonly count: number;
}

interface Run<Input = unknown, State = unknown> extends Times<Input, State> {
  /** It is given a count of 1; or, if `together`, any count, for which it must come to the same as that many of 1. */
  readonly rule: Rule<Times<Input, State>, State>;
  readonly together: boolean;
}

/** The chance of each of some states, by their places in a chain. */
interface Held {
  readonly places: readonly number[];
  readonly chances: readonly number[];
}

/** Up to this count, every one on the way is kept. */
const ALL_KEPT = 256;

/** The states that a rule leads between. Where each leads is worked out once. */
class Chain {
  readonly #ref: BranchingReferee;
  readonly #run: Run;
  readonly #places = new Map<number, number>();
  readonly #states: unknown[] = [];
  readonly #ids: number[] = [];
  readonly #exits: (Held | undefined)[] = [];
  readonly #sums: number[] = [];
  /** For each start, what is held after so many times. */
  readonly #after = new Map<number, Held[]>();

  constructor(ref: BranchingReferee, run: Run) {
    [this.#ref, this.#run] = [ref, run];
  }

  #placeOf(state: unknown, id: number): number {
    let place = this.#places.get(id);
    if (place === undefined) {
      this.#places.set(id, (place = this.#states.push(state) - 1));
      this.#ids.push(id);
      this.#sums.push(0);
      this.#exits.push(undefined);
    }
    return place;
  }

  #exitsOf(place: number): Held {
    const { rule, input } = this.#run;
    const { values, chances, ids } = this.#ref.resultsOf(rule, { input, state: this.#states[place], count: 1 });
    return (this.#exits[place] = { places: values.map((state, index) => this.#placeOf(state, ids[index]!)), chances });
  }

  #onceMore({ places, chances }: Held): Held {
    const exits = places.map((place) => this.#exits[place] ?? this.#exitsOf(place));
    const [sums, reached, { budget }] = [this.#sums, [] as number[], this.#ref];
    budget.spend(exits.reduce((work, each) => work + 1 + each.places.length / 4, 10));
    for (let from = 0; from < exits.length; from++) {
      const { places: to, chances: shares } = exits[from]!;
      for (let exit = 0; exit < to.length; exit++) {
        if (sums[to[exit]!] === 0) reached.push(to[exit]!);
        sums[to[exit]!]! += chances[from]! * shares[exit]!;
      }
    }
    const held = { places: [] as number[], chances: [] as number[] };
    for (const place of reached) {
      if (sums[place]! < NEGLIGIBLE) budget.trimmed = true;
      else held.chances[held.places.push(place) - 1] = sums[place]!;
      sums[place] = 0;
    }
    return held;
  }

  results(start: unknown, count: number): Results<unknown> {
    const first = this.#placeOf(start, this.#ref.interner.idOf(start));
    const after = this.#after.get(first) ?? [{ places: [first], chances: [1] }];
    this.#after.set(first, after);
    let done = Math.min(count, after.length - 1);
    while (!after[done]) done--;
    let held = after[done]!;
    while (done < count) {
      held = this.#onceMore(held);
      if (++done <= ALL_KEPT || done === count) after[done] = held;
    }
    const { places, chances } = held;
    return {
      values: places.map((place) => this.#states[place]),
      chances,
      ids: places.map((place) => this.#ids[place]!),
    };
  }
}

const chainsOf = oncePer((ref: BranchingReferee) => new Memo<Chain>(ref.interner));

/** Past this, a run is halved, to keep its sub-rules shallow. */
const LONGEST_RUN = 100;

const repeated: WithShortcut<Run, unknown> = Object.assign(
  (ref: Referee, run: Run) => {
    const { rule, input, state, count, together } = run;
    if (together || count === 1) return ref.call(rule, { input, state, count });
    const first = count > LONGEST_RUN ? count >> 1 : 1;
    return repeat(ref, { ...run, state: repeat(ref, { ...run, count: first }), count: count - first });
  },
  {
    shortcut: (ref: BranchingReferee, run: Run) =>
      chainsOf(ref)
        .get(run.rule, run.input, () => new Chain(ref, run))
        .results(run.state, run.count),
  },
);

/** The state that a rule leaves, once it has been followed so many times. */
export function repeat<Input, State>(ref: Referee, run: Run<Input, State>): State {
  return run.count === 0 ? run.state : (ref.call(repeated, run as Run) as State);
}

/** The same for dice that are thrown together. Odds take them one by one, if each is `independent` of the rest. */
export function inBulk<Input, State>(
  ref: Referee,
  rule: Run<Input, State>['rule'],
  times: Times<Input, State>,
  independent: boolean,
): State {
  const { input, state, count } = times;
  return independent ? repeat(ref, { rule, input, state, count, together: true }) : ref.call(rule, times);
}
