import { isDestroyed, type Standing } from '../../toolkit.ts';
import { opponentsOf } from './engagement.ts';
import type { Keys } from './fields.ts';
import { isCamouflaged } from './lines-of-fire.ts';
import { isGrounded, tokensToGround } from './suppression.ts';
import { isInside } from './terrain.ts';
import { transportOf } from './transports.ts';
import { has, type Unit, type World } from './units.ts';

/** The share of its Resilience that a unit has left. */
export function strengthOf({ card: { models }, alive, marks }: Unit): number {
  const left = alive.reduce((sum, model) => sum + (models[model]!.stats.resilience ?? 1), -marks.damage);
  return left / models.reduce((sum, { stats }) => sum + (stats.resilience ?? 1), 0);
}

/** How a unit is doing, for missions and computer players. House: a unit that is grounded, or aboard (WP-VEH-5), holds no objective. */
export function condition(world: World, unit: Unit): Partial<Standing<Keys>> {
  const [{ card, marks }, grounded] = [unit, isGrounded(world, unit)];
  const isShaken = marks.suppression > 0 && !isDestroyed(unit);
  const shaken = isShaken ? marks.suppression / tokensToGround(world, unit) : 0;
  const transport = transportOf(world, unit);
  return {
    strength: strengthOf(unit),
    // Tokens cost little until they suppress; and a unit far past being grounded takes longer to rally.
    fitness: grounded ? 0.25 / shaken : 1 - 0.6 * Math.min(1, shaken),
    // WP-TRT-15: nor does one that is Expendable.
    holds: !grounded && !transport && !has(unit, 'Expendable'),
    engaged: opponentsOf(world, unit).map(({ index }) => index),
    cover:
      world.board !== undefined &&
      !isDestroyed(unit) &&
      (isCamouflaged(world, unit) || transport !== undefined || isInside(world.board, card)),
    // A passenger gets about as fast as its transport.
    ...(transport && { pace: 2 * (transport.model.stats.speed ?? 0) }),
  };
}
