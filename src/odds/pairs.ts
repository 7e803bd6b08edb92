import type { AnyAtOnce, Clash, Lead, Scene } from '../engine/at-once.ts';
import type { Turns } from '../engine/in-turn.ts';
import { go, type Go, type Next } from '../engine/steps.ts';
import type { Graph } from './graph.ts';
import { weigh } from './leads.ts';
import type { Holdings, Pair } from './nodes.ts';
import { CHOICE_WITHIN } from './reached.ts';
import { Runs, type SideParts, type SideState, SideStates } from './side-states.ts';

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
/** Past this chance of staying as it is, dividing that out here would lose precision. */
const MOST_STAYING = 0.999;
const NO_CELLS = new Int32Array(0);

// What a round does to each side. Only one round is ever in hand, so all fights share these.
let [onA, onB] = [new Runs(0), new Runs(0)];
/** The chance of the runs on `b` before each one, and from each one on. */
let [below, above] = [new Float64Array(1), new Float64Array(1)];

/** Two sides fighting in one scene. Each side's states are numbered, so a round's exits are found with no hashing. */
export class Pairs<World> {
  readonly isWide: boolean;
  readonly #graph: Graph<World>;
  readonly #fighting: Fighting<World>;
  readonly #scene: Scene<World, unknown>;
  readonly #a: SideStates<World>;
  readonly #b: SideStates<World>;
  readonly #rows: Int32Array[] = [];
  /** The wear of the round that is being passed on. */
  #wear = 0;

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

