import { spendInForce } from '../../dice/budget.ts';
import { between, direction, dot, leftOf, plus, samePoint, stepped, type Point } from '../point.ts';
import { nearestOnSegment, segmentsMeet, shareAtCrossing, squareToSegment, turn } from './segment.ts';
import { MANY_CORNERS, type Stretch, stretchesOf } from './stretches.ts';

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
  if (outline.length <= MANY_CORNERS) return crossesOddly(outline, 0, outline.length, point);
  const stretches = stretchesOf(outline);
  spendInForce(3 + stretches.length / 2);
  let inside = false;
  for (const { first, end, centre, radius } of stretches)
    if (Math.abs(centre[1] - point[1]) <= radius && crossesOddly(outline, first, end, point)) inside = !inside;
  return inside;
}

/** Whether an odd number of some edges pass to the right of a point. */
function crossesOddly(outline: Outline, first: number, end: number, point: Point): boolean {
  spendInForce(1 + (end - first) / 2);
  let isOdd = false;
  let from = outline[first]!;
  for (let edge = first; edge < end; edge++) {
    const to = cornerAfter(outline, edge);
    const rises = to[1] > point[1];
    if (rises !== from[1] > point[1] && rises === turn(from, to, point) > 0) isOdd = !isOdd;
    from = to;
  }
  return isOdd;
}

/** The stretches of an outline that may meet the edges of another. */
function stretchesMeeting(outline: Outline, other: Outline): readonly Pick<Stretch, 'first' | 'end'>[] {
  if (outline.length <= MANY_CORNERS) return [{ first: 0, end: edgeCount(outline) }];
  return stretchesOf(outline).filter(({ centre, radius }) => edgeDistance([centre], other) <= radius);
}

/** A point that the edges of both outlines pass through, if there is one. */
export function edgeCrossing(a: Outline, b: Outline): Point | undefined {
  if (a.length === 1 || b.length === 1) return undefined;
  const others = stretchesMeeting(b, a);
  for (const own of stretchesMeeting(a, b)) {
    for (let edge = own.first; edge < own.end; edge++) {
      for (const { first, end } of others) {
        const crossing = crossingOf(a[edge]!, cornerAfter(a, edge), b, first, end);
        if (crossing) return crossing;
      }
    }
  }
  return undefined;
}

function crossingOf(from: Point, to: Point, outline: Outline, first: number, end: number): Point | undefined {
  spendInForce(1 + end - first);
  for (let edge = first; edge < end; edge++) {
    if (!segmentsMeet(from, to, outline[edge]!, cornerAfter(outline, edge))) continue;
    const share = shareAtCrossing(from, to, outline[edge]!, cornerAfter(outline, edge));
    return share >= 0 && share <= 1 ? between(from, to, share) : nearestCorner([from, to], outline)[1];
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
  if (a.length > b.length) return edgeDistance(b, a);
  if (b.length <= MANY_CORNERS) return Math.sqrt(squareBetween(a, b, 0, b.length));
  const stretches = stretchesOf(b);
  const bounds = stretches.map(({ centre, radius }) => edgeDistance([centre], a) - radius);
  const likeliest = bounds.indexOf(Math.min(...bounds));
  const measure = ({ first, end }: Stretch) => Math.sqrt(squareBetween(a, b, first, end));
  let least = measure(stretches[likeliest]!);
  for (let at = 0; at < bounds.length; at++)
    if (at !== likeliest && bounds[at]! < least) least = Math.min(least, measure(stretches[at]!));
  return least;
}

/** The square of the distance from one outline to some corners of another, and to the edges after them. */
function squareBetween(a: Outline, b: Outline, first: number, end: number): number {
  spendInForce(1 + (a.length === 1 ? 1 : 2 * a.length) * (end - first));
  const [edgesOfA, edgesOfB] = [a.length === 1 ? 0 : edgeCount(a), edgeCount(b)];
  let least = Infinity;
  for (let at = first; at < end; at++) {
    const [from, to] = [b[at]!, cornerAfter(b, at)];
    for (let corner = 0; at < edgesOfB && corner < a.length; corner++) {
      const square = squareToSegment(a[corner]!, from, to);
      if (square < least) least = square;
    }
    for (let edge = 0; edge < edgesOfA; edge++) {
      const square = squareToSegment(from, a[edge]!, cornerAfter(a, edge));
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

const insets = new WeakMap<Outline, Map<number, Outline>>();

/** Moves each edge of an anticlockwise polygon inwards, by a hair. */
export function inset(outline: Outline, inches: number): Outline {
  if (outline.length < 3) return outline;
  if (outline.length <= MANY_CORNERS) return (spendInForce(8 * outline.length), movedInwards(outline, inches));
  const known = insets.get(outline) ?? insets.set(outline, new Map()).get(outline)!;
  return known.get(inches) ?? known.set(inches, movedInwards(outline, inches)).get(inches)!;
}

function movedInwards(outline: Outline, inches: number): Outline {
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
