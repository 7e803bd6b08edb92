import { spendInForce } from '../dice/budget.ts';
import { withFewerCorners } from './geometry/fewer-corners.ts';
import { cornerAfter, hull, isConvex } from './geometry/outline.ts';
import { eachCrossing, sharesAcross } from './geometry/rim-crossings.ts';
import { rimOf, SPECK, type Rim } from './geometry/rim.ts';
import { between, direction, distance, leftOf, plus, scaled, stepped, TOLERANCE, type Point } from './point.ts';
import { type Box, boxesApart, crosses, disc, isWithin, nearest, overlaps, shapeOf, type Shape } from './shape.ts';

export type Sight = 'clear' | 'partial' | 'blocked';

/** Something that a line of sight can swing until it rests against. */
interface Pivot {
  readonly centre: Point;
  readonly radius: number;
}

/** Candidate lines pass blockers by this much, which is just too far to count as touching. */
const BERTH = 2 * TOLERANCE;

/**
 * Whether none, some or all of the lines from any point of the viewer to any point of the target are cut.
 *
 * The tie rule is that a line which only grazes a blocker decides nothing. It does not spoil a clear view, and it does
 * not open a blocked one, so blockers that abut leave no crack. The answer is the same both ways round.
 */
export function sight(viewer: Shape, target: Shape, blockers: readonly Shape[]): Sight {
  spendInForce(30 + blockers.length);
  const bounds = shapeOf([...viewer.corners, ...target.corners], Math.max(viewer.radius, target.radius));
  const nearby = blockers.filter((blocker) => !boxesApart(bounds, blocker, BERTH));
  if (nearby.length === 0) return 'clear';
  // A fixed order makes even the rounding errors symmetric.
  const order = viewer.minX - target.minX || viewer.minY - target.minY || viewer.maxX - target.maxX;
  const [a, b] = order <= 0 ? [viewer, target] : [target, viewer];

  const view = [a, b, corridor(a, b)];
  const inView = nearby.filter((blocker) => view.some((part) => isWithin(part, blocker, BERTH)));
  if (!inView.some((blocker) => cutsSomeLine(a, b, blocker))) return 'clear';
  return hasOpenLine(a, b, inView, view) ? 'partial' : 'blocked';
}

/** The polygon that, with the two shapes themselves, makes up their convex hull. */
function corridor(a: Shape, b: Shape): Shape {
  const points = [...a.corners, ...b.corners];
  if (a.radius > 0 || b.radius > 0) {
    for (const from of a.corners) {
      for (const to of b.corners) {
        for (const normal of tangentNormals(from, a.radius, to, b.radius)) {
          points.push(stepped(from, normal, a.radius), stepped(to, normal, b.radius));
        }
      }
    }
  }
  return shapeOf(hull(points), 0);
}

function cutsSomeLine(a: Shape, b: Shape, blocker: Shape): boolean {
  if (overlaps(a, blocker) || overlaps(b, blocker)) return true;
  const partsOfB = convexParts(b);
  return convexParts(a).some((first) => partsOfB.some((second) => crosses(corridor(first, second), blocker, [a, b])));
}

/** Every line out of a concave shape crosses one of its edges, so its edges can stand in for it. */
function convexParts(shape: Shape): Shape[] {
  if (isConvex(shape.corners)) return [shape];
  const { corners, radius } = withFewerCorners(shape);
  return corners.map((corner, index) => shapeOf([corner, cornerAfter(corners, index)], radius));
}

