import type { Faces } from '../../dice/stage.ts';
import { InputError } from '../errors.ts';
import type { Choice } from '../referee.ts';
import type { Setting } from '../ruleset.ts';
import { same } from '../same.ts';
import { list, readOrThrow, record } from '../scenario/field-groups.ts';
import { oneOf, text, whole } from '../scenario/fields.ts';
import { seedField } from '../scenario/scenario-fields.ts';
import type { Scenario } from '../scenario/scenario.ts';
import { type Scoreboard, scoreboardOf } from '../scoring.ts';
import { worldOf } from '../steps.ts';
import type { DiceCall } from './dice-call.ts';
import { DiceStream } from './dice-stream.ts';
import { checkFiat } from './fiat.ts';
import { positionOf } from './position.ts';
import { type Decide, type Mode, modeOf, MODES } from './programme.ts';
import { type Checkpoint, Runner } from './runner.ts';
import type { LogLine } from './tape-reader.ts';
import {
  choiceEntry,
  corrected,
  facesThrown,
  TapeMismatch,
  type RollEntry,
  rollEntry,
  type Spare,
  stillApplies,
  type TapeEntry,
  type Thrown,
  vetAnswer,
} from './tape.ts';
import { type Waiting, waitingAt, type WaitingForChoice, waitingForChoice } from './waiting.ts';

export interface GameOptions {
  /** For the dice that the game rolls itself. */
  readonly seed?: number;
  /** By default: the fight if there is one, else the actions alone, or a whole game if there is a mission or no actions. */
  readonly mode?: Mode;
  /** The routine choices, such as `paths`, that are put to the player and not left to their policy.
   * `blue:paths` puts them to that side alone. `tactics` stands for all that the game has tactics for. */
  readonly ask?: readonly string[];
  /** @internal Throws the game's own dice, in place of its seed. */
  readonly dice?: ((call: DiceCall, game: Game) => Faces) | undefined;
  /** @internal What has been played already. */
  readonly tape?: readonly TapeEntry[];
  /** @internal What corrections and undoing have set aside. */
  readonly spares?: readonly Spare[];
  /** @internal The story before this game's own, where it goes on from an older save's position. */
  readonly prologue?: readonly LogLine[];
  /** @internal The scenarios and tapes that the prologue tells of. They are kept, and never played. */
  readonly earlier?: readonly unknown[];
}

export interface PlayOptions {
  /** Stop at each roll, for its faces to be given to `roll`. */
  readonly realDice?: boolean;
}

/** Answers a choice, or leaves it waiting by giving nothing. */
export type Player<World = unknown> = (choice: WaitingForChoice, game: Game<World>) => unknown;

const OPTIONS = record(
  { mode: oneOf(MODES), seed: seedField, ask: list(text(), { single: true, default: [] }) },
  { required: true },
);

/** What became of the rolls after a point that the referee changed. */
export interface Revision {
  readonly kept: number;
  /** Those that do not apply, or not yet. */
  readonly unused: number;
}

/** All that it takes to put a game back as it was. */
interface Memento {
  readonly tape: readonly TapeEntry[];
  readonly spares: readonly Spare[];
  readonly undone: ReadonlyMap<number, RollEntry>;
  readonly earlier: Memento | undefined;
}

const countRolls = (entries: readonly TapeEntry[]) => entries.filter((entry) => 'roll' in entry).length;

/** A game in play: its scenario, and every roll and choice so far. A call that throws changes nothing. */
export class Game<World = unknown> {
  /** @internal */
  readonly setting: Setting<World>;
  readonly mode: Mode;
  readonly seed: number;
  readonly ask: readonly string[];
  /** @internal */
  readonly prologue: readonly LogLine[];
  /** @internal */
  readonly earlier: readonly unknown[];
  /** @internal */
  readonly dice: GameOptions['dice'];
  readonly #runner: Runner<World>;
  readonly #stream: DiceStream;
  /** Rolls that were taken back, each under the number of rolls before it. */
  #undone = new Map<number, RollEntry>();
  /** The game before the referee's last change, until play goes on. */
  #unrevised: Memento | undefined;

