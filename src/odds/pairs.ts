import type { AnyAtOnce, Clash, Lead, Scene } from '../engine/at-once.ts';
import type { Turns } from '../engine/in-turn.ts';
import type { Go } from '../engine/steps.ts';
import type { Graph } from './graph.ts';
import { weigh } from './leads.ts';
import type { Pair } from './nodes.ts';
import { type Blows, type Runs, type SideParts, type SideState, SideStates } from './side-states.ts';

type Sides<World> = Clash<World, unknown, unknown>;

/** How two sides fight, whether together or by turns. */
export interface Fighting<World> {
  readonly parts: SideParts<World> & Pick<AnyAtOnce<World>, 'settle'>;
  /** Whether both are hurt in one round, which makes for many ways out of it. */
  readonly isWide: boolean;
  /** The step that `settle` goes on to, with the state that it was given, for another round. */
  readonly step: Go<World>['step'];
  /** From the step's own state to the sides that the parts see, and back. */
  sidesOf(state: Turns<World, unknown, unknown>): Sides<World>;
  stateOf(sides: Sides<World>): Sides<World>;
}

export function together<World>(step: Go<World>['step'], parts: AnyAtOnce<World>): Fighting<World> {
  return { parts, isWide: true, step, sidesOf: (state) => state, stateOf: (sides) => sides };
}

// Each pair of states has four cells, which hold a node plus one. The first three are where it settles to when `b` took
// less, the same and more damage than `a`, and the last is its own.
const [OWN, CELLS] = [3, 4];
const SETTLE_WORK = 25;

/** Two sides fighting in one scene. Each side's states are numbered, so a round's exits are found with no hashing. */
export class Pairs<World> {
  readonly isWide: boolean;
  readonly #graph: Graph<World>;
  readonly #fighting: Fighting<World>;
  readonly #scene: Scene<World, unknown>;
  readonly #a: SideStates<World>;
  readonly #b: SideStates<World>;
  readonly #rows: Int32Array[] = [];
  /** In the round being listed: its own wear, and the damage of its first exit. */
  #wear = 0;
  #firstDamage = 0;

  constructor(graph: Graph<World>, fighting: Fighting<World>, scene: Scene<World, unknown>) {
    [this.#graph, this.#fighting, this.#scene, this.isWide] = [graph, fighting, scene, fighting.isWide];
    this.#a = new SideStates(graph.ref, fighting.parts, scene, graph.gist);
    this.#b = new SideStates(graph.ref, fighting.parts, scene, graph.gist);
  }

  nodeOf(state: Turns<World, unknown, unknown>): number {
    const { a, b } = this.#fighting.sidesOf(state);
    return this.#own(this.#a.stateOf(a), this.#b.stateOf(b));
  }

  stepOf(a: SideState, b: SideState): Go<World> {
    return { step: this.#fighting.step, state: this.#fighting.stateOf({ ...this.#scene, a: a.side, b: b.side }) };
  }

  #own(a: SideState, b: SideState): number {
    const row = this.#row(a.place);
    return (row[b.place * CELLS + OWN] ||= this.#graph.add({ kind: 'pair', pairs: this, a, b }) + 1) - 1;
  }

  #row(a: number): Int32Array {
    const rows = this.#rows;
    while (rows.length <= a) rows.push(NO_CELLS);
    const row = rows[a]!;
    const needed = this.#b.states.length * CELLS;
    if (row.length >= needed) return row;
    this.#graph.ref.budget.spend(20 + 2 * needed);
    (rows[a] = new Int32Array(row.length > 0 ? 2 * needed : needed)).set(row);
    return rows[a];
  }

  /** Fills a cell. `damage` is what both sides took to get there. */
  #settle(placeA: number, placeB: number, lead: number, damage: number): number {
    const graph = this.#graph;
    const { exits, ref } = graph;
    const a = this.#a.states[placeA]!;
    const b = this.#b.states[placeB]!;
    const sides = { world: this.#scene.world, terms: this.#scene.terms, a: a.side, b: b.side };
    ref.budget.spend(SETTLE_WORK);
    const next = this.#fighting.parts.settle(ref.diceless, sides, (lead - 1) as Lead);
    // A round that was come to from outside does not know how worn it is, but its first exit may.
    const known = exits.end > exits.kept ? graph.nodes[exits.to[exits.kept]!]!.wear - this.#firstDamage : 0;
    graph.wear = Math.max(this.#wear, known) + damage;
    const isAgain = next.step === this.#fighting.step && next.state === sides;
    const to = isAgain ? this.#own(a, b) : graph.nodeOf(next);
    return (this.#row(placeA)[placeB * CELLS + lead] = to + 1);
  }

  /** Lists the exits of two runs in which either side may have taken more. */
  #split(onA: Blows, runsA: Runs, runA: number, onB: Blows, runsB: Runs, runB: number): void {
    const placeA = runsA.result[runA]!;
    const placeB = runsB.result[runB]!;
    const leads = weigh(onA, runsA, runA, onB, runsB, runB);
    for (let lead = 0; lead < 3; lead++) {
      const chance = leads[lead]!;
      if (chance <= 0) continue;
      const to =
        this.#row(placeA)[placeB * CELLS + lead] ||
        this.#settle(placeA, placeB, lead, runsA.least[runA]! + runsB.least[runB]!);
      this.#graph.exits.add(to - 1, chance);
    }
  }

  list({ a, b }: Pair<World>, least: number): void {
    const { exits, ref } = this.#graph;
    const onB = this.#b.blowsOn(b, this.#a.stance(a));
    const onA = this.#a.blowsOn(a, this.#b.stance(b));
    const runsA = this.#a.runs(a, onA, least);
    const runsB = this.#b.runs(b, onB, least);
    const { count, result, chance: chances, least: leastOnB, most: mostOnB } = runsB;
    ref.budget.spend(20 + (runsA.count * count) / 3 + (onA.ids.length + onB.ids.length) / 4);
    this.#wear = this.#graph.wear;
    for (let runA = 0; runA < runsA.count; runA++) {
      const share = runsA.chance[runA]!;
      const cut = least / share;
      let from = 0;
      let until = count;
      while (from < until && chances[from]! < cut) from++;
      while (from < until && chances[until - 1]! < cut) until--;
      if (from === until) continue;
      const placeA = runsA.result[runA]!;
      const leastOnA = runsA.least[runA]!;
      const mostOnA = runsA.most[runA]!;
      if (exits.end === exits.kept) this.#firstDamage = leastOnA + leastOnB[from]!;
      exits.makeRoom(3 * (until - from));
      const { to: targets, chances: shares } = exits;
      const row = this.#row(placeA);
      let { end } = exits;
      for (let runB = from; runB < until; runB++) {
        const cell = result[runB]! * CELLS;
        const lead = mostOnB[runB]! < leastOnA ? 0 : leastOnB[runB]! > mostOnA ? 2 : 1;
        let to = row[cell + lead]!;
        if (lead === 1 && (to === 0 || to !== row[cell] || to !== row[cell + 2])) {
          if (leastOnA < mostOnB[runB]! || leastOnB[runB]! < mostOnA) {
            exits.end = end;
            this.#split(onA, runsA, runA, onB, runsB, runB);
            ({ end } = exits);
            continue;
          }
        }
        if (to === 0) {
          exits.end = end;
          to = this.#settle(placeA, result[runB]!, lead, leastOnA + leastOnB[runB]!);
        }
        targets[end] = to - 1;
        shares[end++] = share * chances[runB]!;
      }
      exits.end = end;
    }
  }
}

const NO_CELLS = new Int32Array(0);