/** An open line can be swung until it rests on two pivots, so those lines are the only ones that need trying. */
function hasOpenLine(a: Shape, b: Shape, blockers: readonly Shape[], view: readonly Shape[]): boolean {
  let likeliest: Shape | undefined;
  const isOpen = (from: Point, to: Point): boolean => {
    const line = shapeOf([from, to], 0);
    if (likeliest && isWithin(line, likeliest, 0)) return false;
    likeliest = blockers.find((blocker) => isWithin(line, blocker, 0));
    return !likeliest;
  };
  const shortest = nearest(a, b);
  if (isOpen(shortest.from, shortest.to)) return true;

  const rims = [rimOf(withFewerCorners(a), SPECK, 0), rimOf(withFewerCorners(b), SPECK, 0)] as const;
  const pivots = pivotsOf(rims, blockers, view);
  for (const [index, first] of pivots.entries()) {
    spendInForce(3 * index);
    for (const second of pivots.slice(0, index)) {
      if (missesBox(first, second, rims[0]) || missesBox(first, second, rims[1])) continue;
      const sides = Math.min(first.radius, second.radius) === 0 ? [1] : [1, -1];
      for (const side of sides) {
        for (const normal of tangentNormals(first.centre, first.radius, second.centre, side * second.radius)) {
          const from = stepped(first.centre, normal, first.radius);
          if (joins(rims, from, plus(from, leftOf(normal)), isOpen)) return true;
        }
      }
    }
  }
  return false;
}

/** A quick proof that no line which rests on two pivots comes to a box. False proves nothing. */
function missesBox({ centre: from, radius }: Pivot, other: Pivot, box: Box): boolean {
  const [apart, radii] = [distance(from, other.centre), radius + other.radius];
  if (apart <= radii) return false;
  const [wayX, wayY] = [(other.centre[0] - from[0]) / apart, (other.centre[1] - from[1]) / apart];
  const [x, y] = [(box.minX + box.maxX) / 2 - from[0], (box.minY + box.maxY) / 2 - from[1]];
  const [wide, deep] = [box.maxX - box.minX, box.maxY - box.minY];
  // Such a line passes the first at its radius, and leans from the way to the other by an angle of at most this sine.
  const lean = radii / apart;
  const aside = Math.abs(x * wayY - y * wayX) * Math.sqrt(1 - lean * lean) - Math.abs(x * wayX + y * wayY) * lean;
  return aside > radius + Math.sqrt(wide * wide + deep * deep) / 2 + BERTH;
}

function pivotsOf(ends: readonly Rim[], blockers: readonly Shape[], view: readonly Shape[]): Pivot[] {
  const pivots: Pivot[] = ends.flatMap((rim) => rim.pieces.filter((piece) => piece.kind === 'bend'));
  for (const blocker of blockers) {
    const rim = rimOf(withFewerCorners(blocker), SPECK, BERTH);
    for (const piece of rim.pieces) {
      if (piece.kind === 'side') continue;
      const corner = disc(piece.centre, piece.radius);
      if (view.some((part) => isWithin(part, corner, 0))) pivots.push(piece);
    }
    // A base that is partly inside a blocker looks out from where their edges cross.
    for (const end of ends) eachCrossing(rim, end, (centre) => pivots.push({ centre, radius: 0 }));
  }
  return pivots;
}

/** Whether an endless line has an open stretch that runs from one rim to the other. */
function joins(rims: readonly [Rim, Rim], from: Point, to: Point, isOpen: (a: Point, b: Point) => boolean): boolean {
  const onFirst = sharesAcross(rims[0], from, to);
  if (onFirst.length === 0) return false;
  const stops = [
    ...onFirst.map((share) => ({ share, rim: 0 })),
    ...sharesAcross(rims[1], from, to).map((share) => ({ share, rim: 1 })),
  ].sort((a, b) => a.share - b.share);
  return stops.some((stop, index) => {
    const next = stops[index + 1];
    return next && next.rim !== stop.rim && isOpen(between(from, to, stop.share), between(from, to, next.share));
  });
}

/** The normals of the lines that touch two circles. A negative radius puts its circle on the line's other side. */
function tangentNormals(a: Point, radiusOfA: number, b: Point, radiusOfB: number): Point[] {
  spendInForce(40);
  const lean = (radiusOfA - radiusOfB) / distance(a, b);
  if (!(Math.abs(lean) <= 1)) return [];
  const along = direction(a, b);
  const across = Math.sqrt(1 - lean * lean);
  return [across, -across].map((side) => stepped(scaled(along, lean), leftOf(along), side));
}
