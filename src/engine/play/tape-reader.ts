import { signed } from '../../dice/describe.ts';
import type { Faces } from '../../dice/stage.ts';
import { InputError, Refusal } from '../errors.ts';
import type { Choice } from '../referee.ts';
import { describeThrow, type DiceCall } from './dice-call.ts';
import { BY_THE_REFEREE, type Driver, type Ruling } from './playing.ts';
import {
  choiceEntry,
  describeThrown,
  facesThrown,
  type Fiat,
  identityOf,
  isCount,
  TapeMismatch,
  rollEntry,
  stillApplies,
  type TapeEntry,
  vetAnswer,
} from './tape.ts';

export interface LogLine {
  readonly rule: string;
  readonly text: string;
  readonly kind: 'note' | 'roll' | 'referee';
  /** How many tape entries had been played when it was written. A roll's own entry is the last of them. */
  readonly entries: number;
}

// These two unwind a step, and are thrown too often to pay for an Error's stack.

/** The tape has ended at this roll or choice. */
export class Pause {
  readonly at: DiceCall | Choice;

  constructor(at: DiceCall | Choice) {
    this.at = at;
  }
}

/** The step must start again from a world that the referee has changed. */
export class Amendment {
  readonly fiat: Fiat;

  constructor(fiat: Fiat) {
    this.fiat = fiat;
  }
}

/** Writes the next entry when the tape has run out, or says that there is none. */
export type Supply = (at: DiceCall | Choice) => TapeEntry | undefined;

/** A driver that reads from a tape, and stops where it ends. */
export class TapeReader implements Driver {
  readonly tape: TapeEntry[];
  log: LogLine[] = [];
  position = 0;
  /** Entries before this one are known to be sound, so their answers need no vetting. */
  trusted = 0;
  supply: Supply | undefined;
  quiet = false;

  constructor(tape: TapeEntry[]) {
    this.tape = tape;
  }

  write(rule: string, text: () => string, kind: LogLine['kind']): void {
    if (!this.quiet) this.log.push({ rule, text: text(), kind, entries: this.position });
  }

  tell(rule: string, text: () => string): void {
    this.write(rule, text, 'note');
  }

  /** The next entry. A fiat is not given, but starts the step again. */
  peek(): TapeEntry | undefined {
    const entry = this.tape[this.position];
    if (!entry || !('fiat' in entry)) return entry;
    this.position++;
    throw new Amendment(entry.fiat);
  }

  ruling(): Ruling | undefined {
    const entry = this.peek();
    if (!entry || !('ruling' in entry)) return undefined;
    this.position++;
    this.write(
      BY_THE_REFEREE,
      () =>
        `Ruling on the next roll: ${signed(entry.ruling.modify)}${entry.ruling.reason && `, ${entry.ruling.reason}`}`,
      'referee',
    );
    return entry.ruling;
  }

  #take(at: DiceCall | Choice): TapeEntry {
    let entry = this.peek();
    if (!entry) {
      entry = this.supply?.(at);
      if (!entry) throw new Pause(at);
      this.trusted = this.tape.push(entry);
    }
    this.position++;
    return entry;
  }

  #mismatch(entry: TapeEntry, asked: TapeEntry, cause?: Error): TapeMismatch {
    const [held, wanted] = [identityOf(entry) ?? 'a ruling', identityOf(asked)];
    const message =
      held === wanted
        ? `${held} no longer fits${cause ? `: ${cause.message}` : ''}`
        : `it holds ${held} where the rules now ask for ${wanted}`;
    return new TapeMismatch(this.position - 1, message, cause);
  }

  #vetted<Value>(entry: TapeEntry, vet: () => Value): Value {
    try {
      return vet();
    } catch (error) {
      throw error instanceof InputError || error instanceof Refusal ? this.#mismatch(entry, entry, error) : error;
    }
  }

  throw(call: DiceCall): Faces {
    const entry = this.#take(call);
    const known = this.position <= this.trusted;
    if (!('roll' in entry) || !(known || stillApplies(entry, call))) throw this.#mismatch(entry, rollEntry(call, []));
    const { thrown } = entry;
    const faces = known && !isCount(thrown) ? thrown : this.#vetted(entry, () => facesThrown(call, thrown));
    entry.was?.forEach((before, index) => {
      const change = `from ${describeThrown(before)} to ${describeThrown(entry.was![index + 1] ?? thrown)}`;
      this.write(BY_THE_REFEREE, () => `The referee corrects ${identityOf(entry)} ${change}`, 'referee');
    });
    this.write(call.rule, () => describeThrow(call, faces, isCount(thrown)), 'roll');
    return faces;
  }

  answer<Answer>(choice: Choice<Answer>): Answer {
    const asked = choiceEntry(choice, undefined, false);
    const next = choice.supposed && this.peek();
    if (next && identityOf(next) !== identityOf(asked)) return choice.pick();
    const entry = this.#take(choice);
    if (!('choice' in entry) || identityOf(entry) !== identityOf(asked)) throw this.#mismatch(entry, asked);
    if (this.position <= this.trusted) return entry.answer as Answer;
    const answer = this.#vetted(entry, () => vetAnswer(choice, entry.answer));
    this.tape[this.position - 1] = { ...entry, answer };
    this.trusted = this.position;
    return answer;
  }
}
