import type { DiceCall } from './dice-call.ts';
import { InputError, Refusal } from './errors.ts';
import type { Choice } from './referee.ts';
import { choiceEntry, facesThrown, identityOf, rollEntry, stillApplies, type TapeEntry, vetAnswer } from './tape.ts';

function applies(entry: TapeEntry, at: DiceCall | Choice): boolean {
  try {
    if ('handful' in at) return 'roll' in entry && stillApplies(entry, at) && facesThrown(at, entry.thrown).length > 0;
    // A policy's answer was for the old position, so it is worked out afresh.
    return 'choice' in entry && !entry.routine && vetAnswer(at, entry.answer) !== undefined;
  } catch (error) {
    if (error instanceof InputError || error instanceof Refusal) return false;
    throw error;
  }
}

const isLogged = (entry: TapeEntry) => 'fiat' in entry || 'correction' in entry;

/** What was on the tape after a point that the referee has changed. Each entry is used again if it still applies. */
export class Spares {
  entries: readonly TapeEntry[];

  constructor(entries: readonly TapeEntry[] = []) {
    this.entries = entries;
  }

  /** The entries to put back on the tape at this roll or choice. `last` is the latest roll on the tape. */
  take(at: DiceCall | Choice | undefined, last: TapeEntry | undefined): readonly TapeEntry[] {
    const [first] = this.entries;
    if (first && isLogged(first)) return this.#cut(0, 1);
    const index = at ? this.#find(at, last) : -1;
    if (!at || index < 0) return [];
    let from = index;
    while (from > 0 && 'ruling' in this.entries[from - 1]!) from--;
    // Rulings and fiats go back first, as they change what the roll needs.
    if (from < index || this.entries.slice(0, from).some(isLogged)) return this.#cut(from, index);
    const taken = this.#cut(index, index + 1);
    return applies(taken[0]!, at) ? taken : [];
  }

  #cut(from: number, to: number): readonly TapeEntry[] {
    const taken = [...this.entries.slice(0, from).filter(isLogged), ...this.entries.slice(from, to)];
    this.entries = this.entries.slice(to);
    return taken;
  }

  // The search stops where the last roll comes round again, or a later round would be taken for this one.
  #find(at: DiceCall | Choice, last: TapeEntry | undefined): number {
    const wanted = identityOf('handful' in at ? rollEntry(at, []) : choiceEntry(at, undefined, false));
    const again = last && identityOf(last);
    let others = false;
    for (const [index, entry] of this.entries.entries()) {
      const identity = identityOf(entry);
      if (identity === wanted) return index;
      if (identity === again && others) break;
      others ||= identity !== undefined && identity !== again;
    }
    return -1;
  }
}
