import { oncePer } from '../../engine/once.ts';
import type { Scenario } from '../../engine/scenario/scenario.ts';
import { Tabletop, type TerrainPiece } from '../../engine/tabletop.ts';
import type { Point } from '../../space/point.ts';
import { ShapeIndex } from '../../space/shape-index.ts';
import { covers, footprint, isWithin, leastGap, type Shape } from '../../space/shape.ts';
import type { Keys } from './fields.ts';
import type { Roster } from './units.ts';

export type Piece = TerrainPiece<Keys>;

/** The table itself, and who has come to fight on it. */
export class Battlefield extends Tabletop<Keys> {
  readonly rosters: readonly Roster[];

  constructor(scenario: Scenario<Keys>, rosters: readonly Roster[]) {
    super(scenario);
    this.rosters = rosters;
  }

  defensibleAt(point: Point): Piece | undefined {
    return this.terrain.along(point, point, 0).find(({ kind, shape }) => kind === 'defensible' && covers(shape, point));
  }
}

/** Where one living model stands. */
export interface Stand {
  readonly unit: number;
  readonly model: number;
  readonly at: Point;
  readonly facing: number;
  readonly level: number;
}

/** Where everything is. It holds nothing else, so that geometry is not worked out again when only tokens change. */
export interface Ground {
  readonly field: Battlefield;
  /** Each unit's living models, in the scenario's order. */
  readonly stands: readonly (readonly Stand[])[];
  /** The piece that each unit occupies, if any. */
  readonly garrisons: readonly (number | undefined)[];
}

const footprints = new WeakMap<Stand, Shape>();

export const modelOf = ({ field }: Ground, { unit, model }: Stand) => field.rosters[unit]!.models[model]!;

export function baseOf(ground: Ground, stand: Stand): Shape {
  let shape = footprints.get(stand);
  if (!shape) footprints.set(stand, (shape = footprint(modelOf(ground, stand).base, stand.at, stand.facing)));
  return shape;
}

/** WP-TER-12: each level climbed is the terrain's height. */
export const climbOf = ({ field }: Ground, { at, level }: Stand): number =>
  level > 0 ? level * (field.defensibleAt(at)?.height ?? 0) : 0;

export function pieceHeld({ field, garrisons }: Ground, unit: number): Piece | undefined {
  return field.pieces[garrisons[unit] ?? -1];
}

/** What ranges to and from a model are measured to. WP-TER-10: for a unit inside, that is the terrain piece. */
export const bodyOf = (ground: Ground, stand: Stand): Shape =>
  pieceHeld(ground, stand.unit)?.shape ?? baseOf(ground, stand);

/** All of a unit's bodies, or those on one level. */
export function bodiesOf(ground: Ground, unit: number, level?: number): Shape[] {
  const stands = ground.stands[unit]!.filter((stand) => stand.level === (level ?? stand.level));
  return [...new Set(stands.map((stand) => bodyOf(ground, stand)))];
}

export function gapBetween(ground: Ground, a: number, b: number): number {
  const others = bodiesOf(ground, b);
  return bodiesOf(ground, a).reduce((least, body) => Math.min(least, leastGap(body, others)), Infinity);
}

/** The models of one unit that are within so many inches of any of these others. */
export function modelsWithin(ground: Ground, unit: number, others: readonly number[], inches: number): number[] {
  const bodies = others.flatMap((other) => bodiesOf(ground, other));
  const near = ground.stands[unit]!.filter((stand) =>
    bodies.some((body) => isWithin(bodyOf(ground, stand), body, inches)),
  );
  return near.map(({ model }) => model);
}

export interface Body {
  readonly stand: Stand;
  readonly shape: Shape;
}

/** Every living model, for finding those near a place. */
export const crowdOf = oncePer(
  (ground: Ground) =>
    new ShapeIndex<Body>(ground.stands.flat().map((stand) => ({ stand, shape: bodyOf(ground, stand) }))),
);

export const areEnemies = ({ field: { rosters } }: Ground, a: number, b: number): boolean =>
  rosters[a]!.side !== rosters[b]!.side;

/** The ground with only these models of a unit left on it. */
export function thinned(ground: Ground, unit: number, survivors: readonly number[]): Ground {
  const stands = ground.stands[unit]!;
  if (stands.length === survivors.length) return ground;
  const left = new Set(survivors);
  return {
    field: ground.field,
    stands: ground.stands.with(
      unit,
      stands.filter(({ model }) => left.has(model)),
    ),
    garrisons: left.size > 0 ? ground.garrisons : ground.garrisons.with(unit, undefined),
  };
}
