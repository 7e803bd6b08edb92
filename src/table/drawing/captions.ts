import type { Point } from '../../space/point.ts';
import { type Box, boxesApart, middle } from '../../space/shape.ts';
import type { Box as Frame } from './plane.ts';

interface Caption {
  readonly text: string;
  /** What it names. */
  readonly box: Box;
}

/** Past this many a picture is too crowded to read, and is not worth the search. */
export const MOST_SPREAD = 200;
const RINGS = 5;
/** The width of an average letter, as a share of the type's size. */
const LETTER = 0.66;

export const edgesOf = ({ x, y, width, height }: Frame): Box => ({
  minX: x,
  minY: y,
  maxX: x + width,
  maxY: y + height,
});

/** Somewhere for writing to go. `ring` counts outwards from what it names. */
export interface Spot {
  readonly at: Point;
  readonly ring: number;
  readonly box: Box;
}

/** The places round a box for writing of this size, nearest first, and first on the side away from `centre`. */
export function spotsRound(
  box: Box,
  [width, height]: Point,
  centre: Point,
  view: Box,
  type: number,
  rings = RINGS,
): Spot[] {
  const [[x, y], half] = [middle(box), width / 2];
  const inView = Math.max(view.minX + half, Math.min(view.maxX - half, x));
  return [...Array(rings).keys()].flatMap((ring) => {
    const [out, aside] = [type * (0.45 + 1.3 * ring) + height / 2, (type * (1 + 1.3 * ring)) / 2 + half];
    const upright: Point[] = [
      [inView, box.maxY + out],
      [inView, box.minY - out],
    ];
    const across: Point[] = [
      [box.maxX + aside, y],
      [box.minX - aside, y],
    ];
    const all = [
      ...(y >= centre[1] ? upright : upright.toReversed()),
      ...(x >= centre[0] ? across : across.toReversed()),
    ];
    return all.map((at) => ({
      at,
      ring,
      box: { minX: at[0] - half, maxX: at[0] + half, minY: at[1] - height / 2, maxY: at[1] + height / 2 },
    }));
  });
}

export const isClear = ({ box }: Spot, view: Box, taken: readonly Box[]): boolean =>
  box.minX >= view.minX - 0.01 &&
  box.maxX <= view.maxX + 0.01 &&
  box.minY >= view.minY &&
  box.maxY <= view.maxY &&
  taken.every((other) => boxesApart(box, other, 0));

/**
 * The middle of each caption: beside what it names, on the side away from `centre`, and clear of the bases and of the
 * other captions where there is room. `far` says that it needs a line to show what it names.
 */
export function placeCaptions(
  captions: readonly Caption[],
  bases: readonly Box[],
  centre: Point,
  view: Box,
  type: number,
) {
  const taken = [...bases];
  return captions.map(({ text, box }) => {
    const spots = spotsRound(box, [text.length * type * LETTER, type * 1.1], centre, view, type);
    const clear = captions.length <= MOST_SPREAD ? spots.find((spot) => isClear(spot, view, taken)) : undefined;
    const spot = clear ?? spots[0]!;
    taken.push(spot.box);
    return { ...spot, far: spot.ring > 0 };
  });
}
