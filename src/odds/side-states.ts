import type { AnyAtOnce, Blow, Scene } from '../engine/at-once.ts';
import type { BranchingReferee } from './branching.ts';

export type SideParts<World> = Pick<AnyAtOnce<World>, 'attack' | 'guard' | 'strike' | 'suffer' | 'gist' | 'isGone'>;

/** Every blow that one attack can land on one guard, lightest first. */
export interface Blows {
  readonly blows: Blow[];
  /** Each blow's number among those that its side has met. */
  readonly ids: number[];
  readonly damage: number[];
  /** The chance of each blow, and of that blow or a later one. */
  readonly chances: number[];
  readonly tails: number[];
}

/** Stretches of neighbouring blows that each leave a side in one state. A side fills the same arrays again and again. */
export class Runs {
  count = 0;
  /** That state's place among its side's. */
  readonly result: number[] = [];
  readonly chance: number[] = [];
  /** The places of its first and last blows, and their damage. */
  readonly first: number[] = [];
  readonly last: number[] = [];
  readonly least: number[] = [];
  readonly most: number[] = [];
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
  readonly gone: boolean;
  stance: Stance | undefined;
  /** The state that each blow leads to, by the blow's number. */
  readonly after: (SideState | undefined)[];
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
  readonly #runs = new Runs();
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
    const gone = this.#gist && (this.#parts.isGone?.(side) ?? false);
    return (this.states[place] = { place, side, gone, stance: undefined, after: [] });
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
    const blows: Blows = { blows: [], ids: [], damage: [], chances: [], tails: [] };
    for (const index of order) {
      blows.blows.push(values[index]!);
      blows.ids.push(placeIn(this.#blows, ids[index]!));
      blows.damage.push(values[index]!.damage);
      blows.chances.push(chances[index]!);
      blows.tails.push(chances[index]!);
    }
    blows.tails.push(0);
    for (let index = order.length - 1; index >= 0; index--) blows.tails[index]! += blows.tails[index + 1]!;
    this.#ref.budget.spend(BLOW_WORK * order.length + this.#lengthen(known, guardPlace));
    return (known[guardPlace] = blows);
  }

  /** Arrays with holes are slow. Gives how many places were added. */
  #lengthen(array: unknown[], place: number): number {
    const { length } = array;
    while (array.length <= place) array.push(undefined);
    return array.length - length;
  }

  #suffer(state: SideState, blow: Blow, id: number): SideState {
    const parts = this.#parts;
    this.#ref.budget.spend(SUFFER_WORK + 4 * this.#lengthen(state.after, id));
    const hurt = parts.suffer(this.#ref.diceless, state.side, blow, this.#scene);
    const side = this.#gist && parts.gist ? parts.gist(hurt, this.#scene) : hurt;
    return (state.after[id] = side === state.side ? state : this.stateOf(side));
  }

  /** What these blows do to a side, leaving out the heaviest if they are together rarer than `least`. */
  runs(state: SideState, { blows, ids, damage, chances, tails }: Blows, least: number): Runs {
    const runs = this.#runs;
    const { after } = state;
    let run = -1;
    let previous: SideState | undefined;
    for (let index = 0; index < ids.length && tails[index]! >= least; index++) {
      const id = ids[index]!;
      const result = (id < after.length && after[id]) || this.#suffer(state, blows[index]!, id);
      if (result !== previous) {
        previous = result;
        runs.result[++run] = result.place;
        runs.first[run] = index;
        runs.least[run] = damage[index]!;
        runs.chance[run] = 0;
      }
      runs.chance[run]! += result.gone ? tails[index]! : chances[index]!;
      if (result.gone) index = ids.length - 1;
      runs.last[run] = index;
      runs.most[run] = damage[index]!;
    }
    runs.count = run + 1;
    return runs;
  }
}
