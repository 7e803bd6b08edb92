import type { Course, Mover } from '../course.ts';
import type { Shape } from '../shape.ts';
import type { Route } from './a-star.ts';
import { findSpot } from './find-spot.ts';
import { Journey, type Spot } from './journey.ts';

/** The shortest legal path that ends within `within` inches of a shape; 0 is base contact. */
export function routeToTouch(mover: Mover, course: Course, target: Shape, within: number): Route | undefined {
  const zones = [{ shapes: [target], inches: within }];
  return routeOf(findSpot(new Journey(mover, course), { zones, shortest: true }));
}

function routeOf(spot: Spot | undefined): Route | undefined {
  return spot && { path: spot.path, inches: spot.inches };
}
