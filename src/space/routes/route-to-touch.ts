import type { Course, Mover } from '../course.ts';
import { CONTACT } from '../point.ts';
import type { Shape } from '../shape.ts';
import type { Route } from './a-star.ts';
import { findSpot, type Want, type Zone } from './find-spot.ts';
import { Journey, type Spot } from './journey.ts';

const SLOW_SPACING = 0.5;

/** The shortest legal path that ends within `within` inches of a shape; 0 is base contact. */
export function routeToTouch(mover: Mover, course: Course, target: Shape, within: number): Route | undefined {
  const over = (ground: Course) => nearestWithin(new Journey(mover, ground), { shapes: [target], inches: within });
  const isOnlySlowed = () => course.slow?.length && over({ ...course, slow: [] });
  const spot = over(course) ?? (isOnlySlowed() ? over({ ...course, slowSpacing: SLOW_SPACING }) : undefined);
  return spot && { path: spot.path, inches: spot.inches };
}

/** The spot in a zone with the shortest route. A base that cannot quite close a gap may still be in contact. */
export function nearestWithin(journey: Journey, zone: Zone, want: Want = {}): Spot | undefined {
  const search = (inches: number) => findSpot(journey, { ...want, zones: [{ ...zone, inches }], shortest: true });
  return search(zone.inches) ?? (zone.inches < CONTACT ? search(CONTACT) : undefined);
}
