import TinyQueue from 'tinyqueue';
import type { Budget } from '../dice/budget.ts';

/** A state of a fight. `left` is `undefined` for an end. */
export interface Node {
  readonly id: number;
  readonly left: number | undefined;
}

const inOrder = (a: Node, b: Node) => (b.left ?? 0) - (a.left ?? 0) || a.id - b.id;

/**
 * Moves chance from state to state until all of it has reached an end. Any order gives the right answer, loops
 * included; a good order visits each state once.
 */
export class Flow<S extends Node> {
  readonly nodes: S[] = [];
  /** The chance now resting at each node. */
  held = new Float64Array(256);
  /** The chance let go as negligible, and the least that is still worth moving. */
  dropped = 0;
  least = 1e-15;
  #queue = new TinyQueue<S>([], inOrder);
  #nextPass: S[] = [];
  #ends: S[] = [];
  #current: S | undefined;

  /** Its `id` must be its place among the nodes. */
  add(node: S): void {
    if (this.nodes.push(node) > this.held.length) {
      const held = new Float64Array(this.held.length * 2);
      held.set(this.held);
      this.held = held;
    }
  }

  addChance(id: number, chance: number): void {
    if (this.held[id] === 0) this.#wake(this.nodes[id]!);
    this.held[id]! += chance;
  }

  #wake(node: S): void {
    if (node.left === undefined) this.#ends.push(node);
    else if (this.#current && inOrder(node, this.#current) > 0) this.#queue.push(node);
    else this.#nextPass.push(node);
  }

  /** Runs `passOn` on each state that holds chance, and gives the ends with what reached them. */
  drain(budget: Budget, passOn: (node: S, chance: number) => void): [S, number][] {
    while (this.#nextPass.length > 0) {
      [this.#queue, this.#nextPass] = [new TinyQueue(this.#nextPass, inOrder), []];
      while ((this.#current = this.#queue.pop())) {
        const chance = this.#take(this.#current);
        if (chance >= this.least) passOn(this.#current, chance);
        else this.dropped += chance;
        // The cut tightens as the losses mount, which keeps their total under 1e-10.
        if (this.dropped > 2e-11) this.least = this.dropped > 6e-11 ? 1e-21 : 1e-17;
        budget.spend(10);
      }
    }
    if (this.dropped > 0) budget.trimmed = true;
    if (this.dropped > 1e-10) budget.spend(Number.MAX_VALUE);
    const ends = this.#ends.map((node): [S, number] => [node, this.#take(node)]);
    [this.#ends, this.dropped, this.least] = [[], 0, 1e-15];
    return ends;
  }

  #take({ id }: S): number {
    const chance = this.held[id]!;
    this.held[id] = 0;
    return chance;
  }
}
