import { orient2d } from 'robust-predicates';
import { between, type Point } from '../point.ts';

/** Positive when `c` is to the left of the line from `a` to `b`, and zero only when it is exactly on it. */
export function turn(a: Point, b: Point, c: Point): number {
  // The library's y runs down.
  return -orient2d(a[0], a[1], b[0], b[1], c[0], c[1]);
}

/** Whether the segments ab and cd share a point, their ends included. */
export function segmentsMeet(a: Point, b: Point, c: Point, d: Point): boolean {
  return (
    Math.max(a[0], b[0]) >= Math.min(c[0], d[0]) &&
    Math.max(c[0], d[0]) >= Math.min(a[0], b[0]) &&
    Math.max(a[1], b[1]) >= Math.min(c[1], d[1]) &&
    Math.max(c[1], d[1]) >= Math.min(a[1], b[1]) &&
    Math.sign(turn(a, b, c)) * Math.sign(turn(a, b, d)) <= 0 &&
    Math.sign(turn(c, d, a)) * Math.sign(turn(c, d, b)) <= 0
  );
}

/** How far along the line from `a` (0) to `b` (1) the foot of a point lies. */
export function shareAlong(point: Point, a: Point, b: Point): number {
  const x = b[0] - a[0];
  const y = b[1] - a[1];
  const square = x * x + y * y;
  return square === 0 ? 0 : ((point[0] - a[0]) * x + (point[1] - a[1]) * y) / square;
}

export function nearestOnSegment(point: Point, a: Point, b: Point): Point {
  return between(a, b, Math.max(0, Math.min(1, shareAlong(point, a, b))));
}

export function squareToSegment(point: Point, a: Point, b: Point): number {
  const along = shareAlong(point, a, b);
  const share = along < 0 ? 0 : along > 1 ? 1 : along;
  const x = a[0] + (b[0] - a[0]) * share - point[0];
  const y = a[1] + (b[1] - a[1]) * share - point[1];
  return x * x + y * y;
}

/** How far along the line from `a` (0) to `b` (1) the line cd crosses it; not finite when they are parallel. */
export function shareAtCrossing(a: Point, b: Point, c: Point, d: Point): number {
  const x = d[0] - c[0];
  const y = d[1] - c[1];
  return ((c[0] - a[0]) * y - (c[1] - a[1]) * x) / ((b[0] - a[0]) * y - (b[1] - a[1]) * x);
}
