import { isDestroyed, oncePer, type Standing, type Threat } from '../../toolkit.ts';
import { chargeReach, closingReach, rangesOf } from './actions.ts';
import type { Keys } from './fields.ts';
import { inMeleeWith } from './map.ts';
import { reachOf } from './melee.ts';
import { LEAST_RANGE } from './shooting.ts';
import { fresh } from './solver-hints.ts';
import { type Card, isDown, type Unit, type World } from './units.ts';

/** What it can do in a fresh round: a shot, a charge, or an attack once it has closed. */
const threatsOf = oncePer((card: Card): Threat<Keys>[] => {
  const { 'shortest-run': distance } = card.options;
  const closing = (reach: number) => ({ reach, moves: reach - reachOf(card), ranged: false });
  const charge = { ...closing(chargeReach(fresh(card))), by: ['charge'], fight: { distance } };
  const attack = {
    ...closing(closingReach(fresh(card))),
    by: ['attack', 'advance'],
    fight: { charge: 'none' as const },
  };
  const shots = rangesOf(card).map((reach) => {
    const fight = { action: 'shoot' as const, distance: Math.max(LEAST_RANGE, Math.ceil(reach / 2)) };
    return { reach, ranged: true, by: ['shoot'], fight };
  });
  // A charge is worth more, so the attack counts only where it reaches further.
  const close = charge.reach <= distance ? [attack] : attack.reach > charge.reach ? [charge, attack] : [charge];
  return [...close, ...shots];
});

/** House: one who has broken holds no objective. */
export function condition(world: World, unit: Unit): Partial<Standing<Keys>> {
  const { hp: full = 1, 'dies-at': diesAt } = unit.card.stats;
  const [{ hp = full, broken }, slain] = [unit.marks, isDestroyed(unit)];
  return {
    strength: slain ? 0 : Math.min(1, (hp - diesAt) / Math.max(1, full - diesAt)),
    fitness: broken ? 0.1 : isDown(unit) ? 0.5 : 1,
    holds: !broken && !slain,
    engaged: slain ? [] : inMeleeWith(world, unit).map(({ card }) => card.index),
    threats: threatsOf(unit.card),
    tired: undefined,
    // Nothing is gained by coming at an enemy from behind.
    facing: undefined,
  };
}
