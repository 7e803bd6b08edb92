// Routes for a single model that end clear of every base.
import type { Course, Path } from '../../space/course.ts';
import {
  bearing,
  centroid,
  CONTACT,
  direction,
  distance,
  type Point,
  samePoint,
  stepped,
  TOLERANCE,
  within,
} from '../../space/point.ts';
import { findSpot } from '../../space/routes/find-spot.ts';
import { Journey } from '../../space/routes/journey.ts';
import { routeToTouch } from '../../space/routes/route-to-touch.ts';
import { covers, isWithin, type Shape, shapeOf } from '../../space/shape.ts';
import { advance } from '../../space/units/advance.ts';
import { oblongOf } from './flanks.ts';
import type { Route } from './move.ts';
import type { SingleMove } from './single-move.ts';

/** An edge of the table. */
export type Edge = 'bottom' | 'top' | 'left' | 'right';

const OUTWARDS: Readonly<Record<Edge, Point>> = { bottom: [0, -1], top: [0, 1], left: [-1, 0], right: [1, 0] };

/** A move that is not meant to engage stops this far from an enemy. */
const SHY = 0.05;
const STEP_BACK = 0.1;
const HALVINGS = 16;
const TURNS = Array.from({ length: 12 }, (_, step) => 15 * step);
const FAR = 100_000;

function courseOf({ course, board, stand }: SingleMove, clearance?: number): Course {
  if (clearance === undefined) return { ...course, occupied: [] };
  return { ...course, occupied: board.all.filter((each) => each !== stand).map(({ shape }) => ({ shape, clearance })) };
}

/** The start of a path, up to where it has cost so many inches. */
function cutShort(move: SingleMove, path: Path, inches: number): Path {
  const legs = path.findIndex((_, index) => move.cost(path.slice(0, index + 1)) > inches);
  if (legs < 0) return path;
  const journey = new Journey(move.movers[0]!, { barriers: [], occupied: [], slow: move.terms.slow });
  const [before, end] = [path.slice(0, legs), journey.along(path, inches)];
  return samePoint(end, before.at(-1) ?? move.stand.at) ? before : [...before, end];
}

/** As much of a path as the move allows; or no move at all. */
function asFarAs(move: SingleMove, whole: Path, facing?: number): Route {
  const enemies = move.board.enemiesOf(move.unit);
  const isClear = (inches: number) => {
    const path = cutShort(move, whole, inches);
    const ends = [move.after(path), move.after(path, facing)];
    const touches = enemies.some(({ shape }) => ends.some((end) => isWithin(end.shape, shape, SHY / 2)));
    return !touches && !move.obstacleAt(ends[1]!, 0);
  };
  const most = Math.min(move.movers[0]!.allowance, move.cost(whole));
  for (let inches = most; inches > -STEP_BACK; inches -= STEP_BACK) {
    let [clear, blocked] = [Math.max(0, inches), Math.min(most, inches + STEP_BACK)];
    if (!isClear(clear)) continue;
    for (let round = 0; round < HALVINGS && blocked > clear; round++) {
      const middle = (clear + blocked) / 2;
      if (isClear(middle)) clear = middle;
      else blocked = middle;
    }
    return { paths: [cutShort(move, whole, clear)], ...(facing !== undefined && { facing }) };
  }
  return facing === undefined ? { paths: [[]] } : asFarAs(move, whole);
}

export function routeTowards(move: SingleMove, point: Point, facing: number | undefined): Route {
  const mover = move.movers[0]!;
  // A point on an enemy's base stands for that enemy.
  const enemy = move.board.enemiesOf(move.unit).find(({ shape }) => covers(shape, point));
  const scout = { ...mover, allowance: distance(mover.at, point) + 2 * mover.allowance };
  const route = enemy && routeToTouch(scout, courseOf(move), enemy.shape, SHY);
  const path = route?.path ?? advance([mover], courseOf(move, SHY), point)[0]!;
  const onward = path.length > 0 ? bearing(path.at(-2) ?? mover.at, path.at(-1)!) : undefined;
  return asFarAs(move, path, facing ?? onward);
}

/** The shortest move that ends out of contact, turning first if it must. */
function shortestWayOut(move: SingleMove): Route | undefined {
  const [start, course] = [move.movers[0]!, courseOf(move, 0)];
  for (const berth of [SHY, CONTACT + TOLERANCE]) {
    const avoid = move.board.enemiesOf(move.unit).map(({ shape }) => ({ shape, berth }));
    for (const facing of TURNS.map((turn) => (start.facing + turn) % 360)) {
      if (facing !== start.facing && move.obstacleAt(move.after([], facing))) continue;
      const spot = findSpot(new Journey({ ...start, facing }, course), { avoid, shortest: true });
      if (spot) return { paths: [spot.path], facing };
    }
  }
  return undefined;
}

export function routeOutOfContact(move: SingleMove): Route | undefined {
  const [{ board, stand }, { at, facing, allowance }] = [move, move.movers[0]!];
  const enemies = centroid(board.touching(stand).map((enemy) => enemy.at));
  const away = stepped(at, direction(enemies, at), allowance);
  const straight = routeTowards(move, away, samePoint(enemies, at) ? facing : bearing(at, enemies));
  const end = move.after(move.pathIn(straight.paths), straight.facing);
  return board.touching(end).length === 0 ? straight : shortestWayOut(move);
}

/** An edge as a line. A bare table has none, so one is imagined well beyond the move. */
export function edgeLine({ board, stand, movers }: SingleMove, edge: Edge): Shape {
  const [{ size }, { base }] = [board.table, oblongOf(stand)];
  const [x, y] = stepped(stand.at, OUTWARDS[edge], 5 * movers[0]!.allowance + base.width + base.depth);
  const [across, along] = [edge === 'left' || edge === 'right', size ?? [x + FAR, y + FAR]];
  const place = size ? { bottom: 0, top: size[1], left: 0, right: size[0] }[edge] : across ? x : y;
  const ends = [size ? 0 : -FAR, along[across ? 1 : 0]].map((end): Point => (across ? [place, end] : [end, place]));
  return shapeOf(ends, 0);
}

export function routeToEdge(move: SingleMove, edge: Edge): Route {
  const [mover, course] = [move.movers[0]!, { ...courseOf(move), slow: [] }];
  const route = routeToTouch({ ...mover, allowance: Infinity }, course, edgeLine(move, edge), 0);
  // One that leaves the table needs no room to stand in.
  if (route && within(move.cost(route.path), mover.allowance)) return { paths: [route.path] };
  const beyond = stepped(mover.at, OUTWARDS[edge], mover.allowance);
  return asFarAs(move, route?.path ?? advance([mover], course, beyond)[0]!);
}
