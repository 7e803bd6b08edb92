import type { Handful } from '../../dice/expression.ts';
import { DiceCup } from '../../dice/generator.ts';
import type { TapeEntry } from './tape.ts';

/** A game's own dice. Each depends only on the seed and on how many came before, so undoing and reloading change none. */
export class DiceStream {
  readonly #seed: number;
  #cup: DiceCup | undefined;
  /** How many of the tape's rolls the cup has passed over, and how far along the tape that is known to be. */
  #rolls = 0;
  #seen = { entries: 0, rolls: 0 };

  constructor(seed: number) {
    this.#seed = seed;
  }

  rewind(entries: number): void {
    if (entries < this.#seen.entries) this.#cup = undefined;
  }

  /** The faces for the roll that follows this tape. */
  throw(tape: readonly TapeEntry[], handful: Handful): number[] {
    if (!this.#cup) [this.#cup, this.#rolls, this.#seen] = [new DiceCup(this.#seed), 0, { entries: 0, rolls: 0 }];
    let { rolls } = this.#seen;
    for (const entry of tape.slice(this.#seen.entries)) {
      if (!('roll' in entry) || ++rolls <= this.#rolls) continue;
      this.#cup.throw({ count: entry.dice, sides: entry.sides });
    }
    if (rolls < this.#rolls) {
      // The last faces thrown never reached the tape.
      this.#cup = undefined;
      return this.throw(tape, handful);
    }
    this.#seen = { entries: tape.length, rolls };
    this.#rolls = rolls + 1;
    return this.#cup.throw(handful);
  }
}
