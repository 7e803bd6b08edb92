import type { End } from '../engine/steps.ts';
import { circlesFrom } from './circles.ts';
import type { Graph } from './graph.ts';
import type { Node } from './nodes.ts';

/** Values this close are a tie, which leaves the earlier option standing. */
const TIE = 1e-14;
const EXIT_WORK = 3;

/** Perfect play by both sides, found by valuing each state backwards from the ends. */
export class BestPlay<World> {
  readonly #graph: Graph<World>;
  readonly #side: string | undefined;
  readonly #worthOf: (end: End<World>) => number;
  readonly #values = new Map<number, number>();
  readonly #picks = new Map<number, number>();

  /** `worthOf` is an end's worth to `side`. Every other side wants the opposite. */
  constructor(graph: Graph<World>, side: string | undefined, worthOf: (end: End<World>) => number) {
    [this.#graph, this.#side, this.#worthOf] = [graph, side, worthOf];
  }

  valueOf(root: Node<World>): number {
    const known = this.#values.get(root.id);
    if (known !== undefined) return known;
    const ends: Node<World>[] = [];
    const circles = circlesFrom(this.#graph, [root], (node) => {
      if (this.#values.has(node.id)) return false;
      if (node.state.kind === 'end') ends.push(node);
      else this.#graph.keep(node);
      return node.first >= 0;
    });
    for (const { id, state } of ends) if (state.kind === 'end') this.#values.set(id, this.#worthOf(state.end));
    for (const circle of circles) this.#settle(circle);
    return this.#values.get(root.id)!;
  }

  /** The place of the best option at a choice. */
  pick(node: Node<World>): number {
    this.valueOf(node);
    return this.#picks.get(node.id) ?? 0;
  }

  /** A circle's values are worked out again and again from nothing, until they stand still. */
  #settle(circle: readonly Node<World>[]): void {
    const values = this.#values;
    try {
      for (let change = 1; change > TIE / 10;) {
        change = 0;
        for (const node of circle.toReversed()) {
          const value = this.#fromExits(node);
          if (circle.length > 1) change = Math.max(change, Math.abs(value - (values.get(node.id) ?? 0)));
          values.set(node.id, value);
        }
      }
    } catch (error) {
      for (const { id } of circle) values.delete(id);
      throw error;
    }
  }

  #fromExits({ id, state, first, last }: Node<World>): number {
    const { exits, ref } = this.#graph;
    ref.budget.spend(10 + EXIT_WORK * (last - first));
    const valueAt = (exit: number) => this.#values.get(exits.to[exit]!) ?? 0;
    if (state.kind !== 'choice') {
      let sum = 0;
      for (let exit = first; exit < last; exit++) sum += exits.chances[exit]! * valueAt(exit);
      return sum;
    }
    // Changing only for a gain keeps a side from stalling for ever where that merely looks as good.
    const sign = state.reached.choice.side === this.#side ? 1 : -1;
    let best = first + (this.#picks.get(id) ?? 0);
    for (let exit = first; exit < last; exit++) if (sign * (valueAt(exit) - valueAt(best)) > TIE) best = exit;
    this.#picks.set(id, best - first);
    return valueAt(best);
  }
}
