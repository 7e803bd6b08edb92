import { type Crowd, within } from '../../board.ts';
import type { Arm } from './attacks.ts';
import type { Card } from './cards.ts';
import type { Stand, World } from './world.ts';

const EYES = 1;

/** WS-TER-2: sight is blocked by what rises over 1 inch above the higher of the two models, and never by models. */
const sees = ({ surfaces }: World, viewer: Stand, target: Stand): boolean =>
  !surfaces.hides(viewer, target, Math.max(viewer.level, target.level) + EYES);

export function sightOf(world: World, viewer: Card, target: Card): 'clear' | 'partial' | 'blocked' {
  const seeing = world.board.of(viewer).map((own) => world.board.of(target).some((other) => sees(world, own, other)));
  return seeing.every(Boolean) ? 'clear' : seeing.some(Boolean) ? 'partial' : 'blocked';
}

export function canShoot(world: World, shooter: Stand, { range, weapon }: Arm, target: Stand): boolean {
  if (!shooter.isNear(target, range)) return false;
  return within(weapon['min-range'], shooter.gapTo(target)) && sees(world, shooter, target);
}

/** The nearest of these that a gun has range and sight to. */
export function targetFor(world: World, shooter: Stand, gun: Arm, targets: Crowd<Stand>): Stand | undefined {
  const nearest = targets.nearest(shooter);
  if (!nearest || canShoot(world, shooter, gun, nearest)) return nearest;
  return shooter.nearestOf(targets.near(shooter, gun.range).filter((target) => canShoot(world, shooter, gun, target)));
}
