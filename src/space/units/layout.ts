import { type Coherency, groups, spanningTree, strays } from '../coherency.ts';
import type { Course, Limit, Mover, Path } from '../course.ts';
import { plus, rounded, type Point } from '../point.ts';
import type { Want } from '../routes/find-spot.ts';
import { journeysOf, type Journey, type Spot } from '../routes/journey.ts';
import { overlaps, type Shape } from '../shape.ts';

/** Models that move together. */
export interface Party {
  readonly journeys: readonly Journey[];
  readonly coherency: Coherency | undefined;
  /** What every model must end clear of, beyond what the course demands. */
  readonly avoid: readonly Limit[];
}

/** A spot for each model of a party. */
export type Layout = readonly Spot[];

/** Finds one model's spot, among those that `rules` allow. */
export type Placer = (journey: Journey, rules: Want) => Spot | undefined;

export function partyOf(movers: readonly Mover[], course: Course): Party {
  return { journeys: journeysOf(movers, course), coherency: course.coherency, avoid: [] };
}

/** Models this many times further apart than coherency allows have been split on purpose. */
const SPLIT = 3;

/** The first result for a party. It is kept in one group if it can be, even where the rule would let it part in pairs. */
export function keptTogether<Result>(party: Party, attempt: (party: Party) => Result | undefined): Result | undefined {
  const { coherency, journeys } = party;
  const mayPart = coherency && !coherency.chain && journeys.length > 3;
  const isOneGroup = mayPart && groups(shapesOf(standing(party)), SPLIT * coherency.inches).length === 1;
  return (isOneGroup ? attempt({ ...party, coherency: { ...coherency, chain: true } }) : undefined) ?? attempt(party);
}

export const standing = (party: Party): Layout => party.journeys.map((journey) => journey.stay);
export const shapesOf = (layout: Layout): Shape[] => layout.map((spot) => spot.shape);
export const pathsOf = (layout: Layout): Path[] => layout.map((spot) => spot.path);
export const inchesMoved = (layout: Layout): number => layout.reduce((total, spot) => total + spot.inches, 0);

export function isCoherent({ coherency }: Party, layout: Layout): boolean {
  return !coherency || strays(shapesOf(layout), coherency).length === 0;
}

/** The indexes of some items, lowest score first. */
export function ranked<T>(items: readonly T[], score: (item: T) => number): number[] {
  const scores = items.map(score);
  return [...items.keys()].sort((a, b) => scores[a]! - scores[b]! || a - b);
}

/** The party's indexes from one model outwards, each being the nearest to any that came before it. */
export function outwardsFrom(party: Party, first: number): number[] {
  return spanningTree(shapesOf(standing(party)), first).map(({ index }) => index);
}

/** The whole party moved by one offset, if that is legal and coherent. */
export function shiftedBy(party: Party, offset: Point): Layout | undefined {
  const layout: Spot[] = [];
  for (const journey of party.journeys) {
    const spot = journey.spotAt(rounded(plus(journey.mover.at, offset)));
    if (!spot || journey.broken(spot.shape, party.avoid)) return undefined;
    if (layout.some((other) => overlaps(spot.shape, other.shape))) return undefined;
    layout.push(spot);
  }
  return isCoherent(party, layout) ? layout : undefined;
}

export interface Plan {
  readonly order: readonly number[];
  readonly place: Placer;
  /** Whether each model should, if it can, end in coherency with one that was placed before it. */
  readonly linked: boolean;
  readonly lead?: { readonly index: number; readonly spot: Spot };
}

const MOST_RESTARTS = 6;

/** Places the models one at a time. The result is legal, but may not be coherent. */
export function arrange(party: Party, plan: Plan): Layout | undefined {
  // A model that cannot move must have its ground before another takes it.
  const isRooted = (index: number): boolean => party.journeys[index]!.mover.allowance <= 0;
  let order = [...plan.order.filter(isRooted), ...plan.order.filter((index) => !isRooted(index))];
  order = order.filter((index) => index !== plan.lead?.index);
  for (let restart = 0; restart <= MOST_RESTARTS; restart++) {
    const outcome = placeInOrder(party, { ...plan, order });
    if (typeof outcome !== 'number') return outcome;
    if (outcome === order[0]) break;
    order = [outcome, ...order.filter((index) => index !== outcome)];
  }
  return undefined;
}

/** The layout, or else the index of the model that was left with nowhere to go. */
function placeInOrder({ journeys, coherency, avoid }: Party, { order, place, linked, lead }: Plan): Layout | number {
  const layout = journeys.map((journey, index) => (index === lead?.index ? lead.spot : journey.stay));
  const taken = lead ? [lead.spot.shape] : [];
  for (const index of order) {
    const journey = journeys[index]!;
    const link = linked && coherency && taken.length > 0 ? { shapes: taken, inches: coherency.inches } : undefined;
    const spot = (link && place(journey, { taken, avoid, zones: [link] })) ?? place(journey, { taken, avoid });
    if (!spot) return index;
    layout[index] = spot;
    taken.push(spot.shape);
  }
  return layout;
}
