import { Refusal } from '../../engine/errors.ts';
import { plural } from '../../engine/wording.ts';
import { endBreach, type Mover } from '../../space/course.ts';
import { withFewerCorners } from '../../space/geometry/fewer-corners.ts';
import { footOn } from '../../space/geometry/rim-crossings.ts';
import { rimOf } from '../../space/geometry/rim.ts';
import { direction, distance, dot, ORIGIN, type Point, rounded, within } from '../../space/point.ts';
import { haveSameBody } from '../../space/routes/journey.ts';
import { pointsOn } from '../../space/routes/waypoints.ts';
import {
  contains,
  disc,
  footprint,
  gap,
  leastGap,
  nearest,
  onTable,
  overlaps,
  type Shape,
  shapeOf,
  touches,
} from '../../space/shape.ts';
import { allHave, allowanceOf, type Going, moverOf, type Start, type Way } from './course.ts';
import { baseOf, modelOf, type Piece } from './ground.ts';

/** Why a unit could not enter a piece from where it stands (WP-TER-9), if it could not. */
export function entryRefusal(going: Going, piece: Piece): Refusal | undefined {
  const { ground, unit, double } = going;
  const stands = ground.stands[unit]!;
  const { name } = ground.field.rosters[unit]!;
  const holder = ground.field.rosters[ground.garrisons.indexOf(piece.index)];
  if (holder) {
    const rule = holder.side === ground.field.rosters[unit]!.side ? 'WP-TER-9' : 'WP-TER-11';
    return new Refusal(rule, `${piece.name} is held by ${holder.name}, and holds one unit`);
  }
  if (stands.length > (piece.capacity ?? Infinity)) {
    return new Refusal(
      'WP-TER-9',
      `${piece.name} holds ${plural(piece.capacity ?? 0, 'team')}, and ${name} has ${stands.length}`,
    );
  }
  // WP-TRT-6: Reckless Advance may Double Move straight in.
  const reckless = double && allHave(going, 'Reckless Advance');
  if (double && !reckless) return new Refusal('WP-TER-2', `a Double Move cannot enter ${piece.name}`);
  if (!reckless && !stands.some((stand) => touches(baseOf(ground, stand), piece.shape))) {
    return new Refusal('WP-TER-9', `${name} must end a movement touching ${piece.name} before entering it`);
  }
  const far = stands.find((stand) => !within(gap(baseOf(ground, stand), piece.shape), allowanceOf(going, stand)));
  if (!far) return undefined;
  return new Refusal(
    'WP-TER-9',
    `team ${far.model + 1} is too far from ${piece.name} to enter`,
    nearest(baseOf(ground, far), piece.shape),
  );
}

const MOST_SPOTS = 20_000;

/** A place inside for each model, nearest to where it stands; or nothing if they do not all fit. */
export function placesInside({ ground, unit }: Going, { shape }: Piece): Point[] | undefined {
  const stands = ground.stands[unit]!;
  const taken: Shape[] = [];
  const places: Point[] = [];
  for (const stand of stands) {
    const { minX, maxX, minY, maxY } = baseOf(ground, stand);
    const [wide, deep] = [maxX - minX, maxY - minY];
    const spots: Point[] = [];
    for (let y = shape.minY + deep / 2; within(y + deep / 2, shape.maxY) && spots.length < MOST_SPOTS; y += deep / 2) {
      for (let x = shape.minX + wide / 2; within(x + wide / 2, shape.maxX) && spots.length < MOST_SPOTS; x += wide / 2)
        spots.push(rounded([x, y]));
    }
    const at = (spot: Point) => footprint(modelOf(ground, stand).base, spot, stand.facing);
    // Rows are filled in order, which packs tighter than each model taking its nearest spot.
    const place = spots.find((spot) => contains(shape, at(spot)) && !taken.some((other) => overlaps(other, at(spot))));
    if (!place) return undefined;
    taken.push(at(place));
    places.push(place);
  }
  return places;
}

