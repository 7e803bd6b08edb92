import type { Idea } from '../../engine/ruleset.ts';
import { centroid, direction, distance, type Point, rounded, stepped, within } from '../../space/point.ts';
import { disc, gap, middle } from '../../space/shape.ts';
import { isReady, longRefusal, openActivation, roused, sideToAct } from './activation.ts';
import { furthestCharge } from './charging.ts';
import type { Keys, Orders } from './fields.ts';
import { gapBetween, type Ground, pieceHeld } from './ground.ts';
import { scattered } from './movement.ts';
import { isGrounded, supportFor } from './suppression.ts';
import { isDestroyed, livingRanks, slowestSpeed, type Unit } from './units.ts';
import type { World } from './world.ts';

type Add = (label: string, orders: Omit<Orders, 'unit'>, to?: Point) => void;

interface Enemy {
  readonly index: number;
  readonly target: string;
  readonly inches: number;
}

const middleOf = ({ stands }: Ground, unit: number) => centroid(stands[unit]!.map(({ at }) => at));

/** Where a unit might head for: each objective, the two nearest enemies, the nearest cover, and back. */
function goalsFor(ground: Ground, unit: Unit, enemies: readonly Enemy[]): [label: string, goal: Point][] {
  const { sites, pieces, size } = ground.field;
  const [here, speed] = [middleOf(ground, unit.roster.index), slowestSpeed(unit)];
  const goals = sites.map(({ name, middle: goal }): [string, Point] => [`towards ${name}`, goal]);
  for (const { index, target } of enemies.slice(0, 2)) goals.push([`towards ${target}`, middleOf(ground, index)]);
  const away = ({ shape }: (typeof pieces)[number]) => gap(shape, disc(here, 0));
  const [cover] = pieces.filter(({ kind }) => kind === 'defensible').toSorted((a, b) => away(a) - away(b));
  if (cover && away(cover) < 2 * speed && !sites.some(({ objective }) => objective.terrain === cover.name))
    goals.push([`towards ${cover.name}`, middle(cover.shape)]);
  const [nearest] = enemies;
  if (nearest) {
    const [x, y] = stepped(here, direction(middleOf(ground, nearest.index), here), speed);
    if (!size || (x > 1 && y > 1 && x < size[0] - 1 && y < size[1] - 1))
      goals.push([`away from ${nearest.target}`, [x, y]]);
  }
  return goals.filter(([, goal]) => distance(here, goal) > 0.5);
}

function addMoves(add: Add, ground: Ground, unit: Unit, enemies: readonly Enemy[], paces: readonly number[]): void {
  const { index, variant } = unit.roster;
  const nameOf = (moves: number) => (moves === 1 ? 'Move' : 'Double Move');
  const orderOf = (moves: number) => (moves === 1 ? 'move' : 'double-move');
  const [here, speed, inside] = [middleOf(ground, index), slowestSpeed(unit), pieceHeld(ground, index)];
  for (const { index: enemy, target, inches } of enemies) {
    const to = stepped(here, direction(here, middleOf(ground, enemy)), inches);
    const could = (moves: number) => within(inches, furthestCharge(unit, moves === 2));
    for (const moves of paces.filter(could))
      add(`charge ${target} with a ${nameOf(moves)}`, { do: orderOf(moves), target }, to);
  }
  if (scattered(ground, index, 'WP-MOVE-4')) {
    for (const moves of paces) add(`close up with a ${nameOf(moves)}`, { do: orderOf(moves) }, here);
    return;
  }
  for (const { kind, name, shape } of variant.garrisons && !inside ? ground.field.pieces : []) {
    if (kind === 'defensible' && gap(shape, disc(here, 0)) <= speed + 3)
      add(`enter ${name}`, { do: 'enter', terrain: name }, middle(shape));
  }
  for (const [label, goal] of goalsFor(ground, unit, enemies)) {
    if (inside && gap(inside.shape, disc(goal, 0)) === 0) continue;
    const far = distance(here, goal);
    for (const moves of paces.filter((each) => each === 1 || (!inside && far > speed + 0.5))) {
      const to = stepped(here, direction(here, goal), Math.min(far, moves * speed));
      add(`${nameOf(moves)} ${label}`, { do: orderOf(moves), towards: rounded(goal) }, to);
    }
  }
}

function ideasFor(world: World, unit: Unit): Idea<Keys>[] {
  const ground = world.ground!;
  const { name, index, side } = unit.roster;
  const ideas: Idea<Keys>[] = [];
  const add: Add = (label, orders, to) =>
    ideas.push({ label: `${name}: ${label}`, answer: { unit: name, ...orders }, ...(to && { to }) });
  const enemies = world.units
    .filter((enemy) => enemy.roster.side !== side && !isDestroyed(enemy))
    .map(({ roster }) => ({
      index: roster.index,
      target: roster.name,
      inches: gapBetween(ground, index, roster.index),
    }))
    .toSorted((a, b) => a.inches - b.inches);
  const open = openActivation(world);
  const fresh = { ...world, activation: open };
  // What it sheds as it activates may free it.
  const eased = open ? unit : roused(unit);
  const mayBeLong = !longRefusal(fresh, eased, 'this');
  const free = unit.marks.engaged.length === 0 && !isGrounded(eased, supportFor(world, unit));
  const ranges = livingRanks(unit).flatMap(({ model }) => model.weapons.map(({ range }) => Number(range) || 0));
  const inRange = free ? enemies.filter(({ inches }) => within(inches, Math.max(-1, ...ranges))) : [];
  for (const { target } of enemies.filter((enemy) => unit.marks.engaged.includes(enemy.index)))
    add(`assault ${target}`, { do: 'assault', target });
  if (unit.marks.engaged.length > 0) add('disengage', { do: 'disengage' });
  for (const { target } of inRange) add(`shoot at ${target}`, { do: 'shoot', target });
  if (free) addMoves(add, ground, unit, enemies, [...(open?.moved ? [] : [1]), ...(mayBeLong ? [2] : [])]);
  if (unit.tokens > 0) add('rally', { do: 'rally' });
  for (const { target } of inRange) add(`blaze away at ${target}`, { do: 'blaze-away', target });
  if (free && mayBeLong) add('go on overwatch', { do: 'overwatch' });
  add('do no more', { do: 'end' });
  return ideas;
}

/** What the side to act might do, unit by unit: attacks first, then moves, then the rest. */
export function ideas(world: World): Idea<Keys>[] {
  const [open, side] = [openActivation(world), sideToAct(world)];
  const units = open
    ? [world.units[open.unit]!]
    : world.units.filter((unit) => unit.roster.side === side && isReady(unit));
  return units.flatMap((unit) => ideasFor(world, unit));
}
