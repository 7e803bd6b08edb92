import type { Scene } from '../engine/at-once.ts';
import type { AnyTurnStep, Turns } from '../engine/in-turn.ts';
import type { Next } from '../engine/steps.ts';
import type { BranchingReferee } from './branching.ts';
import type { Flow, Node } from './flow.ts';

/** What one attack does to one state of a side: the chance of nothing, and the other states that it leads to. */
interface Harm {
  readonly stays: number;
  readonly to: readonly Stance[];
  readonly chances: readonly number[];
}

/** One state of one side, with what has been worked out about it. */
interface Stance {
  readonly place: number;
  readonly side: unknown;
  swing: { readonly after: Stance; readonly attack: unknown; readonly id: number; readonly again: boolean } | undefined;
  readonly harms: Map<number, Harm>;
  /** For each turn, the node with each state of the other side. Only the first side's are filled. */
  readonly nodes: readonly [number[], number[]];
}

/** A point in a fight by turns. */
export interface TurnState<World> {
  readonly byTurn: TurnByTurn<World>;
  readonly a: Stance;
  readonly b: Stance;
  readonly turn: number;
}

interface Nodes<World> {
  readonly flow: Flow<Node & { readonly turnState: TurnState<World> | undefined }>;
  nodeOf(next: Next<World>): number;
  add(next: Next<World>, pairing: undefined, turnState: TurnState<World>): number;
}

const NO_HARM: Harm = { stays: 1, to: [], chances: [] };
const WORK_A_LINK = 2;

/** Two sides striking in turn, worked by looking states up and not by running a step for every branch. */
export class TurnByTurn<World> {
  readonly #ref: BranchingReferee;
  readonly #step: AnyTurnStep<World>;
  readonly #scene: Scene<World, unknown>;
  readonly #graph: Nodes<World>;
  readonly #stances = [new Map<number, Stance>(), new Map<number, Stance>()] as const;

  constructor(ref: BranchingReferee, step: AnyTurnStep<World>, scene: Scene<World, unknown>, graph: Nodes<World>) {
    [this.#ref, this.#step, this.#scene, this.#graph] = [ref, step, scene, graph];
  }

  #stance(of: number, side: unknown, id = this.#ref.interner.idOf(side)): Stance {
    const known = this.#stances[of]!;
    if (!known.has(id)) known.set(id, { place: known.size, side, swing: undefined, harms: new Map(), nodes: [[], []] });
    return known.get(id)!;
  }

  nodeOf({ a, b, turn }: Turns<World, unknown, unknown>): number {
    return this.#node(this.#stance(0, a), this.#stance(1, b), turn);
  }

  #node(a: Stance, b: Stance, turn: number): number {
    const row = a.nodes[turn]!;
    while (row.length <= b.place) row.push(-1);
    if (row[b.place]! >= 0) return row[b.place]!;
    const { world, terms } = this.#scene;
    const next = this.#step.onward({ world, terms, a: a.side, b: b.side, turn });
    return (row[b.place] = next.step
      ? this.#graph.add(next, undefined, { byTurn: this, a, b, turn })
      : this.#graph.nodeOf(next));
  }

  #swing(own: Stance, turn: number): NonNullable<Stance['swing']> {
    if (own.swing) return own.swing;
    const { side, attack, again } = this.#step.turns.swing(this.#ref.diceless, own.side, turn, this.#scene);
    return (own.swing = { after: this.#stance(turn, side), attack, id: this.#ref.interner.idOf(attack), again });
  }

  #harm(other: Stance, of: number, { attack, id }: NonNullable<Stance['swing']>): Harm {
    let harm = attack === undefined ? NO_HARM : other.harms.get(id);
    if (harm) return harm;
    const { values, chances, ids } = this.#ref.resultsOf(this.#step.turns.suffer, { attack, side: other.side });
    const all = values.map((side, index) => this.#stance(of, side, ids[index]));
    const changes = (_: unknown, index: number) => all[index] !== other;
    harm = { stays: chances[all.indexOf(other)] ?? 0, to: all.filter(changes), chances: chances.filter(changes) };
    other.harms.set(id, harm);
    return harm;
  }

  /**
   * Sends on the chance that is held at a node. Blows that do nothing are followed until they come round in a
   * circle, which is then summed at once. False if there is no way out of it.
   */
  passOn(start: number, held: number): boolean {
    const { flow } = this.#graph;
    const links: { id: number; reach: number; after: Stance; harm: Harm; turn: number; next: number }[] = [];
    let [id, reach, circle] = [start, held, -1];
    for (let turnState; reach > 0 && circle < 0 && (turnState = flow.nodes[id]!.turnState);) {
      const { a, b, turn } = turnState;
      const swing = this.#swing(turn === 0 ? a : b, turn);
      const [harm, next] = [this.#harm(turn === 0 ? b : a, 1 - turn, swing), swing.again ? turn : 1 - turn];
      links.push({ id, reach, after: swing.after, harm, turn, next });
      const to = turn === 0 ? this.#node(swing.after, b, next) : this.#node(a, swing.after, next);
      [id, reach, circle] = [to, reach * harm.stays, links.findIndex((link) => link.id === to)];
      this.#ref.budget.spend(20 + WORK_A_LINK * harm.to.length);
    }
    if (circle < 0 && reach > 0) flow.addChance(id, reach);
    if (circle >= 0 && links.slice(circle).every(({ harm }) => harm.to.length === 0)) return false;
    const laps = circle < 0 ? 1 : 1 / (1 - reach / links[circle]!.reach);
    links.forEach(({ reach: once, after, harm: { to, chances }, turn, next }, index) => {
      const weight = circle >= 0 && index >= circle ? once * laps : once;
      for (let each = 0; each < to.length; each++) {
        const node = turn === 0 ? this.#node(after, to[each]!, next) : this.#node(to[each]!, after, next);
        flow.addChance(node, weight * chances[each]!);
      }
    });
    return true;
  }
}
