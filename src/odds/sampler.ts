import { Budget } from '../dice/budget.ts';
import { DiceCup, trialSeed } from '../dice/generator.ts';
import { InputError, nobodyToFight } from '../engine/errors.ts';
import { MOST_STEPS, QUESTION_WORK } from '../engine/limits.ts';
import { type Driver, PlayingReferee } from '../engine/play/playing.ts';
import type { TapeReader } from '../engine/play/tape-reader.ts';
import type { Ruleset, Setting } from '../engine/ruleset.ts';
import type { Fight } from '../engine/scenario/scenario.ts';
import { end, type End, type Next, UNFINISHED, worldOf } from '../engine/steps.ts';
import { Chooser } from './choosing.ts';
import { Citations } from './citations.ts';
import { Decisions } from './deciding.ts';
import { Ledger, type Measures } from './figures.ts';
import type { Query } from './query.ts';
import { replaying } from './resuming.ts';

/** One fight played through. A game with this seed, left to the default policies, plays it again. */
export interface Trial {
  readonly seed: number;
  readonly outcome: string;
  readonly measures: Measures;
  readonly detail: string | undefined;
}

/** A sample of fewer fights than this is no use. */
const FEWEST_FIGHTS = 10;
const MOST_TRIALS = 20_000;
/** To begin a fight; and for each unit, as the rules go through them all again and again. */
const [BEGIN_WORK, UNIT_WORK] = [2500, 50];

/** Not even a useful sample fits in a question's budget. */
export class TooLarge extends InputError {
  constructor() {
    super("this fight is too large or too long even to sample, within the limit of about two seconds' work");
  }
}

/** So many trials, starting with the nth; or as many as the work allows. What is spare is only for the fewest that will do. */
type Length = { readonly trials: number; readonly from?: number } | { readonly work: number; readonly spare?: number };

/** Plays a question through the referee, many times over, with the default policies. */
export class Sampler<World> {
  readonly cited: Citations;
  /** What was settled on in the trials so far, wherever it was left to be best. */
  decisions = new Decisions();
  readonly #question: Ruleset<World>['question'];
  readonly #workToBegin: number;
  readonly #ref: PlayingReferee;
  readonly chooser: Chooser<World>;
  #cup = new DiceCup(0);
  #reader: TapeReader | undefined;

  constructor(setting: Setting<World>, budget = new Budget(), cited = new Citations()) {
    this.#workToBegin = BEGIN_WORK + UNIT_WORK * setting.scenario.units.length;
    [this.#question, this.cited] = [setting.ruleset.question, cited];
    this.chooser = new Chooser(setting, budget, cited, (query, work) => {
      try {
        const ledger = new Sampler(setting, budget, cited).run(query, 1, { work });
        return { ...ledger.figures([], false).outcomes, ...ledger.details };
      } catch (error) {
        if (error instanceof TooLarge) budget.giveUp();
        throw error;
      }
    });
    const driver: Driver = {
      throw: (call) => (this.#reader?.peek() ? this.#reader.throw(call) : this.#cup.throw(call.handful)),
      ruling: () => this.#reader?.ruling(),
      answer: (choice) => {
        if (choice.policy) cited.policies.add(choice.policy);
        return this.#reader?.peek() ? this.#reader.answer(choice) : choice.pick();
      },
      cite: (rule) => void cited.rules.add(rule),
      citeTrait: (use) => cited.addTrait(use),
    };
    this.#ref = new PlayingReferee(driver, setting.ruleset.replacements, budget);
  }

  #playOut(first: Next<World>, fights: readonly Fight[], index: number): End<World> {
    this.#ref.best = (at) => {
      const picked = this.chooser.pick(at, fights, index);
      if (picked) this.decisions.addPick(picked, 1);
      return picked?.option;
    };
    let next = first;
    for (let steps = 0; next.step; steps++) {
      if (steps === MOST_STEPS) return end(worldOf(next), UNFINISHED) as End<World>;
      next = this.#ref.advance(next);
    }
    return index + 1 >= fights.length ? next : (this.#ref.advance(next) as End<World>);
  }

  /** The nth trial of a run. It is the same whichever trials are played before it. */
  trial({ start, fights, underWay }: Query<World>, runSeed: number, count: number): Trial {
    const question = this.#question;
    const seed = trialSeed(runSeed, count);
    this.#cup = new DiceCup(seed);
    this.#reader = underWay && replaying(underWay.tape);
    let { world, outcome = underWay?.outcome } = underWay
      ? this.#playOut(underWay.next, fights, underWay.begun - 1)
      : (end(start) as End<World>);
    for (let index = underWay?.begun ?? 0; index < fights.length; index++) {
      this.#ref.budget.spend(this.#workToBegin);
      const decision = this.chooser.decide(world, fights, index);
      if (decision) this.decisions.add(decision, 1);
      const next = question.begin(world, decision?.fight ?? fights[index]!, fights.slice(0, index));
      if (next) ({ world, outcome } = this.#playOut(next, fights, index));
    }
    if (outcome === undefined) throw nobodyToFight();
    const detail = question.detail?.(world, fights.at(-1)!, outcome);
    return { seed, outcome, measures: question.measure(start, world, fights), detail };
  }

  /** Throws `TooLarge` as soon as it is plain that too few trials will fit. */
  run(query: Query<World>, seed: number, length: Length, each?: (trial: Trial) => void) {
    const [ledger, { budget }] = [new Ledger(), this.#ref];
    const first = ('trials' in length && length.from) || 0;
    const play = (work: number) => {
      const trial = budget.allow(work, () => this.trial(query, seed, first + ledger.total));
      if (trial) ledger.add(trial.outcome, trial.measures, 1, trial.detail);
      if (trial) each?.(trial);
      return trial;
    };
    if ('trials' in length) {
      while (ledger.total < length.trials) if (!play(5 * QUESTION_WORK)) throw new TooLarge();
      return ledger;
    }
    const [{ start, fights, underWay }, until] = [query, budget.spent + length.work];
    // The first fight's decisions hold for every trial, and so are worth more work than the later ones.
    this.chooser.workFor = (index) => length.work / (index === 0 ? 5 : 6 * fights.length);
    if (!underWay) this.chooser.decide(start, fights, 0);
    const from = budget.spent;
    for (let left = Math.ceil(FEWEST_FIGHTS / fights.length); left > 0; left--)
      if (!play(((until + (length.spare ?? 0) - budget.spent) * 4) / (left + 3))) throw new TooLarge();
    // A trial that is cut short is not counted, so none is begun that is likely to be.
    const isRoom = () => until - budget.spent > (2 * (budget.spent - from)) / ledger.total;
    while (ledger.total < MOST_TRIALS && isRoom() && play(until - budget.spent));
    return ledger;
  }
}
