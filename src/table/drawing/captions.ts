import type { Point } from '../../space/point.ts';
import { type Box, boxesApart, middle } from '../../space/shape.ts';

interface Caption {
  readonly text: string;
  /** What it names. */
  readonly box: Box;
}

/** Past this many a picture is too crowded to read, and is not worth the search. */
const MOST_SPREAD = 200;
const RINGS = [0, 1, 2, 3, 4];
/** The width of an average letter, as a share of the type's size. */
const LETTER = 0.66;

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
    const [[x, y], half] = [middle(box), (text.length * type * LETTER) / 2];
    const inView = Math.max(view.minX + half, Math.min(view.maxX - half, x));
    const spots = RINGS.flatMap((ring) => {
      const out = type * (1 + 1.3 * ring);
      const upright: Point[] = [
        [inView, box.maxY + out],
        [inView, box.minY - out],
      ];
      const across: Point[] = [
        [box.maxX + half + out / 2, y],
        [box.minX - half - out / 2, y],
      ];
      const all = [
        ...(y >= centre[1] ? upright : upright.toReversed()),
        ...(x >= centre[0] ? across : across.toReversed()),
      ];
      return all.map((at) => ({
        at,
        far: ring > 0,
        box: { minX: at[0] - half, maxX: at[0] + half, minY: at[1] - type * 0.55, maxY: at[1] + type * 0.55 },
      }));
    });
    const isClear = ({ box: own }: (typeof spots)[number]) =>
      own.minX >= view.minX - 0.01 &&
      own.maxX <= view.maxX + 0.01 &&
      own.minY >= view.minY &&
      own.maxY <= view.maxY &&
      taken.every((other) => boxesApart(own, other, 0));
    const spot = (captions.length <= MOST_SPREAD ? spots.find(isClear) : undefined) ?? spots[0]!;
    taken.push(spot.box);
    return spot;
  });
}
