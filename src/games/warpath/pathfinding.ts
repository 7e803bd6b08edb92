import { refusalOf } from '../../engine/errors.ts';
import { groups, strays } from '../../space/coherency.ts';
import { endOf, type Path } from '../../space/course.ts';
import { centroid, distance, type Point, TOLERANCE } from '../../space/point.ts';
import { closestOf, disc, gap, leastGap, middle, nearest, type Shape } from '../../space/shape.ts';
import { advance } from '../../space/units/advance.ts';
import { chargeInto } from '../../space/units/charge.ts';
import { pileIn } from '../../space/units/pile-in.ts';
import { regroup } from '../../space/units/regroup.ts';
import { canClear, scatter } from '../../space/units/room-to-withdraw.ts';
import { withdraw } from '../../space/units/withdraw.ts';
import { contactWith, engages, REACH } from './contact.ts';
import {
  allHave,
  allowanceOf,
  coherencyOf,
  ENEMY_LIMIT,
  type Going,
  type Start,
  strainOf,
  type Way,
  wayFor,
} from './course.ts';
import { type Leaving, waysOut } from './garrisons.ts';
import { baseOf, bodiesOf, bodyOf, climbOf, type Ground, modelsWithin, pieceHeld, type Stand } from './ground.ts';
import { asTheyStand, floorsInReach, floorsOf, GROUND, startsOn } from './levels.ts';
import { checkPaths, type March, marched } from './paths.ts';

export const standingStill = ({ ground, unit }: Going): March => ({ paths: ground.stands[unit]!.map(() => []) });

type Finder = (starts: readonly Start[], way: Way) => readonly Path[] | undefined;

/** What a finder makes of each way to set out. It is checked by the same rules as a player's own paths. */
function* marches(going: Going, way: Way, tries: Iterable<readonly Start[]>, finder: Finder): Generator<March> {
  for (const starts of tries) {
    const found = finder(starts, way);
    const paths = found?.map((path, index) => [...starts[index]!.before, ...path]);
    if (paths && !refusalOf(() => checkPaths(going, { paths }))) yield { paths };
  }
}

/** The ways for a unit to set out: from the piece that it holds; or else as it stands, and then by climbing down. */
function* beginnings(going: Going, way: Way, leaving: Leaving): Generator<Start[]> {
  const held = pieceHeld(going.ground, going.unit);
  if (held) {
    if (!going.double || allHave(going, 'Reckless Advance')) yield* waysOut(going, held, way, leaving);
    return;
  }
  yield asTheyStand(going);
  if (going.ground.stands[going.unit]!.some(({ level }) => level > 0)) yield startsOn(going, way, GROUND);
}

function first(found: Iterable<March>): March | undefined {
  const [march] = found;
  return march;
}

const MOST_COMPARED = 3;

/** Of the first few marches, the one that leaves the table most as wanted; the earliest, on a tie. */
function best({ ground, unit }: Going, found: Iterable<March>, score: (after: Ground) => number): March | undefined {
  const few: March[] = [];
  for (const march of found) if (few.push(march) === MOST_COMPARED) break;
  if (few.length < 2) return few[0];
  const scores = few.map((march) => score(marched(ground, unit, march)));
  return few[scores.findIndex((each) => each >= Math.max(...scores) - TOLERANCE)];
}

function* charges(going: Going): Generator<March> {
  const { ground, unit, engaging } = going;
  const [way, held, target] = [wayFor(going), pieceHeld(ground, unit), engaging[0]!];
  const stands = ground.stands[unit]!;
  const furthest = Math.max(...stands.map((stand) => allowanceOf(going, stand))) + REACH + ENEMY_LIMIT;
  for (const floor of floorsOf(ground, ground.stands[target]!)) {
    const contact = contactWith(ground, target, floor.level);
    const { bodies, within, defended } = contact;
    const contacts = [...bodies, ...defended.map(({ obstacle }) => obstacle)];
    const accepts = (base: Shape) => engages(base, contact);
    const goal = { contacts, within, level: floor.level, targets: bodies, reach: REACH };
    const finder: Finder = (starts, course) =>
      chargeInto(starts, course, defended.length > 0 ? { ...goal, accepts } : goal);
    const score = (spot: Point) => {
      const inches = leastGap(disc(spot, 0), contacts);
      return inches > furthest + within ? -Infinity : -inches;
    };
    const aim = () => middle(closestOf(disc(centroid(stands.map(({ at }) => at)), 0), bodies));
    const isLevel = stands.every(({ level }) => level === 0) && floor.level === 0;
    const tries = held
      ? beginnings(going, way, { aims: contacts.map((shape) => nearest(shape, held.shape).from), score })
      : isLevel
        ? [asTheyStand(going)]
        : [startsOn(going, way, floor, aim()), asTheyStand(going)];
    const march = first(marches(going, way, tries, finder));
    if (march) yield march;
  }
}

/** How many models a charge has brought within reach. One that parts the unit counts for less than any other. */
export function chargeWorth({ unit, engaging }: Going, after: Ground): number {
  const bases = after.stands[unit]!.map((stand) => baseOf(after, stand));
  const isParted = groups(bases, coherencyOf(after, unit).inches).length > 1;
  return modelsWithin(after, unit, engaging, REACH).length - (isParted ? bases.length : 0);
}

