import type { Budget } from '../dice/budget.ts';
import { Interner, Memo, MOST_REMEMBERED } from '../engine/interner.ts';

export interface Chanced {
  readonly chances: readonly number[];
}

/** A chance and its result take about as much memory as this many fields of an interner. */
const CHANCE_SIZE = 10;

interface Worked {
  readonly value: unknown;
  readonly work: number;
  readonly trimmed: boolean;
}

/**
 * The chances of rolls, kept from one question to the next. Each question is charged as if it had worked them out, so that
 * its answer is the same whatever was asked before it, and so on whichever thread.
 */
export class KnownRolls {
  #interner = new Interner();
  #memo = new Memo<{ worked?: Worked }>(this.#interner);
  /** How many chances are kept. */
  #kept = 0;

  /** What `make` gives, which must depend on nothing but `input`. */
  get<Value extends Chanced>(kind: unknown, input: unknown, budget: Budget, make: () => Value): Value {
    if (this.#interner.size + CHANCE_SIZE * this.#kept > MOST_REMEMBERED)
      [this.#memo, this.#kept] = [new Memo((this.#interner = new Interner())), 0];
    const known = this.#memo.get(kind, input, () => ({}));
    const [{ worked }, { spent, trimmed }] = [known, budget];
    // One that does not fit is begun again, to run out where it would have.
    if (worked && budget.allow(Infinity, () => (budget.spend(worked.work), true))) {
      budget.trimmed ||= worked.trimmed;
      return worked.value as Value;
    }
    budget.trimmed = false;
    try {
      const value = make();
      known.worked = { value, work: budget.spent - spent, trimmed: budget.trimmed };
      this.#kept += value.chances.length;
      return value;
    } finally {
      budget.trimmed ||= trimmed;
    }
  }
}
