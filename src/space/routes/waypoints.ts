import { spendInForce } from '../../dice/budget.ts';
import { faces, footOn } from '../geometry/rim-crossings.ts';
import { fan, type Bend, type Rim } from '../geometry/rim.ts';
import {
  between,
  CONTACT,
  direction,
  distance,
  dot,
  heading,
  leftOf,
  plus,
  rounded,
  stepped,
  TOLERANCE,
  type Point,
} from '../point.ts';
import { boxesApart, disc } from '../shape.ts';

/** A corner of the polygon that is drawn round the outside of a rim, between the edges with these two normals. */
export interface Waypoint {
  readonly at: Point;
  readonly first: Point;
  readonly last: Point;
  /** The length of the polygon's edges here, or a little more. */
  readonly stride: number;
}

/** Going round a 20-sided polygon is 0.8% further than going round the circle inside it. */
export const COMPASS: readonly Point[] = Array.from({ length: 20 }, (_, index) => heading(index * 18));

const HALF_STEP = heading(9);
const HALF_EDGE = HALF_STEP[1] / HALF_STEP[0];
const BULGE = 1 / HALF_STEP[0];

const QUARTERS = [0, 90, 180, 270].map((degrees) => [heading(degrees), heading(degrees + 90)] as const);

const MOST_POINTS_A_SIDE = 1000;

/** Points all along a rim, about so many inches apart on its sides. */
export function pointsOn(rim: Rim, inches: number): Point[] {
  spendInForce(100 * rim.pieces.length);
  return rim.pieces.flatMap((piece) => {
    if (piece.kind === 'bend') {
      const normals = piece.normals ? fan(...piece.normals, COMPASS) : COMPASS;
      return normals.map((normal) => stepped(piece.centre, normal, piece.radius));
    }
    const count = Math.min(MOST_POINTS_A_SIDE, Math.ceil(distance(piece.from, piece.to) / inches));
    return Array.from({ length: count }, (_, step) => between(piece.from, piece.to, step / count));
  });
}

export function bendsOf(rims: readonly Rim[]): Bend[] {
  return rims.flatMap((rim) => rim.pieces.filter((piece) => piece.kind === 'bend'));
}

/** The places where a short route may turn as it rounds a bend. `walls` are the rims that it may squeeze past. */
export function waypointsRound(bend: Bend, walls: readonly Rim[]): Waypoint[] {
  const { centre, radius } = bend;
  spendInForce((bend.normals ? 200 : 800) + walls.length);
  const splits = radius === 0 ? [] : [...COMPASS, ...pinches(bend, walls)];
  const waypoints: Waypoint[] = [];
  for (const [from, to] of bend.normals ? [bend.normals] : QUARTERS) {
    const normals = fan(from, to, splits);
    for (let step = 1; step < normals.length; step++) {
      const first = normals[step - 1]!;
      const last = normals[step]!;
      const at = radius === 0 ? centre : stepped(centre, plus(first, last), radius / (1 + dot(first, last)));
      waypoints.push({ at: rounded(at), first, last, stride: 2.1 * HALF_EDGE * radius });
    }
  }
  return waypoints;
}

/** The directions of gaps so tight that a corner of the polygon could close them. It gets a flat edge there. */
function pinches({ centre, radius }: Bend, walls: readonly Rim[]): Point[] {
  const furthest = radius * (2 * BULGE - 1);
  const surroundings = disc(centre, furthest);
  const normals: Point[] = [];
  for (const wall of walls) {
    if (boxesApart(wall, surroundings, 0)) continue;
    for (const piece of wall.pieces) {
      const foot = footOn(piece, centre);
      if (!foot || (piece.kind === 'bend' && piece.centre === centre)) continue;
      const inches = distance(centre, foot);
      if (inches >= radius - TOLERANCE && inches <= furthest) normals.push(direction(centre, foot));
    }
  }
  return normals;
}

/** Whether the line from a waypoint to a point skims the polygon. A shortest route turns only on such lines. */
export function skims({ at, first, last }: Waypoint, point: Point): boolean {
  const x = point[0] - at[0];
  const y = point[1] - at[1];
  const a = x * first[0] + y * first[1];
  const b = x * last[0] + y * last[1];
  const slack = 4 * TOLERANCE;
  return !((a > slack && b > slack) || (a < -slack && b < -slack));
}

/** A point between a bend and its polygon sees hardly any waypoints. These are its ways out, one to each side. */
export function doors(bends: readonly Bend[], point: Point): Point[] {
  spendInForce(20 + bends.length / 2);
  const found: Point[] = [];
  for (const bend of bends) {
    if (Math.abs(bend.centre[0] - point[0]) >= bend.radius * BULGE) continue;
    const inches = distance(bend.centre, point);
    if (inches >= bend.radius * BULGE || inches < bend.radius - CONTACT - 2 * TOLERANCE || !faces(bend, point))
      continue;
    const tangent = leftOf(direction(bend.centre, point));
    for (const side of [1, -1]) found.push(rounded(stepped(point, tangent, side * bend.radius * HALF_EDGE)));
  }
  return found;
}
