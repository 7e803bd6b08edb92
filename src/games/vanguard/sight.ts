import { type Board, isBehind, isWithin, overlaps, type Shape, sightAhead } from '../../board.ts';
import { Refusal } from '../../toolkit.ts';
import type { Card } from './models.ts';

const SEE_OVER_WITHIN = 3;

/** VG-ARC-1: whether one model is wholly on or behind the line through another's rear edge. */
export const isInRearArc = (board: Board<Card>, card: Card, of: Card): boolean =>
  isBehind(board.standOf(card), board.standOf(of));

/** VG-ARC-2: a model sees only into its front arc. */
export function sightOf(board: Board<Card>, viewer: Card, target: Card): ReturnType<typeof sightAhead> {
  return board.once(`sight ${viewer.index} ${target.index}`, () => {
    const [from, to] = [board.standOf(viewer), board.standOf(target)];
    // VG-ARC-6: it is cut by anything as high as the target, unless the viewer is taller than that and near it.
    const cuts = (height: number, shape: Shape) =>
      height >= target.height && !(viewer.height > height && isWithin(from.shape, shape, SEE_OVER_WITHIN));
    const models = board.all.filter((each) => each !== from && each !== to && cuts(each.of.unit.height, each.shape));
    // VG-ARC-7: the viewer sees out of its own terrain, and partly into the target's.
    const pieces = board.table.pieces.filter(
      ({ height, shape }) => cuts(height, shape) && !overlaps(from.shape, shape),
    );
    const between = pieces.filter(({ shape }) => !overlaps(to.shape, shape));
    const ahead = sightAhead(from, to, [...models, ...between]);
    const looksBack = ahead !== 'clear' && viewer.traits.has('All-seeing');
    const behind = looksBack ? sightAhead(from.turnedTo(from.facing + 180), to, [...models, ...between]) : 'blocked';
    const sight = behind === 'blocked' ? ahead : behind;
    return sight === 'clear' && between.length < pieces.length ? 'partial' : sight;
  });
}

export function unseen(board: Board<Card>, viewer: Card, target: Card): Refusal | undefined {
  if (sightOf(board, viewer, target) !== 'blocked') return undefined;
  const span = board.span(viewer, target);
  return isInRearArc(board, target, viewer) && !viewer.traits.has('All-seeing')
    ? new Refusal('VG-ARC-2', `${target.name} is wholly in the rear arc of ${viewer.name}, and cannot be seen`, span)
    : new Refusal('VG-ARC-6', `every line of sight from ${viewer.name} to ${target.name} is cut`, span);
}

/** VG-ARC-7: whether a model stands in terrain that is high enough to partly hide it. */
export const isInCover = (board: Board<Card>, card: Card): boolean =>
  board.table.pieces.some(({ height, shape }) => height >= card.height && overlaps(board.standOf(card).shape, shape));
