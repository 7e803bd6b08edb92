import { MOST_STEPS } from '../limits.ts';
import type { Choice } from '../referee.ts';
import type { Setting } from '../ruleset.ts';
import { same } from '../same.ts';
import { end, type Next, UNFINISHED, withWorld, worldOf } from '../steps.ts';
import type { DiceCall } from './dice-call.ts';
import { amendedBy, canAmend, describeFiat } from './fiat.ts';
import { BY_THE_REFEREE, PlayingReferee } from './playing.ts';
import { cue, type Cursor, type Decide, type Mode } from './programme.ts';
import { makerOf, Spares } from './spares.ts';
import { Amendment, type LogLine, Pause, TapeReader, type Supply } from './tape-reader.ts';
import { TapeMismatch, rollEntry, type Spare, type TapeEntry } from './tape.ts';

/** A point between two steps, from which the tape can be played again. */
export interface Checkpoint<World> {
  readonly next: Next<World>;
  readonly cursor: Cursor;
  /** How many tape entries and log lines come before it. */
  readonly entries: number;
  readonly lines: number;
  /** Where the present action or fight began. */
  readonly opening: { readonly world: World; readonly entries: number };
  /** Where an action is about to be chosen, how far the programme had got before that. */
  readonly before?: Cursor | undefined;
}

/** Plays a tape through the rules, as far as it goes. */
export class Runner<World> {
  readonly reader: TapeReader;
  readonly spares: Spares;
  readonly checkpoints: Checkpoint<World>[];
  /** Where it has stopped: a roll, a choice, or the outcome. */
  stop: DiceCall | Choice | string = UNFINISHED;
  readonly #setting: Setting<World>;
  readonly #mode: Mode;
  readonly #decide: Decide<World> | undefined;
  readonly #ref: PlayingReferee;

  constructor(
    setting: Setting<World>,
    mode: Mode,
    tape: readonly TapeEntry[],
    spares: readonly Spare[],
    decide?: Decide<World>,
  ) {
    const { world, ruleset } = setting;
    [this.#setting, this.#mode, this.#decide] = [setting, mode, decide];
    this.reader = new TapeReader([...tape]);
    this.spares = new Spares(spares);
    this.#ref = new PlayingReferee(this.reader, ruleset.replacements);
    if (mode === 'fight')
      this.#ref.best = (at) => decide?.pick(at, setting.scenario.fight!, this.latest.cursor.begun - 1)?.option;
    const cursor = { begun: 0, outcome: undefined };
    this.checkpoints = [{ next: end(world), cursor, entries: 0, lines: 0, opening: { world, entries: 0 } }];
  }

  get latest(): Checkpoint<World> {
    return this.checkpoints.at(-1)!;
  }

  /** Cuts the tape short, and gives back what was cut. */
  rewind(entries: number): TapeEntry[] {
    while (this.latest.entries > entries) this.checkpoints.pop();
    this.reader.trusted = Math.min(this.reader.trusted, entries);
    return this.reader.tape.splice(entries);
  }

  /** The tape from this entry on, marked so that it can be used again after a change. */
  setAside(from: number): Spare[] {
    const { tape } = this.reader;
    const aside = this.checkpoints.flatMap(({ entries, cursor }, index) => {
      const until = this.checkpoints[index + 1]?.entries ?? tape.length;
      if (until <= from) return [];
      const step = tape.slice(entries, until);
      // A ruling on the roll that is waiting must keep to that roll, so the roll is noted with no faces.
      if (
        until === tape.length &&
        'ruling' in (step.at(-1) ?? {}) &&
        typeof this.stop !== 'string' &&
        'handful' in this.stop
      )
        step.push(rollEntry(this.stop, []));
      const makers = step.map(makerOf);
      const marked = step.map((entry, place): Spare => {
        if (!makers[place]) return entry;
        return { ...entry, part: cursor.begun, ...(makers.indexOf(makers[place]) < place && { follows: true }) };
      });
      return marked.slice(Math.max(0, from - entries));
    });
    return [...aside, ...this.spares.entries];
  }

  /** Replaces the log, or the part before a checkpoint. The step in play keeps its lines, as it writes them anew. */
  retell(told: readonly LogLine[], before?: Checkpoint<World>): void {
    const { log } = this.reader;
    if (!before && same(told, log)) return;
    const upTo = (lines: readonly LogLine[], entries: number) =>
      lines.findLastIndex((line) => line.entries <= entries) + 1;
    // Two tellings are lined up by the tape, and back from the last line that each entry led to.
    const placeOf = ({ entries, lines }: Checkpoint<World>) =>
      Math.max(upTo(told, entries - 1), upTo(told, entries) - (upTo(log, entries) - lines));
    const last = before ?? this.latest;
    const [index, kept] = [this.checkpoints.indexOf(last), before ? told.length : placeOf(last)];
    for (const [place, each] of this.checkpoints.entries()) {
      const lines = place < index ? Math.min(kept, placeOf(each)) : each.lines - last.lines + kept;
      this.checkpoints[place] = { ...each, lines };
    }
    this.reader.log = [...told.slice(0, kept), ...log.slice(last.lines)];
  }

  #mark(changes: Partial<Checkpoint<World>>): void {
    this.checkpoints.push({
      ...this.latest,
      before: undefined,
      ...changes,
      entries: this.reader.position,
      lines: this.reader.log.length,
    });
  }

