import { spendInForce } from '../dice/budget.ts';
import type { Base } from './base.ts';
import {
  edgeCrossing,
  edgeDistance,
  encloses,
  inset,
  nearestCorner,
  sharedPoint,
  signedArea,
  withoutRepeats,
  type Outline,
} from './geometry/outline.ts';
import {
  between,
  CONTACT,
  distance,
  heading,
  leftOf,
  plus,
  scaled,
  stepped,
  TOLERANCE,
  within,
  type Point,
} from './point.ts';

export interface Box {
  readonly minX: number;
  readonly minY: number;
  readonly maxX: number;
  readonly maxY: number;
}

/** A point, a segment or a simple anticlockwise polygon, grown by a radius. The box includes the radius. */
export interface Shape extends Box {
  readonly corners: Outline;
  readonly radius: number;
}

/** The shortest line between two shapes, as a tape measure would lie. */
export interface Span {
  readonly from: Point;
  readonly to: Point;
  readonly inches: number;
}

/** Takes the corners on trust: use `area` for an outline that may run clockwise or repeat a corner. */
export function shapeOf(corners: Outline, radius: number): Shape {
  let minX = Infinity;
  let minY = Infinity;
  let maxX = -Infinity;
  let maxY = -Infinity;
  for (const corner of corners) {
    if (corner[0] < minX) minX = corner[0];
    if (corner[0] > maxX) maxX = corner[0];
    if (corner[1] < minY) minY = corner[1];
    if (corner[1] > maxY) maxY = corner[1];
  }
  return { corners, radius, minX: minX - radius, minY: minY - radius, maxX: maxX + radius, maxY: maxY + radius };
}

export function disc(centre: Point, radius: number): Shape {
  return shapeOf([centre], radius);
}

/** The ground that a base stands on. A rectangle's corners start at the front right. */
export function footprint(base: Base, at: Point, facing: number): Shape {
  if (base.shape === 'round') return disc(at, base.diameter / 2);
  const forward = heading(facing);
  const front = scaled(forward, base.depth / 2);
  const left = scaled(leftOf(forward), base.width / 2);
  const frontRight = stepped(front, left, -1);
  const frontLeft = plus(front, left);
  return shapeOf(
    [plus(at, frontRight), plus(at, frontLeft), stepped(at, frontRight, -1), stepped(at, frontLeft, -1)],
    0,
  );
}

/** The ground inside a simple outline, which may run either way round. */
export function area(outline: readonly Point[]): Shape {
  const corners = withoutRepeats(outline);
  return shapeOf(signedArea(corners) < 0 ? corners.toReversed() : corners, 0);
}

export function shifted(shape: Shape, by: Point): Shape {
  if (shape.corners.length === 1) return disc(plus(by, shape.corners[0]!), shape.radius);
  return shapeOf(
    shape.corners.map((corner) => plus(by, corner)),
    shape.radius,
  );
}

/** The middle of the bounding box, which for a base is its centre. */
export function middle(box: Box): Point {
  return [(box.minX + box.maxX) / 2, (box.minY + box.maxY) / 2];
}

/** A quick proof that two things are more than `inches` apart. False proves nothing. */
export function boxesApart(a: Box, b: Box, inches: number): boolean {
  return a.minX - b.maxX > inches || b.minX - a.maxX > inches || a.minY - b.maxY > inches || b.minY - a.maxY > inches;
}

/** Inches from edge to edge; 0 when the shapes touch or overlap. */
export function gap(a: Shape, b: Shape): number {
  spendInForce(3);
  const inches = coreDistance(a, b) - (a.radius + b.radius);
  return inches > 0 ? inches : 0;
}

/** The same as `within(gap(a, b), inches)`, but quicker for shapes that are far apart. */
export function isWithin(a: Shape, b: Shape, inches: number): boolean {
  spendInForce(1);
  return !boxesApart(a, b, inches + 2 * TOLERANCE) && within(gap(a, b), inches);
}

/** The gap to the nearest of several shapes; infinite when there are none. */
export function leastGap(shape: Shape, others: readonly Shape[]): number {
  spendInForce(others.length / 2);
  let least = Infinity;
  for (const other of others) if (!boxesApart(shape, other, least)) least = Math.min(least, gap(shape, other));
  return least;
}

