import { spendInForce } from '../dice/budget.ts';
import type { Base } from './base.ts';
import type { Coherency } from './coherency.ts';
import { sweptLengthOver, trail } from './geometry/trail.ts';
import { CONTACT, distance, ORIGIN, TOLERANCE, within, type Point } from './point.ts';
import { boxesApart, footprint, gap, nearest, overlaps, type Shape, shapeOf, type Span } from './shape.ts';

export interface Mover {
  readonly base: Base;
  readonly at: Point;
  readonly facing: number;
  /** How many inches it may move. */
  readonly allowance: number;
  readonly level?: number;
  /** Above the ground, the floor that its centre must keep to. */
  readonly floor?: Shape | undefined;
}

/**
 * With no clearance a mover may touch the shape but not overlap it. Otherwise it must stay more than the clearance
 * away; and if it starts nearer than that, it must come no closer than it started.
 */
export interface Barrier {
  readonly shape: Shape;
  readonly clearance: number;
  /** A mover that starts within the clearance may come closer too, so long as it does not overlap. */
  readonly lenient?: boolean;
  /** It is in the way on this level alone. */
  readonly level?: number | undefined;
}

export const isOnLevel = (thing: Pick<Barrier, 'level'>, level = 0): boolean => (thing.level ?? level) === level;

export interface Course {
  readonly size?: readonly [number, number];
  /** These block paths and their ends. */
  readonly barriers: readonly Barrier[];
  /** These block only the ends of paths: friends, or everything for a flyer. */
  readonly occupied: readonly Barrier[];
  /** Each inch with any part of the base over one of these costs two. */
  readonly slow?: readonly Shape[];
  /** A route may also turn where it goes on or off slow ground, at points this far apart. It is slower to find. */
  readonly slowSpacing?: number;
  readonly coherency?: Coherency;
}

/** The points after the start. An empty path stays put. */
export type Path = readonly Point[];

/** A barrier as it applies to one mover, whose gap must stay above the berth; or, at 0 or less, who must sink no deeper. */
export interface Limit extends Pick<Barrier, 'shape' | 'level'> {
  readonly berth: number;
}

/** A barrier as it applies to a mover that comes from afar. */
export const fullLimit = ({ shape, clearance }: Barrier): Limit => ({
  shape,
  berth: clearance > 0 ? clearance + TOLERANCE : 0,
});

const mayTouch = (base: Shape, shape: Shape): Limit => ({ shape, berth: overlaps(base, shape, 0) ? -CONTACT : 0 });

export function limitOf(start: Shape, barrier: Barrier): Limit {
  spendInForce(4);
  const { shape, clearance, lenient } = barrier;
  if (clearance <= 0) return mayTouch(start, shape);
  const inches = boxesApart(start, shape, clearance + 2 * TOLERANCE) ? Infinity : gap(start, shape);
  if (!within(inches, clearance)) return fullLimit(barrier);
  return lenient || within(inches, CONTACT) ? mayTouch(start, shape) : { shape, berth: inches - TOLERANCE };
}

export function breaks(ground: Shape, { shape, berth }: Limit): boolean {
  spendInForce(1);
  if (berth <= 0) return overlaps(ground, shape, -berth);
  return !boxesApart(ground, shape, berth + TOLERANCE) && gap(ground, shape) <= berth;
}

/** How far from a limit's shape to aim, so as to be just legal after rounding. */
export function standOff({ berth }: Limit): number {
  return berth <= 0 ? 0 : berth + TOLERANCE / 2;
}

/** A path that is dragged into contact may end a little too deep. */
function limitFor(mover: Mover, path: Path, barrier: Barrier): Limit {
  const limit = limitOf(endOf(mover, []), barrier);
  return limit.berth === 0 ? mayTouch(endOf(mover, path), barrier.shape) : limit;
}

/** A quick proof that a path keeps well away from a barrier, as it does from most. False proves nothing. */
function isFarFrom({ base, at }: Mover, path: Path, { shape, clearance }: Barrier): boolean {
  spendInForce(5 + path.length);
  const reach = base.shape === 'round' ? base.diameter / 2 : (base.width + base.depth) / 2;
  return boxesApart(shapeOf([at, ...path], reach), shape, Math.max(0, clearance) + CONTACT);
}

/** Where a path comes closest to a barrier, if that is too close; undefined when it is legal. */
export function breach(mover: Mover, path: Path, barrier: Barrier): Span | undefined {
  if (isFarFrom(mover, path, barrier)) return undefined;
  const body = footprint(mover.base, ORIGIN, mover.facing);
  const limit = limitFor(mover, path, barrier);
  let from = mover.at;
  let closest: Span | undefined;
  for (const to of path) {
    const ground = trail(body, from, to);
    const span = breaks(ground, limit) ? nearest(ground, barrier.shape) : undefined;
    if (span && span.inches < (closest?.inches ?? Infinity)) closest = span;
    from = to;
  }
  return closest;
}

/** The same test as `breach`, of the path's end alone: the one for a course's `occupied`. */
export function endBreach(mover: Mover, path: Path, barrier: Barrier): Span | undefined {
  if (path.length === 0 || isFarFrom(mover, path, barrier)) return undefined;
  const end = endOf(mover, path);
  return breaks(end, limitFor(mover, path, barrier)) ? nearest(end, barrier.shape) : undefined;
}

/** The ground that a mover stands on after a path. */
export function endOf(mover: Mover, path: Path): Shape {
  return footprint(mover.base, path.at(-1) ?? mover.at, mover.facing);
}

/** The inches of allowance that a path uses, counting slow ground twice. */
export function pathCost(mover: Mover, path: Path, slow: readonly Shape[] = []): number {
  const body = footprint(mover.base, ORIGIN, mover.facing);
  return path.reduce((inches, to, index) => {
    const from = path[index - 1] ?? mover.at;
    return inches + distance(from, to) + sweptLengthOver(body, from, to, slow);
  }, 0);
}