  /** Runs on to the next roll or choice that neither the tape, the spares nor `supply` can answer. */
  run(supply: Supply): void {
    const { reader, spares } = this;
    for (let steps = 0; steps < MOST_STEPS; steps++) {
      reader.position = this.latest.entries;
      reader.log.length = this.latest.lines;
      reader.supply = spares.isEmpty ? supply : undefined;
      const stop = this.#step();
      if (stop === undefined) {
        const { next } = this.latest;
        if (!next.step) steps = 0;
        continue;
      }
      const at = typeof stop === 'string' ? undefined : stop;
      const kept = spares.isEmpty
        ? []
        : spares.take(at, reader.tape.slice(this.latest.entries), this.latest.cursor.begun);
      const supplied = kept.length === 0 && at && !reader.supply ? supply(at) : undefined;
      reader.tape.push(
        ...kept.filter((entry) => !('fiat' in entry) || canAmend(this.#setting, worldOf(this.latest.next), entry.fiat)),
      );
      if (supplied) reader.trusted = reader.tape.push(supplied);
      if (kept.length > 0 || supplied) continue;
      this.stop = stop;
      return;
    }
    this.stop = UNFINISHED;
  }

  #step(): Runner<World>['stop'] | undefined {
    const { next, cursor, lines, before } = this.latest;
    try {
      if (next.step || next.aftermath) {
        const after = this.#ref.advance(next);
        this.#mark({
          next: after,
          cursor: after.step ? cursor : { ...cursor, outcome: after.outcome ?? cursor.outcome },
        });
        return undefined;
      }
      const cued = cue(this.#setting, this.#mode, next.world, cursor, this.#decide);
      if ('over' in cued) {
        if (this.reader.peek())
          throw new TapeMismatch(this.reader.position, 'it goes on after the rules now end the game');
        return cued.over;
      }
      const outcome = cued.next.step ? cued.cursor.outcome : (cued.next.outcome ?? cued.cursor.outcome);
      this.#mark({
        next: cued.next,
        cursor: { ...cued.cursor, outcome },
        opening: { world: next.world, entries: this.reader.position },
        before: this.#mode === 'fight' || cued.upkeep ? undefined : cursor,
      });
    } catch (signal) {
      if (signal instanceof Pause) return signal.at;
      if (!(signal instanceof Amendment)) throw signal;
      const { fiat } = signal;
      const world = amendedBy(this.#setting, worldOf(next), fiat);
      // The step will tell its own story again, but the referee's lines are not on its part of the tape.
      this.reader.log.push(...this.reader.log.splice(lines).filter(({ kind }) => kind === 'referee'));
      this.reader.write(BY_THE_REFEREE, () => describeFiat(fiat), 'referee');
      // Between actions, a fiat may change whose turn it is, or end the game.
      this.#mark(before ? { next: end(world), cursor: before } : { next: withWorld(next, world) });
    }
    return undefined;
  }
}
