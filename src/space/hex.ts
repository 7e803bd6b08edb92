import type { Point } from './point.ts';

/** A hex in axial coordinates. +q runs right, and +r runs up and to the right. */
export type Hex = readonly [q: number, r: number];

/** Directions count anticlockwise from +q, 60 degrees apart. */
export const DIRECTIONS = [0, 1, 2, 3, 4, 5] as const;

const STEPS: readonly Hex[] = [
  [1, 0],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [0, -1],
  [1, -1],
];
const ROW = Math.sqrt(3) / 2;

/** A direction after so many turns to the left. */
export const turned = (direction: number, turns: number): number => (((direction + turns) % 6) + 6) % 6;

export function turnsBetween(a: number, b: number): number {
  const turns = turned(a, -b);
  return Math.min(turns, 6 - turns);
}

export function neighbour([q, r]: Hex, direction: number, hexes = 1): Hex {
  const step = STEPS[turned(direction, 0)]!;
  return [q + step[0] * hexes, r + step[1] * hexes];
}

/** One number for each hex within 30,000 of the origin. */
export const hexKey = ([q, r]: Hex): number => q * 65_536 + r;

export const hexText = ([q, r]: Hex): string => `[${q}, ${r}]`;

export function hexDistance(a: Hex, b: Hex): number {
  const [q, r] = [a[0] - b[0], a[1] - b[1]];
  return Math.max(Math.abs(q), Math.abs(r), Math.abs(q + r));
}

/** The direction that points most nearly from one hex to another; the lower, on a tie. */
export function directionTo(from: Hex, to: Hex): number {
  const [q, r] = [to[0] - from[0], to[1] - from[1]];
  const along = STEPS.map(([x, y]) => 2 * q * x + 2 * r * y + q * y + r * x);
  return along.indexOf(Math.max(...along));
}

/** The middle of a hex on paper, with neighbours one apart and y running up. */
export const centreOf = ([q, r]: Hex): Point => [q + r / 2, r * ROW];

export function cornersOf(hex: Hex): Point[] {
  const [[x, y], side] = [centreOf(hex), ROW / 1.5];
  return [
    [x + 0.5, y + side / 2],
    [x, y + side],
    [x - 0.5, y + side / 2],
    [x - 0.5, y - side / 2],
    [x, y - side],
    [x + 0.5, y - side / 2],
  ];
}

/** The hex that holds these fractional coordinates. */
export function nearestHex([q, r]: Point): Hex {
  const [a, b, c] = [Math.round(q), Math.round(r), Math.round(-q - r)];
  const [offA, offB, offC] = [Math.abs(a - q), Math.abs(b - r), Math.abs(c + q + r)];
  // Adding zero turns -0 into 0, which is what a saved game would read back.
  if (offA > offB && offA > offC) return [-b - c + 0, b + 0];
  return offB > offC ? [a + 0, -a - c + 0] : [a + 0, b + 0];
}

/** The hex under a point on paper. */
export const hexAt = ([x, y]: Point): Hex => nearestHex([x - y / ROW / 2, y / ROW]);

/** The hexes from one to another, both included. `lean` picks the side where the line runs along an edge. */
export function hexLine(from: Hex, to: Hex, lean: 1 | -1 = 1): Hex[] {
  const length = hexDistance(from, to);
  const [q, r, nudge] = [to[0] - from[0], to[1] - from[1], lean * 1e-6];
  return Array.from({ length: length + 1 }, (_, step) => {
    const share = step / Math.max(1, length);
    return nearestHex([from[0] + q * share + nudge, from[1] + r * share + 2 * nudge]);
  });
}

/** A line that runs along an edge is clear if it is clear on either side, so sight is always the same both ways. */
export function inSight(from: Hex, to: Hex, blocks: (hex: Hex) => boolean): boolean {
  return ([1, -1] as const).some((lean) => !hexLine(from, to, lean).slice(1, -1).some(blocks));
}

/** A map of `[w, h]` holds q from 0 to w - 1, and r from 0 to h - 1. Without a size it has no edge. */
export const onMap = ([q, r]: Hex, size: Point | undefined): boolean =>
  !size || (q >= 0 && r >= 0 && q <= size[0] - 1 && r <= size[1] - 1);