  /** Where two runs lead, plus one. */
  #cell(runA: number, runB: number, lead: number): number {
    const placeA = onA.result[runA]!;
    const placeB = onB.result[runB]!;
    const known = this.#row(placeA)[placeB * CELLS + lead]!;
    if (known !== 0) return known;
    const graph = this.#graph;
    const a = this.#a.states[placeA]!;
    const b = this.#b.states[placeB]!;
    graph.wear = this.#wear + onA.least[runA]! + onB.least[runB]!;
    if (a.fightsOn && b.fightsOn) {
      const [to, row, cell] = [this.#own(a, b) + 1, this.#row(placeA), placeB * CELLS];
      return (row[cell] = row[cell + 1] = row[cell + 2] = to);
    }
    const sides = { world: this.#scene.world, terms: this.#scene.terms, a: a.side, b: b.side };
    graph.ref.budget.spend(SETTLE_WORK);
    const next = this.#settle(sides, (lead - 1) as Lead);
    const isAgain = next.step === this.#fighting.step && next.state === sides;
    const to = isAgain ? this.#own(a, b) : graph.nodeOf(next);
    return (this.#row(placeA)[placeB * CELLS + lead] = to + 1);
  }

  #settle(sides: Sides<World>, lead: Lead): Next<World> {
    const { parts } = this.#fighting;
    try {
      return parts.settle(this.#graph.ref.diceless, sides, lead);
    } catch (error) {
      if (error === CHOICE_WITHIN) return go((ref) => parts.settle(ref, sides, lead), sides);
      throw error;
    }
  }

  /** Passes on the chance of two runs in which either side may have taken more. */
  #split(holdings: Holdings, whole: number, runA: number, runB: number): void {
    const leads = weigh(onA, runA, onB, runB);
    for (let lead = 0; lead < 3; lead++)
      if (leads[lead]! > 0) holdings.give(this.#cell(runA, runB, lead) - 1, whole * leads[lead]!);
  }

  #strike({ a, b }: Pair<World>, cut: number): void {
    const blowsOnB = this.#b.blowsOn(b, this.#a.stance(a));
    const blowsOnA = this.#a.blowsOn(a, this.#b.stance(b));
    const most = Math.max(blowsOnA.blows.length, blowsOnB.blows.length);
    if (onA.result.length < most) {
      [onA, onB] = [new Runs(2 * most), new Runs(2 * most)];
      [below, above] = [new Float64Array(2 * most + 1), new Float64Array(2 * most + 1)];
    }
    this.#a.fillRuns(onA, a, blowsOnA, cut);
    this.#b.fillRuns(onB, b, blowsOnB, cut);
    const { count, chance } = onB;
    above[count] = onB.rest;
    for (let run = 0; run < count; run++) {
      below[run + 1] = below[run]! + chance[run]!;
      above[count - run - 1] = above[count - run]! + chance[count - run - 1]!;
    }
    this.#graph.ref.budget.spend(30 + (onA.count * count) / 4 + most / 2);
  }

  /** The chance that a round in which both take their lightest blows comes back to the node `self`. */
  #staying({ a, b }: Pair<World>, self: number): number {
    if (onA.result[0] !== a.place || onB.result[0] !== b.place) return 0;
    const leads = weigh(onA, 0, onB, 0);
    let stays = 0;
    for (let lead = 0; lead < 3; lead++)
      if (leads[lead]! > 0 && this.#cell(0, 0, lead) === self + 1) stays += leads[lead]!;
    return stays;
  }

  /**
   * Gives a pair's `chance` to the nodes that follow it, dropping parts less than `least`. Where its own node is given, a
   * return to that is divided out; and if that cannot be done, nothing is given and the result is false.
   */
  passOn(pair: Pair<World>, holdings: Holdings, chance: number, least: number, self?: number): boolean {
    this.#wear = this.#graph.wear;
    if (self === undefined) {
      this.#strike(pair, least / chance);
      this.#spread(holdings, chance, least);
      return true;
    }
    try {
      this.#strike(pair, least / chance);
    } catch (error) {
      if (error === CHOICE_WITHIN) return false;
      throw error;
    }
    const stays = this.#staying(pair, self);
    if (stays > MOST_STAYING) return false;
    const whole = chance / (1 - stays);
    // What comes back is counted already, and must not wake it. Only what is left over beyond that is new.
    holdings.held[self] = whole;
    this.#spread(holdings, whole, least);
    const beyond = holdings.take(self) - whole * (1 + stays);
    if (beyond > whole * 1e-14) holdings.give(self, beyond);
    return true;
  }

  #spread(holdings: Holdings, whole: number, least: number): void {
    const { count, result, chance: chances, least: leastOnB, most: mostOnB } = onB;
    const { count: runs, result: resultOfA, chance: chanceOfA, least: leastOfA, most: mostOfA } = onA;
    const { woken } = holdings;
    const lower = below;
    const higher = above;
    let dropped = whole * onA.rest;
    let isFirst = true;
    let from = 0;
    let until = count;
    for (let runA = 0; runA < runs; runA++) {
      const share = whole * chanceOfA[runA]!;
      if (share < least) {
        dropped += share;
        continue;
      }
      const cut = least / share;
      while (from > 0 && lower[from]! >= cut) from--;
      while (from < count && lower[from + 1]! < cut) from++;
      while (until < count && higher[until]! >= cut) until++;
      while (until > from && higher[until - 1]! < cut) until--;
      dropped += share * (lower[from]! + higher[until]!);
      const leastOnA = leastOfA[runA]!;
      const mostOnA = mostOfA[runA]!;
      const row = this.#row(resultOfA[runA]!);
      if (isFirst && from < until) {
        isFirst = false;
        this.#placeBy(row, result[from]! * CELLS, leastOnA + leastOnB[from]!);
      }
      let { held } = holdings;
      for (let runB = from; runB < until; runB++) {
        const cell = result[runB]! * CELLS;
        let to: number;
        if (mostOnB[runB]! < leastOnA) to = row[cell]!;
        else if (leastOnB[runB]! > mostOnA) to = row[cell + 2]!;
        else {
          to = row[cell + 1]!;
          const isLevel = leastOnA === mostOnB[runB] && leastOnB[runB] === mostOnA;
          if (!isLevel && (to !== row[cell] || to !== row[cell + 2])) to = 0;
        }
        if (to === 0) {
          this.#split(holdings, whole, runA, runB);
          ({ held } = holdings);
          continue;
        }
        const before = held[to - 1]!;
        held[to - 1] = before + share * chances[runB]!;
        if (before === 0) woken.push(to - 1);
      }
    }
    holdings.dropped += dropped;
  }

  /** A round that was come to from outside does not know how worn it is, but where it leads may. */
  #placeBy(row: Int32Array, cell: number, damage: number): void {
    const to = row[cell] || row[cell + 1] || row[cell + 2];
    if (to) this.#wear = Math.max(this.#wear, this.#graph.nodes[to - 1]!.wear - damage);
  }
}
