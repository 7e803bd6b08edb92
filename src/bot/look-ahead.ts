import { Budget, OverBudget } from '../dice/budget.ts';
import { DiceCup } from '../dice/generator.ts';
import { Interner, Memo } from '../engine/interner.ts';
import { type Driver, PlayingReferee } from '../engine/play/playing.ts';
import type { TapeEntry } from '../engine/play/tape.ts';
import type { Choice, Referee, Replacements } from '../engine/referee.ts';
import { end, type End, go, type Next, worldOf } from '../engine/steps.ts';
import { BranchingReferee } from '../odds/branching.ts';
import { Flow } from '../odds/flow.ts';
import { Graph } from '../odds/graph.ts';
import { replaying } from '../odds/resuming.ts';
import type { Spread } from '../odds/roll-odds.ts';
import { type Reply, Supposition, type ChosenTactic } from './supposition.ts';
import { MILLISECOND } from './work.ts';

/** On a table, a step costs several times what it does in a bare fight. */
const ON_A_TABLE = 4;
const MOST_EXACT = 40 * MILLISECOND;
/** At less than this effort, freak rolls are left out: they multiply the work, and change no decision. */
export const THOROUGH = 4;
const FREAK = 0.001;
const [FEWEST_TRIALS, MOST_TRIALS, MOST_STEPS] = [3, 200, 400];

export interface Ending<World> {
  readonly world: World;
  readonly outcome: string | undefined;
  readonly chance: number;
}

export interface Outlook<World> {
  /** The likeliest first. */
  readonly endings: readonly Ending<World>[];
  readonly exact: boolean;
  /** The other answers to the first choice that falls to another side. */
  replies(): Reply[];
}

function likelier<Value>(spread: Spread<Value>, least: number): Spread<Value> {
  const kept = [...spread.values.keys()].filter((index) => spread.chances[index]! >= least);
  const sum = kept.reduce((total, index) => total + spread.chances[index]!, 0);
  if (kept.length === spread.values.length || sum < 0.98) return spread;
  return {
    values: kept.map((index) => spread.values[index]!),
    chances: kept.map((index) => spread.chances[index]! / sum),
  };
}

class SupposingReferee extends BranchingReferee {
  supposition: Supposition | undefined;

  /** Rolls that are less likely than this are not followed. */
  least = 0;

  override follow<Value>(spread: () => Spread<Value>): Value {
    return super.follow(() => likelier(spread(), this.least));
  }

  override choose<Answer>(choice: Choice<Answer>): Answer {
    return this.supposition!.answer(choice);
  }
}

function playAftermath<World>(ref: Referee, { world, over }: { world: World; over: End<World> }): Next<World> {
  return end(over.aftermath?.(ref) ?? world, over.outcome);
}

const asStep = <World>(next: Next<World>): Next<World> =>
  !next.step && next.aftermath ? go(playAftermath<World>, { world: next.world, over: next }) : next;

/** Works out where a step may lead: exactly if that is cheap, and else with dice of its own. It counts its work. */
export class LookAhead<World> {
  spent = 0;
  readonly #replacements: Replacements | undefined;
  readonly #side: string;
  readonly #effort: number;
  readonly #surveys = new Memo<unknown>(new Interner());

