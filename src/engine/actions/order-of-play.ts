import { Refusal } from '../errors.ts';
import {
  type ActionIn,
  isDestroyed,
  nextTurn,
  type Position,
  sidesInTurn,
  sideToAct,
  type UnitIn,
  withMarks,
} from '../position/position.ts';
import type { Referee } from '../referee.ts';
import { end, go, type Next } from '../steps.ts';
import type { Order } from './rows.ts';
import type { ActionTable } from './table.ts';

/** Who acts when. */
export interface OrderOfPlay<World extends Position> {
  /** The side that acts next, if any has a unit left to. */
  side(world: World): string | undefined;
  /** The rules' own business that comes before any action. Where no side is left to act, it ends the turn. */
  upkeep(world: World): Next<World> | undefined;
  /** Whether a unit can still act this turn. */
  isReady(world: World, unit: UnitIn<World>): boolean;
  /** Why it is not this unit's go, if it is not. */
  refusal(order: Order<World>): Refusal | undefined;
  /** The world with the unit's activation under way, whoever's turn it is; unchanged, if it is already. */
  activate(order: Order<World>): World;
  /** Puts whatever begins an activation, such as a roll, before its first action's step. */
  opening?(before: Order<World>, activated: Order<World>, action: Next<World>, table: ActionTable<World>): Next<World>;
  /** An action that a script leaves unsaid before this one, such as ending another unit's activation. */
  prelude?(world: World, action: ActionIn<World>): ActionIn<World> | undefined;
}

/** Sides take turns to give one unit one action, until all have the mark `activated`; a side with none left passes. */
export function takingTurns<World extends Position>(rule: string): OrderOfPlay<World> {
  const isReady = (unit: UnitIn<World>) => !isDestroyed(unit) && !unit.marks['activated'];
  const side = (world: World) => sideToAct(world, isReady);
  function endTurn(ref: Referee, { world }: { readonly world: World }): Next<World> {
    ref.note(rule, () => `Turn ${world.turn} ends`);
    return end(nextTurn(world));
  }
  return {
    side,
    upkeep: (world) => (side(world) === undefined ? go(endTurn, { world }) : undefined),
    isReady: (_, unit) => isReady(unit),
    refusal({ world, unit }) {
      const { name } = unit.card;
      if (isDestroyed(unit)) return new Refusal(rule, `${name} is destroyed`);
      if (!isReady(unit)) return new Refusal(rule, `${name} has already acted this turn`);
      return side(world) === unit.card.side ? undefined : new Refusal(rule, `it is the turn of ${side(world)} to act`);
    },
    activate: ({ world, unit: { card } }) => ({
      ...withMarks(world, card, { activated: true } as never),
      side: sidesInTurn(world, card.side)[1] ?? card.side,
    }),
  };
}
