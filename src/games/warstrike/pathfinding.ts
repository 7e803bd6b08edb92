import { refusalOf } from '../../engine/errors.ts';
import type { Course, Mover, Path } from '../../space/course.ts';
import { centroid, CONTACT, direction, distance, type Point, rounded, stepped, within } from '../../space/point.ts';
import { isWithin, type Shape } from '../../space/shape.ts';
import { inchesBetween, nearestTo } from '../../space/sliding/body.ts';
import { advance } from '../../space/units/advance.ts';
import { chargeInto } from '../../space/units/charge.ts';
import type { Pace } from './fields.ts';
import type { Unit } from './models.ts';
import { allowanceOf, checkMove, marched, stragglerOf } from './moves.ts';
import { type Stand, standing, type World } from './world.ts';

/** A move whose paths are left to the rules: towards a point, or into contact with a unit. */
export interface Errand {
  readonly world: World;
  readonly unit: Unit;
  readonly pace: Pace;
  readonly goal: Point | Unit;
}

export const middleOf = (stands: readonly Stand[]): Point => centroid(stands.map(({ at }) => at));

/** The closest pair between two lots of models. */
export function closestPair(ours: readonly Stand[], theirs: readonly Stand[]): readonly [Stand, Stand, number] {
  return ours
    .map((stand) => {
      const other = nearestTo(stand, theirs)!;
      return [stand, other, inchesBetween(stand, other)] as const;
    })
    .reduce((best, pair) => (pair[2] < best[2] ? pair : best));
}

const solid = (shape: Shape) => ({ shape, clearance: 0 });

/** What is in a unit's way if it keeps to its level; or if it may climb as far as `level`. */
function courseFor({ world, unit, pace }: Errand, own: readonly Stand[], level: number | undefined): Course {
  const { surfaces } = world.field;
  // Models out of reach cannot be in the way, and would only slow the search.
  const reach = Math.max(...own.map(({ of }) => allowanceOf(of, pace))) + CONTACT;
  const others = world.stands.filter(
    (stand): stand is Stand =>
      stand !== undefined && stand.of.unit !== unit && own.some((each) => isWithin(each.shape, stand.shape, reach)),
  );
  const levels = [...new Set([...own.map(({ level: up }) => up), ...(level === undefined ? [] : [level])])];
  const top = Math.max(...levels);
  const edges = levels.flatMap((up) => surfaces.edgesAt(up)).filter(({ kind }) => kind === 'drop');
  const between = surfaces.raised.filter(
    ({ height }) => height <= top && !levels.includes(height) && height > Math.min(...levels),
  );
  const shapes = (things: readonly { readonly shape: Shape }[]) => things.map(({ shape }) => solid(shape));
  const brinks = shapes([...edges, ...between]);
  const { leadership } = unit.commonest.stats;
  return {
    ...(surfaces.size && { size: surfaces.size }),
    barriers: [
      ...shapes([...surfaces.walls, ...surfaces.raised.filter(({ height }) => height > top)]),
      ...shapes(others.filter(({ of }) => of.camp !== unit.camp)),
      ...(level === undefined ? brinks : []),
    ],
    occupied: [...shapes(others.filter(({ of }) => of.camp === unit.camp)), ...(level === undefined ? [] : brinks)],
    ...(own.length > 1 &&
      leadership !== undefined &&
      !stragglerOf(world, unit) && { coherency: { inches: leadership, chain: false } }),
  };
}

/** Legal paths that get as near to the goal as can be found; all empty if there are none. */
export function findPaths(errand: Errand): Path[] {
  const { world, unit, pace, goal } = errand;
  const { surfaces } = world.field;
  const own = standing(world, unit.models);
  const foes = 'models' in goal ? standing(world, goal.models) : [];
  const [, foe, gap = Infinity] = foes.length > 0 ? closestPair(own, foes) : [];
  const towards = foe?.at ?? (goal as Point);
  const level = foe?.level ?? surfaces.heightAt(towards);
  const isLegal = (paths: readonly Path[]) => !refusalOf(() => checkMove(world, unit, pace, paths));
  const most = Math.min(...own.map(({ of }) => allowanceOf(of, pace)));
  const reaches = within(gap - CONTACT, Math.max(...own.map(({ of }) => allowanceOf(of, pace))));

  // The whole unit straight ahead in formation costs next to nothing to try.
  const middle = middleOf(own);
  const [way, inches] = [direction(middle, towards), Math.min(most, distance(middle, towards))];
  const march = own.map(({ at }) => [rounded(stepped(at, way, inches))]);
  const canClimb = own.some(({ shape, level: up }) =>
    surfaces.edgesNear(up, shape, most).some(({ kind }) => kind === 'rise' || kind === 'drop'),
  );
  const isLevel = !canClimb || own.every(({ level: up }) => up === level);
  if (!reaches && isLevel && inches > 1e-3 && isLegal(march)) return march;

  const attempt = (to: number | undefined, climb: (stand: Stand) => number): Path[] | undefined => {
    const course = courseFor(errand, own, to);
    const movers = own.map((stand): Mover => {
      const { profile, facing } = stand.of;
      return {
        base: profile.base,
        at: stand.at,
        facing,
        allowance: Math.max(0, allowanceOf(stand.of, pace) - climb(stand)),
      };
    });
    const targets = foes.filter(({ level: up }) => up === level).map(({ shape }) => shape);
    const charge = reaches
      ? chargeInto(movers, course, { contacts: targets, within: 0, targets, reach: 2 })
      : undefined;
    if (charge && isLegal(charge)) return charge;
    const paths = advance(movers, course, towards);
    return isLegal(paths) ? paths : undefined;
  };
  const shortfall = (paths: readonly Path[]) =>
    standing(marched(world, unit, paths), unit.models).reduce(
      (sum, stand) => sum + distance(stand.at, towards) + Math.abs(stand.level - level),
      0,
    );
  const highest = Math.max(...own.map(({ level: up }) => up));
  const found = [
    attempt(undefined, () => 0),
    !isLevel && attempt(level, ({ level: up }) => Math.abs(up - level)),
    // The way to another roof may lie across the ground.
    canClimb && highest > 0 && level > 0 && attempt(0, ({ level: up }) => up),
  ];
  return found.reduce<Path[]>(
    (best, paths) => (paths && shortfall(paths) < shortfall(best) - 1e-3 ? paths : best),
    own.map(() => []),
  );
}
