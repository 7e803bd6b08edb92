import { memo } from 'react';
import {
  boxRound,
  circle,
  edgeOf,
  type Figure,
  groundOf,
  hexesRound,
  type Layout,
  type Leeway,
  type Plane,
  type Point,
  polygon,
  radiusOf,
} from '#ui';
import type { Note } from '../board/Labels.tsx';

/** Further than this, a reach is drawn as one great hexagon, and not hex by hex. */
const MOST_HEXES = 15;
const hexagon = ([x, y]: Point, radius: number) =>
  polygon(
    [0, 1, 2, 3, 4, 5].map((turn): Point => [
      x + radius * Math.cos((turn * Math.PI) / 3),
      y + radius * Math.sin((turn * Math.PI) / 3),
    ]),
  );

export interface ReachProps {
  readonly plane: Plane;
  readonly leeway: Leeway;
  readonly index: number;
  readonly figure: Figure;
  /** Its last bend, and what it used to get there. */
  readonly x: number;
  readonly y: number;
  readonly used: number;
  readonly size: Layout['size'];
}

/** Each pace that has some way left to go. Inside terrain it ends at an `outline`, and elsewhere at a `radius`. */
function ringsOf({ plane, leeway, index, figure, used }: ReachProps) {
  return leeway.paces.flatMap(({ label, distances, outlines }) => {
    const outline = outlines?.[index]?.map((point) => plane.place(point));
    const left = distances[index]! - (outline ? 0 : used);
    return left > 0 ? [{ label, left, outline, radius: left + (plane.hexes ? 0.5 : radiusOf(plane, figure)) }] : [];
  });
}

/** How far one model's base can still reach, at each pace. */
export const Reach = memo(function Reach(props: ReachProps) {
  const { plane, x, y } = props;
  return ringsOf(props).map(({ left, outline, radius }, key) => {
    const hexes = plane.hexes && left <= MOST_HEXES ? hexesRound([x, y], Math.floor(left)) : undefined;
    const ring = outline ? polygon(outline) : (plane.hexes ? hexagon : circle)(plane.place([x, y]), radius);
    return (
      <g key={key} className="guide-reach">
        <path className="inside" d={hexes ? groundOf(plane, hexes) : ring} />
        <path className="limit" d={hexes ? edgeOf(plane, hexes) : ring} />
      </g>
    );
  });
});

/** Degrees from its facing: first out to the flanks, where a unit is least likely to be going. */
const BEARINGS = [120, -120, 60, -60, 150, -150, 30, -30, 0, 180];

/** The name of each ring, at a point of it that is on the table. */
export function namesOfRings(props: ReachProps): Note[] {
  const { plane, figure, x, y, size } = props;
  const [cx, cy] = plane.place([x, y]);
  const isOnTable = (place: Point) => plane.spot(place).every((at, axis) => !size || (at > 0 && at < size[axis]!));
  return ringsOf(props).flatMap(({ label, left, outline, radius }) => {
    const round = BEARINGS.map((degrees): Point => {
      const turn = ((figure.facing + degrees) * Math.PI) / 180;
      return [cx + radius * Math.cos(turn), cy - radius * Math.sin(turn)];
    });
    const place = (outline?.toSorted((a, b) => b[1] - a[1]) ?? round).find(isOnTable);
    const text = `${label}: ${plane.reads(left)}`;
    return place ? [{ box: boxRound([place]), className: 'quiet', text, canWait: true }] : [];
  });
}
