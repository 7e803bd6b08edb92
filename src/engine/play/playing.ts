import { Budget } from '../../dice/budget.ts';
import { countOfDice, describeEffects, labelOf } from '../../dice/describe.ts';
import {
  closeStage,
  countThrow,
  enter,
  multipliedBy,
  multipliers,
  type Progress,
  stageInHand,
  type Tally,
  tallyOf,
  type Watch,
} from '../../dice/pool.ts';
import { type Effect, type Faces, needsNoRoll, NO_EFFECTS } from '../../dice/stage.ts';
import { Interner, Memo, MOST_REMEMBERED } from '../interner.ts';
import { checkPool } from '../limits.ts';
import { withLuckiestDice } from '../luckiest.ts';
import {
  type Choice,
  inForce,
  type Option,
  type Pool,
  type Referee,
  type Replacements,
  type Rule,
  type Sum,
} from '../referee.ts';
import type { Go, Next } from '../steps.ts';
import { citeStage, type TraitUse } from '../trait-use.ts';
import type { DiceCall, PoolCall } from './dice-call.ts';

/** The rule id shown for what a referee does by their own authority. */
export const BY_THE_REFEREE = 'REFEREE';

/** A referee's modifier to one roll. */
export interface Ruling {
  readonly modify: number;
  readonly reason: string;
}

/** Where a played game gets its dice and its answers, and who hears its story. */
export interface Driver {
  throw(call: DiceCall): Faces;
  answer<Answer>(choice: Choice<Answer>): Answer;
  /** The next ruling on the throw that is about to be made, if any. */
  ruling?(): Ruling | undefined;
  tell?(rule: string, text: () => string): void;
  cite?(rule: string): void;
  citeTrait?(use: TraitUse): void;
}

/** How play has come to a choice: the step, and what each of its rolls and choices has given so far. */
export interface Reaching<World> {
  readonly go: Go<World>;
  readonly results: readonly unknown[];
}

/** Plays the rules out one way: each roll falls as its driver throws it. */
export class PlayingReferee implements Referee {
  readonly budget: Budget;
  /** Finds the answer to a choice that is left to be best. Without one, its default policy stands. */
  best: ((at: Reaching<never>) => Option<unknown> | undefined) | undefined;
  readonly #driver: Driver;
  readonly #replacements: Replacements | undefined;
  #interner: Interner | undefined;
  #surveys: Memo<unknown> | undefined;
  #go: Go<never> | undefined;
  #results: unknown[] = [];

  constructor(driver: Driver, replacements?: Replacements, budget = new Budget()) {
    this.budget = budget;
    this.#driver = driver;
    this.#replacements = replacements;
  }

  /** Runs one step, or an end's aftermath. */
  advance<World>(next: Next<World>): Next<World> {
    this.#go = next.step && (next as Go<never>);
    this.#results = [];
    if (next.step) return this.call(next.step, next.state as never);
    return { ...next, world: next.aftermath?.(this) ?? next.world, aftermath: undefined };
  }

  /** Notes what a rule is being given, so that the step can be gone through again as far as a choice. */
  protected given<Result>(result: Result): Result {
    this.#results.push(result);
    return result;
  }

  roll(pool: Pool): number {
    return this.given(this.#play(pool, undefined).plain);
  }

  tally(pool: Pool, watch: Watch): Tally {
    const { plain, outright, watched } = this.#play(pool, watch);
    return this.given(tallyOf(plain, outright, watched, watch));
  }

  #play(given: Pool, watch: Watch | undefined): Progress {
    checkPool(given, given.by.name);
    let pool = given;
    let progress = enter(pool, 0, pool.dice, 0, 0);
    for (let index = 0; index < pool.stages.length; index++) {
      this.#open(pool, progress);
      for (let first = true; progress.fresh + progress.again > 0; first = false) {
        pool = this.#ruled(pool, index);
        const stage = stageInHand(pool.stages[index]!, progress);
        const handful = { count: progress.again || progress.fresh, sides: stage.sides };
        const cause = first ? undefined : progress.again > 0 ? 're-rolled' : 'added dice';
        const call = { by: pool.by, name: stage.name, rule: stage.rule, handful, pool, watch, progress, stage, cause };
        countThrow(progress, stage, this.#throw(call), watch);
      }
      this.#throwBonusDice(pool, watch, progress);
      const closed = closeStage(progress, pool.stages[index]!, watch);
      const multiply = (count: number) => this.#multiply(count, pool, watch, progress);
      progress = enter(pool, index + 1, multiply(closed.plain), multiply(closed.outright), closed.watched);
    }
    return progress;
  }

  #open(pool: Pool, { stage: index, plain }: Progress): void {
    const stage = pool.stages[index]!;
    if (this.#driver.cite) citeStage(this, pool.by, stage);
    if (plain === 0 || !needsNoRoll(stage)) return;
    const why = () => describeEffects(stage).join('; ');
    this.note(stage.rule, () => `${pool.by.name}: ${countOfDice(plain)} ${labelOf(stage)} (${why()})`);
  }

  #ruled(pool: Pool, index: number): Pool {
    const rulings = this.#rulings();
    if (rulings.length === 0) return pool;
    const stage = pool.stages[index]!;
    return { ...pool, stages: pool.stages.with(index, { ...stage, effects: [...stage.effects, ...rulings] }) };
  }

