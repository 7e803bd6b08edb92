import { groups, strain } from '../coherency.ts';
import type { Course, Mover, Path } from '../course.ts';
import { centroid, distance, TOLERANCE } from '../point.ts';
import { findSpot } from '../routes/find-spot.ts';
import { mend } from './keep-coherent.ts';
import {
  arrange,
  inchesMoved,
  isCoherent,
  outwardsFrom,
  partyOf,
  pathsOf,
  ranked,
  shapesOf,
  standing,
  type Layout,
  type Placer,
} from './layout.ts';

/** Restores coherency with little movement, or else closes the unit up as far as it is able. */
export function regroup(movers: readonly Mover[], course: Course): Path[] {
  const party = partyOf(movers, course);
  const { coherency } = party;
  const start = standing(party);
  if (!coherency || isCoherent(party, start)) return pathsOf(start);

  const layouts = [mend(party, start)];
  const attempt = (first: number, place: Placer): void => {
    const layout = arrange(party, { order: outwardsFrom(party, first), place, linked: true });
    if (layout) layouts.push(mend(party, layout));
  };
  attempt(groups(shapesOf(start), coherency.inches)[0]![0]!, findSpot);
  if (!layouts.some((layout) => isCoherent(party, layout))) {
    const centre = centroid(movers.map((mover) => mover.at));
    const furthest = ranked(movers, (mover) => mover.allowance - distance(mover.at, centre))[0]!;
    attempt(furthest, (journey, rules) => findSpot(journey, { ...rules, wish: journey.towards(centre) }));
  }

  const strainOf = (layout: Layout): number => strain(shapesOf(layout), coherency);
  const least = Math.min(...layouts.map(strainOf));
  const closest = layouts.filter((layout) => strainOf(layout) <= least * (1 + TOLERANCE));
  return pathsOf(closest[ranked(closest, inchesMoved)[0]!]!);
}
