import { InputError, type Measurement, Refusal } from '../../engine/errors.ts';
import type { Spot } from '../../engine/scenario/scenario.ts';
import { plural } from '../../engine/wording.ts';
import {
  directionTo,
  type Hex,
  hexDistance,
  hexLine,
  hexText,
  neighbour,
  sameHex,
  turned,
  turnsBetween,
} from '../../space/hex.ts';
import { type Combatant, type Fighter, pointsLeft, type Round } from './combatants.ts';
import { enemiesOf, holderOf, type World } from './world.ts';

export const RUNNING = 4;
/** The fastest stride without a war-trained mount. */
export const ON_FOOT = 8;
export const ATTACK_COSTS = 2;

export const hexes = (count: number): string => plural(count, 'hex', 'hexes');
export const points = (count: number): string => plural(count, 'action point');
export const between = (from: Hex, to: Hex): Measurement => ({ from, to, inches: hexDistance(from, to) });

/** HX-MOV-1 */
export const topStride = ({ mounted }: Fighter): number => (mounted ? 17 : ON_FOOT);

export function paceOf(stride: number): string {
  if (stride < RUNNING) return stride === 1 ? 'wary' : 'walking';
  return stride <= 5 ? 'running' : stride <= ON_FOOT ? 'sprinting' : 'galloping';
}

/** The strides that a combatant may take now, slowest first. */
export function stridesFor({ is, round }: Combatant): number[] {
  if (round.strideChanged && round.stride) return [round.stride];
  return Array.from({ length: topStride(is) }, (_, index) => index + 1);
}

/** HX-MOV-1: its round, once it has taken up this stride. */
export function striding({ is, round }: Combatant, stride: number): Round {
  if (stride > topStride(is)) {
    const limit = `${topStride(is)} ${is.mounted ? 'on a war-trained mount' : 'without a war-trained mount'}`;
    throw new Refusal('HX-MOV-1', `a stride of ${stride} is too fast for ${is.name}: the most is ${limit}`);
  }
  if (round.stride === undefined || round.stride === stride) return { ...round, stride };
  if (!round.strideChanged) return { ...round, stride, strideChanged: true };
  throw new Refusal('HX-MOV-1', `${is.name} has changed stride once this round, and must keep to ${round.stride}`);
}

/** A move so far. */
export interface Gait {
  readonly at: Hex;
  readonly facing: number;
  readonly hexes: number;
  readonly points: number;
  /** Of the latest action point: the hexes gone, whether it has had its turn, and whether that came part-way. */
  readonly used: number;
  readonly hasTurned: boolean;
  readonly bent: boolean;
  /** Whether any action point was cut short to get another turn. */
  readonly slowed: boolean;
}

export function atRest(at: Hex, facing: number, stride: number, spent = 0): Gait {
  return { at, facing, hexes: 0, points: spent, used: stride, hasTurned: true, bent: false, slowed: false };
}

/** HX-MOV-1: one 60-degree turn for each action point. */
export function turning(gait: Gait, facing: number, stride: number): Gait {
  let { points: spent, used, hasTurned, bent, slowed } = gait;
  for (let turns = turnsBetween(gait.facing, facing); turns > 0; turns--) {
    if (hasTurned) [spent, slowed, used] = [spent + 1, slowed || (gait.hexes > 0 && used < stride), 0];
    [hasTurned, bent] = [true, used > 0 && used < stride];
  }
  return { at: gait.at, facing, hexes: gait.hexes, points: spent, used, hasTurned, bent, slowed };
}

/** HX-MOV-1: a stride of hexes for each action point. */
export function stepping(before: Gait, facing: number, stride: number): Gait {
  const gait = facing === before.facing ? before : turning(before, facing, stride);
  const fresh = gait.used === stride;
  return {
    at: neighbour(gait.at, facing),
    facing,
    hexes: gait.hexes + 1,
    points: gait.points + (fresh ? 1 : 0),
    used: fresh ? 1 : gait.used + 1,
    hasTurned: gait.hasTurned && !fresh,
    bent: gait.bent && !fresh,
    slowed: gait.slowed,
  };
}

export const along = (start: Gait, path: readonly Hex[], stride: number): Gait =>
  path.reduce((gait, hex) => stepping(gait, directionTo(gait.at, hex), stride), start);

/** HX-MOV-2: a step out of melee with any enemy costs one more action point. */
export const toll = (enemies: readonly Hex[], from: Hex, to: Hex): number =>
  enemies.some((enemy) => hexDistance(enemy, from) === 1 && hexDistance(enemy, to) > 1) ? 1 : 0;

export function directionOf(degrees: number): number {
  if (degrees % 60 === 0) return turned(degrees / 60, 0);
  throw new InputError([{ path: ['facing'], message: `a facing on hexes is a multiple of 60, not ${degrees}` }]);
}

const LONGEST_PATH = 1000;

/** Every hex of a path as it is written, with straight lines between any that are not neighbours. */
export function pathOf({ is, at }: Combatant, paths: readonly (readonly Spot[])[]): Hex[] {
  if (paths.length !== 1)
    throw new InputError([{ path: ['paths'], message: `expected one path for ${is.name}, not ${paths.length}` }]);
  const path: Hex[] = [];
  for (const [q, r] of paths[0]!) {
    const from = path.at(-1) ?? at!;
    if (path.length + hexDistance(from, [q, r]) > LONGEST_PATH)
      throw new Refusal('HX-MOV-1', `${is.name} cannot go so far in a round`, between(from, [q, r]));
    path.push(...hexLine(from, [q, r]).slice(1));
  }
  return path;
}

/** HX-MOV-2 and HX-MOV-3: refuses a path through a held or blocked hex, under `rule` if one is given. */
export function checkClear(world: World, { is, at }: Combatant, path: readonly Hex[], rule?: string): void {
  for (const hex of path) {
    const holder = sameHex(hex, at!) ? undefined : holderOf(world, hex);
    const bar = holder ? `held by ${holder.is.name}` : world.ground.bar(hex);
    const reason = `${is.name} cannot enter ${hexText(hex)}, which is ${bar}`;
    if (bar) throw new Refusal(rule ?? (holder ? 'HX-MOV-2' : 'HX-MOV-3'), reason, between(at!, hex));
  }
}

export interface Price {
  readonly gait: Gait;
  /** For leaving melee, and in all. */
  readonly tolls: number;
  readonly points: number;
}

export function priceOf(world: World, one: Combatant, path: readonly Hex[], stride: number, facing?: number): Price {
  const enemies = enemiesOf(world, one).map(({ at }) => at!);
  const tolls = path.reduce((sum, hex, step) => sum + toll(enemies, path[step - 1] ?? one.at!, hex), 0);
  const moved = along(atRest(one.at!, one.facing, stride), path, stride);
  const gait = turning(moved, facing ?? moved.facing, stride);
  return { gait, tolls, points: gait.points + tolls };
}

export function checkPrice(one: Combatant, { gait, tolls, points: cost }: Price, stride: number): void {
  const left = pointsLeft(one);
  if (cost <= left) return;
  const turns = gait.points > Math.ceil(gait.hexes / stride) ? ' with its turns' : '';
  const leaving = tolls > 0 ? `, and ${tolls} more to leave melee` : '';
  throw new Refusal(
    gait.points > left ? 'HX-MOV-1' : 'HX-MOV-2',
    `a move of ${hexes(gait.hexes)} at stride ${stride} costs ${points(gait.points)}${turns}${leaving}, but ${one.is.name} has ${left}`,
    { from: one.at!, to: gait.at, inches: gait.hexes },
  );
}