  rulings(): readonly Effect[] {
    return this.given(this.#rulings());
  }

  #rulings(): readonly Effect[] {
    const ruling = this.#driver.ruling?.();
    return ruling
      ? [{ source: ruling.reason || 'Ruling', rule: BY_THE_REFEREE, modify: ruling.modify }, ...this.#rulings()]
      : NO_EFFECTS;
  }

  #throwBonusDice(pool: Pool, watch: Watch | undefined, progress: Progress): void {
    for (const handful of progress.bonusDice) {
      const { source, rule } = pool.stages[progress.stage]!.effects.find(({ bonusDice }) =>
        bonusDice?.some(({ sides }) => sides === handful.sides),
      )!;
      progress.plain += this.#throwMultiplier({ pool, watch, progress, handful, rule, cause: source });
      progress.bonusDice = progress.bonusDice.slice(1);
    }
  }

  #throwMultiplier(call: Omit<PoolCall, 'by' | 'name' | 'stage'>): number {
    const ruled = this.#rulings().reduce((sum, { modify = 0 }) => sum + modify, 0);
    const faces = this.#throw({ ...call, by: call.pool.by, name: 'multiplier', stage: undefined });
    return faces.reduce((sum, face) => sum + face, ruled);
  }

  #multiply(successes: number, pool: Pool, watch: Watch | undefined, progress: Progress): number {
    let count = successes;
    if (count === 0) return 0;
    for (const { source, rule, multiply } of multipliers(pool.stages[progress.stage]!)) {
      const { handfuls, plus } = multipliedBy(count, multiply);
      let product = plus;
      for (const handful of count > 0 ? handfuls : [])
        product += this.#throwMultiplier({ pool, watch, progress, handful, rule, cause: source });
      count = Math.max(0, product);
    }
    return count;
  }

  total(sum: Sum): number {
    const { by, name, rule } = sum;
    this.cite(rule);
    let { plus } = sum.dice;
    for (const [index, handful] of sum.dice.handfuls.entries()) {
      for (let ruling; (ruling = this.#driver.ruling?.());) plus += sum.under ? -ruling.modify : ruling.modify;
      const rest = { ...sum, dice: { handfuls: sum.dice.handfuls.slice(index), plus } };
      for (const face of this.#throw({ by, name, rule, handful, sum: rest })) plus += face;
    }
    return this.given(plus);
  }

  faces(sum: Sum): Faces {
    this.cite(sum.rule);
    return this.given(this.#throw({ ...sum, handful: sum.dice.handfuls[0]!, sum, apart: true }));
  }

  #throw(call: DiceCall): Faces {
    this.budget.spend(100 + call.handful.count * 5);
    return this.#driver.throw(call);
  }

  choose<Answer>(choice: Choice<Answer>): Answer {
    this.budget.spend(200);
    this.cite(choice.rule);
    return this.given(this.#driver.answer(choice.best ? this.#solved(choice) : choice));
  }

  #solved<Answer>(choice: Choice<Answer>): Choice<Answer> {
    const [{ best }, at] = [this, { go: this.#go, results: [...this.#results] } as Reaching<never>];
    return { ...choice, pick: () => ((at.go && best?.(at))?.answer as Answer | undefined) ?? choice.pick() };
  }

  call<Input, Output>(rule: Rule<Input, Output>, input: Input): Output {
    this.budget.spend(200);
    return inForce(this.#replacements, rule)(this, input);
  }

  atBest<Input, Output>(rule: Rule<Input, Output>, input: Input): Output {
    return withLuckiestDice(this, this.#replacements, rule, input);
  }

  survey<Input, Output>(work: (input: Input) => Output, input: Input): Output {
    if (!this.#surveys || !this.#interner || this.#interner.size > MOST_REMEMBERED) {
      this.#interner = new Interner();
      this.#surveys = new Memo(this.#interner);
    }
    this.budget.spend(500);
    return this.#surveys.get(work, input, () => {
      // What a survey returns is not counted by the interner, but is kept as long.
      this.#interner!.size += 1000;
      return this.budget.during(() => work(input));
    }) as Output;
  }

  note(rule: string, text: () => string): void {
    this.cite(rule);
    this.#driver.tell?.(rule, text);
  }

  cite(rule: string): void {
    this.#driver.cite?.(rule);
  }

  citeTrait(use: TraitUse): void {
    this.#driver.citeTrait?.(use);
  }
}
