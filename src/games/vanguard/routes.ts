import type { Path } from '../../space/course.ts';
import {
  centroid,
  CONTACT,
  degreesOf,
  direction,
  distance,
  minus,
  type Point,
  samePoint,
  stepped,
  TOLERANCE,
} from '../../space/point.ts';
import { findSpot } from '../../space/routes/find-spot.ts';
import { Journey } from '../../space/routes/journey.ts';
import { routeToTouch } from '../../space/routes/route-to-touch.ts';
import { covers, isWithin } from '../../space/shape.ts';
import { advance } from '../../space/units/advance.ts';
import { costOf } from './engaging.ts';
import { bodiesOn, enemiesOf, enemiesTouching, measured, oblongOf, shapeOfBase } from './ground.ts';
import { courseFor, difficultOn, type Going, inTheWay, moverOf, type Stride } from './movement.ts';

/** A move that is not meant to engage stops this far from an enemy. */
const SHY = 0.05;
const STEP_BACK = 0.1;
const HALVINGS = 16;

/** The whole degrees from one point to another, which are near enough for a facing. */
export const bearing = (from: Point, to: Point): number => Math.round(degreesOf(minus(to, from))) % 360;

/** The start of a path, up to where it has cost so many inches. */
function cutShort(going: Going, path: Path, inches: number): Path {
  const { ground, model } = going;
  const legs = path.findIndex((_, index) => costOf(ground, model, path.slice(0, index + 1)) > inches);
  if (legs < 0) return path;
  const journey = new Journey(moverOf(going), { barriers: [], occupied: [], slow: difficultOn(ground) });
  const [before, end] = [path.slice(0, legs), journey.along(path, inches)];
  return samePoint(end, before.at(-1) ?? journey.mover.at) ? before : [...before, end];
}

/** As much of a path as the move allows, ending clear of every base; or no move at all. */
export function asFarAs(going: Going, whole: Path, facing?: number): Stride {
  const { ground, model } = going;
  const [start, enemies] = [oblongOf(ground, model), enemiesOf(ground, model)];
  const isClear = (inches: number) => {
    const arrived = { ...start, at: cutShort(going, whole, inches).at(-1) ?? start.at };
    const turned = { ...arrived, facing: facing ?? start.facing };
    const bases = [arrived, turned].map(shapeOfBase);
    const touches = enemies.some(({ shape }) => bases.some((base) => isWithin(base, shape, SHY / 2)));
    return !touches && !inTheWay(ground, model, turned, 0);
  };
  const most = Math.min(going.inches, costOf(ground, model, whole));
  for (let inches = most; inches > -STEP_BACK; inches -= STEP_BACK) {
    let [clear, blocked] = [Math.max(0, inches), Math.min(most, inches + STEP_BACK)];
    if (!isClear(clear)) continue;
    for (let round = 0; round < HALVINGS && blocked > clear; round++) {
      const middle = (clear + blocked) / 2;
      if (isClear(middle)) clear = middle;
      else blocked = middle;
    }
    return { paths: [cutShort(going, whole, clear)], ...(facing !== undefined && { facing }) };
  }
  return facing === undefined ? { paths: [[]] } : asFarAs(going, whole);
}

export interface Heading {
  readonly going: Going;
  readonly towards: Point;
  /** The way that it is going, if left out. */
  readonly facing: number | undefined;
}

/** A move as far towards a point as it can go, engaging nobody. */
export function findAdvance({ going, towards, facing }: Heading): Stride {
  const { ground, model } = going;
  const mover = moverOf(going);
  const occupied = bodiesOn(ground)
    .filter(({ who }) => who.index !== model)
    .map(({ shape }) => ({ shape, clearance: SHY }));
  const course = { ...courseFor(going), slow: difficultOn(ground) };
  // A point on an enemy's base stands for that enemy.
  const enemy = enemiesOf(ground, model).find(({ shape }) => covers(shape, towards));
  const scout = { ...mover, allowance: distance(mover.at, towards) + 2 * going.inches };
  const route = enemy && routeToTouch(scout, course, enemy.shape, SHY);
  const path = route?.path ?? advance([mover], { ...course, occupied }, towards)[0]!;
  const onward = path.length > 0 ? bearing(path.at(-2) ?? mover.at, path.at(-1)!) : undefined;
  return asFarAs(going, path, facing ?? onward);
}

const TURNS = Array.from({ length: 12 }, (_, step) => 15 * step);

/** The shortest Run that ends out of contact, turning first if it must. */
function shortestWayOut(going: Going): Stride | undefined {
  const { ground, model } = going;
  const others = bodiesOn(ground).filter(({ who }) => who.index !== model);
  const occupied = others.map(({ shape }) => ({ shape, clearance: 0 }));
  const course = { ...courseFor(going), occupied, slow: difficultOn(ground) };
  const start = moverOf(going);
  for (const berth of [SHY, CONTACT + TOLERANCE]) {
    const avoid = enemiesOf(ground, model).map(({ shape }) => ({ shape, berth }));
    for (const facing of TURNS.map((turn) => (start.facing + turn) % 360)) {
      if (facing !== start.facing && inTheWay(ground, model, { ...oblongOf(ground, model), facing })) continue;
      const spot = findSpot(new Journey({ ...start, facing }, course), { avoid, shortest: true });
      if (spot) return { paths: [spot.path], facing };
    }
  }
  return undefined;
}

/** VG-ENG-6: a Run out of contact, straight away from those that it leaves if it can be; or nothing, if boxed in. */
export function findEscape(going: Going): Stride | undefined {
  return measured(going.ground, `escape ${going.model}`, () => {
    const straight = straightAway(going);
    const { at, facing } = going.ground.stands[going.model]!;
    const end = {
      ...oblongOf(going.ground, going.model),
      at: straight.paths[0].at(-1) ?? at,
      facing: straight.facing ?? facing,
    };
    return enemiesTouching(going.ground, going.model, shapeOfBase(end)).length === 0 ? straight : shortestWayOut(going);
  });
}

function straightAway(going: Going): Stride {
  const { ground, model, inches } = going;
  const { at, facing } = ground.stands[model]!;
  const foes = centroid(enemiesTouching(ground, model).map((foe) => ground.stands[foe]!.at));
  const towards = stepped(at, direction(foes, at), inches);
  return findAdvance({ going, towards, facing: samePoint(foes, at) ? facing : bearing(at, foes) });
}