  /** @internal */
  constructor(setting: Setting<World>, options: GameOptions = {}, decide?: Decide<World>) {
    this.setting = setting;
    const { mode, seed, ask } = readOrThrow(OPTIONS, { mode: options.mode, seed: options.seed, ask: options.ask });
    this.mode = modeOf(setting, mode);
    this.seed = seed;
    this.dice = options.dice;
    this.#stream = new DiceStream(this.seed);
    this.ask = ask;
    this.prologue = options.prologue ?? [];
    this.earlier = options.earlier ?? [];
    const spares: Spare[] = [];
    for (const { undone, ...entry } of options.spares ?? []) {
      if (undone === undefined) spares.push(entry);
      else if ('roll' in entry) this.#undone.set(undone, entry);
    }
    this.#runner = new Runner(setting, this.mode, options.tape ?? [], spares, decide);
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
    return [...this.prologue, ...this.#runner.reader.log];
  }

  get tape(): readonly TapeEntry[] {
    return this.#runner.reader.tape;
  }

  /** @internal */
  get spares(): readonly Spare[] {
    const undone = this.#stillUndone().map(([before, entry]) => ({ ...entry, undone: before }));
    return [...this.#runner.spares.entries, ...undone];
  }

  /** @internal The start of the step in play. */
  get checkpoint(): Checkpoint<World> {
    return this.#runner.latest;
  }

  /** @internal The start of every step so far. */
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
    // Undoing never buys new dice: other faces for the same roll are a correction, and are logged as one.
    this.#usingUndone(() =>
      this.#append([thrown ? corrected(this.#takenBack(stop) ?? rollEntry(stop, thrown), thrown) : this.#rolled(stop)]),
    );
  }

  /** Answers the choice that is waiting; with its default policy, if no answer is given. */
  choose(answer?: unknown): void {
    const { stop } = this.#runner;
    if (typeof stop === 'string' || 'handful' in stop) throw new InputError('no choice is waiting');
    const vetted = answer === undefined ? stop.pick() : vetAnswer(stop, answer);
    this.#append([choiceEntry(stop, vetted, false)]);
  }

  /** Plays on with the game's own dice until the end, or a choice that `player` leaves; with `realDice`, or a roll. */
  playOn(player: Player<World> = (choice) => choice.suggestion(), { realDice = false }: PlayOptions = {}): this {
    const { length } = this.tape;
    this.#usingUndone(() => this.#change(length, [], undefined, player, !realDice));
    if (this.tape.length > length) this.#unrevised = undefined;
    return this;
  }