  /** `effort` scales the work that one look may take. */
  constructor(replacements: Replacements | undefined, side: string, effort = 1) {
    [this.#replacements, this.#side, this.#effort] = [replacements, side, effort];
  }

  /** `tape` is what has been played of the first step. There are no endings if it must be exact, and cannot be. */
  look(
    start: Next<World>,
    tape: readonly TapeEntry[] = [],
    reply?: Reply,
    method: 'exact' | 'sampled' | 'either' = 'either',
  ): Outlook<World> {
    const [next, supposition] = [asStep(start), new Supposition(this.#side, reply)];
    const exact = method === 'sampled' ? undefined : this.#solve(next, tape, supposition);
    const endings = exact ?? (method === 'exact' ? [] : this.#sample(next, tape, supposition));
    return {
      endings: endings.toSorted((a, b) => b.chance - a.chance),
      exact: exact !== undefined,
      replies: () => supposition.replies(),
    };
  }

  /** Every look shares its geometry, so a search is never cut short. Its work is real, and is not to be scaled up. */
  #surveying(budget: Budget): Referee['survey'] {
    return <Input, Output>(work: (input: Input) => Output, input: Input) => {
      const own = new Budget();
      const found = this.#surveys.get(work, input, () => own.during(() => work(input))) as Output;
      budget.spend(own.spent / ON_A_TABLE);
      return found;
    };
  }

  #solve(next: Next<World>, tape: readonly TapeEntry[], supposition: Supposition): Ending<World>[] | undefined {
    const budget = new Budget((MOST_EXACT * this.#effort) / ON_A_TABLE);
    const ref = Object.assign(new SupposingReferee(budget, this.#replacements), {
      supposition,
      least: this.#effort < THOROUGH ? FREAK : 0,
      survey: this.#surveying(budget),
    });
    try {
      const graph = new Graph<World>(ref, true, false);
      const ends = new Flow(graph).run([[graph.nodeAt(next, tape), 1]]);
      // The moves that follow a fight are only worth finding where there is one way for it to end.
      const settled = (over: End<World>) => ends.length === 1 && over.aftermath && over.aftermath(ref.diceless);
      return ends.map(([over, chance]) => ({ world: settled(over) || over.world, outcome: over.outcome, chance }));
    } catch (error) {
      if (error instanceof OverBudget) return undefined;
      throw error;
    } finally {
      this.spent += budget.spent * ON_A_TABLE;
    }
  }

  /** Plays a step out once, or until it has taken `most` work. */
  #play(
    start: Next<World>,
    tape: readonly TapeEntry[],
    supposition: Supposition,
    trial: number,
    most: number,
  ): Next<World> {
    // Every option meets the same dice, which are none of the game's, so that a few trials can tell them apart.
    const [cup, reader] = [new DiceCup(0x5eed_0000 + trial), replaying(tape)];
    const driver: Driver = {
      throw: (call) => (reader.peek() ? reader.throw(call) : cup.throw(call.handful)),
      ruling: () => reader.ruling(),
      answer: (choice) => (reader.peek() ? reader.answer(choice) : supposition.answer(choice)),
    };
    const ref = new PlayingReferee(driver, this.#replacements);
    ref.survey = this.#surveying(ref.budget);
    let next = start;
    for (let steps = 0; next.step && steps < MOST_STEPS && ref.budget.spent * ON_A_TABLE < most; steps++)
      next = ref.advance(next);
    this.spent += ref.budget.spent * ON_A_TABLE;
    return next;
  }

  #sample(start: Next<World>, tape: readonly TapeEntry[], supposition: Supposition): Ending<World>[] {
    const [ends, work] = [[] as Next<World>[], MOST_EXACT * this.#effort];
    const limit = this.spent + work / 4;
    while (ends.length < FEWEST_TRIALS || (ends.length < MOST_TRIALS && this.spent < limit))
      ends.push(this.#play(start, tape, supposition, ends.length, work));
    return ends.map((next) => ({
      world: worldOf(next),
      outcome: next.step ? undefined : next.outcome,
      chance: 1 / ends.length,
    }));
  }

  /** Where one trial of a tactic ends, or has come to after `most` work. */
  trial(
    start: Next<World>,
    tape: readonly TapeEntry[],
    tactic: ChosenTactic,
    trial: number,
    most: number,
  ): Next<World> {
    const [geometry, supposition] = [new Budget(), new Supposition(this.#side, undefined, tactic)];
    const next = geometry.during(() => this.#play(start, tape, supposition, trial, most));
    this.spent += geometry.spent * ON_A_TABLE;
    return next;
  }
}
