import { within } from '../../space/point.ts';
import { gap, overlaps, type Shape, shapeOf } from '../../space/shape.ts';
import { sight } from '../../space/sight.ts';
import { baseOf, bodyOf, climbOf, type Ground, modelOf, pieceHeld, type Stand } from './ground.ts';
import { type Arm, livingRanks, type Model, type Unit } from './units.ts';

/** A gun that can reach the target, and whether its shot finds the target in cover. */
export interface Bead {
  readonly weapon: Arm;
  readonly cover: boolean;
}

/** Models that are alike, and have the same shots open to them. */
export interface Line {
  readonly model: Model;
  readonly count: number;
  readonly beads: readonly Bead[];
}

const reaches = ({ range, 'min-range': least }: Arm, inches: number) =>
  range !== 'assault' && within(inches, range) && within(least, inches);

/** Where there is no table, every model has sight, at the one distance. */
export function linesAt(unit: Unit, inches: number, cover: boolean): Line[] {
  return livingRanks(unit).map(({ model, count }) => {
    return {
      model,
      count,
      beads: model.weapons.filter((weapon) => reaches(weapon, inches)).map((weapon) => ({ weapon, cover })),
    };
  });
}

const heightOf = (ground: Ground, stand: Stand) => modelOf(ground, stand).need('height') + climbOf(ground, stand);

const spanning = (a: Shape, b: Shape) => ({
  minX: Math.min(a.minX, b.minX),
  minY: Math.min(a.minY, b.minY),
  maxX: Math.max(a.maxX, b.maxX),
  maxY: Math.max(a.maxY, b.maxY),
});

/** WP-SHT-4: terrain blocks sight when it is at least as high as both models; but not terrain that they stand in. */
function hasSight(ground: Ground, viewer: Stand, target: Stand): boolean {
  const [from, to] = [bodyOf(ground, viewer), bodyOf(ground, target)];
  const between = ground.field.terrain
    .near(spanning(from, to), 0)
    .filter(({ height, shape }) => height > 0 && !overlaps(shape, from) && !overlaps(shape, to));
  if (
    sight(
      from,
      to,
      between.map(({ shape }) => shape),
    ) !== 'blocked'
  )
    return true;
  const tallest = Math.max(heightOf(ground, viewer), heightOf(ground, target));
  return (
    sight(
      from,
      to,
      between.filter(({ height }) => within(tallest, height)).map(({ shape }) => shape),
    ) !== 'blocked'
  );
}

// Models never block sight, so it holds between two stands until one of them moves.
const sightings = new WeakMap<Stand, WeakMap<Stand, boolean>>();

export function sees(ground: Ground, viewer: Stand, target: Stand): boolean {
  let seen = sightings.get(viewer);
  if (!seen) sightings.set(viewer, (seen = new WeakMap()));
  if (!seen.has(target)) seen.set(target, hasSight(ground, viewer, target));
  return seen.get(target)!;
}

/** WP-TER-5: an obstacle gives cover against shots that cross it. */
function crossesObstacle({ field }: Ground, from: Stand, to: Stand): boolean {
  const shot = shapeOf([from.at, to.at], 0);
  return field.terrain.near(shot, 0).some(({ kind, shape }) => kind === 'obstacle' && gap(shot, shape) === 0);
}

/** WP-TER-7 and WP-TER-10: a unit inside defensible terrain always has cover. */
export function isInside(ground: Ground, unit: number): boolean {
  if (ground.field.rosters[unit]!.variant.garrisons) return pieceHeld(ground, unit) !== undefined;
  const stands = ground.stands[unit]!;
  return 2 * stands.filter(({ at }) => ground.field.defensibleAt(at)).length >= stands.length;
}

export interface Firing {
  readonly ground: Ground;
  readonly shooter: number;
  readonly target: number;
}

/** WP-SHT-1 and WP-SHT-5: each model with range and sight shoots at the nearest enemy that it can. */
export function linesOfFire({ ground, shooter, target }: Firing): Line[] {
  const inside = isInside(ground, target);
  const lines: { model: Model; count: number; beads: Bead[] }[] = [];
  for (const stand of ground.stands[shooter]!) {
    const model = modelOf(ground, stand);
    const marks = ground.stands[target]!.map((mark) => ({
      mark,
      inches: gap(bodyOf(ground, stand), bodyOf(ground, mark)),
      nearness: gap(baseOf(ground, stand), baseOf(ground, mark)),
      seen: undefined as boolean | undefined,
    })).toSorted((a, b) => a.nearness - b.nearness);
    const beads = model.weapons.flatMap((weapon) => {
      const aim = marks.find((each) => reaches(weapon, each.inches) && (each.seen ??= sees(ground, stand, each.mark)));
      return aim ? [{ weapon, cover: inside || crossesObstacle(ground, stand, aim.mark) }] : [];
    });
    const same = (line: Line) =>
      line.model === model &&
      line.beads.length === beads.length &&
      line.beads.every(({ weapon, cover }, index) => weapon === beads[index]!.weapon && cover === beads[index]!.cover);
    const line = lines.find(same);
    if (line) line.count++;
    else lines.push({ model, count: 1, beads });
  }
  return lines;
}
