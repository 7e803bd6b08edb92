import type { UnitCard, Profile, Weapon } from '../../engine/muster.ts';
import type { Scenario } from '../../engine/scenario/scenario.ts';
import { type Trait, Traits } from '../../engine/traits.ts';
import type { Keys } from './fields.ts';
import type { Variant } from './variants.ts';

export type Model = Profile<Keys>;
export type Arm = Weapon<Keys>;
export type Options = Scenario<Keys>['options'];

/** What a unit has on it, besides its tokens and damage. */
export interface Marks {
  readonly activated: boolean;
  readonly overwatch: boolean;
  readonly charged: boolean;
  /** The enemy units that it is engaged with. */
  readonly engaged: readonly number[];
  readonly smoked: boolean;
  /** The units whose Tag has damaged it this turn. */
  readonly taggedBy: readonly string[];
  readonly overloaded: boolean;
  readonly medicUsed: boolean;
}

export const NO_MARKS: Marks = {
  activated: false,
  overwatch: false,
  charged: false,
  engaged: [],
  smoked: false,
  taggedBy: [],
  overloaded: false,
  medicUsed: false,
};

/** A unit as it now stands. */
export interface Unit {
  readonly roster: Roster;
  /** Its models in the order that they fall: the first `lost` are gone, and the next has the `damage`. */
  readonly order: readonly number[];
  readonly lost: number;
  readonly damage: number;
  readonly tokens: number;
  readonly marks: Marks;
  /** Only while it is taken out of the world, to fight an Assault. */
  readonly footing?: Footing;
  readonly support?: Support;
}

/** How a unit comes to a round of an Assault. */
export interface Footing {
  /** The models within reach, where that is not all of them. */
  readonly inReach: readonly number[] | undefined;
  readonly charged: boolean;
  readonly halved: boolean;
}

/** What the friends near a unit do for it. */
export interface Support {
  readonly inspired: boolean;
  readonly protected: boolean;
}

/** The unit with these losses, damage and tokens. Spelled out, as odds do this often and a spread is far slower. */
export function worn<U extends Unit>(
  unit: U,
  lost: number,
  damage: number,
  tokens: number,
  marks = unit.marks,
  footing = unit.footing,
): U {
  return { roster: unit.roster, order: unit.order, lost, damage, tokens, marks, footing, support: unit.support } as U;
}

/** Some living models that are all alike. */
export interface Rank {
  readonly model: Model;
  readonly count: number;
}

/** What never changes about a unit, with the rules that it plays by. */
export class Roster {
  readonly index: number;
  readonly name: string;
  readonly side: string;
  readonly models: readonly Model[];
  readonly memberNames: readonly string[];
  readonly variant: Variant;
  readonly options: Options;
  /** The one profile that all its models share, if they do. */
  readonly uniform: Model | undefined;
  /** Whether any of them has a Shield. */
  readonly shielded: boolean;
  /** How many of its models have each profile. */
  readonly alike = new Map<Model, number>();
  readonly #ranks: (readonly Rank[])[] = [];
  readonly #traits = new Map<string, Traits>();

  constructor({ index, name, side, models, memberNames }: UnitCard<Keys>, variant: Variant, options: Options) {
    [this.index, this.name, this.side, this.models] = [index, name, side, models];
    [this.memberNames, this.variant, this.options] = [memberNames, variant, options];
    this.shielded = models.some(({ traits }) => traits.has('Shield'));
    for (const model of models) this.alike.set(model, (this.alike.get(model) ?? 0) + 1);
    this.uniform = this.alike.size === 1 ? models[0] : undefined;
  }

  /** So many models of a uniform unit. The same array each time, which odds then know at a glance. */
  rankOf(count: number): readonly Rank[] {
    return (this.#ranks[count] ??= count > 0 ? [{ model: this.uniform!, count }] : []);
  }

  /** WP-TRT-12: a unit has every trait that one of these models has, at its highest figure. */
  traitsOf(models: readonly Model[]): Traits {
    const key = models
      .map((model) => this.models.indexOf(model))
      .toSorted((a, b) => a - b)
      .join();
    let traits = this.#traits.get(key);
    if (!traits) {
      const best = new Map<Trait['is'], Trait>();
      for (const trait of models.flatMap((model) => model.traits.all)) {
        if (!(Number(best.get(trait.is)?.value) >= Number(trait.value))) best.set(trait.is, trait);
      }
      this.#traits.set(key, (traits = new Traits([...best.values()])));
    }
    return traits;
  }
}

export const livingCount = (unit: Unit): number => unit.order.length - unit.lost;
export const isDestroyed = (unit: Unit): boolean => unit.lost >= unit.order.length;
export const living = (unit: Unit): number[] => unit.order.slice(unit.lost);

export function ranksOf(roster: Roster, models: readonly number[]): Rank[] {
  const counts = new Map<Model, number>();
  for (const index of models.toSorted((a, b) => a - b))
    counts.set(roster.models[index]!, (counts.get(roster.models[index]!) ?? 0) + 1);
  return Array.from(counts, ([model, count]) => ({ model, count }));
}

export function livingRanks(unit: Unit): readonly Rank[] {
  return unit.roster.uniform ? unit.roster.rankOf(livingCount(unit)) : ranksOf(unit.roster, living(unit));
}

export function traitsOf(unit: Unit): Traits {
  return unit.roster.uniform?.traits ?? unit.roster.traitsOf(livingRanks(unit).map(({ model }) => model));
}

export const has = (unit: Unit, trait: string): boolean => traitsOf(unit).has(trait);

/** WP-TRT-1: a trait that acts on the enemy in an Assault may be on a weapon instead. */
export const carries = (unit: Unit, trait: string): boolean =>
  has(unit, trait) || livingRanks(unit).some(({ model }) => model.weapons.some(({ traits }) => traits.has(trait)));

export const everyModelHas = (unit: Unit, trait: string): boolean =>
  livingRanks(unit).every(({ model }) => model.traits.has(trait));

export const slowestSpeed = (unit: Unit): number =>
  Math.min(...livingRanks(unit).map(({ model }) => model.need('speed')));

/** WP-ASL-8: a mixed unit uses its commonest Defence, the higher on a tie. */
export function defenceOf(unit: Unit): number | undefined {
  const counts = new Map<number | undefined, number>();
  for (const { model, count } of livingRanks(unit))
    counts.set(model.stats.defence, (counts.get(model.stats.defence) ?? 0) + count);
  return [...counts].toSorted(([a = 0, ofA], [b = 0, ofB]) => ofB - ofA || b - a)[0]?.[0];
}

export const marked = <U extends Unit>(unit: U, marks: Partial<Marks>): U => ({
  ...unit,
  marks: { ...unit.marks, ...marks },
});
