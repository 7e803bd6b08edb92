// Where the writing goes on a board that can be zoomed. Sizes are in pixels, and places on the drawing.
import type { Point } from '../space/point.ts';
import { type Box as Edges, boxesApart } from '../space/shape.ts';
import { edgesOf, isClear, MOST_SPREAD, type Spot, spotsRound } from './drawing/captions.ts';
import type { Box } from './drawing/plane.ts';

/** The part of the drawing that can be seen, and a pixel's size on it. */
export interface View {
  readonly box: Box;
  readonly pixel: number;
}

export interface Label {
  /** What it is about. */
  readonly box: Box;
  /** It keeps to the far side from here, if it can. */
  readonly awayFrom: Point;
  readonly size: Point;
  /** The size of the part that must be shown, if any must. The rest is left out where there is no room for it nearby. */
  readonly least?: Point | undefined;
}

export interface Placing extends Spot {
  readonly isWhole: boolean;
}

/** From one ring of places to the next goes by type of this size. */
const TYPE = 11;
/** How many rings are tried for a whole label, and for what must be shown. */
const [NEARBY, FAR] = [2, 9];
const ANYWHERE: Edges = { minX: -Infinity, minY: -Infinity, maxX: Infinity, maxY: Infinity };

/**
 * A place for each label that covers none of the `things`, nor another label, nor any that are placed `already`.
 * Earlier ones have first pick.
 */
export function placeLabels(
  labels: readonly Label[],
  things: readonly Box[],
  { box: seen, pixel }: View,
  already: readonly (Placing | undefined)[] = [],
): (Placing | undefined)[] {
  const solid = things.map(edgesOf);
  const taken = [...already.flatMap((each) => each?.box ?? []), ...solid];
  return labels.map(({ box, awayFrom, size, least }, index) => {
    const view = boxesApart(edgesOf(box), edgesOf(seen), 0) ? ANYWHERE : edgesOf(seen);
    const spotsFor = ([width, height]: Point, rings: number) =>
      spotsRound(edgesOf(box), [width * pixel, height * pixel], awayFrom, view, TYPE * pixel, rings);
    const among = (spots: readonly Spot[], others: readonly Edges[]) =>
      index < MOST_SPREAD ? spots.find((spot) => isClear(spot, view, others)) : undefined;
    const whole = among(spotsFor(size, NEARBY), taken);
    const parts = least && !whole ? spotsFor(least, FAR) : [];
    const spot = whole ?? among(parts, taken) ?? among(parts, solid) ?? among(parts, []) ?? parts[0];
    if (spot) taken.push(spot.box);
    return spot && { ...spot, isWhole: whole !== undefined || least?.[0] === size[0] };
  });
}
