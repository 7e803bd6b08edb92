import { type Course, endOf, fullLimit, isOnLevel, type Mover } from '../course.ts';
import { sharesAcross } from '../geometry/rim-crossings.ts';
import { rimOf, SPECK } from '../geometry/rim.ts';
import { between, distance, type Point, within } from '../point.ts';
import { findSpot } from '../routes/find-spot.ts';
import { Journey } from '../routes/journey.ts';
import { covers, isWithin, type Shape } from '../shape.ts';
import { ranked } from './layout.ts';

/** A point of a path, with the level that it climbs to there, if it does. */
type Waypoint = readonly [x: number, y: number, level?: number];

/** A mover where the search for its path begins, with what is left of its move. */
export interface Start extends Mover {
  /** Its way there: out of a building, or up or down the stairs. */
  readonly before: readonly Waypoint[];
}

/** Terrain with floors, of which the ground is level 0. */
export interface Building {
  readonly shape: Shape;
  readonly levels: number;
  /** What it costs to go up or down one level. */
  readonly height: number;
}

/** The ground, or an upper level of one building. */
export interface Floor {
  readonly level: number;
  readonly building?: Building | undefined;
}

export const buildingAt = (buildings: readonly Building[], at: Point): Building | undefined =>
  buildings.find(({ shape }) => covers(shape, at));

/** How far above the ground something stands. */
export const heightAt = (buildings: readonly Building[], { at, level = 0 }: Pick<Mover, 'at' | 'level'>): number =>
  level > 0 ? level * (buildingAt(buildings, at)?.height ?? 0) : 0;

/** A path in parts, each on one level. A leg that changes level is walked on the lower of the two. */
export function stretchesOf(start: Point, level: number, waypoints: readonly Waypoint[]) {
  const stretches = [{ level, from: start, path: [] as Point[] }];
  for (const [x, y, given] of waypoints) {
    const here = stretches.at(-1)!;
    const next = given ?? here.level;
    if (next < here.level) stretches.push({ level: next, from: here.path.at(-1) ?? here.from, path: [[x, y]] });
    else here.path.push([x, y]);
    if (next > here.level) stretches.push({ level: next, from: [x, y], path: [] });
  }
  return stretches;
}

/** The floors that some models stand on, lowest first. */
export function floorsOf(buildings: readonly Building[], models: readonly { at: Point; level: number }[]): Floor[] {
  const floors: Floor[] = [];
  for (const { at, level } of models) {
    const building = level > 0 ? buildingAt(buildings, at) : undefined;
    if (!floors.some((floor) => floor.level === level && floor.building === building)) floors.push({ level, building });
  }
  return floors.sort((a, b) => a.level - b.level);
}

/** The upper floors that some mover might climb to. */
export function floorsInReach(buildings: readonly Building[], movers: readonly Mover[]): Floor[] {
  const reaches = (building: Building, level: number) => (mover: Mover) => {
    const left = mover.allowance - Math.abs(level * building.height - heightAt(buildings, mover));
    return left >= 0 && isWithin(endOf(mover, []), building.shape, left);
  };
  return buildings
    .flatMap((building) => Array.from({ length: building.levels - 1 }, (_, below) => ({ building, level: below + 1 })))
    .filter(({ building, level }) => movers.some(reaches(building, level)));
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

/** Each mover once it has made for a floor, on its way to `goal`. One that cannot get there stays below. */
export function startsOn(
  { level, building }: Floor,
  buildings: readonly Building[],
  movers: readonly Start[],
  course: Course,
  goal?: Point,
): Start[] {
  const starts = [...movers];
  const isThere = (start: Mover) => start.level === level && start.floor === building?.shape;
  const taken = starts.filter(isThere).map((start) => endOf(start, []));

  /** A mover that has gone up or down within one building, at the first place where there is room to; if it can. */
  function takeStairs(start: Start, { shape, height }: Building, to: number): Start {
    const allowance = start.allowance - Math.abs(to - start.level!) * height;
    if (!within(0, allowance)) return start;
    const journey = new Journey({ ...start, allowance: Math.max(0, allowance) }, { ...course, occupied: [] });
    const avoid = [...course.barriers, ...course.occupied].filter((barrier) => isOnLevel(barrier, to)).map(fullLimit);
    const want = { floor: shape, avoid, taken };
    const wish = goal && !covers(shape, start.at) ? threshold(journey, shape, goal) : undefined;
    const spot = (wish && findSpot(journey, { ...want, wish })) ?? findSpot(journey, { ...want, shortest: true });
    if (!spot) return start;
    const before: Waypoint[] = [...start.before, ...spot.path, [...spot.at, to]];
    const floor = to > 0 ? shape : undefined;
    return { ...start, at: spot.at, allowance: Math.max(0, allowance - spot.inches), level: to, floor, before };
  }

  for (const index of ranked(starts, ({ at }) => (goal ? distance(at, goal) : 0))) {
    let start = starts[index]!;
    if (isThere(start)) continue;
    const own = buildingAt(buildings, start.at);
    if (start.floor && own !== building) start = takeStairs(start, own!, 0);
    if (building && (!start.floor || own === building)) start = takeStairs(start, building, level);
    if (isThere(start)) taken.push(endOf(start, []));
    starts[index] = start;
  }
  return starts;
}
