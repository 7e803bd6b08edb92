import type { Base } from './base.ts';
import { cornerAfter } from './geometry/outline.ts';
import { between, CONTACT, dot, heading, minus, type Point, TOLERANCE, within } from './point.ts';
import { footprint, type Shape, shapeOf, touches } from './shape.ts';

/** A rectangular base, where it stands. */
export interface Oblong {
  readonly base: Extract<Base, { shape: 'rectangle' }>;
  readonly at: Point;
  readonly facing: number;
}

/** The edges of a base, anticlockwise, as the corners of its footprint run. */
export const FLANKS = ['front', 'left', 'rear', 'right'] as const;
/** An edge of a rectangular base. */
export type Flank = (typeof FLANKS)[number];

/** The facing that looks straight out from an edge. */
export function facingOut({ facing }: Oblong, flank: Flank): number {
  return (((facing + 90 * FLANKS.indexOf(flank)) % 360) + 360) % 360;
}

export const isEnd = (flank: Flank): boolean => flank === 'front' || flank === 'rear';

/** How far an edge is from the centre. */
export const reachOf = ({ base }: Oblong, flank: Flank): number => (isEnd(flank) ? base.depth : base.width) / 2;

/** How far each corner of a polygon lies beyond the line that extends an edge. */
function cornersBeyond(oblong: Oblong, flank: Flank, shape: Shape): number[] {
  const out = heading(facingOut(oblong, flank));
  return shape.corners.map((corner) => dot(minus(corner, oblong.at), out) - reachOf(oblong, flank));
}

/** Whether a polygon is wholly on or beyond the line that extends an edge. One in contact may overlap a little. */
export function isBeyond(oblong: Oblong, flank: Flank, shape: Shape): boolean {
  const slack = touches(footprint(oblong.base, oblong.at, oblong.facing), shape) ? CONTACT : 0;
  return within(-slack, Math.min(...cornersBeyond(oblong, flank, shape)));
}

/** The edge that a polygon lies furthest beyond; or two, where it lies square off a corner. */
export function flanksTowards(oblong: Oblong, shape: Shape): Flank[] {
  const inches = FLANKS.map((flank) => Math.min(...cornersBeyond(oblong, flank, shape)));
  return FLANKS.filter((_, index) => inches[index]! >= Math.max(...inches) - 2 * TOLERANCE);
}

/** The part of a convex polygon that is not beyond an edge's line. It must not be wholly beyond. */
export function partShortOf(oblong: Oblong, flank: Flank, shape: Shape): Shape {
  const beyond = cornersBeyond(oblong, flank, shape);
  if (beyond.every((inches) => inches <= 0)) return shape;
  const corners = shape.corners.flatMap((corner, index) => {
    const [here, next] = [beyond[index]!, beyond[(index + 1) % beyond.length]!];
    const crossing = here * next < 0 ? [between(corner, cornerAfter(shape.corners, index), here / (here - next))] : [];
    return here <= 0 ? [corner, ...crossing] : crossing;
  });
  return shapeOf(corners, 0);
}
