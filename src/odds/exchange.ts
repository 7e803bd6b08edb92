import type { AnyAtOnce, Clash, Lead, Scene } from '../engine/at-once.ts';
import type { Next } from '../engine/steps.ts';
import type { BranchingReferee } from './branching.ts';
import type { Flow, Node } from './flow.ts';
import { weigh } from './leads.ts';
import { type Blows, SideStates, type SideState, type Runs, type Stance } from './side-states.ts';

/** Two sides' states within an exchange. */
export interface Pairing<World> {
  readonly exchange: Exchange<World>;
  readonly a: SideState;
  readonly b: SideState;
}

export interface Nodes<World> {
  readonly flow: Flow<Node>;
  readonly gist: boolean;
  nodeOf(next: Next<World>): number;
  add(next: Next<World>, pairing: Pairing<World>): number;
}

// Each pair of states has five cells, which hold a node plus one: where each of the three leads settles to,
// where they all do if that is the same, and the pair's own node.
const [ANY_LEAD, OWN, CELLS] = [3, 4, 5];

/** The odds of a "both at once" step in one scene: the tight loop behind every long fight. */
export class Exchange<World> {
  readonly #ref: BranchingReferee;
  readonly #step: unknown;
  readonly #parts: AnyAtOnce<World>;
  readonly #scene: Scene<World, unknown>;
  readonly #graph: Nodes<World>;
  readonly #a: SideStates<World>;
  readonly #b: SideStates<World>;
  readonly #blowNumbers = new Map<number, number>();
  readonly #rows: number[][] = [];

  constructor(
    ref: BranchingReferee,
    step: unknown,
    parts: AnyAtOnce<World>,
    scene: Scene<World, unknown>,
    graph: Nodes<World>,
  ) {
    [this.#ref, this.#step, this.#parts, this.#scene, this.#graph] = [ref, step, parts, scene, graph];
    this.#a = new SideStates(ref, parts, scene, graph.gist);
    this.#b = new SideStates(ref, parts, scene, graph.gist);
  }

  /** The node of a round of this exchange. */
  nodeOf(next: Next<World>, { a, b }: Clash<World, unknown, unknown>): number {
    return this.#own(next, this.#a.stateOf(a), this.#b.stateOf(b));
  }

  #own(next: Next<World>, a: SideState, b: SideState): number {
    const row = this.#row(a.place);
    return (row[b.place * CELLS + OWN] ||= this.#graph.add(next, { exchange: this, a, b }) + 1) - 1;
  }

  #strike(from: Stance, to: Stance): Blows {
    let known = from.blows.get(to.guardId);
    if (known) return known;
    const { values, chances, ids } = this.#ref.resultsOf(this.#parts.strike, { attack: from.attack, guard: to.guard });
    const order = values.map((_, index) => index);
    if (values.some(({ damage }, index) => index > 0 && damage < values[index - 1]!.damage))
      order.sort((i, j) => values[i]!.damage - values[j]!.damage);
    const blows = { blows: [], ids: [], damage: [], chances: [], tails: [] } as {
      [Key in keyof Blows]: Blows[Key][number][];
    };
    for (const index of order) {
      let number = this.#blowNumbers.get(ids[index]!);
      if (number === undefined) this.#blowNumbers.set(ids[index]!, (number = this.#blowNumbers.size));
      blows.blows.push(values[index]!);
      blows.ids.push(number);
      blows.damage.push(values[index]!.damage);
      blows.chances.push(chances[index]!);
      blows.tails.push(chances[index]!);
    }
    blows.tails.push(0);
    for (let index = order.length - 1; index >= 0; index--) blows.tails[index]! += blows.tails[index + 1]!;
    from.blows.set(to.guardId, (known = blows));
    return known;
  }

