import { within } from '../../space/point.ts';
import { flat, isLocked, volleysAt } from './actions.ts';
import { paceOf } from './candidates.ts';
import type { Orders, Question } from './fields.ts';
import type { Unit } from './models.ts';
import { marched } from './moves.ts';
import { closestPair } from './pathfinding.ts';
import { standing, stateOf, type World } from './world.ts';

const questionOf = (attacker: string, defender: readonly string[], action: Question['action']): Partial<Question> => ({
  attacker: [attacker],
  defender,
  action,
  reaction: 'best',
});

function isWithin(world: World, unit: Unit, enemy: Unit, inches: number): boolean {
  const [own, theirs] = [standing(world, unit.models), standing(world, enemy.models)];
  return own.length > 0 && theirs.length > 0 && within(closestPair(own, theirs)[2], inches);
}

/** The question of a unit going at an enemy At The Double, unless it could not come within combat range. */
export function chargeOf(world: World, attacker: string, defender: string): Partial<Question> | undefined {
  const [unit, enemy, range] = [world.field.unit(attacker), world.field.unit(defender), world.options['combat-range']];
  const [inRange, locked] = [isWithin(world, unit, enemy, range), isLocked(world, unit)];
  // One that can move no more this turn fights from where it is.
  if (inRange && (locked || stateOf(world, unit).activated)) return questionOf(attacker, [defender], 'none');
  const reaches = !locked && isWithin(world, unit, enemy, paceOf(world, unit, 'at-the-double') + range);
  return reaches ? questionOf(attacker, [defender], 'at-the-double') : undefined;
}

export function fightOf(world: World, orders: Orders): Partial<Question> | undefined {
  const { unit: name, do: pace, target, towards, paths } = orders;
  const unit = world.field.unit(name);
  if (pace === 'hold') return undefined;
  if (paths) {
    if (target !== undefined && pace !== 'at-the-double') return { ...questionOf(name, [target], pace), paths };
    const after = marched(world, unit, flat(paths));
    const foes = world.field.units.flatMap((enemy) =>
      enemy.camp !== unit.camp && isWithin(after, unit, enemy, world.options['combat-range']) ? enemy.name : [],
    );
    // With no target it fires no shot, whatever its pace.
    return foes.length > 0 ? { ...questionOf(name, foes, 'at-the-double'), paths } : undefined;
  }
  if (target === undefined) return undefined;
  if (pace === 'at-the-double') return chargeOf(world, name, target);
  if (pace === 'advance' && !towards) return questionOf(name, [target], 'advance');
  // A move towards a point is not part of a question, so the shots are taken from where the unit stands.
  const hasShot = volleysAt(world, unit, world.field.unit(target), 'open-fire').length > 0;
  return hasShot ? questionOf(name, [target], 'open-fire') : undefined;
}
