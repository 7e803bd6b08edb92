// The traits that a model has as the game stands, and the values that they change.
import {
  type Bearing,
  changed,
  choosing,
  oncePer,
  type Surroundings,
  type Traits,
  TraitScopes,
} from '../../toolkit.ts';
import { activationOf } from './activation.ts';
import { engagedWith, isEngaged } from './engaging.ts';
import type { Circumstance, State, Value } from './language.ts';
import { type Card, isHurt, type Unit, unitOf, type World } from './models.ts';
import { TRAITS } from './traits.ts';

export const NONE: readonly never[] = [];

export const isInGroup = (world: World, card: Card): boolean =>
  world.activations.some(({ leads }) => leads) && activationOf(world, card) !== undefined;

const STATES: Readonly<Record<State, (world: World, unit: Unit) => boolean>> = {
  standing: (_, { marks }) => !marks['knocked-down'],
  engaged: (world, { card }) => isEngaged(world, card),
  unengaged: (world, { card }) => !isEngaged(world, card),
  fatigued: (_, { marks }) => marks.fatigued,
  fresh: (_, { marks }) => !marks.fatigued,
  activated: (_, { marks }) => marks.activated,
  waking: (world, { card }) => activationOf(world, card)?.taken.length === 0,
  hurt: (_, unit) => isHurt(unit),
  group: (world, { card }) => isInGroup(world, card),
  leading: (world, { card }) => activationOf(world, card)?.leads === true,
  'height-2': (_, { card }) => card.height <= 2,
  'height-3': (_, { card }) => card.height <= 3,
};

/** A rule that is named after its weapon is the bearer's too, as it may speak of melee. */
const ownOf = oncePer((card: Card): Traits => {
  const named = card.profile.weapons.filter(({ name, traits }) => traits.has(name)).map(({ name }) => name);
  return SCOPES.gaining(card, card.traits, named);
});

export const SURROUNDINGS: Surroundings<World> = {
  traits: TRAITS,
  own: ({ card }) => ownOf(card),
  kinds: ({ card }) => card.profile.stats.race?.split(',') ?? [],
  // With no table, only those in contact are known to be near.
  gap: (world, { card }, other) =>
    engagedWith(world, card).includes(other.card) ? 0 : (world.board?.gap(card, other.card) ?? Infinity),
  is: (world, unit, state) => STATES[state as State](world, unit),
};

export const SCOPES = new TraitScopes(SURROUNDINGS);

const armedWith = oncePer((traits: Traits) => oncePer((weapon: Traits) => traits.with(weapon)));

/** What a model is doing: the optional traits that it has `chosen`, by name, and its weapon. */
export interface Doing {
  readonly chosen?: readonly string[] | undefined;
  readonly weapon?: Bearing['weapon'];
}

/** A model's traits and its weapon's, before any that they grant. */
export function heldBy(world: World, card: Card, { chosen = NONE, weapon }: Doing = {}): Traits {
  // A spell that it has borrowed is not among its own.
  const own = choosing(SCOPES.gaining(card, SCOPES.of(world, unitOf(world, card)), chosen), chosen);
  return weapon ? armedWith(own)(weapon.traits) : own;
}

/** How a model's traits bear on something that it does with no enemy. */
export function bearingOf(
  world: World,
  card: Card,
  circumstances: readonly Circumstance[] = NONE,
  doing: Doing = {},
): Bearing {
  const { weapon } = doing;
  const own = SCOPES.granting(card, heldBy(world, card, doing), { enemy: NONE, circumstances, weapon });
  return { own: [own], enemy: NONE, circumstances, weapon };
}

export const traitsOf = (world: World, card: Card): Traits => SCOPES.granting(card, heldBy(world, card));

export const valueOf = <Base extends number | undefined>(value: Value, base: Base, bearing: Bearing): number | Base =>
  changed(value, base, bearing);

export const speedOf = (world: World, card: Card): number =>
  valueOf('speed', card.profile.need('speed'), bearingOf(world, card));
