import TinyQueue from 'tinyqueue';
import type { Budget } from '../dice/budget.ts';

/** A state of a fight. `left` is `undefined` for an end. */
export interface Station {
  readonly id: number;
  readonly left: number | undefined;
}

const inOrder = (a: Station, b: Station) => (b.left ?? 0) - (a.left ?? 0) || a.id - b.id;

/**
 * Moves chance from state to state until all of it has reached an end. Any order gives the right answer, loops
 * included; a good order visits each state once.
 */
export class Flow<S extends Station> {
  readonly stations: S[] = [];
  /** The chance now resting at each station. */
  held = new Float64Array(256);
  /** The chance let go as negligible, and the least that is still worth moving. */
  dropped = 0;
  least = 1e-15;
  #queue = new TinyQueue<S>([], inOrder);
  #nextPass: S[] = [];
  #ends: S[] = [];
  #current: S | undefined;

  /** Its `id` must be its place among the stations. */
  add(station: S): void {
    if (this.stations.push(station) > this.held.length) {
      const held = new Float64Array(this.held.length * 2);
      held.set(this.held);
      this.held = held;
    }
  }

  pour(id: number, chance: number): void {
    if (this.held[id] === 0) this.#wake(this.stations[id]!);
    this.held[id]! += chance;
  }

  #wake(station: S): void {
    if (station.left === undefined) this.#ends.push(station);
    else if (this.#current && inOrder(station, this.#current) > 0) this.#queue.push(station);
    else this.#nextPass.push(station);
  }

  /** Runs `spill` on each state that holds chance, and gives the ends with what reached them. */
  drain(budget: Budget, spill: (station: S, chance: number) => void): [S, number][] {
    while (this.#nextPass.length > 0) {
      [this.#queue, this.#nextPass] = [new TinyQueue(this.#nextPass, inOrder), []];
      while ((this.#current = this.#queue.pop())) {
        const chance = this.#take(this.#current);
        if (chance >= this.least) spill(this.#current, chance);
        else this.dropped += chance;
        // The cut tightens as the losses mount, which keeps their total under 1e-10.
        if (this.dropped > 2e-11) this.least = this.dropped > 6e-11 ? 1e-21 : 1e-17;
        budget.spend(10);
      }
    }
    if (this.dropped > 0) budget.trimmed = true;
    if (this.dropped > 1e-10) budget.spend(Number.MAX_VALUE);
    const ends = this.#ends.map((station): [S, number] => [station, this.#take(station)]);
    [this.#ends, this.dropped, this.least] = [[], 0, 1e-15];
    return ends;
  }

  #take({ id }: S): number {
    const chance = this.held[id]!;
    this.held[id] = 0;
    return chance;
  }
}
