import type { Refusal } from '../errors.ts';
import type { Stand } from '../position/board.ts';
import type { ActionIn, CardIn, KeysIn, Position, UnitIn } from '../position/position.ts';
import type { Fight, Spot } from '../scenario/scenario.ts';
import type { Next } from '../steps.ts';

/** What a move may cross. No path crosses an enemy or leaves the table, and no base ends on another. */
export interface Passage {
  /** The kinds of terrain that stop it, and those where each inch costs two. */
  readonly blockedBy?: readonly string[];
  readonly slowedBy?: readonly string[];
  /** It stays over this far from every enemy but its target. */
  readonly keepAway?: number;
  /** Each model ends within this of another of its unit. */
  readonly coherency?: number;
}

/** An action as it is being taken, or only thought of. In the second case it may lack its target and its paths. */
export interface Order<World extends Position> {
  readonly world: World;
  readonly unit: UnitIn<World>;
  readonly action: ActionIn<World>;
  readonly enemy: UnitIn<World> | undefined;
}

/** A reason that an action cannot be taken, if it holds. */
export type Unless<World extends Position> = (order: Order<World>) => Refusal | undefined;

/** How far an action moves a unit. */
export interface MoveRule<World extends Position> {
  /** In inches, or hexes. */
  distance(model: CardIn<World>['roster'][number], order: Order<World>): number;
  /** What it may cross. Given this, the engine makes the move before `first`; otherwise `first` makes it. */
  readonly through?: Passage;
  /** What a path uses of the distance, where that can differ from its length. */
  spent?(stand: Stand<CardIn<World>>, path: readonly Spot[], order: Order<World>): number;
}

/** What an action may be aimed at. */
export interface TargetRule<World extends Position> {
  /** The widest gap to an enemy, counting the action's own move; for shooting, each range that the unit has. */
  reach(order: Order<World>): number | readonly number[];
  /** Whether it is done from afar. */
  readonly ranged?: boolean;
  /** Whether its fight waits for the end of the turn. */
  readonly pending?: boolean;
  /** Whether the action may be taken with no target. */
  readonly optional?: boolean;
  /** Whether it may be aimed at a friend, who is then the order's `enemy`. */
  readonly friends?: boolean;
  /** The enemy that is meant where none is named, if one plainly is. */
  usual?(order: Order<World>): UnitIn<World> | undefined;
  /** The rule that refuses a friend or a destroyed unit, if it is not the action's own. */
  readonly rule?: string;
  /** Why this enemy will not do. */
  readonly unless?: readonly ((order: Order<World> & { readonly enemy: UnitIn<World> }) => Refusal | undefined)[];
  /** As in "Charge Wardens with a Move"; the action's name and then the enemy's, if left out. */
  label?(enemy: string): string;
}

/** One row of a game's table of actions. */
export interface ActionRule<World extends Position> {
  readonly name: string;
  readonly rule: string;
  /** The keys that may go with it. Left out, they are those that its `move` and its `target` need. */
  readonly keys?: readonly string[];
  /** Who may not take it. The first reason that holds is given. */
  readonly unless?: readonly Unless<World>[];
  /** The world once it is paid for. Throws a `Refusal` if it cannot be. */
  cost?(order: Order<World>): World;
  /** The ways in which it may be taken, such as at each stride, where there is more than one. */
  ways?(order: Order<World>): readonly { readonly name: string; readonly keys: Partial<ActionIn<World>> }[];
  readonly move?: MoveRule<World>;
  readonly target?: TargetRule<World>;
  /** Its first step, in the world where it is paid for. Throws a `Refusal` for paths or shots that are illegal. */
  first?(order: Order<World>): Next<World>;
  /** The question that it amounts to, if any, besides the two names. With no table it is given a `distance`, and the `reach` that is meant. */
  fight?(order: Order<World>, distance?: number, reach?: number): Partial<Fight<KeysIn<World>>> | undefined;
}

/** The same order, in a world that has changed. */
export const orderIn = <World extends Position>(order: Order<World>, world: World): Order<World> => ({
  world,
  unit: world.units[order.unit.card.index]!,
  action: order.action,
  enemy: order.enemy && world.units[order.enemy.card.index],
});
