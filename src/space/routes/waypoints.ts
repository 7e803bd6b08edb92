import { spendInForce } from '../../dice/budget.ts';
import { breaks, type Limit } from '../course.ts';
import { faces, footOn } from '../geometry/rim-crossings.ts';
import { fan, type Bend, type Rim } from '../geometry/rim.ts';
import {
  between,
  CONTACT,
  cross,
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
import { boxesApart, disc, type Shape } from '../shape.ts';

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

/** The places where a short route may turn as it rounds a bend. `walls` are the rims that it may squeeze past. */
export function waypointsRound(bend: Bend, walls: readonly Rim[]): Waypoint[] {
  const { centre, radius } = bend;
  spendInForce((bend.normals ? 250 : 1000) + walls.length);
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

/** Whether a bend is so deep in other things that no base can stand on it or its waypoints. It is quick, and false proves nothing. */
export function isBuried({ centre, radius, normals }: Bend, body: Shape, others: readonly Limit[]): boolean {
  // A waypoint is within half an edge of some point of the compass, and a base on it covers this much round that point.
  const core = innerRadius(body) - radius * HALF_EDGE - 3 * CONTACT;
  if (radius === 0 || core <= 0 || others.length < 2) return false;
  let likeliest = others[0]!;
  for (const way of COMPASS) {
    if (normals && (cross(normals[0], way) < -HALF_EDGE || cross(way, normals[1]) < -HALF_EDGE)) continue;
    const ground = disc(stepped(centre, way, radius), core);
    spendInForce(5);
    if (breaks(ground, likeliest)) continue;
    spendInForce(others.length / 4);
    const found = others.find((limit) => !boxesApart(ground, limit.shape, limit.berth) && breaks(ground, limit));
    if (!found) return false;
    likeliest = found;
  }
  return true;
}

/** Of the largest circle that a base holds. */
function innerRadius({ corners, radius }: Shape): number {
  if (corners.length === 1) return radius;
  return Math.min(distance(corners[0]!, corners[1]!), distance(corners[1]!, corners[2]!)) / 2;
}

/** How far from a bend's centre another rim may be, and still pinch it. */
export const pinchingRange = (radius: number): number => radius * (2 * BULGE - 1);

/** The directions of gaps so tight that a corner of the polygon could close them. It gets a flat edge there. */
function pinches({ centre, radius }: Bend, walls: readonly Rim[]): Point[] {
  const furthest = pinchingRange(radius);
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
  return isBetween(x * first[0] + y * first[1], x * last[0] + y * last[1]);
}

/** The numbers of the places that a waypoint `skims` to, given the x and y of each in turn. */
export function skimmed({ at, first, last }: Waypoint, places: Float64Array): number[] {
  const [atX, atY, firstX, firstY, lastX, lastY] = [at[0], at[1], first[0], first[1], last[0], last[1]];
  const found: number[] = [];
  for (let place = 0; place < places.length; place += 2) {
    const x = places[place]! - atX;
    const y = places[place + 1]! - atY;
    if (isBetween(x * firstX + y * firstY, x * lastX + y * lastY)) found.push(place >> 1);
  }
  return found;
}

/** Whether a line lies between two edges, given how far it leads out from each. */
function isBetween(a: number, b: number): boolean {
  return a * b <= 0 || Math.abs(a) <= 4 * TOLERANCE || Math.abs(b) <= 4 * TOLERANCE;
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
