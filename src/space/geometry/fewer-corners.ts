import { shapeOf, type Shape } from '../shape.ts';
import type { Outline } from './outline.ts';
import { squareToSegment } from './segment.ts';

const MOST_CORNERS = 128;
const FINEST_INCHES = 0.002;

const known = new WeakMap<Shape, Shape>();

/**
 * A shape of few corners that covers the given one: itself, unless it is very detailed.
 * Searches over pairs of corners take their candidates from this, and judge them against the real shape.
 */
export function withFewerCorners(shape: Shape): Shape {
  if (shape.corners.length <= MOST_CORNERS) return shape;
  let result = known.get(shape);
  for (let error = FINEST_INCHES; !result; error *= 2) {
    const corners = thinned(shape.corners, error);
    if (corners) known.set(shape, (result = shapeOf(corners, shape.radius + error)));
  }
  return result;
}

/** Douglas-Peucker, giving up as soon as it needs too many corners. */
function thinned(outline: Outline, error: number): Outline | undefined {
  const kept = [0];
  const stretches: [first: number, last: number][] = [[0, outline.length]];
  for (const [first, last] of stretches) {
    let worst = error * error;
    let split = 0;
    for (let index = first + 1; index < last; index++) {
      const square = squareToSegment(outline[index]!, outline[first]!, outline[last % outline.length]!);
      if (square <= worst) continue;
      worst = square;
      split = index;
    }
    if (split === 0) continue;
    if (kept.push(split) > MOST_CORNERS) return undefined;
    stretches.push([first, split], [split, last]);
  }
  return kept.sort((a, b) => a - b).map((index) => outline[index]!);
}