  #row(a: number): number[] {
    const rows = this.#rows;
    while (rows.length <= a) rows.push([]);
    const row = rows[a]!;
    const missing = this.#b.states.length * CELLS - row.length;
    if (missing > 0) this.#ref.budget.spend(missing);
    for (let cell = 0; cell < missing; cell++) row.push(0);
    return row;
  }

  /** Where two states lead when `b` took less (0), the same (1) or more (2) damage than `a`. */
  #settle(row: number[], placeA: number, placeB: number, lead: number): number {
    const { world, terms } = this.#scene;
    const a = this.#a.states[placeA]!;
    const b = this.#b.states[placeB]!;
    const clash = { world, terms, a: a.side, b: b.side };
    this.#ref.budget.spend(20);
    const next = this.#parts.settle(this.#ref.diceless, clash, (lead - 1) as Lead);
    const again = next.step === this.#step && next.step && next.state === clash;
    const to = (again ? this.#own(next, a, b) : this.#graph.nodeOf(next)) + 1;
    const cell = placeB * CELLS;
    row[cell + lead] = to;
    if (row[cell] === row[cell + 1] && row[cell] === row[cell + 2]) row[cell + ANY_LEAD] = to;
    return to;
  }

  /** Shares two runs' chance out by who did more, and gives what did not come back to the node `self`. */
  #split(self: number, whole: number, onA: Blows, runsA: Runs, a: number, onB: Blows, runsB: Runs, b: number): number {
    const placeA = runsA.result[a]!;
    const placeB = runsB.result[b]!;
    const row = this.#row(placeA);
    const leads = weigh(onA, runsA, a, onB, runsB, b);
    let passed = 0;
    for (let lead = 0; lead < 3; lead++) {
      const part = leads[lead]!;
      if (part === 0) continue;
      const to = (row[placeB * CELLS + lead] || this.#settle(row, placeA, placeB, lead)) - 1;
      if (to === self) continue;
      if (whole > 0) this.#graph.flow.addChance(to, whole * part);
      passed += part;
    }
    return passed;
  }

  /** Passes a state's chance on to whatever follows it. False if nothing but itself ever does. */
  passOn(self: number, { a, b }: Pairing<World>, held: number): boolean {
    const { flow } = this.#graph;
    const stanceA = this.#a.stance(a);
    const stanceB = this.#b.stance(b);
    const onB = this.#strike(stanceA, stanceB);
    const onA = this.#strike(stanceB, stanceA);
    const least = flow.least / 16;
    const runsA = this.#a.runs(a, onA, least / held);
    const runsB = this.#b.runs(b, onB, least / held);
    const unhurtA = runsA.unhurt;
    const unhurtB = runsB.unhurt;
    const bothUnhurt = unhurtA >= 0 && unhurtB >= 0;
    const stays = bothUnhurt
      ? runsA.chance[unhurtA]! * runsB.chance[unhurtB]! - this.#split(self, 0, onA, runsA, unhurtA, onB, runsB, unhurtB)
      : 0;
    if (stays > 1 - 1e-13) return false;
    const whole = held / (1 - stays);
    this.#ref.budget.spend(20 + (runsA.count * runsB.count + onA.ids.length + onB.ids.length) / 2);
    const { count, result, chance: chances, first, last } = runsB;
    let passed = 0;
    for (let runA = 0; runA < runsA.count; runA++) {
      const placeA = runsA.result[runA]!;
      const row = this.#row(placeA);
      const share = whole * runsA.chance[runA]!;
      const leastOnA = onA.damage[runsA.first[runA]!]!;
      const mostOnA = onA.damage[runsA.last[runA]!]!;
      for (let runB = 0; runB < count; runB++) {
        const chance = share * chances[runB]!;
        if (chance < least) continue;
        const cell = result[runB]! * CELLS;
        let to = row[cell + ANY_LEAD]!;
        const still = runA === unhurtA && runB === unhurtB;
        if (to === 0 || still) {
          const lead = onB.damage[last[runB]!]! < leastOnA ? 0 : onB.damage[first[runB]!]! > mostOnA ? 2 : 1;
          if (lead === 1 || still) {
            passed += whole * this.#split(still ? self : -1, whole, onA, runsA, runA, onB, runsB, runB);
            continue;
          }
          to = row[cell + lead] || this.#settle(row, placeA, result[runB]!, lead);
        }
        flow.addChance(to - 1, chance);
        passed += chance;
      }
    }
    // What is missing by no more than rounding was not dropped.
    if (held - passed > held * 1e-13) flow.dropped += held - passed;
    return true;
  }
}