/** The nearest of one or more shapes; the earliest, on a tie. */
export function closestOf(shape: Shape, others: readonly Shape[]): Shape {
  const gaps = others.map((other) => gap(shape, other));
  return others[gaps.reduce((best, inches, index) => (inches < gaps[best]! ? index : best), 0)]!;
}

function coreDistance(a: Shape, b: Shape): number {
  if (a.corners.length === 1 && b.corners.length === 1) return distance(a.corners[0]!, b.corners[0]!);
  if (!boxesApart(a, b, 0) && sharedPoint(a.corners, b.corners)) return 0;
  return edgeDistance(a.corners, b.corners);
}

/** Where the gap is measured. Shapes that overlap give one point that is in both. */
export function nearest(a: Shape, b: Shape): Span {
  const shared = boxesApart(a, b, 0) ? undefined : sharedPoint(a.corners, b.corners);
  if (shared) return { from: shared, to: shared, inches: 0 };
  const [cornerOfA, footOnB] = nearestCorner(a.corners, b.corners);
  const [cornerOfB, footOnA] = nearestCorner(b.corners, a.corners);
  const [from, to] =
    distance(cornerOfA, footOnB) <= distance(cornerOfB, footOnA) ? [cornerOfA, footOnB] : [footOnA, cornerOfB];
  const apart = distance(from, to);
  const radii = a.radius + b.radius;
  if (apart > radii) {
    return { from: between(from, to, a.radius / apart), to: between(to, from, b.radius / apart), inches: gap(a, b) };
  }
  const inBoth = radii === 0 ? from : between(from, to, a.radius / radii);
  return { from: inBoth, to: inBoth, inches: 0 };
}

/** Whether two shapes are in contact, or overlap. */
export const touches = (a: Shape, b: Shape): boolean => isWithin(a, b, CONTACT);

/** Whether two shapes overlap by more than `slack`. To be in contact is not to overlap. */
export function overlaps(a: Shape, b: Shape, slack = CONTACT): boolean {
  spendInForce(2);
  if (boxesApart(a, b, -TOLERANCE)) return false;
  const radii = a.radius + b.radius;
  if (radii > TOLERANCE) return coreDistance(a, b) < radii - Math.min(slack, radii / 2) - TOLERANCE;
  if (!sharedPoint(a.corners, b.corners)) return false;
  // A line cannot be shrunk, so the other shape gives up all the slack.
  const each = (slack + TOLERANCE) / (a.corners.length < 3 || b.corners.length < 3 ? 1 : 2);
  return sharedPoint(inset(a.corners, each), inset(b.corners, each)) !== undefined;
}

/** Whether the ground between some bases cuts into a shape. It may go as deep as contact only if one of them stands so. */
export function crosses(ground: Shape, shape: Shape, ends: readonly Shape[]): boolean {
  return overlaps(ground, shape, 0) && (overlaps(ground, shape) || !ends.some((end) => overlaps(end, shape, 0)));
}

/** Whether `inner` is wholly inside `outer`. It may touch the edge. */
export function contains(outer: Shape, inner: Shape): boolean {
  if (outer.radius > 0 || inner.corners.length === 1) {
    return inner.corners.every((corner) => within(inner.radius, depthIn(outer, corner)));
  }
  const core = inner.radius > 0 ? inner.corners : inset(inner.corners, TOLERANCE);
  if (!encloses(outer.corners, core[0]!) || edgeCrossing(outer.corners, core)) return false;
  return within(inner.radius, edgeDistance(outer.corners, core));
}

/** Whether a point is in a shape or on its edge. */
export function covers(shape: Shape, point: Point): boolean {
  return within(0, depthIn(shape, point));
}

/** How far inside a shape a point is; negative outside. */
function depthIn(shape: Shape, point: Point): number {
  const toEdge = edgeDistance([point], shape.corners);
  return shape.radius + (encloses(shape.corners, point) ? toEdge : -toEdge);
}

/** Whether a shape is wholly on a table that runs from the origin to `size`. */
export function onTable(shape: Shape, size: readonly [number, number]): boolean {
  return within(0, shape.minX) && within(0, shape.minY) && within(shape.maxX, size[0]) && within(shape.maxY, size[1]);
}
