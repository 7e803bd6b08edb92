import type { Course, Mover, Path } from '../course.ts';
import { centroid, direction, distance, type Point, rounded, samePoint, scaled, TOLERANCE, within } from '../point.ts';
import { findSpot } from '../routes/find-spot.ts';
import { Journey, type Spot } from '../routes/journey.ts';
import { disc, gap } from '../shape.ts';
import { arrangeCoherently } from './keep-coherent.ts';
import { keptTogether, partyOf, pathsOf, ranked, shiftedBy, type Layout, type Party, type Placer } from './layout.ts';

/** When the goal itself cannot be stood on, a spot this much further from it than the best will do to steer by. */
const NEAR_ENOUGH = 2;

/** The shares of its allowance that a unit tries in turn, since a shorter move is easier to keep coherent. */
const PACES = [1, 0.5, 0.25];

/** Moves a unit as far towards a point as it can, by the shortest way round. It stays put if it cannot end coherent. */
export function advance(movers: readonly Mover[], course: Course, towards: Point): Path[] {
  if (movers.length === 0) return [];
  const party = partyOf(movers, course);
  const scout = scoutFor(party, course);
  const { path } = wayTo(scout, towards);
  const layout = keptTogether(
    party,
    (kept) => (path.length <= 1 ? march(kept, towards) : undefined) ?? file(kept, scout, path, towards),
  );
  return layout ? pathsOf(layout) : movers.map(() => []);
}

/** The model that finds the way, however long it is: the largest, so that all can follow, and then the most central. */
function scoutFor({ journeys }: Party, course: Course): Journey {
  const centre = centroid(journeys.map((journey) => journey.mover.at));
  const size = ({ legs }: Journey): number => legs.body.maxX + legs.body.maxY;
  const { mover } = journeys.toSorted(
    (a, b) => size(b) - size(a) || distance(a.mover.at, centre) - distance(b.mover.at, centre),
  )[0]!;
  return new Journey({ ...mover, allowance: Infinity }, { ...course, occupied: [] });
}

/** The route to the goal, or to near where the scout can get closest to it. */
function wayTo(scout: Journey, towards: Point): Spot {
  const goal = disc(towards, 0);
  const { at } = scout.mover;
  const isOpen = scout.legs.hasFooting(towards) && scout.legs.cost(at, towards) === distance(at, towards);
  if (isOpen) return scout.spotAt(towards) ?? scout.stay;
  const closest = findSpot(scout, { wish: towards }) ?? scout.stay;
  const least = gap(closest.shape, goal);
  if (within(least, 0) || closest.path.length <= 1) return closest;
  const inches = least + NEAR_ENOUGH;
  const nearby = findSpot(scout, { zones: [{ shapes: [goal], inches }], shortest: true });
  return nearby && nearby.inches + inches - least < closest.inches - TOLERANCE ? nearby : closest;
}

/** The whole unit moved straight at the goal, in formation. */
function march(party: Party, towards: Point): Layout | undefined {
  const { journeys } = party;
  const centre = centroid(journeys.map((journey) => journey.mover.at));
  const way = direction(centre, towards);
  const inches = Math.min(distance(centre, towards), ...journeys.map((journey) => journey.mover.allowance));
  // Formation is not worth holding faster models back for.
  if (journeys.some(({ mover }) => mover.allowance > inches) && inches < distance(centre, towards)) return undefined;
  return shiftedBy(party, scaled(way, inches));
}

/** Each model makes for one point further along the scout's route, so that they all pass a barrier on the same side. */
function file(party: Party, scout: Journey, path: Path, towards: Point): Layout | undefined {
  const { journeys } = party;
  const end = path.at(-1) ?? scout.mover.at;
  const ahead = Math.max(...journeys.map(({ mover }) => distance(mover.at, scout.mover.at) + mover.allowance));
  const aim = scout.along(path, ahead);
  const order = ranked(journeys, (journey) => distance(journey.mover.at, aim));
  for (const pace of PACES) {
    const place: Placer = (journey, rules) => {
      const { at, allowance } = journey.mover;
      const route = journey.routeTo(aim, distance(at, aim) + 2 * ahead)?.path ?? [aim];
      const onward = samePoint(aim, end) ? [...route, rounded(towards)] : route;
      return findSpot(journey, { ...rules, wish: journey.along(onward, allowance * pace) });
    };
    const layout = arrangeCoherently(party, { order, place });
    if (layout) return layout;
  }
  return undefined;
}
