import { oncePer } from '../../engine/once.ts';
import { isWithin, middle, shapeOf } from '../../space/shape.ts';
import { sight } from '../../space/sight.ts';
import { inchesBetween, isNear } from '../../space/sliding/body.ts';
import type { Surfaces } from '../../space/sliding/surfaces.ts';
import type { Arm } from './attacks.ts';
import type { Stand, World } from './world.ts';

/** A model sees over whatever rises no more than this above the higher of it and its target. */
const EYES = 1;

const screensOf = oncePer((surfaces: Surfaces) => {
  const walls = surfaces.walls.map(({ shape, height }) => ({
    shape,
    top: height === 0 ? Infinity : surfaces.heightAt(middle(shape)) + height,
  }));
  return [...walls, ...surfaces.raised.map(({ shape, height }) => ({ shape, top: height }))];
});

/** WS-TER-2: tall walls and higher roofs block sight, and models do not. */
export function sees({ field: { surfaces } }: World, viewer: Stand, target: Stand): boolean {
  if (surfaces.walls.length + surfaces.raised.length === 0) return true;
  const eyes = Math.max(viewer.level, target.level) + EYES;
  const blockers = screensOf(surfaces).flatMap(({ shape, top }) => (top > eyes ? [shape] : []));
  const line = shapeOf([viewer.at, target.at], 0);
  return (
    !blockers.some((shape) => isWithin(line, shape, 0)) || sight(viewer.shape, target.shape, blockers) !== 'blocked'
  );
}

export function canShoot(world: World, shooter: Stand, { range, weapon }: Arm, target: Stand): boolean {
  if (!isNear(shooter, target, range)) return false;
  const least = weapon['min-range'];
  return (least === 0 || inchesBetween(shooter, target) >= least - 1e-6) && sees(world, shooter, target);
}

/** The nearest of these that a gun has range and sight to. */
export function markFor(world: World, shooter: Stand, gun: Arm, targets: readonly Stand[]): Stand | undefined {
  let mark: Stand | undefined;
  let least = Infinity;
  for (const target of targets) {
    const inches = inchesBetween(shooter, target);
    if (inches >= least - 1e-6 || !canShoot(world, shooter, gun, target)) continue;
    mark = target;
    least = inches;
  }
  return mark;
}
