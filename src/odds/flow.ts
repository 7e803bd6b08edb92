import TinyQueue from 'tinyqueue';
import type { End } from '../engine/steps.ts';
import { circlesFrom, LARGEST_SUMMED, sumLaps } from './circles.ts';
import type { Graph } from './graph.ts';
import type { Ended, Holdings, Node } from './nodes.ts';

/** Who makes the choices that are left to be best. */
export interface Strategy<World> {
  /** The place of the option to take. */
  pick(node: Node<World>): number;
  /** Hears how often the choice comes up. */
  meet(node: Node<World>, chance: number): void;
}

export type Ending<World> = readonly [End<World>, number];

const inOrder = <World>(a: Node<World>, b: Node<World>) => a.wear - b.wear || a.order - b.order;

const VISIT_WORK = 15;
/** A pair that is visited this often in one run may be in a circle, which only shows once its exits are kept. */
const VISITS_TO_KEEP = 3;

/**
 * Moves chance from state to state until all of it has reached an end. Any order gives the right answer. Chance that
 * goes to a state already passed waits for another pass, before which the states are put in a better order.
 */
export class Flow<World> {
  readonly graph: Graph<World>;
  /** Whether any dice were met in the latest run. */
  rolled = false;
  readonly #holdings: Holdings;
  /** The least chance that is still worth moving. */
  #least = 0;
  #run = 0;
  #ordered = 0;
  #strategy: Strategy<World> | undefined;
  #queue = new TinyQueue<Node<World>>([], inOrder);
  #current: Node<World> | undefined;
  #nextPass: Node<World>[] = [];
  #ends: Node<World>[] = [];

  constructor(graph: Graph<World>) {
    [this.graph, this.#holdings] = [graph, graph.flowing];
  }

  /** Where these nodes end, with the chance of each end. */
  run(starts: Iterable<readonly [number, number]>, strategy?: Strategy<World>): Ending<World>[] {
    const [{ exits, ref }, holdings] = [this.graph, this.#holdings];
    if (this.#current) holdings.reset();
    [this.#ends, this.#nextPass, this.#current, this.#strategy] = [[], [], undefined, strategy];
    [holdings.dropped, this.#least, this.rolled] = [0, 1e-14, false];
    this.#run++;
    for (const [id, chance] of starts) holdings.give(id, chance);
    this.#wake();
    for (let pass = 0, known = -1; this.#nextPass.length > 0; pass++) {
      if (pass > 0 && known !== exits.count) {
        [known, this.#current] = [exits.count, this.#nextPass[0]];
        this.#putInOrder();
      }
      [this.#queue, this.#nextPass] = [new TinyQueue(this.#nextPass, inOrder), []];
      while ((this.#current = this.#queue.pop())) this.#visit(this.#current);
    }
    const ends = this.#ends.map(({ id, state }): Ending<World> => [(state as Ended<World>).end, holdings.take(id)]);
    if (holdings.dropped > 0) ref.budget.trimmed = true;
    return holdings.dropped > 1e-10 ? ref.budget.giveUp() : ends;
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

  /** Queues the nodes that have just been given chance. */
  #wake(): void {
    const { woken } = this.#holdings;
    for (let id; (id = woken.pop()) !== undefined;) {
      const node = this.graph.nodes[id]!;
      if (node.state.kind === 'end') this.#ends.push(node);
      else if (this.#current && inOrder(node, this.#current) > 0) this.#queue.push(node);
      else this.#nextPass.push(node);
    }
  }

  #visit(node: Node<World>): void {
    const holdings = this.#holdings;
    if (holdings.held[node.id]! < this.#least) holdings.dropped += holdings.take(node.id);
    else if (node.circle) this.#goRound(node.circle);
    else {
      const chance = holdings.take(node.id);
      if (node.first >= 0 || !this.#passOnAfresh(node, chance)) {
        this.#prepare(node);
        this.#passOn(node, chance);
      }
    }
    this.#wake();
    // The cut tightens as the losses mount, which keeps their total under 1e-10.
    if (holdings.dropped > 3e-11) this.#least = holdings.dropped > 7e-11 ? 1e-21 : 1e-17;
  }

  #passOnAfresh(node: Node<World>, chance: number): boolean {
    const { state } = node;
    node.visits = node.run === this.#run ? node.visits + 1 : 1;
    node.run = this.#run;
    if (state.kind !== 'pair' || !state.pairs.isWide || node.visits >= VISITS_TO_KEEP) return false;
    this.rolled = true;
    return this.graph.passOn(node, state, chance, this.#least / 8);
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
    const { to, chances } = this.graph.exits;
    this.graph.ref.budget.spend(VISIT_WORK + (node.last - node.first) / 2);
    if (node.state.kind === 'choice' && chance > 0) this.#strategy!.meet(node, chance);
    for (let exit = node.first; exit < node.last; exit++) this.#holdings.give(to[exit]!, chance * chances[exit]!);
  }

  #goRound(circle: readonly Node<World>[]): void {
    const holdings = this.#holdings;
    for (const node of circle) this.#prepare(node);
    const through = circle.map(({ id }) => holdings.held[id]!);
    const caught = sumLaps(this.graph, circle, through);
    // What they send to one another is counted already, and must wake none of them.
    for (const { id } of circle) holdings.held[id] = 1;
    circle.forEach((node, place) => this.#passOn(node, through[place]!));
    for (const { id } of circle) holdings.take(id);
    for (const place of caught) holdings.give(this.graph.unfinished(circle[place]!), through[place]!);
  }
}