/** WP-TER-10: a model that leaves is measured from the point of the piece's edge nearest to where it comes out. */
export function edgeNearest({ shape: { corners } }: Piece, point: Point): Point {
  const spans = corners.map((corner, index) =>
    nearest(shapeOf([corner, corners[(index + 1) % corners.length]!], 0), disc(point, 0)),
  );
  return spans.reduce((best, span) => (span.inches < best.inches ? span : best)).from;
}

/** WP-TER-10: no part of a base may end further out than the move allows. This is how far it reaches past its centre. */
export function overhang(piece: Piece, { base, at, facing }: Pick<Mover, 'base' | 'at' | 'facing'>): number {
  const [{ corners, radius }, out] = [footprint(base, ORIGIN, facing), direction(edgeNearest(piece, at), at)];
  return radius + Math.max(...corners.map((corner) => dot(corner, out)));
}

const EXIT_SPACING = 0.25;
const JUST_OUTSIDE = 0.001;

/** Every place just outside its piece where a model has room, among them the nearest to each of `aims`. */
function exitsFor(mover: Mover, piece: Piece, way: Way, aims: readonly Point[]): Point[] {
  const { base, facing } = mover;
  const rim = rimOf(withFewerCorners(piece.shape), footprint(base, ORIGIN, facing), JUST_OUTSIDE);
  const feet = rim.pieces.flatMap((each) => aims.map((aim) => footOn(each, aim)).filter((foot) => foot !== undefined));
  const isFree = (at: Point) => {
    if (way.size && !onTable(footprint(base, at, facing), way.size)) return false;
    const edge = { ...mover, at: edgeNearest(piece, at) };
    return [...way.barriers, ...way.occupied].every((barrier) => !endBreach(edge, [at], barrier));
  };
  return [...feet, ...pointsOn(rim, EXIT_SPACING)].map(rounded).filter(isFree);
}

/** What a unit is leaving its piece for. */
export interface Leaving {
  readonly aims: readonly Point[];
  /** The highest is the best place to come out. A place that is no use at all scores minus infinity. */
  readonly score: (spot: Point) => number;
}

/** The ways for a unit to come out of its piece together, the best first. */
export function* waysOut(going: Going, piece: Piece, way: Way, { aims, score }: Leaving): Generator<Start[]> {
  const movers = going.ground.stands[going.unit]!.map((stand) => moverOf(going, stand));
  const exits: Point[][] = [];
  for (const mover of movers) {
    const twin = exits[movers.findIndex((other) => haveSameBody(mover, other))];
    exits.push(twin ?? exitsFor(mover, piece, way, aims));
  }
  const doors = exits[0]!.map((at) => ({ at, worth: score(at) })).filter(({ worth }) => worth > -Infinity);
  const tried: Point[] = [];
  for (const { at: door } of doors.sort((a, b) => b.worth - a.worth)) {
    if (tried.some((other) => distance(door, other) < 2 * EXIT_SPACING)) continue;
    tried.push(door);
    const taken: Shape[] = [];
    const starts = movers.map((mover, index): Start => {
      const shapeAt = (at: Point) => footprint(mover.base, at, mover.facing);
      const nearby = exits[index]!.toSorted((a, b) => distance(a, door) - distance(b, door));
      // Where the way out is too narrow for them all, they come out one after another.
      const free = nearby.find((each) => !taken.some((other) => overlaps(other, shapeAt(each), 0)));
      const at = free && within(leastGap(shapeAt(free), taken), way.coherency.inches) ? free : (nearby[0] ?? door);
      taken.push(shapeAt(at));
      const spent = distance(edgeNearest(piece, at), at) + overhang(piece, { ...mover, at });
      return { ...mover, at, allowance: Math.max(0, mover.allowance - spent), before: [at] };
    });
    yield starts;
  }
}
