import type { Spot } from '../../engine/scenario/scenario.ts';
import { type Coherency, strain } from '../../space/coherency.ts';
import type { Barrier, Course, Mover } from '../../space/course.ts';
import type { Box } from '../../space/shape.ts';
import { areEnemies, baseOf, crowdOf, type Ground, modelOf, type Piece, type Stand } from './ground.ts';
import { Roster } from './units.ts';

export const ENEMY_LIMIT = 1;

/** One unit's move, before anyone has said where to. */
export interface Going {
  readonly ground: Ground;
  readonly unit: number;
  readonly double: boolean;
  /** The enemy units that it may come within 1 inch of, as it is engaging them or closing on them. */
  readonly engaging: readonly number[];
  /** The enemy units that it is getting clear of, after a fight. */
  readonly leaving?: readonly number[];
  /** WP-GND-2: a loser may pass as near to the winner as it likes. */
  readonly beatenBy?: number;
}

/** A model where the search for its path begins, with what is left of its move. */
export interface Start extends Mover {
  /** Its way there: out of a building, or up or down the stairs. */
  readonly before: readonly Spot[];
}

/** A barrier, with the rule that makes it one. */
export interface Hindrance extends Barrier {
  readonly rule: string;
  readonly name: string;
  readonly piece?: Piece;
}

export interface Way extends Course {
  readonly barriers: readonly Hindrance[];
  readonly occupied: readonly Hindrance[];
  readonly coherency: Coherency;
}

/** WP-TRT-12: a unit flies, or advances recklessly, only if every model does. */
export const allHave = ({ ground, unit }: Going, trait: string): boolean =>
  ground.stands[unit]!.every((stand) => modelOf(ground, stand).traits.has(trait));

/** WP-MOVE-1: Speed in a Move, and twice that in a Double Move. WP-TER-1: terrain never shortens it. */
export const paceOf = (speed: number, double: boolean): number => speed * (double ? 2 : 1);

export const allowanceOf = ({ ground, double }: Pick<Going, 'ground' | 'double'>, stand: Stand): number =>
  paceOf(modelOf(ground, stand).need('speed'), double);

export function moverOf(going: Going, stand: Stand): Mover {
  return {
    base: modelOf(going.ground, stand).base,
    at: stand.at,
    facing: stand.facing,
    allowance: allowanceOf(going, stand),
    level: stand.level,
    floor: stand.level > 0 ? going.ground.field.defensibleAt(stand.at)?.shape : undefined,
  };
}

/** WP-MOVE-3 */
export function coherencyOf({ field }: Ground, unit: number): Coherency {
  const { variant, options } = field.rosters[unit]!;
  return { inches: variant.coherency, chain: options.coherency === 'chain' };
}

/** How far a unit is from coherency, in inches. */
export function strainOf(ground: Ground, unit: number): number {
  return strain(
    ground.stands[unit]!.map((stand) => baseOf(ground, stand)),
    coherencyOf(ground, unit),
  );
}

/** WP-TER-2, unless the unit flies or is reckless (WP-TRT-6). Where units garrison, being reckless only takes them in and out. */
export function stopsDouble(
  { variant, options }: Roster,
  kind: Piece['kind'],
  all: (trait: string) => boolean,
): boolean {
  if (!options['no-double-move-over'].includes(kind) || all('Anti-Grav')) return false;
  return variant.garrisons || !all('Reckless Advance');
}

/** The rule, if any, that keeps a unit on foot off a piece. WP-TER-4 and WP-TER-5: the other kinds cost nothing. */
function barredBy(going: Going, piece: Piece): string | undefined {
  const { ground, unit, double } = going;
  const roster = ground.field.rosters[unit]!;
  if (piece.kind === 'impassable') return 'WP-TER-3';
  if (double && stopsDouble(roster, piece.kind, (trait) => allHave(going, trait))) return 'WP-TER-2';
  return roster.variant.garrisons && piece.kind === 'defensible' ? 'WP-TER-9' : undefined;
}

function boxAround({ ground, unit }: Going): Box {
  const box = { minX: Infinity, minY: Infinity, maxX: -Infinity, maxY: -Infinity };
  const held = ground.field.pieces[ground.garrisons[unit] ?? -1];
  for (const shape of held ? [held.shape] : ground.stands[unit]!.map((stand) => baseOf(ground, stand))) {
    [box.minX, box.minY] = [Math.min(box.minX, shape.minX), Math.min(box.minY, shape.minY)];
    [box.maxX, box.maxY] = [Math.max(box.maxX, shape.maxX), Math.max(box.maxY, shape.maxY)];
  }
  return box;
}

/** All that a move must respect, within its own reach or, for a journey of several moves, `inches`. */
export function wayFor(going: Going, inches = 0): Way {
  const { ground, unit, engaging } = going;
  const { field } = ground;
  const box = boxAround(going);
  const reach = ground.stands[unit]!.reduce((most, stand) => {
    const { minX, maxX, minY, maxY } = baseOf(ground, stand);
    return Math.max(most, allowanceOf(going, stand) + (maxX - minX) + (maxY - minY));
  }, inches);
  const [barriers, occupied]: [Hindrance[], Hindrance[]] = [[], []];
  // WP-TRT-6: a flyer crosses terrain and enemies, but must end in a legal place.
  const flies = allHave(going, 'Anti-Grav');
  for (const piece of field.terrain.near(box, reach)) {
    const rule = barredBy(going, piece);
    if (rule) (flies ? occupied : barriers).push({ shape: piece.shape, clearance: 0, rule, name: piece.name, piece });
  }
  const seen = new Set<unknown>();
  for (const { stand, shape } of crowdOf(ground).near(box, reach + ENEMY_LIMIT)) {
    if (stand.unit === unit || seen.has(shape)) continue;
    seen.add(shape);
    // WP-TER-8: bases block each other only on the same level.
    const body = { shape, level: stand.level, name: field.rosters[stand.unit]!.name };
    // WP-MOVE-5: friends never block a path, though nobody may end on them (WP-MOVE-7).
    if (!areEnemies(ground, unit, stand.unit)) occupied.push({ ...body, clearance: 0, rule: 'WP-MOVE-7' });
    else if (engaging.includes(stand.unit) || stand.unit === going.beatenBy)
      (flies ? occupied : barriers).push({ ...body, clearance: 0, rule: 'WP-MOVE-7' });
    else {
      // WP-MOVE-9: in a press, no way out leads away from every base at once.
      const lenient = going.leaving?.includes(stand.unit) ?? false;
      (flies ? occupied : barriers).push({ ...body, clearance: ENEMY_LIMIT, lenient, rule: 'WP-MOVE-6' });
    }
  }
  return { ...(field.size && { size: field.size }), barriers, occupied, coherency: coherencyOf(ground, unit) };
}
