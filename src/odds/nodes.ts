import type { TapeEntry } from '../engine/play/tape.ts';
import type { Option } from '../engine/referee.ts';
import type { End, Go } from '../engine/steps.ts';
import type { Pairs } from './pairs.ts';
import type { Path, Reached } from './reached.ts';
import type { SideState } from './side-states.ts';

/** A step, from its start or from as far as a tape and then a path have taken it. */
export interface Midway<World> {
  readonly kind: 'step';
  readonly go: Go<World>;
  readonly tape: readonly TapeEntry[];
  readonly path: Path;
}

/** A choice that is left to be best. Its exits are its options, in order, and the default policy's is the first. */
export interface Choosing<World> {
  readonly kind: 'choice';
  readonly at: Midway<World>;
  readonly reached: Reached;
  readonly options: readonly Option<unknown>[];
}

/** Two sides about to strike. */
export interface Pair<World> {
  readonly kind: 'pair';
  readonly pairs: Pairs<World>;
  readonly a: SideState;
  readonly b: SideState;
}

export interface Ended<World> {
  readonly kind: 'end';
  readonly end: End<World>;
}

export type State<World> = Midway<World> | Choosing<World> | Pair<World> | Ended<World>;

/** A state of a fight, with what the solver has found out about it. */
export class Node<World> {
  readonly id: number;
  readonly state: State<World>;
  /** About how much damage it takes to get here. The least worn states are visited first, and then by `order`. */
  wear: number;
  order: number;
  /** Where its exits lie among the graph's, once they are kept. */
  first = -1;
  last = -1;
  /** Whether it rolls any dice. */
  rolls: boolean;
  /** The states that it can come back to itself through, itself among them. */
  circle: readonly Node<World>[] | undefined = undefined;
  /** For `Flow`: which run last visited it, and how often. */
  run = 0;
  visits = 0;
  /** For `circlesFrom`: when it was found, and the earliest found that it leads back to. */
  found = 0;
  earliest = 0;

  constructor(id: number, state: State<World>, wear: number) {
    this.id = this.order = id;
    this.state = state;
    this.wear = wear;
    this.rolls = state.kind === 'pair';
  }
}

/** The exits that are kept, each node's after the last's. */
export class Exits {
  to = new Int32Array(64);
  chances = new Float64Array(64);
  count = 0;

  add(to: number, chance: number): void {
    if (this.count === this.to.length) {
      const [targets, chances] = [this.to, this.chances];
      (this.to = new Int32Array(2 * this.count)).set(targets);
      (this.chances = new Float64Array(2 * this.count)).set(chances);
    }
    this.to[this.count] = to;
    this.chances[this.count++] = chance;
  }
}

/** The chance that lies at each node. */
export class Holdings {
  held = new Float64Array(64);
  /** The nodes that have come to hold some, since this was last emptied. */
  readonly woken: number[] = [];
  /** What was too little to be worth giving. */
  dropped = 0;

  makeRoom(nodes: number): void {
    const { held } = this;
    if (held.length < nodes) (this.held = new Float64Array(4 * nodes)).set(held);
  }

  give(id: number, chance: number): void {
    if (this.held[id] === 0 && chance > 0) this.woken.push(id);
    this.held[id]! += chance;
  }

  take(id: number): number {
    const chance = this.held[id]!;
    this.held[id] = 0;
    return chance;
  }

  /** Clears away what a run has left, if it went over its budget. */
  reset(): void {
    this.held.fill(0);
    this.woken.length = 0;
  }
}
