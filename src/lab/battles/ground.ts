import type { DiceCup } from '../../dice/generator.ts';
import { heading, leftOf, type Point, stepped } from '../../space/point.ts';
import { area, disc, isWithin, onTable, type Shape } from '../../space/shape.ts';
import { anyOf, between } from './draws.ts';
import type { Lists, TerrainKind } from './lists.ts';

/** A table whose two halves are alike, as it is filled. Whatever is put in one half comes with its twin in the other. */
export interface Ground {
  readonly size: Point;
  readonly zones: readonly (readonly Point[])[];
  /** What the names of things in each half begin with. */
  readonly halves: readonly string[];
  /** Whether the second side's units are to be listed backwards, so that each lines up as its twin does. */
  readonly reversed: boolean;
  /** One on the middle line, or else two; none if there is no room. */
  markers(central: boolean): Point[];
  /** The same for terrain, as outlines. */
  pieces(kind: TerrainKind, central: boolean): (readonly Point[])[];
}

/** Inches between one thing and the next, which a hull can pass through. */
const LANE = 3;
export const TRIES = 30;

// prettier-ignore
const ZONES: readonly ((width: number, depth: number) => Point[])[] = [
  (width, depth) => [[0, 0], [width, 0], [width, depth], [0, depth]],
  (width, depth) => [[5, 0], [width - 5, 0], [width - 5, depth], [5, depth]],
  (width, depth) => [[0, 0], [width - 10, 0], [width - 10, depth], [0, depth]],
  (width, depth) => [[0, 0], [width, 0], [width, depth - 3], [width / 2, depth], [0, depth - 3]],
  (width, depth) => [[0, 0], [width, 0], [width, depth - 3], [0, depth]],
];

const tidy = (figure: number) => Math.round(figure * 100) / 100;

// prettier-ignore
const CORNERS = [[-1, -1], [1, -1], [1, 1], [-1, 1]] as const;

function rectangle(middle: Point, width: number, depth: number, angle: number): Point[] {
  const along = heading(angle);
  return CORNERS.map(([right, up]) => {
    const [x, y] = stepped(stepped([0, 0], along, (right * width) / 2), leftOf(along), (up * depth) / 2);
    return [tidy(middle[0] + tidy(x)), tidy(middle[1] + tidy(y))];
  });
}

/** A table in inches. Its far half is the near one in a mirror, or turned round. */
export function groundInInches(lists: Lists, cup: DiceCup): Ground {
  const [width, zoneDepth, turned] = [lists.width(cup), lists.zoneDepth(cup), anyOf(true, false)(cup)];
  const depth = 2 * zoneDepth + lists.gap(cup);
  const twin = ([x, y]: Point): Point => [turned ? tidy(width - x) : x, tidy(depth - y)];
  const zone = anyOf(...ZONES)(cup)(width, zoneDepth);
  const zones = [zone, zone.map(twin)];
  const taken = zones.map((each) => ({ shape: area(each), room: 1 }));
  const isFree = (shape: Shape) =>
    onTable(shape, [width, depth]) && !taken.some((each) => isWithin(each.shape, shape, each.room));
  const spot = (central: boolean): Point => [
    central && turned ? width / 2 : between(4, width - 4)(cup),
    central ? depth / 2 : between(zoneDepth + 1, Math.floor(depth / 2))(cup),
  ];
  const put = (central: boolean, around: (middle: Point) => Point[]) => {
    for (let tried = 0; tried < TRIES; tried++) {
      const first = around(spot(central));
      const outlines = central ? [first] : [first, first.map(twin)];
      const shapes = outlines.map((each) => (each.length > 1 ? area(each) : disc(each[0]!, 1)));
      if (!shapes.every(isFree) || (shapes[1] && isWithin(shapes[0]!, shapes[1], LANE))) continue;
      taken.push(...shapes.map((shape) => ({ shape, room: first.length > 1 ? LANE : 1.5 })));
      return outlines;
    }
    return [];
  };
  return {
    size: [width, depth],
    zones,
    halves: ['South', 'North'],
    reversed: turned,
    markers: (central) => put(central, (middle) => [middle]).flat(),
    pieces: ({ size }, central) =>
      put(central, (middle) =>
        rectangle(middle, size[0](cup), size[1](cup), central ? 0 : anyOf(0, 0, 0, 30, 90, 150)(cup)),
      ),
  };
}
