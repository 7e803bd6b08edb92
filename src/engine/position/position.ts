import { InputError } from '../errors.ts';
import type { UnitCard } from '../muster.ts';
import type { Field, Fields, Values } from '../scenario/fields.ts';
import { type Action, sidesFrom } from '../scenario/scenario.ts';
import type { Board } from './board.ts';

type Present<Value> = NonNullable<Value> extends boolean | readonly unknown[] ? NonNullable<Value> : Value;

/** The values of some declared marks. A flag that was left out is false, and a list is empty. */
export type Marks<F extends Fields> = { readonly [Key in keyof F]: Present<Values<F>[Key]> };

/** A unit as it now is. */
export interface Unit<Card extends UnitCard = UnitCard> {
  readonly card: Card;
  /** Its living models, counted from 0. A game may put them in the order that they would fall. */
  readonly alive: readonly number[];
  /** Its `state`, as the game declares it. */
  readonly marks: Marks<Card['fields']['state']>;
}

/** All that is on the table, and whose turn it is. A game may add keys of its own, which are not saved. */
export interface Position<Card extends UnitCard = UnitCard> {
  readonly units: readonly Unit<Card>[];
  /** Left out where there is no table. */
  readonly board: Board<Card> | undefined;
  /** Each side's marks. */
  readonly sides: Readonly<Record<string, Marks<Card['fields']['side']>>>;
  readonly turn: number;
  /** The side that acts next, if it has a unit left to. */
  readonly side: string;
}

export type UnitIn<World extends Position> = World['units'][number];
export type CardIn<World extends Position> = UnitIn<World>['card'];
export type KeysIn<World extends Position> = CardIn<World>['fields'];
export type ActionIn<World extends Position> = Action<KeysIn<World>>;

const NONE: readonly never[] = [];
const blankOf = ({ default: usual, kind }: Field) =>
  usual ?? (kind === 'flag' ? false : kind === 'list' ? NONE : undefined);

/** Every declared mark, always in one order, so that odds can tell equal units. */
export function marksFrom<F extends Fields>(fields: F, given: Readonly<Record<string, unknown>> = {}): Marks<F> {
  return Object.fromEntries(
    Object.entries(fields).map(([key, field]) => [key, given[key] ?? blankOf(field)]),
  ) as Marks<F>;
}

/** The unit of this name. */
export function unitNamed<World extends Position>({ units }: World, name: string): UnitIn<World> {
  const unit = units.find(({ card }) => card.name === name);
  if (!unit) throw new InputError(`there is no unit called ${name}`);
  return unit;
}

/** Whether a unit has no models left. */
export const isDestroyed = ({ alive }: Pick<Unit, 'alive'>): boolean => alive.length === 0;

/** The units of other sides that have models left. */
export function enemiesOf<World extends Position>({ units }: World, { card }: UnitIn<World>): UnitIn<World>[] {
  return units.filter((other) => other.card.side !== card.side && !isDestroyed(other));
}

/** Odds copy these very often, and copies of copies that are made by a spread are slow to read. */
const copy = <Value extends object>(value: Value, changes: object): Value => Object.assign({}, value, changes);

/** The unit with some marks changed. */
export function marked<U extends Unit>(unit: U, marks: Partial<U['marks']>): U {
  const before: Partial<U['marks']> = unit.marks;
  for (const key in marks) {
    if (before[key] !== marks[key] || !(key in before)) return copy(unit, { marks: copy(before, marks) });
  }
  // Odds know the same object at a glance.
  return unit;
}

/** The world with these units as they now are, and their dead off the table. */
export function withUnits<World extends Position>(world: World, ...changed: readonly UnitIn<World>[]): World {
  const units = world.units.slice();
  let { board } = world;
  for (const unit of changed) {
    const { card, alive } = unit;
    if (board && board.of(card).length !== alive.length) board = board.withOnly(card, alive);
    units[card.index] = unit;
  }
  return copy(world, { units, board });
}

/** The world with some marks of one of its units changed. */
export function withMarks<World extends Position>(
  world: World,
  { index }: UnitCard,
  marks: Partial<UnitIn<World>['marks']>,
): World {
  return copy(world, { units: world.units.with(index, marked(world.units[index]!, marks)) });
}

/** The world with some marks of a side changed. */
export function withSide<World extends Position>(
  world: World,
  side: string,
  marks: Partial<World['sides'][string]>,
): World {
  return { ...world, sides: { ...world.sides, [side]: { ...world.sides[side], ...marks } } };
}

/** Every side, in the order that they take turns, from one of them. */
export function sidesInTurn(world: Position, first = world.side): string[] {
  return sidesFrom(
    world.units.map(({ card }) => card.side),
    first,
  );
}

/** Whose go it is, where a side with no unit ready passes. */
export function sideToAct<World extends Position>(
  world: World,
  isReady: (unit: UnitIn<World>) => boolean,
): string | undefined {
  return sidesInTurn(world).find((side) => world.units.some((unit) => unit.card.side === side && isReady(unit)));
}

/** The world as the next turn begins, without the marks that last a turn. */
export function nextTurn<World extends Position>(world: World): World {
  const lasting = Object.entries(world.units[0]!.card.fields.state).filter(([, { lasts }]) => lasts === 'turn');
  const cleared = marksFrom(Object.fromEntries(lasting));
  return { ...world, units: world.units.map((unit) => marked(unit, cleared)), turn: world.turn + 1 };
}
