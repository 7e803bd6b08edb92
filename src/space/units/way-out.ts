import { spendInForce } from '../../dice/budget.ts';
import { type Course, endBreach, endOf, type Mover } from '../course.ts';
import { withFewerCorners } from '../geometry/fewer-corners.ts';
import { footOn } from '../geometry/rim-crossings.ts';
import { rimOf, SPECK } from '../geometry/rim.ts';
import { direction, distance, dot, ORIGIN, type Point, rounded, stepped, within } from '../point.ts';
import { haveSameBody } from '../routes/journey.ts';
import { pointsOn } from '../routes/waypoints.ts';
import { contains, disc, footprint, gap, leastGap, nearest, onTable, overlaps, type Shape, shapeOf } from '../shape.ts';
import type { Start } from './stairs.ts';

const MOST_SPOTS = 20_000;

/** A place inside a shape for each mover; or nothing if they do not all fit. */
export function placesInside(movers: readonly Mover[], shape: Shape): Point[] | undefined {
  const taken: Shape[] = [];
  const places: Point[] = [];
  for (const mover of movers) {
    const { minX, maxX, minY, maxY } = endOf(mover, []);
    const [wide, deep] = [maxX - minX, maxY - minY];
    const spots: Point[] = [];
    for (let y = shape.minY + deep / 2; within(y + deep / 2, shape.maxY) && spots.length < MOST_SPOTS; y += deep / 2) {
      for (let x = shape.minX + wide / 2; within(x + wide / 2, shape.maxX) && spots.length < MOST_SPOTS; x += wide / 2)
        spots.push(rounded([x, y]));
    }
    spendInForce(5 * spots.length);
    const at = (spot: Point) => endOf(mover, [spot]);
    // Rows are filled in order, which packs tighter than each model taking its nearest spot.
    const place = spots.find((spot) => contains(shape, at(spot)) && !taken.some((other) => overlaps(other, at(spot))));
    if (!place) return undefined;
    taken.push(at(place));
    places.push(place);
  }
  return places;
}

/** The point of a shape's edge that is nearest to a point, inside it or out. */
export function edgeNearest({ corners, radius }: Shape, point: Point): Point {
  const spans = corners.map((corner, index) =>
    nearest(shapeOf([corner, corners[(index + 1) % corners.length]!], 0), disc(point, 0)),
  );
  const { from } = spans.reduce((best, span) => (span.inches < best.inches ? span : best));
  return radius > 0 ? stepped(from, direction(from, point), radius) : from;
}

/** How much further from a shape than its centre a base reaches. */
export function overhang(shape: Shape, { base, at, facing }: Pick<Mover, 'base' | 'at' | 'facing'>): number {
  const [{ corners, radius }, out] = [footprint(base, ORIGIN, facing), direction(edgeNearest(shape, at), at)];
  return radius + Math.max(...corners.map((corner) => dot(corner, out)));
}

/** The outline of all the ground that is within so many inches of a shape. */
export function outlineRound(shape: Shape, inches: number): Point[] {
  const isOnIt = (point: Point) => within(inches, gap(shape, disc(point, 0)));
  return pointsOn(rimOf(shape, SPECK, inches), 0.5).filter(isOnIt);
}

const EXIT_SPACING = 0.25;
const JUST_OUTSIDE = 0.001;

/** Every place just outside a shape where a mover has room, among them the nearest to each of `aims`. */
function exitsFor(mover: Mover, shape: Shape, course: Course, aims: readonly Point[]): Point[] {
  const rim = rimOf(withFewerCorners(shape), endOf(mover, [ORIGIN]), JUST_OUTSIDE);
  const feet = rim.pieces.flatMap((each) => aims.map((aim) => footOn(each, aim)).filter((foot) => foot !== undefined));
  const isFree = (at: Point) => {
    if (course.size && !onTable(endOf(mover, [at]), course.size)) return false;
    const edge = { ...mover, at: edgeNearest(shape, at) };
    return [...course.barriers, ...course.occupied].every((barrier) => !endBreach(edge, [at], barrier));
  };
  return [...feet, ...pointsOn(rim, EXIT_SPACING)].map(rounded).filter(isFree);
}

/** What a unit is coming out for. */
export interface Purpose {
  readonly aims: readonly Point[];
  /** The highest is the best place to come out. A place that is no use at all scores minus infinity. */
  readonly score: (spot: Point) => number;
}

/** The ways for a unit to come out of a shape together, the best first. Each is measured from the shape's edge. */
export function* waysOut(
  movers: readonly Mover[],
  shape: Shape,
  course: Required<Pick<Course, 'coherency'>> & Course,
  { aims, score }: Purpose,
): Generator<Start[]> {
  const exits: Point[][] = [];
  for (const mover of movers) {
    const twin = exits[movers.findIndex((other) => haveSameBody(mover, other))];
    exits.push(twin ?? exitsFor(mover, shape, course, aims));
  }
  const doors = exits[0]!.map((at) => ({ at, worth: score(at) })).filter(({ worth }) => worth > -Infinity);
  const tried: Point[] = [];
  for (const { at: door } of doors.sort((a, b) => b.worth - a.worth)) {
    if (tried.some((other) => distance(door, other) < 2 * EXIT_SPACING)) continue;
    tried.push(door);
    const taken: Shape[] = [];
    yield movers.map((mover, index): Start => {
      const shapeAt = (at: Point) => endOf(mover, [at]);
      const nearby = exits[index]!.toSorted((a, b) => distance(a, door) - distance(b, door));
      // Where the way out is too narrow for them all, they come out one after another.
      const free = nearby.find((each) => !taken.some((other) => overlaps(other, shapeAt(each), 0)));
      const at = free && within(leastGap(shapeAt(free), taken), course.coherency.inches) ? free : (nearby[0] ?? door);
      taken.push(shapeAt(at));
      const spent = distance(edgeNearest(shape, at), at) + overhang(shape, { ...mover, at });
      return { ...mover, at, allowance: Math.max(0, mover.allowance - spent), before: [at] };
    });
  }
}
