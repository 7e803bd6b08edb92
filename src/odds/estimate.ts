import { OverBudget } from '../dice/budget.ts';
import type { Chances, Figures, Ruleset } from '../engine/ruleset.ts';
import type { TraitUse } from '../engine/trait-use.ts';
import type { Citations } from './citations.ts';
import { type Decision, likeliest } from './deciding.ts';
import { type Interval, interval } from './figures.ts';
import type { Query } from './query.ts';
import { Sampler } from './sampler.ts';
import { EXACT_WORK, Solver } from './solver.ts';

export interface Method {
  /** Play it this many times, and do not try for exact odds. */
  readonly sample?: number;
  readonly seed?: number;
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
  readonly chosen: Readonly<Record<string, string>>;
}

const citedSoFar = ({ rules, policies, passedOver }: Citations) => ({
  cited: [...rules],
  policies: [...policies],
  passedOver,
});

/** Answers related questions: exactly where it can, and by sampling where it must or is asked to. */
export class Estimator<World> {
  readonly #ruleset: Ruleset<World>;
  readonly #method: Method;
  #solver: Solver<World> | undefined;

  constructor(ruleset: Ruleset<World>, method: Method = {}, work = EXACT_WORK) {
    this.#ruleset = ruleset;
    this.#method = method;
    this.#solver = method.sample === undefined ? new Solver(ruleset, work) : undefined;
  }

  /** `share` scales the work that sampling may take, for questions that are only side notes. */
  estimate(query: Query<World>, share = 1): Estimate {
    const hopeless = this.#ruleset.question.mustSample?.(query.start, query.fights) ?? false;
    const solver = hopeless ? undefined : this.#solver;
    try {
      if (solver) {
        const figures = solver.solve(query);
        return {
          ...figures,
          tooLarge: false,
          ...citedSoFar(solver.ref.cited),
          chosen: likeliest(solver.decisions.splice(0)),
        };
      }
    } catch (error) {
      if (!(error instanceof OverBudget)) throw error;
      this.#solver = undefined;
    }
    return { ...this.#sample(query, share), tooLarge: !hopeless && this.#method.sample === undefined };
  }

  #sample(query: Query<World>, share: number): Omit<Estimate, 'tooLarge'> {
    const { sample, seed = 1 } = this.#method;
    const sampler = new Sampler(this.#ruleset);
    const decisions = new Map<Decision, number>();
    const ledger = sampler.run(query, seed, sample, share, () => {
      for (const decision of sampler.decisions) decisions.set(decision, (decisions.get(decision) ?? 0) + 1);
    });
    const figures = ledger.figures(Object.keys(this.#ruleset.question.outcomes), false);
    const intervals = Object.entries(figures.outcomes).map(
      ([outcome, seen]) => [outcome, interval(seen, ledger.total)] as const,
    );
    return {
      ...figures,
      details: ledger.details,
      sampling: { trials: ledger.total, seed, intervals: Object.fromEntries(intervals) },
      ...citedSoFar(sampler.cited),
      chosen: likeliest([...decisions]),
    };
  }
}
