import type { Budget } from '../dice/budget.ts';
import type { Tally, Watch } from '../dice/pool.ts';
import { type Effect, type Faces, NO_EFFECTS } from '../dice/stage.ts';
import { Interner, Memo } from '../engine/interner.ts';
import { withLuckiestDice } from '../engine/luckiest.ts';
import {
  type Choice,
  facesOneByOne,
  inForce,
  type Pool,
  type Referee,
  type Replacements,
  type Rule,
  type Sum,
} from '../engine/referee.ts';
import { citeStage, type TraitUse } from '../engine/trait-use.ts';
import { Citations } from './citations.ts';
import { DicelessReferee } from './diceless.ts';
import type { KnownRolls } from './known-rolls.ts';
import { CHOICE_WITHIN, FROM_THE_START, type Path, Reached } from './reached.ts';
import { RollOdds, type Spread } from './roll-odds.ts';

/** A point where a run of a rule divides, and the branch being followed. */
interface Fork {
  readonly spread: Spread<unknown>;
  /** The chance of getting this far. */
  readonly reach: number;
  taken: number;
}

/** The results of a sub-rule, each with its number from the interner. */
export interface Results<Value> extends Spread<Value> {
  readonly ids: readonly number[];
}

/** A sub-rule that knows a quicker way to its results than being followed down every branch. */
export type WithShortcut<Input, Output> = Rule<Input, Output> & {
  readonly shortcut?: (ref: BranchingReferee, input: Input) => Results<Output>;
};

/** How odds may save work where they are asked many questions. */
export interface Savings {
  /** A branch that is less likely than this is not followed. */
  readonly leastBranch?: number;
  readonly rolls?: KnownRolls;
}

/** Unwinds a run whose every branch is too unlikely to matter. */
const NEGLIGIBLE_RUN = Symbol('negligible run');
const LEAST_BRANCH = 1e-20;
const RUN_WORK = 40;

function takeNextBranch(fork: Fork, least: number): boolean {
  const { chances } = fork.spread;
  let branch = fork.taken + 1;
  while (branch < chances.length && fork.reach * chances[branch]! < least) branch++;
  fork.taken = branch;
  return branch < chances.length;
}

/** Follows a rule down every branch, by running it again for each. Most choices go to their default policies. */
export class BranchingReferee implements Referee {
  readonly interner: Interner;
  readonly diceless: Referee = new DicelessReferee(this);
  readonly budget: Budget;
  readonly rolls: RollOdds;
  readonly cited = new Citations();
  readonly replacements: Replacements | undefined;
  readonly #results: Memo<Results<unknown>>;
  readonly #best: Memo<unknown>;
  readonly #surveys: Memo<unknown>;
  readonly #least: number;
  /** How many times a run has divided. */
  forked = 0;
  #forks: Fork[] = [];
  #depth = 0;
  #chance = 1;
  #path = FROM_THE_START;

  constructor(budget: Budget, replacements?: Replacements, { leastBranch = LEAST_BRANCH, rolls }: Savings = {}) {
    this.#least = leastBranch;
    this.budget = budget;
    this.interner = new Interner(budget);
    [this.#results, this.#best, this.#surveys] = [
      new Memo(this.interner),
      new Memo(this.interner),
      new Memo(this.interner),
    ];
    this.rolls = new RollOdds(this.interner, budget, rolls);
    this.replacements = replacements;
  }

