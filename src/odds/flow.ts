import TinyQueue from 'tinyqueue';
import type { End } from '../engine/steps.ts';
import { circlesFrom, LARGEST_SUMMED, sumLaps } from './circles.ts';
import type { Graph } from './graph.ts';
import type { Node } from './nodes.ts';

/** Who makes the choices that are left to be best. */
export interface Strategy<World> {
  /** The place of the option to take. */
  pick(node: Node<World>): number;
  /** Hears how often the choice comes up. */
  meet(node: Node<World>, chance: number): void;
}

const inOrder = <World>(a: Node<World>, b: Node<World>) => a.wear - b.wear || a.order - b.order;

const VISIT_WORK = 15;
/** A pair's exits are many, so they are listed afresh unless it is visited this often, or nearly always stays as it is. */
const [VISITS_TO_KEEP, STAYS_TO_KEEP] = [3, 0.999];

/**
 * Moves chance from state to state until all of it has reached an end. Any order gives the right answer. Chance that
 * goes to a state already passed waits for another pass, before which the states are put in a better order.
 */
export class Flow<World> {
  readonly graph: Graph<World>;
  /** Whether any dice were met in the latest run. */
  rolled = false;
  #held = new Float64Array(256);
  /** The chance let go as negligible, and the least that is still worth moving. */
  #dropped = 0;
  #least = 0;
  #run = 0;
  #ordered = 0;
  #strategy: Strategy<World> | undefined;
  #queue = new TinyQueue<Node<World>>([], inOrder);
  #current: Node<World> | undefined;
  #nextPass: Node<World>[] = [];
  #ends: Node<World>[] = [];

  constructor(graph: Graph<World>) {
    this.graph = graph;
  }

