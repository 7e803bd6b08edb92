import type { Base } from '../../space/base.ts';
import { centreOf, cornersOf, hexAt } from '../../space/hex.ts';
import type { Point } from '../../space/point.ts';
import type { Figure, Layout, UnitView } from '../scene.ts';

export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** How a map's own places lie on the drawing, whose y runs down and whose unit is an inch or a hex. */
export interface Plane {
  readonly hexes: boolean;
  place(at: Point): Point;
  /** The place under a point of the drawing. */
  spot(point: Point): Point;
  /** A distance as a tape would read it. */
  reads(distance: number): string;
}

const flipped = ([x, y]: Point): Point => [x, 0 - y];
const hundredths = (inches: number) => Math.round(inches * 100) / 100 + 0;

const INCHES: Plane = {
  hexes: false,
  place: flipped,
  spot: ([x, y]) => [hundredths(x), hundredths(-y)],
  reads: (inches) => `${Number(inches.toFixed(1))}″`,
};

const HEXES: Plane = {
  hexes: true,
  place: (hex) => flipped(centreOf(hex)),
  spot: (point) => hexAt(flipped(point)),
  reads: (count) => (count === 1 ? '1 hex' : `${count} hexes`),
};

export const planeOf = ({ map }: Pick<Layout, 'map'>): Plane => (map === 'hexes' ? HEXES : INCHES);

const short = (figure: number) => Math.round(figure * 1000) / 1000;
export const line = (points: readonly Point[]): string =>
  points.map(([x, y], index) => `${index ? 'L' : 'M'}${short(x)} ${short(y)}`).join('');
export const polygon = (points: readonly Point[]): string => `${line(points)}Z`;

export function circle([x, y]: Point, radius: number): string {
  const r = short(radius);
  return `M${short(x - radius)} ${short(y)}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0Z`;
}

export const cellCorners = (hex: Point) => cornersOf(hex).map(flipped);

/** The ground inside an outline; on hexes, the hexes that it lists. */
export function groundOf(plane: Plane, outline: readonly Point[]): string {
  return plane.hexes ? outline.map((hex) => polygon(cellCorners(hex))).join('') : polygon(outline.map(flipped));
}

/** The edge of that ground, which on hexes leaves out the sides that two of them share. */
export function edgeOf(plane: Plane, outline: readonly Point[]): string {
  if (!plane.hexes) return groundOf(plane, outline);
  const sides = new Map<string, string>();
  for (const corners of outline.map(cellCorners)) {
    corners.forEach((from, index) => {
      const to = corners[(index + 1) % 6]!;
      const key = `${Math.round((from[0] + to[0]) * 50)},${Math.round((from[1] + to[1]) * 50)}`;
      if (!sides.delete(key)) sides.set(key, line([from, to]));
    });
  }
  return [...sides.values()].join('');
}

export function hexesRound([q, r]: Point, radius: number): Point[] {
  const hexes: Point[] = [];
  for (let s = -radius; s <= radius; s++)
    for (let t = Math.max(-radius, -s - radius); t <= Math.min(radius, radius - s); t++) hexes.push([q + s, r + t]);
  return hexes;
}

const COUNTER: Base = { shape: 'round', diameter: 0.8 };
export const baseOn = (plane: Plane, { base }: Figure): Base => (plane.hexes ? COUNTER : base);

/** From a base's middle to its furthest edge, corners aside. */
export function radiusOf(plane: Plane, figure: Figure): number {
  const base = baseOn(plane, figure);
  return (base.shape === 'round' ? base.diameter : Math.max(base.width, base.depth)) / 2;
}

/** A base, or all the ground within `margin` of it. Every outline runs the same way round, so that many fill as one. */
export function outlineOf(plane: Plane, figure: Figure, margin = 0): string {
  const [[x, y], base] = [plane.place(figure.at), baseOn(plane, figure)];
  if (base.shape === 'round') return circle([x, y], base.diameter / 2 + margin);
  const [cos, sin] = [Math.cos((figure.facing * Math.PI) / 180), Math.sin((figure.facing * Math.PI) / 180)];
  const at = (ahead: number, left: number) =>
    `${short(x + ahead * cos - left * sin)} ${short(y - ahead * sin - left * cos)}`;
  const [a, b, m] = [base.depth / 2, base.width / 2, margin];
  const round = `A${m} ${m} 0 0 0 `;
  return [
    `M${at(a + m, b)}${round}${at(a, b + m)}`,
    `L${at(-a, b + m)}${round}${at(-a - m, b)}`,
    `L${at(-a - m, -b)}${round}${at(-a, -b - m)}`,
    `L${at(a, -b - m)}${round}${at(a + m, -b)}Z`,
  ].join('');
}

export function boxRound(points: readonly Point[], margin = 0): Box {
  let [left, top, right, bottom] = points.length > 0 ? [Infinity, Infinity, -Infinity, -Infinity] : [0, 0, 0, 0];
  for (const [x, y] of points)
    [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x), Math.max(bottom, y)];
  return { x: left - margin, y: top - margin, width: right - left + 2 * margin, height: bottom - top + 2 * margin };
}

export const middleOf = ({ x, y, width, height }: Box): Point => [x + width / 2, y + height / 2];

export function boxOfFigures(plane: Plane, figures: readonly Figure[], margin = 0): Box {
  const radius = figures.reduce((most, figure) => Math.max(most, radiusOf(plane, figure)), 0);
  return boxRound(
    figures.map(({ at }) => plane.place(at)),
    radius + margin,
  );
}

/** The corners of a table that has edges. */
export function cornersOfTable(plane: Plane, [width, height]: Point): Point[] {
  const [low, right, top] = plane.hexes ? [-0.75, width - 0.25, height - 0.25] : [0, width, height];
  const corners: Point[] = [
    [low, low],
    [right, low],
    [right, top],
    [low, top],
  ];
  return corners.map((corner) => plane.place(corner));
}

/** What "the whole table" shows: its edges, or else everything on it. */
export function extentOf(layout: Layout, units: readonly UnitView[], others: readonly Point[] = []): Box {
  const plane = planeOf(layout);
  if (layout.size) return boxRound(cornersOfTable(plane, layout.size), Math.max(...layout.size) * 0.035);
  const things = [
    ...units.flatMap(({ figures }) => figures.map(({ at }) => at)),
    ...layout.terrain.flatMap(({ outline }) => outline),
    ...others,
  ];
  return boxRound(
    things.map((at) => plane.place(at)),
    plane.hexes ? 3 : 6,
  );
}

export interface Hit {
  readonly unit: UnitView;
  /** Among its living models. */
  readonly index: number;
}

/** The model under a point, or the nearest within `slack` of it. */
export function modelAt(plane: Plane, units: readonly UnitView[], [x, y]: Point, slack: number): Hit | undefined {
  let [best, least]: [Hit | undefined, number] = [undefined, slack];
  for (const unit of units) {
    for (const [index, figure] of unit.figures.entries()) {
      const [[cx, cy], base] = [plane.place(figure.at), baseOn(plane, figure)];
      const [dx, dy, turn] = [x - cx, cy - y, (figure.facing * Math.PI) / 180];
      const gap =
        base.shape === 'round'
          ? Math.hypot(dx, dy) - base.diameter / 2
          : Math.max(
              Math.abs(dx * Math.cos(turn) + dy * Math.sin(turn)) - base.depth / 2,
              Math.abs(dy * Math.cos(turn) - dx * Math.sin(turn)) - base.width / 2,
            );
      if (gap <= least) [best, least] = [{ unit, index }, gap];
    }
  }
  return best;
}
