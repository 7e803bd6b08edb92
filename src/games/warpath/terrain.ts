import { gap, nearest, type Point, touches, within } from '../../board.ts';
import { oncePer, plural, Refusal, type Spot } from '../../toolkit.ts';
import { type Board, garrisonOf, type Piece, type Stand } from './measuring.ts';
import { allHave, type Card, type Profile } from './units.ts';

export const profilesOn = (board: Board, card: Card): Profile[] => board.of(card).map(({ of }) => of.profile);

/** WP-TER-2, unless the unit flies or is reckless (WP-TRT-6). In Warpath, being reckless only takes it in and out. */
export function stopsDouble({ variant, options }: Card, models: readonly Profile[], kind: Piece['kind']): boolean {
  if (!options['no-double-move-over'].includes(kind) || allHave(models, 'Anti-Grav')) return false;
  return variant.garrisons || !allHave(models, 'Reckless Advance');
}

/** The rule, if any, that keeps a unit off a piece. WP-TER-4 and WP-TER-5: the other kinds cost nothing to cross. */
export function barredBy(card: Card, models: readonly Profile[], { kind }: Piece, double: boolean) {
  if (kind === 'impassable') return 'WP-TER-3';
  if (double && stopsDouble(card, models, kind)) return 'WP-TER-2';
  return card.variant.garrisons && kind === 'defensible' ? 'WP-TER-9' : undefined;
}

/** WP-TER-5: an obstacle gives cover against shots that cross it. */
export const crossesObstacle = ({ table }: Board, from: Stand, to: Stand): boolean =>
  table.piecesAlong(from.at, to.at).some(({ kind }) => kind === 'obstacle');

export const defensibleAt = ({ table }: Board, at: Point): Piece | undefined => table.pieceAt(at, 'defensible');

/** WP-TER-7 and WP-TER-10: a unit inside defensible terrain has cover. WP-TER-12: half of its models will do. */
export function isInside(board: Board, card: Card): boolean {
  if (card.variant.garrisons) return garrisonOf(board, card) !== undefined;
  return 2 * board.of(card).filter(({ at }) => defensibleAt(board, at)).length >= board.of(card).length;
}

/** WP-TER-12: defensible terrain has two levels, unless it says otherwise. */
export const levelsOf = (piece: Piece): number => piece.levels ?? 2;

export const buildingsOn = oncePer(({ pieces }: Board['table']) =>
  pieces.filter(({ kind }) => kind === 'defensible').map((piece) => ({ ...piece, levels: levelsOf(piece) })),
);

/** WP-TER-12: a model is taller by the terrain's height for each level that it has climbed. */
export const heightOf = (board: Board, { of, at, level }: Stand): number =>
  of.profile.need('height') + level * (defensibleAt(board, at)?.height ?? 0);

/** WP-TER-8: each level changed costs the terrain's height. */
export function climbOf(board: Board, stand: Stand, path: readonly Spot[]): number {
  let [{ level, at }, inches] = [stand, 0];
  for (const [x, y, next = level] of path) {
    if (next !== level || level > 0) {
      const to = defensibleAt(board, [x, y]);
      const piece = level > 0 ? defensibleAt(board, at) : to;
      if (stand.of.unit.variant.garrisons || !piece || (next > 0 && to !== piece))
        throw new Refusal(
          'WP-TER-8',
          `${stand.of.name} can only be above the ground in defensible terrain with levels`,
        );
      if (!Number.isInteger(next) || next < 0 || next >= levelsOf(piece))
        throw new Refusal('WP-TER-12', `${piece.name} has levels 0 to ${levelsOf(piece) - 1}, and no level ${next}`);
      inches += Math.abs(next - level) * piece.height;
    }
    [level, at] = [next, [x, y]];
  }
  return inches;
}

export const holderOf = (board: Board, piece: Piece): Card | undefined =>
  board.all.find(({ of }) => garrisonOf(board, of.unit) === piece)?.of.unit;

/** WP-TER-9: a unit that touches a piece may enter it with a Move, if all of it can. WP-TER-11: not if it is held. */
export function checkEntry(board: Board, card: Card, piece: Piece, double: boolean, reach: (stand: Stand) => number) {
  const [stands, holder, { name, capacity = Infinity }] = [board.of(card), holderOf(board, piece), piece];
  if (holder)
    throw new Refusal(holder.side === card.side ? 'WP-TER-9' : 'WP-TER-11', `${name} is held by ${holder.name}`);
  if (stands.length > capacity)
    throw new Refusal('WP-TER-9', `${name} holds ${plural(capacity, 'team')}, and ${card.name} has ${stands.length}`);
  // WP-TRT-6: Reckless Advance may Double Move straight in.
  if (double && !allHave(profilesOn(board, card), 'Reckless Advance'))
    throw new Refusal('WP-TER-2', `a Double Move cannot enter ${name}`);
  if (!double && !stands.some(({ shape }) => touches(shape, piece.shape)))
    throw new Refusal('WP-TER-9', `${card.name} must end a movement touching ${name} before entering it`);
  const far = stands.find((stand) => !within(gap(stand.shape, piece.shape), reach(stand)));
  if (far)
    throw new Refusal('WP-TER-9', `${far.of.name} is too far from ${name} to enter`, nearest(far.shape, piece.shape));
}

/** WP-TER-10: leaving is a Move, unless the unit is reckless (WP-TRT-6). */
export function leavingTooFast(board: Board, card: Card): Refusal | undefined {
  const piece = garrisonOf(board, card);
  if (!piece || allHave(profilesOn(board, card), 'Reckless Advance')) return undefined;
  return new Refusal('WP-TER-10', `leaving ${piece.name} is a Move`);
}
