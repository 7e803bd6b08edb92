import { OverBudget } from '../dice/budget.ts';
import { DiceCup, trialSeed } from '../dice/generator.ts';
import { nobodyToFight } from '../engine/errors.ts';
import { Interner, Memo, MOST_REMEMBERED } from '../engine/interner.ts';
import { MOST_STEPS } from '../engine/limits.ts';
import { type Driver, PlayingReferee } from '../engine/play/playing.ts';
import type { TapeReader } from '../engine/play/tape-reader.ts';
import type { Ruleset } from '../engine/ruleset.ts';
import type { Fight } from '../engine/scenario/scenario.ts';
import { end, type End, type Next, UNFINISHED, worldOf } from '../engine/steps.ts';
import { Citations } from './citations.ts';
import { type Decision, decideBy } from './deciding.ts';
import { Ledger, type Measures } from './figures.ts';
import type { Query } from './query.ts';
import { replaying } from './resuming.ts';
import { EXACT_WORK, Solver } from './solver.ts';

/** One fight played through. A game with this seed, left to the default policies, plays it again. */
export interface Trial {
  readonly seed: number;
  readonly outcome: string;
  readonly measures: Measures;
  readonly detail: string | undefined;
}

const [FEWEST_TRIALS, MOST_TRIALS] = [10, 20_000];

/** Plays a question through the referee, many times over, with the default policies. */
export class Sampler<World> {
  readonly cited = new Citations();
  /** What each contest settled on in the latest trial. */
  decisions: Decision[] = [];
  readonly #ruleset: Ruleset<World>;
  readonly #ref: PlayingReferee;
  #cup = new DiceCup(0);
  #reader: TapeReader | undefined;
  #interner = new Interner();
  #decided = new Memo<Decision | undefined>(this.#interner);
  #solver: Solver<World> | undefined;

  constructor(ruleset: Ruleset<World>) {
    this.#ruleset = ruleset;
    const driver: Driver = {
      throw: (call) => (this.#reader?.peek() ? this.#reader.throw(call) : this.#cup.throw(call.handful)),
      ruling: () => this.#reader?.ruling(),
      answer: (choice) => {
        if (choice.policy) this.cited.policies.add(choice.policy);
        return this.#reader?.peek() ? this.#reader.answer(choice) : choice.pick();
      },
      cite: (rule) => void this.cited.rules.add(rule),
      citeTrait: (use) => this.cited.addTrait(use),
    };
    this.#ref = new PlayingReferee(driver, ruleset.replacements);
  }

  /** Settles a contest: exactly while a small budget lasts, and after that by a short run with a fixed seed. */
  decide(world: World, fight: Fight, earlier: readonly Fight[]): Decision | undefined {
    const { question } = this.#ruleset;
    const contest = question.contest?.(world, fight, earlier);
    if (!contest) return undefined;
    if (this.#interner.size > MOST_REMEMBERED) this.#decided = new Memo((this.#interner = new Interner()));
    return this.#decided.get(question, [world, fight, earlier], () => {
      const solver = (this.#solver ??= new Solver(this.#ruleset, EXACT_WORK / 2));
      const spent = solver.ref.budget.spent;
      try {
        if (spent <= solver.ref.budget.limit && !question.mustSample?.(world, [fight])) {
          const decision = solver.decide(world, fight, earlier);
          this.cited.addRulesOf(solver.ref.cited);
          return decision;
        }
      } catch (error) {
        if (!(error instanceof OverBudget)) throw error;
      }
      this.#ref.budget.spend((EXACT_WORK / 20) * contest.options.length);
      return decideBy(contest, (option) => {
        const next = question.begin(world, option, earlier);
        const underWay = next && { begun: 1, next, tape: [], outcome: undefined };
        if (!underWay) return {};
        const sampler = new Sampler(this.#ruleset);
        const ledger = sampler.run({ start: world, fights: [option], underWay }, 1, undefined, 1 / 20);
        this.cited.addRulesOf(sampler.cited);
        return { ...ledger.figures([], false).outcomes, ...ledger.details };
      });
    });
  }

  #playOut(first: Next<World>, last: boolean): End<World> {
    let next = first;
    for (let steps = 0; next.step; steps++) {
      if (steps === MOST_STEPS) return end(worldOf(next), UNFINISHED) as End<World>;
      next = this.#ref.advance(next);
    }
    return last ? next : (this.#ref.advance(next) as End<World>);
  }

  /** The nth trial of a run. It is the same whichever trials are played before it. */
  trial({ start, fights, underWay }: Query<World>, runSeed: number, index: number): Trial {
    const { question } = this.#ruleset;
    const seed = trialSeed(runSeed, index);
    this.#cup = new DiceCup(seed);
    this.#reader = underWay && replaying(underWay.tape);
    this.decisions = [];
    let { world, outcome = underWay?.outcome } = underWay
      ? this.#playOut(underWay.next, underWay.begun >= fights.length)
      : (end(start) as End<World>);
    for (let begun = underWay?.begun ?? 0; begun < fights.length; begun++) {
      const [fight, earlier] = [fights[begun]!, fights.slice(0, begun)];
      const decision = this.decide(world, fight, earlier);
      if (decision) this.decisions.push(decision);
      const next = question.begin(world, decision?.fight ?? fight, earlier);
      if (next) ({ world, outcome } = this.#playOut(next, begun + 1 === fights.length));
    }
    if (outcome === undefined) throw nobodyToFight();
    const detail = question.detail?.(world, fights.at(-1)!, outcome);
    return { seed, outcome, measures: question.measure(start, world, fights), detail };
  }

  /** So many trials; or as many as `share` of the usual work allows, which is fewer for a larger fight. */
  run(query: Query<World>, seed: number, trials?: number, share = 1, each?: (trial: Trial) => void): Ledger {
    const ledger = new Ledger();
    const { budget } = this.#ref;
    const limit = budget.spent + EXACT_WORK * share;
    const goesOn = (done: number) =>
      trials ? done < trials : done < FEWEST_TRIALS || (done < MOST_TRIALS && budget.spent < limit);
    for (let index = 0; goesOn(index); index++) {
      const trial = budget.during(() => this.trial(query, seed, index));
      ledger.add(trial.outcome, trial.measures, 1, trial.detail);
      each?.(trial);
    }
    return ledger;
  }
}
