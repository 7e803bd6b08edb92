import { breaks, type Course, type Limit, type Mover, type Path } from './course.ts';
import { Journey } from './journey.ts';
import { arrange, inchesMoved, isCoherent, partyOf, pathsOf, ranked, shiftedBy, standing } from './layout.ts';
import type { Layout, Party, Placer } from './layout.ts';
import { arrangeCoherently } from './mend.ts';
import {
  between,
  centroid,
  direction,
  distance,
  rounded,
  scaled,
  stepped,
  TOLERANCE,
  within,
  type Point,
} from './point.ts';
import { closestOf, gap, leastGap, middle, nearest, overlaps, shapeOf, shifted, type Shape } from './shape.ts';
import { findSpot } from './spot.ts';
import { COMPASS } from './waypoints.ts';

export interface Withdrawal {
  /** Every model must end more than this from `from`, and from every barrier that has a clearance. */
  readonly clear: number;
  /** Whether to get as far from `from` as possible, or only just clear. */
  readonly far: boolean;
}

/** Just clear is clear by this much where there is room, so that it still is when written to two decimals. */
const MARGIN = 0.02;
const HALVINGS = 7;

/** Moves a unit away. Undefined when no legal and coherent placement that gets clear was found. */
export function withdraw(
  movers: readonly Mover[],
  course: Course,
  from: readonly Shape[],
  { clear, far }: Withdrawal,
): Path[] | undefined {
  if (movers.length === 0) return [];
  const threats = threatsOf(course, from);
  const party = { ...partyOf(movers, course), avoid: limits(threats, clear + TOLERANCE) };
  const justClear = (): Layout | undefined =>
    getClear({ ...party, avoid: limits(threats, clear + MARGIN) }) ?? getClear(party) ?? flee(party);
  const layout = far && from.length > 0 ? getFar(party, from, justClear) : justClear();
  return layout && pathsOf(layout);
}

/** Shares of its allowance that a model tries in each direction, before any search. */
const STRIDES = [1, 0.6, 0.3];

/** Some way for every model to get clear, however scattered and however far. It is quick, to learn if there is room. */
export function scatter(
  movers: readonly Mover[],
  course: Course,
  from: readonly Shape[],
  clear: number,
): Path[] | undefined {
  const threats = threatsOf(course, from);
  const party = { ...partyOf(movers, course), coherency: undefined, avoid: limits(threats, clear + TOLERANCE) };
  const place: Placer = (journey, rules) => {
    const { mover, going, stay } = journey;
    const isFree = (shape: Shape) =>
      !party.avoid.some((limit) => breaks(shape, limit)) && !rules.taken?.some((other) => overlaps(other, shape));
    if (isFree(stay.shape)) return stay;
    for (const way of [away(journey, threats), ...COMPASS]) {
      for (const share of STRIDES) {
        const to = rounded(stepped(mover.at, way, share * (mover.allowance - MARGIN)));
        const spot =
          isFree(shifted(going.body, to)) && going.cost(mover.at, to) <= mover.allowance && journey.spotAt(to);
        if (spot) return spot;
      }
    }
    return findSpot(journey, { ...rules, shortest: true });
  };
  const layout = arrange(party, { order: byNearness(party, threats).order.toReversed(), place, linked: false });
  return layout && pathsOf(layout);
}

/** Whether one model, with no thought for its unit, has somewhere to withdraw to. */
export function canClear(mover: Mover, course: Course, from: readonly Shape[], clear: number): boolean {
  const avoid = limits(threatsOf(course, from), clear + TOLERANCE);
  const journey = new Journey(mover, course);
  return (findSpot(journey, { avoid }) ?? findSpot(journey, { avoid, shortest: true })) !== undefined;
}

function threatsOf({ barriers, occupied }: Course, from: readonly Shape[]): Shape[] {
  const wary = [...barriers, ...occupied].filter((barrier) => barrier.clearance > 0);
  return [...new Set([...from, ...wary.map((barrier) => barrier.shape)])];
}

function limits(shapes: readonly Shape[], berth: number): Limit[] {
  return shapes.map((shape) => ({ shape, berth }));
}

function getClear(party: Party): Layout | undefined {
  const { journeys, avoid } = party;
  const start = standing(party);
  const threats = avoid.map((limit) => limit.shape);
  const { order, least } = byNearness(party, threats);
  const byModel = (): Layout | undefined =>
    arrangeCoherently(party, { order, place: (journey, rules) => findSpot(journey, { ...rules, shortest: true }) });
  if (!start.some((spot) => avoid.some((limit) => breaks(spot.shape, limit)))) {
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
    for (const { stay } of party.journeys) {
      const shape = shifted(stay.shape, scaled(way, inches));
      for (const limit of party.avoid) {
        if (breaks(shape, limit)) shortfall = Math.max(shortfall, limit.berth - gap(shape, limit.shape));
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
    arrangeCoherently({ ...party, avoid: [...limits(from, berth), ...party.avoid] }, { order, place }, false);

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

function byNearness({ journeys }: Party, shapes: readonly Shape[]): { order: number[]; least: number } {
  const gaps = journeys.map((journey) => leastGap(journey.stay.shape, shapes));
  return { order: ranked(gaps, (inches) => inches), least: Math.min(...gaps) };
}

/** Directions for a rigid move, the likeliest first. */
function waysOut({ journeys }: Party, closest: Journey, shapes: readonly Shape[]): Point[] {
  const centre = centroid(journeys.map((journey) => journey.mover.at));
  return [away(closest, shapes), direction(centroid(shapes.map(middle)), centre), ...COMPASS];
}

/** The direction in which a model's gap to the nearest shape grows fastest. */
function away({ stay }: Journey, shapes: readonly Shape[]): Point {
  const shape = closestOf(stay.shape, shapes);
  // Bases in contact have no line between them, so measure from a base that is a little smaller.
  const shrink = gap(stay.shape, shape) < MARGIN ? 1e-4 : 0;
  const corners = stay.shape.corners.map((corner) => between(corner, stay.at, shrink));
  const span = nearest(shape, shapeOf(corners, 0));
  return span.inches > 0 ? direction(span.from, span.to) : direction(middle(shape), stay.at);
}
