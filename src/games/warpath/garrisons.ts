import { Refusal } from '../../engine/errors.ts';
import { plural } from '../../engine/wording.ts';
import { endBreach, type Mover } from '../../space/course.ts';
import { between, distance, leftOf, minus, type Point, rounded, stepped, within } from '../../space/point.ts';
import {
  contains,
  disc,
  footprint,
  gap,
  isWithin,
  nearest,
  onTable,
  overlaps,
  type Shape,
  shapeOf,
} from '../../space/shape.ts';
import { allHave, allowanceOf, type Going, moverOf, type Way } from './course.ts';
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
  if (!reckless && !stands.some((stand) => isWithin(baseOf(ground, stand), piece.shape, 0))) {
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

/** Places for a unit's models just outside its piece, best first by `score`; or nothing if there are too few. */
export function exitsFrom(going: Going, piece: Piece, way: Way, score: (spot: Point) => number): Mover[] | undefined {
  const { corners } = piece.shape;
  const taken: Shape[] = [];
  const movers: Mover[] = [];
  for (const stand of going.ground.stands[going.unit]!) {
    const mover = moverOf(going, stand);
    const { base, facing } = mover;
    const out = (base.shape === 'round' ? base.diameter : distance([0, 0], [base.width, base.depth])) / 2 + 0.001;
    const spots = corners.flatMap((from, index) => {
      const to = corners[(index + 1) % corners.length]!;
      const length = distance(from, to);
      const count = Math.min(200, Math.ceil((2 * length) / out));
      return Array.from({ length: count }, (_, step) =>
        rounded(stepped(between(from, to, (step + 0.5) / count), leftOf(minus(to, from)), -out / length)),
      );
    });
    const isFree = (at: Point) => {
      const shape = footprint(base, at, facing);
      const edge = { ...mover, at: edgeNearest(piece, at) };
      if ((way.size && !onTable(shape, way.size)) || taken.some((other) => overlaps(other, shape))) return false;
      return [...way.barriers, ...way.occupied].every((barrier) => !endBreach(edge, [at], barrier));
    };
    const at = spots.toSorted((a, b) => score(b) - score(a)).find(isFree);
    if (!at || out > mover.allowance) return undefined;
    taken.push(footprint(base, at, facing));
    movers.push({ ...mover, at, allowance: mover.allowance - out });
  }
  return movers;
}