  /** Gives `each` the result of every branch of `run`, with its chance. A branch may stop at a choice. */
  everyBranch<Result>(
    run: () => Result,
    each: (result: Result | Reached, chance: number) => void,
    path = FROM_THE_START,
  ): void {
    const outer = this.#forks;
    const depth = this.#depth;
    const chance = this.#chance;
    const outerPath = this.#path;
    const forks: Fork[] = (this.#forks = []);
    for (const value of path.taken) forks.push({ spread: { values: [value], chances: [1] }, reach: 1, taken: 0 });
    this.#path = path;
    try {
      do {
        this.#depth = 0;
        this.#chance = 1;
        this.budget.spend(RUN_WORK);
        try {
          each(run(), this.#chance);
        } catch (signal) {
          if (signal instanceof Reached) each(signal, this.#chance);
          else if (signal === NEGLIGIBLE_RUN) this.budget.trimmed = true;
          else throw signal;
        }
        while (forks.length > 0 && !takeNextBranch(forks[forks.length - 1]!, this.#least)) forks.pop();
      } while (forks.length > 0);
    } finally {
      this.#forks = outer;
      this.#depth = depth;
      this.#chance = chance;
      this.#path = outerPath;
    }
  }

  /** Takes the branch that this run is following. The spread is only worked out the first time here. */
  follow<Value>(spread: () => Spread<Value>): Value {
    let fork = this.#depth < this.#forks.length ? this.#forks[this.#depth] : undefined;
    if (!fork) {
      fork = { spread: spread(), reach: this.#chance, taken: -1 };
      if (!takeNextBranch(fork, this.#least)) throw NEGLIGIBLE_RUN;
      this.#forks.push(fork);
      this.forked++;
    }
    this.#depth++;
    this.#chance *= fork.spread.chances[fork.taken]!;
    return fork.spread.values[fork.taken] as Value;
  }

  /** Every result of a sub-rule that leaves no choice to be best, with equal ones merged. */
  resultsOf<Input, Output>(rule: Rule<Input, Output>, input: Input): Results<Output> {
    const results = this.#upToChoices(rule, input);
    if (results.values.some((value) => value instanceof Reached)) throw CHOICE_WITHIN;
    return results as Results<Output>;
  }

  #upToChoices<Input>(rule: WithShortcut<Input, unknown>, input: Input): Results<unknown> {
    return this.#results.get(rule, input, () => this.#byShortcut(rule, input) ?? this.#merged(rule, input));
  }

  /** No shortcut passes a choice that is left to be best. */
  #byShortcut<Input>(rule: WithShortcut<Input, unknown>, input: Input): Results<unknown> | undefined {
    try {
      return rule.shortcut?.(this, input);
    } catch (error) {
      if (error === CHOICE_WITHIN) return undefined;
      throw error;
    }
  }

  #merged<Input>(rule: Rule<Input, unknown>, input: Input, path?: Path): Results<unknown> {
    const spread = { values: [] as unknown[], chances: [] as number[], ids: [] as number[] };
    const places = new Map<number, number>();
    const run = inForce(this.replacements, rule);
    const merge = (result: unknown, chance: number) => {
      const id = this.interner.idOf(result);
      const place = places.get(id);
      if (place !== undefined) spread.chances[place]! += chance;
      else {
        places.set(id, spread.values.push(result) - 1);
        spread.chances.push(chance);
        spread.ids.push(id);
      }
    };
    this.everyBranch(() => run(this, input), merge, path);
    return spread;
  }

  /** Whether the run is still going over what was played. */
  get #isReplaying(): boolean {
    return this.#depth < this.#path.played;
  }

  #replay<Value>(): Value {
    return this.#path.taken[this.#depth++] as Value;
  }

  citeStages({ by, stages }: Pool): void {
    for (const stage of stages) citeStage(this, by, stage);
  }

  roll(pool: Pool): number {
    return this.follow(() => (this.citeStages(pool), this.rolls.roll(pool)));
  }

  tally(pool: Pool, watch: Watch): Tally {
    return this.follow(() => (this.citeStages(pool), this.rolls.tally(pool, watch)));
  }

  total(sum: Sum): number {
    return this.follow(() => (this.cited.rules.add(sum.rule), this.rolls.total(sum.dice)));
  }

  faces(sum: Sum): Faces {
    return this.follow(() => this.resultsOf(facesOneByOne, sum));
  }

  rulings(): readonly Effect[] {
    return this.#isReplaying ? this.#replay() : NO_EFFECTS;
  }

  call<Input, Output>(rule: Rule<Input, Output>, input: Input): Output {
    if (this.#isReplaying) return inForce(this.replacements, rule)(this, input);
    let result = this.follow(() => this.#upToChoices(rule, input));
    // A sub-rule's choice is put to its caller, and the rest of the sub-rule is merged anew for each answer.
    while (result instanceof Reached) {
      const [reached, answer] = [result, this.choose(result.choice)];
      const rest = () => this.#merged(rule, input, reached.pathBy(answer));
      result = this.follow(() => this.#results.get(Reached, [reached, answer], rest));
    }
    return result as Output;
  }

  atBest<Input, Output>(rule: Rule<Input, Output>, input: Input): Output {
    if (this.#isReplaying) return withLuckiestDice(this, this.replacements, rule, input);
    return this.#best.get(rule, input, () => withLuckiestDice(this.diceless, this.replacements, rule, input)) as Output;
  }

  choose<Answer>(choice: Choice<Answer>): Answer {
    if (this.#isReplaying) return this.#replay();
    if (!choice.best) return this.byPolicy(choice);
    if (this.#depth < this.#path.taken.length) return this.#replay();
    this.#citeChoice(choice);
    const taken = this.#forks.map(({ spread, taken: branch }) => spread.values[branch]);
    throw new Reached(choice, { taken, played: this.#path.played });
  }

  /** Answers a choice where the run cannot divide. */
  byPolicy<Answer>(choice: Choice<Answer>): Answer {
    if (choice.best) throw CHOICE_WITHIN;
    this.#citeChoice(choice);
    return choice.pick();
  }

  #citeChoice({ rule, policy }: Choice): void {
    this.cited.rules.add(rule);
    if (policy) this.cited.policies.add(policy);
  }

  survey<Input, Output>(work: (input: Input) => Output, input: Input): Output {
    return this.#surveys.get(work, input, () => this.budget.during(() => work(input))) as Output;
  }

  note(rule: string): void {
    this.cited.rules.add(rule);
  }

  cite(rule: string): void {
    this.cited.rules.add(rule);
  }

  citeTrait(use: TraitUse): void {
    this.cited.addTrait(use);
  }
}
