import { bestFirst } from '../../space/best-first.ts';
import {
  DIRECTIONS,
  type Hex,
  hexDistance,
  hexKey,
  neighbour,
  directionTo,
  turned,
  turnsBetween,
} from '../../space/hex.ts';
import { type Combatant, isSlain } from './combatants.ts';
import { atRest, type Gait, stepping, toll, turning } from './movement.ts';
import { enemiesOf, type World } from './world.ts';

interface Trail {
  readonly gait: Gait;
  readonly tolls: number;
  readonly turns: number;
  readonly before: Trail | undefined;
}

const start = (gait: Gait): Trail => ({ gait, tolls: 0, turns: 0, before: undefined });

function extended(before: Trail, facing: number, stride: number, enemies: readonly Hex[]): Trail {
  const gait = stepping(before.gait, facing, stride);
  const tolls = before.tolls + toll(enemies, before.gait.at, gait.at);
  return { gait, tolls, turns: before.turns + turnsBetween(before.gait.facing, facing), before };
}

function hexesOf(last: Trail | undefined, most = Infinity): Hex[] {
  const path: Hex[] = [];
  for (let trail = last; trail?.before; trail = trail.before)
    if (trail.gait.points + trail.tolls <= most) path.push(trail.gait.at);
  return path.toReversed();
}

function openTo(world: World): (hex: Hex) => boolean {
  const held = new Set(world.combatants.filter((one) => !isSlain(one)).map(({ at }) => hexKey(at!)));
  return (hex) => !held.has(hexKey(hex)) && !world.ground.bar(hex);
}

const poseOf = ({ at, facing, hasTurned }: Gait) => (hexKey(at) * 6 + facing) * 2 + Number(hasTurned);

/** Action points, counted in hexes so that part of one counts too. Fewer turns settle a tie. */
const effortOf = ({ gait, tolls, turns }: Trail, stride: number) =>
  (gait.points + tolls) * stride + gait.used + turns / 100;

/** The way to within so many hexes of a goal, or as near as can be, cut short where the action points run out. */
export function routeTowards(
  world: World,
  one: Combatant,
  goal: Hex,
  near: number,
  stride: number,
  most: number,
): Hex[] {
  const [open, enemies] = [openTo(world), enemiesOf(world, one).map(({ at }) => at!)];
  const within = near === 0 && !open(goal) ? 1 : near;
  const short = ({ gait }: Trail) => Math.max(0, hexDistance(gait.at, goal) - within);
  let nearest = start(atRest(one.at!, one.facing, stride));
  bestFirst<Trail>({
    starts: [nearest],
    next: (trail) =>
      DIRECTIONS.filter((facing) => open(neighbour(trail.gait.at, facing))).map((facing) =>
        extended(trail, facing, stride, enemies),
      ),
    key: ({ gait }) => hexKey(gait.at) * 6 + gait.facing,
    // Leaning on the distance left keeps the search narrow, at the cost of a hex or so round obstacles.
    promise: (trail) => effortOf(trail, stride) + 1.5 * short(trail),
    arrived(trail) {
      if (short(trail) < short(nearest)) nearest = trail;
      return short(trail) === 0;
    },
    most: 3000,
  });
  return hexesOf(nearest, most);
}

/** A way out that gets further from the nearest enemies at every step that it can. */
export function routeAway(world: World, one: Combatant, stride: number, most: number): Hex[] {
  const [open, enemies] = [openTo(world), enemiesOf(world, one).map(({ at }) => at!)];
  const peril = ({ gait }: Trail) => enemies.reduce((sum, enemy) => sum + 1 / hexDistance(enemy, gait.at), 0);
  let trail = start(atRest(one.at!, one.facing, stride));
  for (;;) {
    const from = trail;
    const safer = DIRECTIONS.map((facing) => extended(from, facing, stride, enemies)).filter(
      (next) => open(next.gait.at) && next.gait.points + next.tolls <= most && peril(next) < peril(from),
    );
    if (safer.length === 0) return hexesOf(trail);
    trail = safer.toSorted((a, b) => a.turns - b.turns || peril(a) - peril(b))[0]!;
  }
}

/** The ways to set off in a direction: turning as the run begins, or paying to wheel first (HX-CHG-21). */
export function settingOff({ at, facing }: Combatant, direction: number, stride: number): Gait[] {
  const standing = atRest(at!, facing, stride);
  const wheeled = turning(standing, direction, stride);
  return direction === facing ? [standing] : [wheeled, atRest(at!, direction, stride, wheeled.points)];
}

/** HX-CHG-21: whether a target is in one of the three hexes in front. */
export const isAhead = (at: Hex, facing: number, target: Hex): boolean =>
  hexDistance(at, target) === 1 && turnsBetween(facing, directionTo(at, target)) <= 1;

/** The cheapest run that never slows and ends straight: with the target in front, or just past it. */
export function findRun(
  world: World,
  one: Combatant,
  target: Hex,
  passing: boolean,
  stride: number,
  most: number,
): Hex[] | undefined {
  const open = openTo(world);
  const shortest = one.is.options['shortest-run'];
  const short = ({ at }: Gait) => hexDistance(at, target) - 1;
  const couldArrive = (gait: Gait) =>
    !gait.slowed && (most - gait.points + 1) * stride - gait.used >= short(gait) && gait.points <= most;
  // One that goes by a target is beside it for two hexes running.
  const isPast = ({ gait, before }: Trail) =>
    before?.before !== undefined &&
    short(before.gait) === 0 &&
    short(before.before.gait) > 0 &&
    before.gait.facing === gait.facing;
  const found = bestFirst<Trail>({
    starts: DIRECTIONS.flatMap((direction) => settingOff(one, direction, stride)).map(start),
    next(trail) {
      const { at, facing, hexes } = trail.gait;
      if (passing && hexes > 1 && short(trail.gait) === 0 && short(trail.before!.gait) === 0) return [];
      const turns = hexes === 0 || (passing && short(trail.gait) === 0) ? [0] : [0, 1, -1, 2, -2];
      return turns
        .filter((turn) => open(neighbour(at, facing + turn)))
        .map((turn) => extended(trail, turned(facing, turn), stride, []))
        .filter(({ gait }) => couldArrive(gait));
    },
    key: ({ gait }) => ((poseOf(gait) * 2 + Number(gait.bent)) * 32 + gait.points) * 32 + gait.used,
    promise: (trail) => effortOf(trail, stride) + 1.001 * short(trail.gait),
    arrived(trail) {
      const { at, facing, hexes, bent } = trail.gait;
      if (bent || hexes < shortest + Number(passing)) return false;
      return passing ? isPast(trail) : isAhead(at, facing, target);
    },
    most: 20_000,
  });
  if (!found) return undefined;
  // A passing charger carries on out of melee, if it can.
  const beyond = extended(found, found.gait.facing, stride, []);
  return hexesOf(passing && open(beyond.gait.at) && beyond.gait.points <= most ? beyond : found);
}
