import { within } from '../../space/point.ts';
import { isLocked, volleysAt } from './actions.ts';
import { paceOf } from './candidates.ts';
import type { Orders, Question } from './fields.ts';
import { closestPair } from './pathfinding.ts';
import { standing, type World } from './world.ts';

const questionOf = (attacker: string, defender: string, action: Question['action']): Partial<Question> => ({
  attacker: [attacker],
  defender: [defender],
  action,
});

/** The question of a unit going at an enemy At The Double, unless it could not come within combat range. */
export function chargeOf(world: World, attacker: string, defender: string): Partial<Question> | undefined {
  const [unit, enemy] = [world.field.unit(attacker), world.field.unit(defender)];
  const [own, theirs] = [standing(world, unit.models), standing(world, enemy.models)];
  if (own.length === 0 || theirs.length === 0) return undefined;
  if (isLocked(world, unit))
    return within(closestPair(own, theirs)[2], world.options['combat-range'])
      ? questionOf(attacker, defender, 'none')
      : undefined;
  const reach = paceOf(world, unit, 'at-the-double') + world.options['combat-range'];
  return within(closestPair(own, theirs)[2], reach) ? questionOf(attacker, defender, 'at-the-double') : undefined;
}

export function fightOf(
  world: World,
  { unit, do: pace, target, towards, paths }: Orders,
): Partial<Question> | undefined {
  if (target === undefined || pace === 'hold') return undefined;
  if (pace === 'at-the-double') return chargeOf(world, unit, target);
  if (pace === 'advance' && !towards && !paths) return questionOf(unit, target, 'advance');
  // A move of the player's own is not part of a question, so the shots are taken from where the unit stands.
  const hasShot = volleysAt(world, world.field.unit(unit), world.field.unit(target), 'open-fire').length > 0;
  return hasShot ? questionOf(unit, target, 'open-fire') : undefined;
}
