import type { Course, Mover, Path } from '../course.ts';
import { rounded, stepped, TOLERANCE } from '../point.ts';
import { findSpot } from '../routes/find-spot.ts';
import { Journey } from '../routes/journey.ts';
import { COMPASS } from '../routes/waypoints.ts';
import { overlaps, type Shape, shifted } from '../shape.ts';
import { arrange, partyOf, pathsOf, type Placer } from './layout.ts';
import { away, byNearness, keptClear, MARGIN } from './threats.ts';

/** Shares of its allowance that a model tries in each direction, before any search. */
const STRIDES = [1, 0.6, 0.3];

/** Looking round corners is slow, so it comes second. */
const anySpot: Placer = (journey, rules) => findSpot(journey, rules) ?? findSpot(journey, { ...rules, shortest: true });

/** Some way for every model to get clear, however scattered and however far. It is quick, to learn if there is room. */
export function scatter(
  movers: readonly Mover[],
  course: Course,
  from: readonly Shape[],
  clear: number,
): Path[] | undefined {
  const party = { ...partyOf(movers, course), coherency: undefined, avoid: keptClear(course, from, clear + TOLERANCE) };
  const threats = party.avoid.map(({ shape }) => shape);
  const place: Placer = (journey, rules) => {
    const { mover, legs, stay } = journey;
    const isFree = (shape: Shape) =>
      !journey.broken(shape, party.avoid) && !rules.taken?.some((other) => overlaps(other, shape));
    if (isFree(stay.shape)) return stay;
    for (const way of [away(journey, threats), ...COMPASS]) {
      for (const share of STRIDES) {
        const to = rounded(stepped(mover.at, way, share * (mover.allowance - MARGIN)));
        const spot = isFree(shifted(legs.body, to)) && legs.cost(mover.at, to) <= mover.allowance && journey.spotAt(to);
        if (spot) return spot;
      }
    }
    return anySpot(journey, rules);
  };
  const layout = arrange(party, { order: byNearness(party, threats).order.toReversed(), place, linked: false });
  return layout && pathsOf(layout);
}

/** Whether one model, with no thought for its unit, has somewhere to withdraw to. */
export function canClear(mover: Mover, course: Course, from: readonly Shape[], clear: number): boolean {
  const avoid = keptClear(course, from, clear + TOLERANCE);
  return anySpot(new Journey(mover, course), { avoid }) !== undefined;
}
