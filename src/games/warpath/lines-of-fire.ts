import { gap, within } from '../../board.ts';
import { oncePer } from '../../toolkit.ts';
import { traitsNow } from './bearing.ts';
import { type Board, garrisonOf, hullOf, shapeOf, type Stand } from './measuring.ts';
import { crossesObstacle, heightOf, isInside } from './terrain.ts';
import { FIXED_ARCS } from './traits.ts';
import { type Card, type Profile, ranksOf, type Unit, type Weapon, type World } from './units.ts';
import { inUse, isSpent } from './weapons.ts';

/** A gun that can reach the target, and whether its shot finds the target in cover. */
export interface Gun {
  readonly weapon: Weapon;
  readonly cover: boolean;
  /** Whether it is an Indirect shot at a target out of sight. */
  readonly unseen?: true;
}

/** Models that are alike, and have the same shots open to them. */
export interface Line {
  readonly model: Profile;
  readonly count: number;
  readonly guns: readonly Gun[];
}

export const isSameShot = (a: Gun, b: Gun): boolean =>
  a.weapon === b.weapon && a.cover === b.cover && a.unseen === b.unseen;

/** WP-TRT-15: an Indirect weapon needs no sight. */
const isIndirect = (model: Profile, weapon: Weapon) => inUse(model, weapon).has('Indirect');

const reaches = ({ range, 'min-range': least }: Weapon, inches: number) =>
  typeof range === 'number' && within(inches, range) && within(least, inches);

/** WP-SHT-4: terrain blocks sight when it is at least as high as both models; but not terrain that they stand in. */
function hasSight(board: Board, own: Stand, other: Stand): boolean {
  const [viewer, target] = [hullOf(board, own.of.unit) ?? own, hullOf(board, other.of.unit) ?? other];
  const [from, to] = [garrisonOf(board, viewer.of.unit) ?? viewer, garrisonOf(board, target.of.unit) ?? target];
  // Heights need only be given where something is in the way.
  if (board.sight(from, to, ({ height }) => height > 0) !== 'blocked') return true;
  const tallest = Math.max(heightOf(board, viewer), heightOf(board, target));
  return board.sight(from, to, ({ height }) => height > 0 && within(tallest, height)) !== 'blocked';
}

// Models never block sight, so it holds between two stands until one of them moves.
const sighting = oncePer((_viewer: Stand) => oncePer((_target: Stand): { seen?: boolean } => ({})));

export const sees = (board: Board, viewer: Stand, target: Stand): boolean =>
  (sighting(viewer)(target).seen ??= hasSight(board, viewer, target));

/** WP-VEH-4: the quarters that a Fixed weapon shoots into. One that is not Fixed has none, and shoots all round. */
export const arcsOf = (model: Profile, weapon: Weapon) =>
  Object.entries(FIXED_ARCS).flatMap(([label, degrees]) =>
    inUse(model, weapon).has(label) ? { label, from: degrees - 45, to: degrees + 45 } : [],
  );

/** A passenger has no facing of its own. */
export function bearsOn(board: Board, stand: Stand, weapon: Weapon, enemy: Stand): boolean {
  const arcs = arcsOf(stand.of.profile, weapon);
  if (arcs.length === 0 || hullOf(board, stand.of.unit)) return true;
  return arcs.some(({ from, to }) => board.isInArc(stand, shapeOf(board, enemy), from, to));
}

/** WP-SHT-1 and WP-SHT-5: each model with range and sight shoots at the nearest enemy that it can. */
function linesOn(board: Board, shooter: Card, target: Card): Line[] {
  const [inside, lines] = [
    isInside(board, target) || hullOf(board, target) !== undefined,
    [] as { model: Profile; count: number; guns: Gun[] }[],
  ];
  for (const stand of board.of(shooter)) {
    const model = stand.of.profile;
    const enemies = board
      .of(target)
      .map((enemy) => ({ enemy, inches: gap(shapeOf(board, stand), shapeOf(board, enemy)) }))
      .sort((a, b) => board.between(stand, a.enemy) - board.between(stand, b.enemy));
    const guns = model.weapons.flatMap((weapon): Gun[] => {
      const isOpen = ({ enemy, inches }: (typeof enemies)[number]) =>
        reaches(weapon, inches) && bearsOn(board, stand, weapon, enemy);
      const seen = enemies.find((each) => isOpen(each) && sees(board, stand, each.enemy));
      const aim = seen ?? (isIndirect(model, weapon) ? enemies.find(isOpen) : undefined);
      const unseen = seen ? undefined : true;
      return aim ? [{ weapon, cover: inside || crossesObstacle(board, stand, aim.enemy), unseen }] : [];
    });
    const isSame = (gun: Gun, at: number) => isSameShot(gun, guns[at]!);
    const line = lines.find(
      (each) => each.model === model && each.guns.length === guns.length && each.guns.every(isSame),
    );
    if (line) line.count++;
    else lines.push({ model, count: 1, guns });
  }
  return lines;
}

/** Where there is no table, every model has sight, at the one distance; or at any, if that is left out. */
export type Range = { readonly distance?: number; readonly cover?: boolean; readonly unseen?: boolean };

export function linesOfFire(world: World, shooter: Card, target?: Card, range: Range = {}) {
  const [{ board }, { distance, cover = false, unseen }] = [world, range];
  if (board && target)
    return board.once(`fire ${shooter.index} ${target.index}`, () => linesOn(board, shooter, target));
  // WP-VEH-2: a unit in an Open-Topped transport is shot at as if in cover.
  const isAboard = target !== undefined && world.units[target.index]!.marks.aboard !== undefined;
  return ranksOf(world.units[shooter.index]!).map(({ model, count }): Line => {
    const weapons = model.weapons.filter(
      (weapon) => reaches(weapon, distance ?? weapon['min-range']) && (!unseen || isIndirect(model, weapon)),
    );
    return {
      model,
      count,
      guns: weapons.map((weapon) => ({ weapon, cover: cover || isAboard, unseen: unseen || undefined })),
    };
  });
}

/** WP-TRT-8 and WP-TRT-10 */
export const isCamouflaged = (world: World, unit: Unit): boolean =>
  unit.marks.smoked || traitsNow(world, unit).has('Camouflage');

/** WP-TRT-8: shooting Heavy Firepower is a long action for infantry. */
export const isHeavy = (model: Profile, { weapon }: Gun): boolean =>
  inUse(model, weapon).has('Heavy Firepower') && !model.traits.has('Vehicle');

/** The lines with only some of their guns. */
export const only = (lines: readonly Line[], wanted: (model: Profile, gun: Gun) => boolean): Line[] =>
  lines
    .map((line) => ({ ...line, guns: line.guns.filter((gun) => wanted(line.model, gun)) }))
    .filter(({ guns }) => guns.length > 0);

/** The lines with only the guns that may be used: in a Blaze Away (WP-TRT-7, WP-TRT-8), or with no long action to spend. */
export function usable(
  { card: { variant }, marks }: Unit,
  lines: readonly Line[],
  blaze: boolean,
  long: boolean,
): Line[] {
  const mayUse = (model: Profile, gun: Gun) => {
    const traits = inUse(model, gun.weapon);
    if (gun.weapon.dice === 0 || isSpent(model, gun.weapon, marks.fired)) return false;
    if (!blaze) return long || !isHeavy(model, gun);
    return !traits.has('Slow Reload') && (variant.heavyFirepowerBlazes || !traits.has('Heavy Firepower'));
  };
  return only(lines, mayUse);
}
