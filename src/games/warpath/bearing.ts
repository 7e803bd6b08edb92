import { type Bearing, changed, type Referee, type Traits } from '../../toolkit.ts';
import * as inPlay from './traits-in-play.ts';
import { type Card, type Profile, traitsOf, type Unit, type Weapon, type World } from './units.ts';
import type { Guard } from './weapons.ts';

/** Whether a unit's traits may be other than those on its card. Most never are, and pay nothing for those that may be. */
function mayVary({ units }: World, { marks }: Unit): boolean {
  if (marks.inspired || marks.protected || marks.trained || marks.gained.length > 0) return true;
  for (const { card } of units) if (card.isLively) return true;
  return false;
}

/** A unit's traits as the game stands: with any that it has gained or taken up, and those of others in reach. */
export const traitsNow = (world: World, unit: Unit): Traits =>
  mayVary(world, unit) ? inPlay.standingOf(world, unit).traits : traitsOf(unit);

/** One of the language's values, as a unit's traits change it. */
export const valueOf = (world: World, unit: Unit, name: string, usual: number): number =>
  changed(name, usual, { own: [traitsNow(world, unit)], enemy: [], circumstances: [] });

/** What a unit's attacks have besides the traits of each model and weapon. */
export interface Edge {
  readonly card: Card;
  readonly lent: Traits;
  /** The optional traits that it has taken up. */
  readonly chosen: readonly string[];
}

export const edgeOf = (world: World, unit: Unit): Edge | undefined =>
  mayVary(world, unit) ? inPlay.standingOf(world, unit).edge : undefined;

/** WP-TRT-1: a weapon's traits count wherever it is used. */
export function bearingOf(
  model: Profile,
  weapon: Weapon,
  guard: Guard,
  circumstances: readonly string[],
  edge?: Edge,
): Bearing {
  const bearing = { own: [model.traits, weapon.traits], enemy: [guard.traits], circumstances, weapon };
  return edge ? inPlay.withEdge(bearing, edge) : bearing;
}

/** The world once these units have taken up any optional traits that they will, for an attack or for their tokens. */
export const takeUp = (ref: Referee, world: World, moment: 'attack' | 'recovery', ...cards: Card[]): World =>
  cards.reduce((each, card) => (card.isLively ? inPlay.offerTraits(ref, each, card, moment) : each), world);

/** Whatever a unit's traits do at one of the language's events. */
export function raise(ref: Referee, world: World, event: string, card: Card, other?: Card, own?: Traits): World {
  return mayVary(world, world.units[card.index]!) ? inPlay.happen(ref, world, event, card, other, own) : world;
}
