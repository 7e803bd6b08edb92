import type { Idea } from '../../engine/ruleset.ts';
import { direction, distance, type Point, rounded, stepped, within } from '../../space/point.ts';
import { isLocked, volleysAt } from './actions.ts';
import type { Keys, Orders, Pace } from './fields.ts';
import type { Unit } from './models.ts';
import { allowanceOf } from './moves.ts';
import { closestPair, middleOf } from './pathfinding.ts';
import { prefersGun } from './shooting.ts';
import { campToAct, isReady } from './turn.ts';
import { modelsLeft, standing, type World } from './world.ts';

/** How far outside combat range a unit halts when it would rather not start one. */
const STAND_OFF = 1;

export const paceOf = (world: World, unit: Unit, pace: Pace): number =>
  Math.min(...standing(world, unit.models).map(({ of }) => allowanceOf(of, pace)));

const longestGun = (world: World, unit: Unit) =>
  Math.max(0, ...standing(world, unit.models).flatMap(({ of }) => of.guns.map(({ range }) => range)));

/** Every idea here is legal: a move that is left to find its own way goes as far as it can. */
function ideasFor(world: World, unit: Unit): Idea<Keys>[] {
  const ideas: Idea<Keys>[] = [];
  const own = standing(world, unit.models);
  const middle = middleOf(own);
  const add = (label: string, orders: Omit<Orders, 'unit'>, to?: Point) =>
    ideas.push({ label: `${unit.name}: ${label}`, answer: { unit: unit.name, ...orders }, ...(to && { to }) });
  if (isLocked(world, unit)) {
    add('hold', { do: 'hold' });
    return ideas;
  }
  const [range, gun] = [world.options['combat-range'], longestGun(world, unit)];
  const [half, full, double] = [
    paceOf(world, unit, 'open-fire'),
    paceOf(world, unit, 'advance'),
    paceOf(world, unit, 'at-the-double'),
  ];
  const enemies = world.field.units
    .filter((enemy) => enemy.camp !== unit.camp && modelsLeft(world, enemy) > 0)
    .map((enemy) => {
      const [ours, theirs, gap] = closestPair(own, standing(world, enemy.models));
      const way = direction(ours.at, theirs.at);
      const ahead = (inches: number) => rounded(stepped(middle, way, inches));
      return { enemy, target: enemy.name, theirs, gap, ahead };
    })
    .sort((a, b) => a.gap - b.gap);
  const [nearest] = enemies;
  const charges = () => {
    for (const { target, gap, ahead } of enemies) {
      if (gun > 0 && within(gap, full + range))
        add(`Advance on ${target}, shooting`, { do: 'advance', target }, ahead(Math.min(gap, full)));
      if (within(gap, double + range))
        add(`charge ${target} At The Double`, { do: 'at-the-double', target }, ahead(Math.min(gap, double)));
    }
  };
  const shoots = nearest && own.some(({ of }) => of.guns.some((each) => prefersGun(each, of, nearest.theirs)));
  if (!shoots) charges();
  for (const { enemy, target, gap } of enemies) {
    if (within(gap, gun) && volleysAt(world, unit, enemy, 'open-fire').length > 0)
      add(`Open Fire at ${target}`, { do: 'open-fire', target });
  }
  const go = (label: string, pace: Pace, to: Point, target?: string) =>
    distance(middle, to) > 0.5 && add(label, { do: pace, towards: to, ...(target !== undefined && { target }) }, to);
  for (const { target, gap, ahead } of enemies.slice(0, 2)) {
    const room = gap - range - STAND_OFF;
    if (room <= 0) continue;
    if (gun > 0 && gap > gun && gap <= gun + half)
      go(`step up and Open Fire at ${target}`, 'open-fire', ahead(Math.min(room, half)), target);
    if (gun > 0 && gap <= gun + full)
      go(`Advance towards ${target}, shooting`, 'advance', ahead(Math.min(room, full)), target);
    // Sent at the unit itself, it finds its way round whatever is between.
    if (gap > double + range) add(`At The Double towards ${target}`, { do: 'at-the-double', target }, ahead(double));
    else go(`move up short of ${target}`, 'at-the-double', ahead(Math.min(room, double)));
  }
  if (shoots) charges();
  const mark = nearest && gun > 0 && nearest.gap <= gun + full ? nearest.target : undefined;
  for (const { name, middle: towards } of world.field.sites) {
    const away = distance(middle, towards);
    const to = (inches: number) => stepped(middle, direction(middle, towards), Math.min(inches, away));
    if (away > 0.5)
      add(`Advance towards ${name}`, { do: 'advance', towards, ...(mark !== undefined && { target: mark }) }, to(full));
    if (mark !== undefined && away > 0.5 && nearest!.gap <= gun + half)
      add(`step towards ${name} and Open Fire at ${mark}`, { do: 'open-fire', towards, target: mark }, to(half));
    if (away > full) add(`At The Double towards ${name}`, { do: 'at-the-double', towards }, to(double));
  }
  if (nearest && mark !== undefined && nearest.gap + half <= gun)
    go(`step back and Open Fire at ${mark}`, 'open-fire', nearest.ahead(-half), mark);
  if (nearest) go(`At The Double away from ${nearest.target}`, 'at-the-double', nearest.ahead(-double));
  add('hold', { do: 'hold' });
  return ideas;
}

export function ideas(world: World): Idea<Keys>[] {
  const camp = campToAct(world);
  return world.field.units
    .filter((unit) => unit.camp === camp && isReady(world, unit))
    .flatMap((unit) => ideasFor(world, unit));
}
