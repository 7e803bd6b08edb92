import type * as Toolkit from '../../toolkit.ts';
import { type CardParts, oncePer, type Position, type TraitRule, type Traits, UnitCard } from '../../toolkit.ts';
import type { Keys } from './fields.ts';
import type { Variant } from './variants.ts';

export type Profile = Toolkit.Profile<Keys>;
export type Weapon = Toolkit.Weapon<Keys>;
/** Its `alive` are in the order that they would fall, so any `damage` is on the first. */
export type Unit = Toolkit.Unit<Card>;
export type Order = Toolkit.Order<World>;
export type Next = Toolkit.Next<World>;

/** The activation in progress, or the last one. */
export interface Activation {
  readonly unit: number;
  /** Short actions left, of two; and what the last action was, if there has been one. */
  readonly left: number;
  readonly last?: 'move' | 'short' | 'long';
}

export interface World extends Position<Card> {
  readonly activation: Activation | undefined;
  /** In a question: the optional rules that its fight uses. */
  readonly use: readonly string[] | undefined;
  /** The optional traits that have been taken up in this activation. */
  readonly chosen: readonly { readonly card: Card; readonly name: string }[] | undefined;
}

/** Some living models that are all alike. */
export interface Rank {
  readonly model: Profile;
  readonly count: number;
}

export const isLively = ({ optional, effects = [] }: TraitRule): boolean =>
  effects.some(({ to, near, grant, remove, event }) => optional ?? to ?? near ?? grant ?? remove ?? event);

/** What never changes about a unit, with the game that it plays by. */
export class Card extends UnitCard<Keys> {
  readonly variant: Variant;
  /** The one profile that all its models share, if they do. */
  readonly uniform: Profile | undefined;
  readonly hasRam: boolean;
  readonly isTransport: boolean;
  readonly isShielded: boolean;
  /** Whether any of its models explodes as it dies. */
  readonly bursts: boolean;
  /** The traits of all its models and weapons, living or not. */
  readonly everything: Traits;
  /** Whether any of those reaches others, grants a trait, waits for an event, or is chosen. */
  readonly isLively: boolean;
  // Odds know the same object at a glance, so each of these is made once.
  readonly #ranks: (readonly Rank[])[] = [];
  readonly #traits = new Map<string, Traits>();
  readonly #mixedRanks = oncePer((models: readonly number[]) => {
    const counts = new Map<Profile, number>();
    for (const index of models.toSorted((a, b) => a - b))
      counts.set(this.models[index]!, (counts.get(this.models[index]!) ?? 0) + 1);
    return Array.from(counts, ([model, count]): Rank => ({ model, count }));
  });
  readonly #mixedTraits = oncePer((models: readonly number[]) => {
    const living = new Set(models.map((index) => this.models[index]));
    const [first = this.models[0]!, ...rest] = [...new Set(this.models)].filter((model) => living.has(model));
    const key = [first, ...rest].map((model) => this.models.indexOf(model)).join();
    if (!this.#traits.has(key)) this.#traits.set(key, first.traits.merged(rest.map(({ traits }) => traits)));
    return this.#traits.get(key)!;
  });

  constructor(parts: CardParts<Keys>, variant: Variant) {
    super(parts);
    this.variant = variant;
    const [first, ...rest] = [...new Set(this.models)].flatMap((model) => [model, ...model.weapons]);
    this.everything = first!.traits.merged(rest.map(({ traits }) => traits));
    this.isTransport = this.models.some(({ traits }) => traits.has('Transport'));
    this.isLively = this.text.state.gained !== undefined || this.everything.all.some(({ is }) => isLively(is));
    this.isShielded = this.brings('Shield') || this.brings('Shield Projection');
    this.bursts = this.models.some(({ traits }) => traits.has(variant.bursting));
    this.hasRam = this.models.some(({ weapons }) => weapons.some(({ range }) => range === 'ram'));
    this.uniform = new Set(this.models).size === 1 ? this.models[0] : undefined;
  }

  brings(trait: string): boolean {
    return this.everything.offers(trait);
  }

  ranksOf(models: readonly number[]): readonly Rank[] {
    const count = models.length;
    if (this.uniform) return (this.#ranks[count] ??= count > 0 ? [{ model: this.uniform, count }] : []);
    return this.#mixedRanks(models);
  }

  /** WP-TRT-12: a unit has every trait that one of its living models has, at its highest figure. */
  traitsOf(models: readonly number[]): Traits {
    return this.uniform ? this.uniform.traits : this.#mixedTraits(models);
  }
}

const tailsOf = oncePer((_alive: readonly number[]) => [] as (readonly number[])[]);

/** A unit's models without the first few. It is the same array however they were lost, for odds to know at a glance. */
export const without = (alive: readonly number[], few: number): readonly number[] =>
  few === 0 ? alive : (tailsOf(alive)[few] ??= few === 1 ? alive.slice(1) : without(without(alive, 1), few - 1));

const variationsOf = oncePer((_marks: Unit['marks']) => new Map<number, Unit['marks']>());

/** The unit with these models, damage and tokens. Odds do this very often, so each set of marks is made once. */
export function worn({ card, marks }: Unit, alive: readonly number[], damage: number, suppression: number): Unit {
  if (damage === marks.damage && suppression === marks.suppression) return { card, alive, marks };
  const known = variationsOf(marks);
  const key = suppression * 1024 + damage;
  let varied = known.get(key);
  // Copies of copies that are made by a spread are slow to read.
  if (!varied) known.set(key, (varied = Object.assign({}, marks, { damage, suppression })));
  return { card, alive, marks: varied };
}

export const ranksOf = ({ card, alive }: Unit): readonly Rank[] => card.ranksOf(alive);
export const traitsOf = ({ card, alive }: Unit): Traits => card.traitsOf(alive);
export const has = (unit: Unit, trait: string): boolean => unit.alive.length > 0 && traitsOf(unit).has(trait);

/** WP-TRT-1: a trait that acts on the enemy in an Assault may be on a weapon instead. */
export const carries = (unit: Unit, trait: string): boolean =>
  has(unit, trait) || ranksOf(unit).some(({ model }) => model.weapons.some(({ traits }) => traits.has(trait)));

/** WP-TRT-12: a unit flies, or advances recklessly, only if every model does. */
export const allHave = (models: readonly Profile[], trait: string): boolean =>
  models.every(({ traits }) => traits.has(trait));

/** Whether a rule that a player may choose is taken by default: in a game it is, and in a question only if that says so. */
export const isUsed = ({ use }: World, trait: string): boolean => use?.includes(trait) ?? true;

export const profilesOf = (unit: Unit): Profile[] => ranksOf(unit).map(({ model }) => model);
export const slowestSpeed = (unit: Unit): number => Math.min(...profilesOf(unit).map((model) => model.need('speed')));
