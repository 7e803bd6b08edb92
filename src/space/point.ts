/** A place on the table, or a vector, in inches: x runs right and y runs up. */
export type Point = readonly [x: number, y: number];

/** Lengths that differ by no more than this many inches are the same length. */
export const TOLERANCE = 1e-6;

/** Positions are typed and dragged inexactly, so bases this far apart, or overlapping by this much, are in contact. */
export const CONTACT = 0.01;

export const ORIGIN: Point = [0, 0];

/** "Within" includes the limit, whatever floating point says. */
export function within(inches: number, limit: number): boolean {
  return inches <= limit + TOLERANCE;
}

/** Between two points, in inches. */
export function distance(a: Point, b: Point): number {
  const x = b[0] - a[0];
  const y = b[1] - a[1];
  return Math.sqrt(x * x + y * y);
}

export function pathLength(start: Point, points: readonly Point[]): number {
  return points.reduce((inches, point, index) => inches + distance(points[index - 1] ?? start, point), 0);
}

/** Rounds far more finely than the tolerance, so that bases in contact stay in contact. */
export function rounded(point: Point): Point {
  // Adding zero turns -0 into 0, which is what a saved game would read back.
  return [Math.round(point[0] * 1e8) / 1e8 + 0, Math.round(point[1] * 1e8) / 1e8 + 0];
}

export const plus = (a: Point, b: Point): Point => [a[0] + b[0], a[1] + b[1]];
export const minus = (a: Point, b: Point): Point => [a[0] - b[0], a[1] - b[1]];
export const scaled = (vector: Point, factor: number): Point => [vector[0] * factor, vector[1] * factor];
export const dot = (a: Point, b: Point): number => a[0] * b[0] + a[1] * b[1];
/** Positive when `b` points to the left of `a`. */
export const cross = (a: Point, b: Point): number => a[0] * b[1] - a[1] * b[0];
export const leftOf = (vector: Point): Point => [0 - vector[1], vector[0]];
export const rightOf = (vector: Point): Point => [vector[1], 0 - vector[0]];
export const samePoint = (a: Point, b: Point): boolean => a[0] === b[0] && a[1] === b[1];

/** The point that is so many times a vector on from another. */
export function stepped(from: Point, towards: Point, times: number): Point {
  return [from[0] + towards[0] * times, from[1] + towards[1] * times];
}

/** The point that is `share` of the way from one point to another. */
export function between(from: Point, to: Point, share: number): Point {
  return [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share];
}

/** The unit vector from one point to another; along +x when they are the same point. */
export function direction(from: Point, to: Point): Point {
  const inches = distance(from, to);
  return inches === 0 ? [1, 0] : [(to[0] - from[0]) / inches, (to[1] - from[1]) / inches];
}

/** The mean of some points. */
export function centroid(points: readonly Point[]): Point {
  return scaled(points.reduce(plus, ORIGIN), 1 / Math.max(1, points.length));
}

const RADIANS_PER_DEGREE = Math.PI / 180;

/** The unit vector of a facing. A series, because Math.sin and Math.cos differ between JavaScript engines. */
export function heading(degrees: number): Point {
  const turned = degrees % 360;
  const quarters = Math.round(turned / 90);
  const radians = (turned - quarters * 90) * RADIANS_PER_DEGREE;
  const square = radians * radians;
  let sine = 1;
  let cosine = 1;
  for (let term = 18; term > 0; term -= 2) {
    sine = 1 - (sine * square) / (term * (term + 1));
    cosine = 1 - (cosine * square) / (term * (term - 1));
  }
  let vector: Point = [cosine, sine * radians + 0];
  for (let left = (quarters + 4) % 4; left > 0; left--) vector = leftOf(vector);
  return vector;
}

/** The facing of a vector, from 0 up to but not including 360; 0 for the zero vector. */
export function degreesOf(vector: Point): number {
  const x = Math.abs(vector[0]);
  const y = Math.abs(vector[1]);
  if (x === 0 && y === 0) return 0;
  const acute = y <= x ? degreesOfSlope(y / x) : 90 - degreesOfSlope(x / y);
  const upper = vector[0] < 0 ? 180 - acute : acute;
  return vector[1] < 0 ? (360 - upper) % 360 : upper;
}

/** The facing from one point to another, in whole degrees. */
export const bearing = (from: Point, to: Point): number => Math.round(degreesOf(minus(to, from))) % 360;

function degreesOfSlope(slope: number): number {
  if (slope === 1) return 45;
  // Halving the angle twice makes the series converge in a dozen terms.
  const half = slope / (1 + Math.sqrt(1 + slope * slope));
  const quarter = half / (1 + Math.sqrt(1 + half * half));
  let series = 0;
  for (let term = 25; term > 0; term -= 2) series = 1 / term - series * quarter * quarter;
  return (4 * quarter * series) / RADIANS_PER_DEGREE;
}
