import { HIGHEST_SEED } from '../dice/generator.ts';
import type { DiceCall } from './dice-call.ts';
import { DiceStream } from './dice-stream.ts';
import { InputError } from './errors.ts';
import { checkFiat } from './fiat.ts';
import { readOrThrow } from './field-groups.ts';
import { whole } from './fields.ts';
import { positionOf } from './position.ts';
import { type Decide, type Mode, modeOf } from './programme.ts';
import type { LogLine } from './reel.ts';
import type { Choice } from './referee.ts';
import type { Setting } from './ruleset.ts';
import { type Checkpoint, Runner } from './runner.ts';
import type { Scenario } from './scenario.ts';
import { type Scoreboard, scoreboardOf } from './scoring.ts';
import { worldOf } from './steps.ts';
import {
  choiceEntry,
  facesThrown,
  identityOf,
  isCount,
  Misfit,
  type RollEntry,
  rollEntry,
  stillApplies,
  type TapeEntry,
  type Thrown,
  vetAnswer,
} from './tape.ts';
import { type Waiting, waitingAt, waitingForChoice, type WaitingForChoice } from './waiting.ts';

export interface GameOptions {
  /** For the dice that the game rolls itself. */
  readonly seed?: number;
  /** By default: the fight if there is one, else the actions alone, or a whole game if there is a mission or no actions. */
  readonly mode?: Mode;
  /** The routine choices, such as `casualties`, that are put to the player and not left to their policy.
   * `blue:casualties` puts them to that side alone. */
  readonly ask?: readonly string[];
  /** What has been played already, and what a correction has set aside. */
  readonly tape?: readonly TapeEntry[];
  readonly spares?: readonly TapeEntry[];
  /** The story before this game's own, where it goes on from an older save's position. */
  readonly prologue?: readonly LogLine[];
}

/** Answers a choice, or leaves it waiting by giving nothing. */
export type Player<World = unknown> = (choice: WaitingForChoice, game: Game<World>) => unknown;

export const seedField = whole({ max: HIGHEST_SEED, default: 1 });

const describeThrown = (thrown: Thrown) => (isCount(thrown) ? `a count of ${thrown.count}` : thrown.join(' '));

/** A game in play: its scenario, and every roll and choice so far. A call that throws changes nothing. */
export class Game<World = unknown> {
  readonly setting: Setting<World>;
  readonly mode: Mode;
  readonly seed: number;
  readonly ask: readonly string[];
  readonly prologue: readonly LogLine[];
  readonly #runner: Runner<World>;
  readonly #dice: DiceStream;
  /** Rolls that were taken back, each under the number of rolls before it. */
  readonly #undone = new Map<number, RollEntry>();

  constructor(setting: Setting<World>, options: GameOptions = {}, decide?: Decide<World>) {
    this.setting = setting;
    this.mode = options.mode ?? modeOf(setting);
    this.seed = readOrThrow(seedField, options.seed, ['seed']);
    this.#dice = new DiceStream(this.seed);
    this.ask = options.ask ?? [];
    this.prologue = options.prologue ?? [];
    this.#runner = new Runner(setting, this.mode, options.tape ?? [], options.spares ?? [], decide);
    this.#run();
  }

