import { Refusal } from '../../engine/errors.ts';
import type { Spot } from '../../engine/scenario/scenario.ts';
import { fullLimit, isOnLevel, type Mover } from '../../space/course.ts';
import { sharesAcross } from '../../space/geometry/rim-crossings.ts';
import { rimOf, SPECK } from '../../space/geometry/rim.ts';
import { between, distance, type Point, within } from '../../space/point.ts';
import { findSpot } from '../../space/routes/find-spot.ts';
import { Journey } from '../../space/routes/journey.ts';
import { covers, footprint, isWithin, type Shape } from '../../space/shape.ts';
import { ranked } from '../../space/units/layout.ts';
import { allowanceOf, type Going, moverOf, type Start, type Way } from './course.ts';
import { baseOf, climbOf, type Ground, type Piece, type Stand } from './ground.ts';

/** The ground, or an upper level of one piece. */
export interface Floor {
  readonly level: number;
  readonly piece?: Piece | undefined;
}

export const GROUND: Floor = { level: 0 };

const levelsOf = (piece: Piece): number => piece.levels ?? 2;

/** The part of a path that is on one level. */
export interface Stretch {
  readonly level: number;
  readonly from: Point;
  readonly path: Point[];
}

/** WP-TER-12: a leg that changes level is walked on the lower of the two. */
export function stretchesOf(start: Point, level: number, spots: readonly Spot[]): Stretch[] {
  const stretches: Stretch[] = [{ level, from: start, path: [] }];
  for (const [x, y, given] of spots) {
    const here = stretches.at(-1)!;
    const next = given ?? here.level;
    if (next < here.level) stretches.push({ level: next, from: here.path.at(-1) ?? here.from, path: [[x, y]] });
    else here.path.push([x, y]);
    if (next > here.level) stretches.push({ level: next, from: [x, y], path: [] });
  }
  return stretches;
}

/** WP-TER-8 and WP-TER-12: each level changed costs the terrain's height. */
export function climbing({ field }: Ground, stand: Stand, path: readonly Spot[], who: string): number {
  let { level, at } = stand;
  let inches = 0;
  for (const [x, y, next = level] of path) {
    const [from, to] = [field.defensibleAt(at), field.defensibleAt([x, y])];
    const piece = level > 0 ? from : to;
    if (next !== level || level > 0) {
      if (field.rosters[stand.unit]!.variant.garrisons || !piece || (next > 0 && to !== piece))
        throw new Refusal('WP-TER-8', `${who} can only be above the ground in defensible terrain with levels`);
      if (!Number.isInteger(next) || next < 0 || next >= levelsOf(piece))
        throw new Refusal('WP-TER-12', `${piece.name} has levels 0 to ${levelsOf(piece) - 1}, and no level ${next}`);
      inches += Math.abs(next - level) * piece.height;
    }
    [level, at] = [next, [x, y]];
  }
  return inches;
}

/** The floors that these models stand on, lowest first. */
export function floorsOf({ field }: Ground, stands: readonly Stand[]): Floor[] {
  const floors: Floor[] = [];
  for (const { at, level } of stands) {
    const piece = level > 0 ? field.defensibleAt(at) : undefined;
    if (!floors.some((floor) => floor.level === level && floor.piece === piece)) floors.push({ level, piece });
  }
  return floors.sort((a, b) => a.level - b.level);
}

/** The upper floors that some model of a unit might climb to. */
export function floorsInReach(going: Going): Floor[] {
  const { ground, unit } = going;
  if (ground.field.rosters[unit]!.variant.garrisons) return [];
  const reaches = (piece: Piece, level: number) => (stand: Stand) => {
    const left = allowanceOf(going, stand) - Math.abs(level * piece.height - climbOf(ground, stand));
    return left >= 0 && isWithin(baseOf(ground, stand), piece.shape, left);
  };
  return ground.field.pieces
    .filter(({ kind }) => kind === 'defensible')
    .flatMap((piece) => Array.from({ length: levelsOf(piece) - 1 }, (_, below) => ({ piece, level: below + 1 })))
    .filter(({ piece, level }) => ground.stands[unit]!.some(reaches(piece, level)));
}

/** Where the way to a point first comes on to a floor. */
function threshold(journey: Journey, floor: Shape, goal: Point): Point {
  const [{ at, allowance }, rim] = [journey.mover, rimOf(floor, SPECK, 0)];
  const route = journey.routeTo(goal, distance(at, goal) + 2 * allowance)?.path ?? [goal];
  for (const [index, to] of route.entries()) {
    const from = route[index - 1] ?? at;
    const share = Math.min(...sharesAcross(rim, from, to).filter((each) => each >= 0));
    if (share <= 1) return between(from, to, share);
  }
  return at;
}

/** A model that has gone up or down within one piece, at the first place where there is room to; if it can. */
function takeStairs(
  start: Start,
  way: Way,
  piece: Piece,
  level: number,
  goal: Point | undefined,
  taken: readonly Shape[],
) {
  const allowance = start.allowance - Math.abs(level - start.level!) * piece.height;
  if (!within(0, allowance)) return undefined;
  const journey = new Journey({ ...start, allowance: Math.max(0, allowance) }, { ...way, occupied: [] });
  const avoid = [...way.barriers, ...way.occupied].filter((barrier) => isOnLevel(barrier, level)).map(fullLimit);
  const want = { floor: piece.shape, avoid, taken };
  const wish = goal && !covers(piece.shape, start.at) ? threshold(journey, piece.shape, goal) : undefined;
  const spot = (wish && findSpot(journey, { ...want, wish })) ?? findSpot(journey, { ...want, shortest: true });
  if (!spot) return undefined;
  const before: Spot[] = [...start.before, ...spot.path, [...spot.at, level]];
  const floor = level > 0 ? piece.shape : undefined;
  return { ...start, at: spot.at, allowance: Math.max(0, allowance - spot.inches), level, floor, before };
}

export const asTheyStand = (going: Going): Start[] =>
  going.ground.stands[going.unit]!.map((stand) => ({ ...moverOf(going, stand), before: [] }));

/** Each model of a unit once it has made for a floor, on its way to `goal`. One that cannot get there stays below. */
export function startsOn(going: Going, way: Way, { level, piece }: Floor, goal?: Point): Start[] {
  const starts = asTheyStand(going);
  const isThere = (start: Mover) => start.level === level && start.floor === piece?.shape;
  const shapeOf = ({ base, at, facing }: Mover) => footprint(base, at, facing);
  const taken = starts.filter(isThere).map(shapeOf);
  for (const index of ranked(starts, ({ at }) => (goal ? distance(at, goal) : 0))) {
    let start = starts[index]!;
    if (isThere(start)) continue;
    const own = going.ground.field.defensibleAt(start.at);
    if (start.floor && own !== piece) start = takeStairs(start, way, own!, 0, goal, taken) ?? start;
    if (piece && (!start.floor || own === piece)) start = takeStairs(start, way, piece, level, goal, taken) ?? start;
    if (isThere(start)) taken.push(shapeOf(start));
    starts[index] = start;
  }
  return starts;
}
