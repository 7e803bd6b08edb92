import * as flanks from '../../space/flanks.ts';
import type { Flank, Oblong } from '../../space/flanks.ts';
import { boxesApart, type Shape, shapeOf } from '../../space/shape.ts';
import { type Sight, sight } from '../../space/sight.ts';
import type { Stand } from './board.ts';

/** Flanks are for games whose bases are all rectangles: see `basing.square`. */
export const oblongOf = (stand: Stand): Oblong => stand as Oblong;

/** The flank of a rectangular base that another model lies off; or two, where it lies square off a corner. */
export const flanksTowards = (stand: Stand, other: Stand): Flank[] =>
  flanks.flanksTowards(oblongOf(stand), other.shape);

/** Whether a model is wholly on or behind the line through the rear edge of another's rectangular base. */
export const isBehind = (stand: Stand, other: Stand): boolean => flanks.isBeyond(oblongOf(other), 'rear', stand.shape);

/** A model turned on the spot to face one of its own flanks; or nothing, if its base would then cover other ground. */
export function turnedToFlank<S extends Stand>(stand: S, flank: Flank): S | undefined {
  const oblong = oblongOf(stand);
  const fits = flanks.isEnd(flank) || oblong.base.width === oblong.base.depth;
  return fits ? (stand.turnedTo(flanks.facingOut(oblong, flank)) as S) : undefined;
}

/** How well a model sees another past some shapes, by lines that end ahead of its own rear edge. */
export function sightAhead(viewer: Stand, target: Stand, blockers: readonly { readonly shape: Shape }[]): Sight {
  if (isBehind(target, viewer)) return 'blocked';
  const [from, to] = [viewer.shape, target.shape];
  const view = shapeOf([...from.corners, ...to.corners], 0);
  const between = blockers.map(({ shape }) => shape).filter((shape) => !boxesApart(shape, view, 0));
  const whole = sight(from, to, between);
  if (whole !== 'partial') return whole;
  const ahead = flanks.partShortOf(oblongOf(viewer), 'rear', to);
  return ahead !== to && sight(from, ahead, between) === 'blocked' ? 'blocked' : 'partial';
}
