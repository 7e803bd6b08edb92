import type { Idea, Standing, Threat } from '../../engine/ruleset.ts';
import { isNearAny } from '../../space/sliding/body.ts';
import { direction, distance, type Point, rounded, stepped, within } from '../../space/point.ts';
import { isLocked, volleysAt } from './actions.ts';
import { type Keys, type Orders, type Pace, type Question, questionOf } from './fields.ts';
import { otherCamp, type Unit } from './models.ts';
import { allowanceOf } from './moves.ts';
import { closestPair, middleOf } from './pathfinding.ts';
import { prefersGun } from './shooting.ts';
import { campToAct, isReady } from './turn.ts';
import { modelsLeft, standing, standsOf, stateOf, type World } from './world.ts';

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

export function candidates(world: World): Idea<Keys>[] {
  const camp = campToAct(world);
  return world.field.units
    .filter((unit) => unit.camp === camp && isReady(world, unit))
    .flatMap((unit) => ideasFor(world, unit));
}

/** The question of a unit going at an enemy At The Double, unless it could not come within combat range. */
export function chargeOf(world: World, attacker: string, defender: string): Question | undefined {
  const [unit, enemy] = [world.field.unit(attacker), world.field.unit(defender)];
  const [own, theirs] = [standing(world, unit.models), standing(world, enemy.models)];
  if (own.length === 0 || theirs.length === 0) return undefined;
  if (isLocked(world, unit))
    return within(closestPair(own, theirs)[2], world.options['combat-range'])
      ? questionOf(attacker, defender, 'none')
      : undefined;
  const reach = paceOf(world, unit, 'at-the-double') + world.options['combat-range'];
  return within(closestPair(own, theirs)[2], reach) ? questionOf(attacker, defender, 'at-the-double') : undefined;
}

export function fightOf(world: World, { unit, do: pace, target, towards, paths }: Orders): Question | undefined {
  if (target === undefined || pace === 'hold') return undefined;
  if (pace === 'at-the-double') return chargeOf(world, unit, target);
  if (pace === 'advance' && !towards && !paths) return questionOf(unit, target, 'advance');
  // A move of the player's own is not part of a question, so the shots are taken from where the unit stands.
  const hasShot = volleysAt(world, world.field.unit(unit), world.field.unit(target), 'open-fire').length > 0;
  return hasShot ? questionOf(unit, target, 'open-fire') : undefined;
}

const threats = new WeakMap<Unit, readonly Threat<Keys>[]>();

function threatsOf({ options }: World, unit: Unit): readonly Threat<Keys>[] {
  let known = threats.get(unit);
  if (known) return known;
  const move = unit.commonest.stats.move ?? 0;
  const ranges = new Set(unit.models.flatMap(({ guns }) => guns.map(({ range }) => range)));
  const shots = [...ranges]
    .filter((range) => range > options['combat-range'])
    .map((range) => ({
      reach: range + move / 2,
      ranged: true,
      by: ['open-fire', 'advance'],
      fight: { action: 'open-fire' as const, distance: range },
    }));
  threats.set(
    unit,
    (known = [
      {
        reach: 2 * move + options['combat-range'],
        ranged: false,
        by: ['at-the-double'],
        endless: true,
        fight: { rounds: 1 },
        arms: ({ range }) => range === 'melee',
      },
      ...shots,
    ]),
  );
  return known;
}

/** WS-CC-2: whoever moved into range earliest attacks first. */
const startOf = (world: World, unit: Unit) => stateOf(world, unit).started || Infinity;

/** A unit as missions and computer players see it. */
export function standingOf(world: World, index: number): Standing<Keys> {
  const unit = world.field.units[index]!;
  const own = standing(world, unit.models);
  const { markers } = stateOf(world, unit);
  const { nerve = 3, leadership = 3, move = 0 } = unit.commonest.stats;
  // The chance of passing the test before its next action.
  let fails = markers > 0 ? 1 : 0;
  for (let die = 0; die < leadership; die++) fails *= 1 - Math.min(6, Math.max(0, nerve - markers + 1)) / 6;
  const near = standsOf(world, otherCamp(unit.camp)).filter((enemy) =>
    isNearAny(enemy, own, world.options['combat-range']),
  );
  return {
    strength: modelsLeft(world, unit) / unit.models.length,
    fitness: 1 - 0.8 * fails,
    holds: true,
    ready: isReady(world, unit),
    engaged: [...new Set(near.map(({ of }) => of.unit.index))],
    committed: near.length > 0,
    initiative: near.length > 0 && near.every(({ of }) => startOf(world, unit) < startOf(world, of.unit)),
    cover: false,
    pace: 2 * move,
    threats: threatsOf(world, unit),
    at: own.map(({ at }) => at),
  };
}
