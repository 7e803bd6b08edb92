import { facingOut, type Flank, FLANKS, isEnd, type Oblong, reachOf } from './flanks.ts';
import { cornerAfter } from './geometry/outline.ts';
import { sharesAcross } from './geometry/rim-crossings.ts';
import { rimOf, tableRim } from './geometry/rim.ts';
import { between, distance, heading, leftOf, ORIGIN, plus, type Point, rounded, stepped, TOLERANCE } from './point.ts';
import { footprint, onTable, overlaps, type Shape, shapeOf, shifted } from './shape.ts';

/** Bases that share less of an edge than this only meet at a corner. */
const LEAST_CONTACT = 0.001;

export const SLIVER = 0.02;

/** One edge of a base, less a sliver at each end, so that whatever touches it is squarely on that side. */
export function edgeOf({ base, at, facing }: Oblong, flank: Flank): Shape {
  const { corners } = footprint(base, at, facing);
  const [from, to] = [corners[FLANKS.indexOf(flank)]!, cornerAfter(corners, FLANKS.indexOf(flank))];
  const sliver = Math.min(0.25, SLIVER / distance(from, to));
  return shapeOf([between(from, to, sliver), between(to, from, sliver)], 0);
}

export interface Room {
  readonly taken: readonly Shape[];
  readonly size: Point | undefined;
}

/**
 * Puts a base with its front flush against an edge of another, as near the middle of that edge as there is room for.
 * Of two spots that are as near, it takes the one nearer to where it stands. Nothing if there is no room.
 */
export function placeFlush(mover: Oblong, target: Oblong, flank: Flank, { taken, size }: Room): Oblong | undefined {
  const { base } = mover;
  const out = heading(facingOut(target, flank));
  const facing = (facingOut(target, flank) + 180) % 360;
  const middle = stepped(target.at, out, reachOf(target, flank) + base.depth / 2);
  const [along, body] = [leftOf(out), footprint(base, ORIGIN, facing)];
  const fits = (at: Point) => {
    const shape = shifted(body, at);
    return (!size || onTable(shape, size)) && !taken.some((other) => overlaps(shape, other));
  };
  if (fits(middle)) return { base, at: rounded(middle), facing };
  // Off the middle, the best spot is hard up against something.
  const furthest = ((isEnd(flank) ? target.base.width : target.base.depth) + base.width) / 2 - LEAST_CONTACT;
  const spots = [...taken.map((shape) => rimOf(shape, body, 0)), ...(size ? [tableRim(size, body)] : [])]
    .flatMap((rim) => sharesAcross(rim, middle, plus(middle, along)))
    .filter((offset) => Math.abs(offset) <= furthest)
    .map((offset) => ({ off: Math.abs(offset), at: rounded(stepped(middle, along, offset)) }))
    .filter(({ at }) => fits(at));
  const least = Math.min(...spots.map(({ off }) => off));
  const [best] = spots
    .filter(({ off }) => off <= least + TOLERANCE)
    .toSorted((a, b) => distance(a.at, mover.at) - distance(b.at, mover.at));
  return best && { base, at: best.at, facing };
}
