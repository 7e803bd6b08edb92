import { InputError, Refusal } from '../../engine/errors.ts';
import type { Referee } from '../../engine/referee.ts';
import { end, go } from '../../engine/steps.ts';
import { type Hex, hexDistance, hexText } from '../../space/hex.ts';
import { attacksLeft, type Combatant, isDown, pointsLeft } from './combatants.ts';
import type { Orders } from './fields.ts';
import { reachOf } from './melee.ts';
import {
  ATTACK_COSTS,
  between,
  checkClear,
  checkPrice,
  directionOf,
  hexes,
  paceOf,
  pathOf,
  points,
  type Price,
  priceOf,
  RUNNING,
  stridesFor,
  striding,
} from './movement.ts';
import { type Opening, openingsFor, takeOpening } from './opportunity.ts';
import { choosePath } from './paths.ts';
import { endRound, spending } from './rounds.ts';
import { routeAway, routeTowards } from './routes.ts';
import { changed, enemiesOf, inMeleeWith, type Next, type World } from './world.ts';

interface Move {
  readonly mover: number;
  readonly start: Hex;
  readonly path: readonly Hex[];
  readonly stride: number;
  readonly facing: number | undefined;
  readonly price: Price;
  readonly openings: readonly Opening[];
  readonly fleeing: boolean;
}

function planMove(
  world: World,
  one: Combatant,
  path: readonly Hex[],
  stride: number,
  facing: number | undefined,
  fleeing: boolean,
): Move {
  striding(one, stride);
  checkClear(world, one, path);
  const price = priceOf(world, one, path, stride, facing);
  checkPrice(one, price, stride);
  if (price.points === 0 && !fleeing) throw new Refusal('HX-MOV-1', `${one.is.name} would neither move nor turn`);
  const openings = openingsFor(world, one, enemiesOf(world, one), stride, path);
  return { mover: one.is.index, start: one.at!, path, stride, facing, price, openings, fleeing };
}

interface Moving {
  readonly world: World;
  readonly move: Move;
  readonly done: number;
}

function goAlong(ref: Referee, { world, move, done }: Moving): Next {
  const { mover, start, path, price, fleeing } = move;
  const [one, opening] = [world.combatants[mover]!, move.openings[done]];
  if (isDown(one)) return end(endRound(world, mover));
  if (opening) {
    const passage = { mover, start, path, charging: false, willing: undefined };
    return go(goAlong, { world: takeOpening(ref, world, passage, opening), move, done: done + 1 });
  }
  const arrived = changed(world, mover, { at: price.gait.at, facing: price.gait.facing });
  for (const foe of path.length > 0 ? inMeleeWith(arrived, arrived.combatants[mover]!) : [])
    ref.note('HX-MOV-2', () => `${one.is.name} is in melee with ${foe.is.name}`);
  return end(fleeing ? endRound(arrived, mover) : spending(arrived, mover, price.points));
}

function describe({ is }: Combatant, { path, stride, price, fleeing }: Move): string {
  const leaving = price.tolls > 0 ? `, ${price.tolls} of them to leave melee` : '';
  const cost = `for ${points(price.points)}${leaving}`;
  if (path.length === 0)
    return fleeing
      ? `${is.name} has nowhere to flee to`
      : `${is.name} turns to face ${price.gait.facing * 60}°, ${cost}`;
  return `${is.name} ${fleeing ? 'flees' : 'moves'} ${hexes(path.length)} to ${hexText(price.gait.at)}, ${paceOf(stride)} at stride ${stride}, ${cost}`;
}

function setOff(
  ref: Referee,
  { world, move: planned, found }: Omit<Moving, 'done'> & { readonly found: boolean },
): Next {
  const one = world.combatants[planned.mover]!;
  const replan = (path: readonly Hex[]) => planMove(world, one, path, planned.stride, planned.facing, planned.fleeing);
  const path = found && planned.path.length > 0 ? choosePath(ref, one, 'HX-MOV-1', planned.path, replan) : planned.path;
  const move = path === planned.path ? planned : replan(path);
  ref.note(one.broken ? 'HX-CHG-17' : 'HX-MOV-1', () => describe(one, move));
  // HX-HIT-4: one who moves is no longer set.
  const round = path.length > 0 ? striding(one, move.stride) : one.round;
  return go(goAlong, { world: changed(world, move.mover, { round, set: false }), move, done: 0 });
}

/** The slowest stride that serves, or else the fastest. One that it has taken up already comes first. */
export function slowestStride(one: Combatant, serves: (stride: number) => boolean): number {
  const strides = stridesFor(one);
  return [...(one.round.stride ? [one.round.stride] : []), ...strides].find(serves) ?? strides.at(-1)!;
}

function wayTo(world: World, one: Combatant, orders: Orders, target: Combatant | undefined): [Hex[], number] {
  const most = Math.min(pointsLeft(one), orders.points ?? Infinity);
  if (orders.do === 'flee') {
    const stride = orders.stride ?? slowestStride(one, (each) => each >= RUNNING);
    return [routeAway(world, one, stride, most), stride];
  }
  const goal = target?.at ?? orders.towards;
  if (!goal) throw new InputError([{ path: ['paths'], message: 'a move needs "paths", "towards" or a "facing"' }]);
  // One who advances stops within reach, and keeps the points for its attack if it can.
  const near = target && world.ground.sees(one.at!, goal) ? reachOf(one) : Number(target !== undefined);
  const spare = target && attacksLeft(one) > 0 ? Math.max(1, Math.min(most, pointsLeft(one) - ATTACK_COSTS)) : most;
  const route = (stride: number) => routeTowards(world, one, goal, near, stride, most);
  const serves = (stride: number) => {
    if (hexDistance(one.at!, goal) - near > stride * spare) return false;
    const price = priceOf(world, one, route(stride), stride);
    return hexDistance(price.gait.at, goal) <= Math.max(1, near) && price.points <= spare;
  };
  const stride = orders.stride ?? slowestStride(one, serves);
  const path = route(stride);
  if (path.length > 0) return [path, stride];
  throw new Refusal(
    'HX-MOV-1',
    `${one.is.name} can get no nearer to ${target?.is.name ?? hexText(goal)}`,
    between(one.at!, goal),
  );
}

/** A move along a given path, towards a hex, up to an enemy, or away from them all. */
export function beginMove(world: World, one: Combatant, orders: Orders, target?: Combatant): Next {
  const facing = orders.facing === undefined ? undefined : directionOf(orders.facing);
  const fleeing = orders.do === 'flee';
  if (orders.stride) striding(one, orders.stride);
  const onlyTurns = orders.do === 'move' && !orders.towards && facing !== undefined;
  const given = orders.paths ? pathOf(one, orders.paths) : onlyTurns ? [] : undefined;
  const affords = (stride: number) => priceOf(world, one, given!, stride, facing).points <= pointsLeft(one);
  const [path, stride] = given
    ? [given, orders.stride ?? slowestStride(one, affords)]
    : wayTo(world, one, orders, target);
  const move = planMove(world, one, path, stride, facing, fleeing);
  if (one.broken && given) {
    const safety = (at: Hex) => Math.min(...enemiesOf(world, one).map((enemy) => hexDistance(enemy.at!, at)));
    if (safety(move.price.gait.at) <= safety(one.at!))
      throw new Refusal(
        'HX-CHG-17',
        `${one.is.name} has broken, and must end further from the enemy`,
        between(one.at!, move.price.gait.at),
      );
  }
  return go(setOff, { world, move, found: !given });
}
