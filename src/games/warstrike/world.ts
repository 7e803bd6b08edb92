import type { Site } from '../../engine/sites.ts';
import type { Next as NextIn } from '../../engine/steps.ts';
import type { Point } from '../../space/point.ts';
import type { Body } from '../../space/sliding/body.ts';
import type { Surfaces } from '../../space/sliding/surfaces.ts';
import type { Options } from './fields.ts';
import type { ByCamp, Camp, Model, ModelName, Unit } from './models.ts';

/** A living model, where it stands. */
export type Stand = Body<Model>;

export type Cause = 'swing' | 'shot' | 'fall' | 'coherency' | 'rout' | 'before';

/** How a model was lost, and where. The dead stay put. */
export interface Fate {
  readonly cause: Cause;
  readonly at: Point;
}

export type Ending =
  | 'wiped-out'
  | 'fled'
  | 'destroyed-below-a-quarter'
  | 'pushed-out'
  | 'moved-away'
  | 'stalemate'
  | 'fighting-on'
  | 'no-combat';

export interface UnitState {
  readonly markers: number;
  readonly startingModels: number;
  readonly leader: Model;
  readonly activated: boolean;
  /** From 1, its place among the units that have started a combat this turn; or 0. */
  readonly started: number;
}

/** The combats so far. */
export interface Chronicle {
  readonly rounds: number;
  readonly dice: number;
  /** How the last one ended, and who lost it. */
  readonly ending: Ending;
  readonly loser: Camp | undefined;
}

/** All that never changes. */
export class Battlefield {
  readonly units: readonly Unit[];
  readonly models: readonly Model[];
  readonly sides: ByCamp<string>;
  readonly surfaces: Surfaces;
  readonly sites: readonly Site[];
  readonly onTable: boolean;
  readonly #named: ReadonlyMap<string, Unit>;

  constructor(units: readonly Unit[], surfaces: Surfaces, sites: readonly Site[], onTable: boolean) {
    [this.units, this.surfaces, this.sites, this.onTable] = [units, surfaces, sites, onTable];
    this.models = units.flatMap(({ models }) => models);
    this.sides = [units[0]!.side, (units.find(({ camp }) => camp === 1) ?? units[0]!).side];
    this.#named = new Map(units.map((unit) => [unit.name, unit]));
  }

  unit(name: string): Unit {
    const unit = this.#named.get(name);
    if (!unit) throw new Error(`there is no unit called ${name}`);
    return unit;
  }

  model({ unit, model }: ModelName): Model {
    return this.unit(unit).models[model - 1]!;
  }
}

export interface World {
  readonly field: Battlefield;
  readonly options: Options;
  /** By model. With no table, only those that a fight has lined up stand anywhere. */
  readonly stands: readonly (Stand | undefined)[];
  readonly fates: readonly (Fate | undefined)[];
  readonly states: readonly UnitState[];
  readonly chronicle: Chronicle;
  readonly turn: number;
  /** The side that acts next, if it has a unit left to. */
  readonly active: Camp;
}

export type Next = NextIn<World>;
/** What follows an action or a combat. */
export type Sequel = (world: World) => Next;

/** Where these models stand, leaving out the dead. */
export function standing({ stands }: World, models: readonly Model[]): Stand[] {
  const found: Stand[] = [];
  for (const model of models) if (stands[model.id]) found.push(stands[model.id]!);
  return found;
}

export function standsOf({ stands }: World, camp: Camp): Stand[] {
  const found: Stand[] = [];
  for (const stand of stands) if (stand && stand.of.camp === camp) found.push(stand);
  return found;
}

export function modelsLeft({ fates }: World, unit: Unit): number {
  let left = 0;
  for (const model of unit.models) if (!fates[model.id]) left++;
  return left;
}

/** Spelt out, as a spread is several times slower and this is done for every move of every model. */
export function withStand(world: World, stand: Stand): World {
  const { field, options, fates, states, chronicle, turn, active } = world;
  const stands = world.stands.slice();
  stands[stand.of.id] = stand;
  return { field, options, stands, fates, states, chronicle, turn, active };
}

export function without(world: World, models: readonly Model[], cause: Cause): World {
  if (models.length === 0) return world;
  const [stands, fates] = [world.stands.slice(), world.fates.slice()];
  for (const { id } of models) {
    fates[id] ??= { cause, at: stands[id]?.at ?? [0, 0] };
    stands[id] = undefined;
  }
  return { ...world, stands, fates };
}

export const stateOf = (world: World, unit: Unit): UnitState => world.states[unit.index]!;

export function withState(world: World, unit: Unit, changes: Partial<UnitState>): World {
  const { field, options, stands, fates, chronicle, turn, active } = world;
  const states = world.states.slice();
  states[unit.index] = { ...stateOf(world, unit), ...changes };
  return { field, options, stands, fates, states, chronicle, turn, active };
}

/** The units that these models belong to. */
export function unitsOf(models: readonly Model[]): Unit[] {
  const units: Unit[] = [];
  for (const { unit } of models) if (!units.includes(unit)) units.push(unit);
  return units;
}
