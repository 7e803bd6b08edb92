import type { AnyAtOnce, Clash, Lead, Scene } from '../engine/at-once.ts';
import type { Next } from '../engine/steps.ts';
import type { BranchingReferee } from './branching.ts';
import { type Blows, Camp, type Fighter, type Run } from './camp.ts';
import type { Flow, Station } from './flow.ts';

/** Two sides' states within an exchange. */
export interface Pairing<World> {
  readonly exchange: Exchange<World>;
  readonly a: Fighter;
  readonly b: Fighter;
}

/** The odds of a "both at once" step in one scene: the tight loop behind every long fight. */
export class Exchange<World> {
  readonly #ref: BranchingReferee;
  readonly #parts: AnyAtOnce<World>;
  readonly #scene: Scene<World, unknown>;
  readonly #flow: Flow<Station>;
  readonly #stationOf: (next: Next<World>) => number;
  readonly #a: Camp<World>;
  readonly #b: Camp<World>;
  readonly #blows = new Map<number, Map<number, Blows>>();
  readonly #blowNumbers = new Map<number, number>();
  /** Where each settlement leads, plus one: a row for each state of `a`, with three leads for each state of `b`. */
  readonly #cells: (Int32Array | undefined)[] = [];
  readonly #leads = new Float64Array(3);

  constructor(
    ref: BranchingReferee,
    parts: AnyAtOnce<World>,
    scene: Scene<World, unknown>,
    graph: { readonly flow: Flow<Station>; readonly gist: boolean; stationOf(next: Next<World>): number },
  ) {
    [this.#ref, this.#parts, this.#scene, this.#flow] = [ref, parts, scene, graph.flow];
    this.#stationOf = (next) => graph.stationOf(next);
    this.#a = new Camp(ref, parts, scene, graph.gist);
    this.#b = new Camp(ref, parts, scene, graph.gist);
  }

  pair({ a, b }: Clash<World, unknown, unknown>): Pairing<World> {
    return { exchange: this, a: this.#a.fighter(a), b: this.#b.fighter(b) };
  }

  #strike(from: NonNullable<Fighter['stance']>, to: NonNullable<Fighter['stance']>): Blows {
    let byGuard = this.#blows.get(from.attackId);
    if (!byGuard) this.#blows.set(from.attackId, (byGuard = new Map()));
    let known = byGuard.get(to.guardId);
    if (known) return known;
    const { values, chances } = this.#ref.resultsOf(this.#parts.strike, { attack: from.attack, guard: to.guard });
    const order = [...values.keys()].toSorted((i, j) => values[i]!.damage - values[j]!.damage);
    const blows = order.map((index) => values[index]!);
    const ids = blows.map((blow) => {
      const id = this.#ref.interner.idOf(blow);
      if (!this.#blowNumbers.has(id)) this.#blowNumbers.set(id, this.#blowNumbers.size);
      return this.#blowNumbers.get(id)!;
    });
    known = { blows, ids, damage: blows.map(({ damage }) => damage), chances: order.map((index) => chances[index]!) };
    byGuard.set(to.guardId, known);
    return known;
  }

  #row(a: number): Int32Array {
    const [row, length] = [this.#cells[a], this.#b.fighters.length * 3];
    if (row && row.length >= length) return row;
    const longer = new Int32Array(length * 2);
    this.#ref.budget.spend(length);
    if (row) longer.set(row);
    return (this.#cells[a] = longer);
  }

  #settle(row: Int32Array, a: number, cell: number): number {
    const { world, terms } = this.#scene;
    const clash = { world, terms, a: this.#a.fighters[a]!.side, b: this.#b.fighters[Math.floor(cell / 3)]!.side };
    const next = this.#ref.diceless(() => this.#parts.settle(this.#ref, clash, ((cell % 3) - 1) as Lead));
    return (row[cell] = this.#stationOf(next) + 1);
  }

  /** The chances that `b` took less, the same and more damage than `a`, within two runs that overlap. */
  #weigh(onA: Blows, a: Run, onB: Blows, b: Run): Float64Array {
    const leads = this.#leads.fill(0);
    let [j, less] = [b.first, 0];
    for (let i = a.first; i <= a.last; i++) {
      const [taken, chance] = [onA.damage[i]!, onA.chances[i]!];
      while (j <= b.last && onB.damage[j]! < taken) less += onB.chances[j++]!;
      let [same, k] = [0, j];
      while (k <= b.last && onB.damage[k] === taken) same += onB.chances[k++]!;
      leads[0]! += chance * less;
      leads[1]! += chance * same;
      if (k <= b.last) leads[2]! += chance * Math.max(0, b.chance - less - same);
    }
    return leads;
  }

  /** The chance that a round leads straight back to the station `self`. */
  #standstill(self: number, onA: Blows, a: Run | undefined, onB: Blows, b: Run | undefined): number {
    if (!a || !b) return 0;
    const row = this.#row(a.result);
    const leads = [...this.#weigh(onA, a, onB, b)];
    return leads.reduce((sum, chance, lead) => {
      const cell = b.result * 3 + lead;
      return chance > 0 && (row[cell] || this.#settle(row, a.result, cell)) === self + 1 ? sum + chance : sum;
    }, 0);
  }

  /** Passes a state's chance on to whatever follows it. False if nothing but itself ever does. */
  spill(self: number, { a, b }: Pairing<World>, held: number): boolean {
    const flow = this.#flow;
    const [stanceA, stanceB] = [this.#a.stance(a), this.#b.stance(b)];
    const [onB, onA] = [this.#strike(stanceA, stanceB), this.#strike(stanceB, stanceA)];
    const least = flow.least / 16;
    const [runsA, runsB] = [this.#a.runs(a, onA, least / held), this.#b.runs(b, onB, least / held)];
    const [unhurtA, unhurtB] = [
      runsA.find(({ result }) => result === a.place),
      runsB.find(({ result }) => result === b.place),
    ];
    const stays = this.#standstill(self, onA, unhurtA, onB, unhurtB);
    if (stays > 1 - 1e-13) return false;
    const whole = held / (1 - stays);
    this.#ref.budget.spend(40 + runsA.length * runsB.length + onA.ids.length + onB.ids.length);
    let passed = 0;
    for (const runA of runsA) {
      const row = this.#row(runA.result);
      const share = whole * runA.chance;
      for (const runB of runsB) {
        const chance = share * runB.chance;
        if (chance < least) continue;
        const cell = runB.result * 3;
        if (runB.mostDamage < runA.leastDamage || runB.leastDamage > runA.mostDamage) {
          const lead = runB.leastDamage > runA.mostDamage ? 2 : 0;
          const to = (row[cell + lead] || this.#settle(row, runA.result, cell + lead)) - 1;
          if (to === self && runA === unhurtA && runB === unhurtB) continue;
          flow.pour(to, chance);
          passed += chance;
          continue;
        }
        const leads = this.#weigh(onA, runA, onB, runB);
        for (let lead = 0; lead < 3; lead++) {
          const part = whole * leads[lead]!;
          if (part === 0) continue;
          const to = (row[cell + lead] || this.#settle(row, runA.result, cell + lead)) - 1;
          if (to === self && runA === unhurtA && runB === unhurtB) continue;
          flow.pour(to, part);
          passed += part;
        }
      }
    }
    // What is missing by no more than rounding was not dropped.
    if (held - passed > held * 1e-13) flow.dropped += held - passed;
    return true;
  }
}
