import { ifPossible } from '../errors.ts';
import type { Choice } from '../referee.ts';
import type { DiceCall } from './dice-call.ts';
import {
  choiceEntry,
  facesThrown,
  identityOf,
  rollEntry,
  type Spare,
  stillApplies,
  type TapeEntry,
  vetAnswer,
} from './tape.ts';

/** A roll or a choice, with the rulings that were made on it; or a fiat. */
interface Item {
  readonly entry: Spare;
  readonly rulings: readonly TapeEntry[];
}

/** Who made a roll or a choice. */
export function makerOf(entry: TapeEntry): string | undefined {
  if ('roll' in entry) return `unit ${entry.unit}`;
  return 'choice' in entry ? `side ${entry.side}` : undefined;
}

const isAction = (entry: TapeEntry) => 'choice' in entry && entry.choice === 'action';

/** The entry to put on the tape, if a spare one still answers what is asked. */
function reused(entry: Spare, at: DiceCall | Choice): TapeEntry | undefined {
  return ifPossible(() => {
    if ('handful' in at) {
      if (!('roll' in entry) || !stillApplies(entry, at)) return undefined;
      facesThrown(at, entry.thrown);
      return rollEntry(at, entry.thrown, entry.was);
    }
    // A policy's answer was for the old position, so it is worked out afresh.
    return 'choice' in entry && !entry.routine ? choiceEntry(at, vetAnswer(at, entry.answer), false) : undefined;
  });
}

/**
 * What was on the tape after a point that the referee has changed. Within one action or fight, each roll waits to be
 * asked for again, in whatever order that now comes. But one that only follows from another, as damage follows a
 * hit, goes with that roll or not at all.
 */
export class Spares {
  #items: Item[] = [];

  constructor(entries: readonly Spare[] = []) {
    this.entries = entries;
  }

  get isEmpty(): boolean {
    return this.#items.length === 0;
  }

  get entries(): readonly Spare[] {
    return this.#items.flatMap(({ entry, rulings }) => [...rulings, entry]);
  }

  set entries(entries: readonly Spare[]) {
    this.#items = [];
    let rulings: TapeEntry[] = [];
    for (const entry of entries) {
      if ('ruling' in entry) rulings.push({ ruling: entry.ruling });
      else {
        this.#items.push({ entry, rulings });
        rulings = [];
      }
    }
  }

  /**
   * The entries to put back on the tape at this roll or choice, or at the end. `step` is the tape since the present
   * step began, and `part` is how many of the scenario's fights or actions have begun.
   */
  take(at: DiceCall | Choice | undefined, step: readonly TapeEntry[], part: number): readonly TapeEntry[] {
    const asked = at && ('handful' in at ? rollEntry(at, []) : choiceEntry(at, undefined, false));
    const starting = !step.some(makerOf);
    if (starting) this.#dropLoose(part);
    const opener = asked && step.find((entry) => makerOf(entry) === makerOf(asked));
    const scope = this.#scope(part, asked !== undefined && isAction(asked));
    const index = !asked ? -1 : opener ? this.#findFollower(asked, opener) : this.#findOpener(asked, scope);
    // A fiat makes its step start again, so it can only go back before anything else of that step.
    const fiat =
      step.length === 0
        ? this.#items.slice(0, index < 0 ? scope : index).findIndex(({ entry }) => 'fiat' in entry)
        : -1;
    if (fiat >= 0)
      return this.#items.splice(fiat, 1).flatMap(({ entry }) => ('fiat' in entry ? [{ fiat: entry.fiat }] : []));
    if (at && asked && isAction(asked)) return this.#takeAction(at, index);
    if (!at || index < 0) return [];
    const { entry, rulings } = this.#items[index]!;
    // Rulings go back first, as they change what the roll needs.
    if (rulings.length > 0) return ((this.#items[index] = { entry, rulings: [] }), rulings);
    this.#use(index, opener !== undefined);
    return [reused(entry, at) ?? []].flat();
  }

  /** Later play stands only while each action in turn does. */
  #takeAction(at: DiceCall | Choice, index: number): readonly TapeEntry[] {
    const entry = this.#items[index]?.entry;
    const again = entry && reused(entry, at);
    const scripted = entry !== undefined && 'routine' in entry;
    this.#items = again || scripted ? this.#items.slice(index + 1) : [];
    return again ? [again] : [];
  }

  /** How many items belong to the action or fight in hand; between actions, the next action counts too. */
  #scope(part: number, choosing: boolean): number {
    const end = this.#items.findIndex(({ entry }) => isAction(entry) || (entry.part ?? 0) > part);
    return end < 0 ? this.#items.length : end + Number(choosing && (this.#items[end]!.entry.part ?? 0) <= part);
  }

  /** Drops what is left of steps and fights that are over. */
  #dropLoose(part: number): void {
    const opened = new Set<string | undefined>();
    this.#items = this.#items.filter(({ entry }) => {
      if (!makerOf(entry)) return true;
      if (!entry.follows) opened.add(makerOf(entry));
      return opened.has(makerOf(entry)) && (entry.part ?? 0) >= part;
    });
  }

  #findOpener(asked: TapeEntry, scope: number): number {
    const wanted = identityOf(asked);
    return this.#items.slice(0, scope).findIndex(({ entry }) => !entry.follows && identityOf(entry) === wanted);
  }

  // The search stops where the step's first roll comes round again, or a later attack would be taken for this one.
  #findFollower(asked: TapeEntry, opener: TapeEntry): number {
    for (const [index, { entry }] of this.#items.entries()) {
      if (makerOf(entry) !== makerOf(asked)) continue;
      if (!entry.follows) break;
      if (identityOf(entry) === identityOf(asked)) return index;
      if (identityOf(entry) === identityOf(opener)) break;
    }
    return -1;
  }

  /** Removes an item, with any followers that it passes over; and brings its own followers to the front. */
  #use(index: number, following: boolean): void {
    const maker = makerOf(this.#items[index]!.entry);
    const isOwn = ({ entry }: Item) => makerOf(entry) === maker;
    const [before, after] = [this.#items.slice(0, index), this.#items.slice(index + 1)];
    const next = after.findIndex((item) => isOwn(item) && !item.entry.follows);
    const followers = new Set(after.slice(0, next < 0 ? undefined : next).filter(isOwn));
    const kept = following ? before.filter((item) => !isOwn(item)) : before;
    this.#items = [...followers, ...kept, ...after.filter((item) => !followers.has(item))];
  }
}
