import type { Tally, Watch } from '../dice/pool.ts';
import type { Faces } from '../dice/stage.ts';
import { tallyChances } from '../dice/tallies.ts';
import type { DiceCall, PoolCall, SumCall } from '../engine/play/dice-call.ts';
import { PlayingReferee } from '../engine/play/playing.ts';
import { Pause, TapeReader } from '../engine/play/tape-reader.ts';
import type { TapeEntry } from '../engine/play/tape.ts';
import type { Choice, Pool, Rule, Sum } from '../engine/referee.ts';
import type { Go, Next } from '../engine/steps.ts';
import type { TraitUse } from '../engine/trait-use.ts';
import type { BranchingReferee } from './branching.ts';
import { spreadOf } from './roll-odds.ts';

/** Plays what is on a tape, and then branches: even from the middle of a roll. */
class ResumingReferee extends PlayingReferee {
  readonly #reader: TapeReader;
  readonly #rest: BranchingReferee;

  constructor(reader: TapeReader, rest: BranchingReferee) {
    super(reader, rest.replacements);
    this.#reader = reader;
    this.#rest = rest;
  }

  #either<Value>(played: () => Value, whole: () => Value, partial?: (call: DiceCall) => Value): Value {
    if (!this.#reader.peek()) return whole();
    try {
      return played();
    } catch (signal) {
      if (signal instanceof Pause && partial) return partial(signal.at as DiceCall);
      throw signal;
    }
  }

  #finish(call: DiceCall): Tally {
    const { pool, watch, progress } = call as PoolCall;
    return this.#rest.follow(() => spreadOf(tallyChances(pool, watch, this.#rest.budget, progress)));
  }

  override cite(rule: string): void {
    this.#rest.cite(rule);
  }

  override citeTrait(use: TraitUse): void {
    this.#rest.citeTrait(use);
  }

  override roll(pool: Pool): number {
    this.#rest.citeStages(pool);
    return this.#either(
      () => super.roll(pool),
      () => this.#rest.roll(pool),
      (call) => this.#finish(call).successes,
    );
  }

  override tally(pool: Pool, watch: Watch): Tally {
    this.#rest.citeStages(pool);
    return this.#either(
      () => super.tally(pool, watch),
      () => this.#rest.tally(pool, watch),
      (call) => this.#finish(call),
    );
  }

  override total(sum: Sum): number {
    return this.#either(
      () => super.total(sum),
      () => this.#rest.total(sum),
      (call) => this.#rest.total((call as SumCall).sum),
    );
  }

  override faces(sum: Sum): Faces {
    const whole = () => this.#rest.faces(sum);
    return this.#either(() => super.faces(sum), whole, whole);
  }

  override choose<Answer>(choice: Choice<Answer>): Answer {
    return this.#either(
      () => super.choose(choice),
      () => this.#rest.choose(choice),
    );
  }

  override call<Input, Output>(rule: Rule<Input, Output>, input: Input): Output {
    return this.#either(
      () => super.call(rule, input),
      () => this.#rest.call(rule, input),
    );
  }

  override survey<Input, Output>(work: (input: Input) => Output, input: Input): Output {
    return this.#rest.survey(work, input);
  }
}

/** A reader over entries that a game has already played. */
export function replaying(tape: readonly TapeEntry[]): TapeReader {
  return Object.assign(new TapeReader([...tape]), { quiet: true, trusted: tape.length });
}

/** Runs a step that is part played, down the branch that `ref` is following. */
export const resumed = <World>(ref: BranchingReferee, go: Go<World>, tape: readonly TapeEntry[]): Next<World> =>
  new ResumingReferee(replaying(tape), ref).advance(go);
