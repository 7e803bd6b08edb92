import type { AnyAtOnce, Blow, Scene } from '../engine/at-once.ts';
import type { BranchingReferee } from './branching.ts';

/** The blows that one attack can land on one guard, least damage first. */
export interface Blows {
  readonly blows: readonly Blow[];
  readonly ids: readonly number[];
  readonly damage: readonly number[];
  readonly chances: readonly number[];
}

/** Neighbouring blows that leave a side in the same state. */
export interface Run {
  /** That state's place in its camp. */
  readonly result: number;
  readonly first: number;
  last: number;
  readonly leastDamage: number;
  mostDamage: number;
  chance: number;
}

/** One state of one side, with what has been worked out about it. */
export interface Fighter {
  readonly place: number;
  readonly side: unknown;
  stance?: { readonly attack: unknown; readonly attackId: number; readonly guard: unknown; readonly guardId: number };
  /** The place that each blow leads to, by the blow's number. */
  readonly after: (number | undefined)[];
}

/** Every state that one side of an exchange has been seen in. */
export class Camp<World> {
  readonly fighters: Fighter[] = [];
  readonly #byId = new Map<number, Fighter>();
  readonly #bySide = new Map<unknown, Fighter>();
  readonly #ref: BranchingReferee;
  readonly #parts: AnyAtOnce<World>;
  readonly #scene: Scene<World, unknown>;
  readonly #gist: boolean;

  constructor(ref: BranchingReferee, parts: AnyAtOnce<World>, scene: Scene<World, unknown>, gist: boolean) {
    [this.#ref, this.#parts, this.#scene, this.#gist] = [ref, parts, scene, gist];
  }

  fighter(side: unknown): Fighter {
    let fighter = this.#bySide.get(side);
    if (fighter) return fighter;
    const id = this.#ref.interner.idOf(side);
    fighter = this.#byId.get(id);
    if (fighter) return fighter;
    fighter = { place: this.fighters.length, side, after: [] };
    this.fighters.push(fighter);
    this.#byId.set(id, fighter);
    this.#bySide.set(side, fighter);
    return fighter;
  }

  stance(fighter: Fighter): NonNullable<Fighter['stance']> {
    if (fighter.stance) return fighter.stance;
    const ref = this.#ref;
    const attack = ref.diceless(() => this.#parts.attack(ref, fighter.side, this.#scene));
    const guard = this.#parts.guard(fighter.side, this.#scene);
    return (fighter.stance = { attack, attackId: ref.interner.idOf(attack), guard, guardId: ref.interner.idOf(guard) });
  }

  #suffer({ side }: Fighter, blow: Blow): number {
    const [ref, parts] = [this.#ref, this.#parts];
    ref.budget.spend(100);
    const hurt = ref.diceless(() => parts.suffer(ref, side, blow, this.#scene));
    return this.fighter(this.#gist && parts.gist ? parts.gist(hurt, this.#scene) : hurt).place;
  }

  /** What these blows do to a side, leaving out those rarer than `least`. */
  runs(fighter: Fighter, { blows, ids, damage, chances }: Blows, least: number): Run[] {
    const runs: Run[] = [];
    let run: Run | undefined;
    for (let index = 0; index < ids.length; index++) {
      const chance = chances[index]!;
      if (chance < least) {
        run = undefined;
        continue;
      }
      const result = (fighter.after[ids[index]!] ??= this.#suffer(fighter, blows[index]!));
      const done = damage[index]!;
      if (run?.result === result) {
        run.last = index;
        run.mostDamage = done;
        run.chance += chance;
      } else runs.push((run = { result, first: index, last: index, leastDamage: done, mostDamage: done, chance }));
    }
    return runs;
  }
}
