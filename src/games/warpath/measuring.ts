import type * as Table from '../../board.ts';
import { gap, isWithin, leastGap, nearest, type Shape, type Span } from '../../board.ts';
import type { Keys } from './fields.ts';
import type { Card } from './units.ts';

export type Board = Table.Board<Card>;
export type Stand = Table.Stand<Card>;
export type Piece = Table.TerrainPiece<Keys>;

/** WP-TER-9: the piece that a unit holds, by all standing in it. */
export function garrisonOf(board: Board, card: Card): Piece | undefined {
  if (!card.variant.garrisons) return undefined;
  return board.once(card.roster, () => {
    const [piece, ...others] = board.of(card).map(({ at }) => board.table.pieceAt(at, 'defensible'));
    return others.every((other) => other === piece) ? piece : undefined;
  });
}

/** What a model is measured to. WP-TER-10: for a unit inside, that is the terrain piece. */
export const shapeOf = (board: Board, stand: Stand): Shape => garrisonOf(board, stand.of.unit)?.shape ?? stand.shape;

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

/** The enemy models that are within so many inches of a model. */
export function enemiesNear(board: Board, stand: Stand, inches: number): Stand[] {
  const [own, { unit }] = [shapeOf(board, stand), stand.of];
  const near = unit.variant.garrisons ? board.enemiesOf(unit) : board.near(own, inches);
  return near.filter((other) => other.of.unit.side !== unit.side && isWithin(own, shapeOf(board, other), inches));
}