  /** Where these nodes end, with the chance of each end. */
  run(starts: Iterable<readonly [number, number]>, strategy?: Strategy<World>): [End<World>, number][] {
    const { exits, ref } = this.graph;
    // A run that went over its budget has left chance about.
    if (this.#ends.length + this.#nextPass.length > 0 || this.#current) this.#held.fill(0);
    [this.#ends, this.#nextPass, this.#current, this.#strategy] = [[], [], undefined, strategy];
    [this.#dropped, this.#least, this.rolled] = [0, 1e-15, false];
    this.#run++;
    for (const [id, chance] of starts) this.#give(id, chance);
    for (let pass = 0, known = -1; this.#nextPass.length > 0; pass++) {
      if (pass > 0 && known !== exits.kept) {
        known = exits.kept;
        this.#putInOrder();
      }
      [this.#queue, this.#nextPass] = [new TinyQueue(this.#nextPass, inOrder), []];
      while ((this.#current = this.#queue.pop())) this.#visit(this.#current);
    }
    if (this.#dropped > 0) ref.budget.trimmed = true;
    if (this.#dropped > 1e-10) ref.budget.giveUp();
    return this.#ends.splice(0).map((node) => [(node.state as { end: End<World> }).end, this.#take(node)]);
  }

  #putInOrder(): void {
    const { nodes, exits } = this.graph;
    const circles = circlesFrom(this.graph, this.#nextPass, ({ first }) => first >= 0);
    for (const circle of circles) for (const node of circle.toReversed()) node.order = --this.#ordered;
    for (const circle of circles.toReversed()) {
      const wear = circle.reduce((most, node) => Math.max(most, node.wear), 0);
      for (const node of circle) {
        node.wear = wear;
        node.circle = circle.length > 1 && circle.length <= LARGEST_SUMMED ? circle : undefined;
        if (wear === 0) continue;
        for (const to of exits.to.subarray(node.first, node.last)) nodes[to]!.wear = Math.max(nodes[to]!.wear, wear);
      }
    }
  }

  #take({ id }: Node<World>): number {
    const chance = this.#held[id]!;
    this.#held[id] = 0;
    return chance;
  }

  #heldByAll(): Float64Array {
    const [held, { length }] = [this.#held, this.graph.nodes];
    if (held.length < length) (this.#held = new Float64Array(2 * length)).set(held);
    return this.#held;
  }

  #give(id: number, chance: number): void {
    const held = this.#heldByAll();
    if (held[id] === 0 && chance > 0) this.#wake(id);
    held[id]! += chance;
  }

  #wake(id: number): void {
    const node = this.graph.nodes[id]!;
    if (node.state.kind === 'end') this.#ends.push(node);
    else if (this.#current && inOrder(node, this.#current) > 0) this.#queue.push(node);
    else this.#nextPass.push(node);
  }

  #spread(first: number, last: number, whole: number): void {
    const held = this.#heldByAll();
    const { to, chances } = this.graph.exits;
    for (let exit = first; exit < last; exit++) {
      const id = to[exit]!;
      const before = held[id]!;
      const after = (held[id] = before + whole * chances[exit]!);
      if (before === 0 && after > 0) this.#wake(id);
    }
    this.graph.ref.budget.spend(VISIT_WORK + (last - first) / 4);
  }

  #visit(node: Node<World>): void {
    if (this.#held[node.id]! < this.#least) this.#drop(this.#take(node));
    else if (node.circle) this.#goRound(node.circle);
    else {
      const chance = this.#take(node);
      if (node.first >= 0 || !this.#passOnAfresh(node, chance)) {
        this.#prepare(node);
        this.#passOn(node, chance);
      }
    }
  }

  /** The cut tightens as the losses mount, which keeps their total under 1e-10. */
  #drop(chance: number): void {
    this.#dropped += chance;
    if (this.#dropped > 2e-11) this.#least = this.#dropped > 6e-11 ? 1e-21 : 1e-17;
  }

  #passOnAfresh(node: Node<World>, chance: number): boolean {
    const { id, state } = node;
    node.visits = node.run === this.#run ? node.visits + 1 : 1;
    node.run = this.#run;
    if (state.kind !== 'pair' || !state.pairs.isWide || node.visits >= VISITS_TO_KEEP) return false;
    this.graph.list(node, this.#least / 16 / chance);
    const { to, chances, kept, end } = this.graph.exits;
    let stays = 0;
    let listed = 0;
    for (let exit = kept; exit < end; exit++) {
      listed += chances[exit]!;
      if (to[exit] !== id) continue;
      stays += chances[exit]!;
      chances[exit] = 0;
    }
    if (stays > STAYS_TO_KEEP) return false;
    this.rolled = true;
    this.#spread(kept, end, chance / (1 - stays));
    // What is missing by no more than rounding was not dropped.
    if (listed < 1 - 1e-13) this.#drop((chance * (1 - listed)) / (1 - stays));
    return true;
  }

  /** Keeps a node's exits; and at a choice, leaves only the one that is taken open. */
  #prepare(node: Node<World>): void {
    this.graph.keep(node);
    this.rolled ||= node.rolls;
    if (node.state.kind !== 'choice') return;
    const taken = node.first + this.#strategy!.pick(node);
    this.graph.exits.chances.fill(0, node.first, node.last)[taken] = 1;
  }

  #passOn(node: Node<World>, chance: number): void {
    if (node.state.kind === 'choice' && chance > 0) this.#strategy!.meet(node, chance);
    this.#spread(node.first, node.last, chance);
  }

  #goRound(circle: readonly Node<World>[]): void {
    for (const node of circle) this.#prepare(node);
    const through = circle.map(({ id }) => this.#held[id]!);
    const caught = sumLaps(this.graph, circle, through);
    // What they send to one another is counted already, and must wake none of them.
    for (const { id } of circle) this.#held[id] = 1;
    circle.forEach((node, place) => this.#passOn(node, through[place]!));
    for (const node of circle) this.#take(node);
    for (const place of caught) this.#give(this.graph.unfinished(circle[place]!), through[place]!);
  }
}
