import { type Board, CONTACT, closestPair, Crowd, type Stand as StandOf, type Surfaces } from '../../board.ts';
import { type Next as NextIn, type Position } from '../../toolkit.ts';
import { type Card, cardsOf, type Model } from './cards.ts';
import type { Options } from './fields.ts';

export type Stand = StandOf<Card>;
export type Next = NextIn<World>;
export type Defeat = 'wiped-out' | 'fled' | 'destroyed-below-a-quarter' | 'pushed-out' | 'moved-away';
export type Ending = Defeat | 'stalemate' | 'fighting-on' | 'no-combat';

// prettier-ignore
export const CAUSES = ['killed-by-swings', 'killed-by-shots', 'killed-by-falls', 'lost-out-of-coherency', 'lost-in-a-rout'] as const;

export interface World extends Position<Card> {
  /** With no table, it holds only the models that a fight has lined up. */
  readonly board: Board<Card>;
  readonly onTable: boolean;
  readonly surfaces: Surfaces;
  readonly options: Options;
  /** How many models have been lost in each of the `CAUSES`. */
  readonly deaths: readonly number[];
  /** The rounds and dice of all combats so far; how the last one ended, and the side that lost it. */
  readonly combats: Readonly<{ rounds: number; dice: number; ending: Ending; loser?: string }>;
}

export const marksOf = ({ units }: World, { index }: Card) => units[index]!.marks;
export const modelsLeft = ({ units }: World, { index }: Card): number => units[index]!.alive.length;
export const startingModels = (world: World, card: Card): number =>
  marksOf(world, card)['starting-models'] ?? card.models.length;
export const isLeader = (world: World, { unit, index }: Model): boolean =>
  index + 1 === Number(marksOf(world, unit).leader ?? 1);

/** WS-CC-2: its place among the units that have started a combat this turn. */
export const startOf = (world: World, card: Card): number => marksOf(world, card)['started-combat'] ?? Infinity;

/** WS-CC-11: engaged means base contact. */
export const isEngaged = (stand: Stand, enemies: Crowd<Stand>): boolean => enemies.isNear(stand, CONTACT);

/** WS-CC-3: within combat range of any of these. */
export const isInRange = ({ options }: World, stand: Stand, enemies: Crowd<Stand>): boolean =>
  enemies.isNear(stand, options['combat-range']);

/** The living models of the other side. */
export const enemiesOf = ({ board }: World, card: Card): Crowd<Stand> => new Crowd(board.enemiesOf(card));

export const standsOf = ({ board }: World, cards: readonly Card[]) =>
  ([] as Stand[]).concat(...cards.map((card) => board.of(card)));

/** The closest two models of two lots of units, and the inches between them. */
export const closest = (world: World, ours: readonly Card[], theirs: readonly Card[]) =>
  closestPair(standsOf(world, ours), standsOf(world, theirs));

/** The enemy units that have a model within combat range, or so many inches, of one of this unit's. */
export function enemiesWithin({ board, options }: World, card: Card, inches = options['combat-range']): Card[] {
  const [own, enemies] = [new Crowd(board.of(card)), board.enemiesOf(card)];
  return cardsOf(enemies.filter((enemy) => own.isNear(enemy, inches)).map(({ of }) => of));
}

/** Spelt out, as a spread is many times slower and this is done for every move of every model. */
export function withBoard(world: World, board: World['board'], units = world.units, deaths = world.deaths): World {
  if (board === world.board && units === world.units) return world;
  const { sides, turn, side, onTable, surfaces, options, combats } = world;
  return { units, board, sides, turn, side, onTable, surfaces, options, deaths, combats };
}

/** The world with these models removed. */
export function without(world: World, models: readonly Model[], cause: (typeof CAUSES)[number]): World {
  const dead = models.filter(({ id }) => world.board.stands[id]);
  if (dead.length === 0) return world;
  const board = world.board.without(dead);
  const units = world.units.map((unit) => {
    const isDead = ({ id }: Model) => board.stands[id] !== world.board.stands[id];
    const alive = unit.alive.filter((model) => !isDead(unit.card.roster[model]!));
    return alive.length < unit.alive.length ? { card: unit.card, alive, marks: unit.marks } : unit;
  });
  const deaths = CAUSES.map((each, index) => (world.deaths[index] ?? 0) + (each === cause ? dead.length : 0));
  return withBoard(world, board, units, deaths);
}
