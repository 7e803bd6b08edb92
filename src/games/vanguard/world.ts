import type { Next as NextIn } from '../../engine/steps.ts';
import type { Edge } from './fields.ts';
import { enemiesTouching, type Ground, measured, type Stand, withStand } from './ground.ts';
import { isRemoved, type Model } from './models.ts';

export interface Warband {
  readonly side: string;
  readonly edge: Edge | undefined;
  readonly starting: number;
  readonly broken: boolean;
  /** Unknown until it has been rolled. */
  readonly power: number | undefined;
}

/** One model's part in an activation. */
export interface Part {
  readonly model: number;
  /** Short actions left, of two, and those taken. */
  readonly left: number;
  readonly taken: readonly string[];
  /** Why it can do no more, once it cannot. */
  readonly over: 'ended' | 'fatigue' | 'fallback' | undefined;
}

export interface World {
  readonly models: readonly Model[];
  /** Left out where there is no table. */
  readonly ground: Ground | undefined;
  readonly warbands: readonly Warband[];
  readonly round: number;
  /** The side that activates next, if it has a model left to; and the first to have had none this round. */
  readonly side: string;
  readonly finishedFirst: string | undefined;
  /** The activation in progress or the last one: one model, or a group with its nominated model first. */
  readonly activation: readonly Part[];
}

export type Next = NextIn<World>;

export function modelNamed(world: World, name: string): Model {
  const model = world.models.find(({ who }) => who.name === name);
  if (!model) throw new Error(`there is no model called ${name}`);
  return model;
}

/** The world with this model as it now is. If it is removed, it is off the table and engages nobody. */
export function withModel(world: World, model: Model): World {
  const { index } = model.who;
  const changed = { ...world, models: world.models.with(index, model) };
  if (!isRemoved(model)) return changed;
  const { ground } = world;
  if (!ground) return parted(changed, index);
  const without = (): Ground => ({
    ...ground,
    stands: ground.stands.with(index, { ...ground.stands[index]!, gone: true }),
  });
  return { ...changed, ground: measured(ground, `without ${index}`, without) };
}

export const marked = (world: World, model: number, marks: Partial<Model>): World =>
  withModel(world, { ...world.models[model]!, ...marks });

export const moved = (world: World, model: number, stand: Stand): World => ({
  ...world,
  ground: withStand(world.ground!, model, stand),
});

/** VG-ENG-1: the enemies that a model is engaged with. */
export function foesOf({ ground, models }: World, model: number): readonly number[] {
  return ground ? measured(ground, `foes ${model}`, () => enemiesTouching(ground, model)) : models[model]!.foes;
}

export const isEngaged = (world: World, model: number): boolean => foesOf(world, model).length > 0;

/** With no table, remembers that two models are in contact. */
export function joined(world: World, a: number, b: number): World {
  if (foesOf(world, a).includes(b)) return world;
  return marked(marked(world, a, { foes: [...foesOf(world, a), b] }), b, { foes: [...foesOf(world, b), a] });
}

/** With no table, remembers that a model has left its enemies. */
export function parted(world: World, index: number): World {
  const models = world.models.map((model) => {
    if (model.who.index === index) return { ...model, foes: [], faces: undefined };
    if (!model.foes.includes(index)) return model;
    return { ...model, foes: model.foes.filter((foe) => foe !== index), faces: undefined };
  });
  return { ...world, models };
}

export const warbandOf = (world: World, side: string): Warband => world.warbands.find((each) => each.side === side)!;

export const modelsOf = (world: World, side: string): Model[] =>
  world.models.filter((model) => model.who.side === side && !isRemoved(model));

export function withWarband(world: World, side: string, changes: Partial<Warband>): World {
  return { ...world, warbands: world.warbands.map((each) => (each.side === side ? { ...each, ...changes } : each)) };
}
