import type * as Table from '../../board.ts';
import { gap, isWithin, leastGap, nearest, type Shape, type Span } from '../../board.ts';
import { oncePer } from '../../toolkit.ts';
import type { Keys } from './fields.ts';
import type { Card } from './units.ts';

export type Board = Table.Board<Card>;
export type Stand = Table.Stand<Card>;
export type Piece = Table.TerrainPiece<Keys>;

const isTransport = (stand: Stand | undefined) => stand?.of.profile.traits.has('Transport');
const transportsOn = oncePer((_table: Board['table']): { ids?: readonly number[] } => ({}));

export const isSeatedOn = (stand: Stand, hull: Stand): boolean =>
  stand.x === hull.x && stand.y === hull.y && stand.level === hull.level && stand.of.unit !== hull.of.unit;

/** WP-VEH-3: the transport that a unit is aboard. Its models then stand at the centre of that hull, where none else can. */
export function hullOf(board: Board, card: Card): Stand | undefined {
  const { stands, fallen } = board;
  const ids = (transportsOn(board.table).ids ??= [...stands.keys()].filter((id) =>
    isTransport(stands[id] ?? fallen[id]),
  ));
  const [first] = ids.length > 0 ? board.of(card) : [];
  if (!first || first.of.profile.traits.has('Vehicle') || isTransport(first)) return undefined;
  return ids.map((id) => stands[id]).find((hull) => hull?.of.side === card.side && isSeatedOn(first, hull));
}

/** The models that a transport carries. */
export const ridersOf = (board: Board, hull: Stand): Stand[] =>
  isTransport(hull)
    ? board.all.filter((stand) => isSeatedOn(stand, hull) && hullOf(board, stand.of.unit) === hull)
    : [];

/** WP-TER-9: the piece that a unit holds, by all standing in it. */
export function garrisonOf(board: Board, card: Card): Piece | undefined {
  if (!card.variant.garrisons || hullOf(board, card)) return undefined;
  return board.once(card.roster, () => {
    const [piece, ...others] = board.of(card).map(({ at }) => board.table.pieceAt(at, 'defensible'));
    return others.every((other) => other === piece) ? piece : undefined;
  });
}

/** What a model is measured to. WP-TER-10: for a unit inside, that is the terrain piece; and aboard, the hull. */
export function shapeOf(board: Board, stand: Stand): Shape {
  const outer = hullOf(board, stand.of.unit) ?? stand;
  return garrisonOf(board, outer.of.unit)?.shape ?? outer.shape;
}

/** What a unit is measured to; or its models on one level. */
export function shapesOf(board: Board, card: Card, level?: number): Shape[] {
  const stands = board.of(card).filter((stand) => stand.level === (level ?? stand.level));
  return [...new Set(stands.map((stand) => shapeOf(board, stand)))];
}

export function gapBetween(board: Board, a: Card, b: Card): number {
  return board.once(`gap ${a.index} ${b.index}`, () => {
    const others = shapesOf(board, b);
    return shapesOf(board, a).reduce((least, shape) => Math.min(least, leastGap(shape, others)), Infinity);
  });
}

/** The shortest line between two units. */
export function spanBetween(board: Board, a: Card, b: Card): Span {
  const [least, others] = [gapBetween(board, a, b), shapesOf(board, b)];
  const own = shapesOf(board, a).find((shape) => leastGap(shape, others) === least)!;
  const other = others.find((shape) => gap(own, shape) === least)!;
  return nearest(own, other);
}

/** The enemy models that are within so many inches of a model. Nobody is near to one that is aboard. */
export function enemiesNear(board: Board, stand: Stand, inches: number): Stand[] {
  const [own, { unit }] = [shapeOf(board, stand), stand.of];
  if (hullOf(board, unit)) return [];
  const near = unit.variant.garrisons ? board.enemiesOf(unit) : board.near(own, inches);
  return near.filter(
    (other) =>
      other.of.unit.side !== unit.side && !hullOf(board, other.of.unit) && isWithin(own, shapeOf(board, other), inches),
  );
}
