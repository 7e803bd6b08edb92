import { dot, leftOf, type Point, rounded, stepped } from '../point.ts';
import { overlaps } from '../shape.ts';
import type { Body } from './body.ts';
import type { Brink } from './shove.ts';
import type { Surroundings } from './slide.ts';

const LANDING_STEP = 0.25;
/** Steps out and to the side from straight below the edge, nearest first. */
const LANDINGS = Array.from({ length: 13 * 25 }, (_, index): Point => [Math.floor(index / 25), (index % 25) - 12]).sort(
  (a, b) => dot(a, a) - dot(b, b),
);

/** Where a base comes down when it goes over a drop: the nearest clear place below, if there is one. */
export function landing<Owner>(body: Body<Owner>, brink: Brink, around: Surroundings<Owner>): Body<Owner> | undefined {
  const { bodies, surfaces, shuns } = around;
  const across = 2 * (body.outline.radius + Math.max(...body.outline.corners.map((corner) => dot(corner, brink.over))));
  const below = stepped(brink.path.at(-1) ?? body.at, brink.over, across);
  for (const [out, aside] of LANDINGS) {
    const to = rounded(
      stepped(stepped(below, brink.over, out * LANDING_STEP), leftOf(brink.over), aside * LANDING_STEP),
    );
    const landed = body.movedTo(to, surfaces.heightAt(to));
    if (landed.level >= body.level || surfaces.inTheWay(landed.shape)) continue;
    const clashes = (other: Body<Owner> | undefined) =>
      other && landed.touches(other) && (shuns?.(other.of) || overlaps(landed.shape, other.shape));
    if (!bodies.some(clashes)) return landed;
  }
  return undefined;
}