  get waiting(): Waiting {
    return waitingAt(this.#runner.stop);
  }

  get outcome(): string | undefined {
    const { stop } = this.#runner;
    return typeof stop === 'string' ? stop : undefined;
  }

  get log(): readonly LogLine[] {
    return [...this.prologue, ...this.#runner.reel.log];
  }

  get tape(): readonly TapeEntry[] {
    return this.#runner.reel.tape;
  }

  get spares(): readonly TapeEntry[] {
    return this.#runner.spares.entries;
  }

  /** The start of the step in play. */
  get checkpoint(): Checkpoint<World> {
    return this.#runner.latest;
  }

  /** The start of every step so far. */
  get checkpoints(): readonly Checkpoint<World>[] {
    return this.#runner.checkpoints;
  }

  /** The table as a scenario: now, or as it stood after so many tape entries. */
  position(entries = Infinity): Scenario {
    const checkpoint = this.#runner.checkpoints.findLast((each) => each.entries <= Math.max(0, entries))!;
    return positionOf(this.setting, worldOf(checkpoint.next), checkpoint.cursor.scored);
  }

  /** Each side's points in a whole game, and who would hold each objective if the turn ended now. */
  get score(): Scoreboard {
    return scoreboardOf(this.setting, worldOf(this.checkpoint.next), this.checkpoint.cursor.scored);
  }

  /** Makes the roll that is waiting: with real dice, or with the game's own. */
  roll(thrown?: Thrown): void {
    const { stop } = this.#runner;
    if (typeof stop === 'string' || !('handful' in stop)) throw new InputError('no roll is waiting');
    if (thrown) facesThrown(stop, thrown);
    const entry = thrown ? rollEntry(stop, thrown) : this.#rolled(stop);
    const before = this.#takenBack(stop)?.thrown;
    // Undoing never buys new dice: other faces for the same roll are a correction, and are logged as one.
    const changed = before && JSON.stringify(before) !== JSON.stringify(entry.thrown);
    this.#append(changed ? [correctionOf(entry, before), entry] : [entry]);
  }

  /** Answers the choice that is waiting; with its default policy, if no answer is given. */
  choose(answer?: unknown): void {
    const { stop } = this.#runner;
    if (typeof stop === 'string' || 'handful' in stop) throw new InputError('no choice is waiting');
    const vetted = answer === undefined ? stop.pick() : vetAnswer(stop, answer);
    this.#append([choiceEntry(stop, vetted, false)]);
  }

  /** Plays on with the game's own dice (unless `dice` is false) until the end, or a choice that `player` leaves. */
  playOn(player: Player<World> = (choice) => choice.suggestion(), dice = true): this {
    this.#change(this.tape.length, [], this.spares, player, dice);
    return this;
  }

  /**
   * Takes back the last roll or choice that a player made, or the referee's last word. False if there is none.
   * A roll that is taken back comes up the same again, unless `forget` says that it was never really made.
   */
  undo({ forget = false } = {}): boolean {
    const index = this.tape.findLastIndex((entry) => !('choice' in entry && entry.routine) && !('correction' in entry));
    const entry = this.tape[index];
    if (!entry) return false;
    if ('roll' in entry && !forget) this.#undone.set(this.#rollsBefore(index), entry);
    this.#change(index, [], []);
    return true;
  }

  /** Makes the tape the same as another game's of this scenario, playing again only from where they differ. */
  follow(tape: readonly TapeEntry[]): void {
    const differs = this.tape.findIndex((entry, at) => JSON.stringify(entry) !== JSON.stringify(tape[at]));
    const index = differs < 0 ? this.tape.length : differs;
    this.#change(index, tape.slice(index), []);
  }

  /** Corrects the roll at this place on the tape. Later rolls and choices are kept where they still apply. */
  correct(index: number, thrown: Thrown): void {
    const entry = this.tape[index];
    if (!entry || !('roll' in entry)) throw new InputError('there is no such roll to correct');
    const corrected = { ...entry, thrown };
    this.#change(index, [correctionOf(corrected, entry.thrown), corrected], this.#from(index + 1));
  }

  /** Adds a modifier, such as -2 for mud, to the roll that is waiting, or to an earlier one on the tape. */
  rule(modify: number, reason: string, index = this.tape.length): void {
    const ruling = { modify: readOrThrow(whole({ min: -100, max: 100, required: true }), modify, ['ruling']), reason };
    const isRoll = index === this.tape.length ? this.waiting.kind === 'roll' : 'roll' in (this.tape[index] ?? {});
    if (!isRoll) throw new InputError('a ruling needs a roll to apply to');
    this.#change(index, [{ ruling }], this.#from(index));
  }

  /** Changes a unit's state by fiat, as it now stands on the table. */
  amend(unit: string, state: Readonly<Record<string, unknown>>, reason = ''): void {
    const fiat = checkFiat(this.setting, { unit, state, reason });
    const { entries } = this.checkpoint;
    this.#change(entries, [{ fiat }], this.#from(entries));
  }

  #from(index: number): readonly TapeEntry[] {
    return [...this.tape.slice(index), ...this.spares];
  }

  #append(entries: readonly TapeEntry[]): void {
    this.#change(this.tape.length, entries, this.spares);
  }

  /** Cuts the tape at `index`, adds to it, and plays on; or puts everything back. */
  #change(
    index: number,
    added: readonly TapeEntry[],
    spares: readonly TapeEntry[],
    player?: Player<World>,
    dice = false,
  ): void {
    const runner = this.#runner;
    const before = { spares: runner.spares.entries, cut: this.#rewind(index) };
    try {
      runner.reel.tape.push(...added);
      runner.spares.entries = spares;
      this.#run(player, dice);
    } catch (error) {
      this.#rewind(index);
      for (const entry of before.cut) runner.reel.tape.push(entry);
      runner.spares.entries = before.spares;
      this.#run();
      throw error instanceof Misfit ? (error.cause ?? error) : error;
    }
  }

  #rewind(index: number): readonly TapeEntry[] {
    this.#dice.rewind(index);
    return this.#runner.rewind(index);
  }

  #run(player?: Player<World>, dice = false): void {
    this.#runner.run((at) => {
      if ('handful' in at) return dice ? this.#rolled(at) : undefined;
      return this.#answered(at, player);
    });
  }

  #answered(choice: Choice, player: Player<World> | undefined): TapeEntry | undefined {
    const asked = this.ask.includes(choice.name) || this.ask.includes(`${choice.side}:${choice.name}`);
    if (choice.routine && !asked) return choiceEntry(choice, choice.pick(), true);
    const answer = player?.(waitingForChoice(choice), this);
    return answer === undefined ? undefined : choiceEntry(choice, vetAnswer(choice, answer), false);
  }

  #rollsBefore(index: number): number {
    return this.tape.slice(0, index).filter((entry) => 'roll' in entry).length;
  }

  #takenBack(call: DiceCall): RollEntry | undefined {
    const entry = this.#undone.size > 0 ? this.#undone.get(this.#rollsBefore(Infinity)) : undefined;
    return entry && stillApplies(entry, call) ? entry : undefined;
  }

  #rolled(call: DiceCall): RollEntry {
    return rollEntry(call, this.#takenBack(call)?.thrown ?? this.#dice.throw(this.tape, call.handful));
  }
}

function correctionOf(entry: RollEntry, before: Thrown): TapeEntry {
  return {
    correction: `The referee corrects ${identityOf(entry)} from ${describeThrown(before)} to ${describeThrown(entry.thrown)}`,
  };
}
