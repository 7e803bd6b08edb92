import type { Fight, GameFields } from './scenario/scenario.ts';

/** It is a method, so that a game's ruleset passes for one of any world. */
interface Way<World, G extends GameFields> {
  fights(world: World, attacker: string, given: Partial<Fight<G>>): readonly Partial<Fight<G>>[];
}

/** What a ranking needs to know of a game. `given` are the keys of the fight that its user has set, which stand. */
export interface Worth<World = unknown, G extends GameFields = GameFields> {
  /**
   * The ways to attack that are ranked apart, such as `shooting` and `assault`. Each gives the fights with no table that
   * this unit might choose, or none if it cannot attack so. If left out there is one, `attack`, with every key at its default.
   */
  readonly ways?: Readonly<Record<string, Way<World, G>['fights']>>;
  /** The keys by which the target of such a fight tries to get away, if it may. It has done so if no die is then rolled. */
  evasion?(fight: Partial<Fight<G>>): Partial<Fight<G>> | undefined;
  /** The terms on which the two meet, in words, as far as `given` leaves them open. */
  terms?(given: Partial<Fight<G>>): readonly (string | false)[];
  /** The share that is left of the unit at this place. If left out, it is its `condition`'s `strength`, or else by models. */
  strength?(world: World, unit: number): number;
}
