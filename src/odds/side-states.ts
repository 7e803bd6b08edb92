import type { AnyAtOnce, Blow, Scene } from '../engine/at-once.ts';
import type { BranchingReferee } from './branching.ts';

export type SideParts<World> = Omit<AnyAtOnce<World>, 'settle' | 'merge' | 'split'>;

/** Every blow that one attack can land on one guard, lightest first. */
export interface Blows {
  readonly blows: readonly Blow[];
  /** Four figures for each blow, and a last row of zeros. */
  readonly table: Float64Array;
}

/** In a row of blows: its number among those that its side has met, its damage, its chance, and that of it or a later one. */
export const [NUMBER, DAMAGE, CHANCE, TAIL, ROW] = [0, 1, 2, 3, 4];

/** Stretches of neighbouring blows that each leave a side in one state. A side fills the same arrays again and again. */
export class Runs {
  count = 0;
  /** The chance of the blows that are left out. */
  rest = 0;
  blows: Float64Array = new Float64Array(0);
  /** That state's place among its side's. */
  readonly result: Int32Array;
  readonly chance: Float64Array;
  /** The row of its first blow; and the least and the most damage. */
  readonly first: Int32Array;
  readonly least: Float64Array;
  readonly most: Float64Array;

  constructor(size: number) {
    [this.result, this.first] = [new Int32Array(size), new Int32Array(size + 1)];
    [this.chance, this.least, this.most] = [new Float64Array(size), new Float64Array(size), new Float64Array(size)];
  }
}

export interface Stance {
  readonly attack: unknown;
  readonly guard: unknown;
  /** The guard's number among its side's. */
  readonly guardPlace: number;
  /** What this attack does, by the number of the guard that it meets. */
  readonly blows: (Blows | undefined)[];
}

/** One state of one side, with what has been worked out about it. */
export interface SideState {
  readonly place: number;
  readonly side: unknown;
  readonly fightsOn: boolean;
  stance: Stance | undefined;
  /** The place of the state that each blow leads to, by the blow's number; -1 until that is known. */
  readonly after: number[];
}

const [SUFFER_WORK, BLOW_WORK] = [30, 5];

function placeIn(places: Map<number, number>, id: number): number {
  let place = places.get(id);
  if (place === undefined) places.set(id, (place = places.size));
  return place;
}

/** Every state that one side of a fight has been seen in. */
export class SideStates<World> {
  readonly states: SideState[] = [];
  readonly #places = new Map<number, number>();
  readonly #guards = new Map<number, number>();
  readonly #blows = new Map<number, number>();
  readonly #byAttack = new Map<number, Stance['blows']>();
  /** The places of the states that are past caring. */
  readonly #gone: boolean[] = [];
  readonly #ref: BranchingReferee;
  readonly #parts: SideParts<World>;
  readonly #scene: Scene<World, unknown>;
  readonly #gist: boolean;

  constructor(ref: BranchingReferee, parts: SideParts<World>, scene: Scene<World, unknown>, gist: boolean) {
    [this.#ref, this.#parts, this.#scene, this.#gist] = [ref, parts, scene, gist];
  }

  stateOf(side: unknown): SideState {
    const place = placeIn(this.#places, this.#ref.interner.idOf(side));
    if (place < this.states.length) return this.states[place]!;
    this.#gone[place] = this.#gist && (this.#parts.isGone?.(side) ?? false);
    const fightsOn = this.#gist && (this.#parts.fightsOn?.(side, this.#scene) ?? false);
    return (this.states[place] = { place, side, fightsOn, stance: undefined, after: [] });
  }

  stance(state: SideState): Stance {
    if (state.stance) return state.stance;
    const { diceless, interner } = this.#ref;
    const attack = this.#parts.attack(diceless, state.side, this.#scene);
    const guard = this.#parts.guard(state.side, this.#scene);
    const attackId = interner.idOf(attack);
    let blows = this.#byAttack.get(attackId);
    if (!blows) this.#byAttack.set(attackId, (blows = []));
    return (state.stance = { attack, guard, guardPlace: placeIn(this.#guards, interner.idOf(guard)), blows });
  }

  /** What the other side's attack can do to this one. */
  blowsOn(state: SideState, { attack, blows: known }: Stance): Blows {
    const { guard, guardPlace } = this.stance(state);
    if (guardPlace < known.length && known[guardPlace]) return known[guardPlace];
    const { values, chances, ids } = this.#ref.resultsOf(this.#parts.strike, { attack, guard });
    const order = values.map((_, index) => index);
    if (values.some(({ damage }, index) => index > 0 && damage < values[index - 1]!.damage))
      order.sort((i, j) => values[i]!.damage - values[j]!.damage);
    const table = new Float64Array(ROW * (order.length + 1));
    for (let place = order.length - 1, row = ROW * place; place >= 0; place--, row -= ROW) {
      const index = order[place]!;
      table[row + DAMAGE] = values[index]!.damage;
      table[row + CHANCE] = chances[index]!;
      table[row + TAIL] = table[row + ROW + TAIL]! + chances[index]!;
    }
    order.forEach((index, place) => (table[ROW * place + NUMBER] = placeIn(this.#blows, ids[index]!)));
    this.#ref.budget.spend(BLOW_WORK * order.length + Math.max(0, guardPlace - known.length));
    while (known.length < guardPlace) known.push(undefined);
    return (known[guardPlace] = { blows: order.map((index) => values[index]!), table });
  }

  #suffer(state: SideState, blow: Blow, number: number): number {
    const parts = this.#parts;
    const { after } = state;
    this.#ref.budget.spend(SUFFER_WORK + Math.max(0, 4 * (number - after.length)));
    const hurt = parts.suffer(this.#ref.diceless, state.side, blow, this.#scene);
    const side = this.#gist && parts.gist ? parts.gist(hurt, this.#scene) : hurt;
    while (after.length < number) after.push(-1);
    return (after[number] = side === state.side ? state.place : this.stateOf(side).place);
  }

  /** What these blows do to a side, leaving out the heaviest if they are together rarer than `cut`. */
  fillRuns(runs: Runs, state: SideState, { blows, table }: Blows, cut: number): void {
    const { result, chance, first, least, most } = runs;
    const { after } = state;
    const end = ROW * blows.length;
    let run = -1;
    let previous = -1;
    let row = 0;
    for (; row < end && table[row + TAIL]! >= cut; row += ROW) {
      const number = table[row + NUMBER]! | 0;
      let place = number < after.length ? after[number]! : -1;
      if (place < 0) place = this.#suffer(state, blows[row / ROW]!, number);
      if (place === previous) chance[run]! += table[row + CHANCE]!;
      else {
        result[++run] = previous = place;
        first[run] = row;
        least[run] = table[row + DAMAGE]!;
        const isGone = this.#gone[place]!;
        chance[run] = table[row + (isGone ? TAIL : CHANCE)]!;
        if (isGone) row = end - ROW;
      }
      most[run] = table[row + DAMAGE]!;
    }
    first[run + 1] = row;
    runs.count = run + 1;
    runs.rest = table[row + TAIL]!;
    runs.blows = table;
  }
}
