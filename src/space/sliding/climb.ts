import type { Path } from '../course.ts';
import { distance, heading, leftOf, rounded, stepped } from '../point.ts';
import type { Body } from './body.ts';
import type { Surfaces } from './surfaces.ts';

const CLIMB_STEP = 0.5;
const COMPASS = Array.from({ length: 16 }, (_, point) => heading(point * 22.5));

/** Short paths that end on the level of another base, the nearest to it first. What is in their way is not checked. */
export function climbsTowards(body: Body, inches: number, target: Body, surfaces: Surfaces): Path[] {
  const reach = inches - Math.abs(target.level - body.level);
  if (reach <= 0 || surfaces.edgesNear(body.level, body.shape, reach).length === 0) return [];
  const gap = body.movedTo(body.at, target.level).gapTo(target);
  const ahead = target.awayFrom(body);
  const paths = [[stepped(body.at, ahead, Math.min(gap, reach))]];
  // The whole base must cross the edge, so nothing shorter than its own width will do.
  const least = 2 * Math.min(body.outline.maxX, body.outline.maxY);
  for (let length = reach; length >= least; length -= CLIMB_STEP)
    paths.push(...COMPASS.map((towards) => [stepped(body.at, towards, length)]));
  // A base right at the edge has to be stepped round first.
  const aside = body.radius + target.radius;
  for (const side of reach > aside ? [aside, -aside] : []) {
    const corner = stepped(body.at, leftOf(ahead), side);
    paths.push([corner, stepped(corner, ahead, Math.min(reach - aside, gap + aside))]);
  }
  return paths
    .map((path) => path.map(rounded))
    .filter((path) => surfaces.heightAt(path.at(-1)!) === target.level)
    .sort((a, b) => distance(a.at(-1)!, target.at) - distance(b.at(-1)!, target.at));
}
