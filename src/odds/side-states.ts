import type { AnyAtOnce, Blow, Scene } from '../engine/at-once.ts';
import type { BranchingReferee } from './branching.ts';

/** The blows that one attack can land on one guard, least damage first. */
export interface Blows {
  readonly blows: readonly Blow[];
  readonly ids: readonly number[];
  readonly damage: readonly number[];
  /** The chance of each blow, and of that blow or a later one. */
  readonly chances: readonly number[];
  readonly tails: readonly number[];
}

/** Stretches of neighbouring blows that each leave a side in one state. A side fills the same arrays again and again. */
export class Runs {
  count = 0;
  /** That state's place among its side's. */
  readonly result: number[] = [];
  readonly first: number[] = [];
  readonly last: number[] = [];
  readonly chance: number[] = [];
  /** The run that leaves the side as it was, if any. */
  unhurt = -1;
}

export interface Stance {
  readonly attack: unknown;
  readonly guard: unknown;
  readonly guardId: number;
  /** What this attack does, by the number of the guard that it meets. */
  readonly blows: Map<number, Blows>;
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

/** Every state that one side of an exchange has been seen in. */
export class SideStates<World> {
  readonly states: SideState[] = [];
  readonly #byId = new Map<number, SideState>();
  readonly #byAttack = new Map<number, Stance['blows']>();
  readonly #runs = new Runs();
  readonly #ref: BranchingReferee;
  readonly #parts: AnyAtOnce<World>;
  readonly #scene: Scene<World, unknown>;
  readonly #gist: boolean;

  constructor(ref: BranchingReferee, parts: AnyAtOnce<World>, scene: Scene<World, unknown>, gist: boolean) {
    [this.#ref, this.#parts, this.#scene, this.#gist] = [ref, parts, scene, gist];
  }

  stateOf(side: unknown): SideState {
    const id = this.#ref.interner.idOf(side);
    let state = this.#byId.get(id);
    if (state) return state;
    const gone = this.#gist && (this.#parts.isGone?.(side) ?? false);
    state = { place: this.states.length, side, gone, stance: undefined, after: [] };
    this.states.push(state);
    this.#byId.set(id, state);
    return state;
  }

  stance(state: SideState): Stance {
    if (state.stance) return state.stance;
    const ref = this.#ref;
    const attack = this.#parts.attack(ref.diceless, state.side, this.#scene);
    const guard = this.#parts.guard(state.side, this.#scene);
    const attackId = ref.interner.idOf(attack);
    let blows = this.#byAttack.get(attackId);
    if (!blows) this.#byAttack.set(attackId, (blows = new Map()));
    return (state.stance = { attack, guard, guardId: ref.interner.idOf(guard), blows });
  }

  #suffer(state: SideState, blow: Blow, id: number): SideState {
    const parts = this.#parts;
    this.#ref.budget.spend(30);
    const hurt = parts.suffer(this.#ref.diceless, state.side, blow, this.#scene);
    const side = this.#gist && parts.gist ? parts.gist(hurt, this.#scene) : hurt;
    while (state.after.length <= id) state.after.push(undefined);
    return (state.after[id] = side === state.side ? state : this.stateOf(side));
  }

  /** What these blows do to a side, leaving out those rarer than `least`. */
  runs(state: SideState, { blows, ids, chances, tails }: Blows, least: number): Runs {
    const runs = this.#runs;
    const { after } = state;
    let run = -1;
    let previous: SideState | undefined;
    runs.unhurt = -1;
    for (let index = 0; index < ids.length; index++) {
      if (chances[index]! < least) {
        previous = undefined;
        continue;
      }
      const id = ids[index]!;
      const result = (id < after.length && after[id]) || this.#suffer(state, blows[index]!, id);
      if (result !== previous) {
        previous = result;
        runs.result[++run] = result.place;
        runs.first[run] = index;
        runs.chance[run] = 0;
        if (result === state && runs.unhurt < 0) runs.unhurt = run;
      }
      runs.chance[run]! += result.gone ? tails[index]! : chances[index]!;
      if (result.gone) index = ids.length - 1;
      runs.last[run] = index;
    }
    runs.count = run + 1;
    return runs;
  }
}
