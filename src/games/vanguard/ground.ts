import { Refusal } from '../../engine/errors.ts';
import { oncePer } from '../../engine/once.ts';
import type { Scenario } from '../../engine/scenario/scenario.ts';
import { Tabletop, type TerrainPiece } from '../../engine/tabletop.ts';
import type { Oblong } from '../../space/flanks.ts';
import { CONTACT, type Point } from '../../space/point.ts';
import { ShapeIndex } from '../../space/shape-index.ts';
import { footprint, isWithin, nearest, type Shape, type Span } from '../../space/shape.ts';
import type { Keys } from './fields.ts';
import type { Fighter } from './models.ts';

/** The table itself, and who has come to fight on it. */
export class Battlefield extends Tabletop<Keys> {
  readonly fighters: readonly Fighter[];

  constructor(scenario: Scenario<Keys>, fighters: readonly Fighter[]) {
    super(scenario);
    this.fighters = fighters;
  }

  ofKind(kind: 'difficult' | 'impassable'): TerrainPiece<Keys>[] {
    return this.pieces.filter((piece) => piece.kind === kind);
  }
}

export interface Stand {
  readonly at: Point;
  readonly facing: number;
  /** A removed model keeps its last place, but is not on the table. */
  readonly gone?: true;
}

/** Where everyone stands, apart from their wounds and marks, so that odds measure each position once. */
export interface Ground {
  readonly field: Battlefield;
  readonly stands: readonly Stand[];
}

export interface Body {
  readonly who: Fighter;
  readonly shape: Shape;
}

export function oblongOf({ field, stands }: Ground, model: number): Oblong {
  const { at, facing } = stands[model]!;
  return { base: field.fighters[model]!.base, at, facing };
}

export const shapeOfBase = ({ base, at, facing }: Oblong): Shape => footprint(base, at, facing);
export const baseOf = (ground: Ground, model: number): Shape => shapeOfBase(oblongOf(ground, model));
export const spanBetween = (ground: Ground, a: number, b: number): Span =>
  nearest(baseOf(ground, a), baseOf(ground, b));

export function withStand(ground: Ground, model: number, { at, facing }: Stand): Ground {
  return { ...ground, stands: ground.stands.with(model, { at, facing }) };
}

const answersAbout = oncePer<Ground, Map<string, unknown>>(() => new Map());

/** Measures something once for a position, as an action is checked several times before it is played. */
export function measured<Value>(ground: Ground, key: string, work: () => Value): Value {
  const answers = answersAbout(ground);
  if (!answers.has(key)) answers.set(key, work());
  return answers.get(key) as Value;
}

export function bodiesOn(ground: Ground): readonly Body[] {
  return measured(ground, 'bodies', () =>
    ground.field.fighters
      .filter(({ index }) => !ground.stands[index]!.gone)
      .map((who) => ({ who, shape: baseOf(ground, who.index) })),
  );
}

export const crowdOf = (ground: Ground): ShapeIndex<Body> =>
  measured(ground, 'crowd', () => new ShapeIndex(bodiesOn(ground)));

export function bodiesWithin(ground: Ground, shape: Shape, inches: number): Body[] {
  return crowdOf(ground)
    .near(shape, inches)
    .filter((body) => isWithin(body.shape, shape, inches));
}

export function enemiesOf(ground: Ground, model: number): Body[] {
  const { side } = ground.field.fighters[model]!;
  return bodiesOn(ground).filter(({ who }) => who.side !== side);
}

/** VG-ENG-1: the enemies that a model's base touches, or would touch there. */
export function enemiesTouching(ground: Ground, model: number, base = baseOf(ground, model)): number[] {
  const { side } = ground.field.fighters[model]!;
  return bodiesWithin(ground, base, CONTACT).flatMap(({ who }) => (who.side === side ? [] : [who.index]));
}

/** All that a model may not stand on, within some inches of a shape. */
export function obstaclesNear(ground: Ground, model: number, shape: Shape, inches: number) {
  const others = crowdOf(ground)
    .near(shape, inches)
    .filter(({ who }) => who.index !== model);
  return [
    ...others.map((body) => ({ name: body.who.name, shape: body.shape })),
    ...ground.field.terrain.near(shape, inches).filter(({ kind }) => kind === 'impassable'),
  ];
}

export function orThrow<Value>(result: Value | Refusal): Value {
  if (result instanceof Refusal) throw result;
  return result;
}
