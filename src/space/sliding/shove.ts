import { spendInForce } from '../../dice/budget.ts';
import type { Path } from '../course.ts';
import { cross, distance, dot, heading, leftOf, type Point, rightOf, rounded, TOLERANCE, within } from '../point.ts';
import type { Shape } from '../shape.ts';
import { Body } from './body.ts';
import { Slide, type Surroundings } from './slide.ts';
import type { Edge } from './surfaces.ts';

/** A move that a base is made to take. */
export interface Shove<Owner> {
  readonly body: Body<Owner>;
  readonly inches: number;
  /** A unit vector: straight away. */
  readonly heading: Point;
  /** It must never be closing on any of these. */
  readonly from: readonly Body<Owner>[];
  /** Nor on these, if it can go the whole way without. */
  readonly alsoFrom: readonly Body<Owner>[];
  /** Whether the straightest way ends at the table's edge, where otherwise it would slide along it. */
  readonly stopsAtTable?: boolean;
}

/** Where a base first met an edge of some kind, and the way that it would have crossed. */
export interface Brink {
  readonly edge: Edge;
  readonly path: Path;
  readonly over: Point;
}

export interface Shoved {
  readonly path: Path;
  readonly inches: number;
  /** The first drop or table edge on the straightest way, where no way goes the whole distance. */
  readonly brink: Brink | undefined;
}

/** Enough to work along a funnel into a gap of just its own width. */
const MOST_LEGS = 20;
const FAN = Array.from({ length: 24 }, (_, index) => heading(index * 15));

/** Whether a base at (x, y) would be closing on any of these, moving along (dx, dy). */
function closesOn(body: Body, x: number, y: number, dx: number, dy: number, others: readonly Body[]): boolean {
  spendInForce(1 + others.length / 4);
  for (const other of others) {
    const gain =
      body.round && other.round
        ? (x - other.x) * dx + (y - other.y) * dy
        : dot(body.movedTo([x, y]).awayFrom(other), [dx, dy]);
    if (gain < -1e-9) return true;
  }
  return false;
}

/** How far a base must slide along a flat side to be past its end. A disc just rolls off another. */
function pastEnd(body: Body, x: number, y: number, way: Point, met: Body | Edge): number {
  if (body.round && met instanceof Body && met.round) return Infinity;
  const extent = ({ corners, radius }: Shape) => radius + Math.max(...corners.map((corner) => dot(corner, way)));
  return extent(met.shape) + extent(body.outline) - dot([x, y], way);
}

/** Straight on until something is met, then along it, and then straight on again. */
function glide<Owner>(slide: Slide<Owner>, shove: Shove<Owner>, first: Point, from: readonly Body[]): Shoved {
  const { body } = shove;
  const path: Point[] = [];
  let { x, y } = body;
  let dx = first[0];
  let dy = first[1];
  let left = shove.inches;
  let stretch = Infinity;
  let brink: Brink | undefined;
  for (let legs = 0, stuck = 0; legs < MOST_LEGS; legs++) {
    const inches = slide.run(x, y, dx, dy, Math.min(left, stretch));
    if (inches > TOLERANCE) {
      const to = rounded([x + dx * inches, y + dy * inches]);
      path.push(to);
      x = to[0];
      y = to[1];
      left -= inches;
      stuck = 0;
    } else stuck++;
    const { met, normalX, normalY } = slide;
    if (left <= TOLERANCE) break;
    if (!met) {
      if (!closesOn(body, x, y, first[0], first[1], from)) [dx, dy] = first;
      stretch = Infinity;
      continue;
    }
    if (!brink && !(met instanceof Body) && (met.kind === 'drop' || met.kind === 'table'))
      brink = { edge: met, path: [...path], over: [-normalX, -normalY] };
    if (stuck === 2) break;
    const lean = dy * normalX - dx * normalY;
    const turn = lean < 0 ? -1 : 1;
    dx = -normalY * turn;
    dy = normalX * turn;
    if (closesOn(body, x, y, dx, dy, from)) {
      // Only a base that meets something squarely has a choice of sides; any other would be doubling back.
      if (Math.abs(lean) > 0.5 || closesOn(body, x, y, -dx, -dy, from)) break;
      dx = -dx;
      dy = -dy;
    }
    stretch = pastEnd(body, x, y, [dx, dy], met) + slide.berthOf(met);
  }
  return { path, inches: shove.inches - left, brink };
}

/** The ways that close on none of some bases make a wedge, whose sides are square to the two outermost ways of escape. */
function wedgeOf(body: Body, from: readonly Body[]): Point[] {
  spendInForce(from.length);
  let left = body.awayFrom(from[0]!);
  let right = left;
  for (const other of from) {
    const x = body.x - other.x;
    const y = body.y - other.y;
    // Most of a crowd is plainly between the two.
    if (body.round && other.round && left[0] * y < left[1] * x && right[0] * y > right[1] * x) continue;
    spendInForce(5);
    const away = body.awayFrom(other);
    if (cross(left, away) > 1e-9) left = away;
    if (cross(right, away) < -1e-9) right = away;
  }
  return [leftOf(right), rightOf(left)];
}

/** The ways to start that close on nobody, straightest first. */
function headings({ body, heading: ahead }: Shove<unknown>, from: readonly Body[]): Point[] {
  const found: Point[] = [];
  const offer = (way: Point) => closesOn(body, body.x, body.y, way[0], way[1], from) || found.push(way);
  for (const turn of FAN) offer([ahead[0] * turn[0] - ahead[1] * turn[1], ahead[0] * turn[1] + ahead[1] * turn[0]]);
  if (from.length > 0) for (const side of wedgeOf(body, from)) offer(side);
  // Rounded, so that mirror images tie and keep their order.
  const straightness = (way: Point) => Math.round(dot(way, ahead) * 1e9);
  return found.sort((a, b) => straightness(b) - straightness(a));
}

/** The straightest way to go the whole distance, sliding along whatever is met; or else the way that gets furthest. */
export function shoved<Owner>(shove: Shove<Owner>, around: Surroundings<Owner>): Shoved {
  const { body, inches, heading: ahead, from, alsoFrom } = shove;
  const slide = new Slide(body, inches, around);
  const isWhole = (way: Shoved) => within(inches, way.inches);
  const widest = alsoFrom.length > 0 ? alsoFrom : from;
  if (!closesOn(body, body.x, body.y, ahead[0], ahead[1], widest)) {
    const way = glide(slide, shove, ahead, widest);
    if (shove.stopsAtTable && way.brink?.edge.kind === 'table') return way;
    if (isWhole(way)) return way.brink ? { ...way, brink: undefined } : way;
  }
  let tried: Shoved[] = [];
  for (const kept of widest === from ? [from] : [widest, from]) {
    tried = [];
    for (const first of headings(shove, kept)) {
      const way = glide(slide, shove, first, kept);
      if (isWhole(way)) return { ...way, brink: undefined };
      tried.push(way);
    }
  }
  const gone = ({ path }: Shoved) => distance(body.at, path.at(-1) ?? body.at);
  const stay = { path: [], inches: 0, brink: undefined };
  const furthest = tried.reduce((best, way) => (gone(way) > gone(best) + 1e-4 ? way : best), stay);
  return { ...furthest, brink: tried[0]?.brink };
}