  /**
   * Takes back the last roll or choice that a player made, or the referee's last word. False if there is none.
   * A roll that is taken back comes up the same again.
   */
  undo(): boolean {
    if (this.#unrevised) return (this.#restore(this.#unrevised), true);
    const index = this.tape.findLastIndex((entry) => !('choice' in entry && entry.routine));
    const entry = this.tape[index];
    if (!entry) return false;
    this.#change(index, [], []);
    if ('roll' in entry) this.#undone.set(countRolls(this.tape), entry);
    return true;
  }

  /** @internal Makes the tape the same as another game's of this scenario, playing again only from where they differ. */
  follow(tape: readonly TapeEntry[]): void {
    const differs = this.tape.findIndex((entry, at) => !same(entry, tape[at]));
    const index = differs < 0 ? this.tape.length : differs;
    this.#change(index, tape.slice(index), []);
  }

  /** @internal Takes another telling of the game so far as its log; or of all that came before one step. */
  retell(log: readonly LogLine[], before?: Checkpoint<World>): void {
    this.#runner.retell(log.slice(this.prologue.length), before);
  }

  /** Corrects the roll at this place on the tape. Later rolls and choices are kept where they still apply. */
  correct(index: number, thrown: Thrown): Revision {
    const entry = this.tape[index];
    if (!entry || !('roll' in entry)) throw new InputError('there is no such roll to correct');
    return this.#revise(index, corrected(entry, thrown), index + 1);
  }

  /** Adds a modifier, such as -2 for mud, to the roll that is waiting, or to an earlier one on the tape. */
  rule(modify: number, reason = '', index = this.tape.length): Revision {
    const ruling = {
      modify: readOrThrow(whole({ min: -100, max: 100, required: true }), modify, ['ruling']),
      reason: reason.trim(),
    };
    const isRoll = index === this.tape.length ? this.waiting.kind === 'roll' : 'roll' in (this.tape[index] ?? {});
    if (!isRoll) throw new InputError('a ruling needs a roll to apply to, and none is waiting');
    return this.#revise(index, { ruling }, index);
  }

  /** Changes a unit's state by fiat. The step in play starts again, with those of its rolls that still apply. */
  amend(unit: string, state: Readonly<Record<string, unknown>>, reason = ''): Revision {
    const fiat = checkFiat(this.setting, { unit, state, reason });
    const { entries, next } = this.checkpoint;
    if (!next.step && next.aftermath) throw new InputError('models are being moved: answer that choice first');
    return this.#revise(entries, { fiat }, entries);
  }

  /** Does several things as one: if any of them throws, none has happened. */
  together<Result>(work: () => Result): Result {
    const before = this.#memento();
    try {
      return work();
    } catch (error) {
      this.#restore(before);
      throw error;
    }
  }

  /** A roll that was taken back is used up only by work that succeeds. */
  #usingUndone(work: () => void): void {
    if (this.#undone.size > 0) this.together(work);
    else work();
  }

  #memento(): Memento {
    const { spares } = this.#runner;
    return { tape: [...this.tape], spares: spares.entries, undone: new Map(this.#undone), earlier: this.#unrevised };
  }

  #restore({ tape, spares, undone, earlier }: Memento): void {
    const differs = tape.findIndex((entry, index) => entry !== this.tape[index]);
    const from = differs < 0 ? tape.length : differs;
    this.#change(from, tape.slice(from), spares);
    [this.#undone, this.#unrevised] = [new Map(undone), earlier];
  }

  /** Puts an entry at `index`, and plays on with what was on the tape from `later`. */
  #revise(index: number, entry: TapeEntry, later: number): Revision {
    const [before, rolls] = [this.#memento(), countRolls(this.tape.slice(later))];
    this.#change(index, [entry], this.#runner.setAside(later));
    this.#unrevised = before;
    const kept = countRolls(this.tape.slice(index + 1));
    return { kept, unused: Math.max(0, rolls - kept) };
  }

  #append(entries: readonly TapeEntry[]): void {
    this.#change(this.tape.length, entries);
    this.#unrevised = undefined;
  }

  /** Cuts the tape at `index`, adds to it, and plays on; or puts everything back. */
  #change(
    index: number,
    added: readonly TapeEntry[],
    spares?: readonly Spare[],
    player?: Player<World>,
    dice = false,
  ): void {
    const runner = this.#runner;
    const before = { spares: runner.spares.entries, cut: this.#rewind(index) };
    try {
      for (const entry of added) runner.reader.tape.push(entry);
      if (spares) runner.spares.entries = spares;
      this.#run(player, dice);
    } catch (error) {
      this.#rewind(index);
      for (const entry of before.cut) runner.reader.tape.push(entry);
      runner.spares.entries = before.spares;
      this.#run();
      throw error instanceof TapeMismatch ? (error.cause ?? error) : error;
    }
  }

  #rewind(index: number): readonly TapeEntry[] {
    this.#stream.rewind(index);
    return this.#runner.rewind(index);
  }

  #run(player?: Player<World>, dice = false): void {
    this.#runner.run((at) => {
      if ('handful' in at) return dice ? this.#rolled(at) : undefined;
      return this.#answered(at, player);
    });
  }

  #answered(choice: Choice, player: Player<World> | undefined): TapeEntry | undefined {
    const isAsked = (name: string) => this.ask.includes(name) || this.ask.includes(`${choice.side}:${name}`);
    const asked = isAsked(choice.name) || (isAsked('tactics') && choice.tactics !== undefined);
    if (choice.routine && !asked) return choiceEntry(choice, choice.pick(), true);
    // The player may ask the game what it is waiting for.
    this.#runner.stop = choice;
    const answer = player?.(waitingForChoice(choice), this);
    return answer === undefined ? undefined : choiceEntry(choice, vetAnswer(choice, answer), false);
  }

  /** The rolls that were taken back, oldest first. Each lapses once an action or a fight begins beyond its place. */
  #stillUndone(): [before: number, entry: RollEntry][] {
    if (this.#undone.size === 0) return [];
    const passed = countRolls(this.tape.slice(0, this.checkpoint.opening.entries));
    return [...this.#undone].filter(([before]) => before >= passed).toSorted(([a], [b]) => a - b);
  }

  /** Uses up the roll that was taken back for this call. A correction before it may have moved it from its place. */
  #takenBack(call: DiceCall): RollEntry | undefined {
    const [before, entry] = this.#stillUndone().find(([, each]) => stillApplies(each, call)) ?? [];
    if (!entry) return undefined;
    this.#undone.delete(before!);
    return rollEntry(call, entry.thrown, entry.was);
  }

  #rolled(call: DiceCall): RollEntry {
    const faces = () => this.dice?.(call, this as Game) ?? this.#stream.throw(this.tape, call.handful);
    return this.#takenBack(call) ?? rollEntry(call, faces());
  }
}
