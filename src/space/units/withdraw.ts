import { breaks, type Course, isOnLevel, type Mover, type Path } from '../course.ts';
import { centroid, direction, distance, type Point, scaled, stepped, TOLERANCE, within } from '../point.ts';
import { findSpot } from '../routes/find-spot.ts';
import type { Journey } from '../routes/journey.ts';
import { COMPASS } from '../routes/waypoints.ts';
import { gap, leastGap, middle, type Shape, shifted } from '../shape.ts';
import { arrangeCoherently } from './keep-coherent.ts';
import { inchesMoved, isCoherent, keptTogether, partyOf, pathsOf, ranked, shiftedBy, standing } from './layout.ts';
import type { Layout, Party, Placer } from './layout.ts';
import { away, byNearness, keptClear, MARGIN } from './threats.ts';

export interface Withdrawal {
  /** Every model must end more than this from `from`, and from every barrier that has a clearance. */
  readonly clear: number;
  /** Whether to get as far from `from` as possible, or only just clear. */
  readonly far: boolean;
}

const HALVINGS = 7;

/** Moves a unit away. Undefined when no legal and coherent placement that gets clear was found. */
export function withdraw(
  movers: readonly Mover[],
  course: Course,
  from: readonly Shape[],
  { clear, far }: Withdrawal,
): Path[] | undefined {
  if (movers.length === 0) return [];
  const layout = keptTogether(
    { ...partyOf(movers, course), avoid: keptClear(course, from, clear + TOLERANCE) },
    (party) => {
      const justClear = (): Layout | undefined =>
        getClear({ ...party, avoid: keptClear(course, from, clear + MARGIN) }) ?? getClear(party) ?? flee(party);
      return far && from.length > 0 ? getFar(party, from, justClear) : justClear();
    },
  );
  return layout && pathsOf(layout);
}

function getClear(party: Party): Layout | undefined {
  const { journeys, avoid } = party;
  const start = standing(party);
  const threats = avoid.map((limit) => limit.shape);
  const { order, least } = byNearness(party, threats);
  const byModel = (): Layout | undefined =>
    arrangeCoherently(party, { order, place: (journey, rules) => findSpot(journey, { ...rules, shortest: true }) });
  if (!start.some((spot, index) => journeys[index]!.broken(spot.shape, avoid))) {
    return isCoherent(party, start) ? start : byModel();
  }

  const ways = waysOut(party, journeys[order[0]!]!, threats);
  const straightBack = slideClear(party, ways[0]!);
  // Ranks are kept unless that means going much further than the nearest model has to.
  if (straightBack && straightBack[0]!.inches <= 2 * (avoid[0]!.berth - least) + MARGIN) return straightBack;
  const single = byModel();
  if (single) return single;
  const slides = ways.map((way) => slideClear(party, way)).filter((layout) => layout !== undefined);
  return slides[ranked(slides, inchesMoved)[0] ?? 0];
}

/** A last resort for a unit that would split if each model took its own nearest way out: they all run one way. */
function flee(party: Party): Layout | undefined {
  const { journeys, avoid } = party;
  if (!journeys.every((journey) => findSpot(journey, { avoid, shortest: true }))) return undefined;
  const centre = centroid(journeys.map((journey) => journey.mover.at));
  for (const way of COMPASS.filter((_, index) => index % 2 === 0)) {
    const goal = stepped(centre, way, slowest(party));
    const order = ranked(journeys, (journey) => -distance(journey.mover.at, goal));
    const place: Placer = (journey, rules) =>
      findSpot(journey, { ...rules, wish: journey.towards(goal) }) ?? findSpot(journey, { ...rules, shortest: true });
    const layout = arrangeCoherently(party, { order, place }, false);
    if (layout) return layout;
  }
  return undefined;
}

/** The party moved rigidly in one direction, no further than it takes to get clear. */
function slideClear(party: Party, way: Point): Layout | undefined {
  const allowance = slowest(party);
  for (let inches = 0; ;) {
    let shortfall = -Infinity;
    for (const { stay, mover } of party.journeys) {
      const shape = shifted(stay.shape, scaled(way, inches));
      for (const limit of party.avoid) {
        if (isOnLevel(limit, mover.level) && breaks(shape, limit))
          shortfall = Math.max(shortfall, limit.berth - gap(shape, limit.shape));
      }
    }
    if (shortfall < 0) return shiftedBy(party, scaled(way, inches));
    if (inches >= allowance) return undefined;
    inches = Math.min(allowance, inches + Math.max(shortfall + TOLERANCE, MARGIN));
  }
}

function getFar(party: Party, from: readonly Shape[], justClear: () => Layout | undefined): Layout | undefined {
  const { order } = byNearness(party, from);
  const distanceOf = (layout: Layout): number => Math.min(...layout.map((spot) => leastGap(spot.shape, from)));
  const ideal = Math.min(...party.journeys.map(({ stay, mover }) => leastGap(stay.shape, from) + mover.allowance));
  const place: Placer = (journey, rules) => {
    const { at, allowance } = journey.mover;
    return findSpot(journey, {
      ...rules,
      wish: journey.along([stepped(at, away(journey, from), allowance)], allowance),
    });
  };
  // Most of these trials are meant to fail, so they go without the slow business of mending.
  const beyond = (berth: number): Layout | undefined =>
    arrangeCoherently(
      { ...party, avoid: [...from.map((shape) => ({ shape, berth })), ...party.avoid] },
      { order, place },
      false,
    );

  const ways = waysOut(party, party.journeys[order[0]!]!, from);
  const straightBack = shiftedBy(party, scaled(ways[0]!, slowest(party)));
  if (straightBack && within(ideal, distanceOf(straightBack))) return straightBack;
  const scattered = ideal > TOLERANCE ? beyond(ideal - TOLERANCE) : undefined;
  if (scattered) return scattered;

  const options = [...ways.map((way) => shiftedBy(party, scaled(way, slowest(party)))), justClear()];
  const legal = options.filter((layout) => layout !== undefined);
  let best = legal[ranked(legal, (layout) => -distanceOf(layout))[0] ?? 0];
  let tooFar = ideal;
  for (let round = 0; best && round < HALVINGS && tooFar - distanceOf(best) > MARGIN; round++) {
    const berth = (distanceOf(best) + tooFar) / 2;
    const layout = beyond(berth);
    if (layout) best = layout;
    else tooFar = berth;
  }
  return best;
}

function slowest({ journeys }: Party): number {
  return Math.min(...journeys.map((journey) => journey.mover.allowance));
}

/** Directions for a rigid move, the likeliest first. */
function waysOut({ journeys }: Party, closest: Journey, shapes: readonly Shape[]): Point[] {
  const centre = centroid(journeys.map((journey) => journey.mover.at));
  return [away(closest, shapes), direction(centroid(shapes.map(middle)), centre), ...COMPASS];
}
