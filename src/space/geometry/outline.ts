import { spendInForce } from '../../dice/budget.ts';
import { between, direction, dot, leftOf, plus, samePoint, stepped, type Point } from '../point.ts';
import { nearestOnSegment, segmentsMeet, shareAtCrossing, squareToSegment, turn } from './segment.ts';

/** The corners of a polygon in order, or the two ends of a segment, or a single point. */
export type Outline = readonly Point[];

export function cornerAfter(outline: Outline, index: number): Point {
  return outline[index + 1 === outline.length ? 0 : index + 1]!;
}

export function cornerBefore(outline: Outline, index: number): Point {
  return outline[index === 0 ? outline.length - 1 : index - 1]!;
}

function edgeCount(outline: Outline): number {
  return outline.length === 2 ? 1 : outline.length;
}

/** Drops each corner that repeats the next, such as a first corner written again at the end. */
export function withoutRepeats(outline: Outline): Outline {
  const corners = outline.filter((corner, index) => !samePoint(corner, cornerAfter(outline, index)));
  return corners.length > 0 ? corners : outline.slice(0, 1);
}

/** Positive when the corners run anticlockwise. */
export function signedArea(outline: Outline): number {
  return outline.reduce((sum, corner, index) => sum + turn(outline[0]!, corner, cornerAfter(outline, index)), 0) / 2;
}

/** Whether an anticlockwise outline has no dent. */
export function isConvex(outline: Outline): boolean {
  spendInForce(outline.length);
  return outline.every((corner, index) => turn(cornerBefore(outline, index), corner, cornerAfter(outline, index)) >= 0);
}

/** Whether a point is inside a polygon. A point on the edge may go either way. */
export function encloses(outline: Outline, point: Point): boolean {
  if (outline.length < 3) return false;
  spendInForce(1 + outline.length / 2);
  let inside = false;
  let from = outline[outline.length - 1]!;
  for (const to of outline) {
    const rises = to[1] > point[1];
    if (rises !== from[1] > point[1] && rises === turn(from, to, point) > 0) inside = !inside;
    from = to;
  }
  return inside;
}

/** A point that the edges of both outlines pass through, if there is one. */
export function edgeCrossing(a: Outline, b: Outline): Point | undefined {
  if (a.length === 1 || b.length === 1) return undefined;
  spendInForce(edgeCount(a) * edgeCount(b));
  for (let i = 0; i < edgeCount(a); i++) {
    const from = a[i]!;
    const to = cornerAfter(a, i);
    for (let j = 0; j < edgeCount(b); j++) {
      if (!segmentsMeet(from, to, b[j]!, cornerAfter(b, j))) continue;
      const share = shareAtCrossing(from, to, b[j]!, cornerAfter(b, j));
      return share >= 0 && share <= 1 ? between(from, to, share) : nearestCorner([from, to], b)[1];
    }
  }
  return undefined;
}

/** A point that is in both outlines, if their edges cross or one is inside the other. */
export function sharedPoint(a: Outline, b: Outline): Point | undefined {
  if (encloses(b, a[0]!)) return a[0];
  if (encloses(a, b[0]!)) return b[0];
  return edgeCrossing(a, b);
}

/** The distance between the edges of two outlines that do not cross. */
export function edgeDistance(a: Outline, b: Outline): number {
  if (a.length === 1) return Math.sqrt(squareToEdges(a, b));
  if (b.length === 1) return Math.sqrt(squareToEdges(b, a));
  return Math.sqrt(Math.min(squareToEdges(a, b), squareToEdges(b, a)));
}

function squareToEdges(corners: Outline, outline: Outline): number {
  spendInForce(1 + corners.length * edgeCount(outline));
  let least = Infinity;
  for (let edge = edgeCount(outline) - 1; edge >= 0; edge--) {
    const from = outline[edge]!;
    const to = cornerAfter(outline, edge);
    for (const corner of corners) {
      const square = squareToSegment(corner, from, to);
      if (square < least) least = square;
    }
  }
  return least;
}

/** The corner that is nearest to an outline's edges, and the point on them that it is nearest to. */
export function nearestCorner(corners: Outline, outline: Outline): [corner: Point, foot: Point] {
  spendInForce(10 + corners.length * edgeCount(outline));
  let least = Infinity;
  let bestCorner = corners[0]!;
  let bestEdge = 0;
  for (let edge = 0; edge < edgeCount(outline); edge++) {
    for (const corner of corners) {
      const square = squareToSegment(corner, outline[edge]!, cornerAfter(outline, edge));
      if (square >= least) continue;
      least = square;
      bestCorner = corner;
      bestEdge = edge;
    }
  }
  return [bestCorner, nearestOnSegment(bestCorner, outline[bestEdge]!, cornerAfter(outline, bestEdge))];
}

/** Moves each edge of an anticlockwise polygon inwards, by a hair. */
export function inset(outline: Outline, inches: number): Outline {
  if (outline.length < 3) return outline;
  spendInForce(8 * outline.length);
  let before = leftOf(direction(outline[outline.length - 1]!, outline[0]!));
  return outline.map((corner, index) => {
    const after = leftOf(direction(corner, cornerAfter(outline, index)));
    // The floor keeps the tip of a needle from flying off.
    const moved = stepped(corner, plus(before, after), inches / Math.max(1e-6, 1 + dot(before, after)));
    before = after;
    return moved;
  });
}

/** The convex hull, anticlockwise. */
export function hull(points: readonly Point[]): Outline {
  spendInForce(30 * points.length);
  const sorted = withoutRepeats(points.toSorted((a, b) => a[0] - b[0] || a[1] - b[1]));
  return sorted.length < 3 ? sorted : [...halfHull(sorted), ...halfHull(sorted.toReversed())];
}

function halfHull(sorted: Outline): Outline {
  const chain: Point[] = [];
  for (const point of sorted) {
    while (chain.length > 1 && turn(chain[chain.length - 2]!, chain[chain.length - 1]!, point) <= 0) chain.pop();
    chain.push(point);
  }
  chain.pop();
  return chain;
}
