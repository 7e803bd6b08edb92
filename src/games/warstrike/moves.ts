import { InputError, Refusal } from '../../engine/errors.ts';
import { inchesOf, plural } from '../../engine/wording.ts';
import type { Path } from '../../space/course.ts';
import { trail } from '../../space/geometry/trail.ts';
import { pathLength, within } from '../../space/point.ts';
import { crosses, nearest, overlaps } from '../../space/shape.ts';
import { inchesBetween, linked, nearestTo, spanOf } from '../../space/sliding/body.ts';
import type { Pace } from './fields.ts';
import { type Model, otherCamp, type Unit } from './models.ts';
import { costOf, measured, straddling } from './ways.ts';
import { type Stand, standing, standsOf, type World } from './world.ts';

/** WS-ACT-1: Open Fire allows half a Move, Advance a full Move, and At The Double twice that. */
const MOVES: Readonly<Record<Pace, number>> = { 'open-fire': 0.5, advance: 1, 'at-the-double': 2 };
export const PACE_NAMES: Readonly<Record<Pace, string>> = {
  'open-fire': 'Open Fire',
  advance: 'Advance',
  'at-the-double': 'At The Double',
};

export const inchesAt = (pace: Pace, move: number): number => move * MOVES[pace];

export const allowanceOf = (model: Model, pace: Pace): number => inchesAt(pace, model.profile.need('move'));

/** The world once a unit's living models have followed these paths. Nothing is checked. */
export function marched(world: World, unit: Unit, paths: readonly Path[]): World {
  const stands = world.stands.slice();
  standing(world, unit.models).forEach((stand, index) => {
    const to = paths[index]?.at(-1);
    if (to) stands[stand.of.id] = stand.movedTo(to, world.field.surfaces.heightAt(to));
  });
  return { ...world, stands };
}

/** A model with no other of its unit within Leadership inches, if there is one. Without the stat, nobody can tell. */
export function stragglerOf(world: World, unit: Unit): Stand | undefined {
  const stands = standing(world, unit.models);
  const { leadership } = unit.commonest.stats;
  if (stands.length < 2 || leadership === undefined) return undefined;
  return linked(stands, leadership).find((group) => group.length === 1)?.[0];
}

function checkPath(world: World, stand: Stand, path: Path, pace: Pace, enemies: readonly Stand[]): void {
  const { label } = stand.of;
  const { surfaces } = world.field;
  const [inches, most] = [costOf(world, stand, path), allowanceOf(stand.of, pace)];
  if (!within(inches, most)) {
    const climbs = inches > pathLength(stand.at, path) ? ', counting its climb' : '';
    const reason = `${label} moves ${inchesOf(inches)}${climbs}, and ${PACE_NAMES[pace]} allows ${inchesOf(most)}`;
    throw new Refusal('WS-ACT-1', reason, { ...measured(stand, path), inches });
  }
  const ends = [stand.shape, stand.movedTo(path.at(-1)!).shape];
  for (const [index, to] of path.entries()) {
    const from = stand.movedTo(path[index - 1] ?? stand.at);
    const ground = trail(stand.outline, from.at, to);
    const wall = surfaces.walls.find(({ shape }) => crosses(ground, shape, ends));
    if (wall) throw new Refusal('WS-TER-1', `${label} cannot cross ${wall.name}`, nearest(from.shape, wall.shape));
    const enemy = enemies.find((other) => crosses(ground, other.shape, ends));
    if (enemy) throw new Refusal('WS-ACT-2', `${label} cannot pass through ${enemy.of.label}`, spanOf(from, enemy));
    const edge = surfaces.inTheWay(stand.movedTo(to).shape);
    if (edge && (edge.kind === 'table' || index === path.length - 1))
      throw new Refusal('WS-TER-1', `${label} would be ${straddling(edge)}`, measured(stand, path.slice(0, index + 1)));
  }
}

/** The world after an Action Phase move. Throws a `Refusal` if it is illegal. */
export function checkMove(world: World, unit: Unit, pace: Pace, paths: readonly Path[]): World {
  const own = standing(world, unit.models);
  if (paths.length !== own.length)
    throw new InputError(`${unit.name} needs ${plural(own.length, 'path')}, one for each model, not ${paths.length}`);
  if (paths.every((path) => path.length === 0)) return world;
  const enemies = standsOf(world, otherCamp(unit.camp));
  own.forEach((stand, index) => paths[index]!.length > 0 && checkPath(world, stand, paths[index]!, pace, enemies));
  const after = marched(world, unit, paths);
  const [moved, friends] = [standing(after, unit.models), standsOf(after, unit.camp)];
  // WS-ACT-2: it may pass through friends, but not end on one; and a unit in coherency must stay so.
  for (const [index, stand] of moved.entries()) {
    const isOn = (other: Stand) =>
      other !== stand && inchesBetween(stand, other) === 0 && overlaps(stand.shape, other.shape);
    const other = friends.find(isOn);
    if (other)
      throw new Refusal(
        'WS-ACT-2',
        `${stand.of.label} would end on ${other.of.label}`,
        measured(own[index]!, paths[index]!),
      );
  }
  const straggler = stragglerOf(after, unit);
  if (!straggler || stragglerOf(world, unit)) return after;
  const span = spanOf(
    straggler,
    nearestTo(
      straggler,
      moved.filter((other) => other !== straggler),
    )!,
  );
  const limit = inchesOf(unit.commonest.need('leadership'));
  throw new Refusal(
    'WS-ACT-2',
    `${straggler.of.label} would be ${inchesOf(span.inches)} from its unit, over ${limit}`,
    span,
  );
}
