import type { Next as NextIn } from '../../engine/steps.ts';
import { type Ground, thinned } from './ground.ts';
import { isDestroyed, living, marked, type Support, type Unit } from './units.ts';

/** The activation in progress, or the last one. */
export interface Activation {
  readonly unit: number;
  /** Short actions left, of two. */
  readonly left: number;
  /** Whether its last action was a Move. */
  readonly moved: boolean;
}

export interface World {
  readonly units: readonly Unit[];
  /** Left out where there is no table; `support` then stands in for measuring. */
  readonly ground: Ground | undefined;
  readonly support: readonly Support[];
  readonly turn: number;
  /** The side that activates next, if it has a unit left to. */
  readonly side: string;
  readonly activation: Activation | undefined;
}

export type Next = NextIn<World>;

export function unitNamed(world: World, name: string): Unit {
  const unit = world.units.find(({ roster }) => roster.name === name);
  if (!unit) throw new Error(`there is no unit called ${name}`);
  return unit;
}

const without = (unit: Unit, enemies: (enemy: number) => boolean) =>
  unit.marks.engaged.some(enemies)
    ? marked(unit, { engaged: unit.marks.engaged.filter((enemy) => !enemies(enemy)) })
    : unit;

/** The world with these units as they now are: their dead are off the table, and the destroyed engage nobody. */
export function withUnits(world: World, ...changed: readonly Unit[]): World {
  let units = world.units.slice();
  let { ground } = world;
  for (const { roster, order, lost, damage, tokens, marks } of changed) {
    const unit = (units[roster.index] = { roster, order, lost, damage, tokens, marks });
    if (ground && ground.stands[roster.index]!.length !== order.length - lost)
      ground = thinned(ground, roster.index, living(unit));
  }
  if (changed.some(isDestroyed)) {
    const all = units;
    units = all.map((unit) => without(unit, (enemy) => isDestroyed(unit) || isDestroyed(all[enemy]!)));
  }
  return { units, ground, support: world.support, turn: world.turn, side: world.side, activation: world.activation };
}

/** WP-CHG-1: both units are engaged. */
export function engaging(world: World, a: number, b: number): World {
  const join = (index: number, enemy: number) => {
    const unit = world.units[index]!;
    return marked(unit, { engaged: [...new Set([...unit.marks.engaged, enemy])].toSorted((x, y) => x - y) });
  };
  return withUnits(world, join(a, b), join(b, a));
}

/** A unit that has moved clear is engaged with nobody. */
export function disengaging(world: World, index: number): World {
  return {
    ...world,
    units: world.units.map((unit) => without(unit, (enemy) => enemy === index || unit.roster.index === index)),
  };
}

export function endingActivation(world: World): World {
  return world.activation ? { ...world, activation: { ...world.activation, left: 0 } } : world;
}
