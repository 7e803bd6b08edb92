import type { TapeEntry } from '../engine/play/tape.ts';
import type { Choice, Option } from '../engine/referee.ts';
import type { End, Go } from '../engine/steps.ts';
import type { Path } from './branching.ts';
import type { Pairs } from './pairs.ts';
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
  readonly choice: Choice;
  readonly options: readonly Option<unknown>[];
}

/** Two sides about to strike. */
export interface Pair<World> {
  readonly kind: 'pair';
  readonly pairs: Pairs<World>;
  readonly a: SideState;
  readonly b: SideState;
}

export type State<World> =
  | Midway<World>
  | Choosing<World>
  | Pair<World>
  | { readonly kind: 'end'; readonly end: End<World> };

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
  /** The latest exit that was kept to it. */
  exit = -1;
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

/** Every node's exits, end to end. Those past `kept` are read once, and then written over. */
export class Exits {
  to = new Int32Array(512);
  chances = new Float64Array(512);
  kept = 0;
  end = 0;

  makeRoom(more: number): void {
    if (this.end + more <= this.to.length) return;
    const { to, chances } = this;
    const length = Math.ceil(1.5 * (this.end + more));
    (this.to = new Int32Array(length)).set(to);
    (this.chances = new Float64Array(length)).set(chances);
  }

  add(to: number, chance: number): void {
    this.makeRoom(1);
    this.to[this.end] = to;
    this.chances[this.end++] = chance;
  }
}
