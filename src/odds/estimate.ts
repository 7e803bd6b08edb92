import { Budget } from '../dice/budget.ts';
import { QUESTION_WORK } from '../engine/limits.ts';
import type { Chances, Figures, Setting } from '../engine/ruleset.ts';
import type { TraitUse } from '../engine/trait-use.ts';
import type { Savings } from './branching.ts';
import type { Citations } from './citations.ts';
import type { Decisions } from './deciding.ts';
import { type Interval, interval } from './figures.ts';
import type { Query } from './query.ts';
import { Sampler } from './sampler.ts';
import { Solver } from './solver.ts';

export interface Method {
  /** Play it this many times, and do not try for exact odds. */
  readonly sample?: number;
  readonly seed?: number;
  /** @internal False if the measures read what a game's hints would have odds forget. */
  readonly gist?: boolean;
  /** @internal */
  readonly savings?: Savings;
}

export interface Estimate extends Figures {
  readonly details: Chances;
  readonly sampling?: {
    readonly trials: number;
    readonly seed: number;
    readonly intervals: Readonly<Record<string, Interval>>;
  };
  /** Whether it was sampled because the exact solver ran out of work. */
  readonly tooLarge: boolean;
  readonly cited: readonly string[];
  readonly policies: readonly string[];
  readonly passedOver: readonly TraitUse[];
  readonly decisions: Decisions;
}

const citedSoFar = ({ rules, policies, passedOver }: Citations) => ({
  cited: [...rules],
  policies: [...policies],
  passedOver,
});

/** The question itself leaves the rest of the work for whatever is shown beside it. */
const MAIN_SHARE = 0.9;
/** Of any question's share, the exact attempt may take this much. */
const EXACT_SHARE = 0.78;
/** The fewest trials that are any use may overrun the budget by this share, rather than the question be refused. */
const OVERRUN = 0.5;

/** Answers related questions out of one budget: exactly where it can, and by sampling where it must or is asked to. */
export class Estimator<World> {
  readonly #setting: Setting<World>;
  readonly #method: Method;
  readonly #budget = new Budget();
  readonly #work: number;
  #solver: Solver<World> | undefined;
  #isHopeless: boolean | undefined;

  constructor(setting: Setting<World>, method: Method = {}, work = QUESTION_WORK) {
    [this.#setting, this.#method, this.#work] = [setting, method, work];
  }

  /** Trials that were asked for by number are outside the budget. */
  get #left(): number {
    return this.#method.sample === undefined ? Math.max(0, this.#work - this.#budget.spent) : this.#work;
  }

  /** Does work that is no question, such as geometry for advice. Gives nothing if it takes more than its share. */
  aside<Result>(share: number, work: () => Result): Result | undefined {
    return this.#budget.allow(share * this.#left, work);
  }

  /** The main question, which may overrun its share. Throws an `InputError` if even then no useful sample fits. */
  estimate(query: Query<World>): Estimate {
    const work = MAIN_SHARE * this.#left;
    return this.#estimate(query, work, this.#left - work + OVERRUN * this.#work);
  }

  /** One of several, with a `share` of the work that is left. Throws an `InputError` if no useful sample fits in that. */
  estimateWithin(share: number, query: Query<World>): Estimate {
    return this.#estimate(query, share * this.#left, 0);
  }

  #estimate(query: Query<World>, work: number, spare: number): Estimate {
    const budget = this.#budget;
    const until = budget.spent + work;
    const isAsked = this.#method.sample !== undefined;
    const mustSample = isAsked || (this.#setting.ruleset.question.mustSample?.(query.start, query.fights) ?? false);
    const exact = mustSample || this.#isHopeless ? undefined : this.#solve(query, EXACT_SHARE * work);
    // The variants of a question that is too large are no smaller.
    this.#isHopeless ??= !exact && !mustSample;
    return exact ?? { ...this.#sample(query, until - budget.spent, spare), tooLarge: !mustSample };
  }

  #solve(query: Query<World>, work: number): Estimate | undefined {
    const solver = this.#solver ?? new Solver(this.#setting, this.#budget, this.#method.gist, this.#method.savings);
    const figures = this.#budget.allow(work, () => solver.solve(query));
    // One that has answered nothing is let go, for its memory.
    if (figures) this.#solver = solver;
    return figures && { ...figures, tooLarge: false, ...citedSoFar(solver.ref.cited), decisions: solver.decisions };
  }

  #sample(query: Query<World>, work: number, spare: number): Omit<Estimate, 'tooLarge'> {
    const { sample: trials, seed = 1 } = this.#method;
    const sampler = new Sampler(this.#setting, this.#budget);
    const ledger = sampler.run(query, seed, trials ? { trials } : { work, spare });
    const figures = ledger.figures(Object.keys(this.#setting.ruleset.question.outcomes), false);
    const intervals = Object.entries(figures.outcomes).map(
      ([outcome, seen]) => [outcome, interval(seen, ledger.total)] as const,
    );
    return {
      ...figures,
      details: ledger.details,
      sampling: { trials: ledger.total, seed, intervals: Object.fromEntries(intervals) },
      ...citedSoFar(sampler.cited),
      decisions: sampler.decisions,
    };
  }
}
