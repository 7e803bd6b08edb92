import { oncePer } from '../../engine/once.ts';
import type { Standing, Threat } from '../../engine/ruleset.ts';
import { type Fighter, isDown, isSlain } from './combatants.ts';
import type { Keys } from './fields.ts';
import { ATTACK_COSTS, RUNNING, topStride } from './movement.ts';
import { isReady } from './rounds.ts';
import { inMeleeWith, type World } from './world.ts';

const threatsOf = oncePer((is: Fighter): readonly Threat<Keys>[] => {
  const toRun = is.stats['action-points'] - is.options['blow-costs'];
  const charges = toRun * RUNNING >= is.options['shortest-run'];
  const reach = 1 + topStride(is) * Math.max(0, charges ? toRun : is.stats['action-points'] - ATTACK_COSTS);
  const fight = charges ? { distance: is.options['shortest-run'] } : { charge: 'none' as const };
  return [{ reach, ranged: false, fight }];
});

/** A combatant as missions and computer players see it. House: one who has broken holds no objective. */
export function standing(world: World, index: number): Standing<Keys> {
  const one = world.combatants[index]!;
  const { hp: full = 1, 'dies-at': diesAt, 'action-points': points } = one.is.stats;
  const slain = isSlain(one);
  return {
    strength: slain ? 0 : Math.min(1, ((one.body.hp ?? full) - diesAt) / Math.max(1, full - diesAt)),
    fitness: one.broken ? 0.1 : isDown(one) ? 0.5 : 1,
    holds: !one.broken && !slain,
    ready: isReady(one),
    engaged: slain ? [] : inMeleeWith(world, one).map(({ is }) => is.index),
    cover: false,
    pace: topStride(one.is) * points,
    threats: threatsOf(one.is),
    at: one.at && !slain ? [one.at] : [],
  };
}