/** Paths that engage the one unit in `engaging`, with as many models within reach of it as can be. */
export function findCharge(going: Going): March | undefined {
  return best(going, charges(going), (after) => chargeWorth(going, after));
}

export interface Retreat {
  readonly going: Going;
  /** The enemy units to get away from. */
  readonly from: readonly number[];
}

type Withdrawer = (starts: readonly Start[], way: Way, enemies: readonly Shape[]) => readonly Path[] | undefined;

/** A unit that need only get clear may also go upstairs. */
function retreats({ going, from }: Retreat, finder: Withdrawer): Generator<March> {
  const [way, enemies] = [wayFor(going), from.flatMap((enemy) => bodiesOf(going.ground, enemy))];
  function* escapes() {
    yield* beginnings(going, way, { aims: [], score: (spot) => leastGap(disc(spot, 0), enemies) });
    for (const floor of floorsInReach(going)) yield startsOn(going, way, floor);
  }
  return marches(going, way, escapes(), (starts) => finder(starts, way, enemies));
}

/** Paths that end as far from some enemies as they can, counting any climb, and over 1 inch from every one. */
export function findFlight(retreat: Retreat): March | undefined {
  const { going, from } = retreat;
  const pursuers = from.flatMap((enemy) => going.ground.stands[enemy]!);
  const apart = (after: Ground, a: Stand, b: Stand) =>
    gap(bodyOf(after, a), bodyOf(after, b)) + Math.abs(climbOf(after, a) - climbOf(after, b));
  const found = retreats(retreat, (...search) => withdraw(...search, { clear: ENEMY_LIMIT, far: true }));
  return best(going, found, (after) =>
    Math.min(...after.stands[going.unit]!.flatMap((stand) => pursuers.map((other) => apart(after, stand, other)))),
  );
}

/** Paths that end just over 1 inch from every enemy: in coherency if they can, or else scattered. */
export function findRetreat(retreat: Retreat): March | undefined {
  const together: Withdrawer = (...search) => withdraw(...search, { clear: ENEMY_LIMIT, far: false });
  const apart: Withdrawer = (starts, { coherency: _coherency, ...loose }, enemies) =>
    withdraw(starts, loose, enemies, { clear: ENEMY_LIMIT, far: false });
  return first(retreats(retreat, together)) ?? first(retreats(retreat, apart));
}

/** Any paths at all that end over 1 inch from every enemy. */
export function findRoom(retreat: Retreat): March | undefined {
  let isWorthSearching = false;
  const quickly = retreats(retreat, (starts, way, enemies) => {
    const paths = scatter(starts, way, enemies, ENEMY_LIMIT);
    isWorthSearching ||= paths !== undefined || starts.every((start) => canClear(start, way, enemies, ENEMY_LIMIT));
    return paths;
  });
  return first(quickly) ?? (isWorthSearching ? findRetreat(retreat) : undefined);
}

export function findRegroup(going: Going): March {
  if (pieceHeld(going.ground, going.unit)) return standingStill(going);
  const way = wayFor(going);
  const found = marches(going, way, beginnings(going, way, { aims: [], score: () => 0 }), regroup);
  return best(going, found, (after) => -strainOf(after, going.unit)) ?? standingStill(going);
}

/** Paths that go as far towards a point as they can. */
export function findAdvance({ going, towards }: { readonly going: Going; readonly towards: Point }): March {
  const inches = (ground: Ground) => ground.stands[going.unit]!.map(({ at }) => distance(at, towards));
  const way = wayFor(going, Math.max(...inches(going.ground)));
  const leaving = { aims: [towards], score: (spot: Point) => -distance(spot, towards) };
  const finder: Finder = (starts, course) => {
    const paths = advance(starts, course, towards);
    // A unit that cannot go on together does not set out.
    const ends = starts.map((start, index) => endOf(start, paths[index]!));
    return strays(ends, course.coherency).length === 0 ? paths : undefined;
  };
  const found = marches(going, way, beginnings(going, way, leaving), finder);
  return best(going, found, (after) => -inches(after).reduce((sum, each) => sum + each)) ?? standingStill(going);
}

/** WP-GND-4: paths that bring more models into base contact, each on the level that it is on. */
export function findClosing(going: Going): March {
  const { ground, unit, engaging } = going;
  let [closed, { paths }] = [going, standingStill(going)];
  if (pieceHeld(ground, unit)) return { paths };
  for (const level of new Set(ground.stands[unit]!.map((stand) => stand.level))) {
    const bodies = engaging.flatMap((enemy) => bodiesOf(ground, enemy, level));
    const starts = asTheyStand(closed).map((start) => (start.level === level ? start : { ...start, allowance: 0 }));
    const march = first(marches(closed, wayFor(going), [starts], (movers, course) => pileIn(movers, course, bodies)));
    if (!march) continue;
    paths = paths.map((path, index) => [...path, ...march.paths[index]!]);
    closed = { ...going, ground: marched(ground, unit, { paths }) };
  }
  return { paths };
}
